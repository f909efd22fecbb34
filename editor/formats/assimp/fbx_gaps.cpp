#include "formats/assimp/fbx_gaps.hpp"

#include <charconv>
#include <cstring>
#include <set>

namespace alcove::editor::imports {
namespace {

using namespace std::string_view_literals;

/// The values that follow a record's name, in either encoding. Past the end they are 0 or empty.
class FbxValues {
public:
    FbxValues(std::string_view rest, bool isBinary) : rest_(rest), isBinary_(isBinary) {}

    std::int64_t id() {
        std::int64_t number = 0;
        if (isBinary_) {
            return fixed<std::int64_t>();
        }
        take(rest_.find_first_not_of(", \t"));
        take(static_cast<std::size_t>(std::from_chars(rest_.data(), rest_.data() + rest_.size(), number).ptr -
                                      rest_.data()));
        return number;
    }

    /// Without its class, which is "Model::" before it in text and after a zero in binary.
    std::string name() {
        if (isBinary_) {
            const std::string_view whole = take(std::min(fixed<std::uint32_t>(), longestName));
            return std::string(whole.substr(0, whole.find('\0')));
        }
        rest_ = rest_.substr(0, longestName);
        take(rest_.find("::") + 2);
        return std::string(take(rest_.find('"')));
    }

private:
    static constexpr std::uint32_t longestName = 1024;

    std::string_view take(std::size_t count) {
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    /// After the letter that gives its type.
    template <class Number>
    Number fixed() {
        Number number = 0;
        if (const std::string_view bytes = take(1 + sizeof number); bytes.size() > sizeof number) {
            std::memcpy(&number, &bytes[1], sizeof number);
        }
        return number;
    }

    std::string_view rest_;
    bool isBinary_;
};

template <class Visit>
void forEachRecord(std::string_view bytes, std::string_view inBinary, std::string_view inText, Visit visit) {
    const bool isBinary = bytes.starts_with("Kaydara");
    const std::string_view mark = isBinary ? inBinary : inText;
    for (std::size_t at = bytes.find(mark); at != std::string_view::npos; at = bytes.find(mark, at + 1)) {
        visit(FbxValues(bytes.substr(at + mark.size()), isBinary));
    }
}

} // namespace

std::string withReadableVisibility(std::string bytes) {
    const bool isBinary = bytes.starts_with("Kaydara");
    const std::string_view from = isBinary ? "VisibilityS\x0a\0\0\0Visibility"sv : R"("Visibility", "Visibility")"sv;
    const std::string_view to = isBinary ? "VisibilityS\x0a\0\0\0double\0\0\0\0"sv : R"("Visibility",     "double")"sv;
    for (std::size_t at = bytes.find(from); at != std::string::npos; at = bytes.find(from, at)) {
        bytes.replace(at, from.size(), to);
    }
    return bytes;
}

std::map<std::string, std::vector<std::int64_t>> materialsOfModels(std::string_view bytes) {
    std::set<std::int64_t> materials;
    forEachRecord(bytes, "\x08Material", "Material: ", [&](FbxValues values) { materials.insert(values.id()); });
    std::map<std::int64_t, std::vector<std::int64_t>> byModel;
    forEachRecord(bytes, "\1CS\2\0\0\0OO"sv, R"(C: "OO")", [&](FbxValues values) {
        if (const std::int64_t child = values.id(); materials.contains(child)) {
            byModel[values.id()].push_back(child);
        }
    });
    std::map<std::string, std::vector<std::int64_t>> byName;
    forEachRecord(bytes, "\x05Model", "Model: ", [&](FbxValues values) {
        const std::vector<std::int64_t>& own = byModel[values.id()];
        if (const auto [entry, isNew] = byName.try_emplace(values.name(), own); entry->second != own) {
            entry->second = {0};
        }
    });
    return byName;
}

} // namespace alcove::editor::imports
