// A server on the teacher's own computer: the address that it offers, and the link that opens its desk.

#include "protocol/codec.hpp"
#include "server/net/interfaces.hpp"
#include "server/standalone/local_server.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/taught_class.hpp"
#include "tests/support/web_client.hpp"

namespace physroom::test::hosting_test {
namespace {

using enum AdapterAddress::Kind;

Words offered(const std::vector<AdapterAddress>& adapters, const std::string& bound = "::") {
  Words hosts;
  for (const auto& each : net::usable_addresses({bound, 7400}, adapters)) hosts.push_back(each.host);
  return hosts;
}

const HttpReply& sign_in(WebCore& server, const std::string& ticket, const std::string& from = "127.0.0.1",
                         const std::string& more_headers = "") {
  return server.say(server.connect(from), web::bytes_of(request_for("/sign-in", "Physroom-Ticket: " + ticket +
                                                                                    "\r\n" + more_headers)));
}

}  // namespace

TEST_CASE("students are offered the Wi-Fi's address, before a virtual adapter's or a VPN's") {
  const std::vector<AdapterAddress> laptop{
      {"10.8.0.6", tunnel, true},       {"192.168.56.1", software},      {"172.20.0.9", software, true},
      {"169.254.3.4", hardware},        {"fe80::1%12", hardware, true},  {"2001:db8::7", hardware, true},
      {"192.168.9.1", hardware, false}, {"192.168.1.23", hardware, true}};
  CHECK(offered(laptop) == Words{"192.168.1.23", "192.168.9.1", "172.20.0.9", "192.168.56.1", "2001:db8::7",
                                 "169.254.3.4", "10.8.0.6"});
  CHECK(std::ranges::count(offered(laptop, "0.0.0.0"), "2001:db8::7") == 0);
  CHECK(offered(laptop, "192.168.56.1") == Words{"192.168.56.1"});
  CHECK(net::is_on_a_network(laptop));
  CHECK(net::is_on_a_network({laptop[2]}));
  CHECK_FALSE(net::is_on_a_network({laptop[0], laptop[1], laptop[4]}));
  CHECK(offered({}) == Words{"127.0.0.1"});
}

TEST_CASE("a ticket gives the teacher key once, for five minutes, and to this computer alone") {
  WebCore server({.sign_in = web::SignIn("secret", teacher_key)});
  const auto ticket = web::make_ticket("secret", server.now);
  const auto unused = web::make_ticket("secret", server.now + 1ms);
  CHECK_THAT(sign_in(server, ticket, "192.0.2.1").body(), says("only on the computer"));
  CHECK(sign_in(server, ticket, "127.0.0.1", "X-Forwarded-For: 192.0.2.1\r\n").status() == 401);
  const auto later =
      std::to_string((server.now + 1s).time_since_epoch().count()) + ticket.substr(ticket.find('-'));
  for (const auto& wrong : {web::make_ticket("an earlier run's", server.now), later, "0" + ticket,
                            std::string("-9223372036854775808-"), std::string()})
    CHECK(sign_in(server, wrong).status() == 401);

  server.pass(web::ticket_time);
  const auto& answer = sign_in(server, ticket, GENERATE("127.0.0.1", "::1"));
  CHECK(answer.body() == teacher_key + "\n");
  CHECK_THAT(answer.head(), says("no-store"));
  CHECK_THAT(sign_in(server, ticket).body(), says("has been used"));
  server.pass(1s);
  CHECK(sign_in(server, unused).status() == 401);
}

TEST_CASE("a server that no launcher started takes no ticket") {
  WebCore server;
  CHECK(sign_in(server, web::make_ticket("", server.now)).status() == 404);
}

TEST_CASE("the page that needs no server keeps its ending, and may be framed") {
  web::Config config;
  config.site.add("physroom.html", "alone");
  WebCore server(config);
  const auto& answer = server.ask(request_for("/physroom.html"));
  CHECK(answer.body() == "alone");
  CHECK_THAT(answer.head(), !says("Content-Security-Policy"));
}

TEST_CASE("the core for the page welcomes a viewer to the whole shelf, and ticks at the usual rate") {
  using namespace protocol;
  StreamReader heard(max_to_viewer_bytes);
  bool is_open = true;
  const Instant start{1000h};
  standalone::LocalServer local(
      store::Database::in_memory, teacher_key,
      {[&](auto, ByteView bytes) { heard.feed(bytes); }, [&](auto) { is_open = false; }}, start);
  const server::ConnectionId id{1};
  local.receiver().connected(id, "page", start);
  local.receiver().received(id, encode(Hello{.revision = current_revision}), start);
  CHECK(std::get<Welcome>(heard.next_with(decode_to_viewer).value().value()).scenes.size() ==
        lessons::installed_scenes().size());
  CHECK(to_seconds(local.advance(start + 20ms)) == Approx(2.0 / 60 - 0.02).margin(1e-6));
  CHECK(is_open);
  const server::ConnectionId stranger{2};
  local.receiver().connected(stranger, "page", start + 20ms);
  local.receiver().received(stranger, encode(Goodbye{}), start + 20ms);
  CHECK_FALSE(is_open);
}

TEST_CASE("someone who works a free seat's ball can record that ball, and never a room-mate's") {
  TaughtClass classroom;
  auto& ana = classroom.admit();
  classroom.admit();
  const auto record_for = [&](std::uint8_t seat) {
    const auto& [description, tick, time_s] =
        std::tie(ana.newest.description, ana.newest.tick, ana.newest.time_s);
    return classroom.ask(
        ana, protocol::Record{
                 .key = seat, .description = description, .tick = tick, .time_s = time_s, .seat = seat});
  };
  for (const std::uint8_t seat : {std::uint8_t{2}, std::uint8_t{6}})
    CHECK_THAT(record_for(seat), says("one that is free"));
  record_for(3);
  CHECK(column_of(classroom.table_of(ana), "my_mass_kg") == std::vector<std::optional<double>>{2.0});
}

TEST_CASE("only a student who is connected counts as being in") {
  TaughtClass classroom;
  CHECK_FALSE(classroom.core().has_students());
  auto& ana = classroom.admit();
  CHECK(classroom.core().has_students());
  classroom.leave(ana);
  CHECK_FALSE(classroom.core().has_students());
}

}  // namespace physroom::test::hosting_test
