#include <alcove/json/fields.hpp>
#include <alcove/json/model.hpp>

#include <algorithm>

namespace alcove::json {
namespace {

/// Records that hold lists of others get a line for each field. Any other is one line, and so one line of a diff.
template <class T>
constexpr bool takesLines = std::is_same_v<T, Level> || std::is_same_v<T, Room> || std::is_same_v<T, RoomTemplate> ||
                            std::is_same_v<T, Territory>;

void writePacked(Writer& writer, const std::vector<Vec3>& vertices) {
    for (const Vec3 vertex : vertices) {
        writer.number(vertex.x).number(vertex.y).number(vertex.z);
    }
}

void writePacked(Writer& writer, const std::vector<TriangleMesh::Corners>& triangles) {
    for (const auto [a, b, c] : triangles) {
        writer.number(a).number(b).number(c);
    }
}

void writePacked(Writer& writer, const Affine& transform) {
    for (const double number : transform.rows) {
        writer.number(number);
    }
}

/// Renames the user's own key, if there is one that a field now needs.
void moveAside(std::vector<UnknownKey>& keys, std::string_view field) {
    const auto find = [&](std::string_view key) { return std::ranges::find(keys, key, &UnknownKey::key); };
    if (const auto own = find(field); own != keys.end()) {
        std::string name(field);
        while (find(name) != keys.end()) {
            name += " (version 1)";
        }
        own->key = std::move(name);
    }
}

template <class T>
void writeValue(Writer& writer, const T& value, const Rule& rule, int version);

template <class T>
struct FieldWriter {
    Writer& writer;
    const T& record;
    std::string_view rowKey;
    Keys leftOut;
    int version;
    Extras extras = record.extras;

    void operator()(std::string_view key, auto member, const Rule& rule) {
        if (rule.since > 1 && rule.since <= version) {
            moveAside(extras.unknownKeys, key);
        }
        static const T defaults{};
        const auto& value = std::invoke(member, record);
        const bool needless = rule.presence == Presence::Optional && value == std::invoke(member, defaults);
        if (!needless && std::ranges::find(leftOut, key) == leftOut.end()) {
            writeValue(writer.key(key), value, rule, version);
        }
    }

    void writeAll() {
        describe(Of<T>{}, *this);
        writeExtras(writer, extras);
    }
};

template <class T>
void writeValue(Writer& writer, const T& value, const Rule& rule, int version) {
    if constexpr (std::is_same_v<T, bool>) {
        writer.boolean(value);
    } else if constexpr (std::is_arithmetic_v<T>) {
        writer.number(value);
    } else if constexpr (std::is_same_v<T, std::string>) {
        writer.text(value);
    } else if constexpr (std::is_same_v<T, RawJson>) {
        writer.raw(value.text);
    } else if constexpr (std::is_enum_v<T>) {
        writer.text(wordFor(value));
    } else if constexpr (Packed<T>) {
        writePacked(writer.beginArray(Layout::Inline), value);
        writer.end();
    } else if constexpr (Maybe<T>) {
        writeValue(writer, *value, rule, version);
    } else if constexpr (Tuple<T>) {
        writer.beginArray(Layout::Inline);
        for (const auto part : partsOf(Of<T>{})) {
            writeValue(writer, value.*part, rule, version);
        }
        writer.end();
    } else if constexpr (List<T>) {
        writer.beginArray(Record<typename T::value_type> ? Layout::Lines : Layout::Inline);
        for (const auto& item : value) {
            writeValue(writer, item, rule, version);
        }
        writer.end();
    } else {
        writer.beginObject(takesLines<T> ? Layout::Lines : Layout::Inline);
        FieldWriter<T>{writer, value, rule.rowKey, {}, version}.writeAll();
        writer.end();
    }
}

template <class T>
int versionOfValue(const T& value);

template <class T>
struct FieldVersions {
    const T& record;
    int& version;
    std::string_view rowKey;

    void operator()(std::string_view /*key*/, auto member, const Rule& rule) const {
        static const T defaults{};
        const auto& value = std::invoke(member, record);
        if (version < rule.since && value != std::invoke(member, defaults)) {
            version = rule.since;
        } else if (version < levelFormatVersion) {
            version = std::max(version, versionOfValue(value));
        }
    }
};

template <class T>
int versionOfValue(const T& value) {
    int version = 1;
    if constexpr (Maybe<T>) {
        version = value ? versionOfValue(*value) : 1;
    } else if constexpr (List<T>) {
        if constexpr (Record<typename T::value_type>) {
            for (const auto& item : value) {
                version = std::max(version, versionOfValue(item));
            }
        }
    } else if constexpr (Record<T>) {
        FieldVersions<T> field{value, version};
        describe(Of<T>{}, field);
    }
    return version;
}

} // namespace

template <class T>
int versionNeeded(const T& record) {
    return versionOfValue(record);
}

template int versionNeeded(const Level&);
template int versionNeeded(const Room&);
template int versionNeeded(const RoomTemplate&);

void writeProperties(Writer& writer, const std::vector<Property>& properties) {
    for (const Property& property : properties) {
        std::visit([&](const auto& value) { writeValue(writer.key(property.name), value, {}, 1); }, property.value);
    }
}

void writeExtras(Writer& writer, const Extras& extras) {
    if (!extras.properties.empty()) {
        writeProperties(writer.key("properties").beginObject(Layout::Inline), extras.properties);
        writer.end();
    }
    for (const UnknownKey& unknown : extras.unknownKeys) {
        writer.key(unknown.key).raw(unknown.value.text);
    }
}

template <class T>
void write(Writer& writer, const T& record, int version) {
    writeValue(writer, record, {}, version);
}

template <class T>
void writeMembers(Writer& writer, const T& record, Keys leftOut, int version) {
    FieldWriter<T>{writer, record, {}, leftOut, version}.writeAll();
}

template void write(Writer&, const Room&, int);
template void write(Writer&, const Wall&, int);
template void write(Writer&, const Structure&, int);
template void write(Writer&, const NamedMesh&, int);
template void write(Writer&, const RoomTemplate&, int);
template void write(Writer&, const Territory&, int);
template void write(Writer&, const Enemy&, int);
template void write(Writer&, const PropKind&, int);
template void write(Writer&, const PoolSettings&, int);
template void writeMembers(Writer&, const Level&, Keys, int);
template void writeMembers(Writer&, const Room&, Keys, int);
template void writeMembers(Writer&, const RoomTemplate&, Keys, int);
template void writeMembers(Writer&, const NamedMesh&, Keys, int);
template void writeMembers(Writer&, const Territory&, Keys, int);
template void writeMembers(Writer&, const Enemy&, Keys, int);
template void writeMembers(Writer&, const PropKind&, Keys, int);

} // namespace alcove::json
