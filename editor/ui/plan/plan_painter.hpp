#pragma once

#include "analysis/checks/hiding.hpp"
#include "analysis/checks/live_check.hpp"
#include "tools/spawn_state.hpp"
#include "tools/tool.hpp"
#include "ui/plan/shape_cache.hpp"

namespace alcove::editor::ui {

inline constexpr ImU32 stoneColor = IM_COL32(196, 202, 216, 255);
inline constexpr ImU32 lowStoneColor = IM_COL32(132, 139, 156, 255);

/// What one frame of the plan shows. Only the rooms near the view are listed, and detail falls away with the zoom,
/// so a frame's cost follows the screen and not the level.
struct PlanScene {
    PlanScene(const PlanCanvas& canvas, const LiveCheck& liveCheck, const Workspace& editing, ShapeCache& cache);

    bool showsContents() const;
    bool shows(const Wall& wall) const;

    Pen pen;
    const LiveCheck& check;
    const Level& level;
    const Workspace& workspace;
    ShapeCache& shapes;
    const Storey& storey;
    const std::vector<const StoreyPlan*>& structures;
    bool isTemplate = false;
    const FogHiding* fog = nullptr;
    std::vector<const Room*> rooms;     ///< Not hidden; the largest first, so that one inside another shows.
    std::vector<const Room*> offStorey; ///< Some of their doors and contents may yet be on it.
};

// In the order in which they are painted.
void keepLabelsOffDoors(const PlanScene& scene);
void paintGhostFloors(const PlanScene& scene);
void paintFloors(const PlanScene& scene);
void paintFixtures(const PlanScene& scene);
void paintGrid(const PlanScene& scene);
void paintGhostWalls(const PlanScene& scene);
void paintStructureLines(const PlanScene& scene);
void paintWalls(const PlanScene& scene);
void paintWindows(const PlanScene& scene);
void paintSelection(const PlanScene& scene, const std::optional<ObjectRef>& hovered);
void paintDoors(const PlanScene& scene);
void paintNotes(const PlanScene& scene);
void paintRoomLabels(const PlanScene& scene);
void paintMarkers(const PlanScene& scene);
void paintPreview(const Pen& pen, const Preview& preview);
void paintLegend(const Pen& pen);
void paintScaleBar(const Pen& pen);

/// Between the floors of drawn rooms and the tints of imported ones.
void paintStructureFloors(const PlanScene& scene);

void paintCard(ImDrawList& draw, ImVec2 corner, ImVec2 size);

ImU32 colorOf(SpawnState state);

/// Each state has a shape of its own, so that none is told by colour alone.
void paintSpawnGlyph(ImDrawList& draw, ImVec2 at, float radius, SpawnState state);

/// In pixels.
float markerRadius(const Pen& pen);
float wallWidth(const Pen& pen);

} // namespace alcove::editor::ui
