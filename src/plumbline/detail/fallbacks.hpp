#pragma once

// Counters for `./run bench`, which builds the library a second time to have them.

#include <array>
#include <cstddef>

namespace plumbline::detail {

enum class Fallback {
  single_query,  ///< From a batch's SIMD filter.
  general,       ///< From a query's quick first stage, to its formulas on Filtered doubles.
  residues,
  limbs,
};

#ifdef PLUMBLINE_COUNT_FALLBACKS

inline std::array<std::size_t, 4> fallback_counts{};

inline std::size_t& fallback_count(Fallback fallback) noexcept {
  return fallback_counts[static_cast<std::size_t>(fallback)];
}

inline void note(Fallback fallback) noexcept { ++fallback_count(fallback); }

#else

inline void note(Fallback) noexcept {}

#endif

}  // namespace plumbline::detail
