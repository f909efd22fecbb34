#include "generate/city.hpp"
#include "support/paths.hpp"

#include <alcove/input_error.hpp>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const alcove::test::TempFolder folder;
    alcove::test::writeBytes(folder / "city.json", {reinterpret_cast<const char*>(data), size});
    try {
        alcove::editor::loadCityOptions(folder / "city.json");
    } catch (const alcove::InputError&) {
        return 0;
    }
    return 0;
}
