// The measures of weights, cylinders, convex regions and polygons, and their switches.

#include <cmath>

#include "test_support/cases.hpp"

namespace plumbline::conform::testing::solids_test {
namespace {

constexpr double unit = 0x1p-24;

void expect_fault(const Judgement& judgement, std::string_view what, double units) {
  EXPECT_EQ(summary(judgement), "fault: " + std::string(what));
  EXPECT_NEAR(judgement.units, units, units * 1e-3);
}

/// One case, to be answered in several ways.
struct Question {
  std::string op;
  std::string args;

  Judgement operator()(std::string_view result, const Profile& profile = {}) const {
    return judged("geometry3d." + op, args, result, profile);
  }
  std::string verdict(std::string_view result, const Profile& profile = {}) const {
    return summary((*this)(result, profile));
  }
  std::string strictly(std::string_view result, const Profile& profile = {}) const {
    return summary(judged_strictly("geometry3d." + op, args, result, profile));
  }
};

const std::string cube = R"({"normal":[1,0,0],"d":1},{"normal":[-1,0,0],"d":1},)"
                         R"({"normal":[0,1,0],"d":1},{"normal":[0,-1,0],"d":1},)"
                         R"({"normal":[0,0,1],"d":1},{"normal":[0,0,-1],"d":1})";

Question weights(const std::string& point, const std::string& c) {
  return {"get_triangle_barycentric_coords",
          R"({"a":[0,0,0],"b":[1,0,0],"point":)" + point + R"(,"c":)" + c + "}"};
}

Question cylinder(const std::string& from, const std::string& to) {
  return {"segment_intersects_cylinder",
          R"({"height":2,"radius":1,"from":)" + from + R"(,"to":)" + to + "}"};
}

Question convex(const std::string& from, const std::string& to, const std::string& planes = cube) {
  return {"segment_intersects_convex",
          R"({"planes":[)" + planes + R"(],"from":)" + from + R"(,"to":)" + to + "}"};
}

Question clip(const std::string& points) {
  return {"clip_polygon", R"({"plane":{"normal":[1,0,0],"d":0},"points":)" + points + "}"};
}

Question mesh(const std::string& planes) {
  return {"compute_convex_mesh_points", R"({"planes":[)" + planes + "]}"};
}

std::string hit(const std::string& position, const std::string& normal) {
  return R"({"position":)" + position + R"(,"normal":)" + normal + "}";
}

TEST(WeightsMeasure, WeightsAreAsWrongAsThePointThatTheyGive) {
  const Question sliver = weights("[0.5,0,0]", "[0.5,1e-6,0]");
  EXPECT_EQ(sliver.verdict("[0.25,0.25,0.5]"), "rounding");
  // A quarter along the base, shared between the point, the corners and the tilt.
  expect_fault(sliver("[0.25,0.75,0]"), "off, TRIANGLE-12", 0.25 / 2.5 / unit);
  expect_fault(weights("[0,0,0]", "[0,1,0]")("[0.5,0,0]"), "off, TRIANGLE-12", 0.5 / unit);
  EXPECT_EQ(sliver("[1e308,-1e308,1]").units, oracle::unbounded);
}

TEST(WeightsMeasure, ZeroIsAsWrongAsTheTriangleIsThick) {
  expect_fault(weights("[0,0,0]", "[0.5,0.001,0]")("[0,0,0]"), "false miss, TRIANGLE-12",
               0.0005 / unit);
  const Question line = weights("[0.5,1,0]", "[2,0,0]");
  EXPECT_EQ(line.verdict("[0.75,0,0.25]"), "rounding");
  EXPECT_EQ(line.verdict("[0.25,0,0.75]"), "fault: false hit, TRIANGLE-13");
}

TEST(CylinderMeasure, ADecisionIsAsWrongAsTheSegmentIsDeepOrClear) {
  expect_fault(cylinder("[-2,0.99,0]", "[2,0.99,0]")("null"), "false miss, CYLINDER-2",
               0.005 / unit);
  expect_fault(cylinder("[-2,0,0.99]", "[2,0,0.99]")("null"), "false miss, CYLINDER-2",
               0.005 / unit);
  expect_fault(cylinder("[-2,1.01,0]", "[2,1.01,0]")(R"({"t":0.5})"), "false hit, CYLINDER-7",
               0.005 / unit);
  EXPECT_EQ(cylinder("[-2,1.000001,0]", "[2,1.000001,0]").verdict(R"({"t":0.5})"), "rounding");
}

TEST(CylinderMeasure, TheExitAndAWrongNormalAreOff) {
  const Question through = cylinder("[-2,0,0]", "[2,0,0]");
  expect_fault(through(hit("[1,0,0]", "[1,0,0]")), "off, CYLINDER-1", 1 / (3 * unit));
  expect_fault(through(hit("[-1,0,0]", "[-1,0.001,0]")), "off, CYLINDER-2", 0.0005 / unit);
  EXPECT_EQ(through(R"({"t":1e308})").units, oracle::unbounded);
}

TEST(CylinderMeasure, AChoiceOfNormalBindsOnlyAStrictCase) {
  const Question rim = cylinder("[-2,0,2]", "[0,0,0]");
  const std::string cap = hit("[-1,0,1]", "[0,0,1]");
  EXPECT_EQ(rim.verdict(cap), "rounding");
  EXPECT_EQ(rim.strictly(cap), "fault: off, CYLINDER-4");
  EXPECT_EQ(rim.strictly(cap, profile_with({{"cylinder_rim", "cap"}})), "convention");

  const Question on_side = cylinder("[1,0,0.5]", "[0,0,0.5]");
  const std::string up = hit("[1,0,0.5]", "[0,0,1]");
  EXPECT_EQ(on_side.strictly(up), "fault: off, CYLINDER-2");
  EXPECT_EQ(on_side.strictly(up, profile_with({{"cylinder_start_normal", "any"}})), "convention");
  EXPECT_EQ(cylinder("[0,0,0.5]", "[2,0,0.5]").strictly(hit("[0,0,0.5]", "[0,0,1]")), "rounding");
}

TEST(SolidMeasure, EachInsideStartIsAConventionOfItsOwn) {
  const std::array<std::pair<std::string_view, std::string>, 3> answers{
      {{"miss", "null"}, {"start", R"({"t":0})"}, {"exit", hit("[1,0,0]", "[1,0,0]")}}};
  for (const auto& [rule, unused] : answers) {
    const Profile profile =
        profile_with({{"cylinder_inside_start", rule}, {"convex_inside_start", rule}});
    for (const auto& [meaning, answer] : answers) {
      EXPECT_EQ(cylinder("[0,0,0]", "[2,0,0]")(answer, profile).verdict != Verdict::fault,
                meaning == rule || meaning == "start");
      EXPECT_EQ(convex("[0,0,0]", "[2,0,0]")(answer, profile).verdict != Verdict::fault,
                meaning == rule || meaning == "miss");
    }
  }
}

TEST(SolidMeasure, SwitchesDescribeTouchingAndNearlyParallelSegments) {
  const Profile profile = profile_with({{"cylinder_tangent", "hit"},
                                        {"convex_tangent", "hit"},
                                        {"cylinder_parallel", "0.01"},
                                        {"convex_parallel", "0.01"}});
  for (const Question& touching : {cylinder("[-2,1,0]", "[2,1,0]"), convex("[0,2,0]", "[2,0,0]")}) {
    EXPECT_TRUE(touching.strictly(R"({"t":0.5})").starts_with("fault: false hit"));
    EXPECT_EQ(touching.strictly(R"({"t":0.5})", profile), "convention");
  }
  for (const Question& drifting :
       {cylinder("[1.01,0,8]", "[0.95,0,-8]"), convex("[1.01,0,8]", "[0.95,0,-8]")}) {
    EXPECT_EQ(drifting("null").verdict, Verdict::fault);
    EXPECT_EQ(drifting.verdict("null", profile), "convention");
  }
  EXPECT_EQ(convex("[1.01,0,8]", "[0.5,0,-8]")("null", profile).verdict, Verdict::fault);
}

TEST(ConvexMeasure, AnyTiedPlaneWillDoButNoOther) {
  const Question edge = convex("[2,2,0]", "[0,0,0]");
  EXPECT_EQ(edge.strictly(hit("[1,1,0]", "[0,1,0]")), "rounding");
  EXPECT_EQ(edge.verdict(hit("[1,1,0]", "[0,0,1]")), "fault: off, CONVEX-2");
  expect_fault(convex("[-4,1.5,0]", "[4,1.5,0]")(hit("[-1,1.5,0]", "[-1,0,0]")),
               "false hit, CONVEX-5", 0.125 / unit);

  const Question wall = convex("[2,0,0]", "[0,0,0]", R"({"normal":[2,0,0],"d":2})");
  expect_fault(wall(hit("[1,0,0]", "[1,0,0]")), "off, CONVEX-2", 0.5 / unit);
  EXPECT_EQ(wall.verdict(hit("[1,0,0]", "[1,0,0]"), profile_with({{"convex_normal", "unit"}})),
            "convention");
}

TEST(BuilderMeasure, PlanesAreASet) {
  const Question box{"build_box_planes", R"({"extents":[1,1,1]})"};
  EXPECT_EQ(box.verdict(R"([{"normal":[0,0,-1],"d":1},)" + cube + "]"), "rounding");
  expect_fault(box(R"([{"normal":[0,0,-1],"d":1.25},)" + cube + "]"), "off, CONVEX-11",
               0.25 / unit);
  expect_fault(box("[" + cube.substr(0, cube.rfind(",{")) + "]"), "off, CONVEX-11", 1 / unit);
  EXPECT_EQ(box("[]").units, oracle::unbounded);
  EXPECT_EQ(box.verdict(R"([{"normal":["nan",0,0],"d":1}])"), "fault: not finite, CONVEX-11");
}

TEST(MeshMeasure, PointsAreASetOfCorners) {
  const Question box = mesh(cube);
  const std::string seven = "[1,1,-1],[1,-1,1],[1,-1,-1],[-1,1,1],[-1,1,-1],[-1,-1,1],[-1,-1,-1]";
  EXPECT_EQ(box.verdict("[[1,1,1],[1,1,1.000001]," + seven + "]"), "rounding");
  EXPECT_EQ(box.verdict("[" + seven + "]"), "fault: false miss, CONVEX-18");
  expect_fault(box("[[1,1,1],[1,1,0.75]," + seven + "]"), "off, CONVEX-18", 0.25 / unit);
  EXPECT_EQ(box("[[1e308,0,0]]").units, oracle::unbounded);

  const Question cut = mesh(cube + R"(,{"normal":[1,0,0],"d":-2})");
  EXPECT_EQ(cut.verdict("[[1,1,1]]"), "fault: false hit, CONVEX-20");
}

TEST(MeshMeasure, AnyTripleOfAnApexMayGoButNotAll) {
  const Question pyramid = mesh(
      R"({"normal":[1,0,1],"d":1000},{"normal":[-1,0,1],"d":1000},{"normal":[0,1,1],"d":1000},)"
      R"({"normal":[0,-1,1],"d":1000},{"normal":[0,0,-1],"d":0})");
  const std::string base = "[1000,1000,0],[1000,-1000,0],[-1000,1000,0],[-1000,-1000,0]";
  EXPECT_EQ(pyramid.verdict("[[0,0,1000]," + base + "]"), "rounding");
  EXPECT_EQ(pyramid.verdict("[" + base + "]"), "fault: false miss, CONVEX-18");
}

TEST(ClipMeasure, AnyRotationWillDoButNoOtherOrder) {
  const Question square = clip("[[-1,-1,0],[1,-1,0],[1,1,0],[-1,1,0]]");
  EXPECT_EQ(square.strictly("[[0,1,0],[-1,1,0],[-1,-1,0],[0,-1,0]]"), "rounding");
  EXPECT_EQ(square.verdict("[[-1,1,0],[0,1,0],[0,-1,0],[-1,-1,0]]"), "fault: off, POLYGON-4");
  expect_fault(square("[[-1,-1,0],[0.01,-1,0],[0,1,0],[-1,1,0]]"), "off, POLYGON-4", 0.01 / unit);
  expect_fault(square("[]"), "false miss, POLYGON-4", 1 / unit);
  EXPECT_EQ(square("[[1e308,0,0],[0,0,0],[0,0,0],[0,0,0]]").verdict, Verdict::fault);
  EXPECT_EQ(clip("[]").verdict("[[0,0,0]]"), "fault: false hit, POLYGON-2");
}

TEST(ClipMeasure, AVertexByTheBandMayBeOnEitherSide) {
  const std::string cut = "[[-1,-1,0],[0,0,0],[0,0,0],[-1,1,0]]";
  EXPECT_EQ(clip("[[-1,-1,0],[0.99e-5,0,0],[-1,1,0]]")
                .verdict("[[-1,-1,0],[0,-1e-5,0],[0,1e-5,0],[-1,1,0]]"),
            "rounding");
  expect_fault(clip("[[-1,-1,0],[0,0,0],[-1,1,0]]")(cut), "off, POLYGON-2", 1e-5 / unit);

  const Question touching = clip("[[0,0,0],[1,0,0],[0,1,0]]");
  EXPECT_EQ(touching.strictly("[]"), "fault: false miss, POLYGON-3");
  EXPECT_EQ(touching.strictly("[]", profile_with({{"polygon_touching", "dropped"}})), "convention");
}

}  // namespace
}  // namespace plumbline::conform::testing::solids_test
