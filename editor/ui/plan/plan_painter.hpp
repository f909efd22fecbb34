#pragma once

#include "analysis/checks/live_check.hpp"
#include "tools/spawn_state.hpp"
#include "tools/tool.hpp"
#include "ui/plan/shape_cache.hpp"

namespace alcove::editor::ui {

/// What one frame of the plan shows. Only the rooms near the view are listed, and detail falls away with the zoom,
/// so a frame's cost follows the screen and not the level.
struct PlanScene {
    PlanScene(const PlanCanvas& canvas, const LiveCheck& liveCheck, const Workspace& editing, ShapeCache& cache);

    bool showsContents() const;

    Pen pen;
    const LiveCheck& check;
    const Level& level;
    const Workspace& workspace;
    ShapeCache& shapes;
    bool isTemplate = false;
    std::vector<const Room*> rooms; ///< Not hidden; the largest first, so that one inside another shows.
};

// In the order in which they are painted.
void paintFloors(const PlanScene& scene);
void paintGrid(const PlanScene& scene);
void paintWalls(const PlanScene& scene);
void paintSelection(const PlanScene& scene, const std::optional<ObjectRef>& hovered);
void paintDoors(const PlanScene& scene);
void paintRoomLabels(const PlanScene& scene);
void paintMarkers(const PlanScene& scene);
void paintPreview(const Pen& pen, const Preview& preview);
void paintLegend(const Pen& pen);
void paintScaleBar(const Pen& pen);

ImU32 colorOf(SpawnState state);

/// Each state has a shape of its own, so that none is told by colour alone.
void paintSpawnGlyph(ImDrawList& draw, ImVec2 at, float radius, SpawnState state);

/// In pixels.
float markerRadius(const Pen& pen);
float wallWidth(const Pen& pen);

} // namespace alcove::editor::ui
