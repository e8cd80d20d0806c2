// What spec/suite.md says of the cases of convex shapes. The generators ask no one, so here the
// oracle says what they have drawn.

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <set>

#include "conform/catalog/catalog.hpp"
#include "conform/findings/everyday.hpp"
#include "conform/generators/suite.hpp"
#include "conform/generators/turn.hpp"
#include "conform/operations/anatomy.hpp"
#include "conform/operations/frustum_matrix.hpp"
#include "conform/operations/shape_types.hpp"
#include "test_support/cases.hpp"
#include "tests/properties/samples.hpp"

namespace plumbline::conform::testing {
namespace {

std::vector<std::string> shape_operations() {
  return names_in({"cast", "closest", "distance", "overlap", "penetration", "ray"});
}

using oracle::collision::PenetrationAnswer;

bool shapes_meet(const Case& request) {
  const oracle::Clause clause = request.operation->rule(request.args).clause;
  const std::set<oracle::Clause> misses{"CAST-4",      "COLLISION-2", "COLLISION-3", "COLLISION-4",
                                        "COLLISION-9", "RAY-4",       "SHAPE-8"};
  return !misses.contains(clause);
}

/// 1 in a face, 2 on an edge and 3 at a corner.
int sides_at(const Box& box, const Point& point) {
  const Quat& q = box.rotation;
  const Point local = generate::Turn({-q.x, -q.y, -q.z, q.w})(point - box.center);
  int sides = 0;
  for (std::size_t i = 0; i < 3; ++i) {
    if (std::abs(local[i]) > box.half_size[i] * (1 - 0x1p-16)) ++sides;
  }
  return sides;
}

bool is_turned(const Quat& q) { return q.x != 0 || q.y != 0 || q.z != 0; }

TEST(ShapeCases, AreAsManyAsTheSuiteSays) {
  const auto count_at = [](Level level) {
    std::size_t count = 0;
    for (const std::string& name : shape_operations()) {
      for (const Family family : all_families()) {
        // Other engines get it only on request.
        if (family != Family::extreme || level == Level::deep)
          count += quota(*find_operation(name), family, level);
      }
    }
    return count;
  };
  ASSERT_EQ(shape_operations().size(), 72U);
  EXPECT_THAT(count_at(Level::deep), ::testing::AllOf(::testing::Gt(6e6), ::testing::Lt(7e6)));
  EXPECT_THAT(count_at(Level::standard),
              ::testing::AllOf(::testing::Gt(1.45e5), ::testing::Lt(1.55e5)));
  EXPECT_GT(quota(*find_operation("cast.box_box"), Family::ordinary, Level::standard), 500U);
}

TEST(ShapeCases, OrdinaryOnesAreEverydayAndAboutHalfOfThemMeet) {
  for (const std::string& name : shape_operations()) {
    EXPECT_GT(share_of(name, Family::ordinary, is_everyday), 0.9) << name;
    // A triangle has no inside, so only a tidy point is in it.
    const double usual = name == "closest.triangle" ? 0.15 : 0.48;
    EXPECT_NEAR(share_of(name, Family::ordinary, shapes_meet), usual, usual / 2) << name;
  }
}

TEST(ShapeCases, OrdinaryOnesHaveTheTiesThatBreakSolvers) {
  const auto boxes = [](const std::function<bool(const Box&, const Box&)>& trait) {
    return share_of("penetration.box_box", Family::ordinary, [&](const Case& request) {
      return trait(argument_of<Box>(request, 0), argument_of<Box>(request, 1));
    });
  };
  const auto in_quarters = [](const Box& a, const Box& b) {
    return std::ranges::all_of(std::array{a.half_size.x, a.half_size.y, b.half_size.z, b.center.x},
                               [](float x) { return std::trunc(4 * x) == 4 * x; });
  };
  EXPECT_NEAR(boxes(in_quarters), 0.5, 0.08);
  EXPECT_GT(boxes([](const Box& a, const Box& b) { return a.center == b.center; }), 0.025);
  EXPECT_GT(boxes([](const Box& a, const Box& b) { return a.rotation == b.rotation; }), 0.08);
  const auto is_tilted = [](const Box& box) {
    return is_turned(box.rotation) && std::abs(box.rotation.w) > 0.999F;
  };
  EXPECT_GT(boxes([&](const Box& a, const Box& b) { return is_tilted(a) || is_tilted(b); }), 0.004);

  const auto are_coplanar = [](const Case& request) {
    const auto [a, b, c] = argument_of<Triangle>(request, 0);
    const Point normal = cross(Point(b) - a, Point(c) - a);
    const auto [p, q, r] = argument_of<Triangle>(request, 1);
    return Point(dot(normal, Point(p) - a), dot(normal, Point(q) - a), dot(normal, Point(r) - a)) ==
           Point{};
  };
  EXPECT_GT(share_of("overlap.triangle_triangle", Family::ordinary, are_coplanar), 0.04);

  const auto axis_meets = [](Case request) {
    request.args.items().front().items().back().data = 0.0;
    return shapes_meet(request);
  };
  EXPECT_GT(share_of("penetration.capsule_triangle", Family::ordinary, axis_meets), 0.08);
  EXPECT_GT(share_of("penetration.capsule_box", Family::ordinary, axis_meets), 0.2);
}

TEST(ShapeCases, BoundaryOnesExactlyTouch) {
  for (const std::string& name : names_in({"penetration"})) {
    for (const Case& request : cases_in(name, Family::boundary, 300)) {
      const auto right = right_answer<PenetrationAnswer>(request);
      ASSERT_TRUE(right.hit && right.depth.value().value == 0) << describe(request, {});
    }
  }
  for (const std::string& name : names_in({"cast", "ray"})) {
    for (const Case& request : cases_in(name, Family::boundary, 200)) {
      ASSERT_TRUE(shapes_meet(request)) << describe(request, {});
    }
  }
}

TEST(ShapeCases, TurnedBoxesTouchInEveryPairOfFeatures) {
  std::set<std::pair<int, int>> features;
  for (const Case& request : cases_in("penetration.box_box", Family::boundary, 1500)) {
    const Point at = right_answer<PenetrationAnswer>(request).point_b.value();
    const auto a = argument_of<Box>(request, 0);
    const auto b = argument_of<Box>(request, 1);
    if (is_turned(a.rotation) || is_turned(b.rotation)) {
      features.emplace(sides_at(a, at), sides_at(b, at));
    }
  }
  // Where a face meets a face or an edge, the oracle's point may be at the rim of what they share.
  const std::set<std::pair<int, int>> wanted{{3, 3}, {3, 2}, {2, 3}, {3, 1}, {1, 3}, {2, 2}};
  EXPECT_THAT(features, ::testing::IsSupersetOf(wanted));
  for (const int sides : {1, 2, 3}) {
    const auto touches_there = [sides](const Case& request) {
      const Point at = right_answer<PenetrationAnswer>(request).point_b.value();
      return sides_at(argument_of<Box>(request, 1), at) == sides;
    };
    EXPECT_GT(share_of("penetration.sphere_box", Family::boundary, touches_there), 0.08) << sides;
  }
}

TEST(ShapeCases, CastsStartEndGrazeAndSlideInContact) {
  const auto share_with = [](double t, bool stays_out) {
    return share_of("cast.capsule_box", Family::boundary, [=](const Case& request) {
      const double time = right_answer<oracle::cast::Answer>(request).value().t.value;
      return (time == t || (t == 0.5 && time > 0 && time < 1)) &&
             oracle::cast::stays_out(argument_of<Capsule>(request, 0), argument_of<Box>(request, 1),
                                     argument_of<Vec3>(request, 2)) == stays_out;
    });
  };
  for (const double t : {0.0, 0.5, 1.0}) {
    EXPECT_GT(share_with(t, false), 0.04) << "moving in, at " << t;
    EXPECT_GT(share_with(t, true), 0.02) << "moving along or away, at " << t;
  }
}

TEST(ShapeCases, RaysStartAndEndOnTheSurfaceAndAreTangent) {
  for (const std::string& name : names_in({"ray"})) {
    const auto share_with =
        [&](const std::function<bool(const Case&, oracle::cast::Impact)>& trait) {
          return share_of(
              name, Family::boundary,
              [&](const Case& request) {
                return trait(request, right_answer<oracle::cast::Answer>(request).value());
              },
              400);
        };
    EXPECT_GT(share_with([](const Case&, auto hit) { return hit.t.value == 0; }), 0.15) << name;
    const auto ends = [](const Case& request, auto hit) {
      return hit.t.value > 0 && hit.t.value == argument_of<Limit>(request, 3).value;
    };
    EXPECT_GT(share_with(ends), 0.08) << name;
    if (name != "ray.sphere" && name != "ray.capsule") continue;
    const auto is_tangent = [](const Case& request, auto hit) {
      return hit.t.value > 0 && std::abs(dot(*hit.normal, argument_of<Vec3>(request, 1))) < 0x1p-40;
    };
    EXPECT_GT(share_with(is_tangent), 0.15) << name;
  }
}

TEST(ShapeCases, QuaternionsHaveUnitLengthButWhereTheyAreDegenerate) {
  const auto is_unit = [](Case request) {
    return std::ranges::all_of(Anatomy(request.args, request.operation->arguments).quaternions,
                               [](const auto& q) { return std::abs(q.norm() - 1) <= 0x1p-23; });
  };
  for (const Family family : all_families()) {
    if (family == Family::seam) continue;
    const bool has_others =
        family == Family::degenerate || family == Family::zeros || family == Family::extreme;
    EXPECT_EQ(share_of("cast.box_hull", family, is_unit) < 1, has_others) << name_of(family);
  }
}

// An unbounded frustum is left along the line where two of its planes meet.
TEST(ShapeCases, FrustaAreBoundedButWhereTheyAreDegenerateOrHaveNoFarPlane) {
  const auto is_bounded = [](const Case& request) {
    const auto planes = argument_of<Frustum>(request, 2).planes;
    if (matrix_of(request.args.items()[2]) && planes[1] == HalfSpace{{}, 1}) return true;
    for (const HalfSpace& first : planes) {
      for (const HalfSpace& second : planes) {
        const Point along = cross(Point(first.normal), Point(second.normal));
        const auto stops = [&](const HalfSpace& side) {
          return dot(Point(side.normal), along) < -0x1p-20 * length(along);
        };
        if (along != Point{} && std::ranges::none_of(planes, stops)) return false;
      }
    }
    return true;
  };
  for (const Family family : all_families()) {
    // The largest nudges of `near` can open a frustum.
    if (family == Family::seam || family == Family::many || family == Family::near) continue;
    const bool has_others =
        family == Family::degenerate || family == Family::zeros || family == Family::extreme;
    EXPECT_EQ(share_of("ray.frustum", family, is_bounded) < 1, has_others) << name_of(family);
  }
}

TEST(ShapeCases, TheLastPointOfALongHullDecides) {
  for (const std::string& name : shape_operations()) {
    const Operation& operation = *find_operation(name);
    for (const Drawing& drawing : drawings_of(operation, std::array{Family::many}, every_edition)) {
      Random random(test_seed());
      Case request = drawing.cases(drawing.arguments(random, 3), "long").front();
      const Reply whole = ask_library(request);
      for (std::size_t i = 0; i < request.args.items().size(); ++i) {
        if (operation.arguments.item(i).name != "hull") continue;
        Value::Items& points = request.args.items()[i].items().front().items();
        if (points.size() == 65) points.pop_back();
      }
      EXPECT_EQ(judge(request, whole).verdict, Verdict::fault) << describe(request, whole);
    }
  }
}

}  // namespace
}  // namespace plumbline::conform::testing
