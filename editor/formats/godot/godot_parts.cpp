#include "formats/engine/shapes.hpp"
#include "formats/godot/godot_meshes.hpp"
#include "formats/godot/godot_scene.hpp"

namespace alcove::editor::engine::godot {
namespace {

/// The world is on the first layer, unless a project says otherwise. What is only on others stops only some things.
bool isOffTheFirstLayer(const Node& body) {
    return std::fmod(body["collision_layer"].numberOr(1), 2) == 0;
}

Part colliderLike(Part drawn) {
    drawn.kind = Part::Kind::Collider;
    drawn.enabled = true;
    drawn.looks.clear();
    return drawn;
}

class NodeParts {
public:
    NodeParts(GodotScene& scene, Graph& graph)
        : scene_(scene), graph_(graph), meshes_(scene.resources, graph.skipped) {}

    std::vector<Part> of(std::size_t index) {
        const Node& node = scene_.nodes[index];
        const std::string_view type = node.plainType();
        if (!node.missing.empty()) {
            return {{.missing = node.missing}};
        }
        if (node.modelNode != nullptr) {
            return node.modelNode->mesh != nullptr ? ofModelNode(node) : std::vector<Part>();
        }
        if (type == "GridMap") {
            return gridParts(node, scene_.resources, meshes_);
        }
        if (type.starts_with("CSG")) {
            return node.parent && scene_.nodes[*node.parent].type.starts_with("CSG") ? std::vector<Part>()
                                                                                     : ofCsg(index);
        }
        const std::optional<Part> part = type == "MeshInstance"                                   ? ofMeshInstance(node)
                                         : type == "CollisionShape" || type == "CollisionPolygon" ? ofShape(node)
                                                                                                  : ofOther(index);
        return part ? std::vector{*part} : std::vector<Part>();
    }

private:
    std::vector<Part> ofModelNode(const Node& node) {
        const imports::Matter& matter = node.modelNode->matter;
        Part drawn{.mesh = node.modelNode->mesh, .enabled = matter.drawn};
        meshes_.overrideLooks(node, drawn);
        for (Look& look : drawn.looks) {
            look.noCover = matter.noCover ? matter.noCover : look.noCover;
        }
        return node.modelCollides ? std::vector{drawn, colliderLike(drawn)} : std::vector{drawn};
    }

    std::vector<Part> ofCsg(std::size_t index) {
        const Node& node = scene_.nodes[index];
        Part drawn = csgPart(scene_.nodes, index, meshes_);
        meshes_.overrideLooks(node, drawn);
        return node["use_collision"].flagOr(false) && drawn.mesh != nullptr ? std::vector{drawn, colliderLike(drawn)}
                                                                            : std::vector{drawn};
    }

    std::optional<Part> ofMeshInstance(const Node& node) {
        std::optional<Part> part = meshes_.drawn(node.property("mesh"));
        if (part) {
            meshes_.overrideLooks(node, *part);
        }
        return part;
    }

    /// A shape means what its parent says.
    std::optional<Part> ofShape(const Node& node) {
        std::optional<Part> part = meshes_.collider(node.property("shape"));
        if (node["polygon"].exists()) {
            const double depth = node["depth"].numberOr(1);
            part =
                Part{.mesh = meshOf(node.type, TriangleMesh::prism(polygonOf(node["polygon"]), -depth / 2, depth / 2))};
        }
        if (part && node.parent) {
            const Node& body = scene_.nodes[*node.parent];
            part->kind = body.plainType() == "Area" ? Part::Kind::Trigger : Part::Kind::Collider;
            // The root of a model that cannot be read may be a body too.
            const bool isBody = body.type.find("Body") != std::string::npos || body.type.empty();
            part->enabled = !node["disabled"].flagOr(false) && (isBody || part->kind == Part::Kind::Trigger);
            part->isBarrier = isOffTheFirstLayer(body);
        }
        return part;
    }

    /// Add-ons keep a wall as a script and that script's own data, and build it while the game loads.
    std::optional<Part> ofOther(std::size_t index) const {
        const Node& node = scene_.nodes[index];
        const Object& object = graph_.objects[index];
        if (node.plainType() == "MultiMeshInstance") {
            return Part{.missing = "a MultiMesh, which Alcove does not build"};
        }
        const auto holdsResource = [](const auto& entry) {
            return entry.first != "script" && entry.second.value->text == "SubResource";
        };
        if (object.records.empty() || !node.children.empty() || !object.instanceOf.empty() ||
            (node.type != "Node3D" && node.type != "Spatial") || std::ranges::none_of(node.properties, holdsResource)) {
            return std::nullopt;
        }
        return Part{.missing = "whatever the script " + graph_.records[object.records.front()].script + " builds"};
    }

    GodotScene& scene_;
    Graph& graph_;
    Meshes meshes_;
};

} // namespace

void addParts(GodotScene& scene, Graph& graph) {
    NodeParts parts(scene, graph);
    for (std::size_t index = 0; index < graph.objects.size(); ++index) {
        graph.objects[index].parts = parts.of(index);
        graph.countParts(graph.objects[index].parts.size());
    }
}

} // namespace alcove::editor::engine::godot
