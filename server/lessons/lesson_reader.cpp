#include <filesystem>

#include "common/name_lookup.hpp"
#include "protocol/codec.hpp"
#include "server/lessons/lesson.hpp"
#include "server/lessons/lesson_format.hpp"
#include "server/lessons/question_reader.hpp"
#include "server/toml/translations.hpp"

namespace physroom::lessons {
namespace {

using namespace toml_reading;

std::string paragraphs_of(const toml::node* node, std::string_view key) {
  return node != nullptr ? std::string(trim(text_of(*node, key))) : "";
}

std::vector<std::string> read_tools(const toml::node* list) {
  const auto tools = lesson_format()["tools"].words;
  std::vector<std::string> named;
  for_each_item(list, R"(tools, such as ["table", "ruler"])", [&](const toml::node& item) {
    const auto tool =
        tools[checked(look_up_name("tool", text_of(item, "a tool's name"), tools), item.source())];
    if (std::ranges::find(named, tool) == named.end()) named.emplace_back(tool);
  });
  return named;
}

class LessonReader {
 public:
  LessonReader(const toml::table& root, const scenes::SceneLibrary& library, Lesson& lesson)
      : entries_(*checked_root(&root, lesson.file), {}, lesson_format().keys),
        library_(library),
        lesson_(lesson) {}

  /// Gives how many steps there are.
  std::size_t read_heading() {
    constexpr std::size_t longest_summary = 300;
    constexpr int weeks_in_year = 52;
    lesson_.title = entries_.words("title");
    if (lesson_.title.empty()) lesson_.title = std::filesystem::path(lesson_.file.name).stem().string();
    lesson_.topic = entries_.words("topic");
    lesson_.summary = entries_.words("summary", {}, longest_summary);
    if (const auto* node = entries_["week"]) lesson_.week = whole_number_of(*node, "week", 1, weeks_in_year);
    if (const auto* node = entries_["scene"]) lesson_.scene = scene_named(*node);
    if (const auto* node = entries_["translations"]) lesson_.translations = read_translations(*node);
    const auto* steps = entries_["steps"];
    return steps != nullptr && steps->is_array() ? steps->as_array()->size() : 0;
  }

  void read_rest() {
    lesson_.instructions = paragraphs_of(entries_["instructions"], "instructions");
    lesson_.notes = paragraphs_of(entries_["notes"], "notes");
    lesson_.tools = read_tools(entries_["tools"]);
    if (const auto* node = entries_["group_size"])
      lesson_.group_size = whole_number_of(*node, "group_size", 1, protocol::seats_per_room);
    if (const auto* node = entries_["scenes"]) {
      for_each_entry(
          *node, "[scenes.balls]",
          [this](auto name) { return library_.resolve(protocol::scene_name_in(name)); },
          [this](const std::string& scene, const toml::node& table) {
            set_up(scene, 1, Entries(table, fmt::format("[scenes.{}]", scene), setup_format().keys));
          });
    }
    for_each_item(entries_["steps"], "steps, each under [[steps]]",
                  [this](const toml::node& step) { read_step(step); });
    check_sizes();
    check_translations();
  }

 private:
  static const toml::table* checked_root(const toml::table* root, const protocol::LessonFile& file) {
    if (protocol::is_scene_file(file))
      throw Mistake{1, "this is a scene, and not a lesson: put it on the shelf, or name it in a lesson"};
    if (root->empty()) throw Mistake{1, R"(the lesson is empty: begin with title = "...")"};
    return root;
  }

  std::string scene_named(const toml::node& node) const {
    return checked(library_.resolve(protocol::scene_name_in(text_of(node, "scene"))), node.source());
  }

  SetupReader& reader_of(const std::string& scene) {
    return readers_.try_emplace(scene, library_.at(scene)).first->second;
  }

  void set_up(const std::string& scene, int step, const Entries& entries) {
    auto& reader = reader_of(scene);
    reader.read(entries);
    lesson_.setups[scene].insert_or_assign(step, reader.setup());
  }

  void read_step(const toml::node& table) {
    const auto& setup_keys = setup_format().keys;
    const Entries entries(table, "[[steps]]", joined({step_format().keys, setup_keys}));
    auto& steps = lesson_.steps;
    if (steps.size() == protocol::max_steps)
      refuse(table.source(), fmt::format("a lesson has at most {} steps", protocol::max_steps));
    const auto number = static_cast<std::uint8_t>(steps.size() + 1);
    const auto scene_before = steps.empty() ? lesson_.first_scene(library_) : steps.back().scene;
    protocol::Step step{.title = entries.words("title"),
                        .text = paragraphs_of(entries["text"], "text"),
                        .scene = entries["scene"] != nullptr ? scene_named(*entries["scene"]) : scene_before,
                        .tools = read_tools(entries["tools"])};
    if (steps.empty()) lesson_.scene = step.scene;

    const auto has = [&](const KeyFormat& key) { return entries[key.name] != nullptr; };
    if (std::ranges::any_of(setup_keys, has) || !lesson_.setups.contains(step.scene))
      set_up(step.scene, number, entries);
    for_each_item(entries["questions"], "questions, each under [[steps.questions]]",
                  [&](const toml::node& node) { add_question(node, number, step); });

    // A prediction needs an apparatus that has not run yet.
    const bool changes_apparatus = steps.empty() || step.scene != scene_before ||
                                   std::ranges::any_of(std::span(setup_keys).first(apparatus_keys), has) ||
                                   std::ranges::any_of(step.questions, &protocol::Question::before_run);
    step.setup = changes_apparatus ? number : steps.back().setup;
    steps.push_back(std::move(step));
  }

  void add_question(const toml::node& table, int number, protocol::Step& step) {
    if (lesson_.keys.size() == protocol::max_questions)
      refuse(table.source(), fmt::format("a lesson has at most {} questions", protocol::max_questions));
    auto [question, key] = read_question(table, reader_of(step.scene));
    if (look_up("question", key.name, lesson_.keys))
      refuse(table.source(), fmt::format("there is a question {} already", quote(key.name)));
    key.step = number;
    key.place = step.questions.size();
    step.questions.push_back(std::move(question));
    lesson_.keys.push_back(std::move(key));
  }

  void check_translations() const {
    for (const auto& each : lesson_.translations) {
      const auto words = trim(each.original);
      const auto explains = [&](const QuestionKey& key) { return key.explanation == words; };
      if (words == "notes" || words == "explanation" ||
          (!words.empty() && (words == lesson_.notes || std::ranges::any_of(lesson_.keys, explains))))
        refuse(entries_["translations"]->source(),
               "students are sent the translations, so notes and explanations can have none");
    }
  }

  // Each goes in one message, and the instructions share theirs with the translations.
  void check_sizes() const {
    constexpr std::size_t longest_instructions = 16384;
    constexpr std::size_t longest_explanation = 4096;
    const auto check = [this](std::string_view key, std::string_view what, std::size_t bytes,
                              std::size_t most) {
      if (bytes <= most) return;
      throw Mistake{entries_[key] != nullptr ? entries_[key]->source().begin.line : 1,
                    fmt::format("{} take {} bytes, and the limit is {}", what, bytes, most)};
    };
    constexpr auto most_bytes = protocol::max_to_viewer_bytes - 256;
    check("instructions", "the instructions", lesson_.instructions.size(), longest_instructions);
    check("steps", "the steps", protocol::encode(lesson_.worksheet()).size(), most_bytes);
    check("notes", "the notes and the answers", protocol::encode(lesson_.teachers_notes()).size(),
          most_bytes);
    for (const auto& key : lesson_.keys)
      check("steps", fmt::format("the words that explain {}", quote(key.name)), key.explanation.size(),
            longest_explanation);
  }

  Entries entries_;
  const scenes::SceneLibrary& library_;
  Lesson& lesson_;
  std::map<std::string, SetupReader> readers_;
};

Result<> read_with(Lesson& lesson, const scenes::SceneLibrary& library,
                   const std::function<void(LessonReader&)>& use) {
  const auto name = clean_name(lesson.file.name, "name of the lesson's file", 255);
  if (!name) return tl::unexpected(name.error());
  if (lesson.file.text.size() > protocol::max_lesson_bytes)
    return fail("{}: a lesson holds at most {} bytes", *name, protocol::max_lesson_bytes);
  try {
    return read_toml(*name, lesson.file.text, [&](const toml::table& root) {
      LessonReader reader(root, library, lesson);
      use(reader);
    });
  } catch (const std::exception& error) {
    return fail("{}: one of its scenes failed: {}", *name, error.what());
  } catch (...) {
    return fail("{}: one of its scenes failed", *name);
  }
}

}  // namespace

Result<Lesson> parse(protocol::LessonFile file, const scenes::SceneLibrary& library) {
  Lesson lesson{.file = std::move(file)};
  return read_with(lesson, library,
                   [](LessonReader& reader) {
                     reader.read_heading();
                     reader.read_rest();
                   })
      .map([&] { return std::move(lesson); });
}

std::optional<Mistake> find_mistake(Lesson& lesson, const scenes::SceneLibrary& library) {
  return toml_reading::find_mistake(lesson.file.text, [&](const toml::table& root) {
    LessonReader reader(root, library, lesson);
    reader.read_heading();
    reader.read_rest();
  });
}

Result<protocol::ShelfLesson> parse_heading(const protocol::LessonFile& file,
                                            const scenes::SceneLibrary& library) {
  Lesson lesson{.file = file};
  std::size_t steps = 0;
  return read_with(lesson, library, [&](LessonReader& reader) { steps = reader.read_heading(); }).map([&] {
    return protocol::ShelfLesson{file.stem(),
                                 lesson.title,
                                 lesson.translations,
                                 lesson.topic,
                                 lesson.summary,
                                 lesson.scene,
                                 static_cast<std::uint8_t>(lesson.week),
                                 static_cast<std::uint8_t>(steps)};
  });
}

}  // namespace physroom::lessons
