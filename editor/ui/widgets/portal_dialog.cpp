#ifndef _WIN32

#include "ui/widgets/portal_dialog.hpp"

#include <alcove/text_file.hpp>

#include <fmt/format.h>
#include <gio/gio.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <memory>
#include <thread>

namespace alcove::editor::ui {
namespace {

constexpr const char* portalName = "org.freedesktop.portal.Desktop";
constexpr const char* portalPath = "/org/freedesktop/portal/desktop";
constexpr const char* requestInterface = "org.freedesktop.portal.Request";

template <auto Release>
struct Releaser {
    void operator()(auto* object) const { Release(object); }
};
using Variant = std::unique_ptr<GVariant, Releaser<g_variant_unref>>;
using Text = std::unique_ptr<char, Releaser<g_free>>;

const char* sessionBusAddress() {
    return g_getenv("DBUS_SESSION_BUS_ADDRESS");
}

/// Globs tell case apart, so ".glb" becomes "*.[gG][lL][bB]".
std::string globFor(const std::string& extension) {
    std::string glob = "*";
    for (const char letter : extension) {
        const char upper = g_ascii_toupper(letter);
        glob += upper != letter ? fmt::format("[{}{}]", letter, upper) : std::string(1, letter);
    }
    return glob;
}

GVariant* filtersFor(const FileRequest& request) {
    GVariantBuilder globs;
    g_variant_builder_init(&globs, G_VARIANT_TYPE("a(us)"));
    for (const std::string& extension : request.extensions) {
        g_variant_builder_add(&globs, "(us)", 0U, globFor(extension).c_str());
    }
    GVariant* filter = g_variant_new("(sa(us))", filterNameOf(request).c_str(), &globs);
    return g_variant_new_array(nullptr, &filter, 1);
}

GVariant* optionsFor(const FileRequest& request, const std::filesystem::path& folder) {
    GVariantDict options;
    g_variant_dict_init(&options, nullptr);
    g_variant_dict_insert_value(&options, "current_folder", g_variant_new_bytestring(toUtf8(folder).c_str()));
    if (request.mode == Browse::Folder) {
        g_variant_dict_insert(&options, "directory", "b", TRUE);
    } else if (!filterNameOf(request).empty()) {
        g_variant_dict_insert_value(&options, "filters", filtersFor(request));
    }
    if (isSaving(request) && request.suggestion != folder) {
        const Text name(g_utf8_make_valid(toUtf8(request.suggestion.filename()).c_str(), -1));
        g_variant_dict_insert(&options, "current_name", "s", name.get());
    }
    return g_variant_dict_end(&options);
}

std::optional<std::filesystem::path> pathChosenIn(GVariant* response) {
    const Variant code(g_variant_get_child_value(response, 0));
    const Variant results(g_variant_get_child_value(response, 1));
    const Variant uris(g_variant_lookup_value(results.get(), "uris", G_VARIANT_TYPE_STRING_ARRAY));
    if (g_variant_get_uint32(code.get()) != 0 || !uris || g_variant_n_children(uris.get()) == 0) {
        return std::nullopt;
    }
    const Variant uri(g_variant_get_child_value(uris.get(), 0));
    const Text path(g_filename_from_uri(g_variant_get_string(uri.get(), nullptr), nullptr, nullptr));
    return path ? std::optional(pathFromUtf8(path.get())) : std::nullopt;
}

/// A connection for one dialog. The portal answers only whoever asked, and closes the dialog when they hang up.
class PortalCall {
public:
    PortalCall() : events_(g_main_context_new()) {
        g_main_context_push_thread_default(events_.get());
        const auto flags = static_cast<GDBusConnectionFlags>( // NOLINT(clang-analyzer-optin.core.EnumCastOutOfRange)
            G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT | G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION);
        bus_.reset(g_dbus_connection_new_for_address_sync(sessionBusAddress(), flags, nullptr, nullptr, nullptr));
    }
    PortalCall(const PortalCall&) = delete;
    PortalCall& operator=(const PortalCall&) = delete;

    ~PortalCall() {
        if (bus_) {
            g_dbus_connection_close_sync(bus_.get(), nullptr, nullptr);
        }
        g_main_context_pop_thread_default(events_.get());
    }

    /// Returns whether the portal took it.
    bool start(const FileRequest& request, const std::filesystem::path& folder) {
        constexpr int patienceMilliseconds = 10'000;
        if (!bus_) {
            return false;
        }
        g_dbus_connection_signal_subscribe(bus_.get(), portalName, requestInterface, "Response", nullptr, nullptr,
                                           G_DBUS_SIGNAL_FLAGS_NONE, keepResponse, &response_, nullptr);
        const Variant handle(g_dbus_connection_call_sync(
            bus_.get(), portalName, portalPath, "org.freedesktop.portal.FileChooser",
            isSaving(request) ? "SaveFile" : "OpenFile",
            g_variant_new("(ss@a{sv})", "", request.title.c_str(), optionsFor(request, folder)), G_VARIANT_TYPE("(o)"),
            G_DBUS_CALL_FLAGS_NONE, patienceMilliseconds, nullptr, nullptr));
        return handle != nullptr;
    }

    std::optional<std::filesystem::path> wait(Progress& progress) {
        constexpr std::chrono::milliseconds pause{20};
        while (!response_) {
            progress.report(0);
            if (g_main_context_iteration(events_.get(), FALSE) == FALSE) {
                std::this_thread::sleep_for(pause);
            }
        }
        return pathChosenIn(response_.get());
    }

private:
    static void keepResponse(GDBusConnection* /*bus*/, const char* /*sender*/, const char* /*path*/,
                             const char* /*interface*/, const char* /*signal*/, GVariant* parameters, void* kept) {
        if (g_variant_is_of_type(parameters, G_VARIANT_TYPE("(ua{sv})")) != FALSE) {
            static_cast<Variant*>(kept)->reset(g_variant_ref(parameters));
        }
    }

    std::unique_ptr<GMainContext, Releaser<g_main_context_unref>> events_;
    std::unique_ptr<GDBusConnection, Releaser<g_object_unref>> bus_;
    Variant response_;
};

} // namespace

bool hasSessionBus() {
    return sessionBusAddress() != nullptr;
}

PortalAnswer askPortal(const FileRequest& request, const std::filesystem::path& folder, Progress& progress) {
    PortalCall call;
    if (!call.start(request, folder)) {
        return {};
    }
    return {true, call.wait(progress)};
}

bool mayHaveSystemDialog() {
    return hasSessionBus();
}

SystemAnswer askSystemDialog(const FileRequest& request, const std::filesystem::path& folder, Progress& progress) {
    return askPortal(request, folder, progress);
}

} // namespace alcove::editor::ui

#endif
