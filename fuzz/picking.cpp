#include "fuzz/picking.hpp"

#include <array>
#include <cmath>

#include "conform/catalog/catalog.hpp"
#include "conform/operations/volume_types.hpp"
#include "conform/text/show.hpp"
#include "fuzz/cases.hpp"
#include "oracle/accuracy.hpp"

namespace plumbline::fuzz {
namespace {

using namespace conform;
using oracle::Exact;
using oracle::Vector;

using Row = std::array<Exact, 4>;
using Rows = std::array<Row, 4>;

Exact determinant_of(const Rows& rows) {
  Exact sum;
  for (std::size_t left_out = 0; left_out < 4; ++left_out) {
    const auto rest = [&](const Row& row) {
      const auto at = [&](std::size_t i) { return row.at(i < left_out ? i : i + 1); };
      return Vector(at(0), at(1), at(2));
    };
    const Exact term =
        rows[0].at(left_out) * dot(rest(rows[1]), cross(rest(rows[2]), rest(rows[3])));
    sum = left_out % 2 == 0 ? sum + term : sum - term;
  }
  return sum;
}

/// The point that the matrix takes to a positive multiple of `clip`, by Cramer's rule. Its scale is
/// zero if the matrix is singular.
ScaledPoint point_at(const Matrix4& matrix, const Row& clip) {
  Rows columns;
  for (std::size_t i = 0; i < 16; ++i)
    columns.at(i / 4).at(i % 4) = matrix.columns.at(i / 4).at(i % 4);
  const int sign = determinant_of(columns).sign();
  const auto unknown = [&](std::size_t i) {
    Rows replaced = columns;
    replaced.at(i) = clip;
    return determinant_of(replaced) * sign;
  };
  return {{unknown(0), unknown(1), unknown(2)}, unknown(3)};
}

}  // namespace

Pick::Pick(std::uint8_t choice) {
  constexpr std::array<float, 4> places{1, 0, 2, 2.7F};
  screen = {{places.at(choice / 2U % 4), 2 * places.at(choice / 8U % 4)}, {2, 4}};
  x = screen.point.x - 1.0;
  y = 1 - screen.point.y / 2.0;
}

bool is_ray_between(const PickingRay& ray, const ScaledPoint& start, const ScaledPoint& end,
                    double size) {
  const Vector along = end.scaled * start.scale - start.scaled * end.scale;
  const auto is_close = [](const Vec3& given, const Point& right, double scale) {
    return oracle::share_of_bound(given.x, right.x, scale) <= 1 &&
           oracle::share_of_bound(given.y, right.y, scale) <= 1 &&
           oracle::share_of_bound(given.z, right.z, scale) <= 1;
  };
  const bool has_right_end =
      end.scale.sign() > 0
          ? oracle::share_of_bound(
                ray.max_t, root(fraction(squared(along), squared(start.scale * end.scale))), 0) <= 1
          : ray.max_t == oracle::unbounded;
  return has_right_end && is_close(ray.from, to_point(start.scaled, start.scale), size) &&
         is_close(ray.dir, unit(along), 1);
}

void pick_by_matrix(Input input) {
  const Operation* from_matrix = find_operation("frustum.from_matrix");
  const Decoded decoded = decode(input, {&from_matrix, 1});
  const Case request = decoded.edited(Numbers::any);
  const auto matrix = Wire<Matrix4>::unpack(request.args.items().front());
  const auto depth = Wire<DepthRange>::unpack(request.args.items().back());
  const Pick pick(decoded.choice);
  const auto blame = [&](const std::string& words) {
    complain("the picking ray of this matrix, at x = " + show_real(pick.x) +
                 " and y = " + show_real(pick.y) + ", " + words,
             request, ask_library(request));
  };

  const std::optional<PickingRay> ray = try_picking_ray(matrix, depth, pick.screen);
  const auto at = [&](double z) {
    return all_finite(request.args) ? point_at(matrix, {pick.x, pick.y, z, 1}) : ScaledPoint{{}, 0};
  };
  const bool is_reversed = depth == DepthRange::one_to_zero;
  const ScaledPoint start = at(is_reversed ? 1 : depth == DepthRange::zero_to_one ? 0 : -1);
  if (ray.has_value() != (start.scale.sign() > 0)) blame(ray ? "is not refused" : "is refused");
  if (ray && !is_ray_between(*ray, start, at(is_reversed ? 0 : 1), 0)) blame("is wrong");
}

}  // namespace plumbline::fuzz
