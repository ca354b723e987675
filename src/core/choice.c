/* Small patterns start on the byte field, and move to tiles when they grow large or busy.
 *
 * Whether HashLife would do better cannot be told without trying it, so it is tried on credit. It
 * gets a share of the work that the flat engines do, and an advance on the share of what they would
 * still have to do. It pays for its own work, and earns what its generations would have cost flat.
 * A pattern that suits it soon has more credit than it can spend; any other runs out, goes back to
 * tiles with the generations gained, and has lost no more than the share. */
#include "core/choice.h"

#include "core/node.h"

enum {
    SMALL_POPULATION = 200,
    SMALL_SIDE = 128,
    FEW_LEAVES = 4096,
    SOUP_CELLS_A_LEAF = 128,
    BYTES_A_FLAT_LEAF = 512,
    BUSY_COST = 2000,     /* For a generation on the byte field: some 120 births and deaths. */
    LONG_RUN = 200000,    /* Work that repays a move to vector tiles. */
    SPELL = 16,           /* The fewest generations that give a fair cost. */
    LEAST_TRIAL = 100000, /* Less credit would show nothing. */
    SHARE = 16,
    LOAN_SHARE = 8,
    BOILING_TIME = 4096, /* Soups are chaos for about this long, so only a long run gets a trial. */
    WORK_TO_LAY_A_LEAF = 400,
    WORK_TO_RUN_A_LEAF = 20
};

static Work add(Work first, Work second)
{
    return first > COUNT_MAX - second ? COUNT_MAX : first + second;
}

static Work subtract(Work first, Work second)
{
    return first > second ? first - second : 0;
}

static Work multiply(Work cost, Count times)
{
    return cost != 0 && times > COUNT_MAX / cost ? COUNT_MAX : cost * times;
}

static Work least(Work first, Work second)
{
    return first < second ? first : second;
}

/* The look of a pattern */

static bool is_small(const Pattern *pattern, const Laws *laws)
{
    Measure measure;
    pattern_measure(pattern, &measure);
    const Rect extent = laws->rule.birth & 1 ? edges_area(&laws->edges) : measure.bounds;
    return population_clamp(&measure.population) <= SMALL_POPULATION &&
           (rect_is_empty(&extent) ||
            (rect_width(&extent) <= SMALL_SIDE && rect_height(&extent) <= SMALL_SIDE));
}

/* Far bigger laid out than it is in the store. */
static bool is_repetitive(const Pattern *pattern)
{
    return pattern != NULL &&
           pattern_count_leaves(pattern) / 4 > FEW_LEAVES + pattern->store->leaf_count;
}

static bool is_soup(const Pattern *pattern)
{
    Measure measure;
    pattern_measure(pattern, &measure);
    const Count leaves = pattern_count_leaves(pattern);
    return population_clamp(&measure.population) / SOUP_CELLS_A_LEAF > leaves &&
           leaves / 2 < pattern->store->leaf_count;
}

static Work cost_to_lay_out(const Pattern *pattern)
{
    const Count leaves = pattern_count_leaves(pattern);
    return leaves != 0 && leaves > pattern->store->memory->limit / BYTES_A_FLAT_LEAF
               ? COUNT_MAX
               : multiply(WORK_TO_LAY_A_LEAF, leaves);
}

/* Picking */

static bool can_use(const Choice *choice, EngineKind kind)
{
    return (choice->usable & ~choice->failed & 1U << kind) != 0;
}

static void change_to(Choice *choice, EngineKind kind)
{
    if (can_use(choice, kind)) {
        choice->kind = kind;
        choice->spell_work = 0;
        choice->spell_generations = 0;
        choice->measured = false;
    }
}

/* Picks the usable kind that takes most. */
static void fall_back(Choice *choice)
{
    change_to(choice, ENGINE_BYTEFIELD);
    change_to(choice, ENGINE_HASHLIFE);
    change_to(choice, ENGINE_TILES);
}

void choice_start(Choice *choice, uint32_t usable, const Pattern *pattern, const Laws *laws)
{
    *choice = (Choice){.usable = usable};
    fall_back(choice);
    if (is_small(pattern, laws)) {
        change_to(choice, ENGINE_BYTEFIELD);
    } else if (can_use(choice, ENGINE_HASHLIFE)) {
        choice->switch_cost = cost_to_lay_out(pattern);
        choice->boiling = is_soup(pattern) ? BOILING_TIME : 0;
        if (is_repetitive(pattern)) {
            change_to(choice, ENGINE_HASHLIFE);
            choice->flat_cost = multiply(WORK_TO_RUN_A_LEAF, pattern_count_leaves(pattern));
            choice->credit = choice->switch_cost;
        }
    }
}

void choice_edit(Choice *choice, const Pattern *pattern, const Laws *laws)
{
    const bool outgrown = choice->kind == ENGINE_BYTEFIELD
                              ? !is_small(pattern, laws)
                              : choice->kind == ENGINE_TILES && is_repetitive(pattern);
    if (outgrown || pattern == NULL) {
        choice_start(choice, choice->usable, pattern, laws);
    }
}

bool choice_strike_out(Choice *choice)
{
    choice->failed |= 1U << choice->kind;
    fall_back(choice);
    return can_use(choice, choice->kind);
}

void choice_restore(Choice *choice)
{
    if (!can_use(choice, choice->kind)) {
        choice->failed = 0;
        fall_back(choice);
    }
}

/* Learning */

void choice_limit(const Choice *choice, Stride *stride)
{
    if (choice->kind == ENGINE_HASHLIFE) {
        if (can_use(choice, ENGINE_TILES)) {
            stride->budget = least(stride->budget, add(choice->credit, LEAST_TRIAL));
        }
    } else if (!choice->measured) {
        stride->wanted = least(stride->wanted, SPELL - choice->spell_generations);
    } else {
        stride->budget = least(stride->budget, LEAST_TRIAL + choice->total / 8);
    }
}

/* Returns whether there is a new `flat_cost`. */
static bool time_flat_engine(Choice *choice, const Stride *stride)
{
    choice->total = add(choice->total, stride->spent);
    choice->boiling = subtract(choice->boiling, stride->done);
    choice->spell_work = add(choice->spell_work, stride->spent);
    choice->spell_generations += stride->done;
    if (choice->spell_generations < SPELL) {
        return false;
    }
    choice->flat_cost = choice->spell_work / choice->spell_generations;
    choice->credit = add(choice->credit, choice->spell_work / SHARE);
    choice->spell_work = 0;
    choice->spell_generations = 0;
    choice->measured = true;
    return true;
}

static void lend(Choice *choice, Count remaining)
{
    const Work loan = multiply(choice->flat_cost, remaining) / LOAN_SHARE;
    const Work more = subtract(loan, choice->lent);
    choice->credit = add(choice->credit, more);
    choice->lent += more;
}

static void consider_hashlife(Choice *choice, Count remaining)
{
    lend(choice, remaining);
    if (choice->kind == ENGINE_BYTEFIELD) {
        if (multiply(choice->flat_cost, remaining) > LONG_RUN) {
            change_to(choice, ENGINE_TILES);
        }
    } else if (choice->measured && remaining >= 4 * SPELL &&
               choice->credit > add(LEAST_TRIAL + choice->total / SHARE / 2, choice->switch_cost)) {
        change_to(choice, ENGINE_HASHLIFE);
    }
}

void choice_review_flat(Choice *choice, const Stride *stride, Count remaining, bool cramped)
{
    const bool timed = time_flat_engine(choice, stride);
    if (choice->kind == ENGINE_BYTEFIELD && (cramped || choice->flat_cost > BUSY_COST)) {
        change_to(choice, ENGINE_TILES);
    }
    if (timed && can_use(choice, ENGINE_HASHLIFE) && choice->boiling <= remaining / LOAN_SHARE) {
        consider_hashlife(choice, remaining);
    }
}

void choice_review_hashlife(Choice *choice, const Stride *stride, Count remaining,
                            const Pattern *pattern)
{
    /* Old savings must not keep HashLife on for ever once it has ceased to save. */
    choice->total = add(choice->total, stride->spent);
    const Work most = add(add(choice->total, choice->switch_cost),
                          multiply(choice->flat_cost, remaining) / LOAN_SHARE);
    const Work funds = add(choice->credit, multiply(choice->flat_cost, stride->done));
    choice->credit = least(subtract(funds, stride->spent), most);
    if (choice->credit > 0) {
        return;
    }
    /* If the pattern has grown meanwhile, it is worth losing as much again as leaving would cost.
     */
    const Work cost = cost_to_lay_out(pattern);
    if (cost / 2 > choice->switch_cost) {
        choice->credit = cost;
    } else {
        change_to(choice, ENGINE_TILES);
    }
    choice->switch_cost = cost;
}
