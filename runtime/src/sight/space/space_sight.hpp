#pragma once

#include "sight/space/beam_search.hpp"
#include "sight/space/eye_volume.hpp"

#include <alcove/sight.hpp>

namespace alcove::sight {

/// One eye against one body.
class PointSight {
public:
    void warmUp();

    /// A real line, or a doubt. The query's own eyes are ignored.
    std::optional<Sighting> lineFrom(Vec3 eye, Blockers& blockers, SpaceQuery query);

private:
    EyeTree eye_;
    BeamSearch search_;
};

/// `RoomSight` for a room with height. A door's eye volume is worked out when a body first needs it.
class SpaceSight {
public:
    SpaceSight(const LevelIndex& index, const Room& room);
    SpaceSight(const SpaceSight&) = delete;
    SpaceSight& operator=(const SpaceSight&) = delete;
    ~SpaceSight() = default;

    std::optional<SightLine> worstLine(const Body& body);
    std::optional<SightLine> anyLine(const Body& body);

private:
    struct Entry {
        Doorway doorway;
        std::optional<Wedge> ahead; ///< What is on screen without turning; nothing if every line counts as that.
        Box bounds;                 ///< Of its eyes.
        std::optional<std::vector<Vec3>> middleEye; ///< One real eye, or none.
        std::optional<std::vector<Vec3>> cornerEyes;
        std::optional<Volume> volume;
        EyeTree eyes;
        std::optional<std::vector<Vec3>> cameras; ///< If the volume is not exact: some eyes that can really occur.
    };

    void addEntry(const Doorway& doorway);
    void gather();
    void setBody(const Body& body);
    bool isInReach(const Entry& entry) const;
    SpaceQuery queryFor(const Entry& entry, bool ahead) const;
    std::optional<Sighting> plainLine(Entry& entry, bool ahead);
    std::optional<Sighting> cornerLine(Entry& entry, bool ahead);
    std::vector<Vec3> eyesAt(const Doorway& doorway, std::span<const Vec2> shares) const;
    std::optional<Sighting> search(Entry& entry, bool ahead, Blockers& blockers);
    std::optional<SightLine> lineFrom(Entry& entry, bool ahead);
    std::optional<Sighting> confirm(Entry& entry, bool ahead, Vec3 near);
    std::vector<Vec3> camerasOf(const Doorway& doorway) const;

    const LevelIndex& index_;
    std::vector<Entry> entries_;
    std::optional<Frustum> frustum_;
    Box gathered_;
    Body body_;
    Surfaces surfaces_;
    Blockers shared_; ///< Kept from body to body.
    Blockers fresh_;
    BeamSearch search_;
    PointSight pointSight_;
};

} // namespace alcove::sight
