#pragma once

#include "formats/unity/unity_instances.hpp"

// Small edits of Unity's YAML, in the form in which Unity itself would save them.

namespace alcove::editor::engine::unity {

/// Quoted only if YAML needs it.
std::string yamlText(const std::string& text);

std::string localReference(Id id);

/// To the object that `route`, which leads through an instance, reaches in that instance's source.
std::string sourceReference(const Route& route);

/// `item` is what follows the dash; its further lines are indented here.
void appendItem(Splices& splices, const TextFile& file, const Value& owner, std::string_view key,
                const std::string& item);
void removeItem(Splices& splices, const TextFile& file, const Value& owner, std::string_view key, std::size_t index);

/// The instance's entry for that property of the object; null if it has none.
const Value* findOverride(const Route& route, const std::string& path);

/// Changes or adds that entry. `reference` is for a field that points to an object.
void setOverride(Splices& splices, const Route& route, const std::string& path, const std::string& value,
                 Id reference = 0);

/// In the document itself if the route has arrived, and otherwise as an override.
void setScalar(Splices& splices, const Route& route, const std::vector<std::string>& keys, const std::string& value);

const Value& valueAt(const Value& body, std::span<const std::string> keys);

} // namespace alcove::editor::engine::unity
