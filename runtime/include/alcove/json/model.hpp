#pragma once

#include <alcove/json/tree.hpp>
#include <alcove/json/writer.hpp>
#include <alcove/level_io.hpp>

#include <initializer_list>

// The parts of a level as JSON, for files that hold less than a whole one. T is Level, Room, Wall, Structure,
// NamedMesh, RoomTemplate, Territory, Enemy, PropKind or PoolSettings.
//
// `version` is the file's. A key that only a later version knows is the user's own: it is read as an unknown key and,
// once the file has to be written as that later version, renamed so that it cannot be taken for the field.

namespace alcove::json {

using Keys = std::initializer_list<std::string_view>;

/// Where an export puts ready-made positions for an engine. They would go stale, so no reader keeps them.
inline constexpr std::string_view engineSpaceKey = "engineSpace";

/// Checks types only. Members named in `callersKeys` are left to the caller.
template <class T>
T read(Node node, Keys callersKeys = {}, int version = levelFormatVersion);

/// Reads "properties", and keeps every other member that is not in `knownKeys`.
Extras readExtras(Node node, Keys knownKeys);

/// Every member of an object, and the reverse, into an object that the caller opens and closes.
std::vector<Property> readProperties(Node object);
void writeProperties(Writer& writer, const std::vector<Property>& properties);

/// Checks "format" and "version", and returns the version.
int expectFormat(Node root, std::string_view format, int newestVersion);

/// The oldest version that can hold a Level, Room or RoomTemplate.
template <class T>
int versionNeeded(const T& record);

template <class T>
void write(Writer& writer, const T& record, int version = levelFormatVersion);

/// Into an object that the caller opens and closes.
template <class T>
void writeMembers(Writer& writer, const T& record, Keys leftOut = {}, int version = levelFormatVersion);
void writeExtras(Writer& writer, const Extras& extras);

/// Checks ranges and shapes, but not that ids are unique. `place` is the path to the record.
template <class T>
void validate(const T& record, const std::string& fileName, const std::string& place = {});

void validateIds(const Level& level, const std::string& fileName);

/// Checks that the structures, once placed, keep within the limits.
void validatePlacing(const Level& level, const std::string& fileName);

} // namespace alcove::json
