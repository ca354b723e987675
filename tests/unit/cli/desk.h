/* A program like the ST's, whose files, console and clock are in memory. */
#ifndef TLIFE_TESTS_CLI_DESK_H
#define TLIFE_TESTS_CLI_DESK_H

#include "cli/cli.h"
#include "support/memory_files.h"
#include "support/support.h"

enum { DESK_TEXT_SIZE = 8192, DESK_SEED = 77 };

typedef struct Desk {
    Program program;
    MemoryFiles disk;
    Request request;
    char line[256];
    char printed[2][DESK_TEXT_SIZE]; /* By Channel. */
    char progress[DESK_TEXT_SIZE];   /* Each line that was shown, and a bar after it. */
    Milliseconds now, tick;          /* The clock gains a tick whenever it is read. */
    int slices_until_interrupt;      /* Negative for never. */
    bool output_fails;
    PlayerSetup played; /* What `play` was given. */
} Desk;

/* Fresh for each test of a case from desk_case, with GLIDER.RLE on its disk. */
extern Desk desk;
TCase *desk_case(Suite *suite, const char *name);

/* Does what a main does with that command line, having cleared the console. */
ExitStatus desk_run(const char *line);

#define assert_holds(text, part) ck_assert_msg(strstr(text, part), "no '%s' in '%s'", part, text)

#endif
