#include "analysis/cast.hpp"
#include "base/text.hpp"
#include "document/edits/encounters.hpp"
#include "document/edits/objects.hpp"
#include "tools/encounter_actions.hpp"
#include "ui/encounter/encounter_views.hpp"
#include "ui/probe.hpp"
#include "ui/widgets/widgets.hpp"

#include <fmt/format.h>

#include <map>

namespace alcove::editor::ui {
namespace {

struct Card {
    std::string title;
    std::array<std::string, 3> lines;
};

std::string whoComes(const Catalog& catalog, const Room& room, const Wave* wave) {
    if (const Territory* table = tableOf(catalog, room, wave)) {
        return fmt::format("{} to {} of {}", table->density.min, table->density.max, displayName(*table));
    }
    std::map<std::string, int> counts;
    for (const std::string& id : wave != nullptr ? wave->enemies : room.enemies) {
        const Enemy* enemy = findById(catalog.enemies, id);
        ++counts[enemy != nullptr ? displayName(*enemy) : id];
    }
    std::vector<std::string> parts;
    parts.reserve(counts.size());
    for (const auto& [name, count] : counts) {
        parts.push_back(count > 1 ? fmt::format("{} × {}", count, name) : name);
    }
    return parts.empty() ? "Nobody" : fmt::format("{}", fmt::join(parts, ", "));
}

Card cardOf(const Catalog& catalog, const Room& room, std::size_t place) {
    constexpr std::array verbs{"waiting", "hunting", "patrolling"};
    const Wave* wave = place > 0 ? &room.waves[place - 1] : nullptr;
    const auto points =
        std::ranges::count_if(room.spawns, [&](const Spawn& spawn) { return isPointOf(room.waves, wave, spawn); });
    const Orders orders = wave != nullptr ? wave->orders : room.orders;
    const char* entry = room.lock == RoomLock::None ? "at the door" : "locks the doors";
    return {wave != nullptr ? fmt::format("Wave {}", place) : "On waking",
            {wave != nullptr ? describeCue(*wave) : entry, whoComes(catalog, room, wave),
             fmt::format("{}, {}", counted(points, "point"), verbs.at(static_cast<std::size_t>(orders)))}};
}

/// Returns whether it was clicked.
bool drawCard(const Card& card, ImU32 color, bool isChosen) {
    const float padding = scaled(8);
    const float line = ImGui::GetTextLineHeightWithSpacing();
    const ImVec2 size{scaled(156), 4 * line + 1.5F * padding};
    const ImVec2 min = ImGui::GetCursorScreenPos();
    const ImVec2 max{min.x + size.x, min.y + size.y};
    const bool isClicked = ImGui::InvisibleButton("card", size);
    probe::nameItem(card.title);
    tooltip(card.title, fmt::format("{}", fmt::join(card.lines, "\n")));
    ImDrawList* draw = ImGui::GetWindowDrawList();
    draw->AddRectFilled(min, max, ImGui::IsItemHovered() ? colors::hover : colors::field, scaled(5));
    if (isChosen) {
        draw->AddRect(min, max, color, scaled(5), 0, scaled(2));
    }
    drawClippedText({min.x + padding, min.y + padding}, size.x - 2 * padding, card.title, color);
    float y = min.y + padding;
    for (const std::string& words : card.lines) {
        drawClippedText({min.x + padding, y += line}, size.x - 2 * padding, words,
                        &words == &card.lines[1] ? colors::text : colors::muted);
    }
    return isClicked;
}

void drawWaveButtons(Context& context, const Room& room) {
    std::string& chosen = context.workspace().wave;
    const auto edit = [&](const char* name, const std::function<void(Room&)>& change) {
        context.edit(name, [&](Level& level) { change(*editById(level.rooms, room.id)); });
    };
    if (button("Add wave", {.icon = icons::plus})) {
        NewIds ids(context.document());
        edit("Add wave", [&](Room& edited) { chosen = addWave(edited, ids).id; });
        context.workspace().select(roomRef(room.id));
        context.show("inspector");
    }
    const std::optional<std::size_t> place = indexOfId(room.waves, chosen);
    const auto swapWith = [&](std::size_t other) {
        edit("Reorder waves", [&](Room& edited) { std::swap(edited.waves[*place], edited.waves[other]); });
    };
    ImGui::SameLine();
    if (iconButton(icons::arrowLeft, "Earlier", false, place > 0)) {
        swapWith(*place - 1);
    }
    ImGui::SameLine();
    if (iconButton(icons::arrowRight, "Later", false, place && *place + 1 < room.waves.size())) {
        swapWith(*place + 1);
    }
    ImGui::SameLine();
    if (iconButton(icons::trash, "Remove wave", false, place.has_value())) {
        edit("Remove wave",
             [&](Room& edited) { edited.waves.erase(edited.waves.begin() + static_cast<std::ptrdiff_t>(*place)); });
    }
}

} // namespace

std::uint32_t colorOfDraw(std::size_t place) {
    constexpr std::array waveColors{IM_COL32(255, 170, 90, 255), IM_COL32(214, 140, 255, 255),
                                    IM_COL32(90, 214, 230, 255), IM_COL32(255, 130, 180, 255)};
    return place == 0 ? colors::accent : waveColors.at((place - 1) % waveColors.size());
}

void drawTimeline(Context& context) {
    Workspace& workspace = context.workspace();
    const Room* room = roomInFocus(context.level(), workspace);
    if (room == nullptr) {
        emptyState(icons::users, "No room selected", "Select a room to give it waves, an ambush or a lock.");
        return;
    }
    ImGui::AlignTextToFramePadding();
    text(displayName(*room) + (room->instance ? ": edit its template to change these" : ""));
    if (!room->instance) {
        ImGui::SameLine(0, scaled(16));
        drawWaveButtons(context, *room);
    }
    ImGui::BeginChild("cards", {}, false, ImGuiWindowFlags_HorizontalScrollbar);
    const std::optional<std::size_t> wave = indexOfId(room->waves, workspace.wave);
    const std::size_t chosen = wave ? *wave + 1 : 0;
    for (std::size_t place = 0; place <= room->waves.size(); ++place) {
        const IdScope scope(place);
        if (place > 0) {
            ImGui::SameLine(0, scaled(4));
            text(icons::angleRight, colors::faint);
            ImGui::SameLine(0, scaled(4));
        }
        if (drawCard(cardOf(context.level().catalog, *room, place), colorOfDraw(place), place == chosen)) {
            workspace.wave = place > 0 ? room->waves[place - 1].id : "";
            workspace.select(roomRef(room->id));
            context.show("inspector");
        }
    }
    ImGui::EndChild();
}

} // namespace alcove::editor::ui
