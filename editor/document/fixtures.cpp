#include "document/fixtures.hpp"

#include "base/rounding.hpp"

#include <alcove/angles.hpp>

namespace alcove::editor {
namespace {

// These work in the fixture's own space: x runs from its foot at 0 to its head, and y from -half to half.

/// The top and both sides of the stretch from `from` to `to`, each of which is an x and the z of the top there.
void addFlight(TriangleMesh& mesh, Vec2 from, Vec2 to, double half) {
    mesh.addFace(std::to_array<Vec3>(
        {{from.x, -half, from.y}, {to.x, -half, to.y}, {to.x, half, to.y}, {from.x, half, from.y}}));
    for (const double y : {-half, half}) {
        std::vector<Vec3> side{{from.x, y, 0}, {to.x, y, 0}, {to.x, y, to.y}};
        if (from.y != 0) {
            side.push_back({from.x, y, from.y});
        }
        if (y > 0) {
            std::ranges::reverse(side);
        }
        mesh.addFace(side);
    }
}

/// It faces the foot if it rises from `from` to `to`, and the head if it falls.
void addRiser(TriangleMesh& mesh, double x, double from, double to, double half) {
    mesh.addFace(std::to_array<Vec3>({{x, -half, from}, {x, -half, to}, {x, half, to}, {x, half, from}}));
}

TriangleMesh ownShape(const Fixture& fixture, const PlayerSettings& player) {
    const double run = fixture.size.x;
    const double half = fixture.size.y / 2;
    const double top = fixture.kind == FixtureKind::Pit ? -fixture.height : fixture.height;
    TriangleMesh mesh;
    if (fixture.kind == FixtureKind::Ramp) {
        addFlight(mesh, {0, 0}, {run, top}, half);
    } else {
        const int steps = fixture.kind == FixtureKind::Stairs ? stepCount(fixture, player) : 1;
        for (int step = 0; step < steps; ++step) {
            const double x = run * step / steps;
            const double z = top * (step + 1) / steps;
            addRiser(mesh, x, top * step / steps, z, half);
            addFlight(mesh, {x, z}, {run * (step + 1) / steps, z}, half);
        }
    }
    addRiser(mesh, run, top, 0, half);
    if (fixture.kind != FixtureKind::Pit) {
        mesh.addFace(std::to_array<Vec3>({{0, -half, 0}, {0, half, 0}, {run, half, 0}, {run, -half, 0}}));
    }
    return mesh;
}

} // namespace

const char* nounFor(FixtureKind kind) {
    constexpr std::array nouns{"stairs", "ramp", "platform", "pit", "opening"};
    return nouns[static_cast<std::size_t>(kind)];
}

Polygon footprintOf(const Fixture& fixture) {
    Polygon corners = rectangle({fixture.size / -2, fixture.size / 2});
    for (Vec2& corner : corners) {
        corner = tidy(fixture.at + rotated(corner, fixture.facing));
    }
    return corners;
}

bool isInPit(const Room& room, Vec3 feet) {
    return std::ranges::any_of(room.fixtures, [&](const Fixture& fixture) {
        const double rim = elevationOf(room, fixture);
        return fixture.kind == FixtureKind::Pit && feet.z <= rim && feet.z >= rim - fixture.height - millimetre &&
               contains(footprintOf(fixture), feet.plan());
    });
}

int stepCount(const Fixture& stairs, const PlayerSettings& player) {
    constexpr double usualRise = 0.2;
    constexpr double leastRise = 0.02;
    constexpr double mostSteps = 2000;
    const double rise = std::clamp(player.stepHeight / 2, leastRise, usualRise);
    return static_cast<int>(std::clamp(std::ceil(tidy(stairs.height / rise)), 1.0, mostSteps));
}

TriangleMesh meshOf(const Room& room, const Fixture& fixture, const PlayerSettings& player) {
    TriangleMesh mesh;
    if (fixture.kind != FixtureKind::Opening) {
        mesh.append(ownShape(fixture, player), Affine::moving(baseOf(room, fixture)) * Affine::turning(fixture.facing) *
                                                   Affine::moving({-fixture.size.x / 2, 0, 0}));
    }
    for (Vec3& vertex : mesh.vertices) {
        vertex = tidy(vertex);
    }
    return mesh;
}

} // namespace alcove::editor
