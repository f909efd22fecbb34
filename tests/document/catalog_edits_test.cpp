#include "document/camera_presets.hpp"
#include "document/document.hpp"
#include "document/edits/catalog_edits.hpp"
#include "document/starter_project.hpp"

#include <gmock/gmock.h>

namespace alcove::editor {
namespace {

using testing::DoubleEq;
using testing::ElementsAre;

TEST(Chances, LeaveOutRowsThatCannotBeDrawn) {
    const Catalog catalog{.enemies = {{.id = "a"}, {.id = "b"}, {.id = "c"}}};
    EXPECT_THAT(chancesOf({{"a", 3}, {"b", 1}, {"c", 0}, {"gone", 4}}, catalog, ObjectKind::Enemy),
                ElementsAre(DoubleEq(0.75), DoubleEq(0.25), 0, 0));
    EXPECT_THAT(chancesOf({{"a", 0}}, catalog, ObjectKind::Enemy), ElementsAre(0));
    EXPECT_THAT(chancesOf({{"a", 1}}, catalog, ObjectKind::PropKind), ElementsAre(0));
}

TEST(CatalogEntries, TwoBranchesNeverPickTheSameId) {
    Catalog ours;
    Catalog theirs;
    for (const ObjectKind kind : {ObjectKind::Enemy, ObjectKind::PropKind, ObjectKind::Territory}) {
        const std::string id = addEntry(ours, kind, "Bone Pile");
        EXPECT_TRUE(id.starts_with("bone-pile-"));
        EXPECT_NE(id, addEntry(theirs, kind, "Bone Pile"));
    }
}

TEST(CatalogEntries, ADuplicateKeepsAllButItsName) {
    Catalog catalog{.enemies = {{.id = "brute", .height = 3}}};
    const std::string id = addEntry(catalog, ObjectKind::Enemy, "Ogre", "brute");
    EXPECT_EQ(catalog.enemies.back(), (Enemy{.id = id, .name = "Ogre", .height = 3}));
}

TEST(CatalogEntries, DeletingTakesThePoolButKeepsTableRows) {
    Catalog catalog = starterProject().catalog;
    removeEntry(catalog, {ObjectKind::Enemy, "skeleton", {}});
    EXPECT_TRUE(catalog.enemies.empty());
    EXPECT_TRUE(catalog.pools.empty());
    EXPECT_EQ(findById(catalog.territories, "undead")->enemies.size(), 1U);
}

TEST(CameraPresets, AreAcceptedAndKeepTheGamesAspect) {
    Document document(starterProject());
    document.edit("Widen", [](Level& level) { level.camera = {.fov = 30, .aspect = 2.4}; });
    for (const CameraPreset& preset : cameraPresets()) {
        EXPECT_TRUE(document.edit("Preset", [&](Level& level) { level.camera = withPreset(level.camera, preset); }))
            << preset.name;
        EXPECT_EQ(document.level().camera.aspect, 2.4);
        EXPECT_EQ(document.level().camera.rig, preset.camera.rig);
    }
}

} // namespace
} // namespace alcove::editor
