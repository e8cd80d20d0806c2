#pragma once

// Cases from a fuzzer's bytes. Random bytes almost never land on a boundary, so they are not read
// as numbers. An input has three parts, and a change to one leaves the others as they were:
//
// - a header: which way of drawing, the harness's own choice, and the number of edits;
// - a script, which makes the choices of the operation's generator, or else spells the case out;
// - the edits, counted from the end. Each is a small change to the case that was drawn.

#include <optional>
#include <string_view>

#include "conform/operations/case.hpp"
#include "fuzz/harnesses.hpp"

namespace plumbline::fuzz {

/// Reads an input from its start, and then zeros for ever.
class Bytes {
 public:
  explicit Bytes(Input input) : rest_(input) {}

  std::uint8_t next() {
    if (rest_.empty()) return 0;
    const std::uint8_t byte = rest_.front();
    rest_ = rest_.subspan(1);
    return byte;
  }

  Input rest() const { return rest_; }

 private:
  Input rest_;
};

/// The oracle takes the fourth power of this for mesh points, and so no list grows past it.
inline constexpr std::size_t longest_grown_list = 12;

/// What an edit may put into a value.
enum class Numbers { finite, any };

/// The kind of an edit, the part that it changes, and two parameters.
inline constexpr std::size_t edit_bytes = 4;

/// Applies each whole edit in `edits`. Every real stays a binary32 value.
void apply_edits(Input edits, conform::Value& value, const conform::WireType& type,
                 Numbers numbers);

struct Decoded {
  conform::Case request;  ///< Before the edits.
  Input edits;
  std::uint8_t choice;

  /// The request after the edits, which may have left the domain.
  conform::Case edited(Numbers numbers) const;
};

using Operations = std::span<const conform::Operation* const>;

/// Those of edition 1, by their numbers.
Operations first_operations();

/// For an input that starts with a byte for one of `operations`, and a byte for one of the families
/// of edition 1. Stored inputs depend on that list, so it must never change.
Decoded decode(Input input, Operations operations);

/// For an input that starts with a conform::Address, and so can be of any operation. Nothing if
/// that names none. An input without one is decoded as above.
std::optional<Decoded> decode_addressed(Input input, Operations otherwise = first_operations());

/// Heeds `shows_requests`.
void announce(const conform::Case& request);
void announce(const conform::Case& request, const conform::Reply& reply);

/// Throws a Finding: a line of words, and then a record that also has the oracle's answer.
[[noreturn]] void complain(std::string_view words, const conform::Case& request,
                           const conform::Reply& reply);

}  // namespace plumbline::fuzz
