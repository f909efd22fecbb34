#pragma once

#include "analysis/checks/finding.hpp"

#include <alcove/camera.hpp>

// What the 3D tab shows when no play-test is: the level to edit, or one sight line.

namespace alcove::editor::ui {

class Context;

void drawEditView(Context& context);

struct Sighting {
    std::string caption;
    ObjectRef spawn;
    SightEvidence evidence;
    std::optional<View> view; ///< The real camera, for a pop-in. Otherwise it is aimed along the line.
};

void startLooking(Context& context, Sighting sighting);
void stopLooking(Context& context);
bool isLooking(Context& context);
void drawLookView(Context& context);
void drawLookControls(Context& context);

} // namespace alcove::editor::ui
