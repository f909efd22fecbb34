#include "formats/engine/splices.hpp"

#include <alcove/input_error.hpp>
#include <alcove/text_file.hpp>

#include <algorithm>

namespace alcove::editor::engine {

void TextFile::fail(std::size_t at, const std::string& cause) const {
    throw InputError(toUtf8(path), placeOfOffset(*bytes, std::min(at, bytes->size())), cause);
}

void Splices::replace(const TextFile& file, std::size_t begin, std::size_t end, std::string text, Turn turn) {
    std::vector<Splice>& splices = splices_[file.path];
    const Splice added{begin, end, std::move(text), {turn, splices.size()}};
    for (const Splice& other : splices) {
        if (other.begin == begin && other.end == end && other.text == added.text) {
            return;
        }
        if (other.begin < end && begin < other.end) {
            throw CannotWrite("another change needs the same place in " + toUtf8(file.path.filename()));
        }
    }
    splices.push_back(added);
}

void Splices::insertLines(const TextFile& file, std::size_t at, const std::string& lines, Turn turn) {
    const std::string ending = file.bytes->compare(file.lineEnd(0), 2, "\r\n") == 0 ? "\r\n" : "\n";
    if (at == file.bytes->size() && !file.bytes->ends_with('\n')) {
        replace(file, at, at, ending);
    }
    std::string text;
    for (const char letter : lines) {
        if (letter == '\n') {
            text += ending;
        } else if (letter != '\r') {
            text += letter;
        }
    }
    replace(file, at, at, std::move(text), turn);
}

void Splices::merge(const Splices& other) {
    Splices merged = *this;
    for (const auto& [path, splices] : other.splices_) {
        for (const Splice& splice : splices) {
            merged.replace({path}, splice.begin, splice.end, splice.text, splice.order.first);
        }
    }
    *this = std::move(merged);
}

std::vector<Path> Splices::files() const {
    std::vector<Path> paths;
    paths.reserve(splices_.size());
    for (const auto& [path, splices] : splices_) {
        paths.push_back(path);
    }
    return paths;
}

void Splices::applyTo(Files& files) const {
    for (auto [path, splices] : splices_) {
        std::ranges::sort(splices, {},
                          [](const Splice& splice) { return std::tuple(splice.begin, splice.end, splice.order); });
        const std::shared_ptr<const std::string> before = files.read(path);
        std::string after;
        std::size_t copied = 0;
        for (const Splice& splice : splices) {
            after.append(*before, copied, splice.begin - copied).append(splice.text);
            copied = splice.end;
        }
        files.replace(path, after.append(*before, copied));
    }
}

} // namespace alcove::editor::engine
