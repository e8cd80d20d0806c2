#include "conform/generators/large.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "conform/generators/draw.hpp"
#include "conform/operations/anatomy.hpp"
#include "conform/operations/frustum_matrix.hpp"
#include "conform/operations/subject_types.hpp"

namespace plumbline::conform {
namespace {

/// A length: ten times the 1e6 that often stands in for infinity. Binary32 still has every whole
/// number there.
constexpr double largest_size = 1e7;
constexpr double smallest_size = 0x1p14;

/// The numbers that grow with the scale, but for the planes' offsets.
std::vector<double*> coordinates_and_lengths(const Anatomy& parts) {
  std::vector<double*> reals = parts.lengths;
  reals.insert(reals.end(), parts.components.begin(), parts.components.end());
  for (Point* p : parts.positions) reals.insert(reals.end(), {&p->x, &p->y, &p->z});
  return reals;
}

/// The largest coordinate, length or distance of a plane from the origin.
double extent_of(Value args, const WireType& type) {
  // The arguments of `frustum.from_matrix` count as the planes that they give.
  if (type.item(0).name == "matrix") {
    return extent_of(Wire<Frustum>::pack(planes_of(Wire<FrustumMatrix>::unpack(args))),
                     Wire<Frustum>::type());
  }
  const Anatomy parts(args, type);
  double size = 0;
  for (const double* real : coordinates_and_lengths(parts)) size = std::max(size, std::abs(*real));
  for (const auto& [d, normal] : parts.offsets) {
    if (normal != Point{}) size = std::max(size, std::abs(*d) / oracle::length(normal));
  }
  return size;
}

}  // namespace

bool has_size(const WireType& type) {
  const Meaning meaning = type.meaning;
  return meaning == Meaning::position || meaning == Meaning::local_position ||
         meaning == Meaning::vector || meaning == Meaning::length || meaning == Meaning::offset ||
         meaning == Meaning::negated_offset || type.name == "matrix" ||
         std::ranges::any_of(type.fields, has_size, &Field::type);
}

bool enlarge(Value& args, const WireType& type, Random& random) {
  const double size = extent_of(args, type);
  if (size == 0) return false;
  // It starts where `mixed` ends, and about one case in six is at the very top.
  double factor = std::min(random.spread(14, 25), largest_size) / size;
  change_with_matrices(args, type, [&](Value& numbers, const WireType& their_type) {
    const Anatomy parts(numbers, their_type);
    // A far plane is the small difference of two rows, which rounding would move a long way.
    if (!parts.matrix_rows.empty()) {
      factor = std::ldexp(1.0, std::ilogb(factor));
      if (size * factor < smallest_size) factor *= 2;
    }
    for (double* real : coordinates_and_lengths(parts)) *real = rounded(*real * factor);
    for (const Anatomy::Offset& offset : parts.offsets) *offset.d = rounded(*offset.d * factor);
  });
  return true;
}

}  // namespace plumbline::conform
