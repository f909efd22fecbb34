#include "formats/exporting/exporter.hpp"
#include "support/scenes.hpp"
#include "support/storeys.hpp"

#include <gmock/gmock.h>
#include <stb_image.h>

namespace alcove::test {
namespace {

struct Picture {
    explicit Picture(const Level& level) {
        const std::string png = editor::planExporter().write({level, {}});
        stbi_uc* pixels = stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(png.data()),
                                                static_cast<int>(png.size()), &width, &height, nullptr, 3);
        bytes.assign(pixels, pixels + static_cast<std::ptrdiff_t>(width) * height * 3);
        stbi_image_free(pixels);
    }

    template <class Test>
    int count(const Box& box, Test test) const {
        int found = 0;
        for (int y = static_cast<int>(box.min.y); y < std::min<double>(box.max.y, height); ++y) {
            for (int x = static_cast<int>(box.min.x); x < std::min<double>(box.max.x, width); ++x) {
                const unsigned char* pixel = &bytes[(static_cast<std::size_t>(y) * width + x) * 3];
                found += test(pixel[0], pixel[1], pixel[2]) ? 1 : 0;
            }
        }
        return found;
    }

    int inkIn(const Box& box) const {
        return count(box, [](int red, int /*green*/, int /*blue*/) { return red < 150; });
    }

    int width = 0;
    int height = 0;
    std::vector<unsigned char> bytes;
};

TEST(PlanPicture, ShowsCjkNamesAndTakesNoHarmFromOtherLetters) {
    const auto named = [](const std::string& name) {
        Level level = pillarHall();
        level.name = name;
        return Picture(level);
    };
    // One stroke, and many: boxes in their place would weigh about the same.
    const Box title{{0, 0}, {400, 66}};
    const Picture simple = named("一一一");
    EXPECT_GT(simple.inkIn(title), 50);
    EXPECT_GT(named("墓墓墓").inkIn(title), 3 * simple.inkIn(title));

    const Picture odd = named("😀 𠮷 <b>&\n\xFF" + std::string(3000, 'W'));
    EXPECT_EQ(odd.height, simple.height);
    EXPECT_EQ(odd.inkIn({{odd.width - 38.0, 0}, {1e4, 66}}), 0);
}

TEST(PlanPicture, HasRoomInItsLegendForEveryTerritory) {
    Level level = pillarHall();
    for (int number = 0; number < 120; ++number) {
        level.catalog.territories.push_back({.id = "territory-" + std::to_string(number), .color = Color{1, 0, 1}});
    }
    const Picture picture(level);
    const auto isSwatch = [](int red, int green, int blue) { return red > 245 && green < 195 && blue > 240; };
    EXPECT_GE(picture.count({{0, 0}, {1e4, 1e4}}, isSwatch), 120 * 15 * 15);
    EXPECT_EQ(picture.inkIn({{picture.width - 38.0, 0}, {1e4, 400}}), 0);
}

TEST(PlanPicture, ShowsEachStoreyInAPanelOfItsOwn) {
    Level level;
    for (const double elevation : {0.0, 5.0}) {
        level.rooms.push_back({.id = elevation > 0 ? "loft" : "hall",
                               .outline = rectangle({{0, 0}, {10, 20}}),
                               .elevation = elevation,
                               .height = 4});
    }
    addBlock(level, {{2, 2}, {4, 4}}, 5, 8);
    const Picture built(level);
    const auto half = [](const Picture& picture, double side) {
        return picture.inkIn({{side * picture.width / 2, picture.height / 2.0},
                              {(side + 1) * picture.width / 2, picture.height - 40.0}});
    };
    EXPECT_LT(half(built, 0), 500);
    EXPECT_GT(half(built, 1), 1500);
}

} // namespace
} // namespace alcove::test
