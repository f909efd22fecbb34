#pragma once

#include <alcove/level.hpp>

#include <array>
#include <vector>

namespace alcove::test {

/// The referee's own copy of a level's triangles near some box, and the little geometry that it needs for them.
class RefereeSoup {
public:
    RefereeSoup(const Level& level, const Box& near);

    /// Whether the line meets, or passes within `margin` of an edge of, a triangle that hides from its start.
    bool hides(Vec3 from, Vec3 to, double margin) const;

    /// The same for solid triangles, from either side.
    bool stops(Vec3 from, Vec3 to, double margin) const;

    /// Whether the solid, one-sided triangles wind round the point, as a closed shape does round its inside.
    bool encloses(Vec3 point) const;

    /// The z of each solid triangle over the point, between two heights, that slopes no more than `degrees`.
    std::vector<double> floorsAt(Vec2 point, double low, double high, double degrees) const;

private:
    struct Face {
        std::array<Vec3, 3> corners;
        Vec3 normal;
        Vec3 centre;
        double radius = 0;
        const Structure* structure = nullptr;
    };

    static bool meets(const Face& face, Vec3 from, Vec3 to, double margin);

    std::vector<Face> faces_;
};

} // namespace alcove::test
