#include "conform/probe/cutoff_probes.hpp"

#include <vector>

// Arguments are in the order of spec/wire.md. Throughout, k is the probe's size.

namespace plumbline::conform {
namespace {

/// A record or a list.
template <class... Items>
Value all(const Items&... items) {
  return {Value::Items{Value{items}...}};
}

Point at(double x, double y, double z) { return {x, y, z}; }

const Point origin;
const Point x_axis{1, 0, 0};
const Point y_axis{0, 1, 0};
const Point z_axis{0, 0, 1};

/// So large that a cutoff on an unnormalized product is far from where an angle's would be.
constexpr double vast = 1024;

/// A path, and a right triangle at the height `z` with its legs along X and Y.
Value at_triangle(const Point& from, const Point& along, double leg, double z = 0) {
  return all(from, along, at(0, 0, z), at(leg, 0, z), at(0, leg, z));
}

Value at_ground(const Point& from, const Point& along) {
  return all(all(y_axis, 0.0), from, along);
}

/// The planes of a box whose top is y = 0. Not every engine takes a region that has no bounds.
Value block(double half) {
  return all(all(y_axis, 0.0), all(-y_axis, 2 * half), all(x_axis, half), all(-x_axis, half),
             all(z_axis, half), all(-z_axis, half));
}

std::vector<CutoffProbe> triangle_probes() {
  constexpr std::string_view ray = "geometry3d.ray_intersects_triangle";
  constexpr std::string_view segment = "geometry3d.segment_intersects_triangle";
  return {
      {"triangle_determinant", ray,
       [](double x, double k) {
         return at_triangle({x / 4, x / 4, k}, {0, 0, -k}, x);
       },
       -28},
      {"triangle_determinant", segment,
       [](double x, double k) {
         return at_triangle({x / 4, x / 4, k / 2}, {x / 4, x / 4, -k / 2}, x);
       },
       -28},
      {"ray_parallel", ray,
       [](double x, double k) {
         const double leg = vast * k;
         return at_triangle({-leg / 4, leg / 4, x * leg / 2}, {k, 0, -k * x}, leg);
       }},
      {"triangle_start", ray,
       [](double x, double k) {
         return at_triangle({k / 4, k / 4, x}, {0, 0, -k}, k);
       }},
      {"triangle_start", segment,
       [](double x, double k) {
         return at_triangle({k / 4, k / 4, 0}, {k / 4, k / 4, k}, k, x);
       }},
      {"triangle_edge", ray,
       [](double x, double k) {
         return at_triangle({k / 4, -x, k}, {0, 0, -k}, k);
       }},
      {"triangle_edge", segment,
       [](double x, double k) {
         return at_triangle({k / 4, -x, k}, {k / 4, -x, -k}, k);
       }},
  };
}

std::vector<CutoffProbe> plane_probes() {
  constexpr std::string_view ray = "plane.intersects_ray";
  constexpr std::string_view segment = "plane.intersects_segment";
  return {
      {"plane_denominator", ray,
       [](double x, double k) {
         return at_ground({0, x, 0}, {(k - 1) * x, -x, 0});
       },
       -50},
      {"plane_denominator", segment,
       [](double x, double k) {
         return at_ground({0, x / 2, 0}, {(k - 1) * x, -x / 2, 0});
       },
       -50},
      {"plane_parallel", ray,
       [](double x, double k) {
         return at_ground({0, vast * k * x, 0}, at(1, -x, 0) * vast * k);
       }},
      {"plane_parallel", segment,
       [](double x, double k) {
         return at_ground(at(-1, x, 0) * vast * k, at(1, -x, 0) * vast * k);
       }},
      {"plane_reach", ray,
       [](double x, double k) {
         return at_ground({0, x, 0}, {0, k, 0});
       }},
      {"plane_reach", segment,
       [](double x, double k) {
         return at_ground({0, x, 0}, {0, k, 0});
       }},
  };
}

std::vector<CutoffProbe> solid_probes() {
  constexpr std::string_view cylinder = "geometry3d.segment_intersects_cylinder";
  constexpr std::string_view convex = "geometry3d.segment_intersects_convex";
  constexpr std::string_view corners = "geometry3d.compute_convex_mesh_points";
  return {
      {"short_segment", "geometry3d.segment_intersects_sphere",
       [](double x, double k) { return all(at(-x / 2, 0, 0), at(x / 2, 0, 0), x_axis / k, 1 / k); },
       -26},
      {"short_segment", cylinder,
       [](double x, double k) { return all(at(0, 0, x), origin, x, 1 / k); }, -26},
      {"short_segment", convex,
       [](double x, double k) { return all(at(0, x / 2, 0), at(0, -x / 2, 0), block(1 / k)); },
       -26},
      {"cylinder_parallel", cylinder,
       [](double x, double k) { return all(at(2 * k, 0, k / x), at(0, 0, -k / x), 4 * k / x, k); },
       -22},
      {"convex_parallel", convex,
       [](double x, double k) { return all(at(-k, k * x, 0), at(k, -k * x, 0), block(2 * k)); }},
      {"hull_triple", corners,
       [](double x, double k) {
         return all(all(all(x_axis, k), all(y_axis, k), all(at(1, 0, x), k)));
       }},
      {"hull_band", corners,
       [](double x, double k) {
         return all(all(all(x_axis, x), all(y_axis, k * x), all(z_axis, k * x), all(x_axis, 0.0)));
       }},
      {"clip_band", "geometry3d.clip_polygon",
       [](double x, double k) {
         const double far = 64 * k * x;
         return all(all(at(-far, 0, 0), at(x, 0, 0), at(-far, far, 0)), all(x_axis, 0.0));
       }},
  };
}

Value beside_segment(double x, double k) {
  const double y = (k - 1) * x;
  return all(at(x / 2, y, 0), at(0, y, 0), at(x, y, 0));
}

/// A position and a size, or a min and a max.
Value beside_box(double x, double k) { return all(all(origin, at(k, k, k)), at(-x, k / 2, k / 2)); }

std::vector<CutoffProbe> other_probes() {
  return {
      {"aabb_reach", "aabb.has_point", beside_box},
      {"aabb_reach", "bounds.contains", beside_box},
      {"aabb_plane_reach", "aabb.intersects_plane",
       [](double x, double k) { return all(all(at(0, x, 0), at(k, 0, k)), all(y_axis, 0.0)); }},
      {"point_segment", "geometry3d.get_closest_point_to_segment", beside_segment, -50},
      {"point_segment", "geometry3d.get_closest_point_to_segment_uncapped", beside_segment, -50},
      {"aabb_approx", "aabb.is_equal_approx",
       [](double x, double k) {
         return all(all(at(k - 1, 0, 0), at(1, 1, 1)), all(at(k - 1 + x, 0, 0), at(1, 1, 1)));
       }},
      {"capsule_approx", "capsule.equals",
       [](double x, double k) {
         return all(all(at(k - 1, 0, 0), y_axis, 1.0), all(at(k - 1 + x, 0, 0), y_axis, 1.0));
       }},
      {"normalize_floor", "vector.normalize_safe",
       [](double x, double k) { return all(at(0, x, k > 1 ? x : 0)); }, -56},
      {"normal_floor", "transform.try_transform_normal",
       [](double x, double k) {
         // The one floor is on the normal's length, and on the determinant.
         return k > 1 ? all(all(x_axis, y_axis, z_axis * x), x_axis)
                      : all(all(x_axis, y_axis, z_axis), x_axis * x);
       }},
      {"zoom_floor", "frustum.from_camera_2d",
       [](double x, double k) { return all(all(0.0, 0.0), all(x, k), all(64 * k, 32.0)); }},
  };
}

}  // namespace

std::span<const CutoffProbe> cutoff_probes() {
  static const std::vector<CutoffProbe> every = [] {
    std::vector<CutoffProbe> joined;
    for (const auto& some : {triangle_probes(), plane_probes(), solid_probes(), other_probes()}) {
      joined.insert(joined.end(), some.begin(), some.end());
    }
    return joined;
  }();
  return every;
}

}  // namespace plumbline::conform
