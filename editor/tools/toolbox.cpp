#include "tools/toolbox.hpp"

#include "tools/city_tools.hpp"
#include "tools/tools.hpp"

#include <array>

namespace alcove::editor {

namespace {

template <FixtureKind Kind>
std::unique_ptr<Tool> makeToolFor() {
    return makeFixtureTool(Kind);
}

} // namespace

std::span<const ToolInfo> allTools() {
    static constexpr auto tools = std::to_array<ToolInfo>({
        {"select", "Select", "V", "\uf245", "Select, move and reshape.", makeSelectTool},
        {"room", "Room", "B", "\uf096", "Drag out a rectangular room.", makeRoomTool},
        {"polygon", "Polygon room", "N", "\uf1e0", "Draw a room corner by corner.", makePolygonTool},
        {"corridor", "Corridor", "Shift+B", "\uf126", "Drag from one room to another to join them.", makeCorridorTool},
        {"door", "Door", "D", "\uf090", "Put a door in a wall, or open and close a template's socket.", makeDoorTool},
        {"window", "Window", "Shift+D", "\uf009", "Put a window in a room's wall.", makeWindowTool, "door"},
        {"wall", "Wall", "W", "\uf040", "Draw a free wall, or close it into an obstacle.", makeWallTool},
        {"railing", "Railing", "Shift+W", "\uf0db", "Draw a low rail that stops feet and hides nothing.",
         makeRailingTool, "wall"},
        {"pillar", "Pillar", "C", "\uf0c8", "Place a pillar, or drag out any solid obstacle.", makePillarTool},
        {"stairs", "Stairs", "Q", "\uf012", "Drag out stairs to a platform or the next storey.",
         makeToolFor<FixtureKind::Stairs>},
        {"ramp", "Ramp", "Shift+Q", "\uf1fe", "Drag out a ramp.", makeToolFor<FixtureKind::Ramp>, "stairs"},
        {"platform", "Platform", "Y", "\uf151", "Drag out a raised floor.", makeToolFor<FixtureKind::Platform>,
         "stairs"},
        {"pit", "Pit", "Shift+Y", "\uf150", "Drag out a sunken floor.", makeToolFor<FixtureKind::Pit>, "stairs"},
        {"opening", "Opening", "Shift+O", "\uf147", "Cut a hole through the floor to the room below.",
         makeToolFor<FixtureKind::Opening>, "stairs"},
        {"structure", "Place model", "Shift+I", "\uf19c", "Place a model file as a structure that hides and blocks.",
         makeStructureTool},
        {"spawn", "Spawn point", "S", "\uf140", "Place a point where an enemy may appear.", makeSpawnTool},
        {"patrol", "Patrol path", "Shift+P", "\uf018", "Draw the round that a point's enemy walks.", makePatrolTool,
         "spawn"},
        {"ambush", "Ambush area", "Shift+A", "\uf0e7", "Draw an area that sets off a wave.", makeAmbushTool, "spawn"},
        {"prop", "Prop brush", "P", "\uf1b2", "Place a prop, or paint a row of them.", makePropTool},
        {"slot", "Prop slot", "O", "\uf10c", "Mark a place for a prop from the territory's table.", makeSlotTool},
        {"torch", "Torch", "L", "\uf06d", "Hang a torch on a wall.", makeTorchTool},
        {"start", "Player start", "A", "\uf024", "Set where the player begins.", makeStartTool},
        {"territory", "Territory brush", "T", "\uf1fc", "Paint rooms with a territory.", makeTerritoryTool},
        {"template", "Place template", "I", "\uf12e", "Place an instance of a room template.", makeTemplateTool},
        {"piece", "Place piece", "K", "\uf1b3", "Place a streamed piece.", makePieceTool},
        {"district", "District brush", "J", "\uf279", "Paint tiles with a district.", makeDistrictTool},
        {"ruler", "Ruler", "E", "\uf07e", "Measure a distance and a heading.", makeRulerTool},
        {"note", "Note", "Shift+N", "\uf24a", "Pin some words to the plan.", makeNoteTool},
    });
    return tools;
}

std::unique_ptr<Tool> makeTool(std::string_view id) {
    const auto index = indexOfId(allTools(), id);
    return index ? allTools()[*index].make() : nullptr;
}

Tool& Toolbox::active(const ToolContext& context) {
    if (!tool_ || id_ != context.workspace.tool) {
        if (tool_) {
            tool_->cancel(context);
        }
        id_ = context.workspace.tool;
        tool_ = makeTool(id_);
        if (!tool_) {
            tool_ = makeSelectTool();
        }
    }
    return *tool_;
}

} // namespace alcove::editor
