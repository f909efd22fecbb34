#pragma once

#include "formats/engine/files.hpp"

#include <stdexcept>

namespace alcove::editor::engine {

/// A change that the engine's files have no way to say, or that Alcove cannot say safely. It is listed for the user.
struct CannotWrite : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// An engine's text file, which is changed by replacing bytes and never written afresh.
struct TextFile {
    Path path;
    std::shared_ptr<const std::string> bytes;

    std::string_view between(std::size_t begin, std::size_t end) const {
        return std::string_view(*bytes).substr(begin, end - begin);
    }
    std::size_t lineStart(std::size_t at) const { return at == 0 ? 0 : bytes->rfind('\n', at - 1) + 1; }

    /// Where the line's own text ends, and where the next line starts.
    std::size_t lineEnd(std::size_t at) const { return std::min(bytes->find_first_of("\r\n", at), bytes->size()); }
    std::size_t nextLine(std::size_t at) const { return std::min(bytes->find('\n', at), bytes->size() - 1) + 1; }

    [[noreturn]] void fail(std::size_t at, const std::string& cause) const;
};

/// Replacements of bytes, all measured in the files as they were read.
class Splices {
public:
    /// Of several things inserted at one place.
    enum class Turn { Soon, Later, Last };

    /// The same replacement twice counts once. One that clashes with another is a CannotWrite.
    void replace(const TextFile& file, std::size_t begin, std::size_t end, std::string text, Turn turn = Turn::Soon);

    /// Whole lines, at the start of a line or the end of the file. They get the file's own line ending.
    void insertLines(const TextFile& file, std::size_t at, const std::string& lines, Turn turn = Turn::Soon);

    /// All of the other's, or none if one clashes.
    void merge(const Splices& other);

    std::vector<Path> files() const;
    void applyTo(Files& files) const;

private:
    struct Splice {
        std::size_t begin = 0;
        std::size_t end = 0;
        std::string text;
        std::pair<Turn, std::size_t> order;
    };

    std::map<Path, std::vector<Splice>> splices_;
};

} // namespace alcove::editor::engine
