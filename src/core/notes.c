/* What a file says about its pattern in words. */
#include "core/notes.h"

void notes_init(Notes *notes, Memory *memory)
{
    notes->name = (Buffer){.memory = memory};
    notes->owner = notes->name;
    notes->comments = notes->name;
}

void notes_free(Notes *notes)
{
    buffer_free(&notes->name);
    buffer_free(&notes->owner);
    buffer_free(&notes->comments);
}

Status notes_copy(Notes *copy, const Notes *notes)
{
    Notes fresh;
    notes_init(&fresh, copy->name.memory);
    if (buffer_add(&fresh.name, notes->name.bytes, notes->name.length) != STATUS_OK ||
        buffer_add(&fresh.owner, notes->owner.bytes, notes->owner.length) != STATUS_OK ||
        buffer_add(&fresh.comments, notes->comments.bytes, notes->comments.length) != STATUS_OK) {
        notes_free(&fresh);
        return STATUS_NO_MEMORY;
    }
    notes_free(copy);
    *copy = fresh;
    return STATUS_OK;
}
