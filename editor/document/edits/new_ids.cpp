#include "document/edits/new_ids.hpp"

#include "document/derive.hpp"
#include "document/document.hpp"

namespace alcove::editor {
namespace {

/// "Room 12" gives 12, and a name that ends in no digit 0.
long numberAtEndOf(const std::string& name) {
    constexpr std::size_t mostDigits = 9;
    const std::size_t start = name.find_last_not_of("0123456789") + 1;
    return start == name.size() || name.size() - start > mostDigits ? 0 : std::stol(name.substr(start));
}

const char* idPrefixFor(ObjectKind kind) {
    switch (kind) {
    case ObjectKind::Room:
        return "room";
    case ObjectKind::Door:
        return "door";
    case ObjectKind::Spawn:
        return "s";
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
    case ObjectKind::Template:
        return ""; // Its name goes before it.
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
    const std::string id = source_.next(idPrefixFor(kind));
    return kind == ObjectKind::Spawn && !inTemplate_ ? placedId(room, id) : id;
}

std::string NewIds::nextWave() {
    return source_.next("wave");
}

std::string NewIds::roomName() {
    const std::string stem = "Room ";
    if (!highestRoom_) {
        highestRoom_ = 0;
        for (const Room& room : level_.rooms) {
            if (room.name.starts_with(stem)) {
                highestRoom_ = std::max(*highestRoom_, numberAtEndOf(room.name));
            }
        }
    }
    return stem + std::to_string(++*highestRoom_);
}

} // namespace alcove::editor
