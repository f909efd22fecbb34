#include "ui/play/picture.hpp"

#include "render/renderer.hpp"
#include "ui/context.hpp"
#include "ui/imgui_compat.hpp"
#include "ui/widgets/widgets.hpp"

#include <bit>

namespace alcove::editor::ui {
namespace {

/// In the order of render::Quality.
constexpr std::array qualityNames{"Automatic", "Low", "Medium", "High", "Smooth"};
constexpr const char* qualityPreference = "play.quality";

/// Made when 3D is first shown, so that a designer who stays in the plan never waits for it.
struct Graphics {
    std::unique_ptr<render::Renderer> renderer;
    std::optional<std::filesystem::path> modelFolder;
    std::string failure;
};

/// A portrait is on screen together with a view of the level.
struct PortraitGraphics : Graphics {};

render::Quality chosenQuality(const Context& context) {
    const auto index = std::ranges::find(qualityNames, context.preference(qualityPreference)) - qualityNames.begin();
    return index < std::ssize(qualityNames) ? static_cast<render::Quality>(index) : render::Quality::Automatic;
}

/// ImGui's texture id is a pointer in some versions and a number in others.
ImTextureID textureIdOf(unsigned texture) {
    return std::bit_cast<ImTextureID>(std::uintptr_t{texture});
}

unsigned drawToTexture(Context& context, Graphics& graphics, const preview::Scene& scene, ImVec2 size) {
    if (!graphics.renderer) {
        graphics.renderer = std::make_unique<render::Renderer>();
    }
    if (graphics.modelFolder != context.projectFolder()) {
        graphics.modelFolder = context.projectFolder();
        graphics.renderer->setModelFolder(*graphics.modelFolder);
    }
    const ImVec2 density = ImGui::GetIO().DisplayFramebufferScale;
    return graphics.renderer
        ->draw(scene, static_cast<int>(size.x * density.x), static_cast<int>(size.y * density.y),
               chosenQuality(context))
        .texture();
}

void showWith(Graphics& graphics, Context& context, const preview::Scene& scene, Picture& picture) {
    picture.lens = scene.lens;
    try {
        if (graphics.failure.empty()) {
            const unsigned texture = drawToTexture(context, graphics, scene, picture.size);
            picture.draw->AddImage(textureIdOf(texture), picture.topLeft, picture.at({1, 1}), {0, 1}, {1, 0});
            return;
        }
    } catch (const std::runtime_error& refusal) {
        graphics.failure = refusal.what();
    }
    picture.plate(picture.at({0.5, 0.5}), {0.5, 0.5}, graphics.failure, colors::error);
}

} // namespace

Picture Picture::inWindow(std::optional<double> aspect) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 room{std::max(1.0F, ImGui::GetContentRegionAvail().x),
                      std::max(1.0F, ImGui::GetContentRegionAvail().y)};
    ImDrawList* draw = ImGui::GetWindowDrawList();
    ImVec2 size = room;
    if (aspect) {
        const auto shape = static_cast<float>(*aspect);
        size = {std::ceil(std::min(room.x, room.y * shape)), std::ceil(std::min(room.y, room.x / shape))};
    }
    return {
        draw, {std::floor(corner.x + (room.x - size.x) / 2), std::floor(corner.y + (room.y - size.y) / 2)}, size, {}};
}

ImVec2 Picture::at(Vec2 share, Vec2 offset) const {
    return {topLeft.x + static_cast<float>(share.x) * size.x + scaled(static_cast<float>(offset.x)),
            topLeft.y + static_cast<float>(share.y) * size.y + scaled(static_cast<float>(offset.y))};
}

Vec2 Picture::shareOf(ImVec2 pixel) const {
    return {(pixel.x - topLeft.x) / size.x, (pixel.y - topLeft.y) / size.y};
}

void Picture::line(Vec3 from, Vec3 to, ImU32 color, float width) const {
    const auto seen = lens.project(from, to);
    if (seen && boundsOf(*seen).overlaps({{0, 0}, {1, 1}})) {
        draw->PushClipRect(topLeft, at({1, 1}), true);
        draw->AddLine(at(seen->a), at(seen->b), color, scaled(width));
        draw->PopClipRect();
    }
}

void Picture::outline(std::span<const Vec2> corners, double height, ImU32 color, float width) const {
    for (std::size_t index = 0; index < corners.size(); ++index) {
        line(edgeOf(corners, index), height, color, width);
    }
}

void Picture::ring(Vec3 centre, double radius, ImU32 color, float width) const {
    constexpr int sides = 20;
    if (lens.mayShow(centre, radius)) {
        outline(regularPolygon(centre.plan(), radius, sides), centre.z, color, width);
    }
}

void Picture::cylinder(const Body& body, ImU32 color) const {
    const Vec3 side = atHeight(leftOf(normalized(body.at - lens.view().eye.plan())) * body.radius, 0);
    const Vec3 feet = atHeight(body.at, body.elevation);
    const Vec3 crown = feet + Vec3{0, 0, body.height};
    ring(feet, body.radius, color);
    ring(crown, body.radius, color);
    line(feet + side, crown + side, color);
    line(feet - side, crown - side, color);
}

void Picture::plate(ImVec2 pixel, Vec2 pivot, std::string_view words, ImU32 color, Font font) const {
    ImFont* type = fontOf(font);
    const ImVec2 padding{scaled(8), scaled(4)};
    const float widest = std::max(scaled(100), size.x - 6 * padding.x);
    const char* begin = words.data();
    const char* end = begin + words.size();
    const ImVec2 extent = type->CalcTextSizeA(compat::sizeOf(type), FLT_MAX, widest, begin, end);
    const ImVec2 whole{extent.x + 2 * padding.x, extent.y + 2 * padding.y};
    const ImVec2 corner{std::floor(pixel.x - whole.x * static_cast<float>(pivot.x)),
                        std::floor(pixel.y - whole.y * static_cast<float>(pivot.y))};
    draw->AddRectFilled(corner, {corner.x + whole.x, corner.y + whole.y}, withAlpha(colors::backdrop, 0.78F),
                        scaled(5));
    draw->AddText(type, compat::sizeOf(type), {corner.x + padding.x, corner.y + padding.y}, color, begin, end, widest);
}

void Picture::label(Vec3 point, std::string_view words, ImU32 color) const {
    if (const auto share = lens.project(point); share && Box{{0, 0}, {1, 1}}.contains(*share)) {
        plate(at(*share, {0, -6}), {0.5, 1}, words, color, Font::Small);
    }
}

void showScene(Context& context, const preview::Scene& scene, Picture& picture) {
    showWith(context.shared<Graphics>(), context, scene, picture);
}

void showPortrait(Context& context, const preview::Scene& scene, Picture& picture) {
    showWith(context.shared<PortraitGraphics>(), context, scene, picture);
}

void drawQualityChoices(Context& context) {
    text("Quality", colors::muted, Font::Small);
    for (std::size_t index = 0; index < qualityNames.size(); ++index) {
        if (menuItem(qualityNames[index], "", {}, chosenQuality(context) == static_cast<render::Quality>(index))) {
            context.setPreference(qualityPreference, qualityNames[index]);
        }
    }
}

void forgetModels(Context& context) {
    context.shared<Graphics>().modelFolder.reset();
    context.shared<PortraitGraphics>().modelFolder.reset();
}

} // namespace alcove::editor::ui
