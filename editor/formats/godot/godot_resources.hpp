#pragma once

#include "formats/engine/models.hpp"
#include "formats/godot/godot_file.hpp"

namespace alcove::editor::engine::godot {

/// A value, with the file whose resource ids it uses.
struct Property {
    const Value* value = nullptr;
    const GodotFile* file = nullptr;
};

/// What a SubResource or ExtResource leads to.
struct Resource {
    std::string type;
    Path path;                        ///< Of an external one.
    const Section* section = nullptr; ///< Null unless it is text that could be read.
    const GodotFile* file = nullptr;
    std::string trouble; ///< What it is and why it has no section; empty if the property is not set.

    const Value& operator[](std::string_view key) const;
    Property property(std::string_view key) const { return {&(*this)[key], file}; }
};

/// A project's resources. Each file is read once, when it is first needed.
class Resources {
public:
    Resources(Path project, Files& files) : project_(std::move(project)), files_(files) {}

    /// Null if it is missing.
    const GodotFile* file(const Path& path);

    /// Empty unless the property is an ExtResource. Godot trusts its uid before its path.
    Path pathOf(const Property& property);
    Path pathOfName(const std::string& name, const Path& from) const;

    /// Reads a .tres, and no other kind of file.
    Resource resolve(const Property& property);
    Resource load(const Path& path);

    const Model& model(const Path& path);

    /// The [params] of a model's .import file.
    const Value& importSettings(const Path& model);

    std::string nameOf(const Path& path) const { return nameWithin(project_, path); }
    Files& files() { return files_; }

private:
    Path project_;
    Files& files_;
    std::map<Path, std::optional<GodotFile>> parsed_;
    std::map<Path, Model> models_;
    std::map<Path, Value> settings_;
    std::map<const Section*, Path> found_;
    std::optional<std::map<std::string, Path>> pathsByUid_;
};

} // namespace alcove::editor::engine::godot
