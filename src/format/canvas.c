/* Gathers a reader's cells in time and memory that go with the size of the file. */
#include "format/canvas.h"

enum { DRAFTED_RUN_LIMIT = 1024 };

/* Takes over the handle, and carries it up the layers as a binary counter would. */
static void add_piece(Canvas *canvas, Pattern *piece, Status status)
{
    size_t layer = 0;
    for (; status == STATUS_OK && canvas->layers[layer] != NULL; layer++) {
        status = pattern_blend(&piece, canvas->layers[layer], BLEND_OR);
        pattern_replace(&canvas->layers[layer], NULL);
        if (layer == CANVAS_LAYER_COUNT - 1) {
            break;
        }
    }
    canvas->builder.status = pattern_conclude(&canvas->layers[layer], piece, status);
}

void canvas_add_run(Canvas *canvas, Point first, Coordinate length)
{
    if (length <= DRAFTED_RUN_LIMIT) {
        for (; length > 0; length -= 32, first.x += 32) {
            builder_add_row(&canvas->builder, first,
                            bits_span(0, length < 32 ? (int)length - 1 : 31));
        }
    } else if (canvas->builder.status == STATUS_OK) {
        const Rect run = {first.x, first.y, first.x + length - 1, first.y};
        Pattern *piece = NULL;
        const Status status = rect_encloses(&rect_everything, &run)
                                  ? pattern_fill(&piece, canvas->builder.store, &run)
                                  : STATUS_OUT_OF_RANGE;
        add_piece(canvas, piece, status);
    }
}

void canvas_add_picture_row(Canvas *canvas, Point first, const char *row, const char *alive)
{
    for (; *row != '\0'; first.x += 32) {
        uint32_t word = 0;
        for (uint32_t bit = BITS_LEFTMOST; bit != 0 && *row != '\0'; bit >>= 1, row++) {
            if (*row == *alive || (*row != '.' && strchr(alive, *row) != NULL)) {
                word |= bit;
            }
        }
        builder_add_row(&canvas->builder, first, word);
    }
}

void canvas_settle(Canvas *canvas)
{
    Pattern *piece = NULL;
    const Status status = builder_finish(&canvas->builder, &piece);
    add_piece(canvas, piece, status);
}

Status canvas_finish(Canvas *canvas, Pattern **pattern)
{
    Pattern *sum = NULL;
    Status status = builder_finish(&canvas->builder, &sum);
    for (size_t layer = 0; layer < CANVAS_LAYER_COUNT; layer++) {
        if (status == STATUS_OK && canvas->layers[layer] != NULL) {
            status = pattern_blend(&sum, canvas->layers[layer], BLEND_OR);
        }
        pattern_replace(&canvas->layers[layer], NULL);
    }
    if (status == STATUS_OK) {
        status = pattern_blend(&sum, *pattern, BLEND_OR);
    }
    return pattern_conclude(pattern, sum, status);
}

void canvas_discard(Canvas *canvas)
{
    Pattern *none = NULL;
    canvas->builder.status = STATUS_CANCELLED;
    canvas_finish(canvas, &none);
}
