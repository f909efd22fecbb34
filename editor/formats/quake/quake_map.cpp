#include "formats/quake/quake_map.hpp"

#include "base/numbers.hpp"

#include <alcove/text_file.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace alcove::editor::imports {
namespace {

constexpr std::size_t mostBrushFaces = 256;
constexpr std::size_t mostMapFaces = limits::triangles / 2;
constexpr double furthestMapUnit = 32 * limits::coordinate;
constexpr std::string_view mapSpaces = " \t\n\r\f\v";

/// Takes it off the front of the text.
std::optional<double> takeMapNumber(std::string_view& text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t+")));
    return takeNumber(text);
}

class MapParser {
public:
    MapParser(std::string_view text, SceneBuilder& builder) : rest_(text), builder_(builder) {}

    std::vector<MapEntity> parse() {
        std::vector<MapEntity> entities;
        do {
            if (entities.size() == limits::features) {
                fail(fmt::format("too large: the limit is {} entities", limits::features));
            }
            entities.push_back(readEntity());
        } while (!atEnd());
        return entities;
    }

private:
    [[noreturn]] void fail(const std::string& cause) const { builder_.fail(fmt::format("line {}", line_), cause); }

    [[noreturn]] void failExpecting(std::string_view what) {
        fail(atEnd() ? fmt::format("the file ends where {} should follow", what) : fmt::format("expected {}", what));
    }

    std::string_view take(std::size_t count) {
        const std::string_view taken = rest_.substr(0, count);
        line_ += static_cast<std::size_t>(std::ranges::count(taken, '\n'));
        rest_.remove_prefix(taken.size());
        return taken;
    }

    /// Passes over white space and comments.
    bool atEnd() {
        take(rest_.find_first_not_of(mapSpaces));
        while (rest_.starts_with("//") || rest_.starts_with(';')) {
            take(rest_.find('\n'));
            take(rest_.find_first_not_of(mapSpaces));
        }
        return rest_.empty();
    }

    bool sees(char mark) { return !atEnd() && rest_.front() == mark; }
    bool accept(char mark) { return sees(mark) && !take(1).empty(); }

    void expect(char mark) {
        if (!accept(mark)) {
            failExpecting(fmt::format("\"{}\"", mark));
        }
    }

    double readNumber() {
        const auto number = atEnd() ? std::nullopt : takeMapNumber(rest_);
        if (!number) {
            failExpecting("a number");
        }
        return *number;
    }

    /// A quote after a backslash is part of the text, unless it ends the line, as it does after a Windows folder.
    std::string readQuoted() {
        expect('"');
        std::string text;
        while (true) {
            const std::size_t end = rest_.find('"');
            if (end == std::string_view::npos) {
                fail("the file ends inside quotes");
            }
            text += take(end);
            take(1);
            if (!text.ends_with('\\') || rest_.empty() || rest_.front() == '\n') {
                return text;
            }
            text.back() = '"';
        }
    }

    MapEntity readEntity() {
        expect('{');
        MapEntity entity{line_};
        while (!accept('}')) {
            if (sees('"')) {
                const std::string key = readQuoted();
                entity.keys[key] = readQuoted();
            } else if (!accept('{')) {
                failExpecting("a key, a brush or \"}\"");
            } else if (sees('(') || sees('}')) {
                entity.brushes.push_back(readBrush());
            } else {
                passOverPatch();
            }
        }
        return entity;
    }

    void passOverPatch() {
        if (!rest_.starts_with("patchDef")) {
            failExpecting("a face in the standard syntax or Valve's");
        }
        builder_.skip(fmt::format("the curved patch at line {}", line_));
        take(rest_.find('}'));
        expect('}');
        expect('}');
    }

    Brush readBrush() {
        Brush brush{line_};
        while (!accept('}')) {
            if (++faces_ > mostMapFaces || brush.faces.size() == mostBrushFaces) {
                fail(
                    fmt::format("too large: the limits are {} faces, and {} in a brush", mostMapFaces, mostBrushFaces));
            }
            brush.faces.push_back(readFace());
        }
        return brush;
    }

    Vec3 readPoint() {
        expect('(');
        const Vec3 point{readNumber(), readNumber(), readNumber()};
        if (!Box3{{}, {}}.grown(furthestMapUnit).contains(point)) {
            fail(fmt::format("a point lies more than {} units from the origin", furthestMapUnit));
        }
        expect(')');
        return point;
    }

    void passOverNumbers(int count) {
        for (int index = 0; index < count; ++index) {
            readNumber();
        }
    }

    std::uint32_t readFlags() {
        return static_cast<std::uint32_t>(static_cast<std::int64_t>(std::clamp(readNumber(), -4e9, 4e9)));
    }

    BrushFace readFace() {
        const std::array points{readPoint(), readPoint(), readPoint()};
        BrushFace face{normalized(cross(points[0] - points[1], points[2] - points[1]))};
        face.offset = dot(face.normal, points[1]);
        face.texture = sees('"') ? readQuoted() : std::string(take(rest_.find_first_of(mapSpaces)));
        const bool isValve = sees('[');
        for (int axis = 0; isValve && axis < 2; ++axis) {
            expect('[');
            passOverNumbers(4);
            expect(']');
        }
        passOverNumbers(isValve ? 3 : 5);
        std::vector<std::uint32_t> flags;
        while (!sees('(') && !sees('}')) {
            flags.push_back(readFlags());
        }
        // Hexen 2 has one number here, which means nothing.
        if (flags.size() >= 3) {
            face.contents = flags[0];
            face.surface = flags[1];
        }
        return face;
    }

    std::string_view rest_;
    SceneBuilder& builder_;
    std::size_t line_ = 1;
    std::size_t faces_ = 0;
};

std::vector<Vec3> partBehind(const std::vector<Vec3>& polygon, const BrushFace& plane) {
    constexpr double onPlane = 1e-5;
    std::vector<Vec3> kept;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const Vec3 from = polygon[index];
        const Vec3 to = polygon[(index + 1) % polygon.size()];
        const double before = dot(plane.normal, from) - plane.offset;
        const double after = dot(plane.normal, to) - plane.offset;
        if (before <= onPlane) {
            kept.push_back(from);
        }
        if (std::min(before, after) < -onPlane && std::max(before, after) > onPlane) {
            kept.push_back(lerp(from, to, before / (before - after)));
        }
    }
    return kept.size() < 3 ? std::vector<Vec3>() : kept;
}

std::vector<Vec3> wholePlane(const BrushFace& face) {
    const Vec3 aside = std::abs(face.normal.z) < 0.7 ? Vec3{0, 0, 1} : Vec3{1, 0, 0};
    const Vec3 right = normalized(cross(aside, face.normal)) * (4 * furthestMapUnit);
    const Vec3 up = cross(face.normal, right);
    const Vec3 middle = face.normal * face.offset;
    return {middle - right - up, middle + right - up, middle + right + up, middle - right + up};
}

} // namespace

std::string MapEntity::text(std::string_view key) const {
    const auto found = keys.find(key);
    return found == keys.end() ? "" : found->second;
}

std::vector<double> MapEntity::numbers(std::string_view key) const {
    const std::string value = text(key);
    std::string_view rest = value;
    std::vector<double> found;
    while (const auto number = takeMapNumber(rest)) {
        found.push_back(*number);
    }
    return found;
}

double MapEntity::numberOr(std::string_view key, double fallback) const {
    const std::vector<double> found = numbers(key);
    return found.empty() ? fallback : found.front();
}

std::vector<MapEntity> parseQuakeMap(const SourceFile& file, SceneBuilder& builder) {
    const std::string text = sceneText(file.bytes, file.path);
    return MapParser(text, builder).parse();
}

std::vector<std::vector<Vec3>> cornersOf(const Brush& brush) {
    std::vector<std::vector<Vec3>> faces;
    Box3 bounds;
    for (const BrushFace& face : brush.faces) {
        std::vector<Vec3> corners = face.normal == Vec3() ? std::vector<Vec3>() : wholePlane(face);
        for (const BrushFace& other : brush.faces) {
            corners = &other == &face ? corners : partBehind(corners, other);
        }
        std::ranges::for_each(corners, [&](Vec3 corner) { bounds.add(corner); });
        faces.push_back(std::move(corners));
    }
    const Vec3 size = bounds.size();
    const bool isSound = !bounds.empty() && std::max({size.x, size.y, size.z}) <= 2 * furthestMapUnit &&
                         std::ranges::count_if(faces, [](const auto& corners) { return !corners.empty(); }) >= 4;
    return isSound ? faces : std::vector<std::vector<Vec3>>();
}

} // namespace alcove::editor::imports
