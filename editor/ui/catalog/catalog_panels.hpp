#pragma once

#include "ui/registry.hpp"

namespace alcove::editor::ui {

void drawTerritories(Context& context);
void drawEnemies(Context& context);
void drawProps(Context& context);
void drawWarmUp(Context& context);
void drawLevelSettings(Context& context);

} // namespace alcove::editor::ui
