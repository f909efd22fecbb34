#include "ui/widgets/text_box.hpp"

#include "ui/widget_state.hpp"
#include "ui/widgets/widgets.hpp"

#include <imgui_stdlib.h>

namespace alcove::editor::ui {

bool textBox(const char* id, std::string& value, std::string_view placeholder, ImGuiInputTextFlags flags) {
    requestLetters(value);
    StandIns& standIns = widgetState().standIns;
    const std::optional<std::string> hidden = standIns.hide(value);
    std::string edited = hidden.value_or(value);
    const bool changed = ImGui::InputTextWithHint(id, std::string(placeholder).c_str(), &edited,
                                                  hidden ? flags : flags | ImGuiInputTextFlags_ReadOnly);
    if (!changed || !hidden || edited == *hidden) {
        return false;
    }
    value = standIns.restore(edited);
    return true;
}

} // namespace alcove::editor::ui
