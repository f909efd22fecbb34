#include "formats/png/storey_picture.hpp"

#include "analysis/storey_plan.hpp"
#include "document/territory_color.hpp"
#include "formats/png/legend.hpp"

#include <alcove/angles.hpp>
#include <alcove/encounter.hpp>

#include <map>

namespace alcove::editor {
namespace {

constexpr double pieceTint = 0.5;
constexpr std::size_t mostSpawnLabels = 50;

SpawnMark markOf(const Finding& finding) {
    if (finding.waivedBecause) {
        return SpawnMark::Waived;
    }
    return finding.severity == Severity::Error ? SpawnMark::Error : SpawnMark::Warning;
}

class StoreyPicture {
public:
    StoreyPicture(Canvas& canvas, const PlanFrame& frame, const Level& level, const Storey& storey,
                  std::span<const Finding> findings)
        : canvas_(canvas), frame_(frame), scale_(frame.scale), level_(level), storey_(storey) {
        for (const Finding& finding : findings) {
            if (finding.sight && finding.subject.kind == ObjectKind::Spawn) {
                seen_.emplace(finding.subject.id, &finding);
            }
        }
    }

    void draw(const LevelIndex& index) {
        const StoreyPlan structures = planOf(index, storey_);
        drawFloors(structures);
        drawPieces();
        for (const Room& room : level_.rooms) {
            const Territory* territory = territoryOf(level_.catalog, room);
            if (storey_.holds(room)) {
                canvas_.fill(pixelsOf(room.outline), territory != nullptr ? colorOf(*territory) : ink::faint,
                             territory == nullptr && !structures.floors.empty() ? floorTint / 3 : floorTint);
            }
        }
        drawEdges(structures);
        for (const Wall& wall : level_.walls) {
            if (storey_.meets(index.elevationOf(wall), wall.height)) {
                drawWall(wall);
            }
        }
        std::ranges::for_each(level_.rooms, [this](const Room& room) { drawFurniture(room); });
        std::ranges::for_each(level_.rooms, [this](const Room& room) { drawName(room); });
        drawSightLines();
        std::ranges::for_each(level_.rooms, [this](const Room& room) { drawSpawns(room); });
        if (const auto start = startOf(level_); start && storey_.holds(start->z)) {
            drawStartMark(canvas_, pixelOf(start->plan()), std::max(6.0, 0.5 * scale_), level_.player.facing);
        }
    }

private:
    Vec2 pixelOf(Vec2 place) const {
        return frame_.corner + Vec2{place.x - frame_.metres.min.x, frame_.metres.max.y - place.y} * scale_;
    }

    Polygon pixelsOf(Polygon places) const {
        std::ranges::transform(places, places.begin(), [this](Vec2 place) { return pixelOf(place); });
        return places;
    }

    double stroke(double metres) const { return std::max(1.0, metres * scale_); }
    void disc(Vec2 at, double radius, Color color) { drawDisc(canvas_, at, radius, color); }

    /// Higher floors are lighter. Those of one shade are filled together, or the seams between triangles would show.
    void drawFloors(const StoreyPlan& plan) {
        constexpr double shades = 12;
        constexpr double shadedHeight = 4; ///< Metres, around the storey's own floor.
        std::map<double, std::vector<Polygon>> byShade;
        for (const Triangle& floor : plan.floors) {
            const double rise = (floor.a.z + floor.b.z + floor.c.z) / 3 - storey_.elevation;
            byShade[std::round(std::clamp(0.5 + rise / shadedHeight, 0.0, 1.0) * shades) / shades].push_back(
                pixelsOf({floor.a.plan(), floor.b.plan(), floor.c.plan()}));
        }
        for (const auto& [shade, triangles] : byShade) {
            canvas_.fillAll(triangles, {std::lerp(ink::lowFloor.red, ink::highFloor.red, shade),
                                        std::lerp(ink::lowFloor.green, ink::highFloor.green, shade),
                                        std::lerp(ink::lowFloor.blue, ink::highFloor.blue, shade)});
        }
    }

    void drawEdges(const StoreyPlan& plan) {
        const auto drawAll = [this](const std::vector<Segment>& edges, auto draw, double metres, Color color) {
            for (const Segment& edge : edges) {
                (canvas_.*draw)(pixelOf(edge.a), pixelOf(edge.b), stroke(metres), color);
            }
        };
        drawAll(plan.steps, &Canvas::line, 0.02, ink::faint);
        drawAll(plan.drops, &Canvas::line, 0.05, ink::prop);
        drawAll(plan.masses, &Canvas::line, 0.04, ink::faint);
        drawAll(plan.screens, &Canvas::dashedLine, 0.06, ink::obstacle);
        drawAll(plan.walls, &Canvas::line, 0.12, ink::wall);
    }

    void drawPieces() {
        std::multimap<double, std::pair<const Piece*, const PieceKind*>> byTop;
        for (const Piece& piece : level_.pieces) {
            if (const PieceKind* kind = findById(level_.pieceKinds, piece.kind);
                kind != nullptr && !kind->roof && storey_.meets(piece.at.z, kind->size.z * piece.scale.z)) {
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
        const Color color = !wall.givesCover()                      ? ink::obstacle
                            : wall.height > level_.camera.eyeHeight ? ink::wall
                                                                    : ink::faint;
        if (wall.solid) {
            canvas_.fill(points, color, wall.givesCover() ? 1 : floorTint);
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

    template <class Thing, class Draw>
    void drawEach(const Room& room, const std::vector<Thing>& things, Draw draw) {
        for (const Thing& thing : things) {
            if (storey_.holds(room, thing)) {
                draw(thing);
            }
        }
    }

    void drawFurniture(const Room& room) {
        drawEach(room, room.doors, [this](const Door& door) {
            canvas_.line(pixelOf(door.span.a), pixelOf(door.span.b), stroke(0.1), ink::door);
        });
        drawEach(room, room.props, [this](const Prop& prop) {
            const PropKind* kind = findById(level_.catalog.props, prop.kind);
            disc(pixelOf(prop.at), (kind != nullptr ? kind->radius : PropKind().radius) * scale_, ink::prop);
        });
        drawEach(room, room.torches, [this](const Torch& torch) { disc(pixelOf(torch.at), stroke(0.16), ink::torch); });
    }

    void drawName(const Room& room) {
        const Vec2 space = boundsOf(room.outline).size() * scale_;
        if (!storey_.holds(room) || std::min(space.x, space.y) <= 3 * labelSize) {
            return;
        }
        const double width = canvas_.textWidth(displayName(room), labelSize);
        if (space.x > width * 1.2) {
            const Vec2 middle = interiorPoint(room.outline);
            const bool underStart = level_.player.start && distance(*level_.player.start, middle) < 1;
            const Vec2 start = pixelOf(middle) + Vec2{-width / 2, underStart ? scale_ + labelSize : 0};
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

    void drawSightLines() {
        for (const Room& room : level_.rooms) {
            drawEach(room, room.spawns, [this](const Spawn& spawn) {
                if (const auto found = seen_.find(spawn.id); found != seen_.end()) {
                    drawSightLine(*found->second);
                }
            });
        }
    }

    void drawSpawns(const Room& room) {
        const bool spawns = isFought(level_.catalog, room);
        const double radius = std::max(2.5, 0.3 * scale_);
        drawEach(room, room.spawns, [&](const Spawn& spawn) {
            const auto found = seen_.find(spawn.id);
            const SpawnMark unseen = spawns ? SpawnMark::Hidden : SpawnMark::Unused;
            const SpawnMark mark = found != seen_.end() ? markOf(*found->second) : unseen;
            drawSpawnMark(canvas_, pixelOf(spawn.at), radius, mark);
            if (found != seen_.end() && scale_ >= legiblePlanScale && seen_.size() <= mostSpawnLabels) {
                const std::string_view shortId = std::string_view(spawn.id).substr(spawn.id.rfind('/') + 1);
                canvas_.text(pixelOf(spawn.at) + Vec2{radius * 1.6, 4}, shortId, labelSize - 2, inkOf(mark));
            }
        });
    }

    Canvas& canvas_;
    const PlanFrame& frame_;
    double scale_;
    const Level& level_;
    const Storey& storey_;
    std::map<std::string_view, const Finding*> seen_; ///< By spawn.
};

} // namespace

void drawStorey(Canvas& canvas, const PlanFrame& frame, const Level& level, const LevelIndex& index,
                const Storey& storey, std::span<const Finding> findings) {
    StoreyPicture(canvas, frame, level, storey, findings).draw(index);
}

} // namespace alcove::editor
