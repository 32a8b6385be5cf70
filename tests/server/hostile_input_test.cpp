#include <cmath>

#include "protocol/codec.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/classroom.hpp"

namespace physroom::test::hostile_input_test {
namespace {

using namespace protocol;

template <class T>
std::vector<T> all_of_type(const std::vector<ToViewer>& messages) {
  std::vector<T> found;
  for (const auto& message : messages) {
    if (const auto* each = std::get_if<T>(&message)) found.push_back(*each);
  }
  return found;
}

/// A seated student who writes their own bytes, with no seal as a released viewer does, and a bystander who
/// sees the room.
struct RawStudent {
  RawStudent() {
    send(encode(Hello{.revision = 2}));
    welcome = all_of_type<Welcome>(classroom.read_raw(id)).at(0);
    classroom.run_for(50ms);
    classroom.read_raw(id);
  }

  void send(ByteView bytes) { classroom.core().received(id, bytes, classroom.now()); }
  void send_datagram(ByteView bytes) {
    classroom.core().received_datagram(elsewhere, bytes, classroom.now());
  }

  auto state() {
    classroom.run_for(50ms);
    const auto status = classroom.core().status(classroom.now());
    return std::tuple(bystander.room().roster, bystander.room().values, bystander.newest.values,
                      bystander.newest.run, status.rooms, status.seated, status.viewers_tcp,
                      status.viewers_udp);
  }

  Classroom classroom;
  Student& bystander = classroom.join({.seat = 5}, {}, session::Transport::tcp);
  server::ConnectionId id = classroom.open_raw();
  server::Peer elsewhere{.port = 9999};
  Welcome welcome;
};

/// Every shorter piece of the message, under a prefix that makes it look whole.
std::vector<Bytes> truncations_of(const Bytes& whole) {
  std::vector<Bytes> pieces;
  constexpr std::size_t padding = 8;  // cutting only this off may leave the message sound
  for (std::size_t size = 4; size + padding < whole.size(); ++size) {
    pieces.emplace_back(whole.begin(), whole.begin() + static_cast<std::ptrdiff_t>(size))[0] =
        static_cast<std::uint8_t>(size - 4);
  }
  return pieces;
}

}  // namespace

TEST_CASE_METHOD(RawStudent, "truncated and meaningless messages are refused and change nothing") {
  const auto before = state();
  const KeyEdge press{.number = 1, .down = true};
  auto bad = truncations_of(encode(SetValues{.request = 1, .values = {{"lift", "2"}}}));
  for (const ToServer& message : std::vector<ToServer>{
           Input{.sequence = 1, .edges = {press}, .camera = Camera{.yaw_deg = NAN}},
           Input{.sequence = 1, .edges = {press, {.number = 2, .key = 200}}},
           SetValues{.values = {{"lift", "2"}, {"mass1", "nan"}}},
           SetValues{.values = {{"lift", "2"}, {"\xFF", "1"}}}, SetValues{},
           Command{.verb = static_cast<Verb>(99)}, Command{.verb = Verb::speed, .argument = "1e9"},
           Command{.verb = Verb::preset, .argument = "none"}, Watch{.scene = "nowhere"},
           Follow{.viewer = ViewerId{77}}, Hello{.room = "another"}, Probe{}}) {
    bad.push_back(encode(message));
  }
  for (const auto& bytes : bad) {
    send(bytes);
    REQUIRE(all_of_type<Refusal>(classroom.read_raw(id)).size() == 1);
  }
  CHECK(bool(state() == before));
  CHECK(classroom.is_open(id));

  send(encode(Input{.sequence = 1, .edges = {press}}));
  CHECK_FALSE(bool(state() == before));  // the same comparison does see a sound message
}

TEST_CASE_METHOD(RawStudent, "a stranger's bad bytes end that connection and change nothing") {
  const auto before = state();
  const std::string http = "GET / HTTP/1.1\r\n\r\n";
  for (const auto& bytes : {Bytes{0xFF, 0xFF, 0xFF, 0xFF}, Bytes(http.begin(), http.end()), Bytes(64, 0),
                            encode(Hello{.name = std::string(9000, 'a')}), encode(Hello{.seat = 9}),
                            encode(Input{.sequence = 1, .edges = {{.number = 1, .down = true}}}),
                            encode(SetValues{.values = {{"lift", "2"}}})}) {
    const auto stranger = classroom.open_raw();
    classroom.core().received(stranger, bytes, classroom.now());
    CHECK(all_of_type<Farewell>(classroom.read_raw(stranger)).size() == 1);
    CHECK_FALSE(classroom.is_open(stranger));
  }
  CHECK(bool(state() == before));
}

TEST_CASE_METHOD(RawStudent, "bad datagrams get no answer and change nothing") {
  const auto before = state();
  const Input press{.link = welcome.link, .sequence = 1, .edges = {{.number = 1, .down = true}}};
  auto bad = truncations_of(encode(press));
  auto forged = press;
  forged.link = LinkId{12345};
  bad.insert(bad.end(), {{},
                         Bytes(1201),
                         encode(forged),
                         encode(SetValues{.values = {{"lift", "2"}}}),
                         encode(Goodbye{}),
                         encode(Hello{})});
  for (const auto& bytes : bad) send_datagram(bytes);
  CHECK(classroom.stray_datagrams.empty());
  CHECK(bool(state() == before));
}

TEST_CASE_METHOD(RawStudent, "an address gets no stream and no larger reply until it answers the challenge") {
  const auto probe = encode(Probe{welcome.link});
  send_datagram(probe);
  send_datagram(encode(Input{.link = welcome.link, .proof = 1, .sequence = 1}));
  classroom.run_for(500ms);
  REQUIRE(classroom.stray_datagrams.size() == 2);
  CHECK(classroom.stray_datagrams[0].size() <= probe.size());

  const auto nonce =
      std::get<Challenge>(decode_to_viewer(classroom.stray_datagrams[0]).value().value()).nonce;
  send_datagram(encode(Input{.link = welcome.link, .proof = nonce, .sequence = 2}));
  classroom.run_for(100ms);
  CHECK(classroom.stray_datagrams.size() == 2 + 6);
  for (const auto& datagram : classroom.stray_datagrams)
    CHECK(std::ranges::search(datagram, welcome.token).empty());
}

TEST_CASE_METHOD(RawStudent, "a flood is cut off with its reason") {
  const auto bytes = encode(Input{});
  int sent = 0;
  for (; classroom.is_open(id) && sent < 5000; ++sent) send(bytes);
  CHECK(sent == near(1000, 5));
  CHECK_THAT(all_of_type<Farewell>(classroom.read_raw(id)).at(0).text, says("250 messages a second"));
}

TEST_CASE_METHOD(RawStudent, "a token takes the seat over and the old connection is told") {
  const auto second = classroom.open_raw();
  classroom.core().received(second, encode(Hello{.token = welcome.token}), classroom.now());
  CHECK(all_of_type<Welcome>(classroom.read_raw(second)).at(0).viewer == welcome.viewer);
  CHECK(all_of_type<Farewell>(classroom.read_raw(id)).at(0).reason == Reason::replaced);
  classroom.run_for(50ms);
  CHECK(bystander.room().roster.members.size() == 2);
}

TEST_CASE("a connection with no hello is closed after five seconds") {
  Classroom classroom;
  const auto id = classroom.open_raw();
  classroom.core().received(id, ByteView(encode(Hello{})).first(10), classroom.now());
  CHECK(to_seconds(classroom.run_until([&] { return !classroom.is_open(id); })) == near(5, 0.02));
  CHECK(all_of_type<Farewell>(classroom.read_raw(id)).at(0).reason == Reason::timed_out);
}

}  // namespace physroom::test::hostile_input_test
