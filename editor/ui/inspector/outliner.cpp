#include "analysis/checks/live_check.hpp"
#include "document/document.hpp"
#include "document/edits/objects.hpp"
#include "ui/inspector/inspector.hpp"
#include "ui/inspector/outline_rows.hpp"
#include "ui/plan/editing.hpp"
#include "ui/widgets/widgets.hpp"

namespace alcove::editor::ui {
namespace {

struct OutlinerState {
    Level level; ///< What the rows point into.
    std::vector<OutlineRow> rows;
    std::optional<std::uint64_t> revision; ///< Nothing if the rows are to be made again.
    std::string query;
    std::set<std::string> unfolded;
    std::optional<ObjectRef> revealed;
    std::optional<std::string> unfoldedToReveal; ///< Folded again when something else is revealed.
    std::size_t anchor = 0;                      ///< Where a Shift-click's range starts.
};

template <class T>
void flipMembership(std::set<T>& set, const T& member) {
    if (set.erase(member) == 0) {
        set.insert(member);
    }
}

void clickRow(Context& context, OutlinerState& state, std::size_t index) {
    Selection& selection = context.workspace().selection;
    const ObjectRef& object = state.rows[index].object;
    if (ImGui::GetIO().KeyShift && state.anchor < state.rows.size()) {
        for (std::size_t row = std::min(index, state.anchor); row <= std::max(index, state.anchor); ++row) {
            if (isOnPlan(state.rows[row].object.kind)) {
                selection.insert(state.rows[row].object);
            }
        }
        return;
    }
    state.anchor = index;
    state.revealed = object;
    if (!ImGui::GetIO().KeyCtrl) {
        selection.clear();
    }
    flipMembership(selection, object);
}

ImU32 rowIconColor(Context& context, const OutlinerState& state, const OutlineRow& row) {
    if (row.room != nullptr) {
        const Territory* territory = territoryOf(state.level.catalog, *row.room);
        return territory != nullptr ? toImColor(editor::colorOf(*territory)) : colors::faint;
    }
    for (const Finding& finding : context.check().findingsIn(row.object.room)) {
        if (finding.subject == row.object && !finding.waivedBecause && finding.severity != Severity::Note) {
            return finding.severity == Severity::Error ? colors::error : colors::warning;
        }
    }
    return colors::muted;
}

/// Shown while the row is hovered, and for as long as it is on.
void drawSwitch(Selection& set, const ObjectRef& object, bool isRowHovered, const char* icon, std::string_view name) {
    const bool isOn = set.contains(object);
    ImGui::SameLine(0, 0);
    if (!isOn && !isRowHovered) {
        ImGui::Dummy({ImGui::GetFrameHeight(), ImGui::GetFrameHeight()});
    } else if (iconButton(icon, name, isOn)) {
        flipMembership(set, object);
    }
}

/// Returns whether it was clicked. A row with nothing under it gets a blank.
bool drawFoldArrow(const OutlinerState& state, const OutlineRow& row) {
    if (row.object.kind != ObjectKind::Level && row.room == nullptr) {
        ImGui::Dummy({ImGui::GetFrameHeight(), ImGui::GetFrameHeight()});
        return false;
    }
    const bool isUnfolded = !state.query.empty() || state.unfolded.contains(row.object.id);
    return iconButton(isUnfolded ? icons::angleDown : icons::angleRight, "Contents");
}

void drawOutlineRow(Context& context, OutlinerState& state, std::size_t index) {
    const OutlineRow& row = state.rows[index];
    Workspace& workspace = context.workspace();
    const IdScope scope(index);
    const float side = ImGui::GetFrameHeight();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const bool isHovered =
        ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
        ImGui::IsMouseHoveringRect(corner, {corner.x + ImGui::GetContentRegionAvail().x, corner.y + side});
    const bool isHeading = row.object.kind == ObjectKind::Level;
    const bool folds = drawFoldArrow(state, row);
    ImGui::SameLine(0, 0);

    const bool showsSwitches =
        !isHeading && (isHovered || workspace.hidden.contains(row.object) || workspace.locked.contains(row.object));
    const char* roomIcon = row.room != nullptr && row.room->instance ? icons::puzzlePiece : icons::square;
    const bool isClicked = listRow(row.label, workspace.selection.contains(row.object) && !isHeading,
                                   {.icon = row.room != nullptr || isHeading ? roomIcon : iconFor(row.object.kind),
                                    .iconColor = rowIconColor(context, state, row),
                                    .detail = row.isChild && row.object.kind != ObjectKind::Spawn && !showsSwitches
                                                  ? std::string_view(row.object.id)
                                                  : "",
                                    .color = workspace.isHidden(row.object) ? colors::faint : colors::text,
                                    .indent = row.isChild ? scaled(14) : 0,
                                    .reserve = showsSwitches ? 2 * side : 0});
    if (folds || (isClicked && isHeading)) {
        flipMembership(state.unfolded, row.object.id);
        state.revision.reset();
    } else if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) && !isHeading) {
        workspace.select(row.object);
        frameSelection(context);
    } else if (isClicked) {
        clickRow(context, state, index);
    }
    if (showsSwitches) {
        drawSwitch(workspace.hidden, row.object, isHovered, icons::eyeSlash, "Hide");
        drawSwitch(workspace.locked, row.object, isHovered, icons::lock, "Lock");
    }
}

/// Unfolds the room of something that was just selected elsewhere. Returns whether to scroll to it.
bool revealSelection(Context& context, OutlinerState& state) {
    const Selection& selection = context.workspace().selection;
    if (selection.size() != 1 || state.revealed == *selection.begin() || context.document().inGesture()) {
        return false;
    }
    state.revealed = *selection.begin();
    const std::string room = ownerOf(context.level(), context.workspace().locator, *state.revealed);
    if (!room.empty() && state.unfolded.insert(room).second) {
        if (const auto last = std::exchange(state.unfoldedToReveal, room); last && last != room) {
            state.unfolded.erase(*last);
        }
        state.revision.reset();
    }
    return true;
}

void scrollToRow(const OutlinerState& state) {
    const auto row = std::ranges::find(state.rows, *state.revealed, &OutlineRow::object);
    const float top = static_cast<float>(row - state.rows.begin()) * ImGui::GetFrameHeight();
    const float view = ImGui::GetWindowHeight();
    if (row != state.rows.end() &&
        (top < ImGui::GetScrollY() || top + ImGui::GetFrameHeight() > ImGui::GetScrollY() + view)) {
        ImGui::SetScrollY(top - view / 2);
    }
}

} // namespace

void drawOutliner(Context& context) {
    auto& state = context.shared<OutlinerState>();
    const Document& document = context.document();
    if (searchBox(state.query)) {
        state.revision.reset();
    }
    const bool scrolls = revealSelection(context, state);
    // Not during a drag, which must cost the same however large the level is.
    if (!state.revision || (state.revision != document.revision() && !document.inGesture())) {
        state.level = context.level();
        state.rows = outlineRows(state.level, state.unfolded, state.query);
        state.revision = document.revision();
    }
    if (state.rows.empty()) {
        emptyState(icons::list, state.query.empty() ? "Nothing here yet" : "Nothing matches",
                   state.query.empty() ? "Press B and drag on the plan to draw a room."
                                       : "Search by name, id, kind or territory.");
        return;
    }
    ImGui::BeginChild("rows");
    if (scrolls) {
        scrollToRow(state);
    }
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(state.rows.size()), ImGui::GetFrameHeight());
    const float top = ImGui::GetCursorPosY();
    while (clipper.Step()) {
        for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
            ImGui::SetCursorPosY(top + static_cast<float>(index) * ImGui::GetFrameHeight());
            drawOutlineRow(context, state, static_cast<std::size_t>(index));
        }
    }
    ImGui::EndChild();
}

} // namespace alcove::editor::ui
