#include "analysis/placement/cover.hpp"

#include "analysis/placement/cover_shapes.hpp"
#include "analysis/placement/spawn_finder.hpp"
#include "base/rounding.hpp"
#include "document/ids.hpp"

namespace alcove::editor {
namespace {

constexpr double usualWallHeight = 4;

/// Tries shapes in one room against one request.
class CoverSearch {
public:
    CoverSearch(const RoomDraft& draft, const CoverRequest& request)
        : draft_(draft), request_(request), room_(draft.room), bare_(draft.index()), trial_(bare_),
          enemies_(
              enemiesFor(bare_.level().catalog, draft.territory, request.spawn != nullptr ? *request.spawn : Spawn())),
          finder_(bare_, room_, draft.territory, enemies_),
          floor_(bare_, boundsOf(room_.outline), FloorMap::Doubt::Blocked) {}

    std::optional<CoverOffer> run() {
        const double passage = 2 * std::max(bare_.level().player.radius, finder_.radius()) + 0.2;
        std::vector<CoverShape> shapes = coverShapes(room_, finder_.radius(), passage, request_.wanted);
        const auto tidied = [](Vec2 point) { return roundTo(point, millimetre); };
        for (CoverShape& shape : shapes) {
            std::ranges::transform(shape.lee, shape.lee.begin(), tidied);
            // The foot keeps its digits, or it would leave a slit beside a slanted wall.
            std::transform(shape.points.begin() + 1, shape.points.end(), shape.points.begin() + 1, tidied);
        }
        std::ranges::sort(shapes, {}, [&](const CoverShape& shape) {
            return std::tuple(-std::ssize(shape.lee), cost(shape), shape.lee.front().x, shape.lee.front().y,
                              shape.points.back().x, shape.points.back().y);
        });
        for (const CoverShape& shape : shapes) {
            report(request_.progress, request_.progress != nullptr ? request_.progress->fraction() : 0);
            if (leeIsFree(shape) && touchesNothing(shape) && works(shape)) {
                return CoverOffer{wallOf(shape), shape.lee};
            }
        }
        return std::nullopt;
    }

private:
    double cost(const CoverShape& shape) const {
        if (request_.spawn != nullptr) {
            return shape.length() + distance(request_.spawn->at, shape.lee.front());
        }
        // New points are worth a little more wall if it spreads them around the room.
        constexpr double wellApart = 8;
        double nearest = wellApart;
        for (const Spawn& spawn : room_.spawns) {
            nearest = std::min(nearest, distance(spawn.at, shape.lee.front()));
        }
        return shape.length() - nearest / 2;
    }

    Wall wallOf(const CoverShape& shape) const {
        double height = room_.wallHeight.value_or(usualWallHeight);
        for (const Enemy* enemy : enemies_) {
            height = std::max(height, enemy->height);
        }
        return {.points = shape.points, .height = height, .room = room_.id};
    }

    bool leeIsFree(const CoverShape& shape) const {
        return std::ranges::all_of(shape.lee, [&](Vec2 place) {
            return finder_.isApartFromSpawns(place, request_.spawn) && finder_.fits(place);
        });
    }

    bool touchesNothing(const CoverShape& shape) const {
        // The first few centimetres may stand against the wall that they grow from.
        const Vec2 clearOfFoot = shape.points[0] + normalized(shape.points[1] - shape.points[0]) * 0.1;
        for (std::size_t index = 1; index < shape.points.size(); ++index) {
            if (!isFree({index == 1 ? clearOfFoot : shape.points[index - 1], shape.points[index]})) {
                return false;
            }
        }
        return true;
    }

    bool isFree(const Segment& piece) const {
        const Level& level = bare_.level();
        const auto clears = [&](const auto& things, double margin) {
            return std::ranges::all_of(things, [&](const auto& thing) { return distance(piece, thing.at) >= margin; });
        };
        const auto clearsSpawn = [&](const Spawn& spawn) {
            return &spawn == request_.spawn || std::ranges::all_of(draft_.enemiesAt(spawn), [&](const Enemy* enemy) {
                return distance(piece, spawn.at) >= enemy->radius;
            });
        };
        const auto clearsDoor = [&](const Door& door) {
            const Vec2 inside = inwardNormal(room_, door) * (level.player.entryDepth / 2);
            return distance(piece, {door.span.a + inside, door.span.b + inside}) >=
                   level.player.entryDepth / 2 + level.player.radius / 2;
        };
        bool crossesWall = false;
        bare_.forEachSegment(boundsOf(piece), [&](const WallSegment& near) {
            crossesWall = crossesWall || distance(piece, near.segment) < 0.01;
        });
        return !crossesWall && contains(room_.outline, piece.a) && contains(room_.outline, piece.b) &&
               clears(room_.props, 0.8) && clears(room_.propSlots, 0.6) && clears(room_.torches, 0.3) &&
               std::ranges::all_of(room_.spawns, clearsSpawn) && std::ranges::all_of(room_.doors, clearsDoor) &&
               (!level.player.start || distance(piece, *level.player.start) > level.player.radius);
    }

    bool works(const CoverShape& shape) {
        Level withCover = bare_.level();
        withCover.walls.push_back(wallOf(shape));
        trial_.update(withCover);
        SpawnFinder covered(trial_, room_, draft_.territory, enemies_);
        const auto isGood = [&](Vec2 place) { return covered.fits(place) && covered.isHidden(place); };
        return std::ranges::all_of(shape.lee, isGood) && cutsNoPath(shape);
    }

    /// Whatever was joined to an entrance must still be, and so must the new places.
    bool cutsNoPath(const CoverShape& shape) const {
        const Box box = boundsOf(room_.outline);
        const FloorMap after(trial_, box, FloorMap::Doubt::Blocked);
        std::vector<Vec2> marks = shape.lee;
        for (const Door& door : room_.doors) {
            marks.push_back(door.span.middle() + inwardNormal(room_, door) * 0.2);
        }
        for (const Spawn& spawn : room_.spawns) {
            marks.push_back(&spawn == request_.spawn ? marks.front() : spawn.at);
        }
        constexpr int samples = 16;
        for (int row = 0; row < samples; ++row) {
            for (int column = 0; column < samples; ++column) {
                const Vec2 sample = box.min + Vec2{box.size().x * (column + 0.5), box.size().y * (row + 0.5)} / samples;
                if (contains(room_.outline, sample) && trial_.isClear(sample, bare_.level().player.radius)) {
                    marks.push_back(sample);
                }
            }
        }

        const std::optional<FloorMap::Part> before = floor_.partAt(marks.front());
        const std::optional<FloorMap::Part> now = after.partAt(marks.front());
        return now && after.isIn(after.entrancesOf(bare_.level(), room_), marks.front()) &&
               std::ranges::all_of(
                   marks, [&](Vec2 mark) { return floor_.partAt(mark) != before || after.partAt(mark) == now; });
    }

    const RoomDraft& draft_;
    const CoverRequest& request_;
    const Room& room_;
    const LevelIndex& bare_;
    LevelIndex trial_; ///< The same, with the wall that is being tried.
    std::vector<const Enemy*> enemies_;
    SpawnFinder finder_;
    FloorMap floor_;
};

} // namespace

std::optional<CoverOffer> findCover(const RoomDraft& draft, const CoverRequest& request) {
    return CoverSearch(draft, request).run();
}

void addCover(Level& level, Wall wall) {
    // Named after where it stands, so that it is the same every time and two branches do not clash.
    Hasher place;
    for (const Vec2 point : wall.points) {
        place.addNumber(point.x).addNumber(point.y);
    }
    wall.id = IdSource(place.addText(wall.room).value()).next("cover");
    level.walls.push_back(std::move(wall));
}

} // namespace alcove::editor
