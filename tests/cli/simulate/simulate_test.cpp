#include "cli/run.hpp"
#include "document/storage/storage.hpp"
#include "support/paths.hpp"
#include "support/scenes.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <sstream>

namespace alcove::editor::cli {
namespace {

using testing::HasSubstr;

class SimulateCommand : public testing::Test {
protected:
    SimulateCommand() { saveLevelFile(test::pillarHall(), hall); }

    int simulate(const std::filesystem::path& path, std::vector<std::string> words) {
        words.insert(words.begin(), {"simulate", path.string()});
        out.str("");
        err.str("");
        return static_cast<int>(run(words, out, err));
    }

    test::TempFolder folder;
    std::filesystem::path hall = folder / "hall.json";
    std::ostringstream out;
    std::ostringstream err;
};

TEST_F(SimulateCommand, PrintsTheContractsKeys) {
    ASSERT_EQ(simulate(hall, {"--seed", "3", "--runs", "20", "--route", "dash", "--json"}), 0) << err.str();
    const auto report = nlohmann::json::parse(out.str());
    EXPECT_EQ(report.at("hash").get<std::string>().size(), 16U);
    EXPECT_GT(report.at("popIns"), 0);
    EXPECT_EQ(report.at("spawned").at("skeleton").get<int>() + report.at("spawned").at("rat").get<int>(), 40);
    EXPECT_FALSE(report.contains("streaming"));

    const auto& room = report.at("rooms").at(0);
    EXPECT_EQ(room.at("id"), "hall");
    EXPECT_EQ(room.at("min"), 2);
    EXPECT_EQ(room.at("max"), 2);

    const auto& pool = report.at("pools").at(1);
    EXPECT_EQ(pool.at("prefab"), "skeleton");
    EXPECT_EQ(pool.at("warmUp"), 0);
    EXPECT_EQ(pool.at("peak"), 2);
    EXPECT_EQ(pool.at("grew"), report.at("spawned").at("skeleton"));
    EXPECT_EQ(pool.at("recommended"), 2);
}

TEST_F(SimulateCommand, TakesAProjectGeneratedFloorsOrAFolder) {
    EXPECT_EQ(simulate(test::sourceFolder(), {"--runs", "2"}), 0) << err.str();
    EXPECT_THAT(out.str(), HasSubstr("great-hall"));
    EXPECT_EQ(simulate(test::sourceFolder(), {"--runs", "2", "--generate", "5"}), 0) << err.str();
    EXPECT_THAT(out.str(), HasSubstr("corridors"));
    EXPECT_EQ(simulate(folder.path(), {"--runs", "2", "--strict"}), 1) << err.str();
    EXPECT_THAT(out.str(), HasSubstr("hall.json"));
}

TEST_F(SimulateCommand, AdvisesForEveryRouteUnlessOneIsNamed) {
    const auto skeletonsFor = [&](const std::vector<std::string>& options) {
        EXPECT_EQ(simulate(test::sourceFolder(), options), 0) << err.str();
        const auto pools = nlohmann::json::parse(out.str()).at("pools");
        const auto isSkeleton = [](const auto& pool) { return pool.at("prefab") == "skeleton"; };
        return std::ranges::find_if(pools, isSkeleton)->at("recommended").get<int>();
    };
    const int forEveryRoute = skeletonsFor({"--runs", "20", "--json"});
    EXPECT_GE(forEveryRoute, skeletonsFor({"--runs", "20", "--json", "--route", "dash"}));
    EXPECT_GT(forEveryRoute, skeletonsFor({"--runs", "20", "--json", "--route", "clear"}));
}

TEST_F(SimulateCommand, NamesWhatIsWrong) {
    for (const std::string option : {"--runs", "--route", "--step", "--generate"}) {
        EXPECT_EQ(simulate(hall, {option, "0"}), 2);
        EXPECT_THAT(err.str(), HasSubstr(option));
    }
    test::writeBytes(folder / "broken.json", "{");
    EXPECT_EQ(simulate(folder.path(), {"--json"}), 2);
    EXPECT_THAT(err.str(), HasSubstr("broken.json"));
    EXPECT_EQ(out.str(), "");
}

} // namespace
} // namespace alcove::editor::cli
