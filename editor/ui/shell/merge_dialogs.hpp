#pragma once

#include "session/session.hpp"
#include "ui/context.hpp"
#include "ui/registry.hpp"

namespace alcove::editor::ui {

/// Shows both values of each conflict, and calls `chosen` once a side has been picked for every one.
/// `ourName` is what the document's side is called, such as "Yours".
Dialog conflictDialog(const std::string& projectName, const std::string& ourName, std::vector<Conflict> conflicts,
                      Choices choices, std::function<void(Context&, const Choices&)> chosen);

/// Lists the versions that choices replaced, and calls `chosen` with the one to bring back.
Dialog keptWorkDialog(std::vector<Recovery> kept, const std::filesystem::path& folder,
                      std::function<void(Context&, const Recovery&)> chosen);

/// Such as "5 minutes ago".
std::string ageOf(std::filesystem::file_time_type written);

} // namespace alcove::editor::ui
