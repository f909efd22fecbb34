#include "analysis/placement/visibility_polygon.hpp"
#include "support/scenes.hpp"

#include <alcove/level_index.hpp>
#include <alcove/random.hpp>

#include <CGAL/Arr_naive_point_location.h>
#include <CGAL/Arr_segment_traits_2.h>
#include <CGAL/Arrangement_2.h>
#include <CGAL/Exact_predicates_exact_constructions_kernel.h>
#include <CGAL/Triangular_expansion_visibility_2.h>
#include <benchmark/benchmark.h>

// What one point sees of one furnished room, beside CGAL's triangular expansion. Neither side's preparation is timed,
// nor CGAL's search for the face that holds the eye. Both report the mean area, to show that they agree.

namespace alcove {
namespace {

struct RoomScene {
    Box bounds;
    std::vector<Segment> walls;
    std::vector<Vec2> eyes;
};

RoomScene furnishedRoom() {
    const LevelIndex index(test::furnishedFloor(3, 3));
    const Box room = boundsOf(index.level().rooms[4].outline);
    RoomScene scene{.bounds = room.grown(1)};
    index.forEachSegment(room, [&](const WallSegment& near) { scene.walls.push_back(near.segment); });
    Random random(1);
    while (scene.eyes.size() < 256) {
        const Vec2 eye{random.uniform(room.min.x, room.max.x), random.uniform(room.min.y, room.max.y)};
        if (index.isClear(eye, 0.1)) {
            scene.eyes.push_back(eye);
        }
    }
    return scene;
}

template <class PolygonFrom>
void timeEyes(benchmark::State& state, const RoomScene& scene, PolygonFrom polygonFrom) {
    std::size_t next = 0;
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(polygonFrom(next++ % scene.eyes.size()));
    }
    double area = 0;
    for (std::size_t eye = 0; eye < scene.eyes.size(); ++eye) {
        area += std::abs(signedArea(polygonFrom(eye)));
    }
    state.counters = {{"segments", static_cast<double>(scene.walls.size())},
                      {"meanArea", area / static_cast<double>(scene.eyes.size())}};
}

void envelope(benchmark::State& state) {
    const RoomScene scene = furnishedRoom();
    editor::VisibilityPolygon visibility(scene.walls, scene.bounds);
    timeEyes(state, scene, [&](std::size_t eye) -> const Polygon& { return visibility.from(scene.eyes[eye]); });
}

void cgalTriangularExpansion(benchmark::State& state) {
    using Kernel = CGAL::Exact_predicates_exact_constructions_kernel;
    using Arrangement = CGAL::Arrangement_2<CGAL::Arr_segment_traits_2<Kernel>>;
    const auto exact = [](Vec2 point) { return Kernel::Point_2(point.x, point.y); };

    RoomScene scene = furnishedRoom();
    Arrangement arrangement;
    std::vector<Segment> walls = scene.walls;
    for (std::size_t side = 0; side < 4; ++side) {
        walls.push_back(edgeOf(rectangle(scene.bounds), side));
    }
    for (const Segment& wall : walls) {
        CGAL::insert(arrangement, Kernel::Segment_2(exact(wall.a), exact(wall.b)));
    }
    const CGAL::Arr_naive_point_location<Arrangement> locator(arrangement);
    std::vector<Arrangement::Face_const_handle> faces;
    faces.reserve(scene.eyes.size());
    for (const Vec2 eye : scene.eyes) {
        faces.push_back(boost::get<Arrangement::Face_const_handle>(locator.locate(exact(eye))));
    }

    const CGAL::Triangular_expansion_visibility_2<Arrangement, CGAL::Tag_false> expansion(arrangement);
    Polygon polygon;
    timeEyes(state, scene, [&](std::size_t eye) -> const Polygon& {
        Arrangement seen;
        const auto first = expansion.compute_visibility(exact(scene.eyes[eye]), faces[eye], seen)->outer_ccb();
        polygon.clear();
        auto edge = first;
        do {
            polygon.push_back(
                {CGAL::to_double(edge->source()->point().x()), CGAL::to_double(edge->source()->point().y())});
        } while (++edge != first);
        return polygon;
    });
}

BENCHMARK(envelope)->Unit(benchmark::kMicrosecond);
BENCHMARK(cgalTriangularExpansion)->Unit(benchmark::kMicrosecond);

} // namespace
} // namespace alcove
