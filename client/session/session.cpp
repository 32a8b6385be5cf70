#include "client/session/session.hpp"

#include <random>

#include "client/session/viewer_constants.hpp"
#include "common/overloaded.hpp"
#include "protocol/codec.hpp"
#include "protocol/validation.hpp"

namespace physroom::session {
namespace {

using namespace protocol;

constexpr Duration longest_trip = 8s;
/// An unanswered dial is joined by another after this, so that a link that comes back is soon found.
constexpr Duration redial_time = 500ms;

std::uint64_t random_key() {
  std::random_device source;
  return std::uniform_int_distribution<std::uint64_t>()(source);
}

std::uint64_t clock_us(Instant now) { return now.time_since_epoch() / 1us; }

}  // namespace

Session::Session(Join join, Instant now, SnapshotListener listener)
    : join_(std::move(join)),
      listener_(std::move(listener)),
      deadline_(now + reply_time),
      dialled_at_(now),
      transport_(join_.transport) {
  room_.is_replay = join_.is_replay;
}

Respond answer_to(std::string question, std::string text) {
  return {.key = random_key(), .question = std::move(question), .text = std::move(text)};
}

std::uint32_t Session::record(const Picture& picture, std::vector<HandReading> readings) {
  return ask(Record{.key = random_key(),
                    .description = picture.description->id,
                    .tick = picture.tick,
                    .time_s = picture.tick_time_s,
                    .later_ticks = picture.later_ticks,
                    .readings = std::move(readings)});
}

void Session::leave() {
  append(outgoing_.stream, requests_.take_outgoing());
  if (stage_ == Stage::open || stage_ == Stage::greeting) append(outgoing_.stream, encode(Goodbye{}));
  if (status_.join_state != JoinState::ended) end({});
}

LinkStatus Session::link() const {
  auto status = status_;
  status.uses_udp = transport_.uses_udp();
  if (timeline_) {
    status.delay_s = timeline_->delay_s();
    status.loss = timeline_->loss();
  }
  return status;
}

std::optional<Picture> Session::picture(Instant now) {
  return timeline_ ? timeline_->picture(now) : std::nullopt;
}

void Session::connected(Instant now) {
  if (stage_ != Stage::dialling) return;
  stage_ = Stage::greeting;
  dial_time_ = now - dialled_at_;
  // A rejoin waits only briefly, in case the link has gone again. Each further try waits longer, in case the
  // link has become slow.
  const Duration wait = status_.join_state == JoinState::joining
                            ? reply_time
                            : std::min(longest_silence * ++greetings_, longest_trip);
  expect_message(wait, now);
  reader_ = StreamReader(max_to_viewer_bytes);
  outgoing_ = {.stream = encode(join_.hello)};
}

void Session::received(ByteView bytes, Instant now) {
  reader_.feed(bytes);
  if (stage_ == Stage::open) heard(now);
  while (stage_ == Stage::greeting || stage_ == Stage::open) {
    auto message = reader_.next_with(decode_to_viewer);
    if (!message) {
      disconnected(stage_ == Stage::greeting
                       ? "what answers there is not a physroom server, or is only its port for browsers"
                       : "the server sent nonsense: " + message.error().english,
                   now);
    } else if (auto& known = *message) {
      handle(std::move(*known), false, now);
    } else {
      return;
    }
  }
}

void Session::received_datagram(ByteView datagram, Instant now) {
  if (stage_ != Stage::open) return;
  const auto opened = seal_ ? seal_->open(datagram) : std::nullopt;
  if (seal_ && !opened) return;
  for (const auto whole :
       split_datagram(opened ? ByteView(*opened) : datagram).value_or(std::vector<ByteView>())) {
    auto message = decode_to_viewer(whole).value_or(std::nullopt);
    // Anyone can forge a plain datagram, so none may end the session or change what TCP has said.
    if (message &&
        (std::holds_alternative<Challenge>(*message) || std::holds_alternative<Frame>(*message) ||
         std::holds_alternative<Snapshot>(*message) || std::holds_alternative<SnapshotDelta>(*message) ||
         std::holds_alternative<Particles>(*message) || std::holds_alternative<LeafSteps>(*message) ||
         std::holds_alternative<LeafStates>(*message))) {
      handle(std::move(*message), true, now);
    }
  }
}

void Session::handle(ToViewer message, bool by_datagram, Instant now) {
  if (join_.tap) join_.tap(message, now);
  std::visit(
      Overloaded{
          [&](Welcome& welcome) { on_welcome(std::move(welcome), now); },
          [&](Farewell& farewell) { on_farewell(farewell, now); },
          [&](Roster& roster) { on_roster(std::move(roster)); },
          [&](Description& scene) { room_.description = std::make_shared<Description>(std::move(scene)); },
          [&](SceneList& list) { room_.scenes = std::move(list.scenes); },
          [&](Values& values) { room_.values = std::move(values); },
          [&](Challenge& challenge) {
            transport_.challenged(challenge.nonce, now);
            controls_.hurry();
          },
          [&](Frame& frame) { on_frame(frame, by_datagram, now); },
          [&](Snapshot& snapshot) { on_snapshot(snapshot, now); },
          [&](SnapshotDelta& delta) { on_delta(delta, by_datagram, now); },
          [&](Particles& batch) { on_particles(batch); },
          [&](LeafSteps& steps) { on_leaves(steps); },
          [&](LeafStates& states) { on_leaves(std::move(states)); },
          [&](Briefing& briefing) {
            if (!join_.hello.teacher_key.empty()) join_.hello.class_id = briefing.class_id;
            room_.briefing = std::move(briefing);
          },
          [&](SchoolList& page) { room_.school_page = std::make_shared<const SchoolList>(std::move(page)); },
          [&](StudentList& page) {
            room_.student_page = std::make_shared<const StudentList>(std::move(page));
          },
          [&](ClassWork& page) { room_.work_page = std::make_shared<const ClassWork>(std::move(page)); },
          [&](ShelfPage& page) { room_.shelf_page = std::make_shared<const ShelfPage>(std::move(page)); },
          [&](LessonNotes& notes) { room_.notes = std::make_shared<const LessonNotes>(std::move(notes)); },
          [&](Worksheet& sheet) { room_.worksheet = std::make_shared<const Worksheet>(std::move(sheet)); },
          [&](Notebook& /*it is the page's*/) {
            room_.responses.reset();
            room_.progress.reset();
          },
          [&](Response& response) { room_.take(std::move(response)); },
          [&](Progress& progress) { room_.progress = std::move(progress); },
          [&](Issued& issued) { room_.last_issued = std::move(issued); },
          [](Status& /*not for a session*/) {},
          [](Translations& /*it has only English*/) {},
          [&](Columns& columns) { room_.columns = std::make_shared<const Columns>(std::move(columns)); },
          [&](auto& answer) { requests_.take(std::move(answer)); }},
      message);
}

void Session::on_welcome(Welcome welcome, Instant now) {
  stage_ = Stage::open;
  expect_message(reply_time, now);
  status_ = {.join_state = JoinState::joined, .round_trip = status_.round_trip, .heard_at = now};
  join_.hello.token = std::move(welcome.token);
  join_.hello.personal_code.clear();  // the token stands for it now
  link_ = welcome.link;
  seal_.reset();
  if (!welcome.datagram_keys.empty()) seal_.emplace(DatagramSeal::End::viewer, link_, welcome.datagram_keys);
  greetings_ = 0;
  room_.tick_rate_hz = welcome.tick_rate_hz;
  room_.server_revision = welcome.revision;
  room_.viewer = welcome.viewer;
  room_.scenes = std::move(welcome.scenes);
  // It may be a new server, with a new clock.
  timeline_.emplace(welcome.tick_rate_hz, join_.kept_samples);
  seen_ = {};
  deltas_ = {};
  quiet_ = {};
  counts_ = {};
  transport_ = TransportSelector(join_.transport);
  controls_.start_over();
  requests_.opened();
}

void Session::on_farewell(const Farewell& farewell, Instant now) {
  status_.reason = farewell.reason;
  status_.is_class_over = farewell.wording.id == "class-over";
  status_.names = farewell.names;
  const bool seat_went = farewell.reason == Reason::seat_taken && status_.join_state == JoinState::rejoining;
  if (seat_went) join_.hello.seat = 0;
  if (seat_went || farewell.reason == Reason::stopping || farewell.reason == Reason::timed_out) {
    disconnected(farewell.text, now);
  } else {
    end(farewell.text);
  }
}

// The seat may not have been kept, so the next hello asks for this place by name.
void Session::on_roster(Roster roster) {
  room_.roster = std::move(roster);
  if (const auto* me = room_.me()) {
    join_.hello.room = room_.roster.room;
    join_.hello.seat = me->seat;
    // Someone who had no seat must not come back first after a restart, and take the seat of someone who had.
    if (me->seat == 0 && join_.hello.role == Role::student) join_.hello.role = Role::spectator;
    if (me->seat != 0) join_.hello.role = Role::student;  // the teacher may have seated a spectator
    join_.hello.scene = me->scene;
  }
}

void Session::on_frame(const Frame& frame, bool by_datagram, Instant now) {
  if (stage_ != Stage::open) return;
  heard(now);
  controls_.acknowledged(frame.edge);
  if (by_datagram) transport_.confirmed(frame.input, now);
  if (frame.sent > counts_.sent) {
    counts_.sent = frame.sent;
    counts_.missed = counts_.sent - std::min(counts_.sent, counts_.received);
  }
  if (frame.input < newest_frame_) return;
  room_.followed_camera = frame.camera;
  const std::uint64_t trip_us = clock_us(now) - frame.echo_us;
  if (std::exchange(newest_frame_, frame.input) != frame.input &&
      trip_us < static_cast<std::uint64_t>(longest_trip / 1us)) {
    auto& smoothed = status_.round_trip;
    const Duration trip = static_cast<std::int64_t>(trip_us) * 1us;
    smoothed = smoothed == 0s ? trip : smoothed + (trip - smoothed) / 8;
  }
}

void Session::heard(Instant now) {
  status_.heard_at = now;
  if (transport_.can_send()) expect_message(longest_silence, now);
}

void Session::on_delta(const SnapshotDelta& delta, bool by_datagram, Instant now) {
  if (stage_ != Stage::open) return;
  heard(now);
  if (delta.frame) on_frame(*delta.frame, by_datagram, now);
  const auto snapshot = deltas_.decode(delta);
  if (!snapshot) return;
  const Pacing pacing{delta.quiet_ms * 1ms, delta.at_rest, delta.rested_until};
  if (delta.tick > seen_) {
    quiet_ = pacing.quiet;
    controls_.heard(quiet_ > 0s);
  }
  on_snapshot(*snapshot, now, pacing);
}

void Session::on_snapshot(const Snapshot& snapshot, Instant now, const Pacing& pacing) {
  if (stage_ != Stage::open || !timeline_) return;
  seen_ = std::max(seen_, snapshot.tick);
  // A datagram can overtake the description that it names. It is of no use, but it was not lost.
  const bool is_of_use = room_.description && fits(snapshot, *room_.description);
  if (is_of_use && !timeline_->add(snapshot, room_.description, now, pacing)) return;
  ++counts_.received;
  if (is_of_use && listener_) listener_(*room_.description, snapshot);
}

void Session::on_particles(const Particles& batch) {
  if (stage_ != Stage::open || !timeline_) return;
  if (!room_.description || !fits(batch, *room_.description) || timeline_->add(batch, room_.description))
    ++counts_.received;
}

// While the leaves stand still or move slowly, the server repeats these, so one that is a duplicate counts
// too.
template <class Message>
void Session::on_leaves(Message&& message) {
  if (stage_ != Stage::open || !timeline_) return;
  timeline_->leaves().add(std::forward<Message>(message));
  ++counts_.received;
}

void Session::disconnected(std::string why, Instant now) {
  if (stage_ == Stage::idle) return;
  if (status_.join_state == JoinState::joining) return end(std::move(why));
  // The first cause is kept, such as "the server was stopped", and not the failed dials that follow it. It is
  // replaced only if the server is reached and then cannot be joined.
  if (stage_ != Stage::dialling) status_.problem = std::move(why);
  status_.join_state = JoinState::rejoining;
  stage_ = Stage::idle;
  deadline_ = now + pause_before_dial;
  requests_.closed();
}

void Session::end(std::string why) {
  stage_ = Stage::idle;
  requests_.closed();
  status_.join_state = JoinState::ended;
  status_.problem = std::move(why);
  if (room_.rows_waiting > 0) status_.problem += ". What you last recorded may not have been saved";
  deadline_ = Instant::max();
}

Outgoing Session::poll(Instant now) {
  if (now >= deadline_) on_deadline(now);
  if (status_.join_state == JoinState::rejoining && now - status_.heard_at > longest_record_wait)
    requests_.give_up_rows();
  if (stage_ == Stage::open) {
    append(outgoing_.stream, requests_.take_outgoing());
    if (transport_.fall_back(round_trip(), now)) controls_.hurry();
    if (transport_.take_probe(now)) send_datagram(Probe{link_});
    if (transport_.can_send()) send_input(now);
  }
  return std::exchange(outgoing_, {});
}

void Session::on_deadline(Instant now) {
  if (stage_ == Stage::idle || (stage_ == Stage::dialling && status_.join_state == JoinState::rejoining)) {
    stage_ = Stage::dialling;
    ++connection_;
    dialled_at_ = now;
    deadline_ = now + redial_time;
  } else if (stage_ == Stage::open && !transport_.can_send() && newest_frame_ == 0) {
    leave();
    end("no answer came over UDP: open the port for UDP too, or use --transport auto");
  } else {
    disconnected(stage_ == Stage::open ? "the server stopped answering"
                                       : "no answer came: check the address, the network and the firewall",
                 now);
  }
}

void Session::send_datagram(const ToServer& message) {
  auto bytes = encode(message);
  if (seal_ && seal_->seal(std::exchange(bytes, {}), bytes).empty()) return;
  outgoing_.datagrams.push_back(std::move(bytes));
}

void Session::send_input(Instant now) {
  auto input =
      controls_.take_input(now, quiet_ > 0s && transport_.is_unconfirmed_for(quiet_ + rest_patience, now));
  if (!input) return;
  input->clock_us = clock_us(now);
  input->seen = seen_;
  input->missed = counts_.missed;
  if (transport_.uses_udp()) {
    input->link = link_;
    input->proof = transport_.proof();
    send_datagram(*std::move(input));
  } else {
    append(outgoing_.stream, encode(*std::move(input)));
  }
}

}  // namespace physroom::session
