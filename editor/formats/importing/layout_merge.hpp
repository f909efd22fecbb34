#pragma once

#include "formats/importing/record.hpp"

// The part of importing again that concerns walls, structures, doors, outlines, torches and props that came from the
// source.

namespace alcove::editor::imports {

/// Gives each wall and door the id that it had, where the source has left its shape alone.
void takeEarlierLayoutIds(Level& fresh, double cellSize, const LayoutMarks& before);

/// Release 1 kept no marks, so this works out from the two levels what they most likely were. What it cannot tell is
/// taken for the designer's, and named in the report.
LayoutMarks inferLayoutMarks(Import& made, const Level& earlier, const ImportRecord& record);

/// Puts into the new import the designer's version of each aspect that the source left alone. Ids must already agree.
void keepLayoutEdits(Import& made, const Level& earlier, const ImportRecord& record, const LayoutMarks& now);

} // namespace alcove::editor::imports
