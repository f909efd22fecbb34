#pragma once

#include "formats/importing/formats.hpp"

#include <alcove/catalog.hpp>
#include <alcove/settings.hpp>

// What every 3D reader makes of its file. All of it is in metres and in the level's axes, with z up.

namespace alcove::editor::imports {

/// Why something hides nothing.
enum class NoCover {
    Blended,
    Masked,
    Glass,
    Liquid,
    Sky,
    CollisionOnly,
    Hidden,
    Navigation,
    FarDetail,
    Door,
    Moves,
    MayBeAbsent,
    UnknownClass,
    Stated,
    UnknownMaterial,
    Scripted,
};

/// What something does to eyes and feet.
struct Matter {
    std::optional<NoCover> noCover;
    bool solid = true;
    bool drawn = true;

    /// No more opaque, solid or drawn than either. The reason of `outer` comes first.
    Matter within(const Matter& outer) const {
        return {outer.noCover ? outer.noCover : noCover, solid && outer.solid, drawn && outer.drawn};
    }

    auto operator<=>(const Matter&) const = default;
};

/// Triangles of one material.
struct MeshPart {
    TriangleMesh shape;
    std::vector<Color> colors; ///< One for each triangle, if colours were asked for.
    bool doubleSided = false;
    Matter matter;
    std::string material;
};

struct SceneMesh {
    std::string name;
    std::vector<MeshPart> parts;
};

struct SceneNode {
    std::string id; ///< One that lasts from save to save. If empty, it is made from the name.
    std::string name;
    std::optional<std::size_t> parent; ///< It comes earlier in the scene.
    Affine transform;                  ///< Into the level's space.
    double facing = 0;
    std::optional<std::size_t> mesh;
    std::vector<Affine> placements; ///< Of the mesh, in the level's space: usually `transform` alone.
    Matter matter;                  ///< That of its ancestors included.
    std::vector<Property> properties;
    std::optional<Torch> light;

    // For formats that say what a thing is.
    std::string className;
    std::optional<Role> role;  ///< Role::Walls is scenery.
    std::optional<Enemy> body; ///< Of a spawn.
    bool isVisited = false;    ///< The player gets here, whether or not on foot.
};

struct Scene {
    std::vector<SceneNode> nodes;
    std::vector<SceneMesh> meshes;
    bool statesRoles = false;          ///< Otherwise they are guessed from names and properties.
    bool isOneRoom = false;            ///< Of a larger level: it is entered wherever its floor ends with no wall.
    bool keepsOpenGroundWhole = false; ///< Its game has no trigger there, so a door across it would be made up.
    std::optional<Box> playedWithin;   ///< Floor beyond this gets no rooms.
    std::optional<PlayerSettings> player;
    std::optional<CameraSettings> camera;
    std::vector<Property> properties;
    std::vector<std::string> parts; ///< The scenes that can be imported alone.
    std::vector<std::string> guessed;
    std::vector<std::string> skipped;

    /// From a mesh's vertices to metres in its file's own axes, which is how an engine takes a model in.
    Affine meshToFileAxes = Affine::fromAxes({1, 0, 0}, {0, 0, -1}, {0, 1, 0});
};

enum class SceneDetail { Shapes, Colors };

// Each throws an InputError for a file that it cannot read. Indices are in range, and numbers are finite.
Scene readGltfScene(const SourceFile& file, SceneDetail detail);
Scene readAssimpScene(const SourceFile& file, SceneDetail detail);
Scene readQuakeScene(const SourceFile& file, SceneDetail detail);

/// Gathers a Scene, and refuses one that outgrows the limits.
class SceneBuilder {
public:
    explicit SceneBuilder(const SourceFile& file) : file_(file) {}

    /// `place` is for messages.
    std::size_t add(SceneMesh mesh, const std::string& place);
    std::size_t add(SceneNode node, const std::string& place);

    /// Once, however often it is said.
    void skip(const std::string& what);

    [[noreturn]] void fail(const std::string& place, const std::string& cause) const;

    Scene& scene() { return scene_; }
    Scene finish() { return std::move(scene_); }

private:
    const SourceFile& file_;
    Scene scene_;
    std::vector<std::pair<Box3, std::size_t>> boundsAndTriangles_;
    std::size_t storedTriangles_ = 0;
    std::size_t placedTriangles_ = 0;
    std::size_t placements_ = 0;
};

/// From right-handed axes with y up.
inline Vec3 fromYUp(Vec3 point) {
    return {point.x, -point.z, point.y};
}
Affine fromYUp(const Affine& transform);

double facingOf(Vec3 front);

/// As UTF-8, from the Windows-1252 that older tools write if it is not that already.
std::string sceneName(std::string_view bytes);

/// The same for a whole file, which may be UTF-16 too.
std::string sceneText(const std::string& bytes, const std::filesystem::path& file);

Color colorFromLinear(Vec3 linear);

} // namespace alcove::editor::imports
