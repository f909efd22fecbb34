#include "document/territory_color.hpp"
#include "formats/exporting/exporter.hpp"
#include "formats/png/canvas.hpp"

#include <alcove/angles.hpp>

#include <fmt/core.h>

#include <map>

namespace alcove::editor {
namespace {

namespace ink {
constexpr Color paper{0.98, 0.975, 0.96};
constexpr Color wall{0.16, 0.17, 0.2};
constexpr Color faint{0.55, 0.56, 0.6};
constexpr Color label{0.3, 0.31, 0.36};
constexpr Color door{0.13, 0.5, 0.85};
constexpr Color prop{0.6, 0.47, 0.3};
constexpr Color torch{0.96, 0.62, 0.1};
constexpr Color hidden{0.1, 0.58, 0.33};
constexpr Color warning{0.88, 0.52, 0};
constexpr Color error{0.86, 0.13, 0.16};
} // namespace ink

// In pixels.
constexpr double planMargin = 40;
constexpr double planHeader = 120;
constexpr double narrowestPlan = 1100;
constexpr double longestPlanSide = 4000;
constexpr double usualPlanSide = 1600;
constexpr double legiblePlanScale = 12;
constexpr double largestPlanScale = 48;
constexpr double labelSize = 14;

constexpr double floorTint = 0.25;
constexpr double pieceTint = 0.5;
constexpr std::size_t mostSpawnLabels = 50;

enum class SpawnMark { Hidden, Warning, Error, Waived, Unused };

SpawnMark markOf(const Finding& finding) {
    if (finding.waivedBecause) {
        return SpawnMark::Waived;
    }
    return finding.severity == Severity::Error ? SpawnMark::Error : SpawnMark::Warning;
}

Color inkOf(SpawnMark mark) {
    constexpr std::array inks{ink::hidden, ink::warning, ink::error, ink::faint, ink::faint};
    return inks[static_cast<std::size_t>(mark)];
}

Box planBounds(const ExportInput& input) {
    Box bounds = boundsOf(input.level);
    for (const Finding& finding : input.findings) {
        if (finding.sight) {
            bounds.add(finding.sight->eye.plan());
            bounds.add(finding.sight->target.plan());
        }
    }
    return (bounds.empty() ? Box::around({}, 5) : bounds).grown(0.5);
}

/// Pixels a metre: to fit a screen if the plan stays legible that way, and otherwise the largest picture.
double planScale(const Box& bounds) {
    const double metres = std::max(bounds.size().x, bounds.size().y);
    const double most = (longestPlanSide - planHeader - 2 * planMargin) / metres;
    return std::min(most, std::clamp(usualPlanSide / metres, legiblePlanScale, largestPlanScale));
}

class PlanPicture {
public:
    explicit PlanPicture(const ExportInput& input)
        : level_(input.level), bounds_(planBounds(input)), scale_(planScale(bounds_)),
          size_{std::max(narrowestPlan, bounds_.size().x * scale_ + 2 * planMargin),
                bounds_.size().y * scale_ + planHeader + 2 * planMargin},
          canvas_(static_cast<int>(size_.x), static_cast<int>(size_.y), ink::paper) {
        for (const Finding& finding : input.findings) {
            if (finding.sight) {
                seen_.emplace(finding.subject.id, &finding);
            }
        }
    }

    std::string draw() {
        drawPieces();
        for (const Room& room : level_.rooms) {
            const Territory* territory = territoryOf(level_.catalog, room);
            canvas_.fill(pixelsOf(room.outline), territory != nullptr ? colorOf(*territory) : ink::faint, floorTint);
        }
        std::ranges::for_each(level_.walls, [this](const Wall& wall) { drawWall(wall); });
        std::ranges::for_each(level_.rooms, [this](const Room& room) { drawFurniture(room); });
        for (const auto& [spawn, finding] : seen_) {
            drawSightLine(*finding);
        }
        std::ranges::for_each(level_.rooms, [this](const Room& room) { drawSpawns(room); });
        if (level_.player.start) {
            drawStart(pixelOf(*level_.player.start), std::max(6.0, 0.5 * scale_), level_.player.facing);
        }
        drawHeader();
        drawScaleBar();
        return canvas_.png();
    }

private:
    Vec2 pixelOf(Vec2 place) const {
        return {size_.x / 2 + (place.x - bounds_.centre().x) * scale_,
                planHeader + planMargin + (bounds_.max.y - place.y) * scale_};
    }

    Polygon pixelsOf(Polygon places) const {
        std::ranges::transform(places, places.begin(), [this](Vec2 place) { return pixelOf(place); });
        return places;
    }

    double stroke(double metres) const { return std::max(1.0, metres * scale_); }
    void disc(Vec2 at, double radius, Color color) { canvas_.fill(regularPolygon(at, radius, 20), color); }

    void drawPieces() {
        std::multimap<double, std::pair<const Piece*, const PieceKind*>> byTop;
        for (const Piece& piece : level_.pieces) {
            if (const PieceKind* kind = findById(level_.pieceKinds, piece.kind); kind != nullptr && !kind->roof) {
                byTop.emplace(piece.at.z + kind->size.z * piece.scale.z, std::pair(&piece, kind));
            }
        }
        for (const auto& [top, entry] : byTop) {
            const auto [piece, kind] = entry;
            const Vec2 half{kind->size.x * piece->scale.x / 2, kind->size.y * piece->scale.y / 2};
            Polygon corners = rectangle({-half, half});
            for (Vec2& corner : corners) {
                corner = pixelOf(piece->at.plan() + rotated(corner, piece->facing));
            }
            canvas_.fill(corners, ink::paper);
            canvas_.fill(corners, kind->color, pieceTint);
        }
    }

    void drawWall(const Wall& wall) {
        if (wall.source == WallSource::Prop && !wall.givesCover()) {
            return;
        }
        const Polygon points = pixelsOf(wall.points);
        const Color color = wall.givesCover() && wall.height > level_.camera.eyeHeight ? ink::wall : ink::faint;
        if (wall.solid) {
            canvas_.fill(points, color);
        }
        for (std::size_t index = 0; index < wall.segmentCount(); ++index) {
            const Segment segment = edgeOf(points, index);
            if (wall.givesCover()) {
                canvas_.line(segment.a, segment.b, wall.solid ? 1 : stroke(0.12), color);
            } else {
                canvas_.dashedLine(segment.a, segment.b, stroke(0.06), color);
            }
        }
    }

    void drawFurniture(const Room& room) {
        for (const Door& door : room.doors) {
            canvas_.line(pixelOf(door.span.a), pixelOf(door.span.b), stroke(0.1), ink::door);
        }
        for (const Prop& prop : room.props) {
            const PropKind* kind = findById(level_.catalog.props, prop.kind);
            disc(pixelOf(prop.at), (kind != nullptr ? kind->radius : PropKind().radius) * scale_, ink::prop);
        }
        for (const Torch& torch : room.torches) {
            disc(pixelOf(torch.at), stroke(0.16), ink::torch);
        }
        const double width = canvas_.textWidth(displayName(room), labelSize);
        if (const Vec2 space = boundsOf(room.outline).size() * scale_;
            space.x > width * 1.2 && space.y > 3 * labelSize) {
            const Vec2 start = pixelOf(interiorPoint(room.outline)) - Vec2{width / 2, 0};
            canvas_.fill(rectangle({start - Vec2{5, labelSize}, start + Vec2{width + 5, 5}}), ink::paper, 0.8);
            canvas_.text(start, displayName(room), labelSize, ink::label);
        }
    }

    void drawSightLine(const Finding& finding) {
        const Vec2 eye = pixelOf(finding.sight->eye.plan());
        const Color color = inkOf(markOf(finding));
        (canvas_.*(finding.sight->proven ? &Canvas::line : &Canvas::dashedLine))(
            eye, pixelOf(finding.sight->target.plan()), stroke(0.06), color);
        disc(eye, stroke(0.13), color);
    }

    /// A spawn's state shows by its shape too, for print and for readers who cannot tell red from green.
    void drawMark(Vec2 at, double radius, SpawnMark mark) {
        if (mark == SpawnMark::Warning) {
            canvas_.fill(regularPolygon(at, radius * 1.35, 3, -90), inkOf(mark));
        } else if (mark == SpawnMark::Error || mark == SpawnMark::Waived) {
            canvas_.fill(regularPolygon(at, radius * 1.3, 4), inkOf(mark));
        } else {
            disc(at, radius, inkOf(mark));
        }
    }

    void drawSpawns(const Room& room) {
        const bool spawns = combatTerritoryOf(level_.catalog, room) != nullptr;
        const double radius = std::max(1.5, 0.3 * scale_);
        for (const Spawn& spawn : room.spawns) {
            const auto found = seen_.find(spawn.id);
            const SpawnMark unseen = spawns ? SpawnMark::Hidden : SpawnMark::Unused;
            const SpawnMark mark = found != seen_.end() ? markOf(*found->second) : unseen;
            drawMark(pixelOf(spawn.at), radius, mark);
            if (found != seen_.end() && scale_ >= legiblePlanScale && seen_.size() <= mostSpawnLabels) {
                const std::string_view shortId = std::string_view(spawn.id).substr(spawn.id.rfind('/') + 1);
                canvas_.text(pixelOf(spawn.at) + Vec2{radius * 1.6, 4}, shortId, labelSize - 2, inkOf(mark));
            }
        }
    }

    void drawStart(Vec2 at, double radius, double facing) {
        const auto corner = [&](double turn, double reach) {
            return at + directionOf(turn - facing) * (radius * reach);
        };
        canvas_.fill(std::array{corner(0, 1), corner(140, 1), corner(180, 0.35), corner(220, 1)}, ink::door);
    }

    void drawHeader() {
        constexpr double iconRadius = 6;
        canvas_.text({planMargin, 52}, level_.name, 26, ink::wall);
        Vec2 pen{planMargin, 86};
        const auto caption = [&](std::string_view words) {
            canvas_.text(pen + Vec2{22, 5}, words, labelSize, ink::label);
            pen.x += canvas_.textWidth(words, labelSize) + 46;
        };
        constexpr std::array captions{"Hidden spawn", "Seen on turning", "Seen ahead", "Waived", "Never spawns"};
        for (std::size_t mark = 0; mark < captions.size(); ++mark) {
            drawMark(pen + Vec2{iconRadius, 0}, iconRadius, static_cast<SpawnMark>(mark));
            caption(captions[mark]);
        }
        canvas_.line(pen, pen + Vec2{13, 0}, 3, ink::door);
        caption("Door");
        drawStart(pen + Vec2{iconRadius, 0}, 8, 90);
        caption("Start");
        disc(pen + Vec2{iconRadius, 0}, iconRadius, ink::prop);
        caption("Prop");
        disc(pen + Vec2{iconRadius, 0}, iconRadius / 2, ink::torch);
        caption("Torch");

        pen = {planMargin, 114};
        for (const Territory& territory : level_.catalog.territories) {
            canvas_.fill(rectangle(Box::around(pen + Vec2{iconRadius, 0}, 8)), colorOf(territory), floorTint);
            caption(displayName(territory));
        }
    }

    void drawScaleBar() {
        constexpr double longestBar = 330;
        const double metres = std::pow(10, std::floor(std::log10(longestBar / scale_)));
        const Vec2 start{planMargin, size_.y - planMargin / 2};
        canvas_.line(start, start + Vec2{metres * scale_, 0}, 2, ink::label);
        canvas_.text(start + Vec2{metres * scale_ + 10, 5}, fmt::format("{} m", metres), labelSize, ink::label);
    }

    const Level& level_;
    Box bounds_;
    double scale_;
    Vec2 size_;
    Canvas canvas_;
    std::map<std::string_view, const Finding*> seen_; ///< By spawn.
};

} // namespace

Exporter planExporter() {
    return {.id = "png",
            .title = "Plan picture",
            .help = "The plan as a PNG with every sight line, for a review or a design document.",
            .extensions = {".png"},
            .write = [](const ExportInput& input) { return PlanPicture(input).draw(); }};
}

} // namespace alcove::editor
