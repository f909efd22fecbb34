#include "preview/terrain.hpp"

namespace alcove::editor::preview {
namespace {

constexpr double wallHealth = 40;
constexpr double storeyHeight = 2.4; ///< A piece this high crumbles like a wall.

/// A kerb is stepped over.
HeightRange heightsInTheWay(const Block& collider) {
    constexpr double kerb = 0.25;
    return {collider.centre.z - collider.half.z, collider.centre.z + collider.half.z - kerb};
}

void addSides(const PieceRecord& record, const Box& box, std::vector<Obstacle>& obstacles) {
    const Block collider = record.collider();
    if (record.hasCollider() && heightsInTheWay(collider).high > 0 && collider.bounds().overlaps(box)) {
        const auto corners = collider.corners();
        for (std::size_t side = 0; side < corners.size(); ++side) {
            obstacles.push_back({edgeOf(corners, side), 0, heightsInTheWay(collider)});
        }
    }
}

std::optional<double> firstCrossing(const Segment& line, const Block& block) {
    const auto corners = block.corners();
    std::optional<double> first;
    for (std::size_t side = 0; side < corners.size(); ++side) {
        if (const auto along = crossing(line, edgeOf(corners, side)); along && *along < first.value_or(2)) {
            first = along;
        }
    }
    return first;
}

} // namespace

Terrain::Terrain(const LevelIndex& index) : index_(&index) {
    if (index.level().streaming || !index.level().pieces.empty()) {
        streamer_.emplace(index.level());
    }
}

bool Terrain::isBroken(const Wall& wall) const {
    if (!wall.breakable) {
        return false;
    }
    const auto damaged = wallDamage_.find(&wall);
    return (damaged != wallDamage_.end() && damaged->second >= wallHealth) || (streamer_ && streamer_->isBroken(wall));
}

std::vector<Obstacle> Terrain::obstaclesIn(const Box& box, Pieces pieces) const {
    std::vector<Obstacle> obstacles;
    index_->forEachSegment(box, [&](const WallSegment& part) {
        if (part.wall->blocksMovement && !isBroken(*part.wall)) {
            const double base = index_->elevationOf(*part.wall);
            obstacles.push_back({part.segment, 0, {base, base + part.wall->height}});
        }
    });
    addPieces(box, pieces, obstacles);
    return obstacles;
}

void Terrain::addPieces(const Box& box, Pieces pieces, std::vector<Obstacle>& obstacles) const {
    if (streamer_ && pieces == Pieces::Assigned) {
        for (const PieceObject& object : streamer_->objects()) {
            if (object.collides()) {
                addSides(*object.record, box, obstacles);
            }
        }
    } else if (streamer_) {
        const PieceMap& map = streamer_->map();
        map.forEachIn(map.tilesUnder(box), [&](PieceIndex piece) {
            const PieceRecord& record = map.pieces()[piece];
            const PieceState state = streamer_->stateOf(piece);
            const bool leftOut = pieces == Pieces::AllButDoors && record.kind->action == PieceAction::Open;
            if (!state.open && !state.broken && !leftOut) {
                addSides(record, box, obstacles);
            }
        });
    }
}

WalkOptions Terrain::walkOptions() const {
    const auto addObstacles = [this](const Box& box, std::vector<Obstacle>& obstacles) {
        addPieces(box, Pieces::AllButDoors, obstacles);
        index_->forEachRoom(box, [&](const Room& room) {
            for (const Prop& prop : room.props) {
                const PropKind* kind = findById(index_->level().catalog.props, prop.kind);
                if (kind != nullptr && kind->blocksMovement && Box::around(prop.at, kind->radius).overlaps(box)) {
                    const double base = elevationOf(room, prop);
                    obstacles.push_back({{prop.at, prop.at}, kind->radius, {base, base + kind->height}});
                }
            }
        });
    };
    return {.isGone = [this](const Wall& wall) { return isBroken(wall); }, .addObstacles = addObstacles};
}

bool Terrain::isOpen(Vec3 from, Vec3 to, Blocking triangles) const {
    const Segment line{from.plan(), to.plan()};
    bool open = !index_->structures().firstHit(from, to, triangles);
    index_->forEachSegment(boundsOf(line), [&](const WallSegment& part) {
        const Wall& wall = *part.wall;
        if (const auto along =
                open && wall.blocksSight && !isBroken(wall) ? crossing(line, part.segment) : std::nullopt) {
            const double above = lerp(from, to, *along).z - index_->elevationOf(wall);
            open = above < 0 || above > wall.height;
        }
    });
    if (open && streamer_) {
        const PieceMap& map = streamer_->map();
        map.forEachIn(map.tilesUnder(boundsOf(line)), [&](PieceIndex piece) {
            const PieceRecord& record = map.pieces()[piece];
            const PieceState state = streamer_->stateOf(piece);
            const bool shut = record.kind->action == PieceAction::Open && !state.open && !state.broken;
            open = open && !(shut && firstCrossing(line, record.shape));
        });
    }
    return open;
}

std::optional<Ruin> Terrain::strikePiece(const Body& body, Vec2 to, double damage) {
    const Segment line{body.at, to};
    std::optional<PieceObject> struck;
    double nearest = 2;
    for (const PieceObject& object : streamer_->objects()) {
        const HeightRange heights = object.collides() ? heightsInTheWay(object.record->collider()) : HeightRange();
        const bool solid =
            object.collides() && heights.high > body.elevation && heights.low < body.elevation + body.height;
        if (const auto along = solid ? firstCrossing(line, object.record->collider()) : std::nullopt;
            along && *along < nearest) {
            nearest = *along;
            struck = object;
        }
    }
    if (!struck || !streamer_->damage(struck->piece, damage)) {
        return std::nullopt;
    }
    ++revision_;
    const PieceRecord& record = *struck->record;
    return Ruin{record.shape, record.kind->color, record.wall != nullptr || record.size.z >= storeyHeight};
}

std::optional<Ruin> Terrain::strike(const Body& body, Vec2 to, double damage) {
    constexpr Color brick{0.66, 0.47, 0.36};
    const Segment line{body.at, to};
    const double chest = body.elevation + body.height * 0.7;
    const auto hit = index_->structures().firstHit(atHeight(line.a, chest), atHeight(to, chest), Blocking::Movement);
    std::optional<WallSegment> struck;
    double nearest = hit ? hit->along : 1;
    index_->forEachSegment(boundsOf(line), [&](const WallSegment& part) {
        const bool standing = index_->stopsBody(*part.wall, body.elevation, body.height) && !isBroken(*part.wall) &&
                              !(streamer_ && streamer_->map().shows(*part.wall));
        if (const auto along = standing ? crossing(line, part.segment) : std::nullopt; along && *along <= nearest) {
            nearest = *along;
            struck = part;
        }
    });
    if (auto ruin = streamer_ ? strikePiece(body, lerp(line.a, line.b, nearest), damage) : std::nullopt) {
        return ruin;
    }
    if (!struck || !struck->wall->breakable) {
        return std::nullopt;
    }
    wallDamage_[struck->wall] += damage;
    if (!isBroken(*struck->wall)) {
        return std::nullopt;
    }
    ++revision_;
    const Segment& foot = struck->segment;
    const double half = struck->wall->height / 2;
    return Ruin{{atHeight(foot.middle(), index_->elevationOf(*struck->wall) + half),
                 {foot.length() / 2, 0.1, half},
                 normalized(foot.b - foot.a)},
                brick,
                true};
}

std::optional<PieceIndex> Terrain::doorNear(Vec2 point, double reach) const {
    std::optional<PieceIndex> nearest;
    for (const PieceObject& object : streamer_ ? streamer_->objects() : std::span<const PieceObject>()) {
        const double away = object.record->shape.distanceTo(point);
        if (object.record->kind->action == PieceAction::Open && away <= reach) {
            reach = away;
            nearest = object.piece;
        }
    }
    return nearest;
}

} // namespace alcove::editor::preview
