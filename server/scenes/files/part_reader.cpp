#include "server/scenes/files/part_reader.hpp"

#include <charconv>
#include <ranges>

#include "common/name_lookup.hpp"
#include "protocol/settings.hpp"
#include "server/scenes/files/relations.hpp"

namespace physroom::scene_files {
namespace {

using namespace toml_reading;
using Type = KeyFormat::Type;

std::uint32_t read_colour(const toml::node& node) {
  const auto colours = named_colours();
  const auto typed = text_of(node, "colour");
  const auto text = trim(typed);
  if (!text.starts_with('#')) return colours[checked(look_up("colour", text, colours), node.source())].rgb;
  std::uint32_t rgb = 0;
  if (text.size() != 7 || std::from_chars(&text[1], &text[6] + 1, rgb, 16).ptr != &text[6] + 1)
    refuse(node.source(), R"(a colour is a name, or # and six digits, such as "#FF8800")");
  return rgb;
}

class FieldReader {
 public:
  explicit FieldReader(SceneFile& file) : file_(file) {}

  /// `is` has been read already.
  void read_part(std::size_t index, const toml::node& node) {
    auto& part = file_.parts[index];
    part_ = index;
    part.fields = read_table(*part.format, node, fmt::format("the {} {}", part.format->name, part.name));
  }

  const std::vector<Relation>& relations() const { return relations_; }

  Field read(const KeyFormat& key, const toml::node& node) {
    Field field{.line = node.source().begin.line, .column = node.source().begin.column};
    const auto name = key.name;
    switch (key.type) {
      case Type::number: field.number = read_formula(node, name, Scope::part, file_); break;
      case Type::live_number: field.number = read_formula(node, name, Scope::force, file_); break;
      case Type::vector: field.points = {{.at = read_vector(node, name)}}; break;
      case Type::point: field.points = {read_point(node, name)}; break;
      case Type::body: field.points = {{read_body(node, name)}}; break;
      case Type::word: field.word = read_word(node, name, key.words); break;
      case Type::position: field.points = {read_position(node, name, name, 0)}; break;
      case Type::positions:
        for (const auto& item : list_of(node, name))
          field.points.push_back(read_position(item, "each point", name, field.points.size()));
        break;
      case Type::part: field.points = {{read_part_name(node, name, file_)}}; break;
      case Type::path:
        for (const auto& item : list_of(node, name)) field.points.push_back(read_point(item, "each point"));
        break;
      case Type::pair:
        for (const auto& item : list_of(node, name))
          field.points.push_back({read_part_name(item, "each part", file_)});
        if (field.points.size() != 2) refuse(node.source(), fmt::format("{} must name two parts", name));
        break;
      case Type::track:
        field.points = {
            {read_part_of(node, name, "a track", [](PartType type) { return type == PartType::track; })}};
        break;
      case Type::flag: field.flag = read_flag(node, name); break;
      case Type::place: return read({name, node.is_array() ? Type::vector : Type::number}, node);
      case Type::text:
        field.word =
            checked(clean_name(text_of(node, name), name, protocol::max_name_characters), node.source());
        break;
      case Type::colour: field.code = read_colour(node); break;
      case Type::seat: field.code = read_seat(node); break;
      case Type::settings: field.settings = read_settings(node, name); break;
      default: throw std::logic_error("no part has a key of that type");
    }
    return field;
  }

 private:
  std::map<std::string_view, Field> read_table(const TableFormat& format, const toml::node& node,
                                               std::string_view subject) {
    const auto& keys = format.keys;
    const bool is_part = &format == file_.parts[part_.value_or(0)].format;
    const auto find = [&](std::string_view key) {
      return is_part && key == "is"
                 ? keys.size()
                 : look_up(fmt::format("key of a {} called", is_part ? format.name : "place"), key, keys);
    };
    std::map<std::string_view, Field> fields;
    for_each_entry(node, {}, find, [&](std::size_t key, const toml::node& value) {
      if (key < keys.size()) fields[keys[key].name] = read(keys[key], value);
    });
    for (const auto& key : keys) {
      if (key.is_required && !fields.contains(key.name))
        refuse(node.source(), fmt::format("{} needs `{}`", subject, key.name));
    }
    return fields;
  }

  /// A relative place is left empty, until resolve() fills it in.
  PointEntry read_position(const toml::node& node, std::string_view what, std::string_view key,
                           std::size_t point) {
    if (!node.is_table() || !part_) return {.at = read_vector(node, what)};
    const auto formats = relation_formats() | std::views::reverse;
    const auto format = std::ranges::find_if(
        formats, [&](const TableFormat& each) { return node.as_table()->contains(each.name); });
    if (format == formats.end())
      refuse(node.source(),
             fmt::format("{} must be [x, y], or have `length`, `under`, `rests_on` or `end_of`", what));
    relations_.push_back({*part_, key, point, &*format, read_table(*format, node, "this place")});
    return {};
  }

  const toml::array& list_of(const toml::node& node, std::string_view what) {
    const auto* list = node.as_array();
    if (list == nullptr || list->size() < 2)
      refuse(node.source(), fmt::format("{} must be a list of two or more, in [ ]", what));
    points_ += list->size();
    if (points_ > max_points)
      refuse(node.source(), fmt::format("a scene's lists hold at most {} points between them", max_points));
    return *list;
  }

  std::array<Formula, 2> read_vector(const toml::node& node, std::string_view what) {
    const auto* list = node.as_array();
    if (list == nullptr || list->size() != 2)
      refuse(node.source(), fmt::format("{} must be [x, y]{}", what,
                                        list != nullptr && list->size() > 2 ? "; write 0,5 as 0.5" : ""));
    return {read_formula((*list)[0], "x", Scope::part, file_),
            read_formula((*list)[1], "y", Scope::part, file_)};
  }

  SettingSet read_settings(const toml::node& node, std::string_view what) const {
    SettingSet settings;
    const auto add = [&](const toml::node& item) {
      const auto index = checked(find_setting(text_of(item, "a setting's name"), file_), item.source());
      if (!protocol::is_numeric(file_.settings[index].setting))
        refuse(item.source(), "a setting with `choices` cannot be dragged");
      settings.set(index);
    };
    if (const auto* list = node.as_array(); list != nullptr && list->size() <= 2) {
      std::ranges::for_each(*list, add);
    } else if (node.is_string()) {
      add(node);
    } else if (node.value_exact<bool>() != false) {
      refuse(node.source(), fmt::format("{} must be a setting's name, a list of two, or false", what));
    }
    return settings;
  }

  static std::string_view read_word(const toml::node& node, std::string_view what,
                                    std::span<const std::string_view> words) {
    return words[checked(look_up_name(fmt::format("\"{}\" called", what), text_of(node, what), words),
                         node.source())];
  }

  std::size_t read_part_of(const toml::node& node, std::string_view what, std::string_view wanted,
                           bool (*fits)(PartType)) const {
    const auto index = read_part_name(node, what, file_);
    const auto& part = file_.parts[index];
    if (!fits(part.format->type))
      refuse(node.source(),
             fmt::format("{} must name {}, and {} is a {}", what, wanted, part.name, part.format->name));
    return index;
  }

  std::size_t read_body(const toml::node& node, std::string_view what) const {
    return read_part_of(node, what, "a ball, cart, beam or wheel", is_body);
  }

  PointEntry read_point(const toml::node& node, std::string_view what) {
    constexpr auto keys = std::to_array<std::string_view>({"on", "at", "side"});
    if (node.is_string()) return {read_body(node, what)};
    if (node.is_array()) return {.at = read_vector(node, what)};
    PointEntry point;
    for_each_entry(
        node, R"({ on = "bar", at = [0, 1] }, or else a body's name or [x, y])",
        [&](auto key) { return look_up_name("key", key, keys); },
        [&](std::size_t key, const toml::node& value) {
          if (key == 0) point.part = read_body(value, "on");
          if (key == 1) point.at = read_vector(value, "at");
          if (key == 2) point.side = read_word(value, "side", side_words());
        });
    if (!point.part) refuse(node.source(), "this point needs `on`, the name of its body");
    return point;
  }

  SceneFile& file_;
  std::size_t points_ = 0;
  /// The one that is being read.
  std::optional<std::size_t> part_;
  std::vector<Relation> relations_;
};

const PartFormat& format_of(const std::string& name, const toml::node& node) {
  const auto* type = node.is_table() ? node.as_table()->get("is") : nullptr;
  if (type == nullptr)
    refuse(node.source(),
           fmt::format(R"({0} must say what it is, as in {0} = {{ is = "ball", at = [0, 1] }})", name));
  using Other = std::pair<std::string_view, std::string_view>;
  constexpr auto other_words = std::to_array<Other>({{"string", "rope"},
                                                     {"thread", "rope"},
                                                     {"cord", "rope"},
                                                     {"pulley", "wheel"},
                                                     {"block", "cart"},
                                                     {"trolley", "cart"},
                                                     {"hinge", "pin"},
                                                     {"wall", "surface"},
                                                     {"floor", "surface"}});
  const auto typed = text_of(*type, "is");
  if (const auto other = std::ranges::find(other_words, fold(typed), &Other::first);
      other != other_words.end())
    refuse(type->source(),
           fmt::format("no kind of part {}; did you mean \"{}\"?", quote(typed), other->second));
  return part_formats()[checked(look_up("kind of part", typed, part_formats()), type->source())];
}

}  // namespace

Field read_view(const toml::node& node, SceneFile& file) {
  if (!node.is_array() || node.as_array()->size() != 2 || !node.as_array()->front().is_array())
    refuse(node.source(), "view must be two corners: [[left, bottom], [right, top]]");
  return FieldReader(file).read(top_format()["view"], node);
}

// A part may name one that comes later, so all are listed before any is read.
void read_parts(const toml::node& table, SceneFile& file) {
  std::vector<const toml::node*> nodes;
  std::map<PartType, int> counts;
  for_each_entry(table, "[parts]", check_name, [&](const std::string& name, const toml::node& node) {
    const auto& format = format_of(name, node);
    file.parts.push_back({name,
                          node.source().begin.line,
                          &format,
                          counts[is_body(format.type) ? PartType::ball : format.type]++,
                          {},
                          node.source().begin.column});
    nodes.push_back(&node);
    if (nodes.size() > max_parts || std::cmp_greater(counts[PartType::ball], max_bodies))
      refuse(node.source(),
             fmt::format("a scene has at most {} parts, of which {} are bodies", max_parts, max_bodies));
    if (std::cmp_greater(counts[PartType::gate], max_gates))
      refuse(node.source(), fmt::format("a scene has at most {} gates", max_gates));
  });

  FieldReader reader(file);
  for (std::size_t i = 0; i < nodes.size(); ++i) reader.read_part(i, *nodes[i]);
  resolve(reader.relations(), file);
}

}  // namespace physroom::scene_files
