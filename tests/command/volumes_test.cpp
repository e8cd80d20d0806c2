// The command on bounding volumes: reports, shrinking, explain, pictures and box forms.

#include <algorithm>

#include "conform/findings/everyday.hpp"
#include "conform/operations/digits.hpp"
#include "conform/operations/frustum_matrix.hpp"
#include "conform/report/picture/enclosure.hpp"
#include "conform/report/picture/picture.hpp"
#include "conform/runner/suite_stream.hpp"
#include "conform/shrink/shrink.hpp"
#include "mock_engine.hpp"
#include "test_support/cases.hpp"
#include "test_support/shell.hpp"

namespace plumbline::tests::volumes_test {
namespace {

using namespace conform;
using conform::testing::make_case;
using conform::testing::make_exchange;
using ::testing::AllOf;
using ::testing::Contains;

std::string record_of(int id, const std::string& op, const std::string& args,
                      const std::string& result) {
  return R"({"id":)" + std::to_string(id) + R"(,"op":")" + op + R"(","args":)" + args +
         R"(,"result":)" + result + "}\n";
}

const std::string small_in_large =
    R"({"a":{"center":[0,0,0],"radius":1},"b":{"center":[0,0,0],"radius":10}})";
const std::string side_by_side =
    R"({"a":{"center":[-1,0,0],"radius":1},"b":{"center":[1,0,0],"radius":1}})";
const std::string above_a_plane =
    R"({"plane":{"normal":[0,1,0],"d":0},"shape":{"center":[0,3,0],"radius":1}})";

/// The frustum and the box of FRUSTUM-6.
const std::string past_an_edge =
    R"({"a":[[0,0,-1,-1],[0,0,1,8],[1,0,-1,0],[0,-1,-1,0],[-1,0,-1,0],[0,1,-1,0]],)"
    R"("b":{"min":[10,-1,-16],"max":[16,1,-4]}})";

std::string merged_with_radius(int id, const std::string& radius) {
  return record_of(id, "sphere.merge", side_by_side,
                   R"({"center":[0,0,0],"radius":)" + radius + "}");
}

using VolumeCommand = Shell;

TEST_F(VolumeCommand, EveryReportTellsOfAConservativeTestALooseVolumeAndAnUncheckedBool) {
  write("r", record_of(1, "classify.frustum_bounds", past_an_edge, "true") +
                 merged_with_radius(2, "2.5") + merged_with_radius(3, "3") +
                 record_of(4, "side.sphere", above_a_plane, "false"));
  EXPECT_THAT(
      output_of("plumbline judge r --json j --markdown m --html h --junit x"),
      AllOf(HasSubstr("conservative frusta are tested plane by plane in classify.frustum_bounds\n"),
            HasSubstr("loose        sphere.merge up to 1.5 times the smallest\n"),
            HasSubstr("containment of classify.frustum_bounds; side of side.sphere\n")));
  for (const std::string file : {"m", "h"}) {
    EXPECT_THAT(read(file), AllOf(HasSubstr("plane by plane"), HasSubstr("up to 1.5 times"),
                                  HasSubstr("containment of classify.")));
  }
  EXPECT_THAT(read("x"), AllOf(HasSubstr("JUDGE-15, 1 case; a conservative frustum test"),
                               HasSubstr("JUDGE-16, 2 cases; loose, up to 1.5 times the smallest"),
                               HasSubstr("unchecked: containment, 1 case")));
  EXPECT_EQ(count_lines(read("j"), "looseness"), 1U);
  EXPECT_THAT(read("j"), HasSubstr(R"("looseness":1.5)"));
  EXPECT_EQ(count_lines(output_of("plumbline judge r --verdicts"), "looseness"), 2U);
}

TEST_F(VolumeCommand, ABoolLeavesNothingUncheckedWhereItSaysAll) {
  write("r", record_of(1, "classify.frustum_bounds", past_an_edge, "false") +
                 record_of(2, "classify.sphere_point",
                           R"({"a":{"center":[0,0,0],"radius":2},"b":[1,0,0]})", "true"));
  EXPECT_THAT(output_of("plumbline judge r"),
              AllOf(HasSubstr("passes."), Not(HasSubstr("unchecked"))));
}

TEST_F(VolumeCommand, DiffAndMergeKeepTheGreatestLooseness) {
  write("a", merged_with_radius(1, "2.5"));
  write("b", merged_with_radius(1, "3"));
  output_of("plumbline judge a --json a.json; plumbline judge b --json b.json");
  EXPECT_THAT(run("plumbline diff a.json b.json").out,
              HasSubstr("looseness\n    A  up to 1.25 times the smallest\n    B  up to 1.5 times"));
  output_of(R"(sed 's/"looseness":1.25/"looseness":0.5/' a.json >bad.json)");
  EXPECT_THAT(run("plumbline diff bad.json b.json"), Ends(2, "looseness: expected 1 or more"));

  // It answers with a sphere of one size about the first centre, which is at times loose.
  write(
      "adapter.sh",
      R"(sed -E 's/.*("id":"[^"]*").*"a":\{("center":[^]]*\]).*/{\1,"result":{\2,"radius":9}}/')");
  const std::string check = "plumbline check --ops sphere.merge --family ordinary --level quick ";
  run(check + "--json whole -- sh adapter.sh");
  run(check + "--shard 1/2 --json s1 -- sh adapter.sh");
  run(check + "--shard 2/2 --json s2 -- sh adapter.sh");
  run("plumbline merge s1 s2 --json merged");
  const std::string figure = R"(grep -o '"looseness":[0-9.]*' )";
  EXPECT_EQ(output_of(figure + "merged"), output_of(figure + "whole"));
}

TEST_F(VolumeCommand, AWrongWordIsNamedBesideTheRightOne) {
  const auto report_of = [this](const std::string& op, const std::string& args,
                                const std::string& result) {
    write("r", record_of(1, op, args, result));
    return run("plumbline judge r").out;
  };
  EXPECT_THAT(
      report_of("classify.sphere_sphere", small_in_large, R"("contains")"),
      HasSubstr(R"(The engine says "contains" where the answer is "intersects". The input)"));
  EXPECT_THAT(report_of("classify.sphere_sphere", small_in_large, "false"),
              HasSubstr(R"(says false, that they do not meet, where the answer is "intersects")"));
  // JUDGE-17.
  EXPECT_THAT(report_of("classify.frustum_bounds", past_an_edge, R"("contains")"),
              AllOf(HasSubstr("units"), Not(HasSubstr("at scale"))));
  EXPECT_THAT(report_of("side.sphere", above_a_plane, R"("back")"),
              HasSubstr(R"(says "back" where the answer is "front")"));
  EXPECT_THAT(report_of("side.sphere", above_a_plane, R"("above")"),
              HasSubstr(R"("crossing" or "front")"));
}

TEST_F(VolumeCommand, ExplainsEachOtherWordAndAFrustumsMatrix) {
  EXPECT_THAT(output_of(R"(plumbline explain '{"op":"classify.frustum_bounds","args":)" +
                        past_an_edge + "}'"),
              AllOf(HasSubstr("clause  CLASSIFY-2"), HasSubstr(R"(margin  "intersects" is )"),
                    HasSubstr("(JUDGE-15)"), HasSubstr(R"(margin  "contains" is )"),
                    HasSubstr(R"(CLASSIFY-3 ("intersects") decides once)")));
  EXPECT_THAT(
      output_of("plumbline explain side.frustum"),
      AllOf(HasSubstr("shape_from_matrix, where shape came from a matrix"), HasSubstr("SIDE-2")));
}

TEST_F(VolumeCommand, JudgesEachOperationWithABoundsInEachForm) {
  for (const std::string form : {"position_size", "center_half_size"}) {
    output_of(
        "plumbline generate --level quick --family ordinary,decimal,strict --ops "
        "'classify.bounds_*,classify.frustum_bounds,side.bounds,bounds.from_points,bounds."
        "transformed' "
        "--box-form " +
        form + " >q; plumbline serve <q >a");
    EXPECT_EQ(output_of("grep -c box_form q"), output_of("grep -c '\"op\"' q"));
    EXPECT_THAT(output_of("plumbline judge q a --verdicts"),
                AllOf(HasSubstr("exact"), Not(HasSubstr("fault")), Not(HasSubstr("convention"))));
  }
}

// BOUNDS-10.
TEST_F(VolumeCommand, TheRoundingOfABoxsCornersBreaksNoLawOfItsImage) {
  const auto verdict_with = [this](const std::string& half_height) {
    write("r",
          R"({"id":1,"op":"bounds.transformed","box_form":"center_half_size","args":{"box":)"
          R"({"center":[0,0.9,0],"half_size":[1,2,0.6]},"transform":{"basis":[[0,-1,-1],)"
          R"([0,-0.7,0],[1,0,0]],"origin":[0,0,0]}},"result":{"center":[0,-0.6299999725818637,0],)"
          R"("half_size":[0.6000000238418579,)" +
              half_height + ",1]}}\n");
    return run("plumbline judge r --verdicts").out;
  };
  EXPECT_THAT(verdict_with("2.399999976158142"), Not(HasSubstr("fault")));
  EXPECT_THAT(verdict_with("2.399997"), HasSubstr("broken law"));
}

TEST(VolumeInput, AGamesFarPlaneIsEverydayIfItComesFromAMatrix) {
  const std::string planes =
      R"({"b":[0,0,2],"a":[[0,0,1,0],[0,0,-1,1024],[1,0,0,1],[0,-1,0,1],[-1,0,0,1],[0,1,0,1]])";
  EXPECT_FALSE(is_everyday(make_case("classify.frustum_point", planes + "}")));
  EXPECT_TRUE(is_everyday(make_case(
      "classify.frustum_point",
      planes +
          R"(,"a_from_matrix":{"depth":"0..1","matrix":[[1,0,0,0],[0,1,0,0],[0,0,0.0009765625,0],[0,0,0,1]]}})")));
}

/// An engine that takes a frustum only as a matrix, and has no left plane.
Reply without_left_plane(Case request) {
  Value& frustum = request.args.items().front();
  if (!matrix_of(frustum)) return {Reply::Status::declined, {}, "no matrix"};
  frustum.items()[2] = frustum.items()[0];
  return ask_oracle(request);
}

TEST(VolumeShrinking, LeavesASimpleMatrixForAnEngineThatTakesNothingElse) {
  for (const std::string op :
       {"classify.frustum_point", "classify.frustum_sphere", "classify.frustum_bounds"}) {
    MockEngine engine(without_left_plane);
    Summary run;
    for (Exchange& each :
         SuiteStream({.level = Level::quick}, {{op}, {"ordinary"}}).next(1000).exchanges) {
      // The cases that are not tidy.
      if (digits_of(each.request.args) < 220) continue;
      each.reply = without_left_plane(each.request);
      run.add({&each, 1}, std::array{judge(each.request, each.reply)}, {});
    }
    shrink_examples(run, engine, {});
    const auto& [request, reply] =
        run.findings.at({op, FaultKind::false_hit, "ordinary"}).example.exchange();
    SCOPED_TRACE(conform::testing::describe(request, reply));
    ASSERT_TRUE(matrix_of(request.args.items().front()));
    int digits = 0;
    for (const Value& part : {*request.args.items().front().source, request.args.items().back()}) {
      for_each_real(part, [&](double real) { digits += decimal_of(real).digits; });
    }
    EXPECT_LE(digits, 20);
  }
}

picture::Scene scene_for(const Exchange& exchange) {
  return picture::scene_of({{exchange}, 0, judge(exchange.request, exchange.reply)},
                           ask_oracle(exchange.request));
}

picture::Picture picture_for(const Exchange& exchange) {
  return picture::picture_of({{exchange}, 0, judge(exchange.request, exchange.reply)});
}

TEST(VolumePictures, NameBothShapesAndBothWords) {
  const picture::Picture drawn =
      picture_for(make_exchange("classify.frustum_bounds", past_an_edge, R"("contains")"));
  EXPECT_THAT(drawn.panels.at(0), AllOf(HasSubstr(">a<"), HasSubstr(">b<")));
  EXPECT_THAT(drawn.notes,
              Contains(R"(The engine says "contains", and the right answer is "outside".)"));
}

TEST(VolumePictures, TellSpheresApartByTheirSurfaces) {
  const Exchange exchange =
      make_exchange("sphere.merge", side_by_side, R"({"center":[0,0,0],"radius":1.5})");
  const auto [right, given] = picture::gap_between_spheres(scene_for(exchange)).value();
  EXPECT_EQ(length(right - given), 0.5);
  EXPECT_THAT(picture_for(exchange).notes, ::testing::IsEmpty());
}

TEST(VolumePictures, ShowTheInputAsItsTransformLeavesIt) {
  const std::string transform =
      R"("transform":{"basis":[[3,0,0],[0,1,0],[0,0,1]],"origin":[10,0,0]}})";
  for (const Exchange& exchange :
       {make_exchange("sphere.transformed",
                      R"({"sphere":{"center":[1,0,0],"radius":1},)" + transform,
                      R"({"center":[13,0,0],"radius":1})"),
        make_exchange("bounds.transformed", R"({"box":{"min":[0,0,0],"max":[2,1,1]},)" + transform,
                      R"({"min":[10,0,0],"max":[12,1,1]})")}) {
    const std::vector<Point> image = scene_for(exchange).bodies.front().corners;
    const auto [least, most] = std::ranges::minmax(image, {}, &Point::x);
    EXPECT_NEAR(least.x, 10, 1e-9);
    EXPECT_NEAR(most.x, 16, 1e-9);
  }
}

}  // namespace
}  // namespace plumbline::tests::volumes_test
