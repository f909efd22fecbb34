#include "generate/city/prefabs.hpp"

#include "document/edits/motion.hpp"

#include <alcove/angles.hpp>

namespace alcove::editor::city {
namespace {

// Flat pieces start at one height and differ in thickness, which decides what lies on what.
constexpr double bedrock = -0.1;

PieceKind flatKind(const char* id, const char* name, const char* material, Color color, Vec2 size, double top) {
    return {id, name, "box", material, color, atHeight(size, tidy(top - bedrock))};
}

PieceKind solidKind(const char* id, const char* name, const char* mesh, const char* material, Color color, Vec3 size,
                    double health = 0) {
    return {id, name, mesh, material, color, size, size, {0, 0, size.z / 2}, PieceAction::None, health};
}

PieceKind roofKind(const char* id, const char* name, const char* mesh, const char* material, Color color,
                   double height) {
    return {.id = id,
            .name = name,
            .mesh = mesh,
            .material = material,
            .color = color,
            .size = {12, 8, height},
            .roof = true};
}

PieceKind withTrunk(PieceKind kind, double width) {
    kind.colliderSize = {width, width, kind.size.z};
    return kind;
}

PieceKind opening(PieceKind kind) {
    kind.action = PieceAction::Open;
    return kind;
}

std::vector<PieceKind> cityPieceKinds() {
    constexpr Vec2 tile{tileSize, tileSize};
    constexpr Vec3 wall{wallModule, 0.25, storeyHeight};
    constexpr Color timber{0.52, 0.37, 0.22};
    return {
        flatKind("grass", "Grass", "grass", {0.36, 0.5, 0.27}, tile, -0.01),
        flatKind("meadow", "Meadow", "grass", {0.3, 0.44, 0.24}, tile, -0.01),
        flatKind("wheat", "Wheat field", "grass", {0.66, 0.6, 0.32}, tile, -0.01),
        flatKind("ploughed", "Ploughed field", "grass", {0.46, 0.37, 0.26}, tile, -0.01),
        flatKind("water", "Water", "water", {0.22, 0.42, 0.6}, {10, riverWidth}, 0.01),
        flatKind("pavement", "Pavement", "flagstone", {0.6, 0.59, 0.56}, {tileSize, streetWidth}, 0.03),
        flatKind("road", "Road", "road", {0.27, 0.27, 0.29}, {tileSize, 5.5}, 0.05),
        flatKind("road-line", "Road line", "plaster", {0.85, 0.82, 0.65}, {5, 0.18}, 0.06),
        flatKind("bridge", "Bridge", "wood", {0.58, 0.47, 0.33}, {tileSize, streetWidth}, 0.1),
        solidKind("parapet", "Parapet", "box", "stone", {0.62, 0.6, 0.55}, {tileSize, 0.4, 0.9}),
        flatKind("path", "Path", "flagstone", {0.64, 0.6, 0.52}, {2, doorWidth}, 0.02),
        flatKind("floor", "Floor", "wood", {0.6, 0.47, 0.32}, {12, 8}, 0.03),
        solidKind("brick-wall", "Brick wall", "box", "brick", {0.62, 0.36, 0.28}, wall),
        solidKind("plaster-wall", "Plaster wall", "box", "plaster", {0.85, 0.8, 0.68}, wall),
        solidKind("stone-wall", "Stone wall", "box", "stone", {0.58, 0.58, 0.56}, wall),
        solidKind("cracked-wall", "Cracked wall", "box", "brick", {0.45, 0.38, 0.32}, wall, 40),
        opening(solidKind("door", "Door", "door", "wood", timber, {doorWidth, 0.12, 2.3})),
        roofKind("tiled-roof", "Tiled roof", "roof", "tiles", {0.68, 0.33, 0.24}, 2.4),
        roofKind("slate-roof", "Slate roof", "roof", "tiles", {0.36, 0.4, 0.47}, 2.4),
        roofKind("flat-roof", "Flat roof", "box", "plaster", {0.55, 0.54, 0.5}, 0.3),
        withTrunk(solidKind("tree", "Tree", "tree", "", {0.2, 0.38, 0.19}, {4, 4, 5.5}), 0.5),
        withTrunk(solidKind("bush", "Sapling", "tree", "", {0.28, 0.46, 0.22}, {1.8, 1.8, 2}, 10), 0.3),
        solidKind("fence", "Fence", "fence", "wood", timber, {wallModule, 0.15, 1.1}, 10),
        withTrunk(solidKind("lamp", "Street lamp", "lamp", "", {0.25, 0.26, 0.28}, {0.6, 0.6, 4}), 0.25),
        solidKind("red-car", "Red car", "car", "", {0.66, 0.2, 0.18}, {4.2, 1.8, 1.4}),
        solidKind("blue-car", "Blue car", "car", "", {0.24, 0.38, 0.62}, {4.2, 1.8, 1.4}),
        solidKind("bench", "Bench", "bench", "wood", timber, {1.8, 0.6, 0.9}, 15),
        solidKind("statue", "Statue", "statue", "stone", {0.66, 0.66, 0.62}, {1.4, 1.4, 3}),
        solidKind("table", "Table", "table", "wood", timber, {1.6, 0.9, 0.8}, 15),
        solidKind("chest", "Chest", "chest", "wood", timber, {1, 0.6, 0.6}, 20),
        solidKind("barrel", "Barrel", "barrel", "wood", timber, {0.8, 0.8, 1}, 15),
        solidKind("crate", "Crate", "crate", "wood", {0.62, 0.47, 0.28}, {0.9, 0.9, 0.9}, 15),
    };
}

Catalog cityCatalog() {
    const auto [shamblers, horde, hulks] = combatTerritories;
    Catalog catalog;
    catalog.enemies = {
        {"zombie", "Zombie", 0.45, 1.8, 45, 1.6, 9, {"zombie", "", Color{0.42, 0.55, 0.36}}},
        {"runner", "Runner", 0.4, 1.7, 20, 4, 5, {"zombie", "", Color{0.66, 0.6, 0.42}}},
        {"hulk", "Hulk", 0.7, 2.5, 150, 1.8, 22, {"brute", "", Color{0.45, 0.42, 0.3}}},
    };
    catalog.territories = {
        {.id = shamblers,
         .name = "Shamblers",
         .density = {1, 3},
         .enemies = {{"zombie", 1}},
         .color = Color{0.45, 0.68, 0.5}},
        {.id = horde,
         .name = "Horde",
         .density = {3, mostZombies},
         .enemies = {{"zombie", 3}, {"runner", 2}},
         .color = Color{0.72, 0.62, 0.3}},
        {.id = hulks,
         .name = "Hulks",
         .density = {1, 2},
         .enemies = {{"hulk", 2}, {"runner", 1}},
         .color = Color{0.82, 0.38, 0.3}},
        {.id = refugeTerritory, .name = "Refuge", .kind = TerritoryKind::Campfire, .color = Color{0.95, 0.62, 0.25}},
        {.id = "safe-zone", .name = "Safe Zone", .kind = TerritoryKind::Safe, .color = Color{0.38, 0.62, 0.88}},
    };
    catalog.safeTerritory = "safe-zone";
    catalog.pools = {{"zombie", 40},         {"runner", 24},         {"hulk", 16},
                     {prefabs::campfire, 4}, {prefabs::merchant, 4}, {prefabs::portal, 1}};
    return catalog;
}

} // namespace

Level emptyCity() {
    Level level;
    // This camera sees 18.5 m to either side, just inside the 19 m that a 3x3 window always covers.
    level.camera = {.rig = Rig::TopDown, .fov = 45, .height = 20, .pitch = 70};
    level.fog = {.cutoff = 30, .start = 24, .color = {0.5, 0.52, 0.5}};
    level.lighting = {.sunColor = {1, 0.93, 0.8}, .sunIntensity = 0.9, .ambient = 0.5};
    level.spawning.despawnDistance = 2.5 * tileSize;
    level.streaming = StreamingSettings{.tileSize = tileSize};
    level.catalog = cityCatalog();
    level.pieceKinds = cityPieceKinds();
    return level;
}

Piece& PiecePlacer::put(Prefab prefab, Vec2 at, double facing) {
    const PieceKind& kind = level_.pieceKinds[static_cast<std::size_t>(prefab)];
    const bool flat = kind.colliderSize == Vec3{} && !kind.roof;
    return level_.pieces.push_back({.id = "p" + std::to_string(level_.pieces.size() + 1),
                                    .kind = kind.id,
                                    .at = atHeight(tidy(at), flat ? bedrock : 0),
                                    .facing = tidy(facing)});
}

Piece& PiecePlacer::lay(Prefab prefab, const Segment& line, double width) {
    const Vec3 size = level_.pieceKinds[static_cast<std::size_t>(prefab)].size;
    Piece& piece = put(prefab, line.middle(), headingOf(line.b - line.a));
    piece.scale = {tidy(line.length() / size.x), width > 0 ? tidy(width / size.y) : 1, 1};
    return piece;
}

} // namespace alcove::editor::city
