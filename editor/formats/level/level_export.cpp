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
    EngineSpace(const Axes& axes, const Level& level) : axes_(axes), elevations_(level) {}

    void addTo(Level& level) const {
        attach(level.extras, [&](json::Writer& writer) {
            writer.key("axes").text(axes_.id).key("unitsPerMetre").number(axes_.unitsPerMetre);
        });
        if (const auto start = startOf(level)) {
            attachPose(level.player.extras, *start, level.player.facing);
        }
        addToEach(level.rooms);
        addToEach(level.walls);
        addToEach(level.structures);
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

    void attachPoints(Extras& extras, const Polygon& points, double elevation) const {
        attach(extras, [&](json::Writer& writer) {
            writer.key("points").beginArray();
            for (const Vec2 point : points) {
                writeNumbers(writer, axes_.position(atHeight(point, elevation)));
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

    void addTo(Wall& wall) const { attachPoints(wall.extras, wall.points, elevations_.of(wall)); }
    void addTo(Piece& piece) const { attachPose(piece.extras, piece.at, piece.facing); }

    void addTo(RoomTemplate& source) const {
        addTo(source.room);
        for (Wall& wall : source.walls) {
            attachPoints(wall.extras, wall.points, elevationOf(source.room, wall));
        }
        for (Structure& structure : source.structures) {
            addTo(structure);
        }
    }

    void addTo(Structure& structure) const {
        attach(structure.extras, [&](json::Writer& writer) {
            writeNumbers(writer.key("transform"), (axes_.fromLevel() * structure.transform).rows);
        });
    }

    void addTo(Instance& instance, double elevation) const {
        attach(instance.extras, [&](json::Writer& writer) {
            writePose(writer, atHeight(instance.at, elevation), axes_.yawOfTurn(instance.turn));
            writeNumbers(writer.key("scale"), Vec3{instance.mirrored ? -1.0 : 1.0, 1, 1}); // East is x in every engine.
        });
    }

    void addTo(Room& room) const {
        attachPoints(room.extras, room.outline, room.elevation);
        if (room.instance) {
            addTo(*room.instance, room.elevation);
        }
        for (Door& door : room.doors) {
            attach(door.extras, [&](json::Writer& writer) {
                const double inward = headingOf(inwardNormal(room, door));
                writePose(writer, atHeight(door.span.middle(), elevationOf(room, door)), axes_.yawOfFacing(inward));
                writer.key("width").number(door.span.length() * axes_.unitsPerMetre);
            });
        }
        for (Torch& torch : room.torches) {
            attachPose(torch.extras, atHeight(torch.at, elevationOf(room, torch) + torch.height), torch.facing);
        }
        const auto standOnFloor = [this, &room](auto& things) {
            for (auto& thing : things) {
                this->attachPose(thing.extras, baseOf(room, thing), thing.facing);
            }
        };
        standOnFloor(room.spawns);
        standOnFloor(room.props);
        standOnFloor(room.propSlots);
    }

    const Axes& axes_;
    RoomElevations elevations_;
};

std::string writeLevelExport(const ExportInput& input) {
    Level level = input.level;
    if (input.axes != nullptr) {
        EngineSpace(*input.axes, level).addTo(level);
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
