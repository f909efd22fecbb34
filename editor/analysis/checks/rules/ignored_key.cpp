#include "analysis/checks/rules/rules.hpp"

#include <alcove/json/fields.hpp>

#include <fmt/core.h>

#include <set>

// In a version 1 file, a key that only version 2 knows is the user's own. A level whose author forgot to raise the
// version is therefore judged flat, and must not be so in silence.

namespace alcove::editor {
namespace {

using KeyNames = std::set<std::string_view>;

template <class T>
void collectIgnoredKeys(const T& value, KeyNames& keys);

template <class T>
struct IgnoredKeyFinder {
    const T& record;
    KeyNames& keys;
    std::string_view rowKey;

    void operator()(std::string_view key, auto member, const json::Rule& rule) const {
        const std::vector<UnknownKey>& own = record.extras.unknownKeys;
        if (rule.since == 1) {
            collectIgnoredKeys(std::invoke(member, record), keys);
        } else if (std::ranges::find(own, key, &UnknownKey::key) != own.end()) {
            keys.insert(key);
        }
    }
};

template <class T>
void collectIgnoredKeys(const T& value, KeyNames& keys) {
    if constexpr (json::List<T>) {
        if constexpr (json::Record<typename T::value_type>) {
            for (const auto& item : value) {
                collectIgnoredKeys(item, keys);
            }
        }
    } else if constexpr (json::Record<T>) {
        IgnoredKeyFinder<T> field{value, keys};
        json::describe(json::Of<T>{}, field);
    }
}

void findIgnoredKeys(const LevelCheck& check, Findings& findings) {
    KeyNames keys;
    if (!check.options.isTemplate) {
        collectIgnoredKeys(check.level, keys);
    }
    std::string list;
    for (const std::string_view key : keys) {
        list += fmt::format("{}\"{}\"", list.empty() ? "" : ", ", key);
    }
    if (!keys.empty()) {
        findings.push_back(
            {.message = fmt::format("The file is version 1, so its {} {} ignored; write \"version\": 2 "
                                    "in the file to have {} read",
                                    list, keys.size() == 1 ? "is" : "are", keys.size() == 1 ? "it" : "them")});
    }
}

} // namespace

Rule ignoredKeyRule() {
    return {.id = "ignored-key", .title = "Key of a later version", .checkLevel = findIgnoredKeys, .warnsOnly = true};
}

} // namespace alcove::editor
