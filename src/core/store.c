/* Finds or makes the one node that has given contents. collect.c takes unused ones away. */
#include "core/node.h"

enum { SLOT_COUNT_MIN = 16 };

/* Ids and slot counts must fit 32 bits. */
#define NODE_COUNT_MAX (UINT32_C(1) << 30)

const Leaf empty_leaf;

static uint32_t rotate(uint32_t word, int count)
{
    return word << count | word >> (32 - count);
}

/* Adds and rotations alone, since the 68000 multiplies slowly. */
static uint32_t hash_words(const uint32_t *words, size_t count)
{
    uint32_t stirred = 0x9E3779B9;
    uint32_t sum = 0;
    for (size_t index = 0; index < count; index++) {
        stirred = rotate(stirred + words[index], 7) ^ sum;
        sum += rotate(stirred, 16) + (sum << 3);
    }
    const uint32_t hash = (stirred ^ sum >> 15) * UINT32_C(0x85EBCA6B) + sum;
    return hash ^ hash >> 16;
}

static void enter(Store *store, NodeId id, uint32_t hash)
{
    const uint32_t mask = store->slot_count - 1;
    uint32_t index = hash & mask;
    while (store->slots[index].id != NODE_EMPTY) {
        index = (index + 1) & mask;
    }
    store->slots[index] = (Slot){id, hash};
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
    store->slots = slots;
    store->slot_count = count;
    for (uint32_t index = 0; index < old_count; index++) {
        if (old_slots[index].id != NODE_EMPTY) {
            enter(store, old_slots[index].id, old_slots[index].hash);
        }
    }
    memory_free(store->memory, old_slots);
    return STATUS_OK;
}

static Status reserve(Store *store, bool leaf)
{
    const uint32_t node_count = store->leaf_count + store->branch_count;
    if (store->exhausted || node_count >= NODE_COUNT_MAX) {
        return STATUS_NO_MEMORY;
    }
    if (node_count >= store->slot_count - store->slot_count / 4) {
        TRY(grow_slots(store));
    }
    if (leaf) {
        return pool_reach(&store->leaves, store->memory, store->leaf_count, sizeof(Leaf));
    }
    TRY(pool_reach(&store->measures, store->memory, store->branch_count, sizeof(Measure)));
    return pool_reach(&store->branches, store->memory, store->branch_count, sizeof(Branch));
}

static NodeId add_node(Store *store, const uint32_t *words, bool leaf, uint32_t hash)
{
    if (reserve(store, leaf) != STATUS_OK) {
        store->exhausted = true;
        return NODE_EMPTY;
    }
    const NodeId id = leaf ? store->leaf_count++ << 1 | 1 : store->branch_count++ << 1;
    if (leaf) {
        memcpy(POOL_ITEM(store->leaves, Leaf, id >> 1)->rows, words, sizeof(Leaf));
    } else {
        *node_branch(store, id) = (Branch){.children = {words[0], words[1], words[2], words[3]}};
    }
    enter(store, id, hash);
    return id;
}

static inline NodeId find_or_add(Store *store, const uint32_t *words, bool leaf)
{
    const size_t count = leaf ? LEAF_SIDE : QUADRANT_COUNT;
    uint32_t any = 0;
    for (size_t index = 0; index < count; index++) {
        any |= words[index];
    }
    if (any == 0) {
        return NODE_EMPTY;
    }
    const uint32_t hash = hash_words(words, count);
    const uint32_t mask = store->slot_count - 1;
    for (uint32_t index = hash & mask; store->slots[index].id != NODE_EMPTY;
         index = (index + 1) & mask) {
        const NodeId id = store->slots[index].id;
        if (store->slots[index].hash == hash && node_is_leaf(id) == leaf &&
            memcmp(leaf ? node_leaf(store, id)->rows : node_branch(store, id)->children, words,
                   count * sizeof *words) == 0) {
            return id;
        }
    }
    return add_node(store, words, leaf, hash);
}

NodeId store_leaf(Store *store, const uint32_t rows[LEAF_SIDE])
{
    return find_or_add(store, rows, true);
}

NodeId store_branch(Store *store, const NodeId children[QUADRANT_COUNT])
{
    return find_or_add(store, children, false);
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
        store->slots = fewer;
        store->slot_count = count;
    }
    memset(store->slots, 0, store->slot_count * sizeof *store->slots);
    for (NodeId id = 1; id >> 1 < store->leaf_count; id += 2) {
        enter(store, id, hash_words(node_leaf(store, id)->rows, LEAF_SIDE));
    }
    for (NodeId id = 2; id >> 1 < store->branch_count; id += 2) {
        enter(store, id, hash_words(node_branch(store, id)->children, QUADRANT_COUNT));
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
        memory_free(store->memory, store);
    }
}

Memory *store_memory(const Store *store)
{
    return store->memory;
}

size_t store_size(const Store *store)
{
    return store->leaf_count * sizeof(Leaf) +
           store->branch_count * (sizeof(Branch) + sizeof(Measure)) +
           store->slot_count * sizeof(Slot);
}
