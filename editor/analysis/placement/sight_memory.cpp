#include "analysis/placement/sight_memory.hpp"

namespace alcove::editor {
namespace {

bool passesThrough(const SightLine& line, const Body& body, std::span<const Vec2> screen) {
    const Vec2 eye = line.eye.plan();
    const Vec2 along = line.target.plan() - eye;
    const Vec2 offset = body.at - eye;
    const double side = cross(along, offset);
    if (side * side >= body.radius * body.radius * lengthSquared(along)) {
        return false;
    }
    const Vec3 nearest = lerp(line.eye, line.target, std::clamp(dot(offset, along) / lengthSquared(along), 0.0, 1.0));
    if (distance(nearest.plan(), body.at) >= body.radius || nearest.z <= body.elevation ||
        nearest.z >= body.elevation + body.height) {
        return false;
    }
    for (std::size_t corner = 1; corner < screen.size(); ++corner) {
        if (crossing({eye, nearest.plan()}, {screen[corner - 1], screen[corner]})) {
            return false;
        }
    }
    return true;
}

} // namespace

void SeenLines::add(const SightLine& line) {
    constexpr std::size_t mostLines = 128;
    lines_.resize(std::min(lines_.size(), mostLines - 1));
    lines_.insert(lines_.begin(), line);
}

bool SeenLines::reach(const Body& body, std::span<const Vec2> screen) {
    const auto line =
        std::ranges::find_if(lines_, [&](const SightLine& one) { return passesThrough(one, body, screen); });
    if (line == lines_.end()) {
        return false;
    }
    std::iter_swap(lines_.begin() + (line - lines_.begin()) / 2, line);
    return true;
}

bool isHiddenGiven(SeenLines& seen, RoomSight& sight, const Body& body) {
    if (seen.reach(body)) {
        return false;
    }
    const std::optional<SightLine> line = sight.anyLine(body);
    if (line) {
        seen.add(*line);
    }
    return !line;
}

} // namespace alcove::editor
