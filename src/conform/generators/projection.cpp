#include "conform/generators/projection.hpp"

#include <array>
#include <cmath>

namespace plumbline::conform::generate {
namespace {

/// Two ratios of a frustum's sides are the same if they differ by this share: far more than the
/// rounding of doubles, and far less than that of binary32.
constexpr double same_ratio_within = 0x1p-36;

/// One clip coordinate of a point p in the camera's frame: (`factors`·p + `constant`) / `divisor`.
struct ClipRow {
  Point factors;
  double constant = 0;
  double divisor = 1;
};

/// The clip x or y.
ClipRow sideways_row(const Camera& camera, std::size_t axis) {
  const double sum = camera.high[axis] + camera.low[axis];
  ClipRow row{{}, 0, camera.high[axis] - camera.low[axis]};
  row.factors[axis] = 2;
  (camera.is_perspective ? row.factors.z : row.constant) = -sum;
  return row;
}

ClipRow depth_row(const Camera& camera, const Projection& projection) {
  const double n = camera.low.z;
  const double f = camera.high.z;
  // The clip z, over w, on the near plane and on the far one.
  const double first = projection.depth == DepthRange::minus_one_to_one ? -1
                       : projection.depth == DepthRange::zero_to_one    ? 0
                                                                        : 1;
  const double last = projection.depth == DepthRange::one_to_zero ? 0 : 1;
  if (!camera.is_perspective) return {{0, 0, last - first}, first * f - last * n, f - n};
  if (projection.is_endless) return {{0, 0, last}, (first - last) * n};
  return {{0, 0, last * f - first * n}, (first - last) * f * n, f - n};
}

}  // namespace

Point Camera::at(double across, double up, double depth) const {
  const double spread = is_perspective ? depth : 1;
  return {(low.x + (high.x - low.x) * across) * spread, (low.y + (high.y - low.y) * up) * spread,
          depth};
}

Body Camera::body() const {
  Body frustum{ShapeKind::frustum, {}, 0, turn, eye};
  for (const double depth : {low.z, high.z}) {
    for (const double up : {0, 1}) {
      for (const double across : {0, 1}) frustum.points.push_back(at(across, up, depth));
    }
  }
  return frustum;
}

std::optional<Camera> camera_of(const Body& frustum) {
  const std::vector<Point>& p = frustum.points;
  const Point near_face = p[3] - p[0];
  const Point growth = p[7] - p[4] - near_face;
  const double depth = p[4].z - p[0].z;
  if (!(near_face.x > 0 && near_face.y > 0 && depth > 0)) return std::nullopt;
  if (growth == Point{}) {
    // An orthographic camera usually stands a little behind its near plane.
    const Point eye{0, 0, p[0].z - depth / 4};
    return Camera{frustum.position + frustum.turn(eye), frustum.turn, false, p[0] - eye,
                  p[7] - eye};
  }
  const double near = depth * near_face.x / growth.x;
  if (!(std::abs(depth * near_face.y / growth.y - near) <= same_ratio_within * near)) {
    return std::nullopt;
  }
  const Point low = (p[4] - p[0]) / depth;
  const Point high = (p[7] - p[3]) / depth;
  return Camera{frustum.position + frustum.turn(p[0] - low * near),
                frustum.turn,
                true,
                {low.x, low.y, near},
                {high.x, high.y, near + depth}};
}

Camera game_camera(ShapeDraw& draw) {
  Random& random = draw.random;
  Camera camera;
  // A bare projection is the matrix of a camera at the origin that looks along +Z or -Z.
  if (random.one_in(6)) {
    if (random.one_in(2)) camera.turn = Turn({0, 1, 0, 0});
  } else {
    camera.eye = draw.place();
    camera.turn = draw.turn();
  }
  camera.is_perspective = !random.one_in(5);
  // The tangents of half of 45, 60, 75 and 90 degrees.
  const double half_height =
      camera.is_perspective
          ? random.pick({0.41421356237309503, 0.5773502691896257, 0.7673269879789604, 1.0})
          : random.pick({1.0, 2.5, 5.0, 10.0});
  const double half_width = half_height * random.pick({16.0 / 9, 16.0 / 9, 4.0 / 3, 1.0});
  // One eye of a headset looks off its centre.
  const double shift = random.one_in(5) ? half_width * random.real(-0.5, 0.5) : 0;
  camera.low = {shift - half_width, -half_height, random.pick({0.1, 0.1, 0.1, 0.05, 0.3, 1.0})};
  camera.high = {shift + half_width, half_height, random.pick({1e3, 1e3, 50.0, 100.0, 4e3})};
  return camera;
}

Projection any_projection(Random& random) {
  using enum DepthRange;
  return {random.pick({minus_one_to_one, minus_one_to_one, zero_to_one, zero_to_one, one_to_zero}),
          random.one_in(2)};
}

FrustumMatrix matrix_for(const Camera& camera, const Projection& projection) {
  std::array rows{sideways_row(camera, 0), sideways_row(camera, 1), depth_row(camera, projection),
                  camera.is_perspective ? ClipRow{{0, 0, 1}} : ClipRow{{}, 1}};
  // A right-handed camera looks along its -Z, so its X is the other way.
  if (projection.is_right_handed) rows[0] = {-rows[0].factors, -rows[0].constant, rows[0].divisor};
  const double whole =
      projection.is_undivided ? rows[0].divisor * rows[1].divisor * rows[2].divisor : 1;
  FrustumMatrix source{{}, projection.depth};
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const auto& [factors, constant, divisor] = rows.at(row);
    const Point normal = camera.turn(factors);
    const std::array terms{normal.x, normal.y, normal.z, constant - dot(normal, camera.eye)};
    for (std::size_t column = 0; column < terms.size(); ++column) {
      source.matrix.columns.at(column).at(row) = rounded(terms.at(column) * whole / divisor + 0.0);
    }
  }
  return source;
}

}  // namespace plumbline::conform::generate
