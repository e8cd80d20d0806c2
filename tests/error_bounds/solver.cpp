// The solver for convex shapes.

#include <algorithm>

#include "plumbline/detail/solver/exact_core.hpp"
#include "plumbline/detail/solver/pair.hpp"
#include "tests/error_bounds/measurement.hpp"

namespace plumbline::error_bounds {
namespace {

using namespace detail;
using namespace detail::solver;

/// By the sandwich product, and not by the library's matrix.
BigVector turned(const Quat& q, const BigVector& v) {
  const BigVector axis = exact({q.x, q.y, q.z});
  const BigVector across = cross(axis, v);
  return v + (across * Big(q.w) + cross(axis, across)) * (2 / (dot(axis, axis) + Big(q.w) * q.w));
}

/// The input is a point, a box's centre and half size, a direction, and the box's rotation.
struct PointAndBox {
  static constexpr std::size_t numbers = 16;

  Vec3 point;
  Box box;
  Vec3 direction;

  explicit PointAndBox(const Input& input) : point(input.point(0)), direction(input.point(3)) {
    const auto& n = input.numbers;
    box = {input.point(1),
           {std::abs(n[6]), std::abs(n[7]), std::abs(n[8])},
           {n[12], n[13], n[14], n[15]}};
  }

  BigVector difference(int corner) const {
    const auto side = [corner](int axis) { return (corner >> axis & 1) == 1 ? 1.0F : -1.0F; };
    const Vec3& half = box.half_size;
    return exact(point) - exact(box.center) -
           turned(box.rotation, exact({half.x * side(0), half.y * side(1), half.z * side(2)}));
  }
};

/// The gap along a direction, which bounds a distance from below.
Sample least_height(const Input& input) {
  const PointAndBox scene(input);
  const Pair pair(scene.point, scene.box);
  const std::optional<Vector> unit = normalized(widened(scene.direction));
  if (!pair.is_in_domain() || !unit) return {};
  const BigVector direction{unit->x, unit->y, unit->z};
  Big least = dot(direction, scene.difference(0));
  for (int corner = 1; corner < 8; ++corner) {
    least = std::min(least, dot(direction, scene.difference(corner)));
  }
  return compare(dot(*unit, pair.lowest(*unit).point), least / length(direction), pair.error);
}

/// The tests for a tetrahedron around the origin, and for a pierced triangle, count on a vertex
/// being within a third of the error.
Sample vertex(const Input& input) {
  const PointAndBox scene(input);
  const Pair pair(scene.point, scene.box);
  if (!pair.is_in_domain()) return {};
  const Difference found = pair.lowest(widened(scene.direction));
  const BigVector point{found.point.x, found.point.y, found.point.z};
  return sample_of(length(point - scene.difference(found.of_b)), pair.error / 3);
}

/// The input is a point, and three more whose normal is the direction.
Sample height_over_exact_direction(const Input& input) {
  const auto normal_by = [&](auto convert) {
    const auto origin = convert(input.point(1));
    return cross(convert(input.point(2)) - origin, convert(input.point(3)) - origin);
  };
  const auto direction = normal_by([](const Vec3& v) { return to_exact(v); });
  const Wide size = length(Vector3<Wide>{direction.x, direction.y, direction.z});
  if (size.significand() == 0) return {};
  const Vec3 point = input.point(0);
  return compare(dot(unit_along(direction), widened(point)),
                 dot(normal_by(exact), exact(point)) / size.to_double(),
                 height_error_per_length * length_of(widened(point)));
}

}  // namespace

void add_solver(Measurements& list) {
  const Bound per_size{"detail/solver/pair.hpp", "error_per_size"};
  list.add(per_size, {"gap along a direction", PointAndBox::numbers, least_height}, 32);
  list.add(per_size, {"vertex", PointAndBox::numbers, vertex}, 8);
  list.add({"detail/solver/exact_core.hpp", "height_error_per_length"},
           {"height", 12, height_over_exact_direction}, 4);
}

}  // namespace plumbline::error_bounds
