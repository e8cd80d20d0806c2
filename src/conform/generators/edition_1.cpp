#include "conform/generators/edition_1.hpp"

#include <algorithm>

#include "oracle/point.hpp"

namespace plumbline::conform::edition_1 {
namespace {

bool has_finite_end(const Aabb& box) { return oracle::is_finite(box.position + box.size); }

}  // namespace

bool is_proper(const Aabb& box) { return box.size.x >= 0 && box.size.y >= 0 && box.size.z >= 0; }

bool finite_end(const Aabb& box, const Plane& /*plane*/) { return has_finite_end(box); }

bool proper_finite_end(const Aabb& box, const Vec3& /*from*/, const Vec3& /*to*/) {
  return is_proper(box) && has_finite_end(box);
}

bool bounds_not_empty(const Bounds& box, const Vec3& /*point*/) {
  return box.min.x <= box.max.x && box.min.y <= box.max.y && box.min.z <= box.max.z;
}

bool proper_cylinder(const Vec3& /*from*/, const Vec3& /*to*/, float height, float radius) {
  return height > 0 && radius >= 0;
}

bool no_zero_normal(const Vec3& /*from*/, const Vec3& /*to*/, const std::vector<Plane>& planes) {
  return std::ranges::find(planes, Vec3{}, &Plane::normal) == planes.end();
}

bool proper_viewport(const Vec2& /*center*/, const Vec2& /*zoom*/, const Vec2& viewport) {
  return viewport.x >= 0 && viewport.y >= 0;
}

bool moderate_angles(const Vec3& /*position*/, const Vec3& rotation, const Vec3& /*scale*/) {
  return oracle::magnitude(rotation) <= max_angle;
}

}  // namespace plumbline::conform::edition_1
