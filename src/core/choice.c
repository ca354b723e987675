/* Small patterns start on the byte field, and move to tiles when they grow large or busy.
 *
 * Whether HashLife would do better cannot be told without trying it, so it is tried on credit. It
 * gets a share of the work that the flat engines do, and an advance on the share of what they would
 * still have to do. It pays for its own work, and earns what its generations would have cost flat.
 * A pattern that suits it soon has more credit than it can spend; any other runs out, goes back to
 * tiles with the generations gained, and has lost no more than the share. */
#include "core/choice.h"

enum {
    BUSY_COST = 2000,     /* For a generation on the byte field: some 120 births and deaths. */
    LONG_RUN = 200000,    /* Work that repays a move to vector tiles. */
    SPELL = 16,           /* The fewest generations that give a fair cost. */
    LEAST_TRIAL = 100000, /* Less credit would show nothing. */
    SHARE = 16,
    LOAN_SHARE = 8,
    BOILING_TIME = 4096, /* Soups are chaos for this long, so it is no ground for a loan. */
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

static bool can_use(const Choice *choice, EngineKind kind)
{
    return (choice->usable & 1U << kind) != 0;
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
    choice->kind = ENGINE_KIND_COUNT;
    change_to(choice, ENGINE_BYTEFIELD);
    change_to(choice, ENGINE_HASHLIFE);
    change_to(choice, ENGINE_TILES);
}

void choice_start(Choice *choice, uint32_t usable, const Survey *survey)
{
    *choice = (Choice){.usable = usable};
    choice->switch_cost = multiply(WORK_TO_LAY_A_LEAF, survey->leaves);
    fall_back(choice);
    if (survey->small) {
        change_to(choice, ENGINE_BYTEFIELD);
    } else if (survey->regular) {
        change_to(choice, ENGINE_HASHLIFE);
        choice->flat_cost = multiply(WORK_TO_RUN_A_LEAF, survey->leaves);
        choice->credit = choice->switch_cost;
    }
}

void choice_strike_out(Choice *choice)
{
    choice->usable &= ~(1U << choice->kind);
    fall_back(choice);
}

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
    choice->spell_work += stride->spent;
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
    const Work loan = multiply(choice->flat_cost, subtract(remaining, BOILING_TIME)) / LOAN_SHARE;
    const Work more = subtract(loan, choice->lent);
    choice->credit = add(choice->credit, more);
    choice->lent += more;
}

static void review_flat(Choice *choice, Count remaining)
{
    if (choice->kind == ENGINE_BYTEFIELD && choice->flat_cost > BUSY_COST) {
        change_to(choice, ENGINE_TILES);
    }
    if (!can_use(choice, ENGINE_HASHLIFE)) {
        return;
    }
    lend(choice, remaining);
    if (choice->kind == ENGINE_BYTEFIELD) {
        if (multiply(choice->flat_cost, remaining) > LONG_RUN) {
            change_to(choice, ENGINE_TILES);
        }
    } else if (choice->measured && remaining >= 4 * SPELL &&
               choice->credit > LEAST_TRIAL + choice->total / SHARE / 2 + choice->switch_cost) {
        change_to(choice, ENGINE_HASHLIFE);
    }
}

static void review_hashlife(Choice *choice, const Stride *stride, Count remaining)
{
    /* Old savings must not keep HashLife on for ever once it has ceased to save. */
    const Work most = add(add(choice->total, choice->switch_cost),
                          multiply(choice->flat_cost, remaining) / LOAN_SHARE);
    const Work funds = add(choice->credit, multiply(choice->flat_cost, stride->done));
    choice->credit = least(subtract(funds, stride->spent), most);
    if (choice->credit == 0) {
        change_to(choice, ENGINE_TILES);
    }
}

void choice_update(Choice *choice, const Stride *stride, Count remaining, bool cramped)
{
    choice->total = add(choice->total, stride->spent);
    if (choice->kind == ENGINE_HASHLIFE) {
        review_hashlife(choice, stride, remaining);
    } else if (choice->kind == ENGINE_BYTEFIELD && cramped && can_use(choice, ENGINE_TILES)) {
        change_to(choice, ENGINE_TILES);
    } else if (time_flat_engine(choice, stride)) {
        review_flat(choice, remaining);
    }
}
