#include "conform/operations/frustum_matrix.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>

#include "conform/operations/digits.hpp"
#include "conform/operations/subject_types.hpp"

namespace plumbline::conform {
namespace {

using oracle::frustum::Side;

/// How far a plane may be from the matrix's own: in units at S = 1 for its normal, and in steps for
/// its w. That admits any careful normalization in binary32. WIRE-18.
constexpr double most_stray = 4;

/// One of the half-spaces of FRUSTUM-10: `of_w`·w + `sign`·(the coordinate `row`) ≥ 0.
struct ClipBound {
  double of_w;
  double sign;
  std::size_t row;
};

std::array<ClipBound, 6> clip_bounds(DepthRange depth) {
  const ClipBound low{depth == DepthRange::minus_one_to_one ? 1.0 : 0.0, 1, 2};
  const ClipBound high{1, -1, 2};
  const bool is_reversed = depth == DepthRange::one_to_zero;
  return {{is_reversed ? high : low,
           is_reversed ? low : high,
           {1, 1, 0},
           {1, -1, 1},
           {1, -1, 0},
           {1, 1, 1}}};
}

/// Before it is normalized.
Side side_of(const Matrix4& matrix, const ClipBound& bound) {
  const auto term = [&](std::size_t i) {
    const std::array<float, 4>& column = matrix.columns.at(i);
    return bound.of_w * column[3] + bound.sign * column.at(bound.row) + 0.0;
  };
  return {{term(0), term(1), term(2)}, term(3)};
}

Side unit_side(const Side& side) {
  const double size = length(side.normal());
  if (size == 0) return {{}, side.w >= 0 ? 1.0 : -1.0};
  return {side.normal() / size, side.w / size};
}

/// The gap between binary32 values at that magnitude.
double step_at(double real) {
  return std::ldexp(1.0, std::ilogb(std::max(std::abs(real), 0x1p-126)) - 23);
}

/// Whether any frustum in `value` carries a matrix. Each that does gets the matrix's type.
bool retype(const Value& value, WireType& type) {
  if (is_frustum(type)) {
    if (!matrix_of(value)) return false;
    type = frustum_matrix_type();
    return true;
  }
  if (type.kind == WireType::Kind::list || value.is_null()) return false;
  bool any = false;
  for (std::size_t i = 0; i < type.fields.size(); ++i) {
    any |= retype(value.items()[i], type.fields[i].type);
  }
  return any;
}

bool has_source(const Value& value) {
  const auto* items = std::get_if<Value::Items>(&value.data);
  return value.source || (items != nullptr && std::ranges::any_of(*items, has_source));
}

/// Visits each part of `value` whose place in `type` has a matrix instead of a frustum.
template <class Visit>
void for_each_retyped(Value& value, const WireType& type, const Visit& visit) {
  if (type.name == Layout<FrustumMatrix>::name) return visit(value);
  if (type.kind == WireType::Kind::list || value.is_null()) return;
  for (std::size_t i = 0; i < type.fields.size(); ++i) {
    for_each_retyped(value.items()[i], type.fields[i].type, visit);
  }
}

}  // namespace

const WireType& frustum_matrix_type() {
  static const WireType type = Wire<FrustumMatrix>::type();
  return type;
}

Frustum planes_of(const FrustumMatrix& source) {
  const auto stored = [](double real) { return static_cast<float>(to_binary32(real)); };
  Frustum frustum;
  std::ranges::transform(
      clip_bounds(source.depth), frustum.planes.begin(), [&](const ClipBound& bound) {
        const Side side = unit_side(side_of(source.matrix, bound));
        return HalfSpace{{stored(side.x), stored(side.y), stored(side.z)}, stored(side.w)};
      });
  return frustum;
}

std::optional<std::size_t> first_stray_plane(const Frustum& frustum, const FrustumMatrix& source) {
  const std::array<ClipBound, 6> bounds = clip_bounds(source.depth);
  for (std::size_t i = 0; i < bounds.size(); ++i) {
    const Side own = unit_side(side_of(source.matrix, bounds.at(i)));
    const Side given = frustum.planes.at(i);
    const Point error = given.normal() - own.normal();
    // A plane at infinity has no rounding, and a normal near zero would be another plane entirely.
    const double allowed = own.normal() == Point{} ? 0 : most_stray;
    const bool follows = is_finite(error) && std::isfinite(own.w) &&
                         magnitude(error) <= allowed * 0x1p-24 &&
                         std::abs(given.w - own.w) <= allowed * step_at(own.w);
    if (!follows) return i;
  }
  return std::nullopt;
}

std::optional<FrustumMatrix> matrix_of(const Value& frustum) {
  if (!frustum.source) return std::nullopt;
  const FrustumMatrix source = Wire<FrustumMatrix>::unpack(*frustum.source);
  if (first_stray_plane(Wire<Frustum>::unpack(frustum), source)) return std::nullopt;
  return source;
}

void carry(Value& frustum, const FrustumMatrix& source) {
  frustum.source = std::make_shared<const Value>(Wire<FrustumMatrix>::pack(source));
}

void carry_matrices(Value& args, const WireType& type, const std::vector<FrustumMatrix>& sources) {
  for (std::size_t i = 0; i < type.fields.size(); ++i) {
    if (!is_frustum(type.item(i))) continue;
    const Frustum frustum = Wire<Frustum>::unpack(args.items()[i]);
    const auto found = std::ranges::find_if(
        sources, [&](const FrustumMatrix& each) { return !first_stray_plane(frustum, each); });
    if (found != sources.end()) carry(args.items()[i], *found);
  }
}

MatrixForm::MatrixForm(const Value& args, const WireType& type) : with_planes_(&type) {
  if (!has_source(args)) return;
  if (WireType retyped = type; retype(args, retyped)) with_matrices_ = std::move(retyped);
}

Value MatrixForm::from_planes(Value args) const {
  if (!with_matrices_) return args;
  for_each_retyped(args, *with_matrices_, [](Value& part) { part = Value(*part.source); });
  return args;
}

Value MatrixForm::to_planes(Value args) const {
  if (!with_matrices_) return args;
  for_each_retyped(args, *with_matrices_, [](Value& part) {
    const FrustumMatrix source = Wire<FrustumMatrix>::unpack(part);
    part = Wire<Frustum>::pack(planes_of(source));
    carry(part, source);
  });
  return args;
}

}  // namespace plumbline::conform
