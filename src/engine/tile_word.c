/* The kernel for processors without vectors, above all the 68000. A row of a tile is one word.
 *
 * Every instruction counts there, so rows sleep as tiles do: a visit computes only those next to a
 * row that differs from two generations ago, and finds the rest in place already. */
#include "engine/kernel.h"

#include "core/bits.h"

typedef uint32_t Vector;
#define INLINE static inline
#include "engine/adders.h"

enum { SIDE = 32, VISIT_WORK = 40, LIFE_ROW_WORK = 10, OTHER_ROW_WORK = 20 };

/* Sets of rows, with the top row in the lowest bit. They may have rows to spare. */
typedef struct Changes {
    uint32_t anywhere, in_west_column, in_east_column;
} Changes;

/* One phase of a tile. */
typedef struct Block {
    uint32_t rows[SIDE];
    Changes changes;
} Block;

/* Rows to be computed, one after another. */
typedef struct Run {
    const Sum *sums; /* From the row above the first. */
    const uint32_t *source;
    uint32_t *target, *end;
    uint32_t row_bit; /* The first row, as a set. */
    uint32_t columns, east_column;
    Changes *changes;
} Run;

static inline Block *block_of(Tile *tile, int phase)
{
    return tile_cells(tile, sizeof(Block), phase);
}

static void add_across(const Tile *tile, const uint32_t *west, const uint32_t *middle,
                       const uint32_t *east, Sum *sums, int count)
{
    const Sum *const end = sums + count;
    if ((tile->west_width == SIDE || (tile->walls & 1 << TILE_W) != 0) &&
        (tile->width == SIDE || (tile->walls & 1 << TILE_E) != 0)) {
        do {
            const uint32_t row = *middle++;
            *sums++ = add(row >> 1 | *west++ << 31, row << 1 | *east++ >> 31, row);
        } while (sums != end);
        return;
    }
    do {
        const uint32_t row = *middle++;
        *sums++ = add(row >> 1 | *west++ << (tile->west_width - 1),
                      row << 1 | *east++ >> 31 << (SIDE - tile->width), row);
    } while (sums != end);
}

static void add_edge_row(const Tile *tile, Tile *const three[3], int phase, int y, Sum *sum)
{
    add_across(tile, block_of(three[0], phase)->rows + y, block_of(three[1], phase)->rows + y,
               block_of(three[2], phase)->rows + y, sum, 1);
}

/* Adds across the rows from `first` - 1 to `end`. */
static void add_run(Tile *tile, int phase, int first, int end, Sum *sums)
{
    int top = first - 1;
    int bottom = end;
    if (first == 0) {
        add_edge_row(tile, tile->around + TILE_NW, phase, tile->north_height - 1, sums++);
        top++;
    }
    if (end == tile->height) {
        add_edge_row(tile, tile->around + TILE_SW, phase, 0, sums + (bottom-- - top));
    }
    add_across(tile, block_of(tile->around[TILE_W], phase)->rows + top,
               block_of(tile, phase)->rows + top, block_of(tile->around[TILE_E], phase)->rows + top,
               sums, bottom - top + 1);
}

/* Without `terms` the rule is Life. */
static inline void compute_run(const Run *run, const Terms *terms)
{
    const Sum *sums = run->sums;
    const uint32_t *source = run->source;
    uint32_t row_bit = run->row_bit;
    for (uint32_t *target = run->target; target != run->end; target++, sums++, row_bit <<= 1) {
        const Total total = add_down(sums[0], sums[1], sums[2]);
        const uint32_t next =
            (terms == NULL ? life(*source++, total) : by_terms(terms, *source++, total)) &
            run->columns;
        const uint32_t change = next ^ *target;
        if (change != 0) {
            *target = next;
            run->changes->anywhere |= row_bit;
            if ((change & BITS_LEFTMOST) != 0) {
                run->changes->in_west_column |= row_bit;
            }
            if ((change & run->east_column) != 0) {
                run->changes->in_east_column |= row_bit;
            }
        }
    }
}

/* The changes in one row of tiles that touch the middle one's columns. */
static inline uint32_t changes_across(Tile *west, Tile *middle, Tile *east, int phase)
{
    return block_of(west, phase)->changes.in_east_column |
           block_of(middle, phase)->changes.anywhere |
           block_of(east, phase)->changes.in_west_column;
}

static uint32_t rows_due(Tile *tile, int phase, uint32_t bottom_row)
{
    Tile *const *const around = tile->around;
    const uint32_t above = changes_across(around[TILE_NW], around[TILE_N], around[TILE_NE], phase);
    const uint32_t beside = changes_across(around[TILE_W], tile, around[TILE_E], phase);
    const uint32_t below = changes_across(around[TILE_SW], around[TILE_S], around[TILE_SE], phase);
    return beside << 1 | beside | beside >> 1 | (above >> (tile->north_height - 1) & 1) |
           ((below & 1) != 0 ? bottom_row : 0);
}

/* The tiles to the north, beside and to the south that changes in these rows disturb. */
static inline unsigned tiles_touching(uint32_t rows, uint32_t bottom_row)
{
    return rows == 0 ? 0
                     : TILES_ALL & ~(((rows & 1) == 0 ? TILES_NORTH : 0U) |
                                     ((rows & bottom_row) == 0 ? TILES_SOUTH : 0U));
}

/* Returns how many rows were computed. */
static int visit_tile(Tile *tile, const TilePass *pass, const Terms *terms)
{
    const int phase = pass->phase;
    const uint32_t bottom_row = UINT32_C(1) << (tile->height - 1);
    const uint32_t all_rows = 2 * bottom_row - 1;
    Block *const target = block_of(tile, !phase);
    Changes *const changes = &target->changes;
    Sum sums[SIDE + 2];
    Run run = {
        .sums = sums, .east_column = UINT32_C(1) << (SIDE - tile->width), .changes = changes};
    run.columns = -run.east_column;
    uint32_t due = pass->blind ? all_rows : rows_due(tile, phase, bottom_row) & all_rows;
    const uint32_t unknown = pass->blind ? all_rows : 0;
    *changes = (Changes){unknown, unknown, unknown};
    int count = 0;
    for (int y = 0; due != 0;) {
        for (; (due & 1) == 0; due >>= 1) {
            y++;
        }
        const int first = y;
        /* To bridge a gap of one row costs less than to start again. */
        for (; (due & 3) != 0; due >>= 1) {
            y++;
        }
        add_run(tile, phase, first, y, sums);
        run.source = block_of(tile, phase)->rows + first;
        run.target = target->rows + first;
        run.end = target->rows + y;
        run.row_bit = UINT32_C(1) << first;
        if (terms == NULL) {
            compute_run(&run, NULL);
        } else {
            compute_run(&run, terms);
        }
        count += y - first;
    }
    tile->changes = (uint16_t)((tiles_touching(changes->anywhere, bottom_row) &
                                ~(unsigned)(TILES_WEST | TILES_EAST)) |
                               (tiles_touching(changes->in_west_column, bottom_row) & TILES_WEST) |
                               (tiles_touching(changes->in_east_column, bottom_row) & TILES_EAST));
    if (tile->changes != 0) {
        tile->label.surveys[!phase].population = TILE_UNSURVEYED;
    }
    return count;
}

static Work visit(const KernelRule *rule, Tile *const *tiles, size_t count, const TilePass *pass)
{
    const bool is_life = rule->formula == FORMULA_LIFE;
    Terms terms;
    if (!is_life) {
        set_terms(&terms, find_terms(rule->birth, rule->survival));
    }
    Work rows = 0;
    for (size_t i = 0; i < count; i++) {
        rows += (Work)visit_tile(tiles[i], pass, is_life ? NULL : &terms);
    }
    return (Work)count * VISIT_WORK + (is_life ? rows * LIFE_ROW_WORK : rows * OTHER_ROW_WORK);
}

static const uint32_t *read_rows(const void *cells, int x, uint32_t buffer[TILE_MOST_ROWS])
{
    (void)x;
    (void)buffer;
    return cells;
}

static void add_rows(void *cells, int x, int y, const uint32_t *rows, int count, uint32_t columns)
{
    uint32_t *const words = (uint32_t *)cells + y;
    for (int i = 0; i < count; i++) {
        words[i] |= x >= 0 ? (rows[i] & columns) >> x : (rows[i] & columns) << -x;
    }
}

static bool is_empty(const void *cells)
{
    const uint32_t *const end = (const uint32_t *)cells + SIDE;
    for (const uint32_t *row = cells; row != end; row++) {
        if (*row != 0) {
            return false;
        }
    }
    return true;
}

static void survey_cells(const void *cells, TileSurvey *survey)
{
    const uint32_t *const rows = cells;
    const uint32_t *top = rows;
    const uint32_t *end = rows + SIDE;
    while (top != end && *top == 0) {
        top++;
    }
    survey->population = 0;
    if (top == end) {
        return;
    }
    while (end[-1] == 0) {
        end--;
    }
    uint32_t columns = 0;
    uint16_t population = 0;
    for (const uint32_t *row = top; row != end; row++) {
        columns |= *row;
        /* Rows are mostly sparse, and this takes a few cycles for each cell. */
        for (uint32_t rest = *row; rest != 0; rest &= rest - 1) {
            population++;
        }
    }
    survey->population = population;
    survey->left = (uint8_t)bits_first(columns);
    survey->top = (uint8_t)(top - rows);
    survey->right = (uint8_t)bits_last(columns);
    survey->bottom = (uint8_t)(end - 1 - rows);
}

static const TileShape shape = {.width = SIDE,
                                .height = SIDE,
                                .depth = 1,
                                .size = sizeof(Block),
                                .alignment = _Alignof(Tile),
                                .read = read_rows,
                                .add = add_rows,
                                .is_empty = is_empty,
                                .survey = survey_cells};

static void compile(const Rule *rule, KernelRule *compiled)
{
    *compiled = (KernelRule){.visit = visit,
                             .shape = &shape,
                             .formula = rule_is_life(rule) ? FORMULA_LIFE : FORMULA_COUNTS,
                             .birth = rule->birth,
                             .survival = rule->survival};
}

static bool supported(void)
{
    return true;
}

const Kernel kernel_word = {
    .name = "word", .supported = supported, .compile = compile, .totalistic_only = true};
