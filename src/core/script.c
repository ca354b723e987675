/* Keeps a script's parts in order, and merges them into a universe as their times come. */
#include "core/script.h"

#include "core/count.h"

void script_init(Script *script, Memory *memory)
{
    *script = (Script){.memory = memory};
    laws_set_default(&script->laws);
    notes_init(&script->notes, memory);
}

void script_free(Script *script)
{
    for (size_t index = 0; index < script->part_count; index++) {
        pattern_release(script->parts[index].pattern);
    }
    memory_free(script->memory, script->parts);
    script->parts = NULL;
    script->part_count = 0;
    notes_free(&script->notes);
}

/* The index of the first part that is not before `time`. */
static size_t find_part(const Script *script, Count time)
{
    size_t low = 0;
    for (size_t high = script->part_count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (script->parts[middle].time < time) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

Status script_add(Script *script, Count time, Pattern *pattern)
{
    const size_t index = find_part(script, time);
    if (index < script->part_count && script->parts[index].time == time) {
        return pattern_blend(&script->parts[index].pattern, pattern, BLEND_OR);
    }
    ScriptPart *parts =
        memory_reserve(script->memory, script->parts, script->part_count + 1, sizeof *parts);
    if (parts == NULL) {
        return STATUS_NO_MEMORY;
    }
    memmove(parts + index + 1, parts + index, (script->part_count - index) * sizeof *parts);
    parts[index] = (ScriptPart){time, pattern_retain(pattern)};
    script->parts = parts;
    script->part_count++;
    return STATUS_OK;
}

Count script_duration(const Script *script)
{
    return script->part_count == 0 ? 0 : script->parts[script->part_count - 1].time;
}

Rect script_bounds(const Script *script)
{
    Rect bounds = rect_nothing;
    for (size_t index = 0; index < script->part_count; index++) {
        const Rect part = pattern_bounds(script->parts[index].pattern);
        rect_unite(&bounds, &part);
    }
    return bounds;
}

static void finish_if_built(ScriptRun *run, Universe *universe)
{
    if (run->next_part == run->script->part_count) {
        universe_set_generation(universe, run->script->generation);
        run->script = NULL;
    }
}

Status script_start(ScriptRun *run, const Script *script, Universe *universe, Message *message)
{
    const size_t first_parts = find_part(script, 1);
    const Moment start = {first_parts == 0 ? NULL : script->parts[0].pattern, script->laws, 0};
    TRY(universe_set(universe, &start, message));
    *run = (ScriptRun){script, first_parts};
    finish_if_built(run, universe);
    return STATUS_OK;
}

Status script_continue(ScriptRun *run, Universe *universe, Count until, Work budget,
                       Message *message)
{
    if (run->script == NULL) {
        return STATUS_OK;
    }
    const ScriptPart *part = &run->script->parts[run->next_part];
    const Count target = count_min(until, part->time);
    if (universe_generation(universe) < target) {
        TRY(universe_advance(universe, target, budget, message));
    }
    if (universe_generation(universe) >= part->time) {
        TRY(message_complete(message, universe_blend(universe, part->pattern, BLEND_OR)));
        run->next_part++;
        finish_if_built(run, universe);
    }
    return STATUS_OK;
}
