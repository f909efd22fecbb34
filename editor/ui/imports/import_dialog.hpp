#pragma once

#include <filesystem>
#include <string>

namespace alcove::editor::ui {

class Context;

/// Shows the dialog, and reads the file behind it. It offers to update the open level if `update` is set, or if that
/// level came from a file of this name.
void startImport(Context& context, const std::filesystem::path& file, bool update = false);

/// Where a file of this name was last imported from on this machine; empty if it never was.
std::filesystem::path rememberedSource(const Context& context, const std::string& fileName);

} // namespace alcove::editor::ui
