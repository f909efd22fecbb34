#pragma once

#include "formats/engine/engine_source.hpp"
#include "formats/engine/write_back.hpp"
#include "support/paths.hpp"

#include <gmock/gmock.h>

// The fixtures are one small game, made once for each engine: a hall with a screen on its left, a pane of glass on its
// right, and an instance of a two-point spawner behind each.

namespace alcove::test {

namespace engine = editor::engine;
using editor::imports::ImportOptions;
using editor::imports::Role;

/// The same game in one engine's files.
struct Game {
    std::string folder;
    std::string hall;
    std::string variant; ///< Of the hall, with a shutter behind the glass.
    std::string spawner;
    std::string keep; ///< The hall, turned, with a yard, a player and fog.
    std::string secondPoint;
};

extern const Game unityGame;
extern const Game godotGame;

/// A project that a test may write to.
class ProjectCopy {
public:
    /// A folder of the fixtures, or any other by its whole path.
    explicit ProjectCopy(const std::filesystem::path& folder);

    std::filesystem::path operator/(const std::string& file) const { return copy_ / file; }

    editor::imports::Import import(const std::string& scene, const ImportOptions& options = {}) const;

    /// Fails the test unless the file has `from`.
    void replace(const std::string& file, std::string_view from, std::string_view to) const;
    void useWindowsLineEnds() const;

    /// Each file with its bytes.
    std::map<std::filesystem::path, std::string> contents() const;

private:
    TempFolder copy_;
};

/// By the path of each one's object.
std::map<std::string, Vec3> spawnPlaces(const Level& level);

/// The spawn point whose object's path ends so.
Spawn& spawnOf(Level& level, const std::string& ending);

/// The paths of the spawn points that the player can see.
std::set<std::string> visibleSpawns(const Level& level);

engine::WriteBack applyEdits(const Level& level, bool inShared = false);

MATCHER_P(isNear, expected, "") {
    *result_listener << "(" << arg.x << ", " << arg.y << ", " << arg.z << ")";
    return distance(arg, expected) <= 0.002;
}

class EachEngine : public testing::TestWithParam<const Game*> {
protected:
    const Game& game = *GetParam();
    ProjectCopy project{game.folder};
};

} // namespace alcove::test
