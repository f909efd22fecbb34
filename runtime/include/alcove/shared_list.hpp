#pragma once

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <iterator>
#include <memory>
#include <utility>
#include <vector>

namespace alcove {

/// A list whose copies share the items that neither has changed.
///
/// Copying a level of 10,000 rooms therefore takes microseconds, which pays for undo, for snapshots handed to other
/// threads, and for finding what an edit touched. An item keeps its address for as long as any copy holds it.
template <class T>
class SharedList {
public:
    class Iterator {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = T;
        using difference_type = std::ptrdiff_t;
        using pointer = const T*;
        using reference = const T&;

        Iterator() = default;
        Iterator(const SharedList* list, std::size_t index) : list_(list), index_(index) {}

        const T& operator*() const { return (*list_)[index_]; }
        const T* operator->() const { return &**this; }
        Iterator operator++(int) { return {list_, index_++}; }
        bool operator==(const Iterator&) const = default;

        Iterator& operator++() {
            ++index_;
            return *this;
        }

    private:
        const SharedList* list_ = nullptr;
        std::size_t index_ = 0;
    };

    /// An edited item is in both lists: its old self removed, its new self added.
    struct Changes {
        std::vector<const T*> removed;
        std::vector<const T*> added;

        bool empty() const { return removed.empty() && added.empty(); }
    };

    using value_type = T;
    using const_iterator = Iterator;

    SharedList() = default;

    SharedList(std::initializer_list<T> items) {
        for (const T& item : items) {
            push_back(item);
        }
    }

    std::size_t size() const { return empty() ? 0 : (blocks_.size() - 1) * blockSize + blocks_.back()->size(); }
    bool empty() const { return blocks_.empty(); }
    const T& operator[](std::size_t index) const { return *slot(index); }
    const T& front() const { return (*this)[0]; }
    const T& back() const { return (*this)[size() - 1]; }
    Iterator begin() const { return {this, 0}; }
    Iterator end() const { return {this, size()}; }

    /// The item, made this list's own. Do not keep the reference past the next copy of the list.
    T& edit(std::size_t index) { return own(own(blocks_[index / blockSize])[index % blockSize]); }

    T& push_back(T item) {
        append(std::make_shared<T>(std::move(item)));
        return *blocks_.back()->back();
    }

    void insert(std::size_t index, T item) {
        const std::vector<Item> tail = cutFrom(index);
        push_back(std::move(item));
        std::ranges::for_each(tail, [this](const Item& kept) { append(kept); });
    }

    void erase(std::size_t index) {
        const T* doomed = &(*this)[index];
        eraseIf([doomed](const T& item) { return &item == doomed; });
    }

    template <class Predicate>
    void eraseIf(Predicate isDoomed) {
        const auto first = std::distance(begin(), std::find_if(begin(), end(), isDoomed));
        for (const Item& item : cutFrom(static_cast<std::size_t>(first))) {
            if (!isDoomed(std::as_const(*item))) {
                append(item);
            }
        }
    }

    void clear() { blocks_.clear(); }

    /// Compares addresses, not values, and skips shared blocks, so it costs about as much as the edit did.
    Changes changesSince(const SharedList& before) const {
        Changes changes;
        for (std::size_t block = 0; block < std::max(blocks_.size(), before.blocks_.size()); ++block) {
            if (block >= blocks_.size() || block >= before.blocks_.size() || blocks_[block] != before.blocks_[block]) {
                before.collect(block, changes.removed);
                collect(block, changes.added);
            }
        }
        return {without(changes.removed, changes.added), without(changes.added, changes.removed)};
    }

    bool operator==(const SharedList& other) const {
        const auto sameItem = [](const Item& a, const Item& b) { return a == b || *a == *b; };
        return std::ranges::equal(blocks_, other.blocks_, [&](const auto& a, const auto& b) {
            return a == b || std::ranges::equal(*a, *b, sameItem);
        });
    }

private:
    static constexpr std::size_t blockSize = 128;
    using Item = std::shared_ptr<T>;
    using Block = std::vector<Item>;

    template <class Shared>
    static Shared& own(std::shared_ptr<Shared>& pointer) {
        if (pointer.use_count() > 1) {
            pointer = std::make_shared<Shared>(*pointer);
        }
        return *pointer;
    }

    static std::vector<const T*> without(std::vector<const T*> items, std::vector<const T*> unwanted) {
        std::ranges::sort(unwanted);
        std::erase_if(items, [&](const T* item) { return std::ranges::binary_search(unwanted, item); });
        return items;
    }

    const Item& slot(std::size_t index) const { return (*blocks_[index / blockSize])[index % blockSize]; }

    void append(Item item) {
        if (empty() || blocks_.back()->size() == blockSize) {
            blocks_.push_back(std::make_shared<Block>());
        }
        own(blocks_.back()).push_back(std::move(item));
    }

    std::vector<Item> cutFrom(std::size_t first) {
        std::vector<Item> tail;
        for (std::size_t index = first; index < size(); ++index) {
            tail.push_back(slot(index));
        }
        blocks_.resize((first + blockSize - 1) / blockSize);
        if (!tail.empty() && first % blockSize != 0) {
            own(blocks_.back()).resize(first % blockSize);
        }
        return tail;
    }

    void collect(std::size_t block, std::vector<const T*>& items) const {
        if (block < blocks_.size()) {
            for (const Item& item : *blocks_[block]) {
                items.push_back(item.get());
            }
        }
    }

    std::vector<std::shared_ptr<Block>> blocks_;
};

} // namespace alcove
