#pragma once

#include "document/document.hpp"
#include "document/edits/objects.hpp"
#include "tools/actions.hpp"
#include "tools/toolbox.hpp"

#include <alcove/level_io.hpp>

#include <ostream>

namespace alcove::test {

/// A document with the tools laid out on it and no window: what a designer's hands do, as function calls.
class Desk {
public:
    explicit Desk(Level level) : document(std::move(level)) {
        document.ids() = editor::IdSource(1);
        workspace.camera.setViewport({}, {4000, 4000});
    }

    editor::ToolContext context() {
        index_.update(document.level());
        workspace.showStorey(level(), workspace.storey.elevation);
        return {document, index_, workspace};
    }

    const Level& level() const { return document.level(); }
    const Room& room(std::string_view id) const { return *findById(level().rooms, id); }
    const Wall& wall(std::string_view id) const { return *findById(level().walls, id); }
    std::string bytes() const { return levelToText(level()); }
    editor::ObjectRef selected() const { return *workspace.selection.begin(); }

    editor::Tool& tool() { return toolbox_.active(context()); }
    void use(const std::string& id) { workspace.tool = id; }
    void press(Vec2 at) { tool().press(context(), pointerAt(at)); }
    void move(Vec2 at) { tool().move(context(), pointerAt(at)); }
    void release(Vec2 at) { tool().release(context(), pointerAt(at)); }
    bool key(editor::ToolKey key) { return tool().key(context(), key); }

    void click(Vec2 at) {
        press(at);
        release(at);
    }

    void doubleClick(Vec2 at) {
        click(at);
        held.doubleClick = true;
        click(at);
        held.doubleClick = false;
    }

    void drag(Vec2 from, Vec2 to) {
        press(from);
        move(lerp(from, to, 0.5));
        move(to);
        release(to);
    }

    /// Returns the new room's id.
    std::string drawRoom(Vec2 from, Vec2 to) {
        use("room");
        drag(from, to);
        use("select");
        return level().rooms.back().id;
    }

    /// Whether a wall that stops feet lies across the way.
    bool isBlocked(Vec2 from, Vec2 to) const {
        for (const Wall& each : level().walls) {
            for (std::size_t index = 0; index < each.segmentCount(); ++index) {
                if (each.blocksMovement && crossing({from, to}, each.segment(index))) {
                    return true;
                }
            }
        }
        return false;
    }

    editor::Pointer pointerAt(Vec2 at) const {
        editor::Pointer pointer = held;
        pointer.at = at;
        return pointer;
    }

    editor::Document document;
    editor::Workspace workspace;
    editor::Pointer held{.reach = 0.15}; ///< The modifier keys that are down.

private:
    LevelIndex index_;
    editor::Toolbox toolbox_;
};

/// A 2 m cube that lies away from its own origin.
inline std::shared_ptr<const editor::BrushModel> crateModel() {
    auto model = std::make_shared<editor::BrushModel>(editor::BrushModel{"Crate"});
    model->add(TriangleMesh::prism(rectangle({{5, 5}, {7, 7}}), 1, 3), {});
    return model;
}

/// Two 10 m rooms side by side, "west" and "east", with a door from (10, 4) to (10, 6), as another generator would
/// write them: no wall heights, one free wall right round both, and free walls between them.
inline Level foreignPair(Level level) {
    level.rooms.push_back({.id = "west", .territory = "undead", .outline = rectangle({{0, 0}, {10, 10}})});
    level.rooms.push_back({.id = "east", .territory = "undead", .outline = rectangle({{10, 0}, {20, 10}})});
    level.rooms.edit(0).doors = {{"west-door", {{10, 4}, {10, 6}}}};
    level.rooms.edit(1).doors = {{"east-door", {{10, 6}, {10, 4}}}};
    level.rooms.edit(1).spawns = {{"lurker", {18, 8}}};
    level.walls = {{.id = "ring", .points = {{0, 0}, {20, 0}, {20, 10}, {0, 10}, {0, 0}}},
                   {.id = "low", .points = {{10, 0}, {10, 4}}},
                   {.id = "high", .points = {{10, 6}, {10, 10}}},
                   {.id = "post", .points = rectangle({{14, 6}, {16, 8}}), .solid = true}};
    return level;
}

} // namespace alcove::test

namespace alcove {

inline void PrintTo(Vec2 point, std::ostream* out) {
    *out << '(' << point.x << ", " << point.y << ')';
}

} // namespace alcove
