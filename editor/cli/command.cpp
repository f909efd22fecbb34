#include "cli/command.hpp"

#include "base/numbers.hpp"

#include <alcove/input_error.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <charconv>
#include <optional>
#include <ostream>

namespace alcove::editor::cli {
namespace {

template <class Number>
std::optional<Number> parseWhole(const std::string& text) {
    if constexpr (std::is_floating_point_v<Number>) {
        return numberIn(text);
    } else {
        Number value{};
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
        return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
    }
}

template <class Number>
Number parseInRange(const std::string& name, const std::string& text, const char* kind, Number least, Number most) {
    const std::optional<Number> value = parseWhole<Number>(text);
    if (!value || !(*value >= least && *value <= most)) {
        throw InputError("", name, fmt::format("expected {} from {} to {}, not \"{}\"", kind, least, most, text));
    }
    return *value;
}

} // namespace

std::string Arguments::text(const std::string& name) const {
    return has(name) ? values_.at(name).back() : "";
}

std::vector<std::string> Arguments::texts(const std::string& name) const {
    return has(name) ? values_.at(name) : std::vector<std::string>();
}

int Arguments::integer(const std::string& name, int least, int most) const {
    return parseInRange(name, text(name), "a whole number", least, most);
}

double Arguments::number(const std::string& name, double least, double most) const {
    return parseInRange(name, text(name), "a number", least, most);
}

std::uint64_t Arguments::seed(const std::string& name) const {
    if (const auto value = parseWhole<std::uint64_t>(text(name))) {
        return *value;
    }
    if (const auto negative = parseWhole<std::int64_t>(text(name))) {
        return static_cast<std::uint64_t>(*negative);
    }
    throw InputError("", name, fmt::format("expected a whole number, not \"{}\"", text(name)));
}

Output::Terms Arguments::outputTerms(std::string writer) const {
    return {.writer = std::move(writer),
            .inputs = {path("FILE"), path("--from"), path("--settings"), path("--project")},
            .subject = path(has("PATH") ? "PATH" : "--project"),
            .force = has("--force")};
}

void Console::note(const std::string& text) const {
    if (!text.empty()) {
        err << "note: " << text << '\n';
    }
}

void Console::printJson(const nlohmann::ordered_json& value) const {
    // A file name need not be UTF-8.
    out << value.dump(2, ' ', false, nlohmann::ordered_json::error_handler_t::replace) << '\n';
}

} // namespace alcove::editor::cli
