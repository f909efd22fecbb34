#include "document/edits/windows.hpp"

#include "document/edits/spans.hpp"
#include "document/ids.hpp"

namespace alcove::editor {
namespace {

/// The same hole as another room would list it; nothing if it misses that room's walls.
std::optional<RoomWindow> twinIn(const Room& other, const Room& room, RoomWindow window) {
    const double sill = room.elevation + window.sill - other.elevation;
    window.sill = tidy(std::max(0.0, sill));
    window.height = tidy(window.height + std::min(0.0, sill));
    const bool fits =
        other.id != room.id && takesWindow(other, window.span) && window.height > touching && sill < *other.wallHeight;
    return fits ? std::optional(std::move(window)) : std::nullopt;
}

bool isTheHole(const RoomWindow& first, const RoomWindow& second) {
    return sameSpan(first.span, second.span) && std::abs(first.sill - second.sill) < touching;
}

/// Null if there is none, or it is its template's.
const RoomWindow* ownWindow(const Level& level, const ObjectRef& window) {
    const Room* room = findById(level.rooms, window.room);
    return room != nullptr && !room->instance ? findById(room->windows, window.id) : nullptr;
}

/// The rooms at the span as `level` has them, which may be ahead of the index or behind it.
std::vector<Room> roomsAt(const Level& level, const LevelIndex& index, const Segment& span) {
    std::vector<Room> rooms;
    for (const Room* indexed : roomsTouching(index, boundsOf(span))) {
        if (const Room* room = findById(level.rooms, indexed->id)) {
            rooms.push_back(*room);
        }
    }
    return rooms;
}

void shareWindow(Level& level, const Room& from, const RoomWindow& window, const Room& to) {
    auto twin = twinIn(to, from, window);
    if (!twin || std::ranges::any_of(to.windows, [&](const RoomWindow& own) {
            return spansOverlap(own.span, twin->span) && std::abs(own.sill - twin->sill) < twin->height;
        })) {
        return;
    }
    // Not drawn at random, since each step of a drag must come to the same id.
    const Vec2 middle = window.span.middle();
    IdSource ids(Hasher().addText(window.id).addText(to.id).addNumber(middle.x).addNumber(middle.y).value());
    std::vector<RoomWindow>& windows = editById(level.rooms, to.id)->windows;
    twin->id = unusedId(ids.next("window"), [&](const std::string& id) { return indexOfId(windows, id).has_value(); });
    windows.push_back(std::move(*twin));
}

/// Changes each twin of the window to match `changed`, or removes it if it cannot.
void updateTwins(Level& level, const LevelIndex& index, const Room& room, const RoomWindow& window,
                 const RoomWindow* changed) {
    for (const Room& other : roomsAt(level, index, window.span)) {
        const auto was = twinIn(other, room, window);
        const auto place =
            std::ranges::find_if(other.windows, [&](const auto& own) { return was && isTheHole(own, *was); });
        if (place == other.windows.end()) {
            continue;
        }
        std::vector<RoomWindow>& windows = editById(level.rooms, other.id)->windows;
        const auto twin = windows.begin() + (place - other.windows.begin());
        if (const auto now = changed != nullptr ? twinIn(other, room, *changed) : std::nullopt) {
            *twin = {twin->id, now->span, now->sill, now->height, twin->extras};
        } else {
            windows.erase(twin);
        }
    }
}

void giveTwins(Level& level, const LevelIndex& index, const Room& room, const RoomWindow& window) {
    for (const Room& other : roomsAt(level, index, window.span)) {
        shareWindow(level, room, window, other);
    }
}

} // namespace

bool takesWindow(const Room& room, const Segment& span) {
    return room.wallHeight && !room.instance && liesOnOutline(span, room);
}

void addWindow(Level& level, const LevelIndex& index, const std::string& room, const RoomWindow& window) {
    Room& owner = *editById(level.rooms, room);
    owner.windows.push_back(window);
    giveTwins(level, index, owner, window);
}

void editWindow(Level& level, const LevelIndex& index, const ObjectRef& window, const RoomWindow& changed) {
    if (ownWindow(level, window) != nullptr) {
        Room& room = *editById(level.rooms, window.room);
        RoomWindow& own = *findById(room.windows, window.id);
        updateTwins(level, index, room, own, &changed);
        own = {own.id, changed.span, changed.sill, changed.height, own.extras};
        giveTwins(level, index, room, own);
    }
}

void removeWindow(Level& level, const LevelIndex& index, const ObjectRef& window) {
    if (ownWindow(level, window) != nullptr) {
        Room& room = *editById(level.rooms, window.room);
        updateTwins(level, index, room, *findById(room.windows, window.id), nullptr);
        std::erase_if(room.windows, [&](const RoomWindow& each) { return each.id == window.id; });
    }
}

void shareWindows(Level& level, const Room& from, const Room& to) {
    for (const RoomWindow& window : from.windows) {
        shareWindow(level, from, window, to);
    }
}

} // namespace alcove::editor
