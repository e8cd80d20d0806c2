// The judge is sharp and fair. The seed is the command's default, and not the tests': these are
// claims about the suite that users run. `assurance` takes any seed, and many more cases.

#include <gtest/gtest.h>

#include <array>
#include <map>
#include <set>
#include <utility>

#include "conform/catalog/catalog.hpp"
#include "conform/runner/selection.hpp"
#include "test_support/cases.hpp"
#include "test_support/plain/engines.hpp"
#include "test_support/plain/trials.hpp"

namespace plumbline::plain::judge_test {
namespace {

using namespace conform;
using conform::testing::describe;
using conform::testing::summary;

const std::uint64_t seed = Suite{}.seed;

/// The one mutant that is left to `extreme`. Few engines promise anything for a basis with NaN in
/// it, so the other families have none.
constexpr std::string_view needs_nan = "no check for NaN";

std::string shown(const Fault& fault) {
  if (fault.exchange.request.operation == nullptr) return "no case";
  return summary(fault.judgement) + "\n" + describe(fault.exchange.request, fault.exchange.reply);
}

TEST(Sharp, TheQuickLevelCatchesEveryMutantInEveryOperationThatReachesIt) {
  std::set<const Mutant*> reached;
  std::map<std::pair<std::string_view, std::string_view>, std::size_t> caught_in_query;
  for (const Operation& operation : operations()) {
    const std::vector<Hunt> hunts = hunt(operation, seed, 1);
    EXPECT_FALSE(hunts.empty()) << operation.name << " has no mutant";
    for (const Hunt& each : hunts) {
      SCOPED_TRACE(std::string(operation.name) + ": " + std::string(each.mutant->name));
      reached.insert(each.mutant);
      if (is_mostly_repaired(*each.mutant)) {
        caught_in_query[{operation.group(), each.mutant->name}] += each.caught;
        continue;
      }
      EXPECT_GT(each.changed, 0U) << "no case tells it from the unmutated engine";
      EXPECT_EQ(each.caught > 0, each.mutant->excuse.empty()) << shown(each.first);
      EXPECT_EQ(each.first.exchange.request.family == "extreme", each.mutant->name == needs_nan);
    }
  }
  for (const auto& [trial, caught] : caught_in_query) {
    EXPECT_GT(caught, 0U) << trial.first << ".*: " << trial.second;
  }
  EXPECT_GE(reached.size(), 400U);
  for (const Mutant* each : Mutated::all()) {
    EXPECT_TRUE(reached.contains(each)) << "no case reaches: " << each->name;
  }
}

class Fair : public ::testing::TestWithParam<const Operation*> {};

TEST_P(Fair, TheUnmutatedEngineHasNoFaultOnOrdinaryCases) {
  const Operation& operation = *GetParam();
  for (const Record& record : survey(std::array{&in_floats(), &in_doubles()}, operation,
                                     Family::ordinary, 500 / operation.cost(), seed)) {
    EXPECT_GT(record.judged, 0U);
    EXPECT_EQ(record.faults, 0U) << shown(record.worst);
  }
}

INSTANTIATE_TEST_SUITE_P(Every, Fair, ::testing::ValuesIn(conform::testing::every_operation()),
                         conform::testing::test_name);

// Two of them have real faults, but far too rarely for this many cases to have two.
TEST(OtherFormulas, HaveAtMostOneFaultInThousandsOfOrdinaryCasesAndNoneInDoubles) {
  EXPECT_FALSE(other_formulas().empty());
  for (const OtherFormula& formula : other_formulas()) {
    SCOPED_TRACE(std::string(formula.operation) + ": " + std::string(formula.name));
    const std::vector<Record> both =
        survey(std::array{&formula.in_floats, &formula.in_doubles},
               *find_operation(formula.operation), Family::ordinary, 2'000, seed);
    EXPECT_GE(both[0].judged, 2'000U);
    EXPECT_LE(both[0].faults, 1U) << shown(both[0].worst);
    EXPECT_EQ(both[1].faults, 0U) << shown(both[1].worst);
  }
}

}  // namespace
}  // namespace plumbline::plain::judge_test
