#pragma once

#include <array>
#include <span>
#include <vector>

#include "plumbline/detail/hull/surface.hpp"
#include "plumbline/detail/residue.hpp"
#include "plumbline/detail/solver/gauss_map.hpp"
#include "plumbline/detail/support_tree.hpp"
#include "plumbline/hull.hpp"

namespace plumbline::detail {

/// All that queries need of a hull, in its own frame.
class PreparedHull {
 public:
  /// There must be a point, and all must be finite.
  explicit PreparedHull(std::span<const Vec3> points);

  /// Null for a hull of no points.
  static const PreparedHull* of(const Hull& hull) noexcept { return hull.prepared_.get(); }

  std::span<const Vec3> points() const noexcept { return points_; }
  const solver::Vector& point(int index) const noexcept { return tree_.point(index); }
  int farthest(const solver::Vector& direction) const noexcept { return tree_.farthest(direction); }
  const SupportTree& tree() const noexcept { return tree_; }
  solver::GaussMap gauss_map() const noexcept { return {facets_, arcs_}; }

  bool has_volume() const noexcept { return has_volume_; }

  /// The mean of the points.
  const solver::Vector& middle() const noexcept { return middle_; }

  /// The greatest length of a point.
  double reach() const noexcept { return reach_; }

  /// The greatest magnitude of a coordinate.
  float scale() const noexcept { return scale_; }

  /// Of one coordinate of the points.
  const Grid& grid(std::size_t axis) const noexcept { return grids_[axis]; }

 private:
  PreparedHull(std::span<const Vec3> points, const HullSurface& surface, std::vector<int> kept);
  PreparedHull(std::span<const Vec3> points, const HullSurface& surface);

  void map_solid(std::span<const Vec3> points, const HullSurface& surface,
                 const std::vector<int>& kept);
  void map_polygon(std::span<const Vec3> points, const std::vector<int>& outline);

  /// The edge runs counterclockwise around the face with the normal `left`.
  void add_edge(const Vec3& from, const Vec3& to, const solver::Vector& left,
                const solver::Vector& right);

  SupportTree tree_;
  std::vector<Vec3> points_;
  std::vector<solver::Facet> facets_;
  std::vector<solver::Arc> arcs_;
  solver::Vector middle_{};
  std::array<Grid, 3> grids_;
  double reach_ = 0;
  float scale_ = 0;
  bool has_volume_;
};

}  // namespace plumbline::detail
