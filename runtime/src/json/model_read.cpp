#include <alcove/json/fields.hpp>
#include <alcove/json/model.hpp>

#include <algorithm>
#include <limits>
#include <span>

namespace alcove::json {
namespace {

Property readProperty(Node node) {
    Property property{std::string(node.key()), RawJson{node.dump()}};
    // An id such as 76561198000000001 would lose digits as a double.
    constexpr double largestExact = 0x1p53;
    if (node.isText()) {
        property.value = node.text();
    } else if (node.isBoolean()) {
        property.value = node.boolean();
    } else if (node.isNumber() &&
               (std::abs(node.number()) < largestExact || node.dump() == numberText(node.number()))) {
        property.value = node.number();
    }
    return property;
}

Extras extrasOf(Node node, std::span<const std::string_view> knownKeys) {
    Extras extras;
    for (const Node member : node.object()) {
        const std::string_view key = member.key();
        if (std::ranges::find(knownKeys, key) != knownKeys.end() || key == engineSpaceKey) {
            continue;
        }
        if (key != "properties") {
            extras.unknownKeys.push_back({std::string(key), {member.dump()}});
        } else if (!member.isNull()) {
            extras.properties = readProperties(member);
        }
    }
    return extras;
}

std::size_t readWord(Node node, std::span<const Word> words) {
    const auto found = std::ranges::find(words, node.view());
    if (found == words.end()) {
        std::string choices;
        for (const Word word : words) {
            choices += (choices.empty() ? "" : ", ") + quote(word);
        }
        node.fail(quote(node.view()) + " is not one of " + choices);
    }
    return static_cast<std::size_t>(found - words.begin());
}

std::size_t countOfThrees(Node node, std::size_t most, const std::string& things) {
    const std::size_t numbers = node.array().size();
    if (numbers % 3 != 0) {
        node.fail("expected three numbers for each of the " + things + ", found " + std::to_string(numbers));
    }
    if (numbers / 3 > most) {
        node.fail("more " + things + " than the limit of " + std::to_string(most));
    }
    return numbers / 3;
}

void readPacked(Node node, std::vector<Vec3>& vertices) {
    vertices.resize(countOfThrees(node, limits::meshVertices, "vertices"));
    std::size_t index = 0;
    for (const Node number : node) {
        vertices[index / 3].*partsOf(Of<Vec3>{})[index % 3] = number.number();
        ++index;
    }
}

void readPacked(Node node, std::vector<TriangleMesh::Corners>& triangles) {
    triangles.resize(countOfThrees(node, limits::meshTriangles, "triangles"));
    std::size_t index = 0;
    for (const Node number : node) {
        triangles[index / 3][index % 3] = static_cast<std::uint32_t>(number.integer(0, limits::meshVertices));
        ++index;
    }
}

void readPacked(Node node, Affine& transform) {
    if (node.array().size() != transform.rows.size()) {
        node.fail("expected three rows of four numbers in one list, found " + std::to_string(node.size()) + " items");
    }
    std::transform(node.begin(), node.end(), transform.rows.begin(), [](Node number) { return number.number(); });
}

template <class T>
void readValue(Node node, T& value, const Rule& rule, int version);

template <class T>
struct FieldReader {
    static constexpr std::size_t mostKeys = 32;

    Node node;
    T& record;
    std::string_view rowKey;
    int version;
    std::array<std::string_view, mostKeys> known{};
    std::size_t knownCount = 0;
    std::size_t memberCount = node.object().size();
    std::size_t readCount = 0;

    void operator()(std::string_view key, auto member, const Rule& rule) {
        if (rule.since > version) {
            return;
        }
        known.at(knownCount++) = key;
        if (rule.presence != Presence::Required && readCount == memberCount) {
            return;
        }
        if (const auto value = rule.presence == Presence::Required ? node[key] : node.find(key)) {
            ++readCount;
            readValue(*value, std::invoke(member, record), rule, version);
        }
    }

    void readAll(Keys callersKeys) {
        for (const std::string_view key : callersKeys) {
            known.at(knownCount++) = key;
        }
        describe(Of<T>{}, *this);
        if (readCount < memberCount) {
            record.extras = extrasOf(node, std::span(known).first(knownCount));
        }
    }
};

template <Tuple T>
void readTuple(Node node, T& value, const Rule& rule, int version) {
    constexpr auto parts = partsOf(Of<T>{});
    if (node.array().size() != parts.size()) {
        node.fail("expected " + std::to_string(parts.size()) + " items, found " + std::to_string(node.size()));
    }
    std::size_t index = 0;
    for (const Node item : node) {
        readValue(item, value.*parts[index++], rule, version);
    }
}

template <List T>
void readList(Node node, T& list, const Rule& rule, int version) {
    if (node.array().size() > limits::listLength) {
        node.fail("more items than the limit of " + std::to_string(limits::listLength));
    }
    if constexpr (std::is_same_v<T, Polygon>) {
        list.reserve(node.size());
    }
    for (const Node itemNode : node) {
        typename T::value_type item{};
        readValue(itemNode, item, rule, version);
        list.push_back(std::move(item));
    }
}

template <class T>
void readValue(Node node, T& value, const Rule& rule, int version) {
    if constexpr (std::is_same_v<T, bool>) {
        value = node.boolean();
    } else if constexpr (std::is_same_v<T, int>) {
        value = static_cast<int>(node.integer(static_cast<int>(rule.min), static_cast<int>(rule.max)));
    } else if constexpr (std::is_same_v<T, double>) {
        value = node.number();
    } else if constexpr (std::is_same_v<T, std::string>) {
        value = node.view();
    } else if constexpr (std::is_enum_v<T>) {
        value = static_cast<T>(readWord(node, wordsOf(Of<T>{})));
    } else if constexpr (Packed<T>) {
        readPacked(node, value);
    } else if constexpr (Maybe<T>) {
        readValue(node, value.emplace(), rule, version);
    } else if constexpr (Tuple<T>) {
        readTuple(node, value, rule, version);
    } else if constexpr (List<T>) {
        readList(node, value, rule, version);
    } else {
        FieldReader<T>{node, value, rule.rowKey, version}.readAll({});
    }
}

} // namespace

template <class T>
T read(Node node, Keys callersKeys, int version) {
    T record;
    FieldReader<T>{node, record, {}, version}.readAll(callersKeys);
    return record;
}

template Level read(Node, Keys, int);
template Room read(Node, Keys, int);
template Wall read(Node, Keys, int);
template Structure read(Node, Keys, int);
template NamedMesh read(Node, Keys, int);
template RoomTemplate read(Node, Keys, int);
template Territory read(Node, Keys, int);
template Enemy read(Node, Keys, int);
template PropKind read(Node, Keys, int);
template PoolSettings read(Node, Keys, int);

std::vector<Property> readProperties(Node object) {
    std::vector<Property> properties;
    for (const Node member : object.object()) {
        properties.push_back(readProperty(member));
    }
    return properties;
}

Extras readExtras(Node node, Keys knownKeys) {
    return extrasOf(node, knownKeys);
}

int expectFormat(Node root, std::string_view format, int newestVersion) {
    if (!root.isObject() || !root.has("format")) {
        root.fail("not an Alcove file: it lacks \"format\": " + quote(format));
    }
    if (root["format"].view() != format) {
        root["format"].fail("expected " + quote(format) + ", found " + root["format"].dump());
    }
    const Node version = root["version"];
    if (version.integer() > newestVersion) {
        version.fail("version " + version.dump() + " is from a later Alcove; this one reads up to version " +
                     std::to_string(newestVersion));
    }
    if (version.integer() < 1) {
        version.fail("there is no version " + version.dump());
    }
    return static_cast<int>(version.integer());
}

} // namespace alcove::json
