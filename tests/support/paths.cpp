#include "support/paths.hpp"

#include <fstream>
#include <random>
#include <sstream>
#include <stdexcept>

namespace alcove::test {

std::filesystem::path sourceFolder() {
    return std::filesystem::absolute(ALCOVE_SOURCE_DIR);
}

std::filesystem::path sharedFolder() {
    return sourceFolder().parent_path() / "shared";
}

std::filesystem::path programFolder() {
    return std::filesystem::absolute(ALCOVE_PROGRAM_DIR);
}

std::string readBytes(const std::filesystem::path& file) {
    std::ifstream stream(file, std::ios::binary);
    if (!stream) {
        throw std::runtime_error("cannot read " + file.string());
    }
    std::ostringstream bytes;
    bytes << stream.rdbuf();
    return bytes.str();
}

void writeBytes(const std::filesystem::path& file, std::string_view bytes) {
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
}

TempFolder::TempFolder() {
    std::random_device entropy;
    do {
        path_ = std::filesystem::temp_directory_path() / ("alcove-test-" + std::to_string(entropy()));
    } while (!std::filesystem::create_directory(path_));
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

} // namespace alcove::test
