/* Laying small figures over the screen, and lifting them off again. */
#include "atari/sprite.h"

typedef struct Sprite {
    const Figure *figure;
    int32_t x, y;
    uint16_t covered[SPRITE_ROWS * 2 * MOST_PLANES];
} Sprite;

int16_t sprites_top = INT16_MAX, sprites_bottom;

static Sprite sprites[SPRITE_COUNT];
static bool laid;

/* Visits each word under a sprite: to save and cover it, or to put it back. */
static void sweep(Sprite *sprite, bool laying)
{
    const int32_t first_row = coordinate_max(0, -sprite->y);
    const int32_t end_row = coordinate_min(SPRITE_ROWS, screen.height - sprite->y);
    uint16_t *covered = sprite->covered;

    for (int32_t left = sprite->x & ~15; left < sprite->x + 16; left += 16) {
        if (left < 0 || left >= screen.width) {
            continue;
        }
        const int32_t shift = 16 + left - sprite->x;
        uint16_t *line = screen.memory + (int16_t)(sprite->y + first_row) * screen.line_words +
                         (int16_t)(left >> 4) * screen.planes;
        for (int32_t row = first_row; row < end_row; row++, line += screen.line_words) {
            const uint32_t image = (uint32_t)sprite->figure->image[row] << shift >> 16;
            const uint32_t outline = (uint32_t)sprite->figure->outline[row] << shift >> 16;
            for (uint16_t *word = line; word < line + screen.planes; word++, covered++) {
                if (laying) {
                    *covered = *word;
                }
                *word = laying ? (uint16_t)((*word & ~outline) | image) : *covered;
            }
        }
    }
}

void sprites_lift(void)
{
    for (Sprite *sprite = sprites + SPRITE_COUNT; laid && sprite-- > sprites;) {
        if (sprite->figure != NULL) {
            sweep(sprite, false);
        }
    }
    laid = false;
    sprites_top = INT16_MAX;
    sprites_bottom = 0;
}

void sprites_lay(void)
{
    for (Sprite *sprite = sprites; !laid && sprite < sprites + SPRITE_COUNT; sprite++) {
        if (sprite->figure != NULL) {
            sweep(sprite, true);
            sprites_top = (int16_t)coordinate_min(sprites_top, sprite->y);
            sprites_bottom = (int16_t)coordinate_max(sprites_bottom, sprite->y + SPRITE_ROWS - 1);
        }
    }
    laid = true;
}

void sprite_place(SpriteId id, int32_t x, int32_t y, const Figure *figure)
{
    sprites_lift();
    sprites[id].figure = figure;
    sprites[id].x = x;
    sprites[id].y = y;
}
