// glTF has y up and is right-handed, so the plan's north is its -z. A node is a marker if its extras or its name say
// so, or if it is in a group such as "Enemies"; what hangs under a marker is its model. Every other mesh is scenery,
// to be cut into walls and floor.

#include "formats/gltf/gltf_nodes.hpp"
#include "formats/gltf/mesh_slices.hpp"
#include "formats/importing/words.hpp"

#include <fmt/core.h>

#include <set>

namespace alcove::editor::imports {
namespace {

constexpr double storeyHeight = 2.2;
constexpr double widestFloorGap = 0.6;
constexpr double floorOverlap = 0.02;
constexpr double smallestShell = 6; ///< A closed mesh this large, with a marker inside, is a room and not a block.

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

    void readNode(json::Node index, NodeScope scope) {
        const json::Node node = gltf_.item("nodes", index);
        if (!visited_.insert(index.integer()).second) {
            index.fail("this node has two parents, or is its own ancestor");
        }
        if (++scope.depth > limits::nesting || visited_.size() > limits::features) {
            node.fail(fmt::format("the limits are {} nodes, nested {} deep", limits::features, limits::nesting));
        }
        scope.transform = scope.transform * transformOf(node);
        SceneNode own{describeNode(node, scope.path, scope.transform), std::nullopt,
                      placeInLevel(scope.transform, {}).z};
        const std::string name = own.feature.name;
        const std::optional<Role> stated = markerStated(own.feature.properties);
        const std::optional<Role> named = markerNamed(name, node.has("mesh"));
        const bool hasChildren = node.arrayOrEmpty("children").size() > 0;
        const bool isGroup = !stated && !node.has("mesh") && hasChildren && (isPlural(name) || holdsScenery(node));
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

        scope.groupRole = isGroup && isPlural(name) ? named : std::nullopt;
        scope.path += (scope.path.empty() ? "" : "/") + name.substr(0, longestGroupName);
        for (const json::Node child : node.arrayOrEmpty("children")) {
            readNode(child, scope);
        }
    }

    /// Tells a part of the level that happens to be called "Boss" from the boss.
    bool holdsScenery(json::Node node) {
        const json::Node children = node["children"];
        return std::any_of(children.begin(), children.end(), [this](json::Node child) {
            return hasWord(gltf_.item("nodes", child).textOr("name"),
                           "wall floor door trigger spawn spawner spawnpoint");
        });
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
            if (owner.marker == Role::Rooms && owner.feature.footprint.empty() && !node.has("children")) {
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
