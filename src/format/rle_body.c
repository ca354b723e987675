/* Decodes the runs of RLE. Big files are nearly all short runs of 'b' and 'o', which are gathered
 * into words before they go to the canvas. */
#include "format/rle.h"

#include "core/text.h"

/* No run or gap within the universe is longer. */
#define RUN_LIMIT ((Count)2 * COORDINATE_LIMIT)

/* Decodes 'b' and 'o' with counts of one digit, and returns where something else starts. */
static const char *decode_short_runs(RleBody *body, Builder *builder, const char *text)
{
    enum { CELLS_LIMIT = 1 << 20 }; /* Between checks of the position. */
    Point first = {body->at.x & -32, body->at.y};
    uint32_t column = (uint32_t)(body->at.x & 31);
    uint32_t word = 0;
    for (const Coordinate stop = first.x + CELLS_LIMIT; first.x < stop;) {
        /* Arithmetic stands in for branches, which a soup would make unpredictable. */
        const uint32_t digit = (uint32_t)(uint8_t)*text - '1';
        const uint32_t counted = digit < 9;
        const char tag = text[counted];
        const uint32_t alive = 0 - (uint32_t)(tag == 'o');
        if ((alive | (tag == 'b')) == 0) {
            break;
        }
        const uint32_t length = 1 + (digit & (0 - counted));
        const uint32_t run = ~(UINT32_MAX >> length) & alive;
        text += 1 + counted;
        word |= run >> column;
        column += length;
        if (column >= 32) {
            builder_add_row(builder, first, word);
            first.x += 32;
            column -= 32;
            word = run << (length - column);
        }
    }
    builder_add_row(builder, first, word);
    body->at.x = first.x + (Coordinate)column;
    return text;
}

static Status decode_state(const RleBody *body, Reading *reading, char tag, bool *alive)
{
    const bool capital = tag >= 'A' && tag <= 'Z';
    if (tag != '.' && !capital && !(tag >= 'a' && tag <= 'z')) {
        return reading_fail_at(reading, &tag, "a count, b, o, $ or !");
    }
    *alive = tag != 'b' && tag != '.';
    if (body->history && *alive && tag != 'o') {
        if (tag > 'F') {
            return reading_fail_at(reading, &tag, "one of LifeHistory's states A to F");
        }
        *alive = (tag - 'A') % 2 == 0;
        if (tag == 'F') {
            reading_warn(
                reading, WARNING_STATES,
                "LifeHistory's state 6 is read as dead, so the pattern may run differently");
        }
    } else if (capital && tag != 'A' && tag != 'O') {
        reading_warn(reading, WARNING_STATES, "the rule has two states, so '%c' is read as alive",
                     tag);
    }
    return STATUS_OK;
}

static Status decode_item(RleBody *body, Reading *reading, char tag)
{
    const Coordinate length = body->count == 0 ? 1 : (Coordinate)body->count;
    body->count = 0;
    if (tag == '$') {
        body->at = (Point){body->left, body->at.y + length};
        return STATUS_OK;
    }
    bool alive = false;
    TRY(decode_state(body, reading, tag, &alive));
    if (alive) {
        canvas_add_run(&reading->canvas, body->at, length);
    }
    body->at.x += length;
    return reading->canvas.builder.status;
}

Status rle_decode(RleBody *body, Reading *reading, const char *line)
{
    for (const char *text = line;;) {
        if (body->at.x > COORDINATE_LIMIT || body->at.y > COORDINATE_LIMIT ||
            body->count > RUN_LIMIT) {
            return STATUS_OUT_OF_RANGE;
        }
        if (*text == '\0' || *text == '!') {
            body->rest = *text == '!' ? text + 1 : NULL;
            return STATUS_OK;
        }
        const char *next =
            body->count == 0 ? decode_short_runs(body, &reading->canvas.builder, text) : text;
        if (next != text) {
            text = next;
        } else if (text_is_digit(*text)) {
            body->count =
                body->count > RUN_LIMIT / 10 ? COUNT_MAX : body->count * 10 + (Count)(*text - '0');
            text++;
        } else if (source_blank_length(text) != 0) {
            text = source_skip_blanks(text);
        } else {
            TRY(decode_item(body, reading, *text++));
        }
    }
}
