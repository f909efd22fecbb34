#pragma once

#include "render/block_mesher.hpp"
#include "render/gl_objects.hpp"

#include <map>

namespace alcove::editor::render {

/// The level's walls and floors in square blocks, built when first seen and again when an edit touches them. The cost
/// of a frame therefore follows the fog's reach and not the size of the level.
class BlockCache {
public:
    struct Built {
        Box square;
        Box3 bounds;
        MeshBuffer solid;
        MeshBuffer shade;
    };

    /// The blocks that may show, nearest first. They last until the next call.
    std::vector<const Built*> visible(const preview::Scene& scene);

private:
    void catchUp(const preview::Scene& scene);
    void forget(const Polygon& outline);
    void forgetRaisedWalls(const Level& level, const SharedList<Room>::Changes& rooms);
    const Built& blockAt(const preview::Scene& scene, std::pair<int, int> cell, const Box& square);

    Level level_; ///< As it was when the blocks were built.
    preview::Masonry masonry_;
    double lowestPiece_ = 0;
    Triangulations triangulations_;
    std::map<std::pair<int, int>, Built> blocks_;
};

} // namespace alcove::editor::render
