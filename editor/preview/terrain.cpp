#include "preview/terrain.hpp"

namespace alcove::editor::preview {
namespace {

constexpr double wallHealth = 40;
constexpr double storeyHeight = 2.4; ///< A piece this high crumbles like a wall.

/// A kerb is stepped over and a roof walked under.
bool isInTheWay(const PieceRecord& record) {
    constexpr double kerb = 0.25;
    constexpr double headroom = 1.8;
    const Block collider = record.collider();
    return record.hasCollider() && collider.centre.z + collider.half.z > kerb &&
           collider.centre.z - collider.half.z < headroom;
}

void addSides(const PieceRecord& record, const Box& box, std::vector<Obstacle>& obstacles) {
    if (isInTheWay(record) && record.collider().bounds().overlaps(box)) {
        const auto corners = record.collider().corners();
        for (std::size_t side = 0; side < corners.size(); ++side) {
            obstacles.push_back({edgeOf(corners, side)});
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
            obstacles.push_back({part.segment});
        }
    });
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
    return obstacles;
}

bool Terrain::isOpen(const Segment& line, double height) const {
    bool open = true;
    index_->forEachSegment(boundsOf(line), [&](const WallSegment& part) {
        const Wall& wall = *part.wall;
        open = open && !(wall.blocksSight && wall.height >= height && !isBroken(wall) && crossing(line, part.segment));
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

std::optional<Ruin> Terrain::strikePiece(const Segment& line, double damage) {
    std::optional<PieceObject> struck;
    double nearest = 2;
    for (const PieceObject& object : streamer_->objects()) {
        const bool solid = object.collides() && isInTheWay(*object.record);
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

std::optional<Ruin> Terrain::strike(const Segment& line, double damage) {
    constexpr Color brick{0.66, 0.47, 0.36};
    std::optional<WallSegment> struck;
    double nearest = 1;
    index_->forEachSegment(boundsOf(line), [&](const WallSegment& part) {
        const bool standing =
            part.wall->blocksMovement && !isBroken(*part.wall) && !(streamer_ && streamer_->map().shows(*part.wall));
        if (const auto along = standing ? crossing(line, part.segment) : std::nullopt; along && *along <= nearest) {
            nearest = *along;
            struck = part;
        }
    });
    if (auto ruin = streamer_ ? strikePiece({line.a, lerp(line.a, line.b, nearest)}, damage) : std::nullopt) {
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
    return Ruin{
        {atHeight(foot.middle(), half), {foot.length() / 2, 0.1, half}, normalized(foot.b - foot.a)}, brick, true};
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
