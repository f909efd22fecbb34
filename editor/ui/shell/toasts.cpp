#include "ui/shell/toasts.hpp"

#include "ui/probe.hpp"
#include "ui/widgets/widgets.hpp"

#include <algorithm>
#include <cmath>

namespace alcove::editor::ui {

namespace {

constexpr std::size_t mostToasts = 3;
constexpr double leastToastSeconds = 2.5;
constexpr double lettersReadPerSecond = 20;

std::pair<const char*, ImU32> markOf(Tone tone) {
    switch (tone) {
    case Tone::Good:
        return {icons::checkCircle, colors::good};
    case Tone::Warning:
        return {icons::exclamationTriangle, colors::warning};
    case Tone::Error:
        return {icons::exclamationCircle, colors::error};
    case Tone::Plain:
        break;
    }
    return {icons::infoCircle, colors::accent};
}

} // namespace

void Toasts::add(std::string message, Tone tone, double now) {
    std::erase_if(toasts_, [&](const Toast& toast) { return toast.message == message; });
    if (toasts_.size() == mostToasts) {
        toasts_.pop_back();
    }
    const double seconds = leastToastSeconds + static_cast<double>(message.size()) / lettersReadPerSecond;
    toasts_.insert(toasts_.begin(), {std::move(message), tone, now + seconds});
}

void Toasts::draw(ImVec2 foot, double now) {
    std::erase_if(toasts_, [&](const Toast& toast) { return toast.until <= now; });
    if (!toasts_.empty()) {
        probe::report("toast", toasts_.front().message);
    }
    ImDrawList* draw = ImGui::GetForegroundDrawList();
    const ImVec2 padding{scaled(12), scaled(9)};
    const float iconWidth = scaled(26);
    const float wrapWidth = scaled(480);
    for (const Toast& toast : toasts_) {
        const ImVec2 size = ImGui::CalcTextSize(toast.message.c_str(), nullptr, false, wrapWidth);
        const float width = size.x + iconWidth + 2 * padding.x;
        const ImVec2 min{std::floor(foot.x - width / 2), std::floor(foot.y - size.y - 2 * padding.y)};
        const ImVec2 max{min.x + width, std::floor(foot.y)};
        const auto [icon, color] = markOf(toast.tone);
        draw->AddRectFilled(min, max, colors::raised, scaled(6));
        draw->AddRect(min, max, colors::hover, scaled(6));
        draw->AddText({min.x + padding.x, min.y + padding.y}, color, icon);
        draw->AddText(nullptr, 0, {min.x + padding.x + iconWidth, min.y + padding.y}, colors::text,
                      toast.message.c_str(), nullptr, wrapWidth);
        foot.y = min.y - scaled(6);
    }
}

std::optional<double> Toasts::nextChange() const {
    if (toasts_.empty()) {
        return std::nullopt;
    }
    return std::ranges::min_element(toasts_, {}, &Toast::until)->until;
}

} // namespace alcove::editor::ui
