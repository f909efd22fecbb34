#pragma once

#include <pugixml.hpp>

#include <initializer_list>
#include <string>

// Writing XML whose numbers ignore the locale, and whose text is legal whatever the user typed.

namespace alcove::editor::xml {

struct Attribute {
    Attribute(const char* attributeName, std::string text) : name(attributeName), value(std::move(text)) {}
    Attribute(const char* attributeName, double number);

    const char* name;
    std::string value;
};

pugi::xml_node add(pugi::xml_node parent, const char* name, std::initializer_list<Attribute> attributes);
void set(pugi::xml_node node, const Attribute& attribute);
void setText(pugi::xml_node node, std::string_view text);

/// UTF-8, with a declaration.
std::string toText(const pugi::xml_document& document);

} // namespace alcove::editor::xml
