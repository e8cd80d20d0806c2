#pragma once

#include <cstddef>
#include <vector>

#include "conform/generators/random.hpp"
#include "conform/operations/wire_type.hpp"

namespace plumbline::conform {

/// How hard a value is to read: mostly its decimal digits, and then its exponents and signs.
std::size_t complexity(const Value& value);

/// Arguments like `args` but of less complexity, the least first: with shorter lists, moved to the
/// origin, rescaled, turned less, and with rounder numbers. Equal numbers change together, so that
/// coincidences survive. None is more degenerate than `args`: points stay apart, lengths and
/// directions do not become zero, no hull or triangle becomes flat, and unit vectors and
/// quaternions stay unit. A frustum that carries a matrix keeps one: the matrix is simplified, and
/// its planes follow. They may leave the operation's domain.
std::vector<Value> simplifications(const Value& args, const WireType& type);

/// Up to `count` more of the same, each with several numbers changed at random.
std::vector<Value> random_simplifications(const Value& args, const WireType& type,
                                          std::size_t count, Random& random);

/// `args` with the simpler numbers of each of `others`, and with those of ever more of them.
std::vector<Value> blends(const Value& args, const WireType& type, std::vector<Value> others);

}  // namespace plumbline::conform
