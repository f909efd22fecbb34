#include "ui/icons.hpp"
#include "ui/play/picture.hpp"
#include "ui/play/play_state.hpp"

#include <fmt/core.h>

namespace alcove::editor::ui {
namespace {

constexpr double hudMargin = 12;
constexpr double messageSeconds = 3.5;

void drawHealth(const preview::PlayTest& test, const Picture& picture) {
    constexpr double width = 170;
    constexpr double height = 8;
    const Entity& player = test.world().player();
    const double share = player.maxHealth > 0 ? std::clamp(player.health / player.maxHealth, 0.0, 1.0) : 1;
    const ImVec2 corner = picture.at({0, 1}, {hudMargin, -hudMargin - height});
    picture.draw->AddRectFilled(corner, picture.at({0, 1}, {hudMargin + width, -hudMargin}),
                                withAlpha(colors::backdrop, 0.8F), scaled(4));
    if (share > 0) {
        picture.draw->AddRectFilled(corner, picture.at({0, 1}, {hudMargin + width * share, -hudMargin}), colors::error,
                                    scaled(4));
    }
    picture.plate(picture.at({0, 1}, {hudMargin, -hudMargin - height - 5}), {0, 1},
                  fmt::format("{} {:.0f}     {} {}", icons::heart, std::ceil(std::max(0.0, player.health)),
                              icons::database, test.coins()));
}

/// Red that creeps in from the sides of the picture.
void drawWound(double strength, const Picture& picture) {
    const ImU32 edge = withAlpha(IM_COL32(170, 10, 10, 255), static_cast<float>(0.55 * strength));
    const ImU32 clear = withAlpha(edge, 0);
    picture.draw->AddRectFilledMultiColor(picture.at({0, 0}), picture.at({0.18, 1}), edge, clear, clear, edge);
    picture.draw->AddRectFilledMultiColor(picture.at({0.82, 0}), picture.at({1, 1}), clear, edge, edge, clear);
}

void drawCounts(const preview::PlayTest& test, const Picture& picture) {
    const Room* room = test.world().index().roomHolding(test.feet());
    double down = hudMargin;
    const auto row = [&](const std::string& words, ImU32 color) {
        picture.plate(picture.at({0, 0}, {hudMargin, down}), {0, 0}, words, color, Font::Small);
        down += 24;
    };
    row(fmt::format("{}Floor {}  ·  Seed {}", room != nullptr ? displayName(*room) + "  ·  " : "",
                    test.world().floor() + 1, test.options().seed),
        colors::text);
    row(fmt::format("Enemies {}  ·  Spawned {}", test.livingEnemies(), test.journal().enemiesSpawned()), colors::muted);
    if (const Streamer* streamer = test.terrain().streamer()) {
        const StreamCounters& counts = streamer->counters();
        row(fmt::format("Pieces {}  ·  Objects {} of {}  ·  Colliders {}  ·  Bodies {} of {}", counts.pieces,
                        counts.active, streamer->map().settings().poolSize, counts.colliders,
                        test.debris().budget().activeCount(), test.debris().budget().size()),
            colors::muted);
        if (counts.shortfall > 0 || counts.missingNow > 0) {
            row(fmt::format("{} Missing from view {}  ·  Pool short by {}", icons::exclamationTriangle,
                            counts.missingNow, counts.shortfall),
                colors::warning);
        }
    }
    if (const int props = test.journal().propPopInCount(); props > 0) {
        row(fmt::format("{} Props popped in {}", icons::eye, props), colors::warning);
    }
    if (const int popIns = test.journal().popInCount(); popIns > 0) {
        row(fmt::format("{} Pop-ins {}", icons::eye, popIns), colors::error);
    }
}

void drawPrompts(const PlayState& state, const Picture& picture) {
    constexpr double introSeconds = 5;
    const preview::PlayTest& test = *state.test;
    if (test.defeated()) {
        picture.draw->AddRectFilled(picture.topLeft, picture.at({1, 1}), IM_COL32(40, 0, 0, 140));
        picture.plate(picture.at({0.5, 0.42}), {0.5, 0.5}, "You have fallen", colors::error, Font::Title);
    } else if (state.paused) {
        picture.plate(picture.at({0.5, 0}, {0, hudMargin}), {0.5, 0}, "Paused", colors::warning, Font::Strong);
    }
    if (const auto offer = state.viewing.freeCamera ? std::nullopt : test.offer()) {
        picture.plate(picture.at({0.5, 0.66}), {0.5, 0.5}, "E   " + offer->text, colors::text, Font::Strong);
    }
    const ImVec2 foot = picture.at({0.5, 1}, {0, -hudMargin});
    if (!test.message().empty() && test.world().time() - test.messageTime() < messageSeconds) {
        picture.plate(foot, {0.5, 1}, test.message());
    } else if (!state.mouseLooks && test.world().time() < introSeconds && test.level().camera.rig != Rig::TopDown) {
        picture.plate(foot, {0.5, 1}, "Click to look with the mouse", colors::muted);
    }
}

} // namespace

void drawHud(PlayState& state, const Picture& picture) {
    const preview::PlayTest& test = *state.test;
    if (!state.viewing.freeCamera && test.playerPose().flash > 0) {
        drawWound(test.playerPose().flash, picture);
    }
    if (!state.viewing.freeCamera && test.level().camera.rig == Rig::FirstPerson) {
        picture.draw->AddCircleFilled(picture.at({0.5, 0.5}), scaled(1.8F), withAlpha(colors::text, 0.6F));
    }
    drawHealth(test, picture);
    drawCounts(test, picture);
    if (state.overlays.minimap) {
        drawMinimap(test, state.minimap, picture);
    }
    drawPrompts(state, picture);
}

} // namespace alcove::editor::ui
