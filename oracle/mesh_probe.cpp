#include "oracle/mesh_probe.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "oracle/body.hpp"

namespace plumbline::oracle::mesh {
namespace {

/// A share of the sizes of the probe and the target, by which each shadow is widened. A shadow
/// takes under 64 roundings, each of 2^-53 of at most 4 times that sum, so this is 32 times enough.
/// Products of four binary32 numbers neither overflow nor underflow in a double.
constexpr double shadow_margin = 0x1p-40;

/// A squared length. A shorter vector could lose digits to underflow on its way to unit length.
constexpr double shortest_axis = 0x1p-900;

/// Rounds of an iteration that only improves an axis. More would dismiss few more triangles.
constexpr int axis_rounds = 3;

const std::array<Point, 3> coordinate_axes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};

std::optional<Point> as_axis(const Point& v) {
  const double square = dot(v, v);
  if (!(square > shortest_axis && square < unbounded)) return std::nullopt;
  return v * (1 / std::sqrt(square));
}

class CellTarget {
 public:
  explicit CellTarget(const Cell& cell) : min_(cell.min), max_(cell.max) {}

  double size() const { return scale_of(min_, max_); }
  Point middle() const { return (min_ + max_) / 2; }
  const std::array<Point, 3>& edges() const { return coordinate_axes; }

  /// Its own are the coordinate axes, which every target has.
  template <class Use>
  bool with_own_axes(const Use& /*use*/) const {
    return true;
  }

  std::pair<double, double> shadow(const Point& axis) const {
    const Point half = (max_ - min_) / 2;
    const double reach = dot(half, {std::abs(axis.x), std::abs(axis.y), std::abs(axis.z)});
    const double level = dot(middle(), axis);
    return {level - reach, level + reach};
  }

  Point nearest(const Point& point) const {
    return {std::clamp(point.x, min_.x, max_.x), std::clamp(point.y, min_.y, max_.y),
            std::clamp(point.z, min_.z, max_.z)};
  }

 private:
  Point min_;
  Point max_;
};

class TriangleTarget {
 public:
  explicit TriangleTarget(const Triangle& triangle)
      : a_(triangle.a),
        b_(triangle.b),
        c_(triangle.c),
        edges_{b_ - a_, c_ - b_, a_ - c_},
        normal_(as_axis(cross(edges_[0], edges_[1])).value_or(Point{})) {}

  double size() const { return scale_of(a_, b_, c_); }
  Point middle() const { return (a_ + b_ + c_) / 3; }
  const std::array<Point, 3>& edges() const { return edges_; }

  template <class Use>
  bool with_own_axes(const Use& use) const {
    return use(normal_) && std::ranges::all_of(edges_, [&](const Point& edge) {
             return use(cross(normal_, edge));
           });
  }

  std::pair<double, double> shadow(const Point& axis) const {
    return std::minmax({dot(a_, axis), dot(b_, axis), dot(c_, axis)});
  }

  Point nearest(const Point& point) const {
    return minkowski::foot_on({a_, b_, c_}, 3, normal_, point, 0).point;
  }

 private:
  Point a_;
  Point b_;
  Point c_;
  std::array<Point, 3> edges_;
  Point normal_;
};

}  // namespace

Probe::Probe(const Point& center, double radius)
    : center_(center), radius_(radius), size_(magnitude(center) + radius) {}

Probe Probe::of(const Shape& shape) {
  const minkowski::Body body(shape);
  Probe probe(body.position(), body.radius());
  probe.size_ += body.reach();
  const auto add_side = [&](const Point& axis) {
    const double high = body.farthest_offset(axis);
    const double low = -body.farthest_offset(-axis);
    probe.center_ = probe.center_ + axis * ((low + high) / 2);
    probe.sides_[probe.side_count_++] = {axis, (high - low) / 2};
  };
  if (const auto* capsule = std::get_if<Capsule>(&shape)) {
    const Point half = (Point(capsule->b) - capsule->a) / 2;
    probe.center_ = half + capsule->a;
    if (const auto axis = as_axis(half)) probe.sides_[probe.side_count_++] = {*axis, length(half)};
  } else if (body.has_corners()) {
    const auto norm = minkowski::squared_norm<double>(body.rotation());
    for (const Point& axis : minkowski::turned_axes<Point, double>(body.rotation())) {
      add_side(axis / norm);
    }
  }
  return probe;
}

Probe Probe::moving(const Point& motion, double start, double end) const {
  Probe probe = *this;
  probe.motion_ = motion;
  probe.start_ = start;
  probe.end_ = end;
  return probe;
}

template <class Target>
Probe::Window Probe::window(const Target& target, const Point& axis, double margin) const {
  double reach = radius_ + margin;
  for (std::size_t i = 0; i < side_count_; ++i) {
    reach += sides_[i].half * std::abs(dot(sides_[i].axis, axis));
  }
  const auto [low, high] = target.shadow(axis);
  const double level = dot(center_, axis);
  return {low - level - reach, high - level + reach};
}

template <class Target, class Use>
bool Probe::with_each_axis(const Target& target, const Use& use) const {
  const auto along = [&](const Point& v) {
    const std::optional<Point> axis = as_axis(v);
    return !axis || use(*axis);
  };
  const auto across_edges = [&](const Point& v) {
    return std::ranges::all_of(target.edges(),
                               [&](const Point& edge) { return along(cross(v, edge)); });
  };
  if (!std::ranges::all_of(coordinate_axes, use) || !target.with_own_axes(along)) return false;
  const bool sweeps = start_ < end_;
  for (std::size_t i = 0; i < side_count_; ++i) {
    const Point& axis = sides_[i].axis;
    if (!use(axis) || !across_edges(axis)) return false;
    if (sweeps && !along(cross(axis, motion_))) return false;
  }
  return !sweeps || across_edges(motion_);
}

// Each round projects on one of the two, and then on the other.
template <class Target>
Point Probe::way_from(const Target& target, double start, double end) const {
  const bool sweeps = start < end && motion_ != Point{};
  const int rounds = sweeps || side_count_ > 0 ? axis_rounds : 1;
  Point on_target = target.middle();
  Point own;
  Point offset;
  for (int round = 0; round < rounds; ++round) {
    const Point to_target = on_target - center_;
    const double t =
        sweeps ? std::clamp(dot(to_target - offset, motion_) / dot(motion_, motion_), start, end)
               : start;
    offset = {};
    for (std::size_t i = 0; i < side_count_; ++i) {
      const auto& [axis, half] = sides_[i];
      offset = offset + axis * std::min(std::max(dot(to_target - motion_ * t, axis), -half), half);
    }
    own = center_ + motion_ * t + offset;
    on_target = target.nearest(own);
  }
  return own - on_target;
}

template <class Target>
double Probe::earliest_in(const Target& target) const {
  // When they meet, the probe has moved no farther than this sum on any axis. So the margin also
  // covers the rounding of its rate, however long the motion is.
  const double margin = shadow_margin * (size_ + target.size());
  double first = start_;
  double last = end_;
  const auto narrow = [&](const Point& axis) {
    const auto [low, high] = window(target, axis, margin);
    const double rate = dot(motion_, axis);
    if (rate == 0) return low <= 0 && high >= 0;
    first = std::max(first, (rate > 0 ? low : high) / rate);
    last = std::min(last, (rate > 0 ? high : low) / rate);
    return first <= last;
  };
  if (!with_each_axis(target, narrow)) return unbounded;
  for (int round = 0; round < axis_rounds && radius_ > 0; ++round) {
    const std::optional<Point> axis = as_axis(way_from(target, first, first));
    const double before = first;
    if (axis && !narrow(*axis)) return unbounded;
    if (first == before) break;
  }
  return first;
}

template <class Target>
double Probe::deepest_in(const Target& target) const {
  const double margin = shadow_margin * (size_ + target.size() + magnitude(motion_) * end_);
  double depth = unbounded;
  const auto lower = [&](const Point& axis) {
    const auto [low, high] = window(target, axis, margin);
    const double rate = dot(motion_, axis);
    const auto [back, ahead] = std::minmax({rate * start_, rate * end_});
    depth = std::min({depth, high - back, ahead - low});
    return true;
  };
  const std::optional<Point> way = as_axis(way_from(target, start_, end_));
  if (way) lower(*way);
  // The way to a single point is the best axis, unless it is so short that rounding turns it.
  const bool is_ball = side_count_ == 0 && start_ == end_;
  if (!is_ball || depth >= radius_) with_each_axis(target, lower);
  return depth;
}

double Probe::earliest(const Cell& target) const { return earliest_in(CellTarget(target)); }
double Probe::earliest(const Triangle& target) const { return earliest_in(TriangleTarget(target)); }
double Probe::deepest(const Cell& target) const { return deepest_in(CellTarget(target)); }
double Probe::deepest(const Triangle& target) const { return deepest_in(TriangleTarget(target)); }

}  // namespace plumbline::oracle::mesh
