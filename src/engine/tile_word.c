/* The kernel for processors without vectors. A row of a tile is one 32-bit word. */
#include "engine/kernel.h"

#include "core/bits.h"

enum { SIDE = 32, VISIT_WORK = 400 };

/* For each cell, a number from 0 to 3. */
typedef struct Sum {
    uint32_t ones, twos;
} Sum;

static inline Sum add(uint32_t first, uint32_t second, uint32_t third)
{
    const uint32_t odd = first ^ second;
    return (Sum){odd ^ third, (first & second) | (odd & third)};
}

static Sum add_across(const Tile *tile, Tile *const three[3], int y, int phase)
{
    const uint32_t west = ((const uint32_t *)three[0]->cells[phase])[y];
    const uint32_t row = ((const uint32_t *)three[1]->cells[phase])[y];
    const uint32_t east = ((const uint32_t *)three[2]->cells[phase])[y];
    return add(row >> 1 | west << (tile->west_width - 1),
               row << 1 | east >> 31 << (SIDE - tile->width), row);
}

static uint32_t next_row(const KernelRule *rule, uint32_t cell, const Sum sums[3])
{
    const Sum low = add(sums[0].ones, sums[1].ones, sums[2].ones);
    const Sum high = add(sums[0].twos, sums[1].twos, sums[2].twos);
    const uint32_t carry = low.twos & high.ones;
    const uint32_t digits[4] = {low.ones, low.twos ^ high.ones, high.twos ^ carry,
                                high.twos & carry};
    uint32_t next = 0;
    for (int total = 0; total <= 9; total++) {
        uint32_t cells = ((rule->birth >> total & 1) != 0 ? ~cell : 0) |
                         ((rule->survival << 1 >> total & 1) != 0 ? cell : 0);
        for (int digit = 0; digit < 4 && cells != 0; digit++) {
            cells &= (total >> digit & 1) != 0 ? digits[digit] : ~digits[digit];
        }
        next |= cells;
    }
    return next;
}

static void visit_tile(const KernelRule *rule, Tile *tile, int phase)
{
    Tile *const beside[3] = {tile->around[TILE_W], tile, tile->around[TILE_E]};
    const uint32_t *source = tile->cells[phase];
    uint32_t *target = tile->cells[!phase];
    const uint32_t columns = bits_span(0, tile->width - 1);
    Sum sums[3] = {{0, 0},
                   add_across(tile, tile->around + TILE_NW, tile->north_height - 1, phase),
                   add_across(tile, beside, 0, phase)};
    unsigned changes = 0;
    for (int y = 0; y < tile->height; y++) {
        sums[0] = sums[1];
        sums[1] = sums[2];
        sums[2] = y + 1 < tile->height ? add_across(tile, beside, y + 1, phase)
                                       : add_across(tile, tile->around + TILE_SW, 0, phase);
        const uint32_t next = next_row(rule, source[y], sums) & columns;
        const uint32_t change = next ^ target[y];
        target[y] = next;
        if (change != 0) {
            changes |=
                (2 * TILES_SELF - 1) &
                ~(unsigned)((y > 0 ? TILES_NORTH : 0) | (y + 1 < tile->height ? TILES_SOUTH : 0) |
                            (change >> 31 == 0 ? TILES_WEST : 0) |
                            ((change << (tile->width - 1)) >> 31 == 0 ? TILES_EAST : 0));
        }
    }
    tile->changes = (uint16_t)changes;
    tile->surveys[!phase].population = TILE_UNSURVEYED;
}

static Work visit(const KernelRule *rule, Tile *const *tiles, size_t count, const TilePass *pass)
{
    for (size_t i = 0; i < count; i++) {
        visit_tile(rule, tiles[i], pass->phase);
    }
    return (Work)count * VISIT_WORK;
}

static void read_rows(const void *cells, int x, uint32_t rows[TILE_MOST_ROWS])
{
    (void)x;
    memcpy(rows, cells, SIDE * sizeof *rows);
}

static void add_rows(void *cells, int x, int y, const uint32_t *rows, int count, uint32_t columns)
{
    uint32_t *words = (uint32_t *)cells + y;
    for (int i = 0; i < count; i++) {
        words[i] |= x >= 0 ? (rows[i] & columns) >> x : (rows[i] & columns) << -x;
    }
}

static void survey_cells(const void *cells, TileSurvey *survey)
{
    const uint32_t *rows = cells;
    uint32_t columns = 0;
    survey->population = 0;
    for (int y = 0; y < SIDE; y++) {
        if (rows[y] != 0) {
            survey->top = columns == 0 ? (uint8_t)y : survey->top;
            survey->bottom = (uint8_t)y;
            survey->population = (uint16_t)(survey->population + bits_count(rows[y]));
            columns |= rows[y];
        }
    }
    if (columns != 0) {
        survey->left = (uint8_t)bits_first(columns);
        survey->right = (uint8_t)bits_last(columns);
    }
}

static bool is_empty(const void *cells)
{
    TileSurvey survey;
    survey_cells(cells, &survey);
    return survey.population == 0;
}

static const TileShape shape = {SIDE,      SIDE,     1,        SIDE * 4,    4,
                                read_rows, add_rows, is_empty, survey_cells};

static void compile(const Rule *rule, KernelRule *compiled)
{
    *compiled = (KernelRule){
        .visit = visit, .shape = &shape, .birth = rule->birth, .survival = rule->survival};
}

static bool supported(void)
{
    return true;
}

const Kernel kernel_word = {
    .name = "word", .supported = supported, .compile = compile, .totalistic_only = true};
