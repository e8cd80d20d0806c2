// What the SIMD filters compute in binary32, each value with a bound on its error. The derivations
// follow bounded.hpp, and hold under flush-to-zero.
//
// Highway compiles the including file once for each instruction set, and this with it. So it has no
// include guard, and comes after <hwy/highway.h>. It needs a target with vectors of a known size.

#include "plumbline/detail/simd_points.hpp"

HWY_BEFORE_NAMESPACE();
namespace plumbline::detail::HWY_NAMESPACE::simd {

/// As Bounded, for each lane.
struct Estimate {
  Floats value;
  Floats error;
};

/// The formulas of triangle_formulas.hpp. Let D = ‖dir‖, S = ‖a - from‖ and E = ‖b - a‖ + ‖c - a‖.
/// The product of the two edges' norms is at most E²/4, and so is the length of the normal N.
struct TriangleWeights {
  Floats depth;   ///< N·(a - from), within 8u·S·E²/4.
  Floats facing;  ///< N·dir, within 8u·D·E²/4.
  Floats at_a;
  Floats at_b;
  Floats at_c;
  Floats error;      ///< Of each weight.
  Floats dir_l1;     ///< D.
  Floats offset_l1;  ///< S.
  Floats edges_l1;   ///< E.
  Mask in_range;     ///< Elsewhere no bound holds.
};

HWY_INLINE TriangleWeights weights_of(const LineQuery& line, const Columns<9>& columns,
                                      std::size_t i) {
  // The worst weight is that of a. The terms of `facing` add up to at most D·E²/4, and those of the
  // other two weights to D·S·E. Each is rounded 8 times in its triple product, and twice after it.
  // So the weight is within 10u·D·E·(S + E).
  // Filter bound:
  constexpr float weight_error = 11 * u;
  // Added to D, S and E. The spare u of a bound is then at least 2^-114, 2^-84 times any one of
  // them, and 2^-54 times any two. An underflow loses 2^-126 times at most two, which is far less.
  // Filter bound:
  constexpr float least_l1_norm = 0x1p-30F;
  // Below this no product of three overflows.
  constexpr float greatest_l1_norm = 0x1p40F;

  const Points dir = all(line.dir);
  const Points a = load(&columns[0], i);
  const Points ab = load(&columns[3], i) - a;
  const Points ac = load(&columns[6], i) - a;
  const Points offset = a - all(line.from);
  const Floats d = l1_norm(dir) + all(least_l1_norm);
  const Floats s = l1_norm(offset) + all(least_l1_norm);
  const Floats e = l1_norm(ab) + l1_norm(ac) + all(least_l1_norm);
  const Mask in_range = s + e + d < all(greatest_l1_norm);

  const Points moment = cross(dir, offset);
  const Points normal = cross(ab, ac);
  const Floats facing = dot(normal, dir);
  const Floats at_b = hn::Neg(dot(moment, ac));
  const Floats at_c = dot(moment, ab);
  const Floats at_a = facing - at_b - at_c;
  const Floats error = all(weight_error) * d * e * (s + e);
  return {dot(normal, offset), facing, at_a, at_b, at_c, error, d, s, e, in_range};
}

/// depth - t·facing, times the sign of `facing`: positive if the plane is crossed beyond `t`.
HWY_INLINE Estimate lead_over(float t, const TriangleWeights& weights) {
  // The terms add up to at most E²·(S + |t|·D)/4. Each is rounded 8 times in its triple product,
  // and at most twice after it. The bound leaves out the 1/4, so that with a large t it overflows
  // before the value does.
  // Filter bound:
  constexpr float lead_error = 11 * u;
  const Floats rate = hn::Abs(weights.facing);
  const Floats sign_bit = hn::Xor(weights.facing, rate);
  const Floats depth = hn::Xor(weights.depth, sign_bit);
  const Floats span = hn::MulAdd(all(std::abs(t)), weights.dir_l1, weights.offset_l1);
  return {hn::NegMulAdd(all(t), rate, depth),
          all(lead_error) * (weights.edges_l1 * weights.edges_l1 * span)};
}

struct SphereGap {
  Floats distance;  ///< Squared.
  Floats limit;     ///< The squared sum of the radii.
  Floats margin;    ///< A bound on the error of their difference. An overflow makes it infinite.
};

/// `radius_sum` may have been rounded once.
HWY_INLINE SphereGap gap_between(const Points& a, const Points& b, Floats radius_sum) {
  // The distance is rounded 5 times. The limit is rounded 3 times: the sum, twice over, and the
  // product. Their difference costs nothing, since rounding cannot carry it past the margin.
  // Filter bound:
  constexpr float error_per_square = 6 * u;
  // 5 steps may each lose 2^-126: the four squares, and the product in the margin.
  // Filter bound:
  constexpr float square_underflow = 8 * least_normal;
  const Points offset = a - b;
  const Floats distance = dot(offset, offset);
  const Floats limit = radius_sum * radius_sum;
  return {distance, limit,
          hn::MulAdd(all(error_per_square), distance + limit, all(square_underflow))};
}

/// A frustum, with what its filter needs of each plane. R is a shape's extent_of.
struct Culler {
  struct Side {
    HalfSpace half;
    Columns<3> p_vertex;
    float error_per_extent;
    float least_error;
    float length;  ///< |n|, rounded once. Only spheres need it.
  };

  std::array<Side, 6> sides;
  float greatest_extent = infinity;  ///< Below this R nothing overflows.

  Culler(const Frustum& frustum, const Columns<6>& columns) {
    // The terms of n·p + w add up to at most ‖n‖·R + |w|. The first is rounded most often, 4 times:
    // its product, and three sums.
    // Filter bound:
    constexpr float error_per_magnitude = 5 * u;
    // 8 steps may each lose 2^-126: six of the height, and the bound's products with |w| and R. The
    // product with ‖n‖ is later multiplied by R, so it gets this allowance too.
    // Filter bound:
    constexpr float height_underflow = 16 * least_normal;
    constexpr float greatest_term = 0x1p126F;
    for (std::size_t k = 0; k < sides.size(); ++k) {
      const auto& [n, w] = frustum.planes[k];
      const float length = std::abs(n.x) + std::abs(n.y) + std::abs(n.z);
      sides[k] = {frustum.planes[k],
                  {columns[n.x > 0 ? 3 : 0], columns[n.y > 0 ? 4 : 1], columns[n.z > 0 ? 5 : 2]},
                  error_per_magnitude * length + height_underflow,
                  error_per_magnitude * std::abs(w) + height_underflow,
                  0};
      const bool in_range = length < greatest_term && std::abs(w) < greatest_term;
      greatest_extent = std::min(greatest_extent, in_range ? greatest_term / (1 + length) : 0);
    }
  }

  /// For spheres, which have no p-vertices.
  explicit Culler(const Frustum& frustum) : Culler(frustum, Columns<6>{}) {
    for (Side& side : sides) {
      const auto normal = widened(side.half.normal);
      side.length = static_cast<float>(std::sqrt(detail::dot(normal, normal)));
    }
  }
};

/// The largest magnitude of a box's coordinates. Wrong only for an empty box, which misses anyway.
HWY_INLINE Floats extent_of(const Points& min, const Points& max) {
  return hn::Max(hn::Max(hn::Max(max.x, max.y), max.z),
                 hn::Neg(hn::Min(hn::Min(min.x, min.y), min.z)));
}

/// n·p + w, for points of shapes with that extent.
HWY_INLINE Estimate height_over(const Culler::Side& side, Floats extent, const Points& p) {
  const Points n = all(side.half.normal);
  return {hn::MulAdd(n.z, p.z, hn::MulAdd(n.y, p.y, hn::MulAdd(n.x, p.x, all(side.half.w)))),
          hn::MulAdd(all(side.error_per_extent), extent, all(side.least_error))};
}

/// The same at the p-vertices of the boxes from `i` on.
HWY_INLINE Estimate height_over(const Culler::Side& side, Floats extent, std::size_t i) {
  return height_over(side, extent, load(side.p_vertex.data(), i));
}

/// For a sphere. Unlike a maximum, a sum keeps a NaN.
HWY_INLINE Floats extent_of(const Points& center, Floats radius) {
  return l1_norm(center) + hn::Abs(radius);
}

/// n·center + w + radius·|n|.
HWY_INLINE Estimate top_over(const Culler::Side& side, const Points& center, Floats radius,
                             Floats extent) {
  // R has room for the new term, which is rounded twice: the length, and the product. The last sum
  // costs nothing, since rounding cannot carry it past the bound. Underflow takes two more steps,
  // and at most 2^-126 from the length.
  const Estimate height = height_over(side, extent, center);
  return {hn::MulAdd(radius, all(side.length), height.value), height.error};
}

/// The nearest number from 0 to 1; 0 for NaN, as from a segment of no length.
HWY_INLINE Floats clamped(Floats t) { return hn::Min(hn::IfThenElseZero(t > all(0), t), all(1)); }

/// How far a linear function with this slope can fall, from `at`, between 0 and 1.
HWY_INLINE Floats greatest_fall(Floats slope, Floats at) {
  return hn::MulSub(slope, at, hn::Min(slope, all(0)));
}

/// As CapsuleGap in quick_capsule.hpp.
struct SegmentGap {
  Floats least;
  Floats most;
  Floats margin;
  Floats limit;   ///< The squared sum of the radii.
  Mask in_range;  ///< Elsewhere no bound holds.
};

/// The method of gap_between in quick_capsule.hpp.
HWY_INLINE SegmentGap gap_between(const Capsule& first, const Columns<7>& columns, std::size_t i) {
  // The steps are the same as there, so 120u·size is enough.
  // Filter bound:
  constexpr float margin_per_size = 512 * u;
  // Underflow may take 2^-126 from each of 5 steps of f, 15 of the fall, which counts twice, and 4
  // of the margin, the limit and the last differences. That makes 39. What it takes from p, q, w
  // or the gap is then multiplied by a length, and is far below either this or u·size.
  // Filter bound:
  constexpr float gap_underflow = 64 * least_normal;
  // No step is over 32 times the size, but for the guess, which may be anything.
  constexpr float greatest_size = 0x1p120F;

  const Points start = load(&columns[0], i);
  const Points p = all(first.b) - all(first.a);
  const Points q = load(&columns[3], i) - start;
  const Points w = all(first.a) - start;
  const Floats pp = dot(p, p);
  const Floats pq = dot(p, q);
  const Floats qq = dot(q, q);
  const Floats pw = dot(p, w);
  const Floats qw = dot(q, w);
  const Floats on_lines = clamped(hn::MulSub(pq, qw, pw * qq) / hn::MulSub(pp, qq, pq * pq));
  const Floats t = clamped(hn::MulAdd(pq, on_lines, qw) / qq);
  const Floats s = clamped(hn::MulSub(pq, t, pw) * (all(1) / pp));

  const Points gap = along(along(w, p, s), q, hn::Neg(t));
  const Floats f = dot(gap, gap);
  const Floats fall = greatest_fall(dot(gap, p), s) + greatest_fall(hn::Neg(dot(gap, q)), t);
  const Floats size = pp + qq + dot(w, w);
  const Floats margin = hn::MulAdd(all(margin_per_size), size, all(gap_underflow));
  const Floats radius_sum = load(columns[6], i) + all(first.radius);
  const Floats limit = radius_sum * radius_sum;
  return {f - margin - (fall + fall), f + margin, margin, limit, size + limit < all(greatest_size)};
}

}  // namespace plumbline::detail::HWY_NAMESPACE::simd
HWY_AFTER_NAMESPACE();
