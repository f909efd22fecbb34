#pragma once

#include <alcove/layout.hpp>

#include <optional>

// The shape of a corridor between two sockets, and what stands in it.

namespace alcove::editor {

/// A template's door, seen from outside.
struct Socket {
    Segment span;
    Vec2 outward;
    double elevation = 0;

    Vec2 middle() const { return span.middle(); }
};

/// Deep recesses down both sides of a straight corridor, each hiding one spawn point from both ends.
struct Niches {
    int count = 0;
    double bodyRadius = 0; ///< The widest enemy that they hide.
    double leadIn = 0;     ///< From each end of the corridor to the nearest niche.
    double width = 0;
    double depth = 0;

    /// How long the corridor must be.
    double corridorLength() const;
};

/// Niches for a corridor `corridorWidth` wide whose eyes come up to `eyeDepth` in from either end.
Niches planNiches(int count, double bodyRadius, double corridorWidth, double eyeDepth);

struct Corridor {
    std::vector<Vec2> path; ///< Its middle line, from socket to socket.
    double width = 0;
    Niches niches;
};

/// Wide enough for both doors.
double corridorWidth(const Socket& from, const Socket& to);

/// A straight, L-, Z- or U-shaped way between two sockets, if they lie so that one of those fits.
std::optional<Corridor> routeCorridor(const Socket& from, const Socket& to);

double lengthOf(const Corridor& corridor);

/// `trim` is cut off each end.
Polygon outlineOf(const Corridor& corridor, double trim = 0);

/// One in each niche, facing the corridor. They have no ids yet.
std::vector<Spawn> spawnsOf(const Corridor& corridor);

/// At least one, on alternate walls. They have no ids yet.
std::vector<Torch> torchesOf(const Corridor& corridor);

} // namespace alcove::editor
