// The SIMD filters of the batch queries. Highway compiles this file once for each instruction set.
//
// Here u is 2^-24, and |v| is the sum of the magnitudes of v's coordinates unless a comment says
// otherwise. Each bound has one u more than the roundings that it counts, which covers the terms in
// u² and the bound's own roundings. A step that underflows loses less than 2^-126, even under
// flush-to-zero. A fused multiply-add only drops a rounding, and no number leaves a SIMD filter, so
// the paths may differ in what they are unsure of but never in an answer.

#include <algorithm>
#include <cmath>
#include <limits>

#include "plumbline/detail/kernels.hpp"

// Vectors of unknown size cannot be members. A CPU with SVE uses NEON here.
#ifndef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#endif

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "plumbline/detail/simd_filters_highway.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace plumbline::detail::HWY_NAMESPACE {

// The first two have no real lanes. Vectors without doubles, on ARMv7, flush subnormal input.
#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128 || !HWY_HAVE_FLOAT64 || HWY_HAVE_SCALABLE

SimdFilters target_simd_filters() { return {}; }

#else

namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<float, simd_group>;
using Floats = hn::Vec<Tag>;
using Mask = hn::Mask<Tag>;

constexpr float u = 0x1p-24F;
constexpr float least_normal = std::numeric_limits<float>::min();
constexpr float infinity = std::numeric_limits<float>::infinity();

HWY_INLINE Floats all(float value) { return hn::Set(Tag{}, value); }
HWY_INLINE Mask all_if(bool holds) { return all(holds ? 1 : 0) > all(0); }
HWY_INLINE Mask both(Mask a, Mask b) { return hn::And(a, b); }
HWY_INLINE Mask both(Mask a, Mask b, Mask c) { return hn::And(hn::And(a, b), c); }

struct Points {
  Floats x;
  Floats y;
  Floats z;
};

HWY_INLINE Points all(const Vec3& v) { return {all(v.x), all(v.y), all(v.z)}; }

HWY_INLINE Floats load(const float* column, std::size_t i) { return hn::LoadU(Tag{}, column + i); }

HWY_INLINE Points load(const float* const* columns, std::size_t i) {
  return {load(columns[0], i), load(columns[1], i), load(columns[2], i)};
}

HWY_INLINE Points operator-(const Points& a, const Points& b) {
  return {a.x - b.x, a.y - b.y, a.z - b.z};
}

/// from + t·dir.
HWY_INLINE Points along(const Points& from, const Points& dir, Floats t) {
  return {hn::MulAdd(dir.x, t, from.x), hn::MulAdd(dir.y, t, from.y), hn::MulAdd(dir.z, t, from.z)};
}

HWY_INLINE Floats dot(const Points& a, const Points& b) {
  return hn::MulAdd(a.z, b.z, hn::MulAdd(a.y, b.y, a.x * b.x));
}

HWY_INLINE Points cross(const Points& a, const Points& b) {
  return {hn::MulSub(a.y, b.z, a.z * b.y), hn::MulSub(a.z, b.x, a.x * b.z),
          hn::MulSub(a.x, b.y, a.y * b.x)};
}

/// |v|. Unlike a maximum, it keeps a NaN.
HWY_INLINE Floats l1_norm(const Points& v) { return hn::Abs(v.x) + hn::Abs(v.y) + hn::Abs(v.z); }

HWY_INLINE Mask is_at_most(const Points& a, const Points& b) {
  return both(a.x <= b.x, a.y <= b.y, a.z <= b.z);
}

/// What is sure. Both come from comparisons that NaN fails.
struct Verdict {
  Mask hit;
  Mask miss;
};

/// The formulas of triangle_formulas.hpp. Let D, S and E be |dir|, |a - from| and |b - a| + |c -
/// a|. A triple product is rounded 8 times: 3 differences, 2 products and 3 sums. The magnitudes of
/// its terms add up to at most the product of its vectors' norms.
HWY_INLINE Verdict line_triangle(const LineQuery& line, const Columns<9>& columns, std::size_t i) {
  // The weight of a is 2 sums of all three products, which together are at most D·E·(S + E).
  // Filter bound:
  constexpr float weight_error = 11 * u;
  // depth - t·facing is 2 steps from its products, which are at most E²·(S + t·D).
  // Filter bound:
  constexpr float lead_error = 11 * u;
  // Added to each norm. A bound is then over 2^-114, and all underflow is far below its spare u.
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
  const Floats lowest = hn::Min(hn::Min(at_b, at_c), at_a);
  const Floats highest = hn::Max(hn::Max(at_b, at_c), at_a);
  const Floats error = all(weight_error) * d * e * (s + e);
  const Mask outside = both(in_range, hn::Min(hn::Neg(lowest), highest) > error);
  if (hn::AllTrue(Tag{}, outside)) return {all_if(false), outside};
  const Mask inside = both(in_range, hn::Max(lowest, hn::Neg(highest)) > error);

  // Inside, `facing` is over 3 errors, and so within a tenth of its exact value.
  const Floats rate = hn::Abs(facing);
  const Floats depth = hn::Xor(dot(normal, offset), hn::Xor(facing, rate));
  // Over 4·|N|. So with a large t a margin overflows before the value that it guards.
  const Floats area = e * e;
  const Floats lead = hn::NegMulAdd(all(line.start), rate, depth);
  const Floats margin = all(lead_error) * (area * hn::MulAdd(all(std::abs(line.start)), d, s));
  Mask hit = both(inside, lead > margin, rate + rate > all(std::abs(line.sine)) * (area * d));
  Mask beyond = hn::Neg(lead) > margin;
  if (line.end < infinity) {
    const Floats past = hn::NegMulAdd(all(line.end), rate, depth);
    const Floats end_margin = all(lead_error) * (area * hn::MulAdd(all(std::abs(line.end)), d, s));
    hit = both(hit, hn::Neg(past) > end_margin);
    beyond = hn::Or(beyond, past > end_margin);
  }
  return {hit, hn::Or(outside, both(inside, beyond))};
}

/// Whether `offset` is at most `radius_sum` long, where each has been rounded once. Their squares
/// are rounded 5 and 3 times. An overflow makes the margin infinite.
HWY_INLINE Verdict is_within(const Points& offset, Floats radius_sum, Mask in_domain) {
  // Filter bound:
  constexpr float error_per_square = 6 * u;
  // Four squares and the margin may underflow.
  // Filter bound:
  constexpr float underflow = 8 * least_normal;
  const Floats distance = dot(offset, offset);
  const Floats limit = radius_sum * radius_sum;
  const Floats margin = hn::MulAdd(all(error_per_square), distance + limit, all(underflow));
  return {both(in_domain, limit - distance > margin), distance - limit > margin};
}

HWY_INLINE Verdict sphere_sphere(const Sphere& sphere, const Columns<4>& columns, std::size_t i) {
  const Floats radius = load(columns[3], i);
  return is_within(load(&columns[0], i) - all(sphere.center), radius + all(sphere.radius),
                   both(all_if(sphere.radius >= 0), radius >= all(0)));
}

HWY_INLINE Verdict sphere_box(const Sphere& sphere, const Columns<6>& columns, std::size_t i) {
  const Points min = load(&columns[0], i);
  const Points max = load(&columns[3], i);
  const Points center = all(sphere.center);
  const Points nearest{hn::Min(hn::Max(center.x, min.x), max.x),
                       hn::Min(hn::Max(center.y, min.y), max.y),
                       hn::Min(hn::Max(center.z, min.z), max.z)};
  const Points size = max - min;
  const Mask is_finite = size.x + size.y + size.z < all(infinity);
  return is_within(center - nearest, all(sphere.radius),
                   both(all_if(sphere.radius >= 0), is_at_most(min, max), is_finite));
}

/// Comparisons alone, so nothing is unsure.
HWY_INLINE Verdict box_box(const Bounds& box, const Columns<6>& columns, std::size_t i) {
  const Points min = load(&columns[0], i);
  const Points max = load(&columns[3], i);
  const Mask hit = both(both(is_at_most(min, all(box.max)), is_at_most(all(box.min), max)),
                        is_at_most(min, max), is_at_most(all(box.min), all(box.max)));
  return {hit, hn::Not(hit)};
}

/// A frustum, with what its SIMD filter needs of each plane. For a box whose coordinates are at
/// most R in magnitude, the terms of n·p + w add up to at most |n|·R + |w|, and are rounded 4
/// times.
struct Culler {
  struct Side {
    HalfSpace half;
    Columns<3> p_vertex;
    float error_per_extent;
    float least_error;
  };

  std::array<Side, 6> sides;
  float greatest_extent = infinity;  ///< Below this R nothing overflows.

  Culler(const Frustum& frustum, const Columns<6>& columns) {
    // Filter bound:
    constexpr float error_per_magnitude = 5 * u;
    // Six steps of the height and four of its bound may underflow.
    // Filter bound:
    constexpr float underflow = 16 * least_normal;
    constexpr float greatest_term = 0x1p126F;
    for (std::size_t k = 0; k < sides.size(); ++k) {
      const auto& [n, w] = frustum.planes[k];
      const float length = std::abs(n.x) + std::abs(n.y) + std::abs(n.z);
      sides[k] = {frustum.planes[k],
                  {columns[n.x > 0 ? 3 : 0], columns[n.y > 0 ? 4 : 1], columns[n.z > 0 ? 5 : 2]},
                  error_per_magnitude * length + underflow,
                  error_per_magnitude * std::abs(w) + underflow};
      const bool in_range = length < greatest_term && std::abs(w) < greatest_term;
      greatest_extent = std::min(greatest_extent, in_range ? greatest_term / (1 + length) : 0);
    }
  }
};

HWY_INLINE Verdict frustum_box(const Culler& culler, const Columns<6>& columns, std::size_t i) {
  const Points min = load(&columns[0], i);
  const Points max = load(&columns[3], i);
  // Wrong only for an empty box, which misses anyway.
  const Floats extent = hn::Max(hn::Max(hn::Max(max.x, max.y), max.z),
                                hn::Neg(hn::Min(hn::Min(min.x, min.y), min.z)));
  Floats at_least = all(infinity);
  Floats at_most = all(infinity);
  HWY_UNROLL(6)
  for (const Culler::Side& side : culler.sides) {
    const Points p = load(side.p_vertex.data(), i);
    const Points n = all(side.half.normal);
    const Floats height =
        hn::MulAdd(n.z, p.z, hn::MulAdd(n.y, p.y, hn::MulAdd(n.x, p.x, all(side.half.w))));
    const Floats error = hn::MulAdd(all(side.error_per_extent), extent, all(side.least_error));
    at_least = hn::Min(at_least, height - error);
    at_most = hn::Min(at_most, height + error);
  }
  const Mask in_range = extent < all(culler.greatest_extent);
  return {both(in_range, at_least > all(0), is_at_most(min, max)),
          both(in_range, at_most < all(0))};
}

/// The nearest number from 0 to 1; 0 for NaN, as from a segment of no length.
HWY_INLINE Floats clamped(Floats t) { return hn::Min(hn::IfThenElseZero(t > all(0), t), all(1)); }

/// How far a linear function with this slope can fall, from `at`, between 0 and 1.
HWY_INLINE Floats greatest_fall(Floats slope, Floats at) {
  return hn::MulSub(slope, at, hn::Min(slope, all(0)));
}

/// The method of squared_distance in capsule_overlap.cpp, which derives the margin.
HWY_INLINE Verdict capsule_capsule(const Capsule& first, const Columns<7>& columns, std::size_t i) {
  // Filter bound:
  constexpr float margin_per_size = 512 * u;
  // Under 64 steps may underflow, with those of the fall counted twice.
  // Filter bound:
  constexpr float underflow = 64 * least_normal;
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
  const Floats margin = hn::MulAdd(all(margin_per_size), size, all(underflow));
  const Floats radius = load(columns[6], i);
  const Floats radius_sum = radius + all(first.radius);
  const Floats limit = radius_sum * radius_sum;
  const Mask in_range = size + limit < all(greatest_size);
  const Mask in_domain = both(all_if(first.radius >= 0), radius >= all(0));
  return {both(in_range, in_domain, f + margin < limit),
          both(in_range, f - margin - (fall + fall) > limit)};
}

HWY_INLINE std::uint64_t bits_of(Mask mask) {
  std::array<std::uint8_t, 8> bytes{};
  hn::StoreMaskBits(Tag{}, mask, bytes.data());
  return bytes[0] | std::uint64_t{bytes[1]} << 8;
}

template <class Query, std::size_t N, Verdict (*test)(const Query&, const Columns<N>&, std::size_t)>
HWY_FLATTEN void mark_shapes(const Query& shared_query, const Columns<N>& shared_columns,
                             std::size_t count, Marks* out) noexcept {
  // Copies, which the compiler knows that no store to `out` changes.
  const Query query = shared_query;
  const Columns<N> columns = shared_columns;
  for (std::size_t first = 0; first < count; first += shapes_per_marks) {
    const std::size_t shapes = std::min(count - first, shapes_per_marks);
    Marks marks{};
    for (std::size_t bit = 0; bit < shapes; bit += hn::Lanes(Tag{})) {
      const Verdict verdict = test(query, columns, first + bit);
      marks.hit |= bits_of(verdict.hit) << bit;
      marks.unsure |= bits_of(hn::Not(hn::Or(verdict.hit, verdict.miss))) << bit;
    }
    *out++ = marks;
  }
}

void frustum_boxes(const Frustum& frustum, const Columns<6>& columns, std::size_t count,
                   Marks* out) noexcept {
  mark_shapes<Culler, 6, frustum_box>(Culler(frustum, columns), columns, count, out);
}

std::size_t list_hits(std::span<const Marks> marks, std::uint32_t first,
                      std::uint32_t* out) noexcept {
  const hn::RebindToUnsigned<Tag> tag;
  const auto lanes = static_cast<std::uint32_t>(hn::Lanes(tag));
  const auto in_order = hn::Iota(tag, 0);
  std::size_t count = 0;
  for (const Marks& some : marks) {
    for (std::uint32_t bit = 0; some.hit != 0 && bit < shapes_per_marks; bit += lanes) {
      const std::uint64_t hits = some.hit >> bit & ((1U << lanes) - 1);
      const std::array<std::uint8_t, 8> bytes{static_cast<std::uint8_t>(hits),
                                              static_cast<std::uint8_t>(hits >> 8)};
      const auto mask = hn::LoadMaskBits(tag, bytes.data());
      hn::StoreU(hn::Compress(in_order + hn::Set(tag, first + bit), mask), tag, out + count);
      count += hwy::PopCount(hits);
    }
    first += shapes_per_marks;
  }
  return count;
}

}  // namespace

SimdFilters target_simd_filters() {
  return {mark_shapes<LineQuery, 9, line_triangle>,
          mark_shapes<Sphere, 4, sphere_sphere>,
          mark_shapes<Sphere, 6, sphere_box>,
          mark_shapes<Bounds, 6, box_box>,
          frustum_boxes,
          mark_shapes<Capsule, 7, capsule_capsule>,
          list_hits};
}

#endif

}  // namespace plumbline::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace plumbline::detail {

HWY_EXPORT(target_simd_filters);

SimdFilters choose_simd_filters() noexcept { return HWY_DYNAMIC_DISPATCH(target_simd_filters)(); }

}  // namespace plumbline::detail
#endif
