#include "tests/properties/property.hpp"

#include <iostream>

namespace plumbline::conform::testing {
namespace {

void check(const Operation& operation, Family family, const binding::detail::Property& property) {
  for (const Drawing& drawing : drawings_of(operation, {&family, 1}, every_edition)) {
    if (const Complaint complaint =
            binding::detail::falsify(drawing, Level::standard, test_seed(), property)) {
      ADD_FAILURE() << "PLUMBLINE_SEED=" << test_seed() << ", " << name_of(family) << ": "
                    << *complaint;
    }
  }
}

class SeedBanner : public ::testing::Environment {
  void SetUp() override { std::cout << "PLUMBLINE_SEED=" << test_seed() << "\n"; }
};

[[maybe_unused]] const auto* const banner = ::testing::AddGlobalTestEnvironment(new SeedBanner);

}  // namespace

void for_all_cases(const Operation& operation,
                   const std::function<Complaint(const Case&)>& property) {
  for (const Family family : all_families()) {
    check(operation, family, [&](const std::vector<Case>& group) { return property(group.at(0)); });
  }
}

void for_all_seams(const Operation& operation,
                   const std::function<Complaint(const Case&, const Case&)>& property) {
  check(operation, Family::seam,
        [&](const std::vector<Case>& pair) { return property(pair.at(0), pair.at(1)); });
}

}  // namespace plumbline::conform::testing
