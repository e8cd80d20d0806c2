// Input on which one residual goes slack, so that another must show the error (JUDGE-3). Each
// fault here is right for no nearby input, and each answer that passes is right for one.

#include "tests/judge/faults.hpp"

namespace plumbline::conform::testing::ill_conditioned_test {
namespace {

struct Asked {
  std::string_view op;
  std::string args;

  std::string operator()(std::string_view result) const {
    return summary(judged(op, args, result));
  }
};

TEST(IllConditioned, AGrazingHitStaysOnItsTriangle) {
  const std::string triangle = R"(,"a":[0,0,0],"b":[1,0,0],"c":[0,1,0]})";
  const Asked segment{"geometry3d.segment_intersects_triangle",
                      R"({"from":[-1000,0.25,0.001],"to":[1000.5,0.25,-0.001])" + triangle};
  expect_fault(judged(segment.op, segment.args, "[1000.5,0.25,0]"), "off, TRIANGLE-1",
               999.5 / 1000.5 / unit);
  EXPECT_EQ(segment(R"({"t":0})"), "fault: off, TRIANGLE-1");
  EXPECT_EQ(segment("[0.7,0.25,0]"), "rounding");
  const Asked ray{"geometry3d.ray_intersects_triangle",
                  R"({"from":[-1000,0.25,0.02],"dir":[1000.25,0,-0.02])" + triangle};
  EXPECT_EQ(ray("[100,0.25,-0.002]"), "fault: off, TRIANGLE-1");
  EXPECT_EQ(ray("[0.7,0.25,0]"), "rounding");
}

TEST(IllConditioned, ADistantHitOfAPlaneExcusesNoNearOne) {
  const Asked ray{"plane.intersects_ray",
                  R"({"plane":{"normal":[0,1,0],"d":0},"from":[0,1,0],"dir":[1,-2e-6,0]})"};
  EXPECT_EQ(ray("[0,0,0]"), "fault: off, PLANE-9");
  EXPECT_EQ(ray("[400000,0,0]"), "rounding");
}

TEST(IllConditioned, AGrazingSegmentDoesNotEnterWhereItLeaves) {
  const std::string path = R"({"from":[-4,0.999995,0],"to":[4,0.999995,0],)";
  for (const Asked& round :
       {Asked{"geometry3d.segment_intersects_sphere",
              path + R"("sphere_position":[0,0,0],"sphere_radius":1})"},
        Asked{"geometry3d.segment_intersects_cylinder", path + R"("height":2,"radius":1})"}}) {
    EXPECT_EQ(round(R"({"t":0.5004})").substr(0, 10), "fault: off") << round.op;
    EXPECT_EQ(round(R"({"t":0.5})"), "rounding") << round.op;
  }
}

TEST(IllConditioned, NoCylinderIsTooFlatToHitOrTooThinToHaveASide) {
  constexpr std::string_view op = "geometry3d.segment_intersects_cylinder";
  const std::string flat = R"(,"height":1e-6,"radius":1})";
  EXPECT_EQ((Asked{op, R"({"from":[0,0,4],"to":[0.5,0,-4])" + flat}("null")),
            "fault: false miss, CYLINDER-3");
  EXPECT_EQ((Asked{op, R"({"from":[-4,0,1e-6],"to":[4,0,-1e-6])" + flat}("null")), "rounding");
  const Asked thin{op, R"({"from":[-4,0,0],"to":[4,0,0],"height":2,"radius":1e-6})"};
  EXPECT_EQ(thin(R"({"t":0.5,"normal":[0,0,1]})"), "fault: off, CYLINDER-2");
  EXPECT_EQ(thin(R"({"t":0.5,"normal":[-0.6,0.8,0]})"), "rounding");
}

TEST(IllConditioned, AClosestPairMayNotSlideThoughItHardlyGrows) {
  const Asked skew{"geometry3d.get_closest_points_between_segments",
                   R"({"p1":[-1,0,0],"p2":[1,0,0],"q1":[0,-1,1],"q2":[0,1,1]})"};
  EXPECT_EQ(skew("[[0.002,0,0],[0,0,1]]"), "fault: off, SEGMENT-4");
  EXPECT_EQ(skew("[[0.000002,0,0],[0,0,1]]"), "rounding");
}

TEST(IllConditioned, AShortSegmentTurnsOnlySoFar) {
  const auto closest = [](const std::string& point) {
    return Asked{"geometry3d.get_closest_point_to_segment",
                 R"({"s1":[0,0,0],"s2":[0.001,0,0],"point":)" + point + "}"}("[0,0,0]");
  };
  EXPECT_EQ(closest("[1,1,0]"), "fault: off, SEGMENT-1");
  EXPECT_EQ(closest("[0.001,1,0]"), "rounding");
  const Asked ball{"capsule.closest_point",
                   R"({"capsule":{"a":[-1e-4,0,0],"b":[1e-4,0,0],"radius":1},"point":[0,2,0]})"};
  EXPECT_EQ(ball("[0.002,1,0]"), "fault: off, CAPSULE-8");
  EXPECT_EQ(ball("[0.00004,1,0]"), "rounding");
}

TEST(IllConditioned, ThePlaneOfASliverHoldsItsCorners) {
  const auto plane = [](const std::string& height) {
    return Asked{"plane.from_points", R"({"a":[0,0,0],"b":[1,0,0],"c":[0.5,)" + height + ",0]}"};
  };
  EXPECT_EQ(plane("1e-6")(R"({"normal":[0.6,0,-0.8],"d":0})"), "fault: off, PLANE-1");
  EXPECT_EQ(plane("1e-6")(R"({"normal":[0,0.6,-0.8],"d":0})"), "rounding");
  EXPECT_EQ(plane("0")(R"({"normal":[1,0,0],"d":0})"), "fault: false hit, PLANE-2");
}

TEST(IllConditioned, ALongNormalBlursAProjectionOnlyAlongItself) {
  const Asked project{"plane.project",
                      R"({"plane":{"normal":[0,1000,0],"d":1000},"point":[1,1,0]})"};
  EXPECT_EQ(project("[2,1,0]"), "fault: off, PLANE-8");
  EXPECT_EQ(project("[1,2,0]"), "rounding");
}

TEST(IllConditioned, ADistantCornerExcusesNoNearOne) {
  const Asked wedge{"geometry3d.compute_convex_mesh_points",
                    R"({"planes":[{"normal":[-1,0,0],"d":0},{"normal":[0,-1,0],"d":0},)"
                    R"({"normal":[0.0001,1,0],"d":1},{"normal":[0,0,1],"d":0}]})"};
  EXPECT_EQ(wedge("[[0,0,0],[0.02,0.98,0],[10000,0,0]]"), "fault: off, CONVEX-18");
  EXPECT_EQ(wedge("[[0,0,0],[0,1,0],[10100,0,0]]"), "rounding");
}

// The triple product is 1.6 times the cutoff, but the normals must turn by 0.0005 to lose it.
TEST(IllConditioned, ABluntCornerIsNotNearlySkipped) {
  const Asked blunt{"geometry3d.compute_convex_mesh_points",
                    R"({"planes":[{"normal":[0,0,1],"d":1},{"normal":[0.004,0,1],"d":1},)"
                    R"({"normal":[0,0.004,1],"d":1}]})"};
  EXPECT_EQ(blunt("[]"), "fault: false miss, CONVEX-18");
}

TEST(IllConditioned, ALargeAngleStillGivesARotation) {
  const auto basis = [](const std::string& columns) {
    return Asked{"transform.from_trs",
                 R"({"position":[0,0,0],"rotation":[0,1000000,0],"scale":[1,1,1]})"}(
        R"({"origin":[0,0,0],"basis":)" + columns + "}");
  };
  EXPECT_EQ(basis("[[1,0,0],[0,1,0],[0,0,1]]"), "rounding");
  for (const std::string wrong : {"[[0,0,0],[0,0,0],[0,0,0]]", "[[1,0,0],[0,1,0],[0.6,0,0.8]]",
                                  "[[1,0,0],[0,1,0],[0,0,-1]]"}) {
    EXPECT_EQ(basis(wrong), "fault: off, TRANSFORM-2") << wrong;
  }
}

TEST(IllConditioned, AnUnevenBasisIsNotNearlySingularAndAZeroColumnStaysZero) {
  const Asked uneven{"transform.try_transform_normal",
                     R"({"basis":[[1e-7,0,0],[0,1,0],[0,0,1000]],"normal":[0,1,0]})"};
  EXPECT_EQ(uneven("null"), "fault: false miss, TRANSFORM-6");
  const auto local = [](const std::string& third) {
    return Asked{"transform.to_local", R"({"point":[1,1,0],"transform":{"origin":[0,0,0],)"
                                       R"("basis":[[1,0,0],[0,1,0],)" +
                                           third + "]}}"};
  };
  EXPECT_EQ(local("[0,0,0]")("[1,1,77]"), "fault: false hit, TRANSFORM-5");
  EXPECT_EQ(local("[1,0,0]")("[0.5,1,0.5]"), "rounding");
}

}  // namespace
}  // namespace plumbline::conform::testing::ill_conditioned_test
