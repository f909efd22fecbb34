#include "formats/engine/link.hpp"

#include "document/engine_link.hpp"
#include "formats/engine/graph.hpp"
#include "formats/engine/saved_choices.hpp"
#include "formats/exporting/json_values.hpp"
#include "formats/importing/words.hpp"

#include <alcove/level_io.hpp>
#include <alcove/text_file.hpp>

namespace alcove::editor::engine {

Path Link::sceneFor(const Path& levelFile) const {
    const Path within = pathFromUtf8(scene);
    const Engine* engine = engineOfScene(within);
    const auto around = engine != nullptr && !levelFile.empty()
                            ? engine->projectOf(std::filesystem::absolute(levelFile).lexically_normal())
                            : std::nullopt;
    std::error_code ignored;
    return (around && std::filesystem::exists(*around / within, ignored) ? *around : project) / within;
}

std::map<ObjectRef, std::string> objectsOf(const Level& level) {
    std::map<ObjectRef, std::string> objects;
    const auto add = [&](ObjectRef thing, const Extras& extras) {
        const Property* property = imports::findProperty(extras.properties, objectProperty);
        if (const auto* path = property != nullptr ? std::get_if<std::string>(&property->value) : nullptr) {
            objects[std::move(thing)] = *path;
        }
    };
    for (const Room& room : level.rooms) {
        add({ObjectKind::Room, room.id}, room.extras);
        for (const Spawn& spawn : room.spawns) {
            add({ObjectKind::Spawn, spawn.id, room.id}, spawn.extras);
        }
    }
    return objects;
}

std::optional<Link> linkOf(const Level& level) {
    if (!isFromEngine(level)) {
        return std::nullopt;
    }
    const json::Tree tree =
        json::Tree::parse(std::ranges::find(level.extras.unknownKeys, engineLinkKey, &UnknownKey::key)->value.text,
                          std::string(engineLinkKey));
    const json::Node root = tree.root();
    Link link{pathFromUtf8(root["project"].view()), root["scene"].text(), readChoices(root["choices"].object()),
              root["digest"].text()};
    for (const json::Node spawn : root["spawns"].object()) {
        const json::Node at = spawn["at"];
        link.spawns[std::string(spawn.key())] = {spawn["object"].text(),
                                                 {at.at(0).number(), at.at(1).number(), at.at(2).number()},
                                                 spawn["facing"].number()};
    }
    for (const json::Node table : root["tables"].object()) {
        Link::Table& read = link.tables[std::string(table.key())];
        read.min = static_cast<int>(table["min"].integer(0, alcove::limits::count));
        read.max = static_cast<int>(table["max"].integer(0, alcove::limits::count));
        for (const json::Node source : table["sources"].array()) {
            read.sources.push_back(source.text());
        }
        for (const json::Node weight : table["weights"].object()) {
            read.weights[std::string(weight.key())] = weight.number();
        }
    }
    return link;
}

Link linkOrRefuse(const Level& level, const Path& levelFile) {
    std::optional<Link> link = linkOf(level);
    if (!link) {
        throw InputError(toUtf8(levelFile), "", "this level was not imported from a scene of Unity's or Godot's");
    }
    return std::move(*link);
}

void storeLink(Level& level, const Link& link) {
    const std::string text = objectText([&](json::Writer& writer) {
        writer.key("scene").text(link.scene).key("project").text(toUtf8(link.project.generic_u8string()));
        writer.key("digest").text(link.digest);
        writeChoices(writer.key("choices").beginObject(), link.options);
        writer.end().key("spawns").beginObject();
        for (const auto& [id, point] : link.spawns) {
            writer.key(id).beginObject().key("object").text(point.object);
            writeNumbers(writer.key("at"), point.at);
            writer.key("facing").number(point.facing).end();
        }
        writer.end().key("tables").beginObject();
        for (const auto& [id, table] : link.tables) {
            writer.key(id)
                .beginObject()
                .key("min")
                .number(table.min)
                .key("max")
                .number(table.max)
                .key("sources")
                .beginArray();
            for (const std::string& source : table.sources) {
                writer.text(source);
            }
            writer.end().key("weights").beginObject();
            for (const auto& [enemy, weight] : table.weights) {
                writer.key(enemy).number(weight);
            }
            writer.end().end();
        }
        writer.end();
    });
    std::erase_if(level.extras.unknownKeys, [](const UnknownKey& unknown) { return unknown.key == engineLinkKey; });
    level.extras.unknownKeys.push_back({std::string(engineLinkKey), {text}});
}

} // namespace alcove::editor::engine
