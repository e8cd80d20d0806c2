// The laws can fail: each kind catches a mistake that engines really make.

#include <gmock/gmock.h>

#include <limits>

#include "conform/catalog/catalog.hpp"
#include "tests/properties/closeness.hpp"
#include "tests/properties/laws.hpp"
#include "tests/properties/property.hpp"

namespace plumbline::conform::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Optional;

/// A counterexample, and not a property that gave up.
auto is_falsified() { return Optional(HasSubstr("Falsifiable")); }

/// `bounds.contains`, with a wrong function in place of the library's.
Operation with_contains(bool (*contains)(const Bounds&, const Vec3&)) {
  Operation planted = *find_operation("bounds.contains");
  planted.library = [contains](const Value& args, const Tolerances&) {
    return Value{
        contains(Wire<Bounds>::unpack(args.items()[0]), Wire<Vec3>::unpack(args.items()[1]))};
  };
  return planted;
}

TEST(Planted, AWrongAnswerIsShrunkAndShownWithTheSeed) {
  Operation planted = *find_operation("aabb.has_volume");
  planted.library = [](const Value&, const Tolerances&) { return Value{false}; };
  EXPECT_THAT(failure_of(planted, is_exact),
              Optional(AllOf(HasSubstr("PLUMBLINE_SEED="), HasSubstr(R"("position":[0,0,0])"))));
}

TEST(Planted, AnAbsoluteEpsilonDoesNotScale) {
  const Operation planted = with_contains([](const Bounds& box, const Vec3& point) {
    const Vec3 epsilon = Vec3::one * 1e-6F;
    return Bounds{box.min - epsilon, box.max + epsilon}.contains(point);
  });
  EXPECT_THAT(failure_of(planted, commutes_with_scaling), is_falsified());
}

TEST(Planted, AForgottenAxisDoesNotPermute) {
  const Operation planted = with_contains([](const Bounds& box, const Vec3& point) {
    return box.contains({point.x, point.y, box.min.z});
  });
  EXPECT_THAT(failure_of(planted, commutes_with_changing_axes), is_falsified());
}

TEST(Planted, AHalfOpenBoxDoesNotMirror) {
  const Operation planted = with_contains([](const Bounds& box, const Vec3& point) {
    return box.contains(point) && point.x < box.max.x && point.y < box.max.y && point.z < box.max.z;
  });
  EXPECT_THAT(failure_of(planted, commutes_with_changing_axes), is_falsified());
}

TEST(Planted, AnAnswerOfNanIsTheSameAsNoOther) {
  Operation planted = *find_operation("capsule.height");
  planted.library = [](const Value&, const Tolerances&) {
    return Value{std::numeric_limits<double>::quiet_NaN()};
  };
  EXPECT_THAT(failure_of(planted, commutes_with_scaling), is_falsified());
  EXPECT_THAT(failure_of(planted, commutes_with_changing_axes), is_falsified());
}

TEST(Planted, TestingOnlyTheEndsOfACapsuleIsNotSymmetric) {
  const auto overlaps = [](const Capsule& a, const Capsule& b) {
    return a.intersects_sphere({b.a, b.radius}) || a.intersects_sphere({b.b, b.radius});
  };
  EXPECT_THAT(failure_of([&] { overlap_is_symmetric(overlaps); }), is_falsified());
}

TEST(Planted, AMergeThatRoundsItsSizeToNearestDoesNotEnclose) {
  const auto merge = [](const Aabb& a, const Aabb& b) {
    if (a.encloses(b)) return a;
    const Bounds both = Bounds::from_aabb(a).merge(Bounds::from_aabb(b));
    return Aabb(both.min, both.max - both.min);
  };
  EXPECT_THAT(failure_of([&] { merge_encloses_both(merge); }), is_falsified());
}

TEST(Planted, ADistanceThatIsSlightlyOffOrNanMissesTheClosestPoint) {
  for (const float factor : {1.00001F, std::numeric_limits<float>::quiet_NaN()}) {
    const auto distance = [factor](const Capsule& capsule, const Vec3& point) {
      return capsule.distance(point) * factor;
    };
    EXPECT_THAT(failure_of([&] { distance_reaches_the_closest_point(distance); }), is_falsified());
  }
}

TEST(Planted, APreconditionThatDiscardsMostCasesFails) {
  EXPECT_THAT(failure_of([] { RC_PRE(*rc::gen::element(true, false, false)); }),
              Optional(HasSubstr("Gave up")));
}

TEST(Planted, NanIsCloseToNothing) {
  const float nan = std::numeric_limits<float>::quiet_NaN();
  const double any_scale = std::numeric_limits<double>::infinity();
  const Vec3 spoilt{0, nan, 0};
  EXPECT_FALSE(is_close(nan, nan, any_scale));
  EXPECT_FALSE(is_close(spoilt, Vec3::zero, any_scale));
  EXPECT_FALSE(is_nearly_in(spoilt, {-Vec3::one, Vec3::one}, any_scale));
  EXPECT_FALSE(is_nearly_unit(spoilt));
}

}  // namespace
}  // namespace plumbline::conform::testing
