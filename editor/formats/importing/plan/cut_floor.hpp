#pragma once

#include "formats/importing/plan/cuts.hpp"
#include "formats/importing/plan/planar_map.hpp"
#include "formats/importing/plan/sketch.hpp"

namespace alcove::editor::imports {

/// A floor with cuts drawn across it. Its only layer of ground is the floor itself.
struct CutFloor {
    PlanarMap map;
    std::vector<Cut> cuts;

    bool isFloor(std::size_t face) const { return map.faces()[face].isFloor(); }

    /// The cut along this side, unless a wall stands there too.
    const Cut* cutAlong(std::size_t side) const {
        const Stroke& stroke = map.strokeOf(side);
        return stroke.wall || stroke.cut == noIndex ? nullptr : &cuts[stroke.cut];
    }

    bool isDoor(std::size_t side) const { return cutAlong(side) != nullptr && cutAlong(side)->kind == CutKind::Door; }

    /// Whether one can walk across this side from one face to another.
    bool isOpening(std::size_t side) const {
        return cutAlong(side) != nullptr && cutAlong(side)->kind != CutKind::Crack && map.strokeOf(side).ground == 0 &&
               map.faceOf(side) != map.faceBeyond(side) && isFloor(map.faceOf(side));
    }

    /// Draws more cuts, which numbers the faces anew.
    void addCuts(std::span<const Segment> spans, CutKind kind);

    /// Whether the floor ends here with no wall.
    bool isBrink(std::size_t side) const { return !map.strokeOf(side).wall && map.strokeOf(side).ground != 0; }
};

/// Takes away the cuts round faces that are too small or too thin to be rooms. The source's doors stay.
void absorbScraps(CutFloor& floor);

/// Which faces are rooms. The others are wall, the void around a dungeon, or pockets that hold nothing.
std::vector<bool> chooseRooms(const CutFloor& floor, const Sketch& sketch);

/// Cuts up every room that is much larger than a square of that side. Returns whether there was any.
bool splitOpenGround(CutFloor& floor, const std::vector<bool>& isRoom, const Sketch& sketch);

/// Cuts through every room that surrounds another. Returns whether there was any.
bool openRings(CutFloor& floor, const std::vector<bool>& isRoom);

} // namespace alcove::editor::imports
