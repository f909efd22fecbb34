#pragma once

#include <alcove/catalog.hpp>

#include <algorithm>
#include <tuple>
#include <vector>

namespace alcove::editor {

/// Widest first, and without any enemy that fits inside another: where the larger is hidden, so is it.
inline std::vector<const Enemy*> largestEnemies(std::vector<const Enemy*> enemies) {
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

} // namespace alcove::editor
