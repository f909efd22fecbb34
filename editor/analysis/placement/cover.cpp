#include "analysis/placement/cover.hpp"

#include "analysis/placement/clearance.hpp"
#include "analysis/placement/cover_shapes.hpp"
#include "analysis/placement/spawn_finder.hpp"
#include "base/rounding.hpp"
#include "document/derive.hpp"
#include "document/ids.hpp"

#include <map>

namespace alcove::editor {
namespace {

constexpr double usualWallHeight = 4;

/// Of each style. Each costs a new proof of the room's doors, and where so many fail the style has no place.
constexpr std::array mostTrials{40, 60, 40, 120, 150};

/// A shape on one of the floors that lie under it.
struct Proposal {
    const CoverShape* shape = nullptr;
    std::vector<Vec3> lee;
    double cost = 0;

    double floor() const { return lee.front().z; }
};

/// A line all round a wall with that middle.
std::vector<Vec2> rimOf(const std::vector<Vec2>& middle, double thickness) {
    if (thickness == 0) {
        return middle;
    }
    Polygon rim = ribbon(middle, thickness);
    rim.push_back(rim.front());
    return rim;
}

/// Whether the marks that were joined still are. Those before `mayLoseFrom` must also keep their footing.
bool staysJoined(const WalkArea& before, const WalkArea& after, std::span<const Vec3> marks, std::size_t mayLoseFrom) {
    std::map<std::uint32_t, std::uint32_t> became;
    for (std::size_t index = 0; index < marks.size(); ++index) {
        const double slack = index < mayLoseFrom ? before.map().armsLength() : touching;
        const auto was = before.partAt(marks[index], slack);
        const auto now = was ? after.partAt(marks[index], slack) : std::nullopt;
        if (now ? became.try_emplace(*was, *now).first->second != *now : was && index < mayLoseFrom) {
            return false;
        }
    }
    return true;
}

/// Of the enemies that the room's points can take, and those that the cover is for.
Body widestBodyIn(const RoomDraft& draft, std::vector<const Enemy*> enemies) {
    for (const Spawn& spawn : draft.room().spawns) {
        std::ranges::copy(draft.enemiesAt(spawn), std::back_inserter(enemies));
    }
    return bodyAround({}, enemies, draft.level().player);
}

/// Tries shapes in one room against one request.
class CoverSearch {
public:
    CoverSearch(const RoomDraft& draft, const CoverRequest& request)
        : draft_(draft), request_(request), room_(draft.room()), bare_(draft.excerpt()), trial_(bare_),
          player_(bare_.level().player),
          enemies_(draft.enemiesAt(request.spawn ? room_.spawns[*request.spawn] : Spawn())),
          widest_(widestBodyIn(draft, enemies_)), finder_(draft, bare_, enemies_, request.progress, request.hover) {}

    std::optional<CoverOffer> run() {
        std::vector styles{CoverStyle::Prop, CoverStyle::Buttress, CoverStyle::Pillar, CoverStyle::Nook,
                           CoverStyle::Screen};
        if (const auto wished = std::ranges::find(styles, request_.style); wished != styles.end()) {
            std::rotate(styles.begin(), wished, wished + 1);
        }
        for (const bool hidesEnough : {true, false}) {
            for (const CoverStyle style : styles) {
                // A screen is the last resort however many it would hide, so all its shapes are tried at once.
                const bool isLastResort = style == CoverStyle::Screen && request_.style != style;
                std::vector<CoverShape> shapes =
                    isLastResort && hidesEnough ? std::vector<CoverShape>() : shapesOf(style);
                std::erase_if(shapes, [&](const CoverShape& shape) {
                    return !isLastResort && (shape.lee.size() >= request_.least) != hidesEnough;
                });
                if (std::optional<CoverOffer> offer = bestOf(shapes, style)) {
                    return offer;
                }
            }
        }
        return std::nullopt;
    }

private:
    std::optional<CoverOffer> bestOf(std::span<const CoverShape> shapes, CoverStyle style) {
        int trialsLeft = mostTrials.at(static_cast<std::size_t>(style));
        for (const Proposal& proposal : proposalsOf(shapes)) {
            if (!leeIsFree(proposal) || !touchesNothing(proposal)) {
                continue;
            }
            if (Cover cover = coverOf(proposal, style); works(proposal, cover)) {
                cover.height = cover.prop ? cover.height : lowestHeight(proposal, cover);
                return CoverOffer{cover, proposal.lee};
            }
            if (--trialsLeft == 0) {
                break;
            }
        }
        return std::nullopt;
    }

    /// Only those that are sure to be there before the room wakes.
    std::vector<const PropKind*> coverProps() const {
        const Level& level = bare_.level();
        const Territory* territory = territoryOf(level.catalog, room_);
        std::vector<const PropKind*> kinds;
        if (territory == nullptr || !level.spawning.dressAhead || level.streaming) {
            return kinds;
        }
        for (const TableRow& row : territory->props) {
            const PropKind* kind = findById(level.catalog.props, row.prefab);
            const auto pool = std::ranges::find(level.catalog.pools, row.prefab, &PoolSettings::prefab);
            if (kind != nullptr && kind->cover && kind->health <= 0 && kind->radius > finder_.radius() &&
                kind->height >= finder_.height() &&
                (pool == level.catalog.pools.end() || pool->overflow == Overflow::Grow)) {
                kinds.push_back(kind);
            }
        }
        return kinds;
    }

    std::vector<CoverShape> shapesOf(CoverStyle style) {
        const CoverSizes sizes{finder_.radius(), 2 * std::max(player_.radius, finder_.radius()) + 0.2, request_.wanted};
        std::vector<CoverShape> shapes;
        if (style == CoverStyle::Prop) {
            for (const PropKind* kind : coverProps()) {
                std::ranges::move(propShapes(room_, *kind, sizes), std::back_inserter(shapes));
            }
        } else {
            shapes = style == CoverStyle::Screen ? screenShapes(room_, screenSites(), sizes)
                                                 : masonryShapes(room_, style, sizes);
        }
        for (CoverShape& shape : shapes) {
            std::ranges::transform(shape.lee, shape.lee.begin(), [](Vec2 place) { return roundTo(place, millimetre); });
        }
        return shapes;
    }

    std::vector<Vec2> screenSites() {
        constexpr std::size_t spreadSites = 12;
        std::vector<Vec2> sites{interiorPoint(room_.outline)};
        if (request_.spawn) {
            sites.push_back(room_.spawns[*request_.spawn].at);
        }
        // Among triangles the outline need not follow any wall, and its middle may be a pit.
        const std::vector<Vec3> samples = isFlat(bare_, room_) ? std::vector<Vec3>() : finder_.samples({4, 4});
        for (std::size_t index = 0; index < samples.size(); index += samples.size() / spreadSites + 1) {
            sites.push_back(samples[index].plan());
        }
        return sites;
    }

    /// Best first.
    std::vector<Proposal> proposalsOf(std::span<const CoverShape> shapes) {
        std::vector<Proposal> proposals;
        for (const CoverShape& shape : shapes) {
            for (const double z : finder_.floor().floorsAt(shape.lee.front())) {
                Proposal proposal{.shape = &shape, .cost = cost(shape, atHeight(shape.lee.front(), z))};
                for (const Vec2 place : shape.lee) {
                    if (const std::optional<Vec3> feet = finder_.floor().settled(atHeight(place, z))) {
                        proposal.lee.push_back(*feet);
                    }
                }
                if (proposal.lee.size() == shape.lee.size()) {
                    proposals.push_back(std::move(proposal));
                }
            }
        }
        std::ranges::sort(proposals, {}, [](const Proposal& proposal) {
            return std::tuple(-std::ssize(proposal.lee), proposal.cost, proposal.shape, proposal.floor());
        });
        return proposals;
    }

    double cost(const CoverShape& shape, Vec3 place) const {
        // The middle of a room is for fighting in.
        const double bulk = shape.length() + 2 * distanceToOutline(room_.outline, place.plan());
        if (request_.spawn) {
            return bulk + distance(baseOf(room_, room_.spawns[*request_.spawn]), place);
        }
        // New points are worth a little more wall if it spreads them around the room.
        constexpr double wellApart = 8;
        return bulk - draft_.crowd().distanceToNearest(place, wellApart) / 2;
    }

    Cover coverOf(const Proposal& proposal, CoverStyle style) const {
        if (style != CoverStyle::Prop) {
            return {wallOf(proposal, style != CoverStyle::Pillar), style};
        }
        Room holder{.id = room_.id, .props = {propOf(*proposal.shape)}};
        setElevation(room_, holder.props.front(), proposal.floor());
        return {derivedWalls(bare_.level().catalog, holder).front(), style, holder.props.front()};
    }

    /// To the next step above the lowest that still hides the places.
    double lowestHeight(const Proposal& proposal, Wall wall) {
        constexpr double step = 0.2;
        constexpr double waist = 1;
        const double whole = wall.height;
        const double lowest = std::max(waist, proposal.floor() - elevationOf(room_, wall) + finder_.height() / 2);
        auto tooLow = static_cast<int>(lowest / step) - 1;
        auto enough = static_cast<int>(std::ceil(whole / step));
        while (enough - tooLow > 1) {
            const int middle = (enough + tooLow) / 2;
            wall.height = middle * step;
            SpawnFinder covered = finderWith(wall);
            const auto isHidden = [&](Vec3 place) { return covered.isHidden(place); };
            (std::ranges::all_of(proposal.lee, isHidden) ? enough : tooLow) = middle;
        }
        return std::min(whole, tidy((enough + 1) * step));
    }

    SpawnFinder finderWith(const Wall& wall) {
        Level withCover = bare_.level();
        withCover.walls.push_back(wall);
        trial_.update(withCover);
        return {draft_, trial_, enemies_, request_.progress, request_.hover};
    }

    /// From the lowest floor under it, and short of poking through into the storey above.
    Wall wallOf(const Proposal& proposal, bool backsOnToStructures) const {
        Wall wall{.points = proposal.shape->points, .room = room_.id};
        const double knee = proposal.floor() + player_.stepHeight;
        const StructureIndex& structures = bare_.structures();
        const Vec2 backwards = normalized(wall.points[0] - wall.points[1]);
        if (const auto behind =
                structures.firstHit(atHeight(wall.points[0] - backwards * 0.1, knee + 0.5),
                                    atHeight(wall.points[0] + backwards, knee + 0.5), Blocking::Movement);
            behind && backsOnToStructures) {
            wall.points[0] = behind->at.plan() + backwards * 0.01;
        }
        if (proposal.shape->thickness > 0) {
            wall.points = ribbon(wall.points, proposal.shape->thickness);
            wall.solid = true;
        }
        // No coarser, or it would leave a slit beside a slanted wall.
        std::ranges::transform(wall.points, wall.points.begin(),
                               [](Vec2 point) { return roundTo(point, millimetre / 10); });
        // A floor need not block sight, so the wall goes as deep as the body.
        double base = proposal.floor() + std::min(request_.hover, 0.0);
        for (const Vec2 point : wall.points) {
            const double floor = bare_.floorBelow(atHeight(point, knee)).value_or(base);
            base = floor >= proposal.floor() - 2 * player_.stepHeight ? std::min(base, floor) : base;
        }
        base = roundTo(base, millimetre);
        setElevation(room_, wall, base);

        double top = base + room_.wallHeight.value_or(usualWallHeight);
        const Vec2 middle = proposal.lee.front().plan();
        if (const auto ceiling =
                structures.firstHit(atHeight(middle, knee), atHeight(middle, top), Blocking::Movement)) {
            top = ceiling->at.z;
        }
        wall.height = roundTo(std::max(top, proposal.floor() + finder_.height()) - base, millimetre);
        return wall;
    }

    bool leeIsFree(const Proposal& proposal) {
        const std::vector<Vec2> rim = rimOf(proposal.shape->points, proposal.shape->thickness);
        return std::ranges::all_of(proposal.lee, [&](Vec3 place) {
            if (finder_.isKnownToShow(place, rim) || !finder_.isApartFromSpawns(place, request_.spawn) ||
                !finder_.fits(place)) {
                return false;
            }
            // Judging the bare place finds a line to it, which rules out cover on its wrong side without a trial.
            return finder_.isHidden(place) || !finder_.isKnownToShow(place, rim);
        });
    }

    bool touchesNothing(const Proposal& proposal) const {
        // The first few centimetres may stand against the wall that they grow from.
        std::vector<Vec2> middle = proposal.shape->points;
        middle[0] += normalized(middle[1] - middle[0]) * 0.1;
        for (const std::vector<Vec2>& line : {middle, rimOf(middle, proposal.shape->thickness)}) {
            for (std::size_t index = 1; index < line.size(); ++index) {
                const Segment piece{line[index - 1], line[index]};
                if (!clearsContents(piece, proposal.floor()) || !standsFree(piece, proposal.floor())) {
                    return false;
                }
            }
        }
        return true;
    }

    bool clearsContents(const Segment& piece, double floor) const {
        const Body storey{.height = usualWallHeight, .elevation = floor};
        const auto clears = [&](Vec3 base, double margin) {
            return distance(piece, base.plan()) >= margin || !sharesHeight(storey, base.z, player_.height);
        };
        const auto allClear = [&](const auto& things, double margin) {
            return std::ranges::all_of(things, [&](const auto& thing) { return clears(baseOf(room_, thing), margin); });
        };
        const auto clearsSpawn = [&](const Spawn& spawn) {
            return (request_.spawn && &spawn == &room_.spawns[*request_.spawn]) ||
                   clears(baseOf(room_, spawn), widest_.radius) ||
                   clears(baseOf(room_, spawn), bodyAround({}, draft_.enemiesAt(spawn), player_).radius);
        };
        const auto clearsDoor = [&](const Door& door) {
            const Vec2 inside = inwardNormal(room_, door) * (player_.entryDepth / 2);
            return !sharesHeight(storey, elevationOf(room_, door), player_.height) ||
                   distance(piece, {door.span.a + inside, door.span.b + inside}) >=
                       player_.entryDepth / 2 + player_.radius / 2;
        };
        return allClear(room_.props, 0.8) && allClear(room_.propSlots, 0.6) && allClear(room_.torches, 0.3) &&
               std::ranges::all_of(room_.spawns, clearsSpawn) && std::ranges::all_of(room_.doors, clearsDoor) &&
               (!draft_.start() || clears(*draft_.start(), player_.radius + touching));
    }

    /// In the room, through no wall or triangle, and on the floor at both ends.
    bool standsFree(const Segment& piece, double floor) const {
        bool crossesWall = false;
        bare_.forEachSegment(boundsOf(piece), [&](const WallSegment& near) {
            crossesWall = crossesWall || (distance(piece, near.segment) < 0.01 &&
                                          sharesHeight({.height = player_.height, .elevation = floor},
                                                       bare_.elevationOf(*near.wall), near.wall->height));
        });
        const double knee = floor + player_.stepHeight + touching;
        const auto stands = [&](Vec2 end) {
            return contains(room_.outline, end) &&
                   bare_.floorBelow(atHeight(end, knee)).value_or(-Box3::endless) >= floor - 2 * player_.stepHeight;
        };
        return !crossesWall && stands(piece.a) && stands(piece.b) &&
               !bare_.structures().firstHit(atHeight(piece.a, knee), atHeight(piece.b, knee), Blocking::Movement);
    }

    bool works(const Proposal& proposal, const Wall& wall) {
        SpawnFinder covered = finderWith(wall);
        const bool hides = std::ranges::all_of(proposal.lee, [&](Vec3 place) { return covered.isHidden(place); });
        // A line that is clear with the wall is clear without it, and rules out other walls.
        for (const SightLine& line : covered.seenLines().all()) {
            finder_.seenLines().add(line);
        }
        const auto isGood = [&](Vec3 place) { return covered.goodPlaceAt(place) == place; };
        return hides && std::ranges::all_of(proposal.lee, isGood) && cutsNoPath(sizeOf(player_), true) &&
               (widest_.radius <= player_.radius || cutsNoPath(walkingSizeOf(widest_), false));
    }

    /// Doors and spawn points that were joined must still be. For the player, so must all the rest of the floor.
    bool cutsNoPath(BodySize body, bool wholeFloor) {
        const WalkOptions options = walkingIn(room_, body);
        const WalkArea& before = bareAreas_.try_emplace(body, bare_, body, options).first->second;
        std::vector<Vec3> marks;
        marks.reserve(room_.doors.size() + room_.spawns.size());
        for (const Door& door : room_.doors) {
            marks.push_back(atHeight(door.span.middle() + inwardNormal(room_, door) * 0.2, elevationOf(room_, door)));
        }
        for (std::size_t spawn = 0; spawn < room_.spawns.size(); ++spawn) {
            if (spawn != request_.spawn) {
                marks.push_back(baseOf(room_, room_.spawns[spawn]));
            }
        }
        const std::size_t needed = marks.size();
        if (wholeFloor) {
            std::ranges::copy(finder_.samples({4, 4}), std::back_inserter(marks));
        }
        return staysJoined(before, WalkArea(trial_, body, options), marks, needed);
    }

    const RoomDraft& draft_;
    const CoverRequest& request_;
    const Room& room_;
    const LevelIndex bare_;
    LevelIndex trial_; ///< The same, with the wall that is being tried.
    const PlayerSettings& player_;
    std::vector<const Enemy*> enemies_;
    Body widest_;
    SpawnFinder finder_;
    std::map<BodySize, WalkArea> bareAreas_;
};

} // namespace

std::optional<CoverOffer> findCover(const RoomDraft& draft, const CoverRequest& request) {
    return CoverSearch(draft, request).run();
}

void addCover(Level& level, Cover cover) {
    Wall& wall = cover;
    // Named after where it stands, so that it is the same every time and two branches do not clash.
    Hasher place;
    for (const Vec2 point : wall.points) {
        place.addNumber(point.x).addNumber(point.y);
    }
    if (wall.elevation) {
        place.addNumber(*wall.elevation);
    }
    wall.id = IdSource(place.addText(wall.room).value()).next("cover");
    if (cover.prop) {
        cover.prop->id = std::exchange(wall.id, propWallId(wall.id));
        editById(level.rooms, wall.room)->props.push_back(*cover.prop);
    }
    level.walls.push_back(std::move(wall));
}

} // namespace alcove::editor
