#pragma once

#include <string>
#include <variant>
#include <vector>

namespace alcove {

/// A JSON value kept as text, so that no public header needs a JSON library.
struct RawJson {
    std::string text;

    bool operator==(const RawJson&) const = default;
};

/// A designer's own value, which Alcove carries to every export and never reads.
struct Property {
    std::string name;
    std::variant<std::string, double, bool, RawJson> value;

    bool operator==(const Property&) const = default;
};

struct UnknownKey {
    std::string key;
    RawJson value;

    bool operator==(const UnknownKey&) const = default;
};

/// What any object in a level file may hold besides its own fields.
struct Extras {
    std::vector<Property> properties;
    std::vector<UnknownKey> unknownKeys;

    bool operator==(const Extras&) const = default;
};

/// sRGB, each from 0 to 1.
struct Color {
    double red = 0.6;
    double green = 0.6;
    double blue = 0.6;

    bool operator==(const Color&) const = default;
};

} // namespace alcove
