#pragma once

#include "document/merge/merge.hpp"

#include <alcove/json/tree.hpp>

// The merge of one file by itself, as version control asks for it. The file's name is no guide: git gives none.

namespace alcove::editor {

struct FileVersions {
    std::optional<json::Tree> base;
    json::Tree ours;
    json::Tree theirs;
};

/// A level file, or any text file of a project. Other JSON is merged by its keys and ids.
Merged<std::string> mergeFile(const FileVersions& versions, Side preferred);

/// One text, with git's conflict markers round each stretch in which the two differ.
std::string withConflictMarkers(std::string_view ours, std::string_view theirs);

} // namespace alcove::editor
