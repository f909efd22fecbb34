#include "app/key_names.hpp"

#include "render/opengl.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <array>
#include <string_view>

namespace alcove::editor::app {

namespace {

struct NamedKey {
    int key;
    const char* name;
};

constexpr auto namedKeys = std::to_array<NamedKey>({
    {GLFW_KEY_ESCAPE, "Escape"},
    {GLFW_KEY_ENTER, "Enter"},
    {GLFW_KEY_KP_ENTER, "Enter"},
    {GLFW_KEY_TAB, "Tab"},
    {GLFW_KEY_SPACE, "Space"},
    {GLFW_KEY_BACKSPACE, "Backspace"},
    {GLFW_KEY_DELETE, "Delete"},
    {GLFW_KEY_INSERT, "Insert"},
    {GLFW_KEY_HOME, "Home"},
    {GLFW_KEY_END, "End"},
    {GLFW_KEY_PAGE_UP, "PageUp"},
    {GLFW_KEY_PAGE_DOWN, "PageDown"},
    {GLFW_KEY_LEFT, "Left"},
    {GLFW_KEY_RIGHT, "Right"},
    {GLFW_KEY_UP, "Up"},
    {GLFW_KEY_DOWN, "Down"},
    {GLFW_KEY_KP_ADD, "+"},
    {GLFW_KEY_KP_SUBTRACT, "-"},
});

} // namespace

std::string nameOfKey(int key, int scancode) {
    if (const auto named = std::ranges::find(namedKeys, key, &NamedKey::key); named != namedKeys.end()) {
        return named->name;
    }
    if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F12) {
        return "F" + std::to_string(key - GLFW_KEY_F1 + 1);
    }
    const char* printed = glfwGetKeyName(key, scancode);
    const std::string_view label = printed == nullptr ? "" : printed;
    // The digits are printed on the top row even where they take Shift, and a layout with no Latin letters has the US
    // ones printed beside its own. GLFW's codes for those keys are their ASCII.
    const bool isDigit = key >= GLFW_KEY_0 && key <= GLFW_KEY_9 && label != "-";
    if (label.size() == 1 && !isDigit) {
        const char sign = label.front();
        return {sign >= 'a' && sign <= 'z' ? static_cast<char>(sign - 'a' + 'A') : sign};
    }
    return key > GLFW_KEY_SPACE && key <= GLFW_KEY_GRAVE_ACCENT ? std::string{static_cast<char>(key)} : std::string();
}

} // namespace alcove::editor::app
