#pragma once

#include "conform/operations/operation.hpp"

namespace plumbline::conform {

/// Whether `given` is as close to the exact answer as the library promises to be (ACCURACY-6 to
/// ACCURACY-8), with nothing left out.
bool keeps_promise(const Operation& operation, const Value& given,
                   const oracle::Ruling<Value>& exact);

}  // namespace plumbline::conform
