// The adapter templates of docs/templates, copied out of the checkout and checked as a user would.

#include "test_support/shell.hpp"

namespace plumbline::tests::templates_test {
namespace {

struct Language {
  std::string interpreter;
  std::string file;
};

class Template : public Shell, public ::testing::WithParamInterface<Language> {
 protected:
  /// Copies the template through a sed script, and returns the command that runs the copy.
  std::string copy(const std::string& edit = "") const {
    const auto& [interpreter, file] = GetParam();
    output_of("sed '" + edit + "' \"$PLUMBLINE_TEMPLATES/" + file + "\" > " + file);
    return interpreter + " " + file;
  }
};

TEST_P(Template, PassesInEachOfItsOperations) {
  const std::string verdicts = output_of("plumbline check --level quick --verdicts -- " + copy());
  for (const std::string op :
       {"vector.dot", "bounds.contains", "plane.project", "plane.intersects_ray"}) {
    EXPECT_GT(count_lines(verdicts, op + R"(","verdict":"exact")"), 100U) << op;
  }
}

TEST_P(Template, FailsOnceItHasABug) {
  const Outcome outcome = run("plumbline check --level quick --ops plane.project -- " +
                              copy("s/p - height/p + height/"));
  EXPECT_THAT(outcome, Ends(1, ""));
  EXPECT_THAT(outcome.out, HasSubstr("PLANE-8"));
}

TEST_P(Template, NamesAFunctionInItsHello) {
  EXPECT_THAT(output_of(copy() + " </dev/null | tr -d ' '"),
              HasSubstr(R"("functions":{"plane.project":"Plane.project"})"));
}

TEST_P(Template, GivesEveryKindOfAnswer) {
  write("requests.jsonl",
        R"({"id":1,"op":"vector.dot","args":{"a":["inf",0,0],"b":[-1,0,0]}}
{"id":2,"op":"vector.dot","args":{}}
{"id":3,"op":"aabb.abs","args":{}}
{"id":4,"op":"plane.project","args":{"plane":{"normal":[0,2,0],"d":0},"point":[0,0,0]}}
)");
  EXPECT_THAT(
      lines_of(output_of(copy() + " < requests.jsonl | tr -d ' '")),
      ::testing::ElementsAre(HasSubstr(R"("plumbline":1)"), R"({"id":1,"result":"-inf"})",
                             HasSubstr(R"({"id":2,"error":)"), R"({"id":3,"unsupported":true})",
                             HasSubstr(R"({"id":4,"declined":)")));
}

INSTANTIATE_TEST_SUITE_P(Docs, Template,
                         ::testing::Values(Language{"node", "adapter.mjs"},
                                           Language{"python3", "adapter.py"}),
                         [](const auto& language) { return language.param.interpreter; });

}  // namespace
}  // namespace plumbline::tests::templates_test
