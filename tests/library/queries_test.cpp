// The first queries where the wire cannot take them (other tolerances, input outside the domain),
// and on ill-conditioned input whose answer is known by construction.

#include <array>
#include <tuple>

#include "plumbline/plumbline.hpp"
#include "test_support/floats.hpp"

namespace plumbline::test::queries_test {
namespace {

constexpr Vec3 origin = Vec3::zero;
constexpr Plane ground{Vec3::up, 0};

/// A triangle in the ground plane, with the origin well inside it.
constexpr Vec3 a{-8, 0, -8};
constexpr Vec3 b{16, 0, -8};
constexpr Vec3 c{-8, 0, 16};

constexpr Tolerances no_cutoffs{.ray_parallel = 0,
                                .plane_parallel = 0,
                                .triangle_start = 0,
                                .short_segment = 0,
                                .point_segment = 0};

testing::AssertionResult are_close(const Vec3& actual, const std::array<double, 3>& exact,
                                   double scale) {
  for (std::size_t i = 0; i < 3; ++i) {
    if (auto result = is_close(actual[i], exact.at(i), scale); !result) return result;
  }
  return testing::AssertionSuccess();
}

TEST(Tolerances, AnAngleExactlyAtTheCutoffHits) {  // TRIANGLE-7, PLANE-12
  // `dir` and the normal each have length √2, so the sine is exactly a half.
  const Vec3 dir{0, -1, 1};
  const Plane slope{1, 1, 0, 0};
  const auto hits_triangle = [&](float sine) {
    return ray_intersects_triangle(-dir, dir, {-8, 8, -8}, {8, -8, -8}, {0, 0, 8},
                                   {.ray_parallel = sine});
  };
  EXPECT_EQ(hits_triangle(0.5F), origin);
  EXPECT_EQ(hits_triangle(step_up(0.5F)), std::nullopt);
  EXPECT_EQ(slope.intersects_ray(-dir, dir, {.plane_parallel = 0.5F}), origin);
  EXPECT_EQ(slope.intersects_ray(-dir, dir, {.plane_parallel = step_up(0.5F)}), std::nullopt);
  EXPECT_EQ(slope.intersects_segment(-dir, dir, {.plane_parallel = 0.5F}), origin);
  EXPECT_EQ(slope.intersects_segment(-dir, dir, {.plane_parallel = step_up(0.5F)}), std::nullopt);
}

TEST(Tolerances, AHitExactlyAtTheStartCutoffMisses) {  // TRIANGLE-10
  const Vec3 from{0, 3, 0};
  const Tolerances at{.triangle_start = 0.25F};
  const Tolerances under{.triangle_start = step_down(0.25F)};
  EXPECT_EQ(ray_intersects_triangle(from, {0, -12, 0}, a, b, c, at), std::nullopt);
  EXPECT_EQ(ray_intersects_triangle(from, {0, -12, 0}, a, b, c, under), origin);
  EXPECT_EQ(segment_intersects_triangle(from, {0, -9, 0}, a, b, c, at), std::nullopt);
  EXPECT_EQ(segment_intersects_triangle(from, {0, -9, 0}, a, b, c, under), origin);
}

TEST(Tolerances, ASegmentExactlyAtTheCutoffIsLongEnough) {  // SPHERE-3, SEGMENT-3
  const Vec3 end{3, 4, 0};
  EXPECT_TRUE(segment_intersects_sphere(end, origin, origin, 1, {.short_segment = 5}));
  EXPECT_FALSE(segment_intersects_sphere(end, origin, origin, 1, {.short_segment = step_up(5)}));
  for (const auto closest : {get_closest_point_to_segment, get_closest_point_to_segment_uncapped}) {
    EXPECT_EQ(closest(end, origin, end, {.point_segment = 25}), end);
    EXPECT_EQ(closest(end, origin, end, {.point_segment = step_up(25)}), origin);
  }
}

TEST(Tolerances, ApproximateEqualityTakesTheCallersValue) {  // AABB-7
  const Aabb box(0, 0, 0, 8, 8, 8);
  EXPECT_TRUE(box.is_equal_approx({0, 0, 0, 8, 8, 9}, {.aabb_approx = step_up(0.125F)}));
  EXPECT_FALSE(box.is_equal_approx({0, 0, 0, 8, 8, 9}, {.aabb_approx = 0.125F}));
  EXPECT_TRUE(box.is_equal_approx(box, {.aabb_approx = 0}));
  EXPECT_FALSE(box.is_equal_approx({least, 0, 0, 8, 8, 8}, {.aabb_approx = 0}));
}

TEST(Tolerances, AtZeroTheLeastInputCounts) {  // ACCURACY-10
  const Vec3 from{-1, least, 0};
  const Vec3 grazing{2, -least, 0};
  const Vec3 speck{least, 0, 0};
  EXPECT_EQ(ray_intersects_triangle(from, grazing, a, b, c), std::nullopt);
  EXPECT_EQ(ray_intersects_triangle(from, grazing, a, b, c, no_cutoffs), Vec3::right);
  EXPECT_EQ(ray_intersects_triangle(from, {0, -greatest, 0}, a, b, c, no_cutoffs), Vec3::left);
  EXPECT_EQ(ground.intersects_ray(from, grazing, no_cutoffs), Vec3::right);
  EXPECT_EQ(segment_intersects_sphere(2 * speck, origin, origin, least, no_cutoffs),
            (Hit{speck, Vec3::right}));
  EXPECT_EQ(get_closest_point_to_segment(Vec3::one, origin, speck, no_cutoffs), speck);
}

TEST(Tolerances, AtZeroTheDegenerateCaseStillMisses) {  // ACCURACY-10
  const Vec3 up = Vec3::up;
  EXPECT_FALSE(ray_intersects_triangle(origin, up, a, b, c, no_cutoffs));
  EXPECT_FALSE(ray_intersects_triangle(up, origin, a, b, c, no_cutoffs));
  EXPECT_FALSE(ray_intersects_triangle(Vec3::left, Vec3::right, a, b, c, no_cutoffs));
  EXPECT_FALSE(ray_intersects_triangle(up, -up, a, origin, -a, no_cutoffs));
  EXPECT_FALSE(ground.intersects_ray(origin, origin, no_cutoffs));
  EXPECT_FALSE(ground.intersects_ray(origin, Vec3::right, no_cutoffs));
  EXPECT_FALSE(ground.intersects_segment(a, b, no_cutoffs));
  EXPECT_FALSE(Plane().intersects_ray(up, -up, no_cutoffs));
  EXPECT_FALSE(segment_intersects_sphere(up, up, origin, 1, no_cutoffs));
  EXPECT_EQ(get_closest_point_to_segment_uncapped(a, b, b, no_cutoffs), b);
}

/// `hits` must hold for `input`, and fail once any one number of it is not finite.
template <std::size_t Count, class Hits>
void expect_misses_unless_finite(const std::array<Vec3, Count>& input, Hits hits) {
  EXPECT_TRUE(std::apply(hits, input));
  for (const float bad : {not_a_number, infinity, -infinity}) {
    for (std::size_t i = 0; i < 3 * Count; ++i) {
      auto spoiled = input;
      spoiled.at(i / 3)[i % 3] = bad;
      EXPECT_FALSE(std::apply(hits, spoiled)) << bad << " as number " << i;
    }
  }
}

TEST(OutsideTheDomain, AHitQueryMisses) {  // ACCURACY-11
  const Vec3 up = Vec3::up;
  const std::array through_triangle{up, -up, a, b, c};
  expect_misses_unless_finite(through_triangle,
                              [](auto... v) { return ray_intersects_triangle(v...); });
  expect_misses_unless_finite(through_triangle,
                              [](auto... v) { return segment_intersects_triangle(v...); });
  expect_misses_unless_finite(std::array{2 * up, -up, origin},
                              [](auto... v) { return segment_intersects_sphere(v..., 1); });
  expect_misses_unless_finite(std::array{up, up, -up}, [](Vec3 normal, auto... v) {
    return Plane(normal, 0).intersects_ray(v...) || Plane(normal, 0).intersects_segment(v...);
  });
  expect_misses_unless_finite(
      std::array{origin, Vec3::one, up, -up},
      [](Vec3 p, Vec3 s, auto... v) { return Aabb(p, s).intersects_segment(v...); });
  expect_misses_unless_finite(std::array{origin, Vec3::one, up}, [](Vec3 p, Vec3 s, Vec3 normal) {
    return Aabb(p, s).intersects_plane({normal, 0.5F});
  });
  EXPECT_FALSE(segment_intersects_sphere(2 * up, -up, origin, -1));
  for (const float bad : {not_a_number, infinity, -infinity}) {
    EXPECT_FALSE(segment_intersects_sphere(2 * up, -up, origin, bad));
    EXPECT_FALSE(segment_intersects_sphere(2 * up, -up, origin, 1, {.short_segment = bad}));
    EXPECT_FALSE(Plane(up, bad).intersects_ray(up, -up));
    EXPECT_FALSE(ray_intersects_triangle(up, -up, a, b, c, {.ray_parallel = bad}));
    EXPECT_FALSE(ray_intersects_triangle(up, -up, a, b, c, {.triangle_start = bad}));
  }
}

TEST(OutsideTheDomain, AValueIsNanOrOneOfTheArguments) {
  for (const float bad : {not_a_number, infinity, -infinity}) {
    const Vec3 spoiled{0, bad, 0};
    EXPECT_TRUE(std::isnan(ground.distance_to(spoiled)));
    EXPECT_TRUE(std::isnan(ground.project(spoiled).x));
    EXPECT_TRUE(std::isnan(Plane(spoiled, 1).normalized().d));
    EXPECT_TRUE(std::isnan(Plane::from_points(a, b, spoiled).d));
    EXPECT_TRUE(std::isnan(get_closest_point_to_segment_uncapped(a, b, spoiled).x));
    EXPECT_EQ(get_closest_point_to_segment(spoiled, a, b), a);
    EXPECT_EQ(get_closest_points_between_segments(a, b, c, spoiled).on_p, a);
  }
}

TEST(HardCases, ADistanceThatUnderflowsKeepsItsSign) {  // PLANE-7
  const Vec3 speck{least, 0, 0};
  EXPECT_EQ(Plane(speck, 0).distance_to(speck), least);
  EXPECT_EQ(Plane(speck, 0).distance_to(-speck), -least);
  EXPECT_EQ(Plane(greatest, least, greatest, 0).distance_to({greatest, -least, -greatest}), -least);
  EXPECT_EQ(Plane(greatest, 1, greatest, 3).distance_to({greatest, 3, -greatest}), 0);
}

TEST(HardCases, OnlyAResultThatIsTooLargeOverflows) {  // ACCURACY-8
  const Vec3 far = greatest * Vec3::one;
  EXPECT_EQ(Plane(least, 0, 0, -1).normalized(), Plane(Vec3::right, -infinity));
  EXPECT_EQ(ground.intersects_ray(Vec3::up, {greatest, -0.5F, 0}, no_cutoffs),
            (Vec3{infinity, 0, 0}));
  EXPECT_EQ(segment_intersects_triangle(-far, far, a, b, c), origin);
  EXPECT_TRUE(Aabb(origin, origin).intersects_segment(-far, far));
  EXPECT_FALSE(Aabb({least, 0, 0}, origin).intersects_segment(-far, far));
}

TEST(HardCases, ATinySphereFarAwayHasAnAccurateNormal) {  // SPHERE-2
  // The line runs along (3, 4, 0), and passes the centre at three fifths of the radius.
  for (int exponent = -140; exponent <= 80; exponent += 4) {
    const float unit = std::ldexp(1.0F, exponent);
    const Vec3 end = 0x1p100F * Vec3{3, 4, 0};
    const auto hit = segment_intersects_sphere(-end, end, {0, 0, -3 * unit}, 5 * unit);
    ASSERT_TRUE(hit) << exponent;
    EXPECT_TRUE(are_close(hit->normal, {-0.48, -0.64, 0.6}, 1)) << exponent;
  }
}

TEST(HardCases, SegmentsCrossAtAnyAngle) {  // SEGMENT-4
  for (int exponent = -148; exponent <= 0; ++exponent) {
    const float tilt = std::ldexp(1.0F, exponent);
    const auto [on_p, on_q] = get_closest_points_between_segments({0.1F, 0.1F, 0}, {0.7F, 0.7F, 0},
                                                                  {0, 0, -tilt}, {1, 1, 2 * tilt});
    EXPECT_TRUE(are_close(on_p, {1.0 / 3, 1.0 / 3, 0}, 1)) << exponent;
    EXPECT_TRUE(are_close(on_q, {1.0 / 3, 1.0 / 3, 0}, 1)) << exponent;
  }
}

TEST(HardCases, ASliverHasAnAccuratePlane) {  // PLANE-1
  const Plane plane = Plane::from_points({0, 0, least}, {3e30F, 3e30F, 0}, {-1e20F, -1e20F, 0});
  EXPECT_TRUE(are_close(plane.normal, {std::sqrt(0.5), -std::sqrt(0.5), 0}, 1));
  EXPECT_EQ(plane.d, 0);
}

TEST(HardCases, ALineThroughACornerHitsAtEveryScale) {  // TRIANGLE-3
  RandomFloats random(2);
  for (int i = 0; i < 2000; ++i) {
    const int lo = random.between(-140, 120);
    const int hi = random.between(lo, std::min(lo + 60, 120));
    const Vec3 corner = random.vector(lo, hi);
    const Vec3 p = random.vector(lo, hi);
    const Vec3 q = random.vector(lo, hi);
    const double scale = std::ldexp(2.0, hi);
    for (const auto& hit : {ray_intersects_triangle(-corner, corner, corner, p, q, no_cutoffs),
                            ray_intersects_triangle(-corner, corner, p, corner, q, no_cutoffs),
                            segment_intersects_triangle(origin, 2 * corner, p, q, corner)}) {
      ASSERT_TRUE(hit) << i;
      ASSERT_TRUE(are_close(*hit, {corner.x, corner.y, corner.z}, scale)) << i;
    }
  }
}

TEST(HardCases, AHitOnTheGroundIsOnIt) {
  RandomFloats random(3);
  for (int i = 0; i < 1000; ++i) {
    const Vec3 from = 2 * Vec3::up + random.vector(0, 0);
    const Vec3 dir = 2 * Vec3::down + random.vector(0, 0);
    ASSERT_EQ(ray_intersects_triangle(from, dir, a, b, c).value().y, 0);
    ASSERT_EQ(ground.intersects_ray(from, dir).value().y, 0);
  }
}

}  // namespace
}  // namespace plumbline::test::queries_test
