#pragma once

#include <alcove/level.hpp>

namespace alcove::editor {

/// How many times the sample's layout fits within the limits of a level file, a little to the safe side. A generator
/// asks it of a small level, so as to refuse a huge one before it starts.
double timesThatFit(const Level& sample);

} // namespace alcove::editor
