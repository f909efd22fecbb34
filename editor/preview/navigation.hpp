#pragma once

#include "preview/terrain.hpp"

#include <memory>

namespace alcove::editor::preview {

/// Recast navigation meshes, one for each size of body, whose tiles are built when a query first needs them. So a
/// play-test starts at once however large the level is.
class Navigation {
public:
    /// `terrain` must outlive this.
    explicit Navigation(const Terrain& terrain);
    ~Navigation();

    /// The nearest place on the mesh. A body that fits where it is stays exactly there, as the proofs assume.
    Vec2 snap(Vec2 point, double radius);

    /// The corners to walk to, in order, ending at `to` or as near to it as the body can get. Empty if it is stuck.
    std::vector<Vec2> findPath(Vec2 from, Vec2 to, double radius);

    std::size_t tilesBuilt() const;

private:
    class Layer;
    Layer& layerFor(Vec2 place, double radius);

    const Terrain* terrain_;
    std::uint64_t revision_ = 0;
    std::map<int, std::unique_ptr<Layer>> layers_;
};

} // namespace alcove::editor::preview
