// The verdicts of `classify.*` and `side.*` (JUDGE-13, JUDGE-15, JUDGE-17).

#include <fmt/format.h>

#include <cmath>

#include "tests/judge/faults.hpp"

namespace plumbline::conform::testing::classify_test {
namespace {

constexpr std::string_view says_contains = R"("contains")";
constexpr std::string_view says_intersects = R"("intersects")";
constexpr std::string_view says_outside = R"("outside")";

constexpr std::string_view cube_of_planes =
    "[[0,0,1,1],[0,0,-1,1],[1,0,0,1],[0,-1,0,1],[-1,0,0,1],[0,1,0,1]]";
constexpr std::string_view cube_of_corners = R"({"min":[-1,-1,-1],"max":[1,1,1]})";

/// Looks along +Z from the origin, with a right angle between opposite sides.
std::string view_up_to(double far) {
  return fmt::format("[[0,0,1,-1],[0,0,-1,{}],[1,0,1,0],[0,-1,1,0],[-1,0,1,0],[0,1,1,0]]", far);
}

std::string ball_at(double x, double y, double z, double radius) {
  return fmt::format(R"({{"center":[{},{},{}],"radius":{}}})", x, y, z, radius);
}

std::string a_and_b(std::string_view a, std::string_view b) {
  return fmt::format(R"({{"a":{},"b":{}}})", a, b);
}

/// A sphere of radius 1 at `x`, and one of radius 4 at the origin.
Judgement two_spheres(double x, std::string_view result, const Profile& profile = {}) {
  return judged("classify.sphere_sphere", a_and_b(ball_at(0, 0, 0, 4), ball_at(x, 0, 0, 1)), result,
                profile);
}

Profile lax_profile() {
  Profile profile = profile_with({{"approximate_length", "0.125"}});
  profile.everywhere.slack = greatest_slack;
  profile.everywhere.iterative = true;
  return profile;
}

TEST(Classify, EachOfTheSixConfusionsHasItsOwnSize) {
  expect_fault(two_spheres(1, says_intersects), "off, CLASSIFY-1", 2 / (4 * unit));
  expect_fault(two_spheres(1, says_outside), "false miss, CLASSIFY-1", 4 / (4 * unit));
  expect_fault(two_spheres(3.5, says_contains), "false hit, CLASSIFY-1", 0.5 / (4 * unit));
  expect_fault(two_spheres(3.5, says_outside), "false miss, CLASSIFY-3", 1.5 / (4 * unit));
  expect_fault(two_spheres(8, says_contains), "false hit, CLASSIFY-1", 5 / (8 * unit));
  expect_fault(two_spheres(8, says_intersects), "false hit, CLASSIFY-2", 3 / (8 * unit));
}

TEST(Classify, ABoolSaysOnlyWhetherTheShapesMeet) {
  EXPECT_EQ(summary(two_spheres(1, "true")), "exact");
  EXPECT_EQ(summary(two_spheres(4, "true")), "exact");
  EXPECT_EQ(summary(two_spheres(8, "false")), "exact");
  expect_fault(two_spheres(1, "false"), "false miss, CLASSIFY-1", 1 / unit);
  expect_fault(two_spheres(8, "true"), "false hit, CLASSIFY-2", 3 / (8 * unit));
}

TEST(Classify, TouchingIsRoundingUnlessTheCaseIsStrict) {
  constexpr std::string_view op = "classify.bounds_sphere";
  const std::string from_outside = a_and_b(cube_of_corners, ball_at(2, 0, 0, 1));
  const std::string from_inside = a_and_b(cube_of_corners, ball_at(0, 0, 0, 1));
  EXPECT_EQ(summary(judged(op, from_outside, says_outside)), "rounding");
  EXPECT_EQ(summary(judged(op, from_inside, says_intersects)), "rounding");

  const Profile apart = profile_with({{"classify_touching", "apart"}});
  const Profile open = profile_with({{"classify_enclosure", "open"}});
  EXPECT_EQ(summary(judged_strictly(op, from_outside, says_outside, apart)), "convention");
  EXPECT_EQ(summary(judged_strictly(op, from_inside, says_intersects, open)), "convention");
  expect_fault(judged_strictly(op, from_outside, says_outside, open), "false miss, CLASSIFY-3", 0);
  expect_fault(judged_strictly(op, from_inside, says_intersects, apart), "off, CLASSIFY-1", 0);
  EXPECT_EQ(judged_strictly(op, from_inside, says_outside, apart).verdict, Verdict::fault);
}

TEST(Classify, APointIntersectsOnlyAnOpenVolumesSurface) {
  constexpr std::string_view op = "classify.bounds_point";
  const Profile open = profile_with({{"classify_enclosure", "open"}});
  const std::string on_a_face = a_and_b(cube_of_corners, "[1,0,0]");
  const Judgement by_spec = judged(op, on_a_face, says_intersects);
  EXPECT_EQ(summary(by_spec), "fault: off, CLASSIFY-3");
  EXPECT_EQ(by_spec.units, oracle::unbounded);
  EXPECT_EQ(summary(judged_strictly(op, on_a_face, says_intersects, open)), "convention");
  expect_fault(judged(op, a_and_b(cube_of_corners, "[0.5,0,0]"), says_intersects, open),
               "off, CLASSIFY-1", 0.5 / unit);
  EXPECT_EQ(summary(judged_strictly(op, on_a_face, says_outside,
                                    profile_with({{"classify_touching", "apart"}}))),
            "convention");
}

TEST(Classify, NoProfileExcusesAnUnsafeAnswer) {
  constexpr double nudge = 0x1p-10;
  const Profile lax = lax_profile();
  EXPECT_EQ(two_spheres(5 - nudge, says_outside, lax).verdict, Verdict::fault);
  EXPECT_EQ(two_spheres(5 - nudge, "false", lax).verdict, Verdict::fault);
  EXPECT_EQ(two_spheres(3 + nudge, says_contains, lax).verdict, Verdict::fault);
  EXPECT_EQ(summary(two_spheres(5 + nudge, says_intersects, lax)), "rounding");
  EXPECT_EQ(summary(two_spheres(3 - nudge, says_intersects, lax)), "rounding");
  EXPECT_EQ(summary(two_spheres(5 - 0x1p-20, says_outside, lax)), "rounding");

  const Profile padded = profile_with({{"approximate_length", "0.125"}});
  EXPECT_EQ(summary(two_spheres(5.1, says_intersects, padded)), "convention");
  EXPECT_EQ(two_spheres(5.2, says_intersects, padded).verdict, Verdict::fault);
  EXPECT_EQ(judged_strictly("classify.bounds_sphere", a_and_b(cube_of_corners, ball_at(2, 0, 0, 1)),
                            says_outside, padded)
                .verdict,
            Verdict::fault);
}

TEST(Classify, TheDomainOfEachShape) {
  const auto reason = [](std::string_view op, std::string_view b) {
    return judged(op, a_and_b(ball_at(0, 0, 0, 1), b), says_outside).reason;
  };
  EXPECT_EQ(reason("classify.sphere_bounds", R"({"min":[1,0,0],"max":[0,1,1]})"),
            "outside the domain: a bounds is empty");
  for (const std::string_view planes :
       {"[[0,0,1,-1],[0,0,0,1],[1,0,1,0],[0,-1,1,0],[-1,0,1,0],[0,1,1,0]]",
        "[[0,0,-1,-1],[0,0,0,1],[1,0,-1,0],[0,-1,-1,0],[-1,0,-1,0],[0,1,-1,0]]",
        "[[0,0,1,-2],[0,0,-1,1],[1,0,0,1],[0,-1,0,1],[-1,0,0,1],[0,1,0,1]]",
        "[[0,0,1,1],[0,0,-1,1],[0,0,0,1],[0,0,0,1],[0,0,0,1],[0,0,0,1]]"}) {
    EXPECT_EQ(reason("classify.sphere_frustum", planes),
              "outside the domain: a frustum is unbounded or empty");
  }
}

TEST(Culling, ThePlaneByPlaneAnswerIsAConvention) {
  const std::string ball = ball_at(2, 2, 0, 1.25);
  constexpr std::string_view box = R"({"center":[2.5,2.5,0],"half_size":[4,0.25,1],
                                       "rotation":[0,0,-0.38268343,0.92387953]})";
  constexpr std::string_view triangle = R"({"a":[3,0,0],"b":[0,3,0],"c":[3,3,0]})";
  const Profile exact = profile_with({{"frustum_test", "exact"}});
  for (const auto& [op, args] : {
           std::pair{"classify.frustum_sphere", a_and_b(cube_of_planes, ball)},
           {"classify.sphere_frustum", a_and_b(ball, cube_of_planes)},
           {"classify.frustum_box", a_and_b(cube_of_planes, box)},
           {"classify.box_frustum", a_and_b(box, cube_of_planes)},
           {"classify.frustum_triangle", a_and_b(cube_of_planes, triangle)},
       }) {
    for (const std::string_view result : {says_intersects, std::string_view("true")}) {
      const Judgement judgement = judged_strictly(op, args, result);
      EXPECT_EQ(summary(judgement), "convention") << op;
      EXPECT_EQ(judgement.clause, "JUDGE-15");
      EXPECT_EQ(judgement.caution, oracle::Caution::conservative);
      const Judgement declared = judged(op, args, result, exact);
      EXPECT_EQ(summary(declared), "fault: false hit, CLASSIFY-2") << op;
      EXPECT_EQ(declared.reason, R"(the profile declares frustum_test = "exact")");
    }
    EXPECT_EQ(summary(judged(op, args, says_outside, exact)), "exact") << op;
    EXPECT_EQ(summary(judged(op, args, says_contains)), "fault: false hit, CLASSIFY-1") << op;
  }
  // The edge is at (1, 1), so each plane must move by 1 − 1.25 / √2.
  expect_fault(judged("classify.frustum_sphere", a_and_b(cube_of_planes, ball), "true", exact),
               "false hit, CLASSIFY-2", (1 - 1.25 / std::sqrt(2)) / (2 * unit));
  EXPECT_EQ(summary(judged("classify.bounds_sphere", a_and_b(cube_of_corners, ball), "true")),
            "fault: false hit, CLASSIFY-2");
}

TEST(Culling, AShapeThatOnePlaneRejectsIsNotKept) {
  constexpr std::string_view op = "classify.frustum_sphere";
  expect_fault(judged(op, a_and_b(cube_of_planes, ball_at(2.5, 1.75, 0, 1)), says_intersects),
               "false hit, CLASSIFY-2", 0.5 / (2.5 * unit));
  const std::string barely = a_and_b(cube_of_planes, ball_at(2 + 0x1p-20, 1.75, 0, 1));
  EXPECT_EQ(judged(op, barely, says_intersects).caution, oracle::Caution::conservative);
  EXPECT_EQ(judged_strictly(op, barely, says_intersects).verdict, Verdict::fault);
}

TEST(Culling, APlaneWithoutANormalCannotMove) {
  const auto with_far = [](double w) {
    return a_and_b(
        fmt::format("[[0,0,1,-1],[0,0,0,{}],[1,0,1,0],[0,-1,1,0],[-1,0,1,0],[0,1,1,0]]", w),
        ball_at(0, 0, 8, 1));
  };
  constexpr std::string_view op = "classify.frustum_sphere";
  EXPECT_EQ(summary(judged(op, with_far(0), says_contains)), "exact");
  EXPECT_EQ(summary(judged(op, with_far(0), says_outside)), "fault: false miss, CLASSIFY-1");
  EXPECT_EQ(summary(judged(op, with_far(-1e-30), says_outside)), "exact");
  EXPECT_EQ(judged(op, with_far(-1e-30), says_intersects).units, oracle::unbounded);
}

TEST(Culling, ADistantFarPlaneHidesNoErrorNearTheCamera) {
  const std::string view = view_up_to(1e6);
  constexpr std::string_view op = "classify.frustum_sphere";
  expect_fault(judged(op, a_and_b(view, ball_at(0, 0, 1, 0x1p-10)), says_contains),
               "false hit, CLASSIFY-1", 0x1p14);
  expect_fault(judged(op, a_and_b(view, ball_at(0, 0, 1, 0x1p-10)), says_outside),
               "false miss, CLASSIFY-3", 0x1p14);
  expect_fault(judged("classify.sphere_frustum", a_and_b(ball_at(0, 0, 1, 0x1p-10), view), "false"),
               "false miss, CLASSIFY-3", 0x1p14);
  expect_fault(
      judged("side.frustum",
             R"({"plane":{"normal":[0,0,1],"d":1.0009765625},"shape":)" + view + "}", R"("front")"),
      "false miss, SIDE-2", 0x1p14);
  EXPECT_EQ(summary(judged(op, a_and_b(view, ball_at(0, 0, 1e6 - 0.5, 1)), says_contains)),
            "rounding");

  // These look away from each other, and share only the slab from z = 1 to 1.5.
  constexpr std::string_view behind =
      "[[0,0,-1,1.5],[0,0,1,1e6],[1,0,-1,2.5],[0,-1,-1,2.5],[-1,0,-1,2.5],[0,1,-1,2.5]]";
  const Judgement two = judged("classify.frustum_frustum", a_and_b(view, behind), says_outside);
  EXPECT_EQ(summary(two), "fault: false miss, CLASSIFY-3");
  EXPECT_GT(two.units, 0x1p20);

  const Profile padded = profile_with({{"approximate_length", "0.125"}});
  EXPECT_EQ(summary(judged(op, a_and_b(view, ball_at(0, 0, 0.4, 0.5)), "true", padded)),
            "convention");
  EXPECT_EQ(judged(op, a_and_b(view, ball_at(0, 0, 0.3, 0.5)), "true", padded).verdict,
            Verdict::fault);
}

TEST(Culling, AWideFaceOverlapsAtTheSizeOfItsCorners) {
  constexpr std::string_view wide =
      "[[0,0,1,0],[0,0,-1,1024],[1,0,0,1024],[0,-1,0,1024],[-1,0,0,1024],[0,1,0,1024]]";
  const auto reaching = [&](double z) {
    const std::string box = fmt::format(R"({{"min":[-1,-1,-1],"max":[1,1,{}]}})", z);
    return judged("classify.bounds_frustum", a_and_b(box, wide), says_outside);
  };
  EXPECT_EQ(summary(reaching(0x1p-10)), "rounding");
  expect_fault(reaching(0x1p-6), "false miss, CLASSIFY-3", 256);
}

TEST(Culling, ASharpCornerMovesFartherThanItsPlanes) {
  // Its sides meet at z = 1, and are 2^-11 apart at z = 2.
  constexpr std::string_view needle =
      "[[0,0,1,0],[0,0,-1,2],[4096,0,1,-1],[0,-4096,1,-1],[-4096,0,1,-1],[0,4096,1,-1]]";
  const auto cut_at = [&](double z) {
    return judged("side.frustum",
                  fmt::format(R"({{"plane":{{"normal":[0,0,1],"d":{}}},"shape":{}}})", z, needle),
                  R"("front")");
  };
  EXPECT_EQ(summary(cut_at(1 + 0x1p-8)), "rounding");
  expect_fault(cut_at(1.5), "false miss, SIDE-2", 0.5 / (4096 * unit));
}

TEST(Culling, AFlatShapeIsNotNearlyEmpty) {
  constexpr std::string_view flat =
      "[[0,0,1,0],[0,0,-1,0],[1,0,0,1],[0,-1,0,1],[-1,0,0,1],[0,1,0,1]]";
  expect_fault(judged("classify.bounds_frustum", a_and_b(cube_of_corners, flat), says_outside),
               "false miss, CLASSIFY-1", 1 / unit);
  expect_fault(judged("classify.sphere_frustum", a_and_b(ball_at(0, 0, 0, 1), flat), says_outside),
               "false miss, CLASSIFY-3", 1 / unit);
  expect_fault(judged("classify.frustum_bounds",
                      a_and_b(cube_of_planes, R"({"min":[0,-1,-1],"max":[0,1,1]})"), says_outside),
               "false miss, CLASSIFY-1", 1 / unit);
  // As `a` it may become empty.
  EXPECT_EQ(summary(judged("classify.frustum_sphere", a_and_b(flat, ball_at(0, 0, 0, 1)), "false")),
            "rounding");
}

/// A sphere of radius 1 at a height over the plane y = 0.
std::string ball_over_plane(double height, double radius = 1) {
  return fmt::format(R"({{"plane":{{"normal":[0,2,0],"d":0}},"shape":{}}})",
                     ball_at(4, height, 0, radius));
}

TEST(Side, EachConfusionHasItsOwnSize) {
  const auto at = [](double height, std::string_view result) {
    return judged("side.sphere", ball_over_plane(height), result);
  };
  expect_fault(at(3, R"("crossing")"), "false hit, SIDE-1", 2 / (4 * unit));
  expect_fault(at(-3, "true"), "false hit, SIDE-1", 2 / (4 * unit));
  expect_fault(at(3, R"("back")"), "off, SIDE-1", 4 / (4 * unit));
  expect_fault(at(-3, R"("front")"), "off, SIDE-1", 4 / (4 * unit));
  expect_fault(at(0.5, R"("front")"), "false miss, SIDE-2", 0.5 / (4 * unit));
  expect_fault(at(0.5, R"("back")"), "false miss, SIDE-2", 1.5 / (4 * unit));
  expect_fault(at(0.5, "false"), "false miss, SIDE-2", 0.5 / (4 * unit));
  EXPECT_EQ(summary(at(0.5, "true")), "exact");
  EXPECT_EQ(summary(at(-3, "false")), "exact");
  EXPECT_EQ(judged("side.sphere", ball_over_plane(0.999), R"("front")", lax_profile()).verdict,
            Verdict::fault);
  EXPECT_EQ(
      judged("side.sphere",
             R"({"plane":{"normal":[0,0,0],"d":0},"shape":{"center":[0,0,0],"radius":1}})", "true")
          .reason,
      "outside the domain: the plane's normal is zero");
}

TEST(Side, EachWordForTouchingExcusesItsOwnSide) {
  const auto excusing = [](const std::string& args, std::string_view result) {
    std::string words;
    for (const std::string_view word : {"crossing", "front", "back", "own side"}) {
      const Profile profile = profile_with({{"side_touching", word}});
      if (judged_strictly("side.sphere", args, result, profile).verdict != Verdict::fault) {
        words += fmt::format("{};", word);
      }
    }
    return words;
  };
  EXPECT_EQ(excusing(ball_over_plane(1), R"("front")"), "front;own side;");
  EXPECT_EQ(excusing(ball_over_plane(-1), R"("back")"), "back;own side;");
  EXPECT_EQ(excusing(ball_over_plane(-1), "false"), "back;own side;");
  EXPECT_EQ(excusing(ball_over_plane(1), R"("back")"), "");
  EXPECT_EQ(excusing(ball_over_plane(0, 0), R"("front")"), "front;own side;");
  EXPECT_EQ(excusing(ball_over_plane(0, 0), R"("back")"), "back;own side;");
}

}  // namespace
}  // namespace plumbline::conform::testing::classify_test
