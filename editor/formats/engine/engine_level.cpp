// An engine's scene becomes a Scene with its roles stated, which the 3D import cuts into rooms. What only an engine
// knows is then put in: the ids, the enemy tables, the camera and the fog.

#include "base/rounding.hpp"
#include "document/ids.hpp"
#include "formats/engine/link.hpp"
#include "formats/engine/saved_choices.hpp"
#include "formats/engine/scenery.hpp"
#include "formats/engine/tables.hpp"
#include "formats/importing/assembly.hpp"
#include "formats/importing/words.hpp"
#include "formats/scene/scene_source.hpp"

#include <alcove/camera.hpp>
#include <alcove/level_io.hpp>
#include <alcove/text_file.hpp>

#include <fmt/core.h>

namespace alcove::editor::engine {
namespace {

using imports::SceneNode;

/// Carries an object's number through the 3D import.
constexpr const char* numberProperty = "engine object";

Box boundsOfNode(const imports::Scene& scene, const SceneNode& node) {
    Box3 own;
    for (const imports::MeshPart& part :
         node.mesh ? std::span(scene.meshes[*node.mesh].parts) : std::span<const imports::MeshPart>()) {
        own.add(part.shape.bounds());
    }
    Box3 bounds{node.transform.origin(), node.transform.origin()};
    for (const Affine& placement : node.placements) {
        bounds.add(placement.box(own));
    }
    return bounds.plan();
}

bool isRoomSized(const imports::Scene& scene) {
    constexpr double widestRoom = 50;
    Box bounds;
    for (const SceneNode& node : scene.nodes) {
        bounds.add(boundsOfNode(scene, node));
    }
    return std::max(bounds.size().x, bounds.size().y) <= widestRoom;
}

/// A level is often blocked out on a plane many times its size, which would be hundreds of empty rooms.
std::optional<Box> boundsBesideVastPlanes(const imports::Scene& scene) {
    constexpr double vast = 150;
    constexpr double margin = 20;
    Box rest;
    bool hasOne = false;
    for (const SceneNode& node : scene.nodes) {
        const Box bounds = boundsOfNode(scene, node);
        if (node.role == Role::Walls && node.placements.size() == 1 &&
            std::min(bounds.size().x, bounds.size().y) > vast) {
            hasOne = true;
        } else {
            rest.add(bounds);
        }
    }
    return hasOne && !rest.empty() ? std::optional(rest.grown(margin)) : std::nullopt;
}

class EngineLevel {
public:
    EngineLevel(const Source& source, const ImportOptions& given, imports::Import& made)
        : source_(source), graph_(source.map.engine->graph), given_(given), options_(settledOptions(source, given)),
          made_(made), tables_(tablesOfObjects(graph_, options_.table->script)) {}

    void build(Progress* progress) {
        if (given_.cellSize.value_or(1) != 1) {
            throw InputError(toUtf8(source_.path), "", "an engine's unit is the metre, so it takes no cell size");
        }
        const imports::SourceFile file{source_.path};
        imports::SceneBuilder builder(file);
        builder.scene().statesRoles = true;
        addScenery(source_, options_, builder);
        for (const Role role : {Role::Rooms, Role::Spawns, Role::Start, Role::Exit}) {
            addMarkers(role, builder);
        }
        builder.scene().isOneRoom = picked(Role::Start).empty() && isRoomSized(builder.scene());
        builder.scene().keepsOpenGroundWhole = true;
        builder.scene().playedWithin = boundsBesideVastPlanes(builder.scene());
        const Source inner{source_.path, source_.format, sourceOfScene(file, builder.finish())};
        std::ranges::copy(inner.map.guessed, std::back_inserter(made_.report.guessed));
        std::ranges::copy(inner.map.skipped, std::back_inserter(made_.report.skipped));
        buildSceneLevel(inner, {.splitsRooms = given_.splitsRooms, .asTemplate = given_.asTemplate}, made_, progress);

        reportChoices();
        takeCameraAndFog();
        Level& level = made_.level;
        if (given_.asTemplate) {
            nameSpawns(level.catalog.templates.edit(0).room);
            return;
        }
        link_ = {graph_.project, nameWithin(graph_.project, graph_.file), options_, source_.map.engine->files.digest()};
        if (!picked(Role::Spawns).empty()) {
            clearTables();
            for (std::size_t room = 0; room < level.rooms.size(); ++room) {
                furnishRoom(level.rooms.edit(room));
            }
            sizePools();
        }
        storeLink(level, link_);
    }

private:
    std::vector<std::size_t> picked(Role role) const {
        return options_.choices.contains(role) ? objectsPicked(source_.map, options_.choices.at(role))
                                               : std::vector<std::size_t>();
    }

    void addMarkers(Role role, imports::SceneBuilder& builder) {
        for (const std::size_t object : picked(role)) {
            const Object& source = graph_.objects[object];
            SceneNode node{.id = idFromName(source.parent && role == Role::Rooms ? graph_.objects[*source.parent].name
                                                                                 : source.name),
                           .name = source.name,
                           .transform = Affine::moving(placeOf(graph_, object)),
                           .facing = facingOf(graph_, object),
                           .properties = {{objectProperty, graph_.pathOf(object)}},
                           .role = role};
            if (role == Role::Spawns) {
                node.properties.push_back({numberProperty, static_cast<double>(object)});
                node.body = ownEnemyOf(object);
            } else if (role == Role::Rooms) {
                TriangleMesh shape = triggerShapeOf(graph_, object);
                if (shape.triangles.empty() || !source.active) {
                    builder.skip(
                        fmt::format("\"{}\" as a room, since it is not an active trigger", graph_.pathOf(object)));
                    continue;
                }
                node.name = source.parent ? graph_.objects[*source.parent].name : source.name;
                node.mesh = builder.add(imports::SceneMesh{source.name, {{std::move(shape)}}}, source.name);
                node.placements = {Affine()};
            }
            builder.add(std::move(node), graph_.pathOf(object));
        }
    }

    Enemy enemyCalled(const std::string& name, const std::optional<Enemy>& body) {
        Enemy enemy = body.value_or(Enemy());
        enemy.id = idFromName(name);
        enemy.name = name;
        return enemy;
    }

    /// For a point with no table: the enemy that it is, or that its script makes.
    Enemy ownEnemyOf(std::size_t index) {
        const Object& object = graph_.objects[index];
        const std::string kind = object.instanceOf.empty() ? "Enemy" : object.instanceOf.front();
        const auto [entry, isNew] = ownEnemies_.try_emplace(kind);
        if (isNew) {
            std::optional<Enemy> body =
                object.moves || !object.instanceOf.empty() ? bodyOfObject(graph_, index) : std::nullopt;
            for (const std::size_t record : object.isCharacter ? std::vector<std::size_t>() : object.records) {
                const auto made = bodyOfField(*source_.map.engine->engine, graph_, graph_.records[record].fields);
                body = made ? made : body;
            }
            // A spawner's own little mesh says nothing of the enemy.
            constexpr double smallestBody = 0.5;
            body = body && body->height >= smallestBody ? body : std::nullopt;
            entry->second = enemyCalled(kind, body);
            unsized_[entry->second.id] = !body;
        }
        return entry->second;
    }

    void reportChoices() {
        imports::ImportReport& report = made_.report;
        const ImportOptions saved = savedChoicesFor(source_);
        report.taken.clear();
        // In an engine that is every collider, and no news.
        std::erase_if(report.skipped,
                      [](const std::string& line) { return line.starts_with("as cover, what is never drawn"); });
        for (const auto& [role, selectors] : options_.choices) {
            if (role == Role::Lights || role == Role::Props) {
                report.skipped.push_back(
                    fmt::format("--{}, which an engine's scene does not take", imports::nameOf(role).id));
            } else if (!selectors.empty()) {
                report.taken.push_back({role, selectors, picked(role).size(),
                                        !given_.choices.contains(role) && !saved.choices.contains(role)});
            }
        }
        if (!options_.table->script.empty()) {
            report.guessed.push_back("The enemy tables are --table " + textOf(*options_.table));
        }
        if (picked(Role::Spawns).empty()) {
            report.guessed.emplace_back("Nothing is taken as a spawn point; choose with --spawns");
        }
    }

    void takeCameraAndFog() {
        Level& level = made_.level;
        level.camera.fov = std::clamp(roundTo(graph_.fov.value_or(level.camera.fov), 0.01), 1.0, 179.0);
        const auto fogOf = [&](const Reach& reach) {
            const double cutoff = std::clamp(roundTo(reach.distance, 0.01), 0.01, alcove::limits::size);
            return Fog{.cutoff = cutoff, .mode = reach.mode, .start = tidy(cutoff / 4), .color = level.fog.color};
        };
        std::vector<Reach> reaches = graph_.reaches;
        std::erase_if(reaches, [](const Reach& reach) { return !(reach.distance > 0); });
        const Reach nearest =
            std::ranges::min(reaches, {}, [&](const Reach& reach) { return sightReach(level.camera, fogOf(reach)); });
        level.fog = fogOf(nearest);
        std::erase_if(made_.report.cover, [](const std::string& line) { return line.starts_with("fog, "); });
        made_.report.guessed.push_back(fmt::format("Sight ends at {} m: {}", level.fog.cutoff, nearest.reason));
        if (!graph_.fov) {
            made_.report.guessed.push_back(
                fmt::format("The scene has no camera, so the field of view is taken as {}°", level.camera.fov));
        }
    }

    /// Returns the object of each point. An id is made of the object's name and its parent's, and so lasts.
    std::vector<std::size_t> nameSpawns(Room& room) {
        constexpr std::size_t longestName = 40;
        std::vector<std::size_t> objects;
        for (Spawn& spawn : room.spawns) {
            objects.push_back(static_cast<std::size_t>(
                std::get<double>(imports::findProperty(spawn.extras.properties, numberProperty)->value)));
            std::erase_if(spawn.extras.properties,
                          [](const Property& property) { return property.name == numberProperty; });
        }
        if (spawnIds_.empty()) {
            imports::UniqueIds ids;
            for (const std::size_t index : picked(Role::Spawns)) {
                const Object& object = graph_.objects[index];
                const std::string holder =
                    object.parent ? idFromName(graph_.objects[*object.parent].name.substr(0, longestName)) + "/" : "";
                spawnIds_[index] = ids.take(holder + idFromName(object.name.substr(0, longestName)));
            }
        }
        for (std::size_t point = 0; point < objects.size(); ++point) {
            room.spawns[point].id = spawnIds_.at(objects[point]);
        }
        return objects;
    }

    void clearTables() {
        Catalog& catalog = made_.level.catalog;
        std::erase_if(catalog.territories,
                      [](const Territory& territory) { return territory.kind == TerritoryKind::Combat; });
        catalog.enemies.clear();
        catalog.pools.clear();
        std::erase_if(made_.report.guessed, [](const std::string& line) { return line.starts_with("The final"); });
    }

    void addEnemy(const Enemy& enemy) {
        if (!indexOfId(made_.level.catalog.enemies, enemy.id)) {
            made_.level.catalog.enemies.push_back(enemy);
        }
    }

    /// Adds the table to the room's, and returns its enemies.
    std::vector<std::string> addTable(std::size_t record, int points, Link::Table& sum) {
        const Table table = readTable(graph_, record, *options_.table);
        const auto count = [](double number) { return static_cast<int>(std::clamp(number, 0.0, 1e4)); };
        // Games write -1 for no limit.
        const int most = table.max && table.max->value >= 0 ? count(table.max->value) : points;
        sum.sources.push_back(table.key);
        sum.max += most;
        sum.min += table.min ? count(table.min->value) : most;
        std::vector<std::string> enemies;
        for (const Table::Row& row : table.rows) {
            const std::string id = idFromName(row.enemy);
            if (!indexOfId(made_.level.catalog.enemies, id)) {
                const std::optional<Enemy> body = bodyOfField(*source_.map.engine->engine, graph_, *row.item);
                addEnemy(enemyCalled(row.enemy, body));
                unsized_[id] = !body;
            }
            sum.weights.try_emplace(id, std::clamp(row.weight.value, 0.0, alcove::limits::amount));
            enemies.push_back(id);
        }
        return enemies;
    }

    void furnishRoom(Room& room) {
        room.final = room.final && !picked(Role::Exit).empty();
        room.territory = made_.level.catalog.safeTerritory;
        const std::vector<std::size_t> objects = nameSpawns(room);
        Link::Table sum;
        std::map<std::size_t, std::vector<std::string>> enemiesOfTable;
        for (std::size_t point = 0; point < objects.size(); ++point) {
            Spawn& spawn = room.spawns[point];
            link_.spawns[spawn.id] = {graph_.objects[objects[point]].id, baseOf(room, spawn), spawn.facing};
            const std::optional<std::size_t> table = tables_[objects[point]];
            if (table && !enemiesOfTable.contains(*table)) {
                const auto points =
                    std::ranges::count(objects, table, [&](std::size_t object) { return tables_[object]; });
                enemiesOfTable[*table] = addTable(*table, static_cast<int>(points), sum);
            }
            if (table && !enemiesOfTable[*table].empty()) {
                spawn.allowed = enemiesOfTable[*table];
                continue;
            }
            addEnemy(ownEnemyOf(objects[point]));
            sum.weights.try_emplace(spawn.allowed.front(), 1);
            sum.min += table ? 0 : 1;
            sum.max += table ? 0 : 1;
        }
        for (Spawn& spawn : room.spawns) {
            if (std::set(spawn.allowed.begin(), spawn.allowed.end()).size() == sum.weights.size()) {
                spawn.allowed.clear();
            }
        }
        if (!objects.empty()) {
            room.territory = territoryFor(room, sum);
        }
    }

    /// Rooms that share their tables share a territory.
    std::string territoryFor(const Room& room, const Link::Table& sum) {
        for (const auto& [id, other] : link_.tables) {
            if (std::tie(other.sources, other.min, other.max, other.weights) ==
                std::tie(sum.sources, sum.min, sum.max, sum.weights)) {
                return id;
            }
        }
        std::vector<Territory>& territories = made_.level.catalog.territories;
        Territory territory{.id =
                                unusedId(idFromName(made_.level.name + " " + room.name),
                                         [&](const std::string& id) { return indexOfId(territories, id).has_value(); }),
                            .name = room.name,
                            .density = {.min = sum.min, .max = sum.max}};
        for (const auto& [enemy, weight] : sum.weights) {
            territory.enemies.push_back({enemy, weight});
        }
        link_.tables[territory.id] = sum;
        territories.push_back(std::move(territory));
        return territories.back().id;
    }

    void sizePools() {
        Catalog& catalog = made_.level.catalog;
        for (const Enemy& enemy : catalog.enemies) {
            int most = 0;
            for (const auto& [id, table] : link_.tables) {
                most += table.weights.contains(enemy.id) ? table.max : 0;
            }
            catalog.pools.push_back({enemy.id, std::min(most, alcove::limits::count)});
            if (unsized_[enemy.id]) {
                made_.report.guessed.push_back(
                    fmt::format("Nothing gives the size of \"{}\", so it is {} m tall and {} m wide", enemy.name,
                                enemy.height, 2 * enemy.radius));
            }
        }
    }

    const Source& source_;
    const Graph& graph_;
    const ImportOptions& given_;
    ImportOptions options_;
    imports::Import& made_;
    std::vector<std::optional<std::size_t>> tables_;
    std::map<std::string, Enemy> ownEnemies_;
    std::map<std::string, bool> unsized_;
    std::map<std::size_t, std::string> spawnIds_;
    Link link_;
};

} // namespace

void buildEngineLevel(const Source& source, const ImportOptions& options, imports::Import& made, Progress* progress) {
    EngineLevel(source, options, made).build(progress);
}

} // namespace alcove::editor::engine
