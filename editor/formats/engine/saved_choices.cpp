#include "formats/engine/saved_choices.hpp"

#include "document/storage/storage.hpp"
#include "formats/engine/engine_source.hpp"

#include <alcove/json/model.hpp>
#include <alcove/text_file.hpp>

#include <sstream>

namespace alcove::editor::engine {
namespace {

using imports::TableChoice;

constexpr std::string_view choicesFormat = "alcove-choices";
constexpr int choicesVersion = 1;

constexpr std::array<std::pair<const char*, std::string TableChoice::*>, 4> tableFields{
    {{"min", &TableChoice::min},
     {"max", &TableChoice::max},
     {"enemies", &TableChoice::enemies},
     {"weight", &TableChoice::weight}}};

std::vector<std::string> readSelectors(json::Node list) {
    std::vector<std::string> selectors;
    for (const json::Node selector : list.array()) {
        selectors.push_back(selector.text());
    }
    return selectors;
}

void writeSelectors(json::Writer& writer, const std::vector<std::string>& selectors) {
    writer.beginArray(json::Layout::Inline);
    for (const std::string& selector : selectors) {
        writer.text(selector);
    }
    writer.end();
}

} // namespace

imports::ImportOptions readChoices(json::Node object) {
    imports::ImportOptions options;
    for (const imports::RoleName& role : imports::roleNames) {
        if (const auto selectors = object.find(role.id)) {
            options.choices[role.role] = readSelectors(*selectors);
        }
    }
    if (const auto selectors = object.find("standIns")) {
        options.standIns = readSelectors(*selectors);
    }
    if (const auto table = object.find("table")) {
        options.table = {table->textOr("script")};
        for (const auto& [key, member] : tableFields) {
            *options.table.*member = table->textOr(key);
        }
    }
    return options;
}

void writeChoices(json::Writer& writer, const imports::ImportOptions& options) {
    for (const imports::RoleName& role : imports::roleNames) {
        if (options.choices.contains(role.role)) {
            writeSelectors(writer.key(role.id), options.choices.at(role.role));
        }
    }
    if (options.standIns) {
        writeSelectors(writer.key("standIns"), *options.standIns);
    }
    if (options.table) {
        writer.key("table").beginObject(json::Layout::Inline).key("script").text(options.table->script);
        for (const auto& [key, member] : tableFields) {
            writer.key(key).text(*options.table.*member);
        }
        writer.end();
    }
}

imports::ImportOptions loadChoices(const Path& project) {
    const auto bytes = Files().read(project / choicesFileName);
    if (bytes == nullptr) {
        return {};
    }
    const json::Tree tree = json::Tree::parse(*bytes, toUtf8(project / choicesFileName));
    json::expectFormat(tree.root(), choicesFormat, choicesVersion);
    for (const json::Node member : tree.root()) {
        const auto isRole = [&](const imports::RoleName& role) { return member.key() == role.id; };
        if (std::ranges::none_of(imports::roleNames, isRole) &&
            std::ranges::count(std::array{"format", "version", "standIns", "table"}, member.key()) == 0) {
            member.fail("there is no such choice");
        }
    }
    return readChoices(tree.root());
}

void saveChoices(const Source& scene, ImportOptions options) {
    const Path& project = scene.map.engine->graph.project;
    const ImportOptions earlier = loadChoices(project);
    const auto addOtherScenes = [&](std::vector<std::string>& chosen, const std::vector<std::string>& before) {
        std::ranges::copy_if(before, std::back_inserter(chosen), [&](const std::string& selector) {
            return selectorsPicking(scene.map, {selector}).empty() && std::ranges::count(chosen, selector) == 0;
        });
    };
    // A scene that has none of a thing says nothing of the project's other scenes.
    std::erase_if(options.choices, [](const auto& choice) { return choice.second.empty(); });
    for (const auto& [role, selectors] : earlier.choices) {
        addOtherScenes(options.choices.try_emplace(role, selectors).first->second, selectors);
    }
    if (earlier.standIns) {
        options.standIns = options.standIns.value_or(*earlier.standIns);
        addOtherScenes(*options.standIns, *earlier.standIns);
    }
    options.table = options.table && !options.table->script.empty() ? options.table : earlier.table;

    json::Writer writer;
    writer.beginObject().key("format").text(choicesFormat).key("version").number(choicesVersion);
    writeChoices(writer, options);
    writeFileSafely(project / choicesFileName, writer.end().finish());
}

TableChoice parseTableChoice(const std::string& text) {
    TableChoice table;
    std::istringstream parts(text == "none" ? "" : text);
    std::getline(parts, table.script, ':');
    for (std::string key; std::getline(parts >> std::ws, key, '=');) {
        const auto field = std::ranges::find(tableFields, key, [](const auto& each) { return each.first; });
        if (field == tableFields.end() || !std::getline(parts, table.*field->second, ',')) {
            throw InputError("", "--table", "expected SCRIPT or SCRIPT:min=FIELD,max=FIELD,enemies=FIELD,weight=FIELD");
        }
    }
    return table;
}

std::string textOf(const TableChoice& table) {
    std::string text = table.script;
    for (const auto& [key, member] : tableFields) {
        if (!(table.*member).empty()) {
            text += (text == table.script ? ":" : ",") + (key + ("=" + table.*member));
        }
    }
    return text;
}

} // namespace alcove::editor::engine
