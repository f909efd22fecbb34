#include "document/territory_color.hpp"

#include <array>
#include <cstdint>

namespace alcove::editor {
namespace {

constexpr auto combatColors = std::to_array<Color>({
    {0.62, 0.47, 0.87},
    {0.85, 0.42, 0.38},
    {0.33, 0.66, 0.8},
    {0.82, 0.46, 0.68},
    {0.66, 0.72, 0.34},
    {0.42, 0.52, 0.9},
    {0.76, 0.6, 0.44},
});
constexpr Color campfireColor{0.95, 0.64, 0.26};
constexpr Color safeColor{0.36, 0.76, 0.55};

} // namespace

Color colorOf(const Territory& territory) {
    if (territory.color) {
        return *territory.color;
    }
    if (territory.kind != TerritoryKind::Combat) {
        return territory.kind == TerritoryKind::Campfire ? campfireColor : safeColor;
    }
    std::uint32_t hash = 0;
    for (const char letter : territory.id) {
        hash = hash * 31 + static_cast<unsigned char>(letter);
    }
    return combatColors[hash % combatColors.size()];
}

} // namespace alcove::editor
