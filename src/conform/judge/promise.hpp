#pragma once

#include "conform/operations/operation.hpp"

namespace plumbline::conform {

/// The largest error in `given`, as a share of what the library may have. Unbounded for a wrong
/// decision, for NaN, and for any error where none is allowed. `exact` is the ruling on `args`
/// under `conventions`.
double share_of_promise(const Operation& operation, const Value& args, const Value& given,
                        const oracle::Ruling<Value>& exact,
                        const oracle::Conventions& conventions = {});

/// Whether `given` is as close to the exact answer as the library promises to be (ACCURACY-6 to
/// ACCURACY-8), with nothing left out.
bool keeps_promise(const Operation& operation, const Value& args, const Value& given,
                   const oracle::Ruling<Value>& exact, const oracle::Conventions& conventions = {});

}  // namespace plumbline::conform
