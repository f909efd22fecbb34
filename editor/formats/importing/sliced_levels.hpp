#pragma once

#include "formats/importing/record.hpp"

// Release 1 cut one storey of a glTF scene into walls, and put its floor at z = 0.

namespace alcove::editor::imports {

bool wasSliced(const Level& earlier, const Level& fresh);

/// The earlier level, raised to the storey of the new import that it was cut from.
Level raisedToItsStorey(Level earlier, const Level& fresh);

/// Marks by which the source's rooms and doors replace those that were worked out from the slice.
LayoutMarks marksOfSlicedLevel(const Level& earlier, const ImportRecord& record, const LayoutMarks& now);

/// Gives each structure the flags of the walls that were cut from it, and reports what cannot be carried over.
void keepSlicedWallFlags(Import& made, const Level& earlier);

} // namespace alcove::editor::imports
