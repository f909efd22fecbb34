#include "formats/engine/files.hpp"

#include <alcove/random.hpp>
#include <alcove/text_file.hpp>

#include <xxhash.h>

#include <algorithm>
#include <fstream>

namespace alcove::editor::engine {

std::shared_ptr<const std::string> Files::read(const Path& file) {
    if (const auto known = bytes_.find(file); known != bytes_.end()) {
        return known->second;
    }
    std::error_code missing;
    const bool exists = std::filesystem::is_regular_file(file, missing);
    return bytes_[file] = exists ? std::make_shared<const std::string>(readFileBytes(file)) : nullptr;
}

std::string Files::readStart(const Path& file, std::size_t size) {
    std::string bytes(size, '\0');
    std::ifstream stream(file, std::ios::binary);
    stream.read(bytes.data(), static_cast<std::streamsize>(size));
    bytes.resize(static_cast<std::size_t>(stream.gcount()));
    return bytes;
}

void Files::replace(const Path& file, std::string bytes) {
    bytes_[file] = std::make_shared<const std::string>(std::move(bytes));
}

std::string Files::digest() const {
    Hasher hash;
    for (const auto& [path, bytes] : bytes_) {
        hash.add(bytes != nullptr ? XXH64(bytes->data(), bytes->size(), 0) : 0);
    }
    return std::to_string(hash.value());
}

std::vector<Path> filesUnder(const Path& folder) {
    namespace fs = std::filesystem;
    std::vector<Path> files;
    std::error_code error;
    const auto options =
        fs::directory_options::skip_permission_denied | fs::directory_options::follow_directory_symlink;
    constexpr int deepest = 32; // A link may lead back up.
    for (fs::recursive_directory_iterator entry(folder, options, error), end; entry != end && !error;
         entry.increment(error)) {
        const std::string name = toUtf8(entry->path().filename());
        std::error_code ignored;
        const bool isFolder = entry->is_directory(ignored);
        if (name.starts_with('.') || name.ends_with('~') || entry.depth() >= deepest ||
            (isFolder && fs::exists(entry->path() / ".gdignore", ignored))) {
            entry.disable_recursion_pending();
        } else if (!isFolder) {
            files.push_back(entry->path());
        }
    }
    std::ranges::sort(files);
    return files;
}

std::string nameWithin(const Path& folder, const Path& file) {
    return toUtf8(file.lexically_proximate(folder).generic_u8string());
}

} // namespace alcove::editor::engine
