#include "oracle/cgal/detail/region.hpp"

#include <algorithm>
#include <set>

namespace plumbline::oracle::cgal {
namespace {

struct RegionBodyMaker {
  template <class Solid>
  Body operator()(const Solid& shape) const {
    return body_of(shape);
  }
  Body operator()(const Bounds& bounds) const {
    const Cuboid3 box = to_cuboid(bounds).value();
    Body body;
    for (int i = 0; i < 8; ++i) body.core.push_back(box.vertex(i));
    return body;
  }
  Body operator()(const Frustum& frustum) const {
    return {.core = corners_within(outward_planes(frustum))};
  }
};

/// The square of what the body's radius adds to a height.
Number squared_reach(const Plane3& plane, const Body& body) {
  return CGAL::square(body.radius) * plane.orthogonal_vector().squared_length();
}

}  // namespace

Points corners_within(const std::vector<Plane3>& outward) {
  std::vector<Plane3> proper = outward;
  std::erase_if(proper, [](const Plane3& plane) { return plane.is_degenerate(); });
  std::set<Point3> corners;
  for (std::size_t i = 0; i < proper.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      const auto line = as<Line3>(CGAL::intersection(proper[i], proper[j]));
      for (std::size_t k = 0; line && k < j; ++k) {
        const auto point = as<Point3>(CGAL::intersection(proper[k], *line));
        const auto cuts_off = [&](const Plane3& each) { return each.has_on_positive_side(*point); };
        if (point && std::ranges::none_of(outward, cuts_off)) corners.insert(*point);
      }
    }
  }
  return {corners.begin(), corners.end()};
}

Body body_of_region(const Region& region) { return std::visit(RegionBodyMaker{}, region); }

Cuboid3 cuboid_around(const Body& body) {
  const Vector3 grown(body.radius, body.radius, body.radius);
  std::array<Number, 3> low;
  std::array<Number, 3> high;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const auto along = [&](const Point3& point) { return point[static_cast<int>(axis)]; };
    low[axis] = along(std::ranges::min(body.core, {}, along));
    high[axis] = along(std::ranges::max(body.core, {}, along));
  }
  return {Point3(low[0], low[1], low[2]) - grown, Point3(high[0], high[1], high[2]) + grown};
}

bool is_wholly_above(const Plane3& plane, const Body& body) {
  const Number reach = squared_reach(plane, body);
  return std::ranges::all_of(body.core, [&](const Point3& point) {
    const Number height = height_above(plane, point);
    return height > 0 && CGAL::square(height) > reach;
  });
}

bool is_partly_above(const Plane3& plane, const Body& body) {
  const Number reach = squared_reach(plane, body);
  return std::ranges::any_of(body.core, [&](const Point3& point) {
    const Number height = height_above(plane, point);
    return height > 0 || CGAL::square(height) < reach;
  });
}

}  // namespace plumbline::oracle::cgal
