#include "formats/importing/aspects.hpp"

#include "base/rounding.hpp"
#include "formats/importing/assembly.hpp"

#include <alcove/json/model.hpp>
#include <alcove/random.hpp>

#include <fmt/core.h>

namespace alcove::editor::imports {
namespace {

std::string shortMark(const Hasher& hasher) {
    return fmt::format("{:08x}", hasher.value() >> 32);
}

std::string markOfPoints(std::span<const Vec2> points, double cellSize) {
    // Rounded off centre, since sixteenths of a cell would otherwise lie just on the edge between two thousandths.
    constexpr double offCentre = 0.37;
    Hasher hasher;
    for (const Vec2 point : points) {
        hasher.addNumber(std::floor(point.x / cellSize * 1000 + offCentre));
        hasher.addNumber(std::floor(point.y / cellSize * 1000 + offCentre));
    }
    return shortMark(hasher);
}

std::vector<Vec2> scaledPoints(std::vector<Vec2> points, double scale) {
    for (Vec2& point : scale == 1 ? std::span<Vec2>() : std::span(points)) {
        point = tidy(point * scale);
    }
    return points;
}

std::string markOfValue(double value) {
    return json::numberText(value);
}
std::string markOfValue(bool value) {
    return value ? "y" : "n";
}
std::string markOfValue(const std::optional<double>& value) {
    return value ? markOfValue(*value) : "-";
}
std::string markOfValue(const std::string& text) {
    return shortMark(Hasher().addText(text));
}

/// A colour is saved to eight bits.
std::string markOfValue(const Color& color) {
    return fmt::format("{:02x}{:02x}{:02x}", std::lround(color.red * 255), std::lround(color.green * 255),
                       std::lround(color.blue * 255));
}

std::string markOfValue(const Extras& extras) {
    if (extras == Extras()) {
        return "-";
    }
    json::Writer writer;
    json::writeExtras(writer.beginObject(json::Layout::Inline), extras);
    return markOfValue(writer.end().finish());
}

template <class Thing, auto member>
constexpr Aspect<Thing> plainAspect{[](const Thing& thing, double) { return markOfValue(thing.*member); },
                                    [](Thing& to, const Thing& from, double) { to.*member = from.*member; }};

template <class Thing>
constexpr Aspect<Thing> placeAspect{
    [](const Thing& thing, double cellSize) { return markOfPoints({&thing.at, 1}, cellSize); },
    [](Thing& to, const Thing& from, double scale) { to.at = scaledPoints({from.at}, scale).front(); }};

} // namespace

template <>
std::span<const Aspect<Wall>> aspectsOf<Wall>() {
    static const std::vector<Aspect<Wall>> aspects{{[](const Wall& wall, double cellSize) {
                                                        return markOfPoints(wall.points, cellSize) +
                                                               (wall.solid ? "s" : "");
                                                    },
                                                    [](Wall& to, const Wall& from, double scale) {
                                                        to.points = scaledPoints(from.points, scale);
                                                        to.solid = from.solid;
                                                    }},
                                                   plainAspect<Wall, &Wall::height>,
                                                   plainAspect<Wall, &Wall::blocksSight>,
                                                   plainAspect<Wall, &Wall::blocksMovement>,
                                                   plainAspect<Wall, &Wall::breakable>,
                                                   plainAspect<Wall, &Wall::elevation>,
                                                   plainAspect<Wall, &Wall::extras>};
    return aspects;
}

template <>
std::span<const Aspect<Room>> aspectsOf<Room>() {
    static const std::vector<Aspect<Room>> aspects{
        {[](const Room& room, double cellSize) { return markOfPoints(room.outline, cellSize); },
         [](Room& to, const Room& from, double scale) { to.outline = scaledPoints(from.outline, scale); }},
        plainAspect<Room, &Room::wallHeight>,
        plainAspect<Room, &Room::elevation>,
        plainAspect<Room, &Room::height>,
        plainAspect<Room, &Room::floor>,
        plainAspect<Room, &Room::ceiling>,
        plainAspect<Room, &Room::extras>};
    return aspects;
}

template <>
std::span<const Aspect<Door>> aspectsOf<Door>() {
    static const std::vector<Aspect<Door>> aspects{
        {[](const Door& door, double cellSize) { return markOfPoints(std::array{door.span.a, door.span.b}, cellSize); },
         [](Door& to, const Door& from, double scale) {
             const std::vector<Vec2> ends = scaledPoints({from.span.a, from.span.b}, scale);
             to.span = {ends[0], ends[1]};
         }},
        plainAspect<Door, &Door::elevation>,
        plainAspect<Door, &Door::extras>};
    return aspects;
}

template <>
std::span<const Aspect<Torch>> aspectsOf<Torch>() {
    static const std::vector<Aspect<Torch>> aspects{placeAspect<Torch>,
                                                    plainAspect<Torch, &Torch::facing>,
                                                    plainAspect<Torch, &Torch::height>,
                                                    plainAspect<Torch, &Torch::range>,
                                                    plainAspect<Torch, &Torch::intensity>,
                                                    plainAspect<Torch, &Torch::flicker>,
                                                    plainAspect<Torch, &Torch::color>,
                                                    plainAspect<Torch, &Torch::elevation>,
                                                    plainAspect<Torch, &Torch::extras>};
    return aspects;
}

template <>
std::span<const Aspect<Prop>> aspectsOf<Prop>() {
    static const std::vector<Aspect<Prop>> aspects{placeAspect<Prop>, plainAspect<Prop, &Prop::facing>,
                                                   plainAspect<Prop, &Prop::kind>, plainAspect<Prop, &Prop::elevation>,
                                                   plainAspect<Prop, &Prop::extras>};
    return aspects;
}

/// Its mesh always follows the source.
template <>
std::span<const Aspect<Structure>> aspectsOf<Structure>() {
    static const std::vector<Aspect<Structure>> aspects{
        {[](const Structure& structure, double cellSize) {
             Hasher hasher;
             for (const double number : structure.transform.rows) {
                 hasher.addNumber(std::floor(number / cellSize * 1e5 + 0.37));
             }
             return shortMark(hasher);
         },
         [](Structure& to, const Structure& from, double scale) {
             to.transform = Affine::scaling({scale, scale, scale}) * from.transform;
         }},
        plainAspect<Structure, &Structure::blocksSight>,
        plainAspect<Structure, &Structure::blocksMovement>,
        plainAspect<Structure, &Structure::oneSided>,
        plainAspect<Structure, &Structure::extras>};
    return aspects;
}

LayoutMarks layoutMarksOf(const Level& level, double cellSize) {
    LayoutMarks marks;
    const auto add = [&](const auto& thing) { marks[markKeyOf(thing)] = marksOf(thing, cellSize); };
    const auto addIfImported = [&](const auto& thing) {
        if (thing.id.starts_with(importedPrefix)) {
            add(thing);
        }
    };
    std::ranges::for_each(level.walls, addIfImported);
    std::ranges::for_each(level.structures, addIfImported);
    for (const Room& room : level.rooms) {
        add(room);
        std::ranges::for_each(room.doors, add);
        std::ranges::for_each(room.torches, addIfImported);
        std::ranges::for_each(room.props, addIfImported);
    }
    return marks;
}

} // namespace alcove::editor::imports
