#pragma once

#include "formats/importing/aspects.hpp"
#include "formats/importing/import.hpp"

namespace alcove::editor::imports {

/// What an import made, kept in the level under the key "imported". Comparing a level with it tells the designer's
/// work from the source's.
struct ImportRecord {
    struct RoomState {
        std::string name;
        std::string territory;
        bool final = false;
    };

    struct SpawnState {
        Vec2 at;
        std::string enemy;
        double elevation = 0;
    };

    std::string file; ///< Without its folder, which is the machine's business and not the level's.
    std::string format;
    ImportOptions options;
    std::optional<Vec2> start;
    std::optional<double> startElevation;
    std::map<std::string, RoomState> rooms;
    std::map<std::string, SpawnState> spawns;
    std::map<std::string, std::string> tables; ///< `tableSummaryOf` each territory.
    LayoutMarks marks;                         ///< Empty in a record of release 1.
    std::vector<std::string> beside;           ///< The level files that the source's separate levels were written to.
};

/// Such as "1-3 bat:5 mage:2".
std::string tableSummaryOf(const Territory& territory);

/// Notes the level's start, rooms, spawn points and tables, as they are now, and keeps the record in the level.
void storeImportRecord(Level& level, ImportRecord record);

/// Notes in an imported level's record the names of the files written beside it.
void recordLevelsBeside(Level& level, std::vector<std::string> fileNames);

/// Those of them that are still beside the level's file.
std::vector<std::filesystem::path> levelsBeside(const Level& level, const std::filesystem::path& file);

bool hasImportRecord(const Level& level);

/// Nothing if the level was not imported, or its record is damaged.
std::optional<ImportRecord> findImportRecord(const Level& level);

/// Whether `made` is the same map as `earlier` was imported from: a file of the same name, or mostly the same rooms.
bool isSameSource(const Level& earlier, const Level& made);

/// The options given, and for those that were not, the earlier ones. A role whose earlier selectors no longer pick
/// anything, after a layer was renamed say, is guessed again.
ImportOptions withEarlierOptions(ImportOptions given, const ImportOptions& earlier, const SourceMap& source);

/// Carries into a new import all that was done to an earlier one: settings, the catalog, waivers, rooms' ids, names
/// and territories, whatever was added, and edits to what the source left alone. Where both the designer and the source
/// changed a thing, the source wins.
void keepEarlierWork(Import& made, const Level& earlier);

} // namespace alcove::editor::imports
