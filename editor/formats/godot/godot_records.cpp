#include "base/text.hpp"
#include "formats/godot/godot_scene.hpp"

#include <alcove/text_file.hpp>

namespace alcove::editor::engine::godot {
namespace {

class ScriptReader {
public:
    ScriptReader(GodotScene& scene, Graph& graph) : scene_(scene), graph_(graph) {}

    void addScriptOf(std::size_t index) {
        const Node& node = scene_.nodes[index];
        if (const auto record = begin(node.property("script"), {index}, "")) {
            graph_.objects[index].records.push_back(*record);
            for (const auto& [key, property] : node.properties) {
                addField(*record, key, property, 0);
            }
        }
    }

private:
    std::optional<std::size_t> begin(const Property& script, GodotScene::Source source, std::string name) {
        if (script.value == nullptr || !script.value->text.ends_with("Resource")) {
            return std::nullopt;
        }
        const Path path = scene_.resources.pathOf(script);
        graph_.records.push_back({path.empty() ? "built-in" : toUtf8(path.stem()), std::move(name), source.node});
        scene_.records.push_back(std::move(source));
        return graph_.records.size() - 1;
    }

    void addField(std::size_t record, const std::string& key, const Property& property, int depth) {
        if (key != "script" && key != "transform") {
            Field field = fieldOf(key, property, graph_.records[record].owner, depth); // It may add more records.
            graph_.records[record].fields.items.push_back(std::move(field));
        }
    }

    Field fieldOf(const std::string& key, const Property& property, std::optional<std::size_t> node, int depth) {
        graph_.countField();
        const Value& value = itemsOf(*property.value);
        Field field{key, key};
        if (value.kind == Value::Kind::Text) {
            field.text = value.text;
        } else if (value.text == "NodePath") {
            field.object = node ? nodeAt(scene_.nodes, *node, value.at(0).text) : std::nullopt;
        } else if (value.text.ends_with("Resource")) {
            follow(property, field, depth);
        } else {
            field.isList = value.kind == Value::Kind::List && value.text.empty();
            for (const Value::Member& member : value.members) {
                const std::string inner = member.key.empty() ? std::to_string(field.items.size()) : member.key;
                field.items.push_back(fieldOf(inner, {member.value.get(), property.file}, node, depth));
            }
        }
        return field;
    }

    void follow(const Property& property, Field& field, int depth) {
        // Far enough for a spawner's table, its rows and the enemies in them, without reading all of a game's data.
        constexpr int furthest = 4;
        const Path path = scene_.resources.pathOf(property);
        if (hasExtension(path, {".tscn", ".scn"}) && !path.empty()) {
            field.asset = path;
            return;
        }
        const Section* declared =
            property.file->resource(path.empty() ? "sub_resource" : "ext_resource", property.value->at(0).text);
        if (depth >= furthest || declared == nullptr || declared->header["type"].text != "Resource") {
            return;
        }
        const Resource resource = scene_.resources.resolve(property);
        if (resource.section == nullptr) {
            return;
        }
        const auto [entry, isNew] = resources_.try_emplace(resource.section);
        if (isNew) {
            const std::string name = path.empty() ? resource["resource_name"].text : toUtf8(path.stem());
            entry->second = begin(resource.property("script"), {std::nullopt, resource}, name);
            for (const Value::Member& member :
                 entry->second ? std::span(resource.section->properties.members) : std::span<const Value::Member>()) {
                addField(*entry->second, member.key, {member.value.get(), resource.file}, depth + 1);
            }
        }
        field.record = entry->second;
    }

    GodotScene& scene_;
    Graph& graph_;
    std::map<const Section*, std::optional<std::size_t>> resources_;
};

} // namespace

void addRecords(GodotScene& scene, Graph& graph) {
    ScriptReader reader(scene, graph);
    for (std::size_t index = 0; index < scene.nodes.size(); ++index) {
        reader.addScriptOf(index);
    }
}

} // namespace alcove::editor::engine::godot
