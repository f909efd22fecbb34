#include "document/edits/new_ids.hpp"

#include "document/derive.hpp"
#include "document/document.hpp"

namespace alcove::editor {
namespace {

/// "Room 12" gives "Room" and 12. A name with no number is the first of its kind.
std::pair<std::string, long> stemAndNumberOf(const std::string& name) {
    constexpr std::size_t mostDigits = 9;
    const std::size_t space = name.find_last_not_of("0123456789");
    const std::size_t digits = name.size() - space - 1;
    if (space == std::string::npos || name[space] != ' ' || digits == 0 || digits > mostDigits) {
        return {name, 1};
    }
    return {name.substr(0, space), std::stol(name.substr(space + 1))};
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
    case ObjectKind::Note:
        return "note";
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

std::string NewIds::roomName(const std::string& stem) {
    const auto [highest, isFirst] = highestNumbers_.try_emplace(stem, 0);
    for (std::size_t room = 0; isFirst && room < level_.rooms.size(); ++room) {
        if (const auto [other, number] = stemAndNumberOf(level_.rooms[room].name); other == stem) {
            highest->second = std::max(highest->second, number);
        }
    }
    return stem + " " + std::to_string(++highest->second);
}

std::string NewIds::unusedName(const std::string& name) {
    const std::string stem = stemAndNumberOf(name).first;
    const bool isTaken =
        highestNumbers_.contains(stem) || std::ranges::find(level_.rooms, name, &Room::name) != level_.rooms.end();
    return isTaken && !name.empty() ? roomName(stem) : name;
}

} // namespace alcove::editor
