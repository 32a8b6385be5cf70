#include "server/rooms/room.hpp"

#include <algorithm>

namespace physroom::server {
namespace {

protocol::Member entry_for(const Participant& participant) {
  return {.viewer = participant.id(),
          .name = participant.name(),
          .seat = static_cast<std::uint8_t>(participant.seat()),
          .absent = participant.presence() == nullptr,
          .teacher = participant.is_teacher(),
          .scene = participant.scene(),
          .following = participant.following()};
}

bool is_held_by_another(const Participant* occupant, const Participant& participant) {
  return occupant != nullptr && occupant != &participant && occupant->presence() != nullptr;
}

/// All that decides which cells are withheld from students.
std::vector<bool> hiding_of(const SceneInstance& instance) {
  std::vector<bool> hidden{instance.is_stopped()};
  for (const auto& setting : instance.run().settings().declared()) hidden.push_back(setting.hidden);
  return hidden;
}

std::string instructions_for(const Participant& reader, const lessons::Lesson& lesson) {
  const bool misses_steps =
      !lesson.steps.empty() && reader.presence() != nullptr && reader.presence()->revision < 4;
  return misses_steps && lesson.instructions.empty()
             ? "This lesson has a worksheet. To see it, update physroom-viewer or use the web page."
             : lesson.instructions;
}

/// A student gets no words of a step that the class is held back from.
std::vector<protocol::Translation> translations_for(const Participant& reader,
                                                    const ClassState& class_state) {
  auto translations = class_state.lesson().translations;
  if (reader.is_teacher()) return translations;
  const auto& steps = class_state.lesson().steps;
  const auto first_closed = steps.begin() + class_state.last_open_step();
  std::erase_if(translations, [&](const protocol::Translation& each) {
    const auto words = trim(each.original);
    const auto is_asked = [&](const protocol::Question& question) {
      return question.ask == words || std::ranges::count(question.choices, words) > 0;
    };
    const auto has_words = [&](const protocol::Step& step) {
      return step.text == words || std::ranges::any_of(step.questions, is_asked);
    };
    return std::any_of(first_closed, steps.end(), has_words) &&
           std::none_of(steps.begin(), first_closed, has_words);
  });
  return translations;
}

template <class T>
void prefetch_whole(const T& object) {
  constexpr std::size_t cache_line_bytes = 64;
  for (std::size_t at = 0; at < sizeof object; at += cache_line_bytes)
    __builtin_prefetch(reinterpret_cast<const char*>(&object) + at);
}

}  // namespace

Room::Room(std::string name, const ClassState& class_state, SceneFactory& factory, ServerPools& pools,
           Instant now)
    : name_(std::move(name)),
      class_state_(class_state),
      factory_(factory),
      pools_(pools),
      serial_(++pools.last_serial),
      last_left_(now),
      first_scene_(class_state.lesson().first_scene(library())),
      table_{.edition = serial_} {}

Room::Version Room::version() const {
  std::uint64_t changes = roster_revision_;
  for (const auto& [name, instance] : scenes_) changes += instance.values_revision();
  return {serial_, changes, missing_scenes_.size(), first_scene_, is_frozen_, setup_};
}

const Participant* Room::member(protocol::ViewerId id) const {
  if (id == protocol::ViewerId{}) return nullptr;
  const auto found = std::ranges::lower_bound(members_, id, {}, &Participant::id);
  return found != members_.end() && (*found)->id() == id ? *found : nullptr;
}

int Room::free_seat(int wanted) const {
  for (int seat = 1; seat <= protocol::seats_per_room; ++seat) {
    if (occupant(seat) == nullptr && (wanted == 0 || wanted == seat)) return seat;
  }
  return 0;
}

int Room::seats_taken() const {
  return protocol::seats_per_room - static_cast<int>(std::ranges::count(seats_, nullptr));
}

void Room::add(Participant& participant, int seat) {
  members_.insert(std::ranges::lower_bound(members_, participant.id(), {}, &Participant::id), &participant);
  if (seat != 0) seats_[seat - 1] = &participant;
  participant.enter(*this, seat, roster_revision_);
}

void Room::remove(Participant& participant, Instant now) {
  std::erase(members_, &participant);
  if (participant.seat() != 0) seats_[participant.seat() - 1] = nullptr;
  for (auto* other : members_) {
    if (other->following() == participant.id()) other->follow({});
  }
  last_left_ = now;
  ++roster_revision_;
  if (is_in_use()) return;
  for (auto& [name, instance] : scenes_) instance.suspend();
}

bool Room::may_use(const Participant& participant, int owner) const {
  if (participant.seat() == 0 && !participant.is_teacher() && !participant.is_commander()) return false;
  return owner == 0 || !is_held_by_another(occupant(owner), participant);
}

scenes::Seats Room::seats_of_others(const Participant& participant) const {
  scenes::Seats seats;
  for (const auto* other : seats_) {
    if (is_held_by_another(other, participant)) seats.set(other->seat());
  }
  return seats;
}

SceneInstance& Room::scene(const std::string& name) {
  if (const auto made = scenes_.find(name); made != scenes_.end()) return made->second;
  auto& instance =
      scenes_.try_emplace(name, library().at(name), factory_, setup_of(name, setup_), name_).first->second;
  instance.set_frozen(is_frozen_);
  return instance;
}

Verdict<Message> Room::change_scene(const std::string& name, const std::string& by,
                                    const SceneInstance::Change& change) {
  auto& instance = scene(name);
  const auto hidden_before = hiding_of(instance);
  auto done = instance.change(by, change);
  if (hiding_of(instance) != hidden_before) renew_table();
  return done;
}

SceneInstance::SecretTest Room::secret_test(const std::string& name) {
  if (const auto known = library().resolve(name)) return scene(*known).secret_test();
  const auto saved = missing_scenes_.find(name);
  const bool hides = saved != missing_scenes_.end() && has_hidden(saved->second);
  return [hides](std::string_view /*column*/, int /*seat*/) { return hides; };
}

SavedSettings Room::saved_settings() const {
  SavedSettings all;
  for (const auto& [name, instance] : scenes_)
    std::ranges::move(instance.saved_settings(), std::back_inserter(all));
  for (const auto& [name, saved] : missing_scenes_) all.insert(all.end(), saved.begin(), saved.end());
  return all;
}

void Room::restore_settings(const SavedSettings& saved) {
  std::map<std::string, SavedSettings> by_scene;
  for (const auto& setting : saved) by_scene[setting.scene].push_back(setting);
  for (auto& [name, settings] : by_scene) {
    if (const auto known = library().resolve(name)) {
      scene(*known).restore_settings(std::move(settings));
    } else {
      missing_scenes_[name] = std::move(settings);
    }
  }
}

SavedSettings Room::drop_outdated_scenes() {
  SavedSettings saved;
  std::erase_if(scenes_, [&](const auto& entry) {
    const auto& [name, instance] = entry;
    if (library().resolve(name) == name && library().at(name).file == instance.definition().file)
      return false;
    std::ranges::move(instance.saved_settings(), std::back_inserter(saved));
    ++roster_revision_;
    return true;
  });
  return saved;
}

void Room::follow_library() {
  auto saved = drop_outdated_scenes();
  for (auto& [name, settings] : std::exchange(missing_scenes_, {}))
    std::ranges::move(settings, std::back_inserter(saved));
  restore_settings(saved);
  first_scene_ = library().resolve(first_scene_).value_or(class_state_.lesson().first_scene(library()));
  for (auto* participant : members_)
    participant->watch(library().resolve(participant->scene()).value_or(first_scene_));
  renew_table();
}

void Room::start_lesson() {
  drop_outdated_scenes();
  missing_scenes_.clear();
  const auto& lesson = class_state_.lesson();
  setup_ = 1;
  for (auto& [name, instance] : scenes_) instance.start_lesson(setup_of(name, setup_));
  for (auto* participant : members_) participant->progress = {};
  send_to(lesson.first_scene(library()));
  renew_table();
}

void Room::set_up(int step) {
  const auto& lesson = class_state_.lesson();
  if (step == setup_ || step < 1 || step > std::ssize(lesson.steps)) return;
  const int before = std::exchange(setup_, step);
  const auto& wanted = lesson.steps[step - 1].scene;
  for (auto& [name, instance] : scenes_) {
    if (name == wanted || lesson.setup_for(name, before) != lesson.setup_for(name, step))
      instance.change_setup(setup_of(name, step));
  }
  send_to(wanted);
  renew_table();
}

std::vector<double> Room::values_in(const protocol::Step& step) {
  const auto& instance = scene(step.scene);
  return instance.values_under(setup_of(step.scene, step.setup).settings.value_or(instance.lesson_policy()));
}

SnapshotHistory::Place Room::place() const {
  const auto& lesson = class_state_.lesson();
  return {lesson.title, name_, !lesson.steps.empty() && lesson.steps.back().setup > 1 ? setup_ : 0};
}

void Room::send_to(const std::string& scene) {
  first_scene_ = scene;
  for (auto* participant : members_) participant->watch(scene);
}

void Room::set_frozen(bool frozen) {
  is_frozen_ = frozen;
  for (auto& [name, instance] : scenes_) instance.set_frozen(frozen);
}

void Room::set_leader(const Participant* leader) {
  leader_ = leader;
  for (auto* participant : members_) {
    if (must_follow_leader(*participant) || participant == leader) participant->follow({});
  }
}

void Room::step(double dt_s, CpuBudget& budget, Instant now) {
  bring_followers_along();
  gather_inputs(now);
  for (auto& [name, instance] : scenes_) instance.step(dt_s, budget, now);
}

void Room::prefetch() const {
  for (const auto* participant : seats_) {
    if (participant != nullptr) prefetch_whole(*participant);
  }
  if (!scenes_.empty()) prefetch_whole(*scenes_.begin());
}

void Room::bring_followers_along() {
  for (auto* participant : members_) {
    if (const auto* leader = followed_by(*participant)) participant->watch(leader->scene());
  }
}

void Room::gather_inputs(Instant now) {
  for (auto* participant : members_) {
    auto* presence = participant->presence();
    if (presence == nullptr || participant->is_commander()) continue;
    auto& watched = scene(participant->scene());
    watched.add_watcher();
    const auto drag = presence->input_buffer.take_drag(now);
    const auto keys = presence->input_buffer.take_keys(now);
    if (drag || keys.down.any()) participant->active_at = now;
    if (is_frozen_ || participant->awaits_prediction()) continue;
    if (drag && may_use(*participant, 0))
      watched.add_drag(participant->id(), participant->name(), *drag, seats_of_others(*participant));
    if (keys.down.none()) continue;
    KeySet allowed;
    for (const auto& key : watched.run().description().keys)
      allowed[key.key] = may_use(*participant, key.seat);
    watched.add_keys({.down = keys.down & allowed, .pressed = keys.pressed & allowed});
  }
}

void Room::give_up_particles() {
  for (auto& [name, instance] : scenes_) instance.give_up_particles();
}

bool Room::is_costly() const {
  return std::ranges::any_of(scenes_, [](const auto& entry) { return entry.second.is_costly(); });
}

int Room::slowed_scenes() const {
  return static_cast<int>(
      std::ranges::count_if(scenes_, [](const auto& entry) { return entry.second.is_slowed(); }));
}

protocol::Roster Room::roster_for(const Participant& reader) const {
  protocol::Roster roster{.room = name_};
  for (const auto* seated : seats_) {
    if (seated != nullptr) roster.members.push_back(entry_for(*seated));
  }
  for (const auto* participant : members_) {
    const bool is_reader = participant == &reader;
    if (participant->seat() != 0 || (participant->is_commander() && !is_reader)) continue;
    if (is_reader || participant->id() == reader.following() ||
        roster.members.size() < protocol::max_listed_members) {
      roster.members.push_back(entry_for(*participant));
    } else {
      ++roster.unlisted;
    }
  }
  return roster;
}

BriefingVersion Room::briefing_version() const {
  const auto revision =
      class_state_.revision() + class_state_.worksheet_revision() + class_state_.storage().revision;
  if (leader_ == nullptr) return {revision, is_frozen_};
  return {revision, is_frozen_, leader_->id(), leader_->renames()};
}

protocol::Briefing Room::briefing_for(const Participant& reader) const {
  const auto storage = reader.is_teacher() ? class_state_.storage() : StorageStatus();
  return {.class_name = class_state_.name(),
          .lesson = class_state_.lesson().title,
          .instructions = instructions_for(reader, class_state_.lesson()),
          .frozen = is_frozen_,
          .leader = must_follow_leader(reader) ? leader_->name() : "",
          .problem = storage.problem,
          .translations = translations_for(reader, class_state_),
          .tools = class_state_.lesson().tools,
          .class_id = class_state_.is_lobby() ? protocol::ClassId{} : class_state_.id(),
          .personal_code = reader.personal_code(),
          .notice = storage.notice.english,
          .notice_wording = storage.notice.wording};
}

}  // namespace physroom::server
