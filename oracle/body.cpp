#include "oracle/body.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "oracle/clearance.hpp"

namespace plumbline::oracle::minkowski {
namespace {

/// SHAPE-5.
constexpr std::size_t most_hull_points = 65'536;

/// The largest coordinate of points that must be finite.
double size_of_finite(const std::vector<Vec3>& points) {
  double size = 0;
  for (const Vec3& point : points) {
    require(is_finite(Point(point)), "a number is not finite");
    size = scale_of(size, Point(point));
  }
  return size;
}

Polytope core_of(const std::vector<Vec3>& points) {
  size_of_finite(points);
  return polytope_of(points);
}

Polytope core_of(const Vec3& min, const Vec3& max) {
  size_of_finite({min, max});
  require(min.x <= max.x && min.y <= max.y && min.z <= max.z, "a half size is negative");
  return box_between(min, max);
}

/// A case is solved, and then its answer is measured, perhaps under several sets of rules. So each
/// thread keeps the last two hulls that it built.
Polytope core_of(const HullPoints& hull) {
  require(!hull.points.empty(), "a hull has no points");
  if (hull.points.size() > most_hull_points) {
    throw Refusal{"SHAPE-5", false, "a hull has more than 65,536 points"};
  }
  thread_local std::array<std::pair<std::vector<Vec3>, Polytope>, 2> recent;
  if (recent[0].first != hull.points) {
    if (recent[1].first != hull.points) recent[1] = {hull.points, core_of(hull.points)};
    std::swap(recent[0], recent[1]);
  }
  return recent[0].second;
}

}  // namespace

Body::Body(const Shape& shape)
    : Body(std::visit([](const auto& each) { return Body(each); }, shape)) {}

Body::Body(const Vec3& point) : Body(Sphere{point, 0}) {}

Body::Body(const Sphere& sphere)
    : Body({0, {Vec3{}}}, sphere.center, {}, sphere.radius, 0, false) {}

Body::Body(const Capsule& capsule)
    : Body(core_of({capsule.a, capsule.b}), {}, {}, capsule.radius,
           scale_of(Point(capsule.a), Point(capsule.b)), false) {}

Body::Body(const Box& box)
    : Body(core_of({-box.half_size.x, -box.half_size.y, -box.half_size.z}, box.half_size),
           box.center, box.rotation, 0, magnitude(Point(box.half_size)), true) {}

Body::Body(const Triangle& triangle)
    : Body(core_of({triangle.a, triangle.b, triangle.c}), {}, {}, 0,
           scale_of(Point(triangle.a), Point(triangle.b), Point(triangle.c)), true) {}

Body::Body(const HullPoints& hull)
    : Body(core_of(hull), hull.position, hull.rotation, 0, size_of_finite(hull.points), true) {}

Body::Body(const Bounds& bounds)
    : Body(core_of(bounds.min, bounds.max), {}, {}, 0,
           scale_of(Point(bounds.min), Point(bounds.max)), true) {}

Body::Body(Polytope core, const Vec3& position, const Quat& rotation, float radius, double scale,
           bool has_corners)
    : core_(std::move(core)),
      position_(position),
      rotation_(rotation),
      radius_(radius),
      scale_(scale_of(scale, position_, radius_)),
      has_corners_(has_corners),
      offsets_(core_.vertices.begin(), core_.vertices.end()) {
  const auto norm = squared_norm<double>(rotation);
  require(is_finite(position_) && std::isfinite(norm) && std::isfinite(radius),
          "a number is not finite");
  require(norm > 0, "a quaternion is zero");
  require_radius(radius);
  for (const Point& offset : offsets_) reach_ = std::max(reach_, dot(offset, offset));
  reach_ = std::sqrt(reach_);
  if (is_identity(rotation)) return;

  std::array<Point, 3> axes = turned_axes<Point, double>(rotation);
  for (Point& axis : axes) axis = axis / norm;
  const auto turn = [&](Point& v) { v = axes[0] * v.x + axes[1] * v.y + axes[2] * v.z; };
  for (Point& offset : offsets_) turn(offset);
  for (Face& face : core_.faces) turn(face.normal);
  for (Edge& edge : core_.edges) {
    for (Point* each : {&edge.direction, &edge.left, &edge.right}) turn(*each);
  }
}

double Body::farthest_offset(const Point& direction) const {
  double farthest = -unbounded;
  for (const Point& offset : offsets_) farthest = std::max(farthest, dot(direction, offset));
  return farthest;
}

double Body::support(const Point& normal) const {
  return dot(normal, position_) + farthest_offset(normal) + radius_;
}

Body::Nearest Body::nearest(const Point& point) const {
  const Point offset = point - position_;
  const double size = reach_ + magnitude(offset);
  Foot foot{{}, unbounded};
  if (core_.faces.empty()) foot = foot_on({offsets_.front(), offsets_.back()}, 2, {}, offset, size);

  double highest = -unbounded;
  for (const Face& face : core_.faces) {
    const double height = dot(face.normal, offset - offsets_[face.corners[0]]);
    highest = std::max(highest, height);
    if (height < -filter_bound * size || height > foot.distance) continue;
    std::array<Point, 4> corners;
    for (std::size_t i = 0; i < face.count; ++i) corners[i] = offsets_[face.corners[i]];
    const Foot own = foot_on(corners, face.count, face.normal, offset, size);
    if (own.distance < foot.distance) foot = own;
  }
  if (foot.distance == unbounded) return {point, highest - radius_};
  return {position_ + foot.point, foot.distance - radius_};
}

}  // namespace plumbline::oracle::minkowski
