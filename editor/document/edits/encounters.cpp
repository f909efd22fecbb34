#include "document/edits/encounters.hpp"

#include <alcove/encounter.hpp>

#include <fmt/format.h>

namespace alcove::editor {

bool hasRules(const Door& door) {
    return door.exitOnly || door.way != DoorWay::Both || !door.key.empty();
}

bool hasEncounter(const Room& room) {
    return !room.enemies.empty() || room.orders != Orders::Wait || !room.waves.empty() || room.lock != RoomLock::None ||
           !room.key.empty() || std::ranges::any_of(room.doors, hasRules) ||
           std::ranges::any_of(room.spawns, [](const Spawn& spawn) { return !spawn.patrol.empty(); });
}

Wave& addWave(Room& room, NewIds& ids) {
    return room.waves.emplace_back(Wave{.id = ids.nextWave(), .when = {.livingAtMost = 0}, .delay = 1});
}

void giveToWave(Room& room, const std::string& spawn, const std::string& wave) {
    for (Wave& each : room.waves) {
        std::erase(each.spawns, spawn);
        if (each.id == wave) {
            each.spawns.push_back(spawn);
        }
    }
}

void setPatrol(Room& room, Spawn& spawn, std::vector<Vec2> path) {
    spawn.patrol = std::move(path);
    if (isPointOf(room.waves, nullptr, spawn)) {
        room.orders = Orders::Patrol;
    }
    for (Wave& wave : room.waves) {
        wave.orders = std::ranges::count(wave.spawns, spawn.id) > 0 ? Orders::Patrol : wave.orders;
    }
}

void renameKeepingWaves(Room& room, const std::function<void()>& rename) {
    const std::vector<Spawn> before = room.waves.empty() ? std::vector<Spawn>() : room.spawns;
    rename();
    for (Wave& wave : room.waves) {
        for (std::string& id : wave.spawns) {
            const std::optional<std::size_t> place = indexOfId(before, id);
            id = place ? room.spawns[*place].id : id;
        }
    }
}

std::string describeCue(const Wave& wave) {
    std::vector<std::string> parts;
    if (const std::optional<int> living = wave.when.livingAtMost) {
        parts.push_back(*living == 0 ? "all dead" : fmt::format("{} left", *living));
    }
    if (!wave.when.area.empty()) {
        parts.emplace_back("in the area");
    }
    if (!wave.when.signal.empty()) {
        parts.push_back(fmt::format("on \"{}\"", wave.when.signal));
    }
    if (wave.delay > 0) {
        parts.push_back(fmt::format("after {:g} s", wave.delay));
    }
    return parts.empty() ? "at once" : fmt::format("{}", fmt::join(parts, ", "));
}

} // namespace alcove::editor
