/* Totalistic rules as logic gates, for many cells at once.
 *
 * Whoever includes this has defined Vector, a word or a vector of words with a cell in each bit,
 * and INLINE. It may define TERNARY(a, b, c, truths), if one instruction gives bit 4a + 2b + c of
 * `truths`. */
#ifndef TLIFE_ENGINE_ADDERS_H
#define TLIFE_ENGINE_ADDERS_H

/* For each cell, a number from 0 to 3. */
typedef struct Sum {
    Vector ones, twos;
} Sum;

/* For each cell, how many of it and its neighbours live: `low` and twice `high`. */
typedef struct Total {
    Sum low, high;
} Total;

/* Any rule is an exclusive or of products of the cell and the binary digits of its total. Term n is
 * all ones if the rule has the product of the factors in n: 1 for the cell, 2 for the ones, 4 for
 * the twos, and so on. */
enum { TERM_COUNT = 20 };

typedef struct Terms {
    Vector has[TERM_COUNT];
} Terms;

#ifdef TERNARY

INLINE Sum add(Vector first, Vector second, Vector third)
{
    return (Sum){TERNARY(first, second, third, 0x96), TERNARY(first, second, third, 0xE8)};
}

/* These three gates come from a search, and have no meaning one by one. */
INLINE Vector life(Vector cell, Total total)
{
    const Vector first = TERNARY(total.low.ones, total.low.twos, total.high.twos, 22);
    const Vector second = TERNARY(total.high.ones, total.high.twos, first, 41);
    return TERNARY(total.low.ones, cell, second, 168);
}

#else

/* Where the three are not all alike. Life can do with that instead of the twos. */
INLINE Vector mixed(Sum sum)
{
    return sum.ones ^ sum.twos;
}

INLINE Sum add(Vector first, Vector second, Vector third)
{
    const Vector odd = first ^ second;
    const Vector ones = odd ^ third;
    return (Sum){ones, ones ^ (odd | (first ^ third))};
}

/* A total is 3 or 4 when `low` and `high` are 3 and 0, 1 and 1, 2 and 1, or 0 and 2. */
INLINE Vector life(Vector cell, Total total)
{
    const Vector all_three = total.low.ones & ~mixed(total.low);
    const Vector three_or_four =
        ~(mixed(total.low) ^ total.high.ones) & (all_three ^ mixed(total.high));
    return three_or_four & (total.low.ones | cell);
}

#endif

/* Adds up three rows, each of which has been added across. */
INLINE Total add_down(Sum first, Sum second, Sum third)
{
    return (Total){add(first.ones, second.ones, third.ones),
                   add(first.twos, second.twos, third.twos)};
}

/* Spreads the ten low bits of a word to its even places. */
INLINE uint32_t spread(uint32_t bits)
{
    bits = (bits | bits << 8) & 0x00FF00FF;
    bits = (bits | bits << 4) & 0x0F0F0F0F;
    bits = (bits | bits << 2) & 0x33333333;
    return (bits | bits << 1) & 0x55555555;
}

/* Bit n of `birth` and `survival` stands for n neighbours. Bit n of the result is term n. */
INLINE uint32_t find_terms(uint32_t birth, uint32_t survival)
{
    /* No live cell has a total of 0, so that case is free to match a dead one, and save a term. */
    uint32_t terms = spread(birth) | spread(survival << 1 | (birth & 1)) << 1;
    terms ^= (terms & 0x55555555) << 1;
    terms ^= (terms & 0x33333333) << 2;
    terms ^= (terms & 0x0F0F0F0F) << 4;
    terms ^= (terms & 0x00FF00FF) << 8;
    return terms ^ terms << 16;
}

INLINE void set_terms(Terms *terms, uint32_t bits)
{
    const Vector none = {0};
    _Pragma("GCC unroll 20") for (int term = 0; term < TERM_COUNT; term++)
    {
        terms->has[term] = (bits >> term & 1) != 0 ? ~none : none;
    }
}

INLINE Vector four_terms(const Vector *has, Vector cell, Vector ones)
{
    return has[0] ^ (cell & has[1]) ^ (ones & (has[2] ^ (cell & has[3])));
}

INLINE Vector eight_terms(const Vector *has, Vector cell, Vector ones, Vector twos)
{
    return four_terms(has, cell, ones) ^ (twos & four_terms(has + 4, cell, ones));
}

/* If the terms are constants, most of these gates fold away. */
INLINE Vector by_terms(const Terms *terms, Vector cell, Total total)
{
    const Vector ones = total.low.ones;
    const Vector twos = total.low.twos ^ total.high.ones;
    const Vector carry = total.low.twos & total.high.ones;
    return eight_terms(terms->has, cell, ones, twos) ^
           ((total.high.twos ^ carry) & eight_terms(terms->has + 8, cell, ones, twos)) ^
           (total.high.twos & carry & four_terms(terms->has + 16, cell, ones));
}

#endif
