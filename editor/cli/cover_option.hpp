#pragma once

#include "analysis/placement/cover_style.hpp"
#include "cli/command.hpp"

namespace alcove::editor::cli {

inline Option coverStyleOption() {
    Option option{.names = "--cover", .help = "The kind of cover to build wherever it fits"};
    option.choices.assign(coverStyleNames.begin(), coverStyleNames.end());
    return option;
}

inline std::optional<CoverStyle> coverStyleOf(const Arguments& arguments) {
    const auto number = std::ranges::find(coverStyleNames, arguments.text("--cover")) - coverStyleNames.begin();
    return number < std::ssize(coverStyleNames) ? std::optional(static_cast<CoverStyle>(number)) : std::nullopt;
}

} // namespace alcove::editor::cli
