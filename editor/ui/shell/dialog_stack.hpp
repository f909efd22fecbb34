#pragma once

#include "ui/context.hpp"

#include <list>
#include <utility>

namespace alcove::editor::ui {

/// The open dialogs. Only the newest is on screen.
class DialogStack {
public:
    void push(Dialog dialog);
    /// Not to be called by a dialog.
    void clear() { dialogs_.clear(); }
    bool empty() const { return dialogs_.empty(); }

    /// Whether one has opened or closed since the last call.
    bool takeChange() { return std::exchange(changed_, false); }

    /// `escape` closes the one on screen, and `enter` presses its main button.
    void draw(Context& context, bool escape, bool enter);

private:
    struct Entry {
        Dialog dialog;
        std::string windowId;
    };

    std::list<Entry> dialogs_;
    int pushed_ = 0;
    bool changed_ = false;
};

/// Opens the modal window that a dialog or a job draws into. If it returns true, draw and call ImGui::EndPopup.
bool beginModal(const std::string& windowId, const std::string& title, float width);

Dialog errorDialog(std::string title, std::string message);

} // namespace alcove::editor::ui
