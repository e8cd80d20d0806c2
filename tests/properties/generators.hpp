#pragma once

// The suite's generators as RapidCheck's. What they draw is in the operation's domain, and shrinks
// within it to simple numbers. A counterexample prints as a request, with every digit.

#include <rapidcheck.h>

#include <cstddef>
#include <cstdint>
#include <ostream>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "conform/generators/suite.hpp"
#include "conform/operations/subject_types.hpp"

namespace plumbline::conform::testing {

/// One case, or the two of a seam.
struct Group {
  std::vector<Case> cases;
  Random choices{0};  ///< For what else a property chooses. Shrinking leaves it alone.
};

void showValue(const Group& group, std::ostream& out);

/// Each `salt` gives other cases for the same seed. A seam does not shrink.
rc::Gen<Group> groups(const Drawing& drawing, std::uint64_t salt = 0);

/// One case of the operation, in any family. Throws std::logic_error unless there is one of that
/// name with `arity` arguments.
rc::Gen<Group> cases_of(std::string_view operation, std::size_t arity);

/// A case's arguments as the library's types, for a structured binding.
template <class... Types>
struct Drawn {
  Group group;

  template <std::size_t index>
  auto get() const {
    using Type = std::tuple_element_t<index, std::tuple<Types...>>;
    return Wire<Type>::unpack(group.cases.front().args.items()[index]);
  }
};

template <class... Types>
void showValue(const Drawn<Types...>& arguments, std::ostream& out) {
  showValue(arguments.group, out);
}

/// The arguments that the suite gives an operation, in any family. They are aimed at its
/// boundaries, so a law takes those of the operation that it is most about.
template <class... Types>
rc::Gen<Drawn<Types...>> drawn(std::string_view operation) {
  const auto typed = [](Group&& group) { return Drawn<Types...>{std::move(group)}; };
  return rc::gen::map(cases_of(operation, sizeof...(Types)), typed).as("arguments");
}

using Points = std::vector<Vec3>;
using Planes = std::vector<Plane>;

}  // namespace plumbline::conform::testing

template <class... Types>
struct std::tuple_size<plumbline::conform::testing::Drawn<Types...>>
    : std::tuple_size<std::tuple<Types...>> {};

template <std::size_t index, class... Types>
struct std::tuple_element<index, plumbline::conform::testing::Drawn<Types...>>
    : std::tuple_element<index, std::tuple<Types...>> {};

namespace plumbline {

// How a failed RC_ASSERT shows its operands.
void showValue(const Vec3& v, std::ostream& out);
void showValue(const Aabb& box, std::ostream& out);
void showValue(const Bounds& box, std::ostream& out);

}  // namespace plumbline
