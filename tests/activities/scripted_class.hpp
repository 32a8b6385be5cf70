#pragma once

// Students who work through an activity with nothing but what their viewers are sent.

#include <deque>
#include <map>

#include "tests/support/taught_class.hpp"

namespace physroom::test {

using Numbers = std::map<std::string, double>;

struct FittedLine {
  double slope = 0;
  double intercept = 0;
};

/// One student's rows since the apparatus was last set up, with whatever they noted beside each.
struct LabNotes {
  using Column = std::function<double(const Numbers&)>;

  double slope_through_origin(const Column& x, const Column& y) const;
  FittedLine line(const Column& x, const Column& y) const;

  std::vector<Numbers> rows;
};

inline LabNotes::Column column(const std::string& name, double power = 1, double factor = 1) {
  return [=](const Numbers& row) { return std::pow(factor * row.at(name), power); };
}

/// A class in which each student has a room, and all do the same at the same time. Any refusal throws.
class ScriptedClass {
 public:
  struct Worker {
    Student& student;
    LabNotes notes;
    /// The readouts of each snapshot of the last run, with time_s.
    std::vector<Numbers> trace;
    bool is_all_right = true;
  };

  ScriptedClass(const std::string& activity, const scenes::SceneLibrary& library, int rooms,
                std::uint64_t seed);

  void open(int step);
  /// The same answer from everyone: one that follows from physics, and needs no measurement.
  void say(const std::string& question, const std::string& text);
  /// Each works out their own. If it depends on the room's unknown, each first hands in their neighbour's.
  void answer(const std::string& question, const std::function<double(const Worker&)>& work_out,
              bool is_own = true);

  void set(const std::string& setting, const std::function<double(const Worker&)>& value);
  void set(const std::string& setting, double value) {
    set(setting, [value](const Worker& /*each*/) { return value; });
  }
  /// Restarts the scene, and runs it until it has finished or the readout has a value, or else for so long.
  void run(const std::string& until = {}, Duration longest = 30s);
  void press_key();
  void wait(Duration time) { classroom_.run_for(time); }
  void record(const std::function<Numbers(const Worker&)>& noted = {});
  /// Sets, runs and records, for each value so many times.
  void sweep(const std::string& setting, const std::vector<double>& values, int repeats,
             const std::string& until = {});
  void for_each(const std::function<void(const Worker&)>& act) const {
    for (const auto& each : workers_) act(each);
  }

  session::Picture picture_of(const Worker& worker) const { return classroom_.picture_of(worker.student); }

  struct Outcome {
    /// Rooms in which every question that has a key was answered rightly, at the first try of their own.
    int right = 0;
    int neighbours_tried = 0;
    int neighbours_right = 0;
    /// A question's name for each wrong answer.
    std::vector<std::string> mistakes;
  };
  /// Throws unless every question has been answered.
  Outcome outcome();

 private:
  void ask_all(const std::function<protocol::Request(Worker&)>& request, bool may_be_refused = false);
  void hand_in(const std::string& question, const std::function<std::string(std::size_t)>& text);

  TaughtClass classroom_;
  std::deque<Worker> workers_;
  int setup_ = 1;
  Outcome outcome_;
};

/// What a student does in each activity on the shelf, by its name.
const std::map<std::string, std::function<void(ScriptedClass&)>>& activity_scripts();

}  // namespace physroom::test
