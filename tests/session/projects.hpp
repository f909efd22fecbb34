#pragma once

#include "document/storage/storage.hpp"
#include "document/storage/store.hpp"
#include "support/paths.hpp"
#include "support/refusal.hpp"

#include <gmock/gmock.h>

namespace alcove::test {

inline editor::Project fixtureProject() {
    return editor::openProject(sourceFolder() / "tests/fixtures/version-1/project");
}

inline void addSquareRoom(editor::Project& project, const std::string& id) {
    project.levels.edit(0).level.rooms.push_back({.id = id, .outline = rectangle({{40, 0}, {44, 4}})});
}

/// Every file under the folder, hidden ones too.
inline editor::ProjectFiles bytesUnder(const std::filesystem::path& folder) {
    editor::ProjectFiles files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file()) {
            files[entry.path().lexically_relative(folder).generic_string()] = readBytes(entry.path());
        }
    }
    return files;
}

} // namespace alcove::test
