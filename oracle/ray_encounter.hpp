#pragma once

#include <memory>
#include <optional>

#include "oracle/ray.hpp"
#include "oracle/surd.hpp"

namespace plumbline::oracle::ray {

/// One ray and one shape. Times may be infinite, and lengths are signed.
class Encounter {
 public:
  virtual ~Encounter() = default;

  /// The share of S of the shape and `from`.
  virtual double scale() const = 0;

  virtual bool has_corners() const = 0;

  // These are exact.

  struct Entry {
    bool starts_inside = false;
    Answer impact{};  ///< For a start outside.
  };
  virtual Entry entry(double max_t) const = 0;

  /// The last point of a ray that starts inside, with the outward normal.
  virtual Answer exit(double max_t) const = 0;

  /// For a ray that meets the shape: whether it goes no deeper than the surface.
  virtual bool only_touches(double max_t) const = 0;

  // These size errors.

  /// The least movement that parts the shape from the ray between two times; or minus the least
  /// that makes them meet.
  virtual double depth_between(double start, double end) const = 0;

  /// How far a point is outside.
  virtual double height_of(const Point& point) const = 0;

  /// How far the shape reaches beyond the plane through `point` across a unit vector.
  virtual double overhang(const Point& point, const Point& normal) const = 0;

  /// The least movement that makes a unit vector an outward normal at `point` (JUDGE-4).
  virtual double normal_error(const Point& point, const Point& normal) const = 0;

  /// The length across which a movement of the shape turns its normals, at most.
  virtual double lever() const = 0;
};

/// An empty bounds is taken the right way out. Throws as first_point() does.
std::unique_ptr<Encounter> encounter_of(const Vec3& from, const Vec3& dir, const Target& shape);
std::unique_ptr<Encounter> encounter_of_frustum(const Vec3& from, const Vec3& dir,
                                                const Frustum& frustum);

/// A ray's t, which is above zero. It is not above the exact one, and so not above `max_t`.
double time_of_hit(const Surd& time);

}  // namespace plumbline::oracle::ray
