#pragma once

#include "server/scenes/readout_policy.hpp"
#include "server/scenes/scene_run.hpp"
#include "server/store/records.hpp"

namespace physroom::server {

/// The columns that a row of one scene has, for as long as the scene keeps its description.
class RowSchema {
 public:
  explicit RowSchema(const scenes::SceneRun& run, const scenes::ReadoutPolicy& policy = {});

  /// Appends the numbers from which a row is made: every channel, with NaN for a blank, and then every
  /// setting.
  static void add_numbers(const scenes::SceneRun& run, std::vector<double>& numbers);
  std::size_t number_count() const { return number_count_; }

  std::uint32_t description() const { return description_; }
  std::vector<store::Cell> cells(std::span<const double> numbers, double time_s, int seat) const;
  bool is_secret(std::string_view column, int seat) const;

 private:
  struct Column {
    std::string name;
    /// Its place among the numbers.
    std::size_t index = 0;
    bool secret = false;
    /// The names of a choice's values.
    std::vector<protocol::Mark> choices;
    /// The seat whose rows have this column, or 0 for every row.
    int seat = 0;
    double offset = 0;

    bool is_for(int recorder) const { return seat == 0 || seat == recorder; }
  };

  std::uint32_t description_;
  std::size_t number_count_;
  bool is_time_secret_;
  std::vector<Column> columns_;
};

}  // namespace physroom::server
