// Why a niche hides its spawn point. Every eye is at least `run` metres before the niche and at most the corridor's
// width across from it, so a sight line that grazes the niche's near corner enters with a slope of at most
// width / run. The body stands further in than that steepest line, by its radius and a margin.

#include "generate/corridor.hpp"

#include "document/edits/motion.hpp"

#include <alcove/angles.hpp>

namespace alcove::editor {
namespace {

constexpr double narrowestCorridor = 2.4;
constexpr double shortestLeg = 1;   // Between a door and the inside of the first bend.
constexpr double smallestJog = 0.5; // A sidestep shorter than this would look like a mistake.
constexpr double nicheDivider = 0.8;
constexpr double nicheElbowRoom = 0.4;
constexpr double torchSpacing = 7;
constexpr double parallelWithin = 1e-6;

double roundedUp(double length) {
    constexpr double step = 0.2;
    return std::ceil(length / step) * step;
}

Vec2 legDirection(const Corridor& corridor, std::size_t leg) {
    return normalized(corridor.path[leg + 1] - corridor.path[leg]);
}

/// How far along the corridor a niche begins. Even niches are on the right, and odd ones face them.
double nicheStart(const Niches& niches, int niche) {
    const int pair = niche / 2;
    return niches.leadIn + pair * (niches.width + nicheDivider);
}

/// One wall, from the first socket to the second. `side` is 1 for the left and -1 for the right.
std::vector<Vec2> corridorSide(const Corridor& corridor, double side, double trim) {
    const double offset = side * corridor.width / 2;
    const std::size_t legs = corridor.path.size() - 1;
    const Vec2 first = legDirection(corridor, 0);
    const Vec2 last = legDirection(corridor, legs - 1);
    const Vec2 start = corridor.path.front() + leftOf(first) * offset;

    std::vector<Vec2> points{start + first * trim};
    for (int niche = side > 0 ? 1 : 0; niche < corridor.niches.count; niche += 2) {
        const Vec2 mouth = start + first * nicheStart(corridor.niches, niche);
        const Vec2 back = leftOf(first) * (side * corridor.niches.depth);
        const Vec2 along = first * corridor.niches.width;
        points.insert(points.end(), {mouth, mouth + back, mouth + back + along, mouth + along});
    }
    for (std::size_t leg = 1; leg < legs; ++leg) {
        const Vec2 before = legDirection(corridor, leg - 1);
        const Vec2 after = legDirection(corridor, leg);
        points.push_back(corridor.path[leg] + leftOf(before + after) * (offset / (1 + dot(before, after))));
    }
    points.push_back(corridor.path.back() + leftOf(last) * offset - last * trim);
    return points;
}

std::vector<Vec2> routeParallel(const Socket& from, const Socket& to, double width) {
    const Vec2 start = from.middle();
    const Vec2 end = to.middle();
    const double ahead = dot(end - start, from.outward);
    const double aside = cross(from.outward, end - start);
    const double clearOfDoor = width / 2 + shortestLeg;
    const auto crossingAt = [&](double along) -> std::vector<Vec2> {
        const Vec2 bend = start + from.outward * along;
        return {start, bend, bend + leftOf(from.outward) * aside, end};
    };

    if (dot(from.outward, to.outward) > 0) {
        return std::abs(aside) >= width + shortestLeg ? crossingAt(std::max(0.0, ahead) + clearOfDoor)
                                                      : std::vector<Vec2>{};
    }
    if (ahead < 2 * clearOfDoor) {
        return {};
    }
    if (std::abs(aside) < 1e-4) {
        return {start, end};
    }
    return std::abs(aside) >= smallestJog ? crossingAt(ahead / 2) : std::vector<Vec2>{};
}

std::vector<Vec2> routeAroundCorner(const Socket& from, const Socket& to, double width) {
    const Vec2 apart = to.middle() - from.middle();
    const double turn = cross(from.outward, to.outward);
    const double first = cross(apart, to.outward) / turn;
    const double second = cross(apart, from.outward) / turn;
    const bool sharp = dot(from.outward, to.outward) > parallelWithin;
    if (sharp || std::min(first, second) < width / 2 + shortestLeg) {
        return {};
    }
    return {from.middle(), from.middle() + from.outward * first, to.middle()};
}

Torch torchOn(const Corridor& corridor, std::size_t leg, double along, double side) {
    const Vec2 direction = legDirection(corridor, leg);
    const Vec2 toWall = leftOf(direction) * side;
    return {.at = tidy(corridor.path[leg] + direction * along + toWall * (corridor.width / 2)),
            .facing = tidy(headingOf(-toWall))};
}

} // namespace

double Niches::corridorLength() const {
    return nicheStart(*this, count - 1) + width + leadIn;
}

Niches planNiches(int count, double bodyRadius, double corridorWidth, double eyeDepth) {
    constexpr double margin = 0.2;
    const double run = roundedUp(corridorWidth * 1.25);
    const double slope = corridorWidth / run;
    const double width = roundedUp(2 * (bodyRadius + nicheElbowRoom));
    const double bodyDepth = slope * width / 2 + bodyRadius * std::sqrt(1 + slope * slope) + margin;
    return {count, bodyRadius, eyeDepth + run, width, roundedUp(bodyDepth + width / 2)};
}

double corridorWidth(const Socket& from, const Socket& to) {
    return tidy(std::max({narrowestCorridor, from.span.length(), to.span.length()}));
}

std::optional<Corridor> routeCorridor(const Socket& from, const Socket& to) {
    const double width = corridorWidth(from, to);
    const bool parallel = std::abs(cross(from.outward, to.outward)) < parallelWithin;
    std::vector<Vec2> path = parallel ? routeParallel(from, to, width) : routeAroundCorner(from, to, width);
    if (path.empty()) {
        return std::nullopt;
    }
    return Corridor{std::move(path), width};
}

double lengthOf(const Corridor& corridor) {
    double total = 0;
    for (std::size_t leg = 0; leg + 1 < corridor.path.size(); ++leg) {
        total += distance(corridor.path[leg], corridor.path[leg + 1]);
    }
    return total;
}

Polygon outlineOf(const Corridor& corridor, double trim) {
    Polygon outline = corridorSide(corridor, -1, trim);
    const std::vector<Vec2> left = corridorSide(corridor, 1, trim);
    outline.insert(outline.end(), left.rbegin(), left.rend());
    for (Vec2& corner : outline) {
        corner = tidy(corner);
    }
    return outline;
}

std::vector<Spawn> spawnsOf(const Corridor& corridor) {
    const Niches& niches = corridor.niches;
    const Vec2 direction = legDirection(corridor, 0);
    std::vector<Spawn> spawns;
    for (int niche = 0; niche < niches.count; ++niche) {
        const Vec2 inward = leftOf(direction) * (niche % 2 == 1 ? 1 : -1);
        const Vec2 abreast = corridor.path.front() + direction * (nicheStart(niches, niche) + niches.width / 2);
        spawns.push_back({.at = tidy(abreast + inward * (corridor.width / 2 + niches.depth - niches.width / 2)),
                          .facing = tidy(headingOf(-inward))});
    }
    return spawns;
}

std::vector<Torch> torchesOf(const Corridor& corridor) {
    if (const double leadIn = corridor.niches.leadIn; corridor.niches.count > 0) {
        return {torchOn(corridor, 0, leadIn * 0.75, 1), torchOn(corridor, 0, lengthOf(corridor) - leadIn * 0.75, -1)};
    }
    std::vector<Torch> torches;
    const std::size_t legs = corridor.path.size() - 1;
    for (std::size_t leg = 0; leg < legs; ++leg) {
        // At a bend one of the walls is missing for half the width.
        const double from = leg == 0 ? 0 : corridor.width / 2;
        const double to =
            distance(corridor.path[leg], corridor.path[leg + 1]) - (leg + 1 == legs ? 0 : corridor.width / 2);
        const int count = std::max(leg == 0 ? 1 : 0, static_cast<int>(std::lround((to - from) / torchSpacing)));
        for (int torch = 0; torch < count; ++torch) {
            const double along = from + (to - from) * (torch + 0.5) / count;
            torches.push_back(torchOn(corridor, leg, along, torches.size() % 2 == 0 ? 1 : -1));
        }
    }
    return torches;
}

} // namespace alcove::editor
