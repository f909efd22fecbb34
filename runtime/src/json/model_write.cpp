#include <alcove/json/fields.hpp>
#include <alcove/json/model.hpp>

#include <algorithm>

namespace alcove::json {
namespace {

/// Records that hold lists of others get a line for each field. Any other is one line, and so one line of a diff.
template <class T>
constexpr bool takesLines = std::is_same_v<T, Level> || std::is_same_v<T, Room> || std::is_same_v<T, RoomTemplate> ||
                            std::is_same_v<T, Territory>;

template <class T>
void writeValue(Writer& writer, const T& value, const Rule& rule);

template <class T>
struct FieldWriter {
    Writer& writer;
    const T& record;
    std::string_view rowKey;
    Keys leftOut;

    void operator()(std::string_view key, auto member, const Rule& rule) {
        static const T defaults{};
        const auto& value = std::invoke(member, record);
        const bool needless = rule.presence == Presence::Optional && value == std::invoke(member, defaults);
        if (!needless && std::ranges::find(leftOut, key) == leftOut.end()) {
            writeValue(writer.key(key), value, rule);
        }
    }

    void writeAll() {
        describe(Of<T>{}, *this);
        writeExtras(writer, record.extras);
    }
};

template <class T>
void writeValue(Writer& writer, const T& value, const Rule& rule) {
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
    } else if constexpr (Maybe<T>) {
        writeValue(writer, *value, rule);
    } else if constexpr (Tuple<T>) {
        writer.beginArray(Layout::Inline);
        for (const auto part : partsOf(Of<T>{})) {
            writeValue(writer, value.*part, rule);
        }
        writer.end();
    } else if constexpr (List<T>) {
        writer.beginArray(Record<typename T::value_type> ? Layout::Lines : Layout::Inline);
        for (const auto& item : value) {
            writeValue(writer, item, rule);
        }
        writer.end();
    } else {
        writer.beginObject(takesLines<T> ? Layout::Lines : Layout::Inline);
        FieldWriter<T>{writer, value, rule.rowKey, {}}.writeAll();
        writer.end();
    }
}

} // namespace

void writeProperties(Writer& writer, const std::vector<Property>& properties) {
    for (const Property& property : properties) {
        std::visit([&](const auto& value) { writeValue(writer.key(property.name), value, {}); }, property.value);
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
void write(Writer& writer, const T& record) {
    writeValue(writer, record, {});
}

template <class T>
void writeMembers(Writer& writer, const T& record, Keys leftOut) {
    FieldWriter<T>{writer, record, {}, leftOut}.writeAll();
}

template void write(Writer&, const Room&);
template void write(Writer&, const Wall&);
template void write(Writer&, const RoomTemplate&);
template void write(Writer&, const Territory&);
template void write(Writer&, const Enemy&);
template void write(Writer&, const PropKind&);
template void write(Writer&, const PoolSettings&);
template void writeMembers(Writer&, const Level&, Keys);
template void writeMembers(Writer&, const Room&, Keys);
template void writeMembers(Writer&, const Territory&, Keys);
template void writeMembers(Writer&, const Enemy&, Keys);
template void writeMembers(Writer&, const PropKind&, Keys);

} // namespace alcove::json
