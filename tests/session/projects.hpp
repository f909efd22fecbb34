#pragma once

#include "document/merge/merge.hpp"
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

/// A structure whose mesh is too big for a text file.
inline void addHill(auto& owner, const std::string& id, double height = 1) {
    owner.meshes.push_back({id, TriangleMesh::prism(regularPolygon({60, 0}, 3, 40, 0), 0, height)});
    owner.structures.push_back({.id = id, .mesh = id});
}

inline std::filesystem::path onlyMeshFileUnder(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.path().extension() == ".mesh") {
            files.push_back(entry.path());
        }
    }
    EXPECT_EQ(files.size(), 1U);
    return files.at(0);
}

/// Makes a file a day older, so that writing it again shows. Returns its new time.
inline std::filesystem::file_time_type backdate(const std::filesystem::path& file) {
    std::filesystem::last_write_time(file, std::filesystem::last_write_time(file) - std::chrono::hours(24));
    return std::filesystem::last_write_time(file);
}

inline editor::Choices allFrom(const std::vector<editor::Conflict>& conflicts, editor::Side side) {
    editor::Choices choices;
    for (const editor::Conflict& conflict : conflicts) {
        choices.byKey[conflict.key] = side;
    }
    return choices;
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
