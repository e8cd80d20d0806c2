// The kit on meshes and hulls: verdicts on a list of queries, shrinking, pictures and the probe.

#include <algorithm>

#include "conform/findings/everyday.hpp"
#include "conform/findings/tally.hpp"
#include "conform/operations/mesh_types.hpp"
#include "conform/operations/queries.hpp"
#include "conform/probe/choices.hpp"
#include "conform/probe/probe.hpp"
#include "conform/report/picture/picture.hpp"
#include "conform/runner/suite_stream.hpp"
#include "conform/shrink/shrink.hpp"
#include "mock_engine.hpp"
#include "test_support/cases.hpp"
#include "test_support/shell.hpp"

namespace plumbline::tests::meshes_test {
namespace {

using namespace conform;
using conform::testing::make_case;
using conform::testing::make_exchange;

const std::string square =
    R"("mesh":{"vertices":[[0,0,0],[4,0,0],[4,0,4],[0,0,4]],"triangles":[[0,2,1],[0,3,2]]})";

// JUDGE-18.
TEST(MeshVerdicts, ACaseTakesTheWorstOfItsQueries) {
  const auto judged = [](const std::string& result) {
    const auto [request, reply] = make_exchange(
        "mesh.rays",
        "{" + square +
            R"(,"rays":[{"from":[3,2,1],"dir":[0,-1,0]},{"from":[2,2,2],"dir":[0,-1,0]}]})",
        result);
    return judge(request, reply);
  };
  const std::string first = R"([{"t":2,"position":[3,0,1],"triangle":0},)";
  EXPECT_EQ(judged(first + R"({"t":2,"position":[2,0,2],"triangle":0}])").verdict, Verdict::exact);
  const Judgement other_triangle = judged(first + R"({"t":2,"position":[2,0,2],"triangle":1}])");
  EXPECT_EQ(other_triangle.verdict, Verdict::rounding);
  EXPECT_EQ(other_triangle.units, 0);
  EXPECT_EQ(judged(R"([{"t":1.9},{"t":1}])").query, 1U);
  EXPECT_EQ(judged(R"([{"t":1},{"t":1.9}])").query, 0U);
  const Judgement leak = judged(R"([{"t":1},null])");
  EXPECT_EQ(leak.kind, FaultKind::broken_law);
  EXPECT_EQ(leak.query, 1U);
  EXPECT_EQ(judged(R"([{"t":2}])").kind, FaultKind::error);
}

// JUDGE-18.
TEST(MeshVerdicts, AQueryOutsideTheDomainLeavesTheOthersToBeJudged) {
  const auto verdict_of = [](const std::string& shapes, const std::string& result) {
    const auto [request, reply] =
        make_exchange("mesh.overlap_sphere", "{" + square + R"(,"shapes":)" + shapes + "}", result);
    return judge(request, reply).verdict;
  };
  const std::string negative = R"([{"center":[2,0,2],"radius":-1})";
  const std::string both = negative + R"(,{"center":[2,0,2],"radius":1}])";
  EXPECT_EQ(verdict_of(negative + "]", "[true]"), Verdict::skipped);
  EXPECT_EQ(verdict_of(both, "[true,true]"), Verdict::exact);
  EXPECT_EQ(verdict_of(both, "[true,false]"), Verdict::fault);
}

// LAW-4.
TEST(MeshVerdicts, ALateHitIsNoLeakAndADoubleWallHidesNone) {
  const auto judged = [](const std::string& more_triangles, const std::string& result) {
    std::string mesh = square;
    mesh.insert(mesh.size() - 2, more_triangles);
    const auto [request, reply] = make_exchange(
        "mesh.rays", "{" + mesh + R"(,"rays":[{"from":[2,2,2],"dir":[0,-1,0]}]})", result);
    return judge(request, reply);
  };
  const Judgement late = judged("", R"([{"t":2.5}])");
  EXPECT_EQ(late.verdict, Verdict::fault);
  EXPECT_EQ(late.kind, FaultKind::off);
  for (const std::string backs : {"", ",[0,1,2],[0,2,3]"}) {
    const Judgement leak = judged(backs, "[null]");
    EXPECT_EQ(leak.kind, FaultKind::broken_law) << backs;
    EXPECT_TRUE(leak.is_at_seam);
  }
}

TEST(MeshVerdicts, CullingIsOfferedOnlyForARayThroughAFace) {
  const auto switches_for = [](const std::string& from) {
    const std::array exchange{make_exchange(
        "mesh.rays", "{" + square + R"(,"rays":[{"dir":[0,1,0],"from":)" + from + "}]}", "[null]")};
    Summary run;
    run.add(exchange, std::array{judge(exchange[0].request, exchange[0].reply)}, {});
    return run.findings.begin()->second.switches.size();
  };
  EXPECT_EQ(switches_for("[3,-1,1]"), 1U);
  EXPECT_EQ(switches_for("[2,-1,2]"), 0U);
}

TEST(MeshInput, IsEverydayUnlessATriangleIsThinOrARayGrazes) {
  const auto with = [](const std::string& mesh, const std::string& dir) {
    return is_everyday(make_case(
        "mesh.rays", "{" + mesh + R"(,"rays":[{"from":[0.5,0.01,1],"dir":)" + dir + "}]}"));
  };
  EXPECT_TRUE(with(square, "[0,-1,0]"));
  EXPECT_FALSE(with(square, "[1,-0.01,0]"));
  EXPECT_FALSE(with(R"("mesh":{"vertices":[[0,0,0],[4,0,0],[2,0,0.01]],"triangles":[[0,1,2]]})",
                    "[0,-1,0]"));
}

/// The shrunk examples of an engine's faults on ordinary cases.
std::vector<Example> shrunk_examples(const std::string& op, const MockEngine::Ask& ask) {
  MockEngine engine(ask);
  Batch batch = SuiteStream({.level = Level::quick}, {{op}, {"ordinary"}}).next(200);
  Summary run;
  for (Exchange& each : batch.exchanges) {
    const Value& first = each.request.args.items().front();
    // Only large cases, so that the shrinker has all to do.
    if ((each.request.operation->on_mesh ? first.items().back() : first).items().size() < 16)
      continue;
    each.reply = ask(each.request);
    run.add({&each, 1}, std::array{judge(each.request, each.reply)}, {});
  }
  shrink_examples(run, engine, {});
  std::vector<Example> examples;
  for (const auto& [key, finding] : run.findings) examples.push_back(finding.example);
  EXPECT_FALSE(examples.empty()) << op;
  return examples;
}

/// Every entry is null, or false, or one metre off.
Reply all_wrong(const Case& request) {
  Reply reply = ask_oracle(request);
  if (reply.status != Reply::Status::result) return reply;
  for (Value& entry : reply.result.items()) {
    if (auto* decision = std::get_if<bool>(&entry.data)) {
      *decision = false;
    } else if (auto* point = std::get_if<Point>(&entry.data)) {
      point->y += 1;
    } else {
      entry = {};
    }
  }
  return reply;
}

TEST(MeshShrinking, LeavesOneQueryAndAFewTrianglesToDraw) {
  for (const Operation* operation : operations_with("mesh.")) {
    for (const Example& example : shrunk_examples(operation->name, all_wrong)) {
      const auto& [request, reply] = example.exchange();
      SCOPED_TRACE(conform::testing::describe(request, reply));
      EXPECT_EQ(judge(request, reply).verdict, Verdict::fault);
      EXPECT_EQ(query_count(request.args), 1U);
      // The least closed mesh is a tetrahedron.
      EXPECT_LE(Wire<oracle::MeshData>::unpack(request.args.items().front()).triangles.size(),
                operation->name == "mesh.contains" ? 8U : 2U);
      EXPECT_THAT(picture::picture_of(example).panels.at(0), HasSubstr("class=\"face\""));
    }
  }
}

TEST(HullShrinking, LeavesAFewPointsToDraw) {
  const auto loses_a_vertex = [](const Case& request) {
    Reply reply = ask_oracle(request);
    Value::Items& vertices = reply.result.items().front().items();
    if (vertices.size() > 3) vertices.pop_back();
    reply.result.items().back() = {};
    return reply;
  };
  for (const Example& example : shrunk_examples("hull.build", loses_a_vertex)) {
    EXPECT_LE(example.exchange().request.args.items().front().items().size(), 5U);
    EXPECT_FALSE(picture::picture_of(example).panels.empty());
  }
}

// JUDGE-14.
TEST(MeshProbe, MeasuresTheMarginOfOneQueryOnAMeshAlone) {
  MockEngine padded([](Case request) {
    if (request.operation->name != "mesh.overlap_sphere") return ask_oracle(request);
    for (Value& sphere : request.args.items().at(1).items()) {
      double& radius = std::get<double>(sphere.items().back().data);
      radius = static_cast<float>(radius + 0.04);
    }
    return ask_oracle(request);
  });
  const std::string text = profile_text(
      probe(padded, {find_operation("mesh.overlap_sphere"), find_operation("mesh.cast_sphere"),
                     find_operation("hull.build")}),
      padded.hello());
  EXPECT_THAT(text, HasSubstr("[operations.\"mesh.overlap_sphere\"]"));
  EXPECT_EQ(count_lines(text, "solver_margin = 0.04"), 1U) << text;
  EXPECT_EQ(count_lines(text, "[operations."), 1U) << text;
}

}  // namespace
}  // namespace plumbline::tests::meshes_test
