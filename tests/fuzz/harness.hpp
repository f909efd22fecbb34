#pragma once

#include <alcove/level.hpp>

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

// A reader may accept its input or refuse it with an InputError. Anything else ends the fuzzer with a report.

namespace alcove::test {

/// Several files in one input: a line "%%NAME" starts each. What comes before the first has the empty name.
std::map<std::string, std::string> splitFiles(const std::uint8_t* data, std::size_t size);

/// Aborts unless the level saves, loads, and saves again to the same bytes.
void requireRoundTrip(const Level& level);

/// Imports the input as a file of this name, with the files that it links to taken from the input as well.
int fuzzImport(const char* fileName, const std::uint8_t* data, std::size_t size);

} // namespace alcove::test
