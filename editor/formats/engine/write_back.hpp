#pragma once

#include "formats/engine/files.hpp"

#include <alcove/level.hpp>

// Writes a level's spawn and table edits into the files that it came from. Each is a three-way merge, between what was
// imported, what the level has and what the files have now.

namespace alcove::editor::engine {

struct WriteBack {
    struct Change {
        std::string file; ///< Within the project.
        std::string what;
    };

    struct ChangedFile {
        Path path;
        std::string before;
        std::string after;
    };

    Path project;
    Path scene;
    std::vector<Change> changed;
    std::vector<ChangedFile> files;
    std::vector<std::string> notWritten;  ///< What the engine's files have no place for.
    std::vector<std::string> conflicts;   ///< What the engine changed too. With any, nothing may be written.
    std::vector<std::string> addedSpawns; ///< Their ids in the level.
    bool touchesInherited = false;        ///< Whether `inShared` would make a difference.

    /// As `git diff` would show it.
    std::string diff() const;
};

/// Writes nothing. With `inShared`, an inherited value changes in its prefab or scene, and so in every instance.
/// Throws an InputError for a level that is not from an engine.
WriteBack planWriteBack(const Level& level, const Path& levelFile, bool inShared = false);

/// All of the files or none. Throws an InputError if there are conflicts, or a file has changed since the plan.
void writeBack(const WriteBack& plan);

} // namespace alcove::editor::engine
