#include "analysis/placement/room_floor.hpp"

#include "base/rounding.hpp"

namespace alcove::editor {
namespace {

/// Up, so that no body is left a hair under its floor.
double toMillimetres(double z) {
    return tidy(std::ceil(z / millimetre - 0.01) * millimetre);
}

void addRimSamples(const Patch& patch, double step, std::vector<Vec3>& points) {
    // Far enough in to be on the patch after rounding.
    constexpr double inset = 0.002;
    const Vec2 centre = patch.centre();
    for (std::size_t index = 0; index < patch.corners.size(); ++index) {
        const Segment edge = edgeOf(patch.corners, index);
        const int pieces = static_cast<int>(edge.length() / step) + 1;
        for (int piece = 0; piece < pieces; ++piece) {
            const Vec2 point = lerp(edge.a, edge.b, static_cast<double>(piece) / pieces);
            points.push_back(atHeight(point + normalized(centre - point) * inset, patch.elevation()));
        }
    }
}

void addGridSamples(const Patch& patch, Vec2 origin, double step, std::vector<Vec3>& points) {
    const auto firstFrom = [step](double offset) { return static_cast<int>(std::ceil(offset / step)); };
    for (int row = firstFrom(patch.bounds.min.y - origin.y); origin.y + row * step < patch.bounds.max.y; ++row) {
        const double y = origin.y + row * step;
        Box run;
        for (std::size_t index = 0; index < patch.corners.size(); ++index) {
            if (const auto [a, b] = edgeOf(patch.corners, index); (a.y > y) != (b.y > y)) {
                run.add(lerp(a, b, (y - a.y) / (b.y - a.y)));
            }
        }
        for (int column = run.empty() ? 0 : firstFrom(run.min.x - origin.x); origin.x + column * step < run.max.x;
             ++column) {
            points.push_back({origin.x + column * step, y, patch.elevation()});
        }
    }
}

} // namespace

WalkOptions walkingIn(const Room& room, BodySize body) {
    constexpr double margin = 1;
    HeightRange floors{room.elevation, room.elevation + room.height.value_or(Box3::endless)};
    for (const Door& door : room.doors) {
        floors = {std::min(floors.low, elevationOf(room, door)), std::max(floors.high, elevationOf(room, door))};
    }
    return {.within = boundsOf(room.outline).grown(margin),
            .between = {floors.low - 3 * margin, floors.high + body.height + margin}};
}

RoomFloor::RoomFloor(const LevelIndex& index, const Room& room, BodySize body, Progress* progress)
    : index_(index), room_(room), entrances_(entrancesOf(index.level(), room)),
      area_(index, body, walkingIn(room, body), 1, progress), leadingOut_(area_.leadingTo(entrances_)),
      reachedInside_(area_.reachedFrom(entrances_)) {}

std::vector<double> RoomFloor::floorsAt(Vec2 point) const {
    std::vector<double> floors = leadingOut_.floorsAt(point);
    std::ranges::transform(floors, floors.begin(), toMillimetres);
    std::erase_if(floors, [this](double z) { return !holdsFeet(room_, z); });
    return floors;
}

std::optional<Vec3> RoomFloor::settled(Vec3 rough) const {
    constexpr double roughness = 0.3;
    const Vec2 at = roundTo(rough.plan(), millimetre);
    for (const double z : floorsAt(at)) {
        if (std::abs(z - rough.z) <= std::max(index_.level().player.stepHeight, roughness)) {
            return atHeight(at, z);
        }
    }
    return std::nullopt;
}

std::vector<Vec3> RoomFloor::samples(double gridStep, double rimStep) const {
    const Box box = boundsOf(room_.outline);
    std::vector<Vec3> points;
    for (std::size_t number = 0; number < area_.size(); ++number) {
        const Patch& patch = area_.patch(number);
        if (leadingOut_.has(number) && patch.bounds.overlaps(box) &&
            (holdsFeet(room_, patch.floor.low) || holdsFeet(room_, patch.floor.high))) {
            addGridSamples(patch, box.min, gridStep, points);
            addRimSamples(patch, rimStep, points);
        }
    }
    std::erase_if(points, [&](Vec3 point) { return !box.contains(point.plan()); });
    return points;
}

bool RoomFloor::playerReaches(Vec3 feet) {
    const BodySize player = sizeOf(index_.level().player);
    const BodySize body = area_.map().body();
    if (player.radius <= body.radius && player.height <= body.height && reachedInside_.contains(feet)) {
        return true;
    }
    if (!playersReach_) {
        playersArea_.emplace(index_, player, walkingIn(room_, player));
        playersReach_.emplace(playersArea_->reachedFrom(entrances_));
    }
    return playersReach_->contains(feet, 2 * player.radius);
}

} // namespace alcove::editor
