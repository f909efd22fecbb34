#include "preview/shape.hpp"

#include <algorithm>
#include <array>
#include <string>

namespace alcove::editor::preview {
namespace {

/// In the order of the enumeration.
constexpr auto namesOfShapes = std::to_array<std::string_view>(
    {"skeleton", "zombie",  "brute", "rat",      "spider",      "cultist", "wraith", "merchant", "hero",
     "barrel",   "crate",   "urn",   "bones",    "sarcophagus", "statue",  "column", "rubble",   "table",
     "chest",    "brazier", "altar", "campfire", "portal",      "torch",   "sword",  "box",      "door",
     "roof",     "tree",    "pine",  "bush",     "bed",         "car",     "lamp",   "fence",    "bench"});
static_assert(namesOfShapes.size() == static_cast<std::size_t>(Shape::Bench) + 1);

template <class Value>
struct Hint {
    std::string_view word;
    Value value;
};

constexpr auto enemyHints = std::to_array<Hint<Shape>>(
    {{"skel", Shape::Skeleton}, {"bone", Shape::Skeleton},  {"zomb", Shape::Zombie},   {"ghoul", Shape::Zombie},
     {"mummy", Shape::Zombie},  {"goblin", Shape::Zombie},  {"brute", Shape::Brute},   {"ogre", Shape::Brute},
     {"troll", Shape::Brute},   {"golem", Shape::Brute},    {"demon", Shape::Brute},   {"boss", Shape::Brute},
     {"spider", Shape::Spider}, {"crawl", Shape::Spider},   {"cult", Shape::Cultist},  {"mage", Shape::Cultist},
     {"witch", Shape::Cultist}, {"priest", Shape::Cultist}, {"necro", Shape::Cultist}, {"wraith", Shape::Wraith},
     {"ghost", Shape::Wraith},  {"spirit", Shape::Wraith},  {"knight", Shape::Hero},   {"guard", Shape::Hero},
     {"rat", Shape::Rat},       {"hound", Shape::Rat},      {"wolf", Shape::Rat}});

constexpr auto propHints = std::to_array<Hint<Shape>>({{"barrel", Shape::Barrel},
                                                       {"keg", Shape::Barrel},
                                                       {"crate", Shape::Crate},
                                                       {"box", Shape::Crate},
                                                       {"urn", Shape::Urn},
                                                       {"pot", Shape::Urn},
                                                       {"vase", Shape::Urn},
                                                       {"bone", Shape::Bones},
                                                       {"skull", Shape::Bones},
                                                       {"sarc", Shape::Sarcophagus},
                                                       {"coffin", Shape::Sarcophagus},
                                                       {"tomb", Shape::Sarcophagus},
                                                       {"statue", Shape::Statue},
                                                       {"column", Shape::Column},
                                                       {"pillar", Shape::Column},
                                                       {"rubble", Shape::Rubble},
                                                       {"rock", Shape::Rubble},
                                                       {"table", Shape::Table},
                                                       {"chest", Shape::Chest},
                                                       {"brazier", Shape::Brazier},
                                                       {"altar", Shape::Altar},
                                                       {"campfire", Shape::Campfire},
                                                       {"merchant", Shape::Merchant},
                                                       {"portal", Shape::Portal},
                                                       {"torch", Shape::Torch},
                                                       {"tree", Shape::Tree}});

constexpr auto surfaceHints = std::to_array<Hint<Surface>>({{"flag", Surface::Flagstone},
                                                            {"pav", Surface::Flagstone},
                                                            {"stone", Surface::Masonry},
                                                            {"wall", Surface::Masonry},
                                                            {"brick", Surface::Bricks},
                                                            {"tile", Surface::Bricks},
                                                            {"roof", Surface::Bricks},
                                                            {"wood", Surface::Planks},
                                                            {"plank", Surface::Planks},
                                                            {"road", Surface::Earth},
                                                            {"asphalt", Surface::Earth},
                                                            {"grass", Surface::Earth},
                                                            {"earth", Surface::Earth},
                                                            {"field", Surface::Earth}});

/// The first hint whose word begins a word of `text`: "giant-rat" is a rat, and "pirate" is not.
template <class Value, std::size_t Count>
std::optional<Value> firstHinted(std::string_view text, const std::array<Hint<Value>, Count>& hints) {
    std::string words = " ";
    bool afterSmall = false;
    for (const char letter : text) {
        const bool capital = letter >= 'A' && letter <= 'Z';
        const bool small = letter >= 'a' && letter <= 'z';
        if (capital) {
            words += afterSmall ? " " : "";
            words += static_cast<char>(letter - 'A' + 'a');
        } else {
            words += small ? letter : ' ';
        }
        afterSmall = small;
    }
    for (const Hint<Value>& hint : hints) {
        if (words.find(" " + std::string(hint.word)) != std::string::npos) {
            return hint.value;
        }
    }
    return std::nullopt;
}

Shape enemyShapeBySize(const Enemy& enemy) {
    constexpr double crawlerHeight = 1;
    constexpr double giantHeight = 2.2;
    constexpr double wideRadius = 0.55;
    if (enemy.height < crawlerHeight) {
        return enemy.radius < wideRadius ? Shape::Rat : Shape::Spider;
    }
    return enemy.height >= giantHeight || enemy.radius >= wideRadius ? Shape::Brute : Shape::Skeleton;
}

Shape propShapeBySize(const PropKind& prop) {
    constexpr double litterHeight = 0.5;
    constexpr double furnitureHeight = 1.6;
    if (prop.height < litterHeight) {
        return Shape::Rubble;
    }
    if (prop.height >= furnitureHeight) {
        return Shape::Column;
    }
    return prop.cover || prop.height > 2 * prop.radius ? Shape::Barrel : Shape::Crate;
}

} // namespace

std::span<const std::string_view> shapeNames() {
    return namesOfShapes;
}

std::optional<Shape> shapeNamed(std::string_view name) {
    const auto index = std::ranges::find(namesOfShapes, name) - namesOfShapes.begin();
    return index < std::ssize(namesOfShapes) ? std::optional(static_cast<Shape>(index)) : std::nullopt;
}

Shape shapeOf(const Enemy& enemy) {
    if (const auto named = shapeNamed(enemy.appearance.shape)) {
        return *named;
    }
    return firstHinted(enemy.id + " " + enemy.name, enemyHints).value_or(enemyShapeBySize(enemy));
}

Shape shapeOf(const PropKind& prop) {
    if (const auto named = shapeNamed(prop.appearance.shape)) {
        return *named;
    }
    return firstHinted(prop.id + " " + prop.name, propHints).value_or(propShapeBySize(prop));
}

Surface surfaceNamed(std::string_view material) {
    return firstHinted(material, surfaceHints).value_or(Surface::Plain);
}

} // namespace alcove::editor::preview
