#include "document/edits/torches.hpp"

#include "base/rounding.hpp"
#include "document/edits/outlines.hpp"

#include <alcove/angles.hpp>

namespace alcove::editor {
namespace {

constexpr double furthestFromWall = 0.3;
constexpr double clearOfJamb = 0.4;

/// Whether the stretch of the outline that is nearest to the place is open at the height of the torch.
bool hasNoWallAt(const Room& room, const Torch& torch, Vec2 place, double margin) {
    const Vec2 onOutline = closestPoint(edgeOf(room.outline, nearestEdge(room.outline, place)), place);
    const double flame = elevationOf(room, torch) + torch.height;
    const auto isDoorway = [&](const Door& door) {
        return distance(door.span, onOutline) < margin && flame > elevationOf(room, door);
    };
    const auto isWindow = [&](const RoomWindow& window) {
        const double overSill = flame - room.elevation - window.sill;
        return distance(window.span, onOutline) < margin && overSill > 0 && overSill < window.height + clearOfJamb;
    };
    return std::ranges::any_of(room.doors, isDoorway) || std::ranges::any_of(room.windows, isWindow);
}

bool floats(const Room& room, const Torch& torch) {
    return distanceToOutline(room.outline, torch.at) < furthestFromWall &&
           hasNoWallAt(room, torch, torch.at, clearOfJamb / 2);
}

void hangOnNearestWall(const Room& room, Torch& torch) {
    constexpr double step = 0.1;
    constexpr double furthestMove = 20;
    const double offWall = distanceToOutline(room.outline, torch.at);
    const Vec2 from = torch.at;
    double nearest = furthestMove;
    for (std::size_t side = 0; side < room.outline.size(); ++side) {
        const Segment edge = edgeOf(room.outline, side);
        const Vec2 along = normalized(edge.b - edge.a);
        const Vec2 inward = inwardAt(room.outline, side);
        for (int stride = -static_cast<int>(furthestMove / step); stride * step < furthestMove; ++stride) {
            const Vec2 foot = closestPoint(edge, from) + along * (stride * step);
            const double share = dot(foot - edge.a, along);
            if (distance(foot, from) < nearest && share > clearOfJamb && share < edge.length() - clearOfJamb &&
                !hasNoWallAt(room, torch, foot, clearOfJamb)) {
                nearest = distance(foot, from);
                torch.at = tidy(foot + inward * offWall);
                torch.facing = tidy(headingOf(inward));
            }
        }
    }
}

} // namespace

void rehangTorches(Level& level, const Level& before) {
    const auto changes = level.rooms.changesSince(before.rooms);
    std::unordered_map<std::string_view, const Room*> earlier;
    for (const Room* room : changes.removed) {
        earlier[room->id] = room;
    }
    std::vector<std::pair<std::string, Torch>> rehung;
    for (const Room* room : changes.added) {
        const Room* old = earlier[room->id];
        if (old == nullptr || room->instance || old->outline != room->outline || old->torches != room->torches) {
            continue;
        }
        for (const Torch& torch : room->torches) {
            if (floats(*room, torch) && !floats(*old, torch)) {
                hangOnNearestWall(*room, rehung.emplace_back(room->id, torch).second);
            }
        }
    }
    for (const auto& [room, torch] : rehung) {
        *findById(editById(level.rooms, room)->torches, torch.id) = torch;
    }
}

} // namespace alcove::editor
