#include "formats/exporting/exporter.hpp"
#include "formats/exporting/json_values.hpp"

#include <alcove/angles.hpp>
#include <alcove/json/model.hpp>
#include <alcove/level_io.hpp>

namespace alcove::editor {
namespace {

/// Gives everything that has a place an "engineSpace" key.
class EngineSpace {
public:
    explicit EngineSpace(const Axes& axes) : axes_(axes) {}

    void addTo(Level& level) const {
        attach(level.extras, [&](json::Writer& writer) {
            writer.key("axes").text(axes_.id).key("unitsPerMetre").number(axes_.unitsPerMetre);
        });
        if (level.player.start) {
            attachPose(level.player.extras, atHeight(*level.player.start, 0), level.player.facing);
        }
        addToEach(level.rooms);
        addToEach(level.walls);
        addToEach(level.pieces);
        addToEach(level.catalog.templates);
    }

private:
    template <class WriteMembers>
    static void attach(Extras& extras, WriteMembers writeMembers) {
        extras.unknownKeys.push_back({std::string(json::engineSpaceKey), {objectText(writeMembers)}});
    }

    void writePose(json::Writer& writer, Vec3 at, double yaw) const {
        writeNumbers(writer.key("position"), axes_.position(at));
        writeNumbers(writer.key("rotation"), axes_.quaternion(yaw));
        writer.key("yaw").number(yaw);
    }

    void attachPose(Extras& extras, Vec3 at, double facing) const {
        attach(extras, [&](json::Writer& writer) { writePose(writer, at, axes_.yawOfFacing(facing)); });
    }

    void attachPoints(Extras& extras, const Polygon& points) const {
        attach(extras, [&](json::Writer& writer) {
            writer.key("points").beginArray();
            for (const Vec2 point : points) {
                writeNumbers(writer, axes_.position(atHeight(point, 0)));
            }
            writer.end();
        });
    }

    template <class T>
    void addToEach(SharedList<T>& items) const {
        for (std::size_t index = 0; index < items.size(); ++index) {
            addTo(items.edit(index));
        }
    }

    void addTo(Wall& wall) const { attachPoints(wall.extras, wall.points); }
    void addTo(Piece& piece) const { attachPose(piece.extras, piece.at, piece.facing); }

    void addTo(RoomTemplate& source) const {
        addTo(source.room);
        for (Wall& wall : source.walls) {
            addTo(wall);
        }
    }

    void addTo(Instance& instance) const {
        attach(instance.extras, [&](json::Writer& writer) {
            writePose(writer, atHeight(instance.at, 0), axes_.yawOfTurn(instance.turn));
            writeNumbers(writer.key("scale"), Vec3{instance.mirrored ? -1.0 : 1.0, 1, 1}); // East is x in every engine.
        });
    }

    void addTo(Room& room) const {
        attachPoints(room.extras, room.outline);
        if (room.instance) {
            addTo(*room.instance);
        }
        for (Door& door : room.doors) {
            attach(door.extras, [&](json::Writer& writer) {
                const double inward = headingOf(inwardNormal(room, door));
                writePose(writer, atHeight(door.span.middle(), 0), axes_.yawOfFacing(inward));
                writer.key("width").number(door.span.length() * axes_.unitsPerMetre);
            });
        }
        for (Torch& torch : room.torches) {
            attachPose(torch.extras, atHeight(torch.at, torch.height), torch.facing);
        }
        const auto standOnFloor = [this](auto& things) {
            for (auto& thing : things) {
                this->attachPose(thing.extras, atHeight(thing.at, 0), thing.facing);
            }
        };
        standOnFloor(room.spawns);
        standOnFloor(room.props);
        standOnFloor(room.propSlots);
    }

    const Axes& axes_;
};

std::string writeLevelExport(const ExportInput& input) {
    Level level = input.level;
    if (input.axes != nullptr) {
        EngineSpace(*input.axes).addTo(level);
    }
    return levelToText(level);
}

} // namespace

Exporter levelExporter() {
    return {.id = "level",
            .title = "Level file",
            .help = "One self-contained JSON file, which the Alcove runtime loads in your game.",
            .extensions = {".json"},
            .takesAxes = true,
            .write = writeLevelExport};
}

} // namespace alcove::editor
