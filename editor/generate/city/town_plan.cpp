// Streets run along tile edges: east-west on every second edge, so that each tile faces one, and north-south every
// three or four. The stretches between crossings are ranked by nearness to the middle, bent by noise, and the best
// are built up. Some streets carry on through the country as highways. Rivers meander north, each in its own band.

#include "generate/city/town_plan.hpp"

#include "generate/city/prefabs.hpp"

#include <alcove/random.hpp>

namespace alcove::editor::city {
namespace {

constexpr double riverStep = tileSize / 2;
constexpr int tilesPerRiver = 8;
constexpr std::size_t rowsPerHighway = 8;
constexpr std::size_t columnsPerHighway = 6;

River planRiver(const CityOptions& options, int index, int count) {
    const double side = options.tiles * tileSize;
    const double band = side / count;
    // The bends are kept gentle enough that a street meets the water nearly square on.
    const double sweep = std::min(0.4 * band, 8 * tileSize);
    const double wobble = std::min(0.1 * band, 1.4 * tileSize);
    const std::uint64_t seed = Random(options.seed, "river" + std::to_string(index)).next();
    const double middle = side / 2 + (index + 0.5 - count / 2.0) * band * 0.7;
    River river;
    for (int step = 0; step <= 2 * options.tiles; ++step) {
        const double y = step * riverStep;
        const double x = middle + sweep * (landscapeNoise(seed, {0, y}, 16 * tileSize) - 0.5) +
                         wobble * (landscapeNoise(seed + 1, {0, y}, 5 * tileSize) - 0.5);
        river.course.push_back({std::round(x * 10) / 10, y});
    }
    return river;
}

bool isHighway(std::size_t index, std::size_t count, std::size_t every) {
    return index % every == count / 2 % every;
}

void layStretches(TownPlan& plan, Random& random) {
    std::vector<int> crossings{0};
    while (crossings.back() < plan.tiles) {
        const int next = crossings.back() + random.between(3, 4);
        crossings.push_back(next + 1 >= plan.tiles ? plan.tiles : next);
    }
    plan.rows.resize(static_cast<std::size_t>(plan.tiles / 2));
    for (std::size_t row = 0; row < plan.rows.size(); ++row) {
        const double south = 2 * tileSize * static_cast<double>(row);
        for (std::size_t column = 0; column + 1 < crossings.size(); ++column) {
            const Box ground{{crossings[column] * tileSize, south},
                             {crossings[column + 1] * tileSize, south + 2 * tileSize}};
            plan.rows[row].push_back({.ground = ground, .highway = isHighway(row, plan.rows.size(), rowsPerHighway)});
        }
    }
}

/// Returns the built-up stretches, the most central first.
std::vector<Stretch*> buildUp(TownPlan& plan, const CityOptions& options) {
    constexpr double raggedness = 0.3;
    constexpr double highwayPull = 0.05;
    const double side = plan.tiles * tileSize;
    std::vector<std::pair<double, Stretch*>> ranked;
    for (std::vector<Stretch>& row : plan.rows) {
        for (Stretch& stretch : row) {
            const Vec2 at = stretch.ground.centre();
            const double remoteness = distance(at, {side / 2, side / 2}) / side +
                                      raggedness * landscapeNoise(options.seed, at, side / 7) -
                                      (stretch.highway ? highwayPull : 0);
            ranked.emplace_back(remoteness, &stretch);
        }
    }
    std::ranges::sort(ranked, {}, [](const auto& entry) {
        return std::tuple(entry.first, entry.second->ground.min.y, entry.second->ground.min.x);
    });

    std::vector<Stretch*> town;
    double area = 0;
    for (const auto& [remoteness, stretch] : ranked) {
        if (area < options.townShare * side * side) {
            stretch->builtUp = true;
            area += stretch->ground.size().x * stretch->ground.size().y;
            town.push_back(stretch);
        }
    }
    return town;
}

/// Each district gathers round a stretch that is far from those of the districts before it.
void shareOutDistricts(TownPlan& plan, const std::vector<Stretch*>& town, std::size_t wanted) {
    std::vector<Vec2> centres{town.front()->ground.centre()};
    const auto nearest = [&](const Stretch* stretch) {
        return std::ranges::min_element(centres, {},
                                        [&](Vec2 centre) { return distance(centre, stretch->ground.centre()); });
    };
    // Centres come from the inner part of the town, or the outer districts would be slivers.
    const std::span inner(town.data(), (town.size() + 1) / 2);
    while (centres.size() < std::min(wanted, inner.size())) {
        const Stretch* loneliest = std::ranges::max(
            inner, {}, [&](const Stretch* stretch) { return distance(*nearest(stretch), stretch->ground.centre()); });
        centres.push_back(loneliest->ground.centre());
    }
    for (Stretch* stretch : town) {
        stretch->district = static_cast<std::size_t>(nearest(stretch) - centres.begin());
    }
    plan.districts = centres.size();
}

void layCrossStreets(TownPlan& plan) {
    const std::size_t columns = plan.rows.front().size();
    for (std::size_t row = 0; row + 1 < plan.rows.size(); ++row) {
        for (std::size_t column = 1; column < columns; ++column) {
            const auto inTown = [&](std::size_t which) {
                return plan.rows[which][column - 1].builtUp || plan.rows[which][column].builtUp;
            };
            const Segment street{plan.rows[row][column].street().a, plan.rows[row + 1][column].street().a};
            const bool wanted = (inTown(row) && inTown(row + 1)) || isHighway(column, columns, columnsPerHighway);
            if (wanted && !plan.isWet(boundsOf(street), streetWidth)) {
                plan.crossStreets.push_back(street);
            }
        }
    }
}

/// Every highway crosses a river, and every second street in town.
void placeBridges(TownPlan& plan) {
    for (River& river : plan.rivers) {
        for (std::size_t row = 0; row < plan.rows.size(); ++row) {
            const double y = plan.rows[row].front().street().a.y;
            const bool inTown = std::ranges::any_of(plan.rows[row], [&](const Stretch& stretch) {
                return stretch.builtUp && stretch.ground.contains({river.xAt(y), y});
            });
            if (plan.rows[row].front().highway || (inTown && isHighway(row, plan.rows.size(), 2))) {
                river.bridges.push_back(y);
            }
        }
    }
}

} // namespace

double landscapeNoise(std::uint64_t seed, Vec2 point, double scale) {
    const Vec2 cell{std::floor(point.x / scale), std::floor(point.y / scale)};
    const auto corner = [&](double east, double north) {
        return Random(Hasher().add(seed).addNumber(cell.x + east).addNumber(cell.y + north).value()).unit();
    };
    const auto blend = [](double from, double to, double t) { return from + (to - from) * t * t * (3 - 2 * t); };
    const Vec2 within = point / scale - cell;
    return blend(blend(corner(0, 0), corner(1, 0), within.x), blend(corner(0, 1), corner(1, 1), within.x), within.y);
}

double River::xAt(double y) const {
    const double steps = std::clamp(y / riverStep, 0.0, static_cast<double>(course.size() - 1));
    const std::size_t before = std::min(static_cast<std::size_t>(steps), course.size() - 2);
    return lerp(course[before], course[before + 1], steps - static_cast<double>(before)).x;
}

bool TownPlan::isWet(const Box& box, double margin) const {
    const Box near = box.grown(margin);
    const int steps = static_cast<int>(near.size().y / (riverStep / 2)) + 1;
    return std::ranges::any_of(rivers, [&](const River& river) {
        Box water;
        for (int step = 0; step <= steps; ++step) {
            const double y = near.min.y + near.size().y * step / steps;
            water.add(Vec2{river.xAt(y), y});
        }
        return water.grown(riverWidth / 2).overlaps(near);
    });
}

TownPlan planTown(const CityOptions& options) {
    TownPlan plan{.tiles = options.tiles};
    const int rivers = std::min(options.rivers, options.tiles / tilesPerRiver);
    for (int index = 0; index < rivers; ++index) {
        plan.rivers.push_back(planRiver(options, index, rivers));
    }
    Random random(options.seed, "streets");
    layStretches(plan, random);
    const std::vector<Stretch*> town = buildUp(plan, options);
    shareOutDistricts(plan, town, static_cast<std::size_t>(options.districts));
    layCrossStreets(plan);
    placeBridges(plan);

    plan.start = town.front()->ground.centre();
    while (plan.isWet(Box::around(plan.start, 0), streetWidth)) {
        plan.start.x -= 1;
    }
    return plan;
}

} // namespace alcove::editor::city
