// `classify.*` and `side.*`. A frustum's planes are really moved, and its corners are found again.

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include "tests/nearby/solids.hpp"

namespace plumbline::conform::nearby {
namespace {

/// A share of a corner's size: far above the rounding of long doubles, and far below a unit.
constexpr Real corner_noise = 0x1p-44;

/// The points with `inward`·p + `w` ≥ 0. `inward` is a unit vector, or zero.
struct Barrier {
  Vec inward;
  Real w;
  Real size;  ///< Of the numbers that place it.

  Real level(Vec point) const { return dot(inward, point) + w; }
};

Barrier barrier_of(Vec normal, Real w) {
  if (normal == Vec{}) return {normal, w < 0 ? -plain::infinity<Real> : plain::infinity<Real>, 0};
  return {unit(normal), w / length(normal), std::abs(w) / length(normal)};
}

Vec meeting_point(const Barrier& a, const Barrier& b, const Barrier& c, Vec moves = {}) {
  const Vec across = cross(b.inward, c.inward);
  return (across * (a.w + moves.x) + cross(c.inward, a.inward) * (b.w + moves.y) +
          cross(a.inward, b.inward) * (c.w + moves.z)) *
         (-1 / dot(a.inward, across));
}

/// A corner, and the places to which a move of the input can take it.
struct Spot {
  std::vector<Vec> places;
  Real size;
};

/// The corners of a region. Each of their three planes moves both ways, by `share` of their size.
std::vector<Spot> spots_of(const std::vector<Barrier>& all, Real share) {
  std::vector<Spot> spots;
  for (auto a = all.begin(); a != all.end(); ++a) {
    for (auto b = a + 1; b != all.end(); ++b) {
      for (auto c = b + 1; c != all.end(); ++c) {
        const Vec corner = meeting_point(*a, *b, *c);
        const Real size = largest(corner);
        const auto admits = [&](const Barrier& each) {
          return each.level(corner) >= -corner_noise * size;
        };
        if (!std::isfinite(size) || !std::ranges::all_of(all, admits)) continue;
        Spot& spot = spots.emplace_back(Spot{{corner}, size});
        if (share == 0) continue;
        for (const Vec moves : corners_between({-1, -1, -1}, {1, 1, 1})) {
          spot.places.push_back(meeting_point(*a, *b, *c, moves * (share * size)));
        }
      }
    }
  }
  return spots;
}

/// An argument of either query.
struct Operand {
  Operand(const Trial& trial, std::size_t index)
      : kind(trial.request.operation->arguments.item(index).name), share(trial.share) {
    const Value& value = trial.arg(index);
    if (is_frustum()) {
      read_frustum(value);
      return;
    }
    const bool is_point = std::holds_alternative<Point>(value.data);
    solid =
        is_point ? Solid{{vec(value)}, 0, largest(vec(value))} : Solid::of_argument(trial, index);
    solid.scale = std::max(solid.scale, Real(0x1p-126));
    for (const Vec point : solid.points) spots.push_back({{point}, solid.scale});
    if (kind != "box" && kind != "bounds") return;
    for (const Vec axis : {Vec{1, 0, 0}, Vec{0, 1, 0}, Vec{0, 0, 1}}) {
      const Vec own = kind == "box" ? turned_by(value.items()[2], axis) : axis;
      for (const Vec out : {own, -own}) barriers.push_back({-out, solid.reach(out), solid.scale});
    }
  }

  bool is_frustum() const { return kind == "frustum"; }

  /// Whether some place of a spot has a `height` of at least zero, once a shape of `size` moves.
  template <class Height>
  bool may_reach(const Spot& spot, Real size, const Height& height) const {
    const Real step = share * std::max({size, spot.size, Real(0x1p-126)});
    return std::ranges::any_of(spot.places, [&](Vec place) { return height(place) >= -step; });
  }

  /// Whether all of it may be inside a barrier.
  bool may_be_within(const Barrier& barrier) const {
    return std::ranges::all_of(spots, [&](const Spot& spot) {
      return may_reach(spot, barrier.size, [&](Vec p) { return barrier.level(p) - solid.radius; });
    });
  }

  /// Whether some of it may be inside a barrier.
  bool may_enter(const Barrier& barrier) const {
    return std::ranges::any_of(spots, [&](const Spot& spot) {
      return may_reach(spot, barrier.size, [&](Vec p) { return barrier.level(p) + solid.radius; });
    });
  }

  /// Zero if it has none.
  Real smallest_corner_on(const Barrier& barrier) const {
    Real smallest = plain::infinity<Real>;
    for (const auto& [places, size] : spots) {
      if (barrier.level(places[0]) <= corner_noise * size) smallest = std::min(smallest, size);
    }
    return std::isfinite(smallest) ? smallest : 0;
  }

  std::string_view kind;
  Real share;
  Solid solid;  ///< Of a frustum, only its scale.
  std::vector<Barrier> barriers;
  std::vector<Spot> spots;

 private:
  void read_frustum(const Value& value) {
    for (const Value& plane : value.items()) {
      const auto& n = plane.items();
      barriers.push_back(barrier_of({real(n[0]), real(n[1]), real(n[2])}, real(n[3])));
    }
    spots = spots_of(barriers, share);
    for (const Spot& spot : spots) solid.scale = std::max(solid.scale, spot.size);
  }
};

Barrier flipped(const Barrier& barrier) { return {-barrier.inward, -barrier.w, barrier.size}; }

/// `sign` is 1 to ask whether a spot of `b` may be in a sphere, and -1 whether it may be out of it.
bool may_lie(int sign, const Operand& sphere, const Operand& b, const Spot& spot) {
  return b.may_reach(spot, sphere.solid.scale, [&](Vec p) {
    return sign * (sphere.solid.radius - b.solid.radius - length(p - sphere.solid.points[0]));
  });
}

bool may_contain(const Operand& a, const Operand& b) {
  if (a.kind == "sphere") {
    return std::ranges::all_of(b.spots, [&](const Spot& spot) { return may_lie(1, a, b, spot); });
  }
  return std::ranges::all_of(a.barriers,
                             [&](const Barrier& each) { return b.may_be_within(each); });
}

bool may_stick_out(const Operand& a, const Operand& b) {
  if (a.kind == "sphere") {
    return std::ranges::any_of(b.spots, [&](const Spot& spot) { return may_lie(-1, a, b, spot); });
  }
  return std::ranges::any_of(a.barriers,
                             [&](const Barrier& each) { return b.may_enter(flipped(each)); });
}

/// Whether they meet once they have grown by a step, or for a `sign` of -1 have shrunk by one.
bool meet_when_moved(int sign, const Operand& a, const Operand& b) {
  if (!a.is_frustum() && !b.is_frustum()) {
    return depth_of(a.solid, b.solid) >= -sign * a.share * std::max(a.solid.scale, b.solid.scale);
  }
  const Operand& other = a.is_frustum() ? b : a;
  const Real scale = other.solid.scale;
  std::vector<Barrier> region;
  for (const Operand* each : {&a, &b}) {
    if (!each->is_frustum()) continue;
    for (Barrier barrier : each->barriers) {
      const Real size = std::max({barrier.size, each->smallest_corner_on(barrier), scale});
      barrier.w += sign * a.share * std::max(size, Real(0x1p-126));
      region.push_back(barrier);
    }
  }
  if (other.is_frustum()) return !spots_of(region, 0).empty();
  // A frustum may be unbounded, but no shape reaches as far as this.
  for (const Vec axis : {Vec{1, 0, 0}, Vec{0, 1, 0}, Vec{0, 0, 1}}) {
    region.insert(region.end(), {{axis, 3 * scale, 0}, {-axis, 3 * scale, 0}});
  }
  Solid part;
  for (const Spot& spot : spots_of(region, 0)) part.points.push_back(spot.places[0]);
  return !part.points.empty() && depth_of(part, other.solid) >= 0;
}

/// JUDGE-15.
bool may_pass_each_plane(const Operand& a, const Operand& b) {
  const Operand& frustum = a.is_frustum() ? a : b;
  const Operand& other = a.is_frustum() ? b : a;
  return frustum.is_frustum() && std::ranges::all_of(frustum.barriers, [&](const Barrier& each) {
           return other.may_enter(each);
         });
}

/// The word that an answer has, or else "true" or "false".
std::string word_of(const Trial& trial) {
  if (!trial.part(0).is_null()) return std::get<std::string>(trial.part(0).data);
  return std::get<bool>(trial.part(1).data) ? "true" : "false";
}

bool containment_holds(const Trial& trial) {
  const Operand a(trial, 0);
  const Operand b(trial, 1);
  const std::string word = word_of(trial);
  if (word == "contains") return may_contain(a, b);
  if (word == "outside" || word == "false") return !meet_when_moved(-1, a, b);
  const bool is_point = std::holds_alternative<Point>(trial.arg(1).data);
  if (word == "intersects" && (is_point || !may_stick_out(a, b))) return false;
  return may_pass_each_plane(a, b) || meet_when_moved(1, a, b);
}

bool side_holds(const Trial& trial) {
  const Flat plane = flat(trial.arg(0));
  const Barrier front = barrier_of(plane.normal, -plane.d);
  const Barrier back = flipped(front);
  const Operand shape(trial, 1);
  const std::string word = word_of(trial);
  if (word == "crossing" || word == "true") return shape.may_enter(front) && shape.may_enter(back);
  return (word != "back" && shape.may_be_within(front)) ||
         (word != "front" && shape.may_be_within(back));
}

}  // namespace

Conditions conditions_of_volumes() {
  return {{"classify", containment_holds}, {"side", side_holds}};
}

}  // namespace plumbline::conform::nearby
