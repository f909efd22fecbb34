// Every edit is tried on the files in memory, which are then read again. One that does not give exactly what was
// wanted is taken back and listed, so a file is never left saying something else.

#include "formats/engine/write_back.hpp"

#include "base/diff.hpp"
#include "document/ids.hpp"
#include "document/storage/safe_write.hpp"
#include "formats/engine/engine_source.hpp"
#include "formats/engine/link.hpp"
#include "formats/engine/tables.hpp"
#include "formats/engine/transforms.hpp"
#include "formats/importing/assembly.hpp"

#include <alcove/angles.hpp>
#include <alcove/level_index.hpp>
#include <alcove/text_file.hpp>

#include <fmt/format.h>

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

class Planner {
public:
    Planner(const Level& level, const Path& levelFile, bool inShared)
        : level_(level), link_(linkOrRefuse(level, levelFile)), inShared_(inShared), index_(level),
          source_(loadEngineSource(link_.sceneFor(levelFile))), original_(source_.map.engine) {
        plan_.project = graph().project;
        plan_.scene = graph().file;
    }

    WriteBack plan() && {
        std::map<std::string, Link::Point> points;
        for (const Room& room : level_.rooms) {
            for (const Spawn& spawn : room.spawns) {
                points[spawn.id] = {"", baseOf(room, spawn), spawn.facing};
            }
        }
        moveSpawns(points);
        editTables();
        for (const auto& [id, point] : points) {
            if (!link_.spawns.contains(id)) {
                attempt("add " + id, [&] { addSpawn(id, point); });
            }
        }
        for (const auto& [id, point] : link_.spawns) {
            if (!points.contains(id)) {
                attempt("remove " + id, [&] { removeSpawn(id, point); });
            }
        }
        listOtherEdits();
        for (const auto& [path, before] : original_->files.used()) {
            const auto after = source_.map.engine->files.used().at(path);
            if (before != nullptr && *after != *before) {
                plan_.files.push_back({path, *before, *after});
            }
        }
        return std::move(plan_);
    }

private:
    const Graph& graph() const { return source_.map.engine->graph; }

    static std::optional<std::size_t> objectIn(const Graph& graph, const std::string& id) {
        return indexOfId(graph.objects, id);
    }

    static std::vector<std::size_t> spawnsIn(const Source& source, const Link& link) {
        const auto& choices = link.options.choices;
        return choices.contains(Role::Spawns) ? objectsPicked(source.map, choices.at(Role::Spawns))
                                              : std::vector<std::size_t>();
    }

    template <class Edit>
    void attempt(const std::string& what, Edit edit) {
        try {
            edit();
        } catch (const CannotWrite& failure) {
            plan_.notWritten.push_back(fmt::format("{}: {}", what, failure.what()));
        }
    }

    Source tried(const Splices& splices) const {
        Files files = source_.map.engine->files;
        splices.applyTo(files);
        try {
            return loadEngineSource(graph().file, std::move(files));
        } catch (const InputError& error) {
            throw CannotWrite(std::string("the file would no longer load: ") + error.what());
        }
    }

    /// Takes in an edit that `write` says, on its own so that one that fails leaves nothing behind.
    template <class Write>
    void say(Splices& into, const std::string& what, Write write) {
        Splices own;
        write(own);
        into.merge(own);
        for (const Path& file : own.files()) {
            plan_.changed.push_back({nameWithin(plan_.project, file), what});
        }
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

    /// A point that has been set down on another piece of floor is lifted as far as it stood above its own.
    Vec3 withOffset(Vec3 from, Vec3 to) const {
        constexpr double sole = 0.05;
        const auto heightOf = [&](Vec3 feet) {
            return feet.z - index_.floorBelow(feet + Vec3{0, 0, sole}).value_or(feet.z);
        };
        const bool isSetDown = distance(from.plan(), to.plan()) > samePlace && std::abs(heightOf(to)) < samePlace &&
                               std::abs(to.z - from.z) > samePlace;
        return isSetDown ? to + Vec3{0, 0, std::max(0.0, heightOf(from))} : to;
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
            plan_.conflicts.push_back(fmt::format("{} was changed here, and is gone from the scene", id));
            return std::nullopt;
        }
        const Link::Point theirs{base.object, placeOf(graph(), *object), facingOf(graph(), *object)};
        const Link::Point merged{base.object, isMoved ? withOffset(base.at, ours.at) : theirs.at,
                                 isTurned ? ours.facing : theirs.facing};
        if (std::min(distance(theirs.at, base.at), distance(theirs.at, merged.at)) > samePlace ||
            (!isSameFacing(theirs.facing, base.facing) && !isSameFacing(theirs.facing, merged.facing))) {
            plan_.conflicts.push_back(
                fmt::format("{} is at ({}, {}) here, and has been moved or turned in the scene, to ({}, {})",
                            graph().pathOf(*object), ours.at.x, ours.at.y, theirs.at.x, theirs.at.y));
            return std::nullopt;
        }
        const bool isThere =
            distance(theirs.at, merged.at) < samePlace / 100 && isSameFacing(theirs.facing, merged.facing);
        return isThere ? std::nullopt : std::optional(merged);
    }

    void moveSpawns(const std::map<std::string, Link::Point>& points) {
        std::vector<Link::Point> wanted;
        for (const auto& [id, base] : link_.spawns) {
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
                attempt("move " + graph().pathOf(object), [&] {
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
        plan_.touchesInherited = plan_.touchesInherited || !shared.empty();
        const double moved = distance(placeOf(graph(), object), point.at);
        const std::string what = fmt::format("{} {}{}{}", moved > 0 ? "moved" : "turned", graph().pathOf(object),
                                             moved > 0 ? fmt::format(" by {:.2f} m", moved) : "",
                                             shared.empty() ? ""
                                             : inShared_    ? ", in every instance"
                                                            : ", in this instance only");
        say(splices, what, [&](Splices& own) { graph().scribe->move(own, object, pose, inShared_); });
    }

    void keepIfPlaced(const Splices& splices, const std::vector<Link::Point>& points) {
        source_ = tried(splices);
        for (const Link::Point& point : points) {
            const std::optional<std::size_t> object = objectIn(graph(), point.object);
            if (!object || distance(placeOf(graph(), *object), point.at) > samePlace) {
                plan_.conflicts.push_back(fmt::format(
                    "{} would not end up where it is here{}", object ? graph().pathOf(*object) : point.object,
                    inShared_ ? ": other instances of it were moved differently" : ""));
            }
        }
    }

    void editTables() {
        Splices splices;
        for (const auto& [id, base] : link_.tables) {
            const Territory* territory = findById(level_.catalog.territories, id);
            if (territory == nullptr) {
                continue;
            }
            Link::Table ours{base.sources, territory->density.min, territory->density.max};
            for (const TableRow& row : territory->enemies) {
                ours.weights[row.prefab] = row.weight;
            }
            if (std::tie(ours.min, ours.max, ours.weights) != std::tie(base.min, base.max, base.weights)) {
                attempt("the territory " + displayName(*territory), [&] { editTable(splices, base, ours); });
            }
        }
        if (!splices.files().empty()) {
            source_ = tried(splices);
        }
    }

    std::vector<Table> tablesCalled(const std::vector<std::string>& keys) const {
        std::vector<Table> tables;
        for (std::size_t record = 0; record < graph().records.size(); ++record) {
            if (graph().records[record].script == link_.options.table.value_or(imports::TableChoice()).script) {
                tables.push_back(readTable(graph(), record, *link_.options.table));
            }
        }
        std::erase_if(tables, [&](const Table& table) { return std::ranges::count(keys, table.key) == 0; });
        return tables;
    }

    void editTable(Splices& splices, const Link::Table& base, const Link::Table& ours) {
        const std::vector<Table> tables = tablesCalled(base.sources);
        if (tables.empty()) {
            throw CannotWrite("no table in the scene stands for it");
        }
        for (const auto& [name, member, was, now] : {std::tuple("minimum", &Table::min, base.min, ours.min),
                                                     std::tuple("maximum", &Table::max, base.max, ours.max)}) {
            if (was != now) {
                attempt(fmt::format("the {} of {}", name, tables.front().name), [&] {
                    if (tables.size() > 1) {
                        throw CannotWrite(
                            fmt::format("it is the sum of {} tables; change one of them in the engine", tables.size()));
                    }
                    sayNumber(splices, fmt::format("the {} of {}", name, tables.front().name), tables.front().*member,
                              was, now);
                });
            }
        }
        for (const Table& table : tables) {
            for (const Table::Row& row : table.rows) {
                const std::string enemy = idFromName(row.enemy);
                const double now = ours.weights.contains(enemy) ? ours.weights.at(enemy) : 0;
                if (base.weights.contains(enemy) && base.weights.at(enemy) != now) {
                    const std::string what = fmt::format("the weight of {} in {}", row.enemy, table.name);
                    attempt(what, [&] {
                        sayNumber(splices, what, row.weight,
                                  tables.size() > 1 ? row.weight.value : base.weights.at(enemy), now);
                    });
                }
            }
        }
        for (const auto& [enemy, weight] : ours.weights) {
            if (!base.weights.contains(enemy)) {
                plan_.notWritten.push_back(
                    fmt::format("the new enemy {} in {}: add it in the engine", enemy, tables.front().name));
            }
        }
    }

    void sayNumber(Splices& splices, const std::string& what, const std::optional<TableNumber>& number, double was,
                   double now) {
        if (!number || !number->place) {
            throw CannotWrite("the file has no field for it");
        }
        if (number->value != was && number->value != now) {
            plan_.conflicts.push_back(
                fmt::format("{} is {} here, and has been set to {} in the scene", what, now, number->value));
        } else if (number->value != now) {
            say(splices, fmt::format("set {} to {}", what, now),
                [&](Splices& own) { graph().scribe->setNumber(own, *number->place, now, inShared_); });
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
        Source after = tried(splices);
        const std::vector<std::size_t> spawns = spawnsIn(after, link_);
        const auto isThere = [&](std::size_t object) {
            return distance(placeOf(after.map.engine->graph, object), *place) < samePlace;
        };
        if (spawns.size() != count || (place && std::ranges::none_of(spawns, isThere))) {
            throw CannotWrite("the chosen selector would not then pick just the points that are here");
        }
        for (const Path& file : splices.files()) {
            plan_.changed.push_back({nameWithin(plan_.project, file), what});
        }
        source_ = std::move(after);
    }

    void addSpawn(const std::string& id, Link::Point point) {
        const std::vector<std::size_t> spawns = spawnsIn(source_, link_);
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
        plan_.addedSpawns.push_back(id);
    }

    /// "Cube (7)" or "Marker3D7", as the engine would number it.
    std::string freeNameBeside(std::size_t like) const {
        const Object& object = graph().objects[like];
        const bool isGodot = !object.type.empty();
        std::string stem =
            object.name.substr(0, isGodot ? object.name.find_last_not_of("0123456789") + 1 : object.name.rfind(" ("));
        // Unity allows equal names, and "name:" picks only those.
        if (!isGodot && std::ranges::count(link_.options.choices.at(Role::Spawns), "name:" + object.name) > 0) {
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
        const std::vector<std::size_t> spawns = spawnsIn(source_, link_);
        const std::optional<std::size_t> object = objectIn(graph(), base.object);
        if (!object || !std::ranges::binary_search(spawns, *object)) {
            return;
        }
        if (distance(placeOf(original_->graph, objectIn(original_->graph, base.object).value()), base.at) > samePlace) {
            plan_.conflicts.push_back(fmt::format("{} was deleted here, and has been moved in the scene", id));
            return;
        }
        Splices splices;
        graph().scribe->remove(splices, *object, itemsFor(*object));
        keepIfCounted(splices, "removed " + graph().pathOf(*object), spawns.size() - 1, std::nullopt);
    }

    void listOtherEdits() {
        const auto isOwn = [](const auto& thing) { return !thing.id.starts_with(imports::importedPrefix); };
        for (const Wall& wall : level_.walls) {
            if (wall.source == WallSource::Authored) {
                plan_.notWritten.push_back(fmt::format(
                    "the wall {} at ({}, {}), {} m high: build it in the engine, or what it hides is in view", wall.id,
                    wall.points.front().x, wall.points.front().y, wall.height));
            }
        }
        for (const Structure& structure : level_.structures) {
            if (isOwn(structure)) {
                plan_.notWritten.push_back(fmt::format("the structure {}: build it in the engine", structure.id));
            }
        }
        for (const Room& room : level_.rooms) {
            if (const std::size_t things = room.props.size() + room.propSlots.size() + room.torches.size();
                things > 0) {
                plan_.notWritten.push_back(
                    fmt::format("the {} props and torches in {}: place them in the engine", things, displayName(room)));
            }
        }
    }

    const Level& level_;
    Link link_;
    bool inShared_;
    LevelIndex index_;
    Source source_;
    std::shared_ptr<const imports::EngineSource> original_;
    WriteBack plan_;
};

} // namespace

std::string WriteBack::diff() const {
    std::string text;
    for (const ChangedFile& file : files) {
        text += diffOf(nameWithin(project, file.path), file.before, file.after);
    }
    return text;
}

WriteBack planWriteBack(const Level& level, const Path& levelFile, bool inShared) {
    return Planner(level, levelFile, inShared).plan();
}

void writeBack(const WriteBack& plan) {
    if (!plan.conflicts.empty()) {
        throw InputError(toUtf8(plan.scene), "",
                         fmt::format("nothing was written, because {}. Import the scene again to take its side",
                                     fmt::join(plan.conflicts, "; ")));
    }
    if (plan.files.empty()) {
        return;
    }
    const Disk disk;
    const SaveLock lock(plan.project, disk);
    std::vector<FileChange> changes;
    for (const WriteBack::ChangedFile& file : plan.files) {
        if (readFileBytes(file.path) != file.before) {
            throw InputError(toUtf8(file.path), "", "it has just changed, so nothing was written; try again");
        }
        changes.push_back({nameWithin(plan.project, file.path), [&file] { return file.after; }});
    }
    lock.write(changes);
}

} // namespace alcove::editor::engine
