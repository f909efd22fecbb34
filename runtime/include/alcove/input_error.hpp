#pragma once

#include <stdexcept>
#include <string>

namespace alcove {

/// Something wrong with a file or an argument that the user can mend. Reads "file: place: cause".
class InputError : public std::runtime_error {
public:
    /// `place` is a line and column or a path such as rooms[3].outline. `file` and `place` may be empty.
    InputError(const std::string& file, const std::string& place, const std::string& cause)
        : std::runtime_error(prefix(file) + prefix(place) + cause) {}

private:
    static std::string prefix(const std::string& part) { return part.empty() ? part : part + ": "; }
};

} // namespace alcove
