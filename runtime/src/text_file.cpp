#include <alcove/input_error.hpp>
#include <alcove/text_file.hpp>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <optional>

namespace alcove {
namespace {

enum class ByteOrder { Little, Big };

/// Without a mark, UTF-16 gives itself away by the zero half of its first letter.
std::optional<ByteOrder> utf16OrderOf(std::string_view bytes) {
    if (bytes.size() < 2) {
        return std::nullopt;
    }
    if (bytes.starts_with("\xFF\xFE") || (bytes[0] != 0 && bytes[1] == 0)) {
        return ByteOrder::Little;
    }
    if (bytes.starts_with("\xFE\xFF") || (bytes[0] == 0 && bytes[1] != 0)) {
        return ByteOrder::Big;
    }
    return std::nullopt;
}

std::string fromUtf16(std::string_view bytes, ByteOrder order, const std::string& fileName) {
    std::string text;
    const auto broken = [&] { return InputError(fileName, placeOfOffset(text, text.size()), "not valid UTF-16 text"); };
    const auto unitAt = [&](std::size_t offset) -> char32_t {
        if (offset + 1 >= bytes.size()) {
            throw broken();
        }
        const char32_t first = static_cast<unsigned char>(bytes[offset]);
        const char32_t second = static_cast<unsigned char>(bytes[offset + 1]);
        return order == ByteOrder::Little ? first | second << 8 : first << 8 | second;
    };
    const auto isLowSurrogate = [](char32_t unit) { return (unit & 0xFC00) == 0xDC00; };

    for (std::size_t offset = 0; offset < bytes.size(); offset += 2) {
        char32_t codePoint = unitAt(offset);
        if ((codePoint & 0xF800) == 0xD800) {
            offset += 2;
            if (isLowSurrogate(codePoint) || !isLowSurrogate(unitAt(offset))) {
                throw broken();
            }
            codePoint = 0x10000 + ((codePoint & 0x3FF) << 10 | (unitAt(offset) & 0x3FF));
        }
        appendUtf8(text, codePoint);
    }
    return text;
}

void unifyLineEnds(std::string& text) {
    std::size_t kept = std::min(text.find('\r'), text.size());
    for (std::size_t index = kept; index < text.size(); ++index) {
        if (text[index] != '\r') {
            text[kept++] = text[index];
        } else if (index + 1 == text.size() || text[index + 1] != '\n') {
            text[kept++] = '\n';
        }
    }
    text.resize(kept);
}

bool isContinuationByte(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0) == 0x80;
}

/// The length of the valid sequence of two or more bytes that `text` starts with, or 0.
std::size_t utf8SequenceLength(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text[0]);
    const std::size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC2 || lead > 0xF4 || text.size() < length ||
        !std::ranges::all_of(text.substr(1, length - 1), isContinuationByte)) {
        return 0;
    }
    const auto second = static_cast<unsigned char>(text[1]);
    const bool overlong = (lead == 0xE0 && second < 0xA0) || (lead == 0xF0 && second < 0x90);
    const bool noCharacter = (lead == 0xED && second > 0x9F) || (lead == 0xF4 && second > 0x8F);
    return overlong || noCharacter ? 0 : length;
}

} // namespace

std::string toUtf8(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::filesystem::path pathFromUtf8(std::string_view text) {
#ifdef _WIN32
    return std::u8string(text.begin(), text.end());
#else
    return text;
#endif
}

std::string readFileBytes(const std::filesystem::path& file, std::size_t maxBytes) {
    const auto failure = [&](const std::string& cause) { return InputError(toUtf8(file), "", cause); };
    std::error_code error;
    if (std::filesystem::is_directory(file, error)) {
        throw failure("this is a folder, not a file");
    }
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    if (error) {
        throw failure("cannot be read: " + error.message());
    }
    if (size > maxBytes) {
        throw failure("the file is larger than the limit of " + std::to_string(maxBytes >> 20) + " MB");
    }
    std::string bytes(static_cast<std::size_t>(size), '\0');
    std::ifstream stream(file, std::ios::binary);
    if (!stream.read(bytes.data(), static_cast<std::streamsize>(size))) {
        throw failure("cannot be read: " + std::generic_category().message(errno));
    }
    return bytes;
}

std::string decodeText(std::string bytes, const std::string& fileName) {
    if (const auto order = utf16OrderOf(bytes)) {
        bytes = fromUtf16(bytes, *order, fileName);
    }
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    if (bytes.starts_with(byteOrderMark)) {
        bytes.erase(0, byteOrderMark.size());
    }
    unifyLineEnds(bytes);
    return bytes;
}

std::string readTextFile(const std::filesystem::path& file) {
    return decodeText(readFileBytes(file), toUtf8(file));
}

std::size_t findInvalidUtf8(std::string_view text) {
    for (std::size_t offset = 0; offset < text.size();) {
        const bool ascii = static_cast<unsigned char>(text[offset]) < 0x80;
        const std::size_t length = ascii ? 1 : utf8SequenceLength(text.substr(offset));
        if (length == 0) {
            return offset;
        }
        offset += length;
    }
    return std::string_view::npos;
}

void appendUtf8(std::string& text, char32_t codePoint) {
    if (codePoint < 0x80) {
        text += static_cast<char>(codePoint);
        return;
    }
    const int following = codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
    text += static_cast<char>(0xFF80U >> following | codePoint >> (6 * following));
    for (int index = following - 1; index >= 0; --index) {
        text += static_cast<char>(0x80 | (codePoint >> (6 * index) & 0x3F));
    }
}

std::string placeOfOffset(std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    const auto column = std::ranges::count_if(line, [](char byte) { return !isContinuationByte(byte); });
    return "line " + std::to_string(std::ranges::count(before, '\n') + 1) + ", column " + std::to_string(column + 1);
}

void refuseConflictMarkers(std::string_view text, const std::string& fileName) {
    for (std::size_t start = 0; start < text.size(); start = std::min(text.find('\n', start), text.size()) + 1) {
        const std::string_view head = text.substr(start, 8);
        if (head.starts_with("<<<<<<<") || head.starts_with(">>>>>>>") || head == "=======\n") {
            throw InputError(fileName, placeOfOffset(text, start),
                             "merge-conflict marker " + std::string(head.substr(0, 7)) + "; finish the merge first");
        }
    }
}

} // namespace alcove
