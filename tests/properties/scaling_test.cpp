// Geometry has no unit of length: scaling a case by a power of two scales its answer, and changes
// no decision. Each number scales as its declared Meaning says, so a new operation is covered as
// soon as it is declared.

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

#include "tests/properties/closeness.hpp"
#include "tests/properties/laws.hpp"
#include "tests/properties/property.hpp"

namespace plumbline::conform::testing {
namespace {

/// The tolerances that are squared lengths stay finite.
constexpr int largest_exponent = 40;

/// Below this, no sum or difference of a formula overflows.
constexpr double clear_of_overflow = 0x1p125;

/// No product of three numbers from its reciprocal up to this underflows or overflows.
constexpr double product_range = 0x1p42;

/// The power of length in each result that a Meaning does not describe.
int result_degree(const Operation& operation) {
  static const std::map<std::string_view, int> degrees{
      {"aabb.volume", 3}, {"capsule.volume", 3},   {"vector.cross", 2},
      {"vector.dot", 2},  {"vector.length_sq", 2},
  };
  const auto found = degrees.find(operation.name);
  return found != degrees.end() ? found->second : 1;
}

/// The formulas that round a product: AABB-3, AABB-15 and MOTION-1.
bool rounds_a_product(const Operation& operation) {
  return operation.name == "aabb.volume" || operation.name == "aabb.get_center" ||
         operation.name == "motion.integrate";
}

/// A result with no declared meaning is a position or a length.
bool has_length(Meaning meaning) {
  switch (meaning) {
    case Meaning::none:
    case Meaning::position:
    case Meaning::local_position:
    case Meaning::vector:
    case Meaning::length:
    case Meaning::offset:
    case Meaning::negated_offset:
      return true;
    case Meaning::direction:
    case Meaning::rotation:
    case Meaning::ratio:
    case Meaning::weights:
    case Meaning::index:
    case Meaning::count:
      break;
  }
  return false;
}

bool is_at_infinity(const Value::Items& plane) {
  return std::all_of(plane.begin(), plane.end() - 1, [](const Value& n) { return same(n, {0.0}); });
}

/// Exact, since a Value holds doubles.
void scale_lengths(Value& value, const WireType& type, int exponent, bool is_result = false) {
  if (type.name == "matrix") {
    // Its last column holds the offsets of its planes.
    for_each_real(value.items().back(),
                  [exponent](double& real) { real = std::ldexp(real, exponent); });
  } else if (auto* items = std::get_if<Value::Items>(&value.data)) {
    // The offset of a plane at infinity is 1 at every scale (FRUSTUM-11).
    if (type.name == "half-space" && is_result && is_at_infinity(*items)) return;
    for (std::size_t i = 0; i < items->size(); ++i) {
      scale_lengths((*items)[i], type.item(i), exponent, is_result);
    }
  } else if (has_length(type.meaning)) {
    for_each_real(value, [exponent](double& real) { real = std::ldexp(real, exponent); });
  }
}

/// The spec's tolerances, scaled by their units (spec/tolerances.md).
Tolerances scaled_tolerances(const Operation& operation, int exponent) {
  Tolerances t;
  for (float* length : {&t.short_segment, &t.clip_band, &t.hull_band, &t.capsule_approx}) {
    *length = std::ldexp(*length, exponent);
  }
  for (float* area : {&t.point_segment, &t.normalize_floor}) {
    *area = std::ldexp(*area, 2 * exponent);
  }
  // It counts multiples of a ray's direction, which is not scaled (TRIANGLE-10).
  if (std::ranges::count(operation.arguments.fields, LooseShape::ray, &Field::starts) > 0) {
    t.triangle_start = std::ldexp(t.triangle_start, exponent);
  }
  // It is a length up to 1 and relative from there on, so no other value scales (AABB-7).
  t.aabb_approx = 0;
  return t;
}

/// Whether each finite number is zero, or from `least` up to `most` in magnitude.
bool is_in_range(const Value& value, double least, double most) {
  bool inside = true;
  for_each_real(value, [&](double real) {
    if (real == 0 || !std::isfinite(real)) return;
    inside = inside && least <= std::abs(real) && std::abs(real) < most;
  });
  return inside;
}

/// Whether the range of binary32 can have told the two cases apart (ACCURACY-8). A geometric
/// operation overflows only in its result, but a formula can in any step.
bool meets_the_end_of_the_range(const Case& smaller, const Case& larger, const Value& result) {
  const Operation& operation = *smaller.operation;
  if (std::isinf(largest_real(result))) return true;
  // An End that overflows can leave the domain (AABB-27, AABB-28).
  if (ask_oracle(larger).status == Reply::Status::declined) return true;
  // Rounding outward goes to the next subnormal, which the larger case has no need of
  // (ENCLOSURE-7).
  if (operation.name == "bounds.transformed") return !is_in_range(result, 0x1p-126, 0x1p128);
  // An offset that overflows is written as all of space, with no infinity (FRUSTUM-11).
  if (operation.name == "frustum.from_matrix") {
    return largest_real(ask_oracle(larger).result) > std::numeric_limits<float>::max();
  }
  if (operation.operation_class == OperationClass::geometric) return false;
  if (!rounds_a_product(operation)) return !is_in_range(larger.args, 0, clear_of_overflow);
  return !is_in_range(smaller.args, 1 / product_range, product_range) ||
         !is_in_range(larger.args, 1 / product_range, product_range);
}

}  // namespace

// The larger case's answer is scaled down, because underflow may have rounded the smaller one's.
void commutes_with_scaling(const Case& request, Random& random) {
  const Operation& operation = *request.operation;
  const int exponent = random.integer(1, largest_exponent);
  Case larger = request;
  scale_lengths(larger.args, operation.arguments, exponent);
  RC_PRE(is_in_range(larger.args, 0, 0x1p128));

  const Reply reply = ask_library(request, scaled_tolerances(operation, 0));
  Reply other = ask_library(larger, scaled_tolerances(operation, exponent));
  scale_lengths(other.result, operation.result, -exponent * result_degree(operation), true);
  if (is_the_same_reply(request, reply, other)) return;
  RC_PRE(!meets_the_end_of_the_range(request, larger, other.result));
  RC_FAIL(describe(request, reply) + "scaled by 2^" + std::to_string(exponent) +
          " and back: " + describe(request, other));
}

namespace {

TEST_P(EveryOperation, CommutesWithScaling) {
  if (GetParam()->result.kind == WireType::Kind::text) return SUCCEED() << "text has no scale";
  if (GetParam()->name == "frustum.from_camera_2d") {
    return SUCCEED() << "its depth is 1000 at every scale (FRUSTUM-4)";
  }
  for_all_cases(*GetParam(), commutes_with_scaling);
}

RC_GTEST_PROP(Frustums, A2dCameraOfTwiceTheZoomNeedsTwiceTheViewport, ()) {
  const auto [center, zoom, viewport] = *drawn<Vec2, Vec2, Vec2>("frustum.from_camera_2d");
  RC_PRE(zoom.x != 0 && zoom.y != 0);  // FRUSTUM-5.
  RC_PRE(scale_of(zoom.x, zoom.y, viewport.x, viewport.y) < clear_of_overflow);
  const Frustum view = Frustum::from_camera_2d(center, zoom, viewport, {.zoom_floor = 0});
  const Frustum doubled = Frustum::from_camera_2d(
      center, {2 * zoom.x, 2 * zoom.y}, {2 * viewport.x, 2 * viewport.y}, {.zoom_floor = 0});
  double scale = scale_of(center.x, center.y, 2 * viewport.x, 2 * viewport.y);
  for (const HalfSpace& side : view.planes) scale = scale_of(scale, side.w);
  for (std::size_t i = 0; i < view.planes.size(); ++i) {
    RC_ASSERT(is_close(view.planes[i].w, doubled.planes[i].w, scale));
  }
}

// PLANE-9 to PLANE-13.
RC_GTEST_PROP(Planes, TheLengthsOfTheNormalAndOfARayChangeNoHit, ()) {
  const auto [plane, from, dir] = *drawn<Plane, Vec3, Vec3>("plane.intersects_ray");
  RC_PRE(scale_of(plane.normal, plane.d, dir) < clear_of_overflow);
  const Plane longer(plane.normal * 4, plane.d * 4);
  RC_ASSERT(is_close(longer.intersects_ray(from, dir * 2), plane.intersects_ray(from, dir),
                     scale_of(from, offset_of(plane))));
}

}  // namespace
}  // namespace plumbline::conform::testing
