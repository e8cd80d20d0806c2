#pragma once

// Gribb and Hartmann's planes of a projection matrix: sums and differences of its rows.

#include "plumbline/matrix.hpp"
#include "test_support/plain/frustum.hpp"

namespace plumbline::plain::projection {

using frustum::Frustum;
using frustum::HalfSpace;

/// Four columns.
template <class R>
using Matrix = std::array<std::array<R, 4>, 4>;

template <class R>
HalfSpace<R> scaled(const HalfSpace<R>& side, R factor) {
  return {side.x * factor, side.y * factor, side.z * factor, side.w * factor};
}

template <class R>
R normal_length(const HalfSpace<R>& side) {
  return length(Vec<R>{side.x, side.y, side.z});
}

/// The half-spaces, with normals of any length. The mutants here change the region, so they also
/// show in a query on a frustum that was built from its matrix (WIRE-18).
template <class R, class M = Unmutated>
Frustum<R> half_spaces(const Matrix<R>& matrix, DepthRange depth) {
  const bool is_transposed = mutant<M, "the matrix is transposed">();
  // The half-space of_w·w + sign·(that clip coordinate) ≥ 0.
  const auto side = [&](R of_w, R sign, std::size_t row) {
    const auto part = [&](std::size_t i) {
      return is_transposed ? of_w * matrix[3][i] + sign * matrix[row][i]
                           : of_w * matrix[i][3] + sign * matrix[i][row];
    };
    return HalfSpace<R>{part(0), part(1), part(2), part(3)};
  };
  if (mutant<M, "the depth is always from -1 to 1">()) depth = DepthRange::minus_one_to_one;
  if (mutant<M, "the depth is always from 0 to 1">()) depth = DepthRange::zero_to_one;
  const bool from_zero = depth != DepthRange::minus_one_to_one;
  Frustum<R> sides{side(from_zero ? 0 : 1, 1, 2),
                   side(1, -1, 2),
                   side(1, 1, 0),
                   side(1, -1, 1),
                   side(1, -1, 0),
                   side(1, 1, 1)};
  if (depth == DepthRange::one_to_zero) std::swap(sides[0], sides[1]);
  if (mutant<M, "the near plane has the wrong sign">()) sides[0] = scaled<R>(sides[0], -1);
  if (mutant<M, "the near plane's offset has the wrong sign">()) sides[0].w = -sides[0].w;
  if (mutant<M, "the near plane takes z with the far plane's sign">()) sides[0] = sides[1];
  if (mutant<M, "the near plane passes through the eye">()) sides[0] = side(1, 0, 2);
  if (mutant<M, "the far plane has the wrong sign">()) sides[1] = scaled<R>(sides[1], -1);
  if (mutant<M, "the top plane takes the row of x">()) sides[3] = sides[4];
  if (mutant<M, "a plane's offset is not normalized">()) {
    for (HalfSpace<R>& each : sides) each.w *= normal_length(each);
  }
  return sides;
}

/// As a unit normal and its offset, or else as FRUSTUM-11 has a plane at infinity.
template <class R, class M = Unmutated>
HalfSpace<R> normalized(const HalfSpace<R>& side) {
  R size = normal_length(side);
  if (mutant<M, "a short normal is taken for a plane at infinity">() && size < R(1e-3)) size = 0;
  if (size == 0 && !mutant<M, "no guard against a plane at infinity">()) {
    const bool is_all = side.w >= 0 && !mutant<M, "a plane at infinity culls everything">();
    return {0, 0, 0, is_all ? R(1) : R(-1)};
  }
  if (mutant<M, "the planes are not normalized">()) return side;
  if (mutant<M, "a plane is normalized with its offset">()) size = std::hypot(size, side.w);
  return {side.x / size, side.y / size, side.z / size, side.w / size};
}

template <class R, class M = Unmutated>
Frustum<R> from_matrix(const Matrix<R>& matrix, DepthRange depth) {
  if (mutant<M, "reversed depth is taken for 0 to 1">() && depth == DepthRange::one_to_zero)
    depth = DepthRange::zero_to_one;
  Frustum<R> sides = half_spaces<R, M>(matrix, depth);
  for (HalfSpace<R>& side : sides) {
    side = scaled<R>(normalized<R, M>(side), mutant<M, "the planes face out">() ? -1 : 1);
  }
  if (mutant<M, "top and bottom are swapped">()) std::swap(sides[3], sides[5]);
  if (mutant<M, "left and right are swapped">()) std::swap(sides[2], sides[4]);
  return sides;
}

}  // namespace plumbline::plain::projection
