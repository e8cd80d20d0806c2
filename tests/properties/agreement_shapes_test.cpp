// The queries of convex shapes agree with each other, in either order of the shapes, whatever form
// a set is given in, and with the queries of release 1.0.

#include <algorithm>
#include <cmath>

#include "conform/catalog/catalog.hpp"
#include "conform/catalog/prepared.hpp"
#include "conform/operations/anatomy.hpp"
#include "conform/operations/arguments.hpp"
#include "conform/operations/shape_types.hpp"
#include "tests/properties/closeness.hpp"
#include "tests/properties/property.hpp"

namespace plumbline::conform::testing {
namespace {

/// The arguments of a case of convex shapes.
class ShapeCase {
 public:
  explicit ShapeCase(const Case& request) : request_(&request) {}

  oracle::Shape given(std::size_t i) const {
    return ArgumentWire<oracle::Shape>::unpack(
        request_->args.items()[i], request_->operation->arguments.fields[i].alternative);
  }
  PreparedShape shape(std::size_t i) const { return prepared(given(i), "shape"); }
  Vec3 vec(std::size_t i) const { return Wire<Vec3>::unpack(request_->args.items()[i]); }

  /// SHAPE-6.
  double scale() const {
    Value args = request_->args;
    const Anatomy parts(args, request_->operation->arguments);
    double size = 0;
    for (const Point* position : parts.positions) size = scale_of(size, *position);
    for (const double* real : parts.lengths) size = scale_of(size, *real);
    for (const double* real : parts.components) size = scale_of(size, *real);
    return size;
  }

 private:
  const Case* request_;
};

/// Checks `law` on the cases of each operation of a group, but for a ray's at a bounds or a
/// frustum.
void for_all_in(std::string_view group, const std::function<void(const ShapeCase&)>& law) {
  std::size_t tried = 0;
  for (const Operation& operation : operations()) {
    if (operation.group() != group) continue;
    if (operation.name == "ray.bounds" || operation.name == "ray.frustum") continue;
    for_all_cases(operation, [&law](const Case& request) { law(ShapeCase(request)); });
    ++tried;
  }
  EXPECT_GE(tried, std::variant_size_v<oracle::Shape>);
}

/// The same set of points as another kind of shape, where there is one.
PreparedShape in_another_form(const PreparedShape& shape) {
  if (const auto* sphere = std::get_if<Sphere>(&shape)) {
    return Capsule{sphere->center, sphere->center, sphere->radius};
  }
  if (const auto* capsule = std::get_if<Capsule>(&shape)) {
    if (capsule->radius == 0) return Triangle{capsule->a, capsule->b, capsule->a};
    return Capsule{capsule->b, capsule->a, capsule->radius};
  }
  if (const auto* triangle = std::get_if<Triangle>(&shape)) {
    return Hull{triangle->c, triangle->b, triangle->a};
  }
  if (const auto* box = std::get_if<Box>(&shape)) {
    const auto [x, y, z] = box->half_size;
    return Hull{{x, y, z},  {-x, y, z},  {x, -y, z},  {-x, -y, z},
                {x, y, -z}, {-x, y, -z}, {x, -y, -z}, {-x, -y, -z}}
        .placed(box->center, box->rotation);
  }
  const Hull& hull = std::get<Hull>(shape);
  const Quat& q = hull.rotation;
  return Hull(hull.points()).placed(hull.position, {-q.x, -q.y, -q.z, -q.w});
}

void expect_same_pair(ShapeView a, ShapeView b, ShapeView c, ShapeView d, double scale) {
  RC_ASSERT(overlaps(a, b) == overlaps(c, d));
  RC_ASSERT(is_close(distance(a, b), distance(c, d), scale));
  const float depth = penetration(a, b).depth;
  const float other_depth = penetration(c, d).depth;
  RC_ASSERT((depth == 0) == (other_depth == 0));
  RC_ASSERT(is_close(depth, other_depth, scale));
}

/// CAST-5: each time is early by at most two steps and a share of the scale.
void expect_same_time(const std::optional<CastHit>& one, const std::optional<CastHit>& other,
                      const Vec3& motion, double scale) {
  RC_ASSERT(one.has_value() == other.has_value());
  if (!one || one->t == other->t) return;
  RC_ASSERT(is_close(one->t, other->t, scale / oracle::length(motion)));
}

// COLLISION-1, COLLISION-5, COLLISION-6 and CAST-3.
TEST(ConvexShapes, EveryQueryAgreesOnWhetherTheyMeet) {
  for_all_in("overlap", [](const ShapeCase& drawn) {
    const PreparedShape a = drawn.shape(0);
    const PreparedShape b = drawn.shape(1);
    const bool meet = overlaps(a, b);
    const std::optional<Separation> pair = closest_points(a, b);
    RC_ASSERT(meet == !pair.has_value());
    RC_ASSERT(distance(a, b) == (pair ? pair->distance : 0));
    RC_ASSERT(meet == (distance(a, b) == 0));
    const Penetration deepest = penetration(a, b);
    RC_ASSERT(meet == deepest.hit);
    RC_ASSERT(implies(!meet, deepest == Penetration{}));
    const std::optional<CastHit> at_rest = cast(a, Vec3::zero, b);
    RC_ASSERT(meet == at_rest.has_value());
    RC_ASSERT(implies(meet, at_rest == CastHit{0, deepest.point_b, deepest.normal}));
  });
}

// LAW-3 and SHAPE-9.
TEST(ConvexShapes, TheirOrderChangesNoDistanceAndNoDepth) {
  for_all_in("penetration", [](const ShapeCase& drawn) {
    const PreparedShape a = drawn.shape(0);
    const PreparedShape b = drawn.shape(1);
    expect_same_pair(a, b, b, a, drawn.scale());
  });
}

// SHAPE-1 to SHAPE-3.
TEST(ConvexShapes, OnlyTheSetOfPointsCounts) {
  for_all_in("distance", [](const ShapeCase& drawn) {
    const PreparedShape a = drawn.shape(0);
    const PreparedShape b = drawn.shape(1);
    expect_same_pair(a, b, in_another_form(a), in_another_form(b), drawn.scale());
  });
}

TEST(Casts, EitherShapeMayBeTheOneThatMoves) {
  for_all_in("cast", [](const ShapeCase& drawn) {
    const PreparedShape a = drawn.shape(0);
    const PreparedShape b = drawn.shape(1);
    const Vec3 motion = drawn.vec(2);
    const std::optional<CastHit> hit = cast(a, motion, b);
    expect_same_time(hit, cast(b, -motion, a), motion, drawn.scale());
    RC_ASSERT(implies(overlaps(a, b), hit && hit->t == 0));
  });
}

// CAST-6.
TEST(Casts, IgnoreJustTheShapesThatTheyStayOutOf) {
  for_all_in("cast", [](const ShapeCase& drawn) {
    const PreparedShape a = drawn.shape(0);
    const PreparedShape b = drawn.shape(1);
    const Vec3 motion = drawn.vec(2);
    const std::optional<CastHit> hit = cast(a, motion, b);
    const bool misses = !hit || oracle::cast::stays_out(drawn.given(0), drawn.given(1), motion);
    expect_same_time(cast(a, motion, b, OnTouch::ignore), misses ? std::nullopt : hit, motion,
                     drawn.scale());
  });
}

// RAY-1 and RAY-3.
TEST(Rays, AreCastsOfAPoint) {
  for_all_in("ray", [](const ShapeCase& drawn) {
    const Vec3 from = drawn.vec(0);
    const Vec3 dir = drawn.vec(1);
    const PreparedShape shape = drawn.shape(2);
    const std::optional<CastHit> hit = raycast(from, dir, shape, 1);
    RC_ASSERT(hit.has_value() == cast(from, dir, shape).has_value());
    RC_ASSERT(contains(shape, from) == (hit && hit->t == 0));
    RC_ASSERT(contains(shape, from) == raycast(from, dir, shape, 0).has_value());
    if (hit) expect_same_time(hit, raycast(from, dir, in_another_form(shape)), dir, drawn.scale());
  });
}

// SHAPE-7 and SHAPE-8.
TEST(ClosestPoints, AreAsFarAsTheDistanceSays) {
  for_all_in("closest", [](const ShapeCase& drawn) {
    const Vec3 point = drawn.vec(0);
    const PreparedShape shape = drawn.shape(1);
    const Vec3 nearest = closest_point(shape, point);
    const float gap = distance(point, shape);
    RC_ASSERT(contains(shape, point) == (gap == 0));
    RC_ASSERT(implies(gap == 0, nearest == point));
    RC_PRE(std::isfinite(gap) && oracle::is_finite(nearest));  // ACCURACY-8.
    const double scale = scale_of(drawn.scale(), nearest, gap);
    RC_ASSERT(std::abs(gap - distance_between(point, nearest)) <=
              number_error(scale) + point_error(scale));
  });
}

// The queries of release 1.0.

RC_GTEST_PROP(ConvexShapes, OverlapAsCapsulesDo, ()) {
  const auto [a, b] = *drawn<Capsule, Capsule>("capsule.intersects_capsule");
  RC_ASSERT(overlaps(a, b) == a.intersects_capsule(b));
  RC_ASSERT(overlaps(a, Sphere{b.a, b.radius}) == a.intersects_sphere({b.a, b.radius}));
}

RC_GTEST_PROP(ConvexShapes, AreAsFarFromAPointAsACapsuleIs, ()) {
  const auto [capsule, point] = *drawn<Capsule, Vec3>("capsule.distance");
  const double scale = scale_of(capsule.a, capsule.b, capsule.radius, point);
  RC_ASSERT(contains(capsule, point) == capsule.contains(point));
  RC_ASSERT(is_close(distance(capsule, point), capsule.distance(point), scale));
  RC_ASSERT(is_close(closest_point(capsule, point), capsule.closest_point(point), scale));
}

RC_GTEST_PROP(ConvexShapes, PenetrateAsTwoSpheresDo, ()) {
  const auto [a, b] = *drawn<Sphere, Sphere>("contact.sphere_vs_sphere");
  const Contact contact = sphere_vs_sphere(a, b);
  const Penetration deepest = penetration(a, b);
  RC_ASSERT(deepest.hit == contact.hit);
  RC_ASSERT(
      is_close(deepest.depth, contact.depth, scale_of(a.center, a.radius, b.center, b.radius)));
}

RC_GTEST_PROP(ConvexShapes, PenetrateAsASphereAndABoundsDo, ()) {
  const auto [sphere, box] = *drawn<Sphere, Bounds>("contact.sphere_vs_box");
  const Contact contact = sphere_vs_box(sphere, box);
  const Penetration deepest = penetration(sphere, box);
  RC_ASSERT(deepest.hit == contact.hit);
  RC_ASSERT(is_close(deepest.depth, contact.depth,
                     scale_of(sphere.center, sphere.radius, box.min, box.max)));
}

RC_GTEST_PROP(ConvexShapes, OverlapAsBoundsDo, ()) {
  const auto [a, b] = *drawn<Bounds, Bounds>("bounds.overlaps");
  RC_ASSERT(overlaps(a, b) == a.overlaps(b));
}

// Its cutoffs make the older query miss more.
RC_GTEST_PROP(Rays, HitATriangleWhereTheOlderQueryDoes, ()) {
  const auto [from, dir, a, b, c] =
      *drawn<Vec3, Vec3, Vec3, Vec3, Vec3>("geometry3d.ray_intersects_triangle");
  const std::optional<Vec3> older = ray_intersects_triangle(from, dir, a, b, c);
  const std::optional<TriangleHit> hit = raycast(from, dir, Triangle{a, b, c});
  RC_ASSERT(implies(older.has_value(),
                    older && hit && is_close(hit->position, *older, scale_of(from, a, b, c))));
}

}  // namespace
}  // namespace plumbline::conform::testing
