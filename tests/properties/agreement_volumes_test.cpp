// The bounding-volume queries agree with each other, and with the queries that came before them.

#include <algorithm>
#include <cmath>
#include <numbers>

#include "conform/catalog/catalog.hpp"
#include "conform/operations/arguments.hpp"
#include "conform/operations/frustum_matrix.hpp"
#include "conform/operations/shape_types.hpp"
#include "oracle/classify.hpp"
#include "oracle/frustum.hpp"
#include "tests/properties/closeness.hpp"
#include "tests/properties/property.hpp"

namespace plumbline::conform::testing {
namespace {

using oracle::classify::Subject;

template <class... Visitors>
struct Overloaded : Visitors... {
  using Visitors::operator()...;
};
template <class... Visitors>
Overloaded(Visitors...) -> Overloaded<Visitors...>;

/// Either argument of `classify.*`: a volume's alternatives are a subject's first.
Subject subject_at(const Case& request, std::size_t i) {
  return ArgumentWire<Subject>::unpack(request.args.items().at(i),
                                       request.operation->arguments.fields.at(i).alternative);
}

Containment containment_in(const Case& request) {
  return Wire<Containment>::unpack(ask_library(request).result.items().front());
}

/// Checks `law` on the cases of each `classify.*` whose name has these two parts.
void for_all_classified(std::string_view a, std::string_view b, const CaseProperty& law) {
  std::size_t found = 0;
  for (const Operation& operation : operations()) {
    const std::string& name = operation.name;
    if (!name.starts_with("classify." + std::string(a)) || !name.ends_with(b)) continue;
    ++found;
    for_all_cases(operation, law);
  }
  EXPECT_GT(found, 0U);
}

/// What the collision queries take for it, if they can. A point is a sphere of no size.
std::optional<std::variant<Sphere, Box, Triangle>> as_convex(const Subject& subject) {
  using Convex = std::optional<std::variant<Sphere, Box, Triangle>>;
  return std::visit(Overloaded{[](const Vec3& point) -> Convex {
                                 return Sphere{point, 0};
                               },
                               [](const Bounds&) -> Convex { return std::nullopt; },
                               [](const Frustum&) -> Convex { return std::nullopt; },
                               [](const auto& shape) -> Convex { return shape; }},
                    subject);
}

/// Where the shape lies, seen from inside one of a frustum's planes.
PlaneSide side_of(const HalfSpace& half, const Subject& subject) {
  if (half.normal == Vec3{}) return half.w >= 0 ? PlaneSide::front : PlaneSide::back;
  const Plane plane(half.normal, -half.w);
  return std::visit(Overloaded{[&](const Vec3& point) {
                                 return side(plane, Sphere{point, 0});
                               },
                               [&](const auto& shape) { return side(plane, shape); }},
                    subject);
}

// CLASSIFY-2 and COLLISION-1.
TEST(Classify, OutsideIsWhatOverlapsDenies) {
  for (const auto* a : {"sphere", "box"}) {
    for (const auto* b : {"_sphere", "_box", "_point", "_triangle"}) {
      for_all_classified(a, b, [](const Case& request) {
        const bool meet = overlaps(as_convex(subject_at(request, 0)).value(),
                                   as_convex(subject_at(request, 1)).value());
        RC_ASSERT(meet == (containment_in(request) != Containment::outside));
      });
    }
  }
}

// CLASSIFY-1, CLASSIFY-2 and CLASSIFY-6.
TEST(Classify, MeetingIsSymmetricAndAVolumeContainsItself) {
  for (const auto* b : {"_sphere", "_bounds", "_box", "_frustum"}) {
    for_all_classified("", b, [](const Case& request) {
      using oracle::classify::Volume;
      const auto volume_at = [&](std::size_t i) {
        return ArgumentWire<Volume>::unpack(request.args.items().at(i),
                                            request.operation->arguments.fields.at(i).alternative);
      };
      const Volume first = volume_at(0);
      const Volume second = volume_at(1);
      RC_ASSERT(classify(second, second) == Containment::contains);
      // Only a frustum with a corner may be the second argument.
      const auto* frustum = std::get_if<Frustum>(&first);
      if (frustum != nullptr && classify(*frustum, *frustum) != Containment::contains) return;
      RC_ASSERT((classify(first, second) == Containment::outside) ==
                (classify(second, first) == Containment::outside));
    });
  }
}

// SIDE-1 and JUDGE-15.
TEST(Classify, AFrustumAgreesWithTheSidesOfItsPlanes) {
  for_all_classified("frustum", "", [](const Case& request) {
    const Subject b = subject_at(request, 1);
    std::vector<PlaneSide> sides;
    for (const HalfSpace& half : Wire<Frustum>::unpack(request.args.items().front()).planes) {
      sides.push_back(side_of(half, b));
    }
    const Containment containment = containment_in(request);
    RC_ASSERT(implies(std::ranges::count(sides, PlaneSide::back) > 0,
                      containment == Containment::outside));
    RC_ASSERT(implies(std::ranges::count(sides, PlaneSide::front) == 6,
                      containment == Containment::contains));
  });
}

// FRUSTUM-6 and FRUSTUM-7.
RC_GTEST_PROP(Classify, AFrustumMeetsTheBoxesThatItOverlaps, ()) {
  const auto [frustum, box] = *drawn<Frustum, Bounds>("classify.frustum_bounds");
  RC_ASSERT(frustum.overlaps(box) == (classify(frustum, box) != Containment::outside));
  RC_ASSERT(implies(frustum.overlaps(box), frustum.intersects(box)));
}

// FRUSTUM-12.
RC_GTEST_PROP(Classify, CullingKeepsEachSphereThatMeetsTheFrustum, ()) {
  const auto [frustum, sphere] = *drawn<Frustum, Sphere>("classify.frustum_sphere");
  RC_ASSERT(implies(classify(frustum, sphere) != Containment::outside,
                    frustum.intersects_sphere(sphere)));
}

// BOUNDS-4 and BOUNDS-6.
RC_GTEST_PROP(Classify, BoundsAgreeWithTheirOwnQueries, ()) {
  const auto [a, b] = *drawn<Bounds, Bounds>("classify.bounds_bounds");
  RC_ASSERT(a.overlaps(b) == (classify(a, b) != Containment::outside));
  RC_ASSERT((a.contains(b.min) && a.contains(b.max)) == (classify(a, b) == Containment::contains));
  RC_ASSERT(a.contains(b.min) == (classify(a, b.min) == Containment::contains));
}

// A convex volume holds a triangle exactly when it holds the corners.
TEST(Classify, ATriangleIsContainedWithItsCorners) {
  for_all_classified("", "_triangle", [](const Case& request) {
    const Operation& of_point = *find_operation(
        request.operation->name.substr(0, request.operation->name.find('_')) + "_point");
    const auto is_held = [&](const Value& corner) {
      const Value args{Value::Items{request.args.items().front(), corner}};
      return Wire<Containment>::unpack(of_point.library(args, {}).items().front()) ==
             Containment::contains;
    };
    RC_ASSERT(std::ranges::all_of(request.args.items().back().items(), is_held) ==
              (containment_in(request) == Containment::contains));
  });
}

// SIDE-1.
TEST(Sides, ReversingThePlaneSwapsFrontAndBack) {
  for (const Operation& operation : operations()) {
    if (operation.group() != "side") continue;
    for_all_cases(operation, [](const Case& request) {
      Case reversed = request;
      for_each_real(reversed.args.items().front(), [](double& real) { real = -real; });
      const auto sign_of = [](const Case& each) {
        return static_cast<int>(Wire<PlaneSide>::unpack(ask_library(each).result.items().front())) -
               static_cast<int>(PlaneSide::crossing);
      };
      RC_ASSERT(sign_of(reversed) == -sign_of(request));
    });
  }
}

// LAW-1, ENCLOSURE-1 and ENCLOSURE-8.
RC_GTEST_PROP(Spheres, AMergeContainsBothInEitherOrder, ()) {
  const auto [a, b] = *drawn<Sphere, Sphere>("sphere.merge");
  const Sphere both = a.merge(b);
  RC_PRE(std::isfinite(both.radius) && std::isfinite(b.merge(a).radius));
  for (const Sphere& merged : {both, b.merge(a)}) {
    RC_ASSERT(classify(merged, a) == Containment::contains);
    RC_ASSERT(classify(merged, b) == Containment::contains);
  }
  RC_ASSERT(implies(classify(a, b) == Containment::contains, both == a));
}

// LAW-1, ENCLOSURE-3 and ENCLOSURE-5.
RC_GTEST_PROP(Enclosures, OfPointsHoldEachOneInAnyOrder, ()) {
  const auto [points] = *drawn<Points>("sphere.from_points");
  const Points backward(points.rbegin(), points.rend());
  const Bounds box = Bounds::from_points(points);
  const Sphere sphere = Sphere::from_points(points);
  RC_ASSERT(Bounds::from_points(backward) == box);
  RC_PRE(std::isfinite(sphere.radius));
  RC_ASSERT(is_close(Sphere::from_points(backward).center, sphere.center,
                     scale_of(box.min, box.max, sphere.radius)));
  for (const Vec3& point : points) {
    RC_ASSERT(box.contains(point));
    RC_ASSERT(classify(sphere, point) == Containment::contains);
  }
}

// LAW-1 and ENCLOSURE-7. A corner's image is rounded to nearest, and so stays in the box.
RC_GTEST_PROP(Enclosures, ATransformedBoundsHoldsTheImageOfEachCorner, ()) {
  const auto [box, transform] = *drawn<Bounds, Transform>("bounds.transformed");
  const Bounds image = box.transformed(transform);
  RC_PRE(image.min.is_finite() && image.max.is_finite());
  const auto& [x, y, z] = transform.basis.columns;
  const double scale = scale_of(transform.origin, image.min, image.max, box.min, box.max,
                                scale_of(x, y, z) * scale_of(box.min, box.max));
  for (unsigned bits = 0; bits < 8; ++bits) {
    const Vec3 corner{(bits & 1U) != 0 ? box.max.x : box.min.x,
                      (bits & 2U) != 0 ? box.max.y : box.min.y,
                      (bits & 4U) != 0 ? box.max.z : box.min.z};
    RC_ASSERT(is_nearly_in(transform.to_global(corner), image, scale));
  }
  RC_ASSERT(box.transformed({}) == box);
}

// ENCLOSURE-4. The greatest stretch is at least each column's length, and at most their norm.
RC_GTEST_PROP(Enclosures, ATransformedSphereIsAsLargeAsItsColumnsSay, ()) {
  const auto [sphere, transform] = *drawn<Sphere, Transform>("sphere.transformed");
  const Sphere image = sphere.transformed(transform);
  RC_PRE(std::isfinite(image.radius));
  const auto& [x, y, z] = transform.basis.columns;
  const Point lengths(oracle::length(x), oracle::length(y), oracle::length(z));
  const double scale =
      scale_of(transform.origin, image.center, image.radius, sphere.center, sphere.radius,
               magnitude(lengths) * scale_of(sphere.center, sphere.radius));
  RC_ASSERT(image.radius >= sphere.radius * magnitude(lengths) * (1 - 0x1p-50));
  RC_ASSERT(image.radius <=
            sphere.radius * length(lengths) + point_error(scale) + number_error(scale));
}

// FRUSTUM-10 and WIRE-18.
RC_GTEST_PROP(Frustums, TheKitAndTheLibraryTakeTheSamePlanesFromAMatrix, ()) {
  const auto [matrix, depth] = *drawn<Matrix4, DepthRange>("frustum.from_matrix");
  const Frustum frustum = Frustum::from_matrix(matrix, depth);
  // The kit sends no matrix whose offsets overflow.
  RC_PRE(all_finite(Wire<Frustum>::pack(oracle::frustum::rounded_planes(matrix, depth))));
  RC_ASSERT(!first_stray_plane(frustum, {matrix, depth}).has_value());
  Frustum reversed = Frustum::from_matrix(matrix, DepthRange::one_to_zero);
  std::swap(reversed.planes[0], reversed.planes[1]);
  RC_ASSERT(reversed == Frustum::from_matrix(matrix, DepthRange::zero_to_one));
}

// VECTOR-8.
RC_GTEST_PROP(Vectors, AnAngleIsSymmetricAndItsSupplementIsThatToTheOpposite, ()) {
  const auto [a, b] = *drawn<Vec3, Vec3>("vector.angle");
  RC_ASSERT(is_close(angle_between(a, b), angle_between(b, a), 0));
  RC_ASSERT(std::abs(double{angle_between(a, b)} + angle_between(a, -b) - std::numbers::pi) <=
            2 * number_error(std::numbers::pi));
}

// VECTOR-10 and VECTOR-11.
RC_GTEST_PROP(Vectors, AReflectionIsTwoProjectionsAway, ()) {
  const auto [v, normal] = *drawn<Vec3, Vec3>("vector.reflect");
  const Vec3 along = projected(v, normal);
  const Vec3 bounced = reflected(v, normal);
  RC_PRE(along.is_finite() && bounced.is_finite());
  RC_ASSERT(distance_between(bounced, Point(v) - Point(along) * 2) <=
            3 * point_error(scale_of(v, along, bounced)));
}

// VECTOR-12.
RC_GTEST_PROP(Vectors, TheConjugateUndoesARotation, ()) {
  const auto [q, v] = *drawn<Quat, Vec3>("quat.rotate");
  const Vec3 turned = q.rotate(v);
  const Vec3 back = Quat{-q.x, -q.y, -q.z, q.w}.rotate(turned);
  RC_PRE(turned.is_finite() && back.is_finite());
  RC_ASSERT(distance_between(back, v) <= 2 * point_error(scale_of(v, turned, back)));
}

}  // namespace
}  // namespace plumbline::conform::testing
