#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

namespace alcove::test {

/// Does what a file manager does, by the XDND protocol. Returns when the window has taken the file.
void dropOnWindow(const std::string& display, std::uint32_t window, const std::filesystem::path& file);

} // namespace alcove::test
