#pragma once

#include <alcove/sight.hpp>

// Whether a spawn point is visible. The check reports this answer, and the fix acts on it.

namespace alcove::editor {

inline constexpr const char* visibleSpawnId = "visible-spawn";

/// Widest first, and without any enemy that fits inside another: where the larger is hidden, so is it.
std::vector<const Enemy*> largestEnemies(std::vector<const Enemy*> enemies);

/// A room's sight, which is costly to set up, made when it is first needed. The index and the room must outlive it.
class LazySight {
public:
    LazySight(const LevelIndex& index, const Room& room) : index_(index), room_(room) {}

    RoomSight& get() { return sight_ ? *sight_ : sight_.emplace(index_, room_); }

private:
    const LevelIndex& index_;
    const Room& room_;
    std::optional<RoomSight> sight_;
};

struct Sighting {
    const Enemy* enemy = nullptr;
    SightLine line;
};

/// The worst line to any of the enemies on the point. Nothing means that all are proven hidden.
std::optional<Sighting> worstSighting(RoomSight& sight, Vec3 feet, std::vector<const Enemy*> enemies);

} // namespace alcove::editor
