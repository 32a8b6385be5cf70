#include "server/scenes/files/formula_text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numbers>

#include "common/name_lookup.hpp"
#include "common/text.hpp"
#include "server/scenes/files/units.hpp"

#include "common/number.hpp"

namespace physroom::scene_files {
namespace {

constexpr auto functions =
    std::to_array<std::string_view>({"sin", "cos", "tan", "asin", "acos", "atan", "atan2", "sqrt", "abs",
                                     "exp", "ln", "log10", "min", "max", "sign"});

/// Each sign as it may be typed, and what it is to muparser. The longer ones come first.
using Sign = std::pair<std::string_view, std::string_view>;
constexpr auto signs = std::to_array<Sign>(
    {{"<=", "$<="}, {">=", "$>="}, {"==", "$="}, {"!=", "$!"}, {"&&", "&&"}, {"||", "||"}, {"≤", "$<="},
     {"≥", "$>="},  {"<", "$<"},   {">", "$>"},  {"+", "+"},   {"-", "-"},   {"−", "-"},   {"–", "-"},
     {"*", "*"},    {"×", "*"},    {"·", "*"},   {"/", "/"},   {"÷", "/"},   {"^", "^"}});

constexpr std::string_view words_for_signs = "write && for \"and\", and || for \"or\"";

bool is_letter(char each) {
  return each == '_' || (each >= 'a' && each <= 'z') || (each >= 'A' && each <= 'Z');
}

std::string_view word_at(std::string_view text) {
  if (text.empty() || !is_letter(text[0])) return {};
  return {text.begin(), std::ranges::find_if_not(text, [](char each) {
            return is_letter(each) || is_digit(each) || each == '.';
          })};
}

class Translator {
 public:
  Translator(std::string_view text, const Formula::Resolve& resolve) : rest_(text), resolve_(resolve) {}

  Result<Translation> run() {
    for (skip_spaces(); !rest_.empty(); skip_spaces()) {
      token_ = rest_.data();
      if (const auto read = wants_value_ ? read_value() : read_operator(); !read)
        return tl::unexpected(read.error());
    }
    token_ = nullptr;
    if (wants_value_) return fail("it ends where a number or a name should follow");
    if (brackets_.size() > 1) return fail("a bracket is not closed");
    return std::move(result_);
  }

  /// Where the last word, number or sign began. Null once the text has ended.
  const char* token() const { return token_; }

 private:
  struct Bracket {
    bool is_call = false;
    bool has_compared = false;
  };

  bool take(std::string_view sign) {
    const bool is_next = rest_.starts_with(sign);
    if (is_next) rest_.remove_prefix(sign.size());
    return is_next;
  }
  void skip_spaces() { rest_ = trim(rest_); }
  /// Always succeeds.
  Result<> write(std::string_view text) {
    result_.expression.append(text) += ' ';
    return {};
  }

  Result<> open(bool is_call) {
    brackets_.push_back({is_call});
    result_.expression += '(';
    if (brackets_.size() > Formula::max_depth + 1)
      return fail("its brackets are more than {} deep", Formula::max_depth);
    return {};
  }

  Result<> read_value() {
    if (take("(")) return open(false);
    if (take("+")) return {};
    if (take("-") || take("−") || take("–")) {
      // muparser takes no two signs in a row.
      result_.expression.ends_with('-') ? result_.expression.pop_back() : result_.expression.push_back('-');
      return {};
    }
    if (is_digit(rest_[0]) || rest_[0] == '.') return read_number();
    if (rest_.starts_with("√")) return fail("it has √: write a square root as sqrt(...)");
    const auto word = take("π") ? "pi" : word_at(rest_);
    if (word.empty()) return fail("a number or a name should come before {}", quote(rest_));
    take(word);
    skip_spaces();
    if (take("(")) {
      const auto function = look_up_name("function", word, functions);
      if (!function) return tl::unexpected(function.error());
      result_.expression += functions[*function];
      result_.calls = true;
      return open(true);
    }
    wants_value_ = false;
    if (word == "pi") return write(fmt::format("{}", std::numbers::pi));
    return resolve_(word).and_then([this](int input) {
      result_.inputs.push_back(input);
      return write(fmt::format("v{}", result_.inputs.size() - 1));
    });
  }

  Result<> read_number() {
    double number = 0;
    const auto [end, error] = read_double(rest_.data(), rest_.data() + rest_.size(), number);
    if (error != std::errc()) return fail("{} does not begin with a finite number", quote(rest_));
    rest_ = {end, rest_.data() + rest_.size()};
    wants_value_ = false;
    return read_unit().and_then([&](double factor) -> Result<> {
      if (!std::isfinite(number * factor)) return fail("a number in it is too large");
      return write(fmt::format("{}", number * factor));
    });
  }

  // Beside a setting m, "2m" and "0.5 m * v^2" are products on a board, but "0.5 m" is a length.
  Result<> check_first_word() const {
    const auto word = word_at(trim(rest_));
    if (word == "and" || word == "or") return fail(words_for_signs);
    if (word == "g") return fail("g after a number could be grams or gravity: write kg, or else * before it");
    if (!is_unit(word) || !resolve_(word)) return {};
    const auto after = trim(trim(rest_).substr(word.size()));
    if (!rest_.starts_with(word) && !after.starts_with('*') && si_factor(word) == 1) return {};
    return fail(
        "{0} after a number could be a unit or the setting {0}: use SI with no unit, or else write * before "
        "it",
        word);
  }

  // A unit goes on past a slash only if another unit follows at once.
  Result<double> read_unit() {
    if (const auto clear = check_first_word(); !clear) return tl::unexpected(clear.error());
    skip_spaces();
    const auto start = rest_;
    while (true) {
      const auto symbol = rest_.starts_with("°") ? "°" : rest_.starts_with('%') ? "%" : word_at(rest_);
      if (symbol.empty()) return 1;
      if (!is_unit(symbol))
        return fail("{} after a number is not a unit: to multiply, write * before it", quote(symbol));
      take(symbol);
      result_.has_unit = true;
      (void)(take("²") || take("³") || take("^2") || take("^3"));
      const auto next = rest_.starts_with('/') ? word_at(rest_.substr(1)) : "";
      if (!is_unit(next) || next == "g" || rest_.substr(1 + next.size()).starts_with('('))
        return si_factor(start.substr(0, start.size() - rest_.size()));
      if (resolve_(next))
        return fail("{} could be a unit or a division by the setting {}: put spaces round the /",
                    quote(start.substr(0, start.size() - rest_.size() + 1 + next.size())), next);
      take("/");
    }
  }

  Result<> read_operator() {
    auto& bracket = brackets_.back();
    if (take("²")) return write("^2");
    if (take("³")) return write("^3");
    if (take(")")) {
      if (brackets_.size() == 1) return fail("a bracket is closed that was not opened");
      brackets_.pop_back();
      return write(")");
    }
    wants_value_ = true;
    if (take(",")) {
      bracket.has_compared = false;
      if (!bracket.is_call) return fail("it has a comma: write 0,5 as 0.5");
      return write(",");
    }
    const auto sign = std::ranges::find_if(signs, [this](const Sign& each) { return take(each.first); });
    if (sign == signs.end()) {
      if (rest_[0] == '=') return fail("it has a single =: to compare, write ==");
      if (word_at(rest_) == "and" || word_at(rest_) == "or") return fail(words_for_signs);
      return fail("a sign such as * or + should come before {}", quote(rest_));
    }
    const bool compares = sign->second.starts_with('$');
    if (compares && bracket.has_compared) return fail("it compares three things: write a < b && b < c");
    bracket.has_compared = compares || (bracket.has_compared && sign->second != "&&" && sign->second != "||");
    result_.compares |= compares;
    return write(sign->second);
  }

  std::string_view rest_;
  const char* token_ = nullptr;
  const Formula::Resolve& resolve_;
  Translation result_;
  bool wants_value_ = true;
  std::vector<Bracket> brackets_{1};
};

}  // namespace

Result<Translation> translate(std::string_view text, const Formula::Resolve& resolve,
                              std::size_t* stopped_at) {
  Translator translator(text, resolve);
  auto translation = translator.run();
  if (!translation && stopped_at != nullptr)
    *stopped_at = translator.token() != nullptr ? static_cast<std::size_t>(translator.token() - text.data())
                                                : text.size();
  return translation;
}

std::span<const std::string_view> function_names() { return functions; }

Result<std::string> check_name(std::string_view name) {
  constexpr std::size_t longest = 32;
  if (name.empty() || word_at(name) != name || name.find('.') != std::string_view::npos ||
      name.size() > longest)
    return fail("{} cannot be a name: use up to {} of the letters A to Z, digits and _, with no digit first",
                quote(name), longest);
  return std::string(name);
}

}  // namespace physroom::scene_files
