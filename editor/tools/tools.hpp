#pragma once

#include "tools/tool.hpp"

#include <memory>

// The makers that `allTools` lists.

namespace alcove::editor {

std::unique_ptr<Tool> makeSelectTool();
std::unique_ptr<Tool> makeRoomTool();
std::unique_ptr<Tool> makePillarTool();
std::unique_ptr<Tool> makePolygonTool();
std::unique_ptr<Tool> makeWallTool();
std::unique_ptr<Tool> makeDoorTool();
std::unique_ptr<Tool> makeWindowTool();
std::unique_ptr<Tool> makeRailingTool();
std::unique_ptr<Tool> makeFixtureTool(FixtureKind kind);
std::unique_ptr<Tool> makeStructureTool();
std::unique_ptr<Tool> makeSpawnTool();
std::unique_ptr<Tool> makeCorridorTool();
std::unique_ptr<Tool> makeRulerTool();
std::unique_ptr<Tool> makeNoteTool();
std::unique_ptr<Tool> makePatrolTool();
std::unique_ptr<Tool> makeAmbushTool();
std::unique_ptr<Tool> makeSlotTool();
std::unique_ptr<Tool> makeStartTool();
std::unique_ptr<Tool> makeTorchTool();
std::unique_ptr<Tool> makePropTool();
std::unique_ptr<Tool> makeTerritoryTool();
std::unique_ptr<Tool> makeTemplateTool();

} // namespace alcove::editor
