#pragma once

#include "formats/engine/splices.hpp"
#include "formats/engine/value.hpp"

#include <alcove/mesh.hpp>

namespace alcove::editor::engine::godot {

/// [node name="Hall" parent="."], and the properties under it.
struct Section {
    std::string tag;
    Value header;
    Value properties;
    std::size_t begin = 0;
    std::size_t end = 0; ///< Of its last value.
};

/// A .tscn or .tres file. Throws an InputError if it is not one of format 2, 3 or 4.
struct GodotFile : TextFile {
    explicit GodotFile(TextFile file);

    /// Null if there is none. `tag` is "sub_resource" or "ext_resource".
    const Section* resource(const std::string& tag, const std::string& id) const;

    bool isGodot3 = false;
    std::vector<Section> sections;

private:
    std::map<std::pair<std::string, std::string>, std::size_t> resources_;
};

/// Also for files with the same syntax and no header, such as .import.
std::vector<Section> parseSections(const TextFile& file);

Vec3 vectorOf(const Value& value, Vec3 fallback);

/// The twelve numbers are the basis row by row, then the origin.
Affine transformOf(const Value& value);

/// The items of [a, b], or of the typed Array[T]([a, b]).
const Value& itemsOf(const Value& list);

std::string godotText(std::string_view text);

} // namespace alcove::editor::engine::godot
