#include "server/drafts/answers.hpp"
#include "server/drafts/json.hpp"

namespace physroom::drafts {

std::string describe_shelf(const lessons::Shelf& shelf, protocol::TeacherId teacher) {
  const auto own = shelf.own_files();
  const auto is_own = [&](const auto& file) { return std::ranges::count(own, file) > 0; };
  const auto scene_of = [&](const scenes::SceneDefinition& each) {
    return toml::table{{"name", each.name},
                       {"title", each.title},
                       {"hasFile", each.file != nullptr},
                       {"isOwn", is_own(each.file)}};
  };
  const auto lesson_of = [&](const lessons::ShelvedLesson& each) {
    return toml::table{{"name", each.heading.name},
                       {"title", each.heading.title},
                       {"scenes", list_of(each.scenes, protocol::scene_name_in)},
                       {"hasFile", true},
                       {"isOwn", is_own(each.file)}};
  };
  return json_of(toml::table{{"teacher", static_cast<std::uint32_t>(teacher)},
                             {"edition", shelf.library().edition},
                             {"scenes", list_of(shelf.library(), scene_of)},
                             {"lessons", list_of(shelf.lessons(), lesson_of)},
                             {"ownNames", list_of(own, [](const auto& file) { return file->stem(); })}});
}

std::string describe_usage(const std::set<std::string>& scenes, const std::set<std::string>& titles) {
  return json_of(toml::table{{"scenes", list_of(scenes)}, {"titles", list_of(titles)}});
}

}  // namespace physroom::drafts
