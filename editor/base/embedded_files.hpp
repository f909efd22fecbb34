#pragma once

#include <span>

// Files that the build puts into the program, so that it runs from anywhere.

namespace alcove::editor {

std::span<const unsigned char> regularFontFile();
std::span<const unsigned char> strongFontFile();
std::span<const unsigned char> iconFontFile();
std::span<const unsigned char> windowIconFile();

} // namespace alcove::editor
