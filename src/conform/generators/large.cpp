#include "conform/generators/large.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "conform/generators/draw.hpp"
#include "conform/operations/anatomy.hpp"

namespace plumbline::conform {
namespace {

/// A length: ten times the 1e6 that often stands in for infinity. Binary32 still has every whole
/// number there.
constexpr double largest_size = 1e7;

/// The numbers that grow with the scale, but for the planes' offsets.
std::vector<double*> coordinates_and_lengths(const Anatomy& parts) {
  std::vector<double*> reals = parts.lengths;
  reals.insert(reals.end(), parts.components.begin(), parts.components.end());
  for (Point* p : parts.positions) reals.insert(reals.end(), {&p->x, &p->y, &p->z});
  return reals;
}

}  // namespace

bool has_size(const WireType& type) {
  const Meaning meaning = type.meaning;
  return meaning == Meaning::position || meaning == Meaning::local_position ||
         meaning == Meaning::vector || meaning == Meaning::length || meaning == Meaning::offset ||
         meaning == Meaning::negated_offset || type.name == "matrix" ||
         std::ranges::any_of(type.fields, has_size, &Field::type);
}

void enlarge(Value& args, const WireType& type, Random& random) {
  const Anatomy parts(args, type);
  std::vector<double*> reals = coordinates_and_lengths(parts);
  double size = 0;
  for (const double* real : reals) size = std::max(size, std::abs(*real));
  for (const auto& [d, normal] : parts.offsets) {
    if (normal != Point{}) size = std::max(size, std::abs(*d) / oracle::length(normal));
    reals.push_back(d);
  }
  if (size == 0) return;
  // It starts where `mixed` ends, and about one case in six is at the very top.
  const double factor = std::min(random.spread(14, 25), largest_size) / size;
  for (double* real : reals) *real = rounded(*real * factor);
}

}  // namespace plumbline::conform
