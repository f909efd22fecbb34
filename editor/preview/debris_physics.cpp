// Bullet knows only the ground, the bodies, and the walls and triangles around the latest bursts. Its origin follows
// the bursts, because its floats are too coarse far from it.

#include "preview/debris_physics.hpp"

#include <alcove/random.hpp>

#include <btBulletDynamicsCommon.h>

#include <deque>

namespace alcove::editor::preview {
namespace {

constexpr double debrisLifetime = 10;
constexpr double fadeSeconds = 0.6;
constexpr double scatterReach = 4;
constexpr double longestFall = 12;
constexpr std::size_t mostWallBodies = 96;
constexpr std::size_t mostSoups = 6;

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

/// A triangle has no thickness, so a falling splinter can pass it between two steps. This puts it back.
void undoPassage(const btCollisionWorld& world, btRigidBody& body, const btVector3& from) {
    constexpr btScalar clearance = 0.04F;
    btTransform place = body.getCenterOfMassTransform();
    btCollisionWorld::ClosestRayResultCallback passed(from, place.getOrigin());
    passed.m_collisionFilterMask = btBroadphaseProxy::StaticFilter;
    world.rayTest(from, place.getOrigin(), passed);
    if (passed.hasHit()) {
        const btVector3& normal = passed.m_hitNormalWorld;
        place.setOrigin(passed.m_hitPointWorld + normal * clearance);
        body.setCenterOfMassTransform(place);
        body.setLinearVelocity(body.getLinearVelocity() - normal * normal.dot(body.getLinearVelocity()));
    }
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

/// Fixed triangles that are in the world for as long as it exists.
class SoupBody {
public:
    SoupBody(btDynamicsWorld& world, std::unique_ptr<btTriangleMesh> triangles)
        : world_(world), triangles_(std::move(triangles)), shape_(triangles_.get(), true), body_(0, nullptr, &shape_) {
        body_.setFriction(0.8F);
        world_.addRigidBody(&body_);
    }

    SoupBody(const SoupBody&) = delete;
    SoupBody& operator=(const SoupBody&) = delete;
    ~SoupBody() { world_.removeRigidBody(&body_); }

private:
    btDynamicsWorld& world_;
    std::unique_ptr<btTriangleMesh> triangles_;
    btBvhTriangleMeshShape shape_;
    btRigidBody body_;
};

struct DebrisSlot {
    std::optional<BoxBody> box;
    Handle handle;
    Figure figure;
    double age = 0;
    btVector3 before{0, 0, 0}; ///< Its centre before the latest step.
};

struct DebrisPhysics::State {
    explicit State(const StreamingSettings& settings) : budget(settings), slots(budget.size()) {
        world.setGravity({0, 0, -9.81F});
    }

    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State() { world.removeRigidBody(&floor); }

    void addWallsAround(Vec2 centre, const Terrain& terrain) {
        constexpr double thickness = 0.18;
        for (const Obstacle& wall : terrain.obstaclesIn(Box::around(centre, scatterReach), Terrain::Pieces::Assigned)) {
            const Segment& foot = wall.core;
            const auto [bottom, top] = wall.heights;
            walls.emplace_back(world, Vec3{foot.length() + thickness, thickness, top - bottom},
                               atHeight(foot.middle(), (bottom + top) / 2) - origin, foot.b - foot.a, 0);
            if (walls.size() > mostWallBodies) {
                walls.pop_front();
            }
        }
    }

    /// The solid structures, the tops of solid walls and the ground.
    void addFloorsAround(Vec3 centre, const LevelIndex& index) {
        constexpr double slideReach = 2 * scatterReach;
        const Box around = Box::around(centre.plan(), slideReach);
        const Box3 region = Box3::over(around, centre.z - longestFall, centre.z + scatterReach);
        auto triangles = std::make_unique<btTriangleMesh>();
        const auto add = [&](const Triangle& face) {
            triangles->addTriangle(toBullet(face.a - origin), toBullet(face.b - origin), toBullet(face.c - origin));
        };
        index.structures().forEach(region, [&](const Triangle& face, const Structure& structure) {
            if (structure.blocksMovement) {
                add(face);
            }
        });
        index.forEachSolid(around, [&](const Wall& wall) {
            if (const double top = index.elevationOf(wall) + wall.height;
                wall.blocksMovement && !wall.breakable && top < centre.z) {
                for (const auto [a, b, c] : triangulate(wall.points)) {
                    add({atHeight(wall.points[a], top), atHeight(wall.points[b], top), atHeight(wall.points[c], top)});
                }
            }
        });
        if (triangles->getNumTriangles() > 0) {
            soups.emplace_back(world, std::move(triangles));
        }
        if (soups.size() > mostSoups) {
            soups.pop_front();
        }
        world.removeRigidBody(&floor);
        if (index.level().ground && centre.z >= 0) {
            floor.setCenterOfMassTransform(btTransform(btQuaternion::getIdentity(), toBullet({0, 0, -origin.z})));
            world.addRigidBody(&floor);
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
    std::deque<SoupBody> soups;
    Vec3 origin;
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
    state_->soups.clear();
    for (DebrisSlot& slot : state_->slots) {
        slot.box.reset();
    }
}

void DebrisPhysics::burst(DebrisKind kind, const Block& source, const Color& color, Vec2 blowFrom,
                          const Terrain& terrain) {
    constexpr double furthestFromOrigin = 500;
    State& state = *state_;
    const Vec2 middle = source.centre.plan();
    if (state.budget.activeCount() == 0 || distance(source.centre, state.origin) > furthestFromOrigin) {
        clear();
        state.origin = source.centre;
    }
    if (kind == DebrisKind::BuildingChunk) {
        state.walls.clear(); // One of them has just come down.
    }
    state.addWallsAround(middle, terrain);
    state.addFloorsAround(source.centre, terrain.index());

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
        const Vec2 place = middle + along + leftOf(source.axis) * spread(source.half.y * 0.6);
        const double height = source.centre.z + std::max(size.z - source.half.z, spread(source.half.z * 0.8));
        DebrisSlot& slot = state.slots[handle.index];
        slot.box.emplace(state.world, size, atHeight(place, height) - state.origin, source.axis, 1);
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
    for (DebrisSlot& slot : state_->slots) {
        if (slot.box) {
            slot.before = slot.box->body().getCenterOfMassPosition();
        }
    }
    state_->world.stepSimulation(static_cast<btScalar>(seconds), mostSubsteps);
    for (DebrisSlot& slot : state_->slots) {
        slot.age += seconds;
        if (slot.box && !state_->soups.empty() && slot.before != slot.box->body().getCenterOfMassPosition()) {
            undoPassage(state_->world, slot.box->body(), slot.before);
        }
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
            figure.at = state_->origin + Vec3{centre.x(), centre.y(), centre.z()};
            figure.tumble = Orientation{turn.x(), turn.y(), turn.z(), turn.w()};
            figure.size = figure.size * left;
        }
    }
}

} // namespace alcove::editor::preview
