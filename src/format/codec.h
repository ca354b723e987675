/* What a format is made of. Only this folder looks inside one. */
#ifndef TLIFE_FORMAT_CODEC_H
#define TLIFE_FORMAT_CODEC_H

#include "format/format.h"

typedef struct Reading Reading;
typedef struct Writing Writing;

/* What a file can hold beside the arrangement of its cells. */
typedef enum Holding {
    HOLDS_NOTES = 1,
    HOLDS_POSITION = 2,
    HOLDS_RULE = 4,
    HOLDS_EDGES = 8,
    HOLDS_GENERATION = 16,
    HOLDS_ALL = 31
} Holding;

/* The most live cells that are written as a list, and as runs; and the largest picture's area. */
enum { LIST_CELL_LIMIT = 100000000, RUN_CELL_LIMIT = 1000000000, PICTURE_AREA_LIMIT = 1000000000 };

struct Format {
    const char *name;  /* For --format. */
    const char *title; /* For messages. */

    /* Reads from the start of the file. Cells left on the sketch join the script at time 0. */
    Status (*read)(Reading *reading);

    /* Takes a line that may be a name, an owner or a comment. NULL if the format has none. */
    Status (*read_note)(Reading *reading, const char *line);

    /* A failure is left in the writing. */
    void (*write)(Writing *writing);

    uint32_t holds;

    /* The largest pattern that it writes. 0 is no limit. */
    Count cell_limit, area_limit;
    Coordinate width_limit, height_limit;
};

#endif
