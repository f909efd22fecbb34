#include "render/block_cache.hpp"

#include "render/surfaces.hpp"

namespace alcove::editor::render {
namespace {

/// No more blocks than this lie between the eye and the edge of what is drawn.
constexpr double mostBlocksAway = 48;
constexpr std::size_t mostKeptBlocks = 4000;

/// Whole repeats of the textures, so that floors join.
double blockSide(const preview::Masonry& masonry) {
    return surfaceMetres * (masonry.distant ? 3 : 1);
}

} // namespace

void BlockCache::forget(const Polygon& outline) {
    triangulations_.erase(&outline);
    // A lintel depends on the walls at both ends of its door.
    constexpr double influence = 5;
    const Box touched = boundsOf(outline).grown(influence);
    std::erase_if(blocks_, [&](const auto& entry) { return entry.second.square.overlaps(touched); });
}

/// A wall rises with its room, however far from the room it stands.
void BlockCache::forgetRaisedWalls(const Level& level, const SharedList<Room>::Changes& rooms) {
    std::map<std::string_view, double> rises;
    std::ranges::for_each(rooms.added, [&](const Room* room) { rises[room->id] += room->elevation; });
    std::ranges::for_each(rooms.removed, [&](const Room* room) { rises[room->id] -= room->elevation; });
    std::erase_if(rises, [](const auto& rise) { return rise.second == 0; });
    for (std::size_t wall = 0; !rises.empty() && wall < level.walls.size(); ++wall) {
        if (rises.contains(level.walls[wall].room)) {
            forget(level.walls[wall].points);
        }
    }
}

void BlockCache::catchUp(const preview::Scene& scene) {
    constexpr std::size_t largeEdit = 200;
    const Level& level = scene.index->level();
    const auto rooms = level.rooms.changesSince(level_.rooms);
    const auto walls = level.walls.changesSince(level_.walls);
    const std::size_t changes = rooms.added.size() + rooms.removed.size() + walls.added.size() + walls.removed.size();
    const bool recoloured = masonry_.tinted && level.catalog.territories != level_.catalog.territories;
    const double lowestBefore = lowestPiece_;
    if (!level.pieces.changesSince(level_.pieces).empty()) {
        lowestPiece_ = 0;
        std::ranges::for_each(level.pieces,
                              [&](const Piece& piece) { lowestPiece_ = std::min(lowestPiece_, piece.at.z); });
    }
    if (scene.masonry != masonry_ || recoloured || changes > largeEdit || lowestPiece_ != lowestBefore ||
        level.ground != level_.ground) {
        blocks_.clear();
        triangulations_.clear();
    } else {
        for (const auto* list : {&rooms.added, &rooms.removed}) {
            std::ranges::for_each(*list, [&](const Room* room) { forget(room->outline); });
        }
        for (const auto* list : {&walls.added, &walls.removed}) {
            std::ranges::for_each(*list, [&](const Wall* wall) { forget(wall->points); });
        }
        forgetRaisedWalls(level, rooms);
    }
    level_ = level;
    masonry_ = scene.masonry;
}

const BlockCache::Built& BlockCache::blockAt(const preview::Scene& scene, std::pair<int, int> cell, const Box& square) {
    const auto [entry, isNew] = blocks_.try_emplace(cell);
    Built& block = entry->second;
    if (isNew) {
        const BlockMesh mesh = buildBlock(scene, square, lowestPiece_, triangulations_);
        block.square = square;
        block.bounds = Affine::moving(atHeight(square.min, 0)).box(mesh.solid.shape.bounds());
        block.solid.upload(mesh.solid);
        block.shade.upload(mesh.shade);
    }
    return block;
}

std::vector<const BlockCache::Built*> BlockCache::visible(const preview::Scene& scene) {
    catchUp(scene);
    const Vec2 eye = scene.lens.view().eye.plan();
    const double side = blockSide(masonry_);
    const double reach = std::min(scene.reach(), mostBlocksAway * side);
    const Box around = Box::around(eye, reach);
    if (blocks_.size() > mostKeptBlocks) {
        std::erase_if(blocks_, [&](const auto& entry) { return !entry.second.square.overlaps(around); });
    }

    const auto cellOf = [&](double metres) { return static_cast<int>(std::floor(metres / side)); };
    std::vector<const Built*> shown;
    for (int column = cellOf(around.min.x); column <= cellOf(around.max.x); ++column) {
        for (int row = cellOf(around.min.y); row <= cellOf(around.max.y); ++row) {
            const Box square{{column * side, row * side}, {(column + 1) * side, (row + 1) * side}};
            if (distance(square.centre(), eye) < reach + side * 0.75 && scene.lens.mayShowOver(square.grown(1))) {
                const Built& block = blockAt(scene, {column, row}, square);
                if (!block.solid.empty() && scene.lens.mayShow(block.bounds)) {
                    shown.push_back(&block);
                }
            }
        }
    }
    std::ranges::sort(shown, {}, [&](const Built* block) { return lengthSquared(block->square.centre() - eye); });
    return shown;
}

} // namespace alcove::editor::render
