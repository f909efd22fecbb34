#include "ui/widgets/dialogs.hpp"

#include "ui/context.hpp"
#include "ui/imgui_compat.hpp"
#include "ui/probe.hpp"
#include "ui/widgets/text_box.hpp"
#include "ui/widgets/widgets.hpp"

namespace alcove::editor::ui {

namespace {

std::string trimmed(const std::string& words) {
    const std::size_t first = words.find_first_not_of(' ');
    return first == std::string::npos ? std::string() : words.substr(first, words.find_last_not_of(' ') - first + 1);
}

bool drawTextRequest(Context& context, TextRequest& request) {
    if (!request.message.empty()) {
        wrappedText(request.message, colors::muted);
    }
    if (ImGui::IsWindowAppearing()) {
        compat::focusNextField();
    }
    ImGui::SetNextItemWidth(-1);
    textBox("##text", request.initial, "", ImGuiInputTextFlags_AutoSelectAll);
    probe::nameItem("Text");

    const std::string words = trimmed(request.initial);
    const std::string objection = request.objection && !words.empty() ? request.objection(context, words) : "";
    if (!objection.empty()) {
        wrappedText(objection, colors::warning);
    }
    const std::optional<std::size_t> pressed =
        dialogButtons({request.verb, "Cancel"}, !words.empty() && objection.empty());
    if (pressed == 0U) {
        request.entered(context, words);
    }
    return !pressed;
}

} // namespace

void confirm(Context& context, std::string title, std::string message, std::string verb, Action confirmed) {
    context.showDialog(
        {std::move(title), 460,
         [message = std::move(message), verb = std::move(verb), confirmed = std::move(confirmed)](Context& later) {
             wrappedText(message);
             probe::report("message", message);
             const std::optional<std::size_t> pressed = dialogButtons({verb, "Cancel"});
             if (pressed == 0U) {
                 confirmed(later);
             }
             return !pressed;
         }});
}

void askForText(Context& context, TextRequest request) {
    Dialog dialog{.title = request.title};
    dialog.draw = [request = std::move(request)](Context& later) mutable { return drawTextRequest(later, request); };
    context.showDialog(std::move(dialog));
}

} // namespace alcove::editor::ui
