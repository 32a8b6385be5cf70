#include "protocol/settings.hpp"
#include "server/drafts/answers.hpp"
#include "server/drafts/json.hpp"

namespace physroom::drafts {
namespace {

void add_readouts(const scenes::ReadoutPolicy& policy, toml::table& setup) {
  if (policy.lists_shown || !policy.listed.empty())
    setup.insert(policy.lists_shown ? "readouts" : "hidden_readouts", list_of(policy.listed));
  toml::table sensors;
  for (const auto& [name, each] : policy.sensors) {
    toml::table sensor;
    if (each.noise > 0)
      sensor.insert("noise", each.is_relative ? fmt::format("{:.10g}%", 100 * each.noise)
                                              : fmt::format("{}", each.noise));
    if (each.resolution > 0) sensor.insert("resolution", each.resolution);
    if (!sensor.empty()) sensors.insert(name, std::move(sensor));
  }
  if (!sensors.empty()) setup.insert("sensors", std::move(sensors));
}

}  // namespace

std::string describe_room(const scenes::Settings& settings, const lessons::SceneSetup& lesson) {
  toml::table set;
  toml::table random;
  toml::table seats;
  toml::array locked;
  toml::array hidden;
  const auto& policy = settings.policy();
  for (std::size_t i = 0; i < settings.declared().size(); ++i) {
    const auto& setting = settings.declared()[i];
    const double value = settings.values()[i];
    if (policy.seats[i] != settings.defaults().seats[i]) seats.insert(setting.name, policy.seats[i]);
    const auto unknown = std::ranges::find(lesson.unknowns, i, &lessons::Unknown::setting);
    if (unknown != lesson.unknowns.end() && policy.access[i] == scenes::Access::hidden) {
      random.insert(setting.name,
                    toml::table{{"from", unknown->from}, {"to", unknown->to}, {"step", unknown->step}});
      continue;
    }
    if (value != settings.defaults().values[i]) {
      protocol::is_numeric(setting) ? set.insert(setting.name, value)
                                    : set.insert(setting.name, protocol::format_value(setting, value));
    }
    if (policy.access[i] != scenes::Access::open)
      (policy.access[i] == scenes::Access::hidden ? hidden : locked).push_back(setting.name);
  }
  toml::table setup;
  const auto add = [&](std::string_view key, const auto& entries) {
    if (!entries.empty()) setup.insert(key, entries);
  };
  add("set", set);
  add("random", random);
  add("seats", seats);
  add("locked", locked);
  add("hidden", hidden);
  if (lesson.readouts) add_readouts(*lesson.readouts, setup);
  return json_of(setup);
}

}  // namespace physroom::drafts
