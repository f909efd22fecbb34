#include "ui/shell/commands.hpp"

#include "ui/widgets/widgets.hpp"

#include <algorithm>
#include <array>

namespace alcove::editor::ui {

const Command* findCommand(const Registry& registry, std::string_view id) {
    const auto found = std::ranges::find(registry.commands, id, &Command::id);
    return found == registry.commands.end() ? nullptr : &*found;
}

bool isEnabled(Context& context, const Command& command) {
    return !command.enabled || command.enabled(context);
}

bool isChecked(Context& context, const Command& command) {
    return command.checked && command.checked(context);
}

std::string titleOf(Context& context, const Command& command) {
    return command.liveTitle ? command.liveTitle(context) : command.title;
}

std::string_view shortcutOf(const Command& command) {
    return command.shortcuts.empty() ? std::string_view() : command.shortcuts.front();
}

std::string detailOf(const Command& command) {
    if (shortcutOf(command).empty()) {
        return command.help;
    }
    return command.help + (command.help.empty() ? "" : "\n") + "Shortcut: " + command.shortcuts.front();
}

const Command* commandFor(Context& context, const Shortcut& pressed) {
    const auto matches = [&](const std::string& shortcut) { return parseShortcut(shortcut) == pressed; };
    for (const Command& command : context.registry().commands) {
        if (std::ranges::any_of(command.shortcuts, matches) && isEnabled(context, command)) {
            return &command;
        }
    }
    return nullptr;
}

const char* nameOf(Menu menu) {
    constexpr std::array names{"Other", "File", "Edit", "View", "Tools", "Level", "Sight", "Play", "Help"};
    return names[static_cast<std::size_t>(menu)];
}

void commandButton(Context& context, std::string_view command, bool primary) {
    const Command* found = findCommand(context.registry(), command);
    if (found != nullptr && button(found->title, {.icon = found->icon,
                                                  .primary = primary,
                                                  .enabled = isEnabled(context, *found),
                                                  .tooltip = detailOf(*found)})) {
        context.run(command);
    }
}

} // namespace alcove::editor::ui
