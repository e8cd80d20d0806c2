#pragma once

#include <array>
#include <vector>

#include "oracle/exact_vector.hpp"

namespace plumbline::oracle {

/// Indices into a cloud. A facet faces the side from which its corners run counterclockwise.
using Facet = std::array<int, 3>;
using Tetrahedron = std::array<int, 4>;

/// Finite points, and exact signs of their determinants at a speed that suits millions of them.
class Cloud {
 public:
  /// Keeps a reference to `points`.
  explicit Cloud(const std::vector<Vec3>& points);

  Point operator[](int index) const { return points_[static_cast<std::size_t>(index)]; }
  Vector exact(int index) const { return Vector((*this)[index]); }

  /// The lowest index of each distinct point.
  const std::vector<int>& distinct() const { return distinct_; }

  /// The lowest index of the points equal to this one.
  int first_of(int index) const { return first_[static_cast<std::size_t>(index)]; }

  /// The sign of (b - a)·((c - a) × (d - a)).
  int orientation(const Tetrahedron& corners) const;

  /// 1 if the facet faces `point`, 0 if that is in its plane, and else -1.
  int side(const Facet& facet, int point) const {
    return orientation({facet[0], facet[1], facet[2], point});
  }

  /// For a positive tetrahedron: 1 if `point` is inside its circumsphere, 0 if on it, and else -1.
  int in_sphere(const Tetrahedron& corners, int point) const;

  /// (b - a) × (c - a).
  Vector normal_of(const Facet& facet) const;

  /// Six times the signed volume.
  Exact sixfold_volume(const Tetrahedron& corners) const;

 private:
  const std::vector<Vec3>& points_;
  std::vector<int> distinct_;
  std::vector<int> first_;
  double grain_ = 0x1p127;  ///< A power of two of which every coordinate is a multiple.
};

/// The facet opposite each corner of a positive tetrahedron, facing out.
inline std::array<Facet, 4> facets_of(const Tetrahedron& corners) {
  const auto [a, b, c, d] = corners;
  return {{{b, c, d}, {a, d, c}, {a, b, d}, {a, c, b}}};
}

}  // namespace plumbline::oracle
