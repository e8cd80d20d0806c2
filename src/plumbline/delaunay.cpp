#include "plumbline/delaunay.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <utility>

#include "plumbline/detail/delaunay/insertion.hpp"
#include "plumbline/detail/delaunay/mesh.hpp"
#include "plumbline/detail/refuse.hpp"

namespace plumbline {
namespace {

/// Points on two skew lines make quadratically many tetrahedra. This many take 8 GiB, and are over
/// twice what the most random points need. DELAUNAY-10.
constexpr std::size_t max_cells = std::size_t{1} << 28;

/// The index of the first point that is not finite, or else the number of points.
std::size_t count_finite_prefix(std::span<const Vec3> points) {
  const auto found = std::find_if_not(points.begin(), points.end(),
                                      [](const Vec3& point) { return point.is_finite(); });
  return static_cast<std::size_t>(found - points.begin());
}

[[noreturn]] void refuse_points(std::span<const Vec3> points) {
  const std::string subject = "tetrahedralize_delaunay: points";
  if (points.size() > max_delaunay_points) {
    detail::refuse<std::length_error>(subject + " must have at most " +
                                      std::to_string(max_delaunay_points) + " entries, but has " +
                                      std::to_string(points.size()));
  }
  if (const std::size_t i = count_finite_prefix(points); i < points.size()) {
    detail::refuse<std::invalid_argument>(subject + "[" + std::to_string(i) +
                                          "] must be finite, but is " + points[i].to_string());
  }
  detail::refuse<std::length_error>(subject + " would need more than " + std::to_string(max_cells) +
                                    " tetrahedra");
}

}  // namespace

std::optional<std::vector<int>> try_tetrahedralize_delaunay(std::span<const Vec3> points) {
  if (points.size() > max_delaunay_points || count_finite_prefix(points) < points.size()) {
    return std::nullopt;
  }
  auto mesh = detail::delaunay::start_mesh(points);
  if (!mesh) return std::vector<int>{};
  if (!detail::delaunay::insert_sites(*mesh, max_cells)) return std::nullopt;
  return detail::delaunay::list_tetrahedra(std::move(*mesh));
}

std::vector<int> tetrahedralize_delaunay(std::span<const Vec3> points) {
  auto tetrahedra = try_tetrahedralize_delaunay(points);
  if (!tetrahedra) refuse_points(points);
  return std::move(*tetrahedra);
}

}  // namespace plumbline
