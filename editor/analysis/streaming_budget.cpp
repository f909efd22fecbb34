// While the window rests on a tile the player is somewhere in that tile or its margin. That square is cut into a few
// patches; all that can be seen from anywhere in a patch lies in the patch swept by the camera's footprint, and the
// tile's demand is the largest number of the window's pieces in any such sweep.

#include "analysis/streaming_budget.hpp"

#include <alcove/level_index.hpp>
#include <alcove/streaming.hpp>
#include <alcove/view_volume.hpp>

namespace alcove::editor {
namespace {

constexpr int patchesPerSide = 4;

/// What a top-down camera shows of a player at the origin. The other rigs turn, so they have no one volume.
std::optional<ViewVolume> fixedVolume(const PieceMap& map) {
    const Level& level = map.level();
    if (level.camera.rig != Rig::TopDown) {
        return std::nullopt;
    }
    const View view = placeCamera(LevelIndex(Level{.camera = level.camera}), {}, 0);
    return ViewVolume(level.camera, level.fog, view, map.lowest(), map.highest());
}

/// What the camera can show, relative to the player.
Box footprintAboutPlayer(const PieceMap& map) {
    if (const std::optional<ViewVolume> volume = fixedVolume(map)) {
        return volume->footprint();
    }
    const CameraSettings& camera = map.level().camera;
    const double boom = camera.rig == Rig::ThirdPerson ? length({camera.boomLength, camera.shoulderOffset}) : 0;
    return Box::around({}, sightReach(camera, map.level().fog) + boom);
}

Box sweptBy(const Box& places, const Box& footprint) {
    return footprint.empty() ? footprint : Box{places.min + footprint.min, places.max + footprint.max};
}

/// A window, and the tile that it rests on. An even window rests on a corner of four tiles.
struct Resting {
    TileRange window;
    Box tile;
};

std::vector<Resting> restingPlaces(const PieceMap& map) {
    std::vector<std::pair<int, int>> tiles;
    for (const TileRange& tile : map.occupiedTiles()) {
        for (int row = tile.south - 1; row <= tile.south + 1; ++row) {
            tiles.insert(tiles.end(), {{row, tile.west - 1}, {row, tile.west}, {row, tile.west + 1}});
        }
    }
    std::ranges::sort(tiles);
    tiles.erase(std::ranges::unique(tiles).begin(), tiles.end());

    std::vector<Resting> places;
    places.reserve(tiles.size());
    const StreamingSettings& settings = map.settings();
    for (const auto& [row, column] : tiles) {
        const TileRange window = windowAround(settings, Vec2{column + 0.25, row + 0.25} * settings.tileSize);
        places.push_back({window, Box::around(map.boundsOf(window).centre(), settings.tileSize / 2)});
    }
    return places;
}

/// Whether a player within `slack` of the origin can want an object for the shape.
bool mayBeWanted(const std::optional<ViewVolume>& volume, const Block& shape, double slack) {
    return !volume || volume->touches(shape, slack) || shape.distanceTo({}) <= Streamer::nearPlayer + slack;
}

int busiestPatch(const std::vector<Block>& pieces, const Box& places, const Box& footprint,
                 const std::optional<ViewVolume>& volume) {
    const Vec2 size = places.size() / patchesPerSide;
    const Box seen = sweptBy({size * -0.5, size * 0.5}, footprint);
    const double slack = length(size) / 2;
    std::ptrdiff_t most = 0;
    for (int row = 0; row < patchesPerSide; ++row) {
        for (int column = 0; column < patchesPerSide; ++column) {
            const Vec2 middle = places.min + Vec2{(column + 0.5) * size.x, (row + 0.5) * size.y};
            most = std::max(most, std::ranges::count_if(pieces, [&](Block shape) {
                                shape.centre = atHeight(shape.centre.plan() - middle, shape.centre.z);
                                return shape.bounds().overlaps(seen) && mayBeWanted(volume, shape, slack);
                            }));
        }
    }
    return static_cast<int>(most);
}

} // namespace

std::vector<TileDemand> demandByTile(const PieceMap& map, int ignoreUpTo) {
    const StreamingSettings& settings = map.settings();
    Box footprint = footprintAboutPlayer(map);
    footprint.add(Box::around({}, Streamer::nearPlayer));

    std::vector<TileDemand> demands;
    const std::optional<ViewVolume> volume = fixedVolume(map);
    std::vector<Block> near;
    for (const auto& [window, tile] : restingPlaces(map)) {
        const Box places = tile.grown(settings.margin);
        const TileRange seen = map.tilesUnder(sweptBy(places, footprint).grown(0.001));
        near.clear();
        map.forEachIn(settings.releaseUnseen && window.contains(seen) ? seen : window,
                      [&](PieceIndex piece) { near.push_back(map.pieces()[piece].shape); });
        if (const auto held = static_cast<int>(near.size()); held > ignoreUpTo) {
            demands.push_back({tile, settings.releaseUnseen ? busiestPatch(near, places, footprint, volume) : held});
        }
    }
    return demands;
}

double viewExtent(const PieceMap& map) {
    const Box footprint = footprintAboutPlayer(map);
    return std::max({0.0, -footprint.min.x, -footprint.min.y, footprint.max.x, footprint.max.y});
}

double windowExtent(const StreamingSettings& settings) {
    return (settings.window - 1) * settings.tileSize / 2 - settings.margin;
}

int windowThatWouldDo(const PieceMap& map) {
    return 2 * static_cast<int>(std::ceil((viewExtent(map) + map.settings().margin) / map.settings().tileSize)) + 1;
}

std::optional<Box> firstTileSeeingPastWindow(const PieceMap& map) {
    if (viewExtent(map) <= windowExtent(map.settings())) {
        return std::nullopt;
    }
    const Box footprint = footprintAboutPlayer(map);
    const Vec2 start = map.level().player.start.value_or(Vec2{});
    std::vector<Resting> places = restingPlaces(map);
    std::ranges::sort(places, {}, [&](const Resting& place) {
        return std::tuple(distance(place.tile.centre(), start), place.window.south, place.window.west);
    });
    for (const Resting& place : places) {
        const Box seen = sweptBy(place.tile.grown(map.settings().margin), footprint);
        bool seesPast = false;
        map.forEachIn(map.tilesUnder(seen), [&](PieceIndex piece) {
            const PieceRecord& record = map.pieces()[piece];
            seesPast = seesPast || (!record.tiles.overlaps(place.window) && record.shape.bounds().overlaps(seen));
        });
        if (seesPast) {
            return place.tile;
        }
    }
    return std::nullopt;
}

} // namespace alcove::editor
