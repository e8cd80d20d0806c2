// The library against the oracle, for every operation in every family.

#include <gtest/gtest-spi.h>

#include <cmath>
#include <limits>

#include "conform/catalog/catalog.hpp"
#include "conform/generators/random.hpp"
#include "tests/properties/property.hpp"

namespace plumbline::conform::testing {
namespace {

bool in_domain(const Case& request) {
  return ask_oracle(request).status != Reply::Status::declined;
}

Complaint unless_exact(const Case& request) {
  const Reply reply = ask_library(request);
  const Judgement judgement = judge(request, reply);
  if (judgement.verdict == Verdict::exact || !in_domain(request)) return {};
  return summary(judgement) + "\n" + describe(request, reply);
}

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

class Promise : public ::testing::TestWithParam<const Operation*> {};

// ACCURACY-6 to ACCURACY-8.
TEST_P(Promise, TheLibraryIsExact) { for_all_cases(*GetParam(), unless_exact); }

// ACCURACY-10.
TEST_P(Promise, TheLibraryIsExactWithOtherTolerances) {
  for (const double factor : {0.0, 0x1p14}) {
    for_all_cases(with_tolerances_times(*GetParam(), factor), unless_exact);
  }
}

// ACCURACY-11.
TEST_P(Promise, NoHitComesOfNumbersThatAreNotFinite) {
  using Limits = std::numeric_limits<double>;
  Random random(test_seed());
  for_all_cases(*GetParam(), [&random](Case request) -> Complaint {
    std::vector<double*> reals;
    for_each_real(request.args, [&reals](double& real) { reals.push_back(&real); });
    if (reals.empty()) return {};
    double& spoilt = *reals[random.index(reals.size())];
    spoilt = random.pick({Limits::quiet_NaN(), Limits::infinity(), -Limits::infinity()});
    const Reply reply = ask_library(request);
    if (!request.operation->result.nullable || reply.result.is_null()) return {};
    return describe(request, reply);
  });
}

// An answer as good as the library's must never be a fault in another engine, which gets the
// measures and not the promise.
TEST_P(Promise, TheMeasuresExcuseTheLibrary) {
  if (!GetParam()->measure) return SUCCEED() << "it is compared with the exact answer";
  for_all_cases(*GetParam(), [](const Case& request) -> Complaint {
    const Operation& operation = *request.operation;
    const Reply reply = ask_library(request);
    if (ask_oracle(request).status != Reply::Status::result || !all_finite(reply.result)) return {};
    const auto exact = operation.rule(request.args);
    for (const auto& deviation : operation.measure(request.args, {reply.result, exact, {}})) {
      if (deviation.excusable == oracle::Excusable::always &&
          deviation.units <= slack_of(operation, {}))
        continue;
      return std::string(deviation.clause) + ": " + std::to_string(deviation.units) + " units\n" +
             describe(request, reply);
    }
    return {};
  });
}

INSTANTIATE_TEST_SUITE_P(Operations, Promise, ::testing::ValuesIn(every_operation()), test_name);

TEST(Properties, FindAndShrinkAPlantedFault) {
  Operation broken = *find_operation("aabb.has_volume");
  broken.library = [](const Value&, const Tolerances&) { return Value{false}; };
  ::testing::TestPartResultArray failures;
  {
    const ::testing::ScopedFakeTestPartResultReporter catcher(&failures);
    for_all_cases(broken, unless_exact);
  }
  ASSERT_GT(failures.size(), 0);
  const std::string message = failures.GetTestPartResult(0).message();
  EXPECT_NE(message.find("PLUMBLINE_SEED="), message.npos) << message;
  EXPECT_NE(message.find(R"("position":[0,0,0])"), message.npos) << message;
}

}  // namespace
}  // namespace plumbline::conform::testing
