#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <utility>

namespace plumbline::conform {

/// Folds `word` into `state`, so that every bit of each affects every bit of the result.
std::uint64_t mix(std::uint64_t state, std::uint64_t word);

/// Random choices that are the same on every platform, which those of <random> are not.
///
/// C++ leaves the order of a call's arguments, and of most operands, to the compiler. So make at
/// most one draw in an expression, unless the draws are the items of a braced list.
class Random {
 public:
  /// The first choices are read from `script`, if there is one. That lets a fuzzer steer them.
  explicit Random(std::uint64_t seed, std::span<const std::uint8_t> script = {})
      : state_(seed), script_(script) {}

  /// From `low` to `high`, both included.
  int integer(int low, int high);

  /// An index below `count`.
  std::size_t index(std::size_t count);

  double real(double low, double high);

  /// From 2^low to 2^high, with each binade as likely as the next.
  double spread(int low, int high);

  bool one_in(int count) { return integer(1, count) == count; }

  double sign() { return one_in(2) ? -1 : 1; }

  template <class T>
  T pick(std::initializer_list<T> options) {
    return options.begin()[index(options.size())];
  }

  template <class List>
  void shuffle(List& list) {
    for (std::size_t n = list.size(); n > 1; --n) std::swap(list[n - 1], list[index(n)]);
  }

 private:
  /// 64 bits, of which the script supplies the highest `bytes`.
  std::uint64_t next(std::size_t bytes);

  std::uint64_t state_;
  std::span<const std::uint8_t> script_;
};

}  // namespace plumbline::conform
