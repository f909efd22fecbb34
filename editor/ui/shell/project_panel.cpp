#include "base/text.hpp"
#include "ui/shell/frame_parts.hpp"
#include "ui/shell/shell.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/widgets/form.hpp"
#include "ui/widgets/widgets.hpp"

#include <alcove/text_file.hpp>

#include <fmt/core.h>

namespace alcove::editor::ui {

namespace {

const std::string& levelTitle(const ProjectLevel& entry) {
    return entry.level.name.empty() ? entry.id : entry.level.name;
}

void addAndShowLevel(Context& context, const std::string& step, const Level& level) {
    std::string id;
    if (context.document().editProject(step, [&](Project& project) { id = addNewLevel(project, level); })) {
        context.document().showLevel(id);
    }
}

/// The new level is empty, but keeps the settings of the one on stage: they belong to the game.
void askToAddLevel(Context& context) {
    askForText(context, {.title = "Add a level",
                         .message = "It shares this project's enemies, props, territories and templates.",
                         .initial = fmt::format("Level {}", context.document().project().levels.size() + 1),
                         .verb = "Add",
                         .entered = [](Context& later, const std::string& name) {
                             Level level = settingsOf(later.level());
                             level.name = name;
                             addAndShowLevel(later, "Add level", level);
                         }});
}

void askToRenameLevel(Context& context, const ProjectLevel& entry) {
    askForText(context, {.title = "Rename the level",
                         .initial = levelTitle(entry),
                         .verb = "Rename",
                         .entered = [id = entry.id](Context& later, const std::string& name) {
                             later.document().editProject("Rename level", [&](Project& project) {
                                 editById(project.levels, id)->level.name = name;
                             });
                         }});
}

void askToDeleteLevel(Context& context, const ProjectLevel& entry) {
    confirm(context, fmt::format("Delete “{}”?", levelTitle(entry)),
            "Its files go with the next save. Undo brings it back.", "Delete", [id = entry.id](Context& later) {
                later.document().editProject("Delete level", [&](Project& project) {
                    project.levels.eraseIf([&](const ProjectLevel& each) { return each.id == id; });
                    std::erase_if(project.exports, [&](const StandingExport& each) { return each.level == id; });
                });
            });
}

void drawLevelMenu(Context& context, const ProjectLevel& entry, bool isOnly) {
    if (!ImGui::BeginPopup("level")) {
        return;
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {scaled(8), scaled(8)});
    if (menuItem("Rename…", icons::pencil)) {
        askToRenameLevel(context, entry);
    }
    if (menuItem("Duplicate", icons::clone)) {
        Level copy = entry.level;
        copy.name = levelTitle(entry) + " copy";
        addAndShowLevel(context, "Duplicate level", copy);
    }
    if (menuItem("Delete…", icons::trash, {}, false, !isOnly)) {
        askToDeleteLevel(context, entry);
    }
    ImGui::PopStyleVar();
    ImGui::EndPopup();
}

void drawLevelList(Context& context) {
    Document& document = context.document();
    const SharedList<ProjectLevel> levels = document.project().levels;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, scaled(2)});
    for (const ProjectLevel& entry : levels) {
        const IdScope scope(entry.id);
        const bool onStage = entry.id == document.stage().level && !document.showsTemplate();
        const std::size_t rooms = entry.level.rooms.size();
        std::string detail = counted(rooms, "room");
        if (textWidth(levelTitle(entry) + detail) + scaled(76) > ImGui::GetContentRegionAvail().x) {
            detail.clear();
        }
        if (listRow(levelTitle(entry), onStage,
                    {.icon = icons::mapOutline,
                     .iconColor = onStage ? colors::accent : colors::muted,
                     .detail = detail,
                     .reserve = ImGui::GetFrameHeight()}) &&
            !onStage) {
            document.showLevel(entry.id);
        }
        ImGui::OpenPopupOnItemClick("level", ImGuiPopupFlags_MouseButtonRight);
        ImGui::SameLine();
        if (iconButton(icons::ellipsisHorizontal, "More for " + levelTitle(entry))) {
            ImGui::OpenPopup("level");
        }
        drawLevelMenu(context, entry, levels.size() == 1);
    }
    ImGui::PopStyleVar();
    ImGui::Spacing();
    if (button("Add level", {.icon = icons::plus, .width = -1})) {
        askToAddLevel(context);
    }
}

void drawCatalogLinks(Context& context) {
    const Catalog& catalog = context.level().catalog;
    const auto link = [&](const char* panel, const char* title, const char* icon, std::size_t count) {
        if (listRow(title, false, {.icon = icon, .detail = std::to_string(count)})) {
            context.show(panel);
        }
    };
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, scaled(2)});
    link("territories", "Territories", icons::flag, catalog.territories.size());
    link("enemies", "Enemies", icons::bug, catalog.enemies.size());
    link("props", "Props", icons::cube, catalog.props.size());
    link("warm-up", "Pool warm-up", icons::database, catalog.pools.size());
    link("templates", "Room templates", icons::puzzlePiece, catalog.templates.size());
    ImGui::PopStyleVar();
}

void drawProject(Context& context) {
    std::string name = context.document().project().name;
    ImGui::SetNextItemWidth(-1);
    if (deferredTextInput("Project name", name, "Project name")) {
        context.document().editProject("Rename project", [&](Project& project) { project.name = name; });
    }
    const std::filesystem::path path = Shell::of(context).files().path();
    note(path.empty() ? "Not saved yet" : toUtf8(path));

    heading("Levels");
    drawLevelList(context);
    heading("Shared by all levels");
    drawCatalogLinks(context);
}

} // namespace

Panel projectPanel() {
    return {"project", "Project", icons::folder, Dock::Left, drawProject};
}

} // namespace alcove::editor::ui
