#pragma once

#include "formats/importing/import.hpp"

#include <alcove/level_index.hpp>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace alcove::test {

using editor::imports::Import;
using editor::imports::ImportOptions;
using editor::imports::Role;
using Json = nlohmann::json;

/// A glTF file in the making. Its mesh 0 is the cube from (0, 0, 0) to (1, 1, 1), and its first node a floor whose top
/// is at 0, from x = 0 to 14 and from z = -7 to 7.
class MadeGltf {
public:
    MadeGltf();

    std::size_t addView(std::string_view data);

    template <class Number>
    std::size_t addAccessor(const std::vector<Number>& numbers, int componentType, const std::string& type) {
        const std::size_t width = type == "SCALAR" ? 1 : type == "MAT4" ? 16 : type.back() - '0';
        const std::size_t view =
            addView({reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number)});
        return add("accessors", {{"bufferView", view},
                                 {"componentType", componentType},
                                 {"type", type},
                                 {"count", numbers.size() / width}});
    }

    std::size_t addFloats(const std::vector<float>& numbers, const std::string& type = "VEC3") {
        return addAccessor(numbers, 5126, type);
    }

    /// Returns its index. A node is also put in the scene.
    std::size_t add(const std::string& list, const Json& item);

    /// Between two corners in the level's axes. Returns the node.
    Json& addBox(const std::string& name, Vec3 low, Vec3 high);
    Json& addMarker(const std::string& name, Vec3 at);

    /// A node "Screen" that shows the primitive.
    Json& addScreen(const Json& primitive);

    Import import(const ImportOptions& options = {}) const;
    std::string refusal() const;

    Json json;
    std::string bytes;
};

/// The other files are those that it may name. The level is checked to save and open again.
Import importBytes(const std::string& name, const std::string& bytes, const ImportOptions& options = {},
                   const std::map<std::string, std::string>& others = {});

/// Empty if it is not refused.
std::string refusalOfBytes(const std::string& name, const std::string& bytes);

/// One of the samples that the tests of every format read.
std::string sampleText(const std::string& name);

/// With the first `from` changed. Fails the test if there is none.
std::string changed(std::string text, std::string_view from, std::string_view to);

bool hides(const Level& level, Vec3 eye, Vec3 target);
bool stops(const Level& level, Vec3 from, Vec3 to);

/// Of the structure's triangles, in the level.
Box3 placedBounds(const Level& level, const std::string& structure);

/// Null if no room has it.
const Room* roomOfSpawn(const Level& level, const std::string& spawn);
Vec3 feetOfSpawn(const Level& level, const std::string& spawn);

MATCHER_P(isNear, point, "") {
    *result_listener << arg.x << ", " << arg.y << ", " << arg.z;
    return distance(arg, point) < 2e-3;
}

inline auto spans(Vec3 low, Vec3 high) {
    return testing::AllOf(testing::Field(&Box3::min, isNear(low)), testing::Field(&Box3::max, isNear(high)));
}

template <class... Words>
auto hasLineWith(const Words&... words) {
    return testing::Contains(testing::AllOf(testing::HasSubstr(words)...));
}

} // namespace alcove::test
