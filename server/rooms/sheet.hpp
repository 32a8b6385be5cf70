#pragma once

#include "protocol/readouts.hpp"
#include "server/scenes/scene_run.hpp"
#include "server/store/records.hpp"

namespace physroom::rooms {

/// The columns that a row of one scene has, for as long as the scene keeps its description.
class Sheet {
 public:
  explicit Sheet(const scenes::SceneRun& run);

  /// Every channel, and then every setting.
  static protocol::Readings numbers_of(const scenes::SceneRun& run);

  std::uint32_t description() const { return description_; }
  std::vector<store::Cell> cells(const protocol::Readings& numbers, double time_s, int seat) const;
  bool is_secret(std::string_view column, int seat) const;

 private:
  struct Column {
    std::string name;
    /// Among the numbers.
    std::size_t index = 0;
    bool secret = false;
    /// The names of a choice's values.
    std::vector<protocol::Mark> choices;
    /// Only this seat's rows have it, or with 0 all.
    int seat = 0;

    bool is_for(int recorder) const { return seat == 0 || seat == recorder; }
  };

  std::uint32_t description_;
  std::vector<Column> columns_;
};

}  // namespace physroom::rooms
