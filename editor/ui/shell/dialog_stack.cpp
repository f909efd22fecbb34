#include "ui/shell/dialog_stack.hpp"

#include "ui/probe.hpp"
#include "ui/shell/imgui_state.hpp"
#include "ui/widget_state.hpp"
#include "ui/widgets/widgets.hpp"

#include <algorithm>

namespace alcove::editor::ui {

bool beginModal(const std::string& windowId, const std::string& title, float width) {
    if (!ImGui::IsPopupOpen(windowId.c_str())) {
        ImGui::OpenPopup(windowId.c_str());
    }
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const ImVec2 largest{screen.x - scaled(24), screen.y - scaled(24)};
    const float padding = scaled(title.empty() ? 10 : 20);
    if (title.empty()) {
        ImGui::SetNextWindowPos({screen.x / 2, scaled(84)}, ImGuiCond_Always, {0.5F, 0});
    } else {
        ImGui::SetNextWindowPos({screen.x / 2, screen.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    }
    ImGui::SetNextWindowSize({std::min(scaled(width), largest.x), 0});
    ImGui::SetNextWindowSizeConstraints({0, 0}, largest);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {padding, padding});
    const bool open = ImGui::BeginPopupModal(windowId.c_str(), nullptr,
                                             ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                                                 ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoSavedSettings);
    ImGui::PopStyleVar();
    setProbeScope("dialog");
    if (open && !title.empty()) {
        wrappedText(title, colors::text, Font::Title);
        ImGui::Dummy({0, scaled(2)});
    }
    return open;
}

void DialogStack::push(Dialog dialog) {
    dialogs_.push_back({std::move(dialog), "dialog" + std::to_string(++pushed_)});
    changed_ = true;
}

void DialogStack::draw(Context& context, bool escape, bool enter) {
    if (dialogs_.empty()) {
        return;
    }
    const auto top = std::prev(dialogs_.end());
    const Dialog& dialog = top->dialog;
    if (!beginModal(top->windowId, dialog.title, dialog.width)) {
        return;
    }
    probe::report("dialog", dialog.title.empty() ? "(untitled)" : dialog.title);

    // The key or click that opened it must not answer it too.
    const bool settled = !ImGui::IsWindowAppearing();
    const bool clickedOutside =
        dialog.title.empty() && ImGui::IsMouseClicked(ImGuiMouseButton_Left) &&
        !ImGui::IsWindowHovered(ImGuiHoveredFlags_ChildWindows | ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
    widgetState().enterPressed = enter && settled;
    bool stays = false;
    const std::optional<std::string> failure = drawGuarded([&] { stays = dialog.draw(context); });
    widgetState().enterPressed = false;

    if (!stays || (settled && (escape || clickedOutside))) {
        ImGui::CloseCurrentPopup();
        dialogs_.erase(top);
        changed_ = true;
    }
    ImGui::EndPopup();
    if (failure) {
        context.showError("That did not work", *failure);
    }
}

Dialog errorDialog(std::string title, std::string message) {
    return {std::move(title), 520, [message = std::move(message)](Context&) {
                probe::report("error", message);
                text(icons::exclamationCircle, colors::error);
                ImGui::SameLine();
                wrappedText(message);
                const std::optional<std::size_t> pressed = dialogButtons({"OK", "Copy message"});
                if (pressed == 1U) {
                    ImGui::SetClipboardText(message.c_str());
                }
                return pressed != 0U;
            }};
}

} // namespace alcove::editor::ui
