// nlohmann/json does the lexing; its events are recorded in a Storage.

#include "json/storage.hpp"

#include <alcove/input_error.hpp>
#include <alcove/json/writer.hpp>
#include <alcove/text_file.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>

namespace alcove::json {
namespace {

/// Words that other programs write for numbers that JSON cannot hold.
std::optional<std::string_view> nonFiniteWordAt(std::string_view text, std::size_t offset) {
    const std::size_t start = offset == 0 ? 0 : text.find_last_of(" \t\n[,:", offset - 1) + 1;
    const std::string_view word = text.substr(start, text.find_first_of(" \t\n,]}", start) - start);
    const std::string_view bare = word.substr(word.starts_with('-') || word.starts_with('+') ? 1 : 0);
    const bool known = bare == "NaN" || bare == "nan" || bare == "Infinity" || bare == "inf" || bare == "Inf";
    return known ? std::optional(word) : std::nullopt;
}

/// The library's own account of a syntax error, without its prefix or its copy of the input.
std::string syntaxCause(std::string_view message) {
    if (const std::size_t dash = message.find(" - "); dash != std::string_view::npos) {
        message.remove_prefix(dash + 3);
    }
    return "not valid JSON: " + std::string(message.substr(0, message.find("; last read")));
}

class Recorder final : public nlohmann::json_sax<nlohmann::json> {
public:
    Recorder(Storage& storage, std::string_view source) : storage_(storage), source_(source) {}

    bool null() override { return add(Type::Null, "null"); }
    bool boolean(bool value) override { return add(Type::Boolean, value ? "true" : "false", value ? 1 : 0); }
    bool number_integer(number_integer_t value) override { return addInteger(value); }
    bool number_unsigned(number_unsigned_t value) override { return addInteger(value); }
    bool string(string_t& value) override { return add(Type::Text, value); }
    bool binary(binary_t&) override { return false; }
    bool start_object(std::size_t) override { return open(Type::Object); }
    bool start_array(std::size_t) override { return open(Type::Array); }
    bool end_array() override { return close(); }

    bool number_float(number_float_t value, const string_t& spelling) override {
        add(Type::Number, spelling, value);
        // The lexer hands over the locale's decimal mark.
        if (const std::size_t mark = spelling.find(','); mark != std::string::npos) {
            storage_.letters[storage_.entries.back().text.offset + mark] = '.';
        }
        return true;
    }

    bool key(string_t& name) override {
        key_ = keep(name);
        return true;
    }

    bool end_object() override {
        const std::uint32_t object = open_.back();
        names_.clear();
        for (std::uint32_t member = object + 1; member < count(); member = storage_.entries[member].next) {
            names_.push_back(storage_.view(storage_.entries[member].key));
        }
        // Any order will do, and most keys differ in length, which is quicker to compare.
        std::ranges::sort(names_, [](auto a, auto b) { return a.size() != b.size() ? a.size() < b.size() : a < b; });
        if (const auto twice = std::ranges::adjacent_find(names_); twice != names_.end()) {
            throw InputError(storage_.fileName, storage_.pathOf(object), "duplicate key " + quote(*twice));
        }
        return close();
    }

    bool parse_error(std::size_t position, const std::string& token, const nlohmann::json::exception& error) override {
        constexpr int numberOverflow = 406;
        constexpr std::size_t longestQuote = 40;
        refuseConflictMarkers(source_, storage_.fileName);
        const std::size_t offset = std::min(position == 0 ? 0 : position - 1, source_.size());
        std::string cause = syntaxCause(error.what());
        if (error.id == numberOverflow) {
            cause = token.substr(0, longestQuote) + " is not a finite number";
        } else if (const auto word = nonFiniteWordAt(source_, offset)) {
            cause = std::string(*word) + " is not a finite number";
        } else if (findInvalidUtf8(source_) <= offset) {
            cause = "not valid UTF-8; save the file as UTF-8";
        }
        throw InputError(storage_.fileName, placeOfOffset(source_, offset), cause);
    }

private:
    std::uint32_t count() const { return static_cast<std::uint32_t>(storage_.entries.size()); }

    Storage::Slice keep(std::string_view text) {
        const auto offset = static_cast<std::uint32_t>(storage_.letters.size());
        storage_.letters += text;
        return {offset, static_cast<std::uint32_t>(text.size())};
    }

    template <class Integer>
    bool addInteger(Integer value) {
        return add(Type::Number, std::to_string(value), static_cast<double>(value));
    }

    bool add(Type type, std::string_view text, double number = 0) {
        if (count() == maxValues) {
            throw InputError(storage_.fileName, "", "more values than the limit of " + std::to_string(maxValues));
        }
        if (count() == storage_.entries.capacity()) {
            storage_.entries.reserve(std::min(2 * storage_.entries.size(), maxValues));
        }
        const std::uint32_t parent = open_.empty() ? 0 : open_.back();
        if (!open_.empty()) {
            ++storage_.entries[parent].size;
        }
        storage_.entries.push_back({type, parent, count() + 1, 0, std::exchange(key_, {}), keep(text), number});
        return true;
    }

    bool open(Type type) {
        if (open_.size() == maxDepth) {
            throw InputError(storage_.fileName, storage_.pathOf(open_[1]),
                             "nested deeper than the limit of " + std::to_string(maxDepth));
        }
        add(type, "");
        open_.push_back(count() - 1);
        return true;
    }

    bool close() {
        storage_.entries[open_.back()].next = count();
        open_.pop_back();
        return true;
    }

    Storage& storage_;
    std::string_view source_;
    std::vector<std::uint32_t> open_;
    std::vector<std::string_view> names_;
    Storage::Slice key_;
};

} // namespace

Tree Tree::parse(std::string bytes, std::string fileName) {
    if (bytes.size() > maxFileBytes) {
        throw InputError(fileName, "", "larger than the limit of " + std::to_string(maxFileBytes >> 20) + " MB");
    }
    const std::string text = decodeText(std::move(bytes), fileName);
    if (text.find_first_not_of(" \t\n") == std::string::npos) {
        throw InputError(fileName, placeOfOffset(text, 0), "the file is empty");
    }
    // The lexer would take a zero byte for the end, and so accept a damaged file.
    if (const std::size_t zero = text.find('\0'); zero != std::string::npos) {
        throw InputError(fileName, placeOfOffset(text, zero), "not valid JSON: a zero byte");
    }

    const auto storage = std::make_shared<Storage>();
    storage->fileName = std::move(fileName);
    constexpr std::size_t fewBytesPerValue = 6;
    storage->entries.reserve(std::min(text.size() / fewBytesPerValue + 1, maxValues));
    storage->letters.reserve(text.size());
    Recorder recorder(*storage, text);
    nlohmann::json::sax_parse(text, &recorder, nlohmann::json::input_format_t::json, /*strict=*/true,
                              /*ignore_comments=*/true);
    Tree tree;
    tree.storage_ = storage;
    return tree;
}

Tree Tree::load(const std::filesystem::path& file) {
    return parse(readFileBytes(file), toUtf8(file));
}

} // namespace alcove::json
