/* The names are compiled in, so that a soup search does not read the library on each run. A test
 * holds this table against patterns/, in both directions. */
#include "analysis/names.h"

#include "core/target.h"

typedef struct Name {
    const char *apgcode, *name;
} Name;

static const Name names[] = {
    {"xs4_33", "block"},
    {"xq4_153", "glider"},
};

const char *common_name(const char *apgcode)
{
    for (size_t index = 0; index < LENGTH_OF(names); index++) {
        if (strcmp(names[index].apgcode, apgcode) == 0) {
            return names[index].name;
        }
    }
    return NULL;
}
