#include "generate/city.hpp"

#include "document/ids.hpp"
#include "generate/city/building.hpp"
#include "generate/city/ways.hpp"
#include "generate/dungeon.hpp"

#include <fmt/core.h>

namespace alcove::editor {
namespace city {
namespace {

constexpr double parkChance = 0.05;
constexpr std::size_t buildingsPerRefuge = 40;

struct DistrictStyle {
    const char* name;
    BuildingStyle buildings;
    std::size_t territory; ///< Into `combatTerritories`.
    Color color;
};

constexpr std::array<DistrictStyle, CityOptions::mostDistricts> districtStyles{{
    {"Old Town", BuildingStyle::TownHouse, 1, {0.9, 0.7, 0.3}},
    {"Orchard Hill", BuildingStyle::Cottage, 0, {0.45, 0.8, 0.5}},
    {"The Docks", BuildingStyle::Warehouse, 2, {0.9, 0.4, 0.35}},
    {"Greenfields", BuildingStyle::Cottage, 0, {0.35, 0.75, 0.75}},
    {"Market Ward", BuildingStyle::TownHouse, 1, {0.85, 0.5, 0.75}},
    {"The Terraces", BuildingStyle::TownHouse, 0, {0.5, 0.6, 0.95}},
    {"Mill End", BuildingStyle::Cottage, 1, {0.75, 0.8, 0.35}},
    {"The Foundry", BuildingStyle::Warehouse, 2, {0.95, 0.55, 0.25}},
    {"Chapel Row", BuildingStyle::TownHouse, 0, {0.7, 0.55, 0.9}},
    {"Willow Park", BuildingStyle::Cottage, 0, {0.55, 0.9, 0.7}},
    {"Tanners' Yard", BuildingStyle::Warehouse, 1, {0.8, 0.6, 0.5}},
    {"New Town", BuildingStyle::TownHouse, 2, {0.6, 0.8, 0.95}},
}};

void requireUsable(const CityOptions& options) {
    const auto require = [](const char* rule, double value, double least, double most) {
        if (value < least || value > most || std::isnan(value)) {
            throw GenerationError(rule, fmt::format("{} is not from {} to {}", value, least, most));
        }
    };
    require("tiles", options.tiles, CityOptions::fewestTiles, CityOptions::mostTiles);
    require("town-share", options.townShare, CityOptions::leastTownShare, 1);
    require("rivers", options.rivers, 0, CityOptions::mostRivers);
    require("districts", options.districts, 1, CityOptions::mostDistricts);
}

class CityMaker {
public:
    explicit CityMaker(const CityOptions& options)
        : options_(options), plan_(planTown(options)), random_(options.seed, "city") {}

    City make(Progress* progress) {
        level_.name = fmt::format("City {}", options_.seed);
        level_.player.start = plan_.start;
        addRivers(placer_, plan_);
        addBoundary(placer_, plan_);
        const int roads = addStreets(placer_, plan_, used_, random_);
        addDistricts();
        for (std::size_t row = 0; row < plan_.rows.size(); ++row) {
            for (const Stretch& stretch : plan_.rows[row]) {
                if (stretch.builtUp) {
                    addFrontage(stretch);
                }
            }
            report(progress, 0.7 * static_cast<double>(row) / static_cast<double>(plan_.rows.size()));
        }
        markFinalBuilding();
        for (int row = 0; row < plan_.tiles; ++row) {
            for (int column = 0; column < plan_.tiles; ++column) {
                addLandscape(Box{{column * tileSize, row * tileSize}, {(column + 1) * tileSize, (row + 1) * tileSize}});
            }
            report(progress, 0.7 + 0.3 * row / plan_.tiles);
        }
        const CityCounts counts = count(roads);
        return {std::move(level_), counts};
    }

private:
    void addDistricts() {
        for (const DistrictStyle& style : std::span(districtStyles).first(plan_.districts)) {
            level_.districts.push_back(
                {idFromName(style.name), style.name, combatTerritories[style.territory], style.color});
        }
    }

    /// The lots on both sides of a stretch of street.
    void addFrontage(const Stretch& stretch) {
        std::vector<Box>& areas = level_.districts[stretch.district].areas;
        if (!areas.empty() && areas.back().max == Vec2{stretch.ground.min.x, stretch.ground.max.y}) {
            areas.back().add(stretch.ground);
        } else {
            areas.push_back(stretch.ground);
        }

        constexpr double kerb = streetWidth / 2;
        constexpr double alley = 0.5;
        const double street = stretch.street().a.y;
        const int lots = static_cast<int>(std::lround(stretch.ground.size().x / tileSize));
        for (int lot = 0; lot < lots; ++lot) {
            const double edge = stretch.ground.min.x + lot * tileSize;
            const double west = edge + alley + (lot == 0 ? kerb : 0);
            const double east = edge + tileSize - alley - (lot + 1 == lots ? kerb : 0);
            fillLot({{{west, street + kerb}, {east, street + tileSize - alley}}, true}, stretch.district);
            fillLot({{{west, street - tileSize + alley}, {east, street - kerb}}, false}, stretch.district);
        }
    }

    void fillLot(const Lot& lot, std::size_t district) {
        constexpr double bank = 3; // Keeps doors clear of the parapets of bridges.
        constexpr double offStyleChance = 0.2;
        if (plan_.isWet(lot.ground, bank)) {
            return;
        }
        used_.add(lot.ground);
        if (!level_.rooms.empty() && random_.chance(parkChance)) {
            addPark(lot.ground.centre());
            return;
        }
        const auto anyStyle = static_cast<BuildingStyle>(random_.below(2));
        const BuildingStyle style = random_.chance(offStyleChance) ? anyStyle : districtStyles[district].buildings;
        Room& room = addBuilding(placer_, lot, style, random_);
        room.territory = level_.districts[district].territory;
        if (level_.rooms.size() % buildingsPerRefuge == 0) {
            room.territory = refugeTerritory;
            room.spawns.clear();
        }
    }

    void addPark(Vec2 middle) {
        placer_.lay(Prefab::Pavement, {middle - Vec2{4, 0}, middle + Vec2{4, 0}});
        placer_.put(Prefab::Statue, middle, 270);
        for (const double side : {-1.0, 1.0}) {
            placer_.put(Prefab::Bench, middle + Vec2{3.2 * side, 0}, 90 * side);
            placer_.put(Prefab::Tree, middle + Vec2{5.5 * side, 5.5});
            placer_.put(Prefab::Tree, middle + Vec2{5.5 * side, -5.5});
        }
    }

    /// The way out is in the building furthest from the start.
    void markFinalBuilding() {
        const auto furthest = std::ranges::max_element(
            level_.rooms, {}, [&](const Room& room) { return distance(room.outline.front(), plan_.start); });
        if (furthest != level_.rooms.end()) {
            Room& room = level_.rooms.edit(static_cast<std::size_t>(std::distance(level_.rooms.begin(), furthest)));
            room.final = true;
            room.territory = level_.catalog.safeTerritory;
            room.spawns.clear();
        }
    }

    /// Lawns near roads and water, and beyond them woods and a patchwork of fields.
    void addLandscape(const Box& tile) {
        constexpr double woodsAbove = 0.55;
        constexpr double fieldsBelow = 0.42;
        constexpr double treeClearance = 1.5;
        const double wildness = landscapeNoise(options_.seed + 1, tile.centre(), 7 * tileSize);
        const bool open = !used_.overlaps(tile) && !plan_.isWet(tile, 0);
        Prefab ground = wildness > woodsAbove && open ? Prefab::Meadow : Prefab::Grass;
        int trees = wildness > woodsAbove ? random_.between(6, 9) : random_.between(1, 3);
        if (open && wildness < fieldsBelow) {
            const Vec2 field{std::floor(tile.min.x / (3 * tileSize)), std::floor(tile.min.y / (2 * tileSize))};
            constexpr std::array crops{Prefab::Wheat, Prefab::Ploughed, Prefab::Wheat, Prefab::Grass};
            ground = crops[Hasher().add(options_.seed).addNumber(field.x).addNumber(field.y).value() % crops.size()];
            trees = 0;
        }
        placer_.put(ground, tile.centre());
        for (; trees > 0; --trees) {
            const Vec2 at = tile.min + Vec2{random_.between(4, 36) / 2.0, random_.between(4, 36) / 2.0};
            const Box trunk = Box::around(at, treeClearance);
            if (!used_.overlaps(trunk) && !plan_.isWet(trunk, treeClearance)) {
                placer_.put(random_.chance(0.8) ? Prefab::Tree : Prefab::Bush, at);
            }
        }
    }

    CityCounts count(int roads) const {
        CityCounts counts{.tiles = plan_.tiles * plan_.tiles,
                          .buildings = static_cast<int>(level_.rooms.size()),
                          .pieces = static_cast<int>(level_.pieces.size()),
                          .roads = roads,
                          .rivers = static_cast<int>(plan_.rivers.size()),
                          .districts = static_cast<int>(level_.districts.size())};
        for (const River& river : plan_.rivers) {
            counts.bridges += static_cast<int>(river.bridges.size());
        }
        for (const Room& room : level_.rooms) {
            counts.spawns += static_cast<int>(room.spawns.size());
        }
        return counts;
    }

    const CityOptions& options_;
    TownPlan plan_;
    Random random_;
    Level level_ = emptyCity();
    PiecePlacer placer_{level_};
    UsedGround used_;
};

} // namespace
} // namespace city

City generateCity(const CityOptions& options, Progress* progress) {
    city::requireUsable(options);
    return city::CityMaker(options).make(progress);
}

} // namespace alcove::editor
