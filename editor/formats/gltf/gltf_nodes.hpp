#pragma once

#include "formats/gltf/mesh_slices.hpp"

#include <glm/mat4x4.hpp>

// What one node of a glTF scene says: where it is, and what it stands for.

namespace alcove::editor::imports {

glm::dmat4 transformOf(json::Node node);

/// In the level's axes. Rounded, since single-precision vertices that should meet are a little apart.
Vec3 placeInLevel(const glm::dmat4& transform, Vec3 local);

/// The box around a mesh's own axes, on the plan.
Polygon footprintOf(const Mesh& local, const glm::dmat4& transform);

/// A list of as many numbers as the fallback has.
std::vector<double> numbersOr(json::Node node, std::string_view key, std::vector<double> numbers);

/// Its name, place and extras. An `outline`, `width` or `allowed` among them is read as Alcove's export writes it.
Feature describeNode(json::Node node, const std::string& layer, const glm::dmat4& transform);

std::optional<Role> markerNamed(std::string_view name, bool hasMesh);

/// From extras such as {"type": "spawn"}, {"door": true} or {"enemy": "orc"}. Role::Walls means "no marker".
std::optional<Role> markerStated(const std::vector<Property>& extras);

} // namespace alcove::editor::imports
