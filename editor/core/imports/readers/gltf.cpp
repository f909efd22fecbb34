// glTF has y up and is right-handed, so the plan's north is its -z. A node is a marker if its extras or its name say
// so, or if it is in a group such as "Enemies"; what hangs under a marker is its model. Every other mesh is scenery,
// to be cut into walls and floor.

#include "core/document/ids.hpp"
#include "core/imports/readers/mesh_slices.hpp"
#include "core/imports/words.hpp"

#include <alcove/angles.hpp>

#include <fmt/core.h>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

#include <set>

namespace alcove::editor::imports {
namespace {

constexpr double storeyHeight = 2.2;
constexpr double widestFloorGap = 0.6;
constexpr double floorOverlap = 0.02;
constexpr double smallestShell = 6; ///< A closed mesh this large, with a marker inside, is a room and not a block.
constexpr double placesPerMetre = 10'000;

constexpr std::array<std::pair<Role, const char*>, 8> sceneClasses{{{Role::Start, "start"},
                                                                    {Role::Exit, "exit"},
                                                                    {Role::Spawns, "spawn"},
                                                                    {Role::Doors, "door"},
                                                                    {Role::Lights, "light"},
                                                                    {Role::Rooms, "trigger"},
                                                                    {Role::Floor, "floor"},
                                                                    {Role::Walls, "wall"}}};

struct SceneNode {
    Feature feature;
    std::optional<Role> marker;
    double height = 0;
    Mesh mesh;
};

struct NodeScope {
    glm::dmat4 transform{1};
    std::string path;
    std::optional<Role> groupRole;
    std::optional<std::size_t> marker; ///< The marker whose model this node is part of.
    int depth = 0;
};

/// Rounded, since single-precision vertices that should meet are a little apart.
Vec3 placeInLevel(const glm::dmat4& transform, Vec3 local) {
    const glm::dvec4 at = glm::round(transform * glm::dvec4(local.x, local.y, local.z, 1) * placesPerMetre);
    return {at.x / placesPerMetre, -at.z / placesPerMetre, at.y / placesPerMetre};
}

std::vector<double> numbersOr(json::Node node, std::string_view key, std::vector<double> numbers) {
    const auto list = node.find(key);
    if (list && list->array().size() != numbers.size()) {
        list->fail(fmt::format("expected {} numbers", numbers.size()));
    }
    for (std::size_t index = 0; list && index < numbers.size(); ++index) {
        numbers[index] = list->at(index).number();
    }
    return numbers;
}

glm::dmat4 transformOf(json::Node node) {
    if (node.has("matrix")) {
        const std::vector<double> m = numbersOr(node, "matrix", std::vector<double>(16));
        return {m[0], m[1], m[2], 0, m[4], m[5], m[6], 0, m[8], m[9], m[10], 0, m[12], m[13], m[14], 1};
    }
    const std::vector<double> move = numbersOr(node, "translation", {0, 0, 0});
    const std::vector<double> turn = numbersOr(node, "rotation", {0, 0, 0, 1});
    const std::vector<double> size = numbersOr(node, "scale", {1, 1, 1});
    return glm::translate(glm::dmat4(1), {move[0], move[1], move[2]}) *
           glm::mat4_cast(glm::normalize(glm::dquat(turn[3], turn[0], turn[1], turn[2]))) *
           glm::scale(glm::dmat4(1), {size[0], size[1], size[2]});
}

/// The box around a mesh's own axes, on the plan.
Polygon footprintOf(const Mesh& local, const glm::dmat4& transform) {
    glm::dvec3 low(std::numeric_limits<double>::infinity());
    glm::dvec3 high = -low;
    for (const Triangle& triangle : local) {
        for (const Vec3& corner : triangle) {
            low = glm::min(low, {corner.x, corner.y, corner.z});
            high = glm::max(high, {corner.x, corner.y, corner.z});
        }
    }
    // Whichever of the mesh's axes ends up most nearly upright is left out.
    int up = 0;
    for (int axis = 1; axis < 3; ++axis) {
        const auto steepness = [&](int of) { return std::abs(transform[of].y) / glm::length(transform[of]); };
        up = steepness(axis) > steepness(up) ? axis : up;
    }
    Polygon corners;
    for (const auto& [first, second] : {std::pair(low, low), {high, low}, {high, high}, {low, high}}) {
        glm::dvec3 corner = (low + high) / 2.0;
        corner[(up + 1) % 3] = first[(up + 1) % 3];
        corner[(up + 2) % 3] = second[(up + 2) % 3];
        corners.push_back(placeInLevel(transform, {corner.x, corner.y, corner.z}).plan());
    }
    return corners;
}

std::optional<Role> markerNamed(std::string_view name, bool hasMesh) {
    if (hasWord(name, "trigger")) {
        return Role::Rooms;
    }
    // A mesh called "Room" or "Doorway" is the room's or the doorway's own walls.
    const std::optional<Role> role = roleOfName(name);
    const bool isScenery = role == Role::Walls || role == Role::Rooms || role == Role::Lights ||
                           hasWord(name, "floor ceiling roof") || (hasMesh && hasWord(name, "doorway frame arch"));
    return isScenery ? std::nullopt : role;
}

/// From extras such as {"type": "spawn"}, {"door": true} or {"enemy": "orc"}. Role::Walls means "no marker".
std::optional<Role> markerStated(const std::vector<Property>& extras) {
    for (const Property& extra : extras) {
        const auto* text = std::get_if<std::string>(&extra.value);
        if (text != nullptr && hasWord(extra.name, "type role kind class tag alcove")) {
            if (const auto role = hasWord(*text, "trigger") ? Role::Rooms : roleOfName(*text)) {
                return role;
            }
        }
    }
    for (const Property& extra : extras) {
        const bool namesEnemy =
            hasWord(extra.name, "enemy monster") && std::holds_alternative<std::string>(extra.value);
        if (const auto role = isTrue(extra) || namesEnemy ? markerNamed(extra.name, false) : std::nullopt) {
            return role;
        }
    }
    return std::nullopt;
}

class SceneReader {
public:
    explicit SceneReader(const SourceFile& file) : file_(file), builder_(file), gltf_(file, builder_) {}

    SourceMap read() {
        for (const auto& [role, name] : sceneClasses) {
            builder_.map().meanings[role] = {std::string("class:") + name};
        }
        for (const json::Node index : chooseScene().arrayOrEmpty("nodes")) {
            readNode(index, {});
        }
        std::vector<const Mesh*> scenery;
        for (const SceneNode& node : nodes_) {
            if (!node.marker) {
                scenery.push_back(&node.mesh);
            } else if (node.marker == Role::Spawns || node.marker == Role::Start) {
                standing_.push_back(node.feature.centre);
            }
        }
        floor_ = findFloorHeight(scenery);
        if (floor_ != 0) {
            builder_.map().guessed.push_back(fmt::format("The floor is at y = {}", floor_));
        }
        addScenery();
        addMarkers();
        return builder_.finish();
    }

private:
    json::Node chooseScene() {
        const json::Node scenes = gltf_.root().arrayOrEmpty("scenes");
        if (scenes.size() == 0) {
            gltf_.root().fail("the file has no scene");
        }
        std::optional<json::Node> picked;
        for (const json::Node scene : scenes) {
            if (scenes.size() > 1) {
                builder_.map().parts.push_back(scene.textOr("name"));
            }
            picked = !file_.part.empty() && scene.textOr("name") == file_.part ? scene : picked;
        }
        if (!file_.part.empty() && !picked) {
            refuseUnknownPart(file_, builder_.map().parts);
        }
        if (!picked && scenes.size() > 1) {
            builder_.skip(counted(scenes.size() - 1, "other scene") + ", which can be imported alone");
        }
        return picked                      ? *picked
               : gltf_.root().has("scene") ? gltf_.item("scenes", gltf_.root()["scene"])
                                           : scenes.at(0);
    }

    static Feature describe(json::Node node, const NodeScope& scope) {
        const std::string name = node.textOr("name");
        Feature feature{.id = name.empty() ? name : idFromName(name), .layer = scope.path, .name = name};
        const auto extras = node.find("extras");
        for (const json::Node extra : extras && extras->isObject() ? *extras : node.arrayOrEmpty("")) {
            if (auto property = propertyFrom(extra.key(), extra)) {
                feature.properties.push_back(std::move(*property));
            }
        }
        feature.centre = placeInLevel(scope.transform, {}).plan();
        // glTF's front is +z.
        feature.facing = headingOf({scope.transform[2].x, -scope.transform[2].z});
        return feature;
    }

    void readNode(json::Node index, NodeScope scope) {
        const json::Node node = gltf_.item("nodes", index);
        if (!visited_.insert(index.integer()).second) {
            index.fail("this node has two parents, or is its own ancestor");
        }
        if (++scope.depth > limits::nesting || visited_.size() > limits::features) {
            node.fail(fmt::format("the limits are {} nodes, nested {} deep", limits::features, limits::nesting));
        }
        scope.transform = scope.transform * transformOf(node);
        SceneNode own{describe(node, scope), std::nullopt, placeInLevel(scope.transform, {}).z};
        const std::string name = own.feature.name;
        const std::optional<Role> stated = markerStated(own.feature.properties);
        const std::optional<Role> named = markerNamed(name, node.has("mesh"));
        const bool hasChildren = node.arrayOrEmpty("children").size() > 0;
        const bool isGroup = !stated && !node.has("mesh") && hasChildren && isPlural(name);
        own.marker = isGroup || stated == Role::Walls ? std::nullopt
                     : stated                         ? stated
                     : named                          ? named
                                                      : scope.groupRole;
        // What hangs under a trigger is the room's contents, and not its model.
        const bool isModel = scope.marker && !stated;
        readLight(node, own);
        if (!isModel) {
            scope.marker = own.marker && own.marker != Role::Rooms ? std::optional(nodes_.size()) : std::nullopt;
            nodes_.push_back(std::move(own));
        }
        readMesh(node, scope.transform, nodes_[isModel ? *scope.marker : nodes_.size() - 1]);

        scope.groupRole = isGroup ? named : std::nullopt;
        scope.path += (scope.path.empty() ? "" : "/") + name.substr(0, longestGroupName);
        for (const json::Node child : node.arrayOrEmpty("children")) {
            readNode(child, scope);
        }
    }

    void readLight(json::Node node, SceneNode& own) {
        const auto extensions = node.find("extensions");
        const auto reference = extensions ? extensions->find("KHR_lights_punctual") : std::nullopt;
        if (!reference) {
            return;
        }
        const json::Node light = gltf_.item("lights", (*reference)["light"]);
        if (light.textOr("type") == "directional") {
            builder_.skip(fmt::format("the directional light \"{}\"", own.feature.name));
            return;
        }
        const std::vector<double> linear = numbersOr(light, "color", {1, 1, 1});
        const auto display = [](double share) {
            return std::round(100 * std::pow(std::clamp(share, 0.0, 1.0), 1 / 2.2)) / 100;
        };
        Torch torch;
        torch.range = light.numberOr("range", torch.range);
        torch.color = {display(linear[0]), display(linear[1]), display(linear[2])};
        own.feature.light = torch;
        own.marker = Role::Lights;
    }

    void readMesh(json::Node node, const glm::dmat4& transform, SceneNode& owner) {
        if (!node.has("mesh")) {
            if (owner.marker == Role::Rooms && !node.has("children")) {
                owner.feature.footprint =
                    footprintOf({{Vec3{-0.5, -0.5, -0.5}, Vec3{0.5, 0.5, 0.5}, Vec3{}}}, transform);
            }
            return;
        }
        const json::Node mesh = gltf_.item("meshes", node["mesh"]);
        const auto [entry, isNew] = meshes_.try_emplace(node["mesh"].integer());
        const Mesh& local = isNew ? entry->second = gltf_.trianglesOf(mesh) : entry->second;
        if (triangles_ += local.size(); triangles_ > limits::triangles) {
            node.fail(fmt::format("too large: the limit is {} triangles", limits::triangles));
        }
        const bool mirrored = glm::determinant(transform) < 0;
        for (const Triangle& triangle : local) {
            owner.mesh.push_back({placeInLevel(transform, triangle[0]),
                                  placeInLevel(transform, triangle[mirrored ? 2 : 1]),
                                  placeInLevel(transform, triangle[mirrored ? 1 : 2])});
            for (const Vec3& corner : owner.mesh.back()) {
                if (!(std::abs(corner.x) + std::abs(corner.y) + std::abs(corner.z) <= limits::coordinate)) {
                    node.fail(fmt::format("the mesh reaches more than {} m from the origin", limits::coordinate));
                }
            }
        }
        if (owner.feature.footprint.empty() && !local.empty()) {
            owner.feature.footprint = footprintOf(local, transform);
            owner.feature.centre = node.has("skin") ? owner.feature.centre : boundsOf(owner.feature.footprint).centre();
        }
        if (!owner.marker && isSeeThrough(mesh)) {
            setProperty(owner.feature.properties, {"blocksSight", false});
        }
    }

    bool isSeeThrough(json::Node mesh) {
        const json::Node primitives = mesh.arrayOrEmpty("primitives");
        return std::all_of(primitives.begin(), primitives.end(), [this](json::Node primitive) {
            return primitive.has("material") &&
                   gltf_.item("materials", primitive["material"]).textOr("alphaMode", "OPAQUE") != "OPAQUE";
        });
    }

    void hollowShells(std::vector<Shape>& walls) const {
        for (Shape& wall : walls) {
            const auto isInside = [&](Vec2 point) {
                return contains(wall.points, point) && distanceToOutline(wall.points, point) > 1;
            };
            if (wall.solid && wall.height > storeyHeight && std::abs(signedArea(wall.points)) > smallestShell &&
                std::ranges::any_of(standing_, isInside)) {
                wall.solid = false;
                wall.points.push_back(wall.points.front());
            }
        }
    }

    void addScenery() {
        Box bounds;
        Region ground;
        for (SceneNode& node : nodes_) {
            if (node.marker || node.mesh.empty()) {
                continue;
            }
            const Region floor = floorUnder(node.mesh, floor_);
            ground.insert(ground.end(), floor.begin(), floor.end());
            node.feature.shapes = cutIntoWalls(node.mesh, floor_);
            hollowShells(node.feature.shapes);
            for (const Shape& wall : node.feature.shapes) {
                bounds.add(boundsOf(wall.points));
            }
            if (!node.feature.shapes.empty()) {
                node.feature.classes = {"wall"};
            } else if (floor.empty()) {
                builder_.skip(fmt::format("\"{}\", which does not stand on the floor (only one storey is imported)",
                                          node.feature.name));
                continue;
            }
            builder_.add(std::move(node.feature));
        }
        if (!ground.empty()) {
            const Region joined = offset(unite(ground, {}), widestFloorGap / 2, Corners::Sharp);
            builder_.add(
                {.classes = {"floor"}, .ground = offset(joined, floorOverlap - widestFloorGap / 2, Corners::Sharp)});
        }
        builder_.map().sheets = {{"", bounds}};
    }

    static double footOf(const SceneNode& node) {
        double lowest = node.mesh.empty() ? node.height : std::numeric_limits<double>::infinity();
        for (const Triangle& triangle : node.mesh) {
            lowest = std::min({lowest, triangle[0].z, triangle[1].z, triangle[2].z});
        }
        return lowest;
    }

    /// Whether there is a floor between the marker and ours. Without one it is only hovering.
    bool isUpstairs(const SceneNode& marker) const {
        const double foot = footOf(marker);
        const auto carriesIt = [&](const Triangle& triangle) {
            const Polygon plan{triangle[0].plan(), triangle[1].plan(), triangle[2].plan()};
            return triangle[0].z > floor_ + storeyHeight && triangle[0].z < foot + stepHeight &&
                   contains(plan, marker.feature.centre);
        };
        return foot > floor_ + storeyHeight && std::ranges::any_of(nodes_, [&](const SceneNode& node) {
                   return !node.marker && std::ranges::any_of(node.mesh, carriesIt);
               });
    }

    void addMarkers() {
        for (SceneNode& node : nodes_) {
            if (!node.marker && !node.mesh.empty()) {
                continue;
            }
            if (node.marker && isUpstairs(node)) {
                builder_.skip(fmt::format("\"{}\", which is on another storey", node.feature.name));
                continue;
            }
            Feature& feature = node.feature;
            if (node.marker) {
                feature.classes = {
                    std::ranges::find(sceneClasses, *node.marker, &std::pair<Role, const char*>::first)->second};
            }
            if (const Region shadow = node.marker == Role::Rooms ? shadowOf(node.mesh) : Region(); shadow.size() == 1) {
                feature.footprint = shadow.front();
            }
            if (feature.light) {
                feature.light->height = node.height - floor_;
            }
            feature.shapes = cutIntoWalls(node.mesh, floor_);
            builder_.add(std::move(feature));
        }
    }

    static constexpr std::size_t longestGroupName = 100;

    const SourceFile& file_;
    SourceBuilder builder_;
    GltfFile gltf_;
    std::vector<SceneNode> nodes_;
    std::set<std::int64_t> visited_;
    std::map<std::int64_t, Mesh> meshes_;
    std::vector<Vec2> standing_;
    std::size_t triangles_ = 0;
    double floor_ = 0;
};

} // namespace

SourceMap readGltf(const SourceFile& file) {
    return SceneReader(file).read();
}

} // namespace alcove::editor::imports
