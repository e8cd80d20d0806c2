// An engine that is exact but for one limit fails in the family that is there for it, and plainly.

#include "test_support/plain/limits.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <set>
#include <string_view>
#include <utility>

#include "conform/catalog/catalog.hpp"
#include "conform/generators/suite.hpp"
#include "conform/runner/selection.hpp"
#include "test_support/cases.hpp"
#include "test_support/plain/engines.hpp"
#include "test_support/plain/trials.hpp"

namespace plumbline::plain::limits_test {
namespace {

using namespace conform;

/// In units: 64 times the slack of a geometric operation.
constexpr double plain_fault = 0x1p12;

Reply ask_limited_library(const Mutant* mutant, const Case& request) {
  Mutated::chosen = mutant;
  Reply reply = ask_with_limits([](const Case& read) { return ask_library(read); }, request);
  Mutated::chosen = nullptr;
  return reply;
}

/// The largest fault, in units, of each wanted mutant that the `quick` level
/// reaches. It stops at one that is plain.
std::map<std::string_view, double> faults_in(const Operation& operation, Family family,
                                             bool (*is_wanted)(std::string_view name)) {
  std::map<std::string_view, double> largest;
  CaseStream stream(operation, {family}, Level::quick, Suite{}.seed);
  for (auto group = stream.next(); !group.empty(); group = stream.next()) {
    const Case& request = group.front();
    Mutated::reached.clear();
    const Reply sound = ask_limited_library(nullptr, request);
    for (const Mutant* mutant : std::exchange(Mutated::reached, {})) {
      if (!is_wanted(mutant->name) || largest[mutant->name] >= plain_fault) continue;
      const Reply reply = ask_limited_library(mutant, request);
      if (reply.status == sound.status && same(reply.result, sound.result)) continue;
      const Judgement judgement = judge(request, reply);
      if (judgement.verdict != Verdict::fault) continue;
      largest[mutant->name] = std::max(largest[mutant->name], judgement.units);
    }
  }
  return largest;
}

/// How many operations reach each of the wanted mutants. It must fail plainly in all of them.
std::map<std::string_view, int> caught_in(Family family, bool (*is_wanted)(std::string_view name)) {
  std::map<std::string_view, int> reaching;
  for (const Operation& operation : operations()) {
    for (const auto& [name, units] : faults_in(operation, family, is_wanted)) {
      EXPECT_GE(units, plain_fault) << operation.name << ": " << name;
      ++reaching[name];
    }
  }
  return reaching;
}

bool is_of_distance(std::string_view name) { return name.find(" 1e") != std::string_view::npos; }
bool is_of_zero(std::string_view name) { return name.find(" -0 ") != std::string_view::npos; }
bool is_of_length(std::string_view name) { return !is_of_distance(name) && !is_of_zero(name); }

TEST(Limits, OnDistancesFailInLarge) {
  auto reaching = caught_in(Family::large, is_of_distance);
  EXPECT_EQ(reaching.size(), 12U);
  EXPECT_GE(reaching["a hit farther than 1e6 is missed"], 7);
}

TEST(Limits, OnListsAndCountsFailInMany) {
  auto reaching = caught_in(Family::many, is_of_length);
  EXPECT_EQ(reaching.size(), 14U);
  EXPECT_GE(reaching["the last of over 256 items is dropped"], 5);
  EXPECT_GE(reaching["a count is kept in a byte"], 2);
}

TEST(Limits, OnMinusZeroFailInZeros) { EXPECT_EQ(caught_in(Family::zeros, is_of_zero).size(), 4U); }

class FairAtLimits : public ::testing::TestWithParam<const Operation*> {};

TEST_P(FairAtLimits, TheUnmutatedEngineInDoublesHasNoFault) {
  for (const Family family : {Family::large, Family::many}) {
    const std::size_t draws = quota(*GetParam(), family, Level::quick);
    const Record record =
        survey(std::array{&in_doubles()}, *GetParam(), family, draws, Suite{}.seed).front();
    EXPECT_EQ(record.judged, draws) << name_of(family);
    EXPECT_EQ(record.faults, 0U) << conform::testing::describe(record.worst.exchange.request,
                                                               record.worst.exchange.reply);
  }
}

// `zeros` has degenerate input, where plain formulas do fail. None may fail for a zero's sign.
TEST_P(FairAtLimits, TheSignOfAZeroChangesNoVerdictOfIt) {
  const auto is_fault = [](const Case& request) {
    const Reply reply = binding::detail::mapping_of(in_doubles()).ask(request);
    return judge(request, reply).verdict == Verdict::fault;
  };
  CaseStream stream(*GetParam(), {Family::zeros}, Level::standard, Suite{}.seed);
  for (auto group = stream.next(); !group.empty(); group = stream.next()) {
    Case unsigned_zeros = group.front();
    for_each_real(unsigned_zeros.args, [](double& real) { real = real == 0 ? 0 : real; });
    EXPECT_EQ(is_fault(group.front()), is_fault(unsigned_zeros)) << group.front().id;
  }
}

INSTANTIATE_TEST_SUITE_P(Every, FairAtLimits,
                         ::testing::ValuesIn(conform::testing::every_operation()),
                         conform::testing::test_name);

}  // namespace
}  // namespace plumbline::plain::limits_test
