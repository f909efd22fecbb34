#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <iterator>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

// Parsed JSON that knows where each value came from. A value of the wrong type, or a missing key, throws an
// InputError such as "crypt.json: rooms[3].outline[2]: expected a number, found text".

namespace alcove::json {

inline constexpr std::size_t maxDepth = 128;
inline constexpr std::size_t maxValues = 32'000'000;

enum class Type : std::uint8_t { Null, Boolean, Number, Text, Array, Object };

struct Storage;

/// A view of one value; cheap to copy, and good for as long as its Tree.
class Node {
public:
    class Iterator;

    Type type() const;
    bool isNull() const { return type() == Type::Null; }
    bool isBoolean() const { return type() == Type::Boolean; }
    bool isNumber() const { return type() == Type::Number; }
    bool isText() const { return type() == Type::Text; }
    bool isArray() const { return type() == Type::Array; }
    bool isObject() const { return type() == Type::Object; }

    bool boolean() const;
    double number() const; ///< Always finite.
    double number(double min, double max) const;
    std::int64_t integer() const; ///< 3.0 counts as one.
    std::int64_t integer(std::int64_t min, std::int64_t max) const;
    std::string_view view() const;
    std::string text() const { return std::string(view()); }

    /// This node, having checked its type: `for (const Node room : root["rooms"].array())`.
    Node array() const;
    Node object() const;

    /// An array's items or an object's members, in the file's order. Other values have none.
    std::size_t size() const;
    Iterator begin() const;
    Iterator end() const;

    /// An array's item. Takes constant time only in an array of plain values; iterate over others.
    Node at(std::size_t index) const;

    /// A member that must be there.
    Node operator[](std::string_view name) const;

    /// Nothing if the member is missing or null.
    std::optional<Node> find(std::string_view name) const;
    bool has(std::string_view name) const { return find(name).has_value(); }

    // Members that may be missing or null.
    bool booleanOr(std::string_view name, bool fallback) const;
    double numberOr(std::string_view name, double fallback) const;
    std::int64_t integerOr(std::string_view name, std::int64_t fallback) const;
    std::string textOr(std::string_view name, std::string_view fallback = {}) const;
    Node arrayOrEmpty(std::string_view name) const;

    /// The name that it has in its object.
    std::string_view key() const;

    /// Such as "rooms[3].outline[2]"; empty for the root.
    std::string path() const;
    const std::string& fileName() const;
    [[noreturn]] void fail(const std::string& cause) const;

    /// As JSON on one line, with numbers spelt as they were.
    std::string dump() const;

private:
    friend class Tree;
    Node(const Storage* storage, std::uint32_t index) : storage_(storage), index_(index) {}
    void expect(Type wanted) const;

    const Storage* storage_;
    std::uint32_t index_;
};

class Node::Iterator {
public:
    using iterator_category = std::input_iterator_tag;
    using value_type = Node;
    using difference_type = std::ptrdiff_t;
    using pointer = void;
    using reference = Node;

    explicit Iterator(Node node) : node_(node) {}

    Node operator*() const { return node_; }
    Iterator& operator++();
    bool operator==(const Iterator& other) const { return node_.index_ == other.node_.index_; }

private:
    Node node_;
};

/// Owns the values; copies share them.
class Tree {
public:
    /// Takes UTF-8 or UTF-16. Refuses bad syntax by line and column, and names merge-conflict markers, duplicate
    /// keys, numbers that are not finite, and anything past the limits above.
    static Tree parse(std::string bytes, std::string fileName);
    static Tree load(const std::filesystem::path& file);

    Node root() const& { return {storage_.get(), 0}; }
    Node root() const&& = delete;

private:
    std::shared_ptr<const Storage> storage_;
};

} // namespace alcove::json
