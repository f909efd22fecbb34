#include "formats/tables/tables.hpp"
#include "fuzz/harness.hpp"

#include <alcove/input_error.hpp>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    alcove::Level level;
    level.catalog.enemies = {{.id = "skeleton"}, {.id = "zombie"}};
    level.catalog.props = {{.id = "urn"}};
    level.catalog.territories = {{.id = "undead", .density = {1, 2}, .enemies = {{"skeleton"}}}};
    try {
        const std::string bytes(reinterpret_cast<const char*>(data), size);
        level.catalog.territories = alcove::editor::parseTables(bytes, "tables.csv", level.catalog).territories;
    } catch (const alcove::InputError&) {
        return 0;
    }
    alcove::test::requireRoundTrip(level);
    return 0;
}
