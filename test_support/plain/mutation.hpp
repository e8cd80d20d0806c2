#pragma once

// The policy that chooses a mutant at run time. A mutant joins the list by being compiled.

#include <set>
#include <string_view>
#include <vector>

#include "test_support/plain/policy.hpp"

namespace plumbline::plain {

struct Mutant {
  std::string_view name;
  std::string_view excuse;  ///< Why it is not a fault; empty if it is one.
};

class Mutated {
 public:
  /// The mistake that this thread makes, or null for none.
  static inline thread_local const Mutant* chosen = nullptr;

  /// The mutants whose lines this thread has reached.
  static inline thread_local std::set<const Mutant*> reached;

  /// Every mutant, reached or not.
  static const std::vector<const Mutant*>& all() { return list(); }

  template <Text name, Text excuse>
  static bool has() {
    reached.insert(enrolled<name, excuse>);
    return chosen == enrolled<name, excuse>;
  }

 private:
  static std::vector<const Mutant*>& list() {
    static std::vector<const Mutant*> mutants;
    return mutants;
  }

  template <Text name, Text excuse>
  static constexpr Mutant described{name.view(), excuse.view()};

  template <Text name, Text excuse>
  static inline const Mutant* const enrolled = list().emplace_back(&described<name, excuse>);
};

}  // namespace plumbline::plain
