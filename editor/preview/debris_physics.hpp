#pragma once

#include "preview/scene.hpp"
#include "preview/terrain.hpp"

#include <alcove/debris.hpp>

#include <memory>

namespace alcove::editor::preview {

/// Chunks, limbs and splinters as Bullet rigid bodies. The runtime's budget decides how many there can be.
class DebrisPhysics {
public:
    explicit DebrisPhysics(const StreamingSettings& settings);
    ~DebrisPhysics();

    /// Breaks what filled `source` into pieces that fly away from `blowFrom` and bounce off the terrain near them.
    void burst(DebrisKind kind, const Block& source, const Color& color, Vec2 blowFrom, const Terrain& terrain);

    void step(double seconds);
    void clear();
    const DebrisBudget& budget() const;
    void addFigures(Scene& scene) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace alcove::editor::preview
