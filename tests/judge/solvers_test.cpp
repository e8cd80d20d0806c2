// JUDGE-14: what a profile may allow a solver.

#include <fstream>

#include "conform/catalog/catalog.hpp"
#include "conform/judge/allowances.hpp"
#include "conform/judge/profile_file.hpp"
#include "conform/wire/input_error.hpp"
#include "tests/judge/convex_shapes.hpp"

namespace plumbline::conform::testing::shapes::solvers_test {
namespace {

TEST(Solvers, OnlyPairsAndShapesOnMeshesHaveTheLargerSlack) {
  std::size_t pairs = 0;
  for (const Operation& operation : operations())
    pairs += slack_of(operation, {}) == 1024 ? 1U : 0U;
  EXPECT_EQ(pairs, 60U + 6U);
  EXPECT_EQ(slack_of(*find_operation("mesh.cast_box"), {}), 1024);
  EXPECT_EQ(slack_of(*find_operation("mesh.rays"), {}), 64);
  EXPECT_EQ(slack_of(*find_operation("cast.sphere_hull"), {}), 1024);
  EXPECT_EQ(slack_of(*find_operation("ray.hull"), {}), 64);
  EXPECT_EQ(slack_of(*find_operation("closest.hull"), {}), 64);
}

TEST(Solvers, AMarginCountsOnceForEachShapeWithCorners) {
  const Profile padded = profile_with({{"solver_margin", "0.0625"}});
  const Question balls{"distance.sphere_sphere", two(ball("[4,0,0]"), ball("[0,0,0]")), 4, padded};
  const Question mixed{"distance.sphere_box", two(ball("[4,0,0]"), cube()), 4, padded};
  const Question boxes{"distance.box_box", two(box("[4,0,0]"), cube()), 4, padded};
  balls.refuses(R"({"distance":1.9375})", "off, COLLISION-3", 0.0625);
  EXPECT_EQ(mixed(R"({"distance":1.9375,"point_a":[3,0,0],"point_b":[1.0625,0,0]})"), "convention");
  mixed.refuses(R"({"distance":1.875})", "off, COLLISION-3", 0.0625);
  EXPECT_EQ(boxes(R"({"distance":1.875})"), "convention");
  EXPECT_EQ(boxes(R"({"distance":2.125})"), "convention");
  boxes.refuses(R"({"distance":1.75})", "off, COLLISION-3", 0.125);
}

TEST(Solvers, AMarginRoundsAtItsOwnSizeHoweverSmallTheShapesAre) {
  const Question specks{"penetration.sphere_box",
                        two(ball("[0,0,0]", 1e-9), box("[0,0,0]", "[0,0,0]")), 0,
                        profile_with({{"solver_margin", "0.0625"}})};
  EXPECT_EQ(specks(R"({"hit":true,"depth":0.062501})"), "convention");
  EXPECT_EQ(specks(R"({"hit":true,"depth":0.06251})"), "fault: off, COLLISION-6");
}

TEST(Solvers, AMarginOrAToleranceBearsOnEveryQuery) {
  for (const std::string_view name : {"solver_margin", "solver_tolerance"}) {
    SCOPED_TRACE(name);
    const Profile loose = profile_with({{name, "0.0625"}});
    // `error` is how far outside the cube the engine takes its face to be.
    const auto verdicts = [&](double error) {
      const auto verdict = [&](std::string_view op, const std::string& args,
                               const std::string& result) {
        return judged_strictly(op, args, result, loose).verdict;
      };
      const double face = 1 + error;
      return std::vector{
          verdict("overlap.sphere_box", two(ball(fmt::format("[{},0,0]", face + 1)), cube()),
                  "true"),
          verdict("penetration.sphere_box", two(ball("[1.5,0,0]"), cube()),
                  fmt::format(R"({{"hit":true,"normal":[1,0,0],"depth":{},"point_b":[{},0,0]}})",
                              0.5 + error, face)),
          verdict("cast.sphere_box", moving(ball("[4,0,0]"), cube(), "[-4,0,0]"),
                  fmt::format(R"({{"t":{},"position":[{},0,0],"normal":[1,0,0]}})", (3 - face) / 4,
                              face)),
          verdict("ray.box", shot("[4,0,0]", "[-1,0,0]", cube()),
                  fmt::format(R"({{"t":{},"normal":[1,0,0]}})", 4 - face)),
          verdict("closest.box", point_and("[4,0,0]", cube()), fmt::format("[{},0,0]", face))};
    };
    EXPECT_EQ(verdicts(0.0625), std::vector(5, Verdict::convention));
    EXPECT_EQ(verdicts(0.0703125), std::vector(5, Verdict::fault));
    const Question sunk{"penetration.sphere_box", two(ball("[1.5,0,0]"), cube()), 1.5, loose};
    sunk.refuses(R"({"hit":true,"normal":[1.01,0,0]})", "off, COLLISION-7", 0.015);
  }
}

TEST(Solvers, ARelativeToleranceIsAShareOfTheValueAndTheRadii) {
  const Profile loose = profile_with({{"solver_relative_tolerance", "0.03125"}});
  const Question apart{"distance.sphere_box", two(ball("[3,0,0]"), cube()), 3, loose};
  EXPECT_EQ(apart(R"({"distance":1.0625})"), "convention");
  apart.refuses(R"({"distance":1.125})", "off, COLLISION-3", 0.0625);
  const Question sunk{"penetration.box_box", two(box("[1,0,0]"), cube()), 1, loose};
  EXPECT_EQ(sunk(R"({"hit":true,"depth":0.96875})"), "convention");
  sunk.refuses(R"({"hit":true,"depth":0.9375})", "off, COLLISION-6", 0.03125);
  const Question barely{"penetration.sphere_box", two(ball("[1.984375,0,0]"), cube()), 1.984375,
                        loose};
  barely.refuses(R"({"hit":false})", "false miss, COLLISION-6", 0.015625);
}

TEST(Solvers, AToleranceHoldsAPointOrANormalOnlyToWhatAnIterationKnows) {
  const Profile loose = profile_with({{"solver_tolerance", "0.001"}});
  const Question closest{"closest.box", point_and("[2,0,0]", cube())};
  EXPECT_EQ(closest("[1,0.04,0]"), "fault: off, SHAPE-8");
  EXPECT_EQ(closest.under(loose)("[1,0.04,0]"), "convention");
  EXPECT_EQ(closest.under(loose)("[1,0.05,0]"), "fault: off, SHAPE-8");
  const Question ray{"ray.sphere", shot("[4,0,0]", "[-1,0,0]", ball("[0,0,0]"))};
  EXPECT_EQ(ray(R"({"t":3,"normal":[0.9992,0.039992,0]})"), "fault: off, RAY-2");
  EXPECT_EQ(ray.under(loose)(R"({"t":3,"normal":[0.9992,0.039992,0]})"), "convention");
  EXPECT_EQ(ray.under(loose)(R"({"t":3,"normal":[0.96,0.28,0]})"), "fault: off, RAY-2");
}

TEST(Solvers, EachNumberIsAnAllowanceWithACeiling) {
  const Profile lax = profile_with({{"solver_margin", "9"},
                                    {"solver_tolerance", "1e-6"},
                                    {"solver_relative_tolerance", "1e-4"}});
  using Lines = std::vector<std::string>;
  EXPECT_EQ(allowances(*find_operation("distance.box_box"), lax),
            (Lines{"solver_margin = 9 (counts as 0.125)", "solver_tolerance = 1e-06",
                   "solver_relative_tolerance = 0.0001"}));
  EXPECT_EQ(allowances(*find_operation("contact.sphere_vs_box"), lax), Lines{});
  Question{"overlap.box_box", two(box("[3,0,0]"), cube()), 3, lax}.refuses(
      "true", "false hit, COLLISION-2", 0.75);
}

TEST(Profiles, AnOperationStartsFromTheTableOfItsGroup) {
  const std::filesystem::path path = ::testing::TempDir() + "groups.toml";
  const auto read = [&](std::string_view tables) {
    std::ofstream(path) << "format = 1\n" << tables;
    return read_profile(path);
  };
  const Profile profile = read(R"(
[conventions]
solver_margin = 0.0625
[operations."cast.box_box"]
slack = 8
[operations."cast.*"]
slack = 4096
iterative = true
)");
  const Terms& own = profile.terms(*find_operation("cast.box_box"));
  EXPECT_EQ(own.slack, 8);
  EXPECT_TRUE(own.iterative);
  EXPECT_EQ(own.conventions.solver_margin, 0.0625F);
  EXPECT_EQ(profile.terms(*find_operation("cast.sphere_hull")).slack, 4096);
  EXPECT_FALSE(profile.terms(*find_operation("overlap.box_box")).iterative);
  EXPECT_THROW(read("[operations.\"cas.*\"]\n"), InputError);
  std::filesystem::remove(path);
}

}  // namespace
}  // namespace plumbline::conform::testing::shapes::solvers_test
