#include "ui/imports/import_dialog.hpp"

#include "document/document.hpp"
#include "formats/engine/link.hpp"
#include "ui/context.hpp"
#include "ui/engine/engine_views.hpp"
#include "ui/imports/import_session.hpp"
#include "ui/probe.hpp"
#include "ui/widgets/form.hpp"
#include "ui/widgets/widgets.hpp"

#include <alcove/text_file.hpp>

#include <fmt/core.h>

namespace alcove::editor::ui {
namespace {

constexpr float importDialogWidth = 1000;
constexpr float importDialogHeight = 540;
constexpr float importChoicesWidth = 370;
constexpr float objectTreeWidth = 250;
constexpr float importPreviewShare = 0.68F;
constexpr std::size_t offersBeforeSearch = 10;
constexpr std::size_t mostOffersShown = 300;
constexpr std::size_t mostMovesShown = 50;

void drawSelectorList(ImportSession& session, imports::Role role, std::vector<std::string> selectors) {
    imports::Choices& chosen = session.request.options.choices;
    const std::vector<imports::SelectorOffer>& offers = session.outcome->offers;
    if (ImGui::IsWindowAppearing()) {
        session.search.clear();
    }
    if (offers.size() > offersBeforeSearch) {
        searchBox(session.search);
    }
    if (listRow("Automatic", false, {.icon = chosen.contains(role) ? icons::circleOutline : icons::dotCircle})) {
        chosen.erase(role);
    }
    std::size_t shown = 0;
    for (const auto& [selector, count] : offers) {
        if (!matchesSearch(selector, session.search) || ++shown > mostOffersShown) {
            continue;
        }
        const bool on = std::ranges::count(selectors, selector) > 0;
        const std::string detail = std::to_string(count);
        if (listRow(selector, on,
                    {.icon = on ? icons::check : icons::squareOutline,
                     .iconColor = on ? colors::accent : colors::faint,
                     .detail = detail})) {
            if (std::erase(selectors, selector) == 0) {
                selectors.push_back(selector);
            }
            chosen[role] = selectors;
        }
    }
}

void drawRoleRow(ImportSession& session, const imports::RoleName& role) {
    const std::vector<std::string> selectors = session.selectorsFor(role.role);
    std::string summary;
    for (const std::string& selector : selectors) {
        summary += (summary.empty() ? "" : ", ") + selector;
    }
    const IdScope scope(role.id);
    propertyRow(role.title, role.help);
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    const float arrowWidth = scaled(20);
    const float width = ImGui::CalcItemWidth() - arrowWidth - padding.x;
    ImGui::SetNextWindowSizeConstraints({scaled(300), 0}, {scaled(420), scaled(360)});
    if (ImGui::BeginCombo("##selectors", nullptr, ImGuiComboFlags_NoArrowButton)) {
        drawSelectorList(session, role.role, selectors);
        ImGui::EndCombo();
    } else {
        probe::nameItem(role.title);
    }
    drawClippedText({at.x + padding.x, at.y + padding.y}, width, summary.empty() ? "Nothing" : summary,
                    summary.empty() ? colors::faint : colors::text);
    drawClippedText({at.x + padding.x + width, at.y + padding.y}, arrowWidth, icons::angleDown, colors::muted);
}

void drawImportChoices(ImportSession& session) {
    imports::ImportOptions& options = session.request.options;
    Form form;
    std::vector<std::string> targets{"A new level in this project", "A new project", "A room template"};
    if (session.canUpdate) {
        targets.emplace_back("An update of the open level");
    }
    form.enumeration("Import as", session.request.target, targets);
    const imports::Source* source = session.outcome ? session.outcome->source.get() : nullptr;
    if (source == nullptr && options.part.empty()) {
        return;
    }
    std::vector<Choice> parts{{"", "All"}};
    for (const std::string& part : source != nullptr ? source->map.parts : std::vector{options.part}) {
        parts.push_back({part, part});
    }
    if ((parts.size() > 2 || !options.part.empty()) && form.choice("Level", options.part, parts)) {
        options.choices.clear();
    }
    if (source == nullptr) {
        return;
    }
    if (session.showsEngineScene()) {
        drawEngineChoices(session);
        return;
    }
    double cellSize = options.cellSize.value_or(source->format->cellSize);
    if (form.help("How large one tile, square or unit of the source is")
            .number("Cell size", cellSize, {.min = 0.01, .max = imports::largestCellSize, .unit = "m"})) {
        options.cellSize = cellSize;
    }
    if (session.request.target != ImportTarget::Template) {
        if (!source->map.drawnAsRooms) {
            form.help("Split the floor at narrow places and across open ground, as well as at the source's doors")
                .toggle("Split rooms", options.splitsRooms);
        }
        if (source->map.sheets.size() > 1) {
            form.help("Lay all of the world's levels in one, even those that do not join or that each have a start")
                .toggle("Join levels", options.joinsLevels);
        }
        form.help("Fill the rooms with hidden spawn points, adding cover where there is none")
            .toggle("Scatter spawns", session.scatter);
    }
    heading("What is what");
    for (const imports::RoleName& role : imports::roleNames) {
        drawRoleRow(session, role);
    }
    ImGui::Spacing();
    note("In the preview, each room has its own tint; doors are blue, spawn points red, torches amber and the start a "
         "green ring. Scroll to zoom, and drag to move.");
}

void drawImportReport(const imports::ImportReport& report) {
    const auto line = [](const char* label, ImU32 color, const std::string& words) {
        text(label, color, Font::Small);
        ImGui::SameLine(scaled(64));
        wrappedText(words, colors::muted, Font::Small);
    };
    for (std::size_t index = 0; index < std::min(report.moved.size(), mostMovesShown); ++index) {
        line("Moved", colors::warning, report.moved[index].text());
    }
    for (const std::string& words : report.replaced) {
        line("Replaced", colors::warning, words);
    }
    for (const std::string& words : report.cover) {
        line("Cover", colors::text, words);
    }
    for (const std::string& words : report.obstacles) {
        line("Obstacle", colors::text, words);
    }
    for (const std::string& words : report.kept) {
        line("Kept", colors::good, words);
    }
    for (const auto& taken : report.taken) {
        if (taken.guessed) {
            line("Guessed", colors::accent,
                 fmt::format("{}: {} found", imports::nameOf(taken.role).title, taken.count));
        }
    }
    for (const std::string& words : report.guessed) {
        line("Guessed", colors::accent, words);
    }
    for (const std::string& words : report.skipped) {
        line("Skipped", colors::faint, words);
    }
}

void drawImportOutcome(ImportSession& session) {
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const ImVec2 size(room.x, room.y * importPreviewShare);
    if (session.isCurrent()) {
        session.preview.draw(size, session.outcome->error, colors::error, [&](const PlanCanvas& canvas) {
            if (session.showsEngineScene()) {
                drawEnginePoints(session, canvas);
            }
        });
    } else {
        session.preview.draw(size, "Reading…", colors::muted);
    }
    if (!session.outcome || !session.outcome->error.empty()) {
        return;
    }
    text(session.outcome->summary, colors::text, Font::Strong);
    ImGui::BeginChild("report");
    drawImportReport(session.outcome->made.report);
    for (const imports::Import& other : session.outcome->made.others) {
        ImGui::Spacing();
        text(other.level.name + ": " + imports::LevelCounts(other.level).text(), colors::text, Font::Strong);
        drawImportReport(other.report);
    }
    ImGui::EndChild();
}

bool drawImportDialog(Context& context, const std::shared_ptr<ImportSession>& session) {
    const float height = std::min(scaled(importDialogHeight), ImGui::GetIO().DisplaySize.y - scaled(180));
    ImGui::BeginChild("choices", {scaled(importChoicesWidth), height});
    drawImportChoices(*session);
    ImGui::EndChild();
    ImGui::SameLine(0, scaled(16));
    if (session->showsEngineScene()) {
        ImGui::BeginChild("tree", {scaled(objectTreeWidth), height});
        drawObjectTree(*session);
        ImGui::EndChild();
        ImGui::SameLine(0, scaled(16));
    }
    ImGui::BeginChild("outcome", {0, height});
    drawImportOutcome(*session);
    ImGui::EndChild();
    refreshImport(context, session);

    const bool ready = session->isCurrent() && session->outcome->error.empty();
    probe::report("import.preview", ready ? session->outcome->summary : session->isCurrent() ? "error" : "reading");
    const std::optional<std::size_t> pressed = dialogButtons({"Import", "Cancel"}, ready);
    if (pressed == 0) {
        finishImport(context, *session);
    }
    return !pressed;
}

} // namespace

void startImport(Context& context, const std::filesystem::path& file, bool update) {
    const auto session = std::make_shared<ImportSession>();
    session->file = file;
    const std::string name = toUtf8(file.filename());
    const auto record = context.document().showsTemplate() ? std::nullopt : imports::findImportRecord(context.level());
    session->canUpdate = record.has_value();
    if (record && (update || record->file == name)) {
        const std::optional<engine::Link> link = engine::linkOf(context.level());
        session->request = {link ? link->options : record->options, ImportTarget::OpenLevel};
    } else if (context.projectFolder().empty() && !context.document().modified() && context.level().rooms.empty()) {
        session->request.target = ImportTarget::NewProject;
    }
    context.showDialog({.title = "Import " + name,
                        .width = importDialogWidth + (engine::engineOfScene(file) != nullptr ? objectTreeWidth : 0),
                        .draw = [session](Context& ui) { return drawImportDialog(ui, session); }});
}

} // namespace alcove::editor::ui
