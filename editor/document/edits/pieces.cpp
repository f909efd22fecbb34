#include "document/edits/pieces.hpp"

#include <alcove/piece_map.hpp>
#include <alcove/spatial_grid.hpp>

namespace alcove::editor {
namespace {

bool hasArea(const Box& box) {
    return box.min.x < box.max.x && box.min.y < box.max.y;
}

/// A point on the edge between two areas belongs to the one north or east of it.
bool areaHolds(const Box& area, Vec2 point) {
    return area.contains(point) && point.x < area.max.x && point.y < area.max.y;
}

bool covers(const District& district, Vec2 point) {
    return std::ranges::any_of(district.areas, [&](const Box& area) { return areaHolds(area, point); });
}

std::vector<Box> withHole(const std::vector<Box>& areas, const Box& hole) {
    std::vector<Box> left;
    for (const Box& area : areas) {
        const Box cut{{std::max(area.min.x, hole.min.x), std::max(area.min.y, hole.min.y)},
                      {std::min(area.max.x, hole.max.x), std::min(area.max.y, hole.max.y)}};
        if (!hasArea(cut)) {
            left.push_back(area);
            continue;
        }
        const std::array around{Box{area.min, {area.max.x, cut.min.y}}, Box{{area.min.x, cut.max.y}, area.max},
                                Box{{area.min.x, cut.min.y}, {cut.min.x, cut.max.y}},
                                Box{{cut.max.x, cut.min.y}, {area.max.x, cut.max.y}}};
        std::ranges::copy_if(around, std::back_inserter(left), hasArea);
    }
    return left;
}

/// Joins it to the areas with which it shares a whole side, so that a long stroke stays a short list.
void addJoined(std::vector<Box>& areas, Box added) {
    const auto sharesSide = [&](const Box& area) {
        return area.overlaps(added) && ((area.min.x == added.min.x && area.max.x == added.max.x) ||
                                        (area.min.y == added.min.y && area.max.y == added.max.y));
    };
    for (auto next = std::ranges::find_if(areas, sharesSide); next != areas.end();
         next = std::ranges::find_if(areas, sharesSide)) {
        added.add(*next);
        areas.erase(next);
    }
    areas.push_back(added);
}

template <class Chosen>
void giveTerritory(Level& level, const std::string& territory, Chosen isChosen) {
    for (std::size_t index = 0; index < level.rooms.size(); ++index) {
        const Room& room = level.rooms[index];
        if (!room.final && room.territory != territory && isChosen(room, boundsOf(room.outline).centre())) {
            level.rooms.edit(index).territory = territory;
        }
    }
}

} // namespace

std::vector<const Piece*> piecesOfRooms(const Level& level, std::span<const Room* const> rooms) {
    constexpr double eaves = 0.6;
    std::vector<const Piece*> found;
    if (level.pieces.empty() || rooms.empty()) {
        return found;
    }
    SpatialGrid<Box> buildings;
    for (const Room* room : rooms) {
        const Box bounds = boundsOf(room->outline).grown(eaves);
        buildings.insert(bounds, bounds);
    }
    for (const Piece& piece : level.pieces) {
        bool inside = false;
        buildings.forEach(Box::around(piece.at.plan(), 0), [&](const Box& building) {
            if (const PieceKind* kind = findById(level.pieceKinds, piece.kind)) {
                const Box bounds = shapeOf(piece, *kind).bounds();
                inside = inside || (building.contains(bounds.min) && building.contains(bounds.max));
            }
        });
        if (inside) {
            found.push_back(&piece);
        }
    }
    return found;
}

void addPiece(Level& level, Piece piece) {
    level.streaming = level.streaming.value_or(StreamingSettings{});
    level.pieces.push_back(std::move(piece));
}

const District* districtAt(const Level& level, Vec2 point) {
    const auto found =
        std::ranges::find_if(level.districts, [&](const District& district) { return covers(district, point); });
    return found == level.districts.end() ? nullptr : &*found;
}

Box tileAt(const Level& level, Vec2 point) {
    const double size = usable(level.streaming.value_or(StreamingSettings{})).tileSize;
    const Vec2 tile{std::floor(point.x / size), std::floor(point.y / size)};
    return {tile * size, (tile + Vec2{1, 1}) * size};
}

void paintDistrict(Level& level, std::string_view district, const Box& area) {
    for (District& each : level.districts) {
        if (each.id != district) {
            each.areas = withHole(each.areas, area);
            continue;
        }
        std::vector<Box> uncovered{area};
        for (const Box& own : each.areas) {
            uncovered = withHole(uncovered, own);
        }
        for (const Box& part : uncovered) {
            addJoined(each.areas, part);
        }
    }
    if (const District* painted = findById(level.districts, district)) {
        giveTerritory(level, painted->territory, [&](const Room&, Vec2 middle) { return areaHolds(area, middle); });
    }
}

void setDistrictTerritory(Level& level, std::string_view district, const std::string& territory) {
    if (District* changed = findById(level.districts, district)) {
        const std::string old = std::exchange(changed->territory, territory);
        giveTerritory(level, territory,
                      [&](const Room& room, Vec2 middle) { return room.territory == old && covers(*changed, middle); });
    }
}

} // namespace alcove::editor
