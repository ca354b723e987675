/* One generation of a woven block of rows. Its outermost cells come out wrong, so the part that can
 * be trusted shrinks by a cell on every side. */
#ifndef TLIFE_ENGINE_VECTOR_GENERATION_H
#define TLIFE_ENGINE_VECTOR_GENERATION_H

#include "engine/vector/lanes.h"

/* For each cell, a number from 0 to 3. */
typedef struct Sum {
    Vector ones, twos;
} Sum;

/* A rule as a step uses it. By the total of a cell and its neighbours, `if_dead` is the next state
 * of a dead cell, and `difference` is set if that of a live cell is not the same. */
typedef struct Outcomes {
    Vector if_dead[10], difference[10];
    const uint8_t *table;
} Outcomes;

#ifdef TERNARY

/* TERNARY(a, b, c, truths) is bit 4a + 2b + c of `truths`, in one instruction. */
INLINE Sum add(Vector first, Vector second, Vector third)
{
    return (Sum){TERNARY(first, second, third, 0x96), TERNARY(first, second, third, 0xE8)};
}

/* These three gates come from a search, and have no meaning one by one. */
INLINE Vector life(Vector cell, Sum low, Sum high)
{
    const Vector first = TERNARY(low.ones, low.twos, high.twos, 22);
    const Vector second = TERNARY(high.ones, high.twos, first, 41);
    return TERNARY(low.ones, cell, second, 168);
}

#else

INLINE Sum add(Vector first, Vector second, Vector third)
{
    const Vector odd = first ^ second;
    return (Sum){odd ^ third, (first & second) | (odd & third)};
}

/* A total of 3 is a one and a single two. A total of 4 is no one, and two twos or a four. */
INLINE Vector life(Vector cell, Sum low, Sum high)
{
    return ~(low.ones ^ low.twos ^ high.ones) & (high.twos ^ (low.ones | low.twos)) &
           (low.ones | cell);
}

#endif

INLINE void set_outcomes(Outcomes *outcomes, unsigned birth, unsigned survival)
{
    /* A total of 0 is always a dead cell, and one of 9 a live cell. */
    const unsigned if_dead = birth | (survival << 1 & 1U << 9);
    const unsigned difference = if_dead ^ (survival << 1 | (birth & 1));
    _Pragma("GCC unroll 10") for (int total = 0; total <= 9; total++)
    {
        outcomes->if_dead[total] = every_lane(-(uint64_t)(if_dead >> total & 1));
        outcomes->difference[total] = every_lane(-(uint64_t)(difference >> total & 1));
    }
}

/* With a constant rule, most of the gates in `by_counts` fold away. */
INLINE void prepare_outcomes(Outcomes *outcomes, const KernelRule *rule, Formula formula)
{
    outcomes->table = rule->table;
    if (formula == FORMULA_HIGHLIFE) {
        set_outcomes(outcomes, HIGHLIFE_BIRTH, HIGHLIFE_SURVIVAL);
    } else if (formula == FORMULA_DAY_AND_NIGHT) {
        set_outcomes(outcomes, DAY_AND_NIGHT_BIRTH, DAY_AND_NIGHT_SURVIVAL);
    } else if (formula == FORMULA_COUNTS) {
        set_outcomes(outcomes, rule->birth, rule->survival);
    }
}

INLINE Vector choose(Vector which, Vector if_clear, Vector if_set)
{
    return if_clear ^ (which & (if_clear ^ if_set));
}

/* The next state, supposing that the total is `even` or one more. */
INLINE Vector outcome(const Outcomes *outcomes, int even, Vector cell, Vector ones)
{
    const Vector *dead = outcomes->if_dead + even;
    const Vector *difference = outcomes->difference + even;
    return choose(ones, dead[0] ^ (cell & difference[0]), dead[1] ^ (cell & difference[1]));
}

INLINE Vector by_counts(const Outcomes *outcomes, Vector cell, Sum low, Sum high)
{
    const Vector ones = low.ones;
    const Vector twos = low.twos ^ high.ones;
    const Vector carry = low.twos & high.ones;
    const Vector from_0 =
        choose(twos, outcome(outcomes, 0, cell, ones), outcome(outcomes, 2, cell, ones));
    const Vector from_4 =
        choose(twos, outcome(outcomes, 4, cell, ones), outcome(outcomes, 6, cell, ones));
    return choose(high.twos & carry, choose(high.twos ^ carry, from_0, from_4),
                  outcome(outcomes, 8, cell, ones));
}

INLINE Sum add_across(Vector row)
{
    return add(row << 1, row >> 1, row);
}

INLINE Vector next_row(const Outcomes *outcomes, Formula formula, Vector cell, Sum first,
                       Sum second, Sum third)
{
    /* The total of the nine cells is `low` and twice `high`. */
    const Sum low = add(first.ones, second.ones, third.ones);
    const Sum high = add(first.twos, second.twos, third.twos);
    return formula == FORMULA_LIFE ? life(cell, low, high) : by_counts(outcomes, cell, low, high);
}

/* Rows go in pairs, which share the first half of their additions. */
INLINE void step_by_sums(const Outcomes *outcomes, Formula formula, Vector *rows, int count)
{
    const Sum first = add_across(rows[0]);
    const Sum last = add_across(rows[count - 1]);
    Sum above = {from_previous_lane(last.ones), from_previous_lane(last.twos)};
    Sum upper = first;
    UNROLLED for (int i = 0; i < count; i += 2)
    {
        const bool more = i + 2 < count;
        const Sum lower = more ? add_across(rows[i + 1]) : last;
        const Sum below = more ? add_across(rows[i + 2])
                               : (Sum){from_next_lane(first.ones), from_next_lane(first.twos)};
        rows[i] = next_row(outcomes, formula, rows[i], upper, lower, above);
        rows[i + 1] = next_row(outcomes, formula, rows[i + 1], upper, lower, below);
        above = lower;
        upper = below;
    }
}

/* In each byte, the cell at `bit` of that byte and its two neighbours in the row. */
INLINE Vector three_cells(Vector row, int bit)
{
    return (bit == 0 ? row << 1 : row >> (bit - 1)) & UINT64_C(0x0707070707070707);
}

/* Looks up an eighth of the cells at a time, one in each byte. */
static TABLE_TARGET void step_by_table(const uint8_t *table, Vector *rows, int count)
{
    const Vector after_last = from_next_lane(rows[0]);
    Vector above = from_previous_lane(rows[count - 1]);
    for (int i = 0; i < count; i += 2) {
        const Vector upper = rows[i];
        const Vector lower = rows[i + 1];
        const Vector below = i + 2 < count ? rows[i + 2] : after_last;
        Vector next_upper = {0};
        Vector next_lower = {0};
        UNROLLED for (int bit = 0; bit < 8; bit++)
        {
            const Vector place = every_lane(UINT64_C(0x0101010101010101) << bit);
            const Vector from_upper = three_cells(upper, bit);
            const Vector from_lower = three_cells(lower, bit);
            next_upper |=
                look_up(table, three_cells(above, bit) << 3 | from_upper, from_lower, place);
            next_lower |=
                look_up(table, from_upper << 3 | from_lower, three_cells(below, bit), place);
        }
        rows[i] = next_upper;
        rows[i + 1] = next_lower;
        above = lower;
    }
}

INLINE void step(const Outcomes *outcomes, Formula formula, Vector *rows, int count)
{
    if (formula == FORMULA_TABLE) {
        step_by_table(outcomes->table, rows, count);
    } else {
        step_by_sums(outcomes, formula, rows, count);
    }
}

/* Runs `call(arguments..., formula)` with the formula as a constant, so that each has its own code.
 */
#define WITH_FORMULA(formula, call, ...)                                                           \
    switch (formula) {                                                                             \
    case FORMULA_LIFE:                                                                             \
        call(__VA_ARGS__, FORMULA_LIFE);                                                           \
        break;                                                                                     \
    case FORMULA_HIGHLIFE:                                                                         \
        call(__VA_ARGS__, FORMULA_HIGHLIFE);                                                       \
        break;                                                                                     \
    case FORMULA_DAY_AND_NIGHT:                                                                    \
        call(__VA_ARGS__, FORMULA_DAY_AND_NIGHT);                                                  \
        break;                                                                                     \
    case FORMULA_COUNTS:                                                                           \
        call(__VA_ARGS__, FORMULA_COUNTS);                                                         \
        break;                                                                                     \
    default:                                                                                       \
        call(__VA_ARGS__, FORMULA_TABLE);                                                          \
    }

#endif
