#include "ui/features.hpp"
#include "ui/generate/generate_dialogs.hpp"
#include "ui/icons.hpp"

#include <fstream>

namespace alcove::editor::ui {
namespace {

bool isCitySettingsFile(const std::filesystem::path& file) {
    constexpr std::size_t headLength = 256;
    std::string head(headLength, '\0');
    std::ifstream(file, std::ios::binary).read(head.data(), headLength);
    return head.find("\"alcove-city\"") != std::string::npos;
}

} // namespace

void addGenerateFeature(Registry& registry) {
    registry.add(Command{.id = "generate.dungeon",
                         .title = "Generate a floor…",
                         .icon = icons::random,
                         .menu = Menu::Level,
                         .group = "generate",
                         .help = "Build a new level from the project's room templates and territories.",
                         .run = showDungeonDialog});
    registry.add(Command{.id = "generate.city",
                         .title = "Generate a city…",
                         .icon = icons::building,
                         .menu = Menu::Level,
                         .group = "generate",
                         .help = "Add a streamed city to the project, as a new level.",
                         .run = showCityDialog});
    registry.add(FileHandler{
        .extensions = {".json"},
        .accepts = isCitySettingsFile,
        .open = [](Context& context, const std::filesystem::path& file) { openCity(context, loadCityOptions(file)); }});
}

} // namespace alcove::editor::ui
