// Why the selected spawn point is hidden.

#include "analysis/checks/hiding.hpp"
#include "analysis/checks/live_check.hpp"
#include "document/document.hpp"
#include "tools/spawn_state.hpp"
#include "tools/workspace.hpp"
#include "ui/plan/pen.hpp"
#include "ui/probe.hpp"
#include "ui/sight/sight_state.hpp"
#include "ui/widgets/widgets.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

namespace alcove::editor::ui {
namespace {

struct Hiding {
    std::vector<Hindrance> hindrances;
    bool needsFog = false;
};

/// Nothing unless the selection is one spawn point that is proven hidden.
std::optional<Hiding> hidingOfSelection(Context& context) {
    const Selection& selection = context.workspace().selection;
    if (selection.size() != 1 || selection.begin()->kind != ObjectKind::Spawn) {
        return std::nullopt;
    }
    const LiveCheck& check = context.check();
    const Level& level = check.index().level();
    const Room* room = context.workspace().locator.room(level, selection.begin()->room);
    const Spawn* spawn = room != nullptr ? findById(room->spawns, selection.begin()->id) : nullptr;
    const bool isTemplate = context.document().showsTemplate();
    if (spawn == nullptr ||
        SpawnStates(level.catalog, *room, check.findingsIn(room->id), check.isChecked(room->id), isTemplate)
                .of(*spawn) != SpawnState::Hidden) {
        return std::nullopt;
    }
    return Hiding{hindrancesTo(check.index(), *room, *spawn, Cast(level.catalog, *room, isTemplate)),
                  context.shared<FogHiding>().needsFog(*room, *spawn)};
}

} // namespace

void drawWhatHidesSelection(Context& context) {
    const auto hiding = hidingOfSelection(context);
    if (!hiding) {
        return;
    }
    const std::vector<std::string> sentences = describe(hiding->hindrances);
    heading("Hidden by");
    for (const std::string& sentence : sentences) {
        wrappedText(sentence, colors::text, Font::Small);
    }
    if (hiding->needsFog) {
        wrappedText("Without the fog it would be seen.", colors::warning, Font::Small);
    }
    probe::report("hiddenBy", fmt::format("{}", fmt::join(sentences, " ")));
    probe::report("needsFog", hiding->needsFog ? "yes" : "no");
}

void drawStoppedLines(Context& context, const PlanCanvas& canvas) {
    const auto hiding = context.shared<SightState>().showsLines ? hidingOfSelection(context) : std::nullopt;
    if (!hiding) {
        return;
    }
    const Pen pen(canvas);
    std::set<std::string> named;
    for (const Hindrance& hindrance : hiding->hindrances) {
        const ImVec2 stop = canvas.toScreen(hindrance.stop.plan());
        pen.dashes({hindrance.eye.plan(), hindrance.stop.plan()}, withAlpha(colors::good, 0.6F), scaled(1));
        canvas.draw->AddCircleFilled(stop, scaled(2.5F), colors::good);
        if (!named.contains(hindrance.what) &&
            pen.label(offsetBy(stop, 0, -scaled(6)), hindrance.what, colors::text, Font::Small, {0.5F, 1})) {
            named.insert(hindrance.what);
        }
    }
}

} // namespace alcove::editor::ui
