#pragma once

#include <array>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace alcove::editor::imports {

struct Feature;
struct SourceMap;

/// What a thing in the source is taken to be. One that is picked for two roles gets the earlier.
enum class Role { Start, Exit, Spawns, Doors, Lights, Props, Rooms, Obstacles, Floor, Walls };

struct RoleName {
    Role role;
    const char* id; ///< Also its option on the command line.
    const char* title;
    const char* help;
};

/// In the order in which they are shown.
inline constexpr std::array<RoleName, 10> roleNames{{
    {Role::Walls, "walls", "Walls", "What blocks sight and movement"},
    {Role::Obstacles, "obstacles", "Obstacles", "What stops feet and hides nothing, such as water, pits and fences"},
    {Role::Spawns, "spawns", "Spawns", "What becomes a spawn point"},
    {Role::Doors, "doors", "Doors", "Where one room ends and the next begins"},
    {Role::Start, "start", "Start", "Where the player starts"},
    {Role::Exit, "exit", "Exit", "What marks the final room"},
    {Role::Rooms, "rooms", "Rooms", "Areas that are rooms, or points that name them"},
    {Role::Floor, "floor", "Floor", "Where there is floor, if not everywhere between the walls"},
    {Role::Lights, "lights", "Lights", "What becomes a torch"},
    {Role::Props, "props", "Props", "What becomes a prop"},
}};

const RoleName& nameOf(Role role);

/// The selectors for each role. A role that is left out is guessed; one with an empty list takes nothing.
using Choices = std::map<Role, std::vector<std::string>>;

inline constexpr std::string_view collisionShapesSelector = "collision-shapes";

inline constexpr std::string_view selectorSyntax =
    "layer:NAME, name:NAME, class:NAME, property:NAME, property:NAME=VALUE, value:LAYER=N, collision-shapes, "
    "children:NAME, script:NAME, field:SCRIPT.FIELD, instance:NAME, tag:NAME, group:NAME, path:PATH or none";

/// The indices of the features that a selector picks. Names match exactly if any does, and otherwise in any case.
/// Throws an InputError for text that is no selector.
std::vector<std::size_t> selectFeatures(const SourceMap& source, std::string_view selector);

struct SelectorOffer {
    std::string selector;
    std::size_t count = 0; ///< Objects and cells.
};

/// Every selector that picks something, layers first.
std::vector<SelectorOffer> offerSelectors(const SourceMap& source);

/// The selectors that a designer would most likely give, judging by the names in the source.
Choices guessChoices(const SourceMap& source);

/// "enemies" for the layer "rooms/6/enemies".
std::string layerNameOf(const Feature& feature);

} // namespace alcove::editor::imports
