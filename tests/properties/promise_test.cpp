// The library against the oracle, and that against CGAL, for every operation in every family.

#include <limits>
#include <map>

#include "conform/catalog/catalog.hpp"
#include "test_support/second_opinion.hpp"
#include "tests/properties/laws.hpp"
#include "tests/properties/property.hpp"

namespace plumbline::conform::testing {

void is_exact(const Case& request) {
  const Reply reply = ask_library(request);
  const Judgement judgement = judge(request, reply);
  if (judgement.verdict != Verdict::exact) {
    RC_FAIL(summary(judgement) + "\n" + describe(request, reply));
  }
}

namespace {

/// The operation as it would be if the spec's tolerances were `factor` times as large.
Operation with_tolerances_times(const Operation& operation, double factor) {
  oracle::Conventions scaled;
  for (const Switch& each : switches()) {
    if (each.choices.empty()) each.set(scaled, each.get(scaled) * factor);
  }
  Operation changed = operation;
  changed.library = [&operation, scaled](const Value& args, const Tolerances&) {
    return operation.library(args, scaled.tolerances);
  };
  changed.solve = [&operation, scaled](const Value& args, const oracle::Conventions&) {
    return operation.solve(args, scaled);
  };
  return changed;
}

// ACCURACY-6 to ACCURACY-8.
TEST_P(EveryOperation, IsExact) { for_all_cases(*GetParam(), is_exact); }

TEST_P(EveryOperation, IsSecondedByCgal) {
  if (!peers::has_second_opinion(*GetParam())) return SUCCEED() << "docs/oracle.md says why not";
  // The whole of a slow opinion would take minutes, and tests/peers has another sample of it.
  constexpr int cases_per_slow_opinion = 16;
  for_all_cases(*GetParam(), [](const Case& request, Random& choices) {
    const bool is_slow = peers::has_slow_opinion(*request.operation);
    if (is_slow && !choices.one_in(cases_per_slow_opinion)) return;
    const peers::Opinion opinion = peers::second_opinion(request);
    if (!opinion.agrees()) RC_FAIL(opinion.words + "\n" + describe(request, ask_oracle(request)));
  });
}

// ACCURACY-10.
TEST_P(EveryOperation, IsExactWithOtherTolerances) {
  for (const double factor : {0.0, 0x1p14}) {
    for_all_cases(with_tolerances_times(*GetParam(), factor), is_exact);
  }
}

// ACCURACY-11. An operation that cannot miss only has to return.
TEST_P(EveryOperation, MissesWhereANumberIsNotFinite) {
  using Limits = std::numeric_limits<double>;
  for_all_cases(*GetParam(), [](Case request, Random& random) {
    std::vector<double*> reals;
    for_each_real(request.args, [&reals](double& real) { reals.push_back(&real); });
    if (reals.empty()) return;
    double& spoilt = *reals[random.index(reals.size())];
    spoilt = random.pick({Limits::quiet_NaN(), Limits::infinity(), -Limits::infinity()});
    // A limit may be +∞.
    const std::vector<Field>& fields = request.operation->arguments.fields;
    if (fields.back().type.is_limit && same(request.args.items().back(), {Limits::infinity()}))
      return;
    const Reply reply = ask_library(request);
    if (request.operation->result.nullable && !reply.result.is_null()) {
      RC_FAIL(describe(request, reply));
    }
  });
}

// An answer as good as the library's must never be a fault in another engine, which gets the
// measures and not the promise.
TEST_P(EveryOperation, IsExcusedByItsMeasures) {
  if (!GetParam()->measure) return SUCCEED() << "it is compared with the exact answer";
  for_all_cases(*GetParam(), [](const Case& request) {
    const Operation& operation = *request.operation;
    const Reply reply = ask_library(request);
    if (reply.status != Reply::Status::result || !all_finite(reply.result)) return;
    const auto exact = operation.rule(request.args);
    for (const auto& deviation : operation.measure(request.args, {reply.result, exact, {}})) {
      if (deviation.excusable == oracle::Excusable::always &&
          deviation.units <= slack_of(operation, {}))
        continue;
      RC_FAIL(std::string(deviation.clause) + ": " + std::to_string(deviation.units) + " units\n" +
              describe(request, reply));
    }
  });
}

// LAW-2.
TEST(Triangles, NothingSlipsBetweenTwo) {
  std::size_t under_the_law = 0;
  for (const Operation& operation : operations()) {
    if (!operation.leak) continue;
    ++under_the_law;
    for_all_seams(operation, [](const Case& first, const Case& second) {
      RC_ASSERT(!ask_library(first).result.is_null() || !ask_library(second).result.is_null());
    });
  }
  EXPECT_EQ(under_the_law, 2U);
}

// A plain operation, a slow one, and one with seams.
TEST(ForAllCases, TriesTheStandardLevelOfEachFamily) {
  for (const auto* name : {"aabb.end", "frustum.overlaps", "geometry3d.ray_intersects_triangle"}) {
    const Operation& operation = *find_operation(name);
    std::map<std::string, std::size_t> tried;
    for_all_cases(operation, [&tried](const Case& request) { ++tried[request.family]; });
    for (const Family family : all_families()) {
      const std::size_t linked = family == Family::seam ? 2 : 1;
      EXPECT_EQ(tried[std::string(name_of(family))],
                linked * quota(operation, family, Level::standard))
          << name << ", " << name_of(family);
    }
  }
}

}  // namespace
}  // namespace plumbline::conform::testing
