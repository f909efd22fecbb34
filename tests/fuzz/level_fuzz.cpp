#include "formats/importing/record.hpp"
#include "fuzz/harness.hpp"

#include <alcove/level_io.hpp>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        const alcove::Level level = alcove::parseLevel({reinterpret_cast<const char*>(data), size}, "level.json");
        alcove::test::requireRoundTrip(level);
        alcove::editor::imports::findImportRecord(level);
    } catch (const alcove::InputError&) {
        return 0;
    }
    return 0;
}
