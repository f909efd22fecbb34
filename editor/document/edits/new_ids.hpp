#pragma once

#include "document/ids.hpp"
#include "document/object_ref.hpp"

#include <alcove/level.hpp>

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
    std::string roomName();

private:
    IdSource& source_;
    Level level_;
    bool inTemplate_;
    std::optional<long> highestRoom_;
};

} // namespace alcove::editor
