/* The kernel for any processor. The compiler makes it SSE2, NEON, AltiVec or plain words. */
#define LANES 2
#define EACH_LANE(pick) pick(0), pick(1)
#define TARGET
#define TABLE_TARGET

#include "engine/vector/lanes.h"

#ifdef __aarch64__
#include <arm_neon.h>
#endif

enum { VISIT_WORK = 40 };
static const uint16_t leaf_work[FORMULA_COUNT] = {54, 61, 84, 150, 1600};

INLINE unsigned lanes_meeting(Vector first, Vector second)
{
    const Vector both = first & second;
    return (unsigned)(both[0] != 0) | (unsigned)(both[1] != 0) << 1;
}

#ifdef __aarch64__

static inline Vector look_up(const uint8_t *table, Vector upper, Vector lower, Vector bit)
{
    const uint8x16_t entries = vqtbl4q_u8(vld1q_u8_x4(table), (uint8x16_t)upper);
    return (Vector)vtstq_u8(entries, vshlq_u8(vdupq_n_u8(1), (int8x16_t)lower)) & bit;
}

#else

typedef uint8_t Bytes __attribute__((vector_size(sizeof(Vector))));

static inline Vector look_up(const uint8_t *table, Vector upper, Vector lower, Vector bit)
{
    Vector alive = {0};
    UNROLLED for (int lane = 0; lane < LANES; lane++)
    {
        uint64_t entries = 0;
        UNROLLED for (int shift = 0; shift < 64; shift += 8)
        {
            entries |= (uint64_t)table[upper[lane] >> shift & 0xFF] << shift;
        }
        alive[lane] = entries;
    }
    /* Brings the wanted bit of each byte to the bottom. */
    UNROLLED for (int places = 4; places != 0; places /= 2)
    {
        const Vector stays = (Vector)(((Bytes)lower & (uint8_t)places) == 0);
        alive = (alive & stays) | (alive >> places & ~stays);
    }
    return (Vector)(((Bytes)alive & 1) != 0) & bit;
}

#endif

#include "engine/vector/compile.h"

static bool supported(void)
{
    return true;
}

const Kernel kernel_baseline = {.name = "baseline", .supported = supported, .compile = compile};
