// Which cases the assertion asks for, and that nothing but its Checks decides them.

#include <gmock/gmock.h>

#include <cstdlib>
#include <string>
#include <vector>

#include "conform/binding/binding.hpp"

namespace plumbline::binding::assertion_test {
namespace {

/// The boxes that a sound engine is asked about, in order.
std::vector<std::string> questions(const Checks& checks) {
  std::vector<std::string> asked;
  Engine engine("test");
  engine.bind("aabb.has_volume", [&asked](Aabb box) {
    asked.push_back(box.to_string());
    return box.has_volume();
  });
  EXPECT_TRUE(conforms(engine, checks));
  return asked;
}

TEST(Assertion, DrawsTheCasesOfItsSeed) {
  const std::vector<std::string> first = questions({.seed = 7});
  EXPECT_NE(questions({.seed = 8}), first);
  EXPECT_EQ(questions({.seed = 7}), first);
}

TEST(Assertion, DrawsTheCasesThatTheFirstReleaseDrew) {
  const std::vector<std::string> asked = questions({.seed = 7, .edition = 1});
  EXPECT_EQ(asked.at(0), "(-7.813272, 5.7377067, -4.2091036), (7.2943544, 1.7311896, 3.7505033)");
  EXPECT_EQ(asked.at(799),
            "(-8.605214, -4.335619, 10.181762), (0.0021372174, 0.001216518, 0.10936363)");
}

TEST(Assertion, DrawsAsManyCasesAsItsLevelHas) {
  constexpr std::size_t families = 11;  // All but `seam`, `extreme` and `many`.
  const std::size_t quick = questions({}).size();
  EXPECT_GE(quick, families * 100);
  EXPECT_EQ(questions({.level = "standard"}).size() - quick, families * (500 - 100));
}

TEST(Assertion, CallsAFunctionByTheEnginesOwnName) {
  Engine engine("test");
  engine.bind("aabb.has_volume", "Box::solid", [](Aabb) { return false; });
  engine.bind("aabb.has_surface", [](Aabb) { return false; });
  engine.bind("aabb.volume", "Box\nsize", [](Aabb) -> float { throw Declined("never"); });
  EXPECT_THAT(
      conforms(engine).message(),
      testing::AllOf(testing::HasSubstr("\nBox::solid (aabb.has_volume): false miss"),
                     testing::HasSubstr("\naabb.has_surface: false miss"),
                     testing::HasSubstr("\nBox\\x0asize (aabb.volume) declines every case")));
}

/// Exits with 0 if RapidCheck's settings change nothing, and are left as they were.
[[noreturn]] void compare_under_rc_params() {
  const std::string params = "seed=3 max_success=1 noshrink=1";
  setenv("RC_PARAMS", params.c_str(), 1);
  const bool enough = questions({}).size() >= 900;

  Engine wrong("test");
  wrong.bind("aabb.has_volume", [](Aabb) { return false; });
  const std::string message = conforms(wrong).message();
  const bool shrunk = message.find(R"("position":[0,0,0])") != std::string::npos;

  const char* after = std::getenv("RC_PARAMS");
  std::exit(enough && shrunk && after != nullptr && after == params ? 0 : 1);
}

// RapidCheck reads its settings once, so this needs a new process.
TEST(Assertion, NeitherHeedsNorChangesRcParams) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  EXPECT_EXIT(compare_under_rc_params(), testing::ExitedWithCode(0), testing::IsEmpty());
}

}  // namespace
}  // namespace plumbline::binding::assertion_test
