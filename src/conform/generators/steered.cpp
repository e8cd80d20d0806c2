#include "conform/generators/steered.hpp"

#include <string>

namespace plumbline::conform {

std::vector<Case> draw_cases(const Operation& operation, Family family, Random& random) {
  std::vector<Case> cases;
  for (Value& args : draw_arguments(operation, family, random)) {
    Case& request = cases.emplace_back();
    request.id = "drawn";
    request.operation = &operation;
    request.args = std::move(args);
    request.family = name_of(family);
    if (family == Family::seam) {
      request.law = "watertight";
      request.group = request.id;
      request.id += "-" + std::to_string(cases.size());
    }
  }
  return cases;
}

std::vector<Case> steered_cases(std::span<const std::uint8_t> input,
                                std::span<const Operation* const> operations,
                                std::span<const Family> families) {
  Random random(0, input);
  const Operation& operation = *operations[random.index(operations.size())];
  const Family family = families[random.index(families.size())];
  if (quota(operation, family, Level::quick) == 0) return {};
  return draw_cases(operation, family, random);
}

}  // namespace plumbline::conform
