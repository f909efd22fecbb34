#include "formats/ldtk/ldtk_definitions.hpp"

#include "base/pattern.hpp"
#include "formats/importing/words.hpp"

namespace alcove::editor::imports {
namespace {

constexpr double largestTileset = 1e6;

/// Takes `{"height": 0.5}`, `blocksSight = false` and, since an identifier has no other marks, `Ledge_height_0_5`.
void readStatements(std::vector<Property>& properties, const std::string& text) {
    static const Pattern statement(
        R"((?i)(height|blocks_?sight|blocks_?movement)["'\s:=_]{0,8}(true|false|-?\d+(?:[._,]\d+)?))");
    for (const std::vector<std::string>& match : statement.capturesIn(text)) {
        const std::string key = lowerCase(match[0]);
        std::string value = lowerCase(match[1]);
        std::ranges::replace_if(value, [](char letter) { return letter == '_' || letter == ','; }, '.');
        setProperty(properties, {key == "height"          ? "height"
                                 : key.ends_with("sight") ? "blocksSight"
                                                          : "blocksMovement",
                                 value});
    }
}

} // namespace

LdtkDefinitions::LdtkDefinitions(json::Node definitions) {
    for (const json::Node tileset : definitions.arrayOrEmpty("tilesets")) {
        readTileset(tileset);
    }
    for (const json::Node layer : definitions.arrayOrEmpty("layers")) {
        readLayer(layer);
    }
}

void LdtkDefinitions::readTileset(json::Node tileset) {
    constexpr std::size_t mostTagsOfOne = 50;
    const std::int64_t id = tileset.integerOr("uid", -1);
    const auto size = [&](const char* key) { return std::clamp(tileset.numberOr(key, 0), 0.0, largestTileset); };
    grids_[id] = {std::max(1.0, size("tileGridSize") + size("spacing")), size("padding"), size("__cWid")};
    for (const json::Node data : tileset.arrayOrEmpty("customData")) {
        readStatements(tiles_[{id, data["tileId"].integer()}].properties, data.textOr("data"));
    }
    for (const json::Node tag : tileset.arrayOrEmpty("enumTags")) {
        for (const json::Node tile : tag.arrayOrEmpty("tileIds")) {
            std::vector<std::string>& classes = tiles_[{id, tile.integer()}].classes;
            if (classes.size() >= mostTagsOfOne) {
                tile.fail("a tile has too many tags");
            }
            classes.push_back(tag.textOr("enumValueId"));
        }
    }
}

const LdtkDefinitions::Facts* LdtkDefinitions::tileShowing(json::Node rectangle) const {
    const auto grid = grids_.find(rectangle.integerOr("tilesetUid", -1));
    if (grid == grids_.end()) {
        return nullptr;
    }
    const auto cell = [&](const char* key) {
        return std::round((rectangle[key].number(0, largestTileset) - grid->second.padding) / grid->second.pitch);
    };
    const auto tile = tiles_.find({grid->first, std::llround(cell("y") * grid->second.columns + cell("x"))});
    return tile == tiles_.end() ? nullptr : &tile->second;
}

void LdtkDefinitions::readLayer(json::Node layer) {
    const std::string name = layer.textOr("identifier");
    readStatements(layers_[name].properties, name + "\n" + layer.textOr("doc"));
    std::map<std::int64_t, std::string> groups;
    for (const json::Node group : layer.arrayOrEmpty("intGridValuesGroups")) {
        groups[group.integerOr("uid", -1)] = group.textOr("identifier");
    }
    std::int64_t position = 0;
    for (const json::Node value : layer.arrayOrEmpty("intGridValues")) {
        const Facts* tile = value.has("tile") ? tileShowing(value["tile"]) : nullptr;
        Facts facts = tile != nullptr ? *tile : Facts();
        facts.name = value.textOr("identifier");
        if (const std::string& group = groups[value.integerOr("groupUid", 0)]; !group.empty()) {
            facts.classes.push_back(group);
            readStatements(facts.properties, group);
        }
        readStatements(facts.properties, facts.name);
        values_[{name, value.integerOr("value", ++position)}] = std::move(facts);
    }
}

void LdtkDefinitions::apply(Feature& feature, const Facts& facts) {
    feature.name = facts.name;
    feature.classes = facts.classes;
    for (const Property& property : facts.properties) {
        setProperty(feature.properties, property);
    }
}

Feature LdtkDefinitions::ofLayer(const std::string& layer) const {
    Feature feature{.layer = layer};
    if (const auto facts = layers_.find(layer); facts != layers_.end()) {
        apply(feature, facts->second);
    }
    return feature;
}

Feature LdtkDefinitions::ofValue(const std::string& layer, int value) const {
    Feature feature = value == 0 ? Feature{.layer = layer} : ofLayer(layer);
    feature.value = value;
    if (const auto facts = values_.find({layer, value}); facts != values_.end()) {
        apply(feature, facts->second);
    }
    return feature;
}

Feature LdtkDefinitions::ofTile(const std::string& layer, std::int64_t tileset, std::int64_t tile) const {
    Feature feature = ofLayer(layer);
    if (const auto facts = tiles_.find({tileset, tile}); facts != tiles_.end()) {
        apply(feature, facts->second);
    }
    return feature;
}

} // namespace alcove::editor::imports
