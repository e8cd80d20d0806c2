#pragma once

// Sines and cosines, for values only: each is within 2^-128 of the true one, and so can take no
// decision. The result is an Exact, so that sums of products of them lose nothing more.

#include "oracle/exact.hpp"

namespace plumbline::oracle {

/// Of an angle in radians. Throws OutsideDomain unless it is at most 2^20 in magnitude.
Exact sine(float angle);
Exact cosine(float angle);

/// The angle 2π·`part` / `whole`, where `whole` is above zero.
struct Turn {
  int part;
  int whole;
};

/// Exactly 0, 1 or -1 at a multiple of a quarter turn.
Exact sine(Turn angle);
Exact cosine(Turn angle);

}  // namespace plumbline::oracle
