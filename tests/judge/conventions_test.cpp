// The oracle's answers and its measures are written apart. Under any mix of switches, they agree.

#include <algorithm>
#include <cmath>

#include "conform/catalog/catalog.hpp"
#include "conform/generators/suite.hpp"
#include "test_support/cases.hpp"

namespace plumbline::conform::testing::conventions_test {
namespace {

/// About half of the switches are moved. A number becomes zero, or large enough to decide cases.
oracle::Conventions any_conventions(Random& random) {
  oracle::Conventions conventions;
  for (const Switch& each : switches()) {
    if (random.one_in(2)) continue;
    each.set(conventions, each.choices.empty()
                              ? random.pick({0.0, 0x1p-10, 0x1p-3})
                              : static_cast<double>(random.index(each.choices.size())));
  }
  return conventions;
}

std::string settings_of(const oracle::Conventions& conventions) {
  std::string text;
  for (const Switch& each : switches()) {
    const double value = each.get(conventions);
    if (value == each.get({})) continue;
    text += std::string(each.name) + " = " +
            (each.choices.empty() ? std::to_string(value)
                                  : std::string(each.choices.at(static_cast<std::size_t>(value)))) +
            "; ";
  }
  return text;
}

/// What an engine with these conventions says, if it is perfect but for rounding its answer.
Reply perfect_reply(const Case& request, const oracle::Conventions& conventions) {
  try {
    auto ruling = request.operation->rule(request.args, conventions);
    // The oracle has no NaN to give, so its answer is then a stand-in.
    if (ruling.admits_non_finite) return {Reply::Status::declined};
    // A sphere that is rounded to the nearest would break LAW-1.
    if (request.operation->result.name != "sphere") {
      for_each_real(ruling.answer, [](double& real) { real = static_cast<float>(real); });
    }
    return {Reply::Status::result, std::move(ruling.answer)};
  } catch (const oracle::Refusal&) {
    return {Reply::Status::error};
  } catch (const oracle::OutsideDomain&) {
    return {Reply::Status::declined};
  }
}

class AnyProfile : public ::testing::TestWithParam<const Operation*> {};

TEST_P(AnyProfile, AnEngineThatFollowsItsProfileHasNoFault) {
  Random random(test_seed());
  CaseStream stream(*GetParam(),
                    {Family::ordinary, Family::boundary, Family::near, Family::degenerate},
                    Level::quick, test_seed());
  for (auto group = stream.next(); !group.empty() && !HasFailure(); group = stream.next()) {
    Profile profile;
    oracle::Conventions& own = profile.everywhere.conventions = any_conventions(random);
    // A tangent to a radius of zero may have any unit normal, and the oracle names none.
    if (group.at(0).family == name_of(Family::degenerate)) {
      own.sphere_tangent = own.cylinder_tangent = oracle::Outcome::miss;
    }
    // To miss at every edge is to leak, which no switch excuses (LAW-4).
    if (GetParam()->name == "mesh.rays") own.ray_touching = oracle::Outcome::hit;
    const Reply reply = perfect_reply(group.at(0), own);
    const Judgement judgement = judge(group.at(0), reply, profile);
    EXPECT_NE(judgement.verdict, Verdict::fault)
        << summary(judgement) << ", " << judgement.units << " units\n"
        << describe(group.at(0), reply) << settings_of(own);
  }
}

/// The verdict and the size of a reply, under just these conventions.
std::string hearing_of(const Case& request, const Reply& reply,
                       const oracle::Conventions& conventions) {
  const Judgement judgement = judge_under(request, reply, {conventions, std::nullopt});
  return summary(judgement) + ", " + std::to_string(judgement.units);
}

// The operations that a switch names are all that allowances, `probe` and reports try it on.
TEST_P(AnyProfile, NoSwitchChangesAnOperationThatItDoesNotName) {
  Random random(test_seed());
  for (const Family family : {Family::ordinary, Family::boundary, Family::degenerate}) {
    CaseStream stream(*GetParam(), {family}, Level::quick, test_seed());
    auto group = stream.next();
    for (int n = 0; n < 40 && !group.empty() && !HasFailure(); ++n, group = stream.next()) {
      const Case& request = group.at(0);
      const oracle::Conventions all = any_conventions(random);
      oracle::Conventions named;
      for (const Switch& each : switches()) {
        if (each.bears_on(*GetParam())) each.set(named, each.get(all));
      }
      Reply spoilt = ask_oracle(request);
      for_each_real(spoilt.result, [&](double& real) { real = n % 2 == 0 ? -real : NAN; });
      for (const Reply& reply : {ask_oracle(request), perfect_reply(request, all), spoilt}) {
        EXPECT_EQ(hearing_of(request, reply, all), hearing_of(request, reply, named))
            << describe(request, reply) << settings_of(all);
      }
    }
  }
}

TEST(Switches, NameOnlyOperationsThatExist) {
  for (const Switch& each : switches()) {
    for (const std::string_view name : each.operations) {
      const auto is_named = [&](const Operation& one) { return is_named_by(name, one); };
      EXPECT_TRUE(std::ranges::any_of(operations(), is_named)) << each.name << ": " << name;
    }
    EXPECT_EQ(each.operations.empty(), each.role == Switch::Role::approximation) << each.name;
  }
}

INSTANTIATE_TEST_SUITE_P(Operations, AnyProfile, ::testing::ValuesIn(every_operation()), test_name);

}  // namespace
}  // namespace plumbline::conform::testing::conventions_test
