#include "oracle/mesh_line.hpp"

#include <algorithm>

namespace plumbline::oracle::mesh {
namespace {

/// The side on which a line that is in one plane with an edge passes it, once the line is moved by
/// (ε, ε², ε³). Zero only for an edge along the line.
int side_when_moved(const Vector& step, const Vector& edge) {
  const Vector gain = cross(step, edge);
  return gain.x.sign() != 0 ? gain.x.sign() : gain.y.sign() != 0 ? gain.y.sign() : gain.z.sign();
}

/// For a triangle that is edge on, or has no area: the line is in it between the places where it
/// meets its edges. The corners are relative to the line's start.
std::optional<Meeting> meeting_edge_on(const Vector& step, const ExactTriangle& corners) {
  std::optional<Meeting> meeting;
  const auto add = [&](const Fraction& t) {
    meeting =
        meeting ? Meeting{std::min(meeting->enter, t), std::max(meeting->leave, t)} : Meeting{t, t};
  };
  for (std::size_t i = 0; i < 3; ++i) {
    const Vector& from = corners[i];
    const Vector& to = corners[(i + 1) % 3];
    const Vector from_aside = cross(step, from);
    const Vector to_aside = cross(step, to);
    if (from_aside.is_zero()) add({dot(from, step), squared(step)});
    if (dot(from_aside, to_aside).sign() < 0 && dot(from_aside, to).sign() == 0) {
      const Vector across = to_aside - from_aside;
      add({dot(cross(from, to), across), squared(across)});
    }
  }
  return meeting;
}

}  // namespace

std::optional<Meeting> meeting_of(const Segment& line, const Triangle& triangle) {
  ExactTriangle corners = exactly(triangle);
  for (Vector& corner : corners) corner = corner - line.from;
  const Vector normal = normal_of(corners);
  const Exact facing = dot(normal, line.step);
  if (facing.sign() == 0) return meeting_edge_on(line.step, corners);

  int crossing = -facing.sign();
  for (std::size_t i = 0; i < 3; ++i) {
    const Vector& from = corners[i];
    const Vector& to = corners[(i + 1) % 3];
    const int side = dot(line.step, cross(from, to)).sign();
    if (side == -facing.sign()) return std::nullopt;
    if (side == 0 && side_when_moved(line.step, to - from) != facing.sign()) crossing = 0;
  }
  const Fraction t = fraction(dot(normal, corners[0]), facing);
  return Meeting{t, t, crossing};
}

double scale_of_ray(const Surface& mesh, const Vec3& from, const Vec3& dir, float max_t) {
  require(is_finite(Point(from)) && is_finite(Point(dir)), "a number is not finite");
  require(max_t >= 0, "max_t is negative or NaN");
  return scale_of(mesh.scale(), Point(from));
}

// The ray starts within `scale`, so its fastest coordinate is then at least twice that.
double time_beyond(const Point& dir, double scale) {
  return dir == Point{} ? 0 : 3 * scale / magnitude(dir);
}

}  // namespace plumbline::oracle::mesh
