// The boxes of a mesh's tree.

#include <algorithm>
#include <limits>

#include "plumbline/detail/mesh/probes.hpp"
#include "tests/error_bounds/measurement.hpp"

namespace plumbline::error_bounds {
namespace {

using namespace detail::mesh;

constexpr float greatest_float = std::numeric_limits<float>::max();

/// The key that `probe` gives to a child with these bounds.
float key_of(const auto& probe, const Bounds& box) {
  Boxes boxes;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    boxes.at(axis) = {detail::spread(box.min[axis]), detail::spread(box.max[axis])};
  }
  return probe.test(boxes, greatest_float).values[0];
}

/// The input is a start and a plane on the X axis, and the speeds along X and Y. The key aims at
/// the true one less the margin, and may be off by no more than that margin.
Sample entry(const Input& input) {
  const auto [start, plane] = std::minmax(input.numbers[0], input.numbers[1]);
  const double rate = std::abs(input.numbers[2]), other_rate = std::abs(input.numbers[3]);
  const double speed = std::max(rate, other_rate);
  const Vec3 from{start, 0, 0};
  const Bounds beyond{{plane, -greatest_float, -greatest_float}, Vec3::one * greatest_float};
  const float key = key_of(SweptBox({from, from}, {rate, other_rate, 0}), beyond);
  if (!std::isnormal(key) || !(speed / rate < 0x1p127)) return {};
  const Big truth = (Big(plane) - start) * speed / rate;
  const double near_truth = (double{plane} - start) * speed / rate;
  return compare(key, truth * (Big(1) - SweptBox::time_margin), SweptBox::time_margin * near_truth);
}

/// The input is two points. One rounding of the margin is left for the limit.
Sample squared_distance(const Input& input) {
  const Vec3 a = input.point(0), b = input.point(1);
  const float key = key_of(NearBox({a, a}), {b, b});
  // Below this, a square that underflows counts, and the limit has another term for that.
  constexpr float least_key = 0x1p-90F;
  if (!(key >= least_key && key <= greatest_float)) return {};
  const BigVector gap = exact(a) - exact(b);
  return compare(key, dot(gap, gap), (NearBox::square_margin - 0x1p-24) * key);
}

}  // namespace

void add_mesh(Measurements& list) {
  const std::string probes = "detail/mesh/probes.hpp";
  list.add({probes, "time_margin"}, {"entry time", 4, entry}, 2);
  list.add({probes, "square_margin"}, {"squared distance", 6, squared_distance}, 2);
}

}  // namespace plumbline::error_bounds
