#pragma once

#include <alcove/json/tree.hpp>
#include <alcove/json/writer.hpp>
#include <alcove/level.hpp>

#include <initializer_list>

// The parts of a level as JSON, for files that hold less than a whole one. T is Level, Room, Wall, RoomTemplate,
// Territory, Enemy, PropKind or PoolSettings.

namespace alcove::json {

using Keys = std::initializer_list<std::string_view>;

/// Where an export puts ready-made positions for an engine. They would go stale, so no reader keeps them.
inline constexpr std::string_view engineSpaceKey = "engineSpace";

/// Checks types only. Members named in `callersKeys` are left to the caller.
template <class T>
T read(Node node, Keys callersKeys = {});

/// Reads "properties", and keeps every other member that is not in `knownKeys`.
Extras readExtras(Node node, Keys knownKeys);

/// Every member of an object, and the reverse, into an object that the caller opens and closes.
std::vector<Property> readProperties(Node object);
void writeProperties(Writer& writer, const std::vector<Property>& properties);

/// Checks "format" and "version".
void expectFormat(Node root, std::string_view format, int newestVersion);

template <class T>
void write(Writer& writer, const T& record);

/// Into an object that the caller opens and closes.
template <class T>
void writeMembers(Writer& writer, const T& record, Keys leftOut = {});
void writeExtras(Writer& writer, const Extras& extras);

/// Checks ranges and shapes, but not that ids are unique. `place` is the path to the record.
template <class T>
void validate(const T& record, const std::string& fileName, const std::string& place = {});

void validateIds(const Level& level, const std::string& fileName);

} // namespace alcove::json
