#include "support/streamed.hpp"

#include <alcove/random.hpp>

namespace alcove::test {

Level crateYard(int crates, double side, std::uint64_t seed) {
    Level level;
    level.camera = {.rig = Rig::TopDown, .fov = 50, .height = 14};
    level.fog.cutoff = 28;
    level.streaming = StreamingSettings{.tileSize = 20};
    level.pieceKinds = {
        {.id = "crate",
         .mesh = "box",
         .material = "wood",
         .colliderSize = {1, 1, 1},
         .colliderCentre = {0, 0, 0.5},
         .health = 10},
        {.id = "door",
         .mesh = "door",
         .size = {2, 0.1, 2},
         .colliderSize = {2, 0.1, 2},
         .colliderCentre = {0, 0, 1},
         .action = PieceAction::Open},
        {.id = "slab", .mesh = "box"},
    };
    Random random(seed);
    for (int crate = 0; crate < crates; ++crate) {
        level.pieces.push_back({.id = "c" + std::to_string(crate),
                                .kind = "crate",
                                .at = {random.uniform(-side / 2, side / 2), random.uniform(-side / 2, side / 2), 0},
                                .facing = random.uniform(0, 360),
                                .scale = {random.uniform(0.5, 8), random.uniform(0.5, 2), random.uniform(0.5, 5)}});
    }
    return level;
}

std::vector<Vec2> tourOf(const Box& box, double laneGap, double stride) {
    std::vector<Vec2> places{box.min};
    const auto walkTo = [&](Vec2 goal) {
        const Vec2 from = places.back();
        const int steps = static_cast<int>(std::ceil(distance(from, goal) / stride));
        for (int step = 1; step <= steps; ++step) {
            places.push_back(lerp(from, goal, static_cast<double>(step) / steps));
        }
    };
    for (int lane = 0; lane * laneGap <= box.size().y; ++lane) {
        walkTo({places.back().x, box.min.y + lane * laneGap});
        walkTo({lane % 2 == 0 ? box.max.x : box.min.x, places.back().y});
    }
    return places;
}

} // namespace alcove::test
