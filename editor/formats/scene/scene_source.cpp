// A node is a marker if its format, its properties or its name say so, or if it is in a group such as "Enemies". What
// hangs under a marker is its model. Every other mesh is scenery.

#include "formats/scene/scene_source.hpp"

#include "base/rounding.hpp"
#include "document/ids.hpp"
#include "formats/importing/readers.hpp"
#include "formats/importing/words.hpp"
#include "formats/scene/model_file.hpp"

#include <alcove/text_file.hpp>

#include <algorithm>

namespace alcove::editor::imports {
namespace {

constexpr std::size_t longestGroupName = 100;
constexpr double largestMarkerModel = 10;
constexpr double thickestFloor = 0.5;
constexpr std::string_view placeWords = "floor ceiling roof corridor hall arena tower camp lair chamber house level";

constexpr std::array<std::pair<Role, const char*>, 9> sceneClasses{{{Role::Start, "start"},
                                                                    {Role::Exit, "exit"},
                                                                    {Role::Spawns, "spawn"},
                                                                    {Role::Doors, "door"},
                                                                    {Role::Lights, "light"},
                                                                    {Role::Props, "prop"},
                                                                    {Role::Rooms, "trigger"},
                                                                    {Role::Floor, "floor"},
                                                                    {Role::Walls, "wall"}}};

bool isMarkerRole(std::optional<Role> role) {
    return role && role != Role::Walls && role != Role::Floor &&
           std::ranges::count(sceneClasses, *role, &std::pair<Role, const char*>::first) > 0;
}

std::optional<Role> markerNamed(std::string_view name, bool hasMesh) {
    if (hasWord(name, "trigger")) {
        return Role::Rooms;
    }
    // A mesh called "Room" or "Doorway" is the room's or the doorway's own walls.
    const std::optional<Role> role = roleOfName(name);
    const bool isScenery = !isMarkerRole(role) || role == Role::Rooms || role == Role::Lights || role == Role::Props ||
                           hasWord(name, placeWords) || (hasMesh && hasWord(name, "doorway frame arch"));
    return isScenery ? std::nullopt : role;
}

/// From properties such as {"type": "spawn"}, {"door": true} or {"enemy": "orc"}. Role::Walls means "no marker".
std::optional<Role> markerStated(const SceneNode& node, bool hasChildren) {
    const std::vector<Property>& properties = node.properties;
    for (const Property& property : properties) {
        const auto* text = std::get_if<std::string>(&property.value);
        if (text == nullptr || !hasWord(property.name, "type role kind class tag alcove")) {
            continue;
        }
        if (hasWord(*text, "structure piece prop territory")) {
            return *text == "prop" && !node.mesh && !hasChildren ? Role::Props : Role::Walls;
        }
        if (const auto role = hasWord(*text, "trigger") ? Role::Rooms : roleOfName(*text)) {
            return isMarkerRole(role) ? *role : Role::Walls;
        }
    }
    for (const Property& property : properties) {
        const bool namesEnemy =
            hasWord(property.name, "enemy monster") && std::holds_alternative<std::string>(property.value);
        if (const auto role = isTrue(property) || namesEnemy ? markerNamed(property.name, false) : std::nullopt) {
            return role;
        }
    }
    return std::nullopt;
}

/// The box around a mesh's own axes, on the plan. Whichever of them ends up most nearly upright is left out.
Polygon footprintOf(const Box3& local, const Affine& transform) {
    const auto steepness = [&](std::size_t axis) { return std::abs(normalized(transform.axis(axis)).z); };
    const std::size_t up = std::ranges::max(std::array<std::size_t, 3>{2, 1, 0}, {}, steepness);
    const std::array halves{local.size().x / 2, local.size().y / 2, local.size().z / 2};
    const auto half = [&](std::size_t axis) { return transform.axis(axis % 3).plan() * halves[axis % 3]; };
    const Vec2 middle = transform.point(local.centre()).plan();
    const Vec2 along = half(up + 1);
    const Vec2 across = half(up + 2);
    Polygon corners{middle - along - across, middle + along - across, middle + along + across, middle - along + across};
    for (Vec2& corner : corners) {
        corner = roundTo(corner, 1e-4);
    }
    return corners;
}

bool isPlaceInSpace(json::Node place) {
    return place.isArray() && place.size() == 3 &&
           std::all_of(place.begin(), place.end(), std::mem_fn(&json::Node::isNumber));
}

/// Returns whether the property is one of those that Alcove's export writes, and so is no designer's.
bool readOwnProperty(Feature& feature, const Property& property, const SceneNode& node) {
    const auto* raw = std::get_if<RawJson>(&property.value);
    if (raw == nullptr) {
        if (const auto* width = std::get_if<double>(&property.value); width != nullptr && property.name == "width") {
            const Vec2 half = normalized(node.transform.axis(0).plan()) * (*width / 2);
            feature.span = {roundTo(feature.centre - half, 1e-4), roundTo(feature.centre + half, 1e-4)};
        }
        return false;
    }
    const json::Tree tree = json::Tree::parse(raw->text, property.name);
    const json::Node value = tree.root();
    if (property.name == "outline" && value.size() >= 3 && std::all_of(value.begin(), value.end(), isPlaceInSpace)) {
        Polygon& outline = feature.ground.emplace_back();
        for (const json::Node place : value) {
            outline.push_back({place.at(0).number(), 0 - place.at(2).number()});
        }
    } else if (property.name == "allowed" && value.isArray()) {
        feature.kind = value.size() > 0 && value.at(0).isText() ? value.at(0).text() : "enemy";
    } else if (property.name == "properties" && value.isObject()) {
        for (const json::Node member : value) {
            if (auto own = propertyFrom(member.key(), member)) {
                setProperty(feature.properties, std::move(*own));
            }
        }
    } else {
        return false;
    }
    return true;
}

class SceneSorter {
public:
    SceneSorter(const SourceFile& file, Scene scene) : builder_(file), made_{std::move(scene)} {
        scopes_.resize(made_.scene.nodes.size());
        for (const SceneMesh& mesh : made_.scene.meshes) {
            Box3& bounds = meshBounds_.emplace_back();
            std::ranges::for_each(mesh.parts, [&](const MeshPart& part) { bounds.add(part.shape.bounds()); });
        }
        for (const SceneNode& node : made_.scene.nodes) {
            if (node.parent) {
                Scope& parent = scopes_[*node.parent];
                parent.hasChildren = true;
                parent.holdsScenery =
                    parent.holdsScenery || hasWord(node.name, "wall floor door trigger spawn spawner spawnpoint");
            }
        }
    }

    SourceMap sort() && {
        for (std::size_t index = 0; index < scopes_.size(); ++index) {
            sortNode(index);
        }
        for (std::size_t index = 0; index < features_.size(); ++index) {
            Feature& feature = features_[index];
            const Box3& bounds = made_.things[index].bounds;
            const bool isFlat = bounds.size().z <= thickestFloor && !made_.scene.statesRoles;
            if (const auto role = roles_[index]; isMarkerRole(role) || (role && !bounds.empty())) {
                feature.classes.emplace_back(classOf(role == Role::Walls && isFlat ? Role::Floor : *role));
            }
            builder_.add(std::move(feature));
        }
        SourceMap& map = builder_.map();
        for (const auto& [role, name] : sceneClasses) {
            map.meanings[role] = {std::string("class:") + classOf(role)};
        }
        map.properties = made_.scene.properties;
        map.parts = made_.scene.parts;
        map.guessed = made_.scene.guessed;
        map.skipped = made_.scene.skipped;
        map.scene = std::make_shared<const SceneSource>(std::move(made_));
        return builder_.finish();
    }

private:
    /// What a node means for those under it.
    struct Scope {
        std::string path;
        std::optional<Role> groupRole;
        std::optional<std::size_t> marker; ///< The feature whose model they are.
        bool hasChildren = false;
        bool holdsScenery = false; ///< Tells a part of the level that happens to be called "Boss" from the boss.
    };

    /// In Quake, "light" is a class of its own: light that has no torch.
    const char* classOf(Role role) const {
        return role == Role::Lights && made_.scene.statesRoles
                   ? "torch"
                   : std::ranges::find(sceneClasses, role, &std::pair<Role, const char*>::first)->second;
    }

    Box3 boundsOfNode(const SceneNode& node) const {
        Box3 bounds;
        for (const Affine& placement : node.placements) {
            bounds.add(placement.box(meshBounds_[node.mesh.value()]));
        }
        return bounds;
    }

    Role guessRole(const SceneNode& node, std::optional<Role> stated, const Scope& above, Scope& own) const {
        const std::optional<Role> named = markerNamed(node.name, node.mesh.has_value());
        const bool isGroup = !stated && !node.mesh && own.hasChildren && (isPlural(node.name) || own.holdsScenery);
        own.groupRole = isGroup && isPlural(node.name) ? named : std::nullopt;
        if (node.light && !node.mesh) {
            return Role::Lights;
        }
        if (stated || isGroup) {
            return stated.value_or(Role::Walls);
        }
        // A mesh of the size of a room, and called "Start", is that room.
        const Vec2 size = boundsOfNode(node).plan().size();
        const Role role = named.value_or(above.groupRole.value_or(Role::Walls));
        return role != Role::Rooms && std::max(size.x, size.y) > largestMarkerModel ? Role::Walls : role;
    }

    void sortNode(std::size_t index) {
        const SceneNode& node = made_.scene.nodes[index];
        const Scope above = node.parent ? scopes_[*node.parent] : Scope();
        Scope& own = scopes_[index];
        own.path = above.path + (above.path.empty() ? "" : "/") + node.name.substr(0, longestGroupName);
        own.path.resize(std::min(own.path.size(), findInvalidUtf8(own.path)));
        const bool isStated = made_.scene.statesRoles;
        const std::optional<Role> stated = isStated ? node.role : markerStated(node, own.hasChildren);
        const std::optional<Role> role = isStated ? stated : guessRole(node, stated, above, own);
        const bool isModel = above.marker && !stated && !node.light;
        if (!isModel) {
            features_.push_back(featureOf(node, above.path));
            roles_.push_back(role);
            made_.things.emplace_back();
        }
        const std::size_t owner = isModel ? *above.marker : features_.size() - 1;
        // What hangs under a trigger is the room's contents, and not its model.
        own.marker = isModel || (isMarkerRole(role) && role != Role::Rooms) ? std::optional(owner) : std::nullopt;
        made_.things[owner].nodes.push_back(index);
        made_.things[owner].bounds.add(boundsOfNode(node));
        if (Feature& feature = features_[owner]; feature.footprint.empty() && !node.placements.empty()) {
            feature.footprint = footprintOf(meshBounds_[node.mesh.value()], node.placements.front());
            feature.centre = tidy(boundsOf(feature.footprint).centre());
        } else if (role == Role::Rooms && !isModel && !own.hasChildren) {
            const Box3 unitCube = Box3{{}, {}}.grown(0.5);
            feature.footprint = footprintOf(unitCube, node.transform);
            made_.things[owner].bounds = node.transform.box(unitCube);
        }
    }

    static Feature featureOf(const SceneNode& node, const std::string& layer) {
        Feature feature{.id = node.id, .layer = layer, .name = node.name};
        // Quake's names are shared by all that one trigger sets off, so they make no ids.
        if (feature.id.empty() && !node.name.empty() && node.className.empty()) {
            feature.id = idFromName(node.name);
        }
        if (!node.className.empty()) {
            feature.classes.push_back(node.className);
        }
        feature.kind = node.body ? node.body->name : "";
        feature.centre = roundTo(node.transform.origin().plan(), 1e-5);
        feature.facing = node.facing;
        feature.light = node.light;
        for (const Property& property : node.properties) {
            if (!readOwnProperty(feature, property, node)) {
                setProperty(feature.properties, property);
            }
        }
        return feature;
    }

    SourceBuilder builder_;
    SceneSource made_;
    std::vector<Box3> meshBounds_;
    std::vector<Scope> scopes_;
    std::vector<Feature> features_;
    std::vector<std::optional<Role>> roles_;
};

} // namespace

SourceMap sourceOfScene(const SourceFile& file, Scene scene) {
    return SceneSorter(file, std::move(scene)).sort();
}

SourceMap readSceneSource(const SourceFile& file) {
    return sourceOfScene(file, readScene(file));
}

} // namespace alcove::editor::imports
