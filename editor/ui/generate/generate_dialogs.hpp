#pragma once

#include "generate/city.hpp"
#include "ui/widgets/form.hpp"

namespace alcove::editor::ui {

void showDungeonDialog(Context& context);
void showCityDialog(Context& context);

/// Generates the city off the UI thread, and opens it as a level that has no file yet.
void openCity(Context& context, const CityOptions& options);

/// A row for a seed, with a button that draws another.
void seedRow(std::uint64_t& seed);

/// A row that shows a fraction as a percentage.
void percentRow(Form& form, std::string_view label, double& fraction, double least = 0);

} // namespace alcove::editor::ui
