#pragma once

#include "formats/importing/plan/floor_plan.hpp"
#include "formats/importing/tracing.hpp"

namespace alcove::editor::imports {

/// Walls, torches and props that came from the source have ids that start with this.
inline constexpr std::string_view importedPrefix = "src-";

/// A source on its way to being a level. The level's rooms are the plan's, in the same order.
struct Assembly {
    const SourceMap& source;
    const Tracing& tracing;
    const FloorPlan& plan;
    double cellSize;
    Level& level;
    ImportReport& report;

    Vec2 toMetres(Vec2 cells) const;
    std::vector<Vec2> toMetres(std::vector<Vec2> cells) const;
    Segment toMetres(const Segment& cells) const { return {toMetres(cells.a), toMetres(cells.b)}; }
};

/// Hands out ids that no other has.
class UniqueIds {
public:
    std::string take(const std::string& wanted);

private:
    std::map<std::string, int> uses_;
};

/// Those that a level can hold; none for null.
std::vector<Property> propertiesOf(const Feature* feature);

/// "x3y-2": the cell that holds the point, counted as the source counts.
std::string cellLabel(Vec2 cells);

/// Rooms and doors. With `openEnded`, wherever the ground ends with no wall is a door too.
void addRooms(const Assembly& assembly, bool openEnded);

/// The source's walls in the tracing's order, and then invisible ones where a room would otherwise be open to nothing.
void addWalls(const Assembly& assembly, bool openEnded);

/// Spawn points, each allowing only its own enemy, and those enemies.
void addSpawns(const Assembly& assembly);

void addTorches(const Assembly& assembly);

/// Props, and their kinds. A kind is cover only if all of its props state `blocksSight`.
void addProps(const Assembly& assembly);

/// The start, the final room, territories and pools: all that a level needs to be played.
void makePlayable(const Assembly& assembly);

} // namespace alcove::editor::imports
