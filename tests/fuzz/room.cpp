// Sequences of well-formed messages, from a few viewers, with time passing between them. The bytes choose.

#include "protocol/settings.hpp"
#include "tests/fuzz/checked_core.hpp"

namespace physroom::test {
namespace {

using namespace protocol;

class Play {
 public:
  explicit Play(ByteView choices) : choices_(choices) {}

  void run() {
    while (!choices_.empty()) {
      auto& actor = actors_[below(actors_.size())];
      if (const auto known = server_.told.find(actor.connection); known == server_.told.end()) {
        join(actor);
      } else {
        act(actor, CheckedCore::Told(known->second));
      }
      server_.pass(below(4) * 9ms);
    }
  }

 private:
  struct Actor {
    server::ConnectionId connection{};
    Bytes token;
    std::string personal_code;
    std::uint32_t sequence = 0;
    std::uint32_t edge = 0;
  };

  std::uint8_t below(std::size_t count) {
    if (choices_.empty() || count == 0) return 0;
    return static_cast<std::uint8_t>(std::exchange(choices_, choices_.subspan(1))[0] % count);
  }

  double between(double low, double high) { return std::lerp(low, high, below(256) / 255.0); }

  template <class List>
  std::string name_from(const List& list) {
    return list.size() == 0 ? "" : std::next(list.begin(), below(list.size()))->name;
  }

  void send(const Actor& actor, const ToServer& message) {
    server_.core.received(actor.connection, encode(message), server_.now);
  }

  void join(Actor& actor) {
    constexpr std::array rooms{"", "1", "a", " A", "b", "c", "d"};
    actor.connection = server_.open();
    send(actor,
         Hello{.name = rooms[below(rooms.size())],
               .room = rooms[below(rooms.size())],
               .role = static_cast<Role>(below(4) % 3),
               .seat = below(seats_per_room + 1),
               .scene = name_from(scenes::builtin_scenes()),
               .code = below(4) == 3 ? issued_ : "",
               .teacher_key = std::array<std::string, 4>{"", "", issued_,
                                                         std::string(CheckedCore::teacher_key)}[below(4)],
               .token = actors_[below(actors_.size())].token,
               .revision = below(2) == 0 ? current_revision : std::uint16_t{2},
               .class_id = ClassId{below(3)},
               .personal_code = below(4) == 3 ? actors_[below(actors_.size())].personal_code : "",
               .deltas = below(2) == 1,
               .takes_answers = below(2) == 1});
  }

  Assignment any_value(const Description& scene) {
    if (scene.settings.empty()) return {};
    const auto& setting = scene.settings[below(scene.settings.size())];
    if (!is_numeric(setting)) return {setting.name, name_from(setting.marks)};
    const double value = std::array{setting.min, setting.max, between(setting.min, setting.max)}[below(3)];
    return {setting.name, fmt::format("{}", setting.kind == SettingKind::whole ? std::round(value) : value)};
  }

  Command any_command(const Description& scene) {
    const auto verb = static_cast<Verb>(below(static_cast<int>(Verb::action) + 1));
    return {.verb = verb,
            .argument = verb == Verb::speed    ? fmt::format("{}", between(min_speed, max_speed))
                        : verb == Verb::preset ? name_from(scene.presets)
                                               : name_from(scene.actions)};
  }

  /// Its questions have the names that orders give.
  std::string any_steps(const Description& scene) {
    if (below(2) == 0) return {};
    const auto setting = any_value(scene);
    return fmt::format(
        "\n[[steps]]\nquestions = [{{ name = 'a', ask = '?', choices = ['1', 'b'], before_run = true }}]\n"
        "[[steps]]\nscene = '{0}'\nrandom.{1} = {{ from = {2}, to = {3} }}\n"
        "questions = [{{ name = 'e', ask = '?', answer = '{1}' }}, {{ name = '1', ask = '?' }}]",
        scene.scene, setting.name, setting.value, any_value(scene).value);
  }

  Order any_order(const Description& scene) {
    constexpr std::array rooms{"", "", "1", "a", "e"};
    const auto value = any_value(scene);
    return {.kind = static_cast<OrderKind>(below(static_cast<int>(OrderKind::preview) + 2)),
            .room = rooms[below(rooms.size())],
            .scene = scene.scene,
            .viewer = ViewerId{below(12)},
            .who = rooms[below(rooms.size())],
            .name = rooms[below(rooms.size())],
            .text = below(4) == 3 ? "a\nb\nc"
                                  : fmt::format("[scenes.{}]\nset.{} = '{}'\nlocked = ['{}']", scene.scene,
                                                value.name, value.value, name_from(scene.settings)) +
                                        any_steps(scene),
            .values = below(4) == 0 ? std::vector<Assignment>() : std::vector{value},
            .class_id = ClassId{below(2) * below(4) * 1U},
            .student_id = StudentId{below(4)},
            .number = below(7)};
  }

  Input any_input(Actor& actor, const CheckedCore::Told& known) {
    Input input{.link = known.welcome.link,
                .proof = known.challenge.nonce,
                .sequence = ++actor.sequence - below(2),
                .seen = Tick{number_of(known.tick) - below(3) * 20UL},
                .edges = {{.number = ++actor.edge, .key = below(key_count), .down = below(2) == 1}},
                .grip = Grip{.keys = below(32)},
                .missed = below(256),
                .hidden = below(8) == 7};
    const auto reach_m = std::array{0.0, 0.3, 3.0, 1e38}[below(4)];
    if (below(2) == 1 && input.grip) {
      input.grip->drag = {below(known.description.handles.size() + 1),
                          static_cast<float>(between(-reach_m, reach_m)),
                          static_cast<float>(between(-reach_m, reach_m))};
    }
    return input;
  }

  void act(Actor& actor, const CheckedCore::Told& known) {
    actor.token = known.welcome.token;
    actor.personal_code = known.personal_code;
    if (!known.issued.empty()) issued_ = known.issued;
    const auto& members = known.roster.members;
    constexpr std::array words{"a", "e", "1", "b", "", "0,5 kg"};
    switch (below(35)) {
      case 28: return send(actor, OpenStep{.step = below(4), .sets_up = below(2) == 1});
      case 29:
        return send(actor, Respond{.key = below(4),
                                   .question = words[below(3)],
                                   .text = words[below(words.size())],
                                   .is_draft = below(3) == 2});
      case 30: return send(actor, SaveNotebook{.text = words[below(words.size())]});
      case 31: return send(actor, AskForHelp{.wanted = below(2) == 1});
      case 32:
        return send(
            actor,
            TypeCell{
                .row = below(4), .name = words[below(3)], .unit = "g", .text = words[below(words.size())]});
      case 33:
        return send(actor, ListWork{.question = words[below(words.size())], .with_notebooks = below(2) == 1});
      case 34:
        return below(2) == 0 ? send(actor, ReadNotes{})
                             : send(actor, Inspect{.subject = static_cast<Subject>(1 + below(7)),
                                                   .name = words[below(words.size())]});
      case 26: return send(actor, ListSchool{.after = below(2)});
      case 27: return send(actor, ListStudents{.after = below(2)});
      case 16:
        return send(actor, Record{.key = below(8),
                                  .description = known.description.id,
                                  .tick = known.tick,
                                  .time_s = known.time_s});
      case 17: return send(actor, Withdraw{.row = below(4)});
      case 18: return send(actor, ListRows{.after = below(3)});
      case 19: return send(actor, ListClass{.after = below(3), .scene = name_from(scenes::builtin_scenes())});
      case 24: return send(actor, ListColumns{.scene = name_from(scenes::builtin_scenes())});
      case 25: return send(actor, ShowHidden{.shown = below(2) == 1});
      case 20:
      case 21:
      case 22:
      case 23: return send(actor, any_order(known.description));
      case 0: return send(actor, Goodbye{});
      case 1: return server_.core.disconnected(actor.connection, server_.now);
      case 2: return send(actor, Watch{.scene = name_from(scenes::builtin_scenes())});
      case 3:
        return send(actor,
                    Follow{.viewer = members.empty() ? ViewerId{} : members[below(members.size())].viewer});
      case 4: return server_.pass(std::array<Duration, 4>{100ms, 600ms, 11s, 3min}[below(4)]);
      case 5:
        return send(actor, SetValues{.values = {any_value(known.description), any_value(known.description)}});
      case 6:
      case 7: return send(actor, SetValues{.values = {any_value(known.description)}});
      case 8:
      case 9:
      case 10: return send(actor, any_command(known.description));
      case 11:
      case 12: return server_.send_by_udp(actor.connection, any_input(actor, known));
      default: return send(actor, any_input(actor, known));
    }
  }

  ByteView choices_;
  /// The last join code or key that a teacher was given.
  std::string issued_;
  CheckedCore server_;
  std::array<Actor, 7> actors_;
};

}  // namespace

void fuzz(ByteView bytes) { Play(bytes).run(); }

}  // namespace physroom::test
