// docs/level.schema.json is made from the field lists. After changing them, run this with ALCOVE_UPDATE_SCHEMA=1.

#include "support/outside_tools.hpp"
#include "support/paths.hpp"
#include "support/scenes.hpp"

#include <alcove/json/fields.hpp>
#include <alcove/json/writer.hpp>

#include <gmock/gmock.h>

namespace alcove::test {
namespace {

using namespace json;

template <class T>
constexpr bool holdsRecords() {
    if constexpr (Maybe<T> || List<T>) {
        return holdsRecords<typename T::value_type>();
    } else {
        return Record<T>;
    }
}

template <class T>
void writeSchema(Writer& writer, const Rule& rule);

template <class T>
struct FieldSchemas {
    Writer& writer;
    std::string_view rowKey;
    std::vector<std::string_view> required;

    void operator()(std::string_view key, auto member, const Rule& rule) {
        const T defaults{};
        const auto& value = std::invoke(member, defaults);
        using Value = std::remove_cvref_t<decltype(value)>;
        writer.key(key).beginObject(holdsRecords<Value>() ? Layout::Lines : Layout::Inline);
        writeSchema<Value>(writer, rule);
        if (rule.since > 1) {
            writer.key("description").text("Since version " + std::to_string(rule.since) + ".");
        }
        if constexpr (std::is_same_v<Value, bool>) {
            writer.key("default").boolean(value);
        } else if constexpr (std::is_arithmetic_v<Value>) {
            writer.key("default").number(value);
        } else if constexpr (std::is_enum_v<Value>) {
            writer.key("default").text(wordFor(value));
        }
        writer.end();
        if (rule.presence == Presence::Required) {
            required.push_back(key);
        }
    }

    void writeAll() {
        writer.key("type").text("object").key("properties").beginObject();
        if constexpr (std::is_same_v<T, Level>) {
            writer.key("format").raw(R"({"const": "alcove-level"})");
            writer.key("version").beginObject(Layout::Inline).key("enum").raw("[1, 2]").end();
            required = {"format", "version"};
        }
        describe(Of<T>{}, *this);
        writer.key("properties").raw(R"({"type": "object"})").end();
        if (!required.empty()) {
            writer.key("required").beginArray(Layout::Inline);
            std::ranges::for_each(required, [this](std::string_view key) { writer.text(key); });
            writer.end();
        }
    }
};

template <class Item>
void writeListSchema(Writer& writer, const Rule& rule, std::size_t least, std::size_t most) {
    writer.key("type").text("array");
    if (least > 0) {
        writer.key("minItems").number(static_cast<double>(least));
    }
    writer.key("maxItems").number(static_cast<double>(most));
    writeSchema<Item>(writer.key("items").beginObject(), rule);
    writer.end();
}

template <class T>
void writeSchema(Writer& writer, const Rule& rule) {
    if constexpr (std::is_same_v<T, bool>) {
        writer.key("type").text("boolean");
    } else if constexpr (std::is_arithmetic_v<T>) {
        writer.key("type").text(std::is_integral_v<T> ? "integer" : "number");
        writer.key("minimum").number(rule.min).key("maximum").number(rule.max);
    } else if constexpr (std::is_same_v<T, std::string>) {
        writer.key("type").text("string");
        if (rule.presence == Presence::Required) {
            writer.key("minLength").number(1);
        }
    } else if constexpr (std::is_enum_v<T>) {
        writer.key("enum").beginArray();
        std::ranges::for_each(wordsOf(Of<T>{}), [&](Word word) { writer.text(word); });
        writer.end();
    } else if constexpr (std::is_same_v<T, Affine>) {
        writeListSchema<double>(writer, rule, Affine().rows.size(), Affine().rows.size());
    } else if constexpr (std::is_same_v<T, std::vector<Vec3>>) {
        writeListSchema<double>(writer, rule, 0, 3 * limits::meshVertices);
    } else if constexpr (Packed<T>) {
        writeListSchema<int>(writer, rule, 0, 3 * limits::meshTriangles);
    } else if constexpr (Maybe<T>) {
        writeSchema<typename T::value_type>(writer, rule);
    } else if constexpr (Tuple<T>) {
        constexpr auto parts = partsOf(Of<T>{});
        writeListSchema<std::remove_cvref_t<decltype(T{}.*parts[0])>>(writer, rule, parts.size(), parts.size());
    } else if constexpr (List<T>) {
        const std::size_t most = std::is_same_v<T, Polygon> ? limits::corners : limits::listLength;
        writeListSchema<typename T::value_type>(writer, rule, rule.minItems, most);
    } else {
        FieldSchemas<T>{writer, rule.rowKey}.writeAll();
    }
}

std::filesystem::path schemaFile() {
    return sourceFolder() / "docs/level.schema.json";
}

TEST(LevelSchema, MatchesTheFieldLists) {
    Writer writer;
    writer.beginObject().key("$schema").text("https://json-schema.org/draft/2020-12/schema");
    writer.key("title").text("Alcove level file");
    writer.key("description").text("Metres, seconds and degrees; x east, y north, z up. See formats.md.");
    writeSchema<Level>(writer, {});
    const std::string schema = writer.end().finish();
    if (std::getenv("ALCOVE_UPDATE_SCHEMA") != nullptr) {
        writeBytes(schemaFile(), schema);
    }
    EXPECT_EQ(readBytes(schemaFile()), schema);
}

TEST(LevelSchema, AnOutsideValidatorAgreesWithTheReader) {
    if (!hasTool("jsonschema")) {
        GTEST_SKIP() << "needs python3-jsonschema";
    }
    const TempFolder folder;
    const auto judge = [&](const std::string& text) {
        writeBytes(folder / "level.json", text);
        return runTool({"jsonschema", "--instance", (folder / "level.json").string(), schemaFile().string()});
    };
    for (const std::string& text :
         {readBytes(sourceFolder() / "tests/fixtures/version-1/level.json"), levelToText(pillarHall())}) {
        const ToolRun run = judge(text);
        EXPECT_EQ(run.exitCode, 0) << run.output;
    }
    Level broken = pillarHall();
    broken.catalog.enemies[0].radius = -1;
    EXPECT_THAT(judge(levelToText(broken)).output, testing::HasSubstr("less than the minimum"));
}

} // namespace
} // namespace alcove::test
