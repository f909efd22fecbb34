#include <alcove/json/fields.hpp>
#include <alcove/json/model.hpp>

#include <bit>
#include <cmath>
#include <unordered_set>

namespace alcove::json {
namespace {

/// The way to a value, kept as a chain on the stack so that only a failure pays for spelling it out.
struct Trail {
    const std::string& fileName;
    const Trail* parent = nullptr;
    std::string_view key;
    std::size_t index = 0;

    Trail member(std::string_view name) const { return {fileName, this, name}; }
    Trail item(std::size_t position) const { return {fileName, this, {}, position}; }
    [[noreturn]] void fail(const std::string& cause) const { throw InputError(fileName, path(), cause); }

    std::string path() const {
        if (parent == nullptr) {
            return std::string(key);
        }
        const std::string head = parent->path();
        return key.empty() ? head + "[" + std::to_string(index) + "]"
                           : head + (head.empty() ? "" : ".") + std::string(key);
    }
};

std::string pointText(Vec2 point) {
    const auto centimetres = [](double metres) { return numberText(std::round(metres * 100) / 100); };
    return "(" + centimetres(point.x) + ", " + centimetres(point.y) + ")";
}

void checkNumber(double value, const Rule& rule, const Trail& trail) {
    if (!std::isfinite(value)) {
        trail.fail("not a finite number");
    }
    if (value < rule.min || value > rule.max) {
        trail.fail(numberText(value) + " is out of range: it must be from " + numberText(rule.min) + " to " +
                   numberText(rule.max));
    }
}

void checkProperties(const std::vector<Property>& properties, const Trail& trail) {
    std::unordered_set<std::string_view> names;
    for (const Property& property : properties) {
        if (!names.insert(property.name).second) {
            trail.fail("duplicate property " + quote(property.name));
        }
        if (const auto* number = std::get_if<double>(&property.value); number != nullptr && !std::isfinite(*number)) {
            trail.fail(quote(property.name) + " is not a finite number");
        }
        if (const auto* raw = std::get_if<RawJson>(&property.value)) {
            Tree::parse(raw->text, trail.path() + "." + property.name);
        }
    }
}

/// A room's doors or windows.
template <class Openings>
void checkOpenings(const Room& room, const Openings& openings, const char* noun, const Trail& trail) {
    for (std::size_t index = 0; index < openings.size(); ++index) {
        const Segment& span = openings[index].span;
        const auto fail = [&](const std::string& fault) {
            trail.item(index).member("span").fail(noun + (" " + quote(openings[index].id)) + fault);
        };
        if (span.length() < rules::smallest) {
            fail(" has no width");
        }
        for (const Vec2 point : {span.a, span.b, span.middle()}) {
            if (distanceToOutline(room.outline, point) > limits::doorOffset) {
                fail(" is not on the outline of room " + quote(room.id) + " at " + pointText(point));
            }
        }
    }
}

void checkShape(const Room& room, const Trail& trail) {
    if (const auto crossing = findSelfCrossing(room.outline)) {
        trail.member("outline").fail("self-crossing outline: room " + quote(room.id) + " crosses itself at " +
                                     pointText(*crossing));
    }
    if (std::abs(signedArea(room.outline)) < rules::smallest * rules::smallest) {
        trail.member("outline").fail("room " + quote(room.id) + " encloses no floor");
    }
    checkOpenings(room, room.doors, "door", trail.member("doors"));
    checkOpenings(room, room.windows, "window", trail.member("windows"));
}

void checkShape(const WaveCue& cue, const Trail& trail) {
    if (!cue.area.empty() && cue.area.size() < 3) {
        trail.member("area").fail("an area needs three or more corners");
    }
}

void checkShape(const CameraSettings& camera, const Trail& trail) {
    if (camera.eyeHeights().low > camera.eyeHeights().high) {
        trail.member("eyeRange").fail("the lower height must come first");
    }
}

void checkShape(const NamedMesh& mesh, const Trail& trail) {
    const std::size_t vertexCount = mesh.shape.vertices.size();
    if (vertexCount > limits::meshVertices || mesh.shape.triangles.size() > limits::meshTriangles) {
        trail.fail("mesh " + quote(mesh.id) + " is past the limit of " + std::to_string(limits::meshVertices) +
                   " vertices or " + std::to_string(limits::meshTriangles) + " triangles");
    }
    for (std::size_t index = 0; index < 3 * mesh.shape.triangles.size(); ++index) {
        if (const std::uint32_t corner = mesh.shape.triangles[index / 3][index % 3]; corner >= vertexCount) {
            trail.member("triangles")
                .item(index)
                .fail("there is no vertex " + std::to_string(corner) + ": mesh " + quote(mesh.id) + " has " +
                      std::to_string(vertexCount) + ", numbered from 0");
        }
    }
}

void checkShape(const Structure& structure, const Trail& trail) {
    const Affine& transform = structure.transform;
    const double unsheared = length(transform.axis(0)) * length(transform.axis(1)) * length(transform.axis(2));
    if (constexpr double flat = 1e-9; std::abs(transform.determinant()) <= flat * unsheared) {
        trail.member("transform").fail("it flattens structure " + quote(structure.id) + ", which then has no front");
    }
}

void checkPacked(const std::vector<Vec3>& vertices, const Rule& rule, const Trail& trail) {
    for (std::size_t index = 0; index < 3 * vertices.size(); ++index) {
        checkNumber(vertices[index / 3].*partsOf(Of<Vec3>{})[index % 3], rule, trail.item(index));
    }
}

void checkPacked(const Affine& transform, const Rule& rule, const Trail& trail) {
    for (std::size_t index = 0; index < transform.rows.size(); ++index) {
        checkNumber(transform.rows[index], rule, trail.item(index));
    }
}

template <class T>
void checkValue(const T& value, const Rule& rule, const Trail& trail);

template <class T>
struct FieldChecker {
    const T& record;
    const Trail& trail;
    std::string_view rowKey;

    void operator()(std::string_view key, auto member, const Rule& rule) {
        checkValue(std::invoke(member, record), rule, trail.member(key));
    }

    void checkAll() {
        describe(Of<T>{}, *this);
        if (!record.extras.properties.empty()) {
            checkProperties(record.extras.properties, trail.member("properties"));
        }
        if constexpr (requires { checkShape(record, trail); }) {
            checkShape(record, trail);
        }
    }
};

template <List T>
void checkList(const T& list, const Rule& rule, const Trail& trail) {
    constexpr std::size_t most = std::is_same_v<T, Polygon> ? limits::corners : limits::listLength;
    if (list.size() < rule.minItems) {
        trail.fail("needs at least " + std::to_string(rule.minItems) + " points, but has " +
                   std::to_string(list.size()));
    }
    if (list.size() > most) {
        trail.fail("more items than the limit of " + std::to_string(most));
    }
    for (std::size_t index = 0; index < list.size(); ++index) {
        checkValue(list[index], rule, trail.item(index));
    }
}

template <class T>
void checkValue(const T& value, const Rule& rule, const Trail& trail) {
    if constexpr (std::is_same_v<T, double> || std::is_same_v<T, int>) {
        checkNumber(value, rule, trail);
    } else if constexpr (std::is_same_v<T, std::string>) {
        if (value.empty() && rule.presence == Presence::Required) {
            trail.fail("must not be empty");
        }
    } else if constexpr (Packed<T>) {
        // A mesh's own check holds its triangles to its vertices.
        if constexpr (requires { checkPacked(value, rule, trail); }) {
            checkPacked(value, rule, trail);
        }
    } else if constexpr (Maybe<T>) {
        if (value) {
            checkValue(*value, rule, trail);
        }
    } else if constexpr (Tuple<T>) {
        std::size_t index = 0;
        for (const auto part : partsOf(Of<T>{})) {
            checkValue(value.*part, rule, trail.item(index++));
        }
    } else if constexpr (List<T>) {
        checkList(value, rule, trail);
    } else if constexpr (Record<T>) {
        FieldChecker<T>{value, trail, rule.rowKey}.checkAll();
    }
}

/// The ids of one kind of thing that have been seen so far. An open-addressed table, because allocating a node for each
/// id would be a good part of the time that a large level takes to open.
class IdSet {
public:
    explicit IdSet(const char* kind) : kind_(kind) {}

    void add(const std::string& id, const Trail& trail) {
        if (2 * ++count_ > slots_.size()) {
            grow();
        }
        const std::size_t hash = std::hash<std::string>()(id);
        Slot& slot = slotFor({hash, &id});
        if (slot.id != nullptr) {
            trail.fail("duplicate id: another " + std::string(kind_) + " is also called " + quote(id));
        }
        slot = {hash, &id};
    }

    void addAll(const auto& items, const Trail& trail) {
        for (std::size_t index = 0; index < items.size(); ++index) {
            add(items[index].id, trail.item(index).member("id"));
        }
    }

private:
    struct Slot {
        std::size_t hash = 0;
        const std::string* id = nullptr;
    };

    /// The slot that holds this id, or else the empty one where it belongs.
    Slot& slotFor(Slot wanted) {
        for (std::size_t index = wanted.hash;; ++index) {
            Slot& slot = slots_[index & (slots_.size() - 1)];
            if (slot.id == nullptr || (slot.hash == wanted.hash && *slot.id == *wanted.id)) {
                return slot;
            }
        }
    }

    void grow() {
        for (const Slot slot : std::exchange(slots_, std::vector<Slot>(std::bit_ceil(4 * count_)))) {
            if (slot.id != nullptr) {
                slotFor(slot) = slot;
            }
        }
    }

    const char* kind_;
    std::vector<Slot> slots_;
    std::size_t count_ = 0;
};

struct ContentIds {
    IdSet doors{"door"};
    IdSet spawns{"spawn"};
    IdSet props{"prop"};
    IdSet propSlots{"prop slot"};
    IdSet torches{"torch"};
    IdSet fixtures{"fixture"};
    IdSet windows{"window"};
    IdSet notes{"note"};

    void add(const Room& room, const Trail& trail) {
        doors.addAll(room.doors, trail.member("doors"));
        spawns.addAll(room.spawns, trail.member("spawns"));
        props.addAll(room.props, trail.member("props"));
        propSlots.addAll(room.propSlots, trail.member("propSlots"));
        torches.addAll(room.torches, trail.member("torches"));
        fixtures.addAll(room.fixtures, trail.member("fixtures"));
        windows.addAll(room.windows, trail.member("windows"));
        notes.addAll(room.notes, trail.member("notes"));
    }
};

void checkCatalogIds(const Catalog& catalog, const Trail& top) {
    IdSet("enemy").addAll(catalog.enemies, top.member("enemies"));
    IdSet("prop").addAll(catalog.props, top.member("props"));
    IdSet("territory").addAll(catalog.territories, top.member("territories"));
    IdSet pools("pool");
    for (std::size_t index = 0; index < catalog.pools.size(); ++index) {
        pools.add(catalog.pools[index].prefab, top.member("pools").item(index).member("prefab"));
    }
    const Trail templates = top.member("templates");
    IdSet("template").addAll(catalog.templates, templates);
    for (std::size_t index = 0; index < catalog.templates.size(); ++index) {
        ContentIds().add(catalog.templates[index].room, templates.item(index).member("room"));
        IdSet("wall").addAll(catalog.templates[index].walls, templates.item(index).member("walls"));
        IdSet("mesh").addAll(catalog.templates[index].meshes, templates.item(index).member("meshes"));
        IdSet("structure").addAll(catalog.templates[index].structures, templates.item(index).member("structures"));
    }
}

} // namespace

template <class T>
void validate(const T& record, const std::string& fileName, const std::string& place) {
    checkValue(record, {}, Trail{fileName, nullptr, place});
}

template void validate(const Level&, const std::string&, const std::string&);
template void validate(const Room&, const std::string&, const std::string&);
template void validate(const Wall&, const std::string&, const std::string&);
template void validate(const Structure&, const std::string&, const std::string&);
template void validate(const NamedMesh&, const std::string&, const std::string&);
template void validate(const Piece&, const std::string&, const std::string&);
template void validate(const RoomTemplate&, const std::string&, const std::string&);
template void validate(const Territory&, const std::string&, const std::string&);
template void validate(const Enemy&, const std::string&, const std::string&);
template void validate(const PropKind&, const std::string&, const std::string&);
template void validate(const PoolSettings&, const std::string&, const std::string&);

void validateIds(const Level& level, const std::string& fileName) {
    const Trail top{fileName};
    checkCatalogIds(level.catalog, top);
    IdSet("room").addAll(level.rooms, top.member("rooms"));
    ContentIds contents;
    for (std::size_t index = 0; index < level.rooms.size(); ++index) {
        contents.add(level.rooms[index], top.member("rooms").item(index));
    }
    IdSet("wall").addAll(level.walls, top.member("walls"));
    IdSet("piece kind").addAll(level.pieceKinds, top.member("pieceKinds"));
    IdSet("district").addAll(level.districts, top.member("districts"));
    IdSet("piece").addAll(level.pieces, top.member("pieces"));
    IdSet("mesh").addAll(level.meshes, top.member("meshes"));
    IdSet("structure").addAll(level.structures, top.member("structures"));
}

void validatePlacing(const Level& level, const std::string& fileName) {
    const Box3 allowed = Box3{{}, {}}.grown(limits::coordinate);
    std::size_t triangles = 0;
    std::size_t vertices = 0;
    for (const auto [structure, mesh] : placedMeshes(level)) {
        triangles += mesh->shape.triangles.size();
        vertices += mesh->shape.vertices.size();
        if (std::max(triangles, vertices / 3) > limits::placedTriangles) {
            throw InputError(fileName, "structures",
                             "together they place more than the limit of " + std::to_string(limits::placedTriangles) +
                                 " triangles");
        }
        const Box3 box = structure->transform.box(mesh->shape.bounds());
        if (!box.empty() && !(allowed.contains(box.min) && allowed.contains(box.max))) {
            throw InputError(fileName, "structures",
                             "structure " + quote(structure->id) + " reaches further than " +
                                 numberText(limits::coordinate) + " m from the origin");
        }
    }
}

} // namespace alcove::json
