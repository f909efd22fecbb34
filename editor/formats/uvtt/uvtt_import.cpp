// Universal VTT measures in grid squares, with y down. A cropped export keeps the whole drawing's coordinates and all
// of its walls, so everything is moved by `map_origin` and cut to the map's size.

#include "formats/importing/plan/cuts.hpp"
#include "formats/importing/plan/polylines.hpp"
#include "formats/importing/readers.hpp"
#include "formats/importing/words.hpp"

#include <alcove/text_file.hpp>

#include <charconv>

namespace alcove::editor::imports {
namespace {

constexpr double harmlessOvershoot = 0.5;
constexpr double portalTolerance = 0.02;
constexpr double brightestLight = 10;

std::optional<Segment> clipToBox(const Segment& segment, const Box& box) {
    double from = 0;
    double to = 1;
    for (double Vec2::* axis : {&Vec2::x, &Vec2::y}) {
        const double start = segment.a.*axis;
        const double travel = segment.b.*axis - start;
        if (travel == 0) {
            to = start < box.min.*axis || start > box.max.*axis ? -1 : to;
            continue;
        }
        const double atMin = (box.min.*axis - start) / travel;
        const double atMax = (box.max.*axis - start) / travel;
        from = std::max(from, std::min(atMin, atMax));
        to = std::min(to, std::max(atMin, atMax));
    }
    return from < to ? std::optional(Segment{lerp(segment.a, segment.b, from), lerp(segment.a, segment.b, to)})
                     : std::nullopt;
}

/// AARRGGBB, or RRGGBB.
std::optional<Color> colorFromHex(std::string_view text) {
    text.remove_prefix(text.starts_with('#') ? 1 : 0);
    std::uint32_t bits = 0;
    const char* end = text.data() + text.size();
    if ((text.size() != 6 && text.size() != 8) || std::from_chars(&text.front(), end, bits, 16).ptr != end) {
        return std::nullopt;
    }
    const auto channel = [bits](int shift) { return std::round((bits >> shift & 0xFF) / 0.255) / 1000; };
    return Color{channel(16), channel(8), channel(0)};
}

class BattleMapReader {
public:
    explicit BattleMapReader(const SourceFile& file) : builder_(file) {}

    SourceMap read(json::Node root) {
        const json::Node resolution = root["resolution"];
        origin_ = resolution.has("map_origin") ? readPointYDown(resolution["map_origin"]) : Vec2{};
        const Vec2 size = readPointYDown(resolution["map_size"]);
        if (size.x <= 0 || size.y >= 0) {
            resolution["map_size"].fail("the map has no area");
        }
        bounds_ = {{0, size.y}, {size.x, 0}};
        builder_.map().sheets = {{"", bounds_}};
        builder_.map().meanings = {{Role::Walls, {"layer:line_of_sight", "layer:objects_line_of_sight"}},
                                   {Role::Doors, {"layer:portals"}},
                                   {Role::Lights, {"layer:lights"}}};

        for (const json::Node portal : root.arrayOrEmpty("portals")) {
            readPortal(portal);
        }
        for (const char* layer : {"line_of_sight", "objects_line_of_sight"}) {
            for (const json::Node line : root.arrayOrEmpty(layer)) {
                readWall(line.array(), layer);
            }
        }
        for (const json::Node light : root.arrayOrEmpty("lights")) {
            readLight(light);
        }
        for (const auto& [noun, count] : outside_) {
            builder_.skip(counted(count, noun) + " outside the map");
        }
        if (const auto image = root.find("image"); image && image->isText() && !image->view().empty()) {
            builder_.skip("the map's picture");
        }
        return builder_.finish();
    }

private:
    Vec2 pointOf(json::Node point) const { return readPointYDown(point) - origin_; }

    void readPortal(json::Node portal) {
        const json::Node ends = portal["bounds"].array();
        if (ends.size() != 2) {
            ends.fail("expected the portal's two ends");
        }
        const Segment span{pointOf(ends.at(0)), pointOf(ends.at(1))};
        if (!bounds_.grown(weldDistance).contains(span.middle())) {
            ++outside_["portal"];
        } else if (span.length() > weldDistance) {
            portals_.add(span);
            builder_.add({.layer = "portals",
                          .properties = {{"closed", portal.booleanOr("closed", true)}},
                          .centre = span.middle(),
                          .span = span});
        }
    }

    void addWallSegment(std::vector<Segment>& kept, const Segment& segment) {
        const auto inside = clipToBox(segment, bounds_);
        if (!inside) {
            ++outside_["wall segment"];
            return;
        }
        const Box nearMap = bounds_.grown(harmlessOvershoot);
        const Segment part = nearMap.contains(segment.a) && nearMap.contains(segment.b) ? segment : *inside;
        // Some editors draw a door over its wall without opening the wall.
        for (const Segment& rest : uncoveredParts(part, portals_.near(part.middle(), part.length()), portalTolerance)) {
            kept.push_back(rest);
        }
    }

    void readWall(json::Node line, const char* layer) {
        std::vector<Segment> segments;
        std::optional<Vec2> last;
        for (const json::Node node : line) {
            const Vec2 point = pointOf(node);
            if (last && *last != point) {
                addWallSegment(segments, {*last, point});
            }
            last = point;
        }
        for (std::vector<Vec2>& points : chainSegments(segments)) {
            builder_.add({.layer = layer, .centre = boundsOf(points).centre(), .shapes = {{std::move(points)}}});
        }
    }

    void readLight(json::Node light) {
        const Vec2 at = pointOf(light["position"]);
        if (!bounds_.contains(at)) {
            ++outside_["light"];
            return;
        }
        Torch torch;
        torch.range = light.numberOr("range", torch.range);
        torch.intensity = std::clamp(light.numberOr("intensity", 1), 0.0, brightestLight);
        torch.color = colorFromHex(light.textOr("color")).value_or(torch.color);
        builder_.add({.layer = "lights", .centre = at, .light = torch});
    }

    SourceBuilder builder_;
    Vec2 origin_;
    Box bounds_;
    SegmentSet portals_;
    std::map<std::string, std::size_t> outside_;
};

} // namespace

SourceMap readUvtt(const SourceFile& file) {
    const json::Tree tree = json::Tree::parse(file.bytes, toUtf8(file.path));
    return BattleMapReader(file).read(tree.root().object());
}

} // namespace alcove::editor::imports
