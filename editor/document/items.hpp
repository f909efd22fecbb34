#pragma once

#include <alcove/shared_list.hpp>

// For code that goes through any of a level's lists.

namespace alcove::editor {

/// Whether it is a wall, structure or mesh that the editor rebuilds.
template <class T>
bool isDerivedItem(const T& item) {
    if constexpr (requires { item.source; }) {
        return item.source != decltype(T::source)::Authored;
    } else if constexpr (requires { item.derived; }) {
        return item.derived;
    } else {
        return false;
    }
}

template <class T>
T& editAt(std::vector<T>& items, std::size_t index) {
    return items[index];
}

template <class T>
T& editAt(SharedList<T>& items, std::size_t index) {
    return items.edit(index);
}

} // namespace alcove::editor
