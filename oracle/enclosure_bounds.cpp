#include <algorithm>
#include <array>
#include <cmath>

#include "oracle/bounds.hpp"
#include "oracle/corners.hpp"
#include "oracle/enclosure.hpp"
#include "oracle/exact_vector.hpp"
#include "oracle/looseness.hpp"

namespace plumbline::oracle::enclosure {
namespace {

/// The least and the greatest coordinates of a box's corners after a transform.
struct Image {
  Image(const Bounds& box, const Transform& transform) {
    std::vector<Vector> corners{Vector(transform.origin)};
    for (std::size_t i = 0; i < 3; ++i) {
      const Vector column(transform.basis.columns.at(i));
      std::vector<Vector> twice;
      for (const Vector& corner : corners) {
        for (const float end : {box.min[i], box.max[i]}) twice.push_back(corner + column * end);
      }
      corners = std::move(twice);
    }
    for (std::size_t i = 0; i < 3; ++i) {
      const auto coordinate = [i](const Vector& corner) -> const Exact& { return corner[i]; };
      low.at(i) = (*std::ranges::min_element(corners, {}, coordinate))[i];
      high.at(i) = (*std::ranges::max_element(corners, {}, coordinate))[i];
    }
  }

  CornerBox in_doubles() const {
    return {to_point({low[0], low[1], low[2]}), to_point({high[0], high[1], high[2]})};
  }

  CornerBox outward() const {
    return {on_each_axis([&](std::size_t i) { return 0.0F - rounded_up(-low.at(i)); }),
            on_each_axis([&](std::size_t i) { return rounded_up(high.at(i)); })};
  }

  std::array<Exact, 3> low;
  std::array<Exact, 3> high;
};

double half_diagonal(const CornerBox& box) { return length(box.max - box.min) / 2; }

Deviations measure_box(const CornerBox& extent, const Claim<CornerBox>& claim) {
  const CornerBox& given = claim.given;
  if (!is_sizable(given.min) || !is_sizable(given.max)) return {off(claim.exact.clause, unbounded)};
  const double scale = claim.exact.scale;
  const double error = scale_of(given.min - extent.min, given.max - extent.max);
  const double shortfall = shortfall_of(given, extent);
  const double breach = shortfall_of(rounded_outward(given), less_doubles_rounding(extent, scale));
  return measure_fit({error, shortfall, breach, half_diagonal(given), half_diagonal(extent)},
                     claim.conventions.aabb_rounding, claim);
}

}  // namespace

Ruling<CornerBox> bounds_from_points(const std::vector<Vec3>& points) {
  if (points.empty()) throw Refusal{"ENCLOSURE-9", false, "there are no points"};
  Bounds box{points.front(), points.front()};
  for (const Vec3& point : points) {
    require(is_finite(Point(point)), "a number is not finite");
    box = {least(box.min, point), greatest(box.max, point)};
  }
  return {box, "ENCLOSURE-5", bounds::size_of(box)};
}

Ruling<CornerBox> bounds_transformed(const Bounds& box, const Transform& transform) {
  require(!bounds::is_inverted(box), "a bounds is empty");
  const Image image(box, transform);
  const CornerBox extent = image.in_doubles();
  Point reach;
  for (std::size_t i = 0; i < 3; ++i) reach[i] = scale_of(box.min[i], box.max[i]);
  return {.answer = image.outward(),
          .clause = "ENCLOSURE-6",
          .scale = scale_of(reach, size_of(transform, reach), extent.min, extent.max),
          .verbatim = true};
}

Deviations measure_bounds_from_points(const Claim<CornerBox>& claim) {
  return measure_box(claim.exact.answer, claim);
}

Deviations measure_bounds_transformed(const Bounds& box, const Transform& transform,
                                      const Claim<CornerBox>& claim) {
  return measure_box(Image(box, transform).in_doubles(), claim);
}

}  // namespace plumbline::oracle::enclosure
