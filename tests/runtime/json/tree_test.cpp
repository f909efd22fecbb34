#include "support/paths.hpp"
#include "support/refusal.hpp"

#include <alcove/json/tree.hpp>
#include <alcove/json/writer.hpp>
#include <alcove/random.hpp>
#include <alcove/text_file.hpp>

#include <gmock/gmock.h>

#include <cmath>

namespace alcove::test {
namespace {

using testing::HasSubstr;

std::string parseRefusal(const std::string& text) {
    return refusalOf([&] { json::Tree::parse(text, "a.json"); });
}

std::string dumped(const std::string& text) {
    const json::Tree tree = json::Tree::parse(text, "a.json");
    return tree.root().dump();
}

std::string utf16Bytes(std::u16string_view text, bool bigEndian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(bigEndian ? unit >> 8 : unit);
        bytes += static_cast<char>(bigEndian ? unit : unit >> 8);
    }
    return bytes;
}

TEST(JsonTree, ReadsEveryOrdinaryEncoding) {
    const std::string wanted = R"({"a": "é€😀"})";
    EXPECT_EQ(dumped("\xEF\xBB\xBF{\r\n\"a\":\r\"é€😀\"}\r\n"), wanted);
    for (const bool bigEndian : {false, true}) {
        EXPECT_EQ(dumped(utf16Bytes(u"\uFEFF{\"a\": \"é€😀\"}", bigEndian)), wanted);
        EXPECT_EQ(dumped(utf16Bytes(u"{\"a\": \"é€😀\"}", bigEndian)), wanted);
    }
}

TEST(TextFile, FindsTheFirstByteThatIsNotUtf8) {
    EXPECT_EQ(findInvalidUtf8(""), std::string::npos);
    EXPECT_EQ(findInvalidUtf8("aé한😀"), std::string::npos);
    for (const char* bad : {"\x80", "\xC0\xAF", "\xE0\x80\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xE2\x82"}) {
        EXPECT_EQ(findInvalidUtf8(std::string("한") + bad), 3);
    }
    EXPECT_THAT(parseRefusal(utf16Bytes(std::u16string(u"[1]") + char16_t{0xD83D}, true)), HasSubstr("column 4"));
}

TEST(JsonTree, NamesWhatIsWrongAndWhere) {
    EXPECT_THAT(parseRefusal("{\n \"é\": ]"), HasSubstr("a.json: line 2, column 7: not valid JSON"));
    EXPECT_THAT(parseRefusal("{\n<<<<<<< HEAD\n}"), HasSubstr("line 2, column 1: merge-conflict marker"));
    EXPECT_EQ(parseRefusal(R"({"r": [0, {"a": 1, "a": 2}]})"), R"(a.json: r[1]: duplicate key "a")");
    EXPECT_THAT(parseRefusal("[1, NaN]"), HasSubstr("NaN is not a finite number"));
    EXPECT_THAT(parseRefusal("[-Infinity]"), HasSubstr("-Infinity is not a finite number"));
    EXPECT_THAT(parseRefusal("[nan]"), HasSubstr("nan is not a finite number"));
    EXPECT_THAT(parseRefusal("[1e999]"), HasSubstr("1e999 is not a finite number"));
    EXPECT_THAT(parseRefusal("[\"caf\xE9\"]"), HasSubstr("not valid UTF-8"));
    EXPECT_THAT(parseRefusal(utf16Bytes(u"\uFEFF[1]", false) + "x"), HasSubstr("not valid UTF-16"));
    EXPECT_THAT(parseRefusal(" \n"), HasSubstr("the file is empty"));
    EXPECT_THAT(parseRefusal(std::string("[1]\0[", 5)), HasSubstr("a zero byte"));
    EXPECT_THAT(parseRefusal(std::string(100'000, '[')), HasSubstr("nested deeper than the limit of 128"));
}

TEST(JsonTree, TypedAccessReportsAPath) {
    const json::Tree tree = json::Tree::parse(R"({"rooms": [{}, {"outline": [[0], 2.5, "x"]}]})", "a.json");
    const json::Node outline = tree.root()["rooms"].at(1)["outline"];
    EXPECT_EQ(refusalOf([&] { outline.at(2).number(); }), "a.json: rooms[1].outline[2]: expected a number, found text");
    EXPECT_THAT(refusalOf([&] { outline.at(1).integer(); }), HasSubstr("expected a whole number, found 2.5"));
    EXPECT_THAT(refusalOf([&] { outline.at(3); }), HasSubstr("at least 4 items"));
    EXPECT_EQ(refusalOf([&] { tree.root()["rooms"].at(0)["id"]; }), R"(a.json: rooms[0]: "id" is missing)");
}

TEST(JsonTree, RefusesAHugeFileWithoutReadingIt) {
    const TempFolder folder;
    writeBytes(folder / "huge.json", "[");
    std::filesystem::resize_file(folder / "huge.json", maxFileBytes + 1);
    EXPECT_THAT(refusalOf([&] { json::Tree::load(folder / "huge.json"); }), HasSubstr("limit of 256 MB"));
    EXPECT_THAT(refusalOf([&] { json::Tree::load(folder / "none.json"); }), HasSubstr("none.json: cannot be read"));
}

TEST(JsonWriter, EveryNumberReadsBackExactly) {
    Random random(1);
    for (int round = 0; round < 5000; ++round) {
        const double number = random.uniform(-1, 1) * std::pow(10, random.between(-20, 20));
        const json::Tree tree = json::Tree::parse(json::numberText(number), "");
        ASSERT_EQ(tree.root().number(), number);
    }
    EXPECT_EQ(json::numberText(100000), "100000");
    EXPECT_EQ(json::numberText(-0.0), "0");
}

TEST(JsonWriter, AnyBytesBecomeValidText) {
    EXPECT_EQ(json::quote("a\"\\\n\x01é\xFF\xED\xA0"), "\"a\\\"\\\\\\n\\u0001é\uFFFD\uFFFD\uFFFD\"");
}

} // namespace
} // namespace alcove::test
