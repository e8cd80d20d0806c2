// The oracle's searches of a mesh, against plain loops over its triangles.

#include <gtest/gtest.h>

#include <algorithm>
#include <limits>

#include "oracle/collision.hpp"
#include "oracle/mesh_residuals.hpp"
#include "oracle/ray.hpp"
#include "tests/judge/small_meshes.hpp"

namespace plumbline::oracle::mesh::mesh_search_test {
namespace {

using namespace samples;

constexpr std::uint32_t seeds = 600;
constexpr int soup_size = 12;
constexpr float no_limit = std::numeric_limits<float>::infinity();

/// In units: how near to the size of an error a search must come.
constexpr double search_error = 0.01;

Conventions any_conventions(Dice& dice) {
  Conventions conventions;
  if (dice.below(2) == 0) return conventions;
  conventions.ray_touching = static_cast<Outcome>(dice.below(2));
  conventions.ray_inside_start = static_cast<InsideStart>(dice.below(3));
  conventions.triangle_edge_on = static_cast<Outcome>(dice.below(2));
  conventions.triangle_sides = static_cast<Sides>(dice.below(3));
  conventions.contact_touching = static_cast<Touching>(dice.below(2));
  conventions.cast_touching = static_cast<Outcome>(dice.below(2));
  conventions.cast_inside_start = static_cast<CastStart>(dice.below(3));
  return conventions;
}

TEST(MeshSearch, FindsTheFirstHit) {
  for (std::uint32_t seed = 0; seed < 4 * seeds; ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    const MeshData data = dice.soup(soup_size);
    const Vec3 from = dice.point();
    const Vec3 dir = dice.below(4) == 0 ? Dice(seed + 1).point() : dice.point();
    const float max_t = dice.below(4) == 0 ? 1 : no_limit;
    const Conventions rules = any_conventions(dice);
    const auto mesh = prepare(data);
    const Ruling<RayAnswer> found = first_hit(*mesh, from, dir, max_t, rules);

    double least = unbounded;
    double missed = 0;
    for (int i = 0; i < soup_size; ++i) {
      const Triangle triangle = triangle_of(data, i);
      const auto own = at_scale(ray::first_point(from, dir, triangle, max_t, rules), found.scale);
      if (!own.answer) continue;
      least = std::min(least, own.answer->t.value);
      missed =
          std::max(missed, ray::measure(from, dir, triangle, max_t, {{}, own, rules})[0].units);
    }
    ASSERT_EQ(found.answer ? found.answer->t.value : unbounded, least);
    const auto size = [&](const RayAnswer& given) {
      return greatest_size(measure_hit(*mesh, from, dir, max_t, {given, found, rules}));
    };
    EXPECT_NEAR(size(std::nullopt), missed, search_error);
    if (!found.answer) continue;
    EXPECT_LE(size(found.answer), search_error);
    EXPECT_LE(size(Hit{found.answer->t}), search_error);
  }
}

TEST(MeshSearch, FindsTheNearestTriangle) {
  for (std::uint32_t seed = 0; seed < seeds; ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    const MeshData data = dice.soup(soup_size);
    const Vec3 point = dice.point();
    std::vector<Fraction> squares;
    squares.reserve(soup_size);
    for (int i = 0; i < soup_size; ++i) {
      squares.push_back(squared_distance(Vector(point), exactly(triangle_of(data, i))));
    }
    EXPECT_EQ(prepare(data)->nearest(point).value().index,
              std::ranges::min_element(squares) - squares.begin());
  }
}

TEST(MeshSearch, FindsTheGreatestDepth) {
  for (std::uint32_t seed = 0; seed < seeds; ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    const MeshData data = dice.soup(soup_size);
    const Shape shape = dice.shape();
    const Conventions rules = any_conventions(dice);
    const Ruling<bool> found = overlap(*prepare(data), shape, rules);
    bool meets = false;
    double depth = -unbounded;
    for (int i = 0; i < soup_size; ++i) {
      const Ruling<bool> own = collision::overlap(shape, triangle_of(data, i), rules);
      meets = meets || own.answer;
      const double size = own.margin.units * units(1, found.scale) / units(1, own.scale);
      depth = std::max(depth, own.clause == "COLLISION-1" ? size : -size);
    }
    EXPECT_EQ(found.answer, meets);
    EXPECT_NEAR(found.margin.units, std::abs(depth), search_error);
  }
}

TEST(MeshSearch, FindsTheFirstImpact) {
  for (std::uint32_t seed = 0; seed < seeds; ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    const MeshData data = dice.soup(soup_size);
    const Shape shape = dice.shape();
    const Vec3 motion = dice.below(4) == 0 ? Dice(seed + 1).point() : dice.point();
    const Conventions rules = any_conventions(dice);
    const auto mesh = prepare(data);
    const Ruling<CastAnswer> found = first_impact(*mesh, shape, motion, rules);

    std::pair least(unbounded, 0);
    double missed = 0;
    for (int i = 0; i < soup_size; ++i) {
      const Triangle triangle = triangle_of(data, i);
      const auto own = at_scale(cast::first_impact(shape, triangle, motion, rules), found.scale);
      if (!own.answer) continue;
      least = std::min(least, {own.answer->t.value, i});
      missed = std::max(missed, cast::measure(shape, triangle, motion, {{}, own, rules})[0].units);
    }
    ASSERT_EQ(found.answer.has_value(), least.first < unbounded);
    if (!found.answer) continue;
    EXPECT_EQ(std::pair(found.answer->t.value, found.answer->triangle.value()), least);
    const auto size = [&](const CastAnswer& given) {
      return greatest_size(measure_impact(*mesh, shape, motion, {given, found, rules}));
    };
    EXPECT_NEAR(size(std::nullopt), missed, search_error);
    EXPECT_LE(impact_promise(*mesh, shape, motion, {found.answer, found, rules}), 1);
    CastAnswer unnamed = found.answer;
    unnamed->triangle.reset();
    EXPECT_LE(size(unnamed), search_error);
  }
}

TEST(MeshSearch, EveryRayFromInsideLeaksIfItMisses) {
  for (std::uint32_t seed = 0; seed < seeds; ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    const auto mesh = prepare(dice.crumpled());
    for (int i = 0; i < 8; ++i) {
      const Vec3 from = dice.point();
      const Vec3 dir = dice.point();
      const Ruling<bool> inside = contains(*mesh, from, {});
      if (!inside.answer || inside.margin.units <= direct_slack || dir == Vec3{}) continue;
      EXPECT_TRUE(leak(*mesh, from, dir, no_limit, std::nullopt, {}, direct_slack));
    }
  }
}

TEST(MeshSearch, TheAnswerForANearbyMeshNeverLeaks) {
  for (std::uint32_t seed = 0; seed < 4 * seeds; ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    MeshData data = joined(dice.crumpled(), dice.soup(2));
    data.triangles.erase(data.triangles.begin(), data.triangles.begin() + dice.below(3));
    const Vec3 from = dice.point();
    const Vec3 dir = dice.point();
    Conventions rules;
    rules.triangle_sides = static_cast<Sides>(dice.below(3));
    const auto mesh = prepare(data);

    const Nudge nudge{mesh->scale(), static_cast<double>(seed)};
    const RayAnswer nearby = first_hit(*prepare(nudge(data)), from, dir, no_limit, rules).answer;
    EXPECT_FALSE(leak(*mesh, from, dir, no_limit, nearby, rules, direct_slack));
  }
}

TEST(MeshSearch, TheAnswersForANearbyMeshAreWithinTheSlack) {
  for (std::uint32_t seed = 0; seed < 2 * seeds; ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    const MeshData data = dice.crumpled();
    const Vec3 point = dice.point();
    const Vec3 dir = dice.point();
    const Shape shape = dice.shape();
    const Conventions rules = any_conventions(dice);
    const auto mesh = prepare(data);
    const auto near = prepare(Nudge{mesh->scale(), static_cast<double>(seed)}(data));

    RayAnswer hit = first_hit(*near, point, dir, no_limit, rules).answer;
    CastAnswer impact = first_impact(*near, shape, dir, rules).answer;
    if (hit && seed % 2 == 0) hit->triangle.reset();
    if (impact && seed % 2 == 0) impact->triangle.reset();
    for (const Deviations& deviations : {
             measure_hit(*mesh, point, dir, no_limit,
                         {hit, first_hit(*mesh, point, dir, no_limit, rules), rules}),
             measure_closest(*mesh, point,
                             {closest(*near, point).answer, closest(*mesh, point), rules}),
             measure_contains(
                 *mesh, point,
                 {contains(*near, point, rules).answer, contains(*mesh, point, rules), rules}),
             measure_overlap(
                 *mesh, shape,
                 {overlap(*near, shape, rules).answer, overlap(*mesh, shape, rules), rules}),
             measure_impact(*mesh, shape, dir,
                            {impact, first_impact(*mesh, shape, dir, rules), rules}),
         }) {
      for (const Deviation& deviation : deviations) {
        EXPECT_LE(deviation.units, direct_slack) << deviation.clause;
      }
    }
  }
}

TEST(MeshSearch, AnyAnswerHasASize) {
  for (std::uint32_t seed = 0; seed < seeds; ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    const auto mesh = prepare(dice.soup(dice.below(soup_size)));
    const Vec3 from = dice.point();
    const Vec3 dir = dice.below(8) == 0 ? Vec3{} : dice.point();
    const Shape shape = dice.shape();
    const Conventions rules = any_conventions(dice);
    const double t = std::ldexp(dice.below(5) - 1, dice.below(2) * (dice.below(2000) - 1000));
    const Point place = Point(dice.point()) * (dice.below(4) == 0 ? t : 1);
    const auto named = dice.below(2) == 0 ? std::optional(dice.below(soup_size)) : std::nullopt;
    const RayAnswer hit = Hit{t, place, named};
    const CastAnswer impact = Impact{t, place, dice.point(), named};
    leak(*mesh, from, dir, no_limit, hit, rules, direct_slack);
    for (const Deviations& deviations : {
             measure_hit(*mesh, from, dir, no_limit,
                         {hit, first_hit(*mesh, from, dir, no_limit, rules), rules}),
             measure_impact(*mesh, shape, dir,
                            {impact, first_impact(*mesh, shape, dir, rules), rules}),
         }) {
      EXPECT_FALSE(deviations.empty());
      for (const Deviation& deviation : deviations) EXPECT_GE(deviation.units, 0);
    }
  }
}

TEST(MeshSearch, TakesManyCopiesOfATriangleAsOne) {
  MeshData data = octahedron();
  data.triangles.resize(100'008, {1, 2, 0});
  const auto mesh = prepare(data);
  for (int i = 0; i < 100; ++i) {
    EXPECT_EQ(first_hit(*mesh, {}, {1, 1, 1}, no_limit, {}).answer.value().triangle, 0);
    EXPECT_TRUE(contains(*mesh, {0, 1, 1}, {}).answer);
  }
}

}  // namespace
}  // namespace plumbline::oracle::mesh::mesh_search_test
