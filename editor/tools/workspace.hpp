#pragma once

#include "analysis/storeys.hpp"
#include "document/edits/locator.hpp"
#include "document/object_ref.hpp"
#include "tools/piece_grid.hpp"
#include "tools/plan_camera.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <string>

namespace alcove::editor {

struct Snapping {
    bool enabled = true;
    double grid = 0.5; ///< Metres.
    double angle = 15; ///< Degrees.
};

/// What the structure tool places. Faces that block differently, such as glass and stone, are separate parts.
struct BrushModel {
    struct Part {
        NamedMesh mesh;
        Structure like; ///< What it blocks.
    };

    std::string name;
    std::vector<Part> parts;
    Box3 bounds;

    void add(const TriangleMesh& faces, const Structure& like);
};

/// What the next thing that a tool makes will be like.
struct Brush {
    std::string territory; ///< Empty takes a room's territory away.
    std::string prop;
    std::string roomTemplate;
    std::string pieceKind;
    std::string district;
    double wallHeight = 4;
    double obstacleHeight = 4;
    double doorWidth = 2;
    double turn = 0;       ///< Of the next template instance.
    bool mirrored = false; ///< Likewise.
    std::uint64_t dressingSeed = 1;
    double platformHeight = 1;
    double pitDepth = 2;
    double railingHeight = 1;
    double windowWidth = 1.5;
    std::shared_ptr<const BrushModel> model;
};

/// How the designer is working on a level: all that is neither saved nor undone.
struct Workspace {
    Selection selection;
    std::set<ObjectRef> hidden; ///< Neither drawn nor picked, but still checked and exported.
    std::set<ObjectRef> locked; ///< Drawn, but neither picked, moved nor deleted.
    Snapping snapping;
    Brush brush;
    std::string tool = "select"; ///< The id of the active tool.
    std::optional<Vec2> cursor;  ///< Where the pointer last was on the plan.
    std::string wave;            ///< Of the selected room's, the one being edited; empty for the room's own draw.
    PlanCamera camera;
    Locator locator;
    PieceGrid pieces;
    Storey storey;                         ///< The one on show. New rooms are drawn at its elevation.
    std::vector<Storey> storeys{Storey()}; ///< The level's, and the one on show even if nothing is on it yet.

    /// Shows the storey that holds that height, or an empty one there.
    void showStorey(const Level& level, double elevation);

    /// Null under the lowest.
    const Storey* storeyBelow() const;

    /// Makes it the whole selection.
    void select(const ObjectRef& object) { selection = {object}; }

    /// What is in a hidden or locked room is so too.
    bool isHidden(const ObjectRef& object) const { return covers(hidden, object); }
    bool isLocked(const ObjectRef& object) const { return covers(locked, object); }

    /// Forgets the last level's objects, and frames this one on the storey of its start. Call it when another level or
    /// template comes on stage.
    void reset(const Level& level);

private:
    static bool covers(const std::set<ObjectRef>& set, const ObjectRef& object) {
        return !set.empty() && (set.contains(object) || set.contains({ObjectKind::Room, object.room, {}}));
    }
};

} // namespace alcove::editor
