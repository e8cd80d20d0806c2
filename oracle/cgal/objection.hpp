#pragma once

// The second opinion (docs/oracle.md) is a function for each operation, under the spec's own
// conventions and tolerances. Its arguments must be in the operation's domain.
//
// - Where the answer is a bool or a word, the function takes the arguments and returns CGAL's.
// - Any other takes the arguments and then an answer, and returns its objection to that answer.
//   Of several right answers it accepts only the one that the spec gives the library, or any
//   of them where the spec leaves the choice open.

#include <optional>
#include <string>

namespace plumbline::oracle::cgal {

/// What is wrong with an answer, in words. Nothing if it is right.
using Objection = std::optional<std::string>;

/// An answer, or nothing in place of an error.
template <class Answer>
using OrError = std::optional<Answer>;

}  // namespace plumbline::oracle::cgal
