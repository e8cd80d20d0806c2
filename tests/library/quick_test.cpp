// The quick first stages of the single queries, on input where their rounding decides the sign.

#include <gmpxx.h>

#include "plumbline/detail/evaluate.hpp"
#include "plumbline/detail/triangle_ray.hpp"
#include "scenes.hpp"
#include "test_support/flush_to_zero.hpp"
#include "test_support/simd_paths.hpp"

namespace plumbline::test::quick_test {
namespace {

using Rationals = std::array<mpq_class, 3>;

Rationals between(const Vec3& from, const Vec3& to) {
  return {mpq_class(to.x) - from.x, mpq_class(to.y) - from.y, mpq_class(to.z) - from.z};
}

mpq_class inner(const Rationals& a, const Rationals& b) {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

/// SPHERE-3 to SPHERE-8, with no `short_segment`.
bool enters(const Vec3& from, const Vec3& to, const Sphere& sphere) {
  const Rationals v = between(from, to);
  const Rationals m = between(sphere.center, from);
  const mpq_class power = inner(m, m) - mpq_class(sphere.radius) * sphere.radius;
  const mpq_class b = -inner(m, v);
  const mpq_class delta = b * b - inner(v, v) * power;
  const mpq_class past = b - inner(v, v);
  return delta > 0 && power >= 0 && b >= 0 && (past <= 0 || past * past <= delta);
}

/// AABB-28, by clipping the segment.
bool meets(const Vec3& from, const Vec3& to, const Aabb& box) {
  const Rationals v = between(from, to);
  const Rationals lo = between(from, box.position);
  const Rationals hi = between(from, box.end());
  mpq_class entry = 0;
  mpq_class exit = 1;
  for (std::size_t i = 0; i < 3; ++i) {
    if (lo.at(i) > hi.at(i) || (v.at(i) == 0 && (lo.at(i) > 0 || hi.at(i) < 0))) return false;
    if (v.at(i) == 0) continue;
    entry = std::max<mpq_class>(entry, (v.at(i) > 0 ? lo : hi).at(i) / v.at(i));
    exit = std::min<mpq_class>(exit, (v.at(i) > 0 ? hi : lo).at(i) / v.at(i));
  }
  return entry <= exit;
}

/// Whether the line passes through the triangle, which is not edge on (RAY-1).
bool pierces(const Vec3& from, const Vec3& dir, const Triangle& triangle) {
  const auto side_of = [&](const Vec3& start, const Vec3& end) {
    const Rationals p = between(from, start);
    const Rationals q = between(from, end);
    return sgn(inner(between({}, dir), {p[1] * q[2] - p[2] * q[1], p[2] * q[0] - p[0] * q[2],
                                        p[0] * q[1] - p[1] * q[0]}));
  };
  const auto& [a, b, c] = triangle;
  const auto [lowest, highest] = std::minmax({side_of(a, b), side_of(b, c), side_of(c, a)});
  return lowest * highest >= 0;
}

/// FRUSTUM-6.
bool meets(const Bounds& box, const HalfSpace& half) {
  mpq_class height = half.w;
  for (std::size_t i = 0; i < 3; ++i) {
    height += mpq_class(half.normal[i]) * (half.normal[i] > 0 ? box.max : box.min)[i];
  }
  return height >= 0;
}

/// `check` returns whether its case hit, or nothing if it is outside the domain.
template <class Check>
void for_each_scene(Check check) {
  int cases = 0;
  int hits = 0;
  for (std::uint32_t seed = 0; seed < 2000 && !testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE(testing::Message() << "seed " << seed);
    const bool flush = seed % 2 == 0;
    Scene scene(seed, !flush);
    for (int i = 0; i < 16; ++i) {
      const std::optional<bool> hit = check(scene, flush);
      cases += hit ? 1 : 0;
      hits += hit.value_or(false) ? 1 : 0;
    }
  }
  EXPECT_GT(std::min(hits, cases - hits), 4000);
}

TEST(Quick, ASegmentThatBarelyReachesASphere) {
  for_each_scene([](Scene& scene, bool flush) -> std::optional<bool> {
    const Point center = scene.vector();
    const double radius = scene.positive();
    const Point outward = scene.unit();
    const Point at = center + outward * (radius * scene.nearly_one());
    const bool is_tangent = scene.between(0, 1) == 0;
    const Point along = is_tangent ? cross(outward, scene.vector()) : outward + scene.unit() * 0.9;
    const Vec3 from = scene.position(at + along);
    // A long tangent magnifies what the squares of a tiny sphere lose to underflow.
    const double onward = scene.between(0, 1) == 0 ? 1 : 0x1p100;
    const Vec3 to = scene.position(is_tangent ? at - along * onward : at);
    const Sphere ball{scene.position(center), scene.length(radius)};
    if (!detail::all_finite(from, to, ball.center, ball.radius) || ball.radius < 0) return {};
    const bool expected = enters(from, to, ball);
    const assurance::FlushToZero mode(flush);
    EXPECT_EQ(segment_intersects_sphere(from, to, ball.center, ball.radius, {.short_segment = 0})
                  .has_value(),
              expected);
    return expected;
  });
}

TEST(Quick, ASegmentThatGrazesABox) {
  for_each_scene([](Scene& scene, bool flush) -> std::optional<bool> {
    const Point corner = scene.vector();
    const Aabb box{scene.position(corner),
                   scene.direction({scene.positive(), scene.positive(), scene.positive()})};
    const Point at = corner + Point{scene.nearly_one() - 1, 0, 0.05};
    const Point along{scene.positive(), -scene.positive(), scene.number()};
    const Vec3 from = scene.position(at - along * scene.positive());
    const Vec3 to = scene.position(at + along);
    if (!detail::all_finite(from, to, box.position, box.end())) return {};
    const Vec3 end = box.end();
    const bool expected = meets(from, to, box);
    // The End is a formula, and is outside the promise if it is flushed.
    const assurance::FlushToZero mode(flush && std::isnormal(end.x) && std::isnormal(end.y) &&
                                      std::isnormal(end.z));
    EXPECT_EQ(box.intersects_segment(from, to), expected);
    return expected;
  });
}

TEST(Quick, ALineThatGrazesATriangle) {
  for_each_scene([](Scene& scene, bool flush) -> std::optional<bool> {
    const Point start = scene.vector();
    const Point heading = scene.vector();
    const Vec3 from = scene.position(start);
    const Vec3 dir = scene.direction(heading);
    const Triangle triangle = scene.triangle(start, heading, {});
    if (!detail::all_finite(from, dir, triangle.a, triangle.b, triangle.c)) return {};
    const bool expected = pierces(from, dir, triangle);
    const auto side = detail::side_pierced(detail::NoPose{}, detail::Ray{from, dir}, triangle);
    if (side == TriangleSide::edge_on) return {};
    const Mesh mesh(std::array{triangle.a, triangle.b, triangle.c}, IndexBuffer::in_order(3));
    const assurance::FlushToZero mode(flush);
    EXPECT_EQ(raycast(from, dir, triangle) || raycast(from, -dir, triangle), expected);
    EXPECT_EQ(mesh.any_hit(from, dir) || mesh.any_hit(from, -dir), expected);
    return expected;
  });
}

// It enters one slab just as it leaves another, but the inverses of its speeds round differently.
TEST(Quick, ARayThroughAnEdgeOfABounds) {
  const Bounds box{{}, Vec3::one};
  for (int across = 1; across < 60; ++across) {
    for (int down = 1; down < 60; ++down) {
      const Vec3 dir{static_cast<float>(across), -static_cast<float>(down), 0};
      const Vec3 from = Vec3{0, 0, 0.5F} - dir * 3;
      const std::optional<CastHit> hit = raycast(from, dir, box);
      ASSERT_TRUE(hit && hit->t == 3) << dir.to_string();
      ASSERT_FALSE(raycast(from, dir, Bounds{{0x1p-60F, 0, 0}, Vec3::one})) << dir.to_string();
    }
  }
}

TEST(Quick, ABoxThatBarelyReachesAFrustum) {
  for_each_scene([](Scene& scene, bool flush) -> std::optional<bool> {
    const Frustum frustum = scene.frustum();
    const Bounds box = scene.box_by_frustum();
    if (!detail::all_finite(box.min, box.max)) return {};
    bool expected = !box.is_empty();
    for (const HalfSpace& half : frustum.planes) {
      if (!detail::all_finite(half.normal, half.w)) return {};
      expected = expected && meets(box, half);
    }
    const assurance::FlushToZero mode(flush);
    EXPECT_EQ(frustum.intersects(box), expected);
    return expected;
  });
}

TEST(Quick, AFlushedDifferenceDoesNotHideABox) {  // ACCURACY-9
  // The segment is in the slab of x until t = 1/4, and in that of y from t = 1/8.
  constexpr float step = 0x1p-127F;
  const Aabb box{{2 * step, 1, -1}, {3 * step, 8, 2}};
  const assurance::FlushToZero mode(true);
  EXPECT_TRUE(box.intersects_segment({4 * step, 0, 0}, {8 * step, 8, 0}));
  EXPECT_FALSE(box.intersects_segment({4 * step, 0, 0}, {8 * step, 2, 0}));
  // And here until t = 1/2, with a direction that is flushed.
  EXPECT_FALSE(box.intersects_segment({4.5F * step, 0, 0}, {5.5F * step, 1.5F, 0}));
  // It enters the slab of x at t = 1/4, after leaving that of y at t = 1/8.
  const Aabb beyond{{5 * step, -1, -1}, {1, 2, 2}};
  EXPECT_FALSE(beyond.intersects_segment({4 * step, 0, 0}, {8 * step, 8, 0}));
}

TEST(Quick, AnExactTangentMisses) {  // SPHERE-5
  RandomFloats random(5);
  for (int i = 0; i < 2000; ++i) {
    // A Pythagorean quadruple, of up to 22 bits.
    const auto whole = [&] { return static_cast<float>(random.between(1, 1000)); };
    const float m = whole(), n = whole(), p = whole(), q = whole();
    const Vec3 at{m * m + n * n - p * p - q * q, 2 * (m * q + n * p), 2 * (n * q - m * p)};
    const float radius = m * m + n * n + p * p + q * q;
    const Vec3 along{at.y, at.z - at.x, -at.y};
    ASSERT_FALSE(segment_intersects_sphere(at - along, at + along, Vec3::zero, radius)) << i;
    ASSERT_TRUE(segment_intersects_sphere(at - along, at + along, Vec3::zero, step_up(radius)))
        << i;
  }
}

TEST(Quick, ALineThroughACornerHitsIt) {  // TRIANGLE-3
  RandomFloats random(3);
  for (int i = 0; i < 3000; ++i) {
    const int scale = random.between(-100, 100);
    const auto any = [&] { return random.vector(scale - 4, scale); };
    const std::array corners{any(), any(), any()};
    const auto& [a, b, c] = corners;
    const Vec3 corner = corners.at(static_cast<std::size_t>(i % 3));
    ASSERT_EQ(ray_intersects_triangle(-corner, corner, a, b, c, {.ray_parallel = 0}), corner) << i;
    ASSERT_EQ(segment_intersects_triangle(-corner, corner * 2, a, b, c), corner) << i;
    ASSERT_EQ(segment_intersects_triangle(any(), corner, a, b, c), corner) << i;
    ASSERT_FALSE(ray_intersects_triangle(corner, any(), a, b, c, {.triangle_start = 0})) << i;
  }
}

TEST(Quick, SegmentsThatCrossAtAShallowAngle) {  // SEGMENT-4
  RandomFloats random(4);
  for (int i = 0; i < 3000; ++i) {
    // Both pass through the origin.
    const Vec3 p = random.vector(0, 0);
    const Vec3 q = p + random.vector(-i % 20, -i % 20);
    const auto [on_p, on_q] = get_closest_points_between_segments(-p, p * 2, q * -4, q);
    ASSERT_TRUE(is_close(detail::largest(on_p, on_q), 0, detail::largest(p * 2, q * 4))) << i;
  }
}

}  // namespace
}  // namespace plumbline::test::quick_test
