#include "analysis/checks/rules/rules.hpp"
#include "analysis/placement/room_draft.hpp"
#include "analysis/pool_bounds.hpp"
#include "document/derive.hpp"

#include <fmt/core.h>

#include <set>

namespace alcove::editor {
namespace {

struct CoverProp {
    const Room* room = nullptr;
    const PropKind* kind = nullptr;
    bool mayRunOut = false;
};

using CoverProps = std::map<std::string, CoverProp>; ///< By the id of each one's wall.

std::set<std::string> poolsThatRunOut(const Level& level) {
    std::map<std::string, PoolBound> bounds = poolBounds(level);
    std::set<std::string> prefabs;
    for (const PoolSettings& pool : level.catalog.pools) {
        if (pool.overflow != Overflow::Grow && pool.warmUp < bounds[pool.prefab].allRooms) {
            prefabs.insert(pool.prefab);
        }
    }
    return prefabs;
}

CoverProps coverPropsOf(const Level& level) {
    CoverProps props;
    if (std::ranges::none_of(level.catalog.props, &PropKind::cover) ||
        (level.streaming && level.streaming->wallsAndProps)) {
        return props;
    }
    const std::set<std::string> runOut = poolsThatRunOut(level);
    for (const Room& room : level.rooms) {
        for (const Prop& prop : room.props) {
            if (const PropKind* kind = findById(level.catalog.props, prop.kind); kind != nullptr && kind->cover) {
                props[propWallId(prop.id)] = {&room, kind, runOut.contains(kind->id)};
            }
        }
    }
    return props;
}

/// Another room's prop is not there either while that room sleeps, unless it is dressed ahead.
void findProofsOnProps(const CoverProps& props, const RoomCheck& check, Findings& findings) {
    std::set<std::string> doubtful;
    check.index.forEachSolid(sightBounds(check.level, check.room), [&](const Wall& wall) {
        const auto found = wall.givesCover() ? props.find(wall.id) : props.end();
        if (found != props.end() &&
            (found->second.mayRunOut || (found->second.room != &check.room && !check.level.spawning.dressAhead))) {
            doubtful.insert(wall.id);
        }
    });
    if (doubtful.empty() || check.cast.empty()) {
        return;
    }
    const CoverProp* blamed = &props.at(*doubtful.begin());
    LevelIndex bare = RoomDraft(check.index, check.room).excerpt();
    Level without = bare.level();
    without.walls.eraseIf([&](const Wall& wall) { return doubtful.contains(wall.id); });
    bare.update(without);
    RoomSight with(check.index, check.room);
    RoomSight sight(bare, check.room);
    for (const Spawn& spawn : check.room.spawns) {
        const Vec3 feet = baseOf(check.room, spawn);
        const auto worst = worstSighting(sight, feet, check.cast.onWaking(spawn));
        if (worst && !worstSighting(with, feet, check.cast.onWaking(spawn))) {
            findings.push_back(check.aboutSighting(spawn, *worst, Severity::Error, check.describe(worst->line.door)));
            findings.back().message +=
                blamed->mayRunOut
                    ? fmt::format(" once the {} pool has run out", blamed->kind->id)
                    : fmt::format(" until {} has its {}", displayName(*blamed->room), displayName(*blamed->kind));
        }
    }
}

void findMissingCover(const LevelCheck& check, Findings& findings) {
    if (const CoverProps props = coverPropsOf(check.level); !props.empty()) {
        check.inEachRoom(findings, std::bind_front(findProofsOnProps, std::cref(props)));
    }
}

void makeCoverSure(Level& level, const Finding& finding) {
    const std::set<std::string> runOut = poolsThatRunOut(level);
    for (PoolSettings& pool : level.catalog.pools) {
        if (const PropKind* kind = findById(level.catalog.props, pool.prefab);
            kind != nullptr && kind->cover && runOut.contains(kind->id)) {
            pool.overflow = Overflow::Grow;
        }
    }
    if (std::ranges::count(checkLevel(level, {.rules = {finding.rule}}), finding.subject, &Finding::subject) > 0) {
        level.spawning.dressAhead = true;
    }
}

} // namespace

Rule coverMayBeMissingRule() {
    return {.id = "cover-may-be-missing",
            .title = "Cover that may be missing",
            .checkLevel = findMissingCover,
            .fixTitle = "Let its pool grow, or dress rooms ahead",
            .fix = makeCoverSure};
}

} // namespace alcove::editor
