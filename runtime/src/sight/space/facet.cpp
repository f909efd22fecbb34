#include "sight/space/facet.hpp"

#include <utility>

namespace alcove::sight {
namespace {

/// Corners this near a plane are on it, so that no cut leaves an edge too short to have a direction.
constexpr double onPlane = 1e-7;

} // namespace

Interval heightsOf(std::span<const Vec3> corners, const Plane& plane) {
    Interval heights;
    for (const Vec3 corner : corners) {
        heights.add(plane.heightOf(corner));
    }
    return heights;
}

Box3 boundsIn3d(std::span<const Vec3> corners) {
    Box3 box;
    for (const Vec3 corner : corners) {
        box.add(corner);
    }
    return box;
}

Vec3 centreOf(std::span<const Vec3> corners) {
    Vec3 sum;
    for (const Vec3 corner : corners) {
        sum += corner - corners.front();
    }
    return corners.front() + sum / static_cast<double>(corners.size());
}

Vec3 areaNormalOf(const Facet& facet) {
    Vec3 sum;
    for (std::size_t last = 2; last < facet.size(); ++last) {
        sum += Triangle{facet.front(), facet[last - 1], facet[last]}.areaNormal();
    }
    return sum;
}

Plane planeOf(const Facet& facet) {
    return Plane::through(facet.front(), normalized(areaNormalOf(facet)));
}

double widthOf(const Facet& facet) {
    double perimeter = 0;
    for (std::size_t index = 0; index < facet.size(); ++index) {
        perimeter += distance(facet[index], facet[index == 0 ? facet.size() - 1 : index - 1]);
    }
    return perimeter > 0 ? length(areaNormalOf(facet)) / perimeter : 0;
}

Facet moved(Facet facet, Vec3 by) {
    for (Vec3& corner : facet) {
        corner += by;
    }
    return facet;
}

Facet reversed(Facet facet) {
    std::ranges::reverse(facet);
    return facet;
}

Facet facetAt(std::span<const Vec2> outline, double z) {
    Facet facet(outline.size());
    std::ranges::transform(outline, facet.begin(), [z](Vec2 corner) { return atHeight(corner, z); });
    return facet;
}

Polygon planOf(const Facet& facet) {
    Polygon outline(facet.size());
    std::ranges::transform(facet, outline.begin(), &Vec3::plan);
    return outline;
}

Facet behind(Facet facet, const Plane& plane) {
    const Interval heights = heightsOf(facet, plane);
    if (heights.high <= onPlane) {
        return facet;
    }
    Facet kept;
    if (heights.low >= -onPlane) {
        return kept;
    }
    kept.reserve(facet.size() + 1);
    Vec3 from = facet.back();
    double atFrom = plane.heightOf(from);
    for (const Vec3 to : facet) {
        const double atTo = plane.heightOf(to);
        if (std::min(atFrom, atTo) < -onPlane && std::max(atFrom, atTo) > onPlane) {
            kept.push_back(lerp(from, to, atFrom / (atFrom - atTo)));
        }
        if (atTo <= onPlane) {
            kept.push_back(to);
        }
        from = to;
        atFrom = atTo;
    }
    return kept;
}

Facet within(Facet facet, std::span<const Plane> region) {
    for (const Plane& plane : region) {
        if (facet.empty()) {
            break;
        }
        facet = behind(std::move(facet), plane);
    }
    return facet;
}

Region columnThrough(const Facet& facet, Vec3 direction) {
    const Vec3 front = dot(areaNormalOf(facet), direction) < 0 ? -direction : direction;
    Region column;
    column.reserve(facet.size() + 2);
    Vec3 from = facet.back();
    for (const Vec3 to : facet) {
        if (const Vec3 outward = cross(to - from, front); length(outward) > onPlane) {
            column.push_back(Plane::through(from, normalized(outward)));
        }
        from = to;
    }
    return column;
}

void subtract(std::vector<Facet>& pieces, std::span<const Plane> region, double narrowest) {
    const std::size_t count = pieces.size();
    for (std::size_t index = 0; index < count; ++index) {
        const auto keepsOut = [&](const Plane& plane) { return heightsOf(pieces[index], plane).low >= -onPlane; };
        if (std::ranges::any_of(region, keepsOut) || within(pieces[index], region).empty()) {
            continue;
        }
        Facet rest = std::exchange(pieces[index], {});
        for (const Plane& plane : region) {
            if (heightsOf(rest, plane).high <= onPlane) {
                continue;
            }
            if (Facet outside = behind(rest, plane.flipped()); widthOf(outside) >= narrowest) {
                pieces.push_back(std::move(outside));
            }
            rest = behind(std::move(rest), plane);
        }
    }
    std::erase_if(pieces, [](const Facet& piece) { return piece.empty(); });
}

} // namespace alcove::sight
