// A ray at six half-spaces, which may have no point in common, or no bound.

#include <algorithm>
#include <cmath>
#include <vector>

#include "oracle/ray_encounter.hpp"

namespace plumbline::oracle::ray {
namespace {

/// The distance from a unit vector to the sums of two others with weights that are not negative.
double distance_to_wedge(const Point& v, const Point& first, const Point& second) {
  const Point across = cross(first, second);
  const bool is_between = dot(cross(first, v), across) > 0 && dot(cross(v, second), across) > 0;
  return is_between ? std::abs(dot(v, across)) / length(across) : unbounded;
}

bool is_in_cone(const Point& v, const Point& a, const Point& b, const Point& c) {
  // Below this the three are in one plane but for rounding, and their wedges are all of the cone.
  constexpr double least_volume = 0x1p-40;
  const double volume = dot(cross(a, b), c);
  return std::abs(volume) > least_volume && dot(cross(a, b), v) * volume >= 0 &&
         dot(cross(b, c), v) * volume >= 0 && dot(cross(c, a), v) * volume >= 0;
}

class WithFrustum final : public Encounter {
 public:
  WithFrustum(const Vec3& from, const Vec3& dir, const Frustum& frustum)
      : from_(from), dir_(dir), scale_(magnitude(from_)) {
    for (const auto& [normal, w] : frustum.planes) {
      const Vector inward(normal);
      const Exact level = dot(inward, Vector(from)) + w;
      const double size = length(Point(normal));
      scale_ = scale_of(scale_, magnitude_of_plane(normal, w));
      if (size > 0) {
        sides_.push_back({level, dot(inward, Vector(dir)), (Point{} - normal) / size, w / size});
      } else if (w < 0) {
        has_no_room_ = true;
      }
    }
  }

  double scale() const override { return scale_; }
  bool has_corners() const override { return true; }

  Entry entry(double max_t) const override {
    if (has_no_room_) return {};
    const Side* last = nullptr;
    for (const Side& side : sides_) {
      if (side.level.sign() >= 0) continue;
      if (side.rate.sign() <= 0) return {};
      if (last == nullptr || side.crossing() > last->crossing()) last = &side;
    }
    if (last == nullptr) return {true};
    const Side* const way_out = first_left();
    const Fraction t = last->crossing();
    if (is_after(t, max_t) || (way_out != nullptr && t > way_out->crossing())) return {};
    cast::Impact impact = impact_at(*last);
    impact.t = time_of_hit({t.numerator, 0, t.denominator});
    return {false, impact};
  }

  Answer exit(double max_t) const override {
    const Side* const way_out = first_left();
    if (way_out == nullptr || is_after(way_out->crossing(), max_t)) return std::nullopt;
    return impact_at(*way_out);
  }

  bool only_touches(double max_t) const override {
    Fraction start{0};
    for (const Side& side : sides_) {
      if (side.rate.sign() == 0 && side.level.sign() == 0) return true;
      if (side.rate.sign() > 0) start = std::max(start, side.crossing());
    }
    // A ray of one point only touches if that is on a plane.
    if (max_t == 0) {
      return std::ranges::any_of(sides_, [](const Side& side) { return side.level.sign() == 0; });
    }
    const Side* const way_out = first_left();
    return (way_out != nullptr && start == way_out->crossing()) ||
           (max_t < unbounded && start == Fraction{max_t});
  }

  // The planes move by the depth. At a distance L along the ray, a turn of `dir` by the same share
  // adds L / S times as much, so the depth there counts S / (S + L) times. That is linear in
  // s = L / (S + L) for each plane, and the least of them is greatest at an end or where two cross.
  double depth_between(double start, double end) const override {
    if (has_no_room_) return -unbounded;
    const double size = std::max(scale_, 0x1p-126);
    const double speed = length(dir_);
    const auto share_at = [&](double t) { return speed == 0 ? 0 : 1 / (1 + size / (t * speed)); };
    std::vector<std::pair<double, double>> lines;  // The depth at s = 0, and its slope.
    for (const Side& side : sides_) {
      const double depth = -side.height_of(from_);
      lines.emplace_back(depth, (speed == 0 ? 0 : -size * dot(side.outward, dir_) / speed) - depth);
    }
    const auto depth_at = [&](double s) {
      s = std::clamp(s, share_at(start), share_at(end));
      double least = unbounded;
      for (const auto& [depth, slope] : lines) least = std::min(least, depth + s * slope);
      return least;
    };
    double deepest = std::max(depth_at(0), depth_at(1));
    for (const auto& p : lines) {
      for (const auto& q : lines) {
        if (p.second <= q.second) continue;
        deepest = std::max(deepest, depth_at((q.first - p.first) / (p.second - q.second)));
      }
    }
    return deepest;
  }

  double height_of(const Point& point) const override {
    double highest = has_no_room_ ? unbounded : -unbounded;
    for (const Side& side : sides_) highest = std::max(highest, side.height_of(point));
    return highest * nearness(point);
  }

  /// A normal that is rounded may leave an unbounded frustum beyond its plane by any length.
  double overhang(const Point& point, const Point& normal) const override {
    return normal_error(point, normal);
  }

  // The normal is a sum of those of up to three planes through the point.
  double normal_error(const Point& point, const Point& normal) const override {
    const auto off_plane = [&](const Side& side) {
      return std::abs(side.height_of(point)) * nearness(point);
    };
    double least = unbounded;
    for (auto a = sides_.begin(); a != sides_.end(); ++a) {
      least = std::min(least, std::max(off_plane(*a), lever() * length(normal - a->outward)));
      for (auto b = sides_.begin(); b != a; ++b) {
        const double off_edge = std::max(off_plane(*a), off_plane(*b));
        if (off_edge >= least) continue;
        least = std::min(
            least, std::max(off_edge, lever() * distance_to_wedge(normal, a->outward, b->outward)));
        for (auto c = sides_.begin(); c != b; ++c) {
          if (!is_in_cone(normal, a->outward, b->outward, c->outward)) continue;
          least = std::min(least, std::max(off_edge, off_plane(*c)));
        }
      }
    }
    return least;
  }

  /// A plane's normal moves by a share of its length.
  double lever() const override { return std::max(scale_, 0x1p-126); }

 private:
  struct Side {
    Exact level;  ///< At `from`; positive inside.
    Exact rate;   ///< Of the level, in t.
    Point outward;
    double offset;

    Fraction crossing() const { return fraction(-level, rate); }
    double height_of(const Point& point) const { return dot(outward, point) - offset; }
  };

  static bool is_after(const Fraction& t, double max_t) {
    return max_t < unbounded && t > Fraction{max_t};
  }

  /// A point that is far beyond the input counts toward its own S (JUDGE-3).
  double nearness(const Point& point) const {
    return lever() / std::max(lever(), magnitude(point));
  }

  const Side* first_left() const {
    const Side* first = nullptr;
    for (const Side& side : sides_) {
      if (side.rate.sign() >= 0) continue;
      if (first == nullptr || side.crossing() < first->crossing()) first = &side;
    }
    return first;
  }

  cast::Impact impact_at(const Side& side) const {
    const Fraction t = side.crossing();
    return {to_double(t),
            to_point(Vector(from_) * t.denominator + Vector(dir_) * t.numerator, t.denominator),
            side.outward};
  }

  Point from_;
  Point dir_;
  double scale_;
  std::vector<Side> sides_;   ///< Those that have a normal.
  bool has_no_room_ = false;  ///< One that has none holds no point.
};

}  // namespace

std::unique_ptr<Encounter> encounter_of_frustum(const Vec3& from, const Vec3& dir,
                                                const Frustum& frustum) {
  return std::make_unique<WithFrustum>(from, dir, frustum);
}

}  // namespace plumbline::oracle::ray
