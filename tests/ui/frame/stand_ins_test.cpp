#include "ui/stand_ins.hpp"

#include <gtest/gtest.h>

namespace alcove::test {
namespace {

using editor::ui::StandIns;

TEST(StandIns, GiveImGuiOnlyNarrowLettersAndRestoreExactly) {
    const std::string words = "a 🔥 𠮷 田 ꀀ ꀁ 🔥 \uFFFD";
    StandIns standIns;
    const std::string hidden = standIns.hide(words).value();
    EXPECT_EQ(hidden.find('\xF0'), std::string::npos) << "the first byte of every wide letter here";
    EXPECT_EQ(standIns.restore(hidden), words);
    EXPECT_EQ(standIns.hide("plain é 田"), "plain é 田");
}

TEST(StandIns, RefuseRatherThanMixUpLettersWhenTheyRunOut) {
    StandIns standIns;
    char32_t letter = U'𠀀';
    while (standIns.hide(letter)) {
        ++letter;
    }
    EXPECT_GT(letter - U'𠀀', 1000U);
    EXPECT_EQ(standIns.hide("🔥"), std::nullopt);
    EXPECT_EQ(standIns.restore(standIns.hide("𠀀").value()), "𠀀");
    standIns.forget();
    EXPECT_NE(standIns.hide("🔥"), std::nullopt);
}

} // namespace
} // namespace alcove::test
