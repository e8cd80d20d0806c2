#pragma once

#include "conform/operations/operation.hpp"

namespace plumbline::conform {

/// The largest error in `given`, as a share of what ACCURACY-7 allows it. Unbounded for a wrong
/// decision, for NaN, and for any error where none is allowed.
double share_of_promise(const Operation& operation, const Value& given,
                        const oracle::Ruling<Value>& exact);

/// Whether `given` is as close to the exact answer as the library promises to be (ACCURACY-6 to
/// ACCURACY-8), with nothing left out.
bool keeps_promise(const Operation& operation, const Value& given,
                   const oracle::Ruling<Value>& exact);

}  // namespace plumbline::conform
