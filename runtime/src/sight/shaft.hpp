#pragma once

#include "sight/beam.hpp"
#include "sight/shelter.hpp"

namespace alcove::sight {

/// A wall, or the edge of a roof, as it acts on lines between one eye height and one body.
struct Barrier {
    enum class Blocks {
        Never,    ///< Lower than both the eye and the top of the body.
        Always,   ///< As high as both.
        NearEye,  ///< Only lines that cross it within the first `fraction` of their length.
        NearBody, ///< Only lines that cross it after the first `fraction`.
    };

    Segment segment;
    double height = 0;
    Blocks blocks = Blocks::Always;
    double fraction = 0;
    bool lintel = false; ///< The edge of a roof: open below.
    bool gapsClosed = false;
};

/// What lies on one plan line between the eye area and the body.
struct Trace {
    const Barrier* wall = nullptr;    ///< One that always blocks.
    const Barrier* partial = nullptr; ///< One that blocks this line wherever on it the eye and target are.
    double clearance = std::numeric_limits<double>::infinity(); ///< To the nearest end of a wall.
};

/// The space between an eye area and a body, in a frame with the body at the origin and the eyes toward -x.
class Shaft {
public:
    void reserve(std::size_t walls) { barriers_.reserve(walls); }

    /// `axis` is the unit direction that becomes +x.
    void build(const Scene& scene, const Query& query, Vec2 axis, const Shelter* shelter);

    const Area& eyes() const { return eyes_; }
    double radius() const { return radius_; }
    std::span<const Barrier> barriers() const { return barriers_; }

    Vec2 turnedIn(Vec2 direction) const { return {dot(direction, axis_), cross(axis_, direction)}; }
    Vec2 toLocal(Vec2 point) const { return turnedIn(point - query_.body.at); }
    Vec2 toWorld(Vec2 point) const { return query_.body.at + (axis_ * point.x + leftOf(axis_) * point.y); }

    /// `eyes` and `body` are the line's stretches inside each, as x. The result lasts until the next call.
    Trace trace(const Line& line, const Interval& eyes, const Interval& body);

    /// Whether nothing stands between the line's point at `eyeX`, at eye height, and its point at `targetX`, `height`.
    bool isClear(const Line& line, double eyeX, double targetX, double height) const;

private:
    void addWall(const Segment& segment, double height);
    void addShelter(const Shelter& shelter);
    void closeGapsNear(const Line& line);
    void closeGapsAt(Vec2 end, double height);
    bool isUnderRoofOrInSolid(Vec3 eye, Vec3 target) const;

    const Scene* scene_ = nullptr;
    Query query_;
    Vec2 axis_;
    double radius_ = 0;
    Area eyes_;
    std::vector<Barrier> barriers_;
};

} // namespace alcove::sight
