/* Two grids, of what is wanted and what is shown, and the escapes that make them equal.
 *
 * The console is slow: at best 2,700 characters a second, and a byte of an escape costs half as
 * much as a character. */
#include "atari/grid.h"

#include "atari/charset.h"
#include "atari/teletype.h"
#include "atari/tos.h"

enum {
    ESCAPE = 0x1B,
    ADDRESS_BIAS = ' ',
    ADDRESS_BYTES = 4,
    COLOUR_MASK = 0x0F00,
    PEN_MASK = 0xFF00,
    NOWHERE = -9
};

enum { BLOCK_BITS = 3, BLOCK_COLUMNS = 1 << BLOCK_BITS };

typedef struct Line {
    uint16_t stale; /* A bit for each block of columns that may differ, the first lowest. */
    Glyph wanted[MOST_COLUMNS];
    Glyph shown[MOST_COLUMNS];
} Line;

static Line lines[MOST_ROWS];
static bool changed;
static int32_t caret_column, caret_row;

static struct {
    int32_t column, row;
    Glyph pen; /* Its colour and whether it is reversed. */
    bool caret_shown;
} console;

static void escape(uint8_t letter)
{
    tos_put(ESCAPE);
    tos_put(letter);
}

/* Plain text on a clear screen. */
static void reset_console(void)
{
    teletype_send("\033q");
    if (screen.resolution <= RESOLUTION_MEDIUM) {
        teletype_send("\033b?\033c0");
    }
    teletype_send("\033E");
}

void grid_open(void)
{
    teletype_send("\033f\033w");
    reset_console();
    console.column = console.row = 0;
    console.pen = COLOUR_MASK;
    console.caret_shown = false;
    caret_row = NOWHERE;
    for (Line *line = lines; line < lines + MOST_ROWS; line++) {
        line->stale = 0;
        for (int column = 0; column < MOST_COLUMNS; column++) {
            line->wanted[column] = line->shown[column] = GLYPH_BLANK;
        }
    }
}

void grid_close(void)
{
    reset_console();
    teletype_send("\033v\033e");
}

/* What is wanted */

Glyph grid_glyph(uint8_t character, uint16_t colour, bool reversed)
{
    if (character == ' ' && !reversed) {
        return GLYPH_BLANK;
    }
    return (Glyph)(character | colour << GLYPH_COLOUR_SHIFT | (reversed ? GLYPH_REVERSED : 0));
}

Glyph *grid_span(int32_t row, int32_t first, int32_t end)
{
    Line *line = (Line *)((uint8_t *)lines + multiply(row, sizeof(Line)));
    line->stale |= (uint16_t)((2U << ((end - 1) >> BLOCK_BITS)) - (1U << (first >> BLOCK_BITS)));
    changed = true;
    return line->wanted + first;
}

void grid_fill(const Box *box, Glyph glyph)
{
    for (int32_t row = box->row; row < box->row + box->height; row++) {
        Glyph *wanted = grid_span(row, box->column, box->column + box->width);
        for (const Glyph *end = wanted + box->width; wanted < end;) {
            *wanted++ = glyph;
        }
    }
}

static bool is_reversed(Style style)
{
    return style == STYLE_CHOSEN || (style == STYLE_ALERT && screen.resolution != RESOLUTION_LOW);
}

static size_t measure_text(Canvas *canvas, const char *text, size_t length, int32_t *columns)
{
    uint8_t character = 0;

    (void)canvas;
    *columns = 1;
    return (uint8_t)*text < 0x80 ? 1 : charset_read(text, length, &character);
}

static void write_text(Canvas *canvas, int32_t column, int32_t row, Style style, const char *text,
                       size_t length)
{
    const Glyph pen = grid_glyph(0, screen_style_colour(style), is_reversed(style));
    const Glyph space = pen & GLYPH_REVERSED ? pen | ' ' : GLYPH_BLANK;
    const int32_t end = coordinate_min(column + (int32_t)length, screen.columns);
    Glyph *wanted = grid_span(row, column, end);

    (void)canvas;
    for (const char *last = text + length; text < last && column < end; column++) {
        uint8_t character = (uint8_t)*text;
        text += character >= ' ' && character <= '~'
                    ? 1
                    : charset_read(text, (size_t)(last - text), &character);
        *wanted++ = character == ' ' ? space : pen | character;
    }
}

static void fill_box(Canvas *canvas, const Box *box, Style style, Symbol symbol)
{
    /* The font has no lines or blocks. In black, a solid thumb across would outweigh the cells. */
    static const char characters[SYMBOL_COUNT + 1] = " -|++++-|= ";
    const bool solid = symbol == SYMBOL_THUMB_VERTICAL;

    (void)canvas;
    grid_fill(box, grid_glyph((uint8_t)characters[symbol], screen_style_colour(style),
                              solid || is_reversed(style)));
}

static void place_caret(Canvas *canvas, int32_t column, int32_t row)
{
    (void)canvas;
    caret_column = column;
    caret_row = row;
    changed = true;
}

Canvas grid_canvas = {measure_text, write_text, fill_box, place_caret};

void grid_drop_caret(void)
{
    caret_row = NOWHERE;
}

/* What is shown */

static void move_to(int32_t column, int32_t row)
{
    int32_t down = row - console.row;
    int32_t right = column - console.column;

    if (down < 0 || down + (right < 0 ? -right : 2 * right) >= ADDRESS_BYTES) {
        escape('Y');
        tos_put((uint32_t)(row + ADDRESS_BIAS));
        tos_put((uint32_t)(column + ADDRESS_BIAS));
    } else {
        for (; down > 0; down--) {
            tos_put('\n');
        }
        for (; right < 0; right++) {
            tos_put('\b');
        }
        for (; right > 0; right--) {
            escape('C');
        }
    }
    console.column = column;
    console.row = row;
}

static void take_pen(Glyph glyph)
{
    const Glyph colour = (glyph == GLYPH_BLANK ? console.pen : glyph) & COLOUR_MASK;

    if (colour != (console.pen & COLOUR_MASK)) {
        escape('b');
        tos_put('0' + (colour >> GLYPH_COLOUR_SHIFT));
    }
    if ((glyph ^ console.pen) & GLYPH_REVERSED) {
        escape(glyph & GLYPH_REVERSED ? 'p' : 'q');
    }
    console.pen = colour | (glyph & GLYPH_REVERSED);
}

/* Erases to the end of the line if that is all that is left to do, and is worth an escape. */
static bool erase_rest(Line *line, int32_t column)
{
    int32_t stale = 0;

    for (int32_t each = screen.columns - 1; each >= column; each--) {
        if (line->wanted[each] != GLYPH_BLANK) {
            return false;
        }
        stale += line->shown[each] != GLYPH_BLANK;
    }
    if (stale > 2) {
        escape('K');
        memcpy(line->shown + column, line->wanted + column,
               (size_t)(screen.columns - column) * sizeof(Glyph));
    }
    return stale > 2;
}

static void send(Line *line, int32_t column, int32_t row)
{
    const Glyph glyph = line->wanted[column];

    if (glyph != GLYPH_HOLE) {
        if (column != console.column || row != console.row) {
            move_to(column, row);
        }
        if (((glyph ^ console.pen) & PEN_MASK) != 0) {
            take_pen(glyph);
        }
        if (glyph == GLYPH_BLANK && erase_rest(line, column)) {
            return;
        }
        tos_put((uint8_t)glyph);
        /* Where the last column leaves the cursor depends on how wide the screen really is. */
        console.row = ++console.column < screen.columns ? row : NOWHERE;
    }
    line->shown[column] = glyph;
}

static void flush_line(Line *line, int32_t row)
{
    const Glyph *block = line->wanted;

    for (uint16_t stale = line->stale; stale != 0; stale >>= 1, block += BLOCK_COLUMNS) {
        if (stale & 1) {
            const Glyph *shown = line->shown + (block - line->wanted);
            for (const Glyph *wanted = block; wanted != block + BLOCK_COLUMNS;) {
                if (*wanted++ != *shown++) {
                    send(line, (int32_t)(wanted - line->wanted) - 1, row);
                }
            }
        }
    }
    line->stale = 0;
}

void grid_hide_caret(void)
{
    if (console.caret_shown) {
        escape('f');
        console.caret_shown = false;
        changed = true;
    }
}

bool grid_is_changed(void)
{
    return changed;
}

void grid_flush(void)
{
    grid_hide_caret();
    Line *line = lines;
    for (int32_t row = 0; row < screen.rows; row++, line++) {
        if (line->stale != 0) {
            flush_line(line, row);
        }
    }
    if (caret_row != NOWHERE) {
        move_to(caret_column, caret_row);
        escape('e');
        console.caret_shown = true;
    }
    changed = false;
}
