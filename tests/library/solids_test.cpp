// Cylinders, convex regions and polygons: what only the C++ interface shows, and hard cases.

#include <algorithm>
#include <climits>
#include <stdexcept>
#include <string>
#include <vector>

#include "plumbline/convex.hpp"
#include "plumbline/cylinder.hpp"
#include "plumbline/polygon.hpp"
#include "test_support/floats.hpp"

namespace plumbline::test::solids_test {
namespace {

constexpr Tolerances no_tolerances{
    .short_segment = 0, .clip_band = 0, .hull_band = 0, .hull_triple = 0};

/// Whether `call` throws an Error whose message starts with `start`.
template <class Error>
testing::AssertionResult refuses(auto call, const std::string& start) {
  try {
    call();
  } catch (const Error& error) {
    if (std::string(error.what()).starts_with(start)) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "the message is: " << error.what();
  }
  return testing::AssertionFailure() << "nothing was thrown";
}

TEST(Cylinder, DecidesTheRimAtEveryScale) {
  for (const float k : {0x1p-140F, 1.0F, 0x1p120F}) {
    // Through the rim's point (3, 4, 1).
    const auto with_height = [k](float height) {
      return segment_intersects_cylinder(Vec3{6, 8, 2} * k, {}, height, 5 * k, no_tolerances);
    };
    EXPECT_EQ(with_height(2 * k), (Hit{Vec3{3, 4, 1} * k, {0.6F, 0.8F, 0}}));
    EXPECT_EQ(with_height(step_down(2 * k)).value().normal, Vec3::back);

    const auto passing = [k](float radius) {
      return segment_intersects_cylinder(Vec3{0, 0, 2} * k, Vec3{6, 8, 0} * k, 2 * k, radius,
                                         no_tolerances);
    };
    EXPECT_EQ(passing(5 * k), (Hit{Vec3{3, 4, 1} * k, Vec3::back}));
    EXPECT_FALSE(passing(step_down(5 * k)));
  }
}

TEST(Cylinder, HasAnAccurateNormalWhenThinAndFar) {
  constexpr float k = 0x1p-100F;
  EXPECT_EQ(segment_intersects_cylinder({-greatest, 3 * k, 0}, {greatest, 3 * k, 0}, 1, 5 * k),
            (Hit{Vec3{-4, 3, 0} * k, {-0.8F, 0.6F, 0}}));
}

TEST(Cylinder, FindsTheHeightOfAShallowEntryIntoAWideSide) {
  // A step of 1 toward the axis is one of 2^60 along it.
  const auto hit = segment_intersects_cylinder({0x1p24F, 0, -0x1p60F}, {0x1p24F - 3, 0, 0x1p61F},
                                               0x1p63F, 0x1p24F - 2);
  EXPECT_EQ(hit, (Hit{{0x1p24F - 2, 0, 0x1p60F}, Vec3::right}));
}

TEST(Cylinder, DoesNotRoundHalfOfASubnormalHeight) {
  EXPECT_FALSE(segment_intersects_cylinder({-2, 0, 2 * least}, {2, 0, 2 * least}, 3 * least, 1));
  EXPECT_TRUE(segment_intersects_cylinder({-2, 0, least}, {2, 0, least}, 3 * least, 1));
}

TEST(Solids, TakeTheCallersShortSegment) {
  const auto box = build_box_planes(Vec3::one);
  const Vec3 from{step_up(1), 0, 0};
  const Hit hit{Vec3::right, Vec3::right};
  EXPECT_FALSE(segment_intersects_cylinder(from, Vec3::right, 2, 1));
  EXPECT_FALSE(segment_intersects_convex(from, Vec3::right, box));
  EXPECT_EQ(segment_intersects_cylinder(from, Vec3::right, 2, 1, no_tolerances), hit);
  EXPECT_EQ(segment_intersects_convex(from, Vec3::right, box, no_tolerances), hit);
  EXPECT_FALSE(segment_intersects_cylinder({}, {}, 2, 1, no_tolerances));
  EXPECT_FALSE(segment_intersects_convex(Vec3::right, Vec3::right, box, no_tolerances));
}

TEST(Solids, MissOutsideTheDomain) {
  const auto cylinder = [](const std::vector<float>& n) {
    return segment_intersects_cylinder({n[0], n[1], n[2]}, {n[3], n[4], n[5]}, n[6], n[7]);
  };
  const auto convex = [](const std::vector<float>& n) {
    const std::vector<Plane> planes{{Vec3::left, 1}, {n[6], n[7], n[8], n[9]}};
    return segment_intersects_convex({n[0], n[1], n[2]}, {n[3], n[4], n[5]}, planes);
  };
  const auto expect_misses = [](auto query, const std::vector<float>& hit) {
    ASSERT_TRUE(query(hit));
    for (std::size_t i = 0; i < hit.size(); ++i) {
      for (const float bad : {not_a_number, infinity, -infinity}) {
        auto numbers = hit;
        numbers[i] = bad;
        EXPECT_FALSE(query(numbers)) << "number " << i << " is " << bad;
      }
    }
  };
  expect_misses(cylinder, {-2, 0, 0, 2, 0, 0, 2, 1});
  expect_misses(cylinder, {0, 0, -2, 0, 0, 2, 2, 1});
  expect_misses(convex, {-2, 0, 0, 2, 0, 0, 0, 1, 0, 1});
  EXPECT_FALSE(cylinder({-2, 0, 0, 2, 0, 0, 2, -1}));
  EXPECT_FALSE(cylinder({-2, 0, 0, 2, 0, 0, 0, 1}));
  EXPECT_FALSE(convex({-2, 0, 0, 2, 0, 0, 0, 0, 0, 1}));
}

TEST(Convex, OrdersCrossingsThatADoubleCannotTellApart) {
  const auto normal = [](float second_offset) {
    const std::vector<Plane> planes{{Vec3::left, 0}, {Vec3::down, second_offset}};
    return segment_intersects_convex(Vec3::one * -greatest, Vec3::one, planes).value().normal;
  };
  EXPECT_EQ(normal(least), Vec3::left);
  EXPECT_EQ(normal(0), Vec3::left);
  EXPECT_EQ(normal(-least), Vec3::down);
}

TEST(Builders, NameTheInvalidArgument) {
  for (const float bad : {0.0F, -1.0F, infinity, not_a_number}) {
    EXPECT_TRUE(refuses<std::invalid_argument>(
        [=] {
          build_box_planes({1, bad, 1});
        },
        "build_box_planes: extents"));
    EXPECT_TRUE(refuses<std::invalid_argument>([=] { build_cylinder_planes(bad, 1, 3); },
                                               "build_cylinder_planes: radius"));
    EXPECT_TRUE(refuses<std::invalid_argument>([=] { build_cylinder_planes(1, bad, 3); },
                                               "build_cylinder_planes: height"));
    EXPECT_FALSE(try_build_box_planes({1, 1, bad}));
    EXPECT_FALSE(try_build_cylinder_planes(1, bad, 3));
    EXPECT_FALSE(try_build_capsule_planes(bad, 1, 3, 1));
    EXPECT_EQ(try_build_capsule_planes(1, bad, 3, 1).has_value(), bad == 0);
  }
  EXPECT_TRUE(refuses<std::invalid_argument>([] { build_capsule_planes(1, -1, 3, 1); },
                                             "build_capsule_planes: height"));
  EXPECT_TRUE(
      refuses<std::invalid_argument>([] { build_capsule_planes(1, 1, 2, 1); },
                                     "build_capsule_planes: sides must be at least 3, but is 2"));
  EXPECT_TRUE(refuses<std::invalid_argument>([] { build_capsule_planes(1, 1, 3, 0); },
                                             "build_capsule_planes: lats"));
  EXPECT_TRUE(refuses<std::invalid_argument>([] { build_cylinder_planes(1, 1, 3, Axis{3}); },
                                             "build_cylinder_planes: axis"));
}

TEST(Builders, StopAtTheirLimits) {
  constexpr int most = max_builder_sides;
  EXPECT_EQ(try_build_cylinder_planes(1, 1, most).value().size(), most + 2);
  EXPECT_EQ(try_build_capsule_planes(1, 1, most, 16).value().size(), most * 33);
  EXPECT_FALSE(try_build_cylinder_planes(1, 1, most + 1));
  EXPECT_FALSE(try_build_capsule_planes(1, 1, most, 17));
  EXPECT_TRUE(refuses<std::length_error>([] { build_cylinder_planes(1, 1, INT_MAX); },
                                         "build_cylinder_planes: sides"));
  // The product is 2^32, which wraps to zero in an int.
  EXPECT_TRUE(refuses<std::length_error>([] { build_capsule_planes(1, 1, most, most); },
                                         "build_capsule_planes: sides times lats"));
}

TEST(Builders, GiveExactlyOppositeSides) {
  const auto planes = build_cylinder_planes(1, 1, 360);
  for (std::size_t i = 0; i < 180; ++i) EXPECT_EQ(planes[i].normal, -planes[i + 180].normal) << i;
  EXPECT_EQ(planes[60].normal.x, 0.5F);
  EXPECT_EQ(planes[90].normal, Vec3::up);
}

/// CONVEX-18 to CONVEX-21 as they are written. For small integers, only the last division rounds.
std::vector<Vec3> corners_of_every_triple(const std::vector<Plane>& planes,
                                          const Tolerances& tolerances) {
  const auto dot = [](const Vec3& a, const Vec3& b) { return a.x * b.x + a.y * b.y + a.z * b.z; };
  const auto cross = [](const Plane& p, const Plane& q) {
    const Vec3& a = p.normal;
    const Vec3& b = q.normal;
    return Vec3{a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
  };
  std::vector<Vec3> corners;
  for (auto a = planes.rbegin(); a != planes.rend(); ++a) {
    for (auto b = a + 1; b != planes.rend(); ++b) {
      for (auto c = b + 1; c != planes.rend(); ++c) {
        const float triple = dot(a->normal, cross(*b, *c));
        const Vec3 scaled = cross(*b, *c) * a->d + cross(*c, *a) * b->d + cross(*a, *b) * c->d;
        const auto drops = [&](const Plane& p) {
          return (dot(p.normal, scaled) - (p.d + tolerances.hull_band) * triple) * triple > 0;
        };
        if (triple == 0 || std::abs(triple) < tolerances.hull_triple) continue;
        if (std::none_of(planes.begin(), planes.end(), drops)) corners.push_back(scaled / triple);
      }
    }
  }
  return corners;
}

TEST(MeshPoints, AreThoseOfEveryTripleOnAGridFullOfTies) {
  RandomFloats random(1);
  const auto small = [&](int lo, int hi) { return static_cast<float>(random.between(lo, hi)); };
  std::size_t total = 0;
  for (int round = 0; round < 500; ++round) {
    std::vector<Plane> planes(static_cast<std::size_t>(random.between(0, 14)));
    for (Plane& plane : planes) plane = {small(-2, 2), small(-2, 2), small(-1, 1), small(-1, 5)};
    const Tolerances tolerances{.hull_band = small(0, 2), .hull_triple = small(0, 3)};
    const auto expected = corners_of_every_triple(planes, tolerances);
    ASSERT_EQ(compute_convex_mesh_points(planes, tolerances), expected) << "round " << round;
    total += expected.size();
  }
  EXPECT_GT(total, 2000);
}

// Every pair has the same line, and every three an exact tie.
TEST(MeshPoints, OfTheMostPlanesThroughOneLine) {
  std::vector<Plane> planes;
  while (planes.size() + 1 < max_mesh_planes) {
    const auto turn = static_cast<float>(planes.size());
    planes.emplace_back(Vec3{turn, 512 - turn, -512}, -512 - turn);
  }
  EXPECT_EQ(compute_convex_mesh_points(planes), std::vector<Vec3>{});
  planes.emplace_back(Vec3::one, 6);
  const auto corners = compute_convex_mesh_points(planes, no_tolerances);
  EXPECT_EQ(corners.size(), 1023U * 1022 / 2);
  EXPECT_TRUE(std::ranges::all_of(corners, [](const Vec3& p) { return p == Vec3{1, 2, 3}; }));
}

TEST(MeshPoints, StopAtTheirLimits) {
  std::vector<Plane> planes(max_mesh_planes, Plane(Vec3::up, 1));
  EXPECT_EQ(try_compute_convex_mesh_points(planes), std::vector<Vec3>{});
  planes.emplace_back();
  EXPECT_FALSE(try_compute_convex_mesh_points(planes));
  EXPECT_TRUE(refuses<std::length_error>([&] { compute_convex_mesh_points(planes); },
                                         "compute_convex_mesh_points: planes must number"));

  // One corner, from 128 · 128 · 64 = 2^20 triples.
  planes.assign(128, Plane(Vec3::right, 1));
  planes.resize(256, Plane(Vec3::up, 1));
  planes.resize(320, Plane(Vec3::back, 1));
  EXPECT_EQ(compute_convex_mesh_points(planes).size(), max_mesh_points);
  planes.emplace_back(Vec3::back, 1);
  EXPECT_TRUE(refuses<std::length_error>([&] { compute_convex_mesh_points(planes); },
                                         "compute_convex_mesh_points: planes must give"));
}

TEST(MeshPoints, AreNoneForPlanesThatAreNotFinite) {
  for (const float bad : {not_a_number, infinity}) {
    auto planes = build_cylinder_planes(1, 1, 1000);
    planes[500].d = bad;
    EXPECT_TRUE(compute_convex_mesh_points(planes).empty());
  }
}

TEST(Polygon, TakesTheCallersBand) {
  const std::vector<Vec3> triangle{{-1, 0, 0}, {1, 0, 0}, {-1, 2, 0}};
  const Plane plane(Vec3::right, 0);
  EXPECT_EQ(clip_polygon(triangle, plane, {.clip_band = 1}), triangle);
  EXPECT_EQ(try_clip_polygon(triangle, plane, {.clip_band = step_down(1)}),
            (std::vector<Vec3>{{-1, 0, 0}, {0, 0, 0}, {0, 1, 0}, {-1, 2, 0}}));
}

TEST(Polygon, CutsASharedEdgeAtTheSameBitsFromBothSides) {
  RandomFloats random(2);
  int cuts = 0;
  for (int round = 0; round < 2000; ++round) {
    const std::vector<Vec3> edge{random.vector(-40, 40), random.vector(-40, 40)};
    auto clipped = clip_polygon(edge, {random.vector(0, 0), 0}, no_tolerances);
    if (clipped.size() != 3) continue;
    std::erase_if(clipped, [&](const Vec3& p) { return p == edge[0] || p == edge[1]; });
    if (clipped.empty()) continue;
    ASSERT_EQ(clipped.size(), 2);
    EXPECT_EQ(clipped[0], clipped[1]);
    ++cuts;
  }
  EXPECT_GT(cuts, 500);
}

TEST(Polygon, AddsNoCrossingAtAVertexThatIsNotFinite) {
  for (const float bad : {not_a_number, infinity, -infinity}) {
    const std::vector<Vec3> points{{-1, 0, 0}, {bad, 0, 0}, {-1, 1, 0}};
    EXPECT_EQ(clip_polygon(points, {Vec3::right, 0}).size(), 3);
  }
}

// POLYGON-6.
TEST(Polygon, StopsAtItsLimit) {
  const std::vector<Vec3> points(max_polygon_points + 1);
  const Plane plane(Vec3::up, -1);
  EXPECT_EQ(try_clip_polygon(std::span(points).first(max_polygon_points), plane),
            std::vector<Vec3>{});
  EXPECT_FALSE(try_clip_polygon(points, plane));
  EXPECT_TRUE(
      refuses<std::length_error>([&] { clip_polygon(points, plane); }, "clip_polygon: points"));
}

}  // namespace
}  // namespace plumbline::test::solids_test
