/* Finding a node by its contents, in parts, so that HashLife can overlap the waits for memory. */
#ifndef TLIFE_CORE_LOOKUP_H
#define TLIFE_CORE_LOOKUP_H

#include "core/node.h"

static inline uint32_t lookup_rotate(uint32_t word, int count)
{
    return word << count | word >> (32 - count);
}

/* Adds and rotations alone, since the 68000 multiplies slowly. */
static inline uint32_t lookup_hash_narrow(const uint32_t *words, size_t count)
{
    uint32_t stirred = 0x9E3779B9;
    uint32_t sum = 0;
    for (size_t index = 0; index < count; index++) {
        stirred = lookup_rotate(stirred + words[index], 7) ^ sum;
        sum += lookup_rotate(stirred, 16) + (sum << 3);
    }
    const uint32_t hash = (stirred ^ sum >> 15) * UINT32_C(0x85EBCA6B) + sum;
    return hash ^ hash >> 16;
}

static inline uint64_t lookup_stir(uint64_t state, const uint32_t pair[2], uint64_t factor)
{
    state = (state ^ ((uint64_t)pair[1] << 32 | pair[0])) * factor;
    return state ^ state >> 32;
}

/* Two chains of multiplications, which run side by side. `count` is a multiple of four. */
static inline uint32_t lookup_hash_wide(const uint32_t *words, size_t count)
{
    uint64_t even = 0, odd = 0;
    for (size_t index = 0; index < count; index += 4) {
        even = lookup_stir(even, words + index, UINT64_C(0x9E3779B97F4A7C15));
        odd = lookup_stir(odd, words + index + 2, UINT64_C(0xC2B2AE3D27D4EB4F));
    }
    return (uint32_t)((even + odd) * UINT64_C(0xD6E8FEB86659FD93) >> 32);
}

/* The low bit tells a leaf from a branch, as an id's does. */
static inline uint32_t lookup_hash(const uint32_t *words, bool leaf)
{
    const size_t count = leaf ? LEAF_SIDE : QUADRANT_COUNT;
    const uint32_t hash =
        COUNT_BITS > 32 ? lookup_hash_wide(words, count) : lookup_hash_narrow(words, count);
    return (hash & ~UINT32_C(1)) | leaf;
}

/* The high bits choose the slot, so that doubling the slots is one pass in order. */
static inline Slot *lookup_home(const Store *store, uint32_t hash)
{
    return store->slots + (hash >> store->slot_shift);
}

/* The first slot from `slot` on that has this hash or is free. */
static inline Slot *lookup_probe(const Store *store, Slot *slot, uint32_t hash)
{
    for (;; slot++) {
        if (slot == store->slots + store->slot_count) {
            slot = store->slots;
        }
        if (slot->hash == hash || slot->id == NODE_EMPTY) {
            return slot;
        }
    }
}

/* Makes a node that is not in the store. `slot` is the free one at which the search ended. */
NodeId lookup_add(Store *store, const uint32_t *words, uint32_t hash, Slot *slot);

/* Finds or makes the node with these rows or children, which are not all empty. */
static inline NodeId lookup_node(Store *store, const uint32_t *words, uint32_t hash, bool leaf)
{
    for (Slot *slot = lookup_home(store, hash);; slot++) {
        slot = lookup_probe(store, slot, hash);
        const NodeId id = slot->id;
        if (id == NODE_EMPTY) {
            return lookup_add(store, words, hash, slot);
        }
        if (leaf ? memcmp(node_leaf(store, id)->rows, words, sizeof(Leaf)) == 0
                 : memcmp(node_branch(store, id)->children, words,
                          QUADRANT_COUNT * sizeof *words) == 0) {
            return id;
        }
    }
}

static inline bool lookup_is_empty(const uint32_t *words, bool leaf)
{
    uint32_t any = 0;
    for (int index = 0; index < (leaf ? LEAF_SIDE : QUADRANT_COUNT); index++) {
        any |= words[index];
    }
    return any == 0;
}

#endif
