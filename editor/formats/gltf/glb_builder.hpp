#pragma once

#include <alcove/extras.hpp>
#include <alcove/vector.hpp>

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace alcove::editor {

/// Counter-clockwise seen from its front, in the level's axes.
using Facet = std::array<Vec3, 3>;

/// Collects a glTF 2.0 scene and packs it as one .glb. It takes the level's axes and turns them into glTF's.
class GlbBuilder {
public:
    using Index = std::size_t;

    struct Node {
        std::string name;
        Vec3 at;
        std::optional<double> facing; ///< Of its +Z.
        double tilt = 0;              ///< Degrees by which its +Z points above the horizon.
        Vec3 scale{1, 1, 1};          ///< In glTF's axes.
        std::optional<Index> mesh;
        std::optional<Index> light;
        std::vector<Index> children;
        std::string extras; ///< A JSON object.
    };

    Index addMaterial(const std::string& name, Color color, double opacity = 1);

    /// Flat-shaded. Nothing if no facet has any area.
    std::optional<Index> addMesh(const std::string& name, const std::vector<Facet>& facets, Index material);

    /// A point light in candela if it has a range, otherwise a directional one in lux that shines along -Z.
    Index addLight(Color color, double intensity, std::optional<double> range);

    Index addNode(const Node& node);

    std::string finish(Index root) const;

private:
    Index addAccessor(const std::vector<Vec3>& vectors);

    // Each item is a JSON object.
    std::vector<std::string> materials_;
    std::vector<std::string> meshes_;
    std::vector<std::string> accessors_;
    std::vector<std::string> lights_;
    std::vector<std::string> nodes_;
    std::string binary_;
};

} // namespace alcove::editor
