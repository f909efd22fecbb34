// A .world file places maps by their north-west corners, in pixels. It lists them, or gives patterns for the names of
// the files beside it, whose two numbers are multiplied into a place.

#include "base/pattern.hpp"
#include "formats/tiled/tiled_import.hpp"

#include <alcove/text_file.hpp>

#include <fmt/core.h>

#include <charconv>
#include <set>

namespace alcove::editor::imports {
namespace {

constexpr double furthestWorldPixel = 1e9;
constexpr std::size_t mostWorldEntries = 10'000;

struct WorldMap {
    std::string file;
    Vec2 pixels;
    json::Node entry;
};

Vec2 worldPair(json::Node entry, const char* x, const char* y, double fallback) {
    const auto read = [&](const char* key) {
        return entry.has(key) ? entry[key].number(-furthestWorldPixel, furthestWorldPixel) : fallback;
    };
    return {read(x), read(y)};
}

void addMatchingMaps(std::vector<WorldMap>& maps, json::Node entry, const std::vector<std::string>& names) {
    const Pattern pattern(entry["regexp"].text());
    if (!pattern.fault().empty()) {
        entry["regexp"].fail(pattern.fault());
    }
    const Vec2 multiplier = worldPair(entry, "multiplierX", "multiplierY", 1);
    for (const std::string& name : names) {
        const auto matches = pattern.capturesIn(name);
        if (matches.empty()) {
            continue;
        }
        std::array<int, 2> numbers{};
        for (std::size_t axis = 0; axis < numbers.size(); ++axis) {
            const std::string text = matches.front().size() == numbers.size() ? matches.front()[axis] : "";
            if (std::from_chars(text.data(), text.data() + text.size(), numbers[axis]).ec != std::errc()) {
                entry["regexp"].fail(fmt::format("it must capture two numbers, and does not in \"{}\"", name));
            }
        }
        const Vec2 pixels{numbers[0] * multiplier.x, numbers[1] * multiplier.y};
        maps.push_back({name, pixels + worldPair(entry, "offsetX", "offsetY", 0), entry});
    }
}

std::vector<WorldMap> mapsOfWorld(json::Node world, const std::vector<std::string>& besideIt) {
    std::vector<WorldMap> maps;
    for (const json::Node entry : world.arrayOrEmpty("maps")) {
        maps.push_back({entry["fileName"].text(), worldPair(entry, "x", "y", 0), entry});
    }
    std::size_t patterns = 0;
    for (const json::Node entry : world.arrayOrEmpty("patterns")) {
        if (++patterns + maps.size() <= mostWorldEntries) {
            addMatchingMaps(maps, entry, besideIt);
        }
    }
    if (maps.empty() || maps.size() + patterns > mostWorldEntries) {
        world.fail(
            fmt::format("expected from 1 to {} maps, listed or beside it and matching a pattern", mostWorldEntries));
    }
    return maps;
}

} // namespace

SourceMap readTiledWorld(const SourceFile& file) {
    const json::Tree tree = json::Tree::parse(file.bytes, toUtf8(file.path));
    SourceBuilder builder(file);
    TiledLibrary library(builder, file.path);
    std::optional<Vec2> cellSize;
    std::set<std::filesystem::path> seen;
    for (const WorldMap& each : mapsOfWorld(tree.root().object(), builder.listFolder(file.path.parent_path()))) {
        const std::filesystem::path path = SourceBuilder::linkedPath(file.path, each.file);
        if (!seen.insert(path).second) {
            continue;
        }
        std::vector<std::string>& names = builder.map().parts;
        const std::string stem = toUtf8(path.stem());
        const std::string name = names.emplace_back(std::ranges::count(names, stem) == 0 ? stem : each.file);
        if (!file.part.empty() && file.part != name) {
            continue;
        }
        std::optional<std::string> bytes = builder.readLinked(path);
        if (!bytes) {
            each.entry.fail(fmt::format("the map's file is missing: {}", toUtf8(path)));
        }
        const TiledNode map = TiledNode::parse(std::move(*bytes), path);
        cellSize = cellSize.value_or(tileSizeOf(map));
        if (std::max(std::abs(each.pixels.x / cellSize->x), std::abs(each.pixels.y / cellSize->y)) >
            limits::coordinate) {
            each.entry.fail(fmt::format("the map lies more than {} cells from the origin", limits::coordinate));
        }
        readTiledMap(builder, library, map, {name, file.part.empty() ? each.pixels : Vec2{}, *cellSize});
    }
    if (!cellSize) {
        refuseUnknownPart(file, builder.map().parts);
    }
    builder.map().name = file.part.empty() ? builder.map().name : file.part;
    return builder.finish();
}

} // namespace alcove::editor::imports
