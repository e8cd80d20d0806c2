// The laws, shown with the library's own answers and no oracle.

#include <algorithm>

#include "conform/catalog/catalog.hpp"
#include "conform/operations/shared_types.hpp"
#include "plumbline/capsule.hpp"
#include "tests/properties/property.hpp"

namespace plumbline::conform::testing {
namespace {

template <class T>
T argument(const Case& request, std::size_t index) {
  return Wire<T>::unpack(request.args.items().at(index));
}

Complaint unless(bool holds, std::string_view law) {
  return holds ? Complaint{} : std::string(law);
}

/// What was decided: the bool, or whether there is a hit.
bool decision(const Case& request) {
  const Value result = ask_library(request).result;
  const auto* yes = std::get_if<bool>(&result.data);
  return yes != nullptr ? *yes : !result.is_null();
}

/// LAW-3.
void expect_symmetric(std::string_view op, std::size_t first, std::size_t second) {
  for_all_cases(*find_operation(op), [=](const Case& request) {
    Case swapped = request;
    std::swap(swapped.args.items().at(first), swapped.args.items().at(second));
    return unless(decision(request) == decision(swapped), "swapping changed the decision");
  });
}

// LAW-1.
TEST(Laws, AMergeEnclosesBothBoxes) {
  for_all_cases(*find_operation("aabb.merge"), [](const Case& request) {
    const auto box = argument<Aabb>(request, 0);
    const auto with = argument<Aabb>(request, 1);
    const Aabb merged = box.merge(with);
    return unless(merged.encloses(box) && merged.encloses(with) && box.merge(box) == box,
                  merged.to_string());
  });
}

TEST(Laws, AnExpandedBoxHasTheBoxAndThePoint) {
  for_all_cases(*find_operation("aabb.expand"), [](const Case& request) {
    const auto box = argument<Aabb>(request, 0);
    const auto point = argument<Vec3>(request, 1);
    const Aabb grown = box.expand(point);
    return unless(
        grown.encloses(box) && grown.has_point(point) && (grown == box) == box.has_point(point),
        grown.to_string());
  });
}

TEST(Laws, AnIntersectionSticksOutOfNeitherBox) {
  for_all_cases(*find_operation("aabb.intersection"), [](const Case& request) {
    const auto box = argument<Aabb>(request, 0);
    const auto with = argument<Aabb>(request, 1);
    const Aabb common = box.intersection(with);
    const bool apart = common == Aabb{} && !box.intersects(with);
    return unless(apart || (box.encloses(common) && with.encloses(common)), common.to_string());
  });
}

TEST(Laws, MergedBoundsHaveTheCornersOfBoth) {
  for_all_cases(*find_operation("bounds.merge"), [](const Case& request) {
    const auto a = argument<Bounds>(request, 0);
    const auto b = argument<Bounds>(request, 1);
    const auto kept = [merged = a.merge(b)](const Bounds& part) {
      return part.is_empty() || (merged.contains(part.min) && merged.contains(part.max));
    };
    return unless(kept(a) && kept(b), "a corner was lost");
  });
}

TEST(Laws, ACapsulesBoundsReachPastBothEnds) {
  for_all_cases(*find_operation("capsule.to_bounds"), [](const Case& request) {
    const Value::Items& parts = request.args.items().at(0).items();
    const Capsule capsule{Wire<Vec3>::unpack(parts.at(0)), Wire<Vec3>::unpack(parts.at(1)),
                          Wire<float>::unpack(parts.at(2))};
    const Bounds bounds = capsule.to_bounds();
    bool enclosed = true;
    for (const Vec3& end : {capsule.a, capsule.b}) {
      for (std::size_t i = 0; i < 3; ++i) {
        enclosed = enclosed && double{end[i]} - capsule.radius >= bounds.min[i] &&
                   double{end[i]} + capsule.radius <= bounds.max[i];
      }
    }
    return unless(enclosed, capsule.to_string());
  });
}

// LAW-2.
TEST(Laws, NothingSlipsBetweenTwoTriangles) {
  std::size_t under_the_law = 0;
  for (const Operation& operation : operations()) {
    if (!operation.leak) continue;
    ++under_the_law;
    for_all_seams(operation, [](const Case& first, const Case& second) {
      return unless(decision(first) || decision(second), "both triangles were missed");
    });
  }
  EXPECT_EQ(under_the_law, 2U);
}

TEST(Laws, TheOrderOfATrianglesCornersDecidesNothing) {
  for (const auto* op :
       {"geometry3d.ray_intersects_triangle", "geometry3d.segment_intersects_triangle"}) {
    expect_symmetric(op, 2, 3);
    expect_symmetric(op, 3, 4);
  }
}

TEST(Laws, TheOrderOfASegmentsEndsDecidesNothing) {
  expect_symmetric("aabb.intersects_segment", 1, 2);
  expect_symmetric("plane.intersects_segment", 1, 2);
}

TEST(Laws, OverlapIsSymmetric) {
  for (const auto* op : {"aabb.intersects", "aabb.equals", "bounds.overlaps", "capsule.equals",
                         "capsule.intersects_capsule"}) {
    expect_symmetric(op, 0, 1);
  }
}

}  // namespace
}  // namespace plumbline::conform::testing
