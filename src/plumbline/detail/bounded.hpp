#pragma once

// A computed value with a bound on its error, and the rules by which such bounds are derived.
//
// Let u be the largest relative error of one rounding: 2^-53 for doubles, and 2^-24 for floats.
//
// 1. Multiply a formula out into a sum of terms, each a product of inputs or of differences of
//    inputs. Each rounding on a term's way to the result scales it by a factor within u of 1.
// 2. So if no term is rounded over n times, the result is within n·u times the sum of the terms'
//    magnitudes. This drops terms in u². Each bound is larger than its count, which covers those
//    and the roundings of the bound itself. A fused multiply-add only drops a rounding.
// 3. A dot product of two differences is rounded 5 times: 2 differences, 1 product and 2 sums. By
//    Cauchy-Schwarz, its terms add up to at most the product of the two lengths.
// 4. A triple product x·(y × z) of differences is rounded 8 times: 3 differences, a product and a
//    difference in y × z, and a product and 2 sums in the dot product. Its 6 terms are among the 27
//    of ‖x‖·‖y‖·‖z‖, so they add up to at most that.
// 5. A float step that underflows loses less than 2^-126, even under flush-to-zero. In doubles, a
//    polynomial of degree up to 6 in float inputs neither underflows nor overflows.
//
// Here and in the derivations, |v| is the length of v, and ‖v‖ is its L1 norm, |v.x| + |v.y| +
// |v.z|, which is no smaller. tests/error_bounds/ measures each bound against exact arithmetic.

namespace plumbline::detail {

/// The exact value is within `error` of `value`. An error that is infinite or NaN, from overflow or
/// from input that is not finite, promises nothing, and fails each comparison that would trust it.
template <class Value, class Error = Value>
struct Bounded {
  Value value;
  Error error;
};

}  // namespace plumbline::detail
