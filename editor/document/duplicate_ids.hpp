#pragma once

#include "document/object_ref.hpp"

#include <alcove/level.hpp>

// A merge can leave two things with one id, and the editor needs every id to be unique. So on opening, the later of the
// two has a mark put in its id, as in "s3 (duplicate)". The mark is what the check finds, and lasts until it is fixed.

namespace alcove::editor {

std::string markedAsDuplicate(const std::string& id);

/// Returns whether there were any.
bool markDuplicateIds(Level& level);
void markDuplicateIds(Catalog& catalog);

struct Duplicate {
    ObjectRef thing; ///< A mesh has the kind Level.
    std::string noun;
    std::string sharedId;
};

std::vector<Duplicate> duplicatesIn(const Level& level);

/// Gives a marked thing an id of its own, the same on every machine. Two pools of one prefab become one.
void settleDuplicate(Level& level, const ObjectRef& thing);

} // namespace alcove::editor
