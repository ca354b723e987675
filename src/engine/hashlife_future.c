/* No change outruns one cell a generation, so a square of side 4n fixes its central square of side
 * 2n for n generations. That result is kept in the square's node, and serves wherever and whenever
 * the same square turns up again.
 *
 * A result is made of smaller ones. The sixteen grandchildren make nine overlapping squares, whose
 * results lie three by three, halfway through the time. Those make four overlapping squares, whose
 * results are the four quarters of the answer. For a shorter step the first round takes all the
 * time and the second just takes centres. The recursion ends at four leaves, which a kernel runs
 * for sixteen generations in about the time of a few misses of the processor's cache.
 *
 * Such misses are most of the rest, so each round looks up its squares together, in passes that ask
 * for the memory that the next pass will read. */
#include "engine/hashlife_future.h"

#include "core/lookup.h"

enum { BASE_LEVEL = LEAF_LEVEL + 1, ROUND_MAX = 9, WORK_A_BRANCH = 200, WORK_A_LEAF = 90 };

typedef NodeId Quad[QUADRANT_COUNT];

static int exponent_at(const Future *future, int level)
{
    return future->exponent < level - 2 ? future->exponent : level - 2;
}

/* A result says for which rule and step it holds, so that a change of either needs no sweep. */
static uint16_t key_at(const Future *future, int level)
{
    return (uint16_t)(future->rule_index << 8 | (uint32_t)(exponent_at(future, level) + 1));
}

/* Takes the square of four that starts at `first`, in a grid that is `width` across. */
static inline void take_quad(Quad quad, const NodeId *first, int width)
{
    quad[NORTH_WEST] = first[0];
    quad[NORTH_EAST] = first[1];
    quad[SOUTH_WEST] = first[width];
    quad[SOUTH_EAST] = first[width + 1];
}

static inline void join_all(Store *store, Quad quads[], int count, NodeId nodes[])
{
    uint32_t hashes[ROUND_MAX];
    for (int index = 0; index < count; index++) {
        hashes[index] = lookup_hash(quads[index], false);
        __builtin_prefetch(lookup_home(store, hashes[index]));
    }
    for (int index = 0; index < count; index++) {
        nodes[index] = lookup_is_empty(quads[index], false)
                           ? NODE_EMPTY
                           : lookup_node(store, quads[index], hashes[index], false);
    }
}

static void run_kernel(const Future *future, const Quad leaves, int generations, Leaf *centre)
{
    const uint32_t *quadrants[QUADRANT_COUNT];
    for (int quadrant = 0; quadrant < QUADRANT_COUNT; quadrant++) {
        quadrants[quadrant] = node_leaf(future->store, leaves[quadrant])->rows;
    }
    future->rule->leaf(future->rule, quadrants, generations, centre->rows);
}

static void prefetch_leaves(const Store *store, const Quad leaves)
{
    for (int quadrant = 0; quadrant < QUADRANT_COUNT; quadrant++) {
        const uint32_t *const rows = node_leaf(store, leaves[quadrant])->rows;
        __builtin_prefetch(rows);
        __builtin_prefetch(rows + LEAF_SIDE / 2);
        __builtin_prefetch(rows + LEAF_SIDE - 1);
    }
}

/* Gives results to branches of four leaves. */
static void solve_leaves(Future *future, Branch *const branches[], int count)
{
    Store *const store = future->store;
    const int generations = 1 << exponent_at(future, BASE_LEVEL);
    Leaf centres[ROUND_MAX];
    uint32_t hashes[ROUND_MAX];
    for (int index = 0; index < count; index++) {
        prefetch_leaves(store, branches[index]->children);
    }
    for (int index = 0; index < count; index++) {
        run_kernel(future, branches[index]->children, generations, &centres[index]);
        hashes[index] = lookup_hash(centres[index].rows, true);
        __builtin_prefetch(lookup_home(store, hashes[index]));
    }
    for (int index = 0; index < count; index++) {
        const uint32_t *const rows = centres[index].rows;
        branches[index]->result = lookup_is_empty(rows, true)
                                      ? NODE_EMPTY
                                      : lookup_node(store, rows, hashes[index], true);
        branches[index]->result_key = store->exhausted ? 0 : key_at(future, BASE_LEVEL);
    }
    if (!store->exhausted) {
        future->spent += (Work)count * (WORK_A_LEAF + future->rule->leaf_work * (Work)generations);
    }
}

static void solve(Future *future, Branch *branch, int level);

/* Finds the results of one round's squares. Returns false if it is stopped. */
static inline bool run_round(Future *future, const NodeId nodes[], int count, int level,
                             NodeId results[])
{
    const Store *const store = future->store;
    const uint16_t key = key_at(future, level);
    Branch *branches[ROUND_MAX], *unsolved[ROUND_MAX];
    int unsolved_count = 0;
    for (int index = 0; index < count; index++) {
        Branch *const branch = branches[index] = node_branch(store, nodes[index]);
        const bool solved = (branch->result_key == key) | (nodes[index] == NODE_EMPTY);
        branch->lives = solved ? LIVES_IF_REUSED : 0;
        unsolved[unsolved_count] = branch;
        unsolved_count += !solved;
    }
    if (level == BASE_LEVEL) {
        solve_leaves(future, unsolved, unsolved_count);
    } else {
        for (int index = 0; index < unsolved_count && !future->stopped; index++) {
            if (unsolved[index]->result_key != key) {
                solve(future, unsolved[index], level);
            }
        }
    }
    for (int index = 0; index < count; index++) {
        results[index] = branches[index]->result;
    }
    future->stopped |= store->exhausted;
    return !future->stopped;
}

static NodeId take_centre(const Future *future, const Quad quad, int level)
{
    Store *const store = future->store;
    if (level == BASE_LEVEL) {
        Leaf centre;
        run_kernel(future, quad, 0, &centre);
        return store_leaf(store, centre.rows);
    }
    Quad inner;
    for (int quadrant = 0; quadrant < QUADRANT_COUNT; quadrant++) {
        inner[quadrant] = node_branch(store, quad[quadrant])->children[3 - quadrant];
    }
    return store_branch(store, inner);
}

/* Finds the nine squares of the first round, in reading order. */
static inline void split(Store *store, const Branch *branch, NodeId nine[9])
{
    NodeId grid[16];
    for (int quadrant = 0; quadrant < QUADRANT_COUNT; quadrant++) {
        const NodeId *const children = node_branch(store, branch->children[quadrant])->children;
        NodeId *const first = grid + (quadrant & 1) * 2 + (quadrant & 2) * 4;
        memcpy(first, children, 2 * sizeof *children);
        memcpy(first + 4, children + 2, 2 * sizeof *children);
    }
    Quad quads[5];
    NodeId between[5];
    take_quad(quads[0], grid + 1, 4);
    take_quad(quads[1], grid + 4, 4);
    take_quad(quads[2], grid + 5, 4);
    take_quad(quads[3], grid + 6, 4);
    take_quad(quads[4], grid + 9, 4);
    join_all(store, quads, 5, between);
    const NodeId *const corners = branch->children;
    const NodeId all[9] = {corners[0], between[0], corners[1], between[1], between[2],
                           between[3], corners[2], between[4], corners[3]};
    memcpy(nine, all, sizeof all);
}

/* Asks the next collection to spare the part of a stopped step that is done. */
static void await(const Store *store, const NodeId nodes[], int count)
{
    for (int index = 0; index < count; index++) {
        node_branch(store, nodes[index])->lives = LIVES_IF_AWAITED;
    }
}

/* Gives a result to a branch above BASE_LEVEL, unless it is stopped. */
static void solve(Future *future, Branch *branch, int level)
{
    Store *const store = future->store;
    NodeId nine[9], halfway[9];
    Quad quads[QUADRANT_COUNT], four = {NODE_EMPTY}, quarters;
    split(store, branch, nine);
    if (run_round(future, nine, 9, level - 1, halfway)) {
        for (int quadrant = 0; quadrant < QUADRANT_COUNT; quadrant++) {
            take_quad(quads[quadrant], halfway + quadrant + quadrant / 2, 3);
        }
        if (future->exponent >= level - 2) {
            join_all(store, quads, QUADRANT_COUNT, four);
            run_round(future, four, QUADRANT_COUNT, level - 1, quarters);
        } else {
            for (int quadrant = 0; quadrant < QUADRANT_COUNT; quadrant++) {
                quarters[quadrant] = take_centre(future, quads[quadrant], level - 1);
            }
        }
    }
    const NodeId result = future->stopped ? NODE_EMPTY : store_branch(store, quarters);
    if (future->stopped || store->exhausted) {
        future->stopped = true;
        await(store, nine, store->exhausted ? 9 : 0);
        await(store, four, store->exhausted ? QUADRANT_COUNT : 0);
        return;
    }
    branch->result = result;
    branch->result_key = key_at(future, level);
    /* Charged on finishing, so that the smallest budget still gets somewhere. */
    future->spent += WORK_A_BRANCH;
    future->stopped = future->spent >= future->budget;
}

NodeId future_of(Future *future, NodeId node, int level)
{
    NodeId result = NODE_EMPTY;
    run_round(future, &node, 1, level, &result);
    future->stopped = future->store->exhausted ||
                      node_branch(future->store, node)->result_key != key_at(future, level);
    return result;
}
