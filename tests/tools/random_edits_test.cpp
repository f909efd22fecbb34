#include "analysis/checks/live_check.hpp"
#include "document/derive.hpp"
#include "document/edits/instances.hpp"
#include "document/edits/references.hpp"
#include "support/scenes.hpp"
#include "tools/desk.hpp"

#include <gtest/gtest.h>

#include <map>

namespace alcove::editor {
namespace {

Level playground() {
    Level level = test::foreignPair(test::emptyLevel());
    level.catalog.props = {{.id = "keg"}, {.id = "statue", .radius = 0.6, .height = 3, .cover = true}};
    level.catalog.territories[0].props = {{"keg", 2}, {"statue", 1}};
    level.catalog.territories[0].propDensity = {1, 3};
    addBlankTemplate(level.catalog, "Cell");
    level.catalog.templates.edit(0).id = level.catalog.templates.edit(0).room.id = "cell";
    return level;
}

/// Does at random what a designer can do, aiming mostly at things that are there.
class Monkey {
public:
    Monkey(test::Desk& desk, std::uint64_t seed, bool climbs) : desk_(desk), random_(seed), climbs_(climbs) {
        constexpr std::array withHeight{"stairs", "ramp", "platform", "pit", "opening", "structure"};
        for (const ToolInfo& tool : allTools()) {
            if (climbs || std::ranges::count(withHeight, std::string_view(tool.id)) == 0) {
                tools_.push_back(tool.id);
            }
        }
        desk.workspace.brush.model = test::crateModel();
    }

    void act() {
        constexpr std::size_t mostRooms = 7;
        constexpr std::size_t mostWalls = 70;
        const Level& level = desk_.level();
        const bool isCrowded = level.rooms.size() > mostRooms || level.walls.size() > mostWalls ||
                               level.structures.size() > mostWalls / 2 ||
                               std::ranges::any_of(level.rooms, [](const Room& room) {
                                   return room.spawns.size() + room.torches.size() + room.propSlots.size() > 24;
                               });
        desk_.held = {
            .reach = 0.3, .shift = random_.chance(0.1), .control = random_.chance(0.1), .alt = random_.chance(0.2)};
        const double choice = random_.unit();
        if (isCrowded && choice < 0.4) {
            clearSomeSpace();
        } else if (climbs_ && choice < 0.06) {
            desk_.workspace.showStorey(level, std::array{-4.0, 0.0, 0.0, 1.0, 4.0}.at(random_.below(5)));
        } else if (climbs_ && choice < 0.1) {
            raiseSelection(desk_.context(), random_.between(-2, 2));
        } else if (choice < 0.65) {
            useTool();
        } else if (choice < 0.9) {
            runCommand();
        } else {
            changeProject();
        }
        pruneSelection(desk_.workspace, desk_.level());
    }

private:
    template <class Items>
    const auto& oneOf(const Items& items) {
        return items[random_.below(items.size())];
    }

    Vec2 anywhere() { return {random_.uniform(-12, 32), random_.uniform(-12, 22)}; }

    Vec2 somewhere() {
        const Level& level = desk_.level();
        std::vector<Vec2> places{anywhere()};
        if (!level.rooms.empty()) {
            const Room& room = oneOf(level.rooms);
            const Segment edge = edgeOf(room.outline, random_.below(room.outline.size()));
            places.insert(places.end(), {edge.a, lerp(edge.a, edge.b, random_.unit()),
                                         lerp(edge.a, interiorPoint(room.outline), random_.unit())});
            forEachContent(room, [&](ObjectKind, const auto& item) { places.push_back(item.at); });
            std::ranges::transform(room.doors, std::back_inserter(places),
                                   [](const Door& door) { return door.span.middle(); });
        }
        if (!level.walls.empty()) {
            places.push_back(oneOf(oneOf(level.walls).points));
        }
        return oneOf(places);
    }

    void useTool() {
        const Catalog& catalog = desk_.level().catalog;
        Brush& brush = desk_.workspace.brush;
        brush.territory = oneOf(catalog.territories).id;
        brush.prop = oneOf(catalog.props).id;
        brush.roomTemplate = oneOf(catalog.templates).id;
        brush.obstacleHeight = random_.uniform(0.5, 4);
        desk_.use(random_.chance(0.45) ? "select" : oneOf(tools_));
        for (int strokes = random_.between(1, 3); strokes > 0; --strokes) {
            const Vec2 from = somewhere();
            const Vec2 to = from + Vec2{random_.uniform(-7, 7), random_.uniform(-7, 7)};
            desk_.held.doubleClick = random_.chance(0.1);
            desk_.drag(from, random_.chance(0.4) ? from : to);
            desk_.tool().preview(desk_.context(), desk_.pointerAt(to));
        }
        desk_.key(random_.chance(0.7) ? ToolKey::Confirm : ToolKey::Turn);
        desk_.tool().cancel(desk_.context());
    }

    void clearSomeSpace() {
        desk_.workspace.selection.clear();
        desk_.use("select");
        const Vec2 middle = somewhere();
        desk_.drag(middle - Vec2{12, 12}, middle + Vec2{12, 12});
        if (!desk_.level().rooms.empty()) {
            desk_.workspace.selection.insert(roomRef(oneOf(desk_.level().rooms).id));
        }
        deleteSelection(desk_.context());
    }

    void runCommand() {
        const ToolContext context = desk_.context();
        switch (random_.below(8)) {
        case 0:
            return deleteSelection(context);
        case 1:
            return turnSelection(context, 15.0 * random_.between(1, 23));
        case 2:
            return mirrorSelection(context);
        case 3:
            return duplicateSelection(context);
        case 4:
            clipboard_ = copySelection(context);
            return;
        case 5:
            return paste(context, clipboard_, anywhere());
        case 6:
            return nudgeSelection(context, {0.5, 0});
        default:
            desk_.workspace.brush.dressingSeed = random_.next();
            dressSelection(context);
        }
    }

    void changeRoom(const Room& room, const std::string& name) {
        const ToolContext context = desk_.context();
        NewIds ids(desk_.document);
        desk_.document.edit("Change room", [&](Level& level) {
            if (room.instance) {
                detachInstance(level, room.id);
            } else if (level.catalog.templates.size() < 4) {
                makeTemplate(level, context.index, room.id, name, ids);
            } else if (!room.spawns.empty()) {
                level.waivers.push_back({"visible-spawn", oneOf(room.spawns).id, name});
            }
        });
    }

    void changeProject() {
        const Level level = desk_.level();
        const std::string name = "name-" + std::to_string(random_.next() % 1'000'000'000);
        const std::size_t choice = random_.below(5);
        if (desk_.document.showsTemplate()) {
            desk_.document.showLevel(desk_.document.stage().level);
        } else if (choice == 0) {
            renameEverywhere(desk_.document, {ObjectKind::Territory, oneOf(level.catalog.territories).id, {}}, name);
        } else if (choice == 1 && !desk_.workspace.selection.empty() && !whyNotRename(level, desk_.selected(), name)) {
            renameEverywhere(desk_.document, desk_.selected(), name);
        } else if (choice == 2 && !level.rooms.empty()) {
            changeRoom(oneOf(level.rooms), name);
        } else {
            desk_.document.edit("Change tables", [&](Level& edited) {
                edited.catalog.territories[0].density = {random_.between(0, 3), random_.between(1, 6)};
                edited.catalog.enemies[0].height = random_.uniform(0.5, 3);
                edited.fog.cutoff = random_.between(8, 20);
            });
        }
    }

    test::Desk& desk_;
    Random random_;
    bool climbs_;
    std::vector<const char*> tools_;
    Fragment clipboard_;
};

void expectLiveCheckIsFresh(LiveCheck& live, const Level& level) {
    live.wait();
    std::vector<Finding> findings;
    std::ranges::transform(live.findings(), std::back_inserter(findings), [](const Finding* each) { return *each; });
    const std::vector<Finding> fresh = checkLevel(level, {.threads = 1});
    const auto [kept, found] = std::ranges::mismatch(findings, fresh);
    ASSERT_TRUE(findings == fresh) << "live: " << (kept != findings.end() ? kept->message : "nothing")
                                   << "\nfresh: " << (found != fresh.end() ? found->message : "nothing");
}

TEST(RandomEdits, TenThousandOfThemUndoToTheOriginalBytes) {
    constexpr std::size_t edits = 10'000;
    constexpr int actsPerComparison = 25;
    test::Desk desk(playground());
    const std::string original = desk.bytes();
    const Project originalProject = desk.document.project();
    Monkey monkey(desk, 7, false);
    LiveCheck live;

    // Counting the history is too slow to do after every act.
    for (int acts = 0; acts % actsPerComparison != 0 || desk.document.undoNames().size() < edits; ++acts) {
        const std::uint64_t revision = desk.document.revision();
        monkey.act();
        SCOPED_TRACE("act " + std::to_string(acts) + ", after " + desk.document.undoName());
        ASSERT_EQ(desk.document.takeRefusal(), "");
        if (desk.document.revision() != revision) {
            ASSERT_TRUE(parseLevel(desk.bytes(), "edited") == desk.level());
            live.update(desk.level());
        }
        if (acts % actsPerComparison == 0) {
            live.update(desk.level());
            ASSERT_NO_FATAL_FAILURE(expectLiveCheckIsFresh(live, desk.level()));
        }
    }

    while (desk.document.canUndo()) {
        desk.document.undo();
    }
    desk.document.showLevel(desk.document.stage().level);
    EXPECT_EQ(desk.bytes(), original);
    EXPECT_TRUE(desk.document.project() == originalProject);
    EXPECT_FALSE(desk.document.modified());
    live.update(desk.level());
    expectLiveCheckIsFresh(live, desk.level());
}

template <class T>
std::map<std::string, T> byId(const SharedList<T>& items) {
    std::map<std::string, T> sorted;
    std::ranges::for_each(items, [&](const T& item) { sorted[item.id] = item; });
    return sorted;
}

TEST(RandomEdits, WithHeightLeaveWhatDerivingAfreshGives) {
    test::Desk desk(playground());
    const std::string original = desk.bytes();
    Monkey monkey(desk, 11, true);
    std::size_t mostStructures = 0;
    for (int acts = 0; acts < 2500; ++acts) {
        monkey.act();
        SCOPED_TRACE("act " + std::to_string(acts) + ", after " + desk.document.undoName());
        ASSERT_EQ(desk.document.takeRefusal(), "");
        Level fresh = desk.level();
        fresh.structures.eraseIf([](const Structure& each) { return each.source != StructureSource::Authored; });
        fresh.meshes.eraseIf([](const NamedMesh& each) { return each.derived; });
        derive(fresh);
        ASSERT_TRUE(byId(fresh.structures) == byId(desk.level().structures));
        ASSERT_TRUE(byId(fresh.meshes) == byId(desk.level().meshes));
        ASSERT_TRUE(fresh.walls == desk.level().walls);
        ASSERT_EQ(placedMeshes(fresh).size(), fresh.structures.size());
        mostStructures = std::max(mostStructures, fresh.structures.size());
    }
    EXPECT_GT(mostStructures, 10U);
    EXPECT_TRUE(parseLevel(desk.bytes(), "edited") == desk.level());
    while (desk.document.canUndo()) {
        desk.document.undo();
    }
    desk.document.showLevel(desk.document.stage().level);
    EXPECT_EQ(desk.bytes(), original);
}

} // namespace
} // namespace alcove::editor
