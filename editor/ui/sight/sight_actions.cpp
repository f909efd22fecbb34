#include "analysis/checks/runner.hpp"
#include "analysis/checks/waivers.hpp"
#include "analysis/placement/scatter.hpp"
#include "document/document.hpp"
#include "tools/workspace.hpp"
#include "ui/sight/sight_state.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/widgets/widgets.hpp"

#include <fmt/core.h>

namespace alcove::editor::ui {
namespace {

const char* panelFor(ObjectKind kind) {
    switch (kind) {
    case ObjectKind::Territory:
        return "territories";
    case ObjectKind::Enemy:
        return "enemies";
    case ObjectKind::Pool:
        return "warm-up";
    case ObjectKind::PropKind:
        return "props";
    case ObjectKind::Level:
        return "settings";
    default:
        return "inspector";
    }
}

std::string summaryOf(std::span<const ScatteredRoom> rooms) {
    if (rooms.empty()) {
        return "Nothing to scatter: each combat room is full, or takes its spawn points from a template";
    }
    int added = 0;
    int cover = 0;
    int stillShort = 0;
    for (const ScatteredRoom& room : rooms) {
        added += room.added;
        cover += room.coverAdded;
        stillShort += room.missing > 0 ? 1 : 0;
    }
    return fmt::format("Added {}{}{}", counted(added, "hidden spawn"),
                       cover > 0 ? " and " + counted(cover, "piece") + " of cover" : "",
                       stillShort > 0 ? ". Too little hidden ground in " + counted(stillShort, "room") : "");
}

} // namespace

ImU32 colorOf(const Finding& finding) {
    constexpr std::array bySeverity{colors::error, colors::warning, colors::accent};
    return finding.waivedBecause ? colors::faint : bySeverity.at(static_cast<std::size_t>(finding.severity));
}

const char* iconOf(const Finding& finding) {
    constexpr std::array bySeverity{icons::timesCircle, icons::exclamationTriangle, icons::infoCircle};
    return finding.waivedBecause ? icons::bellSlash : bySeverity.at(static_cast<std::size_t>(finding.severity));
}

void showStoreyOf(Context& context, const std::string& room, double z) {
    Workspace& workspace = context.workspace();
    if (const Room* holder = workspace.locator.room(context.level(), room)) {
        z = std::max(z, holder->elevation);
    }
    if (!workspace.storey.holds(z)) {
        workspace.showStorey(context.level(), workspace.storeys[storeyAt(workspace.storeys, z)].elevation);
    }
}

void goTo(Context& context, const Finding& finding) {
    Workspace& workspace = context.workspace();
    workspace.selection.clear();
    if (finding.subject.kind != ObjectKind::Level) {
        workspace.select(finding.subject);
    }
    context.show(panelFor(finding.subject.kind));
    if (finding.sight) {
        const Segment line{finding.sight->eye.plan(), finding.sight->target.plan()};
        workspace.camera.focus(Box::around(line.middle(), std::max(6.0, line.length() * 0.6)));
    } else if (finding.at) {
        workspace.camera.focus(*finding.at);
    }
    if (finding.at) {
        showStoreyOf(context, roomOf(finding), finding.elevation);
        context.show("plan");
    }
}

bool canFix(const Finding& finding) {
    const Rule* rule = ruleFor(finding.rule);
    return rule != nullptr && rule->fix != nullptr;
}

void startFix(Context& context, const Finding& finding) {
    const Rule& rule = *ruleFor(finding.rule);
    if (rule.fixMovesSpawn) {
        goTo(context, finding);
        previewFix(context, {.spawns = {finding.subject}});
        return;
    }
    context.startJob({.title = rule.fixTitle, .work = [&rule, finding, before = context.level()](Progress&) -> Action {
                          Level fixed = before;
                          rule.fix(fixed, finding);
                          if (fixed == before) {
                              return [](Context& ui) { ui.toast("That fix cannot help here", Tone::Warning); };
                          }
                          return [&rule, fixed](Context& ui) {
                              ui.edit(rule.fixTitle, [&](Level& level) { level = fixed; });
                          };
                      }});
}

std::optional<CoverStyle> chosenCoverStyle(Context& context) {
    const auto index =
        std::ranges::find(coverStyleNames, context.preference(coverStylePreference)) - coverStyleNames.begin();
    return index < std::ssize(coverStyleNames) ? std::optional(static_cast<CoverStyle>(index)) : std::nullopt;
}

void previewFix(Context& context, FixOptions options, std::set<FindingKey> otherwise) {
    options.isTemplate = context.document().showsTemplate();
    options.coverStyle = chosenCoverStyle(context);
    const auto work = [options, otherwise = std::move(otherwise),
                       level = context.level()](Progress& progress) -> Action {
        FixOptions watched = options;
        watched.progress = &progress;
        FixPreview preview{options, otherwise};
        if (options.spawns.empty()) {
            preview.plan = planFixAll(level, watched, otherwise);
        } else {
            preview.plan = {.spawns = planFix(level, watched), .result = level};
            applyFix(preview.plan.result, preview.plan.spawns);
        }
        return [preview](Context& ui) {
            const FixAllPlan& plan = preview.plan;
            if (plan.fixCount() == 0 && plan.spawns.unfixed.empty() && plan.leftOut.empty() && plan.stillShort == 0) {
                ui.shared<SightState>().preview.reset();
                ui.toast("There is nothing that Alcove can fix", Tone::Good);
                return;
            }
            ui.shared<SightState>().preview.emplace(preview).revision = ui.document().revision();
            ui.show("plan");
            ui.show("problems");
        };
    };
    context.startJob({.title = "Working out the fixes", .work = work});
}

void applyPreviewedFix(Context& context) {
    const FixAllPlan plan = std::exchange(context.shared<SightState>().preview, {}).value().plan;
    const std::string what = counted(plan.fixCount(), plan.mended.empty() ? "spawn" : "problem");
    context.edit("Fix " + what, [&](Level& level) { level = plan.result; });
    context.toast(plan.mended.empty() ? "Moved " + what + " out of sight" : "Fixed " + what, Tone::Good);
}

void askToWaive(Context& context, const Finding& finding) {
    askForText(context, {.title = "Waive this finding",
                         .message = finding.message + ".\nWhy is that acceptable? The reason is saved with the level.",
                         .initial = finding.waivedBecause.value_or(""),
                         .verb = "Waive",
                         .entered = [finding](Context& ui, const std::string& reason) {
                             ui.edit("Waive finding", [&](Level& level) { waive(level, finding, reason); });
                         }});
}

void startScatter(Context& context, std::vector<std::string> rooms, bool addCover) {
    if (context.document().showsTemplate()) {
        rooms = {context.level().rooms.front().id};
    }
    const ScatterOptions options{.rooms = std::move(rooms),
                                 .addCover = addCover,
                                 .isTemplate = context.document().showsTemplate(),
                                 .coverStyle = chosenCoverStyle(context)};
    const auto work = [options, before = context.level()](Progress& progress) -> Action {
        ScatterOptions watched = options;
        watched.progress = &progress;
        Level filled = before;
        const std::string summary = summaryOf(scatterSpawns(filled, watched));
        return [filled, summary](Context& ui) {
            ui.edit("Scatter spawns", [&](Level& level) { level = filled; });
            ui.toast(summary);
        };
    };
    context.startJob({.title = "Scattering spawns", .work = work});
}

} // namespace alcove::editor::ui
