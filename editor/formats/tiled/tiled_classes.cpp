#include "formats/tiled/tiled_classes.hpp"

#include "formats/importing/words.hpp"

#include <alcove/text_file.hpp>

#include <fmt/core.h>

namespace alcove::editor::imports {

TiledClasses::TiledClasses(SourceBuilder& builder, const std::filesystem::path& file) {
    std::error_code ignored;
    std::filesystem::path folder = std::filesystem::absolute(file, ignored).lexically_normal();
    while (folder.has_relative_path()) {
        folder = folder.parent_path();
        std::vector<std::string> projects = builder.listFolder(folder);
        std::erase_if(projects, [](const std::string& name) { return !lowerCase(name).ends_with(".tiled-project"); });
        if (projects.empty()) {
            continue;
        }
        read(builder, folder / pathFromUtf8(projects.front()));
        for (const std::string& other : std::span(projects).subspan(1)) {
            builder.skip(fmt::format("the classes of \"{}\", a second project in the same folder", other));
        }
        return;
    }
}

void TiledClasses::read(SourceBuilder& builder, const std::filesystem::path& project) {
    constexpr std::size_t mostMembers = 500;
    const json::Tree tree = json::Tree::parse(builder.readLinked(project).value_or("{}"), toUtf8(project));
    for (const json::Node type : tree.root().object().arrayOrEmpty("propertyTypes")) {
        if (type.arrayOrEmpty("members").size() > mostMembers) {
            type.fail(fmt::format("too many members: the limit is {}", mostMembers));
        }
        for (const json::Node member : type.arrayOrEmpty("members")) {
            if (const auto value = member.find("value")) {
                setProperty(defaults_[type["name"].text()], *propertyFrom(member["name"].view(), *value));
            }
        }
    }
    if (!defaults_.empty()) {
        builder.map().guessed.push_back(fmt::format("Classes have the defaults in \"{}\"", toUtf8(project.filename())));
    }
    if (const std::string old = tree.root().textOr("objectTypesFile"); !old.empty()) {
        builder.skip(fmt::format("the object types in \"{}\": Tiled 1.9 or later moves them into the project", old));
    }
}

std::vector<Property> TiledClasses::defaultsOf(const std::string& className) const {
    const auto found = defaults_.find(className);
    return found == defaults_.end() ? std::vector<Property>() : found->second;
}

void overlay(std::vector<Property>& properties, const std::vector<Property>& stronger) {
    for (const Property& property : stronger) {
        setProperty(properties, property);
    }
}

} // namespace alcove::editor::imports
