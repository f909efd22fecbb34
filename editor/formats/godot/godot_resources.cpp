#include "formats/godot/godot_resources.hpp"

#include "base/text.hpp"
#include "formats/scene/model_file.hpp"

#include <alcove/input_error.hpp>
#include <alcove/text_file.hpp>

namespace alcove::editor::engine::godot {
namespace {

/// A scene's or resource's uid is in its first line, a script's in its .uid file, and a model's in its .import file.
std::string uidOfFile(const Path& file) {
    constexpr std::size_t headBytes = 256;
    const bool isText = hasExtension(file, {".tscn", ".tres"});
    const bool isModel = hasExtension(file, imports::modelExtensions());
    if (!isText && !isModel && !hasExtension(file, {".gd", ".cs"})) {
        return "";
    }
    std::string head = Files::readStart(isText ? file : Path(file).concat(isModel ? ".import" : ".uid"), headBytes);
    head = isText ? head.substr(0, head.find('\n')) : head;
    const std::size_t at = head.find("uid://");
    return at == std::string::npos ? "" : head.substr(at, head.find_first_of("\"\r\n", at) - at);
}

const Section* declarationOf(const Property& property, const char* constructor, const char* tag) {
    const Value* value = property.value;
    return value != nullptr && value->kind == Value::Kind::List && value->text == constructor
               ? property.file->resource(tag, value->at(0).text)
               : nullptr;
}

} // namespace

const Value& Resource::operator[](std::string_view key) const {
    static const Value nothing;
    return section != nullptr ? section->properties[key] : nothing;
}

const GodotFile* Resources::file(const Path& path) {
    if (!parsed_.contains(path)) {
        auto bytes = files_.read(path);
        parsed_.emplace(path, bytes != nullptr ? std::optional(GodotFile({path, std::move(bytes)})) : std::nullopt);
    }
    return parsed_.at(path) ? &*parsed_.at(path) : nullptr;
}

Path Resources::pathOfName(const std::string& name, const Path& from) const {
    constexpr std::string_view root = "res://";
    return (name.starts_with(root) ? project_ / pathFromUtf8(name.substr(root.size())).relative_path()
                                   : from.parent_path() / pathFromUtf8(name))
        .lexically_normal();
}

Path Resources::pathOf(const Property& property) {
    const Section* declared = declarationOf(property, "ExtResource", "ext_resource");
    if (declared == nullptr) {
        return {};
    }
    const auto [entry, isNew] =
        found_.try_emplace(declared, pathOfName(declared->header["path"].text, property.file->path));
    const std::string& uid = declared->header["uid"].text;
    Path& path = entry->second;
    if (!isNew || uid.empty()) {
        return path;
    }
    std::error_code ignored;
    if (const std::string its = uidOfFile(path);
        its == uid || (its.empty() && std::filesystem::exists(path, ignored))) {
        return path;
    }
    // Only a path that is out of date costs a look at the whole project.
    if (!pathsByUid_) {
        pathsByUid_.emplace();
        for (const Path& file : filesUnder(project_)) {
            pathsByUid_->emplace(uidOfFile(file), file);
        }
    }
    return path = pathsByUid_->contains(uid) ? pathsByUid_->at(uid) : path;
}

Resource Resources::resolve(const Property& property) {
    if (const Section* inner = declarationOf(property, "SubResource", "sub_resource")) {
        return {inner->header["type"].text, {}, inner, property.file};
    }
    const Path path = pathOf(property);
    return path.empty() ? Resource() : load(path);
}

Resource Resources::load(const Path& path) {
    if (!hasExtension(path, {".tres"})) {
        return {.path = path, .trouble = nameOf(path) + ": it is binary; in Godot, save it as .tres"};
    }
    try {
        const GodotFile* text = file(path);
        if (text == nullptr || text->resource("resource", "") == nullptr) {
            return {.path = path, .trouble = nameOf(path) + (text == nullptr ? ": it is missing" : ": it is empty")};
        }
        return {text->sections.front().header["type"].text, path, text->resource("resource", ""), text};
    } catch (const InputError& error) {
        return {.path = path, .trouble = error.what()};
    }
}

const Value& Resources::importSettings(const Path& model) {
    const auto [entry, isNew] = settings_.try_emplace(model);
    const Path path = Path(model).concat(".import");
    if (const auto bytes = isNew ? files_.read(path) : nullptr) {
        for (Section& section : parseSections({path, bytes})) {
            if (section.tag == "params") {
                entry->second = std::move(section.properties);
            }
        }
    }
    return entry->second;
}

const Model& Resources::model(const Path& path) {
    if (!models_.contains(path)) {
        Model model = readModel(path, files_);
        if (const double scale = importSettings(path)["nodes/root_scale"].numberOr(1); scale != 1) {
            rescale(model, {scale, scale, scale});
        }
        models_.emplace(path, std::move(model));
    }
    return models_.at(path);
}

} // namespace alcove::editor::engine::godot
