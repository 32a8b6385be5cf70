#include "tests/activities/scripted_class.hpp"

#include "tests/support/programs.hpp"

namespace physroom::test {
namespace {

Numbers numbers_in(const Sample& sample) {
  Numbers numbers{{"time_s", sample.snapshot.time_s}};
  const auto readings = protocol::readings_of(sample.snapshot);
  for (std::size_t i = 0; i < readings.size(); ++i) {
    const auto& name = sample.scene.channels[i].name;
    if (const auto reading = readings[i]; reading && !name.empty()) numbers[name] = *reading;
  }
  return numbers;
}

}  // namespace

double LabNotes::slope_through_origin(const Column& x, const Column& y) const {
  double sum_xy = 0;
  double sum_xx = 0;
  for (const auto& row : rows) {
    sum_xy += x(row) * y(row);
    sum_xx += x(row) * x(row);
  }
  return sum_xy / sum_xx;
}

FittedLine LabNotes::line(const Column& x, const Column& y) const {
  const Column one = [](const Numbers& /*row*/) { return 1.0; };
  const double mean_x = slope_through_origin(one, x);
  const double slope = slope_through_origin([&](const Numbers& row) { return x(row) - mean_x; }, y);
  return {slope, slope_through_origin(one, y) - slope * mean_x};
}

ScriptedClass::ScriptedClass(const std::string& activity, const scenes::SceneLibrary& library, int rooms,
                             std::uint64_t seed)
    : classroom_(read_file(source_path("lessons/" + activity + ".toml")),
                 {.secret_seed = seed, .library = library}) {
  classroom_.order({.kind = protocol::OrderKind::group_size, .number = 1});
  classroom_.leave(classroom_.teacher);
  for (int room = 0; room < rooms; ++room) {
    auto& worker =
        workers_.emplace_back(Worker{classroom_.admit({.takes_answers = true, .takes_sketches = true})});
    worker.student.session->want_table("");
    worker.student.on_snapshot = [&trace = worker.trace](const Sample& sample) {
      if (!trace.empty() && sample.snapshot.time_s < trace.back().at("time_s")) trace.clear();
      if (trace.empty() || sample.snapshot.time_s > trace.back().at("time_s"))
        trace.push_back(numbers_in(sample));
    };
  }
  wait(200ms);
}

void ScriptedClass::ask_all(const std::function<protocol::Request(Worker&)>& request, bool may_be_refused) {
  std::vector<std::uint32_t> numbers;
  numbers.reserve(workers_.size());
  for (auto& each : workers_) numbers.push_back(each.student.session->ask(request(each)));
  for (std::size_t i = 0; i < workers_.size(); ++i) {
    const auto& room = workers_[i].student.room();
    classroom_.run_until([&] { return room.last_answered >= numbers[i]; });
    if (room.last_refusal && room.last_refusal->request == numbers[i] && !may_be_refused)
      throw std::runtime_error(room.last_refusal->text);
  }
  wait(100ms);
}

void ScriptedClass::open(int step) {
  ask_all([&](Worker& /*each*/) { return protocol::OpenStep{.step = static_cast<std::uint8_t>(step)}; });
  const int setup = workers_[0].student.room().progress.value_or(protocol::Progress()).room_setup;
  if (std::exchange(setup_, setup) == setup) return;
  for (auto& each : workers_) each.notes = {};
}

void ScriptedClass::hand_in(const std::string& question,
                            const std::function<std::string(std::size_t)>& text) {
  std::size_t place = 0;
  ask_all([&](Worker& /*each*/) { return session::answer_to(question, text(place++)); }, true);
  for (auto& each : workers_) {
    const auto& room = each.student.room();
    const auto state = room.response_to(question).state;
    const bool was_refused = room.last_refusal && room.last_refusal->request == room.last_answered;
    if (!was_refused && (state == protocol::AnswerState::right || state == protocol::AnswerState::handed_in))
      continue;
    each.is_all_right = false;
    outcome_.mistakes.push_back(question);
  }
}

void ScriptedClass::say(const std::string& question, const std::string& text) {
  hand_in(question, [&](std::size_t /*place*/) { return text; });
}

// After a neighbour's answer that was right, the server takes the student's own only if that is right too.
void ScriptedClass::answer(const std::string& question, const std::function<double(const Worker&)>& work_out,
                           bool is_own) {
  std::vector<std::string> texts;
  texts.reserve(workers_.size());
  for (const auto& each : workers_) texts.push_back(fmt::format("{:.4g}", work_out(each)));
  if (is_own) {
    std::size_t place = 0;
    ask_all([&](Worker& /*each*/) { return session::answer_to(question, texts[++place % texts.size()]); });
    for (const auto& each : workers_) {
      ++outcome_.neighbours_tried;
      outcome_.neighbours_right +=
          each.student.room().response_to(question).state == protocol::AnswerState::right ? 1 : 0;
    }
  }
  hand_in(question, [&](std::size_t place) { return texts[place]; });
}

void ScriptedClass::set(const std::string& setting, const std::function<double(const Worker&)>& value) {
  ask_all([&](Worker& each) {
    return protocol::SetValues{.values = {{setting, fmt::format("{}", value(each))}}};
  });
}

void ScriptedClass::run(const std::string& until, Duration longest) {
  using protocol::Verb;
  for (const auto verb : {Verb::pause, Verb::restart})
    ask_all([verb](Worker& /*each*/) { return protocol::Command{.verb = verb}; });
  for (auto& each : workers_) each.trace = {numbers_in(each.student.sample())};
  ask_all([](Worker& /*each*/) { return protocol::Command{.verb = Verb::start}; });
  const auto is_over = [&](const Worker& each) {
    return each.student.newest.phase == protocol::Phase::finished ||
           (!until.empty() && each.student.sample().find(until));
  };
  for (const auto end = classroom_.now() + longest;
       classroom_.now() < end && !std::ranges::all_of(workers_, is_over);)
    wait(50ms);
  wait(100ms);
}

void ScriptedClass::press_key() {
  for (const auto* keys : {"a", ""}) {
    for (auto& each : workers_) classroom_.hold(each.student, keys);
    wait(100ms);
  }
}

void ScriptedClass::record(const std::function<Numbers(const Worker&)>& noted) {
  std::vector<std::size_t> before;
  for (auto& each : workers_) {
    before.push_back(each.student.room().table->rows.size());
    each.student.session->record(picture_of(each));
  }
  for (std::size_t i = 0; i < workers_.size(); ++i) {
    const auto& room = workers_[i].student.room();
    classroom_.run_until([&] { return room.table->rows.size() > before[i]; });
    auto row = noted ? noted(workers_[i]) : Numbers();
    for (const auto& cell : room.table->rows.back()->cells)
      row[room.table->columns[cell.column]] = cell.value;
    workers_[i].notes.rows.push_back(std::move(row));
  }
}

void ScriptedClass::sweep(const std::string& setting, const std::vector<double>& values, int repeats,
                          const std::string& until) {
  for (const double value : values) {
    ask_all([](Worker& /*each*/) { return protocol::Command{.verb = protocol::Verb::pause}; });
    set(setting, value);
    for (int repeat = 0; repeat < repeats; ++repeat) {
      run(until);
      record();
    }
  }
}

ScriptedClass::Outcome ScriptedClass::outcome() {
  const auto& room = workers_[0].student.room();
  for (const auto& step : room.worksheet->steps) {
    for (const auto& question : step.questions) {
      if (room.response_to(question.name).tries == 0)
        throw std::runtime_error("the script has no answer to " + question.name);
    }
  }
  outcome_.right = static_cast<int>(std::ranges::count(workers_, true, &Worker::is_all_right));
  return outcome_;
}

}  // namespace physroom::test
