#pragma once

#include "preview/scene.hpp"
#include "tools/workspace.hpp"

#include <memory>

namespace alcove::editor::preview {

/// A camera that circles a point on the floor.
struct Orbit {
    Vec2 target;
    double yaw = 90;
    double pitch = -62;
    double range = 36;

    View view() const;
    void turn(double left, double up);
    void zoom(double factor);

    /// Moves the target by metres to the camera's right and ahead.
    void pan(Vec2 step);
};

/// The first thing along a ray: an object, a wall or the floor.
struct Hit {
    Vec3 at;
    std::optional<ObjectRef> object; ///< Nothing for the floor and for walls that belong to a room's outline.
};

/// The level as the designer works on it in 3D: an enemy stands on every spawn point, and each figure can be picked.
class EditingScene {
public:
    struct Options {
        bool atmosphere = false; ///< The level's own light rather than an even one.
        bool roofs = false;
        bool spawns = true;
    };

    /// What lies within `reach` of the eye. The scene refers to the index and the workspace.
    Scene& build(const LevelIndex& index, const Workspace& workspace, const Lens& lens, double reach,
                 const Options& options);

    const Scene& scene() const { return scene_; }

    /// What each of the scene's figures stands for.
    std::span<const ObjectRef> subjects() const { return subjects_; }

    /// In the scene last built. Locked objects are passed through.
    std::optional<Hit> pick(const Ray& ray) const;

private:
    void addRoom(const Room& room, const Options& options);
    void addPieces(const Box& around, bool roofs);
    void name(const ObjectRef& subject);

    const Workspace* workspace_ = nullptr;
    Scene scene_;
    std::vector<ObjectRef> subjects_;
    std::unique_ptr<PieceMap> pieces_;
    std::set<ObjectRef> hidden_;
    std::uint64_t hiddenRevision_ = 0;
};

} // namespace alcove::editor::preview
