#pragma once

// The last four vertices that a search has found, side by side. Each bounds the extent along any
// direction from below. Fewer dismiss much less, and more hardly dismiss any more.

#include <algorithm>
#include <array>
#include <cstddef>

#include "plumbline/detail/quick.hpp"
#include "plumbline/detail/solver/gauss_map.hpp"

namespace plumbline::detail::solver {

class Witnesses {
 public:
  explicit Witnesses(const Vector& first) noexcept {
    points_.fill(first);
    twins_.fill(side_by_side(first, first));
  }

  /// Until four more have been added.
  const Vector& first() const noexcept { return points_[0]; }

  /// It replaces the oldest.
  void add(const Vector& point) noexcept {
    points_[next_] = point;
    twins_[next_ / 2] = side_by_side(points_[next_ / 2 * 2], points_[next_ / 2 * 2 + 1]);
    next_ = (next_ + 1) % points_.size();
  }

  /// The greatest height of the face over one of them.
  double height_of(const Facet& facet) const noexcept {
    const Lanes least = lesser(dot(twins_[0], facet.normal), dot(twins_[1], facet.normal));
    return dot(facet.point, facet.normal) - lesser(least, swapped(least))[0];
  }

  /// The same of an edge, at whichever end of its arc gives less.
  double height_of(const Arc& arc) const noexcept {
    const auto over = [&](const Twins& both) {
      return lesser(dot(arc.point, arc.from) - dot(both, arc.from),
                    dot(arc.point, arc.to) - dot(both, arc.to));
    };
    const Lanes greatest = greater(over(twins_[0]), over(twins_[1]));
    return greater(greatest, swapped(greatest))[0];
  }

  const Vector& lowest(const Vector& direction) const noexcept {
    std::size_t best = 0;
    double least = dot(points_[0], direction);
    for (std::size_t i = 1; i < points_.size(); ++i) {
      const double height = dot(points_[i], direction);
      best = std::max(best, i * (height < least));
      least = std::min(least, height);
    }
    return points_[best];
  }

 private:
  std::array<Vector, 4> points_;
  std::array<Twins, 2> twins_;
  std::size_t next_ = 1;
};

}  // namespace plumbline::detail::solver
