#pragma once

#include <cstdint>

// Counts calls of operator new. A program that wants this adds allocations.cpp to its own sources: it replaces the
// operators, so it is kept out of the support library.

namespace alcove::test {

/// By this thread, since it began.
std::int64_t allocationsMade();

/// Made by this thread, less those that it freed.
std::int64_t allocationsHeld();

} // namespace alcove::test
