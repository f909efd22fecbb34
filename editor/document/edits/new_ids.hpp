#pragma once

#include "document/ids.hpp"
#include "document/object_ref.hpp"

#include <alcove/level.hpp>

#include <map>
#include <optional>

namespace alcove::editor {

class Document;

/// Names the things that one edit adds. Every id is random, so that no two branches pick the same one. A spawn point's
/// also tells where it was made, since findings and waivers speak of it: "crypt/s-k3x9q2ma".
class NewIds {
public:
    explicit NewIds(Document& document);

    std::string next(ObjectKind kind, const std::string& room = {});

    std::string nextWave();

    /// "Room 7", after the highest such name so far.
    std::string roomName(const std::string& stem = "Room");

    /// The name itself if no room has it. Otherwise "Crypt" and "Crypt 2" both give the next, such as "Crypt 3".
    std::string unusedName(const std::string& name);

private:
    IdSource& source_;
    Level level_;
    bool inTemplate_;
    std::map<std::string, long> highestNumbers_; ///< Of the names given, by stem.
};

} // namespace alcove::editor
