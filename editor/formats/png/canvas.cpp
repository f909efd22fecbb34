#include "formats/png/canvas.hpp"

#include <pango/pangocairo.h>

#include <new>

namespace alcove::editor {

namespace {

#ifdef G_OS_WIN32
// Here Pango looks for a missing letter in no font but those that are named.
constexpr const char* fontFamilies = "Inter, Segoe UI, sans-serif, Microsoft YaHei, Malgun Gothic, Noto Sans CJK JP";
#else
constexpr const char* fontFamilies = "Inter, sans-serif";
#endif

} // namespace

struct Canvas::Tools {
    Tools(int width, int height)
        : surface(cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height)), pen(cairo_create(surface)),
          layout(pango_cairo_create_layout(pen)), font(pango_font_description_from_string(fontFamilies)) {}
    Tools(const Tools&) = delete;
    Tools& operator=(const Tools&) = delete;

    ~Tools() {
        pango_font_description_free(font);
        g_object_unref(layout);
        cairo_destroy(pen);
        cairo_surface_destroy(surface);
    }

    void dip(Color color, double opacity = 1) const {
        cairo_set_source_rgba(pen, color.red, color.green, color.blue, opacity);
    }

    void trace(std::span<const Vec2> points) const {
        cairo_new_sub_path(pen);
        for (const Vec2 point : points) {
            cairo_line_to(pen, point.x, point.y);
        }
    }

    void typeset(std::string_view words, double size, double widest) const {
        constexpr std::size_t mostBytes = 1000;
        const std::string_view head = words.substr(0, mostBytes);
        gchar* valid = g_utf8_make_valid(head.empty() ? "" : head.data(), std::ssize(head));
        pango_layout_set_text(layout, g_strdelimit(valid, "\t\r\n", ' '), -1);
        g_free(valid);
        pango_font_description_set_absolute_size(font, size * PANGO_SCALE);
        pango_layout_set_font_description(layout, font);
        pango_layout_set_width(layout, pango_units_from_double(widest));
    }

    cairo_surface_t* surface;
    cairo_t* pen;
    PangoLayout* layout;
    PangoFontDescription* font;
    bool lacksLetters = false;
};

Canvas::Canvas(int width, int height, Color background) : tools_(std::make_unique<Tools>(width, height)) {
    tools_->dip(background);
    cairo_paint(tools_->pen);
    cairo_set_line_cap(tools_->pen, CAIRO_LINE_CAP_SQUARE);
    // A picture is looked at on other screens, so its letters take no colour fringes from this one.
    cairo_font_options_t* options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(pango_layout_get_context(tools_->layout), options);
    cairo_font_options_destroy(options);
    pango_layout_set_single_paragraph_mode(tools_->layout, TRUE);
    pango_layout_set_auto_dir(tools_->layout, FALSE);
    pango_layout_set_ellipsize(tools_->layout, PANGO_ELLIPSIZE_END);
}

Canvas::~Canvas() = default;

void Canvas::clipTo(const Box& box) {
    cairo_reset_clip(tools_->pen);
    cairo_rectangle(tools_->pen, std::round(box.min.x), std::round(box.min.y), std::round(box.size().x),
                    std::round(box.size().y));
    cairo_clip(tools_->pen);
}

void Canvas::fill(std::span<const Vec2> polygon, Color color, double opacity) {
    tools_->trace(polygon);
    tools_->dip(color, opacity);
    cairo_fill(tools_->pen);
}

void Canvas::fillAll(std::span<const Polygon> polygons, Color color, double opacity) {
    for (const Polygon& polygon : polygons) {
        tools_->trace(polygon);
    }
    fill({}, color, opacity);
}

void Canvas::line(Vec2 from, Vec2 to, double width, Color color) {
    tools_->trace(std::array{from, to});
    tools_->dip(color);
    cairo_set_line_width(tools_->pen, width);
    cairo_stroke(tools_->pen);
}

void Canvas::dashedLine(Vec2 from, Vec2 to, double width, Color color) {
    const double dash = 3 * width;
    cairo_set_dash(tools_->pen, &dash, 1, 0);
    line(from, to, width, color);
    cairo_set_dash(tools_->pen, nullptr, 0, 0);
}

void Canvas::text(Vec2 start, std::string_view words, double size, Color color, double widest) {
    tools_->typeset(words, size, widest);
    tools_->dip(color);
    cairo_move_to(tools_->pen, std::round(start.x), std::round(start.y));
    pango_cairo_show_layout_line(tools_->pen, pango_layout_get_line_readonly(tools_->layout, 0));
    cairo_new_path(tools_->pen);
    tools_->lacksLetters = tools_->lacksLetters || pango_layout_get_unknown_glyphs_count(tools_->layout) > 0;
}

double Canvas::textWidth(std::string_view words, double size, double widest) {
    tools_->typeset(words, size, widest);
    int width = 0;
    pango_layout_get_pixel_size(tools_->layout, &width, nullptr);
    return width;
}

bool Canvas::lacksLetters() const {
    return tools_->lacksLetters;
}

std::string Canvas::png() const {
    std::string bytes;
    const auto append = [](void* target, const unsigned char* data, unsigned int size) {
        static_cast<std::string*>(target)->append(reinterpret_cast<const char*>(data), size);
        return CAIRO_STATUS_SUCCESS;
    };
    if (cairo_surface_write_to_png_stream(tools_->surface, append, &bytes) != CAIRO_STATUS_SUCCESS) {
        throw std::bad_alloc();
    }
    return bytes;
}

} // namespace alcove::editor
