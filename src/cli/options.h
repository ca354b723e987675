/* The table of options. It drives the reading of arguments, --help, and the tests of the manual. */
#ifndef TLIFE_CLI_OPTIONS_H
#define TLIFE_CLI_OPTIONS_H

#include "cli/program.h"

/* Each setting is an option too, whose id is its SettingId. */
typedef enum OptionId {
    OPTION_RULE = SETTING_COUNT,
    OPTION_EDGES,
    OPTION_RANDOM,
    OPTION_SEED,
    OPTION_SYMMETRY,
    OPTION_GENERATIONS,
    OPTION_EXIT_AT,
    OPTION_INFO,
    OPTION_OUTPUT,
    OPTION_FORMAT,
    OPTION_SETTLE,
    OPTION_IDENTIFY,
    OPTION_CENSUS,
    OPTION_CSV,
    OPTION_SCALE,
    OPTION_FRAMES,
    OPTION_CONFIG,
    OPTION_LIST,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
} OptionId;

typedef enum OptionGroup {
    GROUP_PATTERN,
    GROUP_PLAYER,
    GROUP_BATCH,
    GROUP_GENERAL,
    GROUP_COUNT
} OptionGroup;

typedef struct Option {
    const char *name;
    const char *argument; /* What --help calls its value. NULL if it takes none. */
    const char *summary;
    char letter; /* Of its short form, or 0. */
    OptionGroup group;
    bool negatable; /* A switch, which --no-NAME turns off. */
} Option;

/* Returns false, with `option` still filled in, if the program does not offer it. */
bool option_describe(const Program *program, OptionId id, Option *option);

#endif
