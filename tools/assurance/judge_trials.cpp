// Measures how sharp and how fair the judge is, for reports/assurance.md.
//
//   assurance mutants|fairness|formulas|faults [GLOB [SEED]]
//
// The first three print a table with a heading row, and tabs between the cells. `formulas` is the
// fairness of the other common formulas. `faults` prints records for `plumbline judge`: the worst
// fault of each unmutated engine in each operation and family, and of each other formula.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <charconv>
#include <cstdio>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

#include "conform/catalog/catalog.hpp"
#include "conform/runner/parallel.hpp"
#include "conform/runner/selection.hpp"
#include "conform/wire/codec.hpp"
#include "test_support/plain/engines.hpp"
#include "test_support/plain/trials.hpp"

namespace plumbline::plain {
namespace {

using namespace conform;

/// Catches after which a mutant is left alone.
constexpr std::size_t plenty = 5;

/// Enough to see 1 fault in 10,000, however slow the operation is.
constexpr std::size_t ordinary_draws = 30'000;

/// Of each other family, for an operation of cost 1.
constexpr std::size_t family_draws = 500;

/// In floats, then in doubles.
std::vector<Record> records(const Operation& operation, Family family, std::uint64_t seed) {
  const std::size_t draws =
      family == Family::ordinary ? ordinary_draws : family_draws / operation.cost();
  return survey(std::array{&in_floats(), &in_doubles()}, operation, family, draws, seed);
}

/// Some of the other formulas have faults, and this is enough to give their rate.
constexpr std::size_t formula_draws = 100'000;

std::vector<Record> records(const Operation& operation, const OtherFormula& formula,
                            std::uint64_t seed) {
  return survey(std::array{&formula.in_floats, &formula.in_doubles}, operation, Family::ordinary,
                formula_draws, seed);
}

std::string mutant_rows(const Operation& operation, std::uint64_t seed) {
  std::string rows;
  for (const Hunt& each : hunt(operation, seed, plenty)) {
    const auto& [exchange, judgement] = each.first;
    rows += fmt::format("{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\n", operation.name, each.mutant->name,
                        each.mutant->excuse, each.caught, exchange.request.family,
                        name_of(judgement.kind), judgement.clause, judgement.units,
                        is_mostly_repaired(*each.mutant) ? operation.group() : operation.name);
  }
  return rows;
}

std::string fairness_rows(const Operation& operation, std::uint64_t seed) {
  std::string rows;
  for (const Family family : all_families()) {
    if (family == Family::extreme) continue;
    const std::vector<Record> both = records(operation, family, seed);
    rows += fmt::format("{}\t{}\t{}\t{}\t{}\t{}\t{}\n", operation.name, name_of(family),
                        both[0].judged, both[0].faults, both[1].faults,
                        both[0].worst.judgement.units, slack_of(operation, {}));
  }
  return rows;
}

std::string formula_rows(const Operation& operation, std::uint64_t seed) {
  std::string rows;
  for (const OtherFormula& formula : other_formulas()) {
    if (formula.operation != operation.name) continue;
    const std::vector<Record> both = records(operation, formula, seed);
    rows += fmt::format("{}\t{}\t{}\t{}\t{}\t{}\n", operation.name, formula.name, both[0].judged,
                        both[0].faults, both[1].faults, both[0].worst.judgement.units);
  }
  return rows;
}

std::string worst_faults(const Operation& operation, std::uint64_t seed) {
  std::string lines;
  const auto add = [&](const std::vector<Record>& both) {
    for (const Record& record : both) {
      const auto& [request, reply] = record.worst.exchange;
      if (record.faults > 0) write_record(lines, request, reply);
    }
  };
  for (const Family family : all_families()) {
    if (family != Family::extreme) add(records(operation, family, seed));
  }
  for (const OtherFormula& formula : other_formulas()) {
    if (formula.operation == operation.name) add(records(operation, formula, seed));
  }
  return lines;
}

struct Part {
  std::string_view heading;
  std::string (*lines)(const Operation&, std::uint64_t seed);
};

std::uint64_t seed_from(const std::string& word) {
  std::uint64_t seed = 0;
  const char* const end = word.data() + word.size();
  const auto [rest, error] = std::from_chars(word.data(), end, seed);
  if (error != std::errc{} || rest != end) {
    throw std::invalid_argument("the seed is not a whole number");
  }
  return seed;
}

void print(const std::vector<std::string>& words) {
  const std::map<std::string, Part> parts{
      {"mutants",
       {"operation\tmutant\texcuse\tcatches\tfamily\tkind\tclause\tunits\tscope\n", mutant_rows}},
      {"fairness",
       {"operation\tfamily\tcases\tfloat_faults\tdouble_faults\tworst\tslack\n", fairness_rows}},
      {"formulas",
       {"operation\tformula\tcases\tfloat_faults\tdouble_faults\tworst\n", formula_rows}},
      {"faults", {"", worst_faults}}};
  if (words.empty() || words.size() > 3 || !parts.contains(words[0])) {
    throw std::invalid_argument("usage: assurance mutants|fairness|formulas|faults [GLOB [SEED]]");
  }
  const Part& part = parts.at(words[0]);
  const Selection selection{.globs = {words.size() > 1 ? words[1] : "*"}};
  selection.require_known_operations();
  const std::uint64_t seed = words.size() > 2 ? seed_from(words[2]) : Suite{}.seed;

  std::vector<std::string> lines(operations().size());
  parallel_for(lines.size(), [&](std::size_t i) {
    const Operation& operation = operations()[i];
    if (selection.takes_operation(operation.name)) lines[i] = part.lines(operation, seed);
  });
  fmt::print("{}{}", part.heading, fmt::join(lines, ""));
}

}  // namespace
}  // namespace plumbline::plain

int main(int argc, char** argv) {
  try {
    plumbline::plain::print({argv + 1, argv + argc});
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "assurance: %s\n", error.what());
    return 2;
  }
}
