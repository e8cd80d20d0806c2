#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

#include "conform/generators/drawing.hpp"

namespace plumbline::conform {

/// In place of an edition: whichever is the newest.
inline constexpr int every_edition = std::numeric_limits<int>::max();

/// The most cases that a level draws of one operation in one family, in the newest edition.
std::size_t quota(const Operation& operation, Family family, Level level);

/// The generated cases of one operation: edition by edition, and in each, family by family. So an
/// edition's cases start with those of the one before. No two have the same id.
class CaseStream {
 public:
  CaseStream(const Operation& operation, const std::vector<Family>& families, Level level,
             std::uint64_t seed, int edition = every_edition);

  /// The next case, or the cases of the next group. Empty at the end.
  std::vector<Case> next();

 private:
  /// Whether no case with this hash has come yet. Either way, one has now.
  bool is_first(std::uint64_t hash);

  std::vector<Drawing> drawings_;
  Level level_;
  std::uint64_t name_hash_;
  std::uint64_t seed_;
  std::size_t drawing_index_ = 0;
  std::size_t drawn_ = 0;
  std::size_t given_ = 0;
  std::vector<bool> seen_;
};

}  // namespace plumbline::conform
