#include "plumbline/detail/solver/exact_pair.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "plumbline/detail/fallbacks.hpp"

namespace plumbline::detail::solver {
namespace {

using Time = Exact<-384, 288>;

Time exact_time(double t) {
  static_assert(least_time * 0x1p-52 >= 0x1p-384);
  return Time::from([t](Limb* out) { return split_into_limbs(t < least_time ? 0 : t, out); });
}

template <class T>
const T& some();

using Denominator = decltype(some<ExactCore::Denominator>() * some<ExactCore::Denominator>());
using Term = decltype(some<ExactCore::Numerator>() * some<ExactCore::Denominator>());
using Shift = decltype(some<ExactFloat>() * (some<Time>() * some<Denominator>()));

/// Of any two numbers of these types.
template <class A, class B = A>
using Sum = decltype(some<A>() + some<B>());

/// A point of the swept difference, times the product of the two cores' denominators.
using Point = Vector3<Sum<Sum<Term>, Shift>>;
using Edge = Sum<Point>;
using Direction = decltype(cross(some<Edge>(), cross(some<Point>(), some<Edge>())));

template <class Number>
Direction as_direction(const Vector3<Number>& v) {
  return held_as<decltype(Direction::x)>(v);
}

template <class Number>
bool is_zero(const Vector3<Number>& v) {
  return v.x.sign() == 0 && v.y.sign() == 0 && v.z.sign() == 0;
}

Direction no_direction() { return as_direction(to_exact(Vec3::zero)); }

/// `normal` turned to the side that `sign` names, or zero.
template <class Number>
Direction facing(const Vector3<Number>& normal, int sign) {
  if (sign == 0) return no_direction();
  return as_direction(sign > 0 ? normal : -normal);
}

struct Corner {
  Point point;
  int of_a;
  int of_b;
};

/// A simplex. Its corners stay where they are, since they are large.
struct Corners {
  std::array<std::optional<Corner>, 4> slots;

  unsigned used() const {
    unsigned mask = 0;
    for (unsigned i = 0; i < 4; ++i) mask |= unsigned{slots[i].has_value()} << i;
    return mask;
  }

  /// Returns the bit of its slot.
  unsigned add(const Corner& corner) {
    const int slot = std::countr_one(used());
    slots[static_cast<std::size_t>(slot)] = corner;
    return 1U << slot;
  }

  void keep(unsigned subset) {
    for (unsigned i = 0; i < 4; ++i) {
      if ((subset >> i & 1) == 0) slots[i].reset();
    }
  }

  /// The `n`th corner of a subset.
  const Corner& nth(unsigned subset, int n) const {
    for (; n > 0; --n) subset &= subset - 1;
    return *slots[static_cast<std::size_t>(std::countr_zero(subset))];
  }

  /// Whether `test` holds for each point outside the subset.
  bool all_but(unsigned subset, auto test) const {
    for (unsigned i = 0; i < 4; ++i) {
      if (slots[i] && (subset >> i & 1) == 0 && !test(slots[i]->point)) return false;
    }
    return true;
  }
};

/// The larger first, as a good hint needs all of its corners.
constexpr std::array<unsigned, 15> subsets{15, 7, 11, 13, 14, 3, 5, 6, 9, 10, 12, 1, 2, 4, 8};

/// The point of a flat nearest to the origin.
struct Foot {
  Direction direction;  ///< From the origin to it.
  std::array<double, 4> weights;
};

/// Nothing unless all are of one sign, and none is zero.
template <class... Parts>
std::optional<std::array<double, 4>> shares_of(const Parts&... parts) {
  const int sum_of_signs = (parts.sign() + ...);
  if (std::abs(sum_of_signs) != sizeof...(parts)) return std::nullopt;
  const Wide sum = (Wide(parts) + ...);
  return std::array<double, 4>{(Wide(parts) / sum).to_double()...};
}

// Each gives nothing unless the foot on the corners' flat is strictly between them.

[[gnu::noinline]] std::optional<Foot> foot_between(const Point& a, const Point& b) {
  const auto edge = b - a;
  const auto weights = shares_of(dot(b, edge), -dot(a, edge));
  if (!weights) return std::nullopt;
  return Foot{cross(edge, cross(a, edge)), *weights};
}

[[gnu::noinline]] std::optional<Foot> foot_between(const Point& a, const Point& b, const Point& c) {
  const auto normal = cross(b - a, c - a);
  const auto weights =
      shares_of(dot(normal, cross(b, c)), dot(normal, cross(c, a)), dot(normal, cross(a, b)));
  if (!weights) return std::nullopt;
  return Foot{facing(normal, dot(normal, a).sign()), *weights};
}

[[gnu::noinline]] std::optional<Foot> foot_between(const Point& a, const Point& b, const Point& c,
                                                   const Point& d) {
  const auto ab = cross(a, b);
  const auto cd = cross(c, d);
  const auto weights = shares_of(dot(b, cd), -dot(a, cd), dot(d, ab), -dot(c, ab));
  if (!weights) return std::nullopt;
  return Foot{no_direction(), *weights};
}

std::optional<Foot> foot_between(const Corners& corners, unsigned subset) {
  const auto p = [&](int n) -> const Point& { return corners.nth(subset, n).point; };
  switch (std::popcount(subset)) {
    case 1:
      return Foot{as_direction(p(0)), {1}};
    case 2:
      return foot_between(p(0), p(1));
    case 3:
      return foot_between(p(0), p(1), p(2));
    default:
      return foot_between(p(0), p(1), p(2), p(3));
  }
}

/// Keeps the corners that the point nearest the origin lies strictly between, which include those
/// in `needed`. One such subset always exists: its foot is the one that no other corner is below.
Foot reduce(Corners& corners, unsigned needed) {
  const unsigned used = corners.used();
  for (const unsigned subset : subsets) {
    if ((subset & used) != subset || (subset & needed) != needed) continue;
    const std::optional<Foot> foot = foot_between(corners, subset);
    if (!foot) continue;
    const Point& base = corners.nth(subset, 0).point;
    if (corners.all_but(subset, [&](const Point& other) {
          return dot(foot->direction, other - base).sign() >= 0;
        })) {
      corners.keep(subset);
      return *foot;
    }
  }
  std::abort();
}

/// What is left of `target` beyond its projection on one or two rays from the origin. Nothing
/// unless the projection is strictly between them.
[[gnu::noinline]] std::optional<Direction> residual_of(const Vector3<ExactFloat>& target,
                                                       const Corners& rays, unsigned subset) {
  const Point& a = rays.nth(subset, 0).point;
  if (std::popcount(subset) == 1) {
    if (dot(target, a).sign() <= 0) return std::nullopt;
    return as_direction(cross(a, cross(target, a)));
  }
  const Point& b = rays.nth(subset, 1).point;
  const auto normal = cross(a, b);
  if (dot(normal, cross(target, b)).sign() <= 0 || dot(normal, cross(a, target)).sign() <= 0) {
    return std::nullopt;
  }
  return facing(normal, dot(normal, target).sign());
}

/// As `reduce`, for the cone of up to three rays. The residual is zero if `target` is in it.
Direction reduce_cone(const Vector3<ExactFloat>& target, Corners& rays, unsigned needed) {
  const unsigned used = rays.used();
  for (const unsigned subset : subsets) {
    if ((subset & used) != subset || (subset & needed) == 0 || std::popcount(subset) > 2) continue;
    const std::optional<Direction> residual = residual_of(target, rays, subset);
    if (residual && rays.all_but(subset, [&](const Point& other) {
          return dot(*residual, other).sign() <= 0;
        })) {
      rays.keep(subset);
      return *residual;
    }
  }
  return no_direction();
}

}  // namespace

/// The Minkowski difference, with `a` swept between two times.
class ExactPair::Swept {
 public:
  Swept(const ExactPair& exact, Sweep sweep)
      : denominator(exact.a_.denominator() * exact.b_.denominator()),
        motion(to_exact(exact.motion_)),
        exact_(exact),
        start_(motion * (exact_time(sweep.from) * denominator)),
        end_(motion * (exact_time(sweep.to) * denominator)) {}

  [[gnu::noinline]] Corner corner(int of_a, int of_b, bool at_end) const {
    const ExactCore& a = exact_.a_;
    const ExactCore& b = exact_.b_;
    return {a.numerator(of_a) * b.denominator() - b.numerator(of_b) * a.denominator() +
                (at_end ? end_ : start_),
            of_a, of_b};
  }

  [[gnu::noinline]] Corner lowest(const Direction& direction) const {
    return corner(exact_.a_.farthest(-direction), exact_.b_.farthest(direction),
                  dot(direction, motion).sign() < 0);
  }

  Denominator denominator;
  Vector3<ExactFloat> motion;

 private:
  const ExactPair& exact_;
  Vector3<Shift> start_;
  Vector3<Shift> end_;
};

ExactPair::ExactPair(const Pair& pair, const Vec3& motion) noexcept
    : pair_(pair), a_(pair.shape_a), b_(pair.shape_b, pair.pose_b), motion_(motion) {
  note(Fallback::limbs);
}

ExactGap ExactPair::gap(Sweep sweep, const Simplex& hint) const noexcept {
  const Swept difference(*this, sweep);
  Corners corners;
  for (std::size_t i = 0; i < hint.size; ++i) {
    corners.add(difference.corner(hint.vertices[i].of_a, hint.vertices[i].of_b, true));
  }
  if (hint.size == 0) corners.add(difference.corner(0, 0, true));

  Foot foot = reduce(corners, 0);
  const auto base = [&]() -> const Point& { return corners.nth(corners.used(), 0).point; };
  while (!is_zero(foot.direction)) {
    const Corner next = difference.lowest(foot.direction);
    if (dot(foot.direction, next.point - base()).sign() >= 0) break;
    foot = reduce(corners, corners.add(next));
  }

  ExactGap gap;
  gap.simplex.weights = foot.weights;
  for (const std::optional<Corner>& corner : corners.slots) {
    if (!corner) continue;
    const Vector point = pair_.a.point(corner->of_a) - pair_.b.point(corner->of_b);
    gap.simplex.add({point, corner->of_a, corner->of_b});
  }
  const auto radius_sum = to_exact(a_.radius()) + to_exact(b_.radius());
  gap.cores_meet = is_zero(foot.direction);
  if (gap.cores_meet) {
    gap.sign = -radius_sum.sign();
    return gap;
  }
  const auto height = dot(foot.direction, base());
  const auto squared_length = length_squared(foot.direction);
  gap.sign = (square(height) - square(radius_sum * difference.denominator) * squared_length).sign();
  gap.is_closing = dot(foot.direction, difference.motion).sign() < 0;
  gap.distance = (Wide(height) / (sqrt(squared_length) * difference.denominator)).to_double();
  gap.normal = unit_along(foot.direction);
  return gap;
}

// They resist if `direction` is in the cone that the difference spans from the origin. This finds
// the nearest point of that cone, as `gap` finds that of the difference.
bool ExactPair::cores_resist(Sweep sweep, const Vec3& direction) const noexcept {
  const Swept difference(*this, sweep);
  const auto target = to_exact(direction);
  Corners rays;
  for (Direction residual = as_direction(target); !is_zero(residual);) {
    const Corner next = difference.lowest(-residual);
    if (dot(residual, next.point).sign() <= 0) return false;
    residual = reduce_cone(target, rays, rays.add(next));
  }
  return true;
}

bool ExactPair::cores_interlock(Sweep sweep, const Vector& normal) const noexcept {
  // Every direction is a sum of multiples of the last four. The first fails soonest.
  const std::array<Vec3, 5> directions{narrowed(-normal), Vec3::right, Vec3::up, Vec3::back,
                                       -Vec3::one};
  return std::all_of(directions.begin(), directions.end(),
                     [&](const Vec3& direction) { return cores_resist(sweep, direction); });
}

}  // namespace plumbline::detail::solver
