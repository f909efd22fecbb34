#include "ui/engine/engine_views.hpp"
#include "ui/imports/import_session.hpp"
#include "ui/widgets/widgets.hpp"

namespace alcove::editor::ui {
namespace {

const engine::Graph& graphOfSession(const ImportSession& session) {
    return session.outcome->source->map.engine->graph;
}

bool isPicked(const ImportSession& session, std::size_t object) {
    const auto& picked = session.outcome->picked;
    return picked.contains(session.role) && std::ranges::binary_search(picked.at(session.role), object);
}

void chooseObject(ImportSession& session, std::size_t object) {
    session.object = object;
    session.likeObject = engine::selectorsLike(session.outcome->source->map, object, session.role);
    const engine::Graph& graph = graphOfSession(session);
    for (auto above = graph.objects[object].parent; above; above = graph.objects[*above].parent) {
        session.unfolded.insert(*above);
    }
}

struct TreeRow {
    std::size_t object = 0;
    int depth = 0;
    bool hasChildren = false;
};

/// While searching, the matches alone. An only root starts unfolded.
std::vector<TreeRow> treeRows(const ImportSession& session) {
    const std::vector<engine::Object>& objects = graphOfSession(session).objects;
    std::vector<std::vector<std::size_t>> children(objects.size() + 1);
    for (std::size_t index = objects.size(); index-- > 0;) {
        children[objects[index].parent.value_or(objects.size())].push_back(index);
    }
    const bool hasOneRoot = children.back().size() == 1;
    std::vector<TreeRow> rows;
    for (std::vector<TreeRow> pending{{objects.size(), -1}}; !pending.empty();) {
        const TreeRow row = pending.back();
        pending.pop_back();
        if (row.depth >= 0 && matchesSearch(objects[row.object].name, session.search)) {
            rows.push_back(session.search.empty() ? row : TreeRow{row.object});
        }
        if (row.depth < (hasOneRoot ? 1 : 0) || !session.search.empty() || session.unfolded.contains(row.object)) {
            for (const std::size_t child : children[row.object]) {
                pending.push_back({child, row.depth + 1, !children[child].empty()});
            }
        }
    }
    return rows;
}

void drawTreeRow(ImportSession& session, const TreeRow& row, bool isUnfolded) {
    const engine::Object& object = graphOfSession(session).objects[row.object];
    const IdScope scope(row.object);
    const bool picked = isPicked(session, row.object);
    const char* leafIcon = picked ? icons::check : icons::circleOutline;
    if (listRow(object.name, session.object == row.object,
                {.icon = !row.hasChildren ? leafIcon
                         : isUnfolded     ? icons::angleDown
                                          : icons::angleRight,
                 .iconColor = picked ? colors::accent : colors::faint,
                 .color = picked          ? colors::accent
                          : object.active ? colors::text
                                          : colors::faint,
                 .indent = scaled(12) * static_cast<float>(row.depth)})) {
        chooseObject(session, row.object);
        if (row.hasChildren && session.unfolded.erase(row.object) == 0) {
            session.unfolded.insert(row.object);
        }
    }
}

} // namespace

void drawObjectTree(ImportSession& session) {
    searchBox(session.search, "Find an object");
    ImGui::BeginChild("rows");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    const std::vector<TreeRow> rows = treeRows(session);
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(rows.size()), ImGui::GetFrameHeight());
    while (clipper.Step()) {
        for (auto line = static_cast<std::size_t>(clipper.DisplayStart);
             line < static_cast<std::size_t>(clipper.DisplayEnd); ++line) {
            drawTreeRow(session, rows[line], line + 1 < rows.size() && rows[line + 1].depth > rows[line].depth);
        }
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

void drawEnginePoints(ImportSession& session, const PlanCanvas& canvas) {
    const engine::Graph& graph = graphOfSession(session);
    const std::vector<imports::Feature>& features = session.outcome->source->map.features;
    const Vec2 pointer = canvas.toPlan(ImGui::GetMousePos());
    std::optional<std::size_t> nearest;
    double reach = ImGui::IsItemHovered() ? scaled(8) / canvas.pixelsPerMetre : 0;
    for (std::size_t index = 0; index < features.size(); ++index) {
        const engine::Object& object = graph.objects[index];
        const auto isSolid = [](const engine::Part& part) { return part.kind == engine::Part::Kind::Collider; };
        if (!object.hasPlace ||
            (!isPicked(session, index) && (std::ranges::any_of(object.parts, isSolid) || !object.active))) {
            continue;
        }
        canvas.draw->AddCircleFilled(canvas.toScreen(features[index].centre), scaled(1.5F), colors::muted, 4);
        // Of several at one place, the innermost.
        if (const double away = distance(features[index].centre, pointer); away <= reach && reach > 0) {
            nearest = index;
            reach = std::max(away, 1e-9);
        }
    }
    if (session.object) {
        canvas.draw->AddCircle(canvas.toScreen(features[*session.object].centre), scaled(7), colors::accent, 0,
                               scaled(2));
    }
    if (nearest) {
        tooltip(graph.pathOf(*nearest));
        if (ImGui::IsItemDeactivated() && ImGui::GetIO().MouseDragMaxDistanceSqr[0] < scaled(4) * scaled(4)) {
            chooseObject(session, *nearest);
        }
    }
}

} // namespace alcove::editor::ui
