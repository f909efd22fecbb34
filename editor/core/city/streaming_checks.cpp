#include "core/city/streaming_checks.hpp"

#include "core/city/budget.hpp"
#include "core/support/wording.hpp"

#include <fmt/core.h>

namespace alcove::editor {
namespace {

/// The tiles that need more than the pool has, the worst first.
std::vector<TileDemand> overflowingTiles(const PieceMap& map) {
    const int poolSize = map.settings().poolSize;
    std::vector<TileDemand> tiles = demandByTile(map, poolSize);
    std::erase_if(tiles, [&](const TileDemand& tile) { return tile.objects <= poolSize; });
    std::ranges::sort(tiles, {}, [](const TileDemand& demand) {
        return std::tuple(-demand.objects, demand.tile.min.y, demand.tile.min.x);
    });
    return tiles;
}

} // namespace

std::vector<Finding> streamingFindings(const Level& level) {
    std::vector<Finding> findings;
    if (!level.streaming) {
        return findings;
    }
    const PieceMap map(level);
    const StreamingSettings& settings = map.settings();
    if (const std::vector<TileDemand> tiles = overflowingTiles(map); !tiles.empty()) {
        const Vec2 worst = tiles.front().tile.centre();
        findings.push_back(
            {.rule = streamingBudgetRule,
             .message =
                 fmt::format("The streaming pool of {} objects can overflow on {}, worst around ({:.0f}, {:.0f}); "
                             "a pool of {} would do",
                             settings.poolSize, counted(tiles.size(), "tile"), worst.x, worst.y, tiles.front().objects),
             .at = worst});
    }
    if (const std::optional<Box> tile = firstTileSeeingPastWindow(map)) {
        findings.push_back(
            {.rule = streamingWindowRule,
             .message = fmt::format(
                 "The camera sees {0:.1f} m from the player, past the {1:.1f} m that a {2}x{2} window "
                 "always covers; a {3}x{3} window would do",
                 viewExtent(map), std::max(0.0, windowExtent(settings)), settings.window, windowThatWouldDo(map)),
             .at = tile->centre()});
    }
    return findings;
}

bool fixStreaming(Level& level, const Finding& finding) {
    if (!level.streaming || (finding.rule != streamingWindowRule && finding.rule != streamingBudgetRule)) {
        return false;
    }
    const StreamingSettings before = *level.streaming;
    if (finding.rule == streamingWindowRule) {
        level.streaming->window = std::max(before.window, windowThatWouldDo(PieceMap(level)));
    }
    if (const std::vector<TileDemand> tiles = overflowingTiles(PieceMap(level)); !tiles.empty()) {
        level.streaming->poolSize = tiles.front().objects;
    }
    return *level.streaming != before;
}

} // namespace alcove::editor
