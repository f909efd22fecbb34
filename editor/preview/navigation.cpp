// The floor is flat and the walls are lines, so a tile's heightfield is filled straight from the plan: a cell is
// walkable if a body centred on it would touch nothing. Recast turns that into polygons and Detour searches them.
// Recast's y is up, and its x and z are the plan's x and y, measured from a nearby origin to suit its floats.

#include "preview/navigation.hpp"

#include <DetourAlloc.h>
#include <DetourNavMesh.h>
#include <DetourNavMeshBuilder.h>
#include <DetourNavMeshQuery.h>
#include <Recast.h>

#include <set>

namespace alcove::editor::preview {
namespace {

constexpr float cellSide = 0.15F;
constexpr float cellHeight = 0.1F;
constexpr int tileCells = 64;
constexpr int borderCells = 3;
constexpr int fieldCells = tileCells + 2 * borderCells;
constexpr double tileSide = tileCells * double{cellSide};
constexpr int mostTiles = 2048;
constexpr int mostPathPolygons = 256;

constexpr double sizeStep = 0.1;     ///< Bodies whose radii round alike share a mesh.
constexpr double longestSearch = 40; ///< A longer way is found a stretch at a time.
constexpr double detourAllowance = 10;

using RecastPoint = std::array<float, 3>;

/// One flag for each cell of a tile and its border, row by row.
class CellMask {
public:
    explicit CellMask(Vec2 corner) : corner_(corner) {}

    Box bounds() const { return {corner_, corner_ + Vec2{1, 1} * (fieldCells * double{cellSide})}; }
    bool isBlocked(int column, int row) const { return blocked_[row * fieldCells + column]; }

    template <class Covers>
    void block(const Box& box, Covers covers) {
        const auto cellOf = [](double metres) {
            return static_cast<int>(std::clamp(metres / cellSide, 0.0, fieldCells - 1.0));
        };
        for (int row = cellOf(box.min.y - corner_.y); row <= cellOf(box.max.y - corner_.y); ++row) {
            for (int column = cellOf(box.min.x - corner_.x); column <= cellOf(box.max.x - corner_.x); ++column) {
                bool& blocked = blocked_[row * fieldCells + column];
                blocked = blocked || covers(corner_ + Vec2{column + 0.5, row + 0.5} * cellSide);
            }
        }
    }

private:
    Vec2 corner_;
    std::array<bool, std::size_t{fieldCells} * fieldCells> blocked_{};
};

std::vector<Obstacle> fixedObstacles(const Terrain& terrain, const Box& box) {
    std::vector<Obstacle> obstacles = terrain.obstaclesIn(box, Terrain::Pieces::AllButDoors);
    terrain.index().forEachRoom(box, [&](const Room& room) {
        for (const Prop& prop : room.props) {
            const PropKind* kind = findById(terrain.index().level().catalog.props, prop.kind);
            if (kind != nullptr && kind->blocksMovement && Box::around(prop.at, kind->radius).overlaps(box)) {
                obstacles.push_back({{prop.at, prop.at}, kind->radius});
            }
        }
    });
    return obstacles;
}

CellMask blockedCells(const Terrain& terrain, Vec2 corner, double radius) {
    // A little under the radius, so that a door that the body just fits keeps a row of cells.
    const double clearance = std::max(double{cellSide}, radius - cellSide / 2);
    CellMask mask(corner);
    for (const Obstacle& obstacle : fixedObstacles(terrain, mask.bounds().grown(clearance))) {
        const double reach = clearance + obstacle.radius;
        mask.block(boundsOf(obstacle.core).grown(reach),
                   [&](Vec2 cell) { return distance(obstacle.core, cell) < reach; });
    }
    terrain.index().forEachSolid(mask.bounds(), [&](const Wall& wall) {
        if (wall.blocksMovement && !terrain.isBroken(wall)) {
            mask.block(boundsOf(wall.points), [&](Vec2 cell) { return contains(wall.points, cell); });
        }
    });
    return mask;
}

bool buildPolygons(const CellMask& mask, Vec2 corner, rcPolyMesh& polygons) {
    constexpr int headroomCells = 3;
    constexpr float outlineError = 0.9F;
    const RecastPoint low{static_cast<float>(corner.x), -cellHeight, static_cast<float>(corner.y)};
    const RecastPoint high{low[0] + fieldCells * cellSide, 1, low[2] + fieldCells * cellSide};
    rcContext context(false);
    rcHeightfield field;
    if (!rcCreateHeightfield(&context, field, fieldCells, fieldCells, low.data(), high.data(), cellSide, cellHeight)) {
        return false;
    }
    for (int row = 0; row < fieldCells; ++row) {
        for (int column = 0; column < fieldCells; ++column) {
            if (!mask.isBlocked(column, row)) {
                rcAddSpan(&context, field, column, row, 0, 1, RC_WALKABLE_AREA, 1);
            }
        }
    }
    rcCompactHeightfield compact;
    rcContourSet contours;
    return rcBuildCompactHeightfield(&context, headroomCells, 1, field, compact) &&
           rcBuildRegionsMonotone(&context, compact, borderCells, 0, 0) &&
           rcBuildContours(&context, compact, outlineError, 0, contours) && contours.nconts > 0 &&
           rcBuildPolyMesh(&context, contours, DT_VERTS_PER_POLYGON, polygons) && polygons.npolys > 0;
}

} // namespace

class Navigation::Layer {
public:
    Layer(const Terrain& terrain, Vec2 origin, double radius) : terrain_(terrain), origin_(origin), radius_(radius) {
        constexpr int mostTilePolygons = 2048;
        constexpr int searchNodes = 4096;
        const dtNavMeshParams layout{
            {0, 0, 0}, static_cast<float>(tileSide), static_cast<float>(tileSide), mostTiles, mostTilePolygons};
        mesh_.init(&layout);
        query_.init(&mesh_, searchNodes);
    }

    std::size_t tileCount() const { return built_.size(); }

    /// False when it is nearly full, or too far from its origin to be exact.
    bool serves(Vec2 place) const {
        constexpr double furthest = 2000;
        return built_.size() < mostTiles * 3 / 4 && distance(place, origin_) < furthest;
    }

    void cover(const Box& box) {
        const auto tileOf = [](double metres) { return static_cast<int>(std::floor(metres / tileSide)); };
        for (int column = tileOf(box.min.x - origin_.x); column <= tileOf(box.max.x - origin_.x); ++column) {
            for (int row = tileOf(box.min.y - origin_.y); row <= tileOf(box.max.y - origin_.y); ++row) {
                if (built_.emplace(column, row).second) {
                    buildTile(column, row);
                }
            }
        }
    }

    struct Spot {
        dtPolyRef polygon = 0;
        RecastPoint point{};
    };

    std::optional<Spot> nearest(Vec2 point, float reach) const {
        const Vec2 local = point - origin_;
        const RecastPoint centre{static_cast<float>(local.x), 0, static_cast<float>(local.y)};
        const RecastPoint extents{reach, 2, reach};
        Spot spot;
        query_.findNearestPoly(centre.data(), extents.data(), &filter_, &spot.polygon, spot.point.data());
        return spot.polygon != 0 ? std::optional(spot) : std::nullopt;
    }

    Vec2 toPlan(const float* point) const { return origin_ + Vec2{point[0], point[2]}; }

    std::vector<Vec2> path(const Spot& from, const Spot& to) const {
        std::array<dtPolyRef, mostPathPolygons> corridor{};
        int polygons = 0;
        query_.findPath(from.polygon, to.polygon, from.point.data(), to.point.data(), &filter_, corridor.data(),
                        &polygons, mostPathPolygons);
        std::array<RecastPoint, mostPathPolygons> corners{};
        int count = 0;
        if (polygons > 0) {
            query_.findStraightPath(from.point.data(), to.point.data(), corridor.data(), polygons, corners[0].data(),
                                    nullptr, nullptr, &count, mostPathPolygons);
        }
        std::vector<Vec2> path;
        for (int corner = 1; corner < count; ++corner) {
            path.push_back(toPlan(corners[corner].data()));
        }
        return path;
    }

private:
    void buildTile(int column, int row) {
        const Vec2 corner = Vec2{column * tileSide, row * tileSide} - Vec2{1, 1} * (borderCells * double{cellSide});
        rcPolyMesh polygons;
        if (!buildPolygons(blockedCells(terrain_, origin_ + corner, radius_), corner, polygons)) {
            return;
        }
        std::fill_n(polygons.flags, polygons.npolys, 1);
        dtNavMeshCreateParams tile{};
        tile.verts = polygons.verts;
        tile.vertCount = polygons.nverts;
        tile.polys = polygons.polys;
        tile.polyFlags = polygons.flags;
        tile.polyAreas = polygons.areas;
        tile.polyCount = polygons.npolys;
        tile.nvp = polygons.nvp;
        tile.tileX = column;
        tile.tileY = row;
        std::copy_n(polygons.bmin, 3, tile.bmin);
        std::copy_n(polygons.bmax, 3, tile.bmax);
        tile.walkableHeight = 1;
        tile.walkableClimb = 1;
        tile.cs = cellSide;
        tile.ch = cellHeight;
        unsigned char* data = nullptr;
        int size = 0;
        if (dtCreateNavMeshData(&tile, &data, &size) &&
            dtStatusFailed(mesh_.addTile(data, size, DT_TILE_FREE_DATA, 0, nullptr))) {
            dtFree(data);
        }
    }

    const Terrain& terrain_;
    Vec2 origin_;
    double radius_;
    dtNavMesh mesh_;
    dtNavMeshQuery query_;
    dtQueryFilter filter_;
    std::set<std::pair<int, int>> built_;
};

Navigation::Navigation(const Terrain& terrain) : terrain_(&terrain) {}
Navigation::~Navigation() = default;

Navigation::Layer& Navigation::layerFor(Vec2 place, double radius) {
    constexpr double widestBody = 10;
    if (std::exchange(revision_, terrain_->revision()) != terrain_->revision()) {
        layers_.clear();
    }
    const auto size = static_cast<int>(std::lround(std::min(radius, widestBody) / sizeStep));
    std::unique_ptr<Layer>& layer = layers_[size];
    if (!layer || !layer->serves(place)) {
        layer = std::make_unique<Layer>(*terrain_, place, size * sizeStep);
    }
    return *layer;
}

Vec2 Navigation::snap(Vec2 point, double radius) {
    constexpr float furthestSnap = 3;
    constexpr double tolerance = 0.01;
    if (terrain_->index().isClear(point, radius - tolerance)) {
        return point;
    }
    Layer& layer = layerFor(point, radius);
    layer.cover(Box::around(point, furthestSnap));
    const auto spot = layer.nearest(point, furthestSnap);
    // The mesh's edge is only good to a cell.
    const Vec2 onMesh = spot ? layer.toPlan(spot->point.data()) : point;
    return slideDisc(onMesh, {}, radius, terrain_->obstaclesIn(Box::around(onMesh, 2 * radius), Terrain::Pieces::All));
}

std::vector<Vec2> Navigation::findPath(Vec2 from, Vec2 to, double radius) {
    if (distance(from, to) > longestSearch) {
        to = from + normalized(to - from) * longestSearch;
    }
    Layer& layer = layerFor(from, radius);
    layer.cover(boundsOf(Segment{from, to}).grown(detourAllowance));
    const auto start = layer.nearest(from, 1);
    const auto goal = layer.nearest(to, 4);
    return start && goal ? layer.path(*start, *goal) : std::vector<Vec2>();
}

std::size_t Navigation::tilesBuilt() const {
    std::size_t count = 0;
    for (const auto& [size, layer] : layers_) {
        count += layer->tileCount();
    }
    return count;
}

} // namespace alcove::editor::preview
