#include "ui/plan/clipboard.hpp"

#include "document/document.hpp"
#include "document/edits/clipping.hpp"
#include "tools/actions.hpp"
#include "ui/plan/editing.hpp"

#include <alcove/input_error.hpp>

#include <imgui.h>

namespace alcove::editor::ui {
namespace {

/// X11 ends a program that hands over much more than this at once.
constexpr std::size_t mostSharedBytes = 8'000'000;
constexpr std::string_view heldBack = "Alcove: too large for the clipboard. Paste it in the window it was copied in.";

struct HeldBackClipping {
    std::string text;
};

} // namespace

void copyToClipboard(Context& context) {
    std::string text = clippingText(copySelection(toolContext(context)), context.level());
    const bool isTooLarge = text.size() > mostSharedBytes;
    ImGui::SetClipboardText(isTooLarge ? std::string(heldBack).c_str() : text.c_str());
    context.shared<HeldBackClipping>().text = isTooLarge ? std::move(text) : "";
    if (isTooLarge) {
        context.toast("That is over 8 MB, so it can be pasted only in this window.");
    }
}

void pasteAtCursor(Context& context) {
    const char* shared = ImGui::GetClipboardText();
    std::string_view text = shared != nullptr ? shared : "";
    if (text == heldBack) {
        text = context.shared<HeldBackClipping>().text;
    }
    if (text.empty()) {
        context.toast("The clipboard holds nothing to paste here.", Tone::Warning);
        return;
    }

    Clipping clipping;
    try {
        NewIds ids(context.document());
        clipping = readClipping(text, ids);
    } catch (const InputError& refusal) {
        context.toast(std::string("Nothing was pasted. ") + refusal.what(), Tone::Warning);
        return;
    }
    const Workspace& workspace = context.workspace();
    const bool pointsAtLevel = workspace.cursor && (context.shared<SceneEditing>().isOn ||
                                                    workspace.camera.visible().contains(*workspace.cursor));
    const std::uint64_t version = context.document().version();
    pasteClipping(toolContext(context), clipping, pointsAtLevel ? *workspace.cursor : workspace.camera.centre());
    if (context.document().version() == version) {
        context.toast("Nothing was pasted. Point at a room that can hold it.", Tone::Warning);
    }
}

} // namespace alcove::editor::ui
