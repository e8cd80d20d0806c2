// A long answer gets a verdict like any other. How fast is measured in tools/bench/.

#include <algorithm>
#include <cmath>
#include <numbers>

#include "conform/generators/random.hpp"
#include "conform/judge/promise.hpp"
#include "test_support/many_planes.hpp"
#include "tests/judge/faults.hpp"

namespace plumbline::conform::testing::long_lists_test {
namespace {

Reply reply_of(Value result) { return {Reply::Status::result, std::move(result)}; }

/// A regular polygon of radius 1 about (0, `y`, 0), to be clipped to x ≤ `d`.
Case long_polygon(int count, float y, float d) {
  std::vector<Vec3> points;
  for (int i = 0; i < count; ++i) {
    const double angle = 2 * std::numbers::pi * i / count;
    points.push_back(
        {static_cast<float>(std::cos(angle)), static_cast<float>(y + std::sin(angle)), 0});
  }
  Case request;
  request.operation = find_operation("geometry3d.clip_polygon");
  request.args = {
      Value::Items{Wire<std::vector<Vec3>>::pack(points), Wire<Plane>::pack({{1, 0, 0}, d})}};
  return request;
}

Reply unclipped(const Case& request) { return reply_of(request.args.items()[0]); }

TEST(LongPolygon, ReturnedUnclippedIsAFaultAtAnyDistanceThatShowsIt) {
  for (const int count : {1'200, 20'000}) {
    for (const float y : {0.0F, 1024.0F}) {
      const Case request = long_polygon(count, y, 0.25F);
      EXPECT_EQ(summary(judge(request, unclipped(request))), "fault: off, POLYGON-4") << count;
    }
  }
  // The farthest vertex is 0.75 outside, which is 192 units there.
  const Case far = long_polygon(400, 65536, 0.25F);
  const Judgement judgement = judge(far, unclipped(far));
  EXPECT_EQ(summary(judgement), "fault: off, POLYGON-4");
  EXPECT_GE(judgement.units, 192 / 2 - 1);
  EXPECT_LE(judgement.units, 192);
  const Case shaved = long_polygon(1'200, 0, 0.9999F);
  expect_fault(judge(shaved, unclipped(shaved)), "off, POLYGON-4", (1 - 0.9999F - 1e-5) / unit);
}

// Every vertex is within the slack of the plane, and of every other.
TEST(LongPolygon, WithCountlessNearlyRightReadingsGetsItsVerdict) {
  const Case request = long_polygon(600, 0x1p20F, 0.25F);
  Reply reply = unclipped(request);
  EXPECT_EQ(summary(judge(request, reply)), "rounding");
  std::get<Point>(reply.result.items()[300].data).z = 8;
  expect_fault(judge(request, reply), "off, POLYGON-4", 128);
}

TEST(LongPolygon, MayStartAnywhereButLoseRepeatOrSwapNothing) {
  const Case request = long_polygon(1'200, 0, 0.25F);
  Value::Items points = ask_library(request).result.items();
  std::rotate(points.begin(), points.begin() + 333, points.end());
  const auto verdict = [&](const Value::Items& items) {
    return summary(judge(request, reply_of({items})));
  };
  EXPECT_EQ(verdict(points), "rounding");
  EXPECT_EQ(verdict({points.begin() + 1, points.end()}), "fault: off, POLYGON-4");
  Value::Items twice = points;
  twice.insert(twice.end(), points.begin(), points.end());
  EXPECT_EQ(verdict(twice), "fault: off, POLYGON-4");
  std::swap(points[5], points[6]);
  EXPECT_EQ(verdict(points), "fault: off, POLYGON-4");
}

/// The right answer passes as a set. It fails without its highest corner, or with a stray point.
void expect_verdicts(const many_planes::Planes& planes) {
  const Case request = many_planes::case_of(planes);
  Reply reply = ask_library(request);
  ASSERT_EQ(summary(judge(request, reply)), "exact");
  Value::Items& points = reply.result.items();
  const Value stray{std::get<Point>(points.front().data) + Point{0.01, 0.02, 0.04}};
  points.push_back(points.front());
  EXPECT_EQ(summary(judge(request, reply)), "rounding");
  points.back() = stray;
  EXPECT_EQ(judge(request, reply).verdict, Verdict::fault);
  points.pop_back();
  const Point lost = std::get<Point>(points.back().data);
  std::erase_if(points,
                [&](const Value& each) { return length(std::get<Point>(each.data) - lost) < 0.1; });
  EXPECT_EQ(summary(judge(request, reply)), "fault: false miss, CONVEX-18");
}

TEST(ManyPlanes, AreJudgedHoweverTheyMeet) {
  for (const auto& [name, planes] : many_planes::solids(100)) {
    SCOPED_TRACE(name);
    expect_verdicts(planes);
  }
}

TEST(ManyPlanes, AreJudgedUpToTheLimit) {
  expect_verdicts(many_planes::around_sphere(max_mesh_planes));
  expect_verdicts(build_cylinder_planes(1, 2, 1'000));
}

// Small whole numbers make planes repeat, and share lines and corners, in every way.
TEST(ManyPlanes, OnALatticeHaveTheLibrarysCornersAtAnyTolerance) {
  Random random(test_seed());
  const auto whole = [&](int low, int high) {
    return static_cast<float>(random.integer(low, high));
  };
  std::size_t corners = 0;
  for (int trial = 0; trial < 200; ++trial) {
    const Vec3 inside{whole(-3, 3), whole(-3, 3), whole(-3, 3)};
    const int depth = random.integer(0, 2);
    many_planes::Planes planes(4 + random.index(28));
    for (Plane& plane : planes) {
      const Vec3 normal{whole(-2, 2), whole(-2, 2), whole(trial % 2 == 0 ? -2 : 0, 2)};
      plane = {normal, static_cast<float>(dot(Point(normal), inside)) + whole(0, depth)};
      if (trial % 3 == 0) plane = plane.normalized();
    }
    oracle::Conventions conventions;
    conventions.tolerances.hull_band = random.pick({0.0F, 1e-5F, 0.5F});
    conventions.tolerances.hull_triple = random.pick({0.0F, 1e-5F, 2.0F});
    const Case request = many_planes::case_of(planes);
    const Reply reply = ask_library(request, conventions.tolerances);
    corners += reply.result.items().size();
    ASSERT_TRUE(keeps_promise(*request.operation, request.args, reply.result,
                              request.operation->rule(request.args, conventions)))
        << "trial " << trial;
  }
  EXPECT_GT(corners, 10'000U);
}

// With no band, doubles decide nothing at an apex: every plane is exactly on it.
TEST(ManyPlanes, ThroughTwoApexesHaveTheLibrarysCornersWithNoBand) {
  constexpr int sides = 24;
  many_planes::Planes both;
  for (int i = 0; i < sides; ++i) {
    const double angle = 2 * std::numbers::pi * i / sides;
    const auto x = static_cast<float>(0.8 * std::cos(angle));
    const auto y = static_cast<float>(0.8 * std::sin(angle));
    both.insert(both.end(), {{{x, y, 0.6F}, 0.6F}, {{x, y, -0.6F}, 0.6F}});
  }
  oracle::Conventions conventions;
  conventions.tolerances.hull_band = 0;
  // The cap passes above the upper apex, through it, and just below it.
  for (const float lean : {1.0F, 0.0F, -1.0F}) {
    for (const bool is_first : {true, false}) {
      many_planes::Planes planes = both;
      for (Plane& plane : planes) plane.d -= plane.normal.z;  // The upper apex is the origin.
      planes.insert(is_first ? planes.begin() : planes.end(), {{0, 0, 1}, lean * 1e-30F});
      const Case request = many_planes::case_of(planes);
      const Reply reply = ask_library(request, conventions.tolerances);
      EXPECT_GT(reply.result.items().size(), lean < 0 ? 2'024U : 2 * 2'024U);  // 24 choose 3.
      EXPECT_TRUE(keeps_promise(*request.operation, request.args, reply.result,
                                request.operation->rule(request.args, conventions)))
          << lean << ", " << is_first;
    }
  }
}

/// How many points the library finds, once the oracle has agreed on each.
std::size_t agreed_points(const many_planes::Planes& planes, const Tolerances& tolerances) {
  oracle::Conventions conventions;
  conventions.tolerances = tolerances;
  const Case request = many_planes::case_of(planes);
  const Reply reply = ask_library(request, tolerances);
  EXPECT_TRUE(keeps_promise(*request.operation, request.args, reply.result,
                            request.operation->rule(request.args, conventions)));
  return reply.result.items().size();
}

// CONVEX-19. The second triple product is 1 - 2^-60, which a double takes for 1.
TEST(ManyPlanes, AreCutOffAtExactlyTheTripleProduct) {
  const auto leaning = [](float lean) {
    return many_planes::Planes{{{1, 0, 0}, 1}, {{0, 1, lean}, 1}, {{0, lean, 1}, 1}};
  };
  EXPECT_EQ(agreed_points(leaning(0), {.hull_triple = 1}), 1U);
  EXPECT_EQ(agreed_points(leaning(0x1p-30F), {.hull_triple = 1}), 0U);
}

// The cap misses the apex, (1, 1, 1), by less than a double can show.
TEST(ManyPlanes, ThroughAnApexDoNotIncludeOneThatOnlyNearlyIs) {
  const auto capped = [](float lean) {
    return many_planes::Planes{{{lean, 0, 1}, 1}, {{1, 0, 1}, 2},  {{-1, 0, 1}, 0},
                               {{0, 1, 1}, 2},    {{0, -1, 1}, 0}, {{1, 1, 2}, 4}};
  };
  EXPECT_LT(agreed_points(capped(-1e-30F), {.hull_band = 0}),
            agreed_points(capped(0), {.hull_band = 0}));
  EXPECT_GT(agreed_points(capped(1e-30F), {.hull_band = 0}), 0U);
}

// CONVEX-22.
TEST(ManyPlanes, ThroughOneApexGiveTooManyPoints) {
  const Case request = many_planes::case_of(many_planes::cone(1'000, 2));
  EXPECT_EQ(ask_oracle(request).message, "refused under CONVEX-22");
}

}  // namespace
}  // namespace plumbline::conform::testing::long_lists_test
