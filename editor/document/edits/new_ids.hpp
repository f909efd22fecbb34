#pragma once

#include "document/ids.hpp"
#include "document/object_ref.hpp"

#include <alcove/level.hpp>

#include <optional>
#include <unordered_map>

namespace alcove::editor {

class Document;

/// Names the things that one edit adds.
///
/// Spawn points are what findings speak of, so they are counted within their room: "crypt/s3", read as "s3". Two
/// branches can only pick the same one by both changing that room's file, which git reports. All else is random.
class NewIds {
public:
    explicit NewIds(Document& document);

    std::string next(ObjectKind kind, const std::string& room = {});

    /// "Room 7", after the highest such name so far.
    std::string roomName();

private:
    IdSource& source_;
    Level level_;
    bool inTemplate_;
    std::optional<std::unordered_map<std::string, long>> highestSpawn_; ///< By what comes before the number.
    std::optional<long> highestRoom_;
};

} // namespace alcove::editor
