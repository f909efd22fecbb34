#pragma once

#include <alcove/level_index.hpp>

namespace alcove::sight {

/// What a triangle does.
struct Surface {
    bool hides = false;
    bool solid = false;
    bool oneSided = false;
    bool lid = false;           ///< A roof, or an end of a solid wall.
    const Wall* wall = nullptr; ///< If it is part of one.

    static Surface of(const Structure& structure) {
        return {structure.blocksSight, structure.blocksMovement, structure.oneSided};
    }
};

/// Says whether a line comes within a margin of a box.
class NearLine {
public:
    NearLine(Vec3 from, Vec3 to, double margin)
        : low_(from + Vec3{margin, margin, margin}), high_(from - Vec3{margin, margin, margin}),
          rate_{inverseOf(to.x - from.x), inverseOf(to.y - from.y), inverseOf(to.z - from.z)} {}

    bool operator()(const Box3& box) const {
        double enter = 0;
        double leave = 1;
        const auto narrow = [&](double first, double second) {
            enter = std::max(enter, std::min(first, second));
            leave = std::min(leave, std::max(first, second));
        };
        narrow((box.min.x - low_.x) * rate_.x, (box.max.x - high_.x) * rate_.x);
        narrow((box.min.y - low_.y) * rate_.y, (box.max.y - high_.y) * rate_.y);
        narrow((box.min.z - low_.z) * rate_.z, (box.max.z - high_.z) * rate_.z);
        return enter <= leave;
    }

private:
    static double inverseOf(double step) { return std::abs(step) > 1e-100 ? 1 / step : 1e100; }

    Vec3 low_;
    Vec3 high_;
    Vec3 rate_;
};

/// The structures of a level, and its walls and roofs within some box, all as triangles.
class Surfaces {
public:
    /// Takes memory up front, for a caller that must not allocate later.
    void warmUp();
    void gather(const LevelIndex& index, const Box& box);

    const LevelIndex& index() const { return *index_; }

    /// Calls `visit(const Triangle&, const Surface&)` for each triangle whose box `reaches` accepts, and for some more.
    template <class Reaches, class Visit>
    void search(const Reaches& reaches, const Visit& visit) const {
        tree_.search(reaches, [&](std::uint32_t face) { visit(faces_[face].triangle, faces_[face].surface); });
        index_->structures().search(
            reaches, [&](const Triangle& triangle, const Structure& owner) { visit(triangle, Surface::of(owner)); });
    }

    /// The same for exactly those whose box overlaps `box`.
    template <class Visit>
    void forEach(const Box3& box, const Visit& visit) const {
        search([&](const Box3& other) { return box.overlaps(other); },
               [&](const Triangle& triangle, const Surface& surface) {
                   if (box.overlaps(triangle.bounds())) {
                       visit(triangle, surface);
                   }
               });
    }

private:
    struct Face {
        Triangle triangle;
        Surface surface;
    };

    void addQuad(const std::array<Vec3, 4>& corners, const Surface& surface);
    void addLid(std::span<const Vec2> outline, double z, const Box& box, const Surface& surface);

    const LevelIndex* index_ = nullptr;
    std::vector<Face> faces_;
    std::vector<Box3> boxes_;
    BoxTree tree_;
    std::vector<double> rows_;
    std::vector<Segment> slopes_;
};

/// How far from `from` to `to`, from 0 to 1, the line passes within `margin` of the edge from `a` to `b`.
std::optional<double> passing(Vec3 from, Vec3 to, Vec3 a, Vec3 b, double margin);

/// How far along the line it meets the triangle, or passes it by less than the closed gap.
std::optional<double> touching(Vec3 from, Vec3 to, const Triangle& triangle);

} // namespace alcove::sight
