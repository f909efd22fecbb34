#include "base/pattern.hpp"

#include <glib.h>

namespace alcove::editor {

Pattern::Pattern(const std::string& expression) {
    GError* error = nullptr;
    if (GRegex* regex = g_regex_new(expression.c_str(), G_REGEX_RAW, GRegexMatchFlags{}, &error)) {
        compiled_.reset(regex, g_regex_unref);
    } else {
        fault_ = error->message;
        g_error_free(error);
    }
}

std::vector<std::vector<std::string>> Pattern::capturesIn(const std::string& text) const {
    std::vector<std::vector<std::string>> matches;
    if (!compiled_) {
        return matches;
    }
    GMatchInfo* match = nullptr;
    bool found = g_regex_match(static_cast<GRegex*>(compiled_.get()), text.c_str(), GRegexMatchFlags{}, &match) != 0;
    for (; found; found = g_match_info_next(match, nullptr) != 0) {
        gchar** groups = g_match_info_fetch_all(match);
        matches.emplace_back(groups + 1, groups + g_strv_length(groups));
        g_strfreev(groups);
    }
    g_match_info_free(match);
    return matches;
}

} // namespace alcove::editor
