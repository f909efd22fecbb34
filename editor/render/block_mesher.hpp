#pragma once

#include "preview/scene.hpp"
#include "render/mesh.hpp"
#include "render/vertices.hpp"

#include <unordered_map>

namespace alcove::editor::render {

/// The walls, floors and ceilings over one square of the plan, relative to its south-west corner.
struct BlockMesh {
    PaintedMesh solid;
    std::vector<GlowVertex> shade; ///< The gloom where walls meet the floor.
};

/// Triangles for each outline met so far, since a room spans many blocks. Keyed by address.
using Triangulations = std::unordered_map<const Polygon*, std::vector<std::array<std::size_t, 3>>>;

/// `lowestPiece` is how far down the level's pieces reach, and at most 0.
BlockMesh buildBlock(const preview::Scene& scene, const Box& square, double lowestPiece,
                     Triangulations& triangulations);

} // namespace alcove::editor::render
