#include "formats/engine/transforms.hpp"
#include "formats/godot/godot_meshes.hpp"

namespace alcove::editor::engine::godot {
namespace {

/// Godot numbers the 24 ways to turn a cube as six tilts, each followed by a quarter turn about z.
Affine cellOrientation(std::uint32_t number) {
    const std::array tilts{Affine(),
                           Affine::fromAxes({1, 0, 0}, {0, 0, 1}, {0, -1, 0}),
                           Affine::fromAxes({1, 0, 0}, {0, -1, 0}, {0, 0, -1}),
                           Affine::fromAxes({1, 0, 0}, {0, 0, -1}, {0, 1, 0}),
                           Affine::fromAxes({0, 0, -1}, {0, 1, 0}, {1, 0, 0}),
                           Affine::fromAxes({0, 0, 1}, {0, -1, 0}, {1, 0, 0})};
    return Affine::turning(90.0 * (number % 4)) * tilts[number / 4 % tilts.size()];
}

std::uint32_t bitsOf(double number) {
    return std::abs(number) <= UINT32_MAX ? static_cast<std::uint32_t>(static_cast<std::int64_t>(number)) : 0;
}

std::vector<Part> partsOfItem(const Resource& library, std::uint32_t item, Meshes& meshes) {
    const std::string prefix = "item/" + std::to_string(item) + "/";
    std::vector<Part> parts;
    if (std::optional<Part> drawn = meshes.drawn(library.property(prefix + "mesh"))) {
        drawn->transform = transformOf(library[prefix + "mesh_transform"]) * drawn->transform;
        parts.push_back(std::move(*drawn));
    }
    const Value& shapes = library[prefix + "shapes"];
    for (std::size_t index = 0; index < shapes.members.size(); index += 2) {
        if (std::optional<Part> collider = meshes.collider({&shapes.at(index), library.file})) {
            collider->transform = transformOf(shapes.at(index + 1));
            parts.push_back(std::move(*collider));
        }
    }
    return parts;
}

} // namespace

std::vector<Part> gridParts(const Node& grid, Resources& resources, Meshes& meshes) {
    const Resource library = resources.resolve(grid.property(grid["theme"].exists() ? "theme" : "mesh_library"));
    if (!library.trouble.empty()) {
        return {{.missing = library.trouble}};
    }
    const auto half = [&](const char* key) { return grid[key].flagOr(true) ? 0.5 : 0; };
    const Affine toGrid = Affine::scaling(vectorOf(grid["cell_size"], {2, 2, 2})) *
                          Affine::moving({half("cell_center_x"), half("cell_center_y"), half("cell_center_z")});
    const Affine scale = Affine::scaling(Vec3{1, 1, 1} * grid["cell_scale"].numberOr(1));

    // Three integers a cell: x and y, then z, in 16 bits each; then the item in 16 and its orientation in 5.
    const std::vector<double>& numbers = grid["data"]["cells"].numbers;
    std::map<std::uint32_t, std::vector<Part>> items;
    std::vector<Part> parts;
    for (std::size_t last = 2; last < numbers.size() && parts.size() <= limits::parts; last += 3) {
        const auto low = [](std::uint32_t bits) -> double { return static_cast<std::int16_t>(bits); };
        const std::uint32_t across = bitsOf(numbers[last - 2]);
        const std::uint32_t content = bitsOf(numbers[last]);
        const Vec3 cell{low(across), low(across >> 16), low(bitsOf(numbers[last - 1]))};
        const Affine place = Affine::moving(toGrid.point(cell)) * cellOrientation(content >> 16 & 31) * scale;
        const auto [item, isNew] = items.try_emplace(content & UINT16_MAX);
        if (isNew) {
            item->second = partsOfItem(library, item->first, meshes);
        }
        for (Part part : item->second) {
            part.transform = place * part.transform;
            parts.push_back(std::move(part));
        }
    }
    return parts;
}

} // namespace alcove::editor::engine::godot
