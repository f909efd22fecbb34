// Two editors and another program work on one project at random, with crashes, recoveries, undo and saves. A referee
// follows each of them on a plain tree of facts, with a merge of its own, and must foretell every conflict and result.

#include "document/derive.hpp"
#include "session/projects.hpp"
#include "session/session.hpp"

namespace alcove::test {
namespace {

using namespace editor;

struct Facts {
    std::string value;
    std::map<std::string, std::shared_ptr<Facts>> parts;

    Facts& operator[](const std::string& name) {
        return *parts.try_emplace(name, std::make_shared<Facts>()).first->second;
    }

    std::string text() const {
        std::string all = value;
        for (const auto& [name, part] : parts) {
            all += "(" + name + " " + part->text() + ")";
        }
        return all;
    }
};

using MaybeFacts = std::shared_ptr<Facts>;

MaybeFacts factsOf(const Project& project) {
    Facts facts;
    const Level& level = project.levels.front().level;
    facts["name"].value = level.name;
    facts["fog"].value = std::to_string(level.fog.cutoff);
    for (const Enemy& enemy : project.catalog.enemies) {
        facts[enemy.id]["health"].value = std::to_string(enemy.health);
        facts[enemy.id]["speed"].value = std::to_string(enemy.speed);
    }
    for (const Room& room : level.rooms) {
        facts[room.id]["name"].value = room.name;
        facts[room.id]["elevation"].value = std::to_string(room.elevation);
        for (const Spawn& spawn : room.spawns) {
            facts[room.id][spawn.id]["x"].value = std::to_string(spawn.at.x);
            facts[room.id][spawn.id]["facing"].value = std::to_string(spawn.facing);
        }
    }
    for (const Wall& wall : level.walls) {
        if (wall.source == WallSource::Authored) {
            facts[wall.room][wall.id].value = std::to_string(wall.height);
        }
    }
    for (const auto [structure, mesh] : placedMeshes(level)) {
        if (structure->source == StructureSource::Authored) {
            facts[structure->id].value = std::to_string(mesh->shape.bounds().max.z);
        }
    }
    return std::make_shared<Facts>(facts);
}

MaybeFacts mergeFacts(const MaybeFacts& base, const MaybeFacts& ours, const MaybeFacts& theirs, Side side,
                      std::size_t& conflicts) {
    const auto textOf = [](const MaybeFacts& facts) { return facts ? facts->text() : "nothing"; };
    if (textOf(theirs) == textOf(base) || textOf(theirs) == textOf(ours)) {
        return ours;
    }
    if (textOf(ours) == textOf(base)) {
        return theirs;
    }
    if (!ours || !theirs || ours->parts.empty()) {
        ++conflicts;
        return side == Side::Ours ? ours : theirs;
    }
    const auto partOf = [](const MaybeFacts& facts, const std::string& name) {
        return facts && facts->parts.contains(name) ? facts->parts.at(name) : nullptr;
    };
    auto merged = std::make_shared<Facts>(*ours);
    merged->parts.insert(theirs->parts.begin(), theirs->parts.end());
    for (auto& [name, part] : merged->parts) {
        part = mergeFacts(partOf(base, name), partOf(ours, name), partOf(theirs, name), side, conflicts);
    }
    std::erase_if(merged->parts, [](const auto& entry) { return !entry.second; });
    return merged;
}

struct Designer {
    std::filesystem::path recovery;
    std::unique_ptr<Session> session;
    bool crashed = false;
    MaybeFacts base;
    std::vector<MaybeFacts> history; ///< The last is what the document holds.
};

class TwoEditors : public testing::TestWithParam<std::tuple<const char*, int>> {
protected:
    TwoEditors() {
        Level level{.name = "Shared", .catalog = {.enemies = {{.id = "rat"}}}};
        addRoom(level);
        addRoom(level);
        derive(level);
        path.has_extension() ? saveLevelFile(level, path) : saveProject(projectOf(level), path);
        disk = factsOf(openProject(path));
        for (Designer& designer : designers) {
            start(designer, folder / ids.next("recovery"));
            designer.session->open(path);
            designer.base = disk;
            designer.history = {disk};
        }
    }

    static void start(Designer& designer, const std::filesystem::path& recovery) {
        designer.recovery = recovery;
        designer.session = std::make_unique<Session>(recovery);
    }

    void addRoom(Level& level) {
        level.rooms.push_back(
            {.id = ids.next("room"), .outline = rectangle({{0, 0}, {9, 9}}), .wallHeight = 3, .floor = true});
    }

    void editRoom(Level& level, double value) {
        Room& room = level.rooms.edit(random.below(level.rooms.size()));
        const std::string id = room.id;
        const std::size_t kind = random.below(9);
        if (kind == 0) {
            room.name = std::to_string(value);
        } else if (kind == 1) {
            room.elevation = value;
        } else if (kind == 2) {
            level.walls.push_back({.id = ids.next("wall"), .points = {{1, 1}, {2, 2}}, .height = value, .room = id});
        } else if (kind == 3 && level.rooms.size() > 1) {
            level.rooms.eraseIf([&](const Room& each) { return each.id == id; });
            level.walls.eraseIf([&](const Wall& wall) { return wall.room == id; });
        } else if (kind <= 5 || room.spawns.empty()) {
            room.spawns.push_back({ids.next("s"), {value, 1}});
        } else if (kind == 6) {
            room.spawns.pop_back();
        } else {
            Spawn& spawn = room.spawns[random.below(room.spawns.size())];
            (kind == 7 ? spawn.at.x : spawn.facing) = value;
        }
    }

    /// Every value is used once, so that no edit can stand in for another.
    void edit(Level& level) {
        const double value = ++edits;
        std::vector<Enemy>& enemies = level.catalog.enemies;
        const std::size_t kind = random.below(14);
        if (kind == 0) {
            level.name = std::to_string(value);
        } else if (kind == 1) {
            level.fog.cutoff = value;
        } else if (kind == 2 || enemies.empty()) {
            enemies.push_back({.id = ids.next("enemy")});
        } else if (kind <= 4) {
            (kind == 3 ? enemies.front().health : enemies.front().speed) = value;
        } else if (kind == 5) {
            addHill(level, ids.next("hill"), value);
        } else if (kind == 6 || level.rooms.empty()) {
            addRoom(level);
        } else {
            editRoom(level, value);
        }
    }

    /// Answers whatever the session asks after it has met the disk, and holds it to the referee.
    void settle(Designer& designer) {
        Session& session = *designer.session;
        const Side side = random.chance(0.5) ? Side::Ours : Side::Theirs;
        std::size_t foretold = 0;
        const MaybeFacts expected = mergeFacts(designer.base, designer.history.back(), disk, side, foretold);
        ASSERT_EQ(session.conflicts().size(), foretold);
        conflicts += foretold;
        ASSERT_NE(session.resolve(allFrom(session.conflicts(), side)), Session::Outside::Conflict);
        for (MaybeFacts& state : designer.history) {
            state = mergeFacts(designer.base, state, disk, Side::Ours, foretold);
        }
        if (designer.history.back()->text() != expected->text()) {
            designer.history.push_back(expected);
        }
        designer.base = disk;
    }

    void save(Designer& designer) {
        if (random.chance(0.5)) {
            designer.session->checkOutside();
            settle(designer);
        }
        std::size_t foretold = 0;
        const MaybeFacts expected = mergeFacts(designer.base, designer.history.back(), disk, Side::Ours, foretold);
        ASSERT_EQ(refusalOf([&] { designer.session->save(); }) == "accepted", foretold == 0);
        if (foretold == 0) {
            settle(designer);
            disk = designer.base = expected;
            const Level& level = designer.session->document().level();
            EXPECT_FALSE(designer.session->document().modified());
            EXPECT_THAT(openLevel(path).walls, testing::UnorderedElementsAreArray(level.walls));
            EXPECT_THAT(openLevel(path).structures, testing::UnorderedElementsAreArray(level.structures));
        }
    }

    void crash(Designer& designer) {
        designer.session->flushAutosave();
        const std::filesystem::path left = folder / ids.next("recovery");
        std::filesystem::copy(designer.recovery, left, std::filesystem::copy_options::recursive);
        start(designer, left);
        designer.crashed = true;
    }

    void recover(Designer& designer) {
        designer.session->recover(designer.session->recoveries().at(0));
        designer.history = {designer.history.back()};
        designer.crashed = false;
        ++recoveries;
        settle(designer);
    }

    void changeOutside() {
        Document document(openProject(path));
        document.edit("Edit", [&](Level& level) { edit(level); });
        path.has_extension() ? saveLevelFile(document.level(), path) : saveProject(document.project(), path);
        disk = factsOf(document.project());
    }

    void act(Designer& designer) {
        Document& document = designer.session->document();
        const double roll = random.unit();
        if (roll < 0.12) {
            changeOutside();
        } else if (designer.crashed) {
            recover(designer);
        } else if (roll < 0.2 && document.modified()) {
            crash(designer);
        } else if (roll < 0.32) {
            save(designer);
        } else if (roll < 0.38) {
            designer.session->checkOutside();
            settle(designer);
        } else if (roll < 0.45 && designer.history.size() > 1) {
            document.undo();
            designer.history.pop_back();
        } else {
            ASSERT_TRUE(document.edit("Edit", [&](Level& level) { edit(level); })) << document.takeRefusal();
            designer.history.push_back(factsOf(document.project()));
        }
    }

    TempFolder folder;
    std::filesystem::path path = folder / std::get<0>(GetParam());
    Random random{static_cast<std::uint64_t>(std::get<1>(GetParam()))};
    IdSource ids{1};
    std::array<Designer, 2> designers;
    MaybeFacts disk;
    int edits = 100;
    int recoveries = 0;
    std::size_t conflicts = 0;
};

TEST_P(TwoEditors, LoseNoEditAndAreAskedAboutRealConflictsOnly) {
    for (int step = 0; step < 150 || conflicts < 3 || recoveries < 3; ++step) {
        SCOPED_TRACE(step);
        ASSERT_LT(step, 2000);
        Designer& designer = designers.at(random.below(2));
        ASSERT_NO_FATAL_FAILURE(act(designer));
        if (!designer.crashed) {
            ASSERT_EQ(factsOf(designer.session->document().project())->text(), designer.history.back()->text());
        }
        ASSERT_EQ(factsOf(openProject(path))->text(), disk->text());
    }
}

INSTANTIATE_TEST_SUITE_P(Seeds, TwoEditors,
                         testing::Combine(testing::Values("project", "level.json"), testing::Range(1, 5)),
                         [](const auto& run) {
                             const std::string kind = std::get<0>(run.param);
                             return kind.substr(0, kind.find('.')) + std::to_string(std::get<1>(run.param));
                         });

} // namespace
} // namespace alcove::test
