#include "cli/run.hpp"

#include <iostream>

int main(int count, char** words) {
    return alcove::editor::cli::run({words + 1, words + count}, std::cout, std::cerr);
}
