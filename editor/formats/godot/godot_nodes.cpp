#include "formats/godot/godot_nodes.hpp"

#include "base/text.hpp"
#include "formats/engine/transforms.hpp"

#include <alcove/text_file.hpp>

#include <fmt/core.h>

#include <numbers>
#include <regex>

namespace alcove::editor::engine::godot {
namespace {

std::string_view takeStep(std::string_view& path) {
    const std::string_view step = path.substr(0, path.find('/'));
    path.remove_prefix(std::min(step.size() + 1, path.size()));
    return step;
}

class SceneExpander {
public:
    SceneExpander(Resources& resources, std::set<std::string>& skipped) : resources_(resources), skipped_(skipped) {}

    std::vector<Node> run(const GodotFile& scene) {
        nodes_.push_back({.owner = {&scene, 0}});
        addScene(scene, 0);
        return std::move(nodes_);
    }

private:
    void addScene(const GodotFile& file, std::size_t root) {
        open_.push_back(&file);
        bool hasRoot = false;
        for (const Section& section : file.sections) {
            if (section.tag != "node") {
                continue;
            }
            if (section.header["parent"].exists() != std::exchange(hasRoot, true)) {
                file.fail(section.begin, "the first node, and no other, must be the root, which has no parent");
            }
            apply(file, section, section.header["parent"].exists() ? nodeFor(file, section, root) : root);
        }
        if (!hasRoot) {
            file.fail(file.bytes->size(), "the scene has no nodes");
        }
        open_.pop_back();
    }

    std::size_t addNode(std::size_t parent, const std::string& name, Owner owner) {
        if (nodes_.size() >= limits::objects) {
            open_.front()->fail(
                0, fmt::format("too large: the limit is {} objects, with instances expanded", limits::objects));
        }
        nodes_[parent].children[name] = nodes_.size();
        nodes_.push_back({.name = name, .parent = parent, .owner = owner});
        return nodes_.size() - 1;
    }

    /// A node that only an unread model or scene has is stood in for, so that what hangs under it is kept.
    std::size_t childCalled(std::size_t parent, std::string_view name) {
        if (name == ".") {
            return parent;
        }
        if (const auto found = nodes_[parent].children.find(name); found != nodes_[parent].children.end()) {
            return found->second;
        }
        skipped_.insert("nodes that a scene changes or builds on, but that are not found in their model or scene: each "
                        "is taken to be where its parent is");
        return addNode(parent, std::string(name), {});
    }

    std::size_t nodeFor(const GodotFile& file, const Section& section, std::size_t root) {
        std::size_t parent = root;
        for (std::string_view path = section.header["parent"].text; !path.empty();) {
            parent = childCalled(parent, takeStep(path));
        }
        const Value& header = section.header;
        const bool isNew =
            header["type"].exists() || header["instance"].exists() || header["instance_placeholder"].exists();
        return isNew ? addNode(parent, header["name"].text, {&file, root}) : childCalled(parent, header["name"].text);
    }

    void apply(const GodotFile& file, const Section& section, std::size_t index) {
        if (section.header["instance"].exists()) {
            instantiate(file, section, index);
        }
        Node& node = nodes_[index];
        if (index == 0) {
            node.name = section.header["name"].text;
        }
        if (section.header["instance_placeholder"].exists()) {
            node.missing = section.header["instance_placeholder"].text + ": it is a placeholder, which a script loads";
        }
        if (section.header["type"].exists()) {
            node.type = section.header["type"].text;
            node.isGodot3 = file.isGodot3;
        }
        for (const Value::Member& group : section.header["groups"].members) {
            node.groups.push_back(group->text);
        }
        if (propertyCount_ += section.properties.members.size() + 1; propertyCount_ > limits::fields) {
            open_.front()->fail(
                0, fmt::format("too large: the limit is {} properties, with instances expanded", limits::fields));
        }
        for (const Value::Member& property : section.properties.members) {
            node.properties[property.key] = {property.value.get(), &file};
        }
        node.sections.emplace_back(&file, &section);
    }

    void instantiate(const GodotFile& file, const Section& section, std::size_t index) {
        const Path path = resources_.pathOf({&section.header["instance"], &file});
        nodes_[index].instanceOf.push_back(toUtf8(path.stem()));
        if (path.empty()) {
            file.fail(section.begin, "its instance names no [ext_resource] of this file");
        }
        if (!hasExtension(path, {".tscn", ".escn", ".scn", ".res"})) {
            addModel(path, index);
            return;
        }
        const bool isText = hasExtension(path, {".tscn", ".escn"});
        const GodotFile* source = isText ? resources_.file(path) : nullptr;
        if (source == nullptr) {
            nodes_[index].missing =
                resources_.nameOf(path) + (isText ? ": it is missing" : ": it is binary; in Godot, save it as .tscn");
        } else if (std::ranges::count(open_, source) > 0) {
            file.fail(section.begin, resources_.nameOf(path) + " holds an instance of itself");
        } else if (open_.size() > limits::instanceDepth) {
            file.fail(section.begin, fmt::format("nested too deeply: the limit is {} scenes inside one another",
                                                 limits::instanceDepth));
        } else {
            addScene(*source, index);
        }
    }

    void addModel(const Path& path, std::size_t root) {
        // Blender's counter may follow the hint, and Godot takes the hint out of the name.
        static const std::regex collides(R"([-_$](conv)?col(only)?([.\d]*)$)", std::regex::icase);
        static const std::regex forbidden(R"([.:@/"%])");
        const Model& model = resources_.model(path);
        const Value& settings = resources_.importSettings(path);
        if (!model.trouble.empty()) {
            nodes_[root].missing = resources_.nameOf(path) + ": " + model.trouble;
        }
        nodes_[root].type = settings["nodes/root_type"].text;
        const std::size_t first = nodes_.size();
        for (const ModelNode& source : model.nodes) {
            constexpr std::size_t longestName = 256;
            const std::string name = source.name.substr(0, longestName);
            const std::size_t index =
                addNode(source.parent ? first + *source.parent : root,
                        std::regex_replace(std::regex_replace(name, collides, "$3"), forbidden, "_"), {});
            const Value& own = settings["_subresources"]["nodes"]["PATH:" + pathFrom(nodes_, root, index)];
            nodes_[index].modelNode = &source;
            nodes_[index].modelCollides = std::regex_search(name, collides) || own["generate/physics"].flagOr(false);
        }
    }

    Resources& resources_;
    std::set<std::string>& skipped_;
    std::vector<Node> nodes_;
    std::vector<const GodotFile*> open_;
    std::size_t propertyCount_ = 0;
};

} // namespace

const Value& Node::operator[](std::string_view key) const {
    static const Value unset;
    const Value* value = property(key).value;
    return value != nullptr ? *value : unset;
}

Property Node::property(std::string_view key) const {
    const auto found = properties.find(key);
    return found != properties.end() ? found->second : Property();
}

const Section* Node::sectionIn(const GodotFile& file) const {
    const auto found = std::ranges::find(sections, &file, [](const auto& entry) { return entry.first; });
    return found != sections.end() ? found->second : nullptr;
}

std::string_view Node::plainType() const {
    return std::string_view(type).substr(0, type.size() - (type.ends_with("3D") && type != "Node3D" ? 2 : 0));
}

std::vector<Node> expand(const GodotFile& scene, Resources& resources, std::set<std::string>& skipped) {
    return SceneExpander(resources, skipped).run(scene);
}

std::optional<std::size_t> nodeAt(const std::vector<Node>& nodes, std::size_t from, std::string_view path) {
    std::optional<std::size_t> node = path.empty() ? std::nullopt : std::optional(from);
    while (node && !path.empty()) {
        const std::string_view step = takeStep(path);
        if (step.starts_with('%')) {
            const auto found = std::ranges::find_if(nodes, [&](const Node& other) {
                const std::size_t root = other.owner.root;
                return other.name == step.substr(1) && (root == *node || root == nodes[*node].owner.root);
            });
            node = found != nodes.end() ? std::optional(static_cast<std::size_t>(found - nodes.begin())) : std::nullopt;
        } else if (step == "..") {
            node = nodes[*node].parent;
        } else if (step != ".") {
            const auto child = nodes[*node].children.find(step);
            node = child != nodes[*node].children.end() ? std::optional(child->second) : std::nullopt;
        }
    }
    return node;
}

std::string pathFrom(const std::vector<Node>& nodes, std::size_t root, std::size_t node) {
    std::string path;
    for (; node != root && nodes[node].parent; node = *nodes[node].parent) {
        path.insert(0, path.empty() ? nodes[node].name : nodes[node].name + "/");
    }
    return path.empty() ? "." : path;
}

Affine localTransformOf(const Node& node) {
    Affine local = node["transform"].exists()  ? transformOf(node["transform"])
                   : node.modelNode != nullptr ? node.modelNode->local
                                               : Affine();
    // Godot saves only the transform, but takes these from a file that someone typed.
    const Value& position = node["position"].exists() ? node["position"] : node["translation"];
    if (node["rotation"].exists() || node["rotation_degrees"].exists() || node["scale"].exists()) {
        const Vec3 turn = vectorOf(node["rotation_degrees"], vectorOf(node["rotation"], {}) * (180 / std::numbers::pi));
        local = Affine::moving(local.origin()) * turningAbout({0, 1, 0}, turn.y) * turningAbout({1, 0, 0}, turn.x) *
                turningAbout({0, 0, 1}, turn.z) * Affine::scaling(vectorOf(node["scale"], {1, 1, 1}));
    }
    return Affine::fromAxes(local.axis(0), local.axis(1), local.axis(2), vectorOf(position, local.origin()));
}

} // namespace alcove::editor::engine::godot
