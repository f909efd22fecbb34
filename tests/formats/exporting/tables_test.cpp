#include "formats/exporting/exported.hpp"
#include "formats/tables/spreadsheet.hpp"
#include "formats/tables/tables.hpp"
#include "support/refusal.hpp"

namespace alcove::test {
namespace {

using namespace editor;
using testing::ElementsAre;
using testing::HasSubstr;

TablesRead readSheet(const std::string& text) {
    return parseTables(text, "a.csv", emptyLevel().catalog);
}

std::string sheetRefusal(const std::string& text) {
    return refusalOf([&] { readSheet(text); });
}

TEST(TerritoryTables, ComeBackUnchanged) {
    const Catalog catalog = everyKeyLevel().catalog;
    EXPECT_TRUE(parseTables(tablesToCsv(catalog), "", catalog).territories == catalog.territories);
}

TEST(TerritoryTables, TextStaysTextInASpreadsheet) {
    const Catalog catalog{.territories = {{.id = "=1+1", .name = "@a, \"b\"; c", .enemies = {{"-rat", 0.5}}}}};
    const std::string csv = tablesToCsv(catalog);
    EXPECT_THAT(csv, HasSubstr("\r\n'=1+1,\"'@a, \"\"b\"\"; c\",combat,0,0,0,0,'-rat,,0.5,\r\n"));
    EXPECT_TRUE(parseTables(csv, "", {}).territories == catalog.territories);
}

TEST(TerritoryTables, AreReadAsAGermanExcelSavesThem) {
    const TablesRead tables = readSheet("sep=;\r\nBalancing, Stand Mai;;;;\r\n;;;;\r\n"
                                        " TERRITORY ;weight;Enemy;MAX_ENEMIES;Notiz\r\n"
                                        "Undead;2,5;Skeleton;7,0;x\r\n"
                                        ";1.000,5;rat;;\r\n"
                                        "H\xF6hle;25%;troll;2;\r\n"
                                        "Total;1028;;;\r\n");
    EXPECT_THAT(tables.changed, ElementsAre("undead"));
    EXPECT_THAT(tables.added, ElementsAre("Höhle"));
    const Territory& undead = *findById(tables.territories, "undead");
    EXPECT_THAT(undead.enemies, ElementsAre(TableRow{"skeleton", 2.5}, TableRow{"rat", 1000.5}));
    EXPECT_EQ(undead.density, (Density{2, 7}));
    EXPECT_THAT(tables.notes, ElementsAre(HasSubstr("Notiz"), HasSubstr("troll"), HasSubstr("Line 8: skipped")));
}

TEST(TerritoryTables, KnowANameHoweverItsAccentsWereTyped) {
    EXPECT_THAT(readSheet("Territory,Enemy\nH\u00F6hle,rat\nHO\u0308HLE,skeleton").added, ElementsAre("Höhle"));
}

TEST(TerritoryTables, MistakesAreNamedByLineAndColumn) {
    EXPECT_THAT(sheetRefusal("Territory,Enemy,Weight\n\nundead,rat,lots"),
                HasSubstr("a.csv: line 3, Weight: expected a"));
    EXPECT_THAT(sheetRefusal("Territory,Enemy,Weight\nundead,rat,2,5"), HasSubstr("more cells than the header"));
    EXPECT_THAT(sheetRefusal("Territory,Max\nundead,2\nundead,3"), HasSubstr(R"("3" disagrees with "2" on line 2)"));
    EXPECT_THAT(sheetRefusal("Territory,Max\nundead,2.5"), HasSubstr("whole number"));
    EXPECT_THAT(sheetRefusal("Territory,Kind\nundead,boss"), HasSubstr("combat, campfire or safe"));
    EXPECT_THAT(sheetRefusal("Territory,Name\nundead,\"open"), HasSubstr("line 2, cell 2: this quote is never"));
    EXPECT_THAT(sheetRefusal("a,b\n1,2"), HasSubstr("no header row"));
    EXPECT_THAT(sheetRefusal("PK\x03\x04"), HasSubstr("save the sheet as CSV"));
}

TEST(Sheets, CountLinesAcrossEmptyRowsAndQuotedLineEnds) {
    const std::vector<SheetRow> rows = splitSheet("\ta\t6\" nail\n\n\"b\n\"\"c\"\"\"\t\nd", '\t', "");
    ASSERT_EQ(rows.size(), 3);
    EXPECT_THAT(rows[0].cells, ElementsAre("", "a", "6\" nail"));
    EXPECT_THAT(rows[1].cells, ElementsAre("b\n\"c\"", ""));
    EXPECT_EQ(rows[1].line, 3);
    EXPECT_EQ(rows[2].line, 5);
}

TEST(Sheets, AreReadInExcelsCodePage) {
    EXPECT_EQ(decodeSheet("\x80 \x93\x8C\xE9\x94", ""), "€ “Œé”");
    EXPECT_THAT(refusalOf([] { decodeSheet("a\nb\x81", "a.csv"); }), HasSubstr("a.csv: line 2, column 2: neither"));
}

TEST(SheetNumbers, AreNeverGuessed) {
    EXPECT_EQ(sheetNumber("1,500", ','), 1.5);
    EXPECT_EQ(sheetNumber("0,125", '.'), 0.125);
    EXPECT_EQ(sheetNumber("1,000,000", '.'), 1e6);
    EXPECT_EQ(sheetNumber("1\u00A0000,5", ','), 1000.5);
    EXPECT_EQ(sheetNumber("+.5", '.'), 0.5);
    EXPECT_EQ(sheetNumber("0E+00", '.'), 0);
    EXPECT_EQ(sheetNumber("1.00E+02", '.'), 100);
    for (const char* unclear : {"1,500", "1.2.3", "3 rats", "NaN", "1e999", "[1]", "1//2", "#REF!"}) {
        EXPECT_FALSE(sheetNumber(unclear, '.')) << unclear;
    }
}

} // namespace
} // namespace alcove::test
