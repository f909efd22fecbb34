#include "app/imgui_bridge.hpp"

#include "render/opengl.hpp"
#include "ui/imgui_compat.hpp"
#include "ui/theme.hpp"

#include <GLFW/glfw3.h>
#include <imgui_impl_opengl3.h>

#include <algorithm>
#include <string_view>

namespace alcove::editor::app {

namespace {

constexpr auto fieldKeys = std::to_array<std::pair<std::string_view, ImGuiKey>>({
    {"Tab", ImGuiKey_Tab},
    {"Left", ImGuiKey_LeftArrow},
    {"Right", ImGuiKey_RightArrow},
    {"Up", ImGuiKey_UpArrow},
    {"Down", ImGuiKey_DownArrow},
    {"PageUp", ImGuiKey_PageUp},
    {"PageDown", ImGuiKey_PageDown},
    {"Home", ImGuiKey_Home},
    {"End", ImGuiKey_End},
    {"Insert", ImGuiKey_Insert},
    {"Delete", ImGuiKey_Delete},
    {"Backspace", ImGuiKey_Backspace},
    {"Space", ImGuiKey_Space},
    {"Enter", ImGuiKey_Enter},
    {"Escape", ImGuiKey_Escape},
    {"A", ImGuiKey_A},
    {"C", ImGuiKey_C},
    {"V", ImGuiKey_V},
    {"X", ImGuiKey_X},
    {"Y", ImGuiKey_Y},
    {"Z", ImGuiKey_Z},
});

template <class T>
void appendBytes(std::string& bytes, const ImVector<T>& items) {
    bytes.append(reinterpret_cast<const char*>(items.Data), static_cast<std::size_t>(items.size_in_bytes()));
}

/// All that the frame draws, to compare. Empty if it shows a texture, such as the 3D view, that may have changed.
std::string drawingCommands() {
    const ImDrawData& data = *ImGui::GetDrawData();
    std::string bytes;
    for (int index = 0; index < data.CmdListsCount; ++index) {
        const ImDrawList& list = *data.CmdLists[index];
        if (!std::ranges::all_of(list.CmdBuffer, ui::compat::usesSettledAtlas)) {
            return {};
        }
        appendBytes(bytes, list.CmdBuffer);
        appendBytes(bytes, list.VtxBuffer);
    }
    return bytes;
}

} // namespace

ImGuiBridge::ImGuiBridge(Window& window) : window_(window) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.UserData = &widgets_;
    io.IniFilename = nullptr;
    io.ConfigDragClickToInputText = true;
    io.ConfigInputTextCursorBlink = false; // It would keep the window from sleeping.
    io.ConfigMacOSXBehaviors = false;      // InputFeed has already turned Command into Ctrl.
    io.BackendFlags |= ImGuiBackendFlags_HasMouseCursors;
    io.ClipboardUserData = this;
    io.GetClipboardTextFn = [](void* self) {
        ImGuiBridge& bridge = *static_cast<ImGuiBridge*>(self);
        const char* words = glfwGetClipboardString(bridge.window_.handle());
        bridge.pasted_ = words != nullptr ? words : "";
        if (ImGui::GetIO().WantTextInput) {
            bridge.pasted_ = bridge.widgets_.standIns.hide(bridge.pasted_).value_or("");
        }
        return bridge.pasted_.c_str();
    };
    io.SetClipboardTextFn = [](void* self, const char* words) {
        ImGuiBridge& bridge = *static_cast<ImGuiBridge*>(self);
        const std::string copied = ImGui::GetIO().WantTextInput ? bridge.widgets_.standIns.restore(words) : words;
        glfwSetClipboardString(bridge.window_.handle(), copied.c_str());
    };
    ui::compat::prepareInput();
    cursors_[ImGuiMouseCursor_TextInput] = glfwCreateStandardCursor(GLFW_IBEAM_CURSOR);
    cursors_[ImGuiMouseCursor_ResizeAll] = glfwCreateStandardCursor(GLFW_CROSSHAIR_CURSOR);
    cursors_[ImGuiMouseCursor_ResizeNS] = glfwCreateStandardCursor(GLFW_VRESIZE_CURSOR);
    cursors_[ImGuiMouseCursor_ResizeEW] = glfwCreateStandardCursor(GLFW_HRESIZE_CURSOR);
    cursors_[ImGuiMouseCursor_Hand] = glfwCreateStandardCursor(GLFW_HAND_CURSOR);
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

ImGuiBridge::~ImGuiBridge() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
}

void ImGuiBridge::setKey(const std::string& name, bool down) {
    for (const auto& [fieldKey, key] : fieldKeys) {
        if (fieldKey == name) {
            ui::compat::setKey(key, down);
        }
    }
}

void ImGuiBridge::beginFrame(float scale) {
    ImGui_ImplOpenGL3_NewFrame();
    const float density = window_.density();
    if (scale != scale_ || density != density_ || lettersWanted()) {
        extraLetterCount_ = widgets_.extraLetters.size();
        scale_ = scale;
        density_ = density;
        ui::applyTheme(scale);
        fonts_.load(scale, density, widgets_.extraLetters);
    }

    constexpr double shortestFrame = 1e-4;
    const double now = Window::now();
    const PixelSize size = window_.size();
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {static_cast<float>(std::max(size.width, 1)), static_cast<float>(std::max(size.height, 1))};
    io.DisplayFramebufferScale = {density, density};
    io.DeltaTime = static_cast<float>(std::max(now - lastFrame_, shortestFrame));
    lastFrame_ = now;
    widgets_.probeLines.clear();
    ImGui::NewFrame();
}

void ImGuiBridge::endFrame() {
    if (const ImGuiMouseCursor cursor = std::max<ImGuiMouseCursor>(ImGui::GetMouseCursor(), 0); cursor != cursor_) {
        cursor_ = cursor;
        glfwSetCursor(window_.handle(), cursors_[static_cast<std::size_t>(cursor)]);
    }
    ImGui::Render();
}

bool ImGuiBridge::looksUnchanged() const {
    return !painted_.empty() && drawingCommands() == painted_;
}

void ImGuiBridge::paint() {
    painted_ = drawingCommands();
    const PixelSize pixels = window_.framebufferSize();
    const ImVec4 backdrop = ImGui::ColorConvertU32ToFloat4(ui::colors::backdrop);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, pixels.width, pixels.height);
    glClearColor(backdrop.x, backdrop.y, backdrop.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

} // namespace alcove::editor::app
