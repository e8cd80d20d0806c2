// What a profile may let pass, and which switch would let a fault pass.

#include "conform/judge/allowances.hpp"

#include <algorithm>
#include <fstream>

#include "conform/catalog/catalog.hpp"
#include "conform/generators/suite.hpp"
#include "conform/judge/profile_file.hpp"
#include "conform/wire/input_error.hpp"
#include "test_support/cases.hpp"

namespace plumbline::conform::testing::allowances_test {
namespace {

using Lines = std::vector<std::string>;

constexpr std::string_view sphere = "geometry3d.segment_intersects_sphere";
constexpr std::string_view ray = "geometry3d.ray_intersects_triangle";

/// Every number is as large as a file can make it, but for the cutoffs in the engine's own units,
/// and every check that a word can waive is waived.
Profile laxest_profile(double absolute_cutoffs) {
  Profile profile;
  Terms& terms = profile.everywhere;
  terms.slack = 1e30;
  terms.iterative = true;
  for (const Switch& each : switches()) {
    if (each.choices.empty())
      each.set(terms.conventions, each.ceiling == greatest_length ? absolute_cutoffs : 1e30);
    for (std::size_t i = 0; i < each.choices.size(); ++i) {
      if (each.choices[i] == each.waiver) each.set(terms.conventions, static_cast<double>(i));
    }
  }
  return profile;
}

class Ceilings : public ::testing::TestWithParam<const Operation*> {};

// JUDGE-13. An engine that gives one answer to everything never hits, always hits, or gives values
// that have nothing to do with the case.
TEST_P(Ceilings, CatchAnEngineThatGivesOneAnswerToEverything) {
  constexpr std::size_t answers_tried = 8;
  std::vector<Case> cases;
  std::vector<Family> families{Family::ordinary};
  // Boxes that are about equal are always near unequal ones, so that takes a case that does not
  // round (JUDGE-7).
  if (GetParam()->name == "aabb.is_equal_approx") families.push_back(Family::boundary);
  CaseStream stream(*GetParam(), families, Level::standard, 1);
  for (auto group = stream.next(); !group.empty(); group = stream.next()) {
    cases.push_back(group.at(0));
  }
  std::vector<Reply> answers;
  for (std::size_t i = 0; i < std::min(answers_tried, cases.size()); ++i) {
    answers.push_back(ask_library(cases[i]));
  }
  if (GetParam()->result.nullable) answers.push_back({Reply::Status::result});

  const Profile laxest = laxest_profile(greatest_number);
  for (const Reply& answer : answers) {
    const auto is_caught_under = [&](const Profile& profile) {
      return std::ranges::any_of(cases, [&](const Case& each) {
        return judge(each, answer, profile).verdict == Verdict::fault;
      });
    };
    EXPECT_EQ(is_caught_under(laxest), is_caught_under({})) << describe(cases[0], answer);
  }
}

INSTANTIATE_TEST_SUITE_P(Operations, Ceilings, ::testing::ValuesIn(every_operation()), test_name);

TEST(Allowances, InTheEnginesOwnUnitsLeaveLargeInputChecked) {
  for (const std::string_view name : {sphere, ray}) {
    CaseStream stream(*find_operation(name), {Family::large}, Level::standard, 1);
    std::size_t faults = 0;
    for (auto group = stream.next(); !group.empty(); group = stream.next()) {
      const Judgement miss = judge(group.at(0), {Reply::Status::result}, laxest_profile(1e30));
      if (miss.verdict == Verdict::fault) ++faults;
    }
    EXPECT_GT(faults, 0U) << name;
  }
}

TEST(Allowances, CountOnlyUpToTheirCeilings) {
  Profile profile = profile_with({{"aabb_reach", "1e30"}});
  const auto inside = [&](const std::string& x) {
    return judged("bounds.contains",
                  R"({"box":{"min":[0,0,0],"max":[1,1,1]},"point":[)" + x + ",0.5,0.5]}", "true",
                  profile)
        .verdict;
  };
  EXPECT_EQ(inside("1024"), Verdict::convention);
  EXPECT_EQ(inside("1026"), Verdict::fault);
  profile.everywhere.slack = 1e30;
  EXPECT_EQ(slack_of(*find_operation(sphere), profile), 0x1p18);
}

TEST(Allowances, AreWhatHoldsThisOperationToLess) {
  Profile profile = profile_with({{"triangle_determinant", "1e30"},
                                  {"triangle_edge", "1e-3"},
                                  {"triangle_start", "0.01"},
                                  {"triangle_start_on", "hit"},
                                  {"contact_convergence", "1e-4"},
                                  {"start_normal", "any"},
                                  {"normalize_floor", "1e-4"}});
  Terms& terms = profile.by_operation[std::string(sphere)] = profile.everywhere;
  terms.slack = 1e30;
  terms.iterative = true;
  terms.conventions.approximate_length = 0.01F;
  profile.by_operation["plane.project"].slack = 256;
  profile.by_operation["plane.distance_to"].slack = 32;
  const auto of = [&](std::string_view op) { return allowances(*find_operation(op), profile); };
  EXPECT_EQ(of(sphere), (Lines{"slack = 1e+30 (counts as 262144)", "iterative = true",
                               R"(start_normal = "any")", "approximate_length = 0.01"}));
  EXPECT_EQ(of(ray),
            (Lines{"triangle_start = 0.01", "triangle_determinant = 1e+30 (counts as 1024)"}));
  EXPECT_EQ(of("contact.sphere_vs_box"), Lines{"contact_convergence = 0.0001"});
  EXPECT_EQ(of("vector.normalize_safe"), Lines{"normalize_floor = 0.0001"});
  EXPECT_EQ(of("plane.project"), Lines{"slack = 256"});
  EXPECT_EQ(of("plane.distance_to"), Lines{});
  EXPECT_EQ(of("aabb.merge"), Lines{});
  for (const Operation& operation : operations()) EXPECT_EQ(allowances(operation, {}), Lines{});
}

TEST(Allowances, AFloorOnASquareIsOneAboveAMillionth) {
  const Operation& operation = *find_operation("transform.try_transform_normal");
  EXPECT_EQ(allowances(operation, profile_with({{"normal_floor", "1e-3"}})),
            Lines{"normal_floor = 0.001"});
  EXPECT_EQ(allowances(operation, profile_with({{"normal_floor", "2e-6"}})),
            Lines{"normal_floor = 2e-06"});
  EXPECT_EQ(allowances(operation, profile_with({{"normal_floor", "1e-6"}})), Lines{});
}

TEST(Allowances, AnApproximationBelongsToOneOperation) {
  const std::filesystem::path path = ::testing::TempDir() + "approximation.toml";
  const auto read = [&](std::string_view table) {
    std::ofstream(path) << "format = 1\n" << table << "\napproximate_length = 0.5\n";
    return read_profile(path);
  };
  EXPECT_EQ(allowances(*find_operation(ray), read("[operations.\"" + std::string(ray) + "\"]")),
            Lines{"approximate_length = 0.5 (counts as 0.125)"});
  EXPECT_THROW(read("[conventions]"), InputError);
  std::filesystem::remove(path);
}

// JUDGE-1 states this limit.
TEST(OneScale, LetsAFarPlaneThatDecidesNothingExcuseAMiss) {
  const auto verdict_with = [](const std::string& d) {
    const auto [request, reply] =
        make_exchange("geometry3d.segment_intersects_convex",
                      R"({"from":[-4,0,0],"to":[4,0,0],"planes":[{"normal":[1,0,0],"d":1},)"
                      R"({"normal":[-1,0,0],"d":1},{"normal":[0,1,0],"d":)" +
                          d + "}]}",
                      "null");
    return judge(request, reply).verdict;
  };
  EXPECT_EQ(verdict_with("1e7"), Verdict::rounding);
  EXPECT_EQ(verdict_with("10"), Verdict::fault);
}

Lines excuses(std::string_view op, std::string_view args, std::string_view result,
              const Profile& profile = {}, bool strict = false) {
  auto [request, reply] = make_exchange(op, args, result);
  request.strict = strict;
  return excusing_switches(request, reply, profile);
}

TEST(ExcusingSwitches, NameTheWordThatDescribesTheAnswer) {
  constexpr std::string_view inside =
      R"({"from":[0.5,0,0],"to":[4.5,0,0],"sphere_position":[0,0,0],"sphere_radius":1})";
  EXPECT_EQ(excuses(sphere, inside, R"({"t":0})"), Lines{R"(sphere_inside_start = "start")"});
  EXPECT_EQ(excuses(sphere, inside, R"({"t":0.125})"), Lines{R"(sphere_inside_start = "exit")"});
  EXPECT_EQ(excuses(sphere, inside, R"({"t":0.5})"), Lines{});

  constexpr std::string_view zero = R"({"plane":{"normal":[0,0,0],"d":1}})";
  EXPECT_EQ(excuses("plane.normalized", zero, R"({"normal":["nan",0,0],"d":0})"),
            Lines{R"(plane_degenerate = "not finite")"});
  EXPECT_EQ(excuses("plane.normalized", zero, R"({"normal":[1,0,0],"d":0})"),
            Lines{R"(plane_degenerate = "any")"});
  EXPECT_EQ(excusing_switches(make_case("vector.normalize_safe", R"({"v":[0,0,0]})"),
                              {Reply::Status::error}, {}),
            Lines{R"(vector_short = "error")"});
}

TEST(ExcusingSwitches, NameACutoffOnlyIfAUsualValueWouldDo) {
  const auto at_triangle_of = [](const std::string& leg) {
    return R"({"from":[0.001,0.001,1],"dir":[0,0,-1],"a":[0,0,0],"b":[)" + leg +
           R"(,0,0],"c":[0,)" + leg + ",0]}";
  };
  EXPECT_EQ(excuses(ray, at_triangle_of("0.004"), "null"), Lines{"triangle_determinant"});
  EXPECT_EQ(excuses(ray, at_triangle_of("0.1"), "null"), Lines{});
}

TEST(ExcusingSwitches, AreNotSoughtAmongManyPlanes) {
  // The last plane cuts a corner off by less than a usual band.
  const auto with_planes = [](int count) {
    std::string args = R"({"planes":[{"normal":[1,0,0],"d":0},{"normal":[0,1,0],"d":0},)"
                       R"({"normal":[0,0,1],"d":0},)";
    for (int i = 4; i < count; ++i) args += R"({"normal":[1,0,0],"d":1},)";
    args += R"({"normal":[1,0,0],"d":-0.0005}]})";
    return excuses("geometry3d.compute_convex_mesh_points", args, "[[-0.0005,0,0],[0,0,0]]");
  };
  EXPECT_EQ(with_planes(24), Lines{"hull_band"});
  EXPECT_EQ(with_planes(25), Lines{});
}

TEST(ExcusingSwitches, NameNothingThatWouldMislead) {
  constexpr std::string_view starts_on =
      R"({"from":[0.25,0.25,0],"dir":[0,0,-1],"a":[0,0,0],"b":[1,0,0],"c":[0,1,0]})";
  EXPECT_EQ(excuses(ray, starts_on, R"({"t":0})", {}, true),
            (Lines{R"(triangle_start_on = "hit")", R"(ray_behind = "hit")"}))
      << "quantized corners would only give the slack back";
  EXPECT_EQ(excuses(ray, starts_on, R"({"t":0})"), Lines{}) << "no fault by itself, as in a leak";

  constexpr std::string_view points = R"({"a":[0,0,1],"b":[1,0,1],"c":[0,1,1]})";
  EXPECT_EQ(excuses("plane.from_points", points, R"({"normal":[0,0,1],"d":1})"),
            Lines{R"(plane_winding = "counterclockwise")"});
  EXPECT_EQ(excuses("plane.from_points", points, R"({"normal":[0,0,-1],"d":-1})",
                    profile_with({{"plane_winding", "counterclockwise"}})),
            Lines{});
}

}  // namespace
}  // namespace plumbline::conform::testing::allowances_test
