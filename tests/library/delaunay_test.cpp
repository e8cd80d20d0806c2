// The tetrahedralization of hard inputs, checked clause by clause in GMP integers.

#include "plumbline/delaunay.hpp"

#include <gmpxx.h>

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "plumbline/detail/delaunay/insertion.hpp"
#include "plumbline/detail/delaunay/spatial_order.hpp"
#include "test_support/floats.hpp"

namespace plumbline::test::delaunay_test {
namespace {

using Points = std::vector<Vec3>;
using Whole = std::array<mpz_class, 3>;

/// The points, scaled by a power of two that makes every coordinate a whole number.
std::vector<Whole> to_whole(const Points& points) {
  int shift = 0;
  for (const Vec3& p : points) {
    for (const double x : {p.x, p.y, p.z}) {
      while (std::ldexp(x, shift) != std::trunc(std::ldexp(x, shift))) ++shift;
    }
  }
  const auto whole = [shift](double x) { return mpz_class(std::ldexp(x, shift)); };
  std::vector<Whole> result;
  for (const Vec3& p : points) result.push_back({whole(p.x), whole(p.y), whole(p.z)});
  return result;
}

Whole minus(const Whole& a, const Whole& b) { return {a[0] - b[0], a[1] - b[1], a[2] - b[2]}; }

mpz_class dot(const Whole& a, const Whole& b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }

Whole cross(const Whole& a, const Whole& b) {
  return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
}

mpz_class volume(const Whole& a, const Whole& b, const Whole& c, const Whole& d) {
  return dot(minus(b, a), cross(minus(c, a), minus(d, a)));
}

/// Positive if `p` is nearer than `a` to the circumcenter of the positive tetrahedron a, b, c, d.
mpz_class depth(const Whole& a, const Whole& b, const Whole& c, const Whole& d, const Whole& p) {
  const Whole u = minus(b, a);
  const Whole v = minus(c, a);
  const Whole w = minus(d, a);
  const Whole q = minus(p, a);
  return dot(u, u) * dot(q, cross(v, w)) + dot(v, v) * dot(q, cross(w, u)) +
         dot(w, w) * dot(q, cross(u, v)) - dot(q, q) * dot(u, cross(v, w));
}

std::set<std::size_t> first_of_equals(const Points& points) {
  std::map<std::array<float, 3>, std::size_t> firsts;
  for (std::size_t i = 0; i < points.size(); ++i) {
    firsts.insert({{points[i].x, points[i].y, points[i].z}, i});
  }
  std::set<std::size_t> indices;
  for (const auto& [point, index] : firsts) indices.insert(index);
  return indices;
}

/// DELAUNAY-1 to DELAUNAY-6, for points that have volume. Positive tetrahedra that pair up at every
/// face but those on the hull cover it a whole number of times, and once if one centroid is covered
/// once. Then spheres that are empty of their neighbours' corners are empty of all points.
testing::AssertionResult is_delaunay(const Points& points, const std::vector<int>& result) {
  const auto failure = [](const char* what) { return testing::AssertionFailure() << what; };
  const std::vector<std::size_t> indices(result.begin(), result.end());
  const std::set<std::size_t> used(indices.begin(), indices.end());
  if (indices.size() % 4 != 0) return failure("not groups of four");
  if (used != first_of_equals(points)) return failure("the wrong points are used");

  const std::vector<Whole> at = to_whole(points);
  using Triangle = std::array<std::size_t, 3>;
  const auto lowest_first = [](Triangle t) {
    std::rotate(t.begin(), std::min_element(t.begin(), t.end()), t.end());
    return t;
  };
  std::map<Triangle, std::size_t> apexes;
  int covers = 0;
  for (std::size_t first = 0; first < indices.size(); first += 4) {
    bool holds_centroid = true;
    for (std::size_t k = 0; k < 4; ++k) {
      const auto corner = [&](std::size_t i) { return indices[first + (k ^ i)]; };
      const auto height = [&](std::size_t i) {
        return volume(at[corner(0)], at[corner(1)], at[corner(2)], at[i]);
      };
      if (height(corner(3)) <= 0) return failure("a volume is not positive");
      if (!apexes.emplace(lowest_first({corner(0), corner(1), corner(2)}), corner(3)).second) {
        return failure("two tetrahedra are on one side of a face");
      }
      holds_centroid =
          holds_centroid &&
          height(indices[0]) + height(indices[1]) + height(indices[2]) + height(indices[3]) >= 0;
    }
    covers += holds_centroid ? 1 : 0;
  }
  if (covers != 1) return failure("the hull is not covered once");

  for (const auto& [face, apex] : apexes) {
    const auto [a, b, c] = face;
    if (const auto other = apexes.find({a, c, b}); other != apexes.end()) {
      if (b < c && depth(at[a], at[b], at[c], at[apex], at[other->second]) > 0) {
        return failure("a circumsphere is not empty");
      }
      continue;
    }
    const Whole inward = cross(minus(at[b], at[a]), minus(at[c], at[a]));
    const mpz_class level = dot(inward, at[a]);
    for (const std::size_t i : used) {
      if (dot(inward, at[i]) < level) return failure("an open face is not on the hull");
    }
  }
  return testing::AssertionSuccess();
}

testing::AssertionResult tetrahedralizes(const Points& points) {
  return is_delaunay(points, tetrahedralize_delaunay(points));
}

/// Points with coordinates below 2^e, for an e from `lo` to `hi`.
Points cloud(int count, int lo, int hi, std::uint32_t seed = 1) {
  RandomFloats random(seed);
  Points points(static_cast<std::size_t>(count));
  for (Vec3& p : points) p = random.vector(lo, hi);
  return points;
}

Points grid(int side, float step, const Vec3& corner = {}) {
  Points points;
  for (int i = 0; i < side * side * side; ++i) {
    const auto along = [&](int stride) { return static_cast<float>(i / stride % side) * step; };
    points.push_back(corner + Vec3{along(1), along(side), along(side * side)});
  }
  return points;
}

/// The 312 whole points at the distance √314 from the origin, times `scale`.
Points sphere(float scale) {
  Points points = grid(35, 1, {-17, -17, -17});
  std::erase_if(points, [](const Vec3& p) { return p.x * p.x + p.y * p.y + p.z * p.z != 314; });
  for (Vec3& p : points) p *= scale;
  return points;
}

Points skew_lines(int each) {
  Points points;
  for (int i = 0; i < each; ++i) {
    points.push_back({static_cast<float>(i), 0, 0});
    points.push_back({0, static_cast<float>(i), 1});
  }
  return points;
}

Points joined(Points a, const Points& b) {
  a.insert(a.end(), b.begin(), b.end());
  return a;
}

template <class Error>
std::string refusal_of(const Points& points) {
  try {
    tetrahedralize_delaunay(points);
  } catch (const Error& error) {
    return error.what();
  }
  return "accepted";
}

TEST(Delaunay, TheCheckRejectsWrongResults) {
  const Points points{{0, 0, 0}, {4, 0, 0}, {0, 4, 0}, {1, 1, 1}, {1, 1, -1}};
  EXPECT_TRUE(is_delaunay(points, {0, 1, 4, 3, 1, 2, 4, 3, 2, 0, 4, 3}));
  EXPECT_FALSE(is_delaunay(points, {1, 0, 4, 3, 1, 2, 4, 3, 2, 0, 4, 3}));  // Mirrored.
  EXPECT_FALSE(is_delaunay(points, {0, 1, 4, 3, 1, 2, 4, 3}));              // A hole.
  EXPECT_FALSE(is_delaunay(points, {0, 1, 2, 3, 1, 0, 2, 4}));              // Full spheres.
  EXPECT_FALSE(is_delaunay(points, {0, 1, 2, 3}));                          // A point left out.
}

// Doubles round these ties off zero. With too small an error bound, the tests below may never end.
TEST(Delaunay, PredicatesFindTiesThatRound) {
  using namespace detail::delaunay;
  RandomFloats random(5);
  const auto at = [](float x, float y, float z) { return make_site({x, y, z}, 0); };
  const auto on_plane = [&] {
    const auto x = static_cast<float>(random.between(0, 1 << 23));
    const auto y = static_cast<float>(random.between(0, 1 << 23));
    return at(x, y, x + y);
  };
  for (int round = 0; round < 100; ++round) {
    ASSERT_EQ(orientation(on_plane(), on_plane(), on_plane(), on_plane()), 0) << round;
    const auto [x, y, z] = random.vector(0, 0);
    const std::array on{at(x, y, z), at(y, z, x), at(z, -x, y), at(-y, x, z), at(x, z, -y)};
    ASSERT_EQ(sign_around<SphereDepth>(on[0], on[1], on[2], on[3], on[4]), 0) << round;
  }
}

TEST(Delaunay, RandomPoints) {
  for (int count = 4; count < 40; ++count) {
    EXPECT_TRUE(tetrahedralizes(cloud(count, 0, 0, static_cast<std::uint32_t>(count)))) << count;
  }
  EXPECT_TRUE(tetrahedralizes(cloud(1000, 0, 0)));
}

TEST(Delaunay, Grids) {
  for (const float step : {1.0F, 0.1F, 12345.679F, least, 1e-30F, 1e30F, 0x1p125F}) {
    EXPECT_TRUE(tetrahedralizes(grid(6, step))) << step;
  }
  EXPECT_TRUE(tetrahedralizes(grid(6, 1, {0x1p23F, -0x1p23F, 0x1p23F})));
  EXPECT_TRUE(tetrahedralizes(grid(6, 0.3F, {-0.9F, 1e-20F, 1000})));
}

TEST(Delaunay, SmallSetsFullOfTies) {
  RandomFloats random(2);
  for (int round = 0; round < 300; ++round) {
    Points points{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    const auto whole = [&] { return static_cast<float>(random.between(-1, 2)); };
    for (int i = round % 24; i > 0; --i) points.insert(points.begin(), {whole(), whole(), whole()});
    ASSERT_TRUE(tetrahedralizes(points)) << round;
  }
}

// A step off a tie, at each size of grain from where doubles decide to where only `sign_of` can.
TEST(Delaunay, NearTies) {
  RandomFloats random(3);
  for (int bits = 4; bits < 23; ++bits) {
    Points points = grid(4, static_cast<float>((1 << bits) + 1));
    for (Vec3& p : points) {
      p[static_cast<std::size_t>(random.between(0, 2))] += static_cast<float>(random.between(0, 1));
    }
    EXPECT_TRUE(tetrahedralizes(points)) << bits;
  }
}

// Shears keep the volume at 1/6 while the edges grow, until it is far below the rounding error.
TEST(Delaunay, SliversOfTheLeastVolume) {
  RandomFloats random(4);
  for (int round = 0; round < 20; ++round) {
    Points points{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    for (std::size_t i = 0; points[1 + i % 3].x < 0x1p22F; ++i) {
      ASSERT_TRUE(tetrahedralizes(points)) << round << " " << i;
      points[1 + (i + 1) % 3] += points[1 + i % 3] * static_cast<float>(random.between(1, 2));
    }
  }
}

TEST(Delaunay, CosphericalPoints) {
  ASSERT_EQ(sphere(1).size(), 312U);
  for (const float scale : {1.0F, 0.1F, 262147.0F}) EXPECT_TRUE(tetrahedralizes(sphere(scale)));
  // The center's cavity is the whole mesh so far.
  EXPECT_TRUE(tetrahedralizes(joined(sphere(1), {Vec3::zero})));
}

TEST(Delaunay, UsesTheFirstOfEqualPoints) {
  const Points points = cloud(100, 0, 0);
  EXPECT_TRUE(tetrahedralizes(joined(joined(points, points), points)));
  EXPECT_TRUE(tetrahedralizes(joined(Points(1000, {-0.0F, 0, -0.0F}), grid(2, 1))));
}

TEST(Delaunay, OnePointGivesALineOrAPlaneVolume) {
  Points line = grid(7, 1);
  Points plane = line;
  for (Vec3& p : line) p = Vec3{1, 2, 3} * (p.x + 7 * p.y);
  for (Vec3& p : plane) p = {p.x + 7 * p.z, p.y, p.x + 7 * p.z - p.y};
  EXPECT_EQ(tetrahedralize_delaunay(line), std::vector<int>{});
  EXPECT_EQ(tetrahedralize_delaunay(plane), std::vector<int>{});
  EXPECT_TRUE(tetrahedralizes(joined(line, {{1, 0, 0}, {0, 1, 0}})));
  EXPECT_TRUE(tetrahedralizes(joined(plane, {{0, 0, least}})));
}

TEST(Delaunay, FewerThanFourDistinctPointsGiveNothing) {
  for (int count = 0; count < 4; ++count) {
    const Points points = cloud(count, 0, 0);
    EXPECT_EQ(try_tetrahedralize_delaunay(points), std::vector<int>{});
    EXPECT_EQ(try_tetrahedralize_delaunay(joined(points, points)), std::vector<int>{});
  }
}

TEST(Delaunay, ThinSlabs) {
  Points level = cloud(200, 0, 0);
  Points tilted = level;
  for (Vec3& p : level) p.z *= 1e-30F;
  for (Vec3& p : tilted) p.z = 0.3F * p.x + 0.7F * p.y;
  EXPECT_TRUE(tetrahedralizes(level));
  EXPECT_TRUE(tetrahedralizes(tilted));
}

TEST(Delaunay, TightClustersInAHugeCloud) {
  EXPECT_TRUE(tetrahedralizes(joined(cloud(100, 100, 100), cloud(300, -100, -100, 2))));
  EXPECT_TRUE(tetrahedralizes(joined(cloud(100, 30, 30), grid(5, 0x1p-23F, Vec3::one))));
}

TEST(Delaunay, AnyScale) {
  for (const int e : {-146, -126, -100, -90, 90, 103, 128}) {
    EXPECT_TRUE(tetrahedralizes(cloud(100, e, e))) << e;
  }
  EXPECT_TRUE(tetrahedralizes(cloud(150, -149, 128)));
  EXPECT_TRUE(tetrahedralizes(joined(grid(2, greatest), grid(2, -greatest))));
}

TEST(Delaunay, SkewLinesMakeQuadraticallyManyTetrahedra) {
  const Points points = skew_lines(80);
  const std::vector<int> result = tetrahedralize_delaunay(points);
  EXPECT_EQ(result.size(), 4U * 79 * 79);
  EXPECT_TRUE(is_delaunay(points, result));
}

// DELAUNAY-8. A change to the order of insertion may change this hash, but no platform may.
TEST(Delaunay, BreaksTiesTheSameWayEverywhere) {
  const Points points = joined(joined(grid(9, 1), grid(7, 0x1p-16F)), cloud(300, 4, 4));
  std::uint64_t hash = 0;
  for (const int index : tetrahedralize_delaunay(points)) {
    hash = hash * 1000003 + static_cast<std::uint64_t>(index);
  }
  EXPECT_EQ(hash, 254903037383427231U);
}

// Within a round the curve moves in small steps, even through a cluster that one box could hold.
TEST(Delaunay, InsertsNeighboursTogether) {
  const Points points = joined(grid(16, 1), {{1e30F, 0, 0}});
  std::vector<int> order = detail::delaunay::insertion_order(points);
  ASSERT_EQ(std::erase(order, 4096), 1U);
  float travelled = 0;
  for (std::size_t i = 1; i < order.size(); ++i) {
    const Vec3 step = points.at(static_cast<std::size_t>(order[i])) -
                      points.at(static_cast<std::size_t>(order[i - 1]));
    travelled += std::abs(step.x) + std::abs(step.y) + std::abs(step.z);
  }
  EXPECT_LT(travelled, 1.5 * 4096);  // In a random order, 16 a step.
}

TEST(Delaunay, RefusesPointsThatAreNotFinite) {
  for (const float bad : {not_a_number, infinity, -infinity}) {
    const Points points = joined(grid(2, 1), {{0, 0, bad}});
    EXPECT_EQ(refusal_of<std::invalid_argument>(points),
              "tetrahedralize_delaunay: points[8] must be finite, but is " + points[8].to_string());
    EXPECT_FALSE(try_tetrahedralize_delaunay(points));
    EXPECT_FALSE(try_tetrahedralize_delaunay(Points{{bad, 0, 0}}));
  }
}

// DELAUNAY-10.
TEST(Delaunay, RefusesTooManyPoints) {
  const Points points(max_delaunay_points + 1);
  EXPECT_EQ(refusal_of<std::length_error>(points),
            "tetrahedralize_delaunay: points must have at most 16777216 entries, but has 16777217");
  EXPECT_FALSE(try_tetrahedralize_delaunay(points));
}

TEST(Delaunay, StopsAtTheLimitOnCells) {
  auto mesh = detail::delaunay::start_mesh(skew_lines(80));
  ASSERT_TRUE(mesh);
  EXPECT_FALSE(detail::delaunay::insert_sites(*mesh, 1000));
  EXPECT_EQ(mesh->cells.size(), 1000U);
}

}  // namespace
}  // namespace plumbline::test::delaunay_test
