#pragma once

// Hard input and wrong answers for any operation, made from what its wire types mean.

#include <cstdint>

#include "conform/generators/random.hpp"
#include "conform/operations/case.hpp"

namespace plumbline::conform::nearby {

/// The case made ill-conditioned: squashed along an axis, or with one path or edge much longer or
/// shorter, or with one number much larger or smaller. It may have left the domain.
Case strained(Case request, Random& random);

/// One way to spoil the library's answer, which `seed` chooses: the answer to another input, a
/// slide along the path or the shape, a tilted normal, a changed number, or a changed decision,
/// index or list. The same seed makes the same mistake at every `size`, which is a share of S.
Value forged(const Case& request, std::uint64_t seed, double size);

}  // namespace plumbline::conform::nearby
