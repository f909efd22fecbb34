#include "analysis/checks/rules/rules.hpp"
#include "analysis/sighting.hpp"

#include <alcove/angles.hpp>
#include <alcove/sight.hpp>

#include <fmt/core.h>

namespace alcove::editor {
namespace {

const char* compassPointOf(Vec2 direction) {
    constexpr std::array names{"east", "north-east", "north", "north-west",
                               "west", "south-west", "south", "south-east"};
    return names.at(static_cast<std::size_t>(std::lround((headingOf(direction) + 360) / 45)) % names.size());
}

std::string describeSighting(const RoomCheck& check, const Spawn& spawn, const Enemy& enemy, const SightLine& line) {
    std::string message = displayName(enemy);
    if (enemy.name.empty() && message.front() >= 'a' && message.front() <= 'z') {
        message.front() = static_cast<char>(message.front() - 'a' + 'A');
    }
    const bool byDoor = line.door != nullptr;
    const auto decimetres = std::llround(distance(line.eye.plan(), line.target.plan()) * 10);
    return fmt::format("{} at {} {} visible from the {}{} at {}.{} m{}", message, check.describe(spawn),
                       line.proven ? "is" : "may be",
                       byDoor ? compassPointOf(-inwardNormal(check.room, *line.door)) : "start", byDoor ? " door" : "",
                       decimetres / 10, decimetres % 10, line.ahead ? "" : ", if the player turns");
}

void findVisibleSpawn(const RoomCheck& check, const Spawn& spawn, Findings& findings) {
    if (check.territory == nullptr) {
        return;
    }
    if (const auto worst = worstSighting(check.sight->get(), baseOf(check.room, spawn), check.enemiesAt(spawn))) {
        const auto& [enemy, line] = *worst;
        const auto door = line.door != nullptr ? std::optional(line.door->id) : std::nullopt;
        findings.push_back(check.about(spawn, line.ahead ? Severity::Error : Severity::Warning,
                                       describeSighting(check, spawn, *enemy, line)));
        findings.back().sight = SightEvidence{door, enemy->id, line.eye, line.target, line.proven};
    }
}

} // namespace

Rule visibleSpawnRule() {
    return withSpawnMove({.id = visibleSpawnId, .title = "Visible spawn", .checkSpawn = findVisibleSpawn});
}

} // namespace alcove::editor
