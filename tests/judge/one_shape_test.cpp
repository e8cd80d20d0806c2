// The measures, the promise and the switches of a ray at a convex shape, and of a closest point.

#include "tests/judge/convex_shapes.hpp"

namespace plumbline::conform::testing::shapes::one_shape_test {
namespace {

constexpr std::string_view cube_as_bounds = R"({"min":[-1,-1,-1],"max":[1,1,1]})";
constexpr std::string_view cube_as_frustum =
    "[[1,0,0,1],[-1,0,0,1],[0,1,0,1],[0,-1,0,1],[0,0,1,1],[0,0,-1,1]]";

Question at_cube(std::string_view from, std::string_view dir, double scale,
                 std::string_view max_t = R"("inf")") {
  return {"ray.box", shot(from, dir, cube(), max_t), scale};
}

/// It enters at t = 1.5, and leaves at 2.5.
Question into_cube() { return at_cube("[4,0,0]", "[-2,0,0]", 4); }

TEST(Ray, ThePromiseNeedsEveryFieldAndTheSlackIs64) {
  const auto at = [](double t) {
    return into_cube()(fmt::format(R"({{"t":{},"position":[1,0,0],"normal":[1,0,0]}})", t));
  };
  EXPECT_EQ(at(1.5), "exact");
  EXPECT_EQ(at(1.5 + 0x1p-23), "exact");
  EXPECT_EQ(at(1.5 + 0x1p-22), "rounding");
  EXPECT_EQ(at(1.5 + 63 * 2 * unit), "rounding");
  EXPECT_EQ(at(1.5 + 65 * 2 * unit), "fault: off, RAY-1");
  EXPECT_EQ(into_cube()(R"({"t":1.5,"position":[1,0,0]})"), "rounding");

  const Question ends_on = at_cube("[4,0,0]", "[-2,0,0]", 4, "1.5");
  EXPECT_EQ(ends_on(R"({"t":1.5000001,"position":[1,0,0],"normal":[1,0,0]})"), "rounding");
}

TEST(Ray, ATimeOutsideBinary32IsStillExact) {
  const Question slow = at_cube("[4,0,0]", "[-1e-40,0,0]", 4);
  EXPECT_EQ(slow(R"({"t":"inf","position":[1,0,0],"normal":[1,0,0]})"), "exact");
  const Question fast{"ray.sphere", shot("[2e-30,0,0]", "[-1e30,0,0]", ball("[0,0,0]", 1e-30))};
  EXPECT_EQ(fast(R"({"t":1.4e-45,"position":[1e-30,0,0],"normal":[1,0,0]})"), "exact");
  EXPECT_NE(fast(R"({"t":0,"position":[1e-30,0,0],"normal":[1,0,0]})"), "exact");
}

TEST(Ray, ASubnormalTimeIsNotBlamedForItsOwnRounding) {
  // The exact t is 3.57 of the smallest subnormal.
  const Question fast{"ray.sphere", shot("[6e-10,0,0]", "[-1e35,0,0]", ball("[0,0,0]", 1e-10))};
  EXPECT_EQ(fast(R"({"t":5.605193857299268e-45})"), "rounding");
  EXPECT_EQ(fast(R"({"t":5.605193857299268e-45,"position":[1e-10,0,0]})"), "rounding");
  EXPECT_EQ(fast(R"({"t":2.802596928649634e-45})"), "fault: off, RAY-1");
}

TEST(Ray, EachConditionOfAHitIsMeasured) {
  into_cube().refuses(R"({"t":1})", "off, RAY-1", 1);
  into_cube().refuses(R"({"t":1.75})", "off, RAY-1", 0.5);
  into_cube().refuses(R"({"t":2.5})", "off, RAY-1", 1);
  into_cube().refuses(R"({"t":1.5,"position":[1,0.5,0]})", "off, RAY-1", 0.5);
  into_cube().refuses(R"({"t":1.5,"normal":[-1,0,0]})", "off, RAY-2", 3);
  into_cube().refuses(R"({"t":1.5,"normal":[0.8,0.6,0]})", "off, RAY-2", 0.6);
  into_cube().refuses(R"({"t":1.5,"normal":[1.25,0,0]})", "off, RAY-2", 1);
}

TEST(Ray, AWrongDecisionIsNoSmallerForALongRay) {
  for (const std::string_view max_t : {"4", "1e30", R"("inf")"}) {
    at_cube("[4,0.5,0]", "[-2,0,0]", 4, max_t).refuses("null", "false miss, RAY-1", 0.5);
    at_cube("[4,1.5,0]", "[-2,0,0]", 4, max_t).refuses(R"({"t":2})", "false hit, RAY-4", 0.5);
  }
  at_cube("[4,0,0]", "[-2,0,0]", 4, "1").refuses(R"({"t":1.5})", "false hit, RAY-4", 1);
  at_cube("[4,0,0]", "[2,0,0]", 4).refuses(R"({"t":-1.5})", "false hit, RAY-4", 3);
  EXPECT_EQ(at_cube("[4,0,0]", "[-2,0,0]", 4, "-1")("null"), "skipped");
}

TEST(Ray, ANumberThatIsNotFiniteIsOutsideTheDomain) {
  const std::string_view endless = R"(["inf",0,0])";
  for (const std::string& args :
       {shot(endless, "[1,0,0]", cube_as_bounds), shot("[4,0,0]", endless, cube_as_bounds),
        shot("[4,0,0]", "[1,0,0]", R"({"min":["-inf",0,0],"max":[1,1,1]})"),
        shot("[4,0,0]", "[1,0,0]", R"({"min":[0,0,0],"max":["inf",1,1]})")}) {
    EXPECT_EQ(Question({"ray.bounds", args})("null"), "skipped") << args;
  }
}

TEST(Ray, AHugeAnswerIsAFault) {
  EXPECT_EQ(into_cube()(R"({"t":1e300})"), "fault: off, RAY-1");
  EXPECT_EQ(into_cube()(R"({"t":1.5,"position":[1e300,0,0]})"), "fault: off, RAY-1");
}

TEST(Ray, APointAtTheOriginHasNoScaleToExcuseAnything) {
  const Question still{"ray.sphere", shot("[0,0,0]", "[0,0,0]", ball("[0,0,0]", 0))};
  EXPECT_EQ(still(R"({"t":0,"normal":[1,0,0]})"), "rounding");
  EXPECT_EQ(still(R"({"t":0,"position":[1e-30,0,0]})"), "fault: off, RAY-3");
}

// Doubles cannot tell the two ends of so small a shape apart, and the limit is between them.
TEST(Ray, AGrazeStartsAtTheNearEnd) {
  const std::string_view capsule = R"({"a":[-1e-20,0,0],"b":[1e-20,0,0],"radius":1e-20})";
  const std::string speck = box("[0,0,0]", "[1e-20,1e-20,1e-20]");
  for (const auto& [op, shape] :
       {std::pair<std::string_view, std::string_view>{"ray.capsule", capsule},
        {"ray.box", speck}}) {
    for (const int side : {-1, 1}) {
      const Question graze{
          op, shot(fmt::format("[{},1e-20,0]", side), fmt::format("[{},0,0]", -side), shape, "1")};
      EXPECT_EQ(graze.strictly()("null"), "fault: false miss, RAY-1") << op << side;
    }
  }
}

TEST(Ray, ARoundNormalHasTheRadiusAsItsLever) {
  const auto tilted = [](double radius) {
    return Question{"ray.sphere", shot("[4,0,0]", "[-1,0,0]", ball("[0,0,0]", radius)), 4}.judge(
        fmt::format(R"({{"t":{},"normal":[0.9999995,0.001,0]}})", 4 - radius));
  };
  expect_fault(tilted(1), "off, RAY-2", 0.001 / 4 / unit);
  EXPECT_EQ(summary(tilted(0x1p-7)), "rounding");
  // The right time and place do not make it exact.
  Question{"ray.sphere", shot("[2,0,0]", "[-1,0,0]", ball("[0,0,0]")), 2}.refuses(
      R"({"t":1,"position":[1,0,0],"normal":[0.9999995,0.001,0]})", "off, RAY-2", 0.001);
}

TEST(Ray, AnEdgeHasEveryNormalThatFacesTheRay) {
  for (const auto& [op, shape] :
       {std::pair{"ray.bounds", cube_as_bounds}, {"ray.frustum", cube_as_frustum}}) {
    const Question edge{op, shot("[2,0,0]", "[-1,1,0]", shape)};
    const auto with = [&](std::string_view normal) {
      return edge(fmt::format(R"({{"t":1,"position":[1,1,0],"normal":{}}})", normal));
    };
    EXPECT_EQ(with("[1,0,0]"), "exact") << op;
    EXPECT_EQ(with("[0.8,0.6,0]"), "exact") << op;
    EXPECT_EQ(with("[0.6,0.8,0]"), "fault: off, RAY-2") << op;
    EXPECT_EQ(with("[0.8,-0.6,0]"), "fault: off, RAY-2") << op;
    const Question corner{op, shot("[2,2,2]", "[-1,-1,-1]", shape)};
    EXPECT_EQ(corner(R"({"t":1,"position":[1,1,1],"normal":[0.48,0.64,0.6]})"), "exact") << op;
  }
}

TEST(Ray, AStartInsideIsItself) {
  const Question inside = at_cube("[0.5,0,0]", "[1,0,0]", 1);
  EXPECT_EQ(inside(R"({"t":0,"position":[0.5,0,0],"normal":[0,0,0]})"), "exact");
  EXPECT_EQ(inside(R"({"t":0,"position":[0.5,0,0],"normal":[3,0,0]})"), "rounding");
  inside.refuses(R"({"t":0,"position":[1,0,0]})", "off, RAY-3", 0.5);
  inside.refuses(R"({"t":0.5})", "off, RAY-3", 0.5);
  inside.refuses("null", "false miss, RAY-3", 0.5);
  at_cube("[1,0,0]", "[0,0,0]", 1).refuses(R"({"t":0.25})", "off, RAY-3", 0.25);
}

TEST(Ray, AnEmptyShapeIsAsFarAsItIsFromHavingAPoint) {
  const Question inverted{
      "ray.bounds", shot("[4,0,0]", "[-1,0,0]", R"({"min":[-1,0.25,-1],"max":[1,-0.25,1]})"), 4};
  EXPECT_EQ(inverted("null"), "exact");
  inverted.refuses(R"({"t":3})", "false hit, RAY-4", 0.5);
  const Question nowhere{"ray.frustum",
                         shot("[4,0,0]", "[-1,0,0]",
                              "[[1,0,0,1],[-1,0,0,1],[0,0,0,-1],[0,0,0,0],[0,0,0,0],[0,0,0,0]]")};
  EXPECT_EQ(nowhere("null"), "exact");
  EXPECT_EQ(nowhere.judge(R"({"t":3})").units, oracle::unbounded);
}

TEST(Ray, AFarHitOnAnUnboundedFrustumCountsTowardItsOwnScale) {
  const Question floor{"ray.frustum",
                       shot("[0,1,0]", "[1024,-1,0]",
                            "[[0,-1,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]"),
                       1};
  EXPECT_EQ(floor(R"({"t":1,"position":[1024,0,0],"normal":[0,1,0]})"), "exact");
  EXPECT_EQ(floor(R"({"t":1.001})"), "rounding");
  floor.refuses(R"({"t":0.5})", "off, RAY-1", 0.5 / 512);
  floor.refuses("null", "false miss, RAY-1", 1.0 / 1024);
  floor.refuses(R"({"t":1,"normal":[0,-1,0]})", "off, RAY-2", 2);
}

TEST(RaySwitches, AStartInsideMayMissOrGiveTheExit) {
  const Profile miss = profile_with({{"ray_inside_start", "miss"}});
  const Profile exit = profile_with({{"ray_inside_start", "exit"}});
  const Profile inward = profile_with({{"ray_inside_start", "exit"}, {"exit_normal", "inward"}});
  const std::string round = ball("[0,0,0]");
  for (const auto& [op, shape] : {std::pair{"ray.bounds", cube_as_bounds},
                                  {"ray.frustum", cube_as_frustum},
                                  {"ray.sphere", round}}) {
    SCOPED_TRACE(op);
    const Question leaves{op, shot("[0.5,0,0]", "[-2,0,0]", shape)};
    const Question stays{op, shot("[0.5,0,0]", "[-2,0,0]", shape, "0.5")};
    const Question enters{op, shot("[4,0,0]", "[-2,0,0]", shape)};
    constexpr std::string_view facing_out = R"({"t":0.75,"position":[-1,0,0],"normal":[-1,0,0]})";
    constexpr std::string_view facing_in = R"({"t":0.75,"position":[-1,0,0],"normal":[1,0,0]})";
    EXPECT_EQ(leaves.under(miss)("null"), "convention");
    EXPECT_EQ(leaves.under(miss)(facing_out), "fault: false hit, RAY-3");
    EXPECT_EQ(leaves.under(exit)(facing_out), "convention");
    EXPECT_EQ(leaves.under(inward)(facing_in), "convention");
    EXPECT_EQ(stays.under(exit)("null"), "convention");
    for (const Judgement& wrong :
         {leaves.under(exit).judge(facing_in), leaves.under(inward).judge(facing_out),
          leaves.under(exit).judge(R"({"t":0.5})"), leaves.under(exit).judge("null"),
          stays.under(exit).judge(facing_out), enters.under(miss).judge("null"),
          enters.under(exit).judge(R"({"t":2.5})")}) {
      EXPECT_EQ(wrong.verdict, Verdict::fault);
    }
  }
}

TEST(RaySwitches, ARayThatOnlyTouchesMayMiss) {
  const Profile open = profile_with({{"ray_touching", "miss"}});
  for (const auto& [op, shape] :
       {std::pair{"ray.bounds", cube_as_bounds}, {"ray.frustum", cube_as_frustum}}) {
    for (const std::string& args :
         {shot("[4,1,0]", "[-1,0,0]", shape), shot("[2,0,0]", "[-1,1,0]", shape),
          shot("[4,0,0]", "[-1,0,0]", shape, "3"), shot("[1,0,0]", "[1,0,0]", shape),
          shot("[1,0,0]", "[-1,0,0]", shape, "0")}) {
      EXPECT_EQ(judged_strictly(op, args, "null").verdict, Verdict::fault) << op << args;
      EXPECT_EQ(summary(judged_strictly(op, args, "null", open)), "convention") << op << args;
    }
    EXPECT_EQ(summary(judged(op, shot("[1,0,0]", "[-1,0,0]", shape), "null", open)),
              "fault: false miss, RAY-3");
  }
}

TEST(RaySwitches, ATriangleMayHaveOneSideOrNoEdgeOnHitOrBeHitBehind) {
  const Question front{"ray.triangle", shot("[1,1,2]", "[0,0,-1]", triangle), 4};
  const Question back{"ray.triangle", shot("[1,1,-2]", "[0,0,1]", triangle), 4};
  const Question edge_on{"ray.triangle", shot("[-2,1,0]", "[1,0,0]", triangle), 4, {}, true};
  const Profile only_front = profile_with({{"triangle_sides", "front"}});
  const Profile only_back = profile_with({{"triangle_sides", "back"}});
  const Profile not_edge_on = profile_with({{"triangle_edge_on", "miss"}});
  EXPECT_EQ(back.under(only_front)("null"), "convention");
  EXPECT_EQ(front.under(only_back)("null"), "convention");
  front.under(only_front).refuses("null", "false miss, RAY-1", 1);
  back.under(only_back).refuses("null", "false miss, RAY-1", 1);
  EXPECT_EQ(edge_on("null"), "fault: false miss, RAY-1");
  EXPECT_EQ(edge_on.under(not_edge_on)("null"), "convention");
  EXPECT_EQ(edge_on.under(only_front)("null"), "convention");
  front.under(not_edge_on).refuses("null", "false miss, RAY-1", 1);
  EXPECT_EQ(back(R"({"t":2,"normal":[0,0,1]})"), "fault: off, RAY-2");

  const Question away{"ray.triangle", shot("[1,1,2]", "[0,0,1]", triangle), 4};
  const Profile line = profile_with({{"ray_behind", "hit"}});
  away.refuses(R"({"t":-2})", "false hit, RAY-4", 2);
  EXPECT_EQ(away.under(line)(R"({"t":-2,"position":[1,1,0],"normal":[0,0,-1]})"), "convention");
  away.under(line).refuses(R"({"t":-1})", "off, RAY-1", 1);
}

TEST(Closest, APointIsMeasuredFromTheExactOne) {
  const Question outside{"closest.box", point_and("[2,0,0]", cube()), 2};
  EXPECT_EQ(outside("[1,0,0]"), "exact");
  EXPECT_EQ(outside("[1,1e-6,0]"), "rounding");
  outside.refuses("[1.5,0,0]", "off, SHAPE-8", 0.5);
  outside.refuses("[0.75,0,0]", "off, SHAPE-8", 0.25);
  EXPECT_EQ(outside("[1,0.001,0]"), "fault: off, SHAPE-8") << "its distance is right to 5e-7";
  const Question round{"closest.sphere", point_and("[2,0,0]", ball("[0,0,0]")), 2};
  round.refuses("[0.9999995,0.001,0]", "off, SHAPE-8", 0.001);

  const Question inside{"closest.box", point_and("[0.5,0,0]", cube()), 1};
  EXPECT_EQ(inside("[0.5,0,0]"), "exact");
  EXPECT_EQ(inside("[0.5,1e-30,0]"), "rounding");
  inside.refuses("[1,0,0]", "off, SHAPE-7", 0.5);
}

TEST(Closest, AFarPointMaySlideOverASmallFace) {
  const Question far{"closest.triangle", point_and("[1,1,1024]", triangle), 1024};
  EXPECT_EQ(far("[1.25,1,0]"), "rounding");
  EXPECT_EQ(far("[3,1,0]"), "fault: off, SHAPE-8");
}

TEST(Closest, AHugeAnswerIsAFault) {
  EXPECT_EQ(Question({"closest.box", point_and("[2,0,0]", cube())})("[1e300,0,0]"),
            "fault: off, SHAPE-8");
}

TEST(Closest, AHollowShapeGivesANearestPointOfItsSurface) {
  const Profile hollow = profile_with({{"shape_interior", "hollow"}});
  const Question inside{"closest.box", point_and("[0.5,0.5,0]", cube()), 1, hollow};
  EXPECT_EQ(inside("[1,0.5,0]"), "convention");
  EXPECT_EQ(inside("[0.5,1,0]"), "convention");
  inside.refuses("[0.5,0.5,1]", "off, SHAPE-7", 0.5);
  inside.refuses("[0.5,0,0]", "off, SHAPE-7", 0.5);
  EXPECT_EQ(inside("[1,0.502,0]"), "fault: off, SHAPE-7");
  EXPECT_EQ(inside("[1,0.5000001,0]"), "convention");
  const Question round{"closest.sphere", point_and("[0,0.5,0]", ball("[0,0,0]")), 1, hollow};
  EXPECT_EQ(round("[0,1,0]"), "convention");
  EXPECT_EQ(round("[0.001,0.9999995,0]"), "fault: off, SHAPE-7");
  const Question central{"closest.sphere", point_and("[2e-7,0,0]", ball("[0,0,0]")), 1, hollow};
  EXPECT_EQ(central("[0,1,0]"), "convention");
}

}  // namespace
}  // namespace plumbline::conform::testing::shapes::one_shape_test
