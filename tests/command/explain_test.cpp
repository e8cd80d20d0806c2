// `plumbline explain`.

#include "conform/explain/rules.hpp"
#include "mock_engine.hpp"
#include "test_support/shell.hpp"

namespace plumbline::tests::explain_test {
namespace {

using namespace conform;
using ::testing::AllOf;

using Explain = Shell;

const std::string ray =
    R"("op":"geometry3d.ray_intersects_triangle","args":{"from":[0.25,0.125,4],)"
    R"("dir":[0,0,-1],"a":[0,0,0],"b":[1,0,0],"c":[0,1,0]})";

TEST_F(Explain, AClauseHasItsRuleItsToleranceAndItsExamples) {
  const std::string text = output_of("plumbline explain SPHERE-3");
  EXPECT_THAT(text, AllOf(HasSubstr("Short segment. If v is zero"),
                          HasSubstr("Tolerance short_segment = 1e-5"),
                          HasSubstr("sphere/short_segment-below"), Not(HasSubstr("**")),
                          Not(HasSubstr("Tangent.")), Not(HasSubstr(".svg"))));
  EXPECT_EQ(output_of("plumbline explain sphere-3"), text);
  EXPECT_THAT(output_of("plumbline explain TRIANGLE-1"),
              AllOf(HasSubstr("The triangle has corners a, b, c"), Not(HasSubstr("Tolerance")),
                    Not(HasSubstr("Profile switch"))));
}

TEST_F(Explain, AnOperationHasItsSignatureAndEachOfItsClauses) {
  EXPECT_THAT(
      output_of("plumbline explain plane.intersects_ray"),
      AllOf(HasSubstr("takes   plane: plane, from: vec, dir: vec"), HasSubstr("\nPLANE-13\n"),
            Not(HasSubstr("\nPLANE-14\n")), HasSubstr("Tolerance plane_parallel"),
            HasSubstr("Profile switch plane_lying_in"), HasSubstr("    right   (0, 2, 0)")));
}

TEST(Rules, EveryClauseOperationAndSwitchCanBeExplained) {
  const SpecText spec;
  const auto text_of = [&](const std::function<void(const RuleWriter&)>& write) {
    Page page(false);
    write(RuleWriter(page, spec, {}));
    return page.text();
  };
  ASSERT_GT(spec.clauses().size(), 200U);
  for (const SpecClause& clause : spec.clauses()) {
    EXPECT_THAT(text_of([&](const RuleWriter& rules) { rules.write_clause(clause); }),
                AllOf(::testing::StartsWith(clause.id + "\n    "), Not(HasSubstr("]("))));
  }
  for (const Operation& operation : operations()) {
    EXPECT_THAT(text_of([&](const RuleWriter& rules) { rules.write_operation(operation); }),
                HasSubstr("(Origin:"));
  }
  for (const Switch& each : switches()) {
    EXPECT_THAT(text_of([&](const RuleWriter& rules) { rules.write_switch(each.name); }),
                AllOf(HasSubstr(each.name), HasSubstr("(Origin:")));
  }
}

TEST_F(Explain, ACaseHasItsAnswerItsClauseAndItsDistanceFromTheBoundary) {
  // The ray is 1/8 inside an edge, which is 2^19 units at S = 4.
  const std::string text = output_of("plumbline explain '{" + ray + "}'");
  EXPECT_THAT(text, AllOf(HasSubstr("right   (0.25, 0.125, 0)"), HasSubstr("clause  TRIANGLE-1"),
                          HasSubstr("The hit."), HasSubstr("S = 4, so a unit is 2.38e-07"),
                          HasSubstr("524,288 units (0.125)"), HasSubstr("TRIANGLE-8 decides once"),
                          Not(HasSubstr("verdict"))));
  write("case.json", "{\n  " + ray + "\n}\n");
  EXPECT_EQ(output_of("plumbline explain case.json"), text);
  EXPECT_EQ(output_of("plumbline explain - <case.json"), text);
  EXPECT_THAT(output_of("plumbline explain triangle/ray-triangle_start-at"),
              AllOf(HasSubstr("clause  TRIANGLE-10"), HasSubstr("one binary32 step")));
  EXPECT_THAT(output_of(R"(plumbline explain '{"op":"aabb.has_point","args":{"point":[1,0.5,0.5],)"
                        R"("box":{"position":[0,0,0],"size":[1,1,1]}}}')"),
              HasSubstr("exactly on the boundary"));
}

TEST_F(Explain, ARecordHasItsVerdictUnderAProfile) {
  write("records", "{\"id\":\"a\\u001b\"," + ray + ",\"result\":null}\n{\"id\":\"b\"," + ray +
                       ",\"result\":{\"t\":4}}\n");
  EXPECT_THAT(output_of("plumbline explain records"),
              AllOf(HasSubstr("verdict fault: false miss, TRIANGLE-1, 524,288 units"),
                    HasSubstr("case    a\\x1b of")));
  EXPECT_THAT(output_of("plumbline explain records --case b"), Not(HasSubstr("fault")));
  write("p.toml", "format = 1\n[conventions]\ntriangle_determinant = 2\n");
  EXPECT_THAT(output_of("plumbline explain records --profile p.toml"),
              HasSubstr("verdict convention"));
}

TEST_F(Explain, RefusesWhatItDoesNotKnowAndSuggestsTheNearest) {
  EXPECT_THAT(run("plumbline explain SPERE-5"), Ends(2, R"(did you mean "SPHERE-5"?)"));
  EXPECT_THAT(run("plumbline explain plane.projet"), Ends(2, R"(did you mean "plane.project"?)"));
  EXPECT_THAT(run("plumbline explain sphere/tangent-miss"), Ends(2, "sphere/tangent-misses"));
  EXPECT_THAT(run("plumbline explain"), Ends(2, "explain takes a clause"));
  EXPECT_THAT(run("plumbline explain -"), Ends(2, "has no case"));
  EXPECT_THAT(run(R"(echo '{"op":"plane.negated"}' >f; plumbline explain f)"),
              Ends(2, R"(f:1: "args" is missing)"));
  EXPECT_THAT(run("plumbline generate --ops plane.negated >f; plumbline explain f"),
              Ends(2, "choose one with --case"));
}

}  // namespace
}  // namespace plumbline::tests::explain_test
