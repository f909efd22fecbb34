#include "base/codecs.hpp"

#include <alcove/input_error.hpp>
#include <alcove/text_file.hpp>

#include <glib.h>

#include <algorithm>
#include <memory>

namespace alcove::editor {

using GlibText = std::unique_ptr<gchar, decltype(&g_free)>;

std::optional<std::string> decodeBase64(std::string_view text) {
    // GLib would pass over damage as it does over white space, and drop an unpadded end.
    const auto belongs = [](char letter) {
        return g_ascii_isalnum(letter) || g_ascii_isspace(letter) || letter == '+' || letter == '/' || letter == '=';
    };
    if (!std::ranges::all_of(text, belongs)) {
        return std::nullopt;
    }
    std::string bytes = std::string(text) + "==";
    gsize size = 0;
    g_base64_decode_inplace(bytes.data(), &size);
    bytes.resize(size);
    return bytes;
}

std::string fromWindows1252(std::string_view bytes, const std::string& fileName) {
    // The code page leaves five bytes unused. Windows' own converter lets them through.
    const std::string head(bytes.substr(0, bytes.find_first_of("\x81\x8D\x8F\x90\x9D")));
    gsize read = 0;
    gsize written = 0;
    const GlibText text(g_convert(head.data(), std::ssize(head), "UTF-8", "WINDOWS-1252", &read, &written, nullptr),
                        g_free);
    if (!text || read < bytes.size()) {
        throw InputError(fileName, placeOfOffset(bytes, read), "neither UTF-8 nor Windows-1252; save it as UTF-8");
    }
    return {text.get(), written};
}

std::string foldedText(std::string_view text) {
    const GlibText normal(g_utf8_normalize(std::string(text).c_str(), -1, G_NORMALIZE_ALL_COMPOSE), g_free);
    return normal ? GlibText(g_utf8_casefold(normal.get(), -1), g_free).get() : std::string(text);
}

} // namespace alcove::editor
