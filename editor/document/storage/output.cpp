#include "document/storage/output.hpp"

#include "base/platform/platform.hpp"
#include "document/merge/merge.hpp"
#include "document/storage/kept.hpp"
#include "document/storage/storage.hpp"
#include "document/storage/store.hpp"

#include <alcove/random.hpp>

#include <fmt/core.h>

#include <unordered_set>

namespace alcove::editor {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view levelSort = "\"alcove-level\"";

bool isSameFile(const fs::path& first, const fs::path& second) {
    std::error_code missing;
    return fs::equivalent(first, second, missing);
}

/// Empty for a pipe or a device too, since those hold nobody's work.
std::string contentOf(const fs::path& file) {
    std::error_code missing;
    return fs::is_regular_file(file, missing) ? readFileBytes(file, std::numeric_limits<std::size_t>::max()) : "";
}

/// What files of one sort have in common: words that only Alcove writes, or else a signature or a header row.
std::string_view sortOf(std::string_view bytes) {
    using namespace std::string_view_literals;
    if (bytes.starts_with("glTF")) {
        const std::size_t generator = std::min(bytes.find("\"generator\""), bytes.size());
        return bytes.substr(generator, 24).find("\"Alcove") != std::string_view::npos ? "Alcove's glTF" : "glTF";
    }
    for (const std::string_view mark : {levelSort, "\"alcove-city\""sv, "\"alcove check\""sv, "\"metresPerTile\""sv}) {
        if (bytes.find(mark) != std::string_view::npos) {
            return mark;
        }
    }
    return bytes.substr(0, bytes.find_first_of(bytes.starts_with('{') ? ":" : "\r\n"));
}

std::optional<Level> levelInText(std::string_view bytes) {
    try {
        return readLevelFile(json::Tree::parse(std::string(bytes), "")).levels.front().level;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

/// Where this machine notes what was last written to the file. Nothing but a needless copy depends on the note.
fs::path receiptFileOf(const fs::path& file) {
    std::error_code ignored;
    const std::string whole = toUtf8(fs::weakly_canonical(fs::absolute(file, ignored), ignored));
    return platform::configFolder() / "outputs" / fmt::format("{:016x}", Hasher().addText(whole).value());
}

std::string receiptFor(const std::string& writer, std::string_view bytes) {
    return fmt::format("{} {:x} {}\n", writer, std::hash<std::string_view>()(bytes), bytes.size());
}

bool leaveReceipt(const fs::path& file, const std::string& receipt) {
    try {
        writeFileSafely(receiptFileOf(file), receipt);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

} // namespace

Output::Output(fs::path file, Terms terms) : file_(std::move(file)), terms_(std::move(terms)) {
    refuseProjectFile(file_);
    std::vector<fs::path> inputs = terms_.inputs;
    if (const auto project = findProjectFolder(terms_.subject)) {
        // Any of them may be a link to somewhere outside.
        for (const std::string& part : listProjectFiles(*project)) {
            inputs.push_back(*project / pathFromUtf8(part));
        }
    }
    before_ = contentOf(file_);
    for (const fs::path& input : inputs) {
        if (!before_.empty() && isSameFile(input, file_)) {
            throw InputError(toUtf8(file_), "", "this is the input " + toUtf8(input) + "; choose another name");
        }
    }
}

Output::Standing Output::judge(const std::string& present, std::string_view bytes) const {
    const std::string_view sort = sortOf(bytes);
    if (present.empty() || present == bytes) {
        return Standing::Free;
    }
    if (isSameFile(file_, terms_.subject) && sort != levelSort) {
        throw InputError(toUtf8(file_), "", "this is the level that is being read; choose another name");
    }
    if (!terms_.writer.empty() && contentOf(receiptFileOf(file_)) == receiptFor(terms_.writer, present)) {
        return Standing::Free;
    }
    bool isEarlier = sortOf(present) == sort;
    std::string what = "a file that this command did not write";
    if (const std::optional<Level> earlier = sort == levelSort ? levelInText(present) : std::nullopt) {
        const Level made = levelInText(bytes).value();
        isEarlier = terms_.isEarlier ? terms_.isEarlier(*earlier, made) : isSameLevel(*earlier, made);
        what = earlier->name.empty() ? "another level" : "another level, " + json::quote(earlier->name);
    } else if (sort == levelSort) {
        isEarlier = false;
    }
    if (!isEarlier && !terms_.force) {
        throw InputError(toUtf8(file_), "",
                         "this would replace " + what +
                             "; choose another name, or move it away (a command also takes --force)");
    }
    return isEarlier ? Standing::Earlier : Standing::Foreign;
}

void Output::check(std::string_view bytes) const {
    judge(contentOf(file_), bytes);
}

std::string Output::write(std::string_view bytes) const {
    const Standing standing = judge(contentOf(file_), bytes);
    std::string note;
    try {
        if (standing != Standing::Free) {
            note = fmt::format("What was in {} is kept as {}", toUtf8(file_), toUtf8(keepCopyOf(file_)));
        }
    } catch (const InputError& error) {
        // A build server may have no settings folder, and must still write over its last output.
        if (standing == Standing::Foreign) {
            throw;
        }
        note = fmt::format("{} was replaced, and no copy could be kept: {}", toUtf8(file_), error.what());
    }
    writeFileSafely(file_, bytes);
    if (!terms_.writer.empty()) {
        leaveReceipt(file_, receiptFor(terms_.writer, bytes));
    }
    return note;
}

std::string Output::write(const Level& level) const {
    if (!before_.empty() && isSameFile(file_, terms_.subject)) {
        update(level);
        return {};
    }
    validateLevel(level, toUtf8(file_));
    return write(readableText(levelToText(level), file_));
}

void Output::update(const Level& level) const {
    const Store store = Store::open(file_);
    const bool untouched = contentOf(file_) == before_;
    const Project base = untouched ? store.project() : readLevelFile(json::Tree::parse(before_, toUtf8(file_)));
    Project made = base;
    made.levels.edit(0).level = level;
    made.catalog = level.catalog;
    if (untouched) {
        store.save(made);
        return;
    }
    const Store theirs = store.alignedWith(base);
    const Merged<Project> merged = mergeProjects(&base, made, theirs.project());
    refuseConflicts(merged.conflicts, toUtf8(file_));
    theirs.save(merged.result);
}

bool sharesRooms(const Level& first, const Level& second) {
    std::unordered_set<std::string_view> ids;
    std::ranges::for_each(first.rooms, [&](const Room& room) { ids.insert(room.id); });
    const auto shared = std::ranges::count_if(second.rooms, [&](const Room& room) { return ids.contains(room.id); });
    return 2 * static_cast<std::size_t>(shared) > std::min(first.rooms.size(), second.rooms.size());
}

bool isSameLevel(const Level& first, const Level& second) {
    return (first.name == second.name && (!first.name.empty() || first.rooms.empty())) || sharesRooms(first, second);
}

} // namespace alcove::editor
