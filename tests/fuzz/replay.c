/* Runs a fuzz target without libFuzzer: `replay --rle FILE...` tries each file, cut at every
 * length.
 */
#include <stdio.h>
#include <stdlib.h>

#include "target.h"

enum { SEED_SIZE_LIMIT = 4096 };

int main(int count, char **arguments)
{
    LLVMFuzzerInitialize(&count, &arguments);
    for (int index = 2; index < count; index++) {
        uint8_t bytes[SEED_SIZE_LIMIT];
        FILE *file = fopen(arguments[index], "rb");
        if (file == NULL) {
            perror(arguments[index]);
            return EXIT_FAILURE;
        }
        const size_t length = fread(bytes, 1, sizeof bytes, file);
        fclose(file);
        for (size_t cut = 0; cut <= length; cut++) {
            LLVMFuzzerTestOneInput(bytes, cut);
        }
    }
    return EXIT_SUCCESS;
}
