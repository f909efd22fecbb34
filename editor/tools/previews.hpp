#pragma once

#include "tools/tool.hpp"

namespace alcove::editor {

using PreviewTone = PreviewShape::Tone;

inline PreviewTone toneFor(bool isAllowed) {
    return isAllowed ? PreviewTone::Accent : PreviewTone::Refused;
}

inline PreviewShape previewLine(std::vector<Vec2> points, PreviewTone tone = PreviewTone::Accent) {
    return {PreviewShape::Form::Line, tone, std::move(points)};
}

inline PreviewShape previewOutline(Polygon corners, PreviewTone tone = PreviewTone::Accent) {
    return {PreviewShape::Form::Outline, tone, std::move(corners)};
}

inline PreviewShape previewArea(Polygon corners, PreviewTone tone = PreviewTone::Accent) {
    return {PreviewShape::Form::Area, tone, std::move(corners)};
}

inline PreviewShape previewDisc(Vec2 at, double radius, PreviewTone tone = PreviewTone::Accent) {
    return {PreviewShape::Form::Disc, tone, {at}, radius};
}

inline PreviewShape previewHandle(Vec2 at, PreviewTone tone = PreviewTone::Normal) {
    return {PreviewShape::Form::Handle, tone, {at}};
}

inline PreviewShape previewLabel(Vec2 at, std::string text, PreviewTone tone = PreviewTone::Normal) {
    return {PreviewShape::Form::Label, tone, {at}, 0, std::move(text)};
}

/// Such as "2.5 m" and "8 × 6 m".
std::string metresText(double length);
std::string metresText(Vec2 size);

} // namespace alcove::editor
