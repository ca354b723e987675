/* What a file is read into: patterns, each with the time at which it joins the running universe.
 *
 * Most files have one part, at time 0. Xlife files with delayed includes have more. */
#ifndef TLIFE_CORE_SCRIPT_H
#define TLIFE_CORE_SCRIPT_H

#include "core/notes.h"
#include "core/universe.h"

typedef struct ScriptPart {
    Count time;
    Pattern *pattern;
} ScriptPart;

typedef struct Script {
    Memory *memory;
    ScriptPart *parts; /* In order of time, one for each. */
    size_t part_count;
    Laws laws;
    Count generation; /* What the universe's counter says once the last part has joined. */
    Notes notes;
} Script;

/* Building a script in a universe, a slice at a time. Meanwhile the generation is the script's
 * time. */
typedef struct ScriptRun {
    const Script *script; /* NULL once it is built. */
    size_t next_part;
} ScriptRun;

void script_init(Script *script, Memory *memory);
void script_free(Script *script);

/* Adds the cells of `pattern` to the part for that time. The caller keeps its handle. */
Status script_add(Script *script, Count time, Pattern *pattern);

/* The time of the last part. */
Count script_duration(const Script *script);

/* The bounds of all the parts together. */
Rect script_bounds(const Script *script);

/* Sets the universe to the script's laws and its part for time 0. On failure nothing has changed.
 */
Status script_start(ScriptRun *run, const Script *script, Universe *universe, Message *message);

/* Works towards the time `until`, which may be past the end, within the budget. */
Status script_continue(ScriptRun *run, Universe *universe, Count until, Work budget,
                       Message *message);

#endif
