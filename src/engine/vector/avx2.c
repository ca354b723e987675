/* The kernel for x86 processors with AVX2. */
#include "engine/vector/kernels.h"

#ifdef __x86_64__

#include <immintrin.h>

#define LANES 4
#define EACH_LANE(pick) pick(0), pick(1), pick(2), pick(3)
#define TARGET __attribute__((target("avx2,bmi2,popcnt")))
#define TABLE_TARGET TARGET

#include "engine/vector/lanes.h"

enum { VISIT_WORK = 18 };
static const uint8_t leaf_work[FORMULA_COUNT] = {27, 30, 40, 70, 210};

INLINE unsigned lanes_meeting(Vector first, Vector second)
{
    return (unsigned)_mm256_movemask_pd((__m256d)((first & second) == 0)) ^ 0xF;
}

INLINE __m256i among_16(const uint8_t *table, Vector index)
{
    const __m256i entries = _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)table));
    return _mm256_shuffle_epi8(entries, (__m256i)index);
}

static inline TABLE_TARGET Vector look_up(const uint8_t *table, Vector upper, Vector lower,
                                          Vector bit)
{
    /* A blend goes by the high bit of each byte. */
    const __m256i sixteens = (__m256i)(upper << 3);
    const __m256i entries = _mm256_blendv_epi8(
        _mm256_blendv_epi8(among_16(table, upper), among_16(table + 16, upper), sixteens),
        _mm256_blendv_epi8(among_16(table + 32, upper), among_16(table + 48, upper), sixteens),
        (__m256i)(upper << 2));
    const __m256i wanted =
        _mm256_shuffle_epi8((__m256i)every_lane(BIT_OF_EACH_BYTE), (__m256i)lower);
    return (Vector)_mm256_cmpeq_epi8(entries & wanted, wanted) & bit;
}

#include "engine/vector/compile.h"

static bool supported(void)
{
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
           __builtin_cpu_supports("popcnt");
}

const Kernel kernel_avx2 = {.name = "avx2", .supported = supported, .compile = compile};

#endif
