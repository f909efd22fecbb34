#include "document/document.hpp"
#include "formats/exporting/exporter.hpp"
#include "ui/context.hpp"
#include "ui/exports/export_dialogs.hpp"
#include "ui/icons.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/widgets/form.hpp"
#include "ui/widgets/widgets.hpp"

#include <alcove/text_file.hpp>

namespace alcove::editor::ui {
namespace {

struct LastExport {
    std::optional<ExportRequest> request;
    Stage stage;
};

/// `confirmed` if the file browser has just asked before replacing anything.
void startExport(Context& context, ExportRequest request, bool confirmed) {
    request.folder = context.projectFolder();
    request.isTemplate = context.document().showsTemplate();
    context.shared<LastExport>() = {request, context.document().stage()};
    request.force = confirmed;
    const auto work = [level = context.level(), request](Progress& progress) -> Action {
        return [result = exportLevel(level, request, &progress), name = toUtf8(request.file.filename())](Context& ui) {
            if (!result.note.empty()) {
                ui.toast(result.note);
            }
            if (!result.written) {
                ui.showError("Not exported", result.warning);
            } else if (!result.warning.empty()) {
                ui.toast(result.warning, Tone::Warning);
            } else {
                ui.toast("Exported " + name, Tone::Good);
            }
        };
    };
    context.startJob({.title = "Exporting", .work = work});
}

/// The path is kept relative where it can be, so that it holds on a colleague's machine.
void exportOnEverySave(Context& context, const ExportRequest& request) {
    const std::filesystem::path relative = request.file.lexically_relative(context.projectFolder());
    const std::u8string file = (relative.empty() ? request.file : relative).generic_u8string();
    const StandingExport standing{
        request.format, {file.begin(), file.end()}, context.document().stage().level, request.axes, request.strict};
    context.document().editProject("Export on every save", [&](Project& project) {
        std::erase_if(project.exports, [&](const StandingExport& other) { return other.file == standing.file; });
        project.exports.push_back(standing);
    });
}

void drawStandingExports(Document& document) {
    const std::vector<StandingExport> exports = document.project().exports;
    if (!exports.empty()) {
        heading("Written on every save");
    }
    for (std::size_t index = 0; index < exports.size(); ++index) {
        const IdScope scope(index);
        listRow(exports[index].file, false,
                {.icon = icons::fileOutline,
                 .detail = exports[index].level,
                 .reserve = ImGui::GetFrameHeightWithSpacing()});
        ImGui::SameLine();
        if (iconButton(icons::times, "Stop exporting this")) {
            document.editProject("Stop exporting on save",
                                 [&](Project& project) { std::erase(project.exports, exports[index]); });
        }
    }
}

class ExportDialog {
public:
    explicit ExportDialog(const Context& context)
        : request_{.format = context.preference("export.format"),
                   .axes = context.preference("export.axes"),
                   .strict = context.preference("export.strict") == "yes"} {}

    bool operator()(Context& context) {
        const Exporter exporter = drawFormats();
        heading("Options");
        drawOptions(context, exporter);
        drawStandingExports(context.document());
        const auto pressed = dialogButtons({"Export…", "Close"});
        if (pressed == 0) {
            chooseFile(context, exporter);
        }
        return !pressed;
    }

private:
    Exporter drawFormats() {
        const std::vector<Exporter> exporters = allExporters();
        const Exporter& chosen = exporters[indexOfId(exporters, request_.format).value_or(0)];
        request_.format = chosen.id;
        for (const Exporter& exporter : exporters) {
            if (listRow(exporter.title, &exporter == &chosen, {.detail = exporter.extensions.front()})) {
                request_.format = exporter.id;
            }
        }
        note(chosen.help);
        return chosen;
    }

    void drawOptions(Context& context, const Exporter& exporter) {
        if (exporter.takesAxes) {
            std::vector<Choice> engines{{"", "None: plan coordinates only"}};
            for (const Axes& axes : engineAxes()) {
                engines.push_back({std::string(axes.id), std::string(axes.title)});
            }
            Form()
                .help("Also gives everything a position and a rotation in this engine's own axes and units.")
                .choice("Engine", request_.axes, engines);
        }
        checkbox("Refuse if the level has errors", request_.strict);
        if (context.projectFolder().empty() || context.document().showsTemplate()) {
            note("A level that has been saved can also be exported on every save.");
        } else {
            checkbox("Export again on every save", standing_);
        }
    }

    void chooseFile(Context& context, const Exporter& exporter) const {
        context.setPreference("export.format", request_.format);
        context.setPreference("export.axes", request_.axes);
        context.setPreference("export.strict", request_.strict ? "yes" : "no");
        ExportRequest request = request_;
        request.axes = exporter.takesAxes ? request.axes : "";
        const auto chosen = [request, standing = standing_](Context& ui, const std::filesystem::path& file) mutable {
            request.file = file;
            if (standing) {
                exportOnEverySave(ui, request);
            }
            startExport(ui, request, true);
        };
        browseFiles(context,
                    {.title = "Export: " + exporter.title,
                     .mode = Browse::SaveFile,
                     .extensions = exporter.extensions,
                     .suggestion = pathFromUtf8(idFromName(context.level().name) + exporter.extensions.front()),
                     .chosen = chosen});
    }

    ExportRequest request_;
    bool standing_ = false;
};

} // namespace

void showExportDialog(Context& context) {
    context.showDialog({.title = "Export", .width = 500, .draw = ExportDialog(context)});
}

bool canExportAgain(Context& context) {
    const LastExport& last = context.shared<LastExport>();
    return last.request && last.stage == context.document().stage();
}

void exportAgain(Context& context) {
    startExport(context, *context.shared<LastExport>().request, false);
}

void forgetLastExport(Context& context) {
    context.shared<LastExport>() = {};
}

} // namespace alcove::editor::ui
