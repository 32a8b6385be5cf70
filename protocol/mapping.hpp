#pragma once

// Pairs each plain struct's fields with the generated code. The one list drives encoding, decoding
// and the tests' random messages, and the compiler checks it against both sides.

#include <to_server_generated.h>
#include <to_viewer_generated.h>

#include <tuple>

#include "protocol/to_server.hpp"
#include "protocol/to_viewer.hpp"

namespace physroom::protocol {

template <class Member, class Getter, class Adder>
struct Field {
  const char* name;
  Member member;
  Getter get;
  Adder add;
};
template <class Member, class Getter, class Adder>
Field(const char*, Member, Getter, Adder) -> Field<Member, Getter, Adder>;

template <class Plain>
struct Mapping;

template <class Plain>
concept Table = requires { typename Mapping<Plain>::Wire; };

// Only the preprocessor can turn one name into a member, a getter and a builder's add_ method.
#define F(name) (Field{#name, &Plain::name, &Wire::name, &Wire::Builder::add_##name})
#define TABLE(Name, ...)                                         \
  template <>                                                    \
  struct Mapping<Name> {                                         \
    using Plain = Name;                                          \
    using Wire = wire::Name;                                     \
    static constexpr auto fields = std::make_tuple(__VA_ARGS__); \
  }

TABLE(Anchor, F(body), F(offset));
TABLE(Channel, F(name), F(label), F(unit), F(group), F(rate), F(stepped), F(lowest), F(highest), F(jump),
      F(whole), F(bar));
TABLE(Body, F(shape), F(at), F(axis), F(angle_deg), F(turns_with_parent), F(size), F(colour), F(back_colour),
      F(intensity), F(grid_m), F(guide), F(count), F(particle_m), F(measured_at));
TABLE(Spring, F(from), F(to), F(radius), F(turns), F(colour));
TABLE(Line, F(through), F(radius), F(sag), F(colour));
TABLE(Label, F(at), F(text), F(colour), F(key), F(setting), F(seat), F(marker_at), F(marker_channel),
      F(marker_action), F(channel));
TABLE(Arrow, F(kind), F(from), F(vector), F(metres_per_unit), F(longest_m), F(unit), F(colour), F(label),
      F(turns_with_body), F(times), F(axes));
TABLE(Trail, F(of), F(seconds), F(colour), F(jump));
TABLE(Handle, F(label), F(from), F(to), F(radius), F(channel), F(seat));
TABLE(View, F(eye), F(target), F(half_width), F(half_height), F(flat));
TABLE(Mark, F(name), F(value));
TABLE(Setting, F(name), F(label), F(unit), F(group), F(help), F(kind), F(min), F(max), F(initial),
      F(logarithmic), F(marks), F(in_picture), F(hidden), F(seat));
TABLE(Preset, F(name), F(help));
TABLE(Key, F(key), F(label), F(seat));
TABLE(Action, F(name), F(label), F(seat));
TABLE(Description, F(id), F(scene), F(title), F(summary), F(view), F(channels), F(bodies), F(springs),
      F(labels), F(arrows), F(trails), F(handles), F(settings), F(presets), F(keys), F(actions), F(lines),
      F(playback));

TABLE(Event, F(number), F(time_s), F(x), F(y), F(z), F(strength), F(tone_hz));
TABLE(Snapshot, F(tick), F(time_s), F(description), F(rate), F(run), F(values), F(blank), F(jumps), F(events),
      F(pace), F(phase));
TABLE(Particles, F(tick), F(time_s), F(description), F(run), F(round), F(samples), F(first), F(stride));
TABLE(LeafFlow, F(first_step), F(speeds_m_s), F(axes), F(turbulence), F(gravity_m_s2), F(drag_per_m),
      F(is_relative));
TABLE(LeafSteps, F(description), F(run), F(flows));
TABLE(LeafStates, F(description), F(run), F(seed), F(count), F(step), F(fastest_m_s), F(numbers), F(first));

TABLE(Argument, F(number), F(name), F(text), F(parent), F(kind));
TABLE(Wording, F(id), F(arguments));
TABLE(Translation, F(language), F(original), F(text));

TABLE(HandReading, F(value), F(instrument));
TABLE(Record, F(request), F(key), F(description), F(tick), F(time_s), F(seat), F(later_ticks), F(readings));
TABLE(Withdraw, F(request), F(row));
TABLE(ListRows, F(request), F(after), F(class_name), F(newest), F(whole_class));
TABLE(Export, F(request), F(class_name), F(semicolons), F(kind), F(lesson));
TABLE(ExportPart, F(request), F(text), F(rows), F(problem), F(more), F(bytes));
TABLE(ListClass, F(request), F(after), F(scene));
TABLE(ListColumns, F(request), F(scene));
TABLE(ShowHidden, F(request), F(shown));
TABLE(Assignment, F(name), F(value));
TABLE(Order, F(request), F(kind), F(room), F(scene), F(viewer), F(who), F(name), F(text), F(values),
      F(class_id), F(student_id), F(number));
TABLE(Upload, F(request), F(name), F(offset), F(bytes));
TABLE(Briefing, F(class_name), F(lesson), F(instructions), F(frozen), F(leader), F(problem), F(translations),
      F(tools), F(class_id), F(personal_code), F(notice), F(notice_wording));
TABLE(TableNews, F(edition), F(additions));
TABLE(Cell, F(value), F(text), F(column), F(hidden));
TABLE(Row, F(number), F(recorded_at_s), F(lesson), F(room), F(student), F(scene), F(cells), F(seat), F(mine),
      F(student_id));
TABLE(Rows, F(after), F(last), F(more), F(class_name), F(columns), F(rows), F(left_out));
TABLE(Heading, F(column), F(label), F(group), F(unit), F(is_setting), F(is_own), F(name));
TABLE(UnitEntry, F(factor), F(symbol), F(powers), F(ending));
TABLE(Columns, F(scene), F(headings), F(units));
TABLE(SettingSurvey, F(name), F(open), F(locked), F(hidden), F(differs));
TABLE(Person, F(viewer), F(name), F(room), F(scene), F(seat), F(teacher), F(carrier), F(lag_ms), F(frozen),
      F(led), F(student_id));
TABLE(ShelfLesson, F(name), F(title), F(translations), F(topic), F(summary), F(scene), F(week), F(steps));
TABLE(ShelfPage, F(last), F(lessons), F(more));
TABLE(ClassList, F(after), F(last), F(more), F(code), F(door_closed), F(classes), F(people), F(links),
      F(shelf), F(settings), F(may_stop), F(reached), F(group_size), F(archived));

TABLE(ListSchool, F(request), F(after));
TABLE(ListStudents, F(request), F(after));
TABLE(Backup, F(request));
TABLE(TeacherEntry, F(id), F(name));
TABLE(ClassEntry, F(id), F(name), F(code), F(lesson), F(owner), F(shared_with), F(students), F(present),
      F(archived));
TABLE(SchoolList, F(last), F(classes), F(teachers), F(teacher), F(more));
TABLE(StudentEntry, F(id), F(name), F(personal_code), F(listed), F(joined), F(present));
TABLE(StudentList, F(last), F(students), F(more));
TABLE(Issued, F(id), F(name), F(secret));

TABLE(OpenStep, F(request), F(step), F(sets_up));
TABLE(Respond, F(request), F(key), F(lesson), F(question), F(text), F(is_draft), F(has_decimal_comma));
TABLE(SaveNotebook, F(request), F(lesson), F(text));
TABLE(AskForHelp, F(request), F(wanted));
TABLE(TypeCell, F(request), F(row), F(name), F(unit), F(text));
TABLE(ListWork, F(request), F(after), F(question), F(with_notebooks));
TABLE(ListShelf, F(request), F(after));
TABLE(ReadNotes, F(request), F(name));
TABLE(Inspect, F(request), F(subject), F(name));
TABLE(SketchAxis, F(column), F(label), F(unit), F(low), F(high));
TABLE(Question, F(name), F(ask), F(kind), F(choices), F(unit), F(tries), F(points), F(before_run), F(has_key),
      F(x), F(y));
TABLE(Step, F(title), F(text), F(scene), F(setup), F(tools), F(questions));
TABLE(AddedColumn, F(name), F(unit), F(formula));
TABLE(TableLayout, F(scene), F(step), F(shown), F(added));
TABLE(Worksheet, F(lesson), F(steps), F(tables), F(held_at), F(shares_rows));
TABLE(Notebook, F(text));
TABLE(Response, F(question), F(state), F(answer), F(draft), F(tries), F(is_closed), F(points), F(is_revealed),
      F(expected_choice), F(expected_number), F(explanation));
TABLE(Progress, F(student_id), F(step), F(furthest), F(wants_help), F(room_setup), F(setup_user),
      F(must_predict), F(awaited));
TABLE(WorkEntry, F(student_id), F(name), F(room), F(scene), F(present), F(step), F(furthest), F(wants_help),
      F(idle_s), F(states), F(points), F(response), F(value), F(off_by), F(notebook));
TABLE(ClassWork, F(lesson), F(last), F(more), F(students), F(revealed), F(keys_differ));
TABLE(AnswerKey, F(question), F(ask), F(answer), F(explanation));
TABLE(LessonNotes, F(title), F(text), F(keys));

TABLE(Hello, F(version), F(name), F(room), F(role), F(seat), F(scene), F(code), F(teacher_key), F(token),
      F(revision), F(conceals_hidden), F(class_id), F(class_name), F(personal_code), F(deltas),
      F(lists_names), F(takes_answers), F(takes_sketches));
TABLE(Goodbye, );
TABLE(StatusQuery, );
TABLE(Watch, F(request), F(scene));
TABLE(Follow, F(request), F(viewer));
TABLE(SetValues, F(request), F(values));
TABLE(Command, F(request), F(verb), F(argument));
TABLE(Probe, F(link));
TABLE(KeyEdge, F(number), F(key), F(down));
TABLE(Drag, F(handle), F(x), F(y));
TABLE(Grip, F(keys), F(drag));
TABLE(Input, F(link), F(proof), F(clock_us), F(seen), F(sequence), F(edges), F(grip), F(camera), F(missed),
      F(hidden), F(urgent));

TABLE(SceneEntry, F(name), F(title), F(topic), F(translations));
TABLE(Translations, F(scene), F(entries));
TABLE(SceneList, F(scenes));
TABLE(Welcome, F(version), F(token), F(link), F(viewer), F(tick_rate_hz), F(scenes), F(revision),
      F(datagram_keys));
TABLE(Farewell, F(reason), F(text), F(wording), F(names));
TABLE(Accepted, F(request), F(text), F(wording));
TABLE(Refusal, F(request), F(reason), F(text), F(wording));
TABLE(Member, F(viewer), F(name), F(seat), F(absent), F(teacher), F(scene), F(following));
TABLE(Roster, F(room), F(members), F(unlisted));
TABLE(Value, F(name), F(value), F(locked));
TABLE(Values, F(scene), F(values), F(speed), F(revision), F(by), F(change), F(locked_handles), F(locked_keys),
      F(locked_presets), F(wording), F(resets));
TABLE(Challenge, F(nonce));
TABLE(Frame, F(echo_us), F(input), F(edge), F(camera), F(sent));
TABLE(SnapshotDelta, F(tick), F(time_s), F(rested_until), F(changed), F(values), F(blanked), F(jumps),
      F(frame), F(whole), F(age), F(quiet_ms), F(at_rest));
TABLE(Status, F(release), F(version), F(uptime_s), F(tick_rate_hz), F(tick), F(skipped_ticks), F(open),
      F(rooms), F(seated), F(viewers_tcp), F(viewers_udp), F(tls), F(late_ticks), F(tick_p50_ms),
      F(tick_p90_ms), F(tick_p99_ms), F(tick_max_ms), F(slowed_scenes), F(particles), F(bytes_tcp),
      F(bytes_udp), F(datagrams), F(saving), F(viewers_web));

#undef TABLE
#undef F

template <class Plain, class Wire>
constexpr bool ends_alike(Plain last) {
  return static_cast<int>(last) == static_cast<int>(Wire::MAX);
}
static_assert(ends_alike<Shape, wire::Shape>(Shape::box));
static_assert(ends_alike<ArrowKind, wire::ArrowKind>(ArrowKind::net));
static_assert(ends_alike<SettingKind, wire::SettingKind>(SettingKind::toggle));
static_assert(ends_alike<Phase, wire::Phase>(Phase::failed));
static_assert(ends_alike<Role, wire::Role>(Role::commander));
static_assert(ends_alike<Verb, wire::Verb>(Verb::action));
static_assert(ends_alike<Reason, wire::Reason>(Reason::not_saved));
static_assert(ends_alike<OrderKind, wire::OrderKind>(OrderKind::preview));
static_assert(ends_alike<Instrument, wire::Instrument>(Instrument::protractor));
static_assert(ends_alike<ExportKind, wire::ExportKind>(ExportKind::gradebook));
static_assert(ends_alike<QuestionKind, wire::QuestionKind>(QuestionKind::sketch));
static_assert(ends_alike<Subject, wire::Subject>(Subject::lesson));
static_assert(ends_alike<AnswerState, wire::AnswerState>(AnswerState::out_of_tries));
static_assert(ends_alike<Argument::Kind, wire::ArgumentKind>(Argument::Kind::list));
static_assert(ends_alike<Carrier, wire::Carrier>(Carrier::web));

/// The root table of one direction.
template <class Variant>
struct Envelope;

template <>
struct Envelope<ToServer> {
  using Wire = wire::ToServer;
  using Type = wire::ToServerBody;
  template <class Body>
  static constexpr Type type_of = wire::ToServerBodyTraits<typename Mapping<Body>::Wire>::enum_value;
  static constexpr std::size_t max_bytes = max_to_server_bytes;
  static const char* identifier() { return wire::ToServerIdentifier(); }
};

template <>
struct Envelope<ToViewer> {
  using Wire = wire::ToViewer;
  using Type = wire::ToViewerBody;
  template <class Body>
  static constexpr Type type_of = wire::ToViewerBodyTraits<typename Mapping<Body>::Wire>::enum_value;
  static constexpr std::size_t max_bytes = max_to_viewer_bytes;
  static const char* identifier() { return wire::ToViewerIdentifier(); }
};

}  // namespace physroom::protocol
