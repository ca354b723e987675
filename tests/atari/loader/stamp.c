/* Marks each printed character in screen memory, so that text and pixels cover one another as they
 * do under a ROM. There is no font: each line of a character is its code. vt52.py is the real
 * model.
 */
#include "tests/atari/loader/loader.h"

enum { ESCAPE = 0x1B };

static uint32_t column, row;
static uint8_t reversal;
static uint8_t sequence[4];
static size_t sequence_length;

static void stamp(uint32_t at, uint8_t pattern)
{
    const uint32_t line_bytes = job.width / 8 * job.planes;
    const uint32_t lines = job.height / job.rows;
    uint8_t *line = job.memory_end + row * lines * line_bytes + (at & ~1U) * job.planes + (at & 1);

    for (uint32_t left = lines; left > 0; left--, line += line_bytes) {
        for (uint32_t plane = 0; plane < job.planes; plane++) {
            line[2 * plane] = pattern;
        }
    }
}

static void obey_sequence(void)
{
    switch (sequence[1]) {
    case 'Y':
        row = sequence[2] - (uint32_t)' ';
        column = sequence[3] - (uint32_t)' ';
        break;
    case 'C':
        column++;
        break;
    case 'E':
        memset(job.memory_end, 0, SCREEN_BYTES);
        column = row = 0;
        break;
    case 'K':
        for (uint32_t each = column; each < job.columns; each++) {
            stamp(each, 0);
        }
        break;
    case 'p':
    case 'q':
        reversal = sequence[1] == 'p' ? UINT8_MAX : 0;
        break;
    default:
        break;
    }
}

void stamp_byte(uint8_t byte)
{
    if (byte == ESCAPE || sequence_length > 0) {
        sequence[sequence_length++] = byte;
        const size_t whole = sequence[1] == 'Y'                         ? 4
                             : sequence[1] == 'b' || sequence[1] == 'c' ? 3
                                                                        : 2;
        if (sequence_length == whole) {
            obey_sequence();
            sequence_length = 0;
        }
    } else if (byte == '\n') {
        row += row + 1 < job.rows;
    } else if (byte < ' ') {
        column = byte == '\b' ? column - 1 : 0;
    } else {
        stamp(column, (byte == ' ' ? 0 : byte) ^ reversal);
        column += column + 1 < job.columns;
    }
}
