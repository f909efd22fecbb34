#pragma once

#include "analysis/storeys.hpp"

#include <alcove/level_index.hpp>

namespace alcove::editor {

/// Structures as an architect would draw one storey of them. Paint the members in their order.
struct StoreyPlan {
    std::vector<Triangle> floors; ///< Counter-clockwise, the lowest first. Shade them by z.
    std::vector<Segment>
        masses; ///< Cuts and edges that border no room: the joints within a wall, and what lies beyond it.
    std::vector<Segment> steps;   ///< Edges that can be walked over.
    std::vector<Segment> drops;   ///< Edges with a fall beyond.
    std::vector<Segment> screens; ///< What stands at chest height and hides nothing: glass, bars, clip brushes.
    std::vector<Segment> walls;   ///< What stands at chest height and hides.
    Box bounds;
};

/// Of one of the indexed level's structures.
StoreyPlan planOf(const LevelIndex& index, const Storey& storey, const PlacedMesh& placed);

/// Of all of them.
StoreyPlan planOf(const LevelIndex& index, const Storey& storey);

} // namespace alcove::editor
