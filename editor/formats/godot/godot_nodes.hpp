#pragma once

#include "formats/godot/godot_resources.hpp"

namespace alcove::editor::engine::godot {

/// A scene that a node is part of, and the node that is that scene's root.
struct Owner {
    const GodotFile* file = nullptr;
    std::size_t root = 0;
};

/// A node, with every instance expanded and every override applied.
struct Node {
    std::string name;
    std::string type;
    std::optional<std::size_t> parent; ///< It comes earlier.
    std::map<std::string, std::size_t, std::less<>> children;
    std::map<std::string, Property, std::less<>> properties;
    std::vector<std::string> groups;
    std::vector<std::string> instanceOf;
    bool isGodot3 = false;

    Owner owner; ///< The scene that adds it; none for a model's node.
    std::vector<std::pair<const GodotFile*, const Section*>> sections; ///< Those that speak of it, innermost first.

    const ModelNode* modelNode = nullptr;
    bool modelCollides = false;
    std::string missing; ///< What it is an instance of, if that cannot be read.

    const Value& operator[](std::string_view key) const;
    Property property(std::string_view key) const;

    /// Null if the file does not speak of it.
    const Section* sectionIn(const GodotFile& file) const;

    /// Without Godot 4's "3D", so that one name serves both versions.
    std::string_view plainType() const;
};

/// The root comes first.
std::vector<Node> expand(const GodotFile& scene, Resources& resources, std::set<std::string>& skipped);

/// Follows "../Hall/Door" or "%Door".
std::optional<std::size_t> nodeAt(const std::vector<Node>& nodes, std::size_t from, std::string_view path);

/// "Hall/Door", or "." for `root` itself.
std::string pathFrom(const std::vector<Node>& nodes, std::size_t root, std::size_t node);

Affine localTransformOf(const Node& node);

} // namespace alcove::editor::engine::godot
