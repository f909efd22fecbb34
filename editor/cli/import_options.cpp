#include "cli/import_options.hpp"

#include "formats/engine/engine_source.hpp"
#include "formats/engine/saved_choices.hpp"

#include <alcove/input_error.hpp>

#include <fmt/core.h>

namespace alcove::editor::cli {

std::vector<Option> withImportChoices(std::vector<Option> options) {
    using enum Option::Kind;
    for (const imports::RoleName& role : imports::roleNames) {
        const std::string syntax = fmt::format(": {}", imports::selectorSyntax);
        options.push_back({std::string("--") + role.id,
                           std::string(role.help) + (role.role == imports::Role::Walls ? syntax : ""), RepeatedValue});
    }
    options.insert(
        options.end(),
        {{"--no-split", "Split the floor only at the source's doors, and not at narrow places or across open ground",
          Flag},
         {"--stand-ins", "Unity, Godot: colliders that hide. \"missing\" is those beside meshes that cannot be read",
          RepeatedValue},
         {"--table", "Unity, Godot: the script that is an enemy table, as "
                     "SCRIPT[:min=FIELD,max=FIELD,enemies=FIELD,weight=FIELD]"},
         {"--save-choices",
          fmt::format("Unity, Godot: keep these choices for the whole project, in its {}", engine::choicesFileName),
          Flag}});
    return options;
}

imports::ImportOptions importOptionsOf(const Arguments& arguments) {
    imports::ImportOptions options{.part = arguments.text("--level"),
                                   .splitsRooms = !arguments.has("--no-split"),
                                   .asTemplate = arguments.has("--template"),
                                   .joinsLevels = arguments.has("--join")};
    if (arguments.has("--cell-size")) {
        options.cellSize = arguments.number("--cell-size", imports::smallestCellSize, imports::largestCellSize);
    }
    for (const imports::RoleName& role : imports::roleNames) {
        if (const std::string option = std::string("--") + role.id; arguments.has(option)) {
            std::erase(options.choices[role.role] = arguments.texts(option), "none");
        }
    }
    if (arguments.has("--stand-ins")) {
        std::erase(options.standIns.emplace(arguments.texts("--stand-ins")), "none");
    }
    if (arguments.has("--table")) {
        options.table = engine::parseTableChoice(arguments.text("--table"));
    }
    return options;
}

void saveChoicesIfAsked(const Arguments& arguments, const imports::Source& source,
                        const imports::ImportOptions& options) {
    for (const char* option : {"--stand-ins", "--table", "--save-choices"}) {
        if (arguments.has(option) && source.map.engine == nullptr) {
            throw InputError(toUtf8(source.path), option, "this is only for a scene of Unity's or Godot's");
        }
    }
    if (arguments.has("--save-choices")) {
        engine::saveChoices(source, engine::settledOptions(source, options));
    }
}

} // namespace alcove::editor::cli
