#pragma once

#include "generate/dungeon.hpp"
#include "preview/simulate/report.hpp"

#include <filesystem>

// Bots play a level many times through the real runtime. See docs/simulation.md.

namespace alcove::editor::preview {

SimulationReport simulateLevel(const Level& level, const SimulationOptions& options, Progress* progress = nullptr);

/// Each run has a floor of its own, generated from `base` with the run's seed. Throws GenerationError.
SimulationReport simulateGenerated(const Level& base, const DungeonOptions& floors, const SimulationOptions& options,
                                   Progress* progress = nullptr);

/// Plays all the runs on each .json file in the folder, in order of name. Throws InputError if there is none, or if one
/// is no level.
SimulationReport simulateFolder(const std::filesystem::path& folder, const SimulationOptions& options,
                                Progress* progress = nullptr);

/// The floor that `simulateGenerated` plays with this seed.
Level generatedFloor(const Level& base, DungeonOptions floors, std::uint64_t seed);

} // namespace alcove::editor::preview
