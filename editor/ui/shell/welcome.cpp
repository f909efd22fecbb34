#include "ui/probe.hpp"
#include "ui/shell/commands.hpp"
#include "ui/shell/frame_parts.hpp"
#include "ui/shell/shell.hpp"
#include "ui/widgets/widgets.hpp"

#include <alcove/text_file.hpp>

namespace alcove::editor::ui {

namespace {

constexpr const char* tagline = "Author territories, rooms and spawn points, and prove what the player cannot see.";

/// Returns whether it ran the command.
bool startingPoint(Context& context, const char* id, const char* title, const char* detail, bool primary) {
    const Command& command = *findCommand(context.registry(), id);
    const IdScope scope(id);
    const float width = ImGui::GetContentRegionAvail().x;
    const bool clicked = ImGui::InvisibleButton("card", {width, scaled(56)});
    probe::nameItem(title);
    const ImVec2 min = ImGui::GetItemRectMin();
    const ImU32 resting = primary ? withAlpha(colors::accent, 0.18F) : colors::field;
    const ImU32 hovered = primary ? withAlpha(colors::accent, 0.28F) : colors::hover;
    ImGui::GetWindowDrawList()->AddRectFilled(min, ImGui::GetItemRectMax(), ImGui::IsItemHovered() ? hovered : resting,
                                              scaled(6));
    ImGui::PushFont(fontOf(Font::Title));
    drawClippedText({min.x + scaled(14), min.y + scaled(17)}, width, command.icon,
                    primary ? colors::accent : colors::muted);
    ImGui::PopFont();
    ImGui::PushFont(fontOf(Font::Strong));
    drawClippedText({min.x + scaled(52), min.y + scaled(10)}, width - scaled(60), title, colors::text);
    ImGui::PopFont();
    drawClippedText({min.x + scaled(52), min.y + scaled(29)}, width - scaled(60), detail, colors::muted);
    if (clicked) {
        context.run(id);
    }
    return clicked;
}

bool drawWelcome(Context& context) {
    wrappedText(tagline, colors::muted);
    ImGui::Spacing();
    bool chosen = startingPoint(context, "file.new-from-sample", "New project from the sample",
                                "A crypt to walk through, with two visible spawns to fix", true);
    chosen |= startingPoint(context, "file.new", "New empty project", "One enemy, three territories, no rooms", false);
    chosen |= startingPoint(context, "engine.open", "Open a Unity or Godot project…",
                            "Check its scenes, and write the fixes back", false);
    chosen |= startingPoint(context, "file.open", "Open…", "A project, a level, or a map from another tool", false);

    const std::vector<std::filesystem::path> recent = Shell::of(context).preferences().recentProjects();
    if (!recent.empty()) {
        heading("Recent");
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, scaled(1)});
    for (const std::filesystem::path& path : recent) {
        const IdScope scope(toUtf8(path));
        if (listRow(toUtf8(path.filename()), false, {.icon = icons::folder, .detail = toUtf8(path.parent_path())})) {
            context.open(path);
            chosen = true;
        }
    }
    ImGui::PopStyleVar();
    return !chosen;
}

bool drawAbout(Context& /*context*/) {
    wrappedText(tagline);
    note("MIT licence. Built on Dear ImGui, GLFW, Recast and Bullet. The type is Inter and the icons are Font Awesome, "
         "both under the SIL Open Font License.");
    return !dialogButtons({"Close"});
}

} // namespace

Dialog welcomeDialog() {
    return {"Welcome to Alcove", 500, drawWelcome};
}

Dialog aboutDialog() {
    return {"Alcove " ALCOVE_VERSION, 440, drawAbout};
}

} // namespace alcove::editor::ui
