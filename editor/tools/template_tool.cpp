#include "base/regions.hpp"
#include "document/derive.hpp"
#include "document/document.hpp"
#include "document/edits/heights.hpp"
#include "document/edits/instances.hpp"
#include "document/fixtures.hpp"
#include "tools/picking.hpp"
#include "tools/previews.hpp"
#include "tools/tools.hpp"

#include <alcove/angles.hpp>

namespace alcove::editor {
namespace {

class TemplateTool : public Tool {
public:
    void press(const ToolContext& context, const Pointer& pointer) override {
        NewIds ids(context.document);
        auto room = planned(context, pointer, ids.next(ObjectKind::Room));
        if (!room) {
            return;
        }
        const Brush& brush = context.workspace.brush;
        if (room->territory.empty() && indexOfId(context.index.level().catalog.territories, brush.territory)) {
            room->territory = brush.territory;
        }
        if (context.document.edit("Place " + room->name,
                                  [&](Level& level) { addInstance(level, context.index, *room, ids); })) {
            context.workspace.select(roomRef(room->id));
        }
    }

    bool key(const ToolContext& context, ToolKey key) override {
        Brush& brush = context.workspace.brush;
        if (key == ToolKey::Turn) {
            brush.turn = wrapDegrees(brush.turn + 90);
        } else if (key == ToolKey::Mirror) {
            brush.mirrored = !brush.mirrored;
            brush.turn = wrapDegrees(-brush.turn);
        }
        return key == ToolKey::Turn || key == ToolKey::Mirror;
    }

    std::string hint(const ToolContext& context) const override {
        if (context.document.showsTemplate()) {
            return "Go back to the level to place a template";
        }
        return context.index.level().catalog.templates.empty()
                   ? "There are no templates yet: select a room and choose Level > Make template"
                   : "Click to place; sockets snap to doors    R: turn    M: mirror    Alt: no snapping";
    }

    Preview preview(const ToolContext& context, const Pointer& pointer) const override {
        const auto room = planned(context, pointer, "preview");
        if (!room) {
            return {};
        }
        const bool overlaps = overlapsARoom(context.index, *room);
        Preview shapes{previewArea(room->outline, overlaps ? PreviewTone::Refused : PreviewTone::Faint)};
        for (const Wall& wall : derivedWalls(context.index.level().catalog, *room)) {
            shapes.push_back(wall.solid ? previewArea(wall.points) : previewLine(wall.points));
        }
        for (const Fixture& fixture : room->fixtures) {
            shapes.push_back(previewOutline(footprintOf(fixture), PreviewTone::Faint));
        }
        for (const Door& door : room->doors) {
            shapes.push_back(previewHandle(door.span.middle()));
        }
        for (const Spawn& spawn : room->spawns) {
            shapes.push_back(previewDisc(spawn.at, 0.3, PreviewTone::Faint));
        }
        if (overlaps) {
            shapes.push_back(previewLabel(pointer.at, "Overlaps another room", PreviewTone::Refused));
        }
        return shapes;
    }

private:
    static bool overlapsARoom(const LevelIndex& index, const Room& room) {
        constexpr double sliver = 0.05;
        const Region floor = regionOf(room.outline);
        bool overlaps = false;
        index.forEachRoom(boundsOf(room.outline), [&](const Room& other) {
            overlaps = overlaps || (onOneStorey(room.elevation, other.elevation) &&
                                    areaOf(intersect(floor, regionOf(other.outline))) > sliver);
        });
        return overlaps;
    }

    static std::optional<Room> planned(const ToolContext& context, const Pointer& pointer, const std::string& id) {
        const Brush& brush = context.workspace.brush;
        const RoomTemplate* source = findById(context.index.level().catalog.templates, brush.roomTemplate);
        if (source == nullptr || context.document.showsTemplate()) {
            return std::nullopt;
        }
        const InstanceWish wish{.centre = pointer.at,
                                .turn = brush.turn,
                                .mirrored = brush.mirrored,
                                .grid = snapStep(context, pointer),
                                .socketReach = pointer.alt ? 0 : std::max(3.0, 4 * pointer.reach),
                                .elevation = context.workspace.storey.elevation};
        return planInstance(context.index, *source, wish, id);
    }
};

} // namespace

std::unique_ptr<Tool> makeTemplateTool() {
    return std::make_unique<TemplateTool>();
}

} // namespace alcove::editor
