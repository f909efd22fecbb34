#pragma once

#include "preview/debris_physics.hpp"
#include "preview/horde.hpp"
#include "preview/journal.hpp"
#include "preview/pop_in_watch.hpp"

namespace alcove::editor::preview {

/// What the player is asking for during one frame.
struct Controls {
    Vec2 move;       ///< x to the right and y ahead, as the camera sees it; at most 1 long.
    double turn = 0; ///< Degrees to the left.
    double tilt = 0; ///< Degrees up.
    bool attack = false;
    bool use = false;
    bool jump = false;   ///< As high as the camera's `eyeRange` reaches above its `eyeHeight`.
    bool crouch = false; ///< As low as it reaches below.
};

/// Switches that make a level easier to study.
struct Aids {
    bool invulnerable = false;
    bool enemiesHoldStill = false;
};

/// What pressing Use would do now.
struct Offer {
    enum class Kind { Rest, Trade, Descend, Door, Revive };

    Kind kind = Kind::Rest;
    std::string text;
    PieceIndex door = 0;
};

struct PlayOptions {
    std::uint64_t seed = 1;
    std::optional<Vec2> from; ///< Instead of the level's start.

    /// The level behind the portal, given the one being left and the new floor's number. The same one, if empty.
    std::function<Level(const Level& left, int floor)> nextFloor;

    std::optional<double> fromElevation; ///< Of `from`: see `startingPlace`.
};

/// The dungeon crawler: a player, enemies and a camera around the runtime's World, which does all the spawning.
/// It plays a copy of the level, and needs no window.
class PlayTest final : private WorldHost {
public:
    static constexpr double tick = 1.0 / 60;

    explicit PlayTest(const Level& level, PlayOptions options = {});
    PlayTest(const PlayTest&) = delete;
    PlayTest& operator=(const PlayTest&) = delete;

    /// Lets `seconds` pass, in steps of at most a tick.
    void advance(double seconds, const Controls& controls = {});

    /// Takes over an edited level's tables, fog, lighting, camera and other settings, but not its layout.
    void applySettings(const Level& edited);

    void killAll();

    /// Stands in for the game: sends each signal that a woken room's next wave waits for. Returns whether there was
    /// one.
    bool sendSignals();

    void teleport(Vec2 to, std::optional<double> elevation = {});

    Aids aids;

    const World& world() const { return world_; }
    const Level& level() const { return world_.level(); }
    const Terrain& terrain() const { return *terrain_; }
    const Horde& horde() const { return horde_; }
    const DebrisPhysics& debris() const { return debris_; }
    const Journal& journal() const { return journal_; }
    const PlayOptions& options() const { return options_; }

    /// `room` is one of `level().rooms`.
    const RoomStatus& statusOf(const Room& room) const { return world_.status(roomIndices_.at(&room)); }

    /// Those near the box that are shut to the player, from the side that they are on.
    std::vector<Obstacle> shutDoorsIn(const Box& box) const;

    Vec2 position() const { return pose_.at; }
    Vec3 feet() const { return body_.feet; }
    bool isCrouching() const { return stoop_ > 0; }
    double yaw() const { return pose_.yaw; }
    View view() const { return placeCamera(world_.index(), pose_.at, pose_.yaw, pose_.pitch, pose_.stance); }
    bool defeated() const { return world_.player().health <= 0; }
    int livingEnemies() const;
    int coins() const { return coins_; }
    std::optional<Offer> offer() const;

    /// `strike` runs from 1 down to 0 through a swing.
    const Pose& playerPose() const { return figure_; }

    /// The last thing said to the player, and the World's time then.
    const std::string& message() const { return message_; }
    double messageTime() const { return messageTime_; }

    /// Pieces that took or gave up an object in the last second or so, with the World's time then.
    const std::deque<std::pair<StreamEvent, double>>& recycling() const { return recycling_; }

private:
    Vec3 snapBody(const Body& body) override { return maps_->snap(body); }
    void onSpawn(const Entity& entity) override { horde_.forget(entity.handle.index); }

    void beginFloor(std::optional<Vec2> from, std::optional<double> elevation);
    void place(Vec3 feet);
    void step(double seconds, const Controls& controls);
    void crouch(double seconds, bool wanted);
    void walk(double seconds, const Controls& controls);
    void swing();
    bool isOnThePlayersFloor(const Entity& entity) const;
    void accept(const Offer& offer);
    void stepWorld(double seconds);
    void react(const Event& event);
    void say(std::string message);

    PlayOptions options_;
    Horde horde_;
    World world_;
    std::unordered_map<const Room*, std::uint32_t> roomIndices_;
    std::optional<Terrain> terrain_;
    std::optional<WalkMaps> maps_;
    DebrisPhysics debris_;
    Journal journal_;
    PopInWatch watch_;
    PlayerPose pose_;
    Mover body_;
    double stoop_ = 0; ///< How far crouching has lowered the eye.
    Vec3 lastFooting_; ///< Where a fall out of the world ends.
    Pose figure_;
    double stride_ = 0;
    int coins_ = 0;
    int whettings_ = 0;
    std::string message_;
    double messageTime_ = 0;
    std::deque<std::pair<StreamEvent, double>> recycling_;
};

/// Where the player begins: `wanted`, or else the level's start, or else in its first room; moved out of any wall.
/// With no `elevation`, `wanted` is on the floor of the room there.
Vec3 startingPlace(const LevelIndex& index, std::optional<Vec2> wanted, std::optional<double> elevation = {});

} // namespace alcove::editor::preview
