#include "oracle/frustum.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "oracle/exact_plane.hpp"

namespace plumbline::oracle::frustum {
namespace {

/// The plane across from each of near, far, left, top, right and bottom.
constexpr std::array<std::size_t, 6> opposite{1, 0, 4, 5, 2, 3};

/// How far a 2D camera sees along Z, each way (FRUSTUM-4).
constexpr double depth_2d = 1000;

/// The point `weighted` / `weight`, where three planes meet.
struct Corner {
  std::array<std::size_t, 3> planes;
  Vector weighted;
  Exact weight;
};

/// Six planes, and their eight corners.
class Camera {
 public:
  explicit Camera(const CameraPlanes& planes) : planes_(planes.begin(), planes.end()) {
    corners_.reserve(8);
    for (const std::size_t depth : {0U, 1U}) {
      for (const std::size_t across : {2U, 4U}) {
        for (const std::size_t up : {3U, 5U}) corners_.push_back(corner(depth, across, up));
      }
    }
  }

  const ExactPlane& plane(std::size_t index) const { return planes_[index]; }

  /// n·c - d for a plane, at each of the four corners c of its opposite face.
  std::vector<Fraction> levels(std::size_t index) const {
    const auto& [normal, d] = plane(index);
    std::vector<Fraction> result;
    result.reserve(4);
    for (const Corner& each : corners_) {
      if (std::ranges::count(each.planes, opposite.at(index)) == 0) continue;
      result.push_back(fraction(dot(normal, each.weighted) - d * each.weight, each.weight));
    }
    return result;
  }

 private:
  // Cramer's rule.
  Corner corner(std::size_t i, std::size_t j, std::size_t k) const {
    const ExactPlane& a = plane(i);
    const ExactPlane& b = plane(j);
    const ExactPlane& c = plane(k);
    const Vector edge = cross(b.normal, c.normal);
    const Exact weight = dot(a.normal, edge);
    if (weight.sign() == 0) throw Refusal{"FRUSTUM-2"};
    return {{i, j, k}, edge * a.d + cross(a.normal, b.normal * c.d - c.normal * b.d), weight};
  }

  std::vector<ExactPlane> planes_;
  std::vector<Corner> corners_;
};

double side_error(const Side& given, const Side& right, double scale) {
  return std::max(units(magnitude(given.normal() - right.normal()), 1),
                  units(given.w - right.w, scale));
}

/// One axis of a 2D camera.
struct View {
  std::size_t axis;
  float center;
  float zoom;
  float viewport;

  bool is_floored(const Conventions& conventions) const {
    return zoom == 0 || std::abs(zoom) < conventions.tolerances.zoom_floor;
  }

  /// The side at the least coordinate, and the one at the greatest.
  std::array<Side, 2> sides(bool floored) const {
    const Exact twice_zoom = abs(Exact(floored ? 1 : zoom)).scaled(1);
    const Exact shift = twice_zoom * center;
    Point inward;
    inward[axis] = 1;
    return {Side{inward, to_double(Fraction{Exact(viewport) - shift, twice_zoom})},
            Side{-inward, to_double(Fraction{Exact(viewport) + shift, twice_zoom})}};
  }

  /// Relative to the view's own extent on this axis, which the depth of 1000 has no part in.
  double error(const Sides& given, bool floored) const {
    const auto [low, high] = sides(floored);
    const double scale = scale_of(low.w, high.w);
    return std::max(side_error(given.at(2 * axis), low, scale),
                    side_error(given.at(2 * axis + 1), high, scale));
  }
};

std::array<View, 2> views_of(const Vec2& center, const Vec2& zoom, const Vec2& viewport) {
  return {View{0, center.x, zoom.x, viewport.x}, View{1, center.y, zoom.y, viewport.y}};
}

}  // namespace

Ruling<Sides> from_camera(const CameraPlanes& planes) {
  const Camera camera(planes);
  Ruling<Sides> ruling{.clause = "FRUSTUM-1"};
  for (std::size_t i = 0; i < planes.size(); ++i) {
    const std::vector<Fraction> levels = camera.levels(i);
    const int inside = levels.front().numerator.sign();
    const auto agrees = [inside](const Fraction& each) { return each.numerator.sign() == inside; };
    if (inside == 0 || !std::ranges::all_of(levels, agrees)) throw Refusal{"FRUSTUM-3"};
    const auto& [normal, d] = camera.plane(i);
    ruling.answer.at(i) = {unit(normal) * inside, -inside * per_length(d, normal)};
    ruling.scale = scale_of(ruling.scale, ruling.answer.at(i).w);
  }
  return ruling;
}

Ruling<Sides> from_camera_2d(const Vec2& center, const Vec2& zoom, const Vec2& viewport,
                             const Conventions& conventions) {
  require(viewport.x >= 0 && viewport.y >= 0, "the viewport is negative");
  Ruling<Sides> ruling{.clause = "FRUSTUM-4", .scale = depth_2d};
  for (const View& view : views_of(center, zoom, viewport)) {
    const bool floored = view.is_floored(conventions);
    if (floored) ruling.clause = "FRUSTUM-5";
    const auto [low, high] = view.sides(floored);
    ruling.answer.at(2 * view.axis) = low;
    ruling.answer.at(2 * view.axis + 1) = high;
    ruling.scale = scale_of(ruling.scale, view.center, view.viewport, low.w, high.w);
  }
  ruling.answer[4] = {{0, 0, 1}, depth_2d};
  ruling.answer[5] = {{0, 0, -1}, depth_2d};
  return ruling;
}

Deviations measure_camera(const CameraPlanes& planes, const Claim<Sides>& claim) {
  const double scale = claim.exact.scale;
  Deviations deviations;
  for (std::size_t i = 0; i < planes.size(); ++i) {
    const Side& given = claim.given.at(i);
    Side right = claim.exact.answer.at(i);
    if (dot(given.normal(), right.normal()) < 0) {
      // To face the other way, the plane must pass every corner of the opposite face.
      const Camera camera(planes);
      double width = 0;
      for (const Fraction& level : camera.levels(i)) {
        width =
            std::max(width, root({squared(level.numerator),
                                  squared(level.denominator) * squared(camera.plane(i).normal)}));
      }
      deviations.insert(deviations.begin(), wrong_choice("FRUSTUM-1", {units(width, scale)}));
      right = {-right.normal(), -right.w};
    }
    deviations.push_back(off("FRUSTUM-1", side_error(given, right, scale)));
  }
  return deviations;
}

Deviations measure_camera_2d(const Vec2& center, const Vec2& zoom, const Vec2& viewport,
                             const Claim<Sides>& claim) {
  Deviations deviations;
  for (const View& view : views_of(center, zoom, viewport)) {
    const bool floored = view.is_floored(claim.conventions);
    double error = view.error(claim.given, floored);
    if (view.zoom != 0) {
      const double size = std::abs(view.zoom);
      const double to_floor = units(size - claim.conventions.tolerances.zoom_floor, size);
      error = std::min(error, std::max(to_floor, view.error(claim.given, !floored)));
    }
    deviations.push_back(off(floored ? "FRUSTUM-5" : "FRUSTUM-4", error));
  }
  for (const std::size_t i : {4U, 5U}) {
    const double error = side_error(claim.given.at(i), claim.exact.answer.at(i), depth_2d);
    deviations.push_back(off("FRUSTUM-4", error));
  }
  return deviations;
}

}  // namespace plumbline::oracle::frustum
