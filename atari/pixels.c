/* Dots written straight to screen memory, from the 8x8 cells of Posthuma's article down to a pixel.
 *
 * An ink is a texture that tiles the screen, and drawing a dot lets that show through its square.
 */
#include "atari/grid.h"
#include "atari/sprite.h"
#include "atari/surface.h"
#include "core/bits.h"

enum { TEXTURE_ROWS = 8, MONOCHROME_LINE_BYTES = 80 };

/* For dots 8 pixels wide, 4 wide, and narrower. Dying cells shrink. */
static const uint8_t designs[3][LAYER_COUNT][TEXTURE_ROWS] = {
    {[LAYER_BOUNDARY] = {0xAA, 0x55, 0x55, 0xAA, 0xAA, 0x55, 0x55, 0xAA},
     [LAYER_SELECTION] = {0x00, 0x88, 0x00, 0x22, 0x00, 0x88, 0x00, 0x22},
     [LAYER_FADED] = {0x00, 0x00, 0x00, 0x10, 0x00, 0x00, 0x00, 0x00},
     [LAYER_FADING] = {0x00, 0x00, 0x38, 0x38, 0x38, 0x00, 0x00, 0x00},
     [LAYER_LIVE] = {0xFE, 0xFE, 0xFE, 0xFE, 0xFE, 0xFE, 0xFE, 0x00},
     [LAYER_YOUNG] = {0x38, 0x7C, 0xFE, 0xFE, 0xFE, 0x7C, 0x38, 0x00},
     [LAYER_NEWBORN] = {0x10, 0x38, 0x7C, 0xFE, 0x7C, 0x38, 0x10, 0x00},
     [LAYER_FLOATING] = {0xFE, 0xFE, 0xC6, 0xC6, 0xC6, 0xFE, 0xFE, 0x00}},
    {[LAYER_BOUNDARY] = {0xAA, 0x55, 0x55, 0xAA, 0xAA, 0x55, 0x55, 0xAA},
     [LAYER_SELECTION] = {0x00, 0x00, 0x11, 0x00, 0x00, 0x00, 0x11, 0x00},
     [LAYER_FADED] = {0x00, 0x44, 0x00, 0x00, 0x00, 0x44, 0x00, 0x00},
     [LAYER_FADING] = {0x66, 0x66, 0x00, 0x00, 0x66, 0x66, 0x00, 0x00},
     [LAYER_LIVE] = {0xEE, 0xEE, 0xEE, 0x00, 0xEE, 0xEE, 0xEE, 0x00},
     [LAYER_YOUNG] = {0xEE, 0xEE, 0xEE, 0x00, 0xEE, 0xEE, 0xEE, 0x00},
     [LAYER_NEWBORN] = {0x44, 0xEE, 0x44, 0x00, 0x44, 0xEE, 0x44, 0x00},
     [LAYER_FLOATING] = {0xEE, 0xAA, 0xEE, 0x00, 0xEE, 0xAA, 0xEE, 0x00}},
    {[LAYER_BOUNDARY] = {0xAA, 0x55, 0xAA, 0x55, 0xAA, 0x55, 0xAA, 0x55},
     [LAYER_SELECTION] = {0x88, 0x00, 0x00, 0x00, 0x22, 0x00, 0x00, 0x00},
     [LAYER_FADED] = {0xAA, 0x00, 0xAA, 0x00, 0xAA, 0x00, 0xAA, 0x00},
     [LAYER_FADING] = {0xAA, 0x55, 0xAA, 0x55, 0xAA, 0x55, 0xAA, 0x55},
     [LAYER_LIVE] = {0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF},
     [LAYER_YOUNG] = {0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF},
     [LAYER_NEWBORN] = {0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF},
     [LAYER_FLOATING] = {0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF}}};

/* The selected pane, in pixels. */
static struct {
    const Shape *shape;
    int16_t left, top;
    int16_t dot_width, dot_height;
    int16_t width_shift, height_shift;
    uint8_t widened[256]; /* From the dots of a byte of the screen to its pixels. */
    uint8_t textures[INK_COUNT][TEXTURE_ROWS * MOST_PLANES]; /* A byte for each plane of a row. */
} area;

GlyphSet pixel_glyph_set(void)
{
    /* A pixel of medium resolution is twice as high as it is wide. */
    static const Shape shapes[][4] = {
        {{"8x8", 1, 1, 1}, {"4x4", 1, 2, 2}, {"2x2", 1, 4, 4}, {"1x1", 1, 8, 8}},
        {{"8x4", 1, 1, 2}, {"4x2", 1, 2, 4}, {"2x1", 1, 4, 8}, {"1x1", 1, 8, 8}},
        {{"8x8", 1, 1, 2}, {"4x4", 1, 2, 4}, {"2x2", 1, 4, 8}, {"1x1", 1, 8, 16}}};
    return (GlyphSet){GLYPHS_PIXELS, shapes[screen.resolution], LENGTH_OF(shapes[0])};
}

/* The first plane's byte for the eight pixels of a column of text. */
static uint8_t *byte_at(int16_t column, int16_t y)
{
    uint16_t *word = screen.memory + y * screen.line_words + (int16_t)(column >> 1) * screen.planes;
    return (uint8_t *)word + (column & 1);
}

static void clear(const Box *box)
{
    const int16_t first = (int16_t)box->column;
    const int16_t end = (int16_t)(box->column + box->width);
    const int16_t top = (int16_t)(box->row * screen.font_height);
    const int32_t line_bytes = 2 * screen.line_words;
    uint8_t *left = byte_at(first, top);
    uint8_t *right = byte_at(end, top);
    uint8_t *middle = byte_at((int16_t)(first + (first & 1)), top);
    const size_t middle_bytes = (size_t)(right - (end & 1) - middle);

    sprites_lift();
    for (int32_t lines = box->height * screen.font_height; lines > 0; lines--) {
        memset(middle, 0, middle_bytes);
        for (int32_t plane = 0; plane < 2 * screen.planes; plane += 2) {
            if (first & 1) {
                left[plane] = 0;
            }
            if (end & 1) {
                right[plane - 1] = 0;
            }
        }
        left += line_bytes;
        middle += line_bytes;
        right += line_bytes;
    }
    grid_fill(box, GLYPH_HOLE);
}

static uint8_t design_row(Ink ink, int row)
{
    const int size = area.dot_width == 8 ? 0 : area.dot_width == 4 ? 1 : 2;

    /* With 16 colours, an ink needs no design to tell it from the others. */
    if (screen.resolution == RESOLUTION_LOW) {
        if (size == 2 || ink <= LAYER_SELECTION) {
            return UINT8_MAX;
        }
        ink = ink == LAYER_YOUNG || ink == LAYER_NEWBORN ? LAYER_LIVE : ink;
    }
    if (screen.resolution == RESOLUTION_MEDIUM && size < 2) {
        row = (2 * row + (size == 0)) % TEXTURE_ROWS;
    }
    return designs[size][ink][row];
}

static void prepare_shape(const Shape *shape)
{
    area.shape = shape;
    area.dot_width = (int16_t)(FONT_WIDTH / shape->across);
    area.dot_height = (int16_t)(screen.font_height / shape->down);
    area.width_shift = (int16_t)(31 - bits_first((uint32_t)area.dot_width));
    area.height_shift = (int16_t)(31 - bits_first((uint32_t)area.dot_height));
    for (int dots = 1; dots < 1 << shape->across; dots++) {
        area.widened[dots] = (uint8_t)(area.widened[dots >> 1] << area.dot_width |
                                       (dots & 1 ? (1 << area.dot_width) - 1 : 0));
    }
    for (Ink ink = 0; ink < LAYER_COUNT; ink++) {
        const uint16_t colour = screen_ink_colour(ink);
        uint8_t *texture = area.textures[ink];
        for (int row = 0; row < TEXTURE_ROWS; row++) {
            const uint8_t design = design_row(ink, row);
            for (int plane = 0; plane < screen.planes; plane++) {
                *texture++ = colour >> plane & 1 ? design : 0;
            }
        }
    }
}

static void select_pane(const Pane *pane)
{
    if (pane->shape != area.shape) {
        prepare_shape(pane->shape);
    }
    area.left = (int16_t)pane->box.column;
    area.top = (int16_t)((int16_t)pane->box.row * screen.font_height);
}

/* The article's own loop: a cell is a byte in each of eight lines. */
static void draw_monochrome_cells(uint8_t *cell, uint32_t dots, const uint8_t *texture)
{
    while (dots != 0) {
        if (dots < 1U << 24) {
            dots <<= 8;
            cell += 8;
            continue;
        }
        for (; (int32_t)dots > 0; dots <<= 1) {
            cell++;
        }
#pragma GCC unroll 8
        for (int row = 0; row < TEXTURE_ROWS; row++) {
            cell[row * MONOCHROME_LINE_BYTES] = texture[row];
        }
        dots <<= 1;
        cell++;
    }
}

static void draw_byte(uint8_t *line, uint8_t mask, const uint8_t *texture)
{
    const int32_t plane_bytes = 2 * screen.planes;
    const int32_t line_bytes = 2 * screen.line_words;

    for (int16_t rows = area.dot_height; rows > 0; rows--, line += line_bytes) {
        uint8_t *byte = line;
        do {
            *byte ^= (*byte ^ *texture++) & mask;
            byte += 2;
        } while (byte != line + plane_bytes);
    }
}

static void draw(int32_t x, int32_t y, uint32_t dots, Ink ink)
{
    const int16_t top = (int16_t)(area.top + ((int16_t)y << area.height_shift));
    const int16_t column = (int16_t)(area.left + ((int16_t)x << area.width_shift >> 3));

    if (top <= sprites_bottom && top + area.dot_height > sprites_top) {
        sprites_lift();
    }
    if (area.dot_height == 8 && screen.planes == 1) {
        draw_monochrome_cells((uint8_t *)screen.memory + top * MONOCHROME_LINE_BYTES + column, dots,
                              area.textures[ink]);
        return;
    }
    const uint8_t *texture = area.textures[ink] + (int16_t)(top & 7) * screen.planes;
    const int32_t across = area.shape->across;
    const int32_t long_step = 2 * screen.planes - 1;
    for (uint8_t *byte = byte_at(column, top); dots != 0; dots <<= across) {
        const uint8_t part = (uint8_t)((uint16_t)(dots >> 16) >> (16 - across));
        if (part != 0) {
            draw_byte(byte, area.widened[part], texture);
        }
        byte += (uintptr_t)byte & 1 ? long_step : 1;
    }
}

/* A frame round the dot, a little way off so that the dot still shows. */
static void place_cursor(int32_t x, int32_t y)
{
    static Figure frame;

    sprite_place(SPRITE_CURSOR, 0, 0, NULL);
    if (x < 0) {
        return;
    }
    const int gap = area.dot_width >= 4;
    const int margin = gap ? 2 : 3;
    const int width = area.dot_width - gap + 2 * margin;
    const int height = area.dot_height - (gap && area.dot_height > 2) + 2 * margin;
    const uint16_t whole = (uint16_t)(bits_span(0, width - 1) >> 16);
    const uint16_t sides = (uint16_t)(whole & ~(whole >> 1 & whole << 1));

    for (int row = 0; row < SPRITE_ROWS; row++) {
        frame.image[row] = row >= height ? 0 : row == 0 || row == height - 1 ? whole : sides;
        frame.outline[row] = row == 1 || row == height - 2 ? whole
                             : row >= height               ? 0
                                                           : (sides << 1 | sides >> 1) & whole;
    }
    sprite_place(SPRITE_CURSOR, area.left * FONT_WIDTH + (x << area.width_shift) - margin,
                 area.top + (y << area.height_shift) - margin, &frame);
}

const Surface pixel_surface = {clear, select_pane, draw, place_cursor};
