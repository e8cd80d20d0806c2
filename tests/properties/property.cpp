#include "tests/properties/property.hpp"

#include <rapidcheck.h>

#include <iostream>
#include <sstream>

#include "conform/generators/simplify.hpp"
#include "conform/generators/suite.hpp"
#include "conform/wire/codec.hpp"

namespace plumbline::conform {

/// Found by RapidCheck.
void showValue(const Case& request, std::ostream& out) {
  std::string line;
  write_request(line, request);
  out << line;
}

namespace testing {
namespace {

Case case_of(const Operation& operation, Value args, Family family) {
  Case request;
  request.id = "property";
  request.operation = &operation;
  request.args = std::move(args);
  request.family = name_of(family);
  return request;
}

rc::Gen<std::vector<Case>> drawn(const Operation& operation, Family family) {
  return [&operation, family](const rc::Random& source, int /*size*/) {
    Random random(rc::Random(source).next());
    std::vector<Case> cases;
    for (Value& args : draw_arguments(operation, family, random)) {
      cases.push_back(case_of(operation, std::move(args), family));
    }
    return rc::shrinkable::just(std::move(cases));
  };
}

rc::Seq<Case> simpler_cases(const Case& request) {
  return rc::seq::map(
      rc::seq::fromContainer(simplifications(request.args, request.operation->arguments)),
      [request](Value args) {
        Case simpler = request;
        simpler.args = std::move(args);
        return simpler;
      });
}

void check(const Operation& operation, Family family, const std::function<Complaint()>& property) {
  rc::detail::TestParams parameters;
  parameters.seed = mix(test_seed(), static_cast<std::uint64_t>(family));
  parameters.maxSuccess = static_cast<int>(quota(operation, family, Level::standard));
  const auto result = rc::detail::checkTestable(
      [&property] {
        if (const Complaint complaint = property()) RC_FAIL(*complaint);
      },
      rc::detail::TestMetadata{}, parameters);
  if (result.is<rc::detail::SuccessResult>()) return;
  std::ostringstream message;
  rc::detail::printResultMessage(result, message);
  ADD_FAILURE() << "PLUMBLINE_SEED=" << test_seed() << ", " << name_of(family) << ": "
                << message.str();
}

class SeedBanner : public ::testing::Environment {
  void SetUp() override { std::cout << "PLUMBLINE_SEED=" << test_seed() << "\n"; }
};

[[maybe_unused]] const auto* const banner = ::testing::AddGlobalTestEnvironment(new SeedBanner);

}  // namespace

void for_all_cases(const Operation& operation,
                   const std::function<Complaint(const Case&)>& property) {
  for (const Family family : all_families()) {
    if (quota(operation, family, Level::standard) == 0) continue;
    const auto one = rc::gen::map(drawn(operation, family),
                                  [](std::vector<Case> cases) { return std::move(cases.front()); });
    const auto cases = rc::gen::shrink(one, simpler_cases);
    check(operation, family, [&] { return property(*cases); });
  }
}

void for_all_seams(const Operation& operation,
                   const std::function<Complaint(const Case&, const Case&)>& property) {
  check(operation, Family::seam, [&] {
    const std::vector<Case> pair = *drawn(operation, Family::seam);
    return property(pair.at(0), pair.at(1));
  });
}

}  // namespace testing
}  // namespace plumbline::conform
