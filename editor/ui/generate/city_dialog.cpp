#include "document/document.hpp"
#include "document/edits/references.hpp"
#include "document/project.hpp"
#include "ui/context.hpp"
#include "ui/generate/generate_dialogs.hpp"
#include "ui/widgets/widgets.hpp"

namespace alcove::editor::ui {
namespace {

void addCity(Context& context, const CityOptions& options) {
    const auto work = [options, catalog = context.level().catalog](Progress& progress) -> Action {
        Level city = generateCity(options, &progress).level;
        renameApartFrom(catalog, city, "city-");
        return [city](Context& done) {
            std::string id;
            if (done.document().editProject("Generate city",
                                            [&](Project& project) { id = addNewLevel(project, city); })) {
                done.document().showLevel(id);
                done.show("city");
                done.toast("Added " + city.name, Tone::Good);
            }
        };
    };
    context.startJob({.title = "Generating a city", .work = work});
}

bool drawCityDialog(Context& context, CityOptions& options) {
    Form form;
    seedRow(options.seed);
    form.help("Each tile is 20 m across.")
        .integer("Tiles per side", options.tiles, CityOptions::fewestTiles, CityOptions::mostTiles);
    percentRow(form.help("The rest is fields and woods."), "Built up", options.townShare, CityOptions::leastTownShare);
    form.help("A small map gets fewer.").integer("Rivers", options.rivers, 0, CityOptions::mostRivers);
    form.integer("Districts", options.districts, 1, CityOptions::mostDistricts);
    note("The city is added as a level with a top-down camera. Its enemies, props and territories join the project's.");

    const std::filesystem::path folder = context.projectFolder();
    if (!folder.empty() &&
        button(
            "Keep these settings in the project",
            {.icon = icons::save, .tooltip = "Writes assets/city.json, from which the same city can be made again."})) {
        const std::string replaced = saveCityOptions(options, citySettingsFile(folder));
        context.toast("Saved the city's seed and settings. " + replaced, Tone::Good);
    }
    const auto pressed = dialogButtons({"Generate", "Cancel"});
    if (pressed == 0) {
        addCity(context, options);
    }
    return !pressed;
}

} // namespace

void openCity(Context& context, const CityOptions& options) {
    context.startJob({.title = "Generating a city", .work = [options](Progress& progress) -> Action {
                          return [project = projectOf(generateCity(options, &progress).level)](Context& done) {
                              done.openUnsaved(project);
                              done.show("city");
                          };
                      }});
}

void showCityDialog(Context& context) {
    const std::filesystem::path folder = context.projectFolder();
    const bool kept = !folder.empty() && std::filesystem::exists(citySettingsFile(folder));
    context.showDialog({.title = "Generate a city",
                        .draw = [options = kept ? loadCityOptions(citySettingsFile(folder)) : CityOptions{}](
                                    Context& open) mutable { return drawCityDialog(open, options); }});
}

} // namespace alcove::editor::ui
