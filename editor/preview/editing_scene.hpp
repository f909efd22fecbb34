#pragma once

#include "preview/scene.hpp"
#include "tools/workspace.hpp"

#include <memory>

namespace alcove::editor::preview {

/// A camera that circles a point on the floor.
struct Orbit {
    static constexpr double fov = 45;

    Vec2 target;
    double yaw = 90;
    double pitch = -62;
    double range = 36;
    double elevation = 0; ///< Of that floor.
    double furthest = 110;

    View view() const;
    void turn(double left, double up);
    void zoom(double factor);

    /// Moves the target by metres to the camera's right and ahead.
    void pan(Vec2 step);

    /// Stands back, or draws near, until the picture is as high as that part of the plan, and has room for what
    /// rises above the floor.
    void frame(const Box& ground, double rise = 0);
};

/// Whether the room has neither paving nor a floor of its own, like one that came with a mesh.
bool isBareTrigger(const Level& level, const Room& room);

/// The first thing along a ray: an object, a wall, a structure or the ground.
struct Hit {
    Vec3 at;
    std::optional<ObjectRef> object; ///< Nothing for the ground, and for the walls and floors that a room makes.
};

/// The level as the designer works on it in 3D: an enemy stands on every spawn point, and each figure can be picked.
class EditingScene {
public:
    struct Options {
        bool atmosphere = false; ///< The level's own light rather than an even one.
        bool roofs = false;
        bool spawns = true;
        bool colliders = false;     ///< Structures that the game does not draw.
        double floor = 0;           ///< Of the storey on show.
        double top = Box3::endless; ///< All that is higher is cut away.
    };

    /// What lies within `reach` of the eye. The scene refers to the index and the workspace.
    Scene& build(const LevelIndex& index, const Workspace& workspace, const Lens& lens, double reach,
                 const Options& options);

    /// Opens a porthole through what hides the one selected figure or, with none, the floor at `middle`.
    void clearTheWay(Vec2 middle);

    const Scene& scene() const { return scene_; }

    /// What each of the scene's figures stands for.
    std::span<const ObjectRef> subjects() const { return subjects_; }

    /// In the scene last built. Locked objects are passed through, and glass gives way to a figure behind it.
    std::optional<Hit> pick(const Ray& ray) const;

private:
    void addRoom(const Room& room, const Options& options);
    void addPieces(const Box& around, bool roofs);
    Coat coatFor(const Structure& structure, const Options& options) const;
    std::optional<ObjectRef> subjectAt(Vec3 point, Vec3 normal, const Structure& structure) const;
    void name(const ObjectRef& subject);

    const Workspace* workspace_ = nullptr;
    Scene scene_;
    std::vector<ObjectRef> subjects_;
    std::unique_ptr<PieceMap> pieces_;
    std::unordered_map<std::string_view, Color> floorTints_; ///< By room.
    std::set<ObjectRef> hidden_;
    std::uint64_t hiddenRevision_ = 0;
};

} // namespace alcove::editor::preview
