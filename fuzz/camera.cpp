// FRUSTUM-9, which is no operation: a camera's planes against those through its view's corners.
// Its picking rays are checked too.

#include <array>
#include <cmath>
#include <numbers>

#include "conform/catalog/catalog.hpp"
#include "conform/judge/promise.hpp"
#include "conform/operations/subject_types.hpp"
#include "conform/text/show.hpp"
#include "fuzz/cases.hpp"
#include "fuzz/picking.hpp"
#include "oracle/accuracy.hpp"
#include "oracle/exact_vector.hpp"
#include "plumbline/detail/trigonometry.hpp"
#include "plumbline/frustum.hpp"

namespace plumbline::fuzz {
namespace {

using namespace conform;
using oracle::Exact;
using oracle::Vector;

/// The bits of an index say right, top and far.
using Corners = std::array<Vector, 8>;

struct View {
  Transform camera;
  bool is_perspective;
  float opening;  ///< The field of view, or the height.
  float aspect;
  float z_near;
  float z_far;

  std::optional<Frustum> from_library() const {
    return is_perspective
               ? Frustum::try_from_perspective(camera, {opening, aspect, z_near, z_far})
               : Frustum::try_from_orthographic(camera, {opening, aspect, z_near, z_far});
  }

  std::optional<PickingRay> pick(const ScreenPoint& screen) const {
    return is_perspective
               ? try_picking_ray(camera, Perspective{opening, aspect, z_near, z_far}, screen)
               : try_picking_ray(camera, Orthographic{opening, aspect, z_near, z_far}, screen);
  }

  Vector column(std::size_t i) const { return Vector(camera.basis.columns.at(i)); }

  bool encloses_something() const {
    return opening > 0 && aspect > 0 && z_far > z_near &&
           (!is_perspective || (opening < std::numbers::pi && z_near > 0)) &&
           dot(column(0), cross(column(1), column(2))).sign() != 0;
  }

  /// The promise starts from the tangent as the library takes it.
  Exact half_height_at(float depth) const {
    if (!is_perspective) return Exact(opening) * 0.5;
    const auto [sine, cosine] = detail::sine_cosine(0.5 * opening);
    return Exact(sine / cosine) * depth;
  }

  /// `x` and `y` run from -1 to 1 across the view.
  Vector point_at(double x, double y, float depth) const {
    const Exact half = half_height_at(depth);
    return Vector(camera.origin) + column(0) * (half * aspect * x) + column(1) * (half * y) -
           column(2) * depth;
  }

  Corners corners() const {
    Corners all;
    for (std::size_t i = 0; i < all.size(); ++i) {
      all.at(i) =
          point_at((i & 1U) != 0 ? 1 : -1, (i & 2U) != 0 ? 1 : -1, (i & 4U) != 0 ? z_far : z_near);
    }
    return all;
  }
};

/// In the order of FRUSTUM-1: three corners of each face, and then one of the opposite face.
constexpr std::array<std::array<std::size_t, 4>, 6> faces{
    {{0, 1, 2, 4}, {4, 5, 6, 0}, {0, 2, 4, 1}, {2, 3, 6, 0}, {1, 3, 5, 0}, {0, 1, 4, 2}}};

bool is_accurate(const HalfSpace& given, const Corners& corners, std::size_t face, double scale) {
  const auto at = [&](std::size_t i) -> const Vector& { return corners.at(faces.at(face).at(i)); };
  const Vector across = cross(at(1) - at(0), at(2) - at(0));
  const Vector inward = across * dot(across, at(3) - at(0)).sign();
  const oracle::PlaneAnswer right{unit(inward), -per_length(dot(inward, at(0)), inward)};
  if (given == HalfSpace{Vec3::zero, 1}) {  // FRUSTUM-11
    return oracle::share_of_bound(oracle::unbounded, right.d, scale) <= 1;
  }
  oracle::Ruling<Value> exact{Wire<oracle::PlaneAnswer>::pack(right), "FRUSTUM-9"};
  exact.scale = std::max(scale, std::abs(right.d));
  return keeps_promise(*find_operation("plane.normalized"), {},
                       Wire<Plane>::pack({given.normal, given.w}), exact);
}

}  // namespace

// A case of to_global gives the camera, and its point the first three settings.
void camera(Input input) {
  pick_by_matrix(input);
  const Operation* to_global = find_operation("transform.to_global");
  const Decoded decoded = decode(input, {&to_global, 1});
  const Case request = decoded.edited(Numbers::any);
  const auto settings = Wire<Vec3>::unpack(request.args.items().back());
  const View view{Wire<Transform>::unpack(request.args.items().front()),
                  decoded.choice % 2 != 0,
                  std::abs(settings.x),
                  std::abs(settings.y),
                  settings.z,
                  settings.z + std::ldexp(1.0F, static_cast<std::int8_t>(decoded.choice))};
  const auto blame = [&](const std::string& words) {
    complain(std::string(view.is_perspective ? "a perspective" : "an orthographic") + " camera " +
                 words + ". It has this transform, and z_far = " + show_real(view.z_far) +
                 "; the point is its other settings, the first two without their signs",
             request, ask_library(request));
  };

  const std::optional<Frustum> frustum = view.from_library();
  const bool is_valid =
      all_finite(request.args) && std::isfinite(view.z_far) && view.encloses_something();
  if (frustum.has_value() != is_valid) blame(is_valid ? "is refused" : "is not refused");
  const Pick pick(decoded.choice);
  const std::optional<PickingRay> ray = view.pick(pick.screen);
  if (ray.has_value() != is_valid) blame(is_valid ? "has no picking ray" : "has a picking ray");
  if (!frustum || !ray) return;
  if (!is_ray_between(*ray, {view.point_at(pick.x, pick.y, view.z_near)},
                      {view.point_at(pick.x, pick.y, view.z_far)},
                      magnitude(Point(view.camera.origin)))) {
    blame("has the wrong picking ray at x = " + show_real(pick.x) +
          " and y = " + show_real(pick.y));
  }
  const Corners corners = view.corners();
  for (std::size_t face = 0; face < faces.size(); ++face) {
    if (!is_accurate(frustum->planes.at(face), corners, face,
                     magnitude(Point(view.camera.origin)))) {
      blame("has plane " + std::to_string(face) + " wrong");
    }
  }
}

}  // namespace plumbline::fuzz
