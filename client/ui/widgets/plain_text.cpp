#include "client/ui/widgets/plain_text.hpp"

#include <md4c.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <vector>

#include "common/text.hpp"

namespace physroom::ui {
namespace {

constexpr auto tex_symbols = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"alpha", "α"},  {"beta", "β"},
     {"gamma", "γ"},  {"Delta", "Δ"},
     {"delta", "δ"},  {"theta", "θ"},
     {"lambda", "λ"}, {"mu", "μ"},
     {"pi", "π"},     {"rho", "ρ"},
     {"sigma", "σ"},  {"Sigma", "Σ"},
     {"tau", "τ"},    {"phi", "φ"},
     {"omega", "ω"},  {"times", " × "},
     {"cdot", "·"},   {"approx", " ≈ "},
     {"pm", " ± "},   {"le", " ≤ "},
     {"ge", " ≥ "},   {"propto", " is proportional to "},
     {"circ", "°"},   {"sqrt", "√"},
     {"left", ""},    {"right", ""},
     {"text", ""},    {"mathrm", ""},
     {"quad", "  "},  {",", " "},
     {";", " "},      {" ", " "},
     {"!", ""}});

class TexReader {
 public:
  explicit TexReader(std::string_view tex) : rest_(tex) {}

  /// To the end, or to the brace that closes this group.
  std::string group(int depth = 0) {
    std::string text;
    while (!rest_.empty() && (rest_[0] != '}' || depth == 0)) text += item(depth);
    rest_.remove_prefix(rest_.empty() ? 0 : 1);
    return text;
  }

 private:
  std::string item(int depth) {
    constexpr int deepest = 20;
    if (rest_.empty()) return {};
    const auto first = first_characters(rest_, 1);
    rest_.remove_prefix(first.size());
    if (depth == deepest) return std::string(first);
    if (first == "{") return group(depth + 1);
    if (first == "\\") return command(depth + 1);
    if (first == "_") return "_" + argument(depth + 1);
    if (first != "^") return first == "~" ? " " : std::string(first);
    const auto power = argument(depth + 1);
    return power == "2" ? "²" : power == "3" ? "³" : power == "°" ? power : "^" + power;
  }

  /// In brackets, unless it is one name or one number.
  std::string argument(int depth) {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(' '), rest_.size()));
    const auto text = item(depth);
    const auto tokens = tokens_of(text);
    return tokens.size() <= 1 ? text : "(" + text + ")";
  }

  std::string command(int depth) {
    const auto letters =
        std::ranges::find_if_not(rest_, [](unsigned char each) { return std::isalpha(each) != 0; }) -
        rest_.begin();
    const auto name = letters > 0 ? rest_.substr(0, letters) : first_characters(rest_, 1);
    rest_.remove_prefix(name.size());
    if (name.ends_with("frac")) {
      const auto above = argument(depth);
      return above + "/" + argument(depth) + " ";
    }
    const auto symbol = std::ranges::find(
        tex_symbols, name, &decltype(tex_symbols)::value_type::first);  // NOLINT(*-qualified-auto)
    const std::string text(symbol != tex_symbols.end() ? symbol->second : name);
    return name == "sqrt"                               ? text + argument(depth)
           : symbol == tex_symbols.end() && letters > 0 ? " " + text + " "
                                                        : text;
  }

  std::string_view rest_;
};

struct PlainWriter {
  void end_line(std::string_view breaks = "\n") {
    if (!text.empty() && !text.ends_with("• ") && !text.ends_with(". "))
      text = std::string(text.substr(0, text.find_last_not_of('\n') + 1)).append(breaks);
  }

  static int enter_block(MD_BLOCKTYPE type, void* detail, void* self) {
    auto& writer = *static_cast<PlainWriter*>(self);
    auto& lists = writer.next_numbers;
    if (type == MD_BLOCK_UL) lists.push_back(0);
    if (type == MD_BLOCK_OL) lists.push_back(std::max(static_cast<MD_BLOCK_OL_DETAIL*>(detail)->start, 1U));
    if (type == MD_BLOCK_LI || type == MD_BLOCK_TR) writer.end_line();
    if (type == MD_BLOCK_LI) writer.text += lists.back() == 0 ? "• " : std::to_string(lists.back()++) + ". ";
    if (type == MD_BLOCK_P || type == MD_BLOCK_H || type == MD_BLOCK_CODE || type == MD_BLOCK_TABLE)
      writer.end_line("\n\n");
    return 0;
  }

  static int leave_block(MD_BLOCKTYPE type, void* /*detail*/, void* self) {
    auto& writer = *static_cast<PlainWriter*>(self);
    if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) writer.next_numbers.pop_back();
    if (type == MD_BLOCK_TD || type == MD_BLOCK_TH) writer.text += "  |  ";
    return 0;
  }

  static int pass_span(MD_SPANTYPE /*type*/, void* /*detail*/, void* /*self*/) { return 0; }

  static int add_text(MD_TEXTTYPE type, const MD_CHAR* words, MD_SIZE size, void* self) {
    const std::string_view piece(words, size);
    static_cast<PlainWriter*>(self)->text += type == MD_TEXT_LATEXMATH ? TexReader(piece).group()
                                             : type == MD_TEXT_SOFTBR  ? " "
                                                                       : std::string(piece);
    return 0;
  }

  std::string text;
  /// For each list that is open. 0 for one with bullets.
  std::vector<unsigned> next_numbers;
};

}  // namespace

std::string plain_text_of(std::string_view markdown) {
  const MD_PARSER parser{.flags = MD_FLAG_NOHTML | MD_FLAG_LATEXMATHSPANS | MD_FLAG_TABLES,
                         .enter_block = PlainWriter::enter_block,
                         .leave_block = PlainWriter::leave_block,
                         .enter_span = PlainWriter::pass_span,
                         .leave_span = PlainWriter::pass_span,
                         .text = PlainWriter::add_text};
  PlainWriter writer;
  md_parse(markdown.data(), static_cast<MD_SIZE>(markdown.size()), &parser, &writer);
  return writer.text;
}

}  // namespace physroom::ui
