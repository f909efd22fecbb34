#include <alcove/angles.hpp>
#include <alcove/piece_map.hpp>

namespace alcove {
namespace {

constexpr double shownWallThickness = 0.2;
constexpr double breakableWallHealth = 40;
constexpr double mostLengthsPerSegment = 256;
constexpr double mostTilesPerFiledPiece = 64;

Vec3 stretched(Vec3 size, Vec3 scale) {
    return {size.x * scale.x, size.y * scale.y, size.z * scale.z};
}

Vec3 magnitudes(Vec3 size) {
    return {std::abs(size.x), std::abs(size.y), std::abs(size.z)};
}

Block standingBlock(Vec3 base, double facing, Vec3 size) {
    return {{base.x, base.y, base.z + size.z / 2}, size / 2, directionOf(facing)};
}

PieceKind kindForWalls(bool collides, bool breakable) {
    PieceKind kind{.id = breakable ? "breakable-wall" : "wall", .mesh = "box", .material = "stone"};
    kind.color = breakable ? Color{0.56, 0.47, 0.38} : Color{0.5, 0.48, 0.45};
    kind.health = breakable ? breakableWallHealth : 0;
    if (collides) {
        kind.colliderSize = kind.size;
        kind.colliderCentre = {0, 0, 0.5};
    }
    return kind;
}

PieceKind kindForProp(const PropKind& prop) {
    PieceKind kind{.id = prop.id, .name = prop.name, .health = prop.health};
    kind.mesh = prop.appearance.shape.empty() ? prop.id : prop.appearance.shape;
    kind.color = prop.appearance.color.value_or(Color{});
    kind.size = {2 * prop.radius, 2 * prop.radius, prop.height};
    if (prop.blocksMovement) {
        kind.colliderSize = kind.size;
        kind.colliderCentre = {0, 0, prop.height / 2};
    }
    return kind;
}

bool isSolidRectangle(const Wall& wall) {
    constexpr double tolerance = 1e-6;
    const std::vector<Vec2>& at = wall.points;
    return wall.solid && at.size() == 4 && distance(at[0] + at[2], at[1] + at[3]) < tolerance &&
           std::abs(distance(at[0], at[2]) - distance(at[1], at[3])) < tolerance;
}

template <class Items>
auto addressesById(const Items& items) {
    std::unordered_map<std::string_view, const typename Items::value_type*> addresses;
    for (const auto& item : items) {
        addresses.emplace(item.id, &item);
    }
    return addresses;
}

} // namespace

StreamingSettings usable(StreamingSettings settings) {
    constexpr double smallestTile = 1;
    constexpr int widestWindow = 10'001;
    settings.tileSize = std::max(smallestTile, settings.tileSize);
    settings.window = std::clamp(settings.window, 1, widestWindow);
    settings.margin = std::max(0.0, settings.margin);
    settings.poolSize = std::max(0, settings.poolSize);
    return settings;
}

Block shapeOf(const Piece& piece, const PieceKind& kind) {
    return standingBlock(piece.at, piece.facing, magnitudes(stretched(kind.size, piece.scale)));
}

Block PieceRecord::collider() const {
    const Vec2 middle = at.plan() + shape.axis * colliderCentre.x + leftOf(shape.axis) * colliderCentre.y;
    return {atHeight(middle, at.z + colliderCentre.z), colliderSize / 2, shape.axis};
}

PieceMap::PieceMap(const Level& level)
    : level_(level), settings_(usable(level.streaming.value_or(StreamingSettings{}))) {
    addPieces();
    if (settings_.wallsAndProps) {
        addWalls();
        addProps();
    }
    fileByTile();
}

std::span<const PieceIndex> PieceMap::piecesOf(const Wall& wall) const {
    const auto found = wallPieces_.find(&wall);
    return found == wallPieces_.end() ? std::span<const PieceIndex>() : found->second;
}

TileRange PieceMap::tilesUnder(const Box& box) const {
    if (box.empty()) {
        return {};
    }
    // A box that ends on a tile's edge does not reach into the next tile.
    constexpr double rounding = 1e-6;
    constexpr double furthestTile = 1e8;
    const auto tileOf = [&](double coordinate) {
        return static_cast<int>(
            std::min(furthestTile, std::max(-furthestTile, std::floor(coordinate / settings_.tileSize))));
    };
    const int west = tileOf(box.min.x + rounding);
    const int south = tileOf(box.min.y + rounding);
    return {west, south, std::max(west, tileOf(box.max.x - rounding)), std::max(south, tileOf(box.max.y - rounding))};
}

Box PieceMap::boundsOf(const TileRange& tiles) const {
    const double size = settings_.tileSize;
    return {{tiles.west * size, tiles.south * size}, {(tiles.east + 1) * size, (tiles.north + 1) * size}};
}

std::vector<TileRange> PieceMap::occupiedTiles() const {
    std::vector<TileRange> tiles;
    for (const Filing& filing : filings_) {
        const TileRange tile{filing.column, filing.row, filing.column, filing.row};
        if (tiles.empty() || tiles.back() != tile) {
            tiles.push_back(tile);
        }
    }
    return tiles;
}

void PieceMap::addPieces() {
    const auto kinds = addressesById(level_.pieceKinds);
    const auto walls = addressesById(level_.walls);
    pieces_.reserve(level_.pieces.size());
    for (const Piece& piece : level_.pieces) {
        if (const auto kind = kinds.find(piece.kind); kind != kinds.end()) {
            const auto wall = piece.wall.empty() ? walls.end() : walls.find(piece.wall);
            const Wall* shown = wall == walls.end() ? nullptr : wall->second;
            add({.id = piece.id, .at = piece.at, .facing = piece.facing, .wall = shown}, *kind->second, piece.scale);
        }
    }
}

void PieceMap::addWalls() {
    std::array<const PieceKind*, 4> kinds{};
    for (std::size_t index = 0; index < kinds.size(); ++index) {
        kinds[index] = &madeKinds_.emplace_back(kindForWalls(index % 2 == 1, index / 2 == 1));
    }
    const RoomElevations elevations(level_);
    for (const Wall& wall : level_.walls) {
        if (wall.source == WallSource::Prop || shows(wall)) {
            continue;
        }
        const PieceKind& kind = *kinds[(wall.blocksMovement ? 1 : 0) + (wall.breakable ? 2 : 0)];
        if (isSolidRectangle(wall)) {
            addWallBlock(wall, kind, {wall.segment(3).middle(), wall.segment(1).middle()}, wall.segment(1).length(),
                         elevations.of(wall));
            continue;
        }
        for (std::size_t index = 0; index < wall.segmentCount(); ++index) {
            const Segment whole = wall.segment(index);
            const double lengths = std::min(mostLengthsPerSegment, std::ceil(whole.length() / settings_.tileSize));
            for (int part = 0; part < static_cast<int>(lengths); ++part) {
                const Segment line{lerp(whole.a, whole.b, part / lengths),
                                   lerp(whole.a, whole.b, (part + 1) / lengths)};
                addWallBlock(wall, kind, line, shownWallThickness, elevations.of(wall));
            }
        }
    }
}

void PieceMap::addWallBlock(const Wall& wall, const PieceKind& kind, const Segment& middleLine, double thickness,
                            double elevation) {
    const double facing = headingOf(middleLine.b - middleLine.a);
    add({.id = wall.id, .at = atHeight(middleLine.middle(), elevation), .facing = facing, .wall = &wall}, kind,
        {middleLine.length(), thickness, wall.height});
}

void PieceMap::addProps() {
    const std::size_t firstKind = madeKinds_.size();
    const std::vector<PropKind>& props = level_.catalog.props;
    for (const PropKind& prop : props) {
        madeKinds_.push_back(kindForProp(prop));
    }
    for (const Room& room : level_.rooms) {
        for (const Prop& prop : room.props) {
            if (const auto kind = indexOfId(props, prop.kind)) {
                add({.id = prop.id, .at = baseOf(room, prop), .facing = prop.facing, .prop = &props[*kind]},
                    madeKinds_[firstKind + *kind], {1, 1, 1});
            }
        }
    }
}

void PieceMap::add(PieceRecord record, const PieceKind& kind, Vec3 scale) {
    record.kind = &kind;
    record.size = magnitudes(stretched(kind.size, scale));
    record.colliderSize = magnitudes(stretched(kind.colliderSize, scale));
    record.colliderCentre = stretched(kind.colliderCentre, scale);
    record.shape = standingBlock(record.at, record.facing, record.size);

    Box bounds = record.shape.bounds();
    if (record.hasCollider()) {
        bounds.add(record.collider().bounds());
    }
    record.tiles = tilesUnder(bounds);
    lowest_ = std::min(lowest_, record.at.z);
    highest_ = std::max(highest_, record.at.z + record.size.z);
    if (record.wall != nullptr) {
        wallPieces_[record.wall].push_back(static_cast<PieceIndex>(pieces_.size()));
    }
    pieces_.push_back(record);
}

void PieceMap::fileByTile() {
    for (PieceIndex piece = 0; piece < pieces_.size(); ++piece) {
        const TileRange& tiles = pieces_[piece].tiles;
        if ((tiles.east - tiles.west + 1.0) * (tiles.north - tiles.south + 1.0) > mostTilesPerFiledPiece) {
            hugePieces_.push_back(piece);
            continue;
        }
        for (int row = tiles.south; row <= tiles.north; ++row) {
            for (int column = tiles.west; column <= tiles.east; ++column) {
                filings_.push_back({row, column, piece});
            }
        }
    }
    std::sort(filings_.begin(), filings_.end());
    if (!filings_.empty()) {
        southRow_ = filings_.front().row;
        northRow_ = filings_.back().row;
    }
}

std::span<const PieceMap::Filing> PieceMap::filingsOf(int row, int west, int east) const {
    const auto first = std::lower_bound(filings_.begin(), filings_.end(), Filing{row, west, 0});
    return {first, std::lower_bound(first, filings_.end(), Filing{row, east + 1, 0})};
}

} // namespace alcove
