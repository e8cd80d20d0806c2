#pragma once

#include <span>

#include "conform/operations/operation.hpp"

namespace plumbline::binding::detail {

/// Throws std::invalid_argument, which spells out both signatures, unless a function of these types
/// can answer the operation.
void require_signature(const conform::Operation& operation,
                       std::span<const conform::WireType> parameters,
                       const conform::WireType& result);

/// A function's result, in the form that its operation declares.
conform::Value converted(const conform::Value& result, const conform::WireType& given,
                         const conform::WireType& declared);

}  // namespace plumbline::binding::detail
