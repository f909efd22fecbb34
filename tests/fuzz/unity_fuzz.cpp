#include "fuzz/harness.hpp"
#include "support/paths.hpp"

// The input takes the place of one scene in a project, so that its references lead somewhere.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const auto scene =
        alcove::test::sourceFolder() / "tests/formats/engine/fixtures/unity/Assets/Prefabs/Hall.prefab";
    return alcove::test::fuzzImport(scene.c_str(), data, size);
}
