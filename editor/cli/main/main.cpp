#include "base/platform/platform.hpp"
#include "cli/run.hpp"

#include <iostream>

int main(int count, char** arguments) {
    using namespace alcove::editor;
    platform::prepareProcess();
    std::vector<std::string> words = platform::utf8Arguments(count, arguments);
    words.erase(words.begin());
    return cli::run(words, std::cout, std::cerr, platform::standardErrorIsTerminal());
}
