#pragma once

#include <alcove/camera.hpp>
#include <alcove/piece_map.hpp>

#include <memory>
#include <optional>
#include <span>

namespace alcove {

/// One of the pool's identical objects, dressed as a piece: the record gives its mesh, material, collider and action.
struct PieceObject {
    std::uint32_t slot = 0; ///< Which of the pool's objects it is, from 0 to `poolSize` - 1.
    PieceIndex piece = 0;
    const PieceRecord* record = nullptr;
    bool open = false;
    std::uint32_t reuses = 0; ///< How many pieces this object has been before.

    /// An open door lets things through.
    bool collides() const { return record->hasCollider() && !open; }
};

enum class StreamEventKind { Assigned, Released, Opened, Closed, Broken };

/// What a host must do to one of its objects.
struct StreamEvent {
    StreamEventKind kind = StreamEventKind::Assigned;
    PieceIndex piece = 0;
    std::optional<std::uint32_t> slot; ///< Nothing for a piece that was opened or broken while it had no object.

    bool operator==(const StreamEvent&) const = default;
};

/// What has happened to a piece. It lasts whether or not the piece has an object.
struct PieceState {
    double damage = 0;
    bool open = false;
    bool broken = false;

    bool operator==(const PieceState&) const = default;
};

struct StreamCounters {
    std::size_t pieces = 0;
    std::size_t active = 0;
    std::size_t colliders = 0;
    std::size_t peakActive = 0;
    std::size_t shortfall = 0; ///< Pieces that wanted an object in the last step and got none.
    std::size_t peakShortfall = 0;
    std::size_t missingNow = 0;      ///< Pieces in view with no object, inside the window or not.
    std::uint64_t missingFrames = 0; ///< Steps in which `missingNow` was above 0.
    std::uint64_t assignments = 0;
    std::uint64_t steps = 0;
};

/// The window of a player who has just arrived at a place.
TileRange windowAround(const StreamingSettings& settings, Vec2 player);

/// Lends a fixed pool of objects to the pieces around the player. Its host steps it beside the World.
///
/// All its memory is taken when it is made, and a step costs what the window holds, whatever the size of the world.
class Streamer {
public:
    /// Pieces this near the player keep their objects, and so their colliders, even out of view.
    static constexpr double nearPlayer = 3;

    explicit Streamer(const Level& level);
    explicit Streamer(std::shared_ptr<const PieceMap> map);
    Streamer(Streamer&&) noexcept;
    Streamer& operator=(Streamer&&) noexcept;
    ~Streamer();

    /// Moves the window and deals out the objects. The player may have jumped any distance.
    void step(Vec2 player, const View& view);

    /// For a camera or fog that is no longer the level's.
    void setCamera(const CameraSettings& camera, const Fog& fog);

    /// Releases every object and forgets what happened to the pieces.
    void reset();

    const PieceMap& map() const;
    TileRange window() const;
    const StreamCounters& counters() const;

    /// The assigned objects, in no fixed order. Valid until the next step, `reset` or `damage`.
    std::span<const PieceObject> objects() const;

    /// What the last step did, in order, after any opening and breaking since the step before it.
    std::span<const StreamEvent> events() const;

    PieceState stateOf(PieceIndex piece) const;

    /// Opens or closes a door. False if the piece has no such action or is broken.
    bool setOpen(PieceIndex piece, bool open);

    /// True if this broke the piece, which gives up its object for good.
    bool damage(PieceIndex piece, double amount);

    /// Whether the wall is breakable and a piece that showed it is broken.
    bool isBroken(const Wall& wall) const;

    /// How far along `path`, from 0 to 1, a disc on feet at `elevation` first touches a standing collider, whether or
    /// not that has an object. Move enemies by this, so that they never walk through what is streamed out.
    std::optional<double> sweep(const Segment& path, double radius, double elevation = 0) const;

private:
    class State;
    std::unique_ptr<State> state_;
};

} // namespace alcove
