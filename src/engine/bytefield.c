/* Life as Stefan Posthuma wrote it for the Atari ST, in "The Way of Life".
 *
 * His idea is never to count neighbours. A flat field has a byte for each cell, which holds how
 * many of its neighbours live. A birth adds one to the eight bytes around it and a death subtracts
 * one; a border of dead cells spares any test of position. The cells that change go on a list, and
 * only those are toggled on the screen. Here a plane of bits stands for his screen.
 *
 * There are three departures. The byte also says whether its cell lives, so that one table look-up
 * applies any B/S rule. A generation looks only around the last one's changes, not at the whole
 * field, and decides before it adds, so that one field does for his two. And the field is a window
 * on the universe, which is laid out afresh when the pattern reaches its rim. */
#include "engine/bytefield.h"

#include "core/builder.h"

enum {
    CELL_NEIGHBOURS = 0x0F,
    CELL_ALIVE = 0x10,
    CELL_LISTED = 0x20, /* Keeps a cell off the list: it is there already, or it is border. */
    CELL_RIM = 0x40,    /* Beside a border that is no edge: the universe goes on, or wraps. */
    CELL_STATES = 0x80
};

enum { MOST_CELLS = 1 << 27, LEAST_MARGIN = 12, WORK_A_CHANGE = 16, WORK_A_GENERATION = 16 };

/* A cell's place is its index in `cells`, and equally the number of its bit in `screen`. */
typedef uint32_t Place;

typedef struct Field {
    Rect window; /* The cells inside the border. */
    int32_t width, height;
    int32_t stride; /* Bytes in a row, border included. A multiple of 32. */
    bool wraps_x, wraps_y;
    bool open_left, open_top, open_right, open_bottom; /* The universe goes on past that side. */
    bool cramped;                                      /* A cell has lived on an open side. */
    uint32_t *screen;
    uint8_t *cells; /* In the same block as the screen. */
    uint32_t population;
    Place *changes; /* The cells that changed to make this generation. */
    uint32_t change_count;
} Field;

typedef struct Bytefield {
    Engine engine;
    Store *store;
    Laws laws;
    Field field;
    Place *spare_list;
    uint8_t will_change[CELL_STATES];
} Bytefield;

/* One generation */

static inline void add_around(uint8_t *cell, int32_t stride, uint8_t amount)
{
    uint8_t *const above = cell - stride;
    uint8_t *const below = cell + stride;
    above[-1] += amount;
    above[0] += amount;
    above[1] += amount;
    cell[-1] += amount;
    cell[1] += amount;
    below[-1] += amount;
    below[0] += amount;
    below[1] += amount;
}

/* Finds the nine cells round one on the rim, in reading order, and notes if the field must grow. */
static void find_round_rim(Field *field, Place place, Place around[9])
{
    const int32_t y = (int32_t)place / field->stride;
    const int32_t row = y * field->stride;
    const int32_t x = (int32_t)place - row;
    const bool left = x == 1, right = x == field->width;
    const bool top = y == 1, bottom = y == field->height;
    const int32_t columns[3] = {left && field->wraps_x ? field->width : x - 1, x,
                                right && field->wraps_x ? 1 : x + 1};
    const int32_t rows[3] = {top && field->wraps_y ? field->height * field->stride
                                                   : row - field->stride,
                             row, bottom && field->wraps_y ? field->stride : row + field->stride};
    for (int down = 0; down < 3; down++) {
        for (int across = 0; across < 3; across++) {
            *around++ = (Place)(rows[down] + columns[across]);
        }
    }
    field->cramped |= (left && field->open_left) || (right && field->open_right) ||
                      (top && field->open_top) || (bottom && field->open_bottom);
}

static void add_round_rim(Field *field, Place place, uint8_t amount)
{
    Place around[9];
    find_round_rim(field, place, around);
    for (int index = 0; index < 9; index++) {
        field->cells[around[index]] += amount;
    }
    field->cells[place] -= amount;
}

/* Carries out the births and deaths on the list, each of which is marked CELL_LISTED. */
static void apply_changes(Field *field)
{
    uint8_t *const cells = field->cells;
    uint32_t *const screen = field->screen;
    const int32_t stride = field->stride;
    const Place *const end = field->changes + field->change_count;
    uint32_t population = field->population;
    for (const Place *change = field->changes; change < end; change++) {
        const Place place = *change;
        const uint8_t state = cells[place] ^= CELL_ALIVE | CELL_LISTED;
        const int32_t amount = state & CELL_ALIVE ? 1 : -1;
        screen[place >> 5] ^= BITS_LEFTMOST >> (place & 31);
        population += (uint32_t)amount;
        if (state & CELL_RIM) {
            add_round_rim(field, place, (uint8_t)amount);
        } else {
            add_around(cells + place, stride, (uint8_t)amount);
        }
    }
    field->population = population;
}

static inline Place *consider(uint8_t *cells, const uint8_t *will_change, Place place, Place *list)
{
    if (will_change[cells[place]]) {
        cells[place] |= CELL_LISTED;
        *list++ = place;
    }
    return list;
}

/* Lists the next generation's changes, and returns the end of the list. */
static Place *list_changes(Field *field, const uint8_t *will_change, Place *list)
{
    uint8_t *const cells = field->cells;
    const Place stride = (Place)field->stride;
    const Place *const end = field->changes + field->change_count;
    for (const Place *change = field->changes; change < end; change++) {
        if (cells[*change] & CELL_RIM) {
            Place around[9];
            find_round_rim(field, *change, around);
            for (int index = 0; index < 9; index++) {
                list = consider(cells, will_change, around[index], list);
            }
            continue;
        }
        Place middle = *change - stride;
        for (int row = 0; row < 3; row++, middle += stride) {
            list = consider(cells, will_change, middle - 1, list);
            list = consider(cells, will_change, middle, list);
            list = consider(cells, will_change, middle + 1, list);
        }
    }
    return list;
}

static Status step(Bytefield *self)
{
    Field *const field = &self->field;
    const uint32_t size = (uint32_t)((const uint8_t *)field->cells - (uint8_t *)field->screen) * 8;
    const uint32_t most = field->change_count * 9;
    Place *const list = memory_reserve(store_memory(self->store), self->spare_list,
                                       most < size ? most : size, sizeof(Place));
    if (list == NULL) {
        return STATUS_NO_MEMORY;
    }
    field->change_count = (uint32_t)(list_changes(field, self->will_change, list) - list);
    self->spare_list = field->changes;
    field->changes = list;
    apply_changes(field);
    return STATUS_OK;
}

/* Laying out a field */

/* Chooses the window along one direction. Returns whether its two sides join. */
static bool fit_span(Coordinate *low, Coordinate *high, Coordinate least, Coordinate most,
                     bool joined)
{
    const Coordinate margin = LEAST_MARGIN + ((*high - *low) >> 3);
    *low = coordinate_max(*low - margin, least);
    *high = coordinate_min(*high + margin, most);
    if (joined && (*low == least || *high == most)) {
        *low = least;
        *high = most;
        return true;
    }
    return false;
}

static Status fit_window(Field *field, const Laws *laws, const Rect *bounds)
{
    const Edges *const edges = &laws->edges;
    const Rect area = edges_area(edges);
    Rect *const window = &field->window;
    *window = laws->rule.birth & 1 ? area : rect_is_empty(bounds) ? rect_centred(1, 1) : *bounds;
    field->wraps_x =
        fit_span(&window->left, &window->right, area.left, area.right, edges_join_x(edges));
    field->wraps_y =
        fit_span(&window->top, &window->bottom, area.top, area.bottom, edges_join_y(edges));
    if (rect_width(window) > MOST_CELLS || rect_height(window) > MOST_CELLS) {
        return STATUS_DECLINED;
    }
    field->open_left = edges->width == 0 || window->left > area.left;
    field->open_right = edges->width == 0 || window->right < area.right;
    field->open_top = edges->height == 0 || window->top > area.top;
    field->open_bottom = edges->height == 0 || window->bottom < area.bottom;
    field->width = (int32_t)rect_width(window);
    field->height = (int32_t)rect_height(window);
    field->stride = raster_stride(field->width + 2) * 32;
    return field->height > MOST_CELLS / field->stride ? STATUS_DECLINED : STATUS_OK;
}

/* Marks one side: `count` cells from `first`, and the border cells that lie `outward` of them. */
static void mark_side(uint8_t *first, int32_t count, int32_t along, int32_t outward, bool rim)
{
    for (int32_t index = -1; index <= count; index++) {
        uint8_t *const cell = first + index * along;
        cell[outward] = CELL_LISTED;
        *cell |= rim ? CELL_RIM : 0;
    }
}

static void free_field(Memory *memory, Field *field)
{
    memory_free(memory, field->screen);
    memory_free(memory, field->changes);
}

/* Makes an empty field round cells that measure so, with room on its list for their births. */
static Status open_field(Field *field, Memory *memory, const Laws *laws, const Measure *measure)
{
    *field = (Field){0};
    TRY(fit_window(field, laws, &measure->bounds));
    const int32_t stride = field->stride;
    const size_t size = (size_t)(stride * (field->height + 2));
    const size_t listed =
        laws->rule.birth & 1 ? size : (size_t)population_clamp(&measure->population) + 1;
    field->screen = memory_allocate(memory, size / 8 + size);
    field->changes = memory_reserve(memory, NULL, listed, sizeof(Place));
    if (field->screen == NULL || field->changes == NULL) {
        free_field(memory, field);
        return STATUS_NO_MEMORY;
    }
    field->cells = (uint8_t *)field->screen + size / 8;
    uint8_t *const first = field->cells + stride + 1;
    uint8_t *const last_row = first + (field->height - 1) * stride;
    mark_side(first, field->width, 1, -stride, field->wraps_y || field->open_top);
    mark_side(last_row, field->width, 1, stride, field->wraps_y || field->open_bottom);
    mark_side(first, field->height, stride, -1, field->wraps_x || field->open_left);
    mark_side(first + field->width - 1, field->height, stride, 1,
              field->wraps_x || field->open_right);
    return STATUS_OK;
}

/* Lists the live cells of 32 in a row as births. */
static void list_row(Field *field, Coordinate x, Coordinate y, uint32_t row)
{
    if (row == 0) {
        return;
    }
    int32_t place = (int32_t)(y - field->window.top + 1) * field->stride +
                    (int32_t)(x - field->window.left + 1);
    for (; row != 0; row <<= 1, place++) {
        if (row & BITS_LEFTMOST) {
            field->cells[place] |= CELL_LISTED;
            field->changes[field->change_count++] = (Place)place;
        }
    }
}

static Status list_leaf(void *field, Point corner, const uint32_t rows[LEAF_SIDE])
{
    for (int32_t row = 0; row < LEAF_SIDE; row++) {
        list_row(field, corner.x, corner.y + row, rows[row]);
    }
    return STATUS_OK;
}

/* Under B0 the first births need no live neighbour, so the first look must be at every cell. */
static void list_everything(Field *field)
{
    field->change_count = 0;
    for (int32_t y = 1; y <= field->height; y++) {
        const int32_t row = y * field->stride;
        for (int32_t x = 1; x <= field->width; x++) {
            field->changes[field->change_count++] = (Place)(row + x);
        }
    }
}

/* The cell at the top of a column of the screen's words. */
static Point column_corner(const Field *field, int32_t column)
{
    return (Point){field->window.left - 1 + column * 32, field->window.top - 1};
}

static void bytefield_measure(Engine *engine, Measure *measure)
{
    const Field *const field = &((const Bytefield *)engine)->field;
    const int32_t words = field->stride >> 5;
    measure->population = (Population){0, field->population};
    measure->bounds = rect_nothing;
    for (int32_t column = 0; column < words; column++) {
        const uint32_t *word = field->screen + column;
        uint32_t any = 0;
        int32_t top = 0, bottom = 0;
        for (int32_t y = 0; y <= field->height; y++, word += words) {
            if (*word != 0) {
                top = any == 0 ? y : top;
                bottom = y;
                any |= *word;
            }
        }
        if (any != 0) {
            Rect live = {bits_first(any), top, bits_last(any), bottom};
            rect_move(&live, column_corner(field, column));
            rect_unite(&measure->bounds, &live);
        }
    }
}

static Status regrow(Bytefield *self, Work *spent)
{
    Field *const old = &self->field;
    Field field;
    Measure measure;
    bytefield_measure(&self->engine, &measure);
    TRY(open_field(&field, store_memory(self->store), &self->laws, &measure));
    const uint32_t *word = old->screen;
    for (int32_t y = 0; y <= old->height; y++) {
        for (int32_t x = 0; x < old->stride; x += 32) {
            list_row(&field, old->window.left - 1 + x, old->window.top - 1 + y, *word++);
        }
    }
    apply_changes(&field);
    free_field(store_memory(self->store), old);
    *old = field;
    *spent += (Work)(field.stride * field.height) / 4 + field.population * WORK_A_CHANGE;
    /* A new field has a margin unless the coordinates have run out. */
    return field.cramped ? STATUS_OUT_OF_RANGE : STATUS_OK;
}

/* The engine */

static Status bytefield_advance(Engine *engine, Stride *stride)
{
    Bytefield *const self = (Bytefield *)engine;
    do {
        if (self->field.cramped) {
            TRY(regrow(self, &stride->spent));
        }
        if (self->field.change_count == 0) {
            stride->done = stride->wanted;
            break;
        }
        stride->spent += WORK_A_GENERATION + self->field.change_count * WORK_A_CHANGE;
        TRY(step(self));
        stride->done++;
    } while (stride->done < stride->wanted && stride->spent < stride->budget);
    return STATUS_OK;
}

static Status bytefield_get(Engine *engine, Pattern **pattern)
{
    const Bytefield *const self = (const Bytefield *)engine;
    const Field *const field = &self->field;
    const int32_t words = field->stride >> 5;
    Builder builder = {.store = self->store};
    for (int32_t column = 0; column < words; column++) {
        builder_add_rows(&builder, column_corner(field, column), field->screen + column,
                         field->height + 1, words);
    }
    return builder_finish(&builder, pattern);
}

static void bytefield_sample(Engine *engine, Raster *raster)
{
    const Field *const field = &((const Bytefield *)engine)->field;
    const int32_t words = field->stride >> 5;
    for (int32_t column = 0; column < words; column++) {
        raster_paint_rows(raster, column_corner(field, column), field->screen + column,
                          field->height + 1, words);
    }
}

static void bytefield_close(Engine *engine)
{
    Bytefield *const self = (Bytefield *)engine;
    Memory *const memory = store_memory(self->store);
    free_field(memory, &self->field);
    memory_free(memory, self->spare_list);
    memory_free(memory, self);
}

static void tabulate_rule(uint8_t will_change[CELL_STATES], const Rule *rule)
{
    for (int state = 0; state < CELL_STATES; state++) {
        const int changing = state & CELL_ALIVE ? ~rule->survival : rule->birth;
        will_change[state] = !(state & CELL_LISTED) && (changing & 1 << (state & CELL_NEIGHBOURS));
    }
}

static Status bytefield_open(const EngineClass *class, Store *store, const Laws *laws,
                             Pattern *pattern, Engine **engine, Message *message)
{
    if (!laws->rule.totalistic) {
        return message_fail(message, STATUS_DECLINED, "it runs only rules that count neighbours");
    }
    Memory *const memory = store_memory(store);
    Bytefield *const self = memory_allocate(memory, sizeof *self);
    if (self == NULL) {
        return STATUS_NO_MEMORY;
    }
    Measure measure;
    pattern_measure(pattern, &measure);
    const Status status = open_field(&self->field, memory, laws, &measure);
    if (status != STATUS_OK) {
        memory_free(memory, self);
        return status == STATUS_DECLINED
                   ? message_fail(message, status, "its field holds at most %d cells", MOST_CELLS)
                   : status;
    }
    self->engine.class = class;
    self->store = store;
    self->laws = *laws;
    tabulate_rule(self->will_change, &laws->rule);
    (void)pattern_each_leaf(pattern, &measure.bounds, list_leaf, &self->field);
    apply_changes(&self->field);
    if (laws->rule.birth & 1) {
        list_everything(&self->field);
    }
    *engine = &self->engine;
    return STATUS_OK;
}

const EngineClass engine_bytefield = {
    .name = "bytefield",
    .open = bytefield_open,
    .close = bytefield_close,
    .get = bytefield_get,
    .advance = bytefield_advance,
    .sample = bytefield_sample,
    .measure = bytefield_measure,
};
