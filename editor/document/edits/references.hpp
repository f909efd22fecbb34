#pragma once

#include "document/object_ref.hpp"

#include <alcove/level.hpp>

#include <optional>
#include <string>
#include <vector>

namespace alcove::editor {

class Document;

/// One place that refers to a thing.
struct Use {
    ObjectRef user;
    std::string description; ///< Such as "the enemy table of Undead".
};

/// Where the catalog (tables, pools, templates) refers to an enemy, prop kind, territory or template.
std::vector<Use> usesInCatalog(const Catalog& catalog, const ObjectRef& thing);

/// Where the level's own rooms and districts do.
std::vector<Use> usesInLayout(const Level& level, const ObjectRef& thing);

/// Why the thing cannot take that id, as a sentence; nothing if it can.
std::optional<std::string> whyNotRename(const Level& level, const ObjectRef& thing, const std::string& newId);

/// Changes the thing's id, if the level has it, and all that refers to it in the level and its catalog, waivers
/// included. For a catalog entry, call it on each level of the project.
void renameInLevel(Level& level, const ObjectRef& thing, const std::string& newId);

/// For a level that is to join a project: puts `prefix` before the id of each enemy, prop kind and territory that
/// the project's catalog has in another form, so that the level keeps its own.
void renameApartFrom(const Catalog& taken, Level& level, const std::string& prefix);

/// Every use in the whole project, for "still used by ..." before deleting.
std::vector<Use> usesOf(const Document& document, const ObjectRef& thing);

/// Renames in every level and template of the project, as one undo step. Ask `whyNotRename` first.
void renameEverywhere(Document& document, const ObjectRef& thing, const std::string& newId);

} // namespace alcove::editor
