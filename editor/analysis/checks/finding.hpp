#pragma once

#include "document/object_ref.hpp"

#include <alcove/vector.hpp>

#include <optional>
#include <string>

namespace alcove::editor {

/// Worst first.
enum class Severity { Error, Warning, Note };

/// "error", "warning" or "note".
const char* nameOf(Severity severity);

/// The evidence for a visible spawn.
struct SightEvidence {
    std::optional<std::string> door; ///< Nothing if it is seen from the player's start.
    std::string enemy;
    Vec3 eye;
    Vec3 target;
    bool proven = true;

    bool operator==(const SightEvidence&) const = default;
};

struct Finding {
    std::string rule;
    Severity severity = Severity::Warning;
    std::string message;
    ObjectRef subject;
    std::optional<Vec2> at; ///< Where a click on it goes.
    std::optional<SightEvidence> sight;
    std::optional<std::string> waivedBecause;
    double elevation = 0; ///< Of `at`.

    bool operator==(const Finding&) const = default;
};

} // namespace alcove::editor
