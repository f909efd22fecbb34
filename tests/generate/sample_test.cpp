#include "sample.hpp"

#include "analysis/checks/template_grid.hpp"
#include "analysis/storeys.hpp"
#include "document/derive.hpp"

#include <gmock/gmock.h>

namespace alcove::test {
namespace {

using namespace editor;

TEST(SampleProject, HasTwoVisibleSpawnsToLearnOnAndNoOtherFinding) {
    const Level level = sampleCrypt();
    const std::vector<Finding> findings = checkLevel(level);
    ASSERT_EQ(findings.size(), 2) << findingsOf(level);
    EXPECT_EQ(findings[0].rule, "visible-spawn");
    EXPECT_EQ(findings[0].severity, Severity::Error);
    EXPECT_EQ(findings[1].rule, "visible-spawn");
    EXPECT_EQ(findings[1].severity, Severity::Warning);
}

TEST(SampleProject, TheChapelHasThreeStoreysAndNoFinding) {
    const Level level = openLevel(sourceFolder(), "chapel");
    EXPECT_EQ(storeysOf(level).size(), 3U);
    EXPECT_EQ(findingsOf(level), "");
}

TEST(SampleProject, TheThroneRoomLocksHasThreeWavesAndNoFinding) {
    const Level level = openLevel(sourceFolder(), "throne");
    EXPECT_EQ(findById(level.rooms, "throne-room")->lock, RoomLock::UntilCleared);
    EXPECT_EQ(findById(level.rooms, "throne-room")->waves.size(), 3U);
    EXPECT_EQ(findingsOf(level), "");
}

TEST(SampleProject, EveryCombatTemplateServesEveryTerritoryWithAllSocketsOpen) {
    const Level level = sampleCrypt();
    int served = 0;
    for (const TemplateFit& fit : templateGrid(level)) {
        EXPECT_EQ(fit.hidden, fit.points) << fit.roomTemplate << ", " << fit.territory;
        EXPECT_TRUE(fit.points == 0 || fit.verdict == TemplateFit::Verdict::Enough) << fit.roomTemplate;
        served += fit.points > 0 ? 1 : 0;
    }
    EXPECT_GE(served, 10 * 4);
}

TEST(SampleProject, ItsTemplatesAreCleanInThirdPersonToo) {
    Level level = sampleCrypt();
    level.camera.rig = Rig::ThirdPerson;
    for (const RoomTemplate& source : level.catalog.templates) {
        EXPECT_THAT(checkLevel(templateLevel(level, source), {.isTemplate = true}), testing::IsEmpty()) << source.id;
    }
}

TEST(SampleProject, IsStoredExactlyAsASaveWritesIt) {
    const TempFolder copy;
    saveProject(openProject(sourceFolder()), copy.path());
    int compared = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(copy.path())) {
        if (entry.path().extension() == ".json") {
            EXPECT_EQ(readBytes(entry.path()),
                      readBytes(sourceFolder() / entry.path().lexically_relative(copy.path())));
            ++compared;
        }
    }
    EXPECT_GT(compared, 30);
}

} // namespace
} // namespace alcove::test
