/* Finds or makes the one node that has given contents. collect.c takes unused ones away. */
#include "core/lookup.h"

enum { SLOT_COUNT_MIN = 16 };

/* Ids and slot counts must fit 32 bits. */
#define NODE_COUNT_MAX (UINT32_C(1) << 30)

const Leaf empty_leaf;

static Slot *free_slot(const Store *store, uint32_t hash)
{
    uint32_t index = hash >> store->slot_shift;
    while (store->slots[index].id != NODE_EMPTY) {
        index = (index + 1) & (store->slot_count - 1);
    }
    return store->slots + index;
}

static void enter(Store *store, NodeId id, uint32_t hash)
{
    *free_slot(store, hash) = (Slot){id, hash};
}

static void use_slots(Store *store, Slot *slots, uint32_t count)
{
    store->slots = slots;
    store->slot_count = count;
    store->slot_shift = bits_first(count) + 1;
}

static Status grow_slots(Store *store)
{
    Slot *old_slots = store->slots;
    const uint32_t old_count = store->slot_count;
    const uint32_t count = old_count == 0 ? SLOT_COUNT_MIN : old_count * 2;
    Slot *slots = memory_allocate(store->memory, count * sizeof *slots);
    if (slots == NULL) {
        return STATUS_NO_MEMORY;
    }
    use_slots(store, slots, count);
    for (uint32_t index = 0; index < old_count; index++) {
        if (old_slots[index].id != NODE_EMPTY) {
            enter(store, old_slots[index].id, old_slots[index].hash);
        }
    }
    memory_free(store->memory, old_slots);
    return STATUS_OK;
}

static bool slots_are_full(const Store *store)
{
    return store->leaf_count + store->branch_count >= store->slot_count - store->slot_count / 4;
}

static Status reserve(Store *store, bool leaf)
{
    if (store->exhausted || store->leaf_count + store->branch_count >= NODE_COUNT_MAX) {
        return STATUS_NO_MEMORY;
    }
    if (slots_are_full(store)) {
        TRY(grow_slots(store));
    }
    return leaf ? pool_reach(&store->leaves, store->memory, store->leaf_count, sizeof(Leaf))
                : pool_reach(&store->branches, store->memory, store->branch_count, sizeof(Branch));
}

NodeId lookup_add(Store *store, const uint32_t *words, uint32_t hash, Slot *slot)
{
    const bool leaf = node_is_leaf(hash);
    uint32_t *const count = leaf ? &store->leaf_count : &store->branch_count;
    if (*count % POOL_CHUNK_LENGTH == 0 || slots_are_full(store) || store->exhausted) {
        if (reserve(store, leaf) != STATUS_OK) {
            store->exhausted = true;
            return NODE_EMPTY;
        }
        slot = free_slot(store, hash);
    }
    const NodeId id = (*count)++ << 1 | leaf;
    if (leaf) {
        memcpy(POOL_ITEM(store->leaves, Leaf, id >> 1)->rows, words, sizeof(Leaf));
    } else {
        *node_branch(store, id) = (Branch){.children = {words[0], words[1], words[2], words[3]}};
    }
    *slot = (Slot){id, hash};
    return id;
}

static inline NodeId find_or_add(Store *store, const uint32_t *words, bool leaf)
{
    return lookup_is_empty(words, leaf) ? NODE_EMPTY
                                        : lookup_node(store, words, lookup_hash(words, leaf), leaf);
}

NodeId store_leaf(Store *store, const uint32_t rows[LEAF_SIDE])
{
    return find_or_add(store, rows, true);
}

NodeId store_branch(Store *store, const NodeId children[QUADRANT_COUNT])
{
    return find_or_add(store, children, false);
}

/* Children first, so that a branch with a measure has none below it without. */
Status store_reserve_measures(Store *store, NodeId root)
{
    if (root == NODE_EMPTY || node_is_leaf(root) || node_branch(store, root)->measure != 0) {
        return STATUS_OK;
    }
    Branch *const branch = node_branch(store, root);
    for (int quadrant = 0; quadrant < QUADRANT_COUNT; quadrant++) {
        TRY(store_reserve_measures(store, branch->children[quadrant]));
    }
    TRY(pool_reach(&store->measures, store->memory, store->measure_count, sizeof(Measure)));
    branch->measure = ++store->measure_count;
    return STATUS_OK;
}

void store_rehash(Store *store)
{
    uint32_t count = store->slot_count;
    while (count > SLOT_COUNT_MIN && count / 4 > store->leaf_count + store->branch_count) {
        count /= 2;
    }
    Slot *fewer = count == store->slot_count
                      ? NULL
                      : memory_resize(store->memory, store->slots, count * sizeof *fewer);
    if (fewer != NULL) {
        use_slots(store, fewer, count);
    }
    memset(store->slots, 0, store->slot_count * sizeof *store->slots);
    for (NodeId id = 1; id >> 1 < store->leaf_count; id += 2) {
        enter(store, id, lookup_hash(node_leaf(store, id)->rows, true));
    }
    for (NodeId id = 2; id >> 1 < store->branch_count; id += 2) {
        enter(store, id, lookup_hash(node_branch(store, id)->children, false));
    }
}

Status store_open(Memory *memory, Store **store)
{
    Store *opened = memory_allocate(memory, sizeof *opened);
    if (opened == NULL) {
        return STATUS_NO_MEMORY;
    }
    opened->memory = memory;
    if (reserve(opened, false) != STATUS_OK) {
        store_close(opened);
        return STATUS_NO_MEMORY;
    }
    opened->branch_count = 1;
    *node_branch(opened, NODE_EMPTY) = (Branch){0};
    *store = opened;
    return STATUS_OK;
}

void store_close(Store *store)
{
    if (store != NULL) {
        pool_trim(&store->leaves, store->memory, 0);
        pool_trim(&store->branches, store->memory, 0);
        pool_trim(&store->measures, store->memory, 0);
        memory_free(store->memory, store->slots);
        memory_free(store->memory, store->result_rules);
        memory_free(store->memory, store);
    }
}

Memory *store_memory(const Store *store)
{
    return store->memory;
}

size_t store_size(const Store *store)
{
    return store->leaf_count * sizeof(Leaf) + store->branch_count * sizeof(Branch) +
           store->measure_count * sizeof(Measure) + store->slot_count * sizeof(Slot);
}
