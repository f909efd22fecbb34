#pragma once

#include "support/referee_soup.hpp"

#include <alcove/level.hpp>
#include <alcove/random.hpp>

#include <optional>
#include <string>

// A brute-force judge of sight, written from the level format's wording. It shares no geometry with the runtime.

namespace alcove::test {

class Referee {
public:
    Referee(const Level& level, const Room& room);

    struct Seen {
        bool ahead = false;
        Vec3 eye;
        Vec3 target;
    };

    /// Casts random first-person lines at the enemy, and reports the worst that is clear with a margin to spare.
    std::optional<Seen> castRays(Vec2 at, const Enemy& enemy, int rays, Random& random, double elevation = 0) const;

    /// A random first-person eye in the door's entry zone, or at the start if it is null. Nothing if it is cut off.
    std::optional<Vec3> randomEye(const Door* door, Random& random) const;

    /// What is wrong with a first-person line that was offered as evidence; empty if nothing is.
    std::string faultOf(const Door* door, Vec3 eye, Vec3 target, Vec2 at, const Enemy& enemy, bool ahead,
                        double elevation = 0) const;

    /// Whether the line passes every wall, roof and triangle that could hide its end, by more than `margin`.
    bool isClear(Vec3 eye, Vec3 target, double margin) const;

private:
    struct Piece {
        Vec2 from;
        Vec2 to;
        const Wall* wall = nullptr;
        double base = 0;
    };

    struct Stand {
        Vec2 threshold;
        Vec3 feet;
        Vec3 eye;
    };

    Vec2 inwardOf(const Door& door) const;
    bool isAhead(const Door* door, Vec3 eye, Vec3 target, double slackDegrees) const;
    double baseOf(const Wall& wall) const;
    double levelOf(const Door* door) const;
    std::vector<double> floorsAt(const Door* door, Vec2 point) const;
    Stand randomStand(const Door* door, Random& random) const;
    bool canStand(const Door* door, const Stand& stand) const;
    bool isAtEyeHeight(const Door* door, Vec3 eye) const;
    double reach() const;

    const Level& level_;
    const Room& room_;
    std::vector<Piece> pieces_;
    std::vector<const Wall*> solids_;
    RefereeSoup soup_;
};

} // namespace alcove::test
