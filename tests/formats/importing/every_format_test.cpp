// What every format must do. Its samples are the files among the fixtures that it reads.

#include "formats/importing/referee.hpp"
#include "support/paths.hpp"

#include <alcove/level_io.hpp>
#include <alcove/text_file.hpp>

namespace alcove::test {
namespace {

using namespace testing;
namespace imports = editor::imports;

std::vector<std::string> formatIds() {
    std::vector<std::string> ids;
    std::ranges::transform(imports::allFormats(), std::back_inserter(ids), &imports::Format::id);
    return ids;
}

class EveryFormat : public TestWithParam<std::string> {
protected:
    void SetUp() override {
        for (const auto& entry : std::filesystem::directory_iterator(fixturePath(""))) {
            if (entry.is_regular_file() && imports::isImportable(entry.path()) &&
                imports::formatOf(imports::loadSourceFile(entry.path())).id == GetParam()) {
                samples.push_back(entry.path());
            }
        }
        ASSERT_THAT(samples, Not(IsEmpty())) << "put a small sample in " << fixturePath("");
    }

    std::vector<std::filesystem::path> samples;
};

TEST_P(EveryFormat, ImportsItsSamplesAsLevelsThatOpenAgain) {
    for (const std::filesystem::path& sample : samples) {
        SCOPED_TRACE(sample);
        const Level level = convertSource(imports::loadSource(sample), {}).level;
        EXPECT_GT(level.rooms.size(), 0);
        EXPECT_TRUE(level.player.start);
        EXPECT_EQ(levelToText(parseLevel(levelToText(level), "saved")), levelToText(level));
    }
}

TEST_P(EveryFormat, RefusesATruncatedFileByName) {
    constexpr std::size_t cuts = 12;
    for (const std::filesystem::path& sample : samples) {
        const std::string name = toUtf8(sample.filename());
        const std::string bytes = readBytes(sample);
        for (std::size_t cut = 0; cut < cuts; ++cut) {
            // Cut between its lines, a format with no closing mark is a whole file that holds less.
            std::size_t size = bytes.size() * cut / cuts;
            while (size > 0 && (bytes[size] == '\n' || bytes[size - 1] == '\n')) {
                --size;
            }
            const std::string refusal = refusalOf(name, bytes.substr(0, size));
            // In these, half a line may be a whole one, and files written by hand do end without a line break.
            if (Matches(AnyOf("obj", "unity", "godot"))(GetParam()) && refusal.empty()) {
                EXPECT_THAT(importText(name, bytes.substr(0, size)).report.skipped, Contains(HasSubstr("cut short")));
            } else {
                EXPECT_THAT(refusal, HasSubstr(name)) << "cut to " << size << " bytes";
            }
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Imports, EveryFormat, ValuesIn(formatIds()), [](const auto& test) { return test.param; });

} // namespace
} // namespace alcove::test
