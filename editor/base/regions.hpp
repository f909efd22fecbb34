#pragma once

#include <alcove/geometry.hpp>

#include <span>
#include <vector>

// Booleans and offsets on areas of the plan, good to 0.1 mm.

namespace alcove::editor {

/// Loops that bound an area: counter-clockwise around it, clockwise around its holes.
using Region = std::vector<Polygon>;

/// The area under any of the polygons, whatever their winding.
Region regionOf(std::span<const Polygon> polygons);
Region regionOf(const Polygon& polygon);

Region unite(const Region& first, const Region& second);
Region intersect(const Region& first, const Region& second);
Region subtract(const Region& whole, const Region& removed);

enum class Corners { Round, Sharp };

/// Grows the region, or shrinks it if `distance` is negative. Round corners are within 5 mm of true arcs.
Region offset(const Region& region, double distance, Corners corners = Corners::Round);

/// All that is within `radius` of the polylines.
Region thicken(std::span<const std::vector<Vec2>> polylines, double radius);

/// The connected parts. Each has its outer loop first, then its holes.
std::vector<Region> partsOf(const Region& region);

double areaOf(const Region& region);
bool regionContains(const Region& region, Vec2 point);

/// The point itself if it is inside; nothing if the region is empty.
std::optional<Vec2> nearestPointIn(const Region& region, Vec2 point);

} // namespace alcove::editor
