#pragma once

#include "document/project.hpp"

namespace alcove::editor::imports {

/// The level as it would be in the project, whose enemies and territories win over any of the same id.
Level withProjectCatalog(Level level, Project project);

/// Adds the template of a level imported `asTemplate`, and the enemies that its spawn points name. Returns its id.
std::string addImportedTemplate(Catalog& catalog, const Level& imported);

} // namespace alcove::editor::imports
