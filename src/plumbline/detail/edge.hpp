#pragma once

// The line where two planes meet, clipped exactly by others.

#include "plumbline/detail/corner.hpp"

namespace plumbline::detail {

template <class Normal, class Offset>
struct RaisedPlane {
  Normal normal;
  Offset d;
};

/// The points that are `level` above a plane.
inline constexpr auto raised = [](const auto& plane, const auto& level) {
  return RaisedPlane<decltype(plane.normal), decltype(plane.d + level)>{plane.normal,
                                                                        plane.d + level};
};

/// The direction of the line where two planes meet.
inline constexpr auto line_direction = [](const auto& a, const auto& b) {
  return cross(a.normal, b.normal);
};

/// A zero normal is parallel to every other.
inline bool are_parallel(const Plane& a, const Plane& b) noexcept {
  constexpr auto spread = [](const auto&... pair) {
    return length_squared(line_direction(pair...));
  };
  return sign_of(spread, a, b) == 0;
}

using FilteredPlane = LiftedPlane<Filtered<1, 0>>;

inline FilteredPlane filtered_plane(const Plane& plane) noexcept {
  return lift(AsFiltered{}, plane);
}

/// Of the line on `base` that is `level` above `plane`, the part that is at most `band` above each
/// plane that has clipped it.
class Edge {
 public:
  /// The planes must not be parallel, and must outlive the edge, as must those that clip it.
  Edge(const Plane& base, const Plane& plane, float level, float band) noexcept
      : base_(&base),
        plane_(&plane),
        level_(level),
        band_(band),
        direction_(filtered(line_direction, base, plane)) {}

  const Plane& plane() const noexcept { return *plane_; }
  bool is_bounded() const noexcept { return first_.plane != nullptr && last_.plane != nullptr; }

  /// Positive if the line heads out of `other`, and zero if it is parallel to it.
  Sign heading(const Plane& other) const noexcept {
    return settled_sign(triple_with(other), normals_triple, other, *base_, *plane_);
  }

  /// For a bounded edge: whether the filter alone shows its last end to be below `other`. Around a
  /// face, each corner is the last end of one side.
  bool ends_clearly_below(const FilteredPlane& other) const noexcept {
    return is_clearly_below(last_, other);
  }

  /// The same for all of any edge, which `other` then can neither clip nor meet.
  bool is_clearly_below(const FilteredPlane& other) const noexcept {
    return is_bounded() && is_clearly_below(first_, other) && is_clearly_below(last_, other);
  }

  /// Whether some of the edge is more than `band` above `other`.
  bool extends_above(const Plane& other) const noexcept {
    const Sign way = heading(other);
    if (way == 0) return runs_over(other);
    const End& highest = way > 0 ? last_ : first_;
    return highest.plane == nullptr || side_of(highest, other, band_) > 0;
  }

  /// False if nothing is left, and the edge is then of no more use.
  bool clip(const Plane& other) noexcept {
    if (!extends_above(other)) return true;
    const Sign way = heading(other);
    const End& lowest = way > 0 ? first_ : last_;
    if (way == 0 || (lowest.plane != nullptr && side_of(lowest, other, band_) > 0)) return false;
    End& highest = way > 0 ? last_ : first_;
    highest = {&other, way, triple_with(other),
               filtered(scaled_end, other, band_, *base_, *plane_, level_)};
    return true;
  }

  /// Whether `other`, to which the line is not parallel, meets the edge with a triple product of at
  /// least `least_triple` in magnitude.
  bool has_corner_on(const Plane& other, float least_triple) const noexcept {
    constexpr auto excess = [](const auto& least, const auto&... three) {
      return normals_triple(three...) - least;
    };
    const Sign way = heading(other);
    const float least = static_cast<float>(way) * least_triple;
    const auto estimate = triple_with(other) - to_filtered(least);
    return way * settled_sign(estimate, excess, least, other, *base_, *plane_) >= 0 &&
           (first_.plane == nullptr || way * side_of(first_, other, 0) <= 0) &&
           (last_.plane == nullptr || way * side_of(last_, other, 0) >= 0);
  }

 private:
  static constexpr auto scaled_end = [](const auto& clipper, const auto& band, const auto& base,
                                        const auto& plane, const auto& level) {
    return scaled_corner(raised(clipper, band), base, raised(plane, level));
  };

  using Direction = decltype(filtered(line_direction, Plane{}, Plane{}));
  using Triple = decltype(filtered(normals_triple, Plane{}, Plane{}, Plane{}));

  /// Where the line is `band` above `plane`: point / scale. With no plane, the edge does not end.
  struct End {
    const Plane* plane;
    Sign scale_sign;
    Triple scale;
    decltype(filtered(scaled_end, Plane{}, 0.0F, Plane{}, Plane{}, 0.0F)) point;
  };

  Triple triple_with(const Plane& other) const noexcept {
    return dot(lift(AsFiltered{}, other.normal), direction_);
  }

  static bool is_clearly_below(const End& end, const FilteredPlane& other) noexcept {
    const auto height = scaled_height(other, end.point, end.scale);
    return end.scale_sign * height.value() < -height.error();
  }

  /// The sign of the end's height over `over` above `other`.
  Sign side_of(const End& end, const Plane& other, float over) const noexcept {
    constexpr auto height = [](const auto& p, const auto& p_level, const auto& clipper,
                               const auto& band, const auto& base, const auto& plane,
                               const auto& level) {
      return scaled_corner_height(raised(p, p_level), raised(clipper, band), base,
                                  raised(plane, level));
    };
    const auto estimate = scaled_height(filtered(raised, other, over), end.point, end.scale);
    return end.scale_sign *
           settled_sign(estimate, height, other, over, *end.plane, band_, *base_, *plane_, level_);
  }

  /// Whether the line, which is parallel to `other`, is more than `band` above it. This tests its
  /// point nearest the origin, at degree 5.
  bool runs_over(const Plane& other) const noexcept {
    constexpr auto height = [](const auto& p, const auto& band, const auto& base, const auto& plane,
                               const auto& level) {
      const auto direction = line_direction(base, plane);
      const auto moment = plane.normal * base.d - base.normal * (plane.d + level);
      return scaled_height(raised(p, band), cross(moment, direction), dot(direction, direction));
    };
    return sign_of(height, other, band_, *base_, *plane_, level_) > 0;
  }

  const Plane* base_;
  const Plane* plane_;
  float level_;
  float band_;
  Direction direction_;
  End first_{};
  End last_{};
};

}  // namespace plumbline::detail
