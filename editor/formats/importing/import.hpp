#pragma once

#include "base/progress.hpp"
#include "formats/importing/formats.hpp"

#include <alcove/level.hpp>

// An import has two steps, so that a dialog can try other choices without reading the file again: a format's reader
// makes a SourceMap, and `convertSource` makes a level of that. Whatever is wrong is thrown as an InputError.

namespace alcove::editor::imports {

inline constexpr double smallestCellSize = 0.001;
inline constexpr double largestCellSize = 1000;

/// Which script is an enemy table, and which of its fields are what. A field that is left empty is guessed.
struct TableChoice {
    std::string script; ///< Empty for no tables.
    std::string min;
    std::string max;
    std::string enemies; ///< The list.
    std::string weight;  ///< Within each of the list's items.

    bool operator==(const TableChoice&) const = default;
};

struct ImportOptions {
    std::optional<double> cellSize; ///< Metres; the format's own if not given.
    Choices choices;
    std::string part;         ///< The one level, world or scene to take.
    bool splitsRooms = true;  ///< At narrow places, as well as at the source's doors.
    bool asTemplate = false;  ///< Make one room, with a door wherever it is open, as the catalog's only template.
    bool joinsLevels = false; ///< Lay all of a world's levels in one, even those that do not join.
    std::vector<std::string> sheets; ///< Of several separate levels, the main one is that which has these.
    bool alone = false;              ///< Make the main one only.
    bool splitsOpenGround = true;    ///< False for a level of release 1, whose rooms and the edits to them must last.

    // For an engine's scene. What is not given is as its project has saved it, or else guessed.
    std::optional<std::vector<std::string>> standIns; ///< Selectors of colliders that hide, or "missing".
    std::optional<TableChoice> table;

    bool operator==(const ImportOptions&) const = default;
};

struct ImportReport {
    struct Taken {
        Role role = Role::Walls;
        std::vector<std::string> selectors;
        std::size_t count = 0; ///< Objects and cells.
        bool guessed = false;
    };

    struct Moved {
        std::string spawn;
        Vec2 from;
        Vec2 to;

        std::string text() const;
    };

    std::string format;
    double cellSize = 1;
    std::vector<Taken> taken;
    std::vector<Moved> moved;
    // Sentences for the user.
    std::vector<std::string> guessed;
    std::vector<std::string> skipped;
    std::vector<std::string> kept;      ///< What an import over an earlier one carried across.
    std::vector<std::string> replaced;  ///< Edits that it could not, because the source changed the same thing.
    std::vector<std::string> cover;     ///< What hides enemies, and so must be right.
    std::vector<std::string> obstacles; ///< What stops feet only.
};

struct Import {
    Level level;
    ImportReport report;
    std::vector<std::string> tileObjectWalls; ///< Ids of the walls that are a tile object's collision shapes.
    std::vector<Import> others;               ///< A world's other levels, where they do not join this one.
};

struct Source {
    std::filesystem::path path;
    const Format* format = nullptr;
    SourceMap map;
};

Source readSource(const SourceFile& file);
Source loadSource(const std::filesystem::path& path, const std::string& part = {});

/// The level can be saved and opened again. It remembers its source: see `findImportRecord`.
Import convertSource(const Source& source, const ImportOptions& options, Progress* progress = nullptr);

struct LevelCounts {
    std::size_t rooms = 0;
    std::size_t doors = 0; ///< One that two rooms list counts once.
    std::size_t walls = 0;
    std::size_t structures = 0;
    std::size_t spawns = 0;
    std::size_t torches = 0;
    std::size_t props = 0;

    explicit LevelCounts(const Level& level);

    /// "12 rooms, 14 doors, 30 walls, 9 spawn points".
    std::string text() const;
};

} // namespace alcove::editor::imports
