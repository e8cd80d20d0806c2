// The oracle against CGAL.

#include <vector>

#include "fuzz/cases.hpp"
#include "test_support/cgal_opinions.hpp"

namespace plumbline::fuzz {

void cgal(Input input) {
  static const std::vector<const conform::Operation*> shared = peers::operations_in_cgal();
  const conform::Case request = decode(input, shared).edited(Numbers::finite);
  try {
    const conform::Value answer = peers::answer_as_cgal_would(request);
    if (peers::cgal_agrees(request, answer).value_or(true)) return;
    complain("CGAL disagrees with this result of the oracle's, with closed shapes and no cutoffs",
             request, {conform::Reply::Status::result, answer});
  } catch (const oracle::OutsideDomain&) {
    return;
  }
}

}  // namespace plumbline::fuzz
