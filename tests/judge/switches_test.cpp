// The switches for lines, starts on a surface, exits and clipping. Each excuses what it describes,
// and no more.

#include <array>

#include "test_support/cases.hpp"

namespace plumbline::conform::testing::switches_test {
namespace {

constexpr std::string_view cylinder = "geometry3d.segment_intersects_cylinder";

std::string strictly(std::string_view op, std::string_view args, std::string_view result,
                     const Profile& profile = {}) {
  return summary(judged_strictly(op, args, result, profile));
}

TEST(PathSwitches, ARayMayBeItsWholeLine) {
  const Profile line = profile_with({{"ray_behind", "hit"}});
  constexpr std::string_view ray = "geometry3d.ray_intersects_triangle";
  const auto upward_from = [](std::string_view from) {
    return R"({"from":)" + std::string(from) +
           R"(,"dir":[0,0,1],"a":[0,0,0],"b":[1,0,0],"c":[0,1,0]})";
  };
  EXPECT_EQ(strictly(ray, upward_from("[0.25,0.25,2]"), R"({"t":-2})", line), "convention");
  EXPECT_EQ(strictly(ray, upward_from("[0.25,0.25,2]"), R"({"t":-1})", line).substr(0, 5), "fault");
  EXPECT_EQ(strictly(ray, upward_from("[1,1,2]"), R"({"t":-2})", line),
            "fault: false hit, TRIANGLE-8");
  EXPECT_EQ(
      strictly("geometry3d.segment_intersects_triangle",
               R"({"from":[0.25,0.25,2],"to":[0.25,0.25,3],"a":[0,0,0],"b":[1,0,0],"c":[0,1,0]})",
               R"({"t":-2})", line),
      "fault: false hit, TRIANGLE-9");

  constexpr std::string_view away =
      R"({"plane":{"normal":[0,1,0],"d":0},"from":[1,2,0],"dir":[0,1,0]})";
  EXPECT_EQ(strictly("plane.intersects_ray", away, "[1,0,0]"), "fault: false hit, PLANE-13");
  EXPECT_EQ(strictly("plane.intersects_ray", away, "[1,0,0]", line), "convention");
  EXPECT_EQ(strictly("plane.intersects_ray", away, "[2,0,0]", line).substr(0, 5), "fault");
}

TEST(PathSwitches, AStartOnAPlaneMayMiss) {
  const Profile open = profile_with({{"plane_start_on", "miss"}});
  constexpr std::string_view on =
      R"({"plane":{"normal":[0,1,0],"d":0},"from":[1,0,0],"dir":[0,-1,0]})";
  constexpr std::string_view above =
      R"({"plane":{"normal":[0,1,0],"d":0},"from":[1,0.001,0],"dir":[0,-1,0]})";
  EXPECT_EQ(strictly("plane.intersects_ray", on, "null"), "fault: false miss, PLANE-9");
  EXPECT_EQ(strictly("plane.intersects_ray", on, "null", open), "convention");
  EXPECT_EQ(strictly("plane.intersects_ray", above, "null", open), "fault: false miss, PLANE-9");
}

TEST(PathSwitches, OnlyAnExitsNormalMayPointInward) {
  const Profile outward =
      profile_with({{"sphere_inside_start", "exit"}, {"cylinder_inside_start", "exit"}});
  Profile inward = outward;
  inward.everywhere.conventions.exit_normal = oracle::ExitNormal::inward;
  const std::array<std::pair<std::string_view, std::string>, 2> solids{{
      {"geometry3d.segment_intersects_sphere", R"("sphere_position":[0,0,0],"sphere_radius":1})"},
      {cylinder, R"("height":2,"radius":1})"},
  }};
  for (const auto& [op, solid] : solids) {
    const std::string leaving = R"({"from":[0,0,0],"to":[4,0,0],)" + solid;
    const std::string entering = R"({"from":[4,0,0],"to":[0,0,0],)" + solid;
    constexpr std::string_view facing_in = R"({"position":[1,0,0],"normal":[-1,0,0]})";
    constexpr std::string_view facing_out = R"({"position":[1,0,0],"normal":[1,0,0]})";
    EXPECT_EQ(judged(op, leaving, facing_in, inward).verdict, Verdict::convention) << op;
    EXPECT_EQ(judged(op, leaving, facing_in, outward).verdict, Verdict::fault) << op;
    EXPECT_EQ(judged(op, leaving, facing_out, inward).verdict, Verdict::fault) << op;
    EXPECT_EQ(judged(op, entering, facing_in, inward).verdict, Verdict::fault) << op;
  }
}

TEST(PathSwitches, ASegmentThatStaysInsideHasNoExit) {
  const Profile exit =
      profile_with({{"sphere_inside_start", "exit"}, {"convex_inside_start", "exit"}});
  const std::array<std::pair<std::string_view, std::string>, 2> solids{{
      {"geometry3d.segment_intersects_sphere", R"("sphere_position":[0,0,0],"sphere_radius":1})"},
      {"geometry3d.segment_intersects_convex", R"("planes":[{"normal":[1,0,0],"d":1}]})"},
  }};
  constexpr std::string_view leaves = R"({"position":[1,0,0]})";
  for (const auto& [op, solid] : solids) {
    const std::string stays = R"({"from":[0,0,0],"to":[0.5,0,0],)" + solid;
    const std::string goes_out = R"({"from":[0,0,0],"to":[2,0,0],)" + solid;
    EXPECT_EQ(judged(op, stays, "null", exit).verdict, Verdict::exact) << op;
    EXPECT_EQ(judged(op, stays, leaves, exit).verdict, Verdict::fault) << op;
    EXPECT_EQ(judged(op, goes_out, leaves, exit).verdict, Verdict::convention) << op;
  }
  const auto& [op, half_space] = solids[1];
  const std::string goes_deeper = R"({"from":[0,0,0],"to":[-2,0,0],)" + half_space;
  EXPECT_EQ(judged(op, goes_deeper, "null", exit).verdict, Verdict::exact);
  EXPECT_EQ(judged(op, goes_deeper, leaves, exit).verdict, Verdict::fault);
}

TEST(PathSwitches, AStartOnACylinderMayCountAsInside) {
  const Profile exit = profile_with({{"cylinder_inside_start", "exit"}});
  const Profile open =
      profile_with({{"cylinder_inside_start", "exit"}, {"cylinder_start_on", "miss"}});
  for (const std::string_view args : {R"({"from":[1,0,0],"to":[2,0,0],"height":2,"radius":1})",
                                      R"({"from":[0,0,1],"to":[0,0,2],"height":2,"radius":1})",
                                      R"({"from":[0,0,1],"to":[0,0,0],"height":2,"radius":1})"}) {
    EXPECT_EQ(judged_strictly(cylinder, args, "null", exit).verdict, Verdict::fault) << args;
    EXPECT_EQ(strictly(cylinder, args, "null", open), "convention") << args;
  }
  EXPECT_EQ(judged(cylinder, R"({"from":[2,0,0],"to":[0,0,0],"height":2,"radius":1})", "null", open)
                .verdict,
            Verdict::fault);
}

TEST(PlaneSwitches, ABoxMayReachALittleToAPlane) {
  const Profile reach = profile_with({{"aabb_plane_reach", "0.01"}});
  const auto at = [](std::string_view d) {
    return R"({"box":{"position":[0,0,0],"size":[1,1,1]},"plane":{"normal":[0,1,0],"d":)" +
           std::string(d) + "}}";
  };
  for (const std::string_view d : {"1.005", "-0.005"}) {
    EXPECT_EQ(strictly("aabb.intersects_plane", at(d), "true"), "fault: false hit, AABB-27");
    EXPECT_EQ(strictly("aabb.intersects_plane", at(d), "true", reach), "convention");
  }
  EXPECT_EQ(strictly("aabb.intersects_plane", at("1.02"), "true", reach),
            "fault: false hit, AABB-27");
}

TEST(PlaneSwitches, AClippedPolygonMayRepeatTheVerticesThatAreNamed) {
  const auto verdict = [](std::string_view result, const Profile& profile) {
    return judged_strictly(
               "geometry3d.clip_polygon",
               R"({"points":[[-1,0,0],[0,-1,0],[1,0,0],[0,1,0]],"plane":{"normal":[1,0,0],"d":0}})",
               result, profile)
        .verdict;
  };
  const Profile closed = profile_with({{"polygon_closing", "repeated"}});
  const Profile inside = profile_with({{"polygon_on_plane", "inside"}});
  constexpr std::string_view first_again = "[[-1,0,0],[0,-1,0],[0,1,0],[-1,0,0]]";
  constexpr std::string_view crossings_too = "[[-1,0,0],[0,-1,0],[0,-1,0],[0,1,0],[0,1,0]]";
  EXPECT_EQ(verdict(first_again, closed), Verdict::convention);
  EXPECT_EQ(verdict(first_again, inside), Verdict::fault);
  EXPECT_EQ(verdict(crossings_too, inside), Verdict::convention);
  EXPECT_EQ(verdict(crossings_too, closed), Verdict::fault);
  EXPECT_EQ(verdict("[[-1,0,0],[0,-1,0],[-1,0,0]]", closed), Verdict::fault);
}

}  // namespace
}  // namespace plumbline::conform::testing::switches_test
