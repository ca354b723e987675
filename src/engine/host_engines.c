/* Puts together the table of engines for a host. */
#include "engine/host_engines.h"

#include "engine/bytefield.h"

void host_engines(EngineTable *table)
{
    *table = (EngineTable){.classes = {[ENGINE_BYTEFIELD] = &engine_bytefield}};
}

Status host_engines_use_kernel(EngineTable *table, const char *name, Message *message)
{
    (void)table;
    return message_fail(message, STATUS_INVALID, "there is no kernel '%s' here", name);
}
