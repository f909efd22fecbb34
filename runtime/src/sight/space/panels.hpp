#pragma once

#include "sight/space/sheet.hpp"
#include "sight/space/surfaces.hpp"

namespace alcove::sight {

/// A line that passes this near an edge is stopped, so that no gap under twice this lets one through.
inline constexpr double nearMiss = closedGap / 2;

/// A little more, so that a line which is stopped for a near miss is well inside what is grown to stop it.
inline constexpr double seamGrowth = 1.04 * nearMiss;

/// A convex polygon that stops every line through its front.
struct Blocker {
    static constexpr std::uint32_t unnamed = ~std::uint32_t{0};

    std::uint32_t name = unnamed; ///< The same whenever this side of this polygon is met.
    Plane plane;
    std::span<const Vec3> corners; ///< They last until the next one is asked for.
    bool clockwise = false;

    /// If not zero, it stops only the lines that also pass through its copy this far behind.
    double thickness = 0;
};

/// Convex polygons made from the triangles that hide, as large as can be had cheaply, and kept for later lines.
///
/// A flat panel is cut from a sheet of triangles in one plane, and grown a little to close seams. A rough panel is cut
/// from all the triangles in a slab: a line that passes right through the slab within their rim must meet one.
class Panels {
public:
    static constexpr std::uint32_t none = ~std::uint32_t{0};

    void warmUp();

    /// Forgets all. Those that it makes from now on are of use to lines within the box.
    void reset(const Surfaces& surfaces, const Box& box);

    /// One around a point of the triangle, or `none`. Without `gathers`, only from a sheet that it has already.
    std::uint32_t flatAt(const Triangle& triangle, bool oneSided, Vec3 point, bool gathers);

    /// One from the triangles within `reach` of a point on the line, or `none`.
    std::uint32_t roughAt(Vec3 from, Vec3 to, Vec3 point, double reach);

    /// How many triangles the last `roughAt` went through.
    std::size_t roughEffort() const { return nearby_.size(); }

    /// Nothing if it hides nothing from there.
    std::optional<Blocker> facing(std::uint32_t panel, Vec3 eye) const;

private:
    struct Sheet {
        SheetFrame frame;
        bool oneSided = false;
        Box3 box; ///< It has every triangle in its plane that reaches into this.
        std::size_t firstEdge = 0;
        std::size_t edgeCount = 0;
        std::uint32_t lastPanel = none;
        std::uint32_t previous = none; ///< In its bucket.

        bool takes(const Triangle& triangle, bool frontOnly) const {
            return frame.holds(triangle) && (!frontOnly || (oneSided && dot(triangle.areaNormal(), frame.normal) > 0));
        }
    };

    struct Panel {
        Plane plane;
        bool oneSided = false;
        std::size_t firstCorner = 0;
        std::size_t cornerCount = 0;
        std::uint32_t previous = none; ///< Of its sheet.
        double thickness = 0;
    };

    Sheet gatherSheet(const Triangle& seed, bool oneSided, Vec3 point);
    std::uint32_t cutFrom(Sheet& sheet, const Triangle& triangle, Vec3 point);
    void addGrownCorners(const Area& area, const SheetFrame& frame);

    const Surfaces* surfaces_ = nullptr;
    Box box_;
    std::vector<std::uint32_t> buckets_; ///< The last sheet with each plane key.
    std::vector<Sheet> sheets_;
    std::vector<RimEdge> edges_;
    std::vector<Panel> panels_;
    std::vector<Vec3> corners_;
    std::vector<std::uint32_t> table_;
    std::vector<Triangle> nearby_;
};

} // namespace alcove::sight
