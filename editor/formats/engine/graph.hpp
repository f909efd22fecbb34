#pragma once

#include "formats/engine/splices.hpp"
#include "formats/scene/scene.hpp"

#include <set>

// What Unity's and Godot's readers both make of a scene: every object with its instances expanded, in the engine's own
// axes. A triangle's front is where `areaNormal` points, whatever the engine's own winding.

namespace alcove::editor::engine {

using imports::NoCover;
using Mesh = std::shared_ptr<const imports::SceneMesh>;

/// What a scene may hold. Each is far above real use.
namespace limits {
inline constexpr std::size_t objects = 200'000;
inline constexpr std::size_t parts = 1'000'000; ///< Components, meshes, colliders and grid cells.
inline constexpr std::size_t fields = 2'000'000;
inline constexpr std::size_t instanceDepth = 32;
inline constexpr std::size_t treeDepth = 256;
inline constexpr int valueDepth = 64;
} // namespace limits

/// What a material does to sight.
struct Look {
    std::optional<NoCover> noCover;
    bool doubleSided = false;
    bool isGuessed = false; ///< The material cannot be read, and is taken as opaque.

    auto operator<=>(const Look&) const = default;
};

/// Where a material cannot be read, a name is all that there is to go by.
bool namesSomethingSeeThrough(std::string_view name);

/// Something on an object that has a shape.
struct Part {
    enum class Kind { Drawn, Collider, Trigger };

    Kind kind = Kind::Drawn;
    Mesh mesh;        ///< Null if it cannot be read; `missing` then says what it is.
    Affine transform; ///< Within the object.
    bool enabled = true;
    bool isBarrier = false;  ///< A collider that is not the shape of anything drawn, and so can stand in for nothing.
    std::vector<Look> looks; ///< One for each part of the mesh, or none to keep the mesh's own.
    std::string missing;
};

/// Within its object.
Box3 boundsOf(const Part& part);

/// A field of a script, with its references followed.
struct Field {
    std::string name; ///< As the designer knows it.
    std::string key;  ///< As the file has it; in a list, the item's number.
    std::string text;
    std::optional<std::size_t> object;
    std::optional<std::size_t> record;
    Path asset; ///< A prefab or scene.
    bool isList = false;
    std::vector<Field> items;

    /// Null if there is none. Names match in any case.
    const Field* find(std::string_view wanted) const;
};

/// A script with its fields: on an object, or as an asset of its own.
struct Record {
    std::string script;
    std::string name; ///< Of the asset.
    std::optional<std::size_t> owner;
    Field fields;
};

struct Object {
    std::string id; ///< Lasts from save to save.
    std::string name;
    std::string type;                  ///< Godot's class of node.
    std::optional<std::size_t> parent; ///< It comes earlier in the graph.
    Affine local;
    Affine frame; ///< What `local` is measured in: usually the parent's `world`.
    Affine world;

    bool hasPlace = true; ///< Godot has nodes that are nowhere.
    bool active = true;   ///< As are all above it.
    bool visible = true;  ///< The same; a hidden object still collides.
    bool moves = false;   ///< It, or something above it, is a body or is animated.
    bool isCharacter = false;
    bool isCamera = false;

    std::vector<std::string> instanceOf; ///< The prefabs or scenes that it is the root of.
    std::string sharedFile;              ///< The prefab or scene that its position is inherited from, if any.
    std::vector<std::string> tags;       ///< Unity's tag, or Godot's groups.
    std::vector<std::size_t> records;
    std::vector<Part> parts;
};

/// How far a camera can see, and why.
struct Reach {
    double distance = 0;
    FogMode mode = FogMode::Depth;
    std::string reason;
};

/// A change of place, in an object's `frame`.
struct Repose {
    Vec3 position;
    Vec3 axis{0, 1, 0};
    double degrees = 0;
};

/// A record, and the keys that lead to one of its fields.
struct FieldPlace {
    std::size_t record = 0;
    std::vector<std::string> keys;
};

/// Says changes to a graph in its engine's own terms. What it cannot say is a CannotWrite.
class Scribe {
public:
    virtual ~Scribe() = default;

    /// What an object inherits is overridden in the scene itself, unless `inShared`.
    virtual void move(Splices& splices, std::size_t object, const Repose& pose, bool inShared) const = 0;
    virtual void setNumber(Splices& splices, const FieldPlace& field, double number, bool inShared) const = 0;

    /// A sibling of `like`, with its scripts, tags or source but not its children, which joins the lists that
    /// `like` has those places in.
    virtual void add(Splices& splices, std::size_t like, const std::string& name, const Repose& pose,
                     const std::vector<FieldPlace>& lists) const = 0;

    /// `items` are its places in lists, which it leaves.
    virtual void remove(Splices& splices, std::size_t object, const std::vector<FieldPlace>& items) const = 0;
};

struct Graph {
    Path file;
    Path project;
    Affine toLevel;
    Vec3 forward; ///< The way that an object faces, in its own space.

    std::vector<Object> objects;
    std::vector<Record> records;
    std::optional<double> fov; ///< Vertical, of the widest camera.
    std::vector<Reach> reaches;
    std::set<std::string> skipped;
    std::shared_ptr<const Scribe> scribe;

    /// Gives it its place in the world, and what it takes from its parent. Throws past the limits.
    std::size_t add(Object object, bool ignoresParent = false);
    void countParts(std::size_t count);
    void countField();

    /// "Hall/Spawner/Cube (4)".
    std::string pathOf(std::size_t object) const;
    bool isWithin(std::size_t object, std::size_t ancestor) const;

private:
    [[noreturn]] void refuse(std::size_t limit, const char* what) const;

    std::vector<std::size_t> depths_;
    std::size_t partCount_ = 0;
    std::size_t fieldCount_ = 0;
};

/// Where exponential fog of that density, or its square, leaves less than 1%.
Reach exponentialFogReach(double density, bool squared, FogMode mode);

/// A way into one engine's projects.
struct Engine {
    const char* id;
    const char* title;
    std::vector<std::string> extensions;
    const char* tagSelector;

    /// The folder of the project that holds a file or folder.
    std::optional<Path> (*projectOf)(const Path& path);

    /// Throws an InputError for a file that it cannot read. Missing files are ordinary.
    Graph (*read)(const Path& file, Files& files);
};

const std::vector<Engine>& allEngines();

/// By its extension; null for any other file.
const Engine* engineOfScene(const Path& file);

Engine unityEngine();
Engine godotEngine();

} // namespace alcove::editor::engine
