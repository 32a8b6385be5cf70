#include <csignal>
#include <thread>

#include "tests/support/catch.hpp"
#include "tests/support/certificate.hpp"
#include "tests/support/status.hpp"
#include "tests/window/layout.hpp"

namespace physroom::test::link_card_test {

TEST_CASE("a viewer joins over TLS, shows its link, says when the server is gone, and comes back") {
  const Certificate certificate("IP:127.0.0.1");
  Server server(certificate.flags() + Words{"--open"});
  Desktop desktop;
  desktop.open_viewer({server.where(), "--tls", "--ca", certificate.file});
  REQUIRE(eventually([&] {
    return find_patch(desktop.capture(), layout::is_strong_blue).pixels > 0 &&
           status_of(server.where())["viewers"]["udp"] == 1;
  }));

  const auto graph_pixels = [&] {
    const auto is_green = [](Colour each) {
      return each.green > each.red + 50 && each.green > each.blue + 20;
    };
    return find_patch(desktop.capture().cropped({100, 330}, {110, 160}), is_green).pixels;
  };
  desktop.click(layout::room_switch);
  CHECK(eventually([&] { return graph_pixels() == 0; }));
  desktop.click(layout::link_indicator);
  CHECK(eventually([&] { return graph_pixels() > 10; }));

  const auto shows_warning = [&] {
    const auto is_amber = [](Colour each) { return each.red > 180 && each.green > 130 && each.blue < 120; };
    return find_patch(desktop.capture().cropped({0, 480}, {540, 40}), is_amber).pixels > 100;
  };
  REQUIRE(eventually([&] { return !shows_warning(); }));
  kill(server.process().id(), SIGSTOP);
  CHECK(eventually(shows_warning));
  std::this_thread::sleep_for(2s);  // long enough for it to give the connection up
  kill(server.process().id(), SIGCONT);
  CHECK(eventually([&] { return !shows_warning(); }));
  CHECK(status_of(server.where())["seated"] == 1);
}

}  // namespace physroom::test::link_card_test
