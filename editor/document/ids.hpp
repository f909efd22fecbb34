#pragma once

#include <alcove/random.hpp>

#include <string>
#include <string_view>

namespace alcove::editor {

/// Makes ids at random rather than by counting, so that two branches never pick the same one.
class IdSource {
public:
    /// Different every time.
    IdSource();
    explicit IdSource(std::uint64_t seed) : random_(seed, "ids") {}

    /// Such as "s-k3x9q2ma" for the prefix "s". There are 2^40 of them, so none need be looked up.
    std::string next(std::string_view prefix);

private:
    Random random_;
};

/// "Bone Archer" gives "bone-archer". Letters outside ASCII are kept. Never empty.
std::string idFromName(std::string_view name);

/// Such as "bone-archer-k3x9q2ma", for a thing that a designer has just made and named.
std::string newIdFromName(std::string_view name);

/// `wanted`, or else the first of "wanted-2", "wanted-3"... for which `isTaken` is false.
template <class IsTaken>
std::string unusedId(const std::string& wanted, IsTaken isTaken) {
    std::string id = wanted;
    for (int suffix = 2; isTaken(id); ++suffix) {
        id = wanted + "-" + std::to_string(suffix);
    }
    return id;
}

} // namespace alcove::editor
