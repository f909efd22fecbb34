#pragma once

#include "formats/importing/casting.hpp"

// A world's sheets make one level where the player can walk from one to the next, and separate levels otherwise.

namespace alcove::editor::imports {

/// The sheets that make one level, as a source of their own.
struct Excerpt {
    Source source;
    std::vector<std::size_t> features; ///< Their indices in the whole source.
};

/// The level that was asked for comes first: that of `options.sheets`, or else the first with a start.
std::vector<Excerpt> separateLevels(const Source& source, const Casting& casting, const ImportOptions& options);

} // namespace alcove::editor::imports
