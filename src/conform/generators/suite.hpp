#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "conform/generators/family.hpp"
#include "conform/generators/random.hpp"
#include "conform/operations/case.hpp"

namespace plumbline::conform {

/// The edition of the generators. Within one, a seed always gives the same cases.
inline constexpr int suite_edition = 1;

enum class Level { quick, standard, deep };

/// The most cases that a level draws of one operation in one family.
std::size_t quota(const Operation& operation, Family family, Level level);

/// The arguments of one case in the domain, or of the two cases of a seam.
/// The quota of `operation` in `family` must not be zero.
std::vector<Value> draw_arguments(const Operation& operation, Family family, Random& random);

/// The generated cases of one operation, family by family. No two have the same id.
class CaseStream {
 public:
  CaseStream(const Operation& operation, std::vector<Family> families, Level level,
             std::uint64_t seed);

  /// The next case, or the cases of the next group. Empty at the end.
  std::vector<Case> next();

 private:
  /// Whether no case with this hash has come yet. Either way, one has now.
  bool is_first(std::uint64_t hash);

  const Operation* operation_;
  std::vector<Family> families_;
  Level level_;
  std::uint64_t name_hash_;
  std::uint64_t seed_;
  std::size_t family_index_ = 0;
  std::size_t drawn_ = 0;
  std::size_t given_ = 0;
  std::vector<bool> seen_;
};

}  // namespace plumbline::conform
