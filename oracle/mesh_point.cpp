// MESH-5 to MESH-7.

#include <algorithm>

#include "oracle/mesh_line.hpp"
#include "oracle/mesh_residuals.hpp"

namespace plumbline::oracle::mesh {
namespace {

constexpr Clause nearest_point = "MESH-5";
constexpr Clause on_surface = "MESH-6";
constexpr Clause by_crossings = "MESH-7";

double scale_of_point(const Surface& mesh, const Vec3& point) {
  require(is_finite(Point(point)), "a number is not finite");
  return scale_of(mesh.scale(), Point(point));
}

/// How many more triangles a ray from a point off the surface crosses from the front than from the
/// back.
int net_crossings(const Surface& mesh, const Point& point, double scale) {
  const Point dir{1, 0, 0};
  int crossings = 0;
  for_each_meeting(mesh, point, dir, time_beyond(dir, scale),
                   [&](const Tree::Item& item, const Meeting& meeting) {
                     crossings += meeting.crossing * item.copies;
                   });
  return crossings;
}

}  // namespace

Ruling<Point> closest(const Surface& mesh, const Vec3& point) {
  const double scale = scale_of_point(mesh, point);
  require(!mesh.is_empty(), "a mesh has no triangles");
  Ruling<Point> ruling = shape::closest(point, mesh.triangle(mesh.nearest(point)->index), {});
  ruling.clause = nearest_point;
  return at_scale(ruling, scale);
}

Deviations measure_closest(const Surface& mesh, const Vec3& point, const Claim<Point>& claim) {
  if (!is_sizable(claim.given)) return {off(nearest_point, unbounded)};
  const Conventions plain;  // No switch bears on this operation.
  const minkowski::Ruler ruler(claim.exact.scale, plain, 0);
  const double distance = length(claim.exact.answer - point);
  const Probe asked(point);
  const Probe given(claim.given);
  const auto least_error = [&](const auto& target) {
    return std::max(given.least_gap(target), asked.least_gap(target) - distance);
  };
  const auto on = [&](const Triangle& triangle) {
    const Ruling<Point> own = at_scale(shape::closest(point, triangle, plain), ruler.scale());
    const double size =
        std::max(greatest_size(shape::measure_closest(point, triangle, {claim.given, own, plain})),
                 ruler.size(length(own.answer - point) - distance));
    return Deviations{off(nearest_point, size)};
  };
  // The exact point's own triangle would give this, so the search need not reach that one.
  const double direct = ruler.size(length(claim.given - claim.exact.answer));
  if (direct == 0) return {off(nearest_point, 0)};
  const Deviations best =
      BestFit(ruler, claim.conventions, direct_slack).find(mesh, least_error, on).value();
  return {off(nearest_point, std::min(direct, greatest_size(best)))};
}

Ruling<bool> contains(const Surface& mesh, const Vec3& point, const Conventions& conventions) {
  const double scale = scale_of_point(mesh, point);
  require(open_edge_count(mesh) == 0, "the mesh is not closed");
  const std::optional<Surface::Nearest> nearest = mesh.nearest(point);
  if (!nearest) return {false, by_crossings, scale};
  const Margin margin{units(root(nearest->squared_distance), scale)};
  if (nearest->squared_distance.numerator.sign() == 0) {
    return {conventions.mesh_surface != MeshSurface::excluded, on_surface, scale, margin};
  }
  const int crossings = net_crossings(mesh, point, scale);
  // Beside an uneven edge the count depends on the ray, and only its parity does not.
  const bool by_winding =
      conventions.mesh_inside == MeshInside::winding && mesh.border().count == 0;
  return {by_winding ? crossings != 0 : crossings % 2 != 0, by_crossings, scale, margin};
}

Deviations measure_contains(const Surface& mesh, const Vec3& /*point*/, const Claim<bool>& claim) {
  const Ruling<bool>& exact = claim.exact;
  if (claim.given == exact.answer) return {};
  const bool is_left_open = exact.clause == on_surface
                                ? claim.conventions.mesh_surface == MeshSurface::either
                                : claim.conventions.mesh_inside == MeshInside::winding &&
                                      mesh.border().count > 0 && !exact.answer;
  if (is_left_open) return {};
  return {wrong_decision(claim.given, exact.clause, exact.margin)};
}

}  // namespace plumbline::oracle::mesh
