#pragma once

#include <alcove/level.hpp>

#include <unordered_map>

namespace alcove::editor {

/// Does what `validateLevel` does, at a cost that follows the edit and not the level.
class EditValidator {
public:
    /// Throws an InputError if the edit from `before`, which was valid, has made `level` invalid.
    void validate(const Level& level, const Level& before);

private:
    bool hasDuplicateIds(const Level& level);

    Level counted_;
    std::unordered_map<std::size_t, int> idCounts_; ///< By a hash of kind and id.
    int repeats_ = 0;
};

} // namespace alcove::editor
