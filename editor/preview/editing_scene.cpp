#include "preview/editing_scene.hpp"

#include <alcove/angles.hpp>

namespace alcove::editor::preview {
namespace {

constexpr double furthestPick = 1000;

/// How far along the ray it enters the figure's box.
std::optional<double> entryInto(const Figure& figure, const Ray& ray) {
    const Vec2 origin = rotated(ray.origin.plan() - figure.at.plan(), -figure.facing);
    const Vec2 direction = rotated(ray.direction.plan(), -figure.facing);
    double enters = 0;
    double leaves = furthestPick;
    const auto clip = [&](double from, double along, double size) {
        const double first = (-size / 2 - from) / along;
        const double second = (size / 2 - from) / along;
        enters = std::max(enters, std::min(first, second));
        leaves = std::min(leaves, std::max(first, second));
    };
    clip(origin.x, direction.x, figure.size.x);
    clip(origin.y, direction.y, figure.size.y);
    clip(ray.origin.z - figure.at.z - figure.size.z / 2, ray.direction.z, figure.size.z);
    return enters > 0 && enters <= leaves ? std::optional(enters) : std::nullopt;
}

bool isWallHidden(const Workspace& workspace, const Wall& wall) {
    return !workspace.hidden.empty() && (workspace.isHidden({ObjectKind::Wall, wall.id, {}}) ||
                                         workspace.isHidden({ObjectKind::Room, wall.room, {}}));
}

/// The tallest that can stand there, since that is the one most likely to be seen.
Figure standInFor(const Catalog& catalog, const Room& room, const Spawn& spawn) {
    constexpr Color unused{0.45, 0.47, 0.52};
    const Territory* territory = combatTerritoryOf(catalog, room);
    const auto enemies = territory != nullptr ? enemiesFor(catalog, *territory, spawn) : std::vector<const Enemy*>();
    if (enemies.empty()) {
        return figureOf({.appearance = {.shape = "wraith", .color = unused}}, spawn.at, spawn.facing);
    }
    return figureOf(*std::ranges::max(enemies, {}, &Enemy::height), spawn.at, spawn.facing);
}

} // namespace

View Orbit::view() const {
    const Vec2 tilt = directionOf(pitch);
    return {atHeight(target - directionOf(yaw) * (range * tilt.x), 1 - range * tilt.y), yaw, pitch};
}

void Orbit::turn(double left, double up) {
    yaw = wrapDegrees(yaw + left);
    pitch = std::clamp(pitch + up, -89.0, -2.0);
}

void Orbit::zoom(double factor) {
    range = std::clamp(range * factor, 2.0, 110.0);
}

void Orbit::pan(Vec2 step) {
    target += directionOf(yaw) * step.y - leftOf(directionOf(yaw)) * step.x;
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
                          .revision = hiddenRevision_},
              .isGone = [&workspace](const Wall& wall) { return isWallHidden(workspace, wall); }};
    subjects_.clear();

    const Box around = Box::around(lens.view().eye.plan(), reach);
    index.forEachRoom(around, [&](const Room& room) { addRoom(room, options); });
    if (level.player.start && options.spawns) {
        const double width = 2 * level.player.radius;
        scene_.figures.push_back({.shape = Shape::Hero,
                                  .at = atHeight(*level.player.start, 0),
                                  .facing = level.player.facing,
                                  .size = {width, width, 1.8},
                                  .castsShadow = true});
        name({ObjectKind::Start, {}, {}});
    }
    addPieces(around, options.roofs);
    if (!options.atmosphere) {
        std::ranges::for_each(scene_.lamps, [](Lamp& lamp) { lamp.intensity = 0; });
    }
    return scene_;
}

/// Names the figure just added, or takes it back if it is hidden.
void EditingScene::name(const ObjectRef& subject) {
    if (workspace_->isHidden(subject)) {
        scene_.figures.pop_back();
        return;
    }
    scene_.figures.back().selected = workspace_->selection.contains(subject);
    subjects_.push_back(subject);
}

void EditingScene::addRoom(const Room& room, const Options& options) {
    constexpr double lightSpill = 10;
    const Catalog& catalog = scene_.index->level().catalog;
    const Box bounds = boundsOf(room.outline);
    if (!scene_.lens.mayShow(atHeight(bounds.centre(), 0), length(bounds.size()) / 2 + lightSpill)) {
        return;
    }
    for (const Spawn& spawn : options.spawns ? std::span(room.spawns) : std::span<const Spawn>()) {
        scene_.figures.push_back(standInFor(catalog, room, spawn));
        name({ObjectKind::Spawn, spawn.id, room.id});
    }
    for (const Prop& prop : room.props) {
        addProp(scene_, propKindOf(catalog, prop.kind), prop.at, prop.facing);
        name({ObjectKind::Prop, prop.id, room.id});
    }
    for (const Torch& torch : room.torches) {
        if (const ObjectRef subject{ObjectKind::Torch, torch.id, room.id}; !workspace_->isHidden(subject)) {
            addTorch(scene_, torch);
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

std::optional<Hit> EditingScene::pick(const Ray& ray) const {
    const bool downwards = ray.direction.z < 0;
    double nearest = downwards ? std::min(furthestPick, -ray.origin.z / ray.direction.z) : furthestPick;
    std::optional<Hit> hit = nearest < furthestPick ? std::optional(Hit{ray.at(nearest), {}}) : std::nullopt;
    const auto consider = [&](double reach, const std::optional<ObjectRef>& object) {
        if (reach > 0 && reach <= nearest && !(object && workspace_->isLocked(*object))) {
            nearest = reach;
            hit = Hit{ray.at(reach), object};
        }
    };
    const auto considerWall = [&](double reach, const Wall& wall) {
        if (wall.source != WallSource::Prop && !scene_.isGone(wall)) {
            consider(reach, wall.source == WallSource::Authored
                                ? std::optional(ObjectRef{ObjectKind::Wall, wall.id, {}})
                                : std::nullopt);
        }
    };

    const double searched = std::min(nearest, 2 * (scene_.reach() + ray.origin.z));
    const Segment path{ray.origin.plan(), ray.at(searched).plan()};
    scene_.index->forEachSegment(boundsOf(path), [&](const WallSegment& part) {
        if (const auto along = crossing(path, part.segment);
            along && ray.at(*along * searched).z <= part.wall->height) {
            considerWall(*along * searched, *part.wall);
        }
    });
    scene_.index->forEachSolid(boundsOf(path), [&](const Wall& wall) {
        if (const auto top = ray.meetsHeight(wall.height); top && contains(wall.points, *top)) {
            considerWall((wall.height - ray.origin.z) / ray.direction.z, wall);
        }
    });
    for (std::size_t figure = 0; figure < subjects_.size(); ++figure) {
        consider(entryInto(scene_.figures[figure], ray).value_or(0), subjects_[figure]);
    }
    return hit;
}

} // namespace alcove::editor::preview
