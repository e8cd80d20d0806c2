// What `classify` and `side` promise beyond the wire's domain, and their hard cases by name.

#include <gtest/gtest.h>

#include <array>
#include <map>
#include <variant>

#include "plumbline/plumbline.hpp"
#include "test_support/floats.hpp"

namespace plumbline::test::classify_test {
namespace {

using enum Containment;
using Volume = std::variant<Sphere, Bounds, Box, Frustum>;

/// |x| <= -z and |y| <= -z, from z = -1 to z = -8.
constexpr Frustum view{{{{Vec3::forward, -1},
                         {Vec3::back, 8},
                         {{1, 0, -1}, 0},
                         {{0, -1, -1}, 0},
                         {{-1, 0, -1}, 0},
                         {{0, 1, -1}, 0}}}};

constexpr HalfSpace everywhere{Vec3::zero, 1};

constexpr Frustum with_plane(Frustum frustum, std::size_t i, const HalfSpace& half) {
  frustum.planes.at(i) = half;
  return frustum;
}

constexpr Frustum endless = with_plane(view, 1, everywhere);
constexpr Frustum nowhere = with_plane(view, 1, {Vec3::back, 0});

Frustum as_frustum(const Bounds& box) {
  return {{{{Vec3::right, -box.min.x},
            {Vec3::left, box.max.x},
            {Vec3::up, -box.min.y},
            {Vec3::down, box.max.y},
            {Vec3::back, -box.min.z},
            {Vec3::forward, box.max.z}}}};
}

TEST(Classify, OnlyTheLargerSphereContains) {  // CLASSIFY-1, CLASSIFY-3
  const Sphere small{Vec3::zero, 1};
  const Sphere large{Vec3::zero, 10};
  EXPECT_EQ(classify(small, large), intersects);
  EXPECT_EQ(classify(large, small), contains);
  EXPECT_EQ(classify(small, small), contains);
}

TEST(Classify, ASphereBeyondAnEdgeOrACornerIsOutside) {  // CLASSIFY-2, FRUSTUM-12
  // Their nearest points are (8, 0, -8) and (8, 8, -8).
  for (const Sphere& touching : {Sphere{{11, 0, -12}, 5}, Sphere{{10, 11, -14}, 7}}) {
    const Sphere clear{touching.center, step_down(touching.radius)};
    EXPECT_EQ(classify(view, touching), intersects);
    EXPECT_EQ(classify(touching, view), intersects);
    EXPECT_EQ(classify(view, clear), outside);
    EXPECT_EQ(classify(clear, view), outside);
    EXPECT_TRUE(view.intersects_sphere(clear));
  }
}

TEST(Classify, ShapesCanCrossWithNoCornerInEither) {  // CLASSIFY-3
  EXPECT_EQ(classify(view, Triangle{{-99, -50, -4}, {99, -50, -4}, {0, 99, -4}}), intersects);
  EXPECT_EQ(classify(view, Triangle{{-99, 0, -4}, {99, 0, -4}, {99, 0, -4}}), intersects);
  EXPECT_EQ(classify(view, Box{{0, 0, -4}, {99, 0, 0}, {0, 0, 1, 3}}), intersects);
}

TEST(Classify, AViewWithNoFarPlaneCulls) {  // FRUSTUM-11
  const Sphere star{{0, 0, -1e30F}, 1e29F};
  EXPECT_EQ(classify(endless, star), contains);
  EXPECT_EQ(classify(endless, Sphere{-star.center, star.radius}), outside);
  EXPECT_TRUE(endless.intersects_sphere(star));
  EXPECT_FALSE(view.intersects_sphere(star));
}

TEST(Classify, AFarPlaneBeyondBinary32CullsNothing) {  // FRUSTUM-11
  const Matrix4 reversed{{{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, least, -1}, {0, 0, 0.25F, 0}}}};
  const Transform doubled = Transform::from_trs(Vec3::zero, Vec3::zero, Vec3::one * 2);
  for (const Frustum& frustum : {Frustum::from_matrix(reversed, DepthRange::one_to_zero),
                                 Frustum::from_perspective(doubled, {1, 1, 0.1F, greatest})}) {
    EXPECT_EQ(frustum.planes[1], everywhere);
    EXPECT_EQ(classify(frustum, Sphere{{0, 0, -10}, 1}), contains);
  }
}

TEST(Classify, NothingBoundedHoldsAViewWithNoFarPlane) {  // CLASSIFY-6
  for (const Volume& all : std::array<Volume, 4>{
           Sphere{Vec3::zero, greatest}, Bounds{-Vec3::one * greatest, Vec3::one * greatest},
           Box{Vec3::zero, Vec3::one * greatest, {1, 2, 3, 4}}, view}) {
    EXPECT_EQ(classify(all, endless), intersects);
    EXPECT_EQ(classify(all, view), contains);
  }
  EXPECT_EQ(classify(endless, endless), contains);
  EXPECT_EQ(classify(endless, view), contains);
  EXPECT_EQ(side({Vec3::forward, 0}, endless), PlaneSide::front);
  EXPECT_EQ(side({Vec3::forward, greatest}, endless), PlaneSide::crossing);
  EXPECT_EQ(side({{1, 0, 1}, 1}, endless), PlaneSide::back);  // Parallel to a side.
}

/// With small whole numbers, every corner is near the origin. So a limit that is far away stands
/// for none, unless it is the limit itself that makes the answer.
TEST(Classify, AnOpenFrustumActsAsOneThatEndsFarAway) {  // CLASSIFY-6, SIDE-4
  RandomFloats random(1);
  const auto whole = [&](int most) { return static_cast<float>(random.between(-most, most)); };
  const auto half = [&] { return HalfSpace{{whole(2), whole(2), whole(2)}, whole(6) + 3}; };
  std::map<Containment, int> seen;
  for (int i = 0; i < 6000; ++i) {
    // The first three keep it in one octant, which the last cuts off.
    const Frustum open{
        {{{Vec3::right, 2}, {Vec3::up, 2}, {Vec3::back, 2}, half(), half(), everywhere}}};
    const Frustum closed = with_plane(open, 5, {-Vec3::one, 1e6F});
    const Frustum other{{half(), half(), everywhere, everywhere, everywhere, everywhere}};
    const Vec3 center{whole(6), whole(6), whole(6)};
    for (const Volume& volume :
         std::array<Volume, 4>{Sphere{center, 4}, Bounds{center - Vec3::one, center + Vec3::one},
                               Box{center, {1, 2, 9}, {whole(2), whole(2), whole(2), 1}}, other}) {
      ASSERT_EQ(classify(volume, open), classify(volume, closed)) << i;
      ++seen[classify(volume, open)];
    }
    const Plane plane{half().normal, whole(6)};
    ASSERT_EQ(side(plane, open), side(plane, closed)) << i;
  }
  for (const Containment answer : {outside, intersects, contains}) EXPECT_GT(seen[answer], 100);
}

TEST(Classify, ABoxIsTheSameInEachOfItsThreeForms) {
  RandomFloats random(2);
  const auto forms = [&] {
    const auto whole = [&](int lo, int hi) {
      const auto next = [&] { return static_cast<float>(random.between(lo, hi)); };
      return Vec3{next(), next(), next()};
    };
    const Vec3 center = whole(-2, 2);
    const Vec3 half = whole(0, 3);
    const Bounds bounds{center - half, center + half};
    const Box turned{center, {half.y, half.z, half.x}, {3, 3, 3, 3}};
    return std::array<Volume, 3>{bounds, turned, as_frustum(bounds)};
  };
  for (int i = 0; i < 1000; ++i) {
    const auto first = forms();
    const auto second = forms();
    const auto& [a, b] = std::pair{std::get<Bounds>(first[0]), std::get<Bounds>(second[0])};
    const Containment expected = a.merge(b) == a ? contains : a.overlaps(b) ? intersects : outside;
    for (const Volume& outer : first) {
      for (const Volume& inner : second) ASSERT_EQ(classify(outer, inner), expected) << i;
    }
  }
}

TEST(Classify, AnEmptyOrInvalidShapeIsOutsideAndCrossing) {  // CLASSIFY-6, SIDE-4
  const Vec3 inside{0, 0, -4};
  const Vec3 broken{0, not_a_number, -4};
  const Plane below{Vec3::up, -99};
  const std::array<Volume, 4> valid{Sphere{inside, 9}, Bounds{-Vec3::one * 9, Vec3::one * 9},
                                    Box{inside, Vec3::one * 9}, view};
  for (const Volume& bad : std::array<Volume, 9>{
           Sphere{inside, -1}, Sphere{inside, infinity}, Bounds{inside + Vec3::up, inside},
           Bounds{inside, Vec3::one * infinity}, Box{broken, Vec3::one}, Box{inside, {1, -1, 1}},
           Box{inside, Vec3::one, {0, 0, 0, 0}}, with_plane(view, 3, {broken, 0}), nowhere}) {
    for (const Volume& good : valid) {
      EXPECT_EQ(classify(good, bad), outside);
      EXPECT_EQ(classify(bad, good), outside);
    }
    EXPECT_EQ(classify(bad, inside), outside);
    EXPECT_EQ(side(below, bad), PlaneSide::crossing);
  }
  for (const Volume& good : valid) {
    EXPECT_EQ(classify(good, inside), contains);
    EXPECT_EQ(classify(good, broken), outside);
    EXPECT_EQ(classify(good, Triangle{inside, inside, broken}), outside);
    EXPECT_EQ(side(below, good), PlaneSide::front);
    EXPECT_EQ(side({Vec3::zero, 1}, good), PlaneSide::crossing);
    EXPECT_EQ(side({Vec3::up, -infinity}, good), PlaneSide::crossing);
  }
  EXPECT_FALSE(view.intersects_sphere({inside, -1}));
  EXPECT_FALSE(with_plane(view, 3, {Vec3::zero, infinity}).intersects_sphere({inside, 1}));
}

TEST(Classify, CullingKeepsASphereThatTouchesAPlane) {  // FRUSTUM-12
  const Frustum slanted = with_plane(endless, 2, {{30, 0, -40}, 0});
  const Vec3 center{-11, 0, -2};  // 5 behind that plane.
  EXPECT_TRUE(slanted.intersects_sphere({center, 5}));
  EXPECT_FALSE(slanted.intersects_sphere({center, step_down(5)}));
}

}  // namespace
}  // namespace plumbline::test::classify_test
