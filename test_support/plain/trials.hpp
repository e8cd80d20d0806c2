#pragma once

// Trials of the judge: is it sharp, and is it fair?

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "conform/binding/binding.hpp"
#include "conform/generators/family.hpp"
#include "conform/judge/judge.hpp"
#include "test_support/plain/mutation.hpp"

namespace plumbline::plain {

struct Fault {
  conform::Exchange exchange;
  conform::Judgement judgement;
};

/// How the engine comes by a frustum. One that only builds them declines a case with no matrix.
enum class Frusta { as_given, from_matrices };

/// Null for an empty name. Throws std::invalid_argument if no mutant has any other.
const Mutant* mutant_named(std::string_view name);

/// What the plain engine answers in floats, with one mistake, or with none if `mutant` is null.
conform::Reply ask_mutant(const Mutant* mutant, const conform::Case& request,
                          Frusta frusta = Frusta::as_given);

/// What became of one mutant in one operation.
struct Hunt {
  const Mutant* mutant = nullptr;
  std::size_t changed = 0;  ///< Cases, or groups of them, whose answer it changes.
  std::size_t caught = 0;   ///< Faults on cases that the unmutated engine passes.
  Fault first{};            ///< If there are any.
};

/// Runs the `quick` level on each mutant that the operation reaches. `extreme` comes last, and only
/// where NaN is in the domain. One that has been caught `enough` times is left alone. Sorted by
/// name.
std::vector<Hunt> hunt(const conform::Operation& operation, std::uint64_t seed, std::size_t enough,
                       Frusta frusta = Frusta::as_given, const conform::Profile& profile = {});

/// Whether it is a slip in one step of GJK, which the next steps nearly always repair. In some
/// pairs of shapes it spoils under one answer in a thousand, and in some it cannot spoil any. So it
/// must be caught in each query that reaches it, such as `distance.*`, and not in each pair.
bool is_mostly_repaired(const Mutant& mutant);

/// How an unmutated engine fares in one operation and family.
struct Record {
  std::size_t judged = 0;  ///< Cases that were not skipped.
  std::size_t faults = 0;
  std::size_t cautious = 0;  ///< Answers that pass as conservative or loose.
  Fault worst{};  ///< The largest fault, or failing that the largest error that was excused.
};

/// Judges each engine on the first `draws` cases or seams of the `deep` level. Where the level has
/// fewer, the next seeds give the rest.
std::vector<Record> survey(std::span<const binding::Engine* const> engines,
                           const conform::Operation& operation, conform::Family family,
                           std::size_t draws, std::uint64_t seed,
                           const conform::Profile& profile = {});

}  // namespace plumbline::plain
