/* The cursor and the mouse pointer of the pixel display, which keep what they cover. */
#ifndef TLIFE_ATARI_SPRITE_H
#define TLIFE_ATARI_SPRITE_H

#include "atari/screen.h"

typedef enum SpriteId { SPRITE_CURSOR, SPRITE_POINTER, SPRITE_COUNT } SpriteId;

enum { SPRITE_ROWS = 12 };

/* 16 pixels wide. `image` is drawn like text, and the rest of `outline` like the background. */
typedef struct Figure {
    uint16_t image[SPRITE_ROWS], outline[SPRITE_ROWS];
} Figure;

/* The lines of the screen that sprites are on now: none if `bottom` is less than `top`. */
extern int16_t sprites_top, sprites_bottom;

/* Sets a sprite's top-left pixel, and its figure, which must last. NULL takes it away. */
void sprite_place(SpriteId id, int32_t x, int32_t y, const Figure *figure);

/* Nothing may be drawn on those lines between a lay and the next lift. Either may be repeated. */
void sprites_lift(void);
void sprites_lay(void);

#endif
