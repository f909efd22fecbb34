#include "formats/importing/import.hpp"
#include "formats/engine/engine_source.hpp"

#include "document/derive.hpp"
#include "formats/importing/assembly.hpp"
#include "formats/importing/playable.hpp"
#include "formats/importing/record.hpp"
#include "formats/importing/separate_levels.hpp"
#include "formats/importing/words.hpp"
#include "formats/scene/scene_source.hpp"

#include <alcove/level_io.hpp>
#include <alcove/text_file.hpp>

#include <fmt/core.h>

#include <set>

namespace alcove::editor::imports {
namespace {

[[noreturn]] void refuseAsIntricate(const std::filesystem::path& path, const TooIntricate& cause) {
    throw InputError(toUtf8(path), "", fmt::format("too intricate to import: {}", cause.what()));
}

/// The room with the spawn points, or else the largest that walls enclose. A template has no place for others.
RoomTemplate templateFrom(const Source& source, const Assembly& assembly) {
    const Level& level = assembly.level;
    const auto rankOf = [&](std::size_t index) {
        const PlanRoom& room = assembly.plan.rooms()[index];
        return std::tuple(level.rooms[index].spawns.size(), room.brinks.empty(), room.area);
    };
    std::size_t best = 0;
    for (std::size_t index = 1; index < level.rooms.size(); ++index) {
        best = rankOf(index) > rankOf(best) ? index : best;
    }
    if (level.rooms[best].spawns.size() != assembly.tracing.spawns.size()) {
        throw InputError(toUtf8(source.path), "",
                         "a template is one room, but this has spawn points in several; import it as a level");
    }
    RoomTemplate made{.room = level.rooms[best]};
    for (Door& door : made.room.doors) {
        door.id.erase(0, level.rooms[best].id.size() + 1);
    }
    const Box around = boundsOf(made.room.outline).grown(assembly.cellSize / 2);
    for (Wall wall : level.walls) {
        if (around.overlaps(boundsOf(wall.points))) {
            wall.room.clear();
            made.walls.push_back(std::move(wall));
        }
    }
    return made;
}

void buildLevel(const Source& source, const Casting& casting, const ImportOptions& options, Import& made,
                Progress* progress) {
    constexpr double playableMetres = 24;
    constexpr double fewestPlayableCells = 8;
    Tracing tracing = traceSource(source.map, casting, made.report);
    if (options.splitsOpenGround) {
        tracing.sketch.playableSide = std::max(fewestPlayableCells, playableMetres / made.report.cellSize);
    }
    tracing.sketch.cutsNarrowPlaces = tracing.sketch.cutsNarrowPlaces && options.splitsRooms && !options.asTemplate;
    report(progress, 0.2);
    const FloorPlan plan = planFloor(tracing.sketch, progress);
    if (plan.rooms().empty()) {
        throw InputError(toUtf8(source.path), "",
                         "there is no floor: the map is empty, or what is taken as walls covers it all");
    }
    if (made.report.cover.empty()) {
        made.report.guessed.emplace_back("Nothing is taken as cover, so the whole map is in view");
    }
    if (std::ranges::any_of(tracing.rooms, [](const Marker& room) {
            return statedNumber(*room.feature, "elevation").value_or(0) != 0;
        })) {
        made.report.skipped.emplace_back("the rooms' elevations: a map's rooms all come in on one floor");
    }
    if (const std::size_t sealed = plan.countSealedAreas(); sealed > 0) {
        made.report.skipped.push_back(counted(sealed, "area") +
                                      " outside the walls or sealed off, with nothing there to need a room");
    }
    const Assembly assembly{source.map, tracing, plan, made.report.cellSize, made.level, made.report};
    addRooms(assembly, options.asTemplate);
    addWalls(assembly, options.asTemplate);
    for (std::size_t index = 0; index < tracing.walls.size(); ++index) {
        if (const Feature* feature = tracing.walls[index].feature; feature != nullptr && feature->hasTileShapes) {
            made.tileObjectWalls.push_back(made.level.walls[index].id);
        }
    }
    addSpawns(assembly);
    addTorches(assembly);
    addProps(assembly);
    report(progress, 0.9);
    makePlayable(assembly);
    if (options.asTemplate) {
        leaveOnlyTemplate(made.level, templateFrom(source, assembly), made.report);
    }
}

Import beginImport(const Source& source, const ImportOptions& options) {
    Import made;
    made.level.name = source.map.name;
    made.level.extras.properties = source.map.properties;
    made.report = {.format = source.format->id,
                   .cellSize = options.cellSize.value_or(source.format->cellSize),
                   .guessed = source.map.guessed,
                   .skipped = source.map.skipped};
    return made;
}

Import finishedImport(Import made, const Source& source, const ImportOptions& options) {
    if (!options.cellSize && made.report.cellSize != 1) {
        made.report.guessed.push_back(fmt::format("A cell is {} m", made.report.cellSize));
    }
    derive(made.level);
    if (!options.asTemplate) {
        ImportRecord record{toUtf8(source.path.filename()), source.format->id, options};
        record.options.cellSize = made.report.cellSize;
        storeImportRecord(made.level, std::move(record));
    }
    validateLevel(made.level, toUtf8(source.path));
    return made;
}

/// Roles are given once for the whole world, so that its levels agree on what a wall is.
Import convertWorld(const Source& source, const ImportOptions& options, Progress* progress) {
    ImportReport unused;
    const Casting whole(source, options.choices, unused);
    const std::vector<Excerpt> excerpts = separateLevels(source, whole, options);
    const auto convert = [&](const Excerpt& excerpt, bool alone) {
        ImportOptions own = options;
        own.alone = alone;
        own.sheets.clear();
        std::ranges::transform(excerpt.source.map.sheets, std::back_inserter(own.sheets), &Sheet::id);
        Import made = beginImport(excerpt.source, own);
        buildLevel(excerpt.source, Casting(excerpt.source, whole, excerpt.features, made.report), own, made, progress);
        return finishedImport(std::move(made), excerpt.source, own);
    };
    Import main = convert(excerpts.front(), options.alone);
    for (const Excerpt& excerpt : std::span(excerpts).subspan(1)) {
        const std::string level = fmt::format("level \"{}\"", excerpt.source.map.name);
        if (options.asTemplate) {
            main.report.skipped.push_back(level + ", since a template is one room");
            continue;
        }
        try {
            main.others.push_back(convert(excerpt, true));
        } catch (const InputError& error) {
            main.report.skipped.push_back(level + ": " + error.what());
        }
    }
    return main;
}

} // namespace

Source readSource(const SourceFile& file) {
    const Format& format = formatOf(file);
    try {
        Source source{file.path, &format, format.read(file)};
        if (!file.part.empty() && source.map.parts.empty() && file.part != source.map.name) {
            throw InputError(toUtf8(file.path), "",
                             fmt::format("it has no level called \"{}\", being a single map", file.part));
        }
        return source;
    } catch (const TooIntricate& cause) {
        refuseAsIntricate(file.path, cause);
    }
}

Source loadSource(const std::filesystem::path& path, const std::string& part) {
    SourceFile file = loadSourceFile(path);
    file.part = part;
    return readSource(file);
}

Import convertSource(const Source& source, const ImportOptions& options, Progress* progress) {
    try {
        if (!source.map.sheets.empty() && !source.map.sheets.front().id.empty()) {
            return convertWorld(source, options, progress);
        }
        Import made = beginImport(source, options);
        if (source.map.engine) {
            engine::buildEngineLevel(source, options, made, progress);
        } else if (source.map.scene) {
            buildSceneLevel(source, options, made, progress);
        } else {
            buildLevel(source, Casting(source, options.choices, made.report), options, made, progress);
        }
        return finishedImport(std::move(made), source, options);
    } catch (const TooIntricate& cause) {
        refuseAsIntricate(source.path, cause);
    }
}

std::string ImportReport::Moved::text() const {
    return fmt::format(
        "{} from ({:.2f}, {:.2f}), which is in a wall or off the map, to the nearest floor at ({:.2f}, {:.2f})", spawn,
        from.x, from.y, to.x, to.y);
}

LevelCounts::LevelCounts(const Level& level)
    : rooms(level.rooms.size()), walls(level.walls.size()), structures(level.structures.size()) {
    std::set<std::pair<double, double>> middles;
    for (const Room& room : level.rooms) {
        spawns += room.spawns.size();
        torches += room.torches.size();
        props += room.props.size();
        for (const Door& door : room.doors) {
            middles.emplace(door.span.a.x + door.span.b.x, door.span.a.y + door.span.b.y);
        }
    }
    doors = middles.size();
}

std::string LevelCounts::text() const {
    return fmt::format("{}, {}, {}, {}{}{}", counted(rooms, "room"), counted(doors, "door"),
                       structures > 0 && walls == 0 ? counted(structures, "structure") : counted(walls, "wall"),
                       counted(spawns, "spawn point"), torches == 0 ? "" : ", " + counted(torches, "torch", "torches"),
                       props == 0 ? "" : ", " + counted(props, "prop"));
}

} // namespace alcove::editor::imports
