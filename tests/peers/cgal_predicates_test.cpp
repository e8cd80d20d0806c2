// The oracle against CGAL, on the standard suite.

#include "conform/generators/suite.hpp"
#include "test_support/cases.hpp"
#include "test_support/cgal_opinions.hpp"

namespace plumbline::conform::testing {
namespace {

class Cgal : public ::testing::TestWithParam<const Operation*> {};

TEST_P(Cgal, AgreesWithTheOracle) {
  constexpr auto families = all_families();
  CaseStream stream(*GetParam(), {families.begin(), families.end()}, Level::standard, test_seed());
  std::size_t drawn = 0;
  std::size_t compared = 0;
  for (auto group = stream.next(); !group.empty(); group = stream.next()) {
    for (const Case& request : group) {
      const Value answer = peers::answer_as_cgal_would(request);
      const std::optional<bool> agrees = peers::cgal_agrees(request, answer);
      ++drawn;
      if (!agrees) continue;
      ++compared;
      ASSERT_TRUE(*agrees) << describe(request, {Reply::Status::result, answer});
    }
  }
  EXPECT_GT(compared, drawn * 3 / 4);
}

INSTANTIATE_TEST_SUITE_P(Operations, Cgal, ::testing::ValuesIn(peers::operations_in_cgal()),
                         test_name);

}  // namespace
}  // namespace plumbline::conform::testing
