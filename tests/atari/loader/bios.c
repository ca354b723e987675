/* The BIOS and the XBIOS, with a keyboard and a mouse that follow the steps of the job. */
#include "tests/atari/loader/loader.h"

/* The program has settled once it has waited for this many frames without printing. */
enum { QUIET_FRAMES = 3 };

static const Step *step = job.steps;
static uint32_t step_started, quiet_frames;

static void next_step(void)
{
    step++;
    step_started = *ticks;
    quiet_frames = 0;
}

/* Returns whether the step is over. */
static bool take_step(void)
{
    switch (step->kind) {
    case STEP_MOUSE:
        line_a_base[LINE_A_MOUSE_BUTTONS] = (int16_t)(step->value >> 28);
        line_a_base[LINE_A_MOUSE_X] = (int16_t)(step->value >> 14 & 0x3FFF);
        line_a_base[LINE_A_MOUSE_Y] = (int16_t)(step->value & 0x3FFF);
        return true;
    case STEP_SETTLE:
        return quiet_frames >= QUIET_FRAMES;
    case STEP_WAIT:
        return *ticks - step_started >= step->value;
    case STEP_SNAPSHOT:
        loader_record(REASON_SNAPSHOT, 0);
        return true;
    case STEP_STOP:
        loader_finish(REASON_STOPPED, 0);
    default:
        return false;
    }
}

static bool key_is_ready(void)
{
    while (take_step()) {
        next_step();
    }
    return step->kind == STEP_KEY;
}

static void await_frame(void)
{
    vectors_await_frame();
    quiet_frames++;
}

static int32_t read_key(void)
{
    while (!key_is_ready()) {
        if (step->kind == STEP_END) {
            loader_finish(REASON_WAITING, 0);
        }
        await_frame();
    }
    const int32_t key = (int32_t)step->value;
    next_step();
    return key;
}

int32_t serve_bios(const uint16_t *words)
{
    switch (words[1] == DEVICE_CONSOLE ? words[0] : 0) {
    case BIOS_BCONSTAT:
        return key_is_ready() ? -1 : 0;
    case BIOS_BCONIN:
        return read_key();
    case BIOS_BCONOUT:
        loader_print((uint8_t)words[2]);
        quiet_frames = 0;
        return -1;
    default:
        loader_finish(REASON_UNKNOWN_CALL, 13 << 16 | words[0]);
    }
}

static int32_t set_colour(uint16_t index, uint16_t colour)
{
    const uint16_t old = palette[index % PALETTE_SIZE];
    if ((int16_t)colour >= 0) {
        palette[index % PALETTE_SIZE] = colour;
    }
    return old;
}

int32_t serve_xbios(const uint16_t *words)
{
    switch (words[0]) {
    case XBIOS_PHYSBASE:
    case XBIOS_LOGBASE:
        return (int32_t)(uintptr_t)job.memory_end;
    case XBIOS_GETREZ:
        return (int32_t)job.resolution;
    case XBIOS_SETCOLOR:
        return set_colour(words[1], words[2]);
    case XBIOS_RANDOM:
        return (int32_t)*ticks;
    case XBIOS_VSYNC:
        await_frame();
        return 0;
    case XBIOS_SUPEXEC:
        return (*(int32_t(*const *)(void))(words + 1))();
    default:
        loader_finish(REASON_UNKNOWN_CALL, 14 << 16 | words[0]);
    }
}
