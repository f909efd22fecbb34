// The codecs are the standard library's, so that a game needs no other package for them.

#include <alcove/input_error.hpp>
#include <alcove/text_file.hpp>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <locale>

namespace alcove {
namespace {

template <class Unit>
const auto& utf8Codec() {
    static const auto& codec = std::use_facet<std::codecvt<Unit, char8_t, std::mbstate_t>>(std::locale::classic());
    return codec;
}

/// False if it had to stop short.
template <class Unit>
bool appendAsUtf8(std::string& text, std::basic_string_view<Unit> units) {
    constexpr std::size_t mostBytesPerUnit = 4;
    std::u8string bytes(units.size() * mostBytesPerUnit, u8'\0');
    std::mbstate_t state{};
    const Unit* read = nullptr;
    char8_t* written = nullptr;
    utf8Codec<Unit>().out(state, units.data(), units.data() + units.size(), read, bytes.data(),
                          bytes.data() + bytes.size(), written);
    text.append(bytes.data(), written);
    return read == units.data() + units.size();
}

/// Files may be UTF-16 with no mark, which no library call detects. The zero half of the first letter gives it away.
bool isUtf16(std::string_view bytes) {
    return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF") ||
           (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0));
}

std::string fromUtf16(std::string_view bytes, const std::string& fileName) {
    const std::size_t high = bytes[0] == 0 || bytes.starts_with("\xFE\xFF") ? 0 : 1;
    const auto byteAt = [&](std::size_t offset) { return static_cast<unsigned char>(bytes[offset]); };
    std::u16string units(bytes.size() / 2, u'\0');
    for (std::size_t index = 0; index < units.size(); ++index) {
        units[index] = static_cast<char16_t>(byteAt(2 * index + high) << 8 | byteAt(2 * index + 1 - high));
    }
    std::string text;
    if (!appendAsUtf8<char16_t>(text, units) || bytes.size() % 2 != 0) {
        throw InputError(fileName, placeOfOffset(text, text.size()), "not valid UTF-16 text");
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
    if (isUtf16(bytes)) {
        bytes = fromUtf16(bytes, fileName);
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
    const auto* bytes = reinterpret_cast<const char8_t*>(text.data());
    std::mbstate_t state{};
    const auto valid =
        static_cast<std::size_t>(utf8Codec<char32_t>().length(state, bytes, bytes + text.size(), text.size()));
    // GCC 12's codec lets surrogates through, and no JSON reader would take them back.
    const std::string_view passed = text.substr(0, valid);
    for (std::size_t at = passed.find('\xED'); at < valid; at = passed.find('\xED', at + 1)) {
        if (bytes[at + 1] >= 0xA0) {
            return at;
        }
    }
    return valid < text.size() ? valid : std::string_view::npos;
}

void appendUtf8(std::string& text, char32_t codePoint) {
    appendAsUtf8<char32_t>(text, {&codePoint, 1});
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
