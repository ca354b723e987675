/* A disk in memory, with one pattern loaded from it at a time. */
#ifndef TLIFE_TESTS_FORMAT_DESK_H
#define TLIFE_TESTS_FORMAT_DESK_H

#include "format/format.h"
#include "support/memory_files.h"
#include "support/support.h"

/* Its library is the folders "first" and "second". The 68000 has no Macrocell. */
typedef struct Desk {
    MemoryFiles disk;
    Storage storage;
    Loaded loaded;
    bool holding;
    Message message;
} Desk;

extern Desk desk;
extern const Format *const desk_formats[];
enum { DESK_FORMAT_COUNT = __STDC_HOSTED__ ? 7 : 6 };

void desk_open(bool drive_paths);
void desk_close(void);

void desk_put(const char *path, const char *text);
Status desk_load(const char *name);

/* Loads a file "f" that has this text. */
Status desk_read(const char *text);

/* The cells of a script that has no delays. */
Pattern *desk_pattern(void);

/* The message has `part` in it, or is empty if that is "". */
void assert_said(const char *part);

#endif
