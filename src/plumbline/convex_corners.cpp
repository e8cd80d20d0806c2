// The corners of a convex region.
//
// Testing every triple against every plane takes n⁴ steps. Instead the line of each pair is clipped
// once, exactly, to the region grown by `hull_band`. A third plane makes a corner if it crosses
// what is left. For most pairs nothing is left after a few planes.

#include <algorithm>
#include <limits>
#include <stdexcept>
#include <string>
#include <utility>

#include "plumbline/convex.hpp"
#include "plumbline/detail/formulas.hpp"
#include "plumbline/detail/refuse.hpp"

namespace plumbline {
namespace {

using namespace detail;

// The planes a and b meet in a line, whose direction is a.normal × b.normal.

constexpr auto direction = [](const auto& a, const auto& b) { return cross(a.normal, b.normal); };
constexpr auto moment = [](const auto& a, const auto& b) {
  return b.normal * a.d - a.normal * b.d;
};

/// Positive if the line heads out of c.
constexpr auto triple_product = [](const auto& a, const auto& b, const auto& c) {
  return dot(direction(a, b), c.normal);
};

/// The point scaled / weight.
template <class Vector, class Weight>
struct WeightedPoint {
  Vector scaled;
  Weight weight;
};

template <class Vector, class Weight>
WeightedPoint(Vector, Weight) -> WeightedPoint<Vector, Weight>;

/// Where the line is `level` above c. The weight is the triple product.
constexpr auto meeting = [](const auto& a, const auto& b, const auto& c, const auto& level) {
  return WeightedPoint{direction(a, b) * (c.d + level) + cross(moment(a, b), c.normal),
                       triple_product(a, b, c)};
};

/// n·point - d - level, times the point's weight. Degree 4 at a meeting.
constexpr auto weighted_height = [](const auto& point, const auto& plane, const auto& level) {
  return dot(plane.normal, point.scaled) - (plane.d + level) * point.weight;
};

/// Positive if the line's point nearest the origin is more than `level` above c. Degree 5.
constexpr auto line_height = [](const auto& a, const auto& b, const auto& c, const auto& level) {
  const auto dir = direction(a, b);
  return weighted_height(WeightedPoint{cross(moment(a, b), dir), dot(dir, dir)}, c, level);
};

/// What a plane does to an Edge.
enum class Cut { nothing, part, all };

/// The part of the line of two planes that is at most `band` above each plane that has clipped it.
class Edge {
 public:
  /// The planes must not be parallel, and must outlive the edge, as must those that clip it.
  Edge(const Plane& a, const Plane& b, float band) : a_(a), b_(b), band_(band) {}

  /// Whether the edge has two ends, both below the plane, which then can neither clip nor meet it.
  bool lies_below(const Plane& plane) const {
    return first_.plane != nullptr && last_.plane != nullptr && side_of(first_, plane, 0) < 0 &&
           side_of(last_, plane, 0) < 0;
  }

  /// After Cut::all the edge is of no more use.
  Cut clip(const Plane& plane) {
    const Sign heading = sign_of(triple_product, a_, b_, plane);
    if (heading == 0)
      return sign_of(line_height, a_, b_, plane, band_) > 0 ? Cut::all : Cut::nothing;
    End& highest = heading > 0 ? last_ : first_;
    const End& lowest = heading > 0 ? first_ : last_;
    if (highest.plane != nullptr && side_of(highest, plane, band_) <= 0) return Cut::nothing;
    if (lowest.plane != nullptr && side_of(lowest, plane, band_) > 0) return Cut::all;
    highest = {&plane, heading, filtered(meeting, a_, b_, plane, band_)};
    return Cut::part;
  }

  /// Whether the plane meets the edge, with a triple product that is not zero, and is at least
  /// `least_triple` in magnitude.
  bool has_corner_on(const Plane& plane, float least_triple) const {
    constexpr auto excess = [](const auto& a, const auto& b, const auto& c, const auto& level) {
      return triple_product(a, b, c) - level;
    };
    const Sign heading = sign_of(triple_product, a_, b_, plane);
    const float level = heading > 0 ? least_triple : -least_triple;
    return heading != 0 && heading * sign_of(excess, a_, b_, plane, level) >= 0 &&
           (first_.plane == nullptr || heading * side_of(first_, plane, 0) <= 0) &&
           (last_.plane == nullptr || heading * side_of(last_, plane, 0) >= 0);
  }

 private:
  /// Where the line is `band` above `plane`. With no plane, the edge does not end.
  struct End {
    const Plane* plane = nullptr;
    Sign weight_sign = 0;
    decltype(filtered(meeting, Plane{}, Plane{}, Plane{}, 0.0F)) estimate{};
  };

  /// The sign of the end's height over `level` above the plane.
  Sign side_of(const End& end, const Plane& plane, float level) const {
    constexpr auto height = [](const auto& a, const auto& b, const auto& c, const auto& band,
                               const auto& p, const auto& over) {
      return weighted_height(meeting(a, b, c, band), p, over);
    };
    const auto estimate =
        weighted_height(end.estimate, lift(AsFiltered{}, plane), to_filtered(level));
    return end.weight_sign *
           settled_sign(estimate, height, a_, b_, *end.plane, band_, plane, level);
  }

  const Plane& a_;
  const Plane& b_;
  float band_;
  End first_;
  End last_;
};

/// Finds the planes that make a corner with a pair, for one pair of a list after another.
class CornerSearch {
 public:
  CornerSearch(std::span<const Plane> planes, const Tolerances& tolerances)
      : band_(tolerances.hull_band), least_triple_(tolerances.hull_triple) {
    clippers_.reserve(planes.size());
    thirds_.reserve(planes.size());
    for (const Plane& plane : planes) clippers_.push_back(&plane);
  }

  /// Those that come before `b` in the list, the last first. Valid until the next call.
  [[gnu::flatten]] std::span<const Plane* const> third_planes(const Plane& a, const Plane& b) {
    constexpr auto spread = [](const auto&... pair) { return length_squared(direction(pair...)); };
    if (sign_of(spread, a, b) == 0) return {};
    Edge edge(a, b, band_);
    thirds_.clear();
    for (auto next = clippers_.begin(); next != clippers_.end(); ++next) {
      const Plane* plane = *next;
      if (plane == &a || plane == &b || edge.lies_below(*plane)) continue;
      const Cut cut = edge.clip(*plane);
      if (cut != Cut::nothing) std::rotate(clippers_.begin(), next, next + 1);
      if (cut == Cut::all) return {};
      if (plane < &b) thirds_.push_back(plane);
    }
    std::erase_if(thirds_, [&](const Plane* c) { return !edge.has_corner_on(*c, least_triple_); });
    std::sort(thirds_.rbegin(), thirds_.rend());
    return thirds_;
  }

 private:
  float band_;
  float least_triple_;
  /// A plane that cuts one edge of a face is likely to cut the next, so it moves to the front. The
  /// order changes no result.
  std::vector<const Plane*> clippers_;
  std::vector<const Plane*> thirds_;
};

/// A lower bound on |d|/|n|, for a normal that is not zero.
float scale_of(const Plane& plane) {
  return std::min(std::abs(plane.d) / largest(plane.normal), std::numeric_limits<float>::max()) / 2;
}

[[gnu::flatten]] Vec3 corner_of(const Plane& a, const Plane& b, const Plane& c) {
  constexpr auto corner = [](const auto&... where) {
    const auto point = meeting(where...);
    return point.scaled / point.weight;
  };
  return rounded(corner, std::max({scale_of(a), scale_of(b), scale_of(c)}), a, b, c, 0.0F);
}

}  // namespace

std::optional<std::vector<Vec3>> try_compute_convex_mesh_points(std::span<const Plane> planes,
                                                                const Tolerances& tolerances) {
  if (planes.size() > max_mesh_planes) return std::nullopt;
  std::vector<Vec3> corners;
  for (const Plane& plane : planes) {
    if (!all_finite(plane, tolerances.hull_band, tolerances.hull_triple)) return corners;
  }
  CornerSearch search(planes, tolerances);
  for (std::size_t i = planes.size(); i-- > 2;) {
    for (std::size_t j = i; j-- > 1;) {
      for (const Plane* third : search.third_planes(planes[i], planes[j])) {
        if (corners.size() == max_mesh_points) return std::nullopt;
        corners.push_back(corner_of(planes[i], planes[j], *third));
      }
    }
  }
  return corners;
}

std::vector<Vec3> compute_convex_mesh_points(std::span<const Plane> planes,
                                             const Tolerances& tolerances) {
  if (auto corners = try_compute_convex_mesh_points(planes, tolerances)) return std::move(*corners);
  const std::string problem =
      planes.size() > max_mesh_planes
          ? "number at most " + std::to_string(max_mesh_planes) + ", but there are " +
                std::to_string(planes.size())
          : "give at most " + std::to_string(max_mesh_points) + " points, but give more";
  refuse<std::length_error>("compute_convex_mesh_points: planes must " + problem);
}

}  // namespace plumbline
