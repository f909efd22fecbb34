#include "formats/exporting/xml.hpp"

#include <alcove/json/writer.hpp>
#include <alcove/text_file.hpp>

#include <sstream>

namespace alcove::editor::xml {
namespace {

/// XML cannot hold control characters, even escaped, nor U+FFFE, U+FFFF or broken UTF-8.
std::string legalText(std::string_view source) {
    std::string text(source);
    for (const char* forbidden : {"\xEF\xBF\xBE", "\xEF\xBF\xBF"}) {
        for (std::size_t at = text.find(forbidden); at != std::string::npos; at = text.find(forbidden, at)) {
            text.replace(at, 3, "?");
        }
    }
    for (std::size_t at = findInvalidUtf8(text); at != std::string::npos; at = findInvalidUtf8(text)) {
        text[at] = '?';
    }
    for (char& letter : text) {
        if (static_cast<unsigned char>(letter) < ' ' && letter != '\n' && letter != '\t') {
            letter = ' ';
        }
    }
    return text;
}

} // namespace

Attribute::Attribute(const char* attributeName, double number) : Attribute(attributeName, json::numberText(number)) {}

pugi::xml_node add(pugi::xml_node parent, const char* name, std::initializer_list<Attribute> attributes) {
    const pugi::xml_node node = parent.append_child(name);
    for (const Attribute& attribute : attributes) {
        set(node, attribute);
    }
    return node;
}

void set(pugi::xml_node node, const Attribute& attribute) {
    pugi::xml_attribute present = node.attribute(attribute.name);
    (present.empty() ? node.append_attribute(attribute.name) : present).set_value(legalText(attribute.value).c_str());
}

void setText(pugi::xml_node node, std::string_view text) {
    node.text().set(legalText(text).c_str());
}

std::string toText(const pugi::xml_document& document) {
    std::ostringstream stream;
    stream << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
    document.save(stream, " ", pugi::format_indent | pugi::format_no_declaration, pugi::encoding_utf8);
    return stream.str();
}

} // namespace alcove::editor::xml
