#pragma once

// An engine that builds each frustum from the matrix that a request carries (WIRE-18), with the
// mistake that Mutated::chosen names. It leaves the planes as long as the matrix makes them.

#include <functional>

#include "conform/operations/case.hpp"

namespace plumbline::plain {

bool takes_a_frustum(const conform::Operation& operation);

/// What `engine` answers for the frusta that are built so. It declines one that has no matrix.
conform::Reply ask_from_matrices(const std::function<conform::Reply(const conform::Case&)>& engine,
                                 conform::Case request);

/// The request, with each frustum built so only if the mistake changes it.
conform::Case with_frusta_misbuilt(conform::Case request);

}  // namespace plumbline::plain
