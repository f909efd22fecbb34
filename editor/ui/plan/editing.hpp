#pragma once

#include "tools/tool.hpp"
#include "ui/context.hpp"

#include <imgui.h>

// What the plan, the inspector and the other editing panels share.

namespace alcove::editor::ui {

/// Make a new one after each edit.
ToolContext toolContext(Context& context);

Tool& activeTool(Context& context);

/// Whether the 3D view is on show, and takes the tools' clicks.
struct SceneEditing {
    bool isOn = false;
};

bool showsEditableView(Context& context);

/// Switches tool, and brings the plan to the front if no view that the tool works in is there.
void chooseTool(Context& context, const std::string& id);

/// Brings the selection into the middle of the plan.
void frameSelection(Context& context);

/// Asks for the thing's new id, and changes it everywhere.
void askForNewId(Context& context, const ObjectRef& thing);

const char* iconFor(ObjectKind kind);

/// A row of widgets that floats over a view, `corner` being its top left.
void drawFloatingRow(const char* id, ImVec2 corner, float width, const std::function<void()>& draw);

/// In the top right corner of a view: steps through the storeys, lists them, and takes any elevation.
void drawStoreyCard(Context& context, ImVec2 topLeft, ImVec2 size);

/// Asks for a model file, and gives it to the tool that places structures.
void chooseModel(Context& context);

void addStoreyCommands(Registry& registry);
void addToolCommands(Registry& registry);
void addEditCommands(Registry& registry);
void addViewCommands(Registry& registry);

} // namespace alcove::editor::ui
