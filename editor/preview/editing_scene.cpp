#include "preview/editing_scene.hpp"

#include "analysis/cast.hpp"
#include "document/derive.hpp"
#include "preview/cutaway.hpp"
#include "preview/scene_picking.hpp"

#include <alcove/angles.hpp>

namespace alcove::editor::preview {
namespace {

/// On the storey on show, a room's floor is left to the plan's own picking, which knows doors and slots too.
std::optional<ObjectRef> roomOffStorey(const Room& room, const Storey& storey) {
    return storey.holds(room) ? std::nullopt : std::optional(ObjectRef{ObjectKind::Room, room.id, {}});
}

/// What a click on it selects.
std::optional<ObjectRef> subjectOf(const Level& level, const Storey& storey, const Structure& structure) {
    if (structure.source == StructureSource::Authored) {
        return ObjectRef{ObjectKind::Structure, structure.id, {}};
    }
    const Room* room = findById(level.rooms, structure.room);
    for (const Fixture& fixture : room != nullptr ? std::span(room->fixtures) : std::span<const Fixture>()) {
        if (structure.id == fixtureStructureId(fixture.id)) {
            return ObjectRef{ObjectKind::Fixture, fixture.id, room->id};
        }
    }
    return room != nullptr ? roomOffStorey(*room, storey) : std::nullopt;
}

std::optional<ObjectRef> subjectOf(const Wall& wall) {
    return wall.source == WallSource::Authored ? std::optional(ObjectRef{ObjectKind::Wall, wall.id, {}}) : std::nullopt;
}

bool isWallHidden(const Workspace& workspace, const Wall& wall) {
    return !workspace.hidden.empty() && (workspace.isHidden({ObjectKind::Wall, wall.id, {}}) ||
                                         workspace.isHidden({ObjectKind::Room, wall.room, {}}));
}

/// The tallest that can stand there, since that is the one most likely to be seen.
Figure standInFor(const Catalog& catalog, const Room& room, const Spawn& spawn) {
    constexpr Color unused{0.45, 0.47, 0.52};
    const std::vector<const Enemy*> enemies = Cast(catalog, room).at(spawn);
    if (enemies.empty()) {
        return figureOf({.appearance = {.shape = "wraith", .color = unused}}, baseOf(room, spawn), spawn.facing);
    }
    return figureOf(*std::ranges::max(enemies, {}, &Enemy::height), baseOf(room, spawn), spawn.facing);
}

} // namespace

bool isBareTrigger(const Level& level, const Room& room) {
    return !(level.ground && room.elevation == 0) && !hasFloor(level, room);
}

View Orbit::view() const {
    const Vec2 tilt = directionOf(pitch);
    return {atHeight(target - directionOf(yaw) * (range * tilt.x), elevation + 1 - range * tilt.y), yaw, pitch};
}

void Orbit::turn(double left, double up) {
    yaw = wrapDegrees(yaw + left);
    pitch = std::clamp(pitch + up, -89.0, -2.0);
}

void Orbit::zoom(double factor) {
    range = std::clamp(range * factor, 2.0, furthest);
}

void Orbit::pan(Vec2 step) {
    target += directionOf(yaw) * step.y - leftOf(directionOf(yaw)) * step.x;
}

void Orbit::frame(const Box& ground, double rise) {
    constexpr double furthestOfAll = 400;
    target = ground.centre();
    range = std::clamp(std::max(1.1 * ground.size().y, 1.7 * rise) / (2 * tangentOf(fov / 2)), 8.0, furthestOfAll);
    furthest = std::clamp(1.5 * range, furthest, furthestOfAll);
}

Scene& EditingScene::build(const LevelIndex& index, const Workspace& workspace, const Lens& lens, double reach,
                           const Options& options) {
    constexpr Color backdrop{0.082, 0.09, 0.11};
    const Lighting evenLight{{1, 0.97, 0.92}, 0.7, 205, 58, 0.36, {}};
    const Level& level = index.level();
    workspace_ = &workspace;
    if (hidden_ != workspace.hidden) {
        hidden_ = workspace.hidden;
        ++hiddenRevision_;
    }
    scene_ = {.index = &index,
              .lens = lens,
              .fog = {reach, FogMode::Radial, 0.75 * reach, options.atmosphere ? level.fog.color : backdrop, {}},
              .lighting = options.atmosphere ? level.lighting : evenLight,
              .masonry = {.roofs = options.roofs,
                          .lintels = options.roofs,
                          .tinted = !options.atmosphere,
                          .distant = !options.atmosphere,
                          .revision = hiddenRevision_,
                          .top = options.top},
              .isGone = [&workspace](const Wall& wall) { return isWallHidden(workspace, wall); },
              .coat = [this, options](const Structure& structure) { return coatFor(structure, options); },
              .floor = options.floor,
              .dimBelow = workspace.storey.low};
    subjects_.clear();
    floorTints_.clear();

    const Box around = Box::around(lens.view().eye.plan(), reach);
    index.forEachRoom(around, [&](const Room& room) { addRoom(room, options); });
    if (level.player.start && options.spawns) {
        const double width = 2 * level.player.radius;
        scene_.figures.push_back({.shape = Shape::Hero,
                                  .at = *startOf(level),
                                  .facing = level.player.facing,
                                  .size = {width, width, level.player.height},
                                  .castsShadow = true});
        name({ObjectKind::Start, {}, {}});
    }
    addPieces(around, options.roofs);
    if (!options.atmosphere) {
        std::ranges::for_each(scene_.lamps, [](Lamp& lamp) { lamp.intensity = 0; });
    }
    return scene_;
}

void EditingScene::clearTheWay(Vec2 middle) {
    const auto selected = std::ranges::find_if(scene_.figures, &Figure::selected);
    const Level& level = scene_.index->level();
    if (selected != scene_.figures.end() && workspace_->selection.size() == 1) {
        keepInSight(scene_, {selected->at.plan(), selected->size.x / 2, selected->size.z, selected->at.z});
    } else if (const auto floor = landingOf(scene_, {atHeight(middle, scene_.lens.view().eye.z), {0, 0, -1}})) {
        keepInSight(scene_, {middle, level.player.radius, level.player.height, floor->z});
    }
}

Coat EditingScene::coatFor(const Structure& structure, const Options& options) const {
    constexpr double colliderOpacity = 0.15;
    Coat coat = coatOf(structure);
    if (const auto tint = floorTints_.find(structure.room); tint != floorTints_.end() && scene_.masonry.tinted) {
        coat.floorTint = tint->second;
    }
    const ObjectRef subject{ObjectKind::Structure, structure.id, {}};
    coat.selected = workspace_->selection.contains(subject);
    if (workspace_->isHidden(subject) || workspace_->isHidden({ObjectKind::Room, structure.room, {}})) {
        coat.opacity = 0;
    } else if (options.colliders || coat.selected) {
        coat.opacity = std::max(coat.opacity, colliderOpacity);
    }
    return coat;
}

/// Names the figure just added, or takes it back if it is hidden or cut away.
void EditingScene::name(const ObjectRef& subject) {
    if (workspace_->isHidden(subject) || scene_.figures.back().at.z >= scene_.masonry.top) {
        scene_.figures.pop_back();
        return;
    }
    scene_.figures.back().selected = workspace_->selection.contains(subject);
    subjects_.push_back(subject);
}

void EditingScene::addRoom(const Room& room, const Options& options) {
    constexpr double lightSpill = 10;
    const Catalog& catalog = scene_.index->level().catalog;
    Box3 bounds = Box3::over(boundsOf(room.outline), room.elevation, room.elevation + room.height.value_or(0));
    std::ranges::for_each(room.spawns, [&](const Spawn& spawn) { bounds.add(baseOf(room, spawn)); });
    if (!scene_.lens.mayShow(bounds.grown(lightSpill))) {
        return;
    }
    if (const Territory* territory = territoryOf(catalog, room);
        territory != nullptr && territory->color && !scene_.index->structures().empty()) {
        floorTints_.emplace(room.id, *territory->color);
    }
    for (const Spawn& spawn : options.spawns ? std::span(room.spawns) : std::span<const Spawn>()) {
        scene_.figures.push_back(standInFor(catalog, room, spawn));
        name({ObjectKind::Spawn, spawn.id, room.id});
    }
    for (const Prop& prop : room.props) {
        addProp(scene_, propKindOf(catalog, prop.kind), baseOf(room, prop), prop.facing);
        name({ObjectKind::Prop, prop.id, room.id});
    }
    for (const Torch& torch : room.torches) {
        if (const ObjectRef subject{ObjectKind::Torch, torch.id, room.id}; !workspace_->isHidden(subject)) {
            addTorch(scene_, room, torch);
            name(subject);
        }
    }
}

void EditingScene::addPieces(const Box& around, bool roofs) {
    const Level& level = scene_.index->level();
    if (level.pieces.empty()) {
        pieces_.reset();
        return;
    }
    if (!pieces_ || !level.pieces.changesSince(pieces_->level().pieces).empty() ||
        !level.walls.changesSince(pieces_->level().walls).empty() || level.pieceKinds != pieces_->level().pieceKinds) {
        Level onlyPieces = level;
        onlyPieces.streaming.reset();
        pieces_ = std::make_unique<PieceMap>(onlyPieces);
        scene_.masonry.revision = ++hiddenRevision_;
    }
    pieces_->forEachIn(pieces_->tilesUnder(around), [&](PieceIndex piece) {
        const PieceRecord& record = pieces_->pieces()[piece];
        if ((roofs || !record.kind->roof) &&
            scene_.lens.mayShow(record.at, length(record.size.plan()) + record.size.z)) {
            addPiece(scene_, record, false);
            name({ObjectKind::Piece, std::string(record.id), {}});
        }
    });
    scene_.isStreamed = [this](const Wall& wall) { return pieces_->shows(wall); };
}

/// An imported level is a few large structures, and a click on its floor means the room there.
std::optional<ObjectRef> EditingScene::subjectAt(Vec3 point, Vec3 normal, const Structure& structure) const {
    constexpr double lying = 0.7;
    const Level& level = scene_.index->level();
    auto subject = subjectOf(level, workspace_->storey, structure);
    const Room* room = normal.z > lying ? scene_.index->roomHolding(point) : nullptr;
    if (room == nullptr || !isBareTrigger(level, *room) || structure.source != StructureSource::Authored ||
        workspace_->selection.contains(*subject) ||
        workspace_->locator.boundsOf(level, structure).plan().size().x < boundsOf(room->outline).size().x) {
        return subject;
    }
    return roomOffStorey(*room, workspace_->storey);
}

std::optional<Hit> EditingScene::pick(const Ray& ray) const {
    const Level& level = scene_.index->level();
    const auto isFree = [&](const std::optional<ObjectRef>& object) {
        return !(object && workspace_->isLocked(*object));
    };
    const auto isFreeStructure = [&](const Structure& structure) {
        return isFree(subjectOf(level, workspace_->storey, structure));
    };
    double nearest = furthestAlong(scene_, ray);
    std::optional<Hit> hit;
    const auto take = [&](const std::optional<SceneryHit>& met) {
        if (met) {
            nearest = met->reach;
            hit = Hit{ray.at(nearest), met->wall != nullptr ? subjectOf(*met->wall) : std::nullopt};
            if (met->structure != nullptr) {
                hit->object = subjectAt(hit->at, met->normal, *met->structure);
            }
        }
    };
    take(firstMasonry(scene_, ray, nearest, [&](const Wall& wall) { return isFree(subjectOf(wall)); }));
    take(firstOpaqueStructure(scene_, ray, nearest, isFreeStructure));

    bool isFigure = false;
    for (std::size_t figure = 0; figure < subjects_.size(); ++figure) {
        if (const auto entry = entryInto(scene_.figures[figure], ray);
            entry && *entry <= nearest && isFree(subjects_[figure])) {
            nearest = *entry;
            hit = Hit{ray.at(nearest), subjects_[figure]};
            isFigure = true;
        }
    }
    if (!isFigure) {
        take(firstClearStructure(scene_, ray, nearest, isFreeStructure));
    }
    return hit;
}

} // namespace alcove::editor::preview
