#include "analysis/placement/room_draft.hpp"

#include "analysis/placement/clearance.hpp"
#include "analysis/placement/room_floor.hpp"
#include "document/project.hpp"

#include <alcove/sight.hpp>

namespace alcove::editor {

RoomDraft::RoomDraft(const LevelIndex& source, const Room& original, std::span<const Door> gaps, bool isTemplate)
    : source_(source), room_(original), cast_(Cast::forPlacing(source.level().catalog, room_, isTemplate)) {
    room_.doors.insert(room_.doors.end(), gaps.begin(), gaps.end());
    const Level& whole = source.level();
    for (const Spawn& spawn : room_.spawns) {
        crowd_.add(bodyAround(baseOf(room_, spawn), enemiesAt(spawn), whole.player));
    }
    if (whole.player.start && sightBounds(whole, room_).contains(*whole.player.start)) {
        start_ = startOf(whole);
    }
}

LevelIndex RoomDraft::excerpt() const {
    if (own_) {
        return *own_;
    }
    const Level& whole = source_.level();
    Level part = settingsOf(whole);
    part.player = whole.player;
    part.player.start = start_ ? whole.player.start : std::nullopt;
    part.player.elevation = start_ ? std::optional(start_->z) : std::nullopt;
    part.ground = whole.ground;
    part.meshes = whole.meshes;
    part.structures = whole.structures;

    Box box = sightBounds(whole, room_);
    box.add(walkingIn(room_, {}).within.grown(bodyAround({}, enemiesAt({}), whole.player).radius +
                                              2 * whole.player.radius));
    std::vector<const Wall*> walls;
    source_.forEachSegment(box, [&](const WallSegment& near) { walls.push_back(near.wall); });
    source_.forEachSolid(box, [&](const Wall& wall) { walls.push_back(&wall); });
    std::ranges::sort(walls, {}, [](const Wall* wall) { return std::pair(std::string_view(wall->id), wall); });
    walls.erase(std::unique(walls.begin(), walls.end()), walls.end());
    for (const Wall* wall : walls) {
        part.walls.push_back(*wall).elevation = source_.elevationOf(*wall);
    }
    source_.forEachRoom(box, [&](const Room& near) {
        if (near.roof && near.id != room_.id) {
            part.rooms.push_back(near);
        }
    });
    part.rooms.push_back(room_);

    LevelIndex index;
    index.update(part, source_.structures());
    return index;
}

void RoomDraft::addSpawn(Vec3 feet) {
    Spawn& spawn = room_.spawns.emplace_back(Spawn{.at = feet.plan()});
    setElevation(room_, spawn, feet.z);
    crowd_.add(bodyAround(feet, enemiesAt(spawn), level().player));
}

void RoomDraft::moveSpawn(std::size_t number, Vec3 feet) {
    Spawn& spawn = room_.spawns.at(number);
    spawn.at = feet.plan();
    setElevation(room_, spawn, feet.z);
    crowd_.move(number, feet);
}

void RoomDraft::addWall(const Wall& wall, const std::optional<Prop>& prop) {
    if (prop) {
        room_.props.push_back(*prop);
    }
    if (!own_) {
        own_ = excerpt();
    }
    Level next = level();
    next.walls.push_back(wall);
    own_->update(next);
}

} // namespace alcove::editor
