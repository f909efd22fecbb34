#pragma once

#include <alcove/json/writer.hpp>
#include <alcove/vector.hpp>

#include <array>

namespace alcove::editor {

template <std::size_t Count>
void writeNumbers(json::Writer& writer, const std::array<double, Count>& numbers) {
    writer.beginArray(json::Layout::Inline);
    for (const double number : numbers) {
        writer.number(number);
    }
    writer.end();
}

inline void writeNumbers(json::Writer& writer, Vec3 vector) {
    writeNumbers(writer, std::array{vector.x, vector.y, vector.z});
}

/// One line of JSON: an object whose members `writeMembers(json::Writer&)` writes.
template <class WriteMembers>
std::string objectText(WriteMembers writeMembers) {
    json::Writer writer;
    writeMembers(writer.beginObject(json::Layout::Inline));
    std::string text = writer.end().finish();
    text.pop_back();
    return text;
}

} // namespace alcove::editor
