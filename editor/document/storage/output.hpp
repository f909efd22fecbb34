#pragma once

#include <alcove/level.hpp>

#include <filesystem>
#include <functional>

namespace alcove::editor {

/// A file that a command or a dialog makes. The one rule for what it may replace:
///
/// - Never one of its own inputs, or a file of a project. But a level may be written over the file that it came from.
/// - Freely, what the same writer last left there, if nobody has touched it since.
/// - An earlier output of the same sort, which may have been edited: a copy is kept, and the user is told where.
/// - Anything else only by force, and then too a copy is kept.
///
/// A refusal is an InputError. The strings that are returned are for the user, and mostly empty.
class Output {
public:
    struct Terms {
        std::string writer; ///< Such as "export". If empty, nothing is replaced freely.
        std::vector<std::filesystem::path> inputs;
        std::filesystem::path subject; ///< The project or level file that is being worked on.
        bool force = false;

        /// Whether the level that is there is an earlier one of this output. By default, `isSameLevel`.
        std::function<bool(const Level& earlier, const Level& made)> isEarlier;
    };

    /// Make it before reading anything, so that a hopeless name fails at once and later changes are noticed.
    Output(std::filesystem::path file, Terms terms);

    const std::filesystem::path& file() const { return file_; }

    /// What the file held when this was made.
    const std::string& before() const { return before_; }

    /// Throws if `write` would refuse.
    void check(std::string_view bytes) const;

    [[nodiscard]] std::string write(std::string_view bytes) const;

    /// Updates the file if it is the subject.
    [[nodiscard]] std::string write(const Level& level) const;

    /// For a level that was made from the one in the file. Changes to the file since then are merged with it.
    void update(const Level& level) const;

private:
    enum class Standing { Free, Earlier, Foreign };

    Standing judge(const std::string& present, std::string_view bytes) const;

    std::filesystem::path file_;
    Terms terms_;
    std::string before_;
};

/// Whether most of the rooms of one are in the other.
bool sharesRooms(const Level& first, const Level& second);

/// Whether they have one name, or share their rooms.
bool isSameLevel(const Level& first, const Level& second);

} // namespace alcove::editor
