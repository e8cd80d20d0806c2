#pragma once

// Cases from a fuzzer's input. Random bytes almost never land on a boundary, so they are not read
// as numbers. They make the choices: the way of drawing, and then each draw.

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "conform/generators/drawing.hpp"

namespace plumbline::conform {

/// A way of drawing by its permanent numbers, as the start of a fuzzer's input gives it
/// (docs/fuzzing.md). So a stored input means the same when the catalog grows.
struct Address {
  unsigned operation = 0;
  std::uint8_t generator = 0;
  std::uint8_t family = 0;

  /// A mark of four bytes, then these. The operation has two bytes, the higher first.
  using Bytes = std::array<std::uint8_t, 8>;

  static Address of(const Drawing& drawing);

  /// Takes one off the start of `input`, if it has one.
  static std::optional<Address> take_from(std::span<const std::uint8_t>& input);

  Bytes bytes() const;

  bool operator==(const Address&) const = default;
};

/// Draws from the inputs of an engine's fuzzer.
class Steering {
 public:
  Steering(std::span<const Operation* const> operations, std::span<const Family> families,
           int edition);

  /// Every way of drawing that an input can choose.
  const std::vector<Drawing>& drawings() const { return drawings_; }

  /// One case, the two linked cases of a seam, or none. An input with no Address chooses among the
  /// operations and families of edition 1.
  std::vector<Case> cases(std::span<const std::uint8_t> input) const;

 private:
  std::vector<Drawing> drawings_;
  std::vector<const Operation*> first_operations_;
  std::vector<Family> first_families_;
};

}  // namespace plumbline::conform
