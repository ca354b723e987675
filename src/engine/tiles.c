/* Steps the tiles that are awake, and decides which those are.
 *
 * A tile holds two generations, one in each phase. A pass reads one phase and writes the other, so
 * the current generation stays whole until the pass is over, whatever goes wrong.
 *
 * If no cell within the kernel's depth of a tile differs from what it was two generations ago, the
 * tile can only go on swapping its two generations, and so it sleeps: still lifes and blinkers cost
 * nothing. Every pass takes an odd number of generations, either one or a leap of the whole depth.
 * A sleeper is therefore right after any mixture of passes, and no length of step wakes it. A tile
 * that is asleep and empty need not exist.
 *
 * A leap finds its changes among the generations that it goes through. A single step finds them by
 * comparing with the phase that it overwrites, but straight after a leap that phase is too old, and
 * the step is blind. Changes spread by at most one cell a generation, so tiles are woken from one
 * cell further off than they need be, and after a blind step the same ones stay awake. */
#include "engine/tiles.h"

#include "engine/kernel.h"
#include "engine/tile_cells.h"

enum {
    BATCH = POOL_CHUNK_BITS * POOL_CHUNK_BITS / 4, /* Visits between looks at the budget. */
    PASS_WORK = 10,
    TILE_WORK = 10,  /* To decide about a tile that is awake. */
    MAKING_WORK = 80 /* To make a tile, or to rouse one. */
};

typedef enum Stage {
    STAGE_ROUSE, /* Nothing is known but the current generation. */
    STAGE_WAKE,  /* A pass has left its changes. */
    STAGE_READY,
    STAGE_VISIT
} Stage;

typedef struct Tiles {
    Engine engine;
    Store *store;
    KernelRule rule;
    bool fills_space; /* A B0 rule: cells are born far from any other. */
    TileGrid grid;

    Stage stage;
    TilePass pass;
    bool has_history; /* The other phase of every tile is the generation before. */
    Tile **awake;
    size_t awake_count, awake_room;
    size_t visited;
} Tiles;

static Status add_awake(Tiles *tiles, Tile *tile)
{
    if (tiles->awake_count == tiles->awake_room) {
        const size_t room = tiles->awake_room + tiles->awake_room / 2 + 16;
        Tile **awake = memory_resize(tiles->grid.memory, tiles->awake, room * sizeof *awake);
        if (awake == NULL) {
            return STATUS_NO_MEMORY;
        }
        tiles->awake = awake;
        tiles->awake_room = room;
    }
    tiles->awake[tiles->awake_count++] = tile;
    tile->awake = true;
    return STATUS_OK;
}

static Status wake_neighbour(Tiles *tiles, const Tile *tile, TileDirection direction, Work *spent)
{
    Tile *other = tile->around[direction];
    if (other == &tiles->grid.blank) {
        *spent += MAKING_WORK;
        other = tile_grid_make_neighbour(&tiles->grid, tile, direction);
        if (other == NULL) {
            return STATUS_NO_MEMORY;
        }
    }
    other->disturbed = true;
    return add_awake(tiles, other);
}

static Status spread_changes(Tiles *tiles, Tile *tile, Work *spent)
{
    unsigned others = tile->changes & ~(tile->walls | (unsigned)TILES_SELF);
    if ((tile->changes & TILES_SELF) != 0) {
        tile->disturbed = true;
    }
    for (TileDirection direction = 0; others != 0; direction++, others >>= 1) {
        if ((others & 1) != 0) {
            Tile *other = tile->around[direction];
            if (other->awake) {
                other->disturbed = true;
            } else {
                TRY(wake_neighbour(tiles, tile, direction, spent));
            }
        }
    }
    return STATUS_OK;
}

static void let_sleep(TileGrid *grid, Tile *tile)
{
    tile->awake = false;
    if (grid->shape->is_empty(tile->cells[0]) && grid->shape->is_empty(tile->cells[1])) {
        tile_grid_remove(grid, tile);
    }
}

/* Turns the changes of the tiles that are awake into the next set of them. */
static Status wake(Tiles *tiles, Work *spent)
{
    const size_t count = tiles->awake_count;
    for (size_t i = 0; i < count; i++) {
        TRY(spread_changes(tiles, tiles->awake[i], spent));
    }
    Tile **kept = tiles->awake;
    for (size_t i = 0; i < tiles->awake_count; i++) {
        Tile *tile = tiles->awake[i];
        if (tile->disturbed) {
            tile->disturbed = false;
            *kept++ = tile;
        } else {
            let_sleep(&tiles->grid, tile);
        }
    }
    tiles->awake_count = (size_t)(kept - tiles->awake);
    *spent += (Work)count * TILE_WORK;
    return STATUS_OK;
}

static Status make_every_tile(TileGrid *grid)
{
    const Count columns = (Count)((grid->x.last - grid->x.first) / grid->x.pitch) + 1;
    const Count rows = (Count)((grid->y.last - grid->y.first) / grid->y.pitch) + 1;
    if (columns > tile_grid_capacity(grid) / rows) {
        return STATUS_NO_MEMORY;
    }
    for (Coordinate y = grid->y.first; y <= grid->y.last; y = tile_axis_end(&grid->y, y) + 1) {
        for (Coordinate x = grid->x.first; x <= grid->x.last; x = tile_axis_end(&grid->x, x) + 1) {
            if (tile_grid_make(grid, (Point){x, y}) == NULL) {
                return STATUS_NO_MEMORY;
            }
        }
    }
    return STATUS_OK;
}

/* The tile itself, and those that its live cells could reach in a blind step and a leap. */
static uint16_t within_reach(const TileGrid *grid, Tile *tile)
{
    const TileSurvey *survey = tile_grid_survey(grid, tile, grid->phase);
    if (survey->population == 0) {
        return TILES_SELF;
    }
    const int reach = grid->shape->depth + 1;
    const int far = (survey->left >= reach ? TILES_WEST : 0) |
                    (survey->top >= reach ? TILES_NORTH : 0) |
                    (survey->right < tile->width - reach ? TILES_EAST : 0) |
                    (survey->bottom < tile->height - reach ? TILES_SOUTH : 0);
    return (uint16_t)((2 * TILES_SELF - 1) & ~far);
}

/* Wakes every tile, as if every live cell had just been born. */
static Status rouse(Tiles *tiles, Work *spent)
{
    TileGrid *grid = &tiles->grid;
    if (tiles->fills_space) {
        TRY(make_every_tile(grid));
    }
    TRY(tile_grid_add_phase(grid));
    tiles->has_history = false;
    tiles->awake_count = 0;
    TileWalk walk = {0};
    for (Tile *tile; (tile = tile_grid_next(grid, &walk)) != NULL;) {
        tile->changes = within_reach(grid, tile);
        TRY(add_awake(tiles, tile));
        *spent += MAKING_WORK;
    }
    return STATUS_OK;
}

/* Does all the allocating that a pass needs. */
static Status prepare(Tiles *tiles, Work *spent)
{
    if (tiles->stage == STAGE_ROUSE) {
        TRY(rouse(tiles, spent));
        tiles->stage = STAGE_WAKE;
    }
    if (tiles->stage == STAGE_WAKE) {
        TRY(wake(tiles, spent));
        tiles->stage = STAGE_READY;
    }
    return STATUS_OK;
}

/* The other phase only saves work, so its memory is given up when there is no other. */
static void shrink(Tiles *tiles)
{
    tile_grid_drop_phase(&tiles->grid);
    tiles->stage = STAGE_ROUSE;
}

static void start_pass(Tiles *tiles, Count remaining)
{
    const int depth = tiles->grid.shape->depth;
    /* Near the limit every generation is checked, so as to stop at the last that fits. */
    const bool leap = depth > 1 && remaining >= (Count)depth && tiles->grid.outliers == 0;
    tiles->pass = (TilePass){tiles->grid.phase, leap ? depth : 1, !leap && !tiles->has_history};
    tiles->visited = 0;
    tiles->stage = STAGE_VISIT;
}

/* Returns whether the pass is complete. */
static bool continue_pass(Tiles *tiles, Stride *stride)
{
    do {
        const size_t left = tiles->awake_count - tiles->visited;
        const size_t count = left < BATCH ? left : BATCH;
        stride->spent +=
            tiles->rule.visit(&tiles->rule, tiles->awake + tiles->visited, count, &tiles->pass);
        tiles->visited += count;
    } while (tiles->visited < tiles->awake_count && stride->spent < stride->budget);
    return tiles->visited == tiles->awake_count;
}

static bool passes_limit(Tiles *tiles)
{
    for (size_t i = 0; i < tiles->awake_count; i++) {
        Tile *tile = tiles->awake[i];
        const Rect area = tile_area(tile);
        if (!rect_encloses(&rect_everything, &area)) {
            const TileSurvey *survey = tile_grid_survey(&tiles->grid, tile, !tiles->grid.phase);
            const Rect bounds = tile_bounds(tile, survey);
            if (survey->population != 0 && !rect_encloses(&rect_everything, &bounds)) {
                return true;
            }
        }
    }
    return false;
}

static Status finish_pass(Tiles *tiles, Stride *stride)
{
    if (tiles->grid.outliers != 0 && passes_limit(tiles)) {
        tiles->stage = STAGE_ROUSE;
        return STATUS_OUT_OF_RANGE;
    }
    tiles->grid.phase ^= 1;
    tiles->has_history = tiles->pass.generations == 1;
    tiles->stage = tiles->pass.blind ? STAGE_READY : STAGE_WAKE;
    stride->done += (Count)tiles->pass.generations;
    stride->spent += PASS_WORK;
    return STATUS_OK;
}

Status tiles_advance(Engine *engine, Stride *stride)
{
    Tiles *tiles = (Tiles *)engine;
    if (tiles->stage == STAGE_VISIT && stride->wanted < (Count)tiles->pass.generations) {
        tiles->stage = STAGE_ROUSE; /* Half a leap is of no use, and has spoilt the other phase. */
    }
    do {
        const Count remaining = stride->wanted - stride->done;
        if (prepare(tiles, &stride->spent) != STATUS_OK) {
            shrink(tiles);
            return STATUS_NO_MEMORY;
        }
        if (tiles->awake_count == 0) {
            tiles->grid.phase ^= (int)(remaining & 1);
            stride->done += remaining;
            stride->spent += PASS_WORK;
            break;
        }
        if (tiles->stage == STAGE_READY) {
            start_pass(tiles, remaining);
        }
        if (continue_pass(tiles, stride)) {
            TRY(finish_pass(tiles, stride));
        }
    } while (stride->done < stride->wanted && stride->spent < stride->budget);
    return STATUS_OK;
}

void tiles_close(Engine *engine)
{
    Tiles *tiles = (Tiles *)engine;
    Memory *memory = tiles->grid.memory;
    tile_grid_close(&tiles->grid);
    memory_free(memory, tiles->awake);
    memory_free(memory, tiles);
}

static Status fill(Tiles *tiles, const Laws *laws, const Pattern *pattern, Message *message)
{
    const TileShape *shape = tiles->rule.shape;
    TRY(tile_grid_open(&tiles->grid, store_memory(tiles->store), shape, &laws->edges));
    Measure measure;
    pattern_measure(pattern, &measure);
    if (population_clamp(&measure.population) / (Count)(shape->width * shape->height) >
        tile_grid_capacity(&tiles->grid)) {
        return message_fail(message, STATUS_DECLINED,
                            "the pattern has too many cells for the tiles engine's memory");
    }
    return tile_cells_put(&tiles->grid, pattern);
}

Status tiles_open(const EngineClass *class, Store *store, const Laws *laws, Pattern *pattern,
                  Engine **engine, Message *message)
{
    const Kernel *kernel = class->variant;
    if (kernel->totalistic_only && !laws->rule.totalistic) {
        return message_fail(message, STATUS_DECLINED, "the tiles engine takes only B/S rules here");
    }
    Tiles *tiles = memory_allocate(store_memory(store), sizeof *tiles);
    if (tiles == NULL) {
        return STATUS_NO_MEMORY;
    }
    tiles->engine.class = class;
    tiles->store = store;
    tiles->fills_space = rule_next(&laws->rule, 0);
    kernel->compile(&laws->rule, &tiles->rule);
    const Status status = fill(tiles, laws, pattern, message);
    if (status != STATUS_OK) {
        tiles_close(&tiles->engine);
        return status;
    }
    *engine = &tiles->engine;
    return STATUS_OK;
}

Status tiles_get(Engine *engine, Pattern **pattern)
{
    Tiles *tiles = (Tiles *)engine;
    const Status status = tile_cells_get(&tiles->grid, tiles->store, pattern);
    if (status != STATUS_NO_MEMORY || !tiles->grid.both_phases) {
        return status;
    }
    shrink(tiles);
    return tile_cells_get(&tiles->grid, tiles->store, pattern);
}

void tiles_sample(Engine *engine, Raster *raster)
{
    tile_cells_sample(&((Tiles *)engine)->grid, raster);
}

void tiles_measure(Engine *engine, Measure *measure)
{
    tile_cells_measure(&((Tiles *)engine)->grid, measure);
}

const EngineClass tiles_word_class = TILES_CLASS(&kernel_word);
