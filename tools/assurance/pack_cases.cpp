// Writes the standard suite, `extreme` included, for `replay`.
//
//   pack_cases > FILE
//
// A case is three values: its operation's name, whether it is clear of subnormals, and its
// arguments.

#include <iostream>

#include "conform/runner/suite_stream.hpp"
#include "test_support/subnormals.hpp"
#include "tools/assurance/packed_cases.hpp"

int main() {
  using namespace plumbline::assurance;
  using namespace plumbline::conform;
  try {
    std::ios::sync_with_stdio(false);
    std::cout.exceptions(std::ios::failbit | std::ios::badbit);
    SuiteStream suite({.level = Level::standard}, {.families = suite_families(true)});
    for (Batch batch; !(batch = suite.next(1000)).empty();) {
      for (const auto& [request, unanswered] : batch.exchanges) {
        pack(std::cout, {std::string(request.operation->name)});
        pack(std::cout, {is_clear_of_subnormals(request, ask_library(request))});
        pack(std::cout, request.args);
      }
    }
    std::cout.flush();
    return 0;
  } catch (const std::exception& error) {
    std::cerr << "pack_cases: " << error.what() << '\n';
    return 2;
  }
}
