#include "generate/city/ways.hpp"

#include "document/edits/motion.hpp"

#include <alcove/angles.hpp>

#include <fmt/core.h>

namespace alcove::editor::city {
namespace {

constexpr double bridgeLength = riverWidth + 9;
constexpr double bankHeight = 0.5;
constexpr double parkedCarChance = 0.3;

Wall lowWall(std::string id, std::vector<Vec2> points, double height) {
    return {.id = std::move(id), .points = std::move(points), .height = height, .blocksSight = false};
}

/// The water between two values of y, as a filled shape.
Polygon waterBetween(const River& river, double south, double north) {
    std::vector<double> stations{south};
    for (const Vec2 point : river.course) {
        if (point.y > south && point.y < north) {
            stations.push_back(point.y);
        }
    }
    stations.push_back(north);
    Polygon shape(2 * stations.size());
    for (std::size_t index = 0; index < stations.size(); ++index) {
        const Vec2 middle{river.xAt(stations[index]), stations[index]};
        shape[index] = tidy(middle + Vec2{riverWidth / 2, 0});
        shape[shape.size() - 1 - index] = tidy(middle - Vec2{riverWidth / 2, 0});
    }
    return shape;
}

/// One reach of a river: from a bridge or the map's edge to the next.
void addReach(PiecePlacer& placer, const River& river, const std::string& id, double south, double north) {
    constexpr double overlap = 1.5; // Closes the wedge on the outside of a bend.
    const double from = south > 0 ? south + streetWidth / 2 : south;
    const double to = north < river.course.back().y ? north - streetWidth / 2 : north;
    placer.level().walls.push_back(lowWall(id, waterBetween(river, from, to), bankHeight)).solid = true;
    for (std::size_t index = 0; index + 1 < river.course.size(); ++index) {
        const Segment run{river.course[index], river.course[index + 1]};
        if (run.middle().y > south && run.middle().y < north) {
            const Vec2 flow = normalized(run.b - run.a);
            placer.lay(Prefab::Water, {run.a - flow * overlap, run.b + flow * overlap}, riverWidth * flow.y).wall = id;
        }
    }
}

void addBridge(PiecePlacer& placer, Vec2 middle) {
    const Vec2 half{bridgeLength / 2, 0};
    placer.lay(Prefab::Bridge, {middle - half, middle + half});
    for (const double side : {-1.0, 1.0}) {
        const Vec2 edge = middle + Vec2{0, side * streetWidth / 2};
        placer.lay(Prefab::Parapet, {edge - half * 0.85, edge + half * 0.85});
    }
}

/// What is left of an east-west street where rivers cut it. Towards a bridge it runs up onto the deck.
std::vector<Segment> dryParts(const TownPlan& plan, const Segment& street) {
    constexpr double shortest = 0.5;
    std::vector<Segment> parts;
    const double y = street.a.y;
    double from = street.a.x;
    const auto keepUpTo = [&](double x) {
        if (const double to = std::min(x, street.b.x); to - from >= shortest) {
            parts.push_back({{from, y}, {to, y}});
        }
    };
    for (const River& river : plan.rivers) {
        const bool bridged = std::ranges::binary_search(river.bridges, y);
        const double reach = bridgeLength / 2 + (bridged ? -shortest : 1);
        keepUpTo(river.xAt(y) - reach);
        from = std::max(from, river.xAt(y) + reach);
    }
    keepUpTo(street.b.x);
    return parts;
}

void addStreetFurniture(PiecePlacer& placer, const Segment& length, Random& random) {
    constexpr double lampOffset = streetWidth / 2 - 1;
    constexpr double carOffset = 1.8;
    const Vec2 along = normalized(length.b - length.a);
    const Vec2 side = leftOf(along) * (random.chance(0.5) ? 1 : -1);
    placer.put(Prefab::Lamp, length.middle() + side * lampOffset, headingOf(-side));
    if (random.chance(parkedCarChance)) {
        const Prefab car = random.chance(0.5) ? Prefab::RedCar : Prefab::BlueCar;
        placer.put(car, length.middle() - side * carOffset, headingOf(leftOf(side)));
    }
}

int addStreet(PiecePlacer& placer, const Segment& street, bool inTown, UsedGround& used, Random& random) {
    used.add(boundsOf(street).grown(streetWidth / 2));
    const int lengths = static_cast<int>(std::ceil(street.length() / tileSize));
    for (int index = 0; index < lengths; ++index) {
        const auto joint = [&](int count) { return lerp(street.a, street.b, static_cast<double>(count) / lengths); };
        const Segment length{joint(index), joint(index + 1)};
        placer.lay(Prefab::Road, length);
        if (length.length() > 0.75 * tileSize) {
            placer.put(Prefab::RoadLine, length.middle(), headingOf(length.b - length.a));
        }
        if (inTown) {
            placer.lay(Prefab::Pavement, length);
        }
        // The middle of a whole tile is never in front of a door.
        if (inTown && std::abs(length.length() - tileSize) < 1e-6) {
            addStreetFurniture(placer, length, random);
        }
    }
    return lengths;
}

bool isInTown(const TownPlan& plan, Vec2 point) {
    const auto row = std::min(static_cast<std::size_t>(point.y / (2 * tileSize)), plan.rows.size() - 1);
    return std::ranges::any_of(plan.rows[row],
                               [&](const Stretch& near) { return near.builtUp && near.ground.contains(point); });
}

} // namespace

void addRivers(PiecePlacer& placer, const TownPlan& plan) {
    for (std::size_t index = 0; index < plan.rivers.size(); ++index) {
        const River& river = plan.rivers[index];
        for (std::size_t reach = 0; reach <= river.bridges.size(); ++reach) {
            const double south = reach == 0 ? 0 : river.bridges[reach - 1];
            const double north = reach == river.bridges.size() ? river.course.back().y : river.bridges[reach];
            addReach(placer, river, fmt::format("river-{}-{}", index + 1, reach + 1), south, north);
        }
        for (const double y : river.bridges) {
            addBridge(placer, {river.xAt(y), y});
        }
    }
}

int addStreets(PiecePlacer& placer, const TownPlan& plan, UsedGround& used, Random& random) {
    int lengths = 0;
    for (const std::vector<Stretch>& row : plan.rows) {
        for (const Stretch& stretch : row) {
            if (!stretch.builtUp && !stretch.highway) {
                continue;
            }
            for (const Segment& part : dryParts(plan, stretch.street())) {
                lengths += addStreet(placer, part, stretch.builtUp, used, random);
            }
        }
    }
    for (const Segment& street : plan.crossStreets) {
        lengths += addStreet(placer, street, isInTown(plan, street.a) && isInTown(plan, street.b), used, random);
    }
    return lengths;
}

void addBoundary(PiecePlacer& placer, const TownPlan& plan) {
    const double side = plan.tiles * tileSize;
    Polygon corners = rectangle({{0, 0}, {side, side}});
    corners.push_back(corners.front());
    const double height = placer.level().pieceKinds[static_cast<std::size_t>(Prefab::Parapet)].size.z;
    const Wall& wall = placer.level().walls.push_back(lowWall("boundary", corners, height));
    for (std::size_t index = 0; index < wall.segmentCount(); ++index) {
        const Segment edge = wall.segment(index);
        for (int tile = 0; tile < plan.tiles; ++tile) {
            placer.put(Prefab::Parapet, lerp(edge.a, edge.b, (tile + 0.5) / plan.tiles), headingOf(edge.b - edge.a))
                .wall = wall.id;
        }
    }
}

} // namespace alcove::editor::city
