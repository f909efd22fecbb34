// Bullet knows only the floor, the bodies, and the walls around the latest bursts. Its origin follows the bursts,
// because its floats are too coarse far from it.

#include "preview/debris_physics.hpp"

#include <alcove/random.hpp>

#include <btBulletDynamicsCommon.h>

#include <deque>

namespace alcove::editor::preview {
namespace {

constexpr double debrisLifetime = 10;
constexpr double fadeSeconds = 0.6;
constexpr double scatterReach = 4;
constexpr std::size_t mostWallBodies = 96;

struct Recipe {
    int count;
    Vec3 size;
    double speed;
    Surface surface;
};

Recipe recipeFor(DebrisKind kind, const Block& source) {
    const double scale = std::clamp(source.half.z, 0.3, 1.2);
    switch (kind) {
    case DebrisKind::BuildingChunk:
        return {14, {0.6, 0.28, 0.4}, 2, Surface::Bricks};
    case DebrisKind::Limb:
        return {6, {0.11 * scale, 0.13 * scale, 0.45 * scale}, 3, Surface::Plain};
    case DebrisKind::EnvironmentBit:
        break;
    }
    return {4, {0.07, 0.2, 0.4}, 2.5, Surface::Planks};
}

btVector3 toBullet(Vec3 v) {
    return {static_cast<btScalar>(v.x), static_cast<btScalar>(v.y), static_cast<btScalar>(v.z)};
}

} // namespace

/// A box that is in the world for as long as it exists.
class BoxBody {
public:
    BoxBody(btDynamicsWorld& world, Vec3 size, Vec3 centre, Vec2 axis, btScalar mass)
        : world_(world), shape_(toBullet(size) / 2), body_(mass, nullptr, &shape_, inertiaOf(shape_, mass)) {
        const btQuaternion turn({0, 0, 1}, static_cast<btScalar>(std::atan2(axis.y, axis.x)));
        body_.setCenterOfMassTransform(btTransform(turn, toBullet(centre)));
        body_.setFriction(0.8F);
        body_.setDamping(0.05F, 0.3F);
        world_.addRigidBody(&body_);
    }

    BoxBody(const BoxBody&) = delete;
    BoxBody& operator=(const BoxBody&) = delete;
    ~BoxBody() { world_.removeRigidBody(&body_); }

    btRigidBody& body() { return body_; }
    const btRigidBody& body() const { return body_; }

private:
    static btVector3 inertiaOf(const btBoxShape& shape, btScalar mass) {
        btVector3 inertia;
        shape.calculateLocalInertia(mass, inertia);
        return inertia;
    }

    btDynamicsWorld& world_;
    btBoxShape shape_;
    btRigidBody body_;
};

struct DebrisSlot {
    std::optional<BoxBody> box;
    Handle handle;
    Figure figure;
    double age = 0;
};

struct DebrisPhysics::State {
    explicit State(const StreamingSettings& settings) : budget(settings), slots(budget.size()) {
        world.setGravity({0, 0, -9.81F});
        world.addRigidBody(&floor);
    }

    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State() { world.removeRigidBody(&floor); }

    void addWallsAround(Vec2 centre, const Terrain& terrain) {
        constexpr double thickness = 0.18;
        constexpr double height = 3;
        for (const Obstacle& wall : terrain.obstaclesIn(Box::around(centre, scatterReach), Terrain::Pieces::Assigned)) {
            const Segment& foot = wall.core;
            walls.emplace_back(world, Vec3{foot.length() + thickness, thickness, height},
                               atHeight(foot.middle() - origin, height / 2), foot.b - foot.a, 0);
            if (walls.size() > mostWallBodies) {
                walls.pop_front();
            }
        }
    }

    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    btStaticPlaneShape floorShape{{0, 0, 1}, 0};
    btRigidBody floor{0, nullptr, &floorShape};
    btDiscreteDynamicsWorld world{&dispatcher, &broadphase, &solver, &configuration};

    DebrisBudget budget;
    std::vector<DebrisSlot> slots; ///< By `Handle::index`.
    std::deque<BoxBody> walls;
    Vec2 origin;
    Random random;
};

DebrisPhysics::DebrisPhysics(const StreamingSettings& settings) : state_(std::make_unique<State>(settings)) {}
DebrisPhysics::~DebrisPhysics() = default;

const DebrisBudget& DebrisPhysics::budget() const {
    return state_->budget;
}

void DebrisPhysics::clear() {
    state_->budget.releaseAll();
    state_->walls.clear();
    for (DebrisSlot& slot : state_->slots) {
        slot.box.reset();
    }
}

void DebrisPhysics::burst(DebrisKind kind, const Block& source, const Color& color, Vec2 blowFrom,
                          const Terrain& terrain) {
    constexpr double furthestFromOrigin = 500;
    State& state = *state_;
    const Vec2 middle = source.centre.plan();
    if (state.budget.activeCount() == 0 || distance(middle, state.origin) > furthestFromOrigin) {
        clear();
        state.origin = middle;
    }
    if (kind == DebrisKind::BuildingChunk) {
        state.walls.clear(); // One of them has just come down.
    }
    state.addWallsAround(middle, terrain);

    const Recipe recipe = recipeFor(kind, source);
    const auto spread = [&](double most) { return state.random.uniform(-most, most); };
    for (int piece = 0; piece < recipe.count; ++piece) {
        const Handle handle = state.budget.take(kind).handle;
        if (!handle) {
            return;
        }
        const double scale = 1 + spread(0.3);
        const Vec3 size{recipe.size.x * scale, recipe.size.y * scale, recipe.size.z * scale};
        const Vec2 along = source.axis * spread(source.half.x * 0.8);
        const Vec2 place = middle - state.origin + along + leftOf(source.axis) * spread(source.half.y * 0.6);
        const double height = std::max(size.z, source.centre.z + spread(source.half.z * 0.8));
        DebrisSlot& slot = state.slots[handle.index];
        slot.box.emplace(state.world, size, atHeight(place, height), source.axis, 1);
        slot.handle = handle;
        slot.figure = {.color = color, .surface = recipe.surface, .size = size};
        slot.age = 0;
        const Vec2 away = normalized(middle - blowFrom) * recipe.speed + Vec2{spread(1.5), spread(1.5)};
        slot.box->body().setLinearVelocity(toBullet(atHeight(away, 1.5 + spread(1))));
        slot.box->body().setAngularVelocity(toBullet({spread(6), spread(6), spread(6)}));
    }
}

void DebrisPhysics::step(double seconds) {
    constexpr int mostSubsteps = 4;
    if (state_->budget.activeCount() == 0) {
        return;
    }
    state_->world.stepSimulation(static_cast<btScalar>(seconds), mostSubsteps);
    for (DebrisSlot& slot : state_->slots) {
        slot.age += seconds;
        if (slot.box && slot.age >= debrisLifetime) {
            slot.box.reset();
            state_->budget.release(slot.handle);
        }
    }
}

void DebrisPhysics::addFigures(Scene& scene) const {
    for (const DebrisSlot& slot : state_->slots) {
        if (slot.box) {
            const btVector3& centre = slot.box->body().getCenterOfMassPosition();
            const btQuaternion turn = slot.box->body().getOrientation();
            const double left = std::min(1.0, (debrisLifetime - slot.age) / fadeSeconds);
            Figure& figure = scene.figures.emplace_back(slot.figure);
            figure.at = atHeight(state_->origin + Vec2{centre.x(), centre.y()}, centre.z());
            figure.tumble = Orientation{turn.x(), turn.y(), turn.z(), turn.w()};
            figure.size = figure.size * left;
        }
    }
}

} // namespace alcove::editor::preview
