#include "formats/engine/value.hpp"

#include "base/rounding.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace alcove::editor::engine {
namespace {

const Value absentValue;

} // namespace

const Value::Member* Value::find(std::string_view key) const {
    const auto found = std::ranges::find(members, key, &Member::key);
    return found != members.end() ? &*found : nullptr;
}

const Value& Value::operator[](std::string_view key) const {
    const Member* member = find(key);
    return member != nullptr ? **member : absentValue;
}

const Value& Value::at(std::size_t index) const {
    return index < members.size() ? *members[index] : absentValue;
}

std::optional<double> Value::number() const {
    return kind == Kind::Text ? numberIn(text) : std::nullopt;
}

void Value::set(std::string_view key, Value value) {
    kind = Kind::Map;
    auto found = std::ranges::find(members, key, &Member::key);
    if (found == members.end()) {
        found = members.insert(found, {std::string(key)});
    }
    found->value = std::make_shared<const Value>(std::move(value));
}

std::string engineNumber(double number) {
    std::string text = fmt::format("{:.6f}", tidy(number));
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) {
        text.pop_back();
    }
    return text;
}

} // namespace alcove::editor::engine
