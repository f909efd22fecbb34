#pragma once

#include "document/object_ref.hpp"
#include "ui/widgets/form.hpp"

#include <alcove/level.hpp>

namespace alcove::editor::ui {

/// A territory's table of enemies or of props, with the real chance beside each weight, and its density caps.
void drawWeightTable(Form& form, const Catalog& catalog, ObjectKind kind, std::vector<TableRow>& rows,
                     Density& density);

} // namespace alcove::editor::ui
