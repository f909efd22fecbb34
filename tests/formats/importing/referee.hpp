#pragma once

#include "formats/importing/import.hpp"

#include <gmock/gmock.h>

// Ways to import, and judges of the result that share no code with the importer.

namespace alcove::test {

using editor::imports::Import;
using editor::imports::ImportOptions;
using editor::imports::Role;

std::filesystem::path fixturePath(const std::string& name);
std::string fixtureText(const std::string& name);

/// With every occurrence of `from` changed. Fails the test if there is none.
std::string replaced(std::string text, std::string_view from, std::string_view to);

/// Imports the bytes as if they were a file among the fixtures, and judges the level with `expectSound`.
Import importText(const std::string& name, std::string bytes, const ImportOptions& options = {.cellSize = 1});
Import importFixture(const std::string& name, const ImportOptions& options = {.cellSize = 1});

/// The message that the import is refused with; empty if it is not.
std::string refusalOf(const std::string& name, std::string bytes, const ImportOptions& options = {});

/// A Tiled map: '#' is a wall, '~' water, 'e' an enemy, '@' the start and '+' a door.
std::string tiledMapOf(const std::vector<std::string>& rows);

/// It saves and loads; rooms do not overlap; every stretch of outline is wall or door; a door that leads into another
/// room is listed there too; and every spawn point is on its room's floor.
void expectSound(const Level& level);

bool crossesWall(const Level& level, const Segment& path, bool Wall::* blocks = &Wall::blocksSight);
double lengthOfWalls(const Level& level);
const Room* roomHolding(const Level& level, Vec2 point);
std::vector<Spawn> spawnsOf(const Level& level);

/// How many rooms can be reached through doors from the start.
std::size_t countReachable(const Level& level);

MATCHER_P2(isAt, x, y, "") {
    return distance(arg, Vec2{static_cast<double>(x), static_cast<double>(y)}) < 1e-3;
}

inline auto spawnAt(double x, double y) {
    return testing::Field(&Spawn::at, isAt(x, y));
}

} // namespace alcove::test

namespace alcove {
void PrintTo(const Vec2& point, std::ostream* out);
void PrintTo(const Spawn& spawn, std::ostream* out);
} // namespace alcove
