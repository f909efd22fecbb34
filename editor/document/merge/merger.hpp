#pragma once

// One walk serves every record, from the field lists that also drive the file format. A value that only one side
// changed is taken from that side. Records, and lists whose items have ids, are gone into; anything else that both
// changed is a conflict. An item that one side deleted is a conflict if the other changed it, which the same walk finds
// out by listing what it would take. What is derived plays no part: ours stays, and is rebuilt afterwards.

#include "document/merge/merge.hpp"
#include "document/merge/merge_traits.hpp"

#include <unordered_map>

namespace alcove::editor::merging {

class Merger {
public:
    explicit Merger(Choices choices = {}) : choices_(std::move(choices)) {}

    const std::vector<Conflict>& conflicts() const { return conflicts_; }

    /// Makes `ours` the result.
    template <class T>
    void merge(const T* base, T& ours, const T& theirs) {
        if (ours == theirs || (base != nullptr && *base == theirs)) {
            return;
        }
        if constexpr (requires { mergeWhole(base, ours, theirs); }) {
            mergeWhole(base, ours, theirs);
        } else if constexpr (KeyedList<T>) {
            mergeList(base, ours, theirs);
        } else if constexpr (MaybeRecord<T>) {
            if (ours && theirs) {
                merge(base != nullptr && *base ? &**base : nullptr, *ours, *theirs);
            } else {
                mergeValue(base, ours, theirs);
            }
        } else if constexpr (json::Record<T>) {
            mergeFields(base, ours, theirs);
        } else {
            mergeValue(base, ours, theirs);
        }
    }

    /// Merges one member, under that name.
    template <class T, class Member>
    void mergeMember(std::string_view name, Member member, const T* base, T& ours, const T& theirs) {
        const Step step(*this, name, name);
        merge(base != nullptr ? &std::invoke(member, *base) : nullptr, std::invoke(member, ours),
              std::invoke(member, theirs));
    }

private:
    /// Goes one step further in, for as long as it lives.
    class Step {
    public:
        Step(Merger& merger, std::string_view key, std::string_view name) : merger_(merger) {
            merger.trail_.emplace_back(key, name);
        }
        Step(const Step&) = delete;
        Step& operator=(const Step&) = delete;
        ~Step() { merger_.trail_.pop_back(); }

    private:
        Merger& merger_;
    };

    template <class T>
    struct Fields {
        Merger& merger;
        const T* base;
        T& ours;
        const T& theirs;
        std::string_view rowKey = "prefab";

        void operator()(std::string_view key, auto member, const json::Rule& /*rule*/) {
            merger.mergeMember(key, member, base, ours, theirs);
        }
    };

    // Records that take more than a merge of each field.
    void mergeWhole(const Level* base, Level& ours, const Level& theirs);
    void mergeWhole(const RoomTemplate* base, RoomTemplate& ours, const RoomTemplate& theirs);
    void mergeWhole(const Room* base, Room& ours, const Room& theirs);
    void mergeWhole(const Instance* base, Instance& ours, const Instance& theirs);
    void mergeWhole(const NamedMesh* base, NamedMesh& ours, const NamedMesh& theirs);
    void mergeWhole(const ProjectLevel* base, ProjectLevel& ours, const ProjectLevel& theirs);
    void mergeWhole(const StandingExport* base, StandingExport& ours, const StandingExport& theirs);
    void mergeWhole(const Extras* base, Extras& ours, const Extras& theirs);
    void mergeWhole(const Property* base, Property& ours, const Property& theirs);
    void mergeWhole(const UnknownKey* base, UnknownKey& ours, const UnknownKey& theirs);
    void mergeWhole(const RawJson* base, RawJson& ours, const RawJson& theirs);

    void mergeLayout(const Room* base, Room& ours, const Room& theirs);
    void mergeDetached(const Room* base, Room& ours, const Room& theirs);
    void mergeDrawn(const Room* base, Room& ours, const Room& theirs);
    void settleDeletedRooms(const Level& base, Level& ours, Level& theirs);

    /// The names on the way here.
    std::string place() const;

    /// Records a conflict here, and says whose value is to be used.
    Side conflict(std::string ours, std::string theirs);

    /// Notes an edit of theirs that was taken.
    void took(const std::string& what);

    /// In words, what was edited; empty if nothing was but what is derived.
    template <class T>
    static std::string editsBetween(const T& base, const T& edited) {
        Merger lister;
        T copy = base;
        lister.merge(&base, copy, edited);
        return lister.takenText();
    }

    /// The same for two levels that each hold one room.
    static std::string editsToRoom(const Level& base, const Level& edited);

    std::string takenText() const;

    template <class T>
    void mergeValue(const T* base, T& ours, const T& theirs) {
        if (base != nullptr && *base == ours) {
            took(valueText(theirs));
            ours = theirs;
        } else if (conflict(valueText(ours), valueText(theirs)) == Side::Theirs) {
            ours = theirs;
        }
    }

    template <class T>
    void mergeFields(const T* base, T& ours, const T& theirs) {
        Fields<T> fields{*this, base, ours, theirs};
        describe(json::Of<T>{}, fields);
        merge(base != nullptr ? &base->extras : nullptr, ours.extras, theirs.extras);
    }

    /// For an item that only `side` has: whether the result is to have it.
    template <class T>
    bool keeps(Side side, const T& item, const T* base, bool listHasBase) {
        const Step step(*this, keyOf(item), labelOf(item));
        std::string edits;
        if (base != nullptr) {
            edits = editsBetween(*base, item);
        } else if (!listHasBase) {
            return conflict(side == Side::Ours ? "there" : "not there", side == Side::Ours ? "not there" : "there") ==
                   side;
        }
        if (!edits.empty()) {
            return (side == Side::Ours ? conflict(edits, "deleted") : conflict("deleted", edits)) == side;
        }
        if ((base == nullptr) == (side == Side::Theirs)) {
            took(base == nullptr ? "added" : "deleted");
        }
        return base == nullptr;
    }

    template <class List>
    void mergeList(const List* base, List& ours, const List& theirs) {
        using T = typename List::value_type;
        const List before = ours;
        const Index<T> inBase = base != nullptr ? Index<T>(*base) : Index<T>();
        const Index<T> inOurs(before);
        const Index<T> inTheirs(theirs);

        std::vector<bool> dropped(before.size());
        std::vector<T> added;
        for (const auto& [key, index, item] : inOurs.entries()) {
            const T* old = inBase.find(key);
            const T* other = inTheirs.find(key);
            if (other == nullptr) {
                dropped[index] = !keeps(Side::Ours, *item, old, base != nullptr);
            } else if (*other == *item || (old != nullptr && *old == *other)) {
                continue;
            } else if (old == nullptr && base != nullptr && areStrangers(*item, *other)) {
                added.push_back(*other); // With a duplicate id, which is marked and reported.
            } else {
                const Step step(*this, key, labelOf(*item));
                merge(old, editAt(ours, index), *other);
            }
        }
        for (const auto& [key, index, item] : inTheirs.entries()) {
            if (inOurs.find(key) == nullptr && keeps(Side::Theirs, *item, inBase.find(key), base != nullptr)) {
                added.push_back(*item);
            }
        }
        eraseMarked(ours, dropped);
        std::ranges::move(added, std::back_inserter(ours));
        if constexpr (std::is_same_v<List, std::vector<T>>) {
            const bool addedNone = inOurs.entries().size() <= inBase.entries().size();
            if (base != nullptr && inOurs.hasOrderOf(inBase) && (addedNone || !inTheirs.hasOrderOf(inBase))) {
                inTheirs.impose(ours);
            }
        }
    }

    Choices choices_;
    std::vector<Conflict> conflicts_;
    std::vector<std::string> taken_;
    std::size_t takenCount_ = 0;
    std::vector<std::pair<std::string, std::string>> trail_; ///< Keys and names.
};

} // namespace alcove::editor::merging
