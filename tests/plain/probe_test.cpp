// `probe` and the easy cases, on solvers whose margins, tolerances and mistakes are known.

#include "conform/probe/probe.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <functional>
#include <utility>

#include "conform/catalog/catalog.hpp"
#include "conform/generators/suite.hpp"
#include "conform/judge/profile_file.hpp"
#include "conform/probe/sanity.hpp"
#include "conform/probe/solver_figures.hpp"
#include "conform/runner/cleanup.hpp"
#include "conform/runner/selection.hpp"
#include "conform/runner/suite_stream.hpp"
#include "test_support/cases.hpp"
#include "test_support/plain/mutation.hpp"
#include "test_support/plain/solvers.hpp"
#include "test_support/plain/trials.hpp"

namespace plumbline::plain::probe_test {
namespace {

using namespace conform;
using ::testing::AllOf;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::Ge;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Le;
using ::testing::Not;
using Globs = std::vector<std::string>;

/// The plain solvers, with a tuning and at most one mutant.
class Solver final : public Engine {
 public:
  explicit Solver(const Tuning& tuning, std::string_view mutant = {})
      : engine_(tuned_solvers(tuning)), mutant_(mutant_named(mutant)) {}

  Reply ask(const Case& request) const {
    Mutated::chosen = mutant_;
    Reply reply = binding::detail::mapping_of(engine_).ask(request);
    Mutated::chosen = nullptr;
    return reply;
  }

  void answer(std::span<Exchange> batch) override {
    for (auto& [request, reply] : batch) {
      reply = ask(request);
      if (then) then(request, reply);
    }
  }

  const Hello& hello() const override { return hello_; }
  std::size_t batch_size() const override { return 1024; }

  /// What is done to each reply.
  std::function<void(const Case&, Reply&)> then;

 private:
  binding::Engine engine_;
  const Mutant* mutant_ = nullptr;
  Hello hello_{"plain", "1"};
};

std::vector<const Operation*> selected(const Globs& globs) {
  const Selection selection{.globs = globs};
  std::vector<const Operation*> found;
  for (const Operation& each : operations()) {
    if (may_be_solved(each) && selection.takes_operation(each.name)) found.push_back(&each);
  }
  return found;
}

/// The profile that a probe writes, as `--profile` reads it back.
struct Probed {
  std::string text;
  Profile profile;

  Probed(Solver& solver, const Globs& globs)
      : text(profile_text(probe(solver, selected(globs)), solver.hello())) {
    const TemporaryFolder folder;
    replace_file(folder.path() / "profile.toml", text);
    profile = read_profile(folder.path() / "profile.toml");
  }

  const Terms& terms(std::string_view name) const { return profile.terms(*find_operation(name)); }
  const oracle::Conventions& of(std::string_view name) const { return terms(name).conventions; }
  std::ptrdiff_t lines() const { return std::ranges::count(text, '\n'); }
};

/// The first fault on the quick level's everyday and centimetre input, or nothing.
std::string first_fault(Solver& solver, const Globs& globs, const Profile& profile) {
  SuiteStream suite({.level = Level::quick},
                    {.globs = globs, .families = {"strict", "ordinary", "tiny"}});
  for (Batch batch; !(batch = suite.next(1)).empty();) {
    solver.answer(batch.exchanges);
    for (const auto& [request, reply] : batch.exchanges) {
      const Judgement judgement = judge(request, reply, profile);
      if (judgement.verdict != Verdict::fault) continue;
      return conform::testing::summary(judgement) + "\n" +
             conform::testing::describe(request, reply);
    }
  }
  return {};
}

/// The pairs with a sphere or a box first: every shape, and none, one and two polytopes.
const Globs pairs{"*.sphere_*", "*.box_*"};

Globs solved(const Globs& globs) {
  Globs names;
  for (const Operation* each : selected(globs)) names.push_back(each->name);
  return names;
}

/// The solver fails with no profile, and passes with the one that is probed. Its mutants do not.
Probed probed_and_checked(const Tuning& tuning) {
  Solver solver(tuning);
  Probed probed(solver, pairs);
  SCOPED_TRACE(probed.text);
  EXPECT_THAT(first_fault(solver, solved(pairs), {}), Not(IsEmpty()));
  EXPECT_EQ(first_fault(solver, solved(pairs), probed.profile), "");
  EXPECT_LE(probed.lines(), 60);
  for (const auto& [name, operation] :
       {std::pair{"a rotation is conjugated", "overlap.box_hull"},
        {"a hull's last point is ignored", "distance.sphere_hull"},
        {"GJK stops at the first separating plane", "distance.box_box"},
        {"EPA from a flat simplex gives no depth", "penetration.box_hull"},
        {"EPA stops after 2 steps", "penetration.box_hull"},
        {"the deepest points are swapped", "penetration.sphere_box"},
        {"a cast's normal is against the motion", "cast.box_triangle"},
        {"only the end of the motion is tested", "cast.sphere_box"}}) {
    Solver mutant(tuning, name);
    EXPECT_THAT(first_fault(mutant, {operation}, probed.profile), Not(IsEmpty())) << name;
  }
  return probed;
}

constexpr std::array pair_queries{"overlap.box_box", "distance.box_box", "penetration.box_box",
                                  "cast.box_box"};

TEST(ProbedSolver, ThatRunsToTheEndHasNoMarginOrTolerance) {
  Solver solver({});
  const Probed probed(solver, {});
  EXPECT_THAT(probed.text, Not(HasSubstr("solver_")));
  EXPECT_LE(probed.lines(), 60) << probed.text;
}

TEST(ProbedSolver, HasItsPaddingAsItsMargin) {
  const Probed probed = probed_and_checked({.padding = 0.04});
  EXPECT_EQ(probed.profile.everywhere.conventions.solver_margin, 0.04F) << probed.text;
  EXPECT_THAT(probed.text, Not(HasSubstr("tolerance")));
}

TEST(ProbedSolver, HasTheRadiusOfItsCornersAsItsMargin) {
  const Probed probed = probed_and_checked({.bevel = 0.05});
  EXPECT_EQ(probed.profile.everywhere.conventions.solver_margin, 0.05F) << probed.text;
  EXPECT_THAT(probed.text, Not(HasSubstr("tolerance")));
}

TEST(ProbedSolver, HasItsAbsoluteTolerance) {
  for (const double tolerance : {1e-4, 5e-3}) {
    const Probed probed = probed_and_checked({.tolerance = tolerance});
    for (const char* name : pair_queries) {
      EXPECT_THAT(probed.of(name).solver_tolerance, AllOf(Ge(0.99 * tolerance), Le(3 * tolerance)))
          << probed.text;
    }
    EXPECT_THAT(probed.text, AllOf(Not(HasSubstr("solver_margin")), Not(HasSubstr("relative"))));
  }
}

TEST(ProbedSolver, HasItsRelativeTolerance) {
  const Probed probed = probed_and_checked({.relative_tolerance = 0.005});
  for (const char* name : {"distance.box_box", "penetration.box_box"}) {
    EXPECT_THAT(probed.of(name).solver_relative_tolerance, AllOf(Ge(0.0025), Le(0.0151)))
        << probed.text;
  }
  EXPECT_THAT(probed.text,
              AllOf(Not(HasSubstr("solver_margin")), Not(HasSubstr("solver_tolerance"))));
}

TEST(ProbedSolver, HasAllThreeAtOnce) {
  const Probed probed =
      probed_and_checked({.padding = 0.02, .tolerance = 1e-3, .relative_tolerance = 0.002});
  const oracle::Conventions& found = probed.of("distance.box_hull");
  EXPECT_EQ(found.solver_margin, 0.02F) << probed.text;
  EXPECT_THAT(found.solver_tolerance, AllOf(Ge(0.00099), Le(0.003))) << probed.text;
  EXPECT_THAT(found.solver_relative_tolerance, AllOf(Ge(0.001), Le(0.0061))) << probed.text;
}

TEST(ProbedSolver, ShowsItsDirectionThroughItsMargin) {
  Solver solver({.padding = 0.04}, "the penetration's normal runs from a to b");
  const Probed probed(solver, {"penetration.box_*"});
  EXPECT_THAT(probed.text, AllOf(HasSubstr("\ncontact_normal = \"a to b\"\n"),
                                 HasSubstr("\nsolver_margin = 0.04\n")));
}

TEST(ProbedSolver, GetsNoToleranceForAFailure) {
  for (const auto& [name, glob] :
       {std::pair{"EPA from a flat simplex gives no depth", "penetration.*"},
        {"EPA stops after 2 steps", "penetration.*"},
        {"there are no edge axes", "penetration.*"},
        {"the depth is at most the radii", "penetration.*"},
        {"GJK stops at the first separating plane", "distance.*"},
        {"a half size is taken for a size", "distance.*"},
        {"a capsule's radius is forgotten", "overlap.*"},
        {"advancement overshoots by 1%", "cast.*"}}) {
    Solver solver({}, name);
    const Probed probed(solver, {glob});
    EXPECT_THAT(probed.text, Not(HasSubstr("\nsolver_"))) << name;
  }
}

TEST(ProbedSolver, GetsNoConventionForAFailureThatOneVectorShows) {
  Solver solver({}, "a cast with no motion misses");
  EXPECT_THAT(Probed(solver, {"cast.*"}).text, Not(HasSubstr("\ncast_inside_start")));
  // With a tolerance, the vectors that start touching say nothing against it.
  Solver loose({.tolerance = 1e-3}, "a cast with no motion misses");
  EXPECT_THAT(Probed(loose, {"cast.box_*"}).text,
              AllOf(Not(HasSubstr("\ncast_inside_start")), HasSubstr("against: ")));
  Solver leaving({}, "a cast that starts inside misses");
  EXPECT_THAT(Probed(leaving, {"cast.*"}).text, HasSubstr("\ncast_inside_start = \"miss\"\n"));
}

TEST(ProbedSolver, KeepsItsToleranceWhenSomeDepthsAreGrosslyWrong) {
  Solver solver({.tolerance = 1e-3});
  int answers = 0;
  solver.then = [&](const Case& request, Reply& reply) {
    if (request.operation->group() != "penetration" || ++answers % 50 != 0) return;
    std::get<double>(reply.result.items()[2].data) *= 0.917;
  };
  const Probed probed(solver, {"penetration.*"});
  EXPECT_THAT(probed.of("penetration.box_box").solver_tolerance, AllOf(Ge(0.00099), Le(0.003)))
      << probed.text;
  EXPECT_EQ(probed.of("penetration.box_box").solver_relative_tolerance, 0) << probed.text;
}

TEST(ProbedSolver, IsIterativeIfTouchingGoesEitherWay) {
  Solver solver({});
  int touches = 0;
  solver.then = [&](const Case& request, Reply& reply) {
    if (request.operation->rule(request.args).margin.units == 0)
      reply.result = {++touches % 2 == 0};
  };
  const Probed probed(solver, {"overlap.*"});
  EXPECT_THAT(probed.text,
              AllOf(HasSubstr("[operations.\"overlap.*\"]"), Not(HasSubstr("contact_touching"))));
  EXPECT_TRUE(probed.terms("overlap.hull_hull").iterative) << probed.text;
  EXPECT_FALSE(probed.terms("cast.hull_hull").iterative) << probed.text;
  EXPECT_LE(probed.lines(), 15) << probed.text;
  EXPECT_EQ(first_fault(solver, {"overlap.*"}, probed.profile), "");
}

std::vector<std::string> doubts(Solver&& solver, const Globs& globs) {
  return doubts_about_adapter(solver, selected(globs), {});
}

TEST(EasySolverCases, NameEachSlipOnceForAllOperations) {
  for (const auto& [mutant, symptom] :
       {std::pair{"a quaternion is read with w first", "as if a quaternion had w first"},
        {"a rotation is conjugated", "as if each rotation were conjugated"},
        {"a half size is taken for a size", "half size and its full size were confused"},
        {"a hull's position is ignored", "as if a hull's position were ignored"},
        {"a cast's t is a distance", "as if t were a distance"},
        {"a ray's t is a distance", "as if t were a distance"},
        {"the penetration's normal runs from a to b", "contact_normal = \"a to b\""},
        {"a cast's normal runs from a to b", "contact_normal = \"a to b\""}}) {
    EXPECT_THAT(doubts(Solver({}, mutant), {"*.box*", "*.sphere_box", "*.hull"}),
                ElementsAre(HasSubstr(symptom)))
        << mutant;
  }
}

TEST(EasySolverCases, NoticeSwappedShapes) {
  Solver solver({});
  solver.then = [sound = Solver({})](Case request, Reply& reply) {
    std::swap(request.args.items()[0], request.args.items()[1]);
    reply = sound.ask(request);
  };
  EXPECT_THAT(doubts(std::move(solver), {"*.box_box"}),
              ElementsAre(HasSubstr("as if the shapes a and b were swapped\nseen in cast.box_box, "
                                    "distance.box_box, penetration.box_box\n")));
}

TEST(EasySolverCases, DoNotBlameTheAdapterForTheSolver) {
  EXPECT_THAT(doubts(Solver({}), {}), IsEmpty());
  EXPECT_THAT(doubts(Solver({.padding = 0.04}), {}),
              ElementsAre(HasSubstr("solver with a margin")));
  for (const char* mutant : {"there are no edge axes", "EPA stops after 2 steps",
                             "GJK stops at the first separating plane"}) {
    EXPECT_THAT(doubts(Solver({}, mutant), pairs), Not(Contains(HasSubstr("as if")))) << mutant;
  }
}

}  // namespace
}  // namespace plumbline::plain::probe_test
