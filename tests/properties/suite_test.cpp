// What spec/suite.md says of the generated cases.

#include <map>
#include <set>

#include "conform/catalog/catalog.hpp"
#include "conform/generators/suite.hpp"
#include "conform/wire/codec.hpp"
#include "test_support/cases.hpp"
#include "test_support/flush_to_zero.hpp"
#include "test_support/subnormals.hpp"

namespace plumbline::conform::testing {
namespace {

std::vector<Case> suite_of(const Operation& operation, std::uint64_t seed,
                           int edition = every_edition) {
  constexpr auto families = all_families();
  CaseStream stream(operation, {families.begin(), families.end()}, Level::quick, seed, edition);
  std::vector<Case> cases;
  for (auto group = stream.next(); !group.empty(); group = stream.next()) {
    cases.insert(cases.end(), group.begin(), group.end());
  }
  return cases;
}

class Suite : public ::testing::TestWithParam<const Operation*> {};

TEST_P(Suite, CasesAreDistinctAndInTheDomainAndFillEveryFamily) {
  std::set<std::string> ids;
  std::map<std::string, std::size_t> counts;
  for (const Case& request : suite_of(*GetParam(), test_seed())) {
    EXPECT_TRUE(ids.insert(request.id).second) << request.id;
    const Reply reply = ask_library(request);
    EXPECT_NE(judge(request, reply).verdict, Verdict::skipped) << describe(request, reply);
    ++counts[request.family];
  }
  for (const Family family : all_families()) {
    const std::size_t most = quota(*GetParam(), family, Level::quick);
    EXPECT_LE(counts[std::string(name_of(family))], most) << name_of(family);
    EXPECT_GE(counts[std::string(name_of(family))], most / 4) << name_of(family);
  }
}

TEST_P(Suite, ASeedGivesItsOwnCasesEveryTime) {
  const auto ids = [](std::uint64_t seed) {
    std::string all;
    for (const Case& request : suite_of(*GetParam(), seed)) all += request.id;
    return all;
  };
  const std::string first = ids(7);
  EXPECT_EQ(first, ids(7));
  EXPECT_NE(first, ids(8));
}

/// One hash of every case of edition 1's quick suite, as `write` puts it.
template <class Write>
std::uint64_t hash_of_suite(Write write) {
  std::uint64_t hash = 0;
  for (const Operation& operation : operations()) {
    for (const Case& request : suite_of(operation, 1, 1)) {
      std::string line;
      write(line, request);
      for (const char letter : line) hash = mix(hash, static_cast<unsigned char>(letter));
    }
  }
  return hash;
}

// Every stored baseline depends on these cases, so they never change.
TEST(SameEverywhere, TheCasesOfASeed) {
  EXPECT_EQ(hash_of_suite(write_request), 1412295580454351007U);
}

// ACCURACY-9. That the answers are right is for the other tests to show.
TEST(SameEverywhere, TheBitsOfTheLibrarysAnswers) {
  const auto write_result = [](std::string& line, const Case& request) {
    write_answer(line, request, ask_library(request));
  };
  EXPECT_EQ(hash_of_suite(write_result), 12484559989238326020U);
}

// ACCURACY-9.
TEST_P(Suite, FlushToZeroChangesNoAnswerThatIsClearOfSubnormals) {
  std::size_t compared = 0;
  for (const Case& request : suite_of(*GetParam(), test_seed())) {
    const Reply usual = ask_library(request);
    if (!assurance::is_clear_of_subnormals(request, usual)) continue;
    Reply flushed;
    {
      const assurance::FlushToZero flushing;
      if (!assurance::is_flushing()) GTEST_SKIP() << "this processor has no known way to flush";
      flushed = ask_library(request);
    }
    EXPECT_TRUE(flushed.status == usual.status && same(flushed.result, usual.result))
        << describe(request, flushed);
    ++compared;
  }
  EXPECT_GT(compared, 0U);
}

INSTANTIATE_TEST_SUITE_P(Operations, Suite, ::testing::ValuesIn(every_operation()), test_name);

}  // namespace
}  // namespace plumbline::conform::testing
