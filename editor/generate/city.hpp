#pragma once

#include "base/progress.hpp"

#include <alcove/level.hpp>

#include <cstdint>
#include <filesystem>

namespace alcove::editor {

/// All that a city is made from. Kept in a file, it stands for the whole level.
struct CityOptions {
    static constexpr int fewestTiles = 2;
    static constexpr int mostTiles = 256;
    static constexpr int mostRivers = 4;
    static constexpr int mostDistricts = 12;
    static constexpr double leastTownShare = 0.05;

    std::uint64_t seed = 1;
    int tiles = 64;          ///< Along each side.
    double townShare = 0.38; ///< How much of the map is built up. The rest is fields and woods.
    int rivers = 2;          ///< A small map gets fewer.
    int districts = 7;

    bool operator==(const CityOptions&) const = default;
};

struct CityCounts {
    int tiles = 0;
    int buildings = 0;
    int pieces = 0;
    int roads = 0; ///< Lengths of road, each at most a tile long.
    int rivers = 0;
    int bridges = 0;
    int districts = 0;
    int spawns = 0;
};

struct City {
    Level level;
    CityCounts counts;
};

/// A streamed town under a top-down camera, with its own catalog. The same options give the same level.
City generateCity(const CityOptions& options, Progress* progress = nullptr);

/// Where a project keeps its city's seed and settings.
std::filesystem::path citySettingsFile(const std::filesystem::path& projectFolder);

/// Throws an InputError that names the file and the key.
CityOptions loadCityOptions(const std::filesystem::path& file);
/// Returns what `Output::write` has to say.
std::string saveCityOptions(const CityOptions& options, const std::filesystem::path& file);

} // namespace alcove::editor
