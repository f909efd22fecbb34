#pragma once

#include <alcove/input_error.hpp>
#include <alcove/level.hpp>

#include <filesystem>
#include <string>
#include <string_view>

// The level file; docs/formats.md is its reference. Whatever is wrong with one is thrown as an InputError.

namespace alcove {

/// The newest version of the file that this release reads. A level is written as the oldest that can hold it.
inline constexpr int levelFormatVersion = 2;

/// `text` is UTF-8 or UTF-16; `fileName` is for messages. Walls are taken as they stand, and nothing is derived.
Level parseLevel(std::string_view text, const std::string& fileName);

Level loadLevel(const std::filesystem::path& file);

/// The same level always gives the same bytes. The level is not judged: see `validateLevel`.
std::string levelToText(const Level& level);

/// Throws for a level whose file `parseLevel` would refuse.
void validateLevel(const Level& level, const std::string& fileName = {});

/// What a level may hold. Each is far above real use, and keeps a damaged file from exhausting the machine.
namespace limits {
inline constexpr double coordinate = 1e6; ///< Metres from the origin.
inline constexpr double size = 1e4;       ///< Any height, radius, range or other length.
inline constexpr double amount = 1e9;     ///< Weights, health, damage, angles and the like.
inline constexpr int count = 1'000'000;   ///< Densities and pool sizes.
inline constexpr std::size_t listLength = 2'000'000;
inline constexpr std::size_t corners = 100'000;           ///< Of one outline or wall.
inline constexpr std::size_t meshTriangles = 2'000'000;   ///< Of one mesh.
inline constexpr std::size_t meshVertices = 4'000'000;    ///< Of one mesh.
inline constexpr std::size_t placedTriangles = 8'000'000; ///< Of all of a level's structures together.
inline constexpr double doorOffset = 0.05;                ///< How far a door may lie from its room's outline.
} // namespace limits

} // namespace alcove
