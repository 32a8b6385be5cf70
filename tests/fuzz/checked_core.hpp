#pragma once

#include <map>
#include <set>

#include "client/session/delta_decoder.hpp"
#include "protocol/codec.hpp"
#include "protocol/validation.hpp"
#include "server/core/server_core.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace physroom::test {

/// A ServerCore on virtual time. It aborts if the core sends anything that a viewer would refuse.
class CheckedCore final : server::Sender {
 public:
  static constexpr std::string_view teacher_key = "a key that is long enough";

  /// What one connection has been told.
  struct Told {
    protocol::Welcome welcome;
    protocol::Description description;
    protocol::Roster roster;
    protocol::Challenge challenge;
    std::optional<protocol::DatagramSeal> seal;
    session::DeltaDecoder deltas;
    std::string personal_code;
    std::string issued;
    Tick tick{};
    double time_s = 0;
  };

  server::ConnectionId open() {
    const server::ConnectionId id{++last_id_};
    told[id];
    core.connected(id, "192.0.2.1", now);
    return id;
  }

  /// From the connection's own peer, and sealed if its link is.
  void send_by_udp(server::ConnectionId id, const protocol::ToServer& message) {
    const auto known = told.find(id);
    auto bytes = protocol::encode(message);
    if (known != told.end() && known->second.seal) known->second.seal->seal(std::exchange(bytes, {}), bytes);
    core.received_datagram({.port = static_cast<std::uint16_t>(id)}, bytes, now);
  }

  void pass(Duration time) { core.advance(now += time); }

  /// Once everyone has gone and their time is up, nothing may be left.
  ~CheckedCore() override {
    while (!told.empty()) core.disconnected(told.begin()->first, now);
    pass(protocol::seat_keeping_time + 1s);
    pass(protocol::empty_room_time + 10min);
    const auto status = core.status(now);
    require(status.rooms + status.seated + status.particles == 0, "an empty server holds nothing");
  }

  Instant now{1000h};
  std::map<server::ConnectionId, Told> told;
  // Each reading of the stopwatch counts as work, so costly scenes are cut short at the same place every
  // time.
  server::ServerCore core{{.secrets = {.teacher_key = std::string(teacher_key)},
                           .stopwatch = [this] { return worked_ += 200us; }},
                          *this,
                          now};

 private:
  static void hear(Told& known, ByteView bytes) {
    protocol::StreamReader reader(protocol::max_to_viewer_bytes);
    reader.feed(bytes);
    while (reader.unread() > 0) {
      const auto message = reader.next_with(protocol::decode_to_viewer).value_or(std::nullopt);
      require(message.has_value(), "all that the server sends decodes");
      if (message) std::visit([&](const auto& body) { note(known, body); }, *message);
    }
  }

  static void note(Told& /*known*/, const auto& /*anything_else*/) {}
  static void note(Told& known, const protocol::Welcome& welcome) {
    known.welcome = welcome;
    if (!welcome.datagram_keys.empty())
      known.seal.emplace(protocol::DatagramSeal::End::viewer, welcome.link, welcome.datagram_keys);
  }

  static void note(Told& known, const protocol::SnapshotDelta& delta) {
    if (const auto snapshot = known.deltas.decode(delta)) note(known, *snapshot);
  }

  static void note(Told& known, const protocol::Description& scene) { known.description = scene; }
  static void note(Told& known, const protocol::Briefing& briefing) {
    known.personal_code = briefing.personal_code;
  }
  static void note(Told& known, const protocol::Issued& issued) { known.issued = issued.secret; }
  static void note(Told& known, const protocol::Challenge& challenge) { known.challenge = challenge; }

  static void note(Told& known, const protocol::Roster& roster) {
    std::multiset<int> seats;
    for (const auto& member : roster.members) seats.insert(member.seat);
    for (const int seat : seats) require(seat == 0 || seats.count(seat) == 1, "a seat has one student");
    require(std::ranges::count(roster.members, known.welcome.viewer, &protocol::Member::viewer) == 1,
            "a viewer is in its own roster once");
    known.roster = roster;
  }

  static void note(Told& known, const protocol::Snapshot& snapshot) {
    require(snapshot.phase != protocol::Phase::failed, "scenes stay finite");
    require(snapshot.description != known.description.id || protocol::fits(snapshot, known.description),
            "a snapshot fits its description");
    known.tick = snapshot.tick;
    known.time_s = snapshot.time_s;
  }

  void send(server::ConnectionId id, ByteView bytes) override { hear(told.at(id), bytes); }

  // A peer's port is the number of its connection.
  void send_datagram(const server::Peer& peer, ByteView bytes) override {
    Told stranger;
    const auto found = told.find(server::ConnectionId{peer.port});
    auto& known = found != told.end() ? found->second : stranger;
    const auto plain = known.seal ? known.seal->open(bytes) : Bytes(bytes.begin(), bytes.end());
    require(plain.has_value(), "a sealed link's datagrams open");
    require(plain->size() <= protocol::max_datagram_bytes, "a datagram is within the limit");
    hear(known, *plain);
  }

  void close(server::ConnectionId id) override {
    require(told.erase(id) == 1, "a connection is closed once");
  }

  Duration worked_{};
  std::uint64_t last_id_ = 0;
};

}  // namespace physroom::test
