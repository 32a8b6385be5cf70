#include "tests/support/classroom.hpp"

#include "protocol/codec.hpp"

namespace physroom::test {

using server::ConnectionId;

Classroom::Classroom(server::CoreConfig config, std::uint64_t seed)
    : config_(std::move(config)), random_(seed) {
  restart_server();
  tick();
}

void Classroom::restart_server(const std::function<void()>& meanwhile) {
  if (core_) core_->shut_down();
  if (meanwhile) meanwhile();
  core_.emplace(config_, static_cast<Sender&>(*this), now_);
}

void Classroom::tick() {
  core_->advance(now_);
  events_.emplace(core_->next_tick(), [this] { tick(); });
}

void Classroom::every(Duration period, const std::function<void()>& action) {
  events_.emplace(now_ + period, [this, period, action] {
    action();
    every(period, action);
  });
}

void Classroom::run_for(Duration time) {
  const auto end = now_ + time;
  while (events_.begin()->first <= end) {
    const auto event = events_.extract(events_.begin());
    now_ = event.key();
    event.mapped()();
  }
  now_ = end;
}

Duration Classroom::run_until(const std::function<bool()>& done, Duration longest) {
  const auto start = now_;
  for (; !done(); run_for(1ms)) {
    if (now_ - start > longest)
      throw std::runtime_error("the classroom never came to the state that was awaited");
  }
  return now_ - start;
}

Student& Classroom::join(protocol::Hello hello, const Link& link, session::Transport transport) {
  auto& student = students_.emplace_back();
  student.link = link;
  student.peer.port = static_cast<std::uint16_t>(students_.size());
  const auto note_keys = [&student, tap = tap](const protocol::ToViewer& message, Instant at) {
    if (tap) tap(message, at);
    const auto* welcome = std::get_if<protocol::Welcome>(&message);
    if (welcome != nullptr && !welcome->datagram_keys.empty())
      student.seal.emplace(protocol::DatagramSeal::End::viewer, welcome->link, welcome->datagram_keys);
  };
  student.session.emplace(
      session::Join{
          .hello = std::move(hello), .transport = transport, .kept_samples = kept_samples, .tap = note_keys},
      clock_of(student), [&student](const auto& scene, const auto& snapshot) {
        ++student.snapshots;
        student.newest = snapshot;
        if (student.on_snapshot) student.on_snapshot({scene, snapshot});
      });
  every(20ms, [this, &student] {
    drain(student, up);
    drain(student, down);
    pass_on(student);
  });
  every(16667us, [this, &student] { draw_frame(student); });
  pass_on(student);
  run_until([&] { return student.snapshots > 0 || student.status().join_state == session::JoinState::ended; },
            30s);
  return student;
}

void Classroom::draw_frame(Student& student) {
  if (student.frozen || student.stopped) return;
  student.session->hold(student.keys, student.drag);
  pass_on(student);
  if (!student.on_picture) return;
  if (const auto picture = student.session->picture(clock_of(student))) student.on_picture(*picture);
}

session::Picture Classroom::picture_of(Student& student) const {
  return student.session->picture(clock_of(student)).value();
}

void Classroom::hold(Student& student, std::string_view letters) {
  student.keys.reset();
  for (const char letter : letters) student.keys.set(key_names.find(letter));
  student.session->hold(student.keys, student.drag);
  pass_on(student);
}

std::string Classroom::ask(Student& student, protocol::Request request) {
  const auto number = student.session->ask(std::move(request));
  pass_on(student);
  run_until([&] { return student.room().last_answered >= number; });
  const auto& refusal = student.room().last_refusal;
  return refusal && refusal->request == number ? refusal->text : "accepted";
}

void Classroom::leave(Student& student) {
  student.session->leave();
  pass_on(student);
  run_for(2 * student.link.delay + 20ms);
}

void Classroom::kill(Student& student) {
  student.stopped = true;
  by_tcp(student, up, 0, [this, id = student.connection.value()] { core_->disconnected(id, now_); });
}

void Classroom::pass_on(Student& student) {
  if (student.stopped) return;
  auto outgoing = student.session->poll(clock_of(student));
  if (student.connection && !outgoing.stream.empty()) {
    by_tcp(student, up, outgoing.stream.size(),
           [this, id = *student.connection, bytes = outgoing.stream] { core_->received(id, bytes, now_); });
  }
  for (auto& datagram : outgoing.datagrams) {
    if (student.overhears_up && !student.overhears_up(datagram)) continue;
    by_udp(student, up, datagram.size(),
           [this, peer = student.peer, bytes = datagram] { core_->received_datagram(peer, bytes, now_); });
  }
  if (student.dialled != student.session->wanted_connection()) dial(student);
}

void Classroom::dial(Student& student) {
  if (const auto old = std::exchange(student.connection, std::nullopt)) {
    by_tcp(student, up, 0, [this, id = *old] { core_->disconnected(id, now_); });
  }
  student.dialled = student.session->wanted_connection();
  if (student.dialled == 0 || !student.link.is_up) return;
  events_.emplace(now_ + 2 * student.link.delay, [this, &student] {
    if (student.dialled == 0 || student.connection) return;
    student.connection = ConnectionId{++last_connection_};
    ++student.peer.scope;  // a new socket
    routes_[*student.connection] = &student;
    core_->connected(*student.connection, student.host, now_);
    student.session->connected(clock_of(student));
    pass_on(student);
  });
}

void Classroom::send(ConnectionId id, ByteView bytes) {
  Student* student = routes_.at(id);
  if (student == nullptr) return append(raw_[id], bytes);
  if (keeps_bytes) append(student->bytes, bytes);
  student->stream_bytes += bytes.size();
  by_tcp(*student, down, bytes.size(), [this, student, id, copy = Bytes(bytes.begin(), bytes.end())] {
    if (student->connection != id) return;
    student->session->received(copy, clock_of(*student));
    pass_on(*student);
  });
}

void Classroom::send_datagram(const server::Peer& peer, ByteView bytes) {
  const auto found = std::ranges::find(students_, peer, &Student::peer);
  Bytes copy(bytes.begin(), bytes.end());
  if (found == students_.end()) return stray_datagrams.push_back(std::move(copy));
  if (found->overhears_down) found->overhears_down(bytes);
  const auto plain = found->seal ? found->seal->open(bytes).value() : copy;
  if (keeps_bytes) append(found->bytes, plain);
  found->largest_datagram = std::max(found->largest_datagram, plain.size());
  if (found->lets_through && !found->lets_through(plain)) return;
  by_udp(*found, down, bytes.size(), [this, &student = *found, peer, copy = std::move(copy)] {
    if (student.stopped || student.peer != peer) return;
    student.session->received_datagram(copy, clock_of(student));
    pass_on(student);
  });
}

// As if the system had no buffer: all is drained once it has arrived.
void Classroom::await_drain(ConnectionId id) {
  if (Student* student = routes_.at(id)) by_tcp(*student, down, 0, [this, id] { core_->drained(id); });
}

void Classroom::close(ConnectionId id) {
  Student* student = routes_.extract(id).mapped();
  if (student == nullptr) return;
  by_tcp(*student, down, 0, [this, student, id] {
    if (student->connection == id)
      student->session->disconnected("the connection was closed", clock_of(*student));
    pass_on(*student);
  });
}

Instant Classroom::clock_of(const Student& student) const {
  return Instant(from_seconds(to_seconds(now_ - Instant(990h)) * (1 + student.link.clock_error)));
}

/// Gives how long the packet takes to get through the link's queue.
Duration Classroom::occupy(Student& student, Direction direction, std::size_t payload_bytes,
                           std::size_t header_bytes) {
  const auto bytes = payload_bytes + header_bytes;
  student.wire_bytes += bytes;
  auto& traffic = direction == up ? student.sent : student.received;
  traffic = {traffic.packets + 1, traffic.payload_bytes + payload_bytes, traffic.header_bytes + header_bytes};
  if (direction == up || student.link.bits_per_s == 0) return 0s;
  student.link_free_at = std::max(student.link_free_at, now_) +
                         from_seconds(static_cast<double>(8 * bytes) / student.link.bits_per_s);
  return student.link_free_at - now_;
}

Instant Classroom::arrival(const Link& link) {
  return now_ + link.delay +
         Duration(std::uniform_int_distribution(-link.jitter.count(), link.jitter.count())(random_));
}

// A lost segment is sent again a round trip later, and holds up all behind it.
void Classroom::by_tcp(Student& student, Direction direction, std::size_t bytes,
                       std::function<void()> deliver) {
  auto at = arrival(student.link) + occupy(student, direction, bytes, 52);
  if (std::bernoulli_distribution(student.link.loss)(random_)) at += 2 * student.link.delay;
  student.in_order[direction].emplace_back(at, std::move(deliver));
  events_.emplace(at, [this, &student, direction] { drain(student, direction); });
}

void Classroom::drain(Student& student, Direction direction) {
  auto& queue = student.in_order[direction];
  while (student.link.is_up && (!student.stopped || direction == up) && !queue.empty() &&
         queue.front().first <= now_) {
    const auto deliver = std::move(queue.front().second);
    queue.pop_front();
    deliver();
  }
}

void Classroom::by_udp(Student& student, Direction direction, std::size_t bytes,
                       const std::function<void()>& deliver) {
  const auto& link = student.link;
  const auto happens = [this](double chance) { return std::bernoulli_distribution(chance)(random_); };
  if (!link.is_up || !(direction == up ? link.udp_up : link.udp_down) || happens(link.loss)) return;
  if (direction == down && student.link_free_at > now_ + link.longest_queue) return;
  const Duration queued = occupy(student, direction, bytes, 28);
  events_.emplace(arrival(link) + queued, deliver);
  if (happens(link.duplicates)) events_.emplace(arrival(link) + queued, deliver);
}

ConnectionId Classroom::open_raw() {
  const ConnectionId id{++last_connection_};
  routes_[id] = nullptr;
  core_->connected(id, "198.51.100.7", now_);
  return id;
}

protocol::ToViewer Classroom::read_first_raw(ConnectionId id) {
  protocol::StreamReader reader(protocol::max_to_viewer_bytes);
  reader.feed(std::exchange(raw_[id], {}));
  return reader.next_with(protocol::decode_to_viewer).value().value();
}

std::vector<protocol::ToViewer> Classroom::read_raw(ConnectionId id) {
  protocol::StreamReader reader(protocol::max_to_viewer_bytes);
  reader.feed(std::exchange(raw_[id], {}));
  std::vector<protocol::ToViewer> messages;
  while (auto message = reader.next_with(protocol::decode_to_viewer).value())
    messages.push_back(*std::move(message));
  return messages;
}

}  // namespace physroom::test
