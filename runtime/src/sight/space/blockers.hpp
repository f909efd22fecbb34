#pragma once

#include "sight/space/sheet.hpp"
#include "sight/space/surfaces.hpp"

namespace alcove::sight {

/// A convex polygon that stops every line through its front.
struct Blocker {
    static constexpr std::uint32_t unnamed = ~std::uint32_t{0};

    std::uint32_t name = unnamed; ///< The same whenever this side of this polygon is met.
    Plane plane;
    std::span<const Vec3> corners; ///< They last until the next trace.
    bool clockwise = false;
};

/// A line that stands for a beam, and how wide the beam is at each end.
struct Ray {
    Vec3 from;
    Vec3 to;
    double widthAtEye = 1;
    double widthAtBody = 1;
};

struct Obstruction {
    bool clear = false;
    std::optional<Blocker> blocker; ///< A line can be stopped and yet have none to offer.
};

/// Finds what stops lines, as polygons that are as large as can be had cheaply. It merges the triangles in a plane
/// when a line first meets one of them, and keeps the result for later lines.
///
/// A line that passes within half the closed gap of an edge is stopped. Polygons are grown by that much, which closes
/// seams in one plane. Any other near miss is given a fin: a strip along the edge that faces the line.
class Blockers {
public:
    void warmUp();

    /// Forgets all polygons. Those that it makes from now on are of use to lines within the box.
    void reset(const Surfaces& surfaces, const Box& box);

    bool isClear(Vec3 from, Vec3 to);

    /// Offers the blocker that hides the most around the ray, other than those named in `spent`.
    Obstruction trace(const Ray& ray, std::span<const std::uint32_t> spent);

private:
    static constexpr std::uint32_t none = ~std::uint32_t{0};

    struct Hit {
        Triangle triangle;
        double along = 0;
        bool oneSided = false;
    };

    struct Sheet {
        SheetFrame frame;
        bool oneSided = false;
        Box3 box; ///< It has every triangle in its plane that reaches into this.
        std::size_t firstEdge = 0;
        std::size_t edgeCount = 0;
        std::uint32_t lastPanel = none;
        std::uint32_t previous = none; ///< In its bucket.
    };

    struct Panel {
        Plane plane;
        std::size_t firstCorner = 0;
        std::size_t cornerCount = 0;
        std::uint32_t previous = none; ///< Of its sheet.
    };

    void findHits(Vec3 from, Vec3 to);
    std::optional<Blocker> finFor(Vec3 from, Vec3 to);
    Sheet& sheetAt(const Hit& hit, Vec3 point);
    std::uint32_t panelAt(const Hit& hit, Vec3 point);
    void addGrownCorners(const Area& area, const SheetFrame& frame);
    Blocker facing(std::uint32_t panel, Vec3 eye) const;

    const Surfaces* surfaces_ = nullptr;
    Box3 box_;
    std::vector<Hit> hits_;
    std::vector<std::uint32_t> buckets_; ///< The last sheet with each plane key.
    std::vector<Sheet> sheets_;
    std::vector<RimEdge> edges_;
    std::vector<Panel> panels_;
    std::vector<Vec3> corners_;
    std::array<Vec3, 4> fin_;
};

} // namespace alcove::sight
