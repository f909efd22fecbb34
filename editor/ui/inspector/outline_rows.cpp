#include "ui/inspector/outline_rows.hpp"

#include "document/derive.hpp"
#include "document/edits/objects.hpp"
#include "document/fixtures.hpp"
#include "ui/widgets/widgets.hpp"

namespace alcove::editor::ui {
namespace {

/// Puts "Room 9" before "Room 10".
auto naturalOrder(const Room* room) {
    const std::string_view name = displayName(*room);
    const std::size_t digits = name.find_last_not_of("0123456789") + 1;
    return std::tuple(name.substr(0, digits), name.size(), name, std::string_view(room->id));
}

class OutlineBuilder {
public:
    OutlineBuilder(const Level& level, const std::set<std::string>& unfolded, std::string_view query)
        : level_(level), unfolded_(unfolded), query_(query) {
        for (const Wall& wall : level.walls) {
            if (wall.source == WallSource::Authored) {
                addPart(wall.room, wallRef(wall.id), wall.solid ? "Obstacle" : "Wall");
            }
        }
        for (const Structure& structure : level.structures) {
            if (structure.source == StructureSource::Authored) {
                addPart(structure.room, structureRef(structure.id), "Structure");
            }
        }
    }

    std::vector<OutlineRow> build() {
        if (level_.player.start && matches("Start")) {
            rows_.push_back({startRef(), "Start"});
        }
        std::vector<const Room*> rooms;
        rooms.reserve(level_.rooms.size());
        std::ranges::transform(level_.rooms, std::back_inserter(rooms), [](const Room& room) { return &room; });
        std::ranges::sort(rooms, {}, naturalOrder);
        for (const Room* room : rooms) {
            addRoom(*room);
        }
        if (hasFreeParts_) {
            rows_.push_back({{}, level_.structures.empty() ? "Free walls" : "Outside rooms"});
            addPartsOf("");
            dropIfChildless(query_.empty());
        }
        return std::move(rows_);
    }

private:
    bool showsChildrenOf(const std::string& room) const { return !query_.empty() || unfolded_.contains(room); }
    bool matches(const std::string& words) const { return query_.empty() || matchesSearch(words, query_); }

    void dropIfChildless(bool isWanted) {
        if (!isWanted && !rows_.back().isChild) {
            rows_.pop_back();
        }
    }

    void addChild(ObjectRef object, std::string label) {
        if (matches(label + " " + nounFor(object.kind) + " " + object.id)) {
            rows_.push_back({std::move(object), std::move(label), nullptr, true});
        }
    }

    void addPart(const std::string& room, ObjectRef object, const char* label) {
        hasFreeParts_ = hasFreeParts_ || room.empty();
        if (showsChildrenOf(room)) {
            parts_[room].emplace_back(std::move(object), label);
        }
    }

    void addPartsOf(const std::string& room) {
        if (const auto found = parts_.find(room); found != parts_.end()) {
            for (const auto& [object, label] : found->second) {
                addChild(object, label);
            }
        }
    }

    std::string labelOf(const Room& room, const Spawn& spawn) const { return localId(room.id, spawn.id); }
    std::string labelOf(const Room& /*room*/, const Note& note) const { return note.text.empty() ? "Note" : note.text; }
    std::string labelOf(const Room& /*room*/, const Torch& /*torch*/) const { return "Torch"; }
    std::string labelOf(const Room& /*room*/, const PropSlot& /*slot*/) const { return "Prop slot"; }
    std::string labelOf(const Room& /*room*/, const Fixture& fixture) const {
        return capitalized(nounFor(fixture.kind));
    }

    std::string labelOf(const Room& /*room*/, const Prop& prop) const {
        const PropKind* kind = findById(level_.catalog.props, prop.kind);
        return kind != nullptr ? displayName(*kind) : prop.kind;
    }

    void addRoom(const Room& room) {
        rows_.push_back({roomRef(room.id), displayName(room), &room});
        if (!showsChildrenOf(room.id)) {
            return;
        }
        forEachContent(
            room, [&](ObjectKind kind, const auto& item) { addChild({kind, item.id, room.id}, labelOf(room, item)); });
        for (const Door& door : room.doors) {
            addChild({ObjectKind::Door, door.id, room.id}, "Door");
        }
        for (const RoomWindow& window : room.windows) {
            addChild({ObjectKind::Window, window.id, room.id}, "Window");
        }
        addPartsOf(room.id);
        const Territory* territory = territoryOf(level_.catalog, room);
        dropIfChildless(
            matches(room.name + " " + room.id + " " + (territory != nullptr ? displayName(*territory) : "")));
    }

    const Level& level_;
    const std::set<std::string>& unfolded_;
    std::string_view query_;
    std::unordered_map<std::string, std::vector<std::pair<ObjectRef, const char*>>>
        parts_; ///< Walls and structures, by room.
    bool hasFreeParts_ = false;
    std::vector<OutlineRow> rows_;
};

} // namespace

std::string capitalized(std::string words) {
    if (words.front() >= 'a' && words.front() <= 'z') {
        words.front() = static_cast<char>(words.front() - 'a' + 'A');
    }
    return words;
}

std::vector<OutlineRow> outlineRows(const Level& level, const std::set<std::string>& unfolded, std::string_view query) {
    return OutlineBuilder(level, unfolded, query).build();
}

} // namespace alcove::editor::ui
