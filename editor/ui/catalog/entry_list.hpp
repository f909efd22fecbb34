#pragma once

#include "document/object_ref.hpp"
#include "ui/widgets/form.hpp"

#include <imgui.h>

#include <map>

// The top of the territory, enemy and prop panels: a list to pick from, with add, duplicate and delete.

namespace alcove::editor::ui {

/// The entry that each panel has open.
struct OpenEntries {
    std::map<ObjectKind, std::string> ids;
};

struct EntryRow {
    std::string id;
    std::string title;
    std::string detail;
    const char* icon = "";
    ImU32 color = 0;
};

struct EntryList {
    ObjectKind kind = ObjectKind::Territory;
    const char* noun = ""; ///< Such as "territory".
    const char* icon = "";
    const char* advice = ""; ///< Shown while there are none.
    std::vector<EntryRow> rows;
};

/// Returns the index of the open entry; nothing if the list is empty.
std::optional<std::size_t> drawEntryList(Context& context, const EntryList& list);

/// The entry's id, as a row. Changing it updates every reference in the project.
void drawIdRow(Context& context, const ObjectRef& entry);

} // namespace alcove::editor::ui
