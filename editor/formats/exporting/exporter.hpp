#pragma once

#include "analysis/checks/finding.hpp"
#include "base/progress.hpp"
#include "document/project.hpp"
#include "formats/exporting/axes.hpp"

#include <filesystem>
#include <span>

namespace alcove::editor {

struct ExportInput {
    const Level& level;
    std::span<const Finding> findings;
    const Axes* axes = nullptr; ///< Null unless the user chose an engine.
    std::filesystem::path file;
};

/// One format. The command line, the Export dialog and export on save all follow from the list of these.
struct Exporter {
    std::string id;
    std::string title;
    std::string help;
    std::vector<std::string> extensions; ///< Lower case, with the dot; the usual one first.
    bool takesAxes = false;
    std::string (*write)(const ExportInput&) = nullptr;
};

std::vector<Exporter> allExporters();

/// Throws an InputError that lists the formats.
Exporter exporterNamed(std::string_view id);

Exporter levelExporter();
Exporter gltfExporter();
Exporter tiledExporter();
Exporter planExporter();
Exporter tablesExporter();

struct ExportRequest {
    std::string format;
    std::filesystem::path file;
    std::string axes;
    bool strict = false;          ///< Write nothing if the level has errors.
    std::filesystem::path folder; ///< What model paths are relative to.
    bool isTemplate = false;
    std::filesystem::path subject; ///< These two are as for an Output.
    bool force = false;
};

struct ExportResult {
    bool written = false;
    std::size_t errors = 0; ///< Findings that are errors and not waived.
    std::string warning;    ///< Says so, if there are any, and whatever the engine will not bear out.
    std::string note;       ///< About what the file replaced.
};

/// Checks the level, then writes the file safely.
ExportResult exportLevel(const Level& level, const ExportRequest& request, Progress* progress = nullptr);

/// Writes each of the project's exports that it can, and returns what the user should know about them.
/// `source` is the project's folder or level file.
std::vector<std::string> runStandingExports(const Project& project, const std::filesystem::path& source);

} // namespace alcove::editor
