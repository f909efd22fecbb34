#include "json/storage.hpp"

#include <alcove/input_error.hpp>
#include <alcove/json/writer.hpp>

#include <array>
#include <charconv>
#include <cmath>
#include <limits>

namespace alcove::json {
namespace {

std::string describeType(Type type) {
    constexpr std::array names{"null", "true or false", "a number", "text", "a list", "an object"};
    return names[static_cast<std::size_t>(type)];
}

} // namespace

std::string Storage::pathOf(std::uint32_t index) const {
    if (index == 0) {
        return {};
    }
    const std::uint32_t parent = entries[index].parent;
    const std::string path = pathOf(parent);
    if (entries[parent].type == Type::Object) {
        return path + (path.empty() ? "" : ".") + std::string(view(entries[index].key));
    }
    std::size_t position = 0;
    for (std::uint32_t item = parent + 1; item != index; item = entries[item].next) {
        ++position;
    }
    return path + "[" + std::to_string(position) + "]";
}

Node::Iterator& Node::Iterator::operator++() {
    node_.index_ = node_.storage_->entries[node_.index_].next;
    return *this;
}

Type Node::type() const {
    return storage_->entries[index_].type;
}

void Node::expect(Type wanted) const {
    if (type() != wanted) {
        fail("expected " + describeType(wanted) + ", found " + describeType(type()));
    }
}

bool Node::boolean() const {
    expect(Type::Boolean);
    return storage_->entries[index_].number != 0;
}

double Node::number() const {
    expect(Type::Number);
    return storage_->entries[index_].number;
}

double Node::number(double min, double max) const {
    const double value = number();
    if (value < min || value > max) {
        fail(numberText(value) + " is out of range: it must be from " + numberText(min) + " to " + numberText(max));
    }
    return value;
}

std::int64_t Node::integer() const {
    const double value = number();
    const std::string_view spelling = storage_->view(storage_->entries[index_].text);
    const char* const first = &spelling.front();
    const char* const last = first + spelling.size();
    std::int64_t exact = 0;
    if (const auto read = std::from_chars(first, last, exact); read.ec == std::errc() && read.ptr == last) {
        return exact;
    }
    if (value != std::floor(value)) {
        fail("expected a whole number, found " + numberText(value));
    }
    constexpr double largestExact = 0x1p53;
    return static_cast<std::int64_t>(number(-largestExact, largestExact));
}

std::int64_t Node::integer(std::int64_t min, std::int64_t max) const {
    number(static_cast<double>(min), static_cast<double>(max));
    return integer();
}

std::string_view Node::view() const {
    expect(Type::Text);
    return storage_->view(storage_->entries[index_].text);
}

Node Node::array() const {
    expect(Type::Array);
    return *this;
}

Node Node::object() const {
    expect(Type::Object);
    return *this;
}

std::size_t Node::size() const {
    return storage_->entries[index_].size;
}

Node::Iterator Node::begin() const {
    return Iterator({storage_, index_ + 1});
}

Node::Iterator Node::end() const {
    return Iterator({storage_, storage_->entries[index_].next});
}

Node Node::at(std::size_t index) const {
    if (index >= array().size()) {
        fail("expected at least " + std::to_string(index + 1) + " items, found " + std::to_string(size()));
    }
    const bool plainValues = storage_->entries[index_].next - index_ - 1 == size();
    if (plainValues) {
        return {storage_, index_ + 1 + static_cast<std::uint32_t>(index)};
    }
    Iterator item = begin();
    for (; index > 0; --index) {
        ++item;
    }
    return *item;
}

Node Node::operator[](std::string_view name) const {
    const auto member = find(name);
    if (!member) {
        fail(quote(name) + " is missing");
    }
    return *member;
}

std::optional<Node> Node::find(std::string_view name) const {
    for (const Node member : object()) {
        if (member.key() == name && !member.isNull()) {
            return member;
        }
    }
    return std::nullopt;
}

bool Node::booleanOr(std::string_view name, bool fallback) const {
    const auto member = find(name);
    return member ? member->boolean() : fallback;
}

double Node::numberOr(std::string_view name, double fallback) const {
    const auto member = find(name);
    return member ? member->number() : fallback;
}

std::int64_t Node::integerOr(std::string_view name, std::int64_t fallback) const {
    const auto member = find(name);
    return member ? member->integer() : fallback;
}

std::string Node::textOr(std::string_view name, std::string_view fallback) const {
    const auto member = find(name);
    return std::string(member ? member->view() : fallback);
}

Node Node::arrayOrEmpty(std::string_view name) const {
    static const Tree empty = Tree::parse("[]", "");
    const auto member = find(name);
    return member ? member->array() : empty.root();
}

std::string_view Node::key() const {
    return storage_->view(storage_->entries[index_].key);
}

std::string Node::path() const {
    return storage_->pathOf(index_);
}

const std::string& Node::fileName() const {
    return storage_->fileName;
}

void Node::fail(const std::string& cause) const {
    throw InputError(fileName(), index_ == 0 ? "top level" : path(), cause);
}

std::string Node::dump() const {
    if (!isArray() && !isObject()) {
        return isText() ? quote(view()) : std::string(storage_->view(storage_->entries[index_].text));
    }
    std::string text = isArray() ? "[" : "{";
    for (const Node child : *this) {
        text += text.size() > 1 ? ", " : "";
        text += isObject() ? quote(child.key()) + ": " : "";
        text += child.dump();
    }
    return text + (isArray() ? "]" : "}");
}

} // namespace alcove::json
