#pragma once

#include "tools/tool.hpp"
#include "ui/context.hpp"

// What the plan, the inspector and the other editing panels share.

namespace alcove::editor::ui {

/// Make a new one after each edit.
ToolContext toolContext(Context& context);

Tool& activeTool(Context& context);

/// Switches tool, and brings the plan to the front if the tool needs it.
void chooseTool(Context& context, const std::string& id);

/// Brings the selection into the middle of the plan.
void frameSelection(Context& context);

/// Asks for the thing's new id, and changes it everywhere.
void askForNewId(Context& context, const ObjectRef& thing);

const char* iconFor(ObjectKind kind);

/// One row that steps through the storeys, lists them, and takes any elevation.
void drawStoreyControl(Context& context);
float storeyControlWidth(Context& context);

/// Asks for a model file, and gives it to the tool that places structures.
void chooseModel(Context& context);

void addStoreyCommands(Registry& registry);
void addToolCommands(Registry& registry);
void addEditCommands(Registry& registry);
void addViewCommands(Registry& registry);

} // namespace alcove::editor::ui
