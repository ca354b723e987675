/* A tile is a small rectangle of the universe. The engine links tiles, and a kernel fills them. */
#ifndef TLIFE_ENGINE_TILE_H
#define TLIFE_ENGINE_TILE_H

#include "core/geometry.h"

/* Opposite directions add up to TILE_SE. */
typedef enum TileDirection {
    TILE_NW,
    TILE_N,
    TILE_NE,
    TILE_W,
    TILE_E,
    TILE_SW,
    TILE_S,
    TILE_SE,
    TILE_DIRECTION_COUNT
} TileDirection;

/* A set of tiles about one tile has a bit for each direction, and one for the tile itself. */
enum {
    TILES_NORTH = 1 << TILE_NW | 1 << TILE_N | 1 << TILE_NE,
    TILES_WEST = 1 << TILE_NW | 1 << TILE_W | 1 << TILE_SW,
    TILES_EAST = 1 << TILE_NE | 1 << TILE_E | 1 << TILE_SE,
    TILES_SOUTH = 1 << TILE_SW | 1 << TILE_S | 1 << TILE_SE,
    TILES_SELF = 1 << TILE_DIRECTION_COUNT
};

enum { TILE_MOST_ROWS = 32, TILE_UNSURVEYED = UINT16_MAX };

/* A tile's live cells. The bounds are from its corner, and mean nothing if it is empty. */
typedef struct TileSurvey {
    uint16_t population; /* Or TILE_UNSURVEYED. */
    uint8_t left, top, right, bottom;
} TileSurvey;

typedef struct Tile Tile;

/* What a visit reads of a neighbour is all in the second 64 bytes, on a 64-bit host. */
struct Tile {
    Tile *around[TILE_DIRECTION_COUNT]; /* Where there is none, a blank tile stands in. */
    void *cells[2];                     /* By phase: one for even generations, one for odd. */

    /* Whom the last visit disturbed: the tiles that are within `depth` + 1 of a cell (with a depth
     * of 1, next to a cell) that differs from what it was two generations before. The tile itself
     * is also disturbed if the phase that was read is not the generation before the one written. */
    uint16_t changes;
    bool awake, disturbed;

    /* Tiles along the edges of a bounded universe are not plain. They may be smaller than the
     * shape, but are larger than its depth unless they span the universe. */
    uint8_t width, height, west_width, north_height;
    uint8_t walls; /* The directions in which cells are always dead. */
    bool plain;

    TileSurvey surveys[2]; /* By phase. */
    Point corner;
    Tile *next; /* In its bucket, or in the free list. */
};

/* One step of all the tiles that are awake. */
typedef struct TilePass {
    int phase;       /* The one to read. */
    int generations; /* 1, or the depth of the shape. */
    bool blind;      /* The other phase is not the generation before, so changes cannot be told. */
} TilePass;

/* How a kernel lays out the cells of one phase. Zeroed memory is an empty tile. */
typedef struct TileShape {
    int32_t width, height;
    int depth;              /* The most generations that a visit can do. It is odd. */
    size_t size, alignment; /* In bytes. */

    /* Copies out every row of the 32 columns that start at `x`, a multiple of 32. */
    void (*read)(const void *cells, int x, uint32_t rows[TILE_MOST_ROWS]);

    /* Adds the `columns` of `count` rows whose corner is at (x, y). Those cells must lie within the
     * tile, but `x` may be negative. */
    void (*add)(void *cells, int x, int y, const uint32_t *rows, int count, uint32_t columns);

    bool (*is_empty)(const void *cells);
    void (*survey)(const void *cells, TileSurvey *survey);
} TileShape;

#endif
