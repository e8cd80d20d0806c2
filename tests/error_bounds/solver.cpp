// The solver for convex shapes.

#include <algorithm>
#include <array>
#include <optional>

#include "plumbline/detail/solver/box_axes.hpp"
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

/// The input is the centre of one box, three half sizes, two more, and two rotations. The exact
/// overlap is worked out along each axis in the world, and not in a box's frame.
Sample box_overlap(const Input& input) {
  const auto& n = input.numbers;
  const Box a{{}, {std::abs(n[3]), std::abs(n[4]), std::abs(n[5])}, {n[8], n[9], n[10], n[11]}};
  const Box b{input.point(0),
              {std::abs(n[6]), std::abs(n[7]), std::abs(n[3])},
              {n[12], n[13], n[14], n[15]}};
  const Pair pair(a, b);
  if (!pair.is_in_domain()) return {};
  const auto edges_of = [](const Box& box) {
    const auto edge = [&](const Vec3& axis) { return turned(box.rotation, exact(axis)); };
    return std::array{edge(Vec3::right), edge(Vec3::up), edge(Vec3::back)};
  };
  const std::array of_a = edges_of(a), of_b = edges_of(b);
  std::optional<Big> least;
  const auto try_axis = [&](const BigVector& axis) {
    Big overlap = -abs(dot(axis, exact(b.center)));
    for (std::size_t i = 0; i < 3; ++i) {
      overlap = overlap + abs(dot(axis, of_a[i])) * a.half_size[i] +
                abs(dot(axis, of_b[i])) * b.half_size[i];
    }
    least = least ? std::min(*least, overlap) : overlap;
  };
  for (std::size_t i = 0; i < 3; ++i) {
    try_axis(of_a[i]);
    try_axis(of_b[i]);
    for (const BigVector& edge : of_b) {
      const BigVector axis = cross(of_a[i], edge);
      // An axis that may count as parallel has no one right overlap.
      if (length(axis) < Big(2 * BoxOverlap::parallel_sine)) return {};
      try_axis(axis);
    }
  }
  // Rounding may use only the part of the margin that parallel edges leave.
  const double share = BoxOverlap::margin_per_size - 12 * BoxOverlap::parallel_sine;
  return compare(BoxOverlap(pair).least, *least, share * pair.size);
}

}  // namespace

void add_solver(Measurements& list) {
  const Bound per_size{"detail/solver/pair.hpp", "error_per_size"};
  list.add(per_size, {"gap along a direction", PointAndBox::numbers, least_height}, 32);
  list.add(per_size, {"vertex", PointAndBox::numbers, vertex}, 8);
  list.add({"detail/solver/box_axes.hpp", "margin_per_size"}, {"overlap", 16, box_overlap}, 2048);
  list.add({"detail/solver/exact_core.hpp", "height_error_per_length"},
           {"height", 12, height_over_exact_direction}, 4);
}

}  // namespace plumbline::error_bounds
