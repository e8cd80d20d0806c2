// The switches that leave part of an answer open. Each excuses what it describes, and no more.

#include "test_support/cases.hpp"

namespace plumbline::conform::testing::open_answers_test {
namespace {

constexpr std::string_view sphere = "geometry3d.segment_intersects_sphere";
constexpr std::string_view cylinder = "geometry3d.segment_intersects_cylinder";
constexpr std::string_view nan_plane = R"({"normal":["nan","nan","nan"],"d":"nan"})";
constexpr std::string_view some_plane = R"({"normal":[0.6,0.8,0],"d":7})";

std::string points_with(std::string_view c) {
  return R"({"a":[0,0,0],"b":[1,0,0],"c":)" + std::string(c) + "}";
}

std::string plane_with(std::string_view normal, std::string_view rest = "") {
  return R"({"plane":{"normal":)" + std::string(normal) + R"(,"d":1})" + std::string(rest) + "}";
}

/// A segment to (4, y, 0), and the unit sphere.
std::string at_sphere(std::string_view from, std::string_view y = "0") {
  return R"({"from":)" + std::string(from) + R"(,"to":[4,)" + std::string(y) +
         R"(,0],"sphere_position":[0,0,0],"sphere_radius":1})";
}

TEST(DegeneratePlanes, MayBeNotFinite) {
  const Profile nan = profile_with({{"plane_degenerate", "not finite"}});
  const auto from_points = [&](std::string_view c, std::string_view result) {
    return summary(judged("plane.from_points", points_with(c), result, nan));
  };
  EXPECT_EQ(summary(judged("plane.from_points", points_with("[2,0,0]"), nan_plane)),
            "fault: not finite, PLANE-2");
  EXPECT_EQ(from_points("[2,0,0]", nan_plane), "convention");
  EXPECT_EQ(from_points("[2,1e-7,0]", nan_plane), "convention") << "collinear but for rounding";
  EXPECT_EQ(from_points("[2,0.001,0]", nan_plane), "fault: not finite, PLANE-1");
  EXPECT_EQ(from_points("[2,0,0]", some_plane), "fault: false hit, PLANE-2");

  EXPECT_EQ(summary(judged("plane.normalized", plane_with("[0,0,0]"), nan_plane, nan)),
            "convention");
  EXPECT_EQ(summary(judged("plane.normalized", plane_with("[0,1e-30,0]"), nan_plane, nan)),
            "fault: not finite, PLANE-3");
  EXPECT_EQ(
      summary(judged("plane.negated", R"({"plane":{"normal":[0,0,0],"d":0}})", nan_plane, nan)),
      "fault: not finite, PLANE-5");
}

TEST(DegeneratePlanes, MayGiveAnything) {
  const Profile any = profile_with({{"plane_degenerate", "any"}});
  EXPECT_EQ(summary(judged("plane.from_points", points_with("[2,0,0]"), some_plane, any)),
            "convention");
  EXPECT_EQ(summary(judged("plane.from_points", points_with("[2,0.001,0]"), some_plane, any)),
            "fault: off, PLANE-1");

  constexpr std::string_view ray = R"(,"from":[0,5,0],"dir":[0,-1,0])";
  constexpr std::string_view nowhere = R"(["nan",0,0])";
  const Case degenerate = make_case("plane.intersects_ray", plane_with("[0,0,0]", ray));
  const Case proper = make_case("plane.intersects_ray", plane_with("[0,1,0]", ray));
  EXPECT_EQ(summary(judged("plane.intersects_ray", plane_with("[0,0,0]", ray), nowhere, any)),
            "convention");
  EXPECT_EQ(summary(judged("plane.intersects_ray", plane_with("[0,1,0]", ray), nowhere, any)),
            "fault: not finite, PLANE-9");
  EXPECT_EQ(summary(judge(degenerate, {Reply::Status::error}, any)), "convention");
  EXPECT_EQ(summary(judge(degenerate, {Reply::Status::crash}, any)), "fault: crash, PLANE-10");
  EXPECT_EQ(summary(judge(proper, {Reply::Status::error}, any)), "fault: error, PLANE-9");
}

TEST(StartNormal, IsOpenOnlyForARightHitAtTheStart) {
  const Profile solid = profile_with({{"sphere_inside_start", "start"}});
  const Profile any = profile_with({{"sphere_inside_start", "start"}, {"start_normal", "any"}});
  const auto verdict = [](std::string_view from, const std::string& where, const Profile& profile) {
    return summary(judged_strictly(sphere, at_sphere(from),
                                   "{" + where + R"(,"normal":["nan",0,0]})", profile));
  };
  EXPECT_EQ(verdict("[0,0,0]", R"("t":0)", solid), "fault: not finite, SPHERE-6");
  EXPECT_EQ(verdict("[0,0,0]", R"("t":0)", any), "convention");
  EXPECT_EQ(verdict("[-1,0,0]", R"("position":[-1,0,0])", any), "convention");
  EXPECT_EQ(verdict("[-4,0,0]", R"("t":0.375)", any), "fault: not finite, SPHERE-1");
  EXPECT_EQ(verdict("[-4,0,0]", R"("t":0)", any), "fault: not finite, SPHERE-1");
  EXPECT_EQ(verdict("[0,0,0]", R"("t":"nan")", any), "fault: not finite, SPHERE-6");
  EXPECT_EQ(summary(judged(cylinder, R"({"from":[1,0,0],"to":[0,0,0],"height":2,"radius":1})",
                           R"({"t":0,"normal":[0,"inf",0]})", any)),
            "convention");
}

// JUDGE-8.
TEST(UnitEdges, GiveOnlyAMissOnAnEdgeItsSlack) {
  const Profile rounding = profile_with({{"triangle_weights", "from unit edges"}});
  const auto shot = [](std::string_view from, std::string_view result, const Profile& profile) {
    return summary(judged_strictly("geometry3d.ray_intersects_triangle",
                                   R"({"from":)" + std::string(from) +
                                       R"(,"dir":[0,0,-1],"a":[0,0,0],"b":[1,0,0],"c":[0,1,0]})",
                                   result, profile));
  };
  EXPECT_EQ(shot("[0,0.5,1]", "null", {}), "fault: false miss, TRIANGLE-3");
  EXPECT_EQ(shot("[0,0.5,1]", "null", rounding), "convention");
  EXPECT_EQ(shot("[0.001,0.5,1]", "null", rounding), "fault: false miss, TRIANGLE-1");
  EXPECT_EQ(shot("[0.25,0.25,0]", "[0.25,0.25,0]", rounding), "fault: false hit, TRIANGLE-9");
}

// JUDGE-12.
TEST(Approximation, ALengthCoversPositionsAndDecisionsWithinIt) {
  const Profile near = profile_with({{"approximate_length", "0.01"}});
  const auto along = [&](const std::string& y, std::string_view result) {
    return summary(judged_strictly(sphere, at_sphere("[-4," + y + ",0]", y), result, near));
  };
  EXPECT_EQ(along("0", R"({"position":[-1.009,0,0]})"), "convention");
  EXPECT_EQ(along("0", R"({"position":[-1.011,0,0]})"), "fault: off, SPHERE-1");
  EXPECT_EQ(along("1", R"({"t":0.5})"), "convention");
  EXPECT_EQ(along("1.009", R"({"t":0.5})"), "convention");
  EXPECT_EQ(along("1.011", R"({"t":0.5})"), "fault: false hit, SPHERE-4");
  EXPECT_EQ(along("0.991", "null"), "convention");
  EXPECT_EQ(along("0.989", "null"), "fault: false miss, SPHERE-1");
  EXPECT_EQ(along("0", R"({"position":["nan",0,0]})"), "fault: not finite, SPHERE-1");
}

TEST(Approximation, ALengthCoversTheNormalsOfPlanesThatNearlyTouch) {
  const Profile near = profile_with({{"approximate_length", "0.01"}});
  const auto on_sphere = [&](const std::string& normal) {
    return judged(sphere, at_sphere("[-4,0,0]"), R"({"t":0.375,"normal":)" + normal + "}", near)
        .verdict;
  };
  EXPECT_EQ(on_sphere("[-0.995,0.0998749,0]"), Verdict::convention);
  EXPECT_EQ(on_sphere("[-0.98,0.1989975,0]"), Verdict::fault);
  EXPECT_EQ(on_sphere("[-1.001,0,0]"), Verdict::fault) << "a length is no approximation";
  EXPECT_EQ(on_sphere("[0,0,0]"), Verdict::fault);

  const auto on_side = [&](const std::string& z) {
    return judged(cylinder,
                  R"({"from":[-2,0,)" + z + R"(],"to":[2,0,)" + z + R"(],"height":2,"radius":1})",
                  R"({"t":0.25,"normal":[-0.6,0,0.8]})", near)
        .verdict;
  };
  EXPECT_EQ(on_side("0.99"), Verdict::convention);
  EXPECT_EQ(on_side("0.98"), Verdict::fault);
}

TEST(Approximation, AnAngleCoversOnlyTheTurnOfANormal) {
  const Profile near = profile_with({{"approximate_angle", "0.11"}});
  const auto verdict = [&](std::string_view result) {
    return summary(judged(sphere, at_sphere("[-4,0,0]"), result, near));
  };
  EXPECT_EQ(verdict(R"({"t":0.375,"normal":[-0.995,0.0998749,0]})"), "convention");
  EXPECT_EQ(verdict(R"({"t":0.375,"normal":[-0.99,0.1410674,0]})"), "fault: off, SPHERE-2");
  EXPECT_EQ(verdict(R"({"t":0.375,"normal":[-1.001,0,0]})"), "fault: off, SPHERE-2");
  EXPECT_EQ(verdict(R"({"t":0.375,"normal":[1,0,0]})"), "fault: off, SPHERE-2");
  EXPECT_EQ(verdict(R"({"t":0.374,"normal":[-1,0,0]})"), "fault: off, SPHERE-1");
}

TEST(Approximation, ExcusesNoFormulaThatDoesNotRound) {
  EXPECT_EQ(summary(judged("aabb.has_point",
                           R"({"box":{"position":[0,0,0],"size":[1,1,1]},"point":[1,0.5,0.5]})",
                           "false", profile_with({{"approximate_length", "0.01"}}))),
            "fault: false miss, AABB-22");
}

TEST(Approximation, APairOfPointsMayBeAShareTooFarApart) {
  const Profile near = profile_with({{"segment_convergence", "0.001"}});
  const auto verdict = [&](const std::string& z, const std::string& on_p) {
    return judged("geometry3d.get_closest_points_between_segments",
                  R"({"p1":[-1,0,0],"p2":[1,0,0],"q1":[0,-1,)" + z + R"(],"q2":[0,1,)" + z + "]}",
                  "[" + on_p + ",[0,0," + z + "]]", near)
        .verdict;
  };
  EXPECT_EQ(verdict("2", "[0.08,0,0]"), Verdict::convention);
  EXPECT_EQ(verdict("2", "[0.1,0,0]"), Verdict::fault);
  EXPECT_EQ(verdict("2", "[0,0,0.001]"), Verdict::fault) << "off its segment";
  EXPECT_EQ(verdict("0", "[0.0005,0,0]"), Verdict::fault) << "they cross";
}

}  // namespace
}  // namespace plumbline::conform::testing::open_answers_test
