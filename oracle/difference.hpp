#pragma once

// The Minkowski difference of two cores: the points q - p, for p in that of `a` and q in that of
// `b`. Every query of two shapes is one about the origin, or a line through it, and this polytope.

#include <array>
#include <functional>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "oracle/body.hpp"

namespace plumbline::oracle::minkowski {

/// `a` is taken to fill all that it passes through as it moves from `start`·`motion` to
/// `end`·`motion`.
struct Sweep {
  Point motion{};
  double start = 0;
  double end = 0;

  /// `a` is only moved.
  static Sweep at(const Point& motion, double t) { return {motion, t, t}; }
};

/// A vertex of `b`, less a vertex of `a` at one end of its sweep.
struct Corner {
  Index a = 0;
  Index b = 0;
  bool at_end = false;
};

/// A triangle or a parallelogram in the difference. If all of that is on a line, it is a segment.
struct Patch {
  std::array<Corner, 4> corners;  ///< Counterclockwise about `normal`.
  std::size_t count;
  Point normal;
};

/// A corner of a patch, an edge from `origin` to `first`, or the whole of it.
struct Feature {
  int dimension;
  Corner origin;
  Corner first;
  Corner second;
  bool is_triangle = false;

  /// Numbered as in Foot.
  static Feature of(const Patch& patch, std::size_t number);
  static std::size_t count_in(const Patch& patch) { return 1 + 2 * patch.count; }
};

/// The point origin + u·(first - origin) + v·(second - origin) of a feature.
struct Place {
  Feature feature;
  Fraction u{};
  Fraction v{};
};

class Difference {
 public:
  /// Keeps references to the bodies. Throws OutsideDomain if it has millions of faces.
  Difference(const Body& a, const Body& b, const Sweep& sweep = {});

  const Body& a() const { return a_.body; }
  const Body& b() const { return b_.body; }

  /// They cover its surface, or all of it if it is flat. Doubles choose them, and keep each one
  /// that is in doubt, so some may lie inside it or face the wrong way.
  const std::vector<Patch>& patches() const { return patches_; }

  /// Across a flat difference, and zero for a solid one.
  const Vector& flat_normal() const { return flat_normal_; }
  bool is_solid() const { return flat_normal_.is_zero(); }

  // Exact numbers. A rotation divides by |q|², so each length is given times this denominator.

  const Exact& denominator() const { return denominator_; }
  Exact radius() const { return (Exact(a().radius()) + b().radius()) * denominator_; }
  Vector exact(const Corner& corner) const;

  /// Whether no point is farther along an axis than `corner` is. `rough` is the axis as a unit
  /// vector, and `sign_along` gives the exact sign of its product with a vector.
  bool is_farthest(const Corner& corner, const Point& rough,
                   const std::function<int(const Vector&)>& sign_along) const;
  bool is_farthest(const Corner& corner, const Vector& axis) const;

  /// The points of the two cores that give a place. That of `a` is at the start of its sweep.
  Point point_of_a(const Place& place) const { return a_.point_at(place, denominator_); }
  Point point_of_b(const Place& place) const { return b_.point_at(place, denominator_); }

  // Doubles, each good to `filter_bound`·size().

  double size() const { return size_; }
  Point rough(const Corner& corner) const;
  Foot foot_on(const Patch& patch, const Point& point) const;

  /// How far `point` is above the plane of a patch.
  double height_over(const Patch& patch, const Point& point) const {
    return dot(patch.normal, point - rough(patch.corners[0]));
  }

  /// E(n) of spec/collision.md, radii and all.
  double extent(const Point& normal) const;

 private:
  /// One body, with each of its exact vertices worked out when it is first needed.
  struct Side {
    Side(const Body& of, Index Corner::*index_in_corner, const Exact& own_denominator,
         const Exact& other_denominator, const Vector& shift);

    const Vector& vertex(Index i) const;
    Vector along(Index from, Index to) const { return vertex(to) - vertex(from); }
    Point point_at(const Place& place, const Exact& denominator) const;

    /// The vertices that may be farthest along a unit vector.
    const std::vector<Index>& farthest(const Point& direction);

    /// Of those, one that is exactly farthest along `axis`.
    const Index& farthest_among(std::span<const Index> tied, const Vector& axis);

    const Body& body;
    Index Corner::*index;
    Exact factor;
    Vector origin;
    std::optional<std::array<Vector, 3>> axes;  ///< None if it is not turned.
    mutable std::vector<std::optional<Vector>> vertices;
    std::vector<Index> found;
    std::vector<std::pair<Vector, Index>> settled;
  };

  Difference(const Body& a, const Body& b, const Sweep& sweep, const Exact& of_a,
             const Exact& of_b);

  /// Vectors that span it: none, one, two or three. None if a core is solid.
  std::vector<Vector> basis() const;

  void add(Patch patch);
  void add_segment(const Vector& direction);
  void add_faces(const Side& own, Side& other);
  void add_edge_pairs();
  void add_swept_edges(const Side& own, Side& other);

  Side a_;
  Side b_;
  Exact denominator_;
  Vector travel_;  ///< From the start of the sweep to its end.
  Point rough_travel_;
  Point heading_;  ///< The same, as a unit vector or zero.
  Point between_;  ///< From the position of `a` at the start to that of `b`.
  double size_;
  Vector flat_normal_;
  std::vector<Patch> patches_;
};

/// The patches in order of their distance from a point, without those that `is_wanted` refuses.
struct NearPatch {
  const Patch* patch;
  double distance;
  std::size_t feature;  ///< The nearest.

  /// The nearest comes first, and then the others.
  Feature nth_feature(std::size_t n) const {
    return Feature::of(*patch, n == 0 ? feature : n <= feature ? n - 1 : n);
  }
};
std::vector<NearPatch> patches_near(const Difference& difference, const Point& point,
                                    const std::function<bool(const Patch&)>& is_wanted);

}  // namespace plumbline::oracle::minkowski
