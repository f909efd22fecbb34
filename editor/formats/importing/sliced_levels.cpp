#include "formats/importing/sliced_levels.hpp"

#include "base/rounding.hpp"
#include "base/text.hpp"
#include "formats/importing/assembly.hpp"

#include <alcove/level_index.hpp>

#include <algorithm>

namespace alcove::editor::imports {
namespace {

/// The lowest floor that lies under about as much of the earlier level as any does.
double slicedFloorOf(const Level& earlier, const LevelIndex& fresh) {
    std::map<long, std::pair<double, double>> floors; // By the metre: the area, and an exact elevation.
    double most = 0;
    for (const Room& old : earlier.rooms) {
        fresh.forEachRoom(boundsOf(old.outline), [&](const Room& room) {
            auto& floor = floors.try_emplace(std::lround(room.elevation), 0, room.elevation).first->second;
            floor = {floor.first + areaOf(intersect(regionOf(old.outline), regionOf(room.outline))),
                     std::min(floor.second, room.elevation)};
            most = std::max(most, floor.first);
        });
    }
    const auto lowest = std::ranges::find_if(floors, [&](const auto& floor) { return 2 * floor.second.first >= most; });
    return lowest == floors.end() ? 0 : lowest->second.second;
}

} // namespace

bool wasSliced(const Level& earlier, const Level& fresh) {
    const auto record = findImportRecord(earlier);
    return record && record->format == "gltf" && record->marks.empty() && !fresh.structures.empty();
}

Level raisedToItsStorey(Level earlier, const Level& fresh) {
    const LevelIndex index(fresh);
    const double floor = slicedFloorOf(earlier, index);
    // The slice took what was under a step high for floor.
    const auto floorAt = [&](Vec2 point) {
        const double z = index.floorBelow(atHeight(point, floor + 0.35)).value_or(floor);
        return z > floor - 0.35 ? roundTo(z, millimetre) : floor;
    };
    const auto stand = [&](auto& things) {
        for (auto& thing : things) {
            thing.elevation = thing.elevation ? *thing.elevation + floor : floorAt(thing.at);
        }
    };
    for (std::size_t number = 0; number < earlier.rooms.size(); ++number) {
        Room& room = earlier.rooms.edit(number);
        room.elevation += floor;
        stand(room.spawns);
        stand(room.props);
        stand(room.propSlots);
    }
    for (std::size_t number = 0; number < earlier.walls.size() && floor != 0; ++number) {
        Wall& wall = earlier.walls.edit(number);
        wall.elevation = wall.elevation.value_or(0) + floor;
    }
    if (earlier.player.start) {
        earlier.player.elevation = floorAt(*earlier.player.start);
    }
    earlier.ground = fresh.ground;
    return earlier;
}

LayoutMarks marksOfSlicedLevel(const Level& earlier, const ImportRecord& record, const LayoutMarks& now) {
    constexpr std::size_t wallHeightAspect = 1;
    const double cellSize = record.options.cellSize.value_or(1);
    LayoutMarks before;
    for (const Room& old : earlier.rooms) {
        if (!record.rooms.contains(old.id)) {
            continue;
        }
        Marks& marks = before[markKeyOf(old)] = marksOf(old, cellSize);
        marks[wallHeightAspect] = marksOf(Room(), cellSize)[wallHeightAspect];
        for (const Door& door : old.doors) {
            // Release 1 named a door after its room, and the editor does not.
            if (door.id.starts_with(old.id + "-")) {
                before[markKeyOf(door)] = marksOf(door, cellSize);
            }
        }
        for (const Torch& torch : old.torches) {
            const auto fresh = now.find(markKeyOf(torch));
            if (fresh != now.end() && fresh->second.front() == marksOf(torch, cellSize).front()) {
                before.insert(*fresh);
            }
        }
    }
    return before;
}

void keepSlicedWallFlags(Import& made, const Level& earlier) {
    std::map<std::string, std::size_t> structures;
    for (std::size_t number = 0; number < made.level.structures.size(); ++number) {
        structures[made.level.structures[number].id] = number;
    }
    std::size_t walls = 0;
    std::size_t changed = 0;
    for (const Wall& wall : earlier.walls) {
        if (wall.source != WallSource::Authored || !wall.id.starts_with(importedPrefix)) {
            continue;
        }
        ++walls;
        // A mesh that gave several walls numbered them after the first.
        auto found = structures.find(wall.id);
        found = found != structures.end() ? found : structures.find(wall.id.substr(0, wall.id.rfind('-')));
        if (found != structures.end() && !(wall.givesCover() && wall.blocksMovement)) {
            Structure& structure = made.level.structures.edit(found->second);
            const Structure before = structure;
            structure.blocksSight = structure.blocksSight && wall.givesCover();
            structure.blocksMovement = structure.blocksMovement && wall.blocksMovement;
            changed += structure == before ? 0 : 1;
        }
    }
    if (changed > 0) {
        made.report.kept.push_back(counted(changed, "structure") + " with what its wall was set to block here");
    }
    made.report.replaced.push_back(counted(walls, "wall") +
                                   " that release 1 cut from the meshes, and the outlines between them: the meshes "
                                   "take their place, whether or not they were reshaped here");
}

} // namespace alcove::editor::imports
