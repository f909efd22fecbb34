#include "analysis/placement/clearance.hpp"

namespace alcove::editor {

std::optional<std::string> obstacleAt(const LevelIndex& index, const Room& room, Vec2 at, double radius) {
    for (const Prop& prop : room.props) {
        const PropKind* kind = findById(index.level().catalog.props, prop.kind);
        if (kind != nullptr && kind->blocksMovement && distance(prop.at, at) < kind->radius + radius) {
            return "the " + displayName(*kind);
        }
    }
    for (const PropSlot& slot : room.propSlots) {
        if (distance(slot.at, at) < radius) {
            return "a prop slot";
        }
    }
    return index.isClear(at, radius) ? std::nullopt : std::optional<std::string>("a wall");
}

double distanceToDoors(const Room& room, Vec2 at) {
    double least = std::numeric_limits<double>::infinity();
    for (const Door& door : room.doors) {
        least = std::min(least, distance(door.span, at));
    }
    return least;
}

} // namespace alcove::editor
