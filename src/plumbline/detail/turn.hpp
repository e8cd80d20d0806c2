#pragma once

// A quaternion as the argument of a formula. See evaluate.hpp.

#include "plumbline/detail/evaluate.hpp"
#include "plumbline/detail/solver/rotation.hpp"
#include "plumbline/quat.hpp"

namespace plumbline::detail {

/// The rotation is `matrix` / `scale`. Both have degree 2.
template <class Number, class Scale>
struct LiftedTurn {
  solver::Matrix<Number> matrix;
  Scale scale;
};

template <class Number, class Scale>
LiftedTurn(solver::Matrix<Number>, Scale) -> LiftedTurn<Number, Scale>;

/// A view of a query's argument, which must outlive it.
struct Turn {
  const Quat& q;
};

template <class Convert>
inline auto lift(Convert convert, const Turn& turn) noexcept {
  const auto x = convert(turn.q.x);
  const auto y = convert(turn.q.y);
  const auto z = convert(turn.q.z);
  const auto w = convert(turn.q.w);
  return LiftedTurn{solver::scaled_matrix(x, y, z, w), solver::squared_norm(x, y, z, w)};
}

}  // namespace plumbline::detail
