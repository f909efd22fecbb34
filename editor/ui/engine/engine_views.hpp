#pragma once

#include <filesystem>

namespace alcove::editor::ui {

class Context;
struct ImportSession;
struct PlanCanvas;

// The parts of the import dialog that a scene of Unity's or Godot's has.
void drawEngineChoices(ImportSession& session);
void drawObjectTree(ImportSession& session);

/// Over the preview, while that is the last item.
void drawEnginePoints(ImportSession& session, const PlanCanvas& canvas);

/// Lists the folder's scenes and prefabs, to open one.
void showEngineScenes(Context& context, const std::filesystem::path& folder);

/// Shows the diff, and writes it if the user agrees.
void startWriteBack(Context& context, bool inShared);

} // namespace alcove::editor::ui
