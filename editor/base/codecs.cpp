#include "base/codecs.hpp"

#include <alcove/input_error.hpp>
#include <alcove/text_file.hpp>

#include <glib.h>

#include <algorithm>
#include <memory>

namespace alcove::editor {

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
    gsize read = 0;
    gsize written = 0;
    const std::unique_ptr<gchar, decltype(&g_free)> text(
        g_convert(bytes.data(), std::ssize(bytes), "UTF-8", "WINDOWS-1252", &read, &written, nullptr), g_free);
    if (!text) {
        throw InputError(fileName, placeOfOffset(bytes, read), "neither UTF-8 nor Windows-1252; save it as UTF-8");
    }
    return {text.get(), written};
}

} // namespace alcove::editor
