/* Turns a pattern's leaves into runs of cells, a band of rows at a time. */
#include "format/scan.h"

typedef struct BandLeaf {
    Coordinate left;
    const uint32_t *rows;
} BandLeaf;

typedef struct Scan {
    Memory *memory;
    BandLeaf *leaves;
    size_t leaf_count;
    RunVisitor *visitor;
    void *context;
} Scan;

static Status collect_leaf(void *context, Point corner, const uint32_t rows[LEAF_SIDE])
{
    Scan *scan = context;
    BandLeaf *leaves =
        memory_reserve(scan->memory, scan->leaves, scan->leaf_count + 1, sizeof *leaves);
    if (leaves == NULL) {
        return STATUS_NO_MEMORY;
    }
    leaves[scan->leaf_count++] = (BandLeaf){corner.x, rows};
    scan->leaves = leaves;
    return STATUS_OK;
}

/* A run is held back until the next one shows that it does not go on in another leaf. */
static void scan_row(const Scan *scan, Coordinate y)
{
    Coordinate start = 0;
    Coordinate end = 0;
    for (size_t index = 0; index < scan->leaf_count; index++) {
        const BandLeaf *leaf = &scan->leaves[index];
        for (uint32_t word = leaf->rows[y & 31]; word != 0;) {
            const int first = bits_first(word);
            const uint32_t dead = ~word & (UINT32_MAX >> first);
            const int past = dead == 0 ? 32 : bits_first(dead);
            if (leaf->left + first != end) {
                if (end > start) {
                    scan->visitor(scan->context, (Point){start, y}, end - start);
                }
                start = leaf->left + first;
            }
            end = leaf->left + past;
            word &= ~bits_span(first, past - 1);
        }
    }
    if (end > start) {
        scan->visitor(scan->context, (Point){start, y}, end - start);
    }
}

void scan_runs(Writing *writing, RunVisitor *visitor, void *context)
{
    const Pattern *pattern = writing->moment->pattern;
    Scan scan = {store_memory(writing->storage->store), NULL, 0, visitor, context};
    Rect band = writing->bounds;
    band.top &= -LEAF_SIDE;
    while (writing->status == STATUS_OK && band.top <= writing->bounds.bottom &&
           pattern_next_band(pattern, &band.top)) {
        band.bottom = band.top + LEAF_SIDE - 1;
        scan.leaf_count = 0;
        writing->status = pattern_each_leaf(pattern, &band, collect_leaf, &scan);
        for (; writing->status == STATUS_OK && band.top <= band.bottom; band.top++) {
            scan_row(&scan, band.top);
        }
    }
    memory_free(scan.memory, scan.leaves);
}

static void write_pairs(void *writing, Point first, Coordinate length)
{
    for (Coordinate x = first.x; x < first.x + length; x++) {
        writing_print(writing, "%" PRI_COORDINATE " %" PRI_COORDINATE "\n", x, first.y);
    }
}

void scan_write_pairs(Writing *writing)
{
    scan_runs(writing, write_pairs, writing);
}

typedef struct Pen {
    Writing *writing;
    Point at;
    char alive;
} Pen;

static void draw_run(void *context, Point first, Coordinate length)
{
    Pen *pen = context;
    const Coordinate left = pen->writing->bounds.left;
    for (; pen->at.y < first.y; pen->at = (Point){left, pen->at.y + 1}) {
        writing_text(pen->writing, pen->at.x == left ? ".\n" : "\n");
    }
    for (; pen->at.x < first.x + length; pen->at.x++) {
        writing_byte(pen->writing, pen->at.x < first.x ? '.' : pen->alive);
    }
}

void scan_write_picture(Writing *writing, char alive)
{
    Pen pen = {writing, {writing->bounds.left, writing->bounds.top}, alive};
    scan_runs(writing, draw_run, &pen);
    writing_text(writing, writing->moment->pattern == NULL ? ".\n" : "\n");
}
