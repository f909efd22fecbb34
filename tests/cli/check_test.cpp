#include "cli/run.hpp"
#include "support/paths.hpp"
#include "support/referee.hpp"
#include "support/scenes.hpp"

#include <alcove/level_io.hpp>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <set>
#include <sstream>

namespace alcove::editor::cli {
namespace {

class CheckCommands : public testing::Test {
protected:
    int alcove(const std::vector<std::string>& words) {
        out.str("");
        err.str("");
        return run(words, out, err);
    }

    std::string fileOf(const Level& level) const {
        test::writeBytes(folder / "level.json", levelToText(level));
        return (folder / "level.json").string();
    }

    nlohmann::json printed() const { return nlohmann::json::parse(out.str()); }

    std::vector<nlohmann::json> visibleSpawns() const {
        std::vector<nlohmann::json> findings = printed()["findings"];
        std::erase_if(findings, [](const nlohmann::json& finding) { return finding["rule"] != "visible-spawn"; });
        return findings;
    }

    test::TempFolder folder;
    std::string output = (folder / "out.json").string();
    std::ostringstream out;
    std::ostringstream err;
};

TEST_F(CheckCommands, AnErrorIsExitCodeOneWithItsEvidence) {
    EXPECT_EQ(alcove({"check", fileOf(test::pillarHall()), "--json", "--threads", "1"}), 1);
    const nlohmann::json finding = visibleSpawns().at(0);
    EXPECT_EQ(finding["severity"], "error");
    EXPECT_EQ(finding["room"], "hall");
    EXPECT_EQ(finding["spawn"], "open");
    EXPECT_EQ(finding["door"], "hall-south");
    EXPECT_EQ(finding["enemy"], "skeleton");
    EXPECT_EQ(finding["eye"][2], 1.7);
    EXPECT_EQ(finding["proven"], true);
    EXPECT_TRUE(printed()["seconds"]["load"].is_number() && printed()["seconds"]["sight"].is_number());
    EXPECT_EQ(err.str(), "");
}

TEST_F(CheckCommands, RuleRunsOnlyTheNamedRules) {
    const std::string file = fileOf(test::pillarHall());
    const auto rulesFound = [&] {
        std::set<std::string> rules;
        for (const nlohmann::json report = printed(); const nlohmann::json& finding : report["findings"]) {
            rules.insert(finding["rule"].get<std::string>());
        }
        return rules;
    };
    EXPECT_EQ(alcove({"check", "--rule", "no-final-room", file, "--json"}), 0);
    EXPECT_THAT(rulesFound(), testing::ElementsAre("no-final-room"));
    EXPECT_EQ(printed()["seconds"]["sight"], 0);

    EXPECT_EQ(alcove({"check", file, "--rule", "visible-spawn", "no-start", "no-final-room", "--json"}), 1);
    EXPECT_THAT(rulesFound(), testing::ElementsAre("no-final-room", "visible-spawn"));
    EXPECT_EQ(alcove({"check", file, "--rule", "no-start", "--rule", "visible-spawn", "--json"}), 1);
    EXPECT_THAT(rulesFound(), testing::ElementsAre("visible-spawn"));

    EXPECT_EQ(alcove({"check", file, "--rule", "visible"}), 2);
    EXPECT_THAT(err.str(), testing::HasSubstr("no rule \"visible\"; the rules are visible-spawn, "));
    EXPECT_EQ(alcove({"check", file, "no-start"}), 2);
}

TEST_F(CheckCommands, AModelThatCannotBeReadIsAFinding) {
    Level level = test::pillarHall();
    level.catalog.enemies[0].appearance.model = "bones.glb";
    test::writeBytes(folder / "bones.glb", "version https://git-lfs.github.com/spec/v1\n");
    EXPECT_EQ(alcove({"check", fileOf(level), "--rule", "missing-model"}), 0);
    EXPECT_THAT(out.str(), testing::HasSubstr("\"bones.glb\" cannot be read"));
}

TEST_F(CheckCommands, TheStartIsANullDoor) {
    Level level = test::pillarHall();
    level.player.start = Vec2{8, 14};
    alcove({"check", fileOf(level), "--json"});
    EXPECT_TRUE(visibleSpawns().at(0)["door"].is_null());
}

TEST_F(CheckCommands, AWaiverInTheFileIsHonoured) {
    Level level = test::pillarHall();
    level.waivers.push_back({.rule = "visible-spawn", .subject = "open", .reason = "an ambush"});
    EXPECT_EQ(alcove({"check", fileOf(level), "--json"}), 0);
    EXPECT_TRUE(visibleSpawns().empty());
    EXPECT_EQ(printed()["waived"][0]["reason"], "an ambush");
}

TEST_F(CheckCommands, BadInputAndBadUsageAreExitCodeTwo) {
    test::writeBytes(folder / "broken.json", "{\n\"format\": oops}");
    EXPECT_EQ(alcove({"check", (folder / "broken.json").string(), "--json"}), 2);
    EXPECT_THAT(err.str(), testing::HasSubstr("broken.json: line 2"));
    EXPECT_EQ(out.str(), "");

    EXPECT_EQ(alcove({"check", fileOf(test::pillarHall()), "--threads", "many"}), 2);
    EXPECT_THAT(err.str(), testing::HasSubstr("--threads"));
    EXPECT_EQ(alcove({"check"}), 2);
    EXPECT_EQ(alcove({"frobnicate"}), 2);
    EXPECT_EQ(alcove({}), 2);
    EXPECT_EQ(alcove({"check", "--help"}), 0);
}

TEST_F(CheckCommands, FixWritesALevelThatPasses) {
    EXPECT_EQ(alcove({"fix", fileOf(test::pillarHall()), "-o", output, "--json"}), 0);
    const nlohmann::json moved = printed()["moved"].at(0);
    const Vec2 saved = loadLevel(output).rooms.front().spawns.back().at;
    EXPECT_EQ(moved["spawn"], "open");
    EXPECT_EQ(moved["from"], nlohmann::json({13, 9}));
    EXPECT_EQ(moved["to"], nlohmann::json({saved.x, saved.y}));
    EXPECT_EQ(alcove({"check", output}), 0);
}

TEST_F(CheckCommands, ScatterFillsAnEmptyRoom) {
    Level level = test::pillarHall();
    level.rooms.edit(0).spawns.clear();
    EXPECT_EQ(alcove({"scatter", fileOf(level), "-o", output, "--json"}), 0);
    EXPECT_EQ(printed()["added"], 5);
    EXPECT_EQ(alcove({"check", output}), 0);
    EXPECT_EQ(alcove({"scatter", output, "-o", output, "--room", "nowhere"}), 2);
}

TEST_F(CheckCommands, TheSampleHasTwoVisibleSpawnsAndNothingElse) {
    alcove({"check", test::sourceFolder().string(), "--json"});
    EXPECT_EQ(visibleSpawns().size(), 2U);
    EXPECT_EQ(printed()["findings"].size(), 2U) << out.str();
}

TEST_F(CheckCommands, FindsEverySpawnKnownToBeVisibleInTheSharedFloor) {
    const auto file = test::sharedFolder() / "levels/floor-6x6.json";
    if (!exists(file)) {
        GTEST_SKIP() << "no shared levels";
    }
    alcove({"check", file.string(), "--json"});
    const Level level = loadLevel(file);
    const auto pointOf = [](const nlohmann::json& point) { return Vec3{point[0], point[1], point[2]}; };
    std::set<std::string> found;
    for (const nlohmann::json& finding : visibleSpawns()) {
        const auto idOf = [&](const char* key) { return finding[key].get<std::string>(); };
        const Room& room = *findById(level.rooms, idOf("room"));
        EXPECT_EQ(test::Referee(level, room)
                      .faultOf(findById(room.doors, idOf("door")), pointOf(finding["eye"]), pointOf(finding["target"]),
                               findById(room.spawns, idOf("spawn"))->at,
                               *findById(level.catalog.enemies, idOf("enemy")), finding["severity"] == "error"),
                  "");
        found.insert(idOf("spawn"));
    }
    const auto known = nlohmann::json::parse(test::readBytes(file.parent_path() / "floor-6x6.visible.json"));
    EXPECT_THAT(found, testing::IsSupersetOf(known["visible"].get<std::vector<std::string>>()));
}

} // namespace
} // namespace alcove::editor::cli
