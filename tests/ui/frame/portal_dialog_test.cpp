#ifndef _WIN32

#include "ui/widgets/portal_dialog.hpp"

#include <gio/gio.h>
#include <gmock/gmock.h>

#include <future>

namespace alcove::editor::ui {
namespace {

using testing::HasSubstr;

/// A bus of the test's own, with nobody on it until `answerWith` puts a stand-in for the desktop there.
class Portal : public testing::Test {
protected:
    Portal() { g_test_dbus_up(bus_); }

    ~Portal() override {
        if (desktop_ != nullptr) {
            g_dbus_connection_close_sync(desktop_, nullptr, nullptr);
            g_object_unref(desktop_);
        }
        g_test_dbus_stop(bus_);
        g_object_unref(bus_);
    }

    /// `response` is in GVariant's text form. With none, the dialog stays open.
    void answerWith(std::string response) {
        response_ = std::move(response);
        desktop_ = g_bus_get_sync(G_BUS_TYPE_SESSION, nullptr, nullptr);
        g_dbus_connection_set_exit_on_close(desktop_, FALSE);
        g_dbus_connection_add_filter(desktop_, takeCall, this, nullptr);
        g_variant_unref(g_dbus_connection_call_sync(desktop_, "org.freedesktop.DBus", "/org/freedesktop/DBus",
                                                    "org.freedesktop.DBus", "RequestName",
                                                    g_variant_new("(su)", "org.freedesktop.portal.Desktop", 0U),
                                                    nullptr, G_DBUS_CALL_FLAGS_NONE, -1, nullptr, nullptr));
    }

    std::string call() { return asked_.get_future().get(); }

    Progress progress;

private:
    static GDBusMessage* takeCall(GDBusConnection* bus, GDBusMessage* message, gboolean isIncoming, void* self) {
        if (isIncoming == FALSE || g_dbus_message_get_message_type(message) != G_DBUS_MESSAGE_TYPE_METHOD_CALL) {
            return message;
        }
        auto& portal = *static_cast<Portal*>(self);
        char* arguments = g_variant_print(g_dbus_message_get_body(message), FALSE);
        portal.asked_.set_value(std::string(g_dbus_message_get_member(message)) + arguments);
        g_free(arguments);

        GDBusMessage* reply = g_dbus_message_new_method_reply(message);
        g_dbus_message_set_body(reply, g_variant_new("(o)", "/request"));
        g_dbus_connection_send_message(bus, reply, G_DBUS_SEND_MESSAGE_FLAGS_NONE, nullptr, nullptr);
        if (!portal.response_.empty()) {
            g_dbus_connection_emit_signal(bus, g_dbus_message_get_sender(message), "/request",
                                          "org.freedesktop.portal.Request", "Response",
                                          g_variant_new_parsed(portal.response_.c_str()), nullptr);
        }
        g_object_unref(reply);
        g_object_unref(message);
        return nullptr;
    }

    GTestDBus* bus_ = g_test_dbus_new(G_TEST_DBUS_NONE);
    GDBusConnection* desktop_ = nullptr;
    std::string response_;
    std::promise<std::string> asked_;
};

TEST_F(Portal, AsksForTheRightKindOfFileAndDecodesTheAnswer) {
    answerWith("(uint32 0, {'uris': <['file:///maps/my%20caf%C3%A9.json']>})");
    const PortalAnswer answer =
        askPortal({.title = "Export", .mode = Browse::SaveFile, .extensions = {".json"}, .suggestion = "crypt.json"},
                  "/maps", progress);
    EXPECT_EQ(answer.chosen, "/maps/my café.json");
    EXPECT_THAT(call(), testing::AllOf(testing::StartsWith("SaveFile"), HasSubstr("'crypt.json'"),
                                       HasSubstr("b'/maps'"), HasSubstr("*.[jJ][sS][oO][nN]")));
}

TEST_F(Portal, ADialogThatIsDismissedChoosesNothing) {
    answerWith("(uint32 1, @a{sv} {})");
    EXPECT_THAT(askPortal({}, "/", progress), testing::FieldsAre(true, std::nullopt));
}

TEST_F(Portal, TheWaitCanBeCancelled) {
    answerWith("");
    progress.cancel();
    EXPECT_THROW(askPortal({}, "/", progress), Cancelled);
}

TEST_F(Portal, WithNoDesktopNothingIsShown) {
    EXPECT_FALSE(askPortal({}, "/", progress).wasShown);
}

} // namespace
} // namespace alcove::editor::ui

#endif
