#include "analysis/checks/rules/rules.hpp"
#include "analysis/placement/room_floor.hpp"

#include <fmt/core.h>

namespace alcove::editor {
namespace {

/// An enemy that does not fit on its point is put on the nearest floor where it does, and appears there.
void findVisibleAfterSnap(const RoomCheck& check, const Spawn& spawn, Findings& findings) {
    constexpr double furthestSnap = 4;
    const Vec3 feet = baseOf(check.room, spawn);
    for (const Enemy* enemy : check.cast.onWaking(spawn)) {
        if (check.index.hasRoomFor(bodyOn(check.room, spawn, *enemy)) ||
            !check.sight->get().isHidden(bodyOn(check.room, spawn, *enemy))) {
            continue;
        }
        const Vec3 snapped =
            WalkMap(check.index, sizeOf(*enemy), {.within = Box::around(spawn.at, furthestSnap)}).snap(feet);
        if (const auto seen = snapped != feet ? worstSighting(check.sight->get(), snapped, {enemy}) : std::nullopt) {
            findings.push_back(check.aboutSighting(spawn, *seen, Severity::Error, check.describe(seen->line.door)));
            findings.back().message +=
                fmt::format(", once it has been moved {:.1f} m to where it fits", distance(snapped, feet));
            return;
        }
    }
}

} // namespace

Rule visibleAfterSnapRule() {
    return withSpawnMove(
        {.id = "visible-after-snap", .title = "Visible once it is moved to fit", .checkSpawn = findVisibleAfterSnap});
}

} // namespace alcove::editor
