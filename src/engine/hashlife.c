/* Runs HashLife on the pattern store, in steps that are powers of two.
 *
 * The engine holds nothing but a pattern. A step that is cut short, by the budget or to collect
 * garbage, is simply begun again: the results in the store carry its progress. */
#include "engine/hashlife.h"

#include "engine/hashlife_future.h"

enum {
    FIRST_EXPONENT = 5, /* The least whose results line up with the leaves. */
    CHEAP_STEP = WORK_SLICE / 16,
    WORK_A_STEP = 500
};

typedef struct HashLife {
    Engine engine;
    Store *store;
    Rule rule;
    KernelRule kernel_rule;
    Pattern *pattern;
    int pace;        /* The exponent of the longest step to take next. */
    bool unfinished; /* A step at that pace has been cut short. */
    uint32_t era;    /* The store's, when it was. */
    Work step_work;  /* Spent on that step. */
    Work total_work;
} HashLife;

/* Finds the rule's place among the store's. With no place left, all results are forgotten. */
static uint32_t enrol_rule(Store *store, const Rule *rule)
{
    for (uint32_t index = 0; index < store->result_rule_count; index++) {
        if (rule_equal(&store->result_rules[index], rule)) {
            return index;
        }
    }
    if (store->result_rule_count == FUTURE_RULE_COUNT) {
        for (NodeId node = 2; node >> 1 < store->branch_count; node += 2) {
            node_branch(store, node)->result_key = 0;
        }
        store->result_rule_count = 0;
    }
    store->result_rules[store->result_rule_count] = *rule;
    return store->result_rule_count++;
}

/* Tries a step, and says in `future` whether it was stopped. */
static Status try_step(HashLife *self, Future *future)
{
    Store *const store = self->store;
    /* The result must hold the pattern even if that grows at the speed of light. */
    const int around_pattern = self->pattern->level + 2, around_step = future->exponent + 3;
    const int level = around_pattern > around_step ? around_pattern : around_step;
    NodeId root = self->pattern->root;
    for (int reached = self->pattern->level; reached < level; reached++) {
        root = node_pad(store, root);
    }
    const NodeId result = future_of(future, root, level);
    if (store->exhausted) {
        return STATUS_NO_MEMORY;
    }
    if (future->stopped) {
        return STATUS_OK;
    }
    node_branch(store, root)->lives = LIVES_IF_REUSED;
    return pattern_from_root(&self->pattern, store, result, level - 1);
}

static int floor_log2(Count count)
{
    return 63 - __builtin_clzll(count);
}

/* Steps lengthen while they are cheap or a small part of the run, since longer ones are never less
 * efficient. But a step shows nothing until it ends, and is wasted if it is given up. */
static void finish_step(HashLife *self, int exponent)
{
    self->total_work += self->step_work;
    if (exponent == self->pace &&
        (self->step_work < CHEAP_STEP || self->step_work < self->total_work / 4)) {
        self->pace++;
    }
    self->step_work = 0;
    self->unfinished = false;
}

static bool slow_down(HashLife *self, int exponent)
{
    self->pace = exponent > 0 ? exponent - 1 : 0;
    self->total_work += self->step_work;
    self->step_work = 0;
    return exponent > 0;
}

/* Makes room after a step has filled the memory. It gives up results by degrees: first those that
 * were never used again, then all but the step's own, and last the step, for a shorter one. */
static Status make_room(HashLife *self, const Future *future, Work *spent)
{
    Store *const store = self->store;
    const size_t full = store_size(store);
    *spent += full / 4;
    self->step_work += full;
    store_thin(store);
    if (store_size(store) > full / 2) {
        store_thin(store);
    }
    const bool stuck = future->spent == 0 || store_size(store) > full - full / 16;
    /* With too few results kept, a long step costs far more than its two halves. */
    const bool thrashing = self->step_work > self->total_work + WORK_SLICE;
    if (!stuck && !thrashing) {
        return STATUS_OK;
    }
    store_collect(store);
    return slow_down(self, future->exponent) ? STATUS_OK : STATUS_NO_MEMORY;
}

static Status hashlife_advance(Engine *engine, Stride *stride)
{
    HashLife *const self = (HashLife *)engine;
    Store *const store = self->store;
    const uint32_t rule_index = enrol_rule(store, &self->rule);
    /* If others keep undoing a step between calls, it shortens until one call can finish it. */
    const bool insist = self->unfinished && self->era != store->era && !slow_down(self, self->pace);
    Status status = STATUS_OK;
    while (status == STATUS_OK && stride->done < stride->wanted && self->pattern != NULL) {
        const int longest = floor_log2(stride->wanted - stride->done);
        const int exponent = self->pace < longest ? self->pace : longest;
        const Work left = stride->budget > stride->spent ? stride->budget - stride->spent : 0;
        Future future = {.store = store,
                         .rule = &self->kernel_rule,
                         .rule_index = rule_index,
                         .exponent = exponent,
                         .budget = insist && stride->done == 0 ? COUNT_MAX : left};
        status = try_step(self, &future);
        stride->spent += future.spent + WORK_A_STEP;
        self->step_work += future.spent;
        if (status == STATUS_NO_MEMORY) {
            status = make_room(self, &future, &stride->spent);
        } else if (status == STATUS_OUT_OF_RANGE) {
            status = slow_down(self, exponent) ? STATUS_OK : status;
        } else if (future.stopped) {
            self->pace = exponent;
            self->unfinished = true;
        } else {
            stride->done += (Count)1 << exponent;
            finish_step(self, exponent);
        }
        if (stride->spent >= stride->budget) {
            break;
        }
    }
    if (self->pattern == NULL) {
        stride->done = stride->wanted;
    }
    self->era = ++store->era;
    return status;
}

static Status hashlife_get(Engine *engine, Pattern **pattern)
{
    pattern_replace(pattern, pattern_retain(((HashLife *)engine)->pattern));
    return STATUS_OK;
}

static void hashlife_sample(Engine *engine, Raster *raster)
{
    pattern_sample(((HashLife *)engine)->pattern, raster);
}

static void hashlife_measure(Engine *engine, Measure *measure)
{
    pattern_measure(((HashLife *)engine)->pattern, measure);
}

static void hashlife_close(Engine *engine)
{
    HashLife *const self = (HashLife *)engine;
    pattern_release(self->pattern);
    memory_free(store_memory(self->store), self);
}

static Status hashlife_open(const EngineClass *class, Store *store, const Laws *laws,
                            Pattern *pattern, Engine **engine, Message *message)
{
    if (laws->edges.kind != EDGES_NONE) {
        return message_fail(message, STATUS_DECLINED, "it runs only universes with no edges");
    }
    if (store->result_rules == NULL) {
        store->result_rules = memory_allocate(store->memory, FUTURE_RULE_COUNT * sizeof(Rule));
    }
    HashLife *const self =
        store->result_rules == NULL ? NULL : memory_allocate(store->memory, sizeof *self);
    if (self == NULL) {
        return STATUS_NO_MEMORY;
    }
    const Kernel *const kernel = class->variant != NULL ? class->variant : vector_kernel_best();
    kernel->compile(&laws->rule, &self->kernel_rule);
    self->engine.class = class;
    self->store = store;
    self->rule = laws->rule;
    self->pattern = pattern_retain(pattern);
    self->pace = FIRST_EXPONENT;
    *engine = &self->engine;
    return STATUS_OK;
}

const EngineClass engine_hashlife = {
    .name = "hashlife",
    .open = hashlife_open,
    .close = hashlife_close,
    .get = hashlife_get,
    .advance = hashlife_advance,
    .sample = hashlife_sample,
    .measure = hashlife_measure,
};
