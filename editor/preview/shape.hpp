#pragma once

#include <alcove/catalog.hpp>

#include <optional>
#include <span>
#include <string_view>

namespace alcove::editor::preview {

/// The built-in meshes.
enum class Shape {
    // Creatures
    Skeleton,
    Zombie,
    Brute,
    Rat,
    Spider,
    Cultist,
    Wraith,
    Merchant,
    Hero,
    // Props
    Barrel,
    Crate,
    Urn,
    Bones,
    Sarcophagus,
    Statue,
    Column,
    Rubble,
    Table,
    Chest,
    Brazier,
    Altar,
    Campfire,
    Portal,
    Torch,
    Sword,
    // Pieces of a streamed world, which fill a box rather than a cylinder
    Box,
    Door,
    Roof,
    Tree,
    Pine,
    Bush,
    Bed,
    Car,
    Lamp,
    Fence,
    Bench,
};

/// The baked textures.
enum class Surface { Plain, Masonry, Flagstone, Earth, Planks, Bricks };

/// What a prefab's `shape` may be, for a list to choose from.
std::span<const std::string_view> shapeNames();

std::optional<Shape> shapeNamed(std::string_view name);

/// The shape that it names; failing that, one that a word in its id suggests; failing that, one that suits its size.
Shape shapeOf(const Enemy& enemy);
Shape shapeOf(const PropKind& prop);

/// The texture for a piece's material; plain for a name that is not known.
Surface surfaceNamed(std::string_view material);

constexpr bool fillsBox(Shape shape) {
    return shape >= Shape::Box;
}

} // namespace alcove::editor::preview
