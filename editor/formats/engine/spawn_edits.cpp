#include "formats/engine/scene_draft.hpp"
#include "formats/engine/transforms.hpp"

#include <alcove/angles.hpp>
#include <alcove/level_index.hpp>

#include <fmt/core.h>

namespace alcove::editor::engine {
namespace {

constexpr double samePlace = 0.002;
constexpr double sameAngle = 0.01;

bool isSameFacing(double a, double b) {
    return std::abs(wrapDegrees(a - b)) < sameAngle;
}

void findItems(const Field& field, FieldPlace place, std::size_t object, std::vector<FieldPlace>& found) {
    for (const Field& item : field.items) {
        place.keys.push_back(item.key);
        if (field.isList && item.object == object) {
            found.push_back(place);
        }
        findItems(item, place, object, found);
        place.keys.pop_back();
    }
}

class SpawnEdits {
public:
    SpawnEdits(SceneDraft& draft, const Level& level) : draft_(draft), index_(level) {}

    void write() {
        std::map<std::string, Link::Point> points;
        for (const Room& room : index_.level().rooms) {
            for (const Spawn& spawn : room.spawns) {
                points[spawn.id] = {"", baseOf(room, spawn), spawn.facing};
            }
        }
        moveSpawns(points);
        for (const auto& [id, point] : points) {
            if (!draft_.link.spawns.contains(id)) {
                draft_.attempt("add " + id, [&] { addSpawn(id, point); });
            }
        }
        for (const auto& [id, point] : draft_.link.spawns) {
            if (!points.contains(id)) {
                draft_.attempt("remove " + id, [&] { removeSpawn(id, point); });
            }
        }
    }

private:
    const Graph& graph() const { return draft_.graph(); }

    static std::optional<std::size_t> objectIn(const Graph& graph, const std::string& id) {
        return indexOfId(graph.objects, id);
    }

    static std::vector<std::size_t> spawnsIn(const Source& source, const Link& link) {
        const auto& choices = link.options.choices;
        return choices.contains(Role::Spawns) ? objectsPicked(source.map, choices.at(Role::Spawns))
                                              : std::vector<std::size_t>();
    }

    Repose poseFor(std::size_t object, const Link::Point& wanted) const {
        const auto toFrame = inverseOf(graph().toLevel * graph().objects[object].frame);
        if (!toFrame) {
            throw CannotWrite("its parent has a scale of 0");
        }
        Repose pose{toFrame->point(wanted.at), toFrame->direction({0, 0, 1})};
        // A coordinate that has not changed keeps its digits.
        const Vec3 before = graph().objects[object].local.origin();
        for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
            constexpr double unchanged = 2e-5;
            Vec3 step;
            step.*axis = pose.position.*axis - before.*axis;
            pose.position.*axis =
                length(graph().objects[object].frame.direction(step)) < unchanged ? before.*axis : pose.position.*axis;
        }
        if (const double facing = facingOf(graph(), object); !isSameFacing(wanted.facing, facing)) {
            pose.degrees = wrapDegrees(wanted.facing - facing) * (toFrame->determinant() < 0 ? -1 : 1);
        }
        return pose;
    }

    /// A point that has been set down on another piece of floor keeps the height that it had over its own.
    Vec3 withOffset(Vec3 from, Vec3 to) const {
        constexpr double sole = 0.1;
        const auto heightOf = [&](Vec3 feet) {
            return feet.z - index_.floorBelow(feet + Vec3{0, 0, sole}).value_or(feet.z);
        };
        const bool isSetDown = distance(from.plan(), to.plan()) > samePlace && std::abs(heightOf(to)) < samePlace &&
                               std::abs(to.z - from.z) > samePlace;
        return isSetDown ? to + Vec3{0, 0, heightOf(from)} : to;
    }

    /// Where the object should be, if the level has moved or turned it and the engine has not got there.
    std::optional<Link::Point> mergedPoint(const std::string& id, const Link::Point& base, const Link::Point& ours) {
        const bool isMoved = distance(ours.at, base.at) > samePlace / 100;
        const bool isTurned = !isSameFacing(ours.facing, base.facing);
        if (!isMoved && !isTurned) {
            return std::nullopt;
        }
        const std::optional<std::size_t> object = objectIn(graph(), base.object);
        if (!object) {
            draft_.plan.conflicts.push_back(fmt::format("{} was changed here, and is gone from the scene", id));
            return std::nullopt;
        }
        const Link::Point theirs{base.object, placeOf(graph(), *object), facingOf(graph(), *object)};
        const Link::Point merged{base.object, isMoved ? withOffset(base.at, ours.at) : theirs.at,
                                 isTurned ? ours.facing : theirs.facing};
        if (std::min(distance(theirs.at, base.at), distance(theirs.at, merged.at)) > samePlace ||
            (!isSameFacing(theirs.facing, base.facing) && !isSameFacing(theirs.facing, merged.facing))) {
            draft_.plan.conflicts.push_back(fmt::format(
                "{} is at ({:.2f}, {:.2f}) here, and has been moved or turned in the scene, to ({:.2f}, {:.2f})",
                graph().pathOf(*object), ours.at.x, ours.at.y, theirs.at.x, theirs.at.y));
            return std::nullopt;
        }
        const bool isThere =
            distance(theirs.at, merged.at) < samePlace / 100 && isSameFacing(theirs.facing, merged.facing);
        return isThere ? std::nullopt : std::optional(merged);
    }

    void moveSpawns(const std::map<std::string, Link::Point>& points) {
        std::vector<Link::Point> wanted;
        for (const auto& [id, base] : draft_.link.spawns) {
            if (const auto merged = points.contains(id) ? mergedPoint(id, base, points.at(id)) : std::nullopt) {
                wanted.push_back(*merged);
            }
        }
        // A point that hangs under another is carried along with it, and so is put right in a later round.
        for (std::size_t round = 0; !wanted.empty() && round < limits::treeDepth; ++round) {
            Splices splices;
            std::vector<Link::Point> sent;
            std::vector<Link::Point> later;
            for (const Link::Point& point : wanted) {
                const std::size_t object = *objectIn(graph(), point.object);
                const bool waits = std::ranges::any_of(wanted, [&](const Link::Point& other) {
                    return &other != &point && isUnder(object, other.object);
                });
                if (waits) {
                    later.push_back(point);
                    continue;
                }
                draft_.attempt("move " + graph().pathOf(object), [&] {
                    sayMove(splices, object, point);
                    sent.push_back(point);
                });
            }
            keepIfPlaced(splices, sent);
            wanted = std::move(later);
        }
    }

    bool isUnder(std::size_t object, const std::string& ancestor) const {
        const std::optional<std::size_t> parent = graph().objects[object].parent;
        return parent && (graph().objects[*parent].id == ancestor || isUnder(*parent, ancestor));
    }

    void sayMove(Splices& splices, std::size_t object, const Link::Point& point) {
        const Repose pose = poseFor(object, point);
        const std::string& shared = graph().objects[object].sharedFile;
        draft_.plan.touchesInherited = draft_.plan.touchesInherited || !shared.empty();
        const double moved = distance(placeOf(graph(), object), point.at);
        const std::string what = fmt::format("{} {}{}{}", moved > 0 ? "moved" : "turned", graph().pathOf(object),
                                             moved > 0 ? fmt::format(" by {:.2f} m", moved) : "",
                                             shared.empty()    ? ""
                                             : draft_.inShared ? ", in every instance"
                                                               : ", in this instance only");
        draft_.say(splices, what, [&](Splices& own) { graph().scribe->move(own, object, pose, draft_.inShared); });
    }

    void keepIfPlaced(const Splices& splices, const std::vector<Link::Point>& points) {
        draft_.source = draft_.tried(splices);
        for (const Link::Point& point : points) {
            const std::optional<std::size_t> object = objectIn(graph(), point.object);
            if (!object || distance(placeOf(graph(), *object), point.at) > samePlace) {
                draft_.plan.conflicts.push_back(fmt::format(
                    "{} would not end up where it is here{}", object ? graph().pathOf(*object) : point.object,
                    draft_.inShared ? ": other instances of it were moved differently" : ""));
            }
        }
    }

    std::vector<FieldPlace> itemsFor(std::size_t object) const {
        std::vector<FieldPlace> items;
        for (std::size_t record = 0; record < graph().records.size(); ++record) {
            findItems(graph().records[record].fields, {record}, object, items);
        }
        return items;
    }

    /// Keeps an addition or removal if the scene then has that many spawn points, and one is at `place` or none is.
    void keepIfCounted(const Splices& splices, const std::string& what, std::size_t count, std::optional<Vec3> place) {
        Source after = draft_.tried(splices);
        const std::vector<std::size_t> spawns = spawnsIn(after, draft_.link);
        const auto isThere = [&](std::size_t object) {
            return distance(placeOf(after.map.engine->graph, object), *place) < samePlace;
        };
        if (spawns.size() != count || (place && std::ranges::none_of(spawns, isThere))) {
            throw CannotWrite("the chosen selector would not then pick just the points that are here");
        }
        for (const Path& file : splices.files()) {
            draft_.plan.changed.push_back({nameWithin(draft_.plan.project, file), what});
        }
        draft_.source = std::move(after);
    }

    void addSpawn(const std::string& id, Link::Point point) {
        const std::vector<std::size_t> spawns = spawnsIn(draft_.source, draft_.link);
        if (spawns.empty()) {
            throw CannotWrite("the scene has no spawn point to make a copy of; place one in the engine");
        }
        const Room* room = index_.roomHolding(point.at);
        const std::size_t like = std::ranges::min(spawns, {}, [&](std::size_t object) {
            return std::pair(index_.roomHolding(placeOf(graph(), object)) != room,
                             distance(placeOf(graph(), object), point.at));
        });
        point.at = withOffset(placeOf(graph(), like), point.at);
        // An earlier write may have got this far.
        if (distance(placeOf(graph(), like), point.at) > samePlace) {
            const std::string name = freeNameBeside(like);
            Splices splices;
            graph().scribe->add(splices, like, name, poseFor(like, point), itemsFor(like));
            keepIfCounted(splices, fmt::format("added {} beside {}", name, graph().pathOf(like)), spawns.size() + 1,
                          point.at);
        }
        draft_.plan.addedSpawns.push_back(id);
    }

    /// "Cube (7)" or "Marker3D7", as the engine would number it.
    std::string freeNameBeside(std::size_t like) const {
        const Object& object = graph().objects[like];
        const bool isGodot = !object.type.empty();
        std::string stem =
            object.name.substr(0, isGodot ? object.name.find_last_not_of("0123456789") + 1 : object.name.rfind(" ("));
        // Unity allows equal names, and "name:" picks only those.
        if (!isGodot && std::ranges::count(draft_.link.options.choices.at(Role::Spawns), "name:" + object.name) > 0) {
            return object.name;
        }
        for (int number = isGodot ? 2 : 1;; ++number) {
            std::string name = isGodot ? stem + std::to_string(number) : fmt::format("{} ({})", stem, number);
            if (std::ranges::none_of(graph().objects, [&](const Object& other) {
                    return other.parent == object.parent && other.name == name;
                })) {
                return name;
            }
        }
    }

    void removeSpawn(const std::string& id, const Link::Point& base) {
        const std::vector<std::size_t> spawns = spawnsIn(draft_.source, draft_.link);
        const std::optional<std::size_t> object = objectIn(graph(), base.object);
        if (!object || !std::ranges::binary_search(spawns, *object)) {
            return;
        }
        if (distance(placeOf(draft_.original->graph, objectIn(draft_.original->graph, base.object).value()), base.at) >
            samePlace) {
            draft_.plan.conflicts.push_back(fmt::format("{} was deleted here, and has been moved in the scene", id));
            return;
        }
        Splices splices;
        graph().scribe->remove(splices, *object, itemsFor(*object));
        keepIfCounted(splices, "removed " + graph().pathOf(*object), spawns.size() - 1, std::nullopt);
    }

    SceneDraft& draft_;
    LevelIndex index_;
};

} // namespace

void writeSpawnEdits(SceneDraft& draft, const Level& level) {
    SpawnEdits(draft, level).write();
}

} // namespace alcove::editor::engine
