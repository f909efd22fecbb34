// The expected values were worked out on paper, since a round trip through our own code would hide a mirror.

#include "formats/exporting/exported.hpp"

namespace alcove::test {
namespace {

struct HandPose {
    const char* axes;
    double turn;
    bool mirrored;
    const char* position;
    double yaw;
};

constexpr std::array handPoses{
    // On the plan the spawn is at (15, 21) facing east, (9, 25) north, (5, 19) west and (11, 15) south.
    HandPose{"unity", 0, false, "[15, 0, 21]", 90},
    HandPose{"unity", 90, false, "[9, 0, 25]", 0},
    HandPose{"unity", 180, false, "[5, 0, 19]", -90},
    HandPose{"unity", 270, false, "[11, 0, 15]", 180},
    HandPose{"godot", 0, false, "[15, 0, -21]", -90},
    HandPose{"godot", 90, false, "[9, 0, -25]", 0},
    HandPose{"godot", 180, false, "[5, 0, -19]", 90},
    HandPose{"godot", 270, false, "[11, 0, -15]", 180},
    HandPose{"unreal", 0, false, "[1500, -2100, 0]", 0},
    HandPose{"unreal", 90, false, "[900, -2500, 0]", -90},
    HandPose{"unreal", 180, false, "[500, -1900, 0]", 180},
    HandPose{"unreal", 270, false, "[1100, -1500, 0]", 90},
    // Mirrored and turned a quarter, it is at (9, 15) facing south.
    HandPose{"unity", 90, true, "[9, 0, 15]", 180},
    HandPose{"godot", 90, true, "[9, 0, -15]", 180},
    HandPose{"unreal", 90, true, "[900, -1500, 0]", 90},
};

using Triple = std::array<double, 3>;

Triple tripleOf(json::Node list) {
    return {list.at(0).number(), list.at(1).number(), list.at(2).number()};
}

/// v + 2 q x (q x v + w v), as every engine computes it.
Triple rotatedByQuaternion(json::Node rotation, Triple v) {
    const auto crossed = [q = tripleOf(rotation)](Triple u) {
        return Triple{q[1] * u[2] - q[2] * u[1], q[2] * u[0] - q[0] * u[2], q[0] * u[1] - q[1] * u[0]};
    };
    const double w = rotation.at(3).number();
    const Triple once = crossed(v);
    const Triple twice = crossed({once[0] + w * v[0], once[1] + w * v[1], once[2] + w * v[2]});
    return {v[0] + 2 * twice[0], v[1] + 2 * twice[1], v[2] + 2 * twice[2]};
}

TEST_F(Exported, AxesMatchHandComputedPosesAndTemplatesLandOnThem) {
    for (const HandPose& hand : handPoses) {
        SCOPED_TRACE(testing::Message() << hand.axes << " turned " << hand.turn);
        const auto tree = json::Tree::load(write(turnedCorner(hand.turn, hand.mirrored), "level", "a.json", hand.axes));
        const json::Node room = tree.root()["rooms"].at(0);
        const json::Node spawn = room["spawns"].at(0)["engineSpace"];
        EXPECT_EQ(spawn["position"].dump(), hand.position);
        EXPECT_EQ(spawn["yaw"].number(), hand.yaw);

        // What a game does with a prefab: scale, rotate and move the template's own point.
        const json::Node instance = room["instance"]["engineSpace"];
        Triple local = tripleOf(tree.root()["templates"].at(0)["room"]["spawns"].at(0)["engineSpace"]["position"]);
        local[0] *= instance["scale"].at(0).number();
        const Triple turned = rotatedByQuaternion(instance["rotation"], local);
        for (std::size_t axis = 0; axis < 3; ++axis) {
            EXPECT_NEAR(tripleOf(instance["position"])[axis] + turned[axis], tripleOf(spawn["position"])[axis], 1e-9);
        }
    }
}

TEST_F(Exported, DoorsFaceInwardAndTorchesHangAtTheirHeight) {
    const auto tree = json::Tree::load(write(turnedCorner(0), "level", "a.json", "unreal"));
    const json::Node room = tree.root()["rooms"].at(0);
    EXPECT_EQ(room["doors"].at(0)["engineSpace"]["yaw"].number(), -90);
    EXPECT_EQ(room["doors"].at(0)["engineSpace"]["width"].number(), 100);
    EXPECT_EQ(room["torches"].at(0)["engineSpace"]["position"].dump(), "[1100, -2400, 200]");
}

TEST_F(Exported, EnginePositionsAreNotKeptToGoStale) {
    EXPECT_TRUE(loadLevel(write(everyKeyLevel(), "level", "a.json", "godot")) == everyKeyLevel());
}

} // namespace
} // namespace alcove::test
