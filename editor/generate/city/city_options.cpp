#include "document/storage/output.hpp"
#include "generate/city.hpp"

#include <alcove/json/tree.hpp>
#include <alcove/json/writer.hpp>

#include <charconv>

namespace alcove::editor {
namespace {

constexpr std::string_view citySettingsFormat = "alcove-city";
constexpr int citySettingsVersion = 1;

/// Read from its spelling, since a double cannot hold every seed.
std::uint64_t readCitySeed(const json::Node& node) {
    const std::string digits = node.dump();
    std::uint64_t seed = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), seed);
    if (error == std::errc() && end == digits.data() + digits.size()) {
        return seed;
    }
    // Another spelling, such as 7.0, goes through a double, which holds every whole number up to this.
    constexpr std::int64_t largestExact = std::int64_t{1} << 53;
    return static_cast<std::uint64_t>(node.integer(0, largestExact));
}

void readCount(const json::Node& root, std::string_view key, int& count, int least, int most) {
    if (const auto node = root.find(key)) {
        count = static_cast<int>(node->integer(least, most));
    }
}

} // namespace

std::filesystem::path citySettingsFile(const std::filesystem::path& projectFolder) {
    return projectFolder / "assets" / "city.json";
}

CityOptions loadCityOptions(const std::filesystem::path& file) {
    const json::Tree tree = json::Tree::load(file);
    const json::Node root = tree.root().object();
    if (root["format"].view() != citySettingsFormat) {
        root["format"].fail("expected \"alcove-city\"");
    }
    if (root["version"].integer() != citySettingsVersion) {
        root["version"].fail("this release reads version 1 only");
    }
    CityOptions options{.seed = readCitySeed(root["seed"])};
    readCount(root, "tiles", options.tiles, CityOptions::fewestTiles, CityOptions::mostTiles);
    readCount(root, "rivers", options.rivers, 0, CityOptions::mostRivers);
    readCount(root, "districts", options.districts, 1, CityOptions::mostDistricts);
    if (const auto share = root.find("townShare")) {
        options.townShare = share->number(CityOptions::leastTownShare, 1);
    }
    return options;
}

std::string saveCityOptions(const CityOptions& options, const std::filesystem::path& file) {
    json::Writer writer;
    writer.beginObject().key("format").text(citySettingsFormat).key("version").number(citySettingsVersion);
    writer.key("seed").raw(std::to_string(options.seed));
    writer.key("tiles").number(options.tiles);
    writer.key("townShare").number(options.townShare);
    writer.key("rivers").number(options.rivers);
    writer.key("districts").number(options.districts);
    return Output(file, {.writer = "city"}).write(writer.end().finish());
}

} // namespace alcove::editor
