/* Prints the hash of script.c where there is no GoogleTest: scripts/cross-check runs it under Wine. */

#include <inttypes.h>
#include <stdio.h>

uint64_t playScriptInC(const char* path);

int main(int argc, char** argv) {
    if (argc != 2) {
        return 2;
    }
    printf("0x%" PRIx64 "\n", playScriptInC(argv[1]));
    return 0;
}
