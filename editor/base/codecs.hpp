#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace alcove::editor {

/// Nothing if it is not Base64. White space is passed over.
std::optional<std::string> decodeBase64(std::string_view text);

/// As UTF-8. Throws an InputError for a byte that the code page lacks.
std::string fromWindows1252(std::string_view bytes, const std::string& fileName);

/// In lower case and one spelling, however its accents and full-width letters were typed. For comparing names.
std::string foldedText(std::string_view text);

} // namespace alcove::editor
