#pragma once

#include "document/project.hpp"

#include <map>

// The three-way merge: `ours` and `theirs` both began as `base`, and the result has the edits of both.
// A null base means that nobody knows what they began as. Then every difference is a conflict.

namespace alcove::editor {

enum class Side { Ours, Theirs };

/// Something that both sides changed, each in its own way.
struct Conflict {
    std::string key;  ///< Tells it from every other, and is the same when the merge is run again.
    std::string name; ///< Such as "territories > Undead > density > max".
    std::string ours; ///< The value, for people.
    std::string theirs;
};

struct Choices {
    std::map<std::string, Side> byKey;
    Side otherwise = Side::Ours;
};

template <class T>
struct Merged {
    T result;                        ///< With each conflict settled as the choices say.
    std::vector<Conflict> conflicts; ///< A choice can bring up another, as when it leaves a door off its room.
};

/// The result is derived and valid.
Merged<Project> mergeProjects(const Project* base, const Project& ours, const Project& theirs,
                              const Choices& choices = {});

/// Throws an InputError that lists them, if there are any.
void refuseConflicts(const std::vector<Conflict>& conflicts, const std::string& fileName);

} // namespace alcove::editor
