// The measure, the promise and the switches of a cast.

#include "oracle/cast.hpp"

#include <cmath>

#include "tests/judge/convex_shapes.hpp"

namespace plumbline::conform::testing::shapes::cast_test {
namespace {

/// A unit sphere is cast at the cube.
Question cast_from(std::string_view center, std::string_view motion, double scale) {
  return {"cast.sphere_box", moving(ball(center), cube(), motion), scale};
}

/// It hits at t = 1/4, and is out again at 3/4.
Question head_on() { return cast_from("[4,0,0]", "[-8,0,0]", 8); }

std::string on_face_at(double t) {
  return fmt::format(R"({{"t":{},"position":[1,0,0],"normal":[1,0,0]}})", t);
}

TEST(Cast, TheLibraryIsNeverLateAndAtMostTwoStepsEarly) {
  EXPECT_EQ(head_on()(on_face_at(0.25)), "exact");
  EXPECT_EQ(head_on()(on_face_at(0.25 - 0x1p-24)), "exact");
  EXPECT_EQ(head_on()(on_face_at(0.25 - 0x1.4p-24)), "rounding");
  EXPECT_EQ(head_on()(on_face_at(std::nextafter(0.25, 1.0))), "rounding");
  EXPECT_EQ(head_on()(R"({"t":0.25})"), "rounding");
}

TEST(Cast, LatenessIsDecidedBeyondTheDigitsOfADouble) {
  // The exact times are 1/4 + 2^-200 or so, and 1/4 - 2^-103.
  const auto at = [](std::string_view center) {
    return Question{"cast.sphere_sphere",
                    moving(ball("[4,0,0]"), ball(center), "[-8,0,0]")}(on_face_at(0.25));
  };
  EXPECT_EQ(at("[0,7.888609e-31,0]"), "exact");
  EXPECT_EQ(at("[7.888609e-31,0,0]"), "rounding");
  EXPECT_EQ(Question({"cast.sphere_box", moving(ball("[2,0,0]"), box("[-1e-30,0,0]"), "[-1,0,0]")})(
                on_face_at(0)),
            "exact")
      << "a tiny time may be zero";
}

TEST(Cast, ATimeIsJudgedByTheGapAndByTheDepthBeforeIt) {
  head_on().refuses(R"({"t":0.125})", "off, CAST-1", 1);
  head_on().refuses(R"({"t":0.3125})", "off, CAST-1", 0.5);
  head_on().refuses(R"({"t":0.75})", "off, CAST-1", 2);
  cast_from("[4,0,0]", "[-2,0,0]", 4).refuses(R"({"t":1.25})", "off, CAST-1", 0.5);
  cast_from("[2,0,0]", "[-2,0,0]", 2).refuses(R"({"t":-0.25})", "off, CAST-3", 0.5);
}

TEST(Cast, AGrazingTimeMayBeFarFromTheExactOne) {
  const Question grazing = cast_from("[4,2,0]", "[-8,0,0]", 8);
  EXPECT_EQ(grazing(R"({"t":0.375,"position":[1,1,0],"normal":[0,1,0]})"), "exact");
  EXPECT_EQ(grazing(R"({"t":0.6,"position":[-0.8,1,0],"normal":[0,1,0]})"), "rounding");
  EXPECT_EQ(grazing("null"), "rounding");
  EXPECT_EQ(grazing.strictly()("null"), "fault: false miss, CAST-1");
}

TEST(Cast, AWrongDecisionIsAsLargeAsTheSweepsDepthOrGap) {
  head_on().refuses("null", "false miss, CAST-1", 2);
  cast_from("[4,3,0]", "[-8,0,0]", 8).refuses(R"({"t":0.5})", "false hit, CAST-4", 1);
  cast_from("[4,0,0]", "[-1.5,0,0]", 4).refuses(R"({"t":1})", "false hit, CAST-4", 0.5);
  // Neither shape has any thickness, so they are never deep in each other.
  const Question tunnel{"cast.sphere_triangle", moving(ball("[1,1,2]", 0), triangle, "[0,0,-4]"),
                        4};
  tunnel.refuses("null", "false miss, CAST-1", 1);
}

TEST(Cast, ThePositionAndTheNormalAreMeasured) {
  head_on().refuses(R"({"t":0.25,"position":[2,0,0]})", "off, CAST-2", 1);
  head_on().refuses(R"({"t":0.25,"position":[0.5,0,0]})", "off, CAST-2", 0.5);
  // No normal is worse than the gap at the start, without which any would be right.
  head_on().refuses(R"({"t":0.25,"normal":[-1,0,0]})", "off, CAST-2", 2);
  head_on().refuses(R"({"t":0.25,"normal":[1.125,0,0]})", "off, CAST-2", 1);
  head_on().refuses(R"({"t":0.25,"normal":[0,1,0]})", "off, CAST-2", 9 - std::sqrt(50.0));

  // Two edges pass each other. Any normal between the faces parts them, but must not lead the way.
  const Question edges{"cast.box_box", moving(box("[4,0,0]"), cube(), "[-4,4,0]"), 4};
  EXPECT_EQ(edges(R"({"t":0.5,"position":[1,1,0.5],"normal":[0.8,0.6,0]})"), "exact");
  edges.refuses(R"({"t":0.5,"normal":[0.6,0.8,0]})", "off, CAST-2", 0.8);
}

TEST(Cast, ShapesThatStartTogetherAreHeldToTheTimeAlone) {
  const Question sunk = cast_from("[1.5,0,0]", "[2,0,0]", 2);
  EXPECT_EQ(sunk(on_face_at(0)), "exact");
  EXPECT_EQ(sunk(R"({"t":0,"position":[0.5,0,0],"normal":[1,0,0]})"), "rounding");
  EXPECT_EQ(sunk(R"({"t":0,"position":[9,9,9],"normal":[0,0,0]})"), "rounding");
  EXPECT_EQ(sunk(R"({"t":1e-9,"position":[9,9,9],"normal":[0,0,0]})"), "rounding");
  sunk.refuses(R"({"t":0.25})", "off, CAST-3", 0.5);
  sunk.refuses("null", "false miss, CAST-3", 0.5);
  cast_from("[1.5,0,0]", "[0,0,0]", 1.5).refuses(R"({"t":1})", "off, CAST-3", 0.5);

  constexpr std::string_view no_normal = R"({"t":0,"normal":["nan",0,0]})";
  const Profile any = profile_with({{"start_normal", "any"}});
  EXPECT_EQ(sunk(no_normal), "fault: not finite, CAST-3");
  EXPECT_EQ(sunk.under(any)(no_normal), "convention");
  EXPECT_EQ(head_on().under(any)(R"({"t":0.25,"normal":["nan",0,0]})"),
            "fault: not finite, CAST-1");
}

TEST(CastSwitches, AStartInsideMayMissAlwaysOrOnlyIfItLeaves) {
  const Profile miss = profile_with({{"cast_inside_start", "miss"}});
  const Profile if_leaving = profile_with({{"cast_inside_start", "miss if leaving"}});
  for (const std::string_view motion : {"[2,0,0]", "[0,2,0]", "[0,0,0]"}) {
    EXPECT_EQ(cast_from("[1.5,0,0]", motion, 2).under(miss)("null"), "convention") << motion;
    EXPECT_EQ(cast_from("[1.5,0,0]", motion, 2).under(if_leaving)("null"), "convention") << motion;
  }
  const Question deeper = cast_from("[1.5,0,0]", "[-0.25,0,0]", 1.5);
  EXPECT_EQ(deeper.under(miss)("null"), "convention");
  deeper.under(if_leaving).refuses("null", "false miss, CAST-3", 0.25);
  head_on().under(miss).refuses("null", "false miss, CAST-1", 2);
  head_on().under(if_leaving).refuses("null", "false miss, CAST-1", 2);

  // These are a rounding away from a hit at the start, and not from a later one.
  cast_from("[2,0,0]", "[-2,0,0]", 2).under(miss).refuses(R"({"t":0.75})", "off, CAST-3", 1.5);
  cast_from("[1.5,0,0]", "[0,1,0]", 1.5)
      .under(if_leaving)
      .refuses(R"({"t":0.75})", "off, CAST-3", 0.5);

  // `probe` tells the rules apart by the hits too.
  const auto [request, hit] =
      make_exchange("cast.sphere_box", cast_from("[1.5,0,0]", "[2,0,0]", 2).args, R"({"t":0})");
  EXPECT_EQ(follows(request, hit, {}), true);
  EXPECT_EQ(follows(request, hit, miss.everywhere.conventions), false);
  EXPECT_EQ(follows(request, hit, if_leaving.everywhere.conventions), false);
}

TEST(CastSwitches, ShapesThatOnlyTouchMayMiss) {
  const Profile open = profile_with({{"cast_touching", "miss"}});
  for (const Question& touching :
       {cast_from("[4,2,0]", "[-8,0,0]", 8), cast_from("[4,0,0]", "[-2,0,0]", 4),
        cast_from("[2,0,0]", "[0,4,0]", 4)}) {
    EXPECT_EQ(touching.strictly().judge("null").verdict, Verdict::fault) << touching.args;
    EXPECT_EQ(touching.strictly().under(open)("null"), "convention") << touching.args;
  }
  cast_from("[2,0,0]", "[-0.5,0,0]", 2).under(open).refuses("null", "false miss, CAST-3", 0.5);
}

TEST(CastSwitches, OnlyTheDeclaredDirectionPasses) {
  const Question other = head_on().under(profile_with({{"contact_normal", "a to b"}}));
  EXPECT_EQ(other(R"({"t":0.25,"normal":[-1,0,0]})"), "convention");
  EXPECT_EQ(other(on_face_at(0.25)), "fault: off, CAST-2");
}

// CAST-6.
TEST(Sliding, AShapeStaysOutUnlessItIsInsideOrOnItsWayIn) {
  const auto stays_out = [](const Vec3& center, const Vec3& motion) {
    return oracle::cast::stays_out(Sphere{center, 1}, Box{{}, {1, 1, 1}}, motion);
  };
  EXPECT_TRUE(stays_out({0, 2, 0}, {1, 0, 0}));
  EXPECT_TRUE(stays_out({5, 2, 0}, {-9, 0, 0}));
  EXPECT_TRUE(stays_out({0, 2, 0}, {0, 1, 0}));
  EXPECT_TRUE(stays_out({0, 2, 0}, {}));
  EXPECT_FALSE(stays_out({0, 2, 0}, {1, -1e-40F, 0}));
  EXPECT_FALSE(stays_out({0, 4, 0}, {0, -2, 0}));
  EXPECT_FALSE(stays_out({0, 1.5F, 0}, {0, 1, 0}));
}

}  // namespace
}  // namespace plumbline::conform::testing::shapes::cast_test
