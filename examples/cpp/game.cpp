// The smallest game: it walks to every door of an exported level, kills what comes out, and prints what happened.
//
//   game LEVEL.json [SEED]

#include <alcove/angles.hpp>
#include <alcove/level_io.hpp>
#include <alcove/world.hpp>

#include <cmath>
#include <iostream>
#include <string>
#include <vector>

namespace {

constexpr double frameSeconds = 1.0 / 60;

/// Stands for the engine's own object: a mesh, a collider, a brain.
struct GameObject {
    std::string prefab;
    bool visible = false;
    alcove::Vec2 at;
};

/// Objects are made once, at warm-up, and from then on only switched on and off.
class Scene : public alcove::WorldHost {
public:
    void onCreate(std::string_view prefab, std::uint32_t /*index*/) override {
        objects_.push_back({std::string(prefab)});
    }

    void onSpawn(const alcove::Entity& entity) override {
        objects_[entity.handle.index].visible = true;
        objects_[entity.handle.index].at = entity.at;
    }

    void onDespawn(const alcove::Entity& entity) override { objects_[entity.handle.index].visible = false; }

    std::size_t size() const { return objects_.size(); }

private:
    std::vector<GameObject> objects_;
};

void playFrame(alcove::World& world, const alcove::PlayerPose& pose) {
    for (const alcove::Event& event : world.step(frameSeconds, pose)) {
        std::cout << alcove::describe(event, world.level(), world.pool()) << '\n';
    }
}

/// A real game would collide with the walls here.
void walkTo(alcove::World& world, alcove::Vec2 target) {
    const alcove::Vec2 from = world.player().at;
    const double stride = world.level().player.speed * frameSeconds;
    const int frames = static_cast<int>(std::ceil(distance(from, target) / stride));
    for (int frame = 1; frame <= frames; ++frame) {
        const double along = static_cast<double>(frame) / frames;
        playFrame(world, {.at = lerp(from, target, along), .yaw = alcove::headingOf(target - from)});
    }
}

void killEveryEnemy(alcove::World& world) {
    world.forEachEntity([&](const alcove::Entity& entity) {
        if (entity.kind == alcove::EntityKind::Enemy) {
            world.damage(entity.handle, entity.health);
        }
    });
}

void play(const alcove::Level& level, std::uint64_t seed) {
    Scene scene;
    alcove::World world(level, seed, &scene);
    playFrame(world, {.at = world.player().at, .yaw = level.player.facing});
    for (const alcove::Room& room : level.rooms) {
        for (const alcove::Door& door : room.doors) {
            walkTo(world, door.span.middle());
            killEveryEnemy(world);
        }
    }
    playFrame(world, {.at = world.player().at});
    std::cout << scene.size() << " objects, state hash " << std::hex << world.stateHash() << '\n';
}

} // namespace

int main(int argc, char** argv) {
    if (argc < 2) {
        std::cerr << "usage: game LEVEL.json [SEED]\n";
        return 2;
    }
    try {
        play(alcove::loadLevel(argv[1]), argc > 2 ? std::stoull(argv[2]) : 1);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
    return 0;
}
