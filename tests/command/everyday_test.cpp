// Which input is everyday, and that a finding's example is what it is filed as.

#include "conform/findings/everyday.hpp"

#include "conform/findings/tally.hpp"
#include "conform/report/entry.hpp"
#include "conform/runner/suite_stream.hpp"
#include "conform/shrink/shrink.hpp"
#include "conform/wire/typed_case.hpp"
#include "mock_engine.hpp"
#include "test_support/shell.hpp"

namespace plumbline::tests::everyday_test {
namespace {

using namespace conform;

bool is_everyday(const std::string& op, const std::string& args) {
  return conform::is_everyday(
      read_typed_request(R"({"op":")" + op + R"(","args":{)" + args + "}}", "1"));
}

TEST(Everyday, GoesByTheSizesAndAnglesOfTheShapes) {
  const auto sphere = [](const std::string& to, const std::string& radius) {
    return is_everyday("geometry3d.segment_intersects_sphere",
                       R"("from":[-2,0,0],"sphere_position":[0,0,0],"to":)" + to +
                           R"(,"sphere_radius":)" + radius);
  };
  EXPECT_TRUE(sphere("[2,0,0]", "1"));
  EXPECT_FALSE(sphere("[2,0,0]", "0.001"));
  EXPECT_FALSE(sphere("[-2,0.01,0]", "1"));
  EXPECT_FALSE(sphere("[1000,0,0]", "1"));
  EXPECT_FALSE(sphere(R"(["nan",0,0])", "1"));

  const auto box = [](const std::string& max) {
    return is_everyday("bounds.contains",
                       R"("point":[0,0,0],"box":{"min":[1,1,1],"max":)" + max + "}");
  };
  EXPECT_TRUE(box("[2,2,2]"));
  EXPECT_FALSE(box("[2,1,1]"));
  EXPECT_FALSE(box("[2,0,2]"));

  const auto triangle = [](const std::string& dir, const std::string& c) {
    return is_everyday("geometry3d.ray_intersects_triangle",
                       R"("from":[0,0,1],"a":[0,0,0],"b":[4,0,0],"dir":)" + dir + R"(,"c":)" + c);
  };
  EXPECT_TRUE(triangle("[0,0,-1]", "[0,4,0]"));
  EXPECT_TRUE(triangle("[1,0,0]", "[0,4,0]"));
  EXPECT_FALSE(triangle("[1,0,-0.001]", "[0,4,0]"));
  EXPECT_FALSE(triangle("[0,0,-1]", "[2,0.01,0]"));
}

TEST(Everyday, HasNoZeroScaleOrNormal) {
  const std::string placed = R"("position":[0,0,0],"rotation":[0,0,0],"scale":)";
  EXPECT_TRUE(is_everyday("transform.from_trs", placed + "[1,-1,2]"));
  EXPECT_FALSE(is_everyday("transform.from_trs", placed + "[1,0,2]"));
  const std::string five = R"("box":{"min":[0,0,0],"max":[1,1,1]},"frustum":)"
                           "[[1,0,0,1],[-1,0,0,1],[0,1,0,1],[0,-1,0,1],[0,0,1,1],";
  EXPECT_TRUE(is_everyday("frustum.intersects", five + "[0,0,-1,1]]"));
  EXPECT_FALSE(is_everyday("frustum.intersects", five + "[0,0,0,1]]"));
}

Batch quick_cases(const Operation& operation, std::vector<std::string> families) {
  return SuiteStream({.level = Level::quick}, {{operation.name}, std::move(families)}).next(10'000);
}

TEST(Everyday, IsMostOrdinaryCasesAndSomeOfEachOperations) {
  std::size_t cases = 0;
  std::size_t everyday = 0;
  for (const Operation& operation : operations()) {
    const Batch batch = quick_cases(operation, {"ordinary"});
    const auto count = static_cast<std::size_t>(std::ranges::count_if(
        batch.exchanges, [](const Exchange& each) { return conform::is_everyday(each.request); }));
    EXPECT_GT(count, batch.size() / 5) << operation.name;
    cases += batch.size();
    everyday += count;
  }
  EXPECT_GT(everyday, cases * 9 / 10);
}

/// The one finding of an engine that fails on all input, which a shrinker may make anything of.
Entry shrunk_entry(const Operation& operation, std::vector<std::string> families) {
  MockEngine engine([](const Case&) { return Reply{Reply::Status::malformed}; });
  Batch batch = quick_cases(operation, std::move(families));
  engine.answer(batch.exchanges);
  Report report;
  tally(batch, {}, report.summary);
  shrink_examples(report.summary, engine, {});
  report.comparison = compare(report.summary, {}, {});
  return entries_of(report).at(0);
}

TEST(Everyday, IsWhatAnExampleStaysWhenItIsShrunk) {
  for (const Operation& operation : operations()) {
    if (operation.cost() > 2) continue;
    const Entry entry = shrunk_entry(operation, {"ordinary", "degenerate"});
    EXPECT_TRUE(entry.everyday) << operation.name;
    EXPECT_EQ(entry.request().family, "ordinary") << operation.name;
    EXPECT_TRUE(has_everyday_shapes(entry.request())) << entry.evidence();
    if (operation.name == "plane.project") {
      EXPECT_GT(operation.rule(entry.request().args).scale, 0) << entry.evidence();
    }
  }
}

TEST(Everyday, IsNotWhatShrinkingMakesOfAHardFindingButANoteTellsOfIt) {
  for (const char* family : {"tiny", "far"}) {
    const Entry entry = shrunk_entry(*find_operation("plane.project"), {family});
    EXPECT_FALSE(entry.everyday);
    EXPECT_THAT(entry.evidence(), HasSubstr("its shapes are moderate"));
  }
}

}  // namespace
}  // namespace plumbline::tests::everyday_test
