#pragma once

#include "formats/gltf/gltf_file.hpp"

// Meshes as a plan. Triangles here are in the level's axes, with z up.

namespace alcove::editor::imports {

/// What is lower than this above the floor is walked over.
inline constexpr double stepHeight = 0.3;

using Mesh = std::vector<Triangle>;

/// The height of the lowest large level surface that walls rise from; failing that, of the lowest point.
double findFloorHeight(std::span<const Mesh* const> meshes);

/// Where the mesh can be stood on, within a step of the floor.
Region floorUnder(const Mesh& mesh, double floor);

/// What the mesh covers, seen from above.
Region shadowOf(const Mesh& mesh);

/// Walls for whatever stands on the floor, each as high as the mesh is unbroken above it. A lintel is therefore no
/// wall, and a wall ends at its window sill.
std::vector<Shape> cutIntoWalls(const Mesh& mesh, double floor);

} // namespace alcove::editor::imports
