#pragma once

// A line against the triangles of a mesh, exactly.

#include <optional>

#include "oracle/mesh_probe.hpp"
#include "oracle/mesh_surface.hpp"

namespace plumbline::oracle::mesh {

/// The times at which a whole line is in a triangle.
struct Meeting {
  Fraction enter;
  Fraction leave;

  /// Once the line is moved aside so little that it only clears every edge, and the same way for
  /// each triangle: 1 if it crosses this one from the front, -1 if from the back, and else 0.
  int crossing = 0;
};

/// The line's step is not zero.
std::optional<Meeting> meeting_of(const Segment& line, const Triangle& triangle);

/// S, for a ray. Throws OutsideDomain.
double scale_of_ray(const Surface& mesh, const Vec3& from, const Vec3& dir, float max_t);

/// A time by which a ray has left behind all that is within `scale` of the origin on each axis.
/// Zero if `dir` is.
double time_beyond(const Point& dir, double scale);

/// Calls `visit` with each item of the tree that the ray meets for t from 0 to a finite `end`, and
/// its Meeting. `dir` is not zero.
template <class Visit>
void for_each_meeting(const Surface& mesh, const Point& from, const Point& dir, double end,
                      const Visit& visit) {
  const Probe probe = Probe(from).moving(dir, 0, end);
  const Segment line{Vector(from), Vector(dir)};
  mesh.tree().search(
      [&](const auto& target) { return probe.earliest(target); },
      [](double t) { return t < unbounded; },
      [&](const Tree::Item& item) {
        const std::optional<Meeting> meeting = meeting_of(line, item.triangle);
        if (meeting && meeting->leave.numerator.sign() >= 0 && meeting->enter <= Fraction{end}) {
          visit(item, *meeting);
        }
      });
}

}  // namespace plumbline::oracle::mesh
