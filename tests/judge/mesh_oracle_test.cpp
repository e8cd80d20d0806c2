// The oracle's answers and measures for meshes, on cases that are worked out on paper.

#include <gtest/gtest.h>

#include <limits>

#include "oracle/mesh_residuals.hpp"
#include "tests/judge/small_meshes.hpp"

namespace plumbline::oracle::mesh::mesh_oracle_test {
namespace {

using namespace samples;

constexpr float endless = std::numeric_limits<float>::infinity();
constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();
constexpr Vec3 down{0, 0, -1};

/// In units: one that no slack covers, and one that rounding explains.
constexpr double gross = 100'000;
constexpr double slight = 8;

template <class Choice>
Conventions with(Choice Conventions::*field, Choice choice) {
  Conventions conventions;
  conventions.*field = choice;
  return conventions;
}

struct Shot {
  MeshData data;
  Vec3 from;
  Vec3 dir = down;
  Conventions conventions{};
  float max_t = endless;

  Ruling<RayAnswer> ruling() const {
    return first_hit(*prepare(data), from, dir, max_t, conventions);
  }
  Deviations measure(const RayAnswer& given) const {
    return measure_hit(*prepare(data), from, dir, max_t, {given, ruling(), conventions});
  }
  double size(const RayAnswer& given) const { return greatest_size(measure(given)); }
  double promise(const RayAnswer& given) const {
    return hit_promise(*prepare(data), from, dir, max_t, {given, ruling(), conventions});
  }
  bool leaks(const RayAnswer& given = {}) const {
    return leak(*prepare(data), from, dir, max_t, given, conventions, direct_slack).has_value();
  }
};

TEST(MeshOracle, RefusesWhatTheLibraryMust) {
  EXPECT_THROW(prepare({{{0, 0, 0}}, {{0, 0, 1}}}), Refusal);
  EXPECT_THROW(prepare({{{0, 0, 0}}, {{0, -1, 0}}}), Refusal);
  EXPECT_THROW(prepare({{{endless, 0, 0}}, {}}), Refusal);
  const auto empty = prepare({});
  EXPECT_THROW(closest(*empty, {}), OutsideDomain);
  EXPECT_THROW(first_hit(*empty, {}, down, -1, {}), OutsideDomain);
  EXPECT_THROW(first_hit(*empty, {endless, 0, 0}, down, 1, {}), OutsideDomain);
  EXPECT_THROW(first_hit(*empty, {}, {endless, 0, 0}, 1, {}), OutsideDomain);
  EXPECT_THROW(overlap(*empty, Sphere{{}, -1}, {}), OutsideDomain);
  EXPECT_THROW(first_impact(*empty, Sphere{}, {endless, 0, 0}, {}), OutsideDomain);
  EXPECT_THROW(contains(*prepare(square()), {}, {}), OutsideDomain);
  EXPECT_FALSE(contains(*empty, {}, {}).answer);
  EXPECT_FALSE(overlap(*empty, Sphere{}, {}).answer);
}

TEST(MeshOracle, EdgesAreOpenByPosition) {
  EXPECT_EQ(open_edge_count(*prepare(square())), 4);
  EXPECT_EQ(open_edge_count(*prepare(joined(square(), square()))), 0);
  MeshData solid = octahedron();
  solid.vertices.push_back({4, -0.0F, 0});
  solid.triangles[0][0] = 6;
  solid.triangles.push_back({0, 6, 3});
  EXPECT_EQ(open_edge_count(*prepare(solid)), 0);
  solid.triangles.push_back({0, 1, 2});
  EXPECT_EQ(open_edge_count(*prepare(solid)), 3);
}

TEST(MeshOracle, TheScaleIsThatOfEveryVertexInUse) {
  MeshData data = joined(square(), square(-64));
  data.vertices.push_back({1e9F, 0, 0});
  EXPECT_EQ((Shot{data, {1, 1, 2}}.ruling().scale), 64);
  EXPECT_EQ(closest(*prepare(data), {1, 1, 128}).scale, 128);
  EXPECT_EQ(first_impact(*prepare(data), Sphere{}, {256, 0, 0}, {}).scale, 256);
}

TEST(MeshRayOracle, OnlyTheLowestIndexKeepsThePromise) {
  const Shot shot{square(), {1, 1, 2}};
  const Point place{1, 1, 0};
  EXPECT_LE(shot.promise(Hit{2, place, 0}), 1);
  EXPECT_GT(shot.promise(Hit{2, place, 1}), 1);
  EXPECT_GT(shot.promise(Hit{2, place}), 1);
  EXPECT_GT(shot.promise(Hit{2 + 0x1p-20, place, 0}), 1);
  EXPECT_GT(shot.promise(Hit{not_a_number, place, 0}), 1);
  EXPECT_EQ(shot.size(Hit{2, place, 1}), 0);
  EXPECT_EQ(shot.size(Hit{2}), 0);
}

TEST(MeshRayOracle, OrdersBeyondTheDigitsOfADouble) {
  const MeshData layers = joined(square(), square(1e-30F));
  EXPECT_EQ((Shot{layers, {3, 1, 2}}.ruling().answer.value().triangle), 2);
  EXPECT_EQ(closest(*prepare(layers), {3, 1, 2}).answer, Point(3, 1, 1e-30F));
}

TEST(MeshRayOracle, SizesEachMistake) {
  const Shot shot{joined(square(), square(-2)), {3, 1, 2}};
  EXPECT_LE(shot.size(Hit{2 + 0x1p-21}), slight);
  // The ray is 1 from the nearest edge, and a unit is 2^-22.
  EXPECT_NEAR(shot.size(std::nullopt), 0x1p22, 1);
  EXPECT_NEAR(shot.size(Hit{4, Point{3, 1, -2}, 2}), 0x1p22, 1);
  EXPECT_GE(shot.size(Hit{1}), gross);
  EXPECT_GE(shot.size(Hit{2, Point{3, 2, 0}, 0}), gross);
  EXPECT_GE(shot.size(Hit{2, {}, 1}), gross);
  EXPECT_EQ(shot.measure(Hit{2, {}, 1}).at(0).kind, FaultKind::off);
  EXPECT_EQ(shot.size(Hit{2, {}, 4}), unbounded);
  EXPECT_EQ(shot.size(Hit{not_a_number}), unbounded);

  const Deviation beside = Shot{square(), {5, 1, 2}}.measure(Hit{2}).at(0);
  EXPECT_EQ(beside.kind, FaultKind::false_hit);
  EXPECT_EQ(beside.clause, "MESH-4");
  EXPECT_NEAR(beside.units, 0x1p24 / 5, 1);
  EXPECT_EQ((Shot{{}, {}}.size(Hit{0})), unbounded);
}

TEST(MeshRayOracle, AFalseMissIsAsLargeAsTheWorstTriangleMakesIt) {
  MeshData lower = square(-2);
  lower.triangles = {{0, 1, 3}};
  EXPECT_EQ((Shot{square(), {1, 1, 2}}.size(std::nullopt)), 0);
  EXPECT_NEAR((Shot{joined(square(), lower), {1, 1, 2}}.size(std::nullopt)), 0x1p22, 1);
}

TEST(MeshRayOracle, SwitchesApplyToEachTriangle) {
  const Shot culled{octahedron(), {1, 1, 8}, down, with(&Conventions::triangle_sides, Sides::back)};
  EXPECT_EQ(culled.ruling().answer.value().t.value, 10);
  EXPECT_EQ(culled.size(Hit{10}), 0);
  EXPECT_GE(culled.size(Hit{6}), gross);
  const Conventions leaving = with(&Conventions::ray_inside_start, InsideStart::miss);
  EXPECT_EQ((Shot{octahedron(), {1, 1, 2}, down, leaving}.ruling().answer.value().t.value), 4);
  const Conventions backward = with(&Conventions::ray_behind, Outcome::hit);
  EXPECT_FALSE((Shot{square(), {3, 1, -1}, down, backward}.ruling().answer));
}

TEST(Leak, IsFoundAtAnEdgeAndAtAVertex) {
  EXPECT_TRUE((Shot{square(), {1, 1, 2}}.leaks()));
  EXPECT_FALSE((Shot{square(), {1, 1, 2}}.leaks(Hit{2})));
  EXPECT_FALSE((Shot{square(), {1, 1, 2}}.leaks(Hit{2 + 0x1p-20})));
  EXPECT_FALSE((Shot{square(), {1, 1, 2}}.leaks(Hit{not_a_number})));
  EXPECT_TRUE((Shot{joined(square(), square(-2)), {1, 1, 2}}.leaks(Hit{4})));
  EXPECT_TRUE((Shot{flat_ground(2), {1, 1, 2}}.leaks()));
  EXPECT_TRUE((Shot{octahedron(), {0, 0, 0}}.leaks()));
  // It goes in at one vertex and out at another.
  EXPECT_TRUE((Shot{octahedron(), {0, 0, 8}}.leaks()));
}

TEST(Leak, IsFoundInAWallThatIsThinnerThanTheSlack) {
  for (const float thickness : {0.0F, 0x1p-20F}) {
    MeshData back = square(-thickness);
    back.triangles = {{0, 3, 1}, {1, 3, 2}};  // It is cut along the other diagonal.
    const MeshData wall = joined(square(), back);
    for (const Sides sides : {Sides::both, Sides::front, Sides::back}) {
      const Conventions rules = with(&Conventions::triangle_sides, sides);
      const auto missed =
          missed_hit(*prepare(wall), {1, 1, 2}, down, endless, {}, rules, direct_slack);
      ASSERT_TRUE(missed);
      if (thickness > 0) {
        EXPECT_EQ(missed.value().triangle >= 2, sides == Sides::back);
      }
      EXPECT_FALSE((Shot{wall, {1, 1, 2}, down, rules}.leaks(Hit{2 + 0x1p-19})));
      EXPECT_FALSE((Shot{wall, {4 - 0x1p-20F, 1, 2}, down, rules}.leaks()));
    }
  }
}

TEST(Leak, IsNotFoundWhereRoundingExplainsTheMiss) {
  EXPECT_FALSE((Shot{square(), {4 - 0x1p-20F, 1, 2}}.leaks()));
  EXPECT_FALSE((Shot{square(), {1, 1, 0x1p-20F}}.leaks()));
  EXPECT_FALSE((Shot{square(), {1, 1, 2}, down, {}, 2 + 0x1p-20F}.leaks()));
  EXPECT_FALSE((Shot{square(), {-1, 1, 0}, {1, 0, 0}}.leaks()));
  EXPECT_FALSE((Shot{octahedron(), {4, 0, 8}}.leaks()));
  EXPECT_FALSE((Shot{octahedron(), {4 - 0x1p-20F, 0, 8}}.leaks()));
  // The time is 2^-160, for which the smallest subnormal stands.
  EXPECT_FALSE((Shot{octahedron(0x1p-60F), {}, {0, 0, 0x1p100F}}.leaks(Hit{0x1p-149})));

  MeshData junction = square();
  junction.vertices.push_back({2, 2, 0});
  junction.triangles = {{0, 1, 2}, {0, 4, 3}, {4, 2, 3}};
  EXPECT_FALSE((Shot{junction, {1, 1, 2}}.leaks()));
}

TEST(Leak, HeedsCullingAndApproximationAlone) {
  const Conventions front = with(&Conventions::triangle_sides, Sides::front);
  EXPECT_TRUE((Shot{square(), {1, 1, 2}, down, front}.leaks()));
  EXPECT_FALSE((Shot{square(), {1, 1, -2}, {0, 0, 1}, front}.leaks()));
  MeshData folded = square();
  folded.triangles[1] = {0, 3, 2};
  for (const float x : {1 - 0x1p-20F, 1.0F, 1 + 0x1p-20F}) {
    EXPECT_FALSE((Shot{folded, {x, 1, 2}, down, front}.leaks()));
    EXPECT_TRUE((Shot{folded, {x, 1, 2}}.leaks()));
  }
  const Conventions rough = with(&Conventions::approximate_length, 0.125F);
  EXPECT_FALSE((Shot{square(), {1, 1, 0.1F}, down, rough}.leaks()));
  const Conventions open = with(&Conventions::ray_touching, Outcome::miss);
  EXPECT_TRUE((Shot{square(), {1, 1, 2}, down, open}.leaks()));
}

TEST(MeshPointOracle, AnyNearestPointIsRight) {
  const auto mesh = prepare(joined(square(2), square(-2)));
  const auto size = [&](const Vec3& point, const Point& given) {
    return greatest_size(measure_closest(*mesh, point, {given, closest(*mesh, point), {}}));
  };
  EXPECT_EQ(closest(*mesh, {3, 1, 0}).answer, Point(3, 1, 2));
  EXPECT_TRUE(closest(*mesh, {3, 1, 2}).verbatim);
  EXPECT_EQ(size({3, 1, 0}, {3, 1, -2}), 0);
  EXPECT_LE(size({3, 1, 0x1p-21F}, {3, 1, -2}), slight);
  EXPECT_NEAR(size({3, 1, 0.5F}, {3, 1, -2}), 0x1p22, 1);
  EXPECT_GE(size({3, 1, 0.5F}, {3.25, 1, 2}), gross);
  EXPECT_EQ(size({3, 1, 0}, {not_a_number, 1, 2}), unbounded);
}

TEST(MeshPointOracle, CountsCrossings) {
  const auto is_in = [](const MeshData& data, const Vec3& point, const Conventions& rules = {}) {
    return contains(*prepare(data), point, rules).answer;
  };
  EXPECT_TRUE(is_in(octahedron(), {0, 0, 0}));
  EXPECT_TRUE(is_in(octahedron(), {1, 1, 2}));
  EXPECT_FALSE(is_in(octahedron(), {-8, 0, 0}));
  EXPECT_FALSE(is_in(octahedron(), {-8, 2, 2}));
  EXPECT_FALSE(
      is_in(octahedron(), {1, 1, 2}, with(&Conventions::mesh_surface, MeshSurface::excluded)));
  const Conventions winding = with(&Conventions::mesh_inside, MeshInside::winding);
  for (const float inner : {2.0F, 4.0F}) {
    EXPECT_FALSE(is_in(joined(octahedron(), octahedron(inner)), {}));
    EXPECT_TRUE(is_in(joined(octahedron(), octahedron(inner)), {}, winding));
  }
  // A negative size turns it inside out.
  EXPECT_FALSE(is_in(joined(octahedron(), octahedron(-2)), {}, winding));
}

TEST(MeshPointOracle, SizesAWrongSideByTheDistance) {
  const auto measure = [](const MeshData& data, const Vec3& point, bool given,
                          const Conventions& rules) {
    const auto mesh = prepare(data);
    return measure_contains(*mesh, point, {given, contains(*mesh, point, rules), rules});
  };
  EXPECT_NEAR(measure(octahedron(), {}, false, {}).at(0).units, 0x1p24 / std::sqrt(3.0), 1);
  EXPECT_EQ(measure(octahedron(), {1, 1, 2}, false, {}).at(0).units, 0);
  const Conventions either = with(&Conventions::mesh_surface, MeshSurface::either);
  EXPECT_TRUE(measure(octahedron(), {1, 1, 2}, false, either).empty());
  EXPECT_FALSE(measure(octahedron(), {}, false, either).empty());

  const Conventions winding = with(&Conventions::mesh_inside, MeshInside::winding);
  MeshData flipped = octahedron();
  flipped.triangles[0] = {0, 2, 1};
  EXPECT_FALSE(measure(octahedron(), {8, 0, 0}, true, winding).empty());
  EXPECT_TRUE(measure(flipped, {8, 0, 0}, true, winding).empty());
  EXPECT_FALSE(measure(flipped, {}, false, winding).empty());
}

TEST(MeshShapeOracle, OverlapsTheSurfaceAlone) {
  const auto mesh = prepare(octahedron());
  EXPECT_FALSE(overlap(*mesh, Sphere{{}, 2}, {}).answer);
  EXPECT_TRUE(overlap(*mesh, Sphere{{}, 9}, {}).answer);
  const Box touching{{5, 0, 0}, {1, 1, 1}};
  EXPECT_TRUE(overlap(*mesh, touching, {}).answer);
  EXPECT_FALSE(
      overlap(*mesh, touching, with(&Conventions::contact_touching, Touching::apart)).answer);

  const auto size = [&](const Shape& shape, const Conventions& rules = {}) {
    const Ruling<bool> exact = overlap(*mesh, shape, rules);
    return measure_overlap(*mesh, shape, {!exact.answer, exact, rules}).at(0).units;
  };
  EXPECT_NEAR(size(Sphere{{8, 0, 0}, 3}), 0x1p21, 1);
  EXPECT_NEAR(size(Sphere{{8, 0, 0}, 6}), 0x1p22, 1);
  EXPECT_EQ(size(Sphere{{8, 0, 0}, 3.9F}, with(&Conventions::solver_margin, 0.125F)), 0);
}

/// A unit sphere falls on the diagonal of the upper square at t = 1/4, and on the lower at 3/4.
struct Drop {
  Conventions conventions{};
  Sphere ball{{2, 2, 3}, 1};
  Vec3 motion{0, 0, -8};
  std::shared_ptr<const Surface> mesh = prepare(joined(square(), square(-4)));

  Ruling<CastAnswer> ruling() const { return first_impact(*mesh, ball, motion, conventions); }
  double size(const CastAnswer& given) const {
    return greatest_size(measure_impact(*mesh, ball, motion, {given, ruling(), conventions}));
  }
  double promise(const CastAnswer& given) const {
    return impact_promise(*mesh, ball, motion, {given, ruling(), conventions});
  }
};

TEST(MeshShapeOracle, AHitWhereManyTrianglesMeetIsStillSized) {
  MeshData fan{{{2, 2, 0}}, {}};
  for (int i = 0; i <= 200; ++i) {
    fan.vertices.push_back({static_cast<float>(i) / 64, 0, -1});
    if (i > 0) fan.triangles.push_back({0, i, i + 1});
  }
  const Drop drop{.mesh = prepare(fan)};
  const Point tip{2, 2, 0};
  EXPECT_GT(drop.size(Impact{0.25, tip, Point{0.6, 0, 0.8}}), gross);
  EXPECT_GT(drop.size(Impact{0.25, tip + Point{0, 0, 0.001}, Point{0.6, 0, 0.8}}), gross);
  EXPECT_LT(drop.size(Impact{0.25, tip, Point{0x1p-20, 0, 1}}), slight);
  EXPECT_EQ(drop.size(Impact{not_a_number}), unbounded);
}

TEST(MeshShapeOracle, ACastIsNeverLate) {
  const Point place{2, 2, 0};
  const Point up{0, 0, 1};
  EXPECT_LE(Drop{}.promise(Impact{0.25, place, up, 0}), 1);
  EXPECT_LE(Drop{}.promise(Impact{0.25 - 0x1p-25, place, up, 1}), 1);
  EXPECT_GT(Drop{}.promise(Impact{0.25 + 0x1p-25, place, up, 0}), 1);
  EXPECT_GT(Drop{}.promise(Impact{0.25, place, up, 2}), 1);
  EXPECT_GT(Drop{}.promise(Impact{0.25, place, up}), 1);
  EXPECT_GT(Drop{}.promise(Impact{not_a_number, place, up, 0}), 1);

  const Drop resting{{}, {{2, 2, 1}, 1}};
  EXPECT_LE(resting.promise(Impact{0, place, up, 0}), 1);
  EXPECT_GT(resting.promise(Impact{0, place, up, 1}), 1);
  EXPECT_EQ(resting.size(Impact{0, place, up, 1}), 0);
}

TEST(MeshShapeOracle, SizesEachMistakeOfACast) {
  const Point up{0, 0, 1};
  EXPECT_EQ(Drop{}.size(Impact{0.25, Point{2, 2, 0}, up}), 0);
  EXPECT_LE(Drop{}.size(Impact{0.25 + 0x1p-23}), slight);
  EXPECT_GE(Drop{}.size(std::nullopt), gross);
  EXPECT_GE(Drop{}.size(Impact{0.75, Point{2, 2, -4}, up, 2}), gross);
  EXPECT_GE(Drop{}.size(Impact{0.125}), gross);
  EXPECT_GE(Drop{}.size(Impact{0.25, {}, -up}), gross);
  EXPECT_GE(Drop{}.size(Impact{0.25, Point{3, 2, 0}}), gross);
  EXPECT_EQ(Drop{}.size(Impact{0.25, {}, {}, -1}), unbounded);
  EXPECT_EQ(Drop{with(&Conventions::solver_margin, 0.125F)}.size(Impact{0.24}), 0);
  EXPECT_EQ(
      Drop{with(&Conventions::contact_normal, ContactNormal::a_to_b)}.size(Impact{0.25, {}, -up}),
      0);
}

TEST(MeshShapeOracle, AnEngineMayIgnoreATriangleThatItNearlyStartsIn) {
  const Conventions ignoring = with(&Conventions::cast_inside_start, CastStart::miss);
  EXPECT_EQ((Drop{ignoring, {{2, 2, 1}, 1}}.ruling().answer.value().t.value), 0.5);
  EXPECT_LE((Drop{ignoring, {{2, 2, 1 + 0x1p-22F}, 1}}.size(Impact{0.5})), slight);
  EXPECT_GE((Drop{{}, {{2, 2, 1 + 0x1p-22F}, 1}}.size(Impact{0.5})), gross);
}

TEST(MeshShapeOracle, AnEngineMayTakeEitherWayOutOfATriangle) {
  const Conventions sliding = with(&Conventions::cast_inside_start, CastStart::miss_if_leaving);
  EXPECT_EQ((Drop{sliding, {{2, 2, 0}, 1}}.ruling().answer.value().t.value), 0.375);
  EXPECT_LE((Drop{sliding, {{2, 2, 0}, 1}}.size(Impact{0})), slight);
  EXPECT_GE((Drop{sliding, {{2, 2, -0.5F}, 1}}.size(Impact{0})), gross);
}

}  // namespace
}  // namespace plumbline::oracle::mesh::mesh_oracle_test
