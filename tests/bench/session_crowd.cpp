#include "tests/bench/session_crowd.hpp"

#include <thread>

#include "tests/support/web_client.hpp"

namespace physroom::test {

SessionCrowd::Member::Member(const Server& server, const protocol::Hello& hello, bool on_web,
                             std::size_t& snapshots)
    : stream(on_web ? server.web() : server.address()),
      session({hello, on_web ? session::Transport::tcp : session::Transport::udp}, Clock::now(),
              [&snapshots](const auto& /*scene*/, const auto& /*snapshot*/) { ++snapshots; }) {
  if (on_web) {
    stream.send(web::bytes_of(socket_request()));
  } else {
    datagrams.emplace(server.address(), true);
  }
  session.connected(Clock::now());
}

SessionCrowd::SessionCrowd(Server& server, int students, const protocol::Hello& hello, bool on_web)
    : server_(server) {
  while (std::ssize(members_) < students) {
    members_.emplace_back(server, hello, on_web, snapshots_);
    if (members_.size() % 20 == 0) play(20ms, INT_MAX);
  }
}

void SessionCrowd::unwrap(Member& member, ByteView bytes, Instant now) {
  auto& unread = member.unread.append(bytes.begin(), bytes.end());
  if (!member.is_upgraded) {
    const auto end = unread.find("\r\n\r\n");
    if (end == std::string::npos) return;
    unread.erase(0, end + 4);
    member.is_upgraded = true;
  }
  auto rest = web::bytes_of(unread);
  while (rest.size() >= 4) {
    const bool is_long = rest[1] == 126;
    const std::size_t head = is_long ? 4 : 2;
    const std::size_t size = is_long ? rest[2] << 8 | rest[3] : rest[1];
    if (rest.size() < head + size) break;
    if (rest[0] == (0x80 | binary)) member.session.received(rest.subspan(head, size), now);
    rest = rest.subspan(head + size);
  }
  unread.erase(0, unread.size() - rest.size());
}

void SessionCrowd::attend(Member& member, bool presses) {
  const auto now = Clock::now();
  auto& session = member.session;
  member.stream.take_each([&](ByteView bytes) {
    bytes_ += bytes.size();
    member.datagrams ? session.received(bytes, now) : unwrap(member, bytes, now);
  });
  if (member.datagrams) {
    member.datagrams->take_each([&](ByteView bytes) {
      bytes_ += bytes.size();
      session.received_datagram(bytes, now);
    });
  }
  const int seat = session.room().my_seat();
  session.hold(presses && seat > 0 ? 1U << (seat - 1) : 0U);
  const auto outgoing = session.poll(now);
  if (session.wanted_connection() != 1)
    throw std::runtime_error(
        fmt::format("a student of {} was cut off: {}", members_.size(), session.link().problem));
  const auto send = [&](const RawClient& socket, const Bytes& bytes) {
    bytes_ += bytes.size();
    socket.send(bytes);
  };
  if (!outgoing.stream.empty())
    send(member.stream, member.datagrams ? outgoing.stream : frame_of(binary, outgoing.stream));
  for (const auto& datagram : outgoing.datagrams) send(member.datagrams.value(), datagram);
}

void SessionCrowd::play(Duration time, int rooms_for_each_moving) {
  for (auto round = Clock::now(), end = round + time; Clock::now() < end;
       std::this_thread::sleep_until(round += session::poll_time)) {
    for (auto& member : members_) {
      const auto& name = member.session.room().roster.room;
      const int room = name.empty() ? 1 : std::stoi(name);
      attend(member,
             room % rooms_for_each_moving == 0 && (round.time_since_epoch() + room * 37ms) % 1s < 400ms);
    }
  }
}

SessionCrowd::Cost SessionCrowd::measure(Duration time, int rooms_for_each_moving) {
  play(3s, rooms_for_each_moving);
  bytes_ = snapshots_ = 0;
  const auto start = Clock::now();
  const auto before = cpu_time_of(server_.process().id());
  play(time, rooms_for_each_moving);
  const double seconds = to_seconds(Clock::now() - start);
  const auto each_second = [&](std::size_t count) {
    return static_cast<double>(count) / seconds / static_cast<double>(members_.size());
  };
  return {to_seconds(cpu_time_of(server_.process().id()) - before) / seconds, 0.008 * each_second(bytes_),
          each_second(snapshots_)};
}

}  // namespace physroom::test
