#pragma once

// Points that binary32 cannot hold, such as the corners of a box or a frustum. Each kind lifts to a
// quotient of polynomials in the inputs, so none is ever rounded.

#include "plumbline/box.hpp"
#include "plumbline/detail/corner.hpp"
#include "plumbline/detail/formulas.hpp"
#include "plumbline/detail/turn.hpp"

namespace plumbline::detail {

/// The point `scaled` / `scale`, where `scale` is above zero.
template <class Scaled, class Scale>
struct Homogeneous {
  Scaled scaled;
  Scale scale;
};

template <class Scaled, class Scale>
Homogeneous(Scaled, Scale) -> Homogeneous<Scaled, Scale>;

/// A point given along a box's own axes, from its centre.
struct BoxPoint {
  const Box* box;
  Vec3 local;
};

template <class Convert>
inline auto lift(Convert convert, const BoxPoint& point) noexcept {
  const auto turn = lift(convert, Turn{point.box->rotation});
  return Homogeneous{
      lift(convert, point.box->center) * turn.scale + turn.matrix.turn(lift(convert, point.local)),
      turn.scale};
}

/// Where three planes meet, whose normals have a positive triple product.
struct Vertex {
  const Plane* a;
  const Plane* b;
  const Plane* c;
};

template <class Convert>
inline auto lift(Convert convert, const Vertex& vertex) noexcept {
  const auto a = lift(convert, *vertex.a);
  const auto b = lift(convert, *vertex.b);
  const auto c = lift(convert, *vertex.c);
  return Homogeneous{scaled_corner(a, b, c), normals_triple(a, b, c)};
}

/// The nearest point to `from` on a plane whose normal is not zero.
struct FootOnPlane {
  const Vec3& from;
  const Plane& plane;
};

template <class Convert>
inline auto lift(Convert convert, const FootOnPlane& foot) noexcept {
  const auto from = lift(convert, foot.from);
  const auto plane = lift(convert, foot.plane);
  const auto scale = dot(plane.normal, plane.normal);
  return Homogeneous{from * scale - plane.normal * height_above(plane, from), scale};
}

/// The nearest point to `from` on the line where two planes cross.
struct FootOnEdge {
  const Vec3& from;
  const Plane& a;
  const Plane& b;
};

template <class Convert>
inline auto lift(Convert convert, const FootOnEdge& foot) noexcept {
  const auto from = lift(convert, foot.from);
  const auto a = lift(convert, foot.a);
  const auto b = lift(convert, foot.b);
  const auto along = cross(a.normal, b.normal);
  const auto scale = dot(along, along);
  const auto across = b.normal * height_above(a, from) - a.normal * height_above(b, from);
  return Homogeneous{from * scale - cross(across, along), scale};
}

/// The sign of n·p - d.
template <class Wall>
inline Sign height_sign(const Wall& wall, const Vec3& point) noexcept {
  return sign_of(height_above, wall, point);
}

template <class Wall, class Point>
inline Sign height_sign(const Wall& wall, const Point& point) noexcept {
  constexpr auto height = [](const auto& plane, const auto& p) {
    return scaled_height(plane, p.scaled, p.scale);
  };
  return sign_of(height, wall, point);
}

}  // namespace plumbline::detail
