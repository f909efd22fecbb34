#pragma once

#include "formats/godot/godot_nodes.hpp"

namespace alcove::editor::engine::godot {

/// Turns mesh, shape and material resources into parts. Each is decoded once.
class Meshes {
public:
    Meshes(Resources& resources, std::set<std::string>& skipped) : resources_(resources), skipped_(skipped) {}

    /// With the looks of its own materials. Nothing if the property is not set.
    std::optional<Part> drawn(const Property& mesh);
    std::optional<Part> collider(const Property& shape);

    /// Nothing if the property is not set.
    std::optional<Look> look(const Property& material);

    /// Applies a node's own materials and settings.
    void overrideLooks(const Node& node, Part& part);

private:
    Part arrayMesh(const Resource& mesh);
    Part modelMesh(const Resource& mesh);
    Look shaderLook(const Resource& material);

    Resources& resources_;
    std::set<std::string>& skipped_;
    std::map<std::pair<const Section*, Path>, Part> parts_;
};

std::vector<Vec3> pointsOf(const Value& array);

/// Of a CollisionPolygon or CSGPolygon, in the x-y plane.
Polygon polygonOf(const Value& array);

/// The result of a CSG node and all the CSG nodes under it, in that node's space.
Part csgPart(const std::vector<Node>& nodes, std::size_t top, Meshes& meshes);

/// A GridMap's cells.
std::vector<Part> gridParts(const Node& grid, Resources& resources, Meshes& meshes);

} // namespace alcove::editor::engine::godot
