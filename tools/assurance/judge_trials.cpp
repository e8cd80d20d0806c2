// Measures how sharp and how fair the judge is, for reports/assurance.md.
//
//   assurance mutants|fairness|faults [GLOB [SEED]]
//
// The first two print a table with a heading row, and tabs between the cells. `faults` prints
// records for `plumbline judge`: each unmutated engine's worst fault in each operation and family.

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

std::string mutant_rows(const Operation& operation, std::uint64_t seed) {
  std::string rows;
  for (const Hunt& each : hunt(operation, seed, plenty)) {
    const auto& [exchange, judgement] = each.first;
    rows += fmt::format("{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\n", operation.name, each.mutant->name,
                        each.mutant->excuse, each.caught, exchange.request.family,
                        name_of(judgement.kind), judgement.clause, judgement.units);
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

std::string worst_faults(const Operation& operation, std::uint64_t seed) {
  std::string lines;
  for (const Family family : all_families()) {
    if (family == Family::extreme) continue;
    for (const Record& record : records(operation, family, seed)) {
      const auto& [request, reply] = record.worst.exchange;
      if (record.faults > 0) write_record(lines, request, reply);
    }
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
       {"operation\tmutant\texcuse\tcatches\tfamily\tkind\tclause\tunits\n", mutant_rows}},
      {"fairness",
       {"operation\tfamily\tcases\tfloat_faults\tdouble_faults\tworst\tslack\n", fairness_rows}},
      {"faults", {"", worst_faults}}};
  if (words.empty() || words.size() > 3 || !parts.contains(words[0])) {
    throw std::invalid_argument("usage: assurance mutants|fairness|faults [GLOB [SEED]]");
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
