#pragma once

#include <alcove/input_error.hpp>

#include <cstdint>
#include <string>

namespace alcove::editor {

struct DungeonOptions {
    static constexpr int fewestRooms = 2;
    static constexpr int mostRooms = 100'000;

    std::uint64_t seed = 1;
    int rooms = 12;                   ///< Rooms made from templates. Corridors come on top.
    int campfireSpacing = 5;          ///< A campfire every so many rooms on the way from the start; 0 for none.
    double loops = 0.6;               ///< The chance that two neighbours are joined although both can be reached.
    double corridorTerritories = 0.3; ///< The chance that a corridor carries a territory.

    bool operator==(const DungeonOptions&) const = default;
};

/// A generator could not keep one of its rules. The message names the rule and says what to change.
class GenerationError : public InputError {
public:
    GenerationError(const std::string& rule, const std::string& cause)
        : InputError("", "rule \"" + rule + '"', cause) {}
};

} // namespace alcove::editor
