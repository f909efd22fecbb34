#include "document/merge/merger.hpp"

#include <alcove/json/model.hpp>

#include <fmt/format.h>

namespace alcove::editor::merging {
namespace {

constexpr std::size_t mostEditsNamed = 4;

bool isValidRoom(const Room& room) {
    try {
        json::validate(room, "");
        return true;
    } catch (const InputError&) {
        return false;
    }
}

/// `layout` with the fields of `own` that no template fills in.
Room withOwnParts(Room layout, const Room& own) {
    layout.id = own.id;
    layout.name = own.name;
    layout.territory = own.territory;
    layout.final = own.final;
    layout.elevation = own.elevation;
    layout.extras = own.extras;
    layout.notes = own.notes;
    return layout;
}

/// These must agree with one another: doors and windows lie on the outline.
void copyShape(const Room& from, Room& to) {
    to.outline = from.outline;
    to.doors = from.doors;
    to.windows = from.windows;
}

Room shapeOf(const Room& room) {
    Room shape;
    copyShape(room, shape);
    return shape;
}

} // namespace

std::string Merger::place() const {
    std::string text;
    for (const auto& [key, name] : trail_) {
        text.append(text.empty() ? "" : " > ") += name;
    }
    return text;
}

Side Merger::conflict(std::string ours, std::string theirs) {
    std::string key;
    for (const auto& step : trail_) {
        key += json::quote(step.first);
    }
    const auto choice = choices_.byKey.find(key);
    conflicts_.push_back({std::move(key), place(), std::move(ours), std::move(theirs)});
    return choice != choices_.byKey.end() ? choice->second : choices_.otherwise;
}

void Merger::took(const std::string& what) {
    if (++takenCount_ <= mostEditsNamed) {
        taken_.push_back(trail_.empty() ? what : place() + ": " + what);
    }
}

std::string Merger::takenText() const {
    const std::size_t more = takenCount_ - taken_.size();
    return fmt::format("{}{}", fmt::join(taken_, "; "), more > 0 ? fmt::format("; and {} more", more) : "");
}

void Merger::mergeWhole(const Room* base, Room& ours, const Room& theirs) {
    const auto ownPartsOf = [](const Room& room) { return withOwnParts({}, room); };
    const auto layoutOf = [](const Room& room) { return withOwnParts(room, {.id = "any"}); };
    const std::optional<Room> ownBase = base != nullptr ? std::optional(ownPartsOf(*base)) : std::nullopt;
    const std::optional<Room> layoutBase = base != nullptr ? std::optional(layoutOf(*base)) : std::nullopt;
    Room own = ownPartsOf(ours);
    Room layout = layoutOf(ours);
    mergeFields(ownBase ? &*ownBase : nullptr, own, ownPartsOf(theirs));
    mergeLayout(layoutBase ? &*layoutBase : nullptr, layout, layoutOf(theirs));
    ours = withOwnParts(std::move(layout), own);
}

void Merger::mergeLayout(const Room* base, Room& ours, const Room& theirs) {
    if (ours.instance && theirs.instance) {
        // The rest follows from the template. Should that be missing, a side that changed nothing gives way.
        const bool unchanged = base != nullptr && ours == *base;
        mergeMember("instance", &Room::instance, base, ours, theirs);
        ours = unchanged ? theirs : ours;
    } else if (ours.instance || theirs.instance) {
        mergeDetached(base, ours, theirs);
    } else {
        mergeDrawn(base, ours, theirs);
    }
}

/// One follows a template and the other does not, so there is no mixing them.
void Merger::mergeDetached(const Room* base, Room& ours, const Room& theirs) {
    const auto isAsBase = [&](const Room& room) {
        return base != nullptr && (room.instance ? room.instance == base->instance : room == *base);
    };
    const auto text = [&](const Room& room) {
        const bool edited = base != nullptr && !base->instance && !room.instance;
        return room.instance ? valueText(room.instance)
               : edited      ? editsBetween(*base, room)
                             : "detached from its template";
    };
    if (isAsBase(theirs)) {
        return;
    }
    const Step step(*this, "instance", "instance");
    if (isAsBase(ours)) {
        took(text(theirs));
        ours = theirs;
    } else if (conflict(text(ours), text(theirs)) == Side::Theirs) {
        ours = theirs;
    }
}

void Merger::mergeDrawn(const Room* base, Room& ours, const Room& theirs) {
    const Room before = ours;
    mergeFields(base, ours, theirs);
    if (isValidRoom(ours)) {
        return;
    }
    const auto text = [&](const Room& room) {
        return base != nullptr ? editsBetween(shapeOf(*base), shapeOf(room)) : valueText(room.outline);
    };
    const Step step(*this, "shape", "outline with its doors and windows");
    copyShape(conflict(text(before), text(theirs)) == Side::Ours ? before : theirs, ours);
}

void Merger::mergeWhole(const Instance* base, Instance& ours, const Instance& theirs) {
    Instance other = theirs;
    if (base != nullptr && ours.closedSockets != base->closedSockets && theirs.closedSockets != base->closedSockets) {
        // Each socket is open or closed by itself.
        const auto closes = [](const Instance& instance, const std::string& socket) {
            return std::ranges::find(instance.closedSockets, socket) != instance.closedSockets.end();
        };
        std::erase_if(ours.closedSockets,
                      [&](const auto& socket) { return closes(*base, socket) && !closes(theirs, socket); });
        for (const std::string& socket : theirs.closedSockets) {
            if (!closes(*base, socket) && !closes(ours, socket)) {
                ours.closedSockets.push_back(socket);
            }
        }
        other.closedSockets = ours.closedSockets;
    }
    mergeFields(base, ours, other);
}

void Merger::mergeWhole(const NamedMesh* base, NamedMesh& ours, const NamedMesh& theirs) {
    mergeMember("shape", &NamedMesh::shape, base, ours, theirs);
    merge(base != nullptr ? &base->extras : nullptr, ours.extras, theirs.extras);
}

void Merger::mergeWhole(const ProjectLevel* base, ProjectLevel& ours, const ProjectLevel& theirs) {
    merge(base != nullptr ? &base->level : nullptr, ours.level, theirs.level);
}

void Merger::mergeWhole(const StandingExport* base, StandingExport& ours, const StandingExport& theirs) {
    mergeMember("to", &StandingExport::format, base, ours, theirs);
    mergeMember("level", &StandingExport::level, base, ours, theirs);
    mergeMember("axes", &StandingExport::axes, base, ours, theirs);
    mergeMember("strict", &StandingExport::strict, base, ours, theirs);
    merge(base != nullptr ? &base->extras : nullptr, ours.extras, theirs.extras);
}

void Merger::mergeWhole(const Extras* base, Extras& ours, const Extras& theirs) {
    mergeMember("properties", &Extras::properties, base, ours, theirs);
    merge(base != nullptr ? &base->unknownKeys : nullptr, ours.unknownKeys, theirs.unknownKeys);
}

void Merger::mergeWhole(const Property* base, Property& ours, const Property& theirs) {
    RawJson* mine = std::get_if<RawJson>(&ours.value);
    if (const RawJson* other = std::get_if<RawJson>(&theirs.value); mine != nullptr && other != nullptr) {
        merge(base != nullptr ? std::get_if<RawJson>(&base->value) : nullptr, *mine, *other);
    } else {
        merge(base != nullptr ? &base->value : nullptr, ours.value, theirs.value);
    }
}

void Merger::mergeWhole(const UnknownKey* base, UnknownKey& ours, const UnknownKey& theirs) {
    merge(base != nullptr ? &base->value : nullptr, ours.value, theirs.value);
}

} // namespace alcove::editor::merging
