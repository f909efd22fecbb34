#include "ui/catalog/turntable.hpp"

#include "preview/portrait.hpp"
#include "ui/play/picture.hpp"
#include "ui/probe.hpp"

#include <fmt/format.h>

#include <variant>

namespace alcove::editor::ui {
namespace {

struct Turntable {
    LevelIndex emptiness;
    std::variant<Enemy, PropKind> shown;
    double facing = 30;
    double toTurn = 0; ///< Degrees.
};

template <class Prefab>
void drawTurning(Context& context, const Prefab& prefab, const preview::Figure& figure) {
    constexpr double degreesPerSecond = 90;
    constexpr double secondsPerFrame = 1.0 / 30;
    auto& table = context.shared<Turntable>();
    if (const Prefab* shown = std::get_if<Prefab>(&table.shown); shown == nullptr || *shown != prefab) {
        table.shown = prefab;
        table.toTurn = 360;
    }

    Picture picture{ImGui::GetWindowDrawList(),
                    ImGui::GetCursorScreenPos(),
                    {std::max(1.0F, ImGui::GetContentRegionAvail().x), scaled(150)}};
    ImGui::Dummy(picture.size);
    probe::nameItem("Preview");
    if (!ImGui::IsItemVisible()) {
        return;
    }
    if (table.toTurn > 0 || ImGui::IsItemHovered()) {
        const double step = degreesPerSecond * context.frameSeconds();
        table.facing = wrapDegrees(table.facing + step);
        table.toTurn -= step;
        context.requestFrameIn(secondsPerFrame);
    }
    showPortrait(context, preview::portraitOf(table.emptiness, figure, table.facing, picture.size.x / picture.size.y),
                 picture);
    picture.cylinder({{}, prefab.radius, prefab.height}, withAlpha(colors::accent, 0.8F));
    probe::report("turntable", fmt::format("{} {:.0f}", prefab.id, table.facing));
}

} // namespace

void drawTurntable(Context& context, const Enemy& enemy) {
    drawTurning(context, enemy, preview::figureOf(enemy, {}, 0));
}

void drawTurntable(Context& context, const PropKind& prop) {
    preview::Scene alone;
    preview::addProp(alone, prop, {}, 0);
    drawTurning(context, prop, alone.figures.front());
}

} // namespace alcove::editor::ui
