// Everything is cut to the square, so that each block can be lit by only the lamps that reach it. There is ground
// everywhere, unless the level has none, because levels from other tools have floor outside any room. A room that
// stands on the ground is paved just above it; any other floor is a structure.

#include "render/block_mesher.hpp"

#include "render/mesh_builder.hpp"
#include "render/surfaces.hpp"

namespace alcove::editor::render {
namespace {

using preview::Surface;

constexpr double groundLevel = -0.03;
constexpr double usualHalfThickness = 0.09;
constexpr double exactHalfThickness = 0.0005;
constexpr double aboveWalls = 0.02;
constexpr double lintelHeight = 3;
constexpr double widestLintel = 4.5;

const Paint wallStone{{0.6, 0.585, 0.56}, Surface::Masonry};
const Paint weakBrick{{0.66, 0.47, 0.36}, Surface::Bricks};
const Paint curtainCloth{{0.45, 0.12, 0.13}, Surface::Planks};
const Paint dressedStone{{0.46, 0.45, 0.44}, Surface::Plain};
const Paint paleStone{{0.84, 0.85, 0.88}, Surface::Plain};
const Paint floorStone{{0.53, 0.52, 0.5}, Surface::Flagstone};
const Paint cobbles{{0.4, 0.39, 0.37}, Surface::Bricks};
const Paint bedrock{{0.2, 0.205, 0.22}, Surface::Earth};
const Paint grateIron{{0.25, 0.25, 0.27}, Surface::Plain};

/// The part of a convex polygon on the side of a line that `inward` points to.
Polygon cutByLine(const Polygon& polygon, Vec2 onLine, Vec2 inward) {
    Polygon kept;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const Segment edge = edgeOf(polygon, index);
        const double from = dot(edge.a - onLine, inward);
        const double to = dot(edge.b - onLine, inward);
        if (from >= 0) {
            kept.push_back(edge.a);
        }
        if ((from >= 0) != (to >= 0)) {
            kept.push_back(lerp(edge.a, edge.b, from / (from - to)));
        }
    }
    return kept;
}

Polygon cutToBox(Polygon polygon, const Box& box) {
    polygon = cutByLine(cutByLine(polygon, box.min, {1, 0}), box.min, {0, 1});
    return cutByLine(cutByLine(polygon, box.max, {-1, 0}), box.max, {0, -1});
}

class BlockMesher {
public:
    BlockMesher(const preview::Scene& scene, const Box& square, double lowestPiece, Triangulations& triangulations)
        : scene_(scene), square_(square), lowestPiece_(lowestPiece), triangulations_(triangulations),
          half_(scene.masonry.exact ? exactHalfThickness : usualHalfThickness) {}

    /// Walls come first and the ground last: what is hidden by then is never shaded.
    BlockMesh build() {
        const LevelIndex& index = *scene_.index;
        index.forEachSegment(square_, [&](const WallSegment& part) { addWall(part); });
        index.forEachSolid(square_, [&](const Wall& wall) {
            if (const auto rise = riseOf(wall); rise && wall.blocksSight) {
                mesh_.paint = capPaint();
                addOutline(wall.points, rise->high, true);
                if (!isOnGround(index.elevationOf(wall))) {
                    addOutline(wall.points, rise->low, false);
                }
            }
        });
        if (!isPaved()) {
            index.forEachRoom(square_, [&](const Room& room) { addRoom(room); });
        }
        if (scene_.hasGround()) {
            mesh_.paint = scene_.masonry.tinted || isPaved() ? bedrock : cobbles;
            addLevelFace(rectangle(square_), groundLevel + lowestPiece_, true);
        }
        block_.solid = mesh_.take();
        return std::move(block_);
    }

private:
    Vec3 local(Vec2 point, double height) const { return atHeight(point - square_.min, height); }

    /// Pieces below the floor, such as a city's streets and rivers, are its ground.
    bool isPaved() const { return lowestPiece_ < 0; }

    /// Pale in the editing view, where the tops of the walls are what makes the layout readable.
    Paint capPaint() const { return scene_.masonry.tinted ? paleStone : dressedStone; }

    bool isOnGround(double elevation) const { return elevation == 0 && scene_.hasGround(); }

    /// From where to where it is drawn, if it is.
    std::optional<HeightRange> riseOf(const Wall& wall) const {
        const double base = scene_.index->elevationOf(wall);
        const double top = std::min(base + wall.height, scene_.masonry.top);
        // A prop that is cover is drawn with all the cover that it gives, however slim its own shape.
        if (top <= base || (wall.source == WallSource::Prop && !wall.givesCover()) ||
            (scene_.isGone && scene_.isGone(wall)) || (scene_.isStreamed && scene_.isStreamed(wall))) {
            return std::nullopt;
        }
        return HeightRange{isOnGround(base) ? groundLevel : base, top};
    }

    /// The stretch in this square. One that runs along a side belongs to the square north or east of it.
    std::optional<Segment> ownPart(const Segment& segment) const {
        const Polygon cut = cutToBox({segment.a, segment.b}, square_);
        const auto earlier = [&](Vec2 a, Vec2 b) { return dot(a - b, segment.b - segment.a) < 0; };
        if (cut.empty()) {
            return std::nullopt;
        }
        const Segment part{*std::ranges::min_element(cut, earlier), *std::ranges::max_element(cut, earlier)};
        const bool own = part.length() > 1e-6 && part.middle().x < square_.max.x && part.middle().y < square_.max.y;
        return own ? std::optional(part) : std::nullopt;
    }

    /// Faces to the right of `foot`.
    void addUprightFace(const Segment& foot, double bottom, double top) {
        mesh_.textureShift = std::fmod(dot(square_.min, normalized(foot.b - foot.a)), surfaceMetres);
        mesh_.quad(local(foot.a, bottom), local(foot.b, bottom), local(foot.b, top), local(foot.a, top));
        mesh_.textureShift = 0;
    }

    /// `corners` are convex and counter-clockwise.
    void addLevelFace(Polygon corners, double height, bool facesUp) {
        if (!facesUp) {
            std::ranges::reverse(corners);
        }
        for (std::size_t index = 2; index < corners.size(); ++index) {
            mesh_.triangle(local(corners[0], height), local(corners[index - 1], height), local(corners[index], height));
        }
    }

    void addOutline(const Polygon& outline, double height, bool facesUp) {
        const auto [known, isNew] = triangulations_.try_emplace(&outline);
        if (isNew) {
            known->second = triangulate(outline);
        }
        for (const auto& [a, b, c] : known->second) {
            if (boundsOf(std::array{outline[a], outline[b], outline[c]}).overlaps(square_)) {
                addLevelFace(cutToBox({outline[a], outline[b], outline[c]}, square_), height, facesUp);
            }
        }
    }

    /// This square's `part` of a slab along `whole`, which is closed where the whole ends.
    void addSlab(const Segment& whole, Segment part, double half, double bottom, double top) {
        const Vec2 along = normalized(whole.b - whole.a) * half;
        const bool starts = distance(part.a, whole.a) < 1e-6;
        const bool ends = distance(part.b, whole.b) < 1e-6;
        part = {starts ? part.a - along : part.a, ends ? part.b + along : part.b};
        const Vec2 side = leftOf(along);
        const Polygon foot{part.a - side, part.b - side, part.b + side, part.a + side};
        const std::array closed{true, ends, true, starts};
        for (std::size_t index = 0; index < foot.size(); ++index) {
            if (closed[index]) {
                addUprightFace(edgeOf(foot, index), bottom, top);
            }
        }
        const Paint sides = std::exchange(mesh_.paint, capPaint());
        addLevelFace(foot, top, true);
        if (bottom != groundLevel) {
            addLevelFace(foot, bottom, false);
        }
        mesh_.paint = sides;
    }

    void addShade(const Segment& part) {
        constexpr double width = 0.9;
        constexpr double aboveFloor = 0.008;
        const Vec2 side = leftOf(normalized(part.b - part.a)) * width;
        for (const glm::vec2 corner : {glm::vec2{0, -1}, {1, -1}, {1, 1}, {0, -1}, {1, 1}, {0, 1}}) {
            const Vec2 at = lerp(part.a, part.b, corner.x) + side * corner.y;
            block_.shade.push_back({toGlm(local(at, aboveFloor)), {0, corner.y}, {0, 0, 0, 0.5}});
        }
    }

    void addGrate(const Segment& part, HeightRange rise) {
        constexpr double spacing = 0.3;
        mesh_.paint = grateIron;
        const int bars = std::max(1, static_cast<int>(std::lround(part.length() / spacing)));
        for (int bar = 0; bar < bars; ++bar) {
            const Vec2 at = lerp(part.a, part.b, (bar + 0.5) / bars);
            mesh_.limb(local(at, rise.low), local(at, rise.high), 0.02, 0.02, 4);
        }
        for (const double share : {0.15, 0.9}) {
            const double height = std::lerp(rise.low, rise.high, share);
            mesh_.limb(local(part.a, height), local(part.b, height), 0.03, 0.03, 4);
        }
    }

    void addWall(const WallSegment& whole) {
        constexpr double plinthHeight = 0.28;
        constexpr double plinthStep = 0.04;
        const Wall& wall = *whole.wall;
        const auto rise = riseOf(wall);
        const auto part = rise ? ownPart(whole.segment) : std::nullopt;
        if (!part) {
            return;
        }
        if (!wall.blocksSight) {
            addGrate(*part, *rise);
            return;
        }
        mesh_.paint = wall.breakable ? weakBrick : wallStone;
        if (!wall.blocksMovement) {
            mesh_.paint = curtainCloth;
        }
        if (wall.solid) {
            addUprightFace(*part, rise->low, rise->high);
            addUprightFace({part->b, part->a}, rise->low, rise->high);
        } else {
            addSlab(whole.segment, *part, half_, rise->low, rise->high);
        }
        const double base = scene_.index->elevationOf(wall);
        // A wall with an elevation of its own may hang over a window or a door.
        const bool standsOnFloor = wall.elevation.value_or(0) == 0 && rise->high > base + 2 * plinthHeight;
        if (!scene_.masonry.exact && !scene_.masonry.distant && wall.blocksMovement && standsOnFloor) {
            mesh_.paint = dressedStone;
            addSlab(whole.segment, *part, (wall.solid ? 0 : half_) + plinthStep, rise->low, base + plinthHeight);
        }
        if (isOnGround(base)) {
            addShade(*part);
        }
    }

    /// Of the walls that stand at `floor`.
    double wallTopAt(Vec2 point, double floor) const {
        constexpr double touching = 0.05;
        double top = floor;
        scene_.index->forEachSegment(Box::around(point, touching), [&](const WallSegment& part) {
            const auto rise = riseOf(*part.wall);
            if (rise && rise->low <= floor && part.wall->blocksSight && distance(part.segment, point) < touching) {
                top = std::max(top, rise->high);
            }
        });
        return top;
    }

    void addLintel(const Segment& span, double floor) {
        const auto part = span.length() <= widestLintel ? ownPart(span) : std::nullopt;
        const double top = part ? std::min(wallTopAt(span.a, floor), wallTopAt(span.b, floor)) : floor;
        const double underside = floor + lintelHeight;
        if (top > underside + 0.3) {
            mesh_.paint = wallStone;
            addSlab(span, *part, half_, underside + 0.25, top);
            mesh_.paint = dressedStone;
            addSlab(span, *part, half_ + 0.05, underside, underside + 0.25);
        }
    }

    void addRoom(const Room& room) {
        if (scene_.masonry.lintels && !scene_.masonry.exact) {
            std::ranges::for_each(room.doors, [&](const Door& door) { addLintel(door.span, elevationOf(room, door)); });
        }
        mesh_.paint = floorStone;
        const double roof = room.elevation + room.roof.value_or(0);
        if (scene_.masonry.roofs && room.roof && &room != scene_.masonry.openRoom && roof < scene_.masonry.top) {
            addOutline(room.outline, roof, false);
            addOutline(room.outline, roof + aboveWalls, true);
        }
        if (room.floor || !isOnGround(room.elevation)) {
            return;
        }
        const Territory* territory = territoryOf(scene_.index->level().catalog, room);
        if (scene_.masonry.tinted && territory != nullptr && territory->color) {
            mesh_.paint.color = mixed(floorStone.color, *territory->color, floorTintShare);
        }
        addOutline(room.outline, 0, true);
    }

    const preview::Scene& scene_;
    Box square_;
    double lowestPiece_;
    Triangulations& triangulations_;
    double half_;
    MeshBuilder mesh_;
    BlockMesh block_;
};

} // namespace

BlockMesh buildBlock(const preview::Scene& scene, const Box& square, double lowestPiece,
                     Triangulations& triangulations) {
    return BlockMesher(scene, square, lowestPiece, triangulations).build();
}

} // namespace alcove::editor::render
