#pragma once

#include "ui/context.hpp"

// Questions about a registered command, for all that show or run one.

namespace alcove::editor::ui {

const Command* findCommand(const Registry& registry, std::string_view id);

bool isEnabled(Context& context, const Command& command);
bool isChecked(Context& context, const Command& command);
std::string titleOf(Context& context, const Command& command);

/// Its first shortcut, or nothing.
std::string_view shortcutOf(const Command& command);

/// Its help and its shortcut, for under a tooltip's title.
std::string detailOf(const Command& command);

/// The first enabled command that has this shortcut.
const Command* commandFor(Context& context, const Shortcut& pressed);

const char* nameOf(Menu menu);

inline constexpr std::initializer_list<Menu> allMenus{Menu::File,  Menu::Edit,  Menu::View, Menu::Tools,
                                                      Menu::Level, Menu::Sight, Menu::Play, Menu::Help};

} // namespace alcove::editor::ui
