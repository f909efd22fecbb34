// Each patch of floor is either shown to be a lookout by its middle, or proven not to hold one because some body is
// hidden from all of it. One that is neither is halved.

#include "analysis/ways/lookout.hpp"

#include "base/regions.hpp"

#include <alcove/angles.hpp>

#include <deque>

namespace alcove::editor {
namespace {

constexpr double smallestCell = 0.05;
constexpr int mostHalvings = 2000;

struct Cell {
    Polygon corners;
    HeightRange floor;
};

void addPartWithin(const Cell& cell, const Box& box, std::deque<Cell>& cells) {
    for (Polygon& part : intersect(regionOf(cell.corners), regionOf(rectangle(box)))) {
        cells.push_back({std::move(part), cell.floor});
    }
}

void addHalves(const Cell& cell, std::deque<Cell>& cells) {
    const Box bounds = boundsOf(cell.corners);
    const auto axis = bounds.size().x > bounds.size().y ? &Vec2::x : &Vec2::y;
    for (const auto end : {&Box::min, &Box::max}) {
        Box half = bounds.grown(smallestCell);
        half.*end.*axis = bounds.centre().*axis;
        addPartWithin(cell, half, cells);
    }
}

Vec3 middleOf(const Body& body) {
    return atHeight(body.at, body.elevation + body.height / 2);
}

View turnedTo(const Level& level, View view, const Body& body) {
    if (const Vec3 way = middleOf(body) - view.eye; level.camera.rig != Rig::TopDown) {
        view.yaw = headingOf(way.plan());
        view.pitch = headingOf({length(way.plan()), way.z});
    }
    return view;
}

} // namespace

std::optional<SightLine> findLookout(const WalkArea& area, const std::function<bool(std::size_t)>& counts, Box within,
                                     std::span<const Body> bodies) {
    const LevelIndex& index = area.map().index();
    const Level& level = index.level();
    Box all;
    for (const Body& body : bodies) {
        const Box near =
            Box::around(body.at, sightReach(level.camera, level.fog) + cameraOffset(level.camera) + body.radius);
        within = within.within(near);
        all.add(Box::around(body.at, 2 * body.radius));
    }
    std::deque<Cell> cells;
    for (std::size_t number = 0; number < area.size() && !within.empty(); ++number) {
        if (const Patch& patch = area.patch(number); patch.bounds.overlaps(within) && counts(number)) {
            addPartWithin({{patch.corners.begin(), patch.corners.end()}, patch.floor}, within, cells);
            all.add(patch.bounds.within(within));
        }
    }

    ViewSight camera;
    FloorSight proof(index, all);
    std::optional<SightLine> doubt;
    for (int halvings = 0; !cells.empty(); cells.pop_front()) {
        const Cell& cell = cells.front();
        const Vec2 stand = interiorPoint(cell.corners);
        const double z = area.map().floorAt(atHeight(stand, cell.floor.low));
        const View view =
            placeCamera(index, stand, headingOf(bodies.front().at - stand), 0, {z, level.camera.eyeHeights().high});
        const auto isSeen = [&](const Body& body) { return camera.sees(index, turnedTo(level, view, body), body); };
        const auto firstUnseen = std::ranges::find_if_not(bodies, isSeen);
        const SightLine line{
            .eye = view.eye, .target = middleOf(bodies.front()), .proven = firstUnseen == bodies.end()};
        if (line.proven) {
            return line;
        }
        if (std::any_of(firstUnseen, bodies.end(),
                        [&](const Body& body) { return proof.isHidden(cell.corners, cell.floor, body); })) {
            continue;
        }
        if (length(boundsOf(cell.corners).size()) > smallestCell && ++halvings < mostHalvings) {
            addHalves(cell, cells);
        } else {
            doubt = doubt.value_or(line);
        }
    }
    return doubt;
}

} // namespace alcove::editor
