/* Tiles are cut from chunks that never move, so that neighbours can point at each other. The table
 * of corners is used only to make a tile, and to find those in view. */
#include "engine/tile_grid.h"

enum {
    FIRST_CHUNK_TILES = 8,
    MOST_CHUNK_TILES = 2 << POOL_CHUNK_BITS,
    FIRST_BUCKET_BITS = 4,
    OVERHANG = 64 /* An endless axis goes this far past the limit, so that crossing it shows. */
};

/* Each phase has a block of its own, so that one can be given back. */
struct TileChunk {
    TileChunk *next;
    Tile *tiles; /* Those not in use have no width. */
    size_t count;
    void *blocks[2];
};

static void axis_init(TileAxis *axis, Coordinate size, bool joined, Coordinate pitch, int depth)
{
    axis->first = size != 0 ? -(size / 2) : -COORDINATE_LIMIT - OVERHANG;
    axis->last = size != 0 ? axis->first + size - 1 : COORDINATE_LIMIT + OVERHANG - 1;
    axis->pitch = pitch;
    axis->joined = joined;
    /* A kernel looks only one tile away, so a sliver at the end takes cells from the tile before.
     */
    const Coordinate start = axis->last - (axis->last - axis->first) % pitch;
    axis->last_start = coordinate_max(axis->first, coordinate_min(start, axis->last - depth));
}

Coordinate tile_axis_start(const TileAxis *axis, Coordinate cell)
{
    return cell >= axis->last_start ? axis->last_start : cell - (cell - axis->first) % axis->pitch;
}

Coordinate tile_axis_end(const TileAxis *axis, Coordinate start)
{
    return start == axis->last_start ? axis->last
                                     : coordinate_min(start + axis->pitch, axis->last_start) - 1;
}

/* The start of the tile before (-1), at (0) or after (1) this one, going round at the ends. */
static Coordinate axis_step(const TileAxis *axis, Coordinate start, int step)
{
    if (step > 0) {
        return start == axis->last_start ? axis->first : tile_axis_end(axis, start) + 1;
    }
    if (step == 0) {
        return start;
    }
    if (start == axis->first) {
        return axis->last_start;
    }
    return start == axis->last_start ? tile_axis_start(axis, start - 1) : start - axis->pitch;
}

static uint8_t axis_size(const TileAxis *axis, Coordinate start)
{
    return (uint8_t)(tile_axis_end(axis, start) - start + 1);
}

static int axis_walls(const TileAxis *axis, Coordinate start, int before, int after)
{
    if (axis->joined) {
        return 0;
    }
    return (start == axis->first ? before : 0) | (start == axis->last_start ? after : 0);
}

static Point neighbour_corner(const TileGrid *grid, const Tile *tile, TileDirection direction)
{
    static const int16_t steps[TILE_DIRECTION_COUNT][2] = {{-1, -1}, {0, -1}, {1, -1}, {-1, 0},
                                                           {1, 0},   {-1, 1}, {0, 1},  {1, 1}};
    return (Point){axis_step(&grid->x, tile->corner.x, steps[direction][0]),
                   axis_step(&grid->y, tile->corner.y, steps[direction][1])};
}

static uint32_t fold(Coordinate value)
{
    return (uint32_t)value ^ (uint32_t)((Count)value >> 16 >> 16);
}

static Tile **bucket_of(const TileGrid *grid, Point corner)
{
    const uint32_t hash = fold(corner.x) * 0x9E3779B1U + fold(corner.y) * 0x6C8E9CF5U;
    return &grid->buckets[hash >> (32 - grid->bucket_bits)];
}

static void enter(const TileGrid *grid, Tile *tile)
{
    Tile **bucket = bucket_of(grid, tile->corner);
    tile->next = *bucket;
    *bucket = tile;
}

static Status resize_table(TileGrid *grid, int bits)
{
    Tile **buckets = memory_allocate(grid->memory, sizeof(Tile *) << bits);
    if (buckets == NULL) {
        return STATUS_NO_MEMORY;
    }
    memory_free(grid->memory, grid->buckets);
    grid->buckets = buckets;
    grid->bucket_bits = bits;
    TileWalk walk = {0};
    for (Tile *tile; (tile = tile_grid_next(grid, &walk)) != NULL;) {
        enter(grid, tile);
    }
    return STATUS_OK;
}

static void *align(const TileGrid *grid, void *place)
{
    return (char *)place + (-(uintptr_t)place & (grid->shape->alignment - 1));
}

static void *allocate_cells(const TileGrid *grid, size_t count)
{
    return memory_allocate(grid->memory, count * grid->shape->size + grid->shape->alignment);
}

static Status chunk_add_phase(const TileGrid *grid, TileChunk *chunk, int phase)
{
    chunk->blocks[phase] = allocate_cells(grid, chunk->count);
    if (chunk->blocks[phase] == NULL) {
        return STATUS_NO_MEMORY;
    }
    char *cells = align(grid, chunk->blocks[phase]);
    for (size_t i = 0; i < chunk->count; i++, cells += grid->shape->size) {
        chunk->tiles[i].cells[phase] = cells;
    }
    return STATUS_OK;
}

static void chunk_free(Memory *memory, TileChunk *chunk)
{
    memory_free(memory, chunk->blocks[0]);
    memory_free(memory, chunk->blocks[1]);
    memory_free(memory, chunk);
}

static Status add_chunk(TileGrid *grid)
{
    size_t count = FIRST_CHUNK_TILES + grid->count / 2;
    count = count < MOST_CHUNK_TILES ? count : MOST_CHUNK_TILES;
    TileChunk *chunk = memory_allocate(grid->memory, sizeof *chunk + grid->shape->alignment +
                                                         count * sizeof(Tile));
    if (chunk == NULL) {
        return STATUS_NO_MEMORY;
    }
    chunk->tiles = align(grid, chunk + 1);
    chunk->count = count;
    if (chunk_add_phase(grid, chunk, grid->phase) != STATUS_OK ||
        (grid->both_phases && chunk_add_phase(grid, chunk, !grid->phase) != STATUS_OK)) {
        chunk_free(grid->memory, chunk);
        return STATUS_NO_MEMORY;
    }
    *(grid->last_chunk != NULL ? &grid->last_chunk->next : &grid->first_chunk) = chunk;
    grid->last_chunk = chunk;
    for (Tile *tile = chunk->tiles + count; tile != chunk->tiles;) {
        tile--;
        tile->next = grid->free;
        grid->free = tile;
    }
    return STATUS_OK;
}

Status tile_grid_open(TileGrid *grid, Memory *memory, const TileShape *shape, const Edges *edges)
{
    grid->memory = memory;
    grid->shape = shape;
    axis_init(&grid->x, edges->width, edges_join_x(edges), shape->width, shape->depth);
    axis_init(&grid->y, edges->height, edges_join_y(edges), shape->height, shape->depth);
    grid->blank_block = allocate_cells(grid, 1);
    if (grid->blank_block == NULL) {
        return STATUS_NO_MEMORY;
    }
    grid->blank.cells[0] = grid->blank.cells[1] = align(grid, grid->blank_block);
    return resize_table(grid, FIRST_BUCKET_BITS);
}

void tile_grid_close(TileGrid *grid)
{
    while (grid->first_chunk != NULL) {
        TileChunk *chunk = grid->first_chunk;
        grid->first_chunk = chunk->next;
        chunk_free(grid->memory, chunk);
    }
    memory_free(grid->memory, grid->buckets);
    memory_free(grid->memory, grid->blank_block);
}

Count tile_grid_capacity(const TileGrid *grid)
{
    const size_t most = grid->memory->limit / (sizeof(Tile) + grid->shape->size);
    return most < INT32_MAX ? (Count)most : INT32_MAX;
}

Status tile_grid_add_phase(TileGrid *grid)
{
    if (grid->both_phases) {
        return STATUS_OK;
    }
    for (TileChunk *chunk = grid->first_chunk; chunk != NULL; chunk = chunk->next) {
        if (chunk_add_phase(grid, chunk, !grid->phase) != STATUS_OK) {
            tile_grid_drop_phase(grid);
            return STATUS_NO_MEMORY;
        }
    }
    grid->both_phases = true;
    return STATUS_OK;
}

void tile_grid_drop_phase(TileGrid *grid)
{
    for (TileChunk *chunk = grid->first_chunk; chunk != NULL; chunk = chunk->next) {
        memory_free(grid->memory, chunk->blocks[!grid->phase]);
        chunk->blocks[!grid->phase] = NULL;
    }
    grid->both_phases = false;
}

Tile *tile_grid_find(const TileGrid *grid, Point corner)
{
    Tile *tile = *bucket_of(grid, corner);
    while (tile != NULL && (tile->corner.x != corner.x || tile->corner.y != corner.y)) {
        tile = tile->next;
    }
    return tile;
}

static bool is_outlier(const Tile *tile)
{
    const Rect area = tile_area(tile);
    return !rect_encloses(&rect_everything, &area);
}

static void place(const TileGrid *grid, Tile *tile, Point corner)
{
    const TileShape *shape = grid->shape;
    tile->corner = corner;
    tile->width = axis_size(&grid->x, corner.x);
    tile->height = axis_size(&grid->y, corner.y);
    tile->west_width = axis_size(&grid->x, axis_step(&grid->x, corner.x, -1));
    tile->north_height = axis_size(&grid->y, axis_step(&grid->y, corner.y, -1));
    tile->walls = (uint8_t)(axis_walls(&grid->x, corner.x, TILES_WEST, TILES_EAST) |
                            axis_walls(&grid->y, corner.y, TILES_NORTH, TILES_SOUTH));
    tile->plain = tile->walls == 0 && tile->width == shape->width &&
                  tile->west_width == shape->width && tile->height == shape->height &&
                  tile->north_height == shape->height;
    tile->changes = 0;
    tile->surveys[0].population = tile->surveys[1].population = TILE_UNSURVEYED;
}

static void link_neighbours(TileGrid *grid, Tile *tile)
{
    for (TileDirection direction = 0; direction < TILE_DIRECTION_COUNT; direction++) {
        Tile *other = (tile->walls >> direction & 1) != 0
                          ? NULL
                          : tile_grid_find(grid, neighbour_corner(grid, tile, direction));
        if (other == NULL) {
            other = &grid->blank;
        }
        tile->around[direction] = other;
        other->around[TILE_SE - direction] = tile;
    }
}

Tile *tile_grid_make(TileGrid *grid, Point corner)
{
    Tile *tile = tile_grid_find(grid, corner);
    if (tile != NULL) {
        return tile;
    }
    if ((grid->count >> grid->bucket_bits != 0 &&
         resize_table(grid, grid->bucket_bits + 1) != STATUS_OK) ||
        (grid->free == NULL && add_chunk(grid) != STATUS_OK)) {
        return NULL;
    }
    tile = grid->free;
    grid->free = tile->next;
    place(grid, tile, corner);
    enter(grid, tile);
    link_neighbours(grid, tile);
    grid->count++;
    grid->outliers += is_outlier(tile);
    return tile;
}

Tile *tile_grid_make_neighbour(TileGrid *grid, const Tile *tile, TileDirection direction)
{
    return tile_grid_make(grid, neighbour_corner(grid, tile, direction));
}

void tile_grid_remove(TileGrid *grid, Tile *tile)
{
    for (int direction = 0; direction < TILE_DIRECTION_COUNT; direction++) {
        tile->around[direction]->around[TILE_SE - direction] = &grid->blank;
    }
    Tile **link = bucket_of(grid, tile->corner);
    while (*link != tile) {
        link = &(*link)->next;
    }
    *link = tile->next;
    grid->count--;
    grid->outliers -= is_outlier(tile);
    tile->width = 0;
    tile->next = grid->free;
    grid->free = tile;
}

Tile *tile_grid_next(const TileGrid *grid, TileWalk *walk)
{
    for (;;) {
        while (walk->next != walk->end) {
            Tile *tile = walk->next++;
            if (tile->width != 0) {
                return tile;
            }
        }
        TileChunk *chunk = walk->chunk != NULL ? walk->chunk->next : grid->first_chunk;
        if (chunk == NULL) {
            return NULL;
        }
        *walk = (TileWalk){chunk, chunk->tiles, chunk->tiles + chunk->count};
    }
}
