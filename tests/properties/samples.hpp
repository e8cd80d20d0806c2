#pragma once

// Samples of the suite's cases, for tests of what they are like.

#include <algorithm>
#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "conform/catalog/catalog.hpp"
#include "conform/generators/suite.hpp"
#include "conform/operations/layout.hpp"
#include "test_support/cases.hpp"

namespace plumbline::conform::testing {

using Trait = std::function<bool(const Case&)>;

inline std::vector<Case> cases_in(std::string_view name, Family family, std::size_t most) {
  CaseStream stream(*find_operation(name), {family}, Level::deep, test_seed());
  std::vector<Case> cases;
  for (std::vector<Case> next; cases.size() < most && !(next = stream.next()).empty();) {
    cases.push_back(std::move(next.front()));
  }
  return cases;
}

/// With the default number of cases, a share is within 0.07 of its mean for all but one seed in
/// ten thousand, and a share of 0.05 is within 0.03.
inline double share_of(std::string_view name, Family family, const Trait& trait,
                       std::size_t most = 800) {
  const std::vector<Case> cases = cases_in(name, family, most);
  return static_cast<double>(std::ranges::count_if(cases, trait)) /
         static_cast<double>(cases.size());
}

inline std::vector<std::string> names_in(std::initializer_list<std::string_view> groups) {
  std::vector<std::string> names;
  for (const Operation& operation : operations()) {
    if (std::ranges::count(groups, operation.group()) > 0) names.push_back(operation.name);
  }
  return names;
}

template <class T>
T argument_of(const Case& request, std::size_t i) {
  return Wire<T>::unpack(request.args.items().at(i));
}

template <class Answer>
Answer right_answer(const Case& request) {
  return Wire<Answer>::unpack(request.operation->rule(request.args).answer);
}

}  // namespace plumbline::conform::testing
