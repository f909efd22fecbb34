#pragma once

#include "document/items.hpp"
#include "document/project.hpp"

#include <alcove/json/fields.hpp>
#include <alcove/json/writer.hpp>

#include <map>
#include <unordered_map>
#include <unordered_set>

// What the merge needs to know of each type: how an item is told from others, and how things are put to people.

namespace alcove::editor::merging {

template <class T>
    requires requires(T item) { item.id; }
std::string keyOf(const T& item) {
    return item.id;
}

template <class T>
    requires requires(T item) { item.prefab; }
std::string keyOf(const T& item) {
    return item.prefab;
}

inline std::string keyOf(const Waiver& waiver) {
    return waiver.subject.empty() ? waiver.rule : waiver.rule + " of " + waiver.subject;
}

inline std::string keyOf(const Property& property) {
    return property.name;
}

inline std::string keyOf(const UnknownKey& unknown) {
    return unknown.key;
}

inline std::string keyOf(const StandingExport& standing) {
    return standing.file;
}

template <class T>
concept KeyedList = json::List<T> && requires(typename T::value_type item) { keyOf(item); };

template <class T>
concept MaybeRecord = json::Maybe<T> && json::Record<typename T::value_type>;

template <class T>
std::string labelOf(const T& item) {
    if constexpr (std::is_same_v<T, ProjectLevel>) {
        return item.level.name.empty() ? item.id : item.level.name;
    } else if constexpr (requires { item.id + item.name; }) {
        return displayName(item);
    } else {
        return keyOf(item);
    }
}

/// Whether two things that were each added under one id are two things all the same: they stand in different places.
template <class T>
bool areStrangers(const T& ours, const T& theirs) {
    if constexpr (requires { ours.at; }) {
        return ours.at != theirs.at;
    } else if constexpr (requires { ours.span; }) {
        return ours.span != theirs.span;
    } else if constexpr (requires { ours.points; }) {
        return ours.points != theirs.points;
    } else {
        return false;
    }
}

template <class T>
std::string valueText(const T& value);

template <class T>
struct FieldTexts {
    const T& record;
    std::string& text;
    std::string_view rowKey = "prefab";

    void operator()(std::string_view key, auto member, const json::Rule& /*rule*/) const {
        text.append(text.empty() ? "" : ", ").append(key).append(" ") += valueText(std::invoke(member, record));
    }
};

template <class T>
std::string valueText(const T& value) {
    std::string text;
    const auto addItem = [&text](const auto& item) { text.append(text.empty() ? "" : ", ") += valueText(item); };
    if constexpr (std::is_same_v<T, bool>) {
        return value ? "true" : "false";
    } else if constexpr (std::is_arithmetic_v<T>) {
        return json::numberText(value);
    } else if constexpr (std::is_same_v<T, std::string>) {
        return json::quote(value);
    } else if constexpr (std::is_same_v<T, RawJson>) {
        return value.text;
    } else if constexpr (std::is_same_v<T, TriangleMesh>) {
        return std::to_string(value.triangles.size()) + " triangles, " + valueText(value.bounds().size()) + " m";
    } else if constexpr (std::is_enum_v<T>) {
        return std::string(json::wordFor(value));
    } else if constexpr (requires { value.index(); }) {
        return std::visit([](const auto& held) { return valueText(held); }, value);
    } else if constexpr (json::Maybe<T>) {
        return value ? valueText(*value) : "not set";
    } else if constexpr (json::Record<T>) {
        FieldTexts<T> fields{value, text};
        describe(json::Of<T>{}, fields);
        return text;
    } else if constexpr (json::Tuple<T>) {
        std::ranges::for_each(json::partsOf(json::Of<T>{}), [&](auto part) { addItem(value.*part); });
        return "[" + text + "]";
    } else if constexpr (std::is_same_v<T, Affine>) {
        return valueText(value.rows);
    } else {
        std::ranges::for_each(value, addItem);
        return "[" + text + "]";
    }
}

/// A list's items by key, without the derived ones. The second item of one key has a key of its own.
template <class T>
class Index {
public:
    struct Entry {
        std::string key;
        std::size_t index = 0;
        const T* item = nullptr;
    };

    Index() = default;

    explicit Index(const auto& list) {
        std::unordered_map<std::string, int> repeats;
        for (std::size_t index = 0; index < list.size(); ++index) {
            if (!isDerivedItem(list[index])) {
                std::string key = keyOf(list[index]);
                key += places_.contains(key) ? "\n" + std::to_string(++repeats[key]) : "";
                places_.emplace(key, entries_.size());
                entries_.push_back({std::move(key), index, &list[index]});
            }
        }
    }

    const std::vector<Entry>& entries() const { return entries_; }

    const T* find(const std::string& key) const {
        const auto place = places_.find(key);
        return place != places_.end() ? entries_[place->second].item : nullptr;
    }

    /// Whether the items that both have come in the same order.
    bool hasOrderOf(const Index& other) const {
        std::vector<std::size_t> places;
        for (const Entry& entry : entries_) {
            if (const auto place = other.places_.find(entry.key); place != other.places_.end()) {
                places.push_back(place->second);
            }
        }
        return std::ranges::is_sorted(places);
    }

    /// Puts the items in this order, with any that it lacks last.
    void impose(std::vector<T>& items) const {
        std::multimap<std::size_t, T> sorted;
        for (T& item : items) {
            const auto place = places_.find(keyOf(item));
            sorted.emplace(place != places_.end() ? place->second : entries_.size(), std::move(item));
        }
        std::ranges::transform(sorted, items.begin(), [](auto& entry) { return std::move(entry.second); });
    }

private:
    std::vector<Entry> entries_;
    std::unordered_map<std::string, std::size_t> places_;
};

template <class T>
void eraseMarked(std::vector<T>& items, const std::vector<bool>& marks) {
    std::vector<T> kept;
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (!marks[index]) {
            kept.push_back(std::move(items[index]));
        }
    }
    items = std::move(kept);
}

template <class T>
void eraseMarked(SharedList<T>& items, const std::vector<bool>& marks) {
    std::unordered_set<const T*> marked;
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (marks[index]) {
            marked.insert(&items[index]);
        }
    }
    items.eraseIf([&marked](const T& item) { return marked.contains(&item); });
}

} // namespace alcove::editor::merging
