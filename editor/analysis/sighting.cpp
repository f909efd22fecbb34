#include "analysis/sighting.hpp"

#include <algorithm>
#include <tuple>

namespace alcove::editor {

std::vector<const Enemy*> largestEnemies(std::vector<const Enemy*> enemies) {
    std::ranges::sort(enemies, std::greater(),
                      [](const Enemy* enemy) { return std::tie(enemy->radius, enemy->height, enemy->id); });
    const auto fitsInside = [](const Enemy* wider, const Enemy* enemy) { return enemy->height <= wider->height; };
    std::size_t kept = 0;
    for (const Enemy* enemy : enemies) {
        if (kept == 0 || !fitsInside(enemies[kept - 1], enemy)) {
            enemies[kept++] = enemy;
        }
    }
    enemies.resize(kept);
    return enemies;
}

std::optional<Sighting> worstSighting(RoomSight& sight, Vec3 feet, std::vector<const Enemy*> enemies) {
    std::optional<Sighting> worst;
    for (const Enemy* enemy : largestEnemies(std::move(enemies))) {
        const std::optional<SightLine> line = sight.worstLine({feet.plan(), enemy->radius, enemy->height, feet.z});
        if (line && (!worst || rankOf(*line) > rankOf(worst->line))) {
            worst = Sighting{enemy, *line};
        }
    }
    return worst;
}

} // namespace alcove::editor
