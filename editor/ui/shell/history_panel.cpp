#include "document/document.hpp"
#include "ui/shell/frame_parts.hpp"
#include "ui/widgets/widgets.hpp"

#include <algorithm>

namespace alcove::editor::ui {

namespace {

/// Newest first: the steps that were undone, those that stand, and the beginning.
struct HistoryRows {
    std::vector<std::string> names;
    std::size_t current = 0;
};

HistoryRows historyRowsOf(const Document& document) {
    HistoryRows rows{document.redoNames()};
    std::ranges::reverse(rows.names);
    rows.current = rows.names.size();
    for (std::string& name : document.undoNames()) {
        rows.names.push_back(std::move(name));
    }
    rows.names.emplace_back("As opened");
    return rows;
}

void drawHistory(Context& context) {
    Document& document = context.document();
    if (!document.canUndo() && !document.canRedo()) {
        emptyState(icons::history, "No edits yet", "Every edit will be listed here. Click one to go back to it.");
        return;
    }
    const HistoryRows rows = historyRowsOf(document);
    std::size_t wanted = rows.current;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, scaled(1)});
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(rows.names.size()));
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            const auto index = static_cast<std::size_t>(row);
            const IdScope scope(index);
            if (listRow(rows.names[index], index == rows.current,
                        {.color = index < rows.current ? colors::faint : colors::text})) {
                wanted = index;
            }
        }
    }
    ImGui::PopStyleVar();
    for (std::size_t at = rows.current; at < wanted; ++at) {
        document.undo();
    }
    for (std::size_t at = rows.current; at > wanted; --at) {
        document.redo();
    }
}

} // namespace

Panel historyPanel() {
    return {"history", "History", icons::history, Dock::Bottom, drawHistory};
}

} // namespace alcove::editor::ui
