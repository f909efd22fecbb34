#pragma once

#include "base/text.hpp"
#include "formats/importing/choices.hpp"

#include <alcove/extras.hpp>

#include <optional>

// What designers' names mean. Neither Tiled, LDtk nor glTF defines a wall or an enemy.

namespace alcove::editor::imports {

/// "EnemySpawns_02" gives "enemy" and "spawn": lower case, singular, and without numbers.
std::vector<std::string> wordsOf(std::string_view name);

/// Whether the name has one of the words, which are separated by spaces.
bool hasWord(std::string_view name, std::string_view words);

bool isPlural(std::string_view name);

/// What a layer, class or object of this name probably is.
std::optional<Role> roleOfName(std::string_view name);

/// Whether the name is of something that a level's designer would not call scenery: an item, a path or a trigger.
bool namesOtherThing(std::string_view name);

/// Which enemy a spawn is, from its fields, class, name or layer: "Spawn_BoneArcher.001" is "bone archer".
std::string enemyNameOf(const Feature& feature);

/// The same for a prop.
std::string propNameOf(const Feature& feature);

/// In any case. Null if there is none.
const Property* findProperty(const std::vector<Property>& properties, std::string_view name);

/// Old maps have only text properties, so "true" counts.
bool isTrue(const Property& property);

/// True, a number other than 0, or any text but "", "false", "no", "none" and "0".
bool isSet(const Property& property);

/// As a selector spells it.
std::string valueTextOf(const Property& property);

/// Takes the place of any of the same name.
void setProperty(std::vector<Property>& properties, Property property);

} // namespace alcove::editor::imports
