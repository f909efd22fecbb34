#include "document/storage/storage.hpp"
#include "fuzz/harness.hpp"
#include "support/paths.hpp"

#include <alcove/input_error.hpp>

#include <array>

namespace {

// Only these are written, so that no input can name a file outside the folder.
constexpr std::array projectFiles{"alcove-project.json",
                                  "territories/undead.json",
                                  "assets/enemies.json",
                                  "assets/props.json",
                                  "assets/pools.json",
                                  "assets/templates/shrine.json",
                                  "assets/levels/crypt/level.json",
                                  "assets/levels/crypt/meshes/0.mesh",
                                  "assets/levels/crypt/rooms/hearth.json",
                                  "assets/levels/crypt/rooms/archive.json"};

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const auto files = alcove::test::splitFiles(data, size);
    const alcove::test::TempFolder folder;
    for (const char* name : projectFiles) {
        if (files.contains(name)) {
            alcove::test::writeBytes(folder / name, files.at(name));
        }
    }
    try {
        for (const auto& [id, level] : alcove::editor::openProject(folder.path()).levels) {
            alcove::test::requireRoundTrip(level);
        }
    } catch (const alcove::InputError&) {
        return 0;
    }
    return 0;
}
