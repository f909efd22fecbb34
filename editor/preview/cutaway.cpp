#include "preview/cutaway.hpp"

#include "preview/scene_picking.hpp"

namespace alcove::editor::preview {
namespace {

constexpr double underCeiling = 0.1;

/// The z of the first structure over a head at that place, from either side.
double ceilingOver(const LevelIndex& index, Vec3 head) {
    const Vec3 sky = atHeight(head.plan(), std::max(head.z, index.structures().bounds().max.z) + 1);
    const auto hit = index.structures().firstHit(head, sky, Blocking::Anything);
    return hit ? hit->at.z : Box3::endless;
}

Vec3 middleOf(const Body& body) {
    return atHeight(body.at, body.elevation + 0.6 * body.height);
}

} // namespace

double cutForStorey(const LevelIndex& index, double floor, double high) {
    constexpr double offFaces = 0.013; // Faces lie at round heights, and would flicker in the plane of the cut.
    constexpr double headHeight = 2;
    constexpr double sameStorey = 1.5;
    constexpr std::size_t mostSamples = 64;
    const Level& level = index.level();
    const auto isAuthored = [](const Structure& structure) { return structure.source == StructureSource::Authored; };
    // The ceilings of drawn rooms face down, and are no obstacle from above.
    if (std::ranges::none_of(level.structures, isAuthored)) {
        return high - offFaces;
    }
    std::vector<double> ceilings;
    for (const Room& room : level.rooms) {
        if (std::abs(room.elevation - floor) < sameStorey && ceilings.size() < mostSamples) {
            const Vec3 head = atHeight(interiorPoint(room.outline), std::max(floor, room.elevation) + headHeight);
            ceilings.push_back(room.ceiling ? Box3::endless : ceilingOver(index, head));
        }
    }
    if (ceilings.empty()) {
        const Vec2 place = level.player.start.value_or(index.structures().bounds().plan().centre());
        ceilings.push_back(ceilingOver(index, atHeight(place, floor + headHeight)));
    }
    // One low tunnel, or one gallery over the middle of a hall, should not bring the cut down for all.
    std::ranges::sort(ceilings);
    return std::min(high - offFaces, ceilings[ceilings.size() / 5] - underCeiling);
}

bool isBehindStructure(const Scene& scene, Vec3 point) {
    const Vec3 eye = scene.lens.view().eye;
    return firstOpaqueStructure(scene, {eye, point - eye}, 1, [](const Structure&) { return true; }).has_value();
}

void keepInSight(Scene& scene, const Body& body) {
    constexpr double shareOfDistance = 0.16;
    constexpr double knee = 0.5;
    const Vec3 middle = middleOf(body);
    if (isBehindStructure(scene, middle)) {
        const double radius = std::max(0.8 * body.height, shareOfDistance * distance(middle, scene.lens.view().eye));
        scene.porthole = {middle, radius, body.elevation + knee};
    }
}

void liftCeiling(Scene& scene, const Body& player) {
    // Each change of the cut rebuilds the walls, so it moves in steps.
    constexpr double step = 0.5;
    constexpr double mostAboveHead = 1.2;
    const double head = player.elevation + player.height;
    const double ceiling = ceilingOver(*scene.index, middleOf(player));
    if (ceiling < scene.lens.view().eye.z && isBehindStructure(scene, middleOf(player))) {
        scene.masonry.top = std::floor(std::min(ceiling, head + mostAboveHead) / step) * step - underCeiling;
    }
}

} // namespace alcove::editor::preview
