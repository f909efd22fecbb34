#pragma once

#include "ui/icons.hpp"
#include "ui/theme.hpp"

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

// Text and buttons. Any text given to these may be the user's: "##" and "%" in it are shown as they are. A widget's
// ImGui id comes from its text, so wrap rows that may read alike in an IdScope.

namespace alcove::editor::ui {

class Context;

class IdScope {
public:
    explicit IdScope(std::string_view id);
    explicit IdScope(std::size_t index);
    IdScope(const IdScope&) = delete;
    IdScope& operator=(const IdScope&) = delete;
    ~IdScope();
};

/// Letters that the built-in font lacks, such as Chinese, come from the system's fonts from the next frame on. Only
/// text that is drawn without these widgets needs this call.
void requestLetters(std::string_view words);

/// In pixels, in the current font.
float textWidth(std::string_view words);

void text(std::string_view words, ImU32 color = colors::text, Font font = Font::Body);
void wrappedText(std::string_view words, ImU32 color = colors::text, Font font = Font::Body);

/// Small muted text, wrapped, that explains what is above it.
void note(std::string_view words);

/// Draws one line into the current window, cut with an ellipsis at `width`. Adds no item.
void drawClippedText(ImVec2 at, float width, std::string_view words, ImU32 color);

/// For the last item, while it is hovered.
void tooltip(std::string_view words, std::string_view detail = {});

/// Starts a section of a panel.
void heading(std::string_view title);

/// A heading that folds. Returns whether it is open.
bool foldingHeading(std::string_view title, bool startsOpen = true);

/// Fills an empty panel: what is missing, and what to do next.
void emptyState(const char* icon, std::string_view title, std::string_view advice);

struct ButtonOptions {
    const char* icon = "";
    bool primary = false;
    bool enabled = true;
    float width = 0; ///< In pixels; 0 fits the text and -1 fills the row.
    std::string_view tooltip;
};

bool button(std::string_view label, const ButtonOptions& options = {});

/// How wide that button is when it fits its text.
float buttonWidth(std::string_view label, const char* icon = "");

/// A square, flat button. `name` is its tooltip and its id.
bool iconButton(const char* icon, std::string_view name, bool active = false, bool enabled = true,
                std::string_view detail = {});

/// A button with a registered command's title, icon and tooltip, which runs it.
void commandButton(Context& context, std::string_view command, bool primary = false);

/// A small switch with a caption, for filters. Returns whether it was clicked.
bool chip(std::string_view label, bool on, ImU32 color = colors::accent, const char* icon = "");

struct RowOptions {
    const char* icon = "";
    ImU32 iconColor = colors::muted;
    std::string_view detail; ///< Muted, at the right.
    ImU32 color = colors::text;
    float indent = 0;  ///< In pixels.
    float reserve = 0; ///< Pixels left free at the right, for buttons that follow on the same line.
};

/// A row of a list, one frame high. Returns whether it was clicked.
bool listRow(std::string_view label, bool selected, const RowOptions& options = {});

/// An entry in a popup menu.
bool menuItem(std::string_view label, const char* icon = "", std::string_view shortcut = {}, bool checked = false,
              bool enabled = true);

/// Opens a submenu; if it returns true, add the entries and call ImGui::EndMenu.
bool beginSubmenu(std::string_view label, const char* icon = "", bool enabled = true);

/// Returns whether the text changed. `width` is in pixels; -1 fills the row.
bool searchBox(std::string& query, std::string_view placeholder = "Search", float width = -1);

/// Whether every word of the query is somewhere in the text, whatever the case.
bool matchesSearch(std::string_view words, std::string_view query);

/// A dialog's last row, at the right. The first label is the main action: Enter presses it too, and `canAccept`
/// enables it. Returns the index of the one pressed.
std::optional<std::size_t> dialogButtons(std::initializer_list<std::string_view> labels, bool canAccept = true);

} // namespace alcove::editor::ui
