#include "ui/imgui_compat.hpp"

#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>
#if IMGUI_VERSION_NUM < 19200
#include <imgui_freetype.h>
#endif

#include <algorithm>

namespace alcove::editor::ui::compat {

// 1.87 replaced the state of keys and mouse by a queue of events.
#if IMGUI_VERSION_NUM < 18700

void prepareInput() {
    for (int key = 0; key < ImGuiKey_COUNT; ++key) {
        ImGui::GetIO().KeyMap[key] = key;
    }
}
void setKey(ImGuiKey key, bool down) {
    ImGui::GetIO().KeysDown[key] = down;
}
void setModifiers(bool control, bool shift, bool alt) {
    ImGui::GetIO().KeyCtrl = control;
    ImGui::GetIO().KeyShift = shift;
    ImGui::GetIO().KeyAlt = alt;
}
void setPointer(ImVec2 at) {
    ImGui::GetIO().MousePos = at;
}
void setButton(int button, bool down) {
    ImGui::GetIO().MouseDown[button] = down;
}
void turnWheel(ImVec2 by) {
    ImGui::GetIO().MouseWheelH += by.x;
    ImGui::GetIO().MouseWheel += by.y;
}

#else

void prepareInput() {
    ImGui::GetIO().ConfigInputTrickleEventQueue = false;
}
void setKey(ImGuiKey key, bool down) {
    ImGui::GetIO().AddKeyEvent(key, down);
}
void setModifiers(bool control, bool shift, bool alt) {
#if IMGUI_VERSION_NUM < 18900
    constexpr ImGuiKey keys[]{ImGuiKey_ModCtrl, ImGuiKey_ModShift, ImGuiKey_ModAlt};
#else
    constexpr ImGuiKey keys[]{ImGuiMod_Ctrl, ImGuiMod_Shift, ImGuiMod_Alt};
#endif
    setKey(keys[0], control);
    setKey(keys[1], shift);
    setKey(keys[2], alt);
}
void setPointer(ImVec2 at) {
    ImGui::GetIO().AddMousePosEvent(at.x, at.y);
}
void setButton(int button, bool down) {
    ImGui::GetIO().AddMouseButtonEvent(button, down);
}
void turnWheel(ImVec2 by) {
    ImGui::GetIO().AddMouseWheelEvent(by.x, by.y);
}

#endif

void beginPaddedChild(const char* id, ImVec2 size) {
#if IMGUI_VERSION_NUM < 19000
    ImGui::BeginChild(id, size, false, ImGuiWindowFlags_AlwaysUseWindowPadding);
#else
    ImGui::BeginChild(id, size, ImGuiChildFlags_AlwaysUseWindowPadding);
#endif
}

void focusNextField() {
    ImGui::SetWindowFocus(); // 1.90.1 looks for the field only in the window that has the focus.
    ImGui::SetKeyboardFocusHere();
}

ImGuiSelectableFlags allowOverlap() {
#if IMGUI_VERSION_NUM < 18970
    return ImGuiSelectableFlags_AllowItemOverlap;
#else
    return ImGuiSelectableFlags_AllowOverlap;
#endif
}

// 1.91.3 can unwind to any stored state; the older ones only to the start of a window.
#if IMGUI_VERSION_NUM < 19130

void unwindOnFailure(const std::function<void()>& draw) {
    const ImGuiContext& imgui = *ImGui::GetCurrentContext();
    const ImGuiWindow* const window = imgui.CurrentWindow;
    const int fonts = imgui.FontStack.Size;
    const int styles = imgui.StyleVarStack.Size;
    const int styleColors = imgui.ColorStack.Size;
    try {
        draw();
    } catch (...) {
        while (imgui.FontStack.Size > fonts) {
            ImGui::PopFont();
        }
        ImGui::ErrorCheckEndWindowRecover(nullptr);
        while (imgui.CurrentWindow != window) {
            if ((imgui.CurrentWindow->Flags & ImGuiWindowFlags_ChildWindow) != 0) {
                ImGui::EndChild();
            } else {
                ImGui::End();
            }
            ImGui::ErrorCheckEndWindowRecover(nullptr);
        }
        // ImGui unwinds to how things stood at Begin, which counts the styles that were pushed for Begin alone.
        ImGui::PopStyleVar(std::max(imgui.StyleVarStack.Size - styles, 0));
        ImGui::PopStyleColor(std::max(imgui.ColorStack.Size - styleColors, 0));
        throw;
    }
}

#else

void unwindOnFailure(const std::function<void()>& draw) {
    ImGuiErrorRecoveryState before;
    ImGui::ErrorRecoveryStoreState(&before);
    try {
        draw();
    } catch (...) {
        ImGui::GetIO().ConfigErrorRecoveryEnableAssert = false;
        ImGui::GetIO().ConfigErrorRecoveryEnableTooltip = false;
        ImGui::ErrorRecoveryTryToRecoverState(&before);
        throw;
    }
}

#endif

// 1.92 draws each glyph when it is first used, at the size and density in force.
#if IMGUI_VERSION_NUM < 19200

bool usesSettledAtlas(const ImDrawCmd& command) {
    return command.TextureId == ImGui::GetIO().Fonts->TexID;
}
float beginFonts(float density) {
    ImGuiIO& io = ImGui::GetIO();
    io.Fonts->Clear();
    io.Fonts->FontBuilderIO = ImGuiFreeType::GetBuilderForFreeType();
    io.FontGlobalScale = 1 / density;
    return density;
}
ImFontConfig fontConfig(const ImWchar* /*leftOut*/) {
    ImFontConfig config;
    config.FontBuilderFlags = ImGuiFreeTypeBuilderFlags_LightHinting;
    return config;
}
void endFonts() {
    ImGui::GetIO().Fonts->Build();
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
}
float sizeOf(const ImFont* font) {
    return font->FontSize * ImGui::GetIO().FontGlobalScale;
}
bool hasLetter(ImFont* font, ImWchar letter) {
    return font->FindGlyphNoFallback(letter) != nullptr;
}

#else

bool usesSettledAtlas(const ImDrawCmd& command) {
    const ImTextureData* atlas = ImGui::GetIO().Fonts->TexData;
    return command.TexRef._TexData == atlas && atlas->Status == ImTextureStatus_OK;
}
float beginFonts(float /*density*/) {
    ImGui::GetIO().Fonts->ClearFonts();
    return 1;
}
ImFontConfig fontConfig(const ImWchar* leftOut) {
    ImFontConfig config;
    config.GlyphExcludeRanges = leftOut;
    return config;
}
void endFonts() {
    ImGui::GetStyle().FontSizeBase = ImGui::GetIO().Fonts->Fonts[0]->LegacySize;
}
float sizeOf(const ImFont* font) {
    return font->LegacySize;
}
bool hasLetter(ImFont* font, ImWchar letter) {
    return font->IsGlyphInFont(letter);
}

#endif

} // namespace alcove::editor::ui::compat
