#pragma once

#include <alcove/json/tree.hpp>
#include <alcove/level.hpp>

// The files of a project that hold a room, a template, or the rest of a level. Each is read and written by itself.
//
// The project file has the version of them all. One that needs a later version than 1 also says so itself, so that it
// keeps its meaning when it is copied to another project, or merged with a branch whose project file went back to 1.

namespace alcove::editor {

/// A room, with the walls and structures that are stored with it.
struct RoomFile {
    Room room;
    std::vector<Wall> walls;
    std::vector<Structure> structures;
};

/// The version to read a file in.
int versionOfPart(json::Node root, int projectVersion);

RoomFile readRoomFile(json::Node root, int version);
std::string roomFileText(RoomFile file, int version);

RoomTemplate readTemplateFile(json::Node root, int version);
std::string templateFileText(const RoomTemplate& source, int version);

/// A level without its rooms or catalog.
Level readLevelPart(json::Node root, int version);
std::string levelPartText(const Level& level, int version);

/// The room without what a template would fill in, but for its outline.
Room withoutTemplateParts(const Room& room);

} // namespace alcove::editor
