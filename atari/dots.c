/* Painting a pane band by band, and comparing it with what is on the screen.
 *
 * Where there is room for a copy of each layer, the XOR of old and new is the list of dots to draw,
 * whatever the engine and the squash. Pixel-sized dots would need 29 KB a layer. There a flag for
 * each word says whether it holds anything, and each word that does or did is drawn afresh. */
#include "atari/dots.h"

enum { MEMORY_WORDS = 2048, BAND_WORDS = 1024 };

typedef struct Record {
    Layer layers[LAYER_COUNT]; /* Those in use, the topmost first. */
    int32_t layer_count;
    int32_t stride, size; /* Words in a row, and in the pane. */
    int32_t band_rows;
    uint32_t *copies;  /* Each layer as it is shown, end to end; */
    uint8_t *occupied; /* or else the flags. */
} Record;

/* One pane's update. */
typedef struct Pass {
    Player *player;
    PaneKind kind;
    const Pane *pane;
    const Record *record;
    const Surface *surface;
    Rect hidden; /* The dots under the overlay. */
} Pass;

static uint32_t memory[MEMORY_WORDS];
static uint32_t band_words[BAND_WORDS];
static Record records[PANE_COUNT];

void dots_lay_out(const Frame *frame)
{
    uint32_t *unused = memory;

    memset(memory, 0, sizeof memory);
    /* Flags for the whole screen always fit. Only the field, which comes last, may take more. */
    for (int kind = PANE_COUNT - 1; kind >= 0; kind--) {
        const Pane *pane = &frame->panes[kind];
        Record *record = &records[kind];
        *record = (Record){.stride = raster_stride(pane->width)};
        for (int layer = LAYER_COUNT - 1; layer >= 0; layer--) {
            if (pane->layers >> layer & 1) {
                record->layers[record->layer_count++] = (Layer)layer;
            }
        }
        record->size = record->layer_count > 0 ? record->stride * pane->height : 0;
        if (record->size == 0) {
            record->layer_count = 0;
        } else if (kind == PANE_FIELD &&
                   record->size * record->layer_count <= memory + MEMORY_WORDS - unused) {
            record->copies = unused;
            record->band_rows = BAND_WORDS / record->stride;
        } else {
            record->occupied = (uint8_t *)unused;
            record->band_rows = BAND_WORDS / (record->stride * record->layer_count);
            unused += (record->size + 3) / 4;
        }
    }
}

static Rect hidden_dots(const Pane *pane, const Box *overlay)
{
    if (overlay->width == 0) {
        return rect_nothing;
    }
    const Shape *shape = pane->shape;
    const int32_t left = overlay->column - pane->box.column;
    const int32_t top = overlay->row - pane->box.row;
    const int32_t wide = shape->columns - 1;
    const Rect whole = {0, 0, pane->width - 1, pane->height - 1};
    Rect hidden = {(left >> wide) * shape->across, top * shape->down,
                   ((left + overlay->width + wide) >> wide) * shape->across - 1,
                   (top + overlay->height) * shape->down - 1};
    rect_intersect(&hidden, &whole);
    return rect_is_empty(&hidden) ? rect_nothing : hidden;
}

bool dots_is_hidden(const Frame *frame, int32_t x, int32_t y)
{
    const Rect hidden = hidden_dots(&frame->panes[PANE_FIELD], &frame->overlay);
    return rect_holds(&hidden, (Point){x, y});
}

/* Which of the 32 dots from (x, y) are in the pane and not hidden. */
static uint32_t visible_dots(const Pass *pass, int32_t x, int32_t y)
{
    const Rect *hidden = &pass->hidden;
    const int32_t beyond = x + 32 - pass->pane->width;
    const uint32_t inside = beyond > 0 ? UINT32_MAX << beyond : UINT32_MAX;

    if (y < hidden->top || y > hidden->bottom || x > hidden->right || x + 31 < hidden->left) {
        return inside;
    }
    return inside & ~bits_span((int)coordinate_max(hidden->left - x, 0),
                               (int)coordinate_min(hidden->right - x, 31));
}

/* Paints rows of a layer, less the hidden dots. */
static void paint(const Pass *pass, Layer layer, uint32_t *words, int32_t first_row, int32_t rows)
{
    Raster band;

    raster_init(&band, words, pass->pane->width, rows);
    player_paint(pass->player, pass->kind, layer, &band, first_row);
    const int32_t last = coordinate_min(pass->hidden.bottom, first_row + rows - 1);
    for (int32_t y = coordinate_max(pass->hidden.top, first_row); y <= last; y++) {
        uint32_t *word = words + (int16_t)(y - first_row) * (int16_t)band.stride;
        for (int32_t x = 0; x < band.width; x += 32) {
            *word++ &= visible_dots(pass, x, y);
        }
    }
}

/* Draws each of `dots` in the ink of its topmost layer. The layers' words are `spacing` apart. */
static inline void draw_word(const Pass *pass, int32_t x, int32_t y, uint32_t dots,
                             const uint32_t *word, int32_t spacing)
{
    const Layer *layer = pass->record->layers;

    for (const Layer *end = layer + pass->record->layer_count;; word += spacing) {
        const uint32_t part = dots & *word;
        if (part != 0) {
            pass->surface->draw(x, y, part, (Ink)*layer);
            dots ^= part;
        }
        if (dots == 0) {
            return;
        }
        if (++layer == end) {
            pass->surface->draw(x, y, dots, INK_NONE);
            return;
        }
    }
}

/* How many of `count` words are equal before the first pair that is not. */
static inline int32_t words_alike(const uint32_t *first, const uint32_t *second, int32_t count)
{
    const uint32_t *word = first;
    for (const uint32_t *end = first + count; word != end;) {
        if (*word++ != *second++) {
            return (int32_t)(word - first - 1);
        }
    }
    return count;
}

/* Brings the copy of one layer up to date with the band, and draws the difference. */
static void compare_band(const Pass *pass, uint32_t *copy, int32_t first_row, int32_t rows)
{
    const Record *record = pass->record;
    const int16_t stride = (int16_t)record->stride;
    const int32_t start = (int16_t)first_row * stride;
    const int32_t count = (int16_t)rows * stride;
    int32_t row_start = 0;
    int32_t y = first_row;

    copy += start;
    for (int32_t index = 0;; index++) {
        index += words_alike(band_words + index, copy + index, count - index);
        if (index == count) {
            return;
        }
        for (; index >= row_start + stride; row_start += stride) {
            y++;
        }
        const uint32_t changed = band_words[index] ^ copy[index];
        copy[index] = band_words[index];
        draw_word(pass, (index - row_start) << 5, y, changed, record->copies + start + index,
                  record->size);
    }
}

static void update_by_copies(const Pass *pass, uint32_t changed_layers)
{
    const Record *record = pass->record;
    const int32_t height = pass->pane->height;

    /* From the bottom up, so that a dying cell is not blank for an instant before it fades. */
    for (int32_t index = record->layer_count - 1; index >= 0; index--) {
        const Layer layer = record->layers[index];
        for (int32_t y = 0; y < height && (changed_layers >> layer & 1); y += record->band_rows) {
            const int32_t rows = coordinate_min(record->band_rows, height - y);
            paint(pass, layer, band_words, y, rows);
            compare_band(pass, record->copies + (int16_t)index * (int16_t)record->size, y, rows);
        }
    }
}

static void redraw_band(const Pass *pass, int32_t first_row, int32_t rows)
{
    const Record *record = pass->record;
    const int32_t spacing = rows * record->stride;
    const uint32_t *layers_end = band_words + spacing * record->layer_count;
    const uint32_t *word = band_words;
    uint8_t *occupied = record->occupied + first_row * record->stride;

    for (int32_t y = first_row; y < first_row + rows; y++) {
        for (int32_t x = 0; x < pass->pane->width; x += 32, word++, occupied++) {
            uint32_t any = *word;
            for (const uint32_t *other = word + spacing; other < layers_end; other += spacing) {
                any |= *other;
            }
            if (any != 0 || *occupied) {
                draw_word(pass, x, y, *occupied ? visible_dots(pass, x, y) : any, word, spacing);
                *occupied = any != 0;
            }
        }
    }
}

static void update_by_flags(const Pass *pass)
{
    const Record *record = pass->record;

    for (int32_t y = 0; y < pass->pane->height; y += record->band_rows) {
        const int32_t rows = coordinate_min(record->band_rows, pass->pane->height - y);
        for (int32_t index = 0; index < record->layer_count; index++) {
            paint(pass, record->layers[index], band_words + index * rows * record->stride, y, rows);
        }
        redraw_band(pass, y, rows);
    }
}

void dots_update(Player *player, const Frame *frame, const Surface *surface, bool everything)
{
    const Record *record = records;
    const Pane *pane = frame->panes;

    for (int kind = 0; kind < PANE_COUNT; kind++, record++, pane++) {
        const uint32_t changed = everything ? UINT32_MAX : pane->changed;
        if (record->layer_count == 0 || changed == 0) {
            continue;
        }
        const Pass pass = {player, (PaneKind)kind, pane,
                           record, surface,        hidden_dots(pane, &frame->overlay)};
        surface->select(pane);
        if (record->copies != NULL) {
            update_by_copies(&pass, changed);
        } else {
            update_by_flags(&pass);
        }
    }
}
