#include "document/edits/new_ids.hpp"

#include "document/derive.hpp"
#include "document/document.hpp"

namespace alcove::editor {
namespace {

/// "s12" gives "s" and 12; a text that ends in no digit gives itself and 0.
std::pair<std::string, long> splitNumber(const std::string& text) {
    constexpr std::size_t mostDigits = 9;
    const std::size_t start = text.find_last_not_of("0123456789") + 1;
    if (start == text.size() || text.size() - start > mostDigits) {
        return {text, 0};
    }
    return {text.substr(0, start), std::stol(text.substr(start))};
}

std::unordered_map<std::string, long> highestSpawnNumbers(const Level& level) {
    std::unordered_map<std::string, long> highest;
    for (const Room& room : level.rooms) {
        for (const Spawn& spawn : room.spawns) {
            const auto [stem, number] = splitNumber(spawn.id);
            highest[stem] = std::max(highest[stem], number);
            // Counting on from the room's other points keeps "s3" and "crypt/s3" from both being read as "s3".
            if (stem == "s") {
                long& inRoom = highest[placedId(room.id, stem)];
                inRoom = std::max(inRoom, number);
            }
        }
    }
    return highest;
}

const char* idPrefixFor(ObjectKind kind) {
    switch (kind) {
    case ObjectKind::Room:
        return "room";
    case ObjectKind::Door:
        return "door";
    case ObjectKind::Prop:
        return "prop";
    case ObjectKind::PropSlot:
        return "slot";
    case ObjectKind::Torch:
        return "torch";
    case ObjectKind::Structure:
        return "structure";
    case ObjectKind::Fixture:
        return "fixture";
    case ObjectKind::Window:
        return "window";
    case ObjectKind::Piece:
        return "piece";
    default:
        return "wall";
    }
}

} // namespace

NewIds::NewIds(Document& document)
    : source_(document.ids()), level_(document.level()), inTemplate_(document.showsTemplate()) {}

std::string NewIds::next(ObjectKind kind, const std::string& room) {
    if (kind != ObjectKind::Spawn) {
        return source_.next(idPrefixFor(kind));
    }
    if (!highestSpawn_) {
        highestSpawn_ = highestSpawnNumbers(level_);
    }
    const std::string stem = inTemplate_ ? "s" : placedId(room, "s");
    return stem + std::to_string(++(*highestSpawn_)[stem]);
}

std::string NewIds::roomName() {
    const std::string stem = "Room ";
    if (!highestRoom_) {
        highestRoom_ = 0;
        for (const Room& room : level_.rooms) {
            if (room.name.starts_with(stem)) {
                highestRoom_ = std::max(*highestRoom_, splitNumber(room.name).second);
            }
        }
    }
    return stem + std::to_string(++*highestRoom_);
}

} // namespace alcove::editor
