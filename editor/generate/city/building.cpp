// A building is a front room and a back room under one roof. The ways in are on the street side, at one end; the gap
// in the partition is at the other. Every line from a way in through that gap heads for the far side wall, and the
// roof stops the rest, so the spawn points along the back wall are hidden from any camera.

#include "generate/city/building.hpp"

#include "document/edits/motion.hpp"

#include <alcove/angles.hpp>

#include <fmt/core.h>

namespace alcove::editor::city {
namespace {

constexpr double partitionGap = 2.4;
constexpr double spawnSpacing = 1.8;
constexpr double spawnInset = 1.3;
constexpr double eaves = 0.4;
constexpr double crackedWallChance = 0.4;

/// In its own space x runs along the front from the door's end, and y from the front wall to the back.
class Builder {
public:
    Builder(PiecePlacer& placer, const Lot& lot, BuildingStyle style, Random& random)
        : placer_(placer), random_(random), style_(style) {
        const Vec2 room = lot.ground.size();
        const bool large = style == BuildingStyle::Warehouse;
        width_ = wallModule * (room.x >= 4 * wallModule + 1 && (large || random.chance(0.55)) ? 4 : 3);
        depth_ = wallModule * (large || (style == BuildingStyle::TownHouse && random.chance(0.6)) ? 3 : 2);
        setback_ = style == BuildingStyle::Cottage ? random.between(2, 4) : 1;
        garden_ = room.y - setback_ - depth_;
        along_ = {random.chance(0.5) ? 1.0 : -1.0, 0};
        inward_ = {0, lot.streetToSouth ? 1.0 : -1.0};
        const Vec2 kerb{lot.ground.centre().x, lot.streetToSouth ? lot.ground.min.y : lot.ground.max.y};
        origin_ = kerb + inward_ * setback_ - along_ * (width_ / 2);
        masonry_ = large                                                         ? Prefab::StoneWall
                   : random.chance(style == BuildingStyle::Cottage ? 0.25 : 0.7) ? Prefab::BrickWall
                                                                                 : Prefab::PlasterWall;
    }

    Room& build() {
        const std::size_t number = placer_.level().rooms.size() + 1;
        constexpr std::array nouns{"House", "Cottage", "Warehouse"};
        room_ = {.id = fmt::format("b{}", number),
                 .name = fmt::format("{} {}", nouns[static_cast<std::size_t>(style_)], number),
                 .outline = {at(0, 0), at(width_, 0), at(width_, depth_), at(0, depth_)},
                 .roof = storeyHeight};
        addWalls();
        addFloorAndRoof();
        addFurniture();
        addGarden();
        for (int point = 0; point < mostZombies; ++point) {
            room_.spawns.push_back({.id = fmt::format("{}-s{}", room_.id, point + 1),
                                    .at = at(spawnInset + point * spawnSpacing, depth_ - spawnInset),
                                    .facing = headingOf(-inward_)});
        }
        return placer_.level().rooms.push_back(std::move(room_));
    }

private:
    Vec2 at(double x, double y) const { return tidy(origin_ + along_ * x + inward_ * y); }

    /// The wall that blocks, and the pieces that show it.
    std::string addWall(std::string_view name, std::vector<Vec2> points, Prefab prefab) {
        const Wall& wall = placer_.level().walls.push_back({.id = fmt::format("{}-{}", room_.id, name),
                                                            .points = std::move(points),
                                                            .height = storeyHeight,
                                                            .breakable = prefab == Prefab::CrackedWall,
                                                            .room = room_.id});
        for (std::size_t index = 0; index < wall.segmentCount(); ++index) {
            const Segment side = wall.segment(index);
            const int modules = static_cast<int>(std::ceil(side.length() / wallModule - 1e-6));
            for (int module = 0; module < modules; ++module) {
                const auto joint = [&](int count) {
                    return lerp(side.a, side.b, static_cast<double>(count) / modules);
                };
                placer_.lay(prefab, {joint(module), joint(module + 1)}).wall = wall.id;
            }
        }
        return wall.id;
    }

    void addWalls() {
        const double doorStart = (wallModule - doorWidth) / 2;
        const Segment doorway{at(doorStart, 0), at(doorStart + doorWidth, 0)};
        room_.doors.push_back({room_.id + "-door", doorway});
        Vec2 shellEnd = doorway.b;
        if (random_.chance(crackedWallChance)) {
            // The hole that it leaves is a way in, so it is a door too.
            const Segment breach{at(wallModule, 0), at(2 * wallModule, 0)};
            room_.doors.push_back({room_.id + "-breach", breach});
            addWall("pier", {doorway.b, breach.a}, masonry_);
            addWall("cracked", {breach.a, breach.b}, Prefab::CrackedWall);
            shellEnd = breach.b;
        }
        addWall("shell", {doorway.a, at(0, 0), at(0, depth_), at(width_, depth_), at(width_, 0), shellEnd}, masonry_);
        addWall("partition", {at(0, depth_ / 2), at(width_ - partitionGap, depth_ / 2)}, Prefab::PlasterWall);

        constexpr double doorHeight = 2.3;
        placer_.lay(Prefab::Door, doorway);
        Piece& lintel = placer_.lay(masonry_, doorway);
        lintel.at.z = doorHeight;
        lintel.scale.z = tidy(1 - doorHeight / storeyHeight);
        placer_.lay(Prefab::Path, {doorway.middle(), doorway.middle() - inward_ * setback_});
    }

    void addFloorAndRoof() {
        placer_.lay(Prefab::Floor, {at(0, depth_ / 2), at(width_, depth_ / 2)}, depth_);
        const Prefab pitched = random_.chance(0.6) ? Prefab::TiledRoof : Prefab::SlateRoof;
        const Segment ridge{at(-eaves, depth_ / 2), at(width_ + eaves, depth_ / 2)};
        placer_.lay(style_ == BuildingStyle::Warehouse ? Prefab::FlatRoof : pitched, ridge, depth_ + 2 * eaves).at.z =
            storeyHeight;
    }

    /// Against the walls, clear of the ways in, the gap and the spawn points.
    void addFurniture() {
        constexpr double inset = 0.7;
        const std::array places{at(inset + 0.4, depth_ / 2 - inset), at(wallModule + 1, depth_ / 2 - inset),
                                at(width_ - inset - 0.4, inset), at(width_ - inset - 0.4, depth_ - inset)};
        const std::array homely{Prefab::Table, Prefab::Chest, Prefab::Bench, Prefab::Barrel};
        const std::array stores{Prefab::Crate, Prefab::Barrel, Prefab::Crate, Prefab::Chest};
        const std::size_t bare = random_.below(places.size() + 1);
        for (std::size_t place = 0; place < places.size(); ++place) {
            if (place != bare) {
                placer_.put((style_ == BuildingStyle::Warehouse ? stores : homely)[random_.below(4)], places[place]);
            }
        }
    }

    void addGarden() {
        constexpr double roomForTree = 4;
        if (garden_ >= roomForTree) {
            placer_.put(Prefab::Tree, at(random_.between(1, static_cast<int>(width_) - 1), depth_ + garden_ - 1.5));
        }
        if (style_ == BuildingStyle::Cottage) {
            placer_.put(Prefab::Bush, at(width_ - 1, -1.1));
            for (int module = 1; module < static_cast<int>(width_ / wallModule); ++module) {
                placer_.put(Prefab::Fence, at((module + 0.5) * wallModule, 0.2 - setback_));
            }
        }
    }

    PiecePlacer& placer_;
    Random& random_;
    BuildingStyle style_;
    Prefab masonry_ = Prefab::BrickWall;
    Vec2 origin_;
    Vec2 along_;
    Vec2 inward_;
    double width_ = 0;
    double depth_ = 0;
    double setback_ = 0;
    double garden_ = 0;
    Room room_;
};

} // namespace

Room& addBuilding(PiecePlacer& placer, const Lot& lot, BuildingStyle style, Random& random) {
    return Builder(placer, lot, style, random).build();
}

} // namespace alcove::editor::city
