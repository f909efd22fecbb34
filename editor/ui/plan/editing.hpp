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

void addToolCommands(Registry& registry);
void addEditCommands(Registry& registry);
void addViewCommands(Registry& registry);

} // namespace alcove::editor::ui
