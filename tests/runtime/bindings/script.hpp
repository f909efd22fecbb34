#pragma once

#include <cstdint>

// One script is played through C++ and C (bindings_test.cpp, script.c) and C# (csharp/):
// load script-level.json with seed 42; add the room "annex" and a wall, and give the room to the undead; walk east for
// 200 frames while turning; and kill every enemy that spawns on an even-numbered point.

namespace alcove::test {

/// The state hash at its end, with every compiler and in every language. Saved games and replays depend on it: change
/// it only with the draws or events themselves, and say so in the commit.
inline constexpr std::uint64_t scriptHash = 0x3ec3ec986d95d211;

} // namespace alcove::test
