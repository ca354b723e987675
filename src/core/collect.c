/* The store's garbage collector: marks what patterns use, and slides it to the start of the pools.
 *
 * It must work when memory is full, so it borrows the hash slots, of which there are more than
 * nodes, for each node's new id. They have to be filled again afterwards in any case. */
#include "core/node.h"

/* Below this, a collection would cost more than it could give back. */
#define TIDY_SIZE_MIN (16 * sizeof(Leaf) * POOL_CHUNK_LENGTH)

/* NODE_EMPTY for garbage; anything else for a marked node; and once it has moved, its new id. */
static NodeId *forwarding(const Store *store, NodeId node)
{
    return &store->slots[(node >> 1) + (node_is_leaf(node) ? store->branch_count : 0)].id;
}

static void mark(const Store *store, NodeId node)
{
    *forwarding(store, node) = node;
}

/* Parents come after their children, so one pass backwards reaches everything. */
static void mark_wanted(Store *store, bool lenient)
{
    memset(store->slots, 0, (store->leaf_count + store->branch_count) * sizeof *store->slots);
    for (const Pattern *pattern = store->patterns; pattern != NULL; pattern = pattern->next) {
        mark(store, pattern->root);
    }
    for (NodeId node = 2; lenient && node >> 1 < store->branch_count; node += 2) {
        if (node_branch(store, node)->lives > 0) {
            mark(store, node);
            mark(store, node_branch(store, node)->result);
        }
    }
    for (NodeId node = (store->branch_count - 1) << 1; node != NODE_EMPTY; node -= 2) {
        if (*forwarding(store, node) != NODE_EMPTY) {
            for (int quadrant = 0; quadrant < QUADRANT_COUNT; quadrant++) {
                mark(store, node_branch(store, node)->children[quadrant]);
            }
        }
    }
}

static uint32_t slide_leaves(Store *store)
{
    uint32_t kept = 0;
    for (NodeId node = 1; node >> 1 < store->leaf_count; node += 2) {
        if (*forwarding(store, node) != NODE_EMPTY) {
            if (kept != node >> 1) {
                *POOL_ITEM(store->leaves, Leaf, kept) = *node_leaf(store, node);
            }
            *forwarding(store, node) = kept++ << 1 | 1;
        }
    }
    return kept;
}

static uint32_t slide_branches(Store *store)
{
    uint32_t kept = 1;
    for (NodeId node = 2; node >> 1 < store->branch_count; node += 2) {
        if (*forwarding(store, node) != NODE_EMPTY) {
            *node_branch(store, kept << 1) = *node_branch(store, node);
            *forwarding(store, node) = kept++ << 1;
        }
    }
    return kept;
}

static void forward_branch(const Store *store, Branch *branch)
{
    for (int quadrant = 0; quadrant < QUADRANT_COUNT; quadrant++) {
        branch->children[quadrant] = *forwarding(store, branch->children[quadrant]);
    }
    const NodeId result = *forwarding(store, branch->result);
    if (result == NODE_EMPTY && branch->result != NODE_EMPTY) {
        branch->result_key = 0;
    }
    branch->result = result;
    branch->lives = branch->lives > 0 ? branch->lives - 1 : 0;
    branch->measured = false;
    branch->measure = 0;
}

static void collect(Store *store, bool lenient)
{
    mark_wanted(store, lenient);
    const uint32_t leaf_count = slide_leaves(store);
    const uint32_t branch_count = slide_branches(store);
    for (uint32_t index = 1; index < branch_count; index++) {
        forward_branch(store, node_branch(store, index << 1));
    }
    store->measure_count = 0;
    for (Pattern *pattern = store->patterns; pattern != NULL; pattern = pattern->next) {
        pattern->root = *forwarding(store, pattern->root);
        (void)store_reserve_measures(store, pattern->root); /* They all had room before. */
    }
    store->leaf_count = leaf_count;
    store->branch_count = branch_count;
    pool_trim(&store->leaves, store->memory, leaf_count);
    pool_trim(&store->branches, store->memory, branch_count);
    pool_trim(&store->measures, store->memory, store->measure_count);
    store_rehash(store);
    store->collected_size = store_size(store);
    store->exhausted = false;
    store->era++;
}

void store_collect(Store *store)
{
    collect(store, false);
}

void store_thin(Store *store)
{
    collect(store, true);
}

void store_tidy(Store *store)
{
    const size_t size = store_size(store);
    if (size > TIDY_SIZE_MIN && size / 2 > store->collected_size) {
        store_thin(store);
    }
}
