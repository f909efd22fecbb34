#include "generate/size_limit.hpp"

#include "document/project.hpp"

#include <alcove/json/tree.hpp>
#include <alcove/level_io.hpp>
#include <alcove/text_file.hpp>

namespace alcove::editor {
namespace {

/// Each value follows a comma or an opening bracket.
std::size_t valuesIn(std::string_view text) {
    return static_cast<std::size_t>(
        std::ranges::count_if(text, [](char sign) { return sign == ',' || sign == '[' || sign == '{'; }));
}

} // namespace

double timesThatFit(const Level& sample) {
    constexpr double margin = 0.9; // A larger level has longer ids and coordinates.
    const std::string whole = levelToText(sample);
    const std::string fixed = levelToText(settingsOf(sample));
    std::size_t triangles = 0;
    for (const PlacedMesh& placed : placedMeshes(sample)) {
        triangles += placed.mesh->shape.triangles.size();
    }
    const auto times = [](std::size_t limit, std::size_t used, std::size_t once) {
        return static_cast<double>(limit - std::min(limit, once)) /
               static_cast<double>(std::max(used - once, std::size_t{1}));
    };
    return std::min({margin * times(maxFileBytes, whole.size(), fixed.size()),
                     times(json::maxValues, valuesIn(whole), valuesIn(fixed)),
                     times(limits::placedTriangles, triangles, 0),
                     times(limits::listLength, std::max(sample.walls.size(), sample.pieces.size()), 0)});
}

} // namespace alcove::editor
