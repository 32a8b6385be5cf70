#include "server/scenes/apparatus/file_scene.hpp"

#include <set>

#include "protocol/codec.hpp"
#include "protocol/settings.hpp"
#include "server/scenes/apparatus/controls.hpp"
#include "server/scenes/apparatus/diagrams.hpp"
#include "server/toml/mistake.hpp"

namespace physroom::scene_files {
namespace {

/// What all the instances of one file have in common.
struct Shared {
  std::shared_ptr<const SceneFile> file;
  Restatements restatements{*file};
  // The first instance works these out.
  std::optional<Preview> preview;
  std::optional<std::size_t> detailed;
};

const Preview& preview_of(Shared& shared) {
  return shared.preview ? *shared.preview : shared.preview.emplace(*shared.file);
}

/// A row that seat 2 records repeats a setting or a readout such as range2 as my_range_m.
void add_own_column(scenes::SceneModel& model, std::uint8_t seat, std::string_view name,
                    std::string_view unit, std::string source) {
  if (seat == 0 || !name.ends_with(static_cast<char>('0' + seat))) return;
  name.remove_suffix(name.size() > 2 && name[name.size() - 2] == '_' ? 2 : 1);
  model.own_columns.push_back(
      {seat, protocol::column_name(fmt::format("my_{}", name), unit), std::move(source)});
}

double gravity_of(const std::shared_ptr<const SceneFile>& file,
                  const std::function<double(std::string_view)>& setting) {
  const auto* field = file->top.find("gravity");
  if (field == nullptr) return top_format()["gravity"].usual.value_or(0);
  return field->number.value(
      [&](int input) { return setting(file->settings[file->symbols[input].index].setting.name); });
}

class FileScene final : public scenes::Scene {
 public:
  explicit FileScene(std::shared_ptr<Shared> shared)
      : shared_(std::move(shared)),
        file_(*shared_->file),
        preview_(preview_of(*shared_)),
        values_(file_.defaults()),
        running_under_(values_),
        run_(file_, build(file_, values_)),
        framing_(file_, preview_.motion, run_.built()) {}

  void declare(scenes::Settings& settings) override {
    settings_ = &settings;
    // Each group's settings stand together.
    std::set<std::string> groups;
    for (const auto& first : file_.settings) {
      if (!groups.insert(first.setting.group).second) continue;
      for (std::size_t i = 0; i < values_.size(); ++i) {
        if (file_.settings[i].setting.group == first.setting.group)
          settings.add(file_.settings[i].setting, values_[i]);
      }
    }
  }

  void describe(scenes::SceneModel& model) override {
    // Each number that becomes a channel adds to the description, so some room is left.
    constexpr std::size_t most_bytes = protocol::max_to_viewer_bytes * 7 / 8;
    for (auto detailed = max_bodies; !shared_->detailed; detailed = detailed * 2 / 3) {
      layout_ = {};
      if (detailed == 0 || protocol::encode(sketch(detailed)).size() <= most_bytes)
        shared_->detailed = detailed;
    }
    draw(model, shared_->detailed.value_or(0));
  }
  int structure() const override { return redrawings_; }

  Result<> check(bool /*carries_on*/) const override try {
    build(file_, values_);
    return {};
  } catch (const toml_reading::Mistake& mistake) {
    if (settings_->hides_any()) return fail(say("would-not-do", "would not do: try another value"));
    return fail(say("would-not-do-as", "would not do, as {cause} ({file}:{line})",
                    {{"cause", mistake.cause}, {"file", file_.name}, {"line", mistake.line}}));
  }
  // The cause and the range may each give a hidden value away.
  bool can_tell_range() const override {
    return !settings_->hides_any() && file_.parts.size() <= 40 && run_.constraints().all.size() <= 200;
  }

  void restart() override {
    if (changed().none() && !has_been_disturbed_) return;
    run_.restart(changed().none() && run_.built().launchers.empty() ? run_.built() : build(file_, values_));
    has_been_disturbed_ = false;
    // The same run again keeps the view that it grew to.
    if (changed().any()) framing_ = Framing(file_, preview_.motion, run_.built());
    take_up_settings();
  }

  bool can_carry_on() const override { return (changed() & ~file_.live).none(); }
  void settings_changed() override {
    if (changed().none()) return;
    run_.carry_on(build(file_, values_), changed());
    has_been_disturbed_ = true;
    take_up_settings();
  }

  void set_keys(const scenes::Keys& keys) override {
    run_.set_keys(keys);
    has_been_disturbed_ = true;
  }
  void step(double dt_s) override { step_until(dt_s, {}); }
  double step_until(double dt_s, const std::function<bool()>& out_of_time) override {
    has_been_disturbed_ = true;
    dt_s = run_.advance(dt_s, out_of_time);
    if (!run_.has_failed()) framing_.follow(run_.system(), run_.state());
    return dt_s;
  }
  void finish_moment() override { run_.advance(0, {}); }
  double playback() const override { return run_.system().time_scale; }
  std::optional<scenes::Ending> ending() const override { return run_.ending(); }

 private:
  SettingSet changed() const {
    SettingSet settings;
    for (std::size_t i = 0; i < values_.size(); ++i) settings[i] = values_[i] != running_under_[i];
    return settings;
  }

  void take_up_settings() {
    const bool is_same = changed().none();
    running_under_ = values_;
    if (is_same || !shared_->detailed) return;
    sketch(shared_->detailed.value_or(0));
    if (layout_.has_changed()) ++redrawings_;
  }

  /// Draws into a model that is thrown away.
  protocol::Description sketch(std::size_t detailed) {
    scenes::SceneModel model(*settings_);
    model.description.settings = settings_->declared();
    draw(model, detailed);
    return std::move(model.description);
  }

  void draw(scenes::SceneModel& model, std::size_t detailed) {
    layout_.begin();
    layout_.constant(playback());
    model.description.summary = file_.summary;
    Drawing drawing{model, file_, shared_->restatements, run_, framing_, layout_, preview_, detailed};
    add_readouts(drawing);
    const auto grid_m = static_cast<float>(std::pow(10, std::round(std::log10(preview_.size / 9))));
    drawing.view = describe_side_view(model, [this] { return framing_.extent(); }, grid_m);
    draw_bodies(drawing);
    draw_fixtures(drawing);
    draw_links(drawing);
    draw_diagrams(drawing);
    add_handles(drawing, values_);
    add_keys(drawing);
    add_cards(drawing);
    for (const auto& [preset, values] : file_.presets) model.preset(preset, values);
  }

  void add_readouts(const Drawing& drawing) {
    auto& model = drawing.model;
    const auto& restated = drawing.restatements;
    for (const auto& each : settings_->declared())
      add_own_column(model, each.seat, each.name, each.unit, each.name);
    for (std::size_t i = 0; i < file_.readouts.size(); ++i) {
      const auto& readout = file_.readouts[i];
      model.reveals(model.channel(readout.channel, [this, i] { return run_.readout(i); }),
                    drawing.names_of(restated.of(readout)));
      add_own_column(model, readout.seat, readout.name, readout.channel.unit, readout.channel.name);
    }
    model.before_sampling([this] { energies_ = run_.energies(); });
    scenes::describe_energies(
        model, drawing.names_of(restated.kinetic), drawing.names_of(restated.potential),
        [this] { return energies_; }, drawing.names_of(restated.heat));
    model.reveals(model.channel({.name = "work_J", .label = "Work", .unit = "J", .group = "Energy"},
                                [this] { return run_.state().work(); }),
                  drawing.names_of(restated.work));
  }

  std::shared_ptr<Shared> shared_;
  const SceneFile& file_;
  const Preview& preview_;
  const scenes::Settings* settings_ = nullptr;
  std::vector<double> values_;
  std::vector<double> running_under_;
  Run run_;
  /// Whether the run is anywhere but at its start.
  bool has_been_disturbed_ = false;
  Framing framing_;
  Layout layout_;
  int redrawings_ = 0;
  scenes::Energies energies_;
};

}  // namespace

Result<scenes::SceneDefinition> define(const TextFile& text) {
  return parse(text).map([&](const std::shared_ptr<const SceneFile>& file) {
    return scenes::SceneDefinition{
        text.stem(),
        file->title,
        [shared = std::make_shared<Shared>(Shared{file})] { return std::make_unique<FileScene>(shared); },
        std::make_shared<TextFile>(text),
        file->topic,
        {file, &file->translations},
        std::bind_front(gravity_of, file)};
  });
}

Result<scenes::SceneDefinition> load(const std::string& path) {
  return read_text_file(path, "scene", protocol::max_scene_bytes).and_then(define);
}

}  // namespace physroom::scene_files
