#pragma once

// The types of answers, as the oracle gives them and as an engine may (spec/wire.md). Reals are
// doubles. Each converts from the library's counterpart, and the oracle's own answer is always the
// first alternative of a variant, with every field present.

#include <optional>
#include <variant>

#include "oracle/point.hpp"
#include "plumbline/aabb.hpp"
#include "plumbline/bounds.hpp"
#include "plumbline/hit.hpp"
#include "plumbline/plane.hpp"
#include "plumbline/segment.hpp"
#include "plumbline/sphere.hpp"

namespace plumbline::oracle {

/// A real whose sign is a decision.
struct Distance {
  double value = 0;

  Distance(double distance = 0) : value(distance) {}
};

struct PlaneAnswer {
  Point normal;
  double d = 0;

  PlaneAnswer() = default;
  PlaneAnswer(const Point& direction, double offset) : normal(direction), d(offset) {}
  PlaneAnswer(const Plane& plane) : PlaneAnswer(plane.normal, plane.d) {}
};

struct SizedBox {
  Point position;
  Point size;

  SizedBox() = default;
  SizedBox(const Aabb& box) : position(box.position), size(box.size) {}
};

struct CornerBox {
  Point min;
  Point max;

  CornerBox() = default;
  CornerBox(const Point& low, const Point& high) : min(low), max(high) {}
  CornerBox(const Bounds& box) : CornerBox(box.min, box.max) {}
};

using BoxAnswer = std::variant<SizedBox, CornerBox>;

struct SphereAnswer {
  Point center;
  double radius = 0;

  SphereAnswer() = default;
  SphereAnswer(const Point& middle, double size) : center(middle), radius(size) {}
  SphereAnswer(const Sphere& sphere) : SphereAnswer(sphere.center, sphere.radius) {}
};

/// A hit given in multiples of `dir`, or of `to - from`.
struct Along {
  double t = 0;
};

/// Where a ray or a segment meets a flat shape.
using Crossing = std::variant<Point, Along>;

struct EntryAt {
  Point position;
  std::optional<Point> normal;

  EntryAt() = default;
  EntryAt(const Point& where, const Point& outward) : position(where), normal(outward) {}
  EntryAt(const Hit& hit) : EntryAt(hit.position, hit.normal) {}
};

struct EntryAlong {
  double t = 0;
  std::optional<Point> normal;
};

/// Where a segment enters a solid.
using Entry = std::variant<EntryAt, EntryAlong>;

struct PointPair {
  Point on_p;
  Point on_q;

  PointPair() = default;
  PointPair(const Point& first, const Point& second) : on_p(first), on_q(second) {}
  PointPair(const ClosestPoints& pair) : PointPair(pair.on_p, pair.on_q) {}
};

}  // namespace plumbline::oracle
