// What `plumbline check` does before its run, and after it: the easy cases, and shrinking.

#include "conform/shrink/shrink.hpp"

#include <cmath>

#include "conform/findings/tally.hpp"
#include "conform/operations/digits.hpp"
#include "conform/probe/sanity.hpp"
#include "conform/runner/suite_stream.hpp"
#include "conform/shrink/reframe.hpp"
#include "conform/shrink/simplify.hpp"
#include "mock_engine.hpp"
#include "test_support/shell.hpp"

namespace plumbline::tests::shrink_test {
namespace {

using namespace conform;
using ::testing::ElementsAre;
using ::testing::IsEmpty;
using Status = Reply::Status;

Summary run_of(MockEngine& engine, const std::string& op, const std::string& family) {
  Batch batch = SuiteStream({.level = Level::quick}, {{op}, {family}}).next(1000);
  engine.answer(batch.exchanges);
  Summary run;
  tally(batch, {}, run);
  engine.launches = 0;
  return run;
}

Summary shrunk(Summary run, MockEngine& engine) {
  shrink_examples(run, engine, {});
  return run;
}

const Example& example_of(const Summary& run) { return run.findings.begin()->second.example; }

int most_digits(const Value& args) {
  int most = 0;
  for_each_real(args, [&](double real) { most = std::max(most, decimal_of(real).digits); });
  return most;
}

/// Projects a point with a negative x to the wrong place, by a share of that x.
Reply wrong_on_the_left(Case request, double share = 1) {
  Reply reply = ask_oracle(request);
  std::get<Point>(reply.result.data).y += share * std::min(0.0, point_in(request.args, 1).x);
  return reply;
}

TEST(Shrink, LeavesFewRoundNumbersThatShowTheSameFault) {
  MockEngine engine([](const Case& request) { return wrong_on_the_left(request); });
  const Summary before = run_of(engine, "plane.project", "ordinary");
  const Summary after = shrunk(before, engine);
  ASSERT_EQ(after.findings.size(), 1U);
  Case request = example_of(after).exchange().request;
  EXPECT_GT(most_digits(example_of(before).exchange().request.args), 5);
  EXPECT_EQ(most_digits(request.args), 1);
  EXPECT_TRUE(is_unit(point_in(request.args.items().front(), 0)));
  const Judgement again = judge(request, wrong_on_the_left(request));
  EXPECT_EQ(again.kind, FaultKind::off);
  EXPECT_EQ(again.clause, example_of(before).judgement.clause);
  EXPECT_EQ(again.units, example_of(after).judgement.units);
  EXPECT_EQ(after.findings.begin()->second.count, before.findings.begin()->second.count);
  EXPECT_EQ(after.findings.begin()->second.largest, before.findings.begin()->second.largest);
  EXPECT_LE(engine.launches, 6);
  EXPECT_TRUE(same(example_of(shrunk(before, engine)).exchange().request.args, request.args));
}

TEST(Shrink, KeepsALargeFaultLarge) {
  // The rounder the input, the smaller the error.
  MockEngine engine([](const Case& request) {
    return wrong_on_the_left(request, most_digits(request.args) > 2 ? 1 : 1e-4);
  });
  const Summary after = shrunk(run_of(engine, "plane.project", "ordinary"), engine);
  EXPECT_TRUE(example_of(after).shrunk_from);
  EXPECT_GE(example_of(after).judgement.units, plain_size);
}

TEST(Shrink, DropsTheItemsOfAListThatDoNotMatter) {
  MockEngine engine([](const Case& request) {
    return request.args.items().front().items().size() < 5 ? ask_oracle(request)
                                                           : Reply{Status::error};
  });
  const Summary before = run_of(engine, "geometry3d.tetrahedralize_delaunay", "ordinary");
  const Summary after = shrunk(before, engine);
  const Value& args = example_of(after).exchange().request.args;
  EXPECT_EQ(args.items().front().items().size(), 5U);
  EXPECT_LT(complexity(args), complexity(example_of(before).exchange().request.args) / 2);
}

TEST(Shrink, KeepsTheCasesOfASeamTogether) {
  // It misses whatever a movement within the slack could make a miss.
  MockEngine engine([](const Case& request) {
    const Reply miss{Status::result};
    return judge(request, miss).verdict == Verdict::rounding ? miss : ask_oracle(request);
  });
  const Summary after =
      shrunk(run_of(engine, "geometry3d.segment_intersects_triangle", "seam"), engine);
  const Example& example = example_of(after);
  EXPECT_TRUE(example.shrunk_from);
  ASSERT_EQ(example.group.size(), 2U);
  EXPECT_EQ(judge_group(example.group).at(example.index).clause, "LAW-2");
}

TEST(Shrink, SpendsFewLaunchesOnCrashesAndNoneOnHangs) {
  for (const Status status : {Status::crash, Status::timeout}) {
    MockEngine engine([status](Case request) {
      return point_in(request.args, 1).x < 0 ? Reply{status} : ask_oracle(request);
    });
    const Summary after = shrunk(run_of(engine, "plane.project", "ordinary"), engine);
    Case request = example_of(after).exchange().request;
    EXPECT_LT(point_in(request.args, 1).x, 0);
    EXPECT_EQ(example_of(after).shrunk_from.has_value(), status == Status::crash);
    EXPECT_LE(engine.launches, status == Status::crash ? 4 : 0);
  }
}

TEST(Shrink, StopsAtACrashOrAHangThatItCausesItself) {
  for (const Status status : {Status::crash, Status::timeout}) {
    MockEngine engine([status](const Case& request) {
      return most_digits(request.args) < 3 ? Reply{status} : wrong_on_the_left(request);
    });
    const Summary after = shrunk(run_of(engine, "plane.project", "ordinary"), engine);
    EXPECT_EQ(example_of(after).judgement.kind, FaultKind::off);
    EXPECT_EQ(engine.launches, 1);
  }
}

using Shrinking = Shell;

TEST_F(Shrinking, IsWhatAReportShowsAndReplaysButNotWhatABaselineHolds) {
  write("adapter.sh", R"(plumbline serve | sed 's/"result":-/"result":/')");
  const std::string check = "plumbline check --ops plane.distance_to --family far --level quick ";
  const std::string report = run(check + "-- sh adapter.sh").out;
  EXPECT_THAT(report, HasSubstr("--request '{"));
  EXPECT_THAT(run(check + "--no-shrink -- sh adapter.sh").out, HasSubstr("--case "));

  const std::vector<std::string> lines = lines_of(report);
  const auto input =
      std::ranges::find_if(lines, [](const auto& line) { return line.starts_with("  input"); });
  ASSERT_NE(input, lines.end());
  const Outcome replayed = replay(report);
  EXPECT_THAT(replayed, Ends(1, ""));
  EXPECT_THAT(replayed.out, HasSubstr("verdict fault: off"));
  EXPECT_THAT(replayed.out, HasSubstr(input->substr(input->find("point "))));

  output_of(check + "--update-baseline --baseline a -- sh adapter.sh");
  output_of(check + "--update-baseline --baseline b --no-shrink -- sh adapter.sh");
  EXPECT_EQ(read("a"), read("b"));
  EXPECT_THAT(run(R"(plumbline check self --request '{"op":"plane.projekt"}')"),
              Ends(2, R"(--request: unknown operation "plane.projekt"; did you mean)"));
}

/// The doubts about an adapter that does something to the arguments, and then to the result.
std::vector<std::string> doubts(std::string_view ops, const std::function<void(Value&)>& in,
                                const std::function<void(Value&)>& out = {}) {
  MockEngine engine([&](Case request) {
    if (in) in(request.args);
    Reply reply = ask_library(request);
    if (out) out(reply.result);
    return reply;
  });
  return doubts_about_adapter(engine, operations_with(ops), {});
}

TEST(Sanity, NamesTheSlipOfAnAdapter) {
  const auto flip_d = [](Value& args) {
    std::get<double>(args.items().front().items().back().data) *= -1;
  };
  EXPECT_THAT(doubts("plane.intersects", flip_d),
              ElementsAre(HasSubstr("as if the sign of plane.d were flipped\nseen in "
                                    "plane.intersects_ray, plane.intersects_segment\n")));
  const auto swap_first = [](Value& args) { std::swap(args.items()[0], args.items()[1]); };
  EXPECT_THAT(doubts("segment_intersects_sphere", swap_first),
              ElementsAre(HasSubstr("as if from and to were swapped")));
  const auto z_up = [](Value& result) {
    std::swap(std::get<Point>(result.data).y, std::get<Point>(result.data).z);
  };
  EXPECT_THAT(doubts("point_to_segment", {}, z_up),
              ElementsAre(HasSubstr("as if the y and z axes were swapped")));
  EXPECT_THAT(
      doubts("aabb.has_point", {}, [](Value& yes) { yes.data = !std::get<bool>(yes.data); }),
      ElementsAre(HasSubstr("as if result were negated")));
}

TEST(Sanity, NoticesLostDigits) {
  const auto keep = [](double (*round)(double, int), int count) {
    return [=](Value& value) { for_each_real(value, [=](double& x) { x = round(x, count); }); };
  };
  EXPECT_THAT(doubts("plane.project", {}, keep(to_digits, 6)),
              ElementsAre(HasSubstr("on the way out, where numbers keep 6 digits")));
  EXPECT_THAT(doubts("plane.normalized", {}, keep(to_place, -6)),
              ElementsAre(HasSubstr("on the way out, where numbers keep 6 decimals")));
  EXPECT_THAT(doubts("plane.project", keep(to_place, -3)),
              ElementsAre(HasSubstr("on the way in, where numbers keep 3 decimals")));
}

TEST(Sanity, DoesNotBlameTheAdapterForTheEngine) {
  EXPECT_THAT(doubts("", {}), IsEmpty());
  EXPECT_THAT(
      doubts("aabb.get_support", [](Value& args) { point_in(args, 1) = -point_in(args, 1); }),
      IsEmpty());
  EXPECT_THAT(doubts("plane.project", [](Value& args) { point_in(args, 1).x = 0; }), IsEmpty());
  EXPECT_THAT(
      doubts("plane.from_points", [](Value& args) { std::swap(args.items()[1], args.items()[2]); }),
      ElementsAre(HasSubstr(R"(another convention, plane_winding = "counterclockwise")")));
}

TEST(Sanity, NamesNoSlipForAConstantAnswer) {
  const auto always = [](const Value& answer) { return [=](Value& result) { result = answer; }; };
  for (const char* op : {"segment_intersects_sphere", "segment_intersects_cylinder",
                         "ray_intersects_triangle", "plane.intersects_ray"}) {
    EXPECT_THAT(doubts(op, {}, always({})), IsEmpty()) << op;
  }
  for (const char* op :
       {"aabb.has_point", "aabb.encloses", "bounds.overlaps", "capsule.contains"}) {
    EXPECT_THAT(doubts(op, {}, always({false})), IsEmpty()) << op;
    EXPECT_THAT(doubts(op, {}, always({true})), IsEmpty()) << op;
  }
  EXPECT_THAT(doubts("plane.distance_to", {}, always({double{0.7F}})), IsEmpty());
}

using EasyCases = Shell;

TEST_F(EasyCases, WarnAndLetTheRunGoOnUnlessTheBaselineKnowsTheFault) {
  write("adapter.sh", R"(sed 's/"d":/"d":-/; s/--//' | plumbline serve)");
  const std::string check = "plumbline check --ops plane.project --family ordinary --level quick ";
  const Outcome outcome = run(check + "-- sh adapter.sh");
  EXPECT_THAT(outcome, Ends(1, "the adapter looks wrong: it answers as if the sign of plane.d"));
  EXPECT_THAT(outcome.out, HasSubstr("plane.project: off"));
  output_of(check + "--update-baseline --baseline known -- sh adapter.sh");
  EXPECT_EQ(run(check + "--baseline known -- sh adapter.sh").err, "");
}

}  // namespace
}  // namespace plumbline::tests::shrink_test
