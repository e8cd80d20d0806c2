// The measures and the promises of overlap, distance and penetration.

#include <cmath>
#include <numbers>

#include "tests/judge/convex_shapes.hpp"

namespace plumbline::conform::testing::shapes::collision_test {
namespace {

Question ball_overlaps_cube(double x) {
  return {"overlap.sphere_box", two(ball(fmt::format("[{},0,0]", x)), cube()), x};
}

TEST(Overlap, AWrongAnswerIsAsLargeAsTheGapOrTheDepth) {
  EXPECT_EQ(ball_overlaps_cube(3)("false"), "exact");
  ball_overlaps_cube(3).refuses("true", "false hit, COLLISION-2", 1);
  ball_overlaps_cube(1.5).refuses("false", "false miss, COLLISION-1", 0.5);
  Question{"overlap.box_box", two(cube(), box("[0,0,0]", "[4,4,2]")), 4}.refuses(
      "false", "false miss, COLLISION-1", 3);
}

TEST(Overlap, HasTheSlackOfASolver) {
  EXPECT_EQ(ball_overlaps_cube(2 + 0x1p-13)("true"), "rounding");
  ball_overlaps_cube(2 + 0x1.1p-13).refuses("true", "false hit, COLLISION-2", 0x1.1p-13);
}

TEST(Overlap, TouchingBindsOnlyAStrictCaseAndMayBeDeclaredApart) {
  const Profile apart = profile_with({{"contact_touching", "apart"}});
  const Question coplanar{"overlap.triangle_triangle",
                          two(triangle, R"({"a":[1,1,0],"b":[2,1,0],"c":[1,2,0]})")};
  for (const Question& touching : {ball_overlaps_cube(2), coplanar}) {
    EXPECT_EQ(touching("true"), "exact");
    EXPECT_EQ(touching("false"), "rounding");
    EXPECT_EQ(touching.strictly()("false"), "fault: false miss, COLLISION-1");
    EXPECT_EQ(touching.strictly().under(apart)("false"), "convention");
  }
  ball_overlaps_cube(1.5).under(apart).refuses("false", "false miss, COLLISION-1", 0.5);
}

Question parallel_faces() { return {"distance.box_box", two(box("[4,0,0]"), cube()), 4}; }

TEST(Distance, AnyClosestPairIsExact) {
  const Question faces = parallel_faces();
  EXPECT_EQ(faces(R"({"distance":2,"point_a":[3,1,1],"point_b":[1,1,1]})"), "exact");
  EXPECT_EQ(faces(R"({"distance":2,"point_a":[3,0.25,0],"point_b":[1,0.25,0]})"), "exact");
  EXPECT_EQ(faces(R"({"distance":2})"), "rounding") << "the library gives every field";
  EXPECT_EQ(faces(R"({"distance":2,"point_b":[1,0.25,0]})"), "rounding");
}

TEST(Distance, ThePromiseIsAStepAndSixteenUnits) {
  const auto verdict = [](double distance, double y) {
    return parallel_faces()(
        fmt::format(R"({{"distance":{},"point_a":[3,{},0],"point_b":[1,{},0]}})", distance, y, y));
  };
  EXPECT_EQ(verdict(2 + 0x1p-22, 1 + 15 * 4 * unit), "exact");
  EXPECT_EQ(verdict(2 + 0x1p-21, 1), "rounding");
  EXPECT_EQ(verdict(2, 1 + 17 * 4 * unit), "rounding");
}

TEST(Distance, EachConditionIsMeasured) {
  const Question faces = parallel_faces();
  faces.refuses(R"({"distance":2.5})", "off, COLLISION-3", 0.5);
  faces.refuses(R"({"distance":0})", "off, COLLISION-3", 2);
  faces.refuses(R"({"distance":2,"point_a":[2.5,0,0],"point_b":[0.5,0,0]})", "off, COLLISION-4",
                0.5);
  faces.refuses(R"({"distance":2,"point_a":[3.25,0,0],"point_b":[1.25,0,0]})", "off, COLLISION-4",
                0.25);
  faces.refuses(R"({"distance":2,"point_a":[3,0.75,0],"point_b":[1,-0.75,0]})", "off, COLLISION-4",
                0.5);
  faces.refuses(R"({"distance":2,"point_a":[1,0,0],"point_b":[3,0,0]})", "off, COLLISION-4", 2);
  faces.refuses(R"({"distance":2,"point_a":[3.5,0,0]})", "off, COLLISION-4", 0.5);
  faces.refuses(R"({"distance":2,"point_b":[0,0,0]})", "off, COLLISION-4", 1);
}

TEST(Distance, APositiveClaimForAnOverlapCountsItsDepth) {
  const Question sunk{"distance.box_box", two(box("[1.5,0,0]"), cube()), 1.5};
  EXPECT_EQ(sunk(R"({"distance":0})"), "exact");
  EXPECT_EQ(sunk(R"({"distance":0,"point_a":[9,9,9],"point_b":[0,0,0]})"), "rounding");
  sunk.refuses(R"({"distance":1e-30})", "off, COLLISION-5", 0.5);
  sunk.refuses(R"({"distance":-0.5})", "off, COLLISION-5", 0.5);

  const Question touching{"distance.box_box", two(box("[2,0,0]"), cube())};
  EXPECT_EQ(touching(R"({"distance":1e-7})"), "rounding");
  EXPECT_EQ(touching.strictly()(R"({"distance":1e-7})"), "fault: off, COLLISION-5");
}

TEST(Distance, OneTooSmallForBinary32IsTheSmallestSubnormal) {
  // The centre is 2^-149 aside, which adds about 2^-300 to the distance.
  const Question hair{"distance.sphere_sphere", two(ball("[2,1.4e-45,0]"), ball("[0,0,0]"))};
  EXPECT_EQ(hair(R"({"distance":1.4e-45,"point_a":[1,0,0],"point_b":[1,0,0]})"), "exact");
  EXPECT_EQ(hair(R"({"distance":0})"), "rounding");
}

TEST(Distance, AnInfinityStandsForWhatIsBeyondBinary32) {
  // These reach from x = 1e38 to 5e38, so a closest pair may be beyond the range.
  const Question huge{"distance.box_box", two(box("[3e38,2e38,0]", "[2e38,1e38,1]"),
                                              box("[3e38,-1e38,0]", "[2e38,1e38,1]"))};
  const auto at = [&](std::string_view x, std::string_view z) {
    return huge(
        fmt::format(R"({{"distance":1e38,"point_a":[{0},1e38,{1}],"point_b":[{0},0,{1}]}})", x, z));
  };
  EXPECT_EQ(at("2e38", "0"), "exact");
  EXPECT_EQ(at(R"("inf")", "0"), "exact");
  EXPECT_EQ(at(R"("-inf")", "0"), "fault: not finite, COLLISION-3");
  EXPECT_EQ(at(R"("inf")", R"("inf")"), "fault: not finite, COLLISION-3");
  EXPECT_EQ(at(R"("nan")", "0"), "fault: not finite, COLLISION-3");
}

TEST(Distance, OnePointAloneMayBeBeyondBinary32) {
  const std::string_view beyond = R"({"points":[[1e38,0,0]],"position":[3e38,0,0]})";
  const std::string_view within = R"({"points":[[3e38,0,0]]})";
  const auto answer = [](std::string_view a, std::string_view b) {
    return fmt::format(R"({{"distance":1e38,"point_a":[{},0,0],"point_b":[{},0,0]}})", a, b);
  };
  const Question outward{"distance.hull_hull", two(within, beyond)};
  const Question inward{"distance.hull_hull", two(beyond, within)};
  EXPECT_EQ(outward(answer("3e38", R"("inf")")), "exact");
  EXPECT_EQ(inward(answer(R"("inf")", "3e38")), "exact");
  // The wrong infinity is not exact. Nor is it a fault, where the right answer does not fit.
  for (const std::string_view other : {"3e38", R"("inf")"}) {
    EXPECT_EQ(outward(answer(other, R"("-inf")")), "skipped");
    EXPECT_EQ(inward(answer(R"("-inf")", other)), "skipped");
  }
}

TEST(Distance, OnePointAloneIsHeldToBothShapes) {
  const Question apart{"distance.sphere_box", two(ball("[3,0,0]"), cube()), 3};
  EXPECT_EQ(apart(R"({"distance":1,"point_a":[2,0,0]})"), "rounding");
  apart.refuses(R"({"distance":1,"point_a":[2.5,0,0]})", "off, COLLISION-4", 0.5);
}

Question sunk_box() { return {"penetration.box_box", two(box("[1.5,0,0]"), cube()), 1.5}; }

TEST(Penetration, ANormalStandsInForAMissingPoint) {
  const auto with = [](std::string_view points) {
    return fmt::format(R"({{"hit":true,"normal":[1,0,0],"depth":0.5,{}}})", points);
  };
  EXPECT_EQ(sunk_box()(with(R"("point_a":[0.5,0,0])")), "rounding");
  sunk_box().refuses(with(R"("point_a":[0.75,0,0])"), "off, COLLISION-8", 0.25);
  EXPECT_EQ(sunk_box()(with(R"("point_a":[0.5,0,0],"point_b":[1e300,0,0])")),
            "fault: off, COLLISION-8");
}

TEST(Penetration, AnyShortestWayOutIsExact) {
  EXPECT_EQ(sunk_box()(R"({"hit":true,"normal":[1,0,0],"depth":0.5,)"
                       R"("point_a":[0.5,0.25,-1],"point_b":[1,0.25,-1]})"),
            "exact");
  const Question concentric{"penetration.sphere_sphere", two(ball("[0,0,0]"), ball("[0,0,0]"))};
  EXPECT_EQ(concentric(R"({"hit":true,"normal":[0,0.6,-0.8],"depth":2,)"
                       R"("point_a":[0,-0.6,0.8],"point_b":[0,0.6,-0.8]})"),
            "exact");
  for (const std::string_view part :
       {R"("depth":0.5)", R"("normal":[1,0,0])", R"("point_a":[0.5,0,0])", R"("point_b":[1,0,0])",
        R"("point_a":[0.5,0,0],"point_b":[1,0,0])", R"("normal":[1,0,0],"point_b":[1,0,0])"}) {
    EXPECT_EQ(sunk_box()(fmt::format(R"({{"hit":true,{}}})", part)), "rounding") << part;
  }
}

TEST(Penetration, TheDecisionAndTheDepthAreMeasured) {
  sunk_box().refuses(R"({"hit":false})", "false miss, COLLISION-6", 0.5);
  sunk_box().refuses(R"({"hit":true,"depth":0.25})", "off, COLLISION-6", 0.25);
  sunk_box().refuses(R"({"hit":true,"normal":[0,1,0],"depth":2})", "off, COLLISION-6", 1.5);

  const Question apart{"penetration.box_box", two(box("[4,0,0]"), cube()), 4};
  EXPECT_EQ(
      apart(R"({"hit":false,"normal":[0,0,0],"depth":0,"point_a":[0,0,0],"point_b":[0,0,0]})"),
      "exact");
  apart.refuses(R"({"hit":true,"depth":0})", "false hit, COLLISION-9", 2);
  apart.refuses(R"({"hit":false,"depth":-2})", "off, COLLISION-9", 2);
  apart.refuses(R"({"hit":false,"point_b":[1,0,0]})", "off, COLLISION-9", 1);
  apart.refuses(R"({"hit":false,"normal":[1,0,0]})", "off, COLLISION-9", 4);
}

TEST(Penetration, ANormalMustPartTheShapes) {
  // The box moves by 0.5 + 1.5, and should then be 1.5 away.
  sunk_box().refuses(R"({"hit":true,"normal":[0,1,0]})", "off, COLLISION-7", 1.5);
  sunk_box().refuses(R"({"hit":true,"normal":[-1,0,0]})", "off, COLLISION-7", 3);
  sunk_box().refuses(R"({"hit":true,"normal":[0.8,0.6,0]})", "off, COLLISION-7", 0.4);
  sunk_box().refuses(R"({"hit":true,"normal":[2,0,0]})", "off, COLLISION-7", 1.5);
  sunk_box().refuses(R"({"hit":true,"normal":[0,0,0]})", "off, COLLISION-7", 1.5);
  EXPECT_EQ(sunk_box()(R"({"hit":true,"normal":[0.9999875,0.005,0]})"), "rounding");

  const Question touching{"penetration.box_box", two(box("[2,0,0]"), cube()), 2};
  touching.refuses(R"({"hit":true,"normal":[-1,0,0],"depth":0})", "off, COLLISION-7", 4);
}

TEST(Penetration, ThePointsMustBeWhereTheShapesThenTouch) {
  const auto refuses = [](std::string_view fields, double length) {
    sunk_box().refuses(fmt::format(R"({{"hit":true,{}}})", fields), "off, COLLISION-8", length);
  };
  refuses(R"("normal":[1,0,0],"point_a":[1,0,0],"point_b":[0.5,0,0])", 1);
  refuses(R"("normal":[1,0,0],"point_a":[0.5,2,0],"point_b":[1,2,0])", 1);
  refuses(R"("normal":[1,0,0],"point_a":[0.5,0.25,0],"point_b":[1,0,0])", 0.25);
  refuses(R"("normal":[1,0,0],"point_b":[0.75,0,0])", 0.25);
  refuses(R"("point_a":[0.75,0,0],"point_b":[0.75,0.5,0])", 0.5);
  refuses(R"("point_a":[0.75,0,0])", 0.25);
  refuses(R"("point_b":[-1,0,0])", 1);
}

TEST(Penetration, OnlyTheDeclaredDirectionPasses) {
  const Question other = sunk_box().under(profile_with({{"contact_normal", "a to b"}}));
  const auto with_normal = [&](std::string_view normal) {
    return other(fmt::format(
        R"({{"hit":true,"normal":{},"depth":0.5,"point_a":[0.5,0,0],"point_b":[1,0,0]}})", normal));
  };
  EXPECT_EQ(with_normal("[-1,0,0]"), "convention");
  EXPECT_EQ(with_normal("[1,0,0]"), "fault: off, COLLISION-7");
}

TEST(Shapes, OutsideTheDomainAreNotJudged) {
  for (const std::string_view hull :
       {R"({"points":[]})", R"({"points":[[0,0,0]],"rotation":[0,0,0,0]})",
        R"({"points":[[0,0,0],["nan",0,0]]})", R"({"points":[[0,0,0]],"position":["inf",0,0]})",
        R"({"points":[[0,0,0]],"rotation":[0,0,0,"inf"]})"}) {
    EXPECT_EQ(summary(judged("overlap.box_hull", two(cube(), hull), "true")), "skipped") << hull;
  }
  EXPECT_EQ(summary(judged("overlap.box_box", two(cube(), box("[0,0,0]", "[1,-1,1]")), "true")),
            "skipped");
  EXPECT_EQ(summary(judged("overlap.sphere_box", two(ball("[0,0,0]", -1), cube()), "true")),
            "skipped");
  EXPECT_EQ(
      Question({"overlap.sphere_box", two(R"({"center":[0,0,0],"radius":"inf"})", cube())})("true"),
      "skipped");
}

TEST(Shapes, AHullBeyondTheLimitBindsOnlyTheLibrary) {
  Case request = make_case("overlap.box_hull", two(cube(), R"({"points":[[0,0,0]]})"));
  Value::Items& points = request.args.items()[1].items()[0].items();
  points.resize(65'536, points.front());
  const Reply yes{Reply::Status::result, {true}};
  EXPECT_EQ(summary(judge(request, yes)), "exact");
  points.push_back(points.front());
  EXPECT_EQ(summary(judge(request, yes)), "skipped");
  EXPECT_EQ(summary(judge(request, {Reply::Status::error})), "exact");
}

TEST(Shapes, TwoHullsOfThousandsOfPointsAreJudgedUnlessTheirDifferenceIsHuge) {
  const auto verdict = [](int count, const auto& point_at) {
    std::string points = "[0,0,0]";
    for (int i = 0; i < count; ++i) {
      const oracle::Point point = point_at(i, (i + 0.5) / count);
      points += fmt::format(",[{},{},{}]", point.x, point.y, point.z);
    }
    const auto hull = [&](std::string_view position) {
      return fmt::format(R"({{"points":[{}],"position":{}}})", points, position);
    };
    return judged("overlap.hull_hull", two(hull("[0,0,0]"), hull("[1.9,0,0]")), "true");
  };
  const auto on_sphere = [](int i, double share) {
    const double radius = 2 * std::sqrt(share * (1 - share));
    return oracle::Point{radius * std::cos(2.4 * i), radius * std::sin(2.4 * i), 2 * share - 1};
  };
  const auto on_circle = [](int /*i*/, double share) {
    const double angle = 2 * std::numbers::pi * share;
    return oracle::Point{std::cos(angle), std::sin(angle), 0};
  };
  EXPECT_EQ(summary(verdict(2'000, on_sphere)), "exact");
  EXPECT_EQ(summary(verdict(300, on_circle)), "exact");
  EXPECT_EQ(verdict(5'000, on_circle).reason,
            "outside the domain: the hulls have too many pairs of edges for the oracle");
}

}  // namespace
}  // namespace plumbline::conform::testing::shapes::collision_test
