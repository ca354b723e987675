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

/* By total, the next state of a dead cell, and whether that of a live cell is the opposite. */
typedef struct Outcomes {
    Vector if_dead[10], difference[10];
} Outcomes;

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

INLINE Sum add(Vector first, Vector second, Vector third)
{
    const Vector odd = first ^ second;
    return (Sum){odd ^ third, (first & second) | (odd & third)};
}

/* A total of 3 is a one and a single two. A total of 4 is no one, and two twos or a four. */
INLINE Vector life(Vector cell, Total total)
{
    const Sum low = total.low;
    return ~(low.ones ^ low.twos ^ total.high.ones) & (total.high.twos ^ (low.ones | low.twos)) &
           (low.ones | cell);
}

#endif

/* Adds up three rows, each of which has been added across. */
INLINE Total add_down(Sum first, Sum second, Sum third)
{
    return (Total){add(first.ones, second.ones, third.ones),
                   add(first.twos, second.twos, third.twos)};
}

/* Bit n of `birth` and `survival` stands for n neighbours. `ones` has every bit set. */
INLINE void set_outcomes(Outcomes *outcomes, unsigned birth, unsigned survival, Vector ones)
{
    const unsigned difference = birth ^ survival << 1;
    const Vector none = {0};
    _Pragma("GCC unroll 10") for (int total = 0; total <= 9; total++)
    {
        outcomes->if_dead[total] = (birth >> total & 1) != 0 ? ones : none;
        outcomes->difference[total] = (difference >> total & 1) != 0 ? ones : none;
    }
}

INLINE Vector choose(Vector which, Vector if_clear, Vector if_set)
{
    return if_clear ^ (which & (if_clear ^ if_set));
}

/* The next state, supposing that the total is `even` or one more. */
INLINE Vector outcome(const Outcomes *outcomes, int even, Vector cell, Vector odd)
{
    const Vector *const dead = outcomes->if_dead + even;
    const Vector *const difference = outcomes->difference + even;
    return choose(odd, dead[0] ^ (cell & difference[0]), dead[1] ^ (cell & difference[1]));
}

/* Any rule. If it is a constant, most of these gates fold away. */
INLINE Vector by_outcomes(const Outcomes *outcomes, Vector cell, Total total)
{
    const Vector ones = total.low.ones;
    const Vector twos = total.low.twos ^ total.high.ones;
    const Vector carry = total.low.twos & total.high.ones;
    const Vector from_0 =
        choose(twos, outcome(outcomes, 0, cell, ones), outcome(outcomes, 2, cell, ones));
    const Vector from_4 =
        choose(twos, outcome(outcomes, 4, cell, ones), outcome(outcomes, 6, cell, ones));
    return choose(total.high.twos & carry, choose(total.high.twos ^ carry, from_0, from_4),
                  outcome(outcomes, 8, cell, ones));
}

#endif
