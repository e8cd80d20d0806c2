// Answers that no sound engine gives, and input on which a measure has nothing to divide by.

#include "tests/judge/faults.hpp"

namespace plumbline::conform::testing::odd_answers_test {
namespace {

std::string verdict(std::string_view op, const std::string& args, std::string_view result,
                    const Profile& profile = {}) {
  return summary(judged(op, args, result, profile));
}

TEST(OddAnswers, BoxesThatMeetAtTheOrigin) {
  const std::string with = R"(,"with":{"position":[0,0,0],"size":[1,1,1]}})";
  const std::string touching = R"({"box":{"position":[-1,-1,-1],"size":[1,1,1]})" + with;
  const std::string apart = R"({"box":{"position":[-2,-2,-2],"size":[1,1,1]})" + with;
  const Profile inverted = profile_with({{"aabb_disjoint", "inverted"}});
  constexpr std::string_view op = "aabb.intersection";
  EXPECT_EQ(verdict(op, touching, R"({"min":[0,0,0],"max":[0,0,0]})"), "rounding");
  EXPECT_EQ(verdict(op, touching, R"({"min":[0,0,0],"max":[1e-9,0,0]})"), "rounding");
  EXPECT_EQ(verdict(op, touching, R"({"min":[1,0,0],"max":[0,0,0]})", inverted),
            "fault: false miss, AABB-13");
  EXPECT_EQ(verdict(op, apart, R"({"min":[0,0,0],"max":[1,1,1]})"), "fault: false hit, AABB-12");
}

TEST(OddAnswers, TextOfItsOwnIsReadInAnyNotation) {
  const Profile own = profile_with({{"aabb_text", "own"}});
  const auto printed = [&](const std::string& text) {
    return verdict("aabb.to_string", R"({"box":{"position":[1234,0.5,0],"size":[1,2,3]}})",
                   '"' + text + '"', own);
  };
  EXPECT_EQ(printed("1.2e3 5E-1 0 1 2 3"), "convention");
  EXPECT_EQ(printed("1.3e3 5E-1 0 1 2 3"), "fault: off, AABB-30");
  EXPECT_EQ(printed("1234 nan 0 1 2 3"), "fault: off, AABB-31");
  EXPECT_EQ(printed("1234 inf 0 1 2 3"), "fault: off, AABB-31");
  EXPECT_EQ(verdict("aabb.to_string", R"({"box":{"position":["nan",0,0],"size":[1,2,3]}})",
                    R"("nan 0 0 1 2 3")", own),
            "convention");
}

TEST(OddAnswers, CornersBeyondTheRange) {
  const std::string box = R"({"position":[0,0,0],"size":[1,1,1]})";
  EXPECT_EQ(verdict("aabb.merge", R"({"box":)" + box + R"(,"with":)" + box + "}",
                    R"({"min":[0,0,0],"max":["inf",1,1]})"),
            "fault: not finite, AABB-8");
  EXPECT_EQ(
      verdict("capsule.to_bounds", R"({"capsule":{"a":[0,0,0],"b":[3e38,0,0],"radius":3e38}})",
              R"({"min":["0xff61b1e6","0xff61b1e6","0xff61b1e6"],)"
              R"("max":["inf","0x7f61b1e6","0x7f61b1e6"]})"),
      "exact");
}

TEST(OddAnswers, ContactsWithABox) {
  const auto against = [](const std::string& center, const std::string& min) {
    return R"({"sphere":{"radius":1,"center":)" + center + R"(},"box":{"max":[1,1,1],"min":)" +
           min + "}}";
  };
  constexpr std::string_view op = "contact.sphere_vs_box";
  expect_fault(judged(op, against("[1.5,0,0]", "[-1,-1,-1]"),
                      R"({"hit":true,"normal":[0,0,0],"depth":0.5})"),
               "off, CONTACT-6", 1 / unit);
  const Profile unchecked = profile_with({{"bounds_inverted", "unchecked"}});
  EXPECT_EQ(verdict(op, against("[9,0,0]", "[2,-1,-1]"), R"({"hit":true})", unchecked),
            "fault: false hit, CONTACT-10");
  EXPECT_EQ(follows(make_case(op, against("[2,0,0]", "[2,-1,-1]")),
                    make_exchange(op, against("[2,0,0]", "[2,-1,-1]"), R"({"hit":false})").reply,
                    unchecked.everywhere.conventions),
            true);
}

TEST(OddAnswers, APlaneWithNoNormalNeitherMakesNorCutsACorner) {
  constexpr std::string_view op = "geometry3d.compute_convex_mesh_points";
  const auto octant = [](const std::string& d) {
    return R"({"planes":[{"normal":[1,0,0],"d":1},{"normal":[0,1,0],"d":1},)"
           R"({"normal":[0,0,1],"d":1},{"normal":[0,0,0],"d":)" +
           d + "}]}";
  };
  EXPECT_EQ(verdict(op, octant("1"), "[[1,1,1.000001]]"), "rounding");
  EXPECT_EQ(verdict(op, octant("1"), "[]"), "fault: false miss, CONVEX-18");
  // With a negative d it holds no point at all.
  EXPECT_EQ(verdict(op, octant("-1"), "[[1,1,1]]"), "fault: false hit, CONVEX-20");
}

TEST(OddAnswers, NormalsOnTheRimOfACylinder) {
  const Profile any = profile_with({{"cylinder_rim", "any"}});
  const auto entering = [&](const std::string& position, const std::string& normal) {
    return verdict("geometry3d.segment_intersects_cylinder",
                   R"({"from":[-2,0,-2],"to":[0,0,0],"height":2,"radius":1})",
                   R"({"position":)" + position + R"(,"normal":)" + normal + "}", any);
  };
  EXPECT_EQ(entering("[-1,0,-1]", "[-0.6,0,-0.8]"), "convention");
  EXPECT_EQ(entering("[-1,0,-1]", "[0.6,0,0.8]"), "fault: off, CYLINDER-4");
  EXPECT_EQ(entering("[0,0,-1]", "[0,0,-1]"), "fault: off, CYLINDER-1");
}

TEST(OddAnswers, AMissOfASphereThatWouldBeLeft) {
  constexpr std::string_view op = "geometry3d.segment_intersects_sphere";
  const std::string ball = R"(,"sphere_position":[0,0,0],"sphere_radius":1})";
  // It starts just outside, but a start inside would be no miss for these engines.
  const Exchange miss =
      make_exchange(op, R"({"from":[-1.0000001,0,0],"to":[4,0,0])" + ball, "null");
  EXPECT_EQ(follows(miss.request, miss.reply, {}), true);
  for (const std::string_view rule : {"start", "exit"}) {
    const Profile profile = profile_with({{"sphere_inside_start", rule}});
    EXPECT_EQ(follows(miss.request, miss.reply, profile.everywhere.conventions), false) << rule;
  }
  EXPECT_EQ(verdict(op, R"({"from":[0,0,0],"to":[0,0,0])" + ball, R"({"t":0})"),
            "fault: false hit, SPHERE-3");
}

TEST(OddAnswers, PlanesOfPointsInALine) {
  constexpr std::string_view op = "plane.from_points";
  const std::string in_line = R"({"a":[0,0,0],"b":[1,0,0],"c":[2,0,0]})";
  EXPECT_EQ(verdict(op, in_line, R"({"normal":[0,1,0],"d":0})"), "rounding");
  expect_fault(judged(op, in_line, R"({"normal":[0,1,0],"d":1})"), "false hit, PLANE-2",
               0.5 / unit);
  EXPECT_EQ(verdict(op, R"({"a":[0,0,0],"b":[1,0,0],"c":[0,1,0]})", R"({"normal":[0,0,0],"d":1})"),
            "fault: off, PLANE-1");
}

TEST(OddAnswers, HitsWithNothingToHitOrNothingToHitWith) {
  EXPECT_EQ(
      verdict("plane.intersects_ray",
              R"({"plane":{"normal":[0,0,0],"d":0},"from":[0,0,0],"dir":[0,0,1]})", "[0,0,0]"),
      "fault: false hit, PLANE-10");
  const Judgement aimless =
      judged("geometry3d.ray_intersects_triangle",
             R"({"from":[0.25,0.25,0],"dir":[0,0,0],"a":[0,0,0],"b":[1,0,0],"c":[0,1,0]})",
             "[0.25,0.25,0]");
  EXPECT_EQ(aimless.verdict, Verdict::fault);
  EXPECT_EQ(aimless.units, oracle::unbounded);
}

TEST(OddAnswers, ALineCannotMissByStartingOnTheSurface) {
  const oracle::Conventions line = profile_with({{"ray_behind", "hit"}}).everywhere.conventions;
  const std::string ray = R"({"from":[0.25,0.25,0],"dir":[0,0,1],)";
  for (const Exchange& miss :
       {make_exchange("plane.intersects_ray", ray + R"("plane":{"normal":[0,0,1],"d":0}})", "null"),
        make_exchange("geometry3d.ray_intersects_triangle",
                      ray + R"("a":[0,0,0],"b":[1,0,0],"c":[0,1,0]})", "null")}) {
    EXPECT_EQ(follows(miss.request, miss.reply, {}), true);
    EXPECT_EQ(follows(miss.request, miss.reply, line), false);
  }
}

TEST(OddAnswers, ClippingsOfTheWrongLength) {
  constexpr std::string_view op = "geometry3d.clip_polygon";
  const auto below_zero = [](const std::string& points) {
    return R"({"plane":{"normal":[1,0,0],"d":0},"points":)" + points + "}";
  };
  const Profile dropped = profile_with({{"polygon_touching", "dropped"}});
  // The first vertex is a rounding inside the band's edge.
  const std::string grazing = below_zero("[[-0.0000101,0,0],[1,1,0],[1,-1,0]]");
  EXPECT_EQ(verdict(op, grazing, "[]"), "fault: false miss, POLYGON-4");
  EXPECT_EQ(verdict(op, grazing, "[]", dropped), "convention");
  EXPECT_EQ(verdict(op, below_zero("[[-1,0,0],[1,1,0],[1,-1,0]]"), "[]", dropped),
            "fault: false miss, POLYGON-4");
  // No movement gets three points from one.
  EXPECT_EQ(judged(op, below_zero("[[-1,0,0]]"), "[[-1,0,0],[-1,0,0],[-1,0,0]]").units,
            oracle::unbounded);
  EXPECT_EQ(verdict(op, below_zero("[]"), "[[0,0,0],[0,0,0]]",
                    profile_with({{"polygon_closing", "repeated"}})),
            "fault: false hit, POLYGON-2");
}

TEST(OddAnswers, Transforms) {
  const std::string identity = "[[1,0,0],[0,1,0],[0,0,1]]";
  const Profile any_point = profile_with({{"transform_singular", "any point"}});
  const auto singular = [](std::string_view result, const Profile& profile) {
    return verdict("transform.to_local",
                   R"({"transform":{"basis":[[4,0,0],[0,1,0],[0,0,0]],"origin":[0,0,0]},)"
                   R"("point":[4,1,0]})",
                   result, profile);
  };
  EXPECT_EQ(singular("[1e308,0,0]", {}), "fault: false hit, TRANSFORM-5");
  EXPECT_EQ(singular("[7,7,7]", any_point), "convention");
  const auto carried = [&](const std::string& normal, std::string_view result) {
    return judged("transform.try_transform_normal",
                  R"({"basis":)" + identity + R"(,"normal":)" + normal + "}", result);
  };
  EXPECT_EQ(summary(carried("[0,0,0]", "[1,0,0]")), "fault: false hit, TRANSFORM-8");
  EXPECT_EQ(carried("[1,0,0]", "[1.7e308,1.7e308,0]").units, oracle::unbounded);
}

TEST(OddAnswers, ACameraWithNoZoom) {
  const auto view = [](const std::string& viewport, const std::string& w) {
    return verdict(
        "frustum.from_camera_2d", R"({"center":[0,0],"zoom":[0,1],"viewport":)" + viewport + "}",
        "[[1,0,0," + w + "],[-1,0,0,1],[0,1,0,1],[0,-1,0,1],[0,0,1,1000],[0,0,-1,1000]]");
  };
  EXPECT_EQ(view("[2,2]", "1.000001"), "rounding");
  EXPECT_EQ(view("[2,2]", "2"), "fault: off, FRUSTUM-5");
  EXPECT_EQ(view("[2,-2]", "1"), "skipped");
}

TEST(OddAnswers, APlusXThatIsNearlyRightIsNoSurrender) {
  EXPECT_EQ(verdict("vector.normalize_safe", R"({"v":[1,0.001,0]})", "[1,0,0]",
                    profile_with({{"vector_short", "positive x"}})),
            "fault: off, VECTOR-4");
}

// The ring goes twice round the axis, and a point that is left out gives the hull the same volume.
TEST(OddAnswers, TetrahedraThatCoverSpaceTwice) {
  const Judgement twice =
      judged("geometry3d.tetrahedralize_delaunay",
             R"({"points":[[1,0,0],[0,1,0],[-1,0,0],[0,-1,0],[2,0,0],[0,2,0],[-2,0,0],[0,-2,0],)"
             R"([0,0,-1],[0,0,1],[2.75,0,0]]})",
             "[8,9,0,1, 8,9,1,2, 8,9,2,3, 8,9,3,4, 8,9,4,5, 8,9,5,6, 8,9,6,7, 8,9,7,0]");
  EXPECT_EQ(summary(twice), "fault: off, DELAUNAY-4");
  EXPECT_EQ(twice.units, oracle::unbounded);
}

// CONVEX-18.
TEST(OddAnswers, TwoPlanesHaveNoCornerEvenOnTheirLine) {
  EXPECT_EQ(judged("geometry3d.compute_convex_mesh_points",
                   R"({"planes":[{"normal":[1,0,0],"d":1},{"normal":[0,1,0],"d":1}]})", "[[1,1,0]]")
                .verdict,
            Verdict::fault);
}

// LAW-2.
TEST(OddAnswers, TwoMissesAreALeakOnlyAcrossOneEdgeOfOnePath) {
  const auto beside = [](const std::string& path, const std::string& corners) {
    constexpr std::string_view op = "geometry3d.ray_intersects_triangle";
    std::vector<Exchange> seam{
        make_exchange(op,
                      R"({"from":[0.5,1e-9,1],"dir":[0,0,-1],"a":[0,0,0],"b":[1,0,0],"c":[0,1,0]})",
                      "null"),
        make_exchange(op, "{" + path + "," + corners + "}", "null")};
    for (Exchange& exchange : seam) exchange.request.law = "watertight";
    return summary(judge_group(seam).at(0));
  };
  const std::string path = R"("from":[0.5,1e-9,1],"dir":[0,0,-1])";
  const std::string across = R"("a":[1,0,0],"b":[0,0,0],"c":[0,-1,0])";
  EXPECT_EQ(beside(path, across), "fault: broken law, LAW-2");
  EXPECT_EQ(beside(R"("from":[0.5,1e-9,2],"dir":[0,0,-1])", across), "rounding");
  EXPECT_EQ(beside(R"("from":[0.5,1e-9,1],"dir":[0,0,-2])", across), "rounding");
  EXPECT_EQ(beside(path, R"("a":[1,0,0],"b":[0,0,0],"c":[0,0,0])"), "rounding");
  EXPECT_EQ(beside(path, R"("a":[1,0,0],"b":[0,0,0],"c":[0.5,-1e-8,0])"), "rounding");
  EXPECT_EQ(beside(path, R"("a":[1,0,0],"b":[0,0,0],"c":[0.5,-1e-7,1000])"), "rounding");
}

TEST(OddAnswers, TwoMissesAreNoLeakWhereTheProfileMakesBothRight) {
  constexpr std::string_view op = "geometry3d.ray_intersects_triangle";
  const std::string path = R"({"from":[0.5,1e-9,1],"dir":[0,0,-1],)";
  std::vector<Exchange> seam{
      make_exchange(op, path + R"("a":[0,0,0],"b":[0,1,0],"c":[1,0,0]})", "null"),
      make_exchange(op, path + R"("a":[0,0,0],"b":[1,0,0],"c":[0,-1,0]})", "null")};
  for (Exchange& exchange : seam) exchange.request.law = "watertight";
  EXPECT_EQ(summary(judge_group(seam).at(0)), "fault: broken law, LAW-2");
  EXPECT_EQ(summary(judge_group(seam, profile_with({{"triangle_determinant", "2"}})).at(0)),
            "rounding");
}

}  // namespace
}  // namespace plumbline::conform::testing::odd_answers_test
