#include "ui/catalog/entry_list.hpp"

#include "document/document.hpp"
#include "document/edits/catalog_edits.hpp"
#include "document/edits/references.hpp"
#include "ui/context.hpp"
#include "ui/imgui_compat.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/widgets/widgets.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace alcove::editor::ui {

namespace {

constexpr std::size_t entriesInView = 7;
constexpr std::size_t usesListed = 8;

void askToAddEntry(Context& context, const EntryList& list, const EntryRow* model) {
    const std::string step = fmt::format("{} {}", model != nullptr ? "Duplicate" : "Add", list.noun);
    askForText(context, {.title = step,
                         .message = "What is it called?",
                         .initial = model != nullptr ? model->title + " copy" : "",
                         .verb = "Add",
                         .entered = [step, kind = list.kind, modelId = model != nullptr ? model->id : ""](
                                        Context& later, const std::string& name) {
                             later.edit(step, [&](Level& level) {
                                 later.shared<OpenEntries>().ids[kind] = addEntry(level.catalog, kind, name, modelId);
                             });
                         }});
}

std::string describeUses(const std::vector<Use>& uses) {
    std::string message = "It is still used by:\n\n";
    for (std::size_t index = 0; index < std::min(uses.size(), usesListed); ++index) {
        message += "  •  " + uses[index].description + "\n";
    }
    if (uses.size() > usesListed) {
        message += fmt::format("  •  and {} more\n", uses.size() - usesListed);
    }
    return message + "\nThose references are kept, and listed under Problems until you mend them.";
}

void deleteEntry(Context& context, const EntryList& list, const EntryRow& row) {
    const ObjectRef entry{list.kind, row.id, {}};
    const Action remove = [entry, step = fmt::format("Delete {}", list.noun)](Context& later) {
        later.edit(step, [&](Level& level) { removeEntry(level.catalog, entry); });
    };
    std::vector<Use> uses = usesOf(context.document(), entry);
    std::erase_if(uses, [](const Use& use) { return use.user.kind == ObjectKind::Pool; });
    if (uses.empty()) {
        remove(context);
    } else {
        confirm(context, fmt::format("Delete “{}”?", row.title), describeUses(uses), "Delete anyway", remove);
    }
}

void drawEntryRows(const EntryList& list, std::string& openId) {
    const float rows = std::min(static_cast<float>(list.rows.size()), static_cast<float>(entriesInView) + 0.5F);
    const float inset = scaled(3);
    ImGui::PushStyleColor(ImGuiCol_ChildBg, colors::canvas);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {inset, inset});
    compat::beginPaddedChild("entries", {0, rows * ImGui::GetFrameHeight() + 2 * inset + 1});
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (const EntryRow& row : list.rows) {
        const IdScope scope(row.id);
        if (listRow(row.title, row.id == openId, {.icon = row.icon, .iconColor = row.color, .detail = row.detail})) {
            openId = row.id;
        }
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

} // namespace

std::optional<std::size_t> drawEntryList(Context& context, const EntryList& list) {
    const std::string addLabel = fmt::format("Add {}", list.noun);
    if (list.rows.empty()) {
        emptyState(list.icon, fmt::format("No {} yet", list.noun), list.advice);
        ImGui::SetCursorPosX((ImGui::GetWindowWidth() - buttonWidth(addLabel, icons::plus)) / 2);
        if (button(addLabel, {.icon = icons::plus, .primary = true})) {
            askToAddEntry(context, list, nullptr);
        }
        return std::nullopt;
    }

    std::string& openId = context.shared<OpenEntries>().ids[list.kind];
    const std::size_t open = indexOfId(list.rows, openId).value_or(0);
    openId = list.rows[open].id;
    drawEntryRows(list, openId);

    if (button(addLabel, {.icon = icons::plus})) {
        askToAddEntry(context, list, nullptr);
    }
    ImGui::SameLine(ImGui::GetWindowContentRegionMax().x - 2 * ImGui::GetFrameHeight());
    if (iconButton(icons::clone, "Duplicate")) {
        askToAddEntry(context, list, &list.rows[open]);
    }
    ImGui::SameLine(0, 0);
    if (iconButton(icons::trash, "Delete")) {
        deleteEntry(context, list, list.rows[open]);
    }
    return open;
}

void drawIdRow(Context& context, const ObjectRef& entry) {
    std::string id = entry.id;
    if (!Form().help("What the game and the files call it. Every reference follows a change.").deferredText("Id", id)) {
        return;
    }
    if (const std::optional<std::string> reason = whyNotRename(context.level(), entry, id)) {
        context.toast(*reason, Tone::Warning);
        return;
    }
    renameEverywhere(context.document(), entry, id);
    context.shared<OpenEntries>().ids[entry.kind] = id;
}

} // namespace alcove::editor::ui
