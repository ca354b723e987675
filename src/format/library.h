/* The patterns in the library folders, each with a line that says what it is. */
#ifndef TLIFE_FORMAT_LIBRARY_H
#define TLIFE_FORMAT_LIBRARY_H

#include "format/format.h"

typedef struct LibraryEntry {
    char *name;    /* The file's name, which is enough to load it. */
    char *path;    /* With its folder. */
    char *summary; /* Its first comment, else its name, else "". */
} LibraryEntry;

typedef struct Library {
    Memory *memory;
    LibraryEntry *entries; /* Sorted by name. An earlier folder hides a later one's namesake. */
    size_t count;
} Library;

/* Reads only the head of each file. `library` needs library_free only after a success. */
Status library_list(const Storage *storage, Library *library);
void library_free(Library *library);

#endif
