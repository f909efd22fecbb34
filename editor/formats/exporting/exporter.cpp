#include "formats/exporting/exporter.hpp"

#include "analysis/checks/check.hpp"
#include "base/text.hpp"
#include "document/storage/output.hpp"
#include "document/storage/storage.hpp"
#include "formats/importing/record.hpp"

#include <alcove/camera.hpp>
#include <alcove/level_io.hpp>
#include <alcove/text_file.hpp>

#include <fmt/core.h>

namespace alcove::editor {
namespace {

Output outputFor(const Level& level, const ExportRequest& request) {
    Output::Terms terms{.writer = "export", .subject = request.subject, .force = request.force};
    // The map that the level was imported from may itself have begun as an export. Only its name is known.
    std::error_code ignored;
    if (const auto record = imports::findImportRecord(level); record && !request.force) {
        terms.inputs = {request.file.parent_path() / pathFromUtf8(record->file),
                        std::filesystem::canonical(request.file, ignored).parent_path() / pathFromUtf8(record->file)};
    }
    return {request.file, std::move(terms)};
}

std::string fogWarning(const Level& level, const Axes& engine) {
    if (!engine.fogGoesByDepth || level.fog.mode == FogMode::Depth) {
        return "";
    }
    Fog byDepth = level.fog;
    byDepth.mode = FogMode::Depth;
    return fmt::format("The level's fog is radial and ends at {} m, but {}'s goes by depth and shows up to {:.1f} m at "
                       "the screen's corners. Set the fog's mode to depth, and check again",
                       level.fog.cutoff, engine.title, sightReach(level.camera, byDepth));
}

ExportResult runStandingExport(const Project& project, const StandingExport& standing,
                               const std::filesystem::path& source) {
    const std::filesystem::path folder = baseFolderOf(source);
    const std::filesystem::path file = folder / pathFromUtf8(standing.file);
    // The setting may have come with someone else's project, and nobody is asked before the file is replaced.
    const auto extensions = exporterNamed(standing.format).extensions;
    if (!hasExtension(file, extensions)) {
        throw InputError(standing.file, "", "the name must end in " + extensions.front());
    }
    if (std::error_code missing; std::filesystem::equivalent(file, source, missing)) {
        throw InputError(standing.file, "", "this is the file being edited");
    }
    // A level file's one level goes by its name, which may have changed since.
    const Level& level = levelNamed(project, findProjectFolder(source) ? standing.level : "").level;
    return exportLevel(level, {standing.format, file, standing.axes, standing.strict, folder, false, source});
}

} // namespace

std::vector<Exporter> allExporters() {
    return {levelExporter(), gltfExporter(), tiledExporter(), planExporter(), tablesExporter()};
}

Exporter exporterNamed(std::string_view id) {
    std::string choices;
    for (Exporter& exporter : allExporters()) {
        if (exporter.id == id) {
            return std::move(exporter);
        }
        choices += (choices.empty() ? "" : ", ") + exporter.id;
    }
    throw InputError("", "", fmt::format("there is no export format \"{}\"; the formats are: {}", id, choices));
}

ExportResult exportLevel(const Level& level, const ExportRequest& request, Progress* progress) {
    const Exporter exporter = exporterNamed(request.format);
    const Axes* axes = request.axes.empty() ? nullptr : &axesNamed(request.axes);
    const std::string name = toUtf8(request.file.filename());
    validateLevel(level, name);
    const Output output = outputFor(level, request);

    const std::vector<Finding> findings =
        checkLevel(level, {.folder = request.folder, .progress = progress, .isTemplate = request.isTemplate});
    const auto isError = [](const Finding& each) { return each.severity == Severity::Error && !each.waivedBecause; };
    ExportResult result{.errors = static_cast<std::size_t>(std::ranges::count_if(findings, isError))};
    result.written = result.errors == 0 || !request.strict;
    if (result.errors > 0) {
        result.warning = fmt::format("{} {} the level has {} {}: {}", name,
                                     result.written ? "was written, but" : "was not written, because", result.errors,
                                     result.errors == 1 ? "error" : "errors, the first being",
                                     std::ranges::find_if(findings, isError)->message);
    }
    if (const std::string fog = axes != nullptr ? fogWarning(level, *axes) : ""; !fog.empty()) {
        result.warning += (result.warning.empty() ? "" : "\n") + fog;
    }
    if (result.written) {
        const std::string bytes = exporter.write({level, findings, axes, request.file});
        report(progress, 1);
        result.note = output.write(bytes);
    }
    return result;
}

std::vector<std::string> runStandingExports(const Project& project, const std::filesystem::path& source) {
    std::vector<std::string> warnings;
    for (const StandingExport& standing : project.exports) {
        try {
            const ExportResult result = runStandingExport(project, standing, source);
            warnings.insert(warnings.end(), {result.warning, result.note});
        } catch (const InputError& error) {
            warnings.push_back(std::string("Saved, but not exported. ") + error.what());
        }
    }
    std::erase(warnings, "");
    return warnings;
}

} // namespace alcove::editor
