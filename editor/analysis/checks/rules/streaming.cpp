#include "analysis/checks/rules/rules.hpp"
#include "analysis/streaming_budget.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

namespace alcove::editor {
namespace {

constexpr const char* windowRuleId = "streaming-window";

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

/// At most one finding, at its worst place, with the size that would do.
void findSmallPool(const LevelCheck& check, Findings& findings) {
    if (!check.level.streaming) {
        return;
    }
    const PieceMap map(check.level);
    const StreamingSettings& settings = map.settings();
    if (const std::vector<TileDemand> tiles = overflowingTiles(map); !tiles.empty()) {
        const Vec2 worst = tiles.front().tile.centre();
        findings.push_back(
            {.message =
                 fmt::format("The streaming pool of {} objects can overflow on {}, worst around ({:.0f}, {:.0f}); "
                             "a pool of {} would do",
                             settings.poolSize, counted(tiles.size(), "tile"), worst.x, worst.y, tiles.front().objects),
             .at = worst});
    }
}

void findSmallWindow(const LevelCheck& check, Findings& findings) {
    if (!check.level.streaming) {
        return;
    }
    const PieceMap map(check.level);
    const StreamingSettings& settings = map.settings();
    if (const std::optional<Box> tile = firstTileSeeingPastWindow(map)) {
        findings.push_back(
            {.message = fmt::format(
                 "The camera sees {0:.1f} m from the player, past the {1:.1f} m that a {2}x{2} window "
                 "always covers; a {3}x{3} window would do",
                 viewExtent(map), std::max(0.0, windowExtent(settings)), settings.window, windowThatWouldDo(map)),
             .at = tile->centre()});
    }
}

/// A wider window that would overflow the pool brings a larger pool with it.
void resizeStreaming(Level& level, const Finding& finding) {
    if (!level.streaming) {
        return;
    }
    if (finding.rule == windowRuleId) {
        level.streaming->window = std::max(level.streaming->window, windowThatWouldDo(PieceMap(level)));
    }
    if (const std::vector<TileDemand> tiles = overflowingTiles(PieceMap(level)); !tiles.empty()) {
        level.streaming->poolSize = tiles.front().objects;
    }
}

} // namespace

Rule streamingPoolRule() {
    return {.id = "streaming-budget",
            .title = "Streaming pool too small",
            .checkLevel = findSmallPool,
            .fixTitle = "Enlarge the streaming pool",
            .fix = resizeStreaming,
            .warnsOnly = true};
}

Rule streamingViewRule() {
    return {.id = windowRuleId,
            .title = "Camera sees past the window",
            .checkLevel = findSmallWindow,
            .fixTitle = "Widen the streaming window",
            .fix = resizeStreaming,
            .warnsOnly = true};
}

} // namespace alcove::editor
