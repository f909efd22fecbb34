#pragma once

#include <alcove/json/tree.hpp>

#include <vector>

namespace alcove::json {

/// A tree laid flat in the file's order, each container followed by all that is in it. Two allocations hold a whole
/// file, which is what makes opening a large level cheaper than building an ordinary tree of it.
struct Storage {
    struct Slice {
        std::uint32_t offset = 0;
        std::uint32_t length = 0;
    };

    struct Entry {
        Type type = Type::Null;
        std::uint32_t parent = 0;
        std::uint32_t next = 0; ///< The first entry that is not inside this one.
        std::uint32_t size = 0;
        Slice key;
        Slice text; ///< Also the spelling of a number, boolean or null.
        double number = 0;
    };

    std::string fileName;
    std::vector<Entry> entries;
    std::string letters;

    std::string_view view(Slice slice) const { return {letters.data() + slice.offset, slice.length}; }
    std::string pathOf(std::uint32_t index) const;
};

} // namespace alcove::json
