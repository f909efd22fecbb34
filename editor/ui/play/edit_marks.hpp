#pragma once

#include "preview/editing_scene.hpp"
#include "ui/play/picture.hpp"

namespace alcove::editor {
struct PreviewShape;
}

namespace alcove::editor::ui {

/// Over the editing view: triggers and doors that nothing else shows, spawns and their sight lines, and the selection.
void drawEditMarks(Context& context, const preview::EditingScene& scenery, const Picture& picture);

void drawToolShape(const Picture& picture, const PreviewShape& shape, double height);

} // namespace alcove::editor::ui
