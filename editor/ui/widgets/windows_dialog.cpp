#ifdef _WIN32

#include "ui/widgets/system_dialog.hpp"

#include <alcove/text_file.hpp>

#include <memory>

#include <windows.h>

#include <shobjidl.h>

namespace alcove::editor::ui {
namespace {

struct ComReleaser {
    void operator()(IUnknown* object) const { object->Release(); }
};
template <class Interface>
using ComObject = std::unique_ptr<Interface, ComReleaser>;

/// Lets this thread use COM for as long as it lives.
class ComApartment {
public:
    ComApartment() : entered_(SUCCEEDED(CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED))) {}
    ComApartment(const ComApartment&) = delete;
    ComApartment& operator=(const ComApartment&) = delete;
    ~ComApartment() {
        if (entered_) {
            CoUninitialize();
        }
    }

private:
    bool entered_;
};

std::wstring wide(const std::string& text) {
    return pathFromUtf8(text).native();
}

HWND editorWindow() {
    for (HWND window = GetTopWindow(nullptr); window != nullptr; window = GetWindow(window, GW_HWNDNEXT)) {
        DWORD process = 0;
        GetWindowThreadProcessId(window, &process);
        if (process == GetCurrentProcessId() && IsWindowVisible(window) != 0) {
            return window;
        }
    }
    return nullptr;
}

void setFilter(IFileDialog& dialog, const FileRequest& request) {
    const std::wstring name = wide(filterNameOf(request));
    if (name.empty()) {
        return;
    }
    std::wstring patterns;
    for (const std::string& extension : request.extensions) {
        patterns += (patterns.empty() ? L"*" : L";*") + wide(extension);
    }
    const COMDLG_FILTERSPEC filter{name.c_str(), patterns.c_str()};
    dialog.SetFileTypes(1, &filter);
}

void describe(IFileDialog& dialog, const FileRequest& request, std::filesystem::path folder) {
    FILEOPENDIALOGOPTIONS options = 0;
    dialog.GetOptions(&options);
    dialog.SetOptions(options | FOS_FORCEFILESYSTEM | FOS_NOCHANGEDIR |
                      (request.mode == Browse::Folder ? DWORD{FOS_PICKFOLDERS} : 0));
    dialog.SetTitle(wide(request.title).c_str());
    setFilter(dialog, request);
    if (isSaving(request) && request.suggestion != folder) {
        dialog.SetFileName(request.suggestion.filename().c_str());
    }
    IShellItem* start = nullptr;
    if (SUCCEEDED(SHCreateItemFromParsingName(folder.make_preferred().c_str(), nullptr, IID_PPV_ARGS(&start)))) {
        dialog.SetFolder(ComObject<IShellItem>(start).get());
    }
}

std::optional<std::filesystem::path> pathChosenIn(IFileDialog& dialog) {
    IShellItem* item = nullptr;
    wchar_t* name = nullptr;
    if (FAILED(dialog.GetResult(&item)) ||
        FAILED(ComObject<IShellItem>(item)->GetDisplayName(SIGDN_FILESYSPATH, &name))) {
        return std::nullopt;
    }
    const std::unique_ptr<wchar_t, decltype(&CoTaskMemFree)> owned(name, &CoTaskMemFree);
    return std::filesystem::path(name);
}

} // namespace

bool mayHaveSystemDialog() {
    return true;
}

// The dialog disables the editor's window, so nothing there can cancel it.
SystemAnswer askSystemDialog(const FileRequest& request, const std::filesystem::path& folder, Progress& /*progress*/) {
    const ComApartment apartment;
    IFileDialog* made = nullptr;
    if (FAILED(CoCreateInstance(isSaving(request) ? CLSID_FileSaveDialog : CLSID_FileOpenDialog, nullptr,
                                CLSCTX_INPROC_SERVER, IID_PPV_ARGS(&made)))) {
        return {};
    }
    const ComObject<IFileDialog> dialog(made);
    describe(*dialog, request, folder);
    const HRESULT outcome = dialog->Show(editorWindow());
    if (FAILED(outcome)) {
        return {.wasShown = outcome == HRESULT_FROM_WIN32(ERROR_CANCELLED)};
    }
    return {true, pathChosenIn(*dialog)};
}

} // namespace alcove::editor::ui

#endif
