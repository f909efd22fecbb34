// Godot's text format has no library outside Godot. A value may run over many lines and a string may hold anything, so
// the file is parsed value by value, and never line by line.

#include "formats/godot/godot_file.hpp"

#include "formats/engine/graph.hpp"

#include <alcove/input_error.hpp>
#include <alcove/text_file.hpp>

namespace alcove::editor::engine::godot {
namespace {

class SectionParser {
public:
    explicit SectionParser(const TextFile& file) : file_(file), text_(*file.bytes) {
        constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
        at_ = text_.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
    }

    std::vector<Section> parse() {
        std::vector<Section> sections;
        while (skipSpace()) {
            if (text_[at_] == '[') {
                sections.push_back(header());
            } else if (sections.empty()) {
                file_.fail(at_, "expected a section such as [gd_scene]");
            } else {
                addAssignment(sections.back().properties);
            }
            sections.back().end = at_;
        }
        return sections;
    }

private:
    /// Returns whether anything is left.
    bool skipSpace() {
        for (;;) {
            at_ = std::min(text_.find_first_not_of(" \t\r\n", at_), text_.size());
            if (at_ == text_.size() || text_[at_] != ';') {
                return at_ < text_.size();
            }
            at_ = file_.nextLine(at_);
        }
    }

    char peek() {
        if (!skipSpace()) {
            file_.fail(at_, "the file ends in the middle of a value: it may be cut short");
        }
        return text_[at_];
    }

    bool take(char wanted) {
        const bool found = peek() == wanted;
        at_ += found ? 1 : 0;
        return found;
    }

    void expect(char wanted) {
        if (!take(wanted)) {
            file_.fail(at_, std::string("expected \"") + wanted + '"');
        }
    }

    std::string_view word(const char* enders) {
        peek();
        const std::size_t begin = std::exchange(at_, std::min(text_.find_first_of(enders, at_), text_.size()));
        if (at_ == begin) {
            file_.fail(at_, "expected a name or a value");
        }
        return text_.substr(begin, at_ - begin);
    }

    std::string string() {
        const std::size_t begin = at_++;
        std::string words;
        for (; at_ < text_.size() && text_[at_] != '"'; ++at_) {
            const bool escaped = text_[at_] == '\\' && at_ + 1 < text_.size();
            at_ += escaped ? 1 : 0;
            words += escaped && text_[at_] == 'n' ? '\n' : text_[at_];
        }
        if (at_++ == text_.size()) {
            file_.fail(begin, "this text has no closing quote: the file may be cut short");
        }
        return words;
    }

    Section header() {
        Section section{.begin = at_++};
        section.tag = word(" \t\r\n]");
        while (!take(']')) {
            addAssignment(section.header);
        }
        return section;
    }

    void addAssignment(Value& map) {
        const bool isQuoted = peek() == '"';
        const std::size_t keyAt = at_;
        std::string key = isQuoted ? string() : std::string(word(" \t\r\n="));
        expect('=');
        map.kind = Value::Kind::Map;
        map.members.push_back({std::move(key), std::make_shared<const Value>(value(0)), keyAt});
    }

    Value value(int depth) {
        if (depth > limits::valueDepth) {
            file_.fail(at_, "nested too deeply: the limit is " + std::to_string(limits::valueDepth));
        }
        const char first = peek();
        Value made{.kind = Value::Kind::Text, .begin = at_};
        if (first == '"' ||
            ((first == '&' || first == '^' || first == '@') && text_.substr(at_ + 1).starts_with('"'))) {
            at_ += first == '"' ? 0 : 1;
            made.text = string();
        } else if (take('[')) {
            readItems(made, ']', depth);
        } else if (take('{')) {
            readItems(made, '}', depth);
        } else {
            made.text = word(wordEnders);
            if (text_.substr(at_).starts_with('[') && (made.text == "Array" || made.text == "Dictionary")) {
                value(depth + 1); // The type of its items.
            }
            if (text_.substr(at_).starts_with('(') && take('(')) {
                readItems(made, ')', depth);
            }
        }
        made.end = at_;
        return made;
    }

    void readItems(Value& list, char closer, int depth) {
        list.kind = closer == '}' ? Value::Kind::Map : Value::Kind::List;
        // Meshes are millions of bare numbers.
        const bool isPacked = closer == ')' && !list.text.ends_with("Resource");
        while (!take(closer)) {
            const std::size_t itemAt = at_;
            if (isPacked && list.members.empty() &&
                std::string_view("-0123456789in").find(peek()) != std::string_view::npos) {
                list.numbers.push_back(numberIn(word(wordEnders)).value_or(NAN));
            } else {
                Value item = value(depth + 1);
                std::string key;
                if (take(':')) {
                    key = std::exchange(item, value(depth + 1)).text;
                }
                list.members.push_back({std::move(key), std::make_shared<const Value>(std::move(item)), itemAt});
            }
            if (peek() != closer) {
                expect(',');
            }
        }
    }

    static constexpr const char* wordEnders = " \t\r\n,:()[]{}\"=";

    const TextFile& file_;
    std::string_view text_;
    std::size_t at_ = 0;
};

} // namespace

std::vector<Section> parseSections(const TextFile& file) {
    return SectionParser(file).parse();
}

GodotFile::GodotFile(TextFile file) : TextFile(std::move(file)) {
    if (bytes->starts_with("RSRC") || bytes->starts_with("RSCC")) {
        throw InputError(toUtf8(path), "", "it is binary; in Godot, save it as .tscn or .tres");
    }
    refuseConflictMarkers(*bytes, toUtf8(path));
    sections = parseSections(*this);
    if (sections.empty() || !sections.front().tag.starts_with("gd_")) {
        fail(0, "not a scene or resource of Godot's: it must start with [gd_scene] or [gd_resource]");
    }
    const Value& format = sections.front().header["format"];
    if (format.text != "2" && format.text != "3" && format.text != "4") {
        fail(format.begin, "Alcove reads formats 2, 3 and 4, which Godot 3 and 4 write");
    }
    isGodot3 = format.text == "2";
    for (std::size_t index = 0; index < sections.size(); ++index) {
        resources_[{sections[index].tag, sections[index].header["id"].text}] = index;
    }
}

const Section* GodotFile::resource(const std::string& tag, const std::string& id) const {
    const auto found = resources_.find({tag, id});
    return found != resources_.end() ? &sections[found->second] : nullptr;
}

Vec3 vectorOf(const Value& value, Vec3 fallback) {
    const std::vector<double>& n = value.numbers;
    return n.size() >= 2 ? Vec3{n[0], n[1], n.size() > 2 ? n[2] : 0} : fallback;
}

Affine transformOf(const Value& value) {
    const std::vector<double>& n = value.numbers;
    return n.size() == Affine().rows.size()
               ? Affine{{n[0], n[1], n[2], n[9], n[3], n[4], n[5], n[10], n[6], n[7], n[8], n[11]}}
               : Affine();
}

const Value& itemsOf(const Value& list) {
    const Value* items = list.kind == Value::Kind::List && list.text == "Array" ? &list.at(0) : &list;
    return *items;
}

std::string godotText(std::string_view text) {
    std::string written = "\"";
    for (const char letter : text) {
        written += letter == '"' || letter == '\\' ? std::string{'\\', letter} : std::string{letter};
    }
    return written + '"';
}

} // namespace alcove::editor::engine::godot
