#include <algorithm>
#include <cmath>
#include <cstdint>

#include "oracle/convex.hpp"
#include "oracle/nearest.hpp"
#include "oracle/trigonometry.hpp"

namespace plumbline::oracle::convex {
namespace {

// CONVEX-17.
constexpr std::int64_t most_sides = 65'536;
constexpr std::int64_t most_sides_times_lats = 1'048'576;

void refuse_unless(bool valid, Clause clause) {
  if (!valid) throw Refusal{clause, false};
}

bool is_size(float size) { return std::isfinite(size) && size > 0; }

void check_counts(int sides, int lats) {
  refuse_unless(sides >= 3 && lats >= 1, "CONVEX-16");
  refuse_unless(sides <= most_sides && std::int64_t{sides} * lats <= most_sides_times_lats,
                "CONVEX-17");
}

/// The unit vector of the axis that comes `later` places after `axis`.
Point unit_of(Axis axis, std::size_t later = 0) {
  Point unit;
  unit[(static_cast<std::size_t>(axis) + later) % 3] = 1;
  return unit;
}

Point side_direction(Axis axis, Turn angle) {
  return unit_of(axis, 1) * to_double(cosine(angle)) + unit_of(axis, 2) * to_double(sine(angle));
}

}  // namespace

Ruling<Planes> box_planes(const Vec3& extents) {
  Planes planes;
  for (const Axis axis : {Axis::x, Axis::y, Axis::z}) {
    refuse_unless(is_size(extents[axis]), "CONVEX-12");
    planes.insert(planes.end(), {{unit_of(axis), extents[axis]}, {-unit_of(axis), extents[axis]}});
  }
  return {planes, "CONVEX-11", scale_of(extents)};
}

Ruling<Planes> cylinder_planes(float radius, float height, int sides, Axis axis) {
  refuse_unless(is_size(radius) && is_size(height), "CONVEX-16");
  check_counts(sides, 1);
  Planes planes;
  for (int i = 0; i < sides; ++i) planes.emplace_back(side_direction(axis, {i, sides}), radius);
  planes.insert(planes.end(), {{unit_of(axis), height / 2.0}, {-unit_of(axis), height / 2.0}});
  return {std::move(planes), "CONVEX-14", scale_of(radius, height)};
}

// Each plane touches the ball at an end of the middle section.
Ruling<Planes> capsule_planes(float radius, float height, int sides, int lats, Axis axis) {
  refuse_unless(is_size(radius) && (is_size(height) || height == 0), "CONVEX-16");
  check_counts(sides, lats);
  const Point up = unit_of(axis);
  Planes planes;
  for (int i = 0; i < sides; ++i) {
    const Point out = side_direction(axis, {i, sides});
    planes.emplace_back(out, radius);
    for (int j = 1; j <= lats; ++j) {
      for (const Point& pole : {up, -up}) {
        const Point leaning = out * (lats - j) + pole * j;
        const Point normal = leaning / length(leaning);
        planes.emplace_back(normal, radius + dot(normal, pole) * height / 2);
      }
    }
  }
  return {std::move(planes), "CONVEX-15", scale_of(height, radius + height / 2.0)};
}

Deviations measure_planes(const Claim<Planes>& claim) {
  const auto sizable = [](const PlaneAnswer& plane) {
    return is_sizable(plane.normal) && std::isfinite(plane.d);
  };
  if (!std::ranges::all_of(claim.given, sizable)) return {off(claim.exact.clause, unbounded)};
  const auto key = [](const PlaneAnswer& plane) { return sweep_key(plane.normal) * 0x1p24; };
  const auto distance = [&](const PlaneAnswer& a, const PlaneAnswer& b) {
    return std::max(units(magnitude(a.normal - b.normal), 1), units(a.d - b.d, claim.exact.scale));
  };
  const Planes& right = claim.exact.answer;
  return {off(claim.exact.clause, std::max(farthest_stray(claim.given, right, key, distance),
                                           farthest_stray(right, claim.given, key, distance)))};
}

}  // namespace plumbline::oracle::convex
