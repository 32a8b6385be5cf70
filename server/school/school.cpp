#include "server/school/school.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "common/name_lookup.hpp"
#include "common/text.hpp"
#include "server/auth/secrets.hpp"

namespace physroom::server {
namespace {

/// No class that is saved ever gets so high an id.
ClassId lobby_of(TeacherId teacher) { return ClassId{UINT32_MAX - static_cast<std::uint32_t>(teacher)}; }

bool is_same_class_name(std::string_view first, std::string_view second) {
  return look_up_name("class", first, {&second, 1}).has_value();
}

}  // namespace

SchoolClass& School::put(store::ClassChanges&& saved) {
  const auto id = saved.id;
  const auto& library = teachers.shelf_of(saved.record.value_or(store::ClassRecord()).shelf).library();
  return classes_.try_emplace(id, std::move(saved), library, pools_, storage_).first->second;
}

void School::restore(store::State saved, bool keeps_seats, Instant now) {
  awake_.clear();
  classes_.clear();
  preview_shelves_.clear();
  row_edits_.clear();
  teachers.restore(saved);
  last_id_ = static_cast<std::uint32_t>(saved.server.last_class);
  for (auto& each : saved.classes) {
    for (auto& room : each.rooms) {
      if (!keeps_seats) room.seats.clear();
    }
    restore_class(std::move(each), now);
  }
  auto* current = saved_default_class();
  for (int number = 1; current == nullptr; ++number) {
    const auto name = number == 1 ? "default" : fmt::format("default {}", number);
    if (check_name(name, TeacherId::administrator))
      current = add_class(name, TeacherId::administrator).value();
  }
  teachers.set_current_class(TeacherId::administrator, current->id());
  if (first_code_) give_default_code(*first_code_);
  wake(*current, now);
}

// Damage may have cost the administrator's record. No other class may take the place, as the server's flags
// could then open it to all.
SchoolClass* School::saved_default_class() {
  auto* found = find(teachers.current_class_of(TeacherId::administrator));
  for (auto* each : all()) {
    if (found == nullptr && first_code_ && each->has_code(code_digest(*first_code_))) found = each;
  }
  const bool is_fit =
      found != nullptr && !found->record().is_archived && found->record().owner == TeacherId::administrator;
  return is_fit ? found : nullptr;
}

void School::restore_class(store::ClassChanges saved, Instant now) {
  if (!saved.record) return;
  auto& record = *saved.record;
  if (!teachers.is_active(record.owner)) record.owner = TeacherId::administrator;
  std::erase_if(record.shared_with, [&](TeacherId colleague) { return !teachers.is_active(colleague); });
  if (!teachers.has_shelf(record.shelf)) record.shelf = record.owner;
  last_id_ = std::max(last_id_, static_cast<std::uint32_t>(saved.id));
  const bool has_seats =
      std::ranges::any_of(saved.rooms, [](const auto& room) { return !room.seats.empty(); });
  auto& restored = put(std::move(saved));
  const auto& file = restored.record().lesson;
  auto lesson = file.text.empty() ? lessons::Lesson() : lessons::parse(file, restored.library());
  if (!lesson && !restored.record().is_archived) {
    spdlog::error(
        "the class {} has been archived, as its lesson cannot be used: {}. Reopen it to go on without that",
        quote(restored.state.name()), lesson.error());
    restored.archive();
  }
  restored.state.set_lesson(
      std::move(lesson).value_or(lessons::Lesson{.file = file}));  // kept for a reopening
  if (restored.record().code.empty() && !restored.record().is_archived) change_code(restored);
  if (has_seats && !restored.record().is_archived) wake(restored, now);
}

void School::give_default_code(const std::string& code) {
  const auto wanted = code_digest(code);
  for (auto* other : all()) {
    if (other == &default_class() || !other->has_code(wanted)) continue;
    spdlog::warn("the class {} had the code that was given, and now has {}", quote(other->state.name()),
                 change_code(*other));
  }
  default_class().set_code(code);
}

void School::take_changes(store::State& changes, SchoolClass* only) {
  changes.server.last_class = ClassId{last_id_};
  changes.row_edits = std::exchange(row_edits_, {});
  teachers.take_changes(changes);
  for (auto* each : only != nullptr && !changes.is_whole ? std::vector{only} : all()) {
    if (auto own = each->take_changes(changes.is_whole); each->state.is_saved() && !own.is_empty())
      changes.classes.push_back(std::move(own));
  }
}

SchoolClass* School::find(ClassId id) {
  const auto found = classes_.find(id);
  return found == classes_.end() ? nullptr : &found->second;
}

std::vector<SchoolClass*> School::all() {
  std::vector<SchoolClass*> classes;
  classes.reserve(classes_.size());
  for (auto& [id, each] : classes_) classes.push_back(&each);
  return classes;
}

std::vector<SchoolClass*> School::taught_by(TeacherId teacher) {
  auto classes = all();
  std::erase_if(classes, [&](const SchoolClass* each) { return !each->is_taught_by(teacher); });
  return classes;
}

// A name is first tried among the teacher's own classes. Another's can always be had as OWNER/NAME.
Verdict<SchoolClass*> School::find_for(TeacherId teacher, ClassId id, std::string_view name) {
  if (id != ClassId{}) {
    if (auto* found = find(id); found != nullptr && found->is_taught_by(teacher)) return found;
    return bad_value(say("class-gone", "that class has been deleted, or is not yours"));
  }
  const auto classes = taught_by(teacher);
  const auto full_name = [this](const SchoolClass* of) {
    return teachers.name_of(of->record().owner) + "/" + of->state.name();
  };
  std::vector<SchoolClass*> matches;
  std::vector<std::string_view> names;
  for (auto* each : classes) {
    names.emplace_back(each->state.name());
    const bool is_named = is_same_class_name(name, each->state.name());
    if (is_named && each->record().owner == teacher) return each;
    if (is_named || is_same_class_name(name, full_name(each))) matches.push_back(each);
  }
  if (matches.size() == 1) return matches[0];
  if (classes.empty()) return bad_value(no_class_yet());
  if (matches.empty()) return bad_value(look_up_name("class", name, names).error());
  return bad_value(fmt::format("{} classes are called {}: name the teacher too, as in {}", matches.size(),
                               quote(name), quote(full_name(matches[0]))));
}

SchoolClass& School::home_of(TeacherId teacher) {
  SchoolClass* home = nullptr;
  const auto rank = [&](const SchoolClass* of) {
    return std::pair(of->id() == teachers.current_class_of(teacher), of->record().owner == teacher);
  };
  for (auto* each : taught_by(teacher)) {
    // The default class takes the server's flags, so it is never another teacher's.
    if (each->record().is_archived ||
        (teacher == TeacherId::administrator && each->record().owner != teacher))
      continue;
    if (home == nullptr || rank(each) > rank(home)) home = each;
  }
  if (home == nullptr) home = find(lobby_of(teacher));
  if (home != nullptr) return *home;
  return put(
      {lobby_of(teacher), store::ClassRecord{.id = lobby_of(teacher), .owner = teacher, .shelf = teacher}});
}

std::string School::code_of(const SchoolClass& of) const {
  const bool is_default = of.id() == teachers.current_class_of(TeacherId::administrator);
  return of.record().is_archived || (is_default && is_open()) ? "" : of.record().code;
}

const std::string& School::change_code(SchoolClass& of) {
  auto code = make_join_code();
  const auto is_taken = [&](const std::string& digest) {
    return std::ranges::any_of(classes_, [&](const auto& entry) { return entry.second.has_code(digest); });
  };
  while (is_taken(code_digest(code))) code = make_join_code();
  of.set_code(std::move(code));
  return of.record().code;
}

Verdict<> School::check_name(const std::string& name, TeacherId owner, const SchoolClass* bearer) {
  for (const auto* other : all()) {
    if (other == bearer || other->record().owner != owner || !other->state.is_saved()) continue;
    if (is_same_class_name(name, other->state.name())) {
      return bad_value(say("class-exists", "there has been a class {name} already: add the date to its name",
                           {{"name", Insert::quoted(name)}}));
    }
  }
  return {};
}

Verdict<SchoolClass*> School::add_class(const std::string& name, TeacherId owner) {
  if (auto free = check_name(name, owner); !free) return tl::unexpected(free.error());
  if (classes_.size() >= protocol::max_classes) {
    return deny(Reason::over_limit,
                say("too-many-classes", "the server has its limit of {most} classes: delete an old one",
                    {{"most", protocol::max_classes}}));
  }
  const ClassId id{++last_id_};
  auto& added = put({id, store::ClassRecord{.id = id, .name = name, .owner = owner, .shelf = owner}});
  change_code(added);
  return &added;
}

void School::erase(SchoolClass& gone) {
  edit_rows({store::RowEdit::Kind::erase_class, gone.id()});
  std::erase(awake_, &gone);
  const auto id = gone.id();
  classes_.erase(id);
  preview_shelves_.erase(id);
}

SchoolClass& School::start_preview(TeacherId teacher, lessons::Shelf shelf, lessons::Lesson lesson,
                                   Instant now) {
  const ClassId id{store::first_unsaved_class + static_cast<std::uint32_t>(teacher)};
  auto* preview = find(id);
  if (preview == nullptr) {
    preview = &put({id, store::ClassRecord{.id = id, .name = "Preview", .owner = teacher, .shelf = teacher}});
    change_code(*preview);
  }
  edit_rows({store::RowEdit::Kind::erase_class, id});
  const auto& library = preview_shelves_.insert_or_assign(id, std::move(shelf)).first->second.library();
  wake(*preview, now);
  preview->start_lesson(std::move(lesson), teacher, library, now);
  return *preview;
}

bool School::has_several_classes() const {
  return std::ranges::count_if(classes_, [](const auto& entry) {
           return !entry.second.record().is_archived && entry.second.state.is_saved();
         }) > 1;
}

bool School::has_students() const {
  return std::ranges::any_of(
      awake_, [](const SchoolClass* each) { return each->registry().connected_students() > 0; });
}

void School::wake(SchoolClass& sleeper, Instant now) {
  if (sleeper.is_awake()) return;
  sleeper.wake(now);
  awake_.push_back(&sleeper);
}

void School::expire(Instant now) {
  std::vector<SchoolClass*> ended_previews;
  std::erase_if(awake_, [&](SchoolClass* each) {
    each->registry().expire(now);
    each->registry().reclaim_particles();
    if (each->registry().is_deserted(now)) each->sleep();
    if (!each->is_awake() && each->state.is_preview()) ended_previews.push_back(each);
    return !each->is_awake();
  });
  for (auto* each : ended_previews) erase(*each);
}

}  // namespace physroom::server
