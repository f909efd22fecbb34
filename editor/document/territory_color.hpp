#pragma once

#include <alcove/catalog.hpp>

namespace alcove::editor {

/// Its own colour, or else one that follows from its kind and id.
Color colorOf(const Territory& territory);

} // namespace alcove::editor
