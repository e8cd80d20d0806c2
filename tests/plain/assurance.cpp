// Prints the evidence that the judge is sharp and fair, as Markdown.
//
//   assurance [all|mutants|fairness|families|faults [GLOB [SEED]]]
//
// `faults` prints records for `plumbline judge` instead: the worst of each count in the tables of
// the unmutated engines. The exit status is 1 if a mutant survives or the judge is unfair.

#include <fmt/format.h>

#include <array>
#include <charconv>
#include <cmath>
#include <cstdio>
#include <limits>
#include <map>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "conform/catalog/catalog.hpp"
#include "conform/runner/parallel.hpp"
#include "conform/runner/selection.hpp"
#include "conform/wire/codec.hpp"
#include "tests/plain/engines.hpp"
#include "tests/plain/trials.hpp"

namespace plumbline::plain {
namespace {

using namespace conform;

constexpr std::size_t unlimited = std::numeric_limits<std::size_t>::max();

/// Catches after which a mutant is left alone.
constexpr std::size_t plenty = 5;

/// Of each family but `ordinary`, for an operation of cost 1.
constexpr std::size_t family_draws = 2'000;

struct Run {
  std::vector<const Operation*> operations;
  std::uint64_t seed = 1;

  /// The result of `work` for each operation.
  template <class Work>
  auto each(Work work) const {
    std::vector<decltype(work(*operations.front()))> results(operations.size());
    parallel_for(operations.size(), [&](std::size_t i) { results[i] = work(*operations[i]); });
    return results;
  }

  /// In floats, then in doubles.
  std::vector<Record> records(const Operation& operation, Family family) const {
    const std::size_t draws =
        family == Family::ordinary ? unlimited : family_draws / operation.cost;
    return survey(std::array{&in_floats(), &in_doubles()}, operation, family, draws, seed);
  }
};

std::string size_of(const Judgement& judgement) {
  if (std::isinf(judgement.units)) return "no size";
  return fmt::format(fmt::runtime(judgement.units < 1e6 ? "{:.1f}" : "{:.1e}"), judgement.units);
}

std::string catcher_of(const Hunt& hunt) {
  if (hunt.caught == 0) return hunt.mutant->excuse.empty() ? "**survives** | |" : "excused | |";
  const auto& [exchange, judgement] = hunt.first;
  return fmt::format("{} `{}` | {}, {} | {}", exchange.request.family, exchange.request.id,
                     name_of(judgement.kind), judgement.clause, size_of(judgement));
}

bool print_mutants(const Run& run) {
  const auto hunts = run.each([&](const Operation& each) { return hunt(each, run.seed, plenty); });
  std::string rows;
  std::map<std::string_view, std::string_view> excuses;
  std::set<const Mutant*> tried;
  std::set<const Mutant*> survivors;
  std::size_t trials = 0;
  for (std::size_t i = 0; i < hunts.size(); ++i) {
    for (const Hunt& each : hunts[i]) {
      rows += fmt::format("| `{}` | {} | {} | {} |\n", run.operations[i]->name, each.mutant->name,
                          each.caught, catcher_of(each));
      if (!each.mutant->excuse.empty()) {
        excuses.emplace(each.mutant->name, each.mutant->excuse);
        continue;
      }
      ++trials;
      tried.insert(each.mutant);
      if (each.caught == 0) survivors.insert(each.mutant);
    }
  }
  fmt::print(
      "## Is the judge sharp?\n\n"
      "The `quick` level, with seed {} and without `extreme`, catches {} of {} mutants of a plain "
      "binary32 engine. A catch is a fault on a case that the unmutated engine passes. A mutant "
      "counts as caught only if that happens in every operation that reaches it: {} trials.\n\n"
      "| operation | mutant | catches, up to {} | first catch | its fault | units |\n"
      "| --- | --- | ---: | --- | --- | ---: |\n{}\n",
      run.seed, tried.size() - survivors.size(), tried.size(), trials, plenty, rows);
  if (!excuses.empty()) {
    fmt::print("{} more are not faults:\n\n| mutant | reason |\n| --- | --- |\n", excuses.size());
    for (const auto& [name, excuse] : excuses) fmt::print("| {} | {} |\n", name, excuse);
    fmt::print("\n");
  }
  return survivors.empty();
}

bool print_fairness(const Run& run) {
  const auto records =
      run.each([&](const Operation& each) { return run.records(each, Family::ordinary); });
  fmt::print(
      "## Is the judge fair?\n\n"
      "The unmutated engine on the `ordinary` cases of the `deep` level, with seed {}. It may have "
      "1 fault in 10,000 in binary32, and none in doubles. The largest error is in units.\n\n"
      "| operation | cases | binary32 faults | per 10,000 | largest error | slack | double faults "
      "|\n"
      "| --- | ---: | ---: | ---: | ---: | ---: | ---: |\n",
      run.seed);
  bool fair = true;
  for (std::size_t i = 0; i < records.size(); ++i) {
    const Record& floats = records[i][0];
    const Record& doubles = records[i][1];
    const double rate =
        1e4 * static_cast<double>(floats.faults) / static_cast<double>(floats.judged);
    fair = fair && rate <= 1 && doubles.faults == 0;
    fmt::print("| `{}` | {} | {} | {:.2f} | {} | {} | {} |\n", run.operations[i]->name,
               floats.judged, floats.faults, rate, size_of(floats.worst.judgement),
               slack_of(*run.operations[i], {}), doubles.faults);
  }
  fmt::print("\n");
  return fair;
}

/// A row for each family in which either engine has a fault.
std::string family_rows(const Run& run, const Operation& operation) {
  std::string rows;
  for (const Family family : all_families()) {
    if (family == Family::ordinary || family == Family::extreme) continue;
    const std::vector<Record> both = run.records(operation, family);
    if (both[0].faults + both[1].faults == 0) continue;
    rows += fmt::format("| `{}` | {} | {} | {} | {} |\n", operation.name, name_of(family),
                        both[0].judged, both[0].faults, both[1].faults);
  }
  return rows;
}

void print_families(const Run& run) {
  fmt::print(
      "## The unmutated engine on hard input\n\n"
      "Its faults in the other families but `extreme`, with seed {}. Plain formulas do fail here, "
      "so there is no limit. A family with no fault has no row.\n\n"
      "| operation | family | cases | binary32 faults | double faults |\n"
      "| --- | --- | ---: | ---: | ---: |\n{}\n",
      run.seed,
      fmt::join(run.each([&](const Operation& each) { return family_rows(run, each); }), ""));
}

std::string worst_faults(const Run& run, const Operation& operation) {
  std::string lines;
  for (const Family family : all_families()) {
    if (family == Family::extreme) continue;
    for (const Record& record : run.records(operation, family)) {
      const auto& [request, reply] = record.worst.exchange;
      if (record.faults > 0) write_record(lines, request, reply);
    }
  }
  return lines;
}

int print(const std::vector<std::string>& words) {
  const std::string part = words.empty() ? "all" : words[0];
  const std::set<std::string> parts{"all", "mutants", "fairness", "families", "faults"};
  if (!parts.contains(part) || words.size() > 3) {
    throw std::invalid_argument(
        fmt::format("usage: assurance [{} [GLOB [SEED]]]", fmt::join(parts, "|")));
  }
  const Selection selection{.globs = {words.size() > 1 ? words[1] : "*"}};
  selection.require_known_operations();
  Run run;
  for (const Operation& operation : operations()) {
    if (selection.takes_operation(operation.name)) run.operations.push_back(&operation);
  }
  if (words.size() > 2) {
    const char* const end = words[2].data() + words[2].size();
    const auto [rest, error] = std::from_chars(words[2].data(), end, run.seed);
    if (error != std::errc{} || rest != end)
      throw std::invalid_argument("the seed is not a whole number");
  }

  const bool sharp = (part != "all" && part != "mutants") || print_mutants(run);
  const bool fair = (part != "all" && part != "fairness") || print_fairness(run);
  if (part == "all" || part == "families") print_families(run);
  if (part == "faults") {
    fmt::print(
        "{}",
        fmt::join(run.each([&](const Operation& each) { return worst_faults(run, each); }), ""));
  }
  return sharp && fair ? 0 : 1;
}

}  // namespace
}  // namespace plumbline::plain

int main(int argc, char** argv) {
  try {
    return plumbline::plain::print({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::fprintf(stderr, "assurance: %s\n", error.what());
    return 2;
  }
}
