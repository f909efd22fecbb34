#pragma once

#include "preview/scene.hpp"
#include "render/gl_objects.hpp"

#include <map>
#include <unordered_map>

namespace alcove::editor::render {

/// The structures' triangles, sorted by their middles into cubes of space. A cube is what is culled, lit and drawn at
/// once, however many kit pieces it holds. It goes to the graphics card when first drawn, and again when edited.
class StructureCache {
public:
    /// One structure's triangles in one cell.
    struct Run {
        PlacedMesh source;
        std::vector<std::uint32_t> faces;
        Box3 bounds;
        bool closed = false; ///< The structure encloses solids.
    };

    struct Cell {
        Vec3 corner; ///< Whole metres. The buffer's positions are relative to it.
        Box3 bounds;
        std::vector<Run> runs;
        MeshBuffer buffer;
        bool stale = true;
    };

    /// Triangles that follow each other in a cell's buffer and are drawn alike.
    struct Batch {
        const Cell* cell = nullptr;
        preview::Coat coat;
        bool oneSided = false;
        bool closed = false;
        std::size_t first = 0;
        std::size_t count = 0;
    };

    /// Returns a box round all that has changed.
    Box3 catchUp(const Level& level);

    bool empty() const { return cells_.empty(); }

    /// What is drawn of the cells whose bounds `matters` accepts, the nearest to `from` first.
    std::vector<Batch> batches(const preview::Scene& scene, Vec3 from, const std::function<bool(const Box3&)>& matters);

    /// How many triangles have been sent to the graphics card so far.
    std::size_t uploaded() const { return uploaded_; }

private:
    using Key = std::array<double, 3>;

    struct Known {
        const NamedMesh* mesh = nullptr;
        std::vector<Key> cells;
    };

    Known add(const PlacedMesh& placed, Box3& changed);
    void upload(Cell& cell);

    Level level_; ///< Keeps alive all that the runs point to.
    std::unordered_map<const Structure*, Known> known_;
    std::map<Key, Cell> cells_;
    std::size_t uploaded_ = 0;
};

} // namespace alcove::editor::render
