/* The calls of GEMDOS, the BIOS, the XBIOS and line-A that tlife makes, under Atari's names. */
#ifndef TLIFE_ATARI_TOS_H
#define TLIFE_ATARI_TOS_H

#include "core/target.h"

/* What TOS tells a program about itself. The text segment follows it. */
typedef struct Basepage {
    uint8_t *memory_start, *memory_end;
    uint8_t *text;
    uint32_t text_size;
    uint8_t *data;
    uint32_t data_size;
    uint8_t *bss;
    uint32_t bss_size;
    uint32_t reserved[3];
    const char *environment; /* Strings end to end; the last is empty. */
    uint8_t unused[80];
    uint8_t argument_length;
    char arguments[127];
} Basepage;

/* Where Fsfirst and Fsnext put each entry of a folder. */
typedef struct DiskTransfer {
    uint8_t reserved[21];
    uint8_t attributes;
    uint16_t time, date;
    uint32_t size;
    char name[14];
} DiskTransfer;

enum {
    ATTRIBUTE_READ_ONLY = 0x01,
    ATTRIBUTE_HIDDEN = 0x02,
    ATTRIBUTE_SYSTEM = 0x04,
    ATTRIBUTE_FOLDER = 0x10
};

enum {
    TOS_NOT_READY = -2,
    TOS_WRITE_PROTECTED = -13,
    TOS_NO_FILE = -33,
    TOS_NO_PATH = -34,
    TOS_NO_HANDLES = -35,
    TOS_DENIED = -36,
    TOS_NO_DRIVE = -46,
    TOS_NO_MORE_FILES = -49
};

enum { HANDLE_INPUT, HANDLE_OUTPUT };
enum { SEEK_FROM_START, SEEK_FROM_HERE };
enum { DEVICE_CONSOLE = 2 };
enum { TICKS_PER_SECOND = 200, TICKS_ADDRESS = 0x4BA };

/* Line-A's variables are words on either side of a base. These are their indices. */
enum {
    LINE_A_MOUSE_X = -602 / 2,
    LINE_A_MOUSE_Y = -600 / 2,
    LINE_A_MOUSE_BUTTONS = -596 / 2,
    LINE_A_LAST_COLUMN = -44 / 2,
    LINE_A_LAST_ROW = -42 / 2,
    LINE_A_WIDTH = -12 / 2,
    LINE_A_HEIGHT = -4 / 2,
    LINE_A_LINE_BYTES = -2 / 2,
    LINE_A_PLANES = 0
};

typedef enum GemdosCall {
    GEMDOS_DGETDRV = 0x19,
    GEMDOS_FSETDTA = 0x1A,
    GEMDOS_FCREATE = 0x3C,
    GEMDOS_FOPEN = 0x3D,
    GEMDOS_FCLOSE = 0x3E,
    GEMDOS_FREAD = 0x3F,
    GEMDOS_FWRITE = 0x40,
    GEMDOS_FDELETE = 0x41,
    GEMDOS_FSEEK = 0x42,
    GEMDOS_DGETPATH = 0x47,
    GEMDOS_MSHRINK = 0x4A,
    GEMDOS_PTERM = 0x4C,
    GEMDOS_FSFIRST = 0x4E,
    GEMDOS_FSNEXT = 0x4F,
    GEMDOS_FRENAME = 0x56
} GemdosCall;

typedef enum BiosCall { BIOS_BCONSTAT = 1, BIOS_BCONIN = 2, BIOS_BCONOUT = 3 } BiosCall;

typedef enum XbiosCall {
    XBIOS_PHYSBASE = 2,
    XBIOS_LOGBASE = 3,
    XBIOS_GETREZ = 4,
    XBIOS_SETCOLOR = 7,
    XBIOS_RANDOM = 17,
    XBIOS_VSYNC = 37,
    XBIOS_SUPEXEC = 38
} XbiosCall;

/* TOS takes its arguments on the stack as words and longs, where gcc would pass only longs. So each
 * call lists its words, starting with its number, and one of these copies them there. */
int32_t tos_gemdos(const uint16_t *words, size_t size);
int32_t tos_bios(const uint16_t *words, size_t size);
int32_t tos_xbios(const uint16_t *words, size_t size);

#define TOS_LONG(value) (uint16_t)((uintptr_t)(value) >> 16), (uint16_t)(uintptr_t)(value)
#define TOS_CALL(trap, ...)                                                                        \
    trap((const uint16_t[]){__VA_ARGS__}, sizeof((const uint16_t[]){__VA_ARGS__}))

#define Dgetdrv() TOS_CALL(tos_gemdos, GEMDOS_DGETDRV)
#define Dgetpath(path, drive) TOS_CALL(tos_gemdos, GEMDOS_DGETPATH, TOS_LONG(path), drive)
#define Fclose(handle) TOS_CALL(tos_gemdos, GEMDOS_FCLOSE, handle)
#define Fcreate(path) TOS_CALL(tos_gemdos, GEMDOS_FCREATE, TOS_LONG(path), 0)
#define Fdelete(path) TOS_CALL(tos_gemdos, GEMDOS_FDELETE, TOS_LONG(path))
#define Fopen(path) TOS_CALL(tos_gemdos, GEMDOS_FOPEN, TOS_LONG(path), 0)
#define Fread(handle, count, bytes)                                                                \
    TOS_CALL(tos_gemdos, GEMDOS_FREAD, handle, TOS_LONG(count), TOS_LONG(bytes))
#define Frename(from, to) TOS_CALL(tos_gemdos, GEMDOS_FRENAME, 0, TOS_LONG(from), TOS_LONG(to))
#define Fseek(offset, handle, mode)                                                                \
    TOS_CALL(tos_gemdos, GEMDOS_FSEEK, TOS_LONG(offset), handle, mode)
#define Fsetdta(entry) TOS_CALL(tos_gemdos, GEMDOS_FSETDTA, TOS_LONG(entry))
#define Fsfirst(path, attributes) TOS_CALL(tos_gemdos, GEMDOS_FSFIRST, TOS_LONG(path), attributes)
#define Fsnext() TOS_CALL(tos_gemdos, GEMDOS_FSNEXT)
#define Fwrite(handle, count, bytes)                                                               \
    TOS_CALL(tos_gemdos, GEMDOS_FWRITE, handle, TOS_LONG(count), TOS_LONG(bytes))
#define Mshrink(block, size)                                                                       \
    TOS_CALL(tos_gemdos, GEMDOS_MSHRINK, 0, TOS_LONG(block), TOS_LONG(size))
#define Pterm(status) TOS_CALL(tos_gemdos, GEMDOS_PTERM, status)

#define Bconin() TOS_CALL(tos_bios, BIOS_BCONIN, DEVICE_CONSOLE)

#define Getrez() TOS_CALL(tos_xbios, XBIOS_GETREZ)
#define Logbase() TOS_CALL(tos_xbios, XBIOS_LOGBASE)
#define Physbase() TOS_CALL(tos_xbios, XBIOS_PHYSBASE)
#define Random() TOS_CALL(tos_xbios, XBIOS_RANDOM)
#define Setcolor(index, colour) TOS_CALL(tos_xbios, XBIOS_SETCOLOR, index, colour)
#define Vsync() TOS_CALL(tos_xbios, XBIOS_VSYNC)

/* Bconout of each byte and Bconstat, for the console, without the list: they are called a lot. */
void tos_print(const char *bytes);
bool tos_key_waits(void);

/* The 200 Hz counter. */
uint32_t tos_ticks(void);

static inline uint32_t tos_milliseconds(void)
{
    return tos_ticks() * (1000 / TICKS_PER_SECOND);
}

/* The base of line-A's variables. Interrupts change those of the mouse. */
volatile int16_t *tos_line_a(void);

/* A device takes any seek and answers 0. A file goes where it is told, or refuses. */
static inline bool tos_is_device(uint16_t handle)
{
    const int32_t position = Fseek(0, handle, SEEK_FROM_HERE);
    const bool device = Fseek(1, handle, SEEK_FROM_START) == 0;
    Fseek(position, handle, SEEK_FROM_START);
    return device;
}

#endif
