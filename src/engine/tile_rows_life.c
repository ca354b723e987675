/* The twin of tile_rows_68000.S, for other processors. They have the vector kernels for speed. */
#include "engine/tile_rows.h"

uint32_t tile_rows_life(RowTask *task)
{
    Terms terms;
    set_terms(&terms, terms_find(1 << 3, 1 << 2 | 1 << 3));
    return tile_rows_by_terms(task, &terms);
}
