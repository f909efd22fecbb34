#include "document/storage/file_stamps.hpp"

#include "base/text.hpp"
#include "document/storage/mesh_files.hpp"

#include <alcove/input_error.hpp>
#include <alcove/text_file.hpp>

namespace alcove::editor {
namespace {

namespace fs = std::filesystem;

std::optional<std::size_t> digestOfFile(const fs::path& file) {
    try {
        return std::hash<std::string>()(readFileBytes(file));
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace

FileStamp::FileStamp(const fs::path& file) {
    constexpr std::chrono::seconds coarsestFileClock{2};
    std::error_code missing;
    size_ = fs::file_size(file, missing);
    written_ = fs::last_write_time(file, missing);
    if (written_ > fs::file_time_type::clock::now() - coarsestFileClock && !hasExtension(file, {meshFileExtension})) {
        digest_ = digestOfFile(file);
    }
}

bool FileStamp::matches(const fs::path& file) const {
    std::error_code missing;
    return fs::file_size(file, missing) == size_ && fs::last_write_time(file, missing) == written_ &&
           (!digest_ || digest_ == digestOfFile(file));
}

} // namespace alcove::editor
