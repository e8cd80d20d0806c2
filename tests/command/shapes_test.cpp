// The command on convex shapes: bad input, shrinking, pictures, explain and the report.

#include <algorithm>
#include <set>

#include "conform/findings/everyday.hpp"
#include "conform/findings/tally.hpp"
#include "conform/operations/anatomy.hpp"
#include "conform/operations/digits.hpp"
#include "conform/operations/shape_types.hpp"
#include "conform/report/picture/convex.hpp"
#include "conform/report/picture/picture.hpp"
#include "conform/runner/suite_stream.hpp"
#include "conform/shrink/shrink.hpp"
#include "conform/shrink/simplify.hpp"
#include "conform/text/show.hpp"
#include "conform/wire/input_error.hpp"
#include "mock_engine.hpp"
#include "test_support/cases.hpp"
#include "test_support/shell.hpp"

namespace plumbline::tests::shapes_test {
namespace {

using namespace conform;
using conform::testing::make_case;
using conform::testing::make_exchange;
using ::testing::AllOf;
using ::testing::ElementsAre;

const std::string unit_box = R"({"center":[0,0,0],"half_size":[1,1,1]})";
const std::string tetrahedron = R"({"points":[[0,0,0],[2,0,0],[0,2,0],[0,0,2]]})";

std::string pair_of(const std::string& a, const std::string& b, const std::string& more = "") {
  return R"({"a":)" + a + R"(,"b":)" + b + more + "}";
}

TEST(ShapeInput, OutsideTheDomainIsAMissAndIsNotJudged) {
  for (const std::string hull : {R"({"points":[]})", R"({"points":[[0,0,0],["nan",0,0]]})",
                                 R"({"points":[[0,0,0]],"rotation":[0,0,0,0]})",
                                 R"({"points":[[0,0,0]],"position":["inf",0,0]})"}) {
    const auto shown = [&](const std::string& op, const std::string& more = "") {
      const Case request = make_case(op, pair_of(unit_box, hull, more));
      const Reply reply = ask_library(request);
      EXPECT_EQ(judge(request, reply).verdict, Verdict::skipped) << hull;
      return show_reply(reply, *request.operation);
    };
    EXPECT_EQ(shown("overlap.box_hull"), "false");
    EXPECT_EQ(shown("distance.box_hull"), "{distance inf}");
    EXPECT_THAT(shown("penetration.box_hull"), HasSubstr("{hit false"));
    EXPECT_EQ(shown("cast.box_hull", R"(,"motion":[1,0,0])"), "null");
  }
}

// SHAPE-5.
TEST(ShapeInput, AHullOverTheLimitIsAnErrorThatNamesIt) {
  Case request = make_case("distance.hull_hull", pair_of(tetrahedron, tetrahedron));
  Value::Items& points = request.args.items()[1].items().front().items();
  points.resize(65'537, Value(points.front()));
  const Reply reply = ask_library(request);
  EXPECT_EQ(show_reply(reply, *request.operation),
            "an error: b.points: a hull has at most 65536 points, not 65537");
  EXPECT_EQ(judge(request, reply).verdict, Verdict::exact);
  EXPECT_EQ(judge(request, {Reply::Status::timeout}).reason,
            "outside the domain: a hull has more than 65,536 points");
  points.pop_back();
  EXPECT_EQ(show_reply(ask_library(request), *request.operation), "{distance 0}");
}

// WIRE-2.
TEST(ShapeInput, ADefaultDoesNotReplaceWhatComesUnderAnotherName) {
  const auto error_in = [](const std::string& shape, const std::string& more) -> std::string {
    try {
      make_case("ray.hull", R"({"from":[0,0,0],"dir":[1,0,0],"shape":{"points":[[0,0,0]])" + shape +
                                "}" + more + "}");
    } catch (const InputError& error) {
      return error.what();
    }
    return "";
  };
  EXPECT_THAT(error_in(R"(,"center":[1,0,0])", ""),
              HasSubstr(R"(args.shape: is "center" meant to be "position"?)"));
  EXPECT_THAT(error_in(R"(,"position":[1,0,0],"rotaton":[1,0,0,0])", ""),
              HasSubstr(R"(is "rotaton" meant to be "rotation"?)"));
  EXPECT_THAT(error_in("", R"(,"maxT":2)"), HasSubstr(R"(is "maxT" meant to be "max_t"?)"));
  EXPECT_EQ(error_in(R"(,"name":"rock","margin":0.04)", R"(,"max_t":2,"frame":7)"), "");
}

TEST(ShapeInput, IsShownWithoutItsDefaults) {
  const std::string moved = R"({"points":[[0,0,0]],"position":[1,0,0],"rotation":[0,0,0,1]})";
  EXPECT_THAT(show_arguments(make_case("overlap.box_hull", pair_of(unit_box, moved))),
              ElementsAre("a {center (0, 0, 0), half_size (1, 1, 1)}",
                          "b {points [(0, 0, 0)], position (1, 0, 0)}"));
}

TEST(ShapeInput, IsEverydayUnlessItIsThinOrItsQuaternionIsNotUnit) {
  const auto with = [](const std::string& kind, const std::string& shape) {
    return is_everyday(make_case("penetration.box_" + kind, pair_of(unit_box, shape)));
  };
  const std::string turned = R"({"center":[0,0,0],"half_size":[0.25,1,1],"rotation":)";
  EXPECT_TRUE(with("box", unit_box));
  EXPECT_TRUE(with("box", turned + "[0,0.707,0,0.707]}"));
  EXPECT_FALSE(with("box", turned + "[0,1,0,1]}"));
  EXPECT_TRUE(with("hull", tetrahedron));
  EXPECT_FALSE(with("hull", R"({"points":[[0,0,0],[2,0,0],[0,2,0],[2,2,0.01]]})"));
  EXPECT_TRUE(with("triangle", R"({"a":[0,0,0],"b":[1,0,0],"c":[0,1,0]})"));
  EXPECT_FALSE(with("triangle", R"({"a":[0,0,0],"b":[1,0,0],"c":[2,0.01,0]})"));
  const std::string ray = R"({"from":[0,0,1],"shape":{"a":[0,0,0],"b":[4,0,0],"c":[0,4,0]},"dir":)";
  EXPECT_TRUE(is_everyday(make_case("ray.triangle", ray + "[0,0,-1]}")));
  EXPECT_FALSE(is_everyday(make_case("ray.triangle", ray + "[1,0,-0.01]}")));
  const std::string five = R"({"from":[0,0,4],"dir":[0,0,-1],"shape":)"
                           "[[1,0,0,1],[-1,0,0,1],[0,1,0,1],[0,-1,0,1],[0,0,1,1],";
  EXPECT_TRUE(is_everyday(make_case("ray.frustum", five + "[0,0,-1,1]]}")));
  EXPECT_FALSE(is_everyday(make_case("ray.frustum", five + "[0,0,-1,-1]]}")));
  EXPECT_FALSE(is_everyday(make_case("ray.frustum", five + "[0,0,1,1]]}")));
}

/// The example of an engine's fault, from the ordinary cases that are not tidy.
Case shrunk_example(const std::string& op, const MockEngine::Ask& ask) {
  MockEngine engine(ask);
  Batch batch = SuiteStream({.level = Level::quick}, {{op}, {"ordinary"}}).next(1000);
  Summary run;
  for (Exchange& each : batch.exchanges) {
    if (digits_of(each.request.args) < 100) continue;
    each.reply = ask(each.request);
    run.add({&each, 1}, std::array{judge(each.request, each.reply)}, {});
  }
  shrink_examples(run, engine, {});
  return run.findings.at({op, FaultKind::off, "ordinary"}).example.exchange().request;
}

TEST(ShapeShrinking, LeavesRoundNumbersFewPointsAndNoNeedlessRotation) {
  Case request = shrunk_example("penetration.box_hull", [](const Case& asked) {
    Reply reply = ask_oracle(asked);
    std::get<double>(reply.result.items()[2].data) /= 2;
    return reply;
  });
  SCOPED_TRACE(conform::testing::describe(request, {}));
  EXPECT_TRUE(has_everyday_shapes(request));
  const auto hull = Wire<oracle::HullPoints>::unpack(request.args.items()[1]);
  EXPECT_LE(hull.points.size(), 5U);
  EXPECT_EQ(hull.rotation, Quat{});
  EXPECT_EQ(Wire<Box>::unpack(request.args.items()[0]).rotation, Quat{});
  for_each_real(request.args, [](double& real) { EXPECT_LE(decimal_of(real).digits, 3); });
}

TEST(ShapeShrinking, KeepsASimpleRotationWhereTheFaultNeedsOne) {
  Case request = shrunk_example("closest.box", [](Case asked) {
    for (std::size_t i = 0; i < 3; ++i) {
      std::get<double>(asked.args.items()[1].items()[2].items()[i].data) *= -1;
    }
    return ask_oracle(asked);
  });
  const Quat q = Wire<Box>::unpack(request.args.items()[1]).rotation;
  EXPECT_EQ(std::ranges::count(std::array{q.x, q.y, q.z}, 0), 2)
      << conform::testing::describe(request, {});
}

TEST(ShapeShrinking, NeverFlattensAHullOrScalesAQuaternionAndMayDropALimit) {
  const Case request = make_case(
      "ray.hull",
      R"({"from":[3.3,0.1,0.2],"dir":[-1,0,0],"max_t":7.7,"shape":{"points":)"
      R"([[0,0,0],[2.1,0,0],[0,2.2,0],[0,0,2.3],[1,1,0]],"rotation":[0.36,0.48,0,0.8]}})");
  const WireType& type = request.operation->arguments;
  std::size_t unlimited = 0;
  for (Value& simpler : simplifications(request.args, type)) {
    EXPECT_EQ(count_flat_shapes(simpler, type), 0) << show_value(simpler, type);
    EXPECT_NEAR(Anatomy(simpler, type).quaternions.at(0).norm(), 1, 1e-6);
    if (simpler.items().back().is_null()) ++unlimited;
  }
  EXPECT_EQ(unlimited, 1U);
}

TEST(ShapeShrinking, KeepsThePointsOfAHullApart) {
  const Case request = make_case(
      "overlap.hull_hull",
      pair_of(tetrahedron, R"({"points":[[0,0,0],[2,0,0],[0,2,0],[0,0,2],[0.1,0,-0.1]]})"));
  const std::vector<Value> simpler = simplifications(request.args, request.operation->arguments);
  ASSERT_FALSE(simpler.empty());
  for (const Value& args : simpler) {
    const auto points = Wire<oracle::HullPoints>::unpack(args.items()[1]).points;
    for (const Vec3& point : points) EXPECT_EQ(std::ranges::count(points, point), 1);
  }
}

std::vector<std::size_t> face_sizes(const std::vector<Vec3>& points) {
  std::vector<std::size_t> sizes;
  for (const auto& face : picture::hull_faces(points)) sizes.push_back(face.size());
  std::ranges::sort(sizes);
  return sizes;
}

TEST(ShapePictures, AHullHasOnePolygonForEachFace) {
  std::vector<Vec3> points{{1, 2, 3}, {1, 2, 3}};
  EXPECT_THAT(face_sizes(points), ElementsAre(1));
  points.insert(points.end(), {{3, 2, 3}, {2, 2, 3}});
  EXPECT_THAT(face_sizes(points), ElementsAre(2));
  points.insert(points.end(), {{1, 4, 3}, {3, 4, 3}, {2, 3, 3}});
  EXPECT_THAT(face_sizes(points), ElementsAre(4));
  points.push_back({2, 3, 5});
  EXPECT_THAT(face_sizes(points), ElementsAre(3, 3, 3, 3, 4));
}

TEST(ShapePictures, ALargeHullIsDrawnOnEverySide) {
  constexpr int count = 2000;
  std::vector<Vec3> points;
  for (int i = 0; i < count; ++i) {
    const double z = (2 * i + 1.0) / count - 1;
    const double radius = std::sqrt(1 - z * z);
    points.push_back({static_cast<float>(radius * std::cos(2.4 * i)),
                      static_cast<float>(radius * std::sin(2.4 * i)), static_cast<float>(z)});
  }
  const auto faces = picture::hull_faces(picture::drawn_points(points));
  EXPECT_EQ(faces.size(), 2 * picture::most_drawn_points - 4);
  for (const auto& face : faces) {
    EXPECT_GT(dot(picture::unit(cross(face[1] - face[0], face[2] - face[0])), face[0]), 0.9);
  }
}

// Euler's formula.
TEST(ShapePictures, TheFacesOfADrawnHullCloseUp) {
  for (const Exchange& each :
       SuiteStream({.level = Level::quick}, {{"closest.hull"}, {"ordinary", "boundary"}})
           .next(2000)
           .exchanges) {
    const auto hull = Wire<oracle::HullPoints>::unpack(each.request.args.items()[1]);
    std::set<std::tuple<double, double, double>> vertices;
    std::size_t edges_twice = 0;
    const auto faces = picture::hull_faces(hull.points);
    for (const auto& face : faces) {
      edges_twice += face.size();
      for (const Point& corner : face) vertices.emplace(corner.x, corner.y, corner.z);
    }
    if (faces.size() == 1) continue;
    EXPECT_EQ(2 * (vertices.size() + faces.size()), edges_twice + 4) << each.request.id;
  }
}

TEST(ShapePictures, ShowTheFirstShapeWhereEachAnswerPutsIt) {
  const std::string beside = R"({"center":[4,0,0],"half_size":[1,1,1]})";
  const auto [request, reply] = make_exchange(
      "cast.box_box", pair_of(unit_box, beside, R"(,"motion":[4,0,0])"), R"({"t":0.25})");
  const Example example{{{request, reply}}, 0, judge(request, reply)};
  const picture::Scene scene = picture::scene_of(example, ask_oracle(request));
  const auto reach = [&](picture::Role role) {
    return std::ranges::max(scene.corners(role), {}, &Point::x).x;
  };
  EXPECT_EQ(reach(picture::Role::engine), 2);
  EXPECT_EQ(reach(picture::Role::right), 3);
  EXPECT_THAT(picture::picture_of(example).panels.at(0), HasSubstr(">motion<"));
}

TEST(ShapePictures, CloseInOnASmallErrorOfPlaceUnlessTheFaultIsInTheNormal) {
  const auto panels_for = [](const std::string& result) {
    const std::string beside = R"({"center":[4,0,0],"half_size":[1,1,1]})";
    const auto [request, reply] =
        make_exchange("cast.box_box", pair_of(unit_box, beside, R"(,"motion":[4,0,0])"), result);
    return picture::picture_of({{{request, reply}}, 0, judge(request, reply)}).panels.size();
  };
  EXPECT_EQ(panels_for(R"({"t":0.499,"normal":[-1,0,0]})"), 2U);
  EXPECT_EQ(panels_for(R"({"t":0.49999,"normal":[0,1,0]})"), 1U);
}

using ShapeCommand = Shell;

TEST_F(ShapeCommand, ExplainsAGroupOnceForAllItsOperations) {
  EXPECT_THAT(output_of("plumbline explain 'cast.*'"),
              AllOf(HasSubstr("cast.box_hull (a: box, b: hull, motion: vec) gives impact?"),
                    HasSubstr("\nCAST-4\n"), HasSubstr("Examples")));
  EXPECT_THAT(output_of("plumbline explain 'plane.*'"),
              AllOf(HasSubstr("plane.project ("), HasSubstr("clauses of its own")));
  EXPECT_THAT(output_of("plumbline explain ray.box"), HasSubstr(R"(max_t: real = "inf")"));
  EXPECT_THAT(run("plumbline explain cast"), Ends(2, "explain 'cast.*'"));
  EXPECT_THAT(run("plumbline explain 'cats.*'"), Ends(2, R"(did you mean "cast.*"?)"));
  EXPECT_THAT(run("plumbline explain cast.box_sphere"), Ends(2, R"(as "cast.sphere_box")"));
  EXPECT_THAT(
      output_of(R"(plumbline explain '{"op":"overlap.box_hull","args":)" +
                pair_of(unit_box, tetrahedron) + "}'"),
      AllOf(HasSubstr("clause  COLLISION-1"), HasSubstr("COLLISION-2 (false) decides once")));
}

TEST_F(ShapeCommand, JudgesARayAtABoundsInEachFormAndAtABoxInItsOwn) {
  for (const std::string form : {"position_size", "center_half_size"}) {
    output_of("plumbline generate --level quick --ops 'ray.bo*' --box-form " + form +
              " >q; plumbline serve <q >a");
    EXPECT_EQ(output_of("grep -c 'ray.bounds.*box_form' q"), output_of("grep -c ray.bounds q"));
    EXPECT_EQ(run("grep -c '\"ray.box\".*box_form' q").out, "0\n");
    EXPECT_THAT(output_of("plumbline judge q a --verdicts"),
                AllOf(HasSubstr("exact"), Not(HasSubstr("fault")), Not(HasSubstr("rounding"))));
  }
}

TEST_F(ShapeCommand, NamesAFieldThatAGroupLeavesOutOnce) {
  write("adapter.sh", R"(plumbline serve | sed -E 's/,"point_b":\[[^]]*\]//')");
  const std::string report =
      output_of("plumbline check --ops distance --family ordinary --level quick -- sh adapter.sh");
  EXPECT_THAT(report, HasSubstr("unchecked    point_b of distance.* (15 operations)\n"));
}

TEST_F(ShapeCommand, FoldsTheGroupsWithNoFaultToMakeRoomForFindings) {
  output_of(R"(plumbline generate --level quick --family strict >q
    plumbline serve <q | sed 's/"depth":[0-9]/&7/' >a)");
  const std::string report = run("plumbline judge q a").out;
  EXPECT_THAT(report, AllOf(HasSubstr("\npenetration "), HasSubstr("\nothers "),
                            HasSubstr("\ntotal "), Not(HasSubstr("\naabb "))));
  EXPECT_LE(lines_of(report).size(), 40U);
  EXPECT_THAT(run("plumbline judge q a --all").out,
              AllOf(HasSubstr("\naabb "), Not(HasSubstr("\nothers "))));
}

}  // namespace
}  // namespace plumbline::tests::shapes_test
