#include "formats/importing/referee.hpp"

#include "support/paths.hpp"

#include <alcove/level_index.hpp>
#include <alcove/level_io.hpp>
#include <alcove/text_file.hpp>

#include <fmt/core.h>

#include <set>

namespace alcove::test {
namespace {

constexpr double touching = 2e-3;

Import importUnjudged(const std::string& name, std::string bytes, const ImportOptions& options) {
    editor::imports::SourceFile file = editor::imports::loadSourceFile(fixturePath("vault.json"));
    file.path = fixturePath(name);
    file.bytes = std::move(bytes);
    file.part = options.part;
    return convertSource(readSource(file), options);
}

bool isOnDoor(const Room& room, Vec2 point) {
    return std::ranges::any_of(room.doors, [&](const Door& door) { return distance(door.span, point) < touching; });
}

bool isOnWall(const LevelIndex& index, Vec2 point) {
    bool found = false;
    index.forEachSegment(Box::around(point, touching), [&](const WallSegment& near) {
        found = found || (near.wall->blocksMovement && distance(near.segment, point) < touching);
    });
    return found;
}

void expectClosedButForDoors(const LevelIndex& index, const Room& room) {
    for (std::size_t edge = 0; edge < room.outline.size(); ++edge) {
        const Segment side = edgeOf(room.outline, edge);
        const int steps = 1 + std::min(50, static_cast<int>(side.length() * 3));
        for (int step = 0; step < steps; ++step) {
            const Vec2 point = lerp(side.a, side.b, (step + 0.5) / steps);
            ASSERT_TRUE(isOnWall(index, point) || isOnDoor(room, point)) << "open at " << point.x << ", " << point.y;
            const Vec2 inside = point + leftOf(normalized(side.b - side.a)) * 1e-5;
            index.forEachRoom({inside, inside}, [&](const Room& other) {
                EXPECT_TRUE(&other == &room || !contains(other.outline, inside)) << "overlaps " << other.id;
            });
        }
    }
}

const Room* roomBeyond(const Level& level, const Room& room, const Door& door) {
    return roomHolding(level, door.span.middle() - inwardNormal(room, door) * 1e-5);
}

} // namespace

std::filesystem::path fixturePath(const std::string& name) {
    return sourceFolder() / "tests/formats/importing/fixtures" / pathFromUtf8(name);
}

std::string fixtureText(const std::string& name) {
    return readBytes(fixturePath(name));
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    EXPECT_NE(text.find(from), std::string::npos) << from;
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

Import importText(const std::string& name, std::string bytes, const ImportOptions& options) {
    Import made = importUnjudged(name, std::move(bytes), options);
    expectSound(made.level);
    return made;
}

Import importFixture(const std::string& name, const ImportOptions& options) {
    return importText(name, fixtureText(name), options);
}

std::string refusalOf(const std::string& name, std::string bytes, const ImportOptions& options) {
    try {
        importUnjudged(name, std::move(bytes), options);
        return {};
    } catch (const InputError& error) {
        return error.what();
    }
}

std::string tiledMapOf(const std::vector<std::string>& rows) {
    std::string cells;
    std::string objects;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t column = 0; column < rows[row].size(); ++column) {
            const char cell = rows[row][column];
            cells += cell == '#' ? "1," : cell == '~' ? "2," : "0,";
            if (cell == 'e' || cell == '@' || cell == '+') {
                objects += fmt::format(R"(<object type="{}" x="{}" y="{}" width="10" height="10"/>)",
                                       cell == 'e'   ? "enemy"
                                       : cell == '@' ? "start"
                                                     : "door",
                                       10 * column, 10 * row);
            }
        }
    }
    const std::string size = fmt::format(R"(width="{}" height="{}")", rows.front().size(), rows.size());
    return fmt::format(R"(<map {0} tilewidth="10" tileheight="10"><tileset><tile id="1" type="water"/></tileset>)"
                       R"(<layer name="Walls" {0}><data encoding="csv">{1})"
                       R"(</data></layer><objectgroup name="Things">{2}</objectgroup></map>)",
                       size, cells, objects);
}

void expectSound(const Level& level) {
    EXPECT_EQ(levelToText(parseLevel(levelToText(level), "saved")), levelToText(level));
    const LevelIndex index(level);
    for (const Room& room : level.rooms) {
        SCOPED_TRACE(room.id);
        ASSERT_GT(signedArea(room.outline), 0);
        if (!level.structures.empty()) {
            continue; // tests/formats/scene judges rooms that have height.
        }
        expectClosedButForDoors(index, room);
        for (const Door& door : room.doors) {
            EXPECT_LT(distanceToOutline(room.outline, door.span.middle()), touching);
            const Room* beyond = roomBeyond(level, room, door);
            EXPECT_TRUE(beyond == nullptr || isOnDoor(*beyond, door.span.middle())) << door.id;
        }
        for (const Spawn& spawn : room.spawns) {
            EXPECT_TRUE(contains(room.outline, spawn.at) && index.isClear(spawn.at, 1e-5)) << spawn.id;
        }
    }
}

bool crossesWall(const Level& level, const Segment& path, bool Wall::* blocks) {
    return std::ranges::any_of(level.walls, [&](const Wall& wall) {
        for (std::size_t index = 0; wall.*blocks && index < wall.segmentCount(); ++index) {
            if (crossing(path, wall.segment(index))) {
                return true;
            }
        }
        return false;
    });
}

double lengthOfWalls(const Level& level) {
    double total = 0;
    for (const Wall& wall : level.walls) {
        for (std::size_t index = 0; wall.blocksSight && index < wall.segmentCount(); ++index) {
            total += wall.segment(index).length();
        }
    }
    return total;
}

const Room* roomHolding(const Level& level, Vec2 point) {
    const auto room =
        std::ranges::find_if(level.rooms, [&](const Room& each) { return contains(each.outline, point); });
    return room == level.rooms.end() ? nullptr : &*room;
}

std::vector<Spawn> spawnsOf(const Level& level) {
    std::vector<Spawn> spawns;
    for (const Room& room : level.rooms) {
        spawns.insert(spawns.end(), room.spawns.begin(), room.spawns.end());
    }
    return spawns;
}

std::size_t countReachable(const Level& level) {
    std::set<const Room*> seen{nullptr};
    for (std::vector<const Room*> waiting{roomHolding(level, *level.player.start)}; !waiting.empty();) {
        const Room* room = waiting.back();
        waiting.pop_back();
        if (seen.insert(room).second) {
            for (const Door& door : room->doors) {
                waiting.push_back(roomBeyond(level, *room, door));
            }
        }
    }
    return seen.size() - 1;
}

} // namespace alcove::test

void alcove::PrintTo(const Vec2& point, std::ostream* out) {
    *out << "(" << point.x << ", " << point.y << ")";
}

void alcove::PrintTo(const Spawn& spawn, std::ostream* out) {
    *out << spawn.id << " at ";
    PrintTo(spawn.at, out);
}
