#pragma once

#include "base/progress.hpp"
#include "document/storage/output.hpp"

#include <alcove/text_file.hpp>

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <filesystem>
#include <iosfwd>
#include <map>
#include <string>
#include <vector>

namespace alcove::editor::cli {

enum class ExitCode { Fine = 0, FoundErrors = 1, BadInput = 2 };

struct Option {
    enum class Kind { Value, RepeatedValue, Flag };

    /// "PATH" for a positional argument, otherwise "--seed" or "-o,--output". Arguments knows it by its last name.
    std::string names;
    std::string help;
    Kind kind = Kind::Value;
    bool required = false;
    std::string fallback; ///< The value when it is not given; shown in --help.
    std::vector<std::string> choices;
};

/// What the user typed. A value of the wrong kind throws an InputError that names the option.
class Arguments {
public:
    explicit Arguments(std::map<std::string, std::vector<std::string>> values) : values_(std::move(values)) {}

    /// Whether it was given, or has a fallback.
    bool has(const std::string& name) const { return values_.contains(name); }

    /// Empty if it was not given.
    std::string text(const std::string& name) const;
    std::vector<std::string> texts(const std::string& name) const;
    std::filesystem::path path(const std::string& name) const { return pathFromUtf8(text(name)); }
    int integer(const std::string& name, int least, int most) const;
    double number(const std::string& name, double least, double most) const;

    /// Any 64-bit integer, signed or not.
    std::uint64_t seed(const std::string& name) const;

    /// What the command reads, and whether it was given --force, for an Output.
    Output::Terms outputTerms(std::string writer) const;

private:
    std::map<std::string, std::vector<std::string>> values_;
};

/// Where a command speaks. With --json, `out` gets one call to `printJson` and nothing else.
struct Console {
    std::ostream& out;
    std::ostream& err;
    bool json = false;
    Progress* progress = nullptr;

    void printJson(const nlohmann::ordered_json& value) const;

    /// To standard error, unless it is empty.
    void note(const std::string& text) const;
};

/// Every command also takes --json. An exception from `run` is printed, and ends the program with BadInput.
struct Command {
    std::string name; ///< One word, or two as in "generate city".
    std::string summary;
    std::vector<Option> options;
    ExitCode (*run)(const Arguments&, const Console&) = nullptr;
};

} // namespace alcove::editor::cli
