/* One file being written: a buffer before its output, and what the writers have in common. */
#ifndef TLIFE_FORMAT_WRITING_H
#define TLIFE_FORMAT_WRITING_H

#include "format/codec.h"

/* The first failure is kept in `status`, and what is written after it is dropped. */
struct Writing {
    const Storage *storage;
    const Moment *moment;
    const Notes *notes;
    Rect bounds; /* From 0,0 to -1,-1 if the pattern is empty. */
    Output *output;
    Message *message;
    Status status;
    bool inexact_grid; /* Other programs will see different edges. */
    uint8_t *bytes;    /* STREAM_BUFFER_SIZE of them. */
    size_t used;
    Count total;
};

void writing_flush(Writing *writing);

static inline void writing_byte(Writing *writing, int byte)
{
    if (writing->used == STREAM_BUFFER_SIZE) {
        writing_flush(writing);
    }
    writing->bytes[writing->used++] = (uint8_t)byte;
}

void writing_text(Writing *writing, const char *text);

/* For short lines of the format's own. A user's text goes through the two functions for notes. */
void writing_print(Writing *writing, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* The notes as #N, #O and #C lines. A control character in them becomes a space. */
void writing_notes(Writing *writing);

/* The notes as lines that all start with `marker`, and then "Name:" or "Author:" for those two. */
void writing_labelled_notes(Writing *writing, const char *marker);

/* A line of `marker` and the rule, survival first as in 23/36. */
void writing_old_rule(Writing *writing, const char *marker);

/* The rule with its grid, and a line end. */
void writing_rule_and_grid(Writing *writing);

/* tlife's own line for the edges: always if there are any, or only if a grid cannot say them. */
void writing_own_edges(Writing *writing, bool beside_grid);

#endif
