/* The allocator and the default cap on memory. */
#include "config.h"

#include "unix/heap.h"

#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#define MEGABYTE (UINT64_C(1) << 20)
#define LARGEST_CAP (4096 * MEGABYTE)

/* About what code, libraries and stack take of the address space. */
#define PROGRAM_SIZE (12 * MEGABYTE)

static void *resize(Memory *memory, void *block, size_t old_size, size_t new_size)
{
    (void)memory;
    (void)old_size;
    if (new_size == 0) {
        free(block);
        return NULL;
    }
    return realloc(block, new_size);
}

static uint64_t lesser(uint64_t first, uint64_t second)
{
    return first < second ? first : second;
}

/* HashLife collects garbage as it nears the cap, so the cap must come before malloc fails. A
 * quarter is left for the heap's own waste. */
static uint64_t room_under(int resource)
{
    struct rlimit limit;

    if (getrlimit(resource, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) {
        return UINT64_MAX;
    }
    const uint64_t size = limit.rlim_cur;
    return (size - lesser(size / 2, PROGRAM_SIZE)) / 4 * 3;
}

Memory unix_heap(void)
{
    const long pages = sysconf(_SC_PHYS_PAGES);
    uint64_t cap = lesser(LARGEST_CAP, SIZE_MAX / 2);

    if (pages > 0) {
        cap = lesser(cap, (uint64_t)pages * (uint64_t)sysconf(_SC_PAGESIZE) / 2);
    }
    cap = lesser(cap, lesser(room_under(RLIMIT_AS), room_under(RLIMIT_DATA)));
    return (Memory){.resize = resize, .limit = (size_t)cap};
}
