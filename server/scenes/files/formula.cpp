#include "server/scenes/files/formula.hpp"

#include <muParser.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "common/text.hpp"
#include "server/scenes/files/formula_text.hpp"

namespace physroom::scene_files {
namespace {

/// muparser's operators can be given nothing but their two numbers.
thread_local std::vector<double>* margins_wanted = nullptr;

// Two numbers that differ only by the engine's error count as equal. Otherwise the speed of a ball at rest
// would keep rising above 0.
bool exceeds(double first, double second) {
  const double margin = second - first + 1e-10 * (1 + std::min(std::abs(first), std::abs(second)));
  if (margins_wanted != nullptr) margins_wanted->push_back(margin);
  return margin < 0;
}

bool differs(double first, double second) {
  const bool is_above = exceeds(first, second);
  return exceeds(second, first) || is_above;
}

void define_comparisons(mu::Parser& parser) {
  parser.DefineOprt("$<", [](double a, double b) { return exceeds(b, a) ? 1.0 : 0.0; }, mu::prCMP);
  parser.DefineOprt("$>", [](double a, double b) { return exceeds(a, b) ? 1.0 : 0.0; }, mu::prCMP);
  parser.DefineOprt("$<=", [](double a, double b) { return exceeds(a, b) ? 0.0 : 1.0; }, mu::prCMP);
  parser.DefineOprt("$>=", [](double a, double b) { return exceeds(b, a) ? 0.0 : 1.0; }, mu::prCMP);
  parser.DefineOprt("$=", [](double a, double b) { return differs(a, b) ? 0.0 : 1.0; }, mu::prCMP);
  parser.DefineOprt("$!", [](double a, double b) { return differs(a, b) ? 1.0 : 0.0; }, mu::prCMP);
}

}  // namespace

// A parser takes some kilobytes, and a shelf has a thousand formulas. So each keeps only the functions that
// it calls, and one that is just a name or a number needs none.
struct Formula::Compiled {
  explicit Compiled(Translation from) : translation(std::move(from)), variables(translation.inputs.size()) {
    if (trim(translation.expression) == "v0") return;
    parser = std::make_unique<mu::Parser>();
    parser->EnableOptimizer(false);  // it would reorder the arithmetic
    parser->ClearConst();
    if (!translation.calls) parser->ClearFun();
    if (translation.compares) define_comparisons(*parser);
    for (std::size_t i = 0; i < variables.size(); ++i)
      parser->DefineVar(fmt::format("v{}", i), &variables[i]);
    parser->SetExpr(translation.expression);
    parser->Eval();  // which compiles it
  }

  Translation translation;
  std::vector<double> variables;
  std::unique_ptr<mu::Parser> parser;
};

struct Formula::Combined {
  std::vector<Formula> operands;
  Rule rule;
  std::vector<int> inputs;
  std::size_t steps = 1;
};

Formula Formula::combine(std::vector<Formula> operands, Rule rule) {
  Combined combined{std::move(operands), std::move(rule)};
  std::set<int> inputs;
  for (const auto& each : combined.operands) {
    inputs.insert(each.inputs().begin(), each.inputs().end());
    combined.steps += each.steps();
  }
  combined.inputs.assign(inputs.begin(), inputs.end());
  Formula formula;
  formula.combined_ = std::make_shared<Combined>(std::move(combined));
  return inputs.empty() ? Formula(formula.value({})) : formula;
}

std::size_t Formula::steps() const { return combined_ ? combined_->steps : 1; }

Result<Formula> Formula::compile(std::string_view text, const Resolve& resolve, std::size_t* stopped_at) {
  const auto refusal = [&](std::string_view why) { return fail("in the formula {}: {}", quote(text), why); };
  if (text.size() > max_bytes) return refusal(fmt::format("it is over {} bytes long", max_bytes));
  auto translation = translate(text, resolve, stopped_at);
  if (!translation) return refusal(translation.error().english);
  try {
    Formula formula;
    formula.compiled_ = std::make_shared<Compiled>(*std::move(translation));
    return formula.inputs().empty() && !formula.compares() ? Formula(formula.value({})) : formula;
  } catch (const mu::ParserError& error) {
    const bool is_count = error.GetCode() == mu::ecTOO_MANY_PARAMS || error.GetCode() == mu::ecTOO_FEW_PARAMS;
    return refusal(is_count ? error.GetToken() + " is given the wrong number of values"
                            : "it cannot be read");
  }
}

double Formula::value(const Read& read, std::vector<double>* margins) const {
  if (combined_) {
    std::vector<double> values(combined_->operands.size());
    std::ranges::transform(combined_->operands, values.begin(),
                           [&](const Formula& each) { return each.value(read); });
    return combined_->rule(values);
  }
  if (!compiled_) return constant_;
  if (!compiled_->parser) return read(inputs()[0]);
  std::ranges::transform(compiled_->translation.inputs, compiled_->variables.begin(), std::cref(read));
  margins_wanted = margins;
  const double result = compiled_->parser->Eval();
  margins_wanted = nullptr;
  return result;
}

std::span<const int> Formula::inputs() const {
  if (combined_) return combined_->inputs;
  return compiled_ ? std::span(compiled_->translation.inputs) : std::span<int>();
}

bool Formula::compares() const { return compiled_ && compiled_->translation.compares; }

}  // namespace physroom::scene_files
