/* Runs a test program's suites under Check, on the host. */
#include <config.h>

#include <stdlib.h>

#include "support/support.h"

void *test_system_resize(void *block, size_t old_size, size_t new_size)
{
    (void)old_size;
    if (new_size == 0) {
        free(block);
        return NULL;
    }
    return realloc(block, new_size);
}

int main(void)
{
    SRunner *runner = srunner_create(NULL);
    /* The time limit is there to end a hang, not to measure speed. */
    setenv("CK_DEFAULT_TIMEOUT", "120", 0);
    for (SuiteMaker *const *maker = test_suites; *maker != NULL; maker++) {
        srunner_add_suite(runner, (*maker)());
    }
    srunner_run_all(runner, CK_ENV);
    const int failures = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
