#include "server/class_data/incident_text.hpp"

#include <fmt/chrono.h>

namespace physroom::server {

Message describe(const store::Incident& incident) {
  using enum store::Incident::Kind;
  const auto day = fmt::format("{:%F}", fmt::gmtime(std::time_t{incident.at_s}));
  switch (incident.kind) {
    case none: return {};
    case was_empty:
      return say("file-was-empty",
                 "class.sqlite was empty or missing on {day}, so the server began a new one. If it should "
                 "have held your "
                 "classes, restore a backup",
                 {{"day", day}});
    case was_damaged:
      return say(
          "file-was-damaged",
          "class.sqlite was found damaged on {day}, and all that could be read was copied to a new file. "
          "Rows that could not be read: {lost}. Rows that lack some values: {incomplete}. "
          "Answers, marks, teachers, classes, lessons or personal codes may be lost too. Check them, and "
          "restore a daily "
          "backup if much is missing. "
          "The damaged file is kept as {file}",
          {{"day", day},
           {"lost", incident.lost_rows},
           {"incomplete", incident.incomplete_rows},
           {"file", incident.kept_as}});
    case was_removed:
      return say("file-was-removed",
                 "class.sqlite was deleted or replaced on {day} while the server was running, so the server "
                 "wrote it out "
                 "again. No row was lost",
                 {{"day", day}});
  }
  return {};  // a damaged record
}

}  // namespace physroom::server
