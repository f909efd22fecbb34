#include "formats/png/legend.hpp"

#include "document/territory_color.hpp"

#include <alcove/angles.hpp>

#include <fmt/core.h>

#include <set>

namespace alcove::editor {
namespace {

// In pixels.
constexpr double legendRow = 26;
constexpr double legendIcon = 6;
constexpr double widestCaption = 260;

/// A picture can be 32,767 pixels high.
constexpr std::size_t mostTerritoriesListed = 2000;

class LegendRows {
public:
    LegendRows(Canvas& canvas, Vec2 at, double width) : canvas_(canvas), left_(at.x), right_(at.x + width), pen_(at) {}

    /// Returns where its icon goes.
    Vec2 add(std::string_view caption) {
        constexpr double indent = 22;
        const double width = indent + canvas_.textWidth(caption, labelSize, widestCaption);
        if (pen_.x + width > right_) {
            endRow();
        }
        const Vec2 icon = pen_ + Vec2{legendIcon, legendRow / 2};
        canvas_.text(pen_ + Vec2{indent, legendRow / 2 + 5}, caption, labelSize, ink::label, widestCaption);
        pen_.x += width + 24;
        return icon;
    }

    /// Returns the top of the next.
    double endRow() {
        pen_ = {left_, pen_.y + (pen_.x > left_ ? legendRow : 0)};
        return pen_.y;
    }

private:
    Canvas& canvas_;
    double left_;
    double right_;
    Vec2 pen_;
};

/// Those that its rooms have come first.
std::vector<const Territory*> territoriesToList(const Level& level) {
    std::set<const Territory*> used;
    for (const Room& room : level.rooms) {
        used.insert(territoryOf(level.catalog, room));
    }
    std::vector<const Territory*> listed;
    for (const bool inUse : {true, false}) {
        for (const Territory& territory : level.catalog.territories) {
            if (used.contains(&territory) == inUse) {
                listed.push_back(&territory);
            }
        }
    }
    return listed;
}

} // namespace

Color inkOf(SpawnMark mark) {
    constexpr std::array inks{ink::hidden, ink::warning, ink::error, ink::faint, ink::faint};
    return inks[static_cast<std::size_t>(mark)];
}

void drawDisc(Canvas& canvas, Vec2 at, double radius, Color color) {
    canvas.fill(regularPolygon(at, radius, 20), color);
}

void drawSpawnMark(Canvas& canvas, Vec2 at, double radius, SpawnMark mark) {
    if (mark == SpawnMark::Warning) {
        canvas.fill(regularPolygon(at, radius * 1.35, 3, -90), inkOf(mark));
    } else if (mark == SpawnMark::Error || mark == SpawnMark::Waived) {
        canvas.fill(regularPolygon(at, radius * 1.3, 4), inkOf(mark));
    } else {
        drawDisc(canvas, at, radius, inkOf(mark));
    }
}

void drawStartMark(Canvas& canvas, Vec2 at, double radius, double facing) {
    const auto corner = [&](double turn, double reach) { return at + directionOf(turn - facing) * (radius * reach); };
    canvas.fill(std::array{corner(0, 1), corner(140, 1), corner(180, 0.35), corner(220, 1)}, ink::door);
}

double drawLegend(Canvas& canvas, const Level& level, Vec2 at, double width) {
    LegendRows rows(canvas, at, width);
    constexpr std::array captions{"Hidden spawn", "Seen on turning", "Seen ahead", "Waived", "Never spawns"};
    for (std::size_t mark = 0; mark < captions.size(); ++mark) {
        drawSpawnMark(canvas, rows.add(captions[mark]), legendIcon, static_cast<SpawnMark>(mark));
    }
    const auto addLine = [&](std::string_view caption, auto draw, double thickness, Color color) {
        const Vec2 icon = rows.add(caption);
        (canvas.*draw)(icon - Vec2{legendIcon, 0}, icon + Vec2{legendIcon + 1, 0}, thickness, color);
    };
    addLine("Door", &Canvas::line, 3, ink::door);
    drawStartMark(canvas, rows.add("Start"), 8, 90);
    drawDisc(canvas, rows.add("Prop"), legendIcon, ink::prop);
    drawDisc(canvas, rows.add("Torch"), legendIcon / 2, ink::torch);
    addLine("Hides nothing", &Canvas::dashedLine, 1.5, ink::obstacle);
    if (!level.structures.empty()) {
        addLine("Step", &Canvas::line, 1, ink::faint);
        addLine("Drop", &Canvas::line, 2, ink::prop);
    }
    rows.endRow();

    const std::vector<const Territory*> territories = territoriesToList(level);
    for (const Territory* territory :
         std::span(territories).first(std::min(territories.size(), mostTerritoriesListed))) {
        canvas.fill(rectangle(Box::around(rows.add(displayName(*territory)), 8)), colorOf(*territory), floorTint);
    }
    if (territories.size() > mostTerritoriesListed) {
        rows.add(fmt::format("and {} more", territories.size() - mostTerritoriesListed));
    }
    return rows.endRow() - at.y;
}

} // namespace alcove::editor
