#pragma once

#include <vector>

#include "conform/operations/shape.hpp"

namespace plumbline::conform {

/// Arguments like `args` but simpler, the boldest change first: shorter lists, then numbers with
/// fewer digits. Every chain of simplifications ends. They may leave the operation's domain.
std::vector<Value> simplifications(const Value& args, const Shape& shape);

}  // namespace plumbline::conform
