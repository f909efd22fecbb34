#include "base/numbers.hpp"

#include <gtest/gtest.h>

namespace alcove::editor {
namespace {

TEST(Numbers, AreReadToTheNearestDouble) {
    EXPECT_EQ(numberIn("0.1"), 0.1);
    EXPECT_EQ(numberIn("-2.5e-3"), -2.5e-3);
    EXPECT_EQ(numberIn("9007199254740993"), 9007199254740992.0);
}

TEST(Numbers, MustBeFiniteAndFillTheText) {
    for (const char* text : {"", "-", "1,5", "1 ", "0x10", "nan", "inf", "1e999"}) {
        EXPECT_EQ(numberIn(text), std::nullopt) << text;
    }
}

TEST(Numbers, AreTakenOffTheFrontOnlyIfOneIsThere) {
    std::string_view text = "1.5, x";
    EXPECT_EQ(takeNumber(text), 1.5);
    EXPECT_EQ(text, ", x");
    EXPECT_EQ(takeNumber(text), std::nullopt);
    EXPECT_EQ(text, ", x");
}

} // namespace
} // namespace alcove::editor
