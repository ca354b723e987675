/* The tiles of a universe: where they lie, which exist, and the memory that they take. */
#ifndef TLIFE_ENGINE_TILE_GRID_H
#define TLIFE_ENGINE_TILE_GRID_H

#include "core/edges.h"
#include "core/memory.h"
#include "engine/tile.h"

/* How one direction is cut up. Tiles start every `pitch` cells from `first`, except the last. */
typedef struct TileAxis {
    Coordinate first, last;
    Coordinate last_start;
    Coordinate pitch;
    bool joined;
} TileAxis;

typedef struct TileChunk TileChunk;

typedef struct TileGrid {
    Memory *memory;
    const TileShape *shape;
    TileAxis x, y;
    size_t count;
    size_t outliers; /* Tiles that reach past the coordinate limit. */

    /* The phase that holds the current generation. The other has memory only with `both_phases`. */
    int phase;
    bool both_phases;

    Tile blank;
    void *blank_block;
    Tile **buckets; /* Tiles by their corners. */
    int bucket_bits;
    TileChunk *first_chunk, *last_chunk;
    Tile *free;
} TileGrid;

/* A walk over every tile, in order of memory. */
typedef struct TileWalk {
    TileChunk *chunk;
    Tile *next, *end;
} TileWalk;

/* `grid` is zeroed, and must not move afterwards. Close it even if this fails. */
Status tile_grid_open(TileGrid *grid, Memory *memory, const TileShape *shape, const Edges *edges);
void tile_grid_close(TileGrid *grid);

/* How many tiles the cap on memory could hold at the very most. */
Count tile_grid_capacity(const TileGrid *grid);

/* Gives the other phase memory, full of dead cells, or takes it away. */
Status tile_grid_add_phase(TileGrid *grid);
void tile_grid_drop_phase(TileGrid *grid);

/* Where the tile that holds a cell starts, and where the tile that starts there ends. */
Coordinate tile_axis_start(const TileAxis *axis, Coordinate cell);
Coordinate tile_axis_end(const TileAxis *axis, Coordinate start);

/* Returns NULL if there is none. */
Tile *tile_grid_find(const TileGrid *grid, Point corner);

/* These make the tile, empty and asleep, if it is not there. They return NULL without memory. */
Tile *tile_grid_make(TileGrid *grid, Point corner);
Tile *tile_grid_make_neighbour(TileGrid *grid, const Tile *tile, TileDirection direction);

/* The tile must be asleep, and empty in both phases. */
void tile_grid_remove(TileGrid *grid, Tile *tile);

/* Start with a zeroed walk. Returns NULL at the end. Tiles made meanwhile may be missed. */
Tile *tile_grid_next(const TileGrid *grid, TileWalk *walk);

static inline const TileSurvey *tile_grid_survey(const TileGrid *grid, Tile *tile, int phase)
{
    TileSurvey *survey = &tile->surveys[phase];
    if (survey->population == TILE_UNSURVEYED) {
        grid->shape->survey(tile->cells[phase], survey);
    }
    return survey;
}

/* The bounds of a survey that found cells, in the universe. */
static inline Rect tile_bounds(const Tile *tile, const TileSurvey *survey)
{
    return (Rect){tile->corner.x + survey->left, tile->corner.y + survey->top,
                  tile->corner.x + survey->right, tile->corner.y + survey->bottom};
}

static inline Rect tile_area(const Tile *tile)
{
    return (Rect){tile->corner.x, tile->corner.y, tile->corner.x + tile->width - 1,
                  tile->corner.y + tile->height - 1};
}

#endif
