#include "ui/balance/balance_plots.hpp"

#include "ui/widgets/widgets.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

namespace alcove::editor::ui {
namespace {

/// A titled card with a labelled area inside it to draw in.
class PlotFrame {
public:
    PlotFrame(std::string_view title, ImVec2 size, std::string_view left, std::string_view right,
              std::string_view top) {
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const float margin = scaled(8);
        ImGui::Dummy(size);
        ImGui::GetWindowDrawList()->AddRectFilled(corner, {corner.x + size.x, corner.y + size.y}, colors::canvas,
                                                  scaled(4));

        ImGui::PushFont(fontOf(Font::Small));
        const float line = ImGui::GetTextLineHeight();
        min_ = {corner.x + margin, corner.y + line + margin * 1.5F};
        max_ = {corner.x + size.x - margin, corner.y + size.y - line - margin};
        const float titleY = corner.y + margin * 0.75F;
        const float axisY = max_.y + margin / 2;
        drawClippedText({min_.x, titleY}, width() - textWidth(top) - margin, title, colors::text);
        drawClippedText({max_.x - textWidth(top), titleY}, width(), top, colors::muted);
        drawClippedText({min_.x, axisY}, width(), left, colors::muted);
        drawClippedText({max_.x - textWidth(right), axisY}, width(), right, colors::muted);
        ImGui::PopFont();
        ImGui::GetWindowDrawList()->AddLine({min_.x, max_.y}, max_, colors::line);
    }

    /// One of `count` columns, filled from the axis up to `height`, from 0 to 1.
    void column(std::size_t index, std::size_t count, double height, ImU32 color) const {
        const float pitch = width() / static_cast<float>(count);
        const float left = min_.x + pitch * static_cast<float>(index);
        const float top = max_.y - std::max(1.0F, (max_.y - min_.y) * static_cast<float>(height));
        if (height > 0) {
            ImGui::GetWindowDrawList()->AddRectFilled({left, top}, {left + std::max(1.0F, pitch - scaled(1)), max_.y},
                                                      color);
        }
    }

    std::optional<std::size_t> hoveredColumn(std::size_t count) const {
        const float along = (ImGui::GetMousePos().x - min_.x) / width();
        if (!ImGui::IsItemHovered() || along < 0 || along >= 1) {
            return std::nullopt;
        }
        return static_cast<std::size_t>(along * static_cast<float>(count));
    }

private:
    float width() const { return std::max(1.0F, max_.x - min_.x); }

    ImVec2 min_;
    ImVec2 max_;
};

} // namespace

void plotHistogram(std::string_view title, const preview::Histogram& values, ImVec2 size) {
    constexpr int mostColumns = 40;
    const int perColumn = (values.max() - values.min()) / mostColumns + 1;
    std::vector<std::int64_t> columns(static_cast<std::size_t>((values.max() - values.min()) / perColumn) + 1);
    for (const auto& [value, count] : values.counts()) {
        columns[static_cast<std::size_t>((value - values.min()) / perColumn)] += count;
    }
    const auto tallest = static_cast<double>(std::max<std::int64_t>(1, std::ranges::max(columns)));

    const PlotFrame frame(title, size, std::to_string(values.min()), std::to_string(values.max()),
                          fmt::format("median {}", values.median()));
    const auto hovered = frame.hoveredColumn(columns.size());
    for (std::size_t index = 0; index < columns.size(); ++index) {
        frame.column(index, columns.size(), static_cast<double>(columns[index]) / tallest,
                     index == hovered ? colors::text : colors::accent);
    }
    if (hovered) {
        const int first = values.min() + static_cast<int>(*hovered) * perColumn;
        const std::string range =
            perColumn == 1 ? std::to_string(first) : fmt::format("{} to {}", first, first + perColumn - 1);
        tooltip(fmt::format("{}: {} of {} runs", range, columns[*hovered], values.total()));
    }
}

void plotAlongRoute(std::string_view title, std::span<const preview::Histogram> samples, ImVec2 size) {
    int worst = 0;
    for (const preview::Histogram& sample : samples) {
        worst = std::max(worst, sample.max());
    }
    const double full = std::max(1, worst);
    const PlotFrame frame(title, size, "start", "end", fmt::format("mean, and worst up to {}", worst));
    const auto hovered = frame.hoveredColumn(samples.size());
    for (std::size_t index = 0; index < samples.size(); ++index) {
        frame.column(index, samples.size(), samples[index].max() / full, withAlpha(colors::warning, 0.25F));
        frame.column(index, samples.size(), samples[index].mean() / full,
                     index == hovered ? colors::text : colors::warning);
    }
    if (hovered) {
        const preview::Histogram& sample = samples[*hovered];
        tooltip(fmt::format("{}% of the way: mean {:.1f}, worst {}", *hovered * 100 / samples.size(), sample.mean(),
                            sample.max()),
                "Threat is the summed attack damage of the living enemies within the fog's cutoff.");
    }
}

void plotMeter(const MeterBar& bar) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size{std::max(1.0F, ImGui::GetContentRegionAvail().x), ImGui::GetTextLineHeight()};
    ImGui::Dummy(size);
    const auto xOf = [&](double value) {
        return corner.x + size.x * static_cast<float>(bar.full > 0 ? std::clamp(value / bar.full, 0.0, 1.0) : 0);
    };
    const auto fill = [&](double value, ImU32 color) {
        ImGui::GetWindowDrawList()->AddRectFilled({corner.x, corner.y + size.y * 0.25F},
                                                  {xOf(value), corner.y + size.y * 0.75F}, color);
    };
    fill(bar.full, colors::canvas);
    fill(bar.pale, withAlpha(bar.color, 0.35F));
    fill(bar.solid, bar.color);
    const float tick = std::min(xOf(bar.mark), corner.x + size.x - scaled(2));
    ImGui::GetWindowDrawList()->AddRectFilled({tick, corner.y}, {tick + scaled(2), corner.y + size.y}, colors::text);
}

} // namespace alcove::editor::ui
