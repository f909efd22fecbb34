#pragma once

#include <filesystem>

// Whatever Alcove replaces that might be somebody's work is first copied to a folder that it never empties.

namespace alcove::editor {

/// "kept" in the settings folder.
std::filesystem::path keptFolder();

/// A name that nothing in the folder has: the time, a random part, and then `name`.
std::filesystem::path newKeptPath(const std::filesystem::path& folder, const std::filesystem::path& name);

/// Returns where the copy is. Throws an InputError if it cannot be made.
std::filesystem::path keepCopyOf(const std::filesystem::path& file, const std::filesystem::path& folder = keptFolder());

} // namespace alcove::editor
