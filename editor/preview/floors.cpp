#include "preview/floors.hpp"

#include "generate/dungeon.hpp"

#include <alcove/random.hpp>

namespace alcove::editor::preview {

ProjectLevel floorAfter(const Project& project, const ProjectLevel& left, std::uint64_t seed, int floor) {
    if (const auto index = indexOfId(project.levels, left.id); index && *index + 1 < project.levels.size()) {
        return project.levels[*index + 1];
    }
    try {
        const std::uint64_t floorSeed = Hasher().add(seed).add(static_cast<std::uint64_t>(floor)).value();
        return {left.id, generateDungeon(left.level, {.seed = floorSeed}).level};
    } catch (const GenerationError&) {
        return left;
    }
}

} // namespace alcove::editor::preview
