#pragma once

#include "document/object_ref.hpp"
#include "formats/engine/files.hpp"
#include "formats/importing/import.hpp"

namespace alcove::editor::engine {

/// What a level that came from an engine keeps, under the key "engineLink", so that its edits can be written back.
struct Link {
    struct Point {
        std::string object; ///< Its id in the graph.
        Vec3 at;
        double facing = 0;
    };

    struct Table {
        std::vector<std::string> sources; ///< Their keys. A room with several has their sum.
        int min = 0;
        int max = 0;
        std::map<std::string, double> weights; ///< By enemy.
    };

    Path project;
    std::string scene; ///< Within the project.
    imports::ImportOptions options;
    std::string digest;                  ///< Of the files that were read.
    std::map<std::string, Point> spawns; ///< As the engine had them.
    std::map<std::string, Table> tables; ///< By territory.

    /// A level file that lies inside a project with that scene goes with that project, wherever it is checked out.
    Path sceneFor(const Path& levelFile) const;
};

/// The property by which a spawn point or room names its object to people.
inline constexpr const char* objectProperty = "object";

/// That property of each.
std::map<ObjectRef, std::string> objectsOf(const Level& level);

/// Nothing if the level is not from an engine.
std::optional<Link> linkOf(const Level& level);
Link linkOrRefuse(const Level& level, const Path& levelFile);
void storeLink(Level& level, const Link& link);

} // namespace alcove::editor::engine
