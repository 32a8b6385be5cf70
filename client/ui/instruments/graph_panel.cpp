#include "client/ui/instruments/graph_panel.hpp"

#include <algorithm>
#include <array>

#include "client/render/palette.hpp"

namespace physroom::ui {
namespace {

using protocol::Channel;
using protocol::Description;

constexpr std::array spans_s{10.0, 30.0, 60.0, 300.0};

/// no_index if there is none.
instruments::Variable index_of(const Description& scene, const std::string& name) {
  const auto found = std::ranges::find(scene.channels, name, &Channel::name);
  return name.empty() || found == scene.channels.end()
             ? protocol::no_index
             : static_cast<protocol::Index>(found - scene.channels.begin());
}

/// A readout's label. It includes the group if another readout has the same label.
std::string label_of(const Description& scene, const std::string& name) {
  const auto index = index_of(scene, name);
  if (index == protocol::no_index) return "Time";
  const auto& channel = scene.channels[index];
  return std::ranges::count(scene.channels, channel.label, &Channel::label) > 1
             ? channel.group + ": " + channel.label
             : channel.label;
}

/// The colour of the body that is labelled with the group's name, made light enough for a thin line.
ImU32 ink_of_group(const Description& scene, const std::string& group, ImU32 otherwise) {
  for (const auto& label : scene.labels) {
    if (label.text == group && label.colour)
      return to_imgui(glm::mix(render::from_rgb(*label.colour), glm::vec3(1), 0.25F));
  }
  return otherwise;
}

/// A menu of the readouts. Gives the one that was clicked, or null.
template <class IsChosen>
const Channel* pick_readout(const Description& scene, IsChosen is_chosen) {
  const Channel* picked = nullptr;
  const std::string* group = nullptr;
  for (const auto& channel : scene.channels) {
    if (channel.name.empty()) continue;
    if (group == nullptr || *group != channel.group) {
      heading(channel.group);
    } else {
      flow_before_chip(channel.label, Font::small);
    }
    group = &channel.group;
    ImGui::PushID(&channel);
    if (chip(channel.label, is_chosen(channel.name), 0, Font::small)) picked = &channel;
    ImGui::PopID();
  }
  return picked;
}

bool begin_menu(const char* id, const std::string& label, float width) {
  ImGui::PushID(id);
  const bool pressed =
      chip(label, false, std::min(width, text_size(label, Font::small).x + px(18)), Font::small);
  ImGui::PopID();
  if (pressed) ImGui::OpenPopup(id);
  const vec2 corner = from_im(ImGui::GetItemRectMin());
  ImGui::SetNextWindowPos(im(corner - px(0, 4)), ImGuiCond_Always, {0, 1});
  ImGui::SetNextWindowSizeConstraints({px(330), 0}, {px(330), std::max(corner.y - px(12), px(100))});
  return ImGui::BeginPopup(id);
}

}  // namespace

// A student starts with the first readout of their own body, if they have one.
void GraphPanel::choose_for(const Description& scene, int seat) {
  if (std::exchange(scene_, scene.scene) != scene.scene) {
    ys_.clear();
    x_.clear();
    held_.reset();
  }
  std::erase_if(ys_, [&](const std::string& name) { return index_of(scene, name) == protocol::no_index; });
  if (!ys_.empty()) return;
  const auto own = std::ranges::find(scene.labels, seat, &protocol::Label::seat);
  auto first = std::ranges::find_if(scene.channels,
                                    [](const Channel& each) { return !each.name.empty() && each.lowest; });
  if (first == scene.channels.end())
    first = std::ranges::find_if(scene.channels, [](const Channel& each) { return !each.name.empty(); });
  if (seat != 0 && own != scene.labels.end() && own->marker_channel != protocol::no_index)
    first = scene.channels.begin() + own->marker_channel;
  if (first != scene.channels.end() && !first->name.empty()) ys_ = {first->name};
}

// Readouts of one unit can share an axis. One of another unit takes their place.
void GraphPanel::toggle_y(const Description& scene, const Channel& channel) {
  if (ys_.size() > 1 && std::erase(ys_, channel.name) > 0) return;
  const bool shares_axis = !ys_.empty() && scene.channels[index_of(scene, ys_[0])].unit == channel.unit;
  if (!shares_axis || ys_.size() == series_inks.size() || ys_[0] == channel.name) ys_.clear();
  ys_.push_back(channel.name);
}

void GraphPanel::draw_choices(const FrameContext& context, const Description& scene) {
  const float buttons = px(250);
  const float width = std::max((ImGui::GetContentRegionAvail().x - buttons - px(70)) / 2, px(40));
  const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x;
  if (begin_menu("y", ys_.size() == 1 ? label_of(scene, ys_[0]) : fmt::format("{} readouts", ys_.size()),
                 width)) {
    text("Choose one, or several with the same unit", colour::muted, Font::small);
    if (const auto* picked =
            pick_readout(scene, [&](const auto& name) { return std::ranges::count(ys_, name) > 0; }))
      toggle_y(scene, *picked);
    ImGui::EndPopup();
  }
  ImGui::SameLine();
  ImGui::AlignTextToFramePadding();
  text("against", colour::muted, Font::small);
  ImGui::SameLine();
  if (begin_menu("x", label_of(scene, x_), width)) {
    const bool wants_time = chip("Time", x_.empty(), 0, Font::small);
    const auto* picked = pick_readout(scene, [&](const auto& name) { return name == x_; });
    if (wants_time || picked != nullptr) {
      x_ = picked != nullptr ? picked->name : "";
      ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
  }

  ImGui::SameLine(right - buttons);
  if (chip(fmt::format("{} s", spans_s[span_]), false, px(52), Font::small))
    span_ = (span_ + 1) % spans_s.size();
  tooltip("How much of the run is shown and saved");
  ImGui::SameLine(0, px(4));
  if (chip("Hold", held_.has_value(), px(52), Font::small))
    held_ = held_ ? std::nullopt : std::optional(log_);
  tooltip("Keep the graph still, to read it with the pointer");
  ImGui::SameLine(0, px(4));
  if (chip("Clear", false, px(52), Font::small)) {
    log_.clear();
    held_.reset();
  }
  ImGui::SameLine(0, px(4));
  if (chip("Save CSV", false, px(82), Font::small))
    context.save(scene.scene,
                 (held_ ? *held_ : log_).csv(spans_s[span_] * scene.playback, context.csv_style));
}

Plot GraphPanel::plot_of(const Description& scene) const {
  const auto& log = held_ ? *held_ : log_;
  const auto x = index_of(scene, x_);
  const double span_s = spans_s[span_] * scene.playback;
  Plot plot{.x = {label_of(scene, x_), x == protocol::no_index ? "s" : scene.channels[x].unit}};
  if (x == protocol::no_index)
    plot.times_s = glm::dvec2(std::max(log.newest_s() - span_s, 0.0)) + glm::dvec2(0, span_s);
  for (const auto& name : ys_) {
    const auto y = index_of(scene, name);
    const auto& channel = scene.channels[y];
    const bool is_like_the_rest = plot.series.empty() || plot.y.title == channel.label;
    plot.y = {is_like_the_rest ? channel.label : channel.group, channel.unit};
    const ImU32 in_turn = series_inks[plot.series.size()];
    plot.series.push_back({label_of(scene, name),
                           is_like_the_rest ? ink_of_group(scene, channel.group, in_turn) : in_turn,
                           log.trace(x, y, span_s)});
  }
  return plot;
}

void GraphPanel::draw(const FrameContext& context, const Rect& area) {
  begin_pane("graph", area);
  if (log_.description() != nullptr) choose_for(*log_.description(), context.room.my_seat());
  if (held_ &&
      (held_->description() == nullptr || held_->description()->channels != log_.description()->channels))
    held_.reset();
  if (const auto* scene = log_.description()) {
    draw_choices(context, *scene);
    draw_plot(plot_of(*scene),
              {from_im(ImGui::GetCursorScreenPos()), from_im(ImGui::GetContentRegionAvail())});
  }
  ImGui::End();
}

}  // namespace physroom::ui
