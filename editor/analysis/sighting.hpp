#pragma once

#include <alcove/sight.hpp>

// Whether a spawn point is visible. The check reports this answer, and the fix acts on it.

namespace alcove::editor {

inline constexpr const char* visibleSpawnId = "visible-spawn";

/// What a template with no territory of its own is judged by: every enemy that a combat territory can draw.
Territory everyEnemy(const Catalog& catalog);

/// Widest first, and without any enemy that fits inside another: where the larger is hidden, so is it.
std::vector<const Enemy*> largestEnemies(std::vector<const Enemy*> enemies);

struct Sighting {
    const Enemy* enemy = nullptr;
    SightLine line;
};

/// The worst line to any of the enemies on the point. Nothing means that all are proven hidden.
std::optional<Sighting> worstSighting(RoomSight& sight, Vec2 at, std::vector<const Enemy*> enemies);

} // namespace alcove::editor
