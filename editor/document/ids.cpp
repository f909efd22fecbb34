#include "document/ids.hpp"

#include <random>

namespace alcove::editor {
namespace {

std::uint64_t freshIdSeed() {
    std::random_device device;
    return Hasher().add(device()).add(device()).value();
}

} // namespace

IdSource::IdSource() : IdSource(freshIdSeed()) {}

std::string IdSource::next(std::string_view prefix) {
    // No i, l, o or u: they are misread, and spell words.
    constexpr std::string_view alphabet = "0123456789abcdefghjkmnpqrstvwxyz";
    constexpr int length = 8;
    std::string id = prefix.empty() ? "" : std::string(prefix) + "-";
    for (int index = 0; index < length; ++index) {
        id += alphabet[random_.below(alphabet.size())];
    }
    return id;
}

std::string idFromName(std::string_view name) {
    std::string id;
    for (const char letter : name) {
        const bool ascii = static_cast<unsigned char>(letter) < 0x80;
        if (letter >= 'A' && letter <= 'Z') {
            id += static_cast<char>(letter - 'A' + 'a');
        } else if (!ascii || (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
            id += letter;
        } else if (!id.empty() && id.back() != '-') {
            id += '-';
        }
    }
    if (id.ends_with('-')) {
        id.pop_back();
    }
    return id.empty() ? "untitled" : id;
}

std::string newIdFromName(std::string_view name) {
    return IdSource().next(idFromName(name));
}

} // namespace alcove::editor
