#pragma once

#include "sight/shaft.hpp"

// The search behind every verdict on sight.
//
// It holds every plan line from the eye area to the body, as a few beams (beam.hpp), and tries the middle line of
// one. If that line is clear, it is the answer. If a wall stops it, all the lines that this wall stops are cut out
// of the beam, exactly, and the pieces left go back in the queue. When no beam is left, no line is: a proof.
//
// The reach, the frustum and walls of middling height do not cut beams along straight edges. For those, a bound
// over the whole beam either discards it or, if it is too loose, the beam is halved. A beam that is still undecided
// when it is a hair wide leaves the verdict unproven.

namespace alcove::sight {

class LineSearch {
public:
    /// Takes memory up front, for a caller that must not allocate later.
    void warmUp();

    /// A clear line if there is one, or else a line in doubt. Nothing means hidden.
    std::optional<Sighting> run(const Scene& scene, const Query& query);

private:
    /// One line of a beam, with its stretches inside the eye area and the body.
    struct Probe {
        Line line;
        Interval eyes;
        Interval body;
    };

    std::optional<Sighting> searchAroundShelter(const Scene& scene, const Query& query, const Shelter& shelter);
    std::optional<Sighting> searchArea(const Scene& scene, const Query& query, const Shelter* shelter);
    std::optional<Sighting> searchOverlap(const Scene& scene, Vec2 shared);
    std::optional<Sighting> searchBeams();
    std::optional<Sighting> examineExits();
    Beam beamThrough(const Segment& exit) const;

    /// Returns a clear line, or queues whatever is left of the beam.
    std::optional<Sighting> examine(Beam beam);
    std::optional<Probe> probeOf(const Beam& beam) const;
    std::optional<Sighting> clearSighting(const Probe& probe) const;
    std::optional<Sighting> centredSighting(const Segment& exit, const Probe& near, double clearance);
    Sighting sightingOf(const Line& line, double eyeX, double targetX, double height) const;

    /// Narrows the beam to the lines that cross the barrier between eye and body, and queues the others.
    bool keepCrossing(Beam& beam, const Line& through, const Segment& barrier);
    bool coversAll(const Beam& beam, const Line& through, const Barrier& barrier) const;
    bool isOutOfRange(const Beam& beam) const;
    void halve(Beam beam, const HalfPlane& cut);
    void doubt(const Beam& beam);

    Query query_;
    Shaft shaft_;
    std::vector<Beam> current_;
    std::vector<Beam> queued_;
    std::optional<Sighting> doubt_;
    int halvingsLeft_ = 0;
};

} // namespace alcove::sight
