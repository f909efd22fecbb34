#include "window/file_drop.hpp"

#include <xcb/xcb.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <stdexcept>

namespace alcove::test {
namespace {

template <class Reply>
auto owned(Reply* reply) {
    if (reply == nullptr) {
        throw std::runtime_error("the display did not answer");
    }
    return std::unique_ptr<Reply, decltype(&std::free)>(reply, std::free);
}

class DragSource {
public:
    DragSource(const std::string& display, xcb_window_t target)
        : server_(xcb_connect(display.c_str(), nullptr), xcb_disconnect), target_(target),
          own_(xcb_generate_id(server_.get())) {
        xcb_create_window(server_.get(), 0, own_, target, 0, 0, 1, 1, 0, XCB_WINDOW_CLASS_INPUT_ONLY, 0, 0, nullptr);
        xcb_set_selection_owner(server_.get(), own_, atom("XdndSelection"), XCB_CURRENT_TIME);
    }

    void drop(const std::string& uris) {
        constexpr std::uint32_t version = 5U << 24U;
        constexpr std::uint32_t place = 600U << 16U | 300U;
        tell("XdndEnter", {own_, version, atom("text/uri-list"), 0, 0});
        tell("XdndPosition", {own_, 0, place, XCB_CURRENT_TIME, atom("XdndActionCopy")});
        tell("XdndDrop", {own_, 0, XCB_CURRENT_TIME, 0, 0});

        const auto asked = next<xcb_selection_request_event_t>(XCB_SELECTION_REQUEST);
        xcb_change_property(server_.get(), XCB_PROP_MODE_REPLACE, asked.requestor, asked.property, asked.target, 8,
                            static_cast<std::uint32_t>(uris.size()), uris.data());
        send(xcb_selection_notify_event_t{XCB_SELECTION_NOTIFY, 0, 0, asked.time, asked.requestor, asked.selection,
                                          asked.target, asked.property});
        while (next<xcb_client_message_event_t>(XCB_CLIENT_MESSAGE).type != atom("XdndFinished")) {
        }
    }

private:
    xcb_atom_t atom(const std::string& name) {
        const auto asked = xcb_intern_atom(server_.get(), 0, static_cast<std::uint16_t>(name.size()), name.c_str());
        return owned(xcb_intern_atom_reply(server_.get(), asked, nullptr))->atom;
    }

    void send(const auto& event) {
        std::array<char, 32> bytes{};
        std::memcpy(bytes.data(), &event, sizeof event);
        xcb_send_event(server_.get(), 0, target_, XCB_EVENT_MASK_NO_EVENT, bytes.data());
        xcb_flush(server_.get());
    }

    void tell(const std::string& type, const std::array<std::uint32_t, 5>& words) {
        xcb_client_message_event_t message{XCB_CLIENT_MESSAGE, 32, 0, target_, atom(type), {}};
        std::ranges::copy(words, message.data.data32);
        send(message);
    }

    template <class Event>
    Event next(unsigned kind) {
        constexpr unsigned kindBits = 0x7f;
        while (true) {
            if (const auto any = owned(xcb_wait_for_event(server_.get())); (any->response_type & kindBits) == kind) {
                Event event{};
                std::memcpy(&event, any.get(), sizeof event);
                return event;
            }
        }
    }

    std::unique_ptr<xcb_connection_t, decltype(&xcb_disconnect)> server_;
    xcb_window_t target_;
    xcb_window_t own_;
};

} // namespace

void dropOnWindow(const std::string& display, std::uint32_t window, const std::filesystem::path& file) {
    DragSource(display, window).drop("file://" + file.string() + "\r\n");
}

} // namespace alcove::test
