#pragma once

#include "formats/scene/scene.hpp"

// A Quake .map file as it is written: in its own units, with z up.

namespace alcove::editor::imports {

struct BrushFace {
    Vec3 normal; ///< A unit vector, out of the brush; zero if the face's points are in a line.
    double offset = 0;
    std::string texture;
    // Quake 2's flags, which follow the texture's placing.
    std::uint32_t contents = 0;
    std::uint32_t surface = 0;
};

/// All that lies behind every one of its faces.
struct Brush {
    std::size_t line = 0;
    std::vector<BrushFace> faces;
};

struct MapEntity {
    std::size_t line = 0;
    std::map<std::string, std::string, std::less<>> keys;
    std::vector<Brush> brushes;

    /// Empty if it has no such key.
    std::string text(std::string_view key) const;

    /// As many as begin the key's value.
    std::vector<double> numbers(std::string_view key) const;
    double numberOr(std::string_view key, double fallback) const;
};

/// Reads the standard syntax and Valve's.
std::vector<MapEntity> parseQuakeMap(const SourceFile& file, SceneBuilder& builder);

/// The corners of each face, counter-clockwise from outside; none for a face that the others cut away. Nothing at all
/// if the brush is not closed, or is empty.
std::vector<std::vector<Vec3>> cornersOf(const Brush& brush);

} // namespace alcove::editor::imports
