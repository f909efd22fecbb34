#pragma once

#include "document/object_ref.hpp"

#include <alcove/level.hpp>

// Edits of the catalog. An entry is a territory, an enemy or a prop kind.

namespace alcove::editor {

/// Adds an entry with a free id made from its name, and returns the id. It copies `model`, if that names one.
std::string addEntry(Catalog& catalog, ObjectKind kind, const std::string& name, std::string_view model = {});

/// Removes the entry and its pool. Other references stay, as findings, so that nothing is dropped unseen.
void removeEntry(Catalog& catalog, const ObjectRef& entry);

/// The chance, from 0 to 1, that each row is drawn. A row whose prefab is missing never is.
std::vector<double> chancesOf(const std::vector<TableRow>& rows, const Catalog& catalog, ObjectKind kind);

/// The prefab's pool, added if need be.
PoolSettings& poolFor(Catalog& catalog, const std::string& prefab);

} // namespace alcove::editor
