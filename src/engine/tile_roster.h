/* The roster of tiles that are awake: those near a cell that differs from two generations ago. */
#ifndef TLIFE_ENGINE_TILE_ROSTER_H
#define TLIFE_ENGINE_TILE_ROSTER_H

#include "core/engine.h"
#include "engine/tile_grid.h"

/* Start with a zeroed one. */
typedef struct TileRoster {
    Tile **tiles;
    size_t count, room;
    size_t newcomers; /* Since it was last put in order. */
    TileWalk packer;  /* Goes round and round the grid while memory is scarce. */
} TileRoster;

/* Each of these two adds to `spent`, and may be called again if it runs out of memory. */

/* Enrols every tile of a new grid, with changes as if each live cell had just been born. */
Status tile_roster_start(TileRoster *roster, TileGrid *grid, Work *spent);

/* Wakes the tiles that the changes have disturbed, and lets the others sleep. */
Status tile_roster_update(TileRoster *roster, TileGrid *grid, Work *spent);

#endif
