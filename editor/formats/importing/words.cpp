#include "formats/importing/words.hpp"

#include "formats/importing/source_map.hpp"

#include <alcove/json/writer.hpp>

#include <fmt/core.h>

namespace alcove::editor::imports {
namespace {

constexpr std::string_view spawnWords = "enemy spawn spawner spawnpoint monster mob foe creature hostile baddie";
constexpr std::string_view creatureWords =
    "bandit bat boss brute cultist demon dragon ghost ghoul goblin golem guard imp kobold lizard mummy ogre orc rat "
    "skeleton slime snake spider troll turret vampire wolf wraith zombie";
constexpr std::string_view fillerWords = "point marker object layer entity clone prefab instance";
constexpr std::string_view wallWords = "wall collision collider collide collidable solid obstacle blocked blocker "
                                       "blocking impassable obstruction";
/// With one of these, a name such as "enemy_path" or "ItemSpawn" is about something other than an enemy.
constexpr std::string_view otherThingWords =
    "path patrol route waypoint item loot chest coin pickup camera key "
    "switch button statue trigger decor decoration shadow prop territory piece";

bool isUpper(char letter) {
    return letter >= 'A' && letter <= 'Z';
}
bool isLower(char letter) {
    return letter >= 'a' && letter <= 'z';
}

bool isAmong(const std::string& word, std::string_view words) {
    return fmt::format(" {} ", words).find(" " + word + " ") != std::string::npos;
}

std::vector<std::string> splitName(std::string_view name) {
    constexpr unsigned char firstNonAscii = 0x80;
    std::vector<std::string> words(1);
    char before = ' ';
    for (const char letter : name) {
        const bool inWord = isUpper(letter) || isLower(letter) || static_cast<unsigned char>(letter) >= firstNonAscii;
        if (!inWord || (isUpper(letter) && isLower(before))) {
            words.emplace_back();
        }
        if (inWord) {
            words.back() += lowerCase({&letter, 1});
        }
        before = letter;
    }
    std::erase(words, "");
    return words;
}

std::string singularOf(const std::string& word) {
    if (word == "enemies" || word == "mummies" || word == "entities") {
        return word.substr(0, word.size() - 3) + "y";
    }
    if (word == "bosses" || word == "torches") {
        return word.substr(0, word.size() - 2);
    }
    if (word == "wolves") {
        return "wolf";
    }
    const bool plural = word.size() > 3 && word.ends_with('s') && !word.ends_with("ss") && !word.ends_with("us");
    return plural ? word.substr(0, word.size() - 1) : word;
}

std::string tellingWordsOf(const std::vector<std::string>& words) {
    std::string telling;
    for (const std::string& word : words) {
        if (word.size() > 1 && !isAmong(singularOf(word), spawnWords) && !isAmong(singularOf(word), fillerWords)) {
            telling += (telling.empty() ? "" : " ") + word;
        }
    }
    return telling;
}

std::string tellingWordsOr(const std::vector<std::string>& words, const std::string& fallback) {
    const std::string telling = tellingWordsOf(words);
    return telling.empty() ? fallback : telling;
}

/// From its class, or else its name.
std::string ownNameOf(const Feature& feature) {
    return tellingWordsOr(splitName(feature.classes.empty() ? "" : feature.classes.front()),
                          tellingWordsOf(splitName(feature.name)));
}

} // namespace

std::vector<std::string> wordsOf(std::string_view name) {
    std::vector<std::string> words = splitName(name);
    std::ranges::transform(words, words.begin(), singularOf);
    return words;
}

bool hasWord(std::string_view name, std::string_view words) {
    return std::ranges::any_of(wordsOf(name), [&](const std::string& word) { return isAmong(word, words); });
}

bool isPlural(std::string_view name) {
    return wordsOf(name) != splitName(name);
}

std::optional<Role> roleOfName(std::string_view name) {
    const bool aboutEnemies = hasWord(name, spawnWords) || hasWord(name, creatureWords);
    // The last word is the noun: a "GateGuard" is an enemy, and a "BossGate" is not.
    if (aboutEnemies &&
        (isAmong(wordsOf(name).back(), creatureWords) || hasWord(wordsOf(name).back(), "enemy monster mob")) &&
        !hasWord(name, wallWords) && !hasWord(name, otherThingWords)) {
        return Role::Spawns;
    }
    if (hasWord(name, "torch light lamp lantern brazier") && !hasWord(name, "sun ambient directional")) {
        return Role::Lights;
    }
    if (hasWord(name, "secret") && hasWord(name, "wall")) {
        return Role::Doors;
    }
    if (hasWord(name, wallWords)) {
        return aboutEnemies || hasWord(name, "no non not top shadow") ? std::nullopt : std::optional(Role::Walls);
    }
    if (hasWord(name, otherThingWords)) {
        return std::nullopt;
    }
    if (hasWord(name, "door doorway gate portcullis")) {
        return Role::Doors;
    }
    if (hasWord(name, "room")) {
        return hasWord(name, spawnWords) ? Role::Spawns : Role::Rooms;
    }
    if (hasWord(name, "player playerstart hero") || (hasWord(name, "start") && !hasWord(name, "enemy monster"))) {
        return Role::Start;
    }
    if (hasWord(name, "exit goal finish")) {
        return Role::Exit;
    }
    return aboutEnemies ? std::optional(Role::Spawns) : std::nullopt;
}

bool namesOtherThing(std::string_view name) {
    return hasWord(name, otherThingWords) || hasWord(name, "collectable collectible");
}

std::string enemyNameOf(const Feature& feature) {
    if (!feature.kind.empty()) {
        return feature.kind;
    }
    for (const char* field : {"enemy", "enemyType", "enemy_type", "monster", "kind", "type", "prefab"}) {
        const Property* property = findProperty(feature.properties, field);
        if (const auto* number = property != nullptr ? std::get_if<double>(&property->value) : nullptr) {
            return "enemy " + json::numberText(*number);
        }
        const auto* text = property != nullptr ? std::get_if<std::string>(&property->value) : nullptr;
        if (text != nullptr && !tellingWordsOf(splitName(*text)).empty()) {
            return *text;
        }
        if (text != nullptr && !text->empty() && !hasWord(*text, spawnWords)) {
            return "enemy " + *text;
        }
    }
    const std::string own = ownNameOf(feature);
    for (const Property& property : own.empty() ? feature.properties : std::vector<Property>()) {
        const auto* text = std::get_if<std::string>(&property.value);
        if (text != nullptr && hasWord(property.name, "enemy monster mob") && !splitName(*text).empty()) {
            return tellingWordsOr(splitName(text->substr(0, text->find_first_of(":;,|"))), "enemy");
        }
    }
    return own.empty() ? tellingWordsOr(wordsOf(layerNameOf(feature)), "enemy") : own;
}

std::string propNameOf(const Feature& feature) {
    const Property* kind = findProperty(feature.properties, "kind");
    for (const std::string& name : {feature.kind, kind != nullptr ? valueTextOf(*kind) : "", ownNameOf(feature)}) {
        if (!name.empty()) {
            return name;
        }
    }
    return tellingWordsOr(wordsOf(layerNameOf(feature)), "prop");
}

const Property* findProperty(const std::vector<Property>& properties, std::string_view name) {
    const auto found = std::ranges::find(properties, lowerCase(name),
                                         [](const Property& property) { return lowerCase(property.name); });
    return found == properties.end() ? nullptr : &*found;
}

bool isTrue(const Property& property) {
    const auto* text = std::get_if<std::string>(&property.value);
    const auto* flag = std::get_if<bool>(&property.value);
    return (flag != nullptr && *flag) || (text != nullptr && lowerCase(*text) == "true");
}

bool isSet(const Property& property) {
    const std::string text = lowerCase(valueTextOf(property));
    return !text.empty() && text != "false" && text != "no" && text != "none" && text != "0";
}

std::string valueTextOf(const Property& property) {
    if (const auto* number = std::get_if<double>(&property.value)) {
        return json::numberText(*number);
    }
    if (const auto* flag = std::get_if<bool>(&property.value)) {
        return *flag ? "true" : "false";
    }
    const auto* raw = std::get_if<RawJson>(&property.value);
    return raw != nullptr ? raw->text : std::get<std::string>(property.value);
}

void setProperty(std::vector<Property>& properties, Property property) {
    const auto same = std::ranges::find(properties, property.name, &Property::name);
    (same == properties.end() ? properties.emplace_back() : *same) = std::move(property);
}

} // namespace alcove::editor::imports
