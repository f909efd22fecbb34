#include "analysis/checks/rules/rules.hpp"

#include <fmt/core.h>

namespace alcove::editor {
namespace {

struct Furnishing {
    std::string name;
    Body body;
    bool isPlaced = true; ///< Otherwise the runtime chooses where, and this is a likely place.
};

/// A room with no slots may get a prop anywhere.
std::vector<Vec2> likelyPlaces(const Room& room) {
    std::vector<Vec2> places{interiorPoint(room.outline)};
    for (const Door& door : room.doors) {
        places.push_back(door.span.middle() + inwardNormal(room, door));
    }
    return places;
}

void addUnplaced(const RoomCheck& check, std::vector<Furnishing>& all) {
    constexpr double spread = 2;
    constexpr double landmarkHeight = 2;
    const Room& room = check.room;
    const Territory* territory = territoryOf(check.level.catalog, room);
    const auto addLandmark = [&](const char* prefab) {
        if (std::ranges::count(room.props, prefab, &Prop::kind) == 0) {
            all.push_back({prefab, {interiorPoint(room.outline), spread, landmarkHeight, room.elevation}, false});
        }
    };
    if (room.final) {
        addLandmark(prefabs::portal);
    } else if (territory != nullptr && territory->kind == TerritoryKind::Campfire) {
        addLandmark(prefabs::campfire);
        addLandmark(prefabs::merchant);
    }
    if (territory == nullptr || territory->propDensity.max <= 0) {
        return;
    }
    for (const TableRow& row : territory->props) {
        if (const PropKind* kind = row.weight > 0 ? findById(check.level.catalog.props, row.prefab) : nullptr) {
            for (const PropSlot& slot : room.propSlots) {
                all.push_back({displayName(*kind), {slot.at, kind->radius, kind->height, elevationOf(room, slot)}});
            }
            for (const Vec2 at : room.propSlots.empty() ? likelyPlaces(room) : std::vector<Vec2>()) {
                all.push_back({displayName(*kind), {at, kind->radius, kind->height, room.elevation}, false});
            }
        }
    }
}

std::vector<Furnishing> furnishingsOf(const RoomCheck& check) {
    constexpr double flame = 0.15;
    const Room& room = check.room;
    const bool areStreamed = check.level.streaming && check.level.streaming->wallsAndProps;
    std::vector<Furnishing> all;
    for (const Prop& prop : room.props) {
        if (const PropKind* kind = areStreamed ? nullptr : findById(check.level.catalog.props, prop.kind)) {
            all.push_back({displayName(*kind), {prop.at, kind->radius, kind->height, elevationOf(room, prop)}});
        }
    }
    for (const Torch& torch : room.torches) {
        all.push_back({prefabs::torch, {torch.at, flame, torch.height + flame, elevationOf(room, torch)}});
    }
    addUnplaced(check, all);
    return all;
}

/// One finding for a room, since one setting mends them all.
void findVisibleProp(const RoomCheck& check, Findings& findings) {
    if (check.level.spawning.dressAhead || check.isTemplate || holdsStart(check.level, check.room)) {
        return;
    }
    for (const auto& [name, body, isPlaced] : furnishingsOf(check)) {
        const bool hasSize = body.radius > 0 && body.height > 0;
        if (const std::optional<SightLine> line = hasSize ? check.sight->get().worstLine(body) : std::nullopt) {
            findings.push_back(
                {.message =
                     fmt::format("The {} in {} {} in view from {}", name, displayName(check.room),
                                 isPlaced && line->proven ? "appears" : "may appear", check.describe(line->door)),
                 .subject = check.ref(),
                 .at = body.at,
                 .sight = SightEvidence{line->door->id, "", line->eye, line->target, isPlaced && line->proven},
                 .elevation = body.elevation});
            return;
        }
    }
}

} // namespace

Rule visiblePropRule() {
    return {.id = "visible-prop",
            .title = "Prop appears in view",
            .checkRoom = findVisibleProp,
            .fixTitle = "Dress every room ahead of the player",
            .fix = [](Level& level, const Finding&) { level.spawning.dressAhead = true; },
            .ignoresSpawns = true,
            .warnsOnly = true};
}

} // namespace alcove::editor
