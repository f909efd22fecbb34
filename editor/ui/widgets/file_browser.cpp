#include "base/platform/platform.hpp"
#include "document/storage/storage.hpp"
#include "ui/context.hpp"
#include "ui/imgui_compat.hpp"
#include "ui/probe.hpp"
#include "ui/widgets/file_choice.hpp"
#include "ui/widgets/form.hpp"
#include "ui/widgets/system_dialog.hpp"
#include "ui/widgets/text_box.hpp"
#include "ui/widgets/widgets.hpp"

#include <alcove/input_error.hpp>

#include <algorithm>
#include <memory>
#include <utility>

namespace alcove::editor::ui {

namespace {

constexpr const char* lastFolderPreference = "browser.folder";
constexpr const char* ownBrowserPreference = "browser.own";

std::filesystem::path startingFolder(Context& context, const FileRequest& request) {
    const std::filesystem::path& suggestion = request.suggestion;
    std::vector<std::filesystem::path> folders{suggestion.parent_path(),
                                               pathFromUtf8(context.preference(lastFolderPreference))};
    if (suggestion.is_absolute()) {
        folders.insert(folders.begin(), suggestion);
    }
    // A project is not saved inside another, and nothing belongs in the installed sample.
    if (context.projectFolder() != findSampleProject()) {
        folders.push_back(request.mode == Browse::SaveProject ? context.projectFolder().parent_path()
                                                              : context.projectFolder());
    }
    std::error_code ignored;
    for (const std::filesystem::path& folder : folders) {
        if (std::filesystem::is_directory(folder, ignored)) {
            return std::filesystem::absolute(folder, ignored).lexically_normal();
        }
    }
    return platform::homeFolder();
}

void handOver(Context& context, const FileRequest& request, const std::filesystem::path& path) {
    context.setPreference(lastFolderPreference, toUtf8(path.parent_path()));
    request.chosen(context, path);
}

void askToReplace(Context& context, const std::filesystem::path& path, Action replace) {
    confirm(context, "Replace the file?", toUtf8(path) + " already exists.", "Replace", std::move(replace));
}

class FileBrowser : public std::enable_shared_from_this<FileBrowser> {
public:
    FileBrowser(Context& context, FileRequest request) : request_(std::move(request)) {
        enter(startingFolder(context, request_));
        if (folder_ != request_.suggestion) {
            name_ = toUtf8(request_.suggestion.filename());
        }
    }

    bool draw(Context& context) {
        if (finished_) {
            return false;
        }
        const bool typingFolder = drawFolderRow(context);
        const bool doubleClicked = drawEntries();
        if (ImGui::IsWindowAppearing() || std::exchange(focusName_, false)) {
            compat::focusNextField();
        }
        ImGui::SetNextItemWidth(-1);
        if (textBox("##name", name_, "A name, or a whole path", ImGuiInputTextFlags_AutoSelectAll)) {
            complaint_.clear();
        }
        probe::nameItem("Name");
        wrappedText(complaint_.empty() ? advice() : complaint_, complaint_.empty() ? colors::muted : colors::warning,
                    Font::Small);

        const std::optional<std::size_t> pressed = dialogButtons({verb(), "Cancel"});
        if ((pressed == 0U && !typingFolder) || doubleClicked) {
            choose(context);
        }
        return pressed != 1U && !finished_;
    }

private:
    const char* verb() const {
        if (isSaving(request_)) {
            return "Save";
        }
        return request_.mode == Browse::Folder ? "Choose" : "Open";
    }

    const char* advice() const {
        if (request_.mode == Browse::SaveProject) {
            return "A project is a folder of small files. End the name with .json to save one level file instead.";
        }
        return "Double-click a folder to go into it.";
    }

    void enter(const std::filesystem::path& folder) {
        try {
            entries_ = listFolder(folder, request_);
            folder_ = folder.has_filename() || !folder.has_relative_path() ? folder : folder.parent_path();
            complaint_.clear();
            scrollToTop_ = true;
        } catch (const InputError& failure) {
            complaint_ = failure.what();
        }
    }

    /// Returns whether the folder's field has, or has just had, the keyboard.
    bool drawFolderRow(Context& context) {
        if (iconButton(icons::arrowUp, "Parent folder", false, folder_.has_relative_path())) {
            enter(folder_.parent_path());
        }
        ImGui::SameLine(0, 0);
        if (iconButton(icons::home, "Home folder")) {
            enter(platform::homeFolder());
        }
        ImGui::SameLine(0, 0);
        if (iconButton(icons::mapOutline, "Project's folder", false, !context.projectFolder().empty())) {
            enter(context.projectFolder());
        }
        ImGui::SameLine();
        ImGui::SetNextItemWidth(-1);
        std::string typed = toUtf8(folder_);
        if (deferredTextInput("Folder", typed)) {
            enter((folder_ / pathFromUtf8(typed)).lexically_normal());
        }
        return ImGui::IsItemActive() || ImGui::IsItemDeactivated();
    }

    /// Returns whether something that can be chosen was double-clicked.
    bool drawEntries() {
        const float height = std::clamp(ImGui::GetIO().DisplaySize.y - scaled(280), scaled(80), scaled(340));
        ImGui::PushStyleColor(ImGuiCol_ChildBg, colors::panel);
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {scaled(4), scaled(4)});
        compat::beginPaddedChild("entries", {0, height});
        ImGui::PopStyleVar();
        ImGui::PopStyleColor();
        if (std::exchange(scrollToTop_, false)) {
            ImGui::SetScrollY(0);
        }
        if (entries_.empty()) {
            emptyState(icons::folderOpen, "Nothing to show here",
                       "Only folders and files of the right kind are listed.");
        }
        const std::optional<FolderEntry> opened = drawRows();
        ImGui::EndChild();

        if (opened && opened->isFolder && !(opened->isProject && request_.mode == Browse::OpenProject)) {
            enter(folder_ / pathFromUtf8(opened->name));
            name_ = isSaving(request_) ? name_ : std::string();
            return false;
        }
        return opened.has_value();
    }

    /// Returns the entry that was double-clicked.
    std::optional<FolderEntry> drawRows() {
        std::optional<FolderEntry> opened;
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(entries_.size()));
        while (clipper.Step()) {
            for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
                const FolderEntry& entry = entries_[static_cast<std::size_t>(row)];
                const bool clicked = listRow(entry.name, entry.name == name_,
                                             {.icon = entry.isFolder ? icons::folder : icons::fileOutline,
                                              .iconColor = entry.isProject ? colors::accent : colors::muted,
                                              .detail = entry.isProject ? "Alcove project" : ""});
                if (clicked && !(entry.isFolder && isSaving(request_))) {
                    name_ = entry.name;
                }
                if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
                    opened = entry;
                }
            }
        }
        ImGui::PopStyleVar();
        return opened;
    }

    void choose(Context& context) {
        const FileChoice choice = chooseFile(request_, folder_, name_);
        focusName_ = true;
        switch (choice.outcome) {
        case FileChoice::Outcome::Accept:
            finish(context, choice.path);
            break;
        case FileChoice::Outcome::Replace:
            askToReplace(context, choice.path, [self = shared_from_this(), path = choice.path](Context& later) {
                self->finish(later, path);
            });
            break;
        case FileChoice::Outcome::Enter:
            enter(choice.path);
            name_.clear();
            break;
        case FileChoice::Outcome::Refuse:
            complaint_ = choice.reason;
            break;
        }
    }

    void finish(Context& context, const std::filesystem::path& path) {
        finished_ = true;
        handOver(context, request_, path);
    }

    FileRequest request_;
    std::filesystem::path folder_;
    std::vector<FolderEntry> entries_;
    std::string name_;
    std::string complaint_;
    bool focusName_ = false;
    bool scrollToTop_ = false;
    bool finished_ = false;
};

void showOwnBrowser(Context& context, FileRequest request) {
    Dialog dialog{.title = request.title, .width = 660};
    dialog.draw = [browser = std::make_shared<FileBrowser>(context, std::move(request))](Context& later) {
        return browser->draw(later);
    };
    context.showDialog(std::move(dialog));
}

/// The system's dialog knows nothing of projects or of the extension to add, so its answer goes through the same rules.
void takeSystemsAnswer(Context& context, FileRequest request, const std::filesystem::path& path) {
    const FileChoice choice = chooseFile(request, path.parent_path(), toUtf8(path));
    const bool replaces = choice.outcome == FileChoice::Outcome::Replace;
    if (choice.outcome == FileChoice::Outcome::Accept || (replaces && choice.path == path)) {
        handOver(context, request, choice.path);
    } else if (replaces) {
        askToReplace(context, choice.path, [=](Context& later) { handOver(later, request, choice.path); });
    } else {
        context.toast(choice.reason.empty() ? "That folder is not empty." : choice.reason, Tone::Warning);
        request.suggestion = choice.path;
        browseFiles(context, std::move(request));
    }
}

} // namespace

bool usesSystemDialogs(Context& context) {
    return context.preference(ownBrowserPreference).empty();
}

void useSystemDialogs(Context& context, bool uses) {
    context.setPreference(ownBrowserPreference, uses ? "" : "yes");
}

void browseFiles(Context& context, FileRequest request) {
    if (!usesSystemDialogs(context) || !mayHaveSystemDialog()) {
        showOwnBrowser(context, std::move(request));
        return;
    }
    const auto work = [request, folder = startingFolder(context, request)](Progress& progress) -> Action {
        return [request, answer = askSystemDialog(request, folder, progress)](Context& later) {
            if (!answer.wasShown) {
                showOwnBrowser(later, request);
            } else if (answer.chosen) {
                takeSystemsAnswer(later, request, *answer.chosen);
            }
        };
    };
    context.startJob({.title = request.title, .work = work});
}

} // namespace alcove::editor::ui
