// A ray at a bounded shape is a cast of the point `from`.

#include "oracle/ray_encounter.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <type_traits>
#include <utility>

#include "oracle/bounds.hpp"
#include "oracle/first_touch.hpp"
#include "oracle/separation.hpp"

namespace plumbline::oracle::ray {
namespace {

using minkowski::Body;
using minkowski::Difference;

class WithBody final : public Encounter {
 public:
  WithBody(const Vec3& from, const Vec3& dir, Body body)
      : from_(from), dir_(dir), body_(std::move(body)), passed_(time_to_pass(from_, body_, dir_)) {}

  double scale() const override { return scale_of(from_.scale(), body_.scale()); }
  bool has_corners() const override { return body_.has_corners(); }

  Entry entry(double max_t) const override {
    const Difference difference(from_, body_);
    const auto [meets_at_start, touch] = follow(difference, dir_, 0, std::min(max_t, passed_));
    if (!touch) return {meets_at_start};
    return {false, cast::Impact{time_of_hit(touch->time),
                                touch->time.point_of(Vector(from_.position()), Vector(dir_)),
                                touch->normal}};
  }

  // It is where the ray enters on its way back from beyond the shape.
  Answer exit(double max_t) const override {
    if (passed_ == 0) return std::nullopt;
    const Difference difference(from_, body_, minkowski::Sweep::at(dir_, passed_));
    const minkowski::Touch touch = follow(difference, -dir_, -passed_, passed_).touch.value();
    if (max_t < passed_ && touch.time.sign_of(Exact(passed_) - max_t, -1) > 0) return std::nullopt;
    const Vector beyond = Vector(from_.position()) + Vector(dir_) * passed_;
    return cast::Impact{to_double(touch.time.value_of(passed_, -1)),
                        touch.time.point_of(beyond, Vector(-dir_)), touch.normal};
  }

  bool only_touches(double max_t) const override { return depth_between(0, max_t) == 0; }

  double depth_between(double start, double end) const override {
    return depth_of(from_, body_, {dir_, std::min(start, passed_), std::min(end, passed_)});
  }

  double height_of(const Point& point) const override { return body_.height_of(point); }

  double overhang(const Point& point, const Point& normal) const override {
    return body_.support(normal) - dot(normal, point);
  }

  // A round shape's overhang grows only with the square of the angle. The radius, back along the
  // normal, must also reach the core.
  double normal_error(const Point& point, const Point& normal) const override {
    if (body_.radius() == 0) return overhang(point, normal);
    const double radius = body_.radius();
    return std::max(overhang(point, normal), height_of(point - normal * radius) + radius);
  }

  double lever() const override {
    if (body_.radius() > 0) return body_.radius();
    double farthest = 0;
    for (const Point& offset : body_.offsets()) {
      farthest = std::max(farthest, length(offset - body_.offsets().front()));
    }
    return std::min(farthest, scale());
  }

 private:
  Body from_;
  Point dir_;
  Body body_;
  double passed_;  ///< From this time on, the ray only gets farther from the shape.
};

}  // namespace

std::unique_ptr<Encounter> encounter_of(const Vec3& from, const Vec3& dir, const Target& shape) {
  require(is_finite(Point(from)) && is_finite(Point(dir)), "a number is not finite");
  return std::visit(
      [&]<class Kind>(const Kind& each) -> std::unique_ptr<Encounter> {
        if constexpr (std::is_same_v<Kind, Frustum>) {
          return encounter_of_frustum(from, dir, each);
        } else if constexpr (std::is_same_v<Kind, Bounds>) {
          require(is_finite(Point(each.min)) && is_finite(Point(each.max)),
                  "a number is not finite");
          return std::make_unique<WithBody>(from, dir, Body(bounds::upright(each)));
        } else {
          return std::make_unique<WithBody>(from, dir, Body(each));
        }
      },
      shape);
}

double time_of_hit(const Surd& time) {
  return std::max(time.rounded_down(), std::numeric_limits<double>::min());
}

}  // namespace plumbline::oracle::ray
