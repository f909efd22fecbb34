#include "ui/widgets/system_dialog.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace alcove::editor::ui {

bool isSaving(const FileRequest& request) {
    return request.mode == Browse::SaveFile || request.mode == Browse::SaveProject;
}

std::string filterNameOf(const FileRequest& request) {
    constexpr std::size_t mostListed = 4;
    if (request.mode == Browse::Folder || request.mode == Browse::SaveProject) {
        return {};
    }
    return request.extensions.size() > mostListed ? "Files that Alcove reads"
                                                  : fmt::format("{}", fmt::join(request.extensions, " "));
}

} // namespace alcove::editor::ui
