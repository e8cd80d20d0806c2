#pragma once

// The SIMD paths that this CPU has, and its mode of flushing subnormals.

#include <cstdint>
#include <vector>

#include "plumbline/detail/kernels.hpp"

#ifdef PLUMBLINE_HIGHWAY
#include <hwy/targets.h>
#endif

#ifdef __SSE2__
#include <xmmintrin.h>
#endif

namespace plumbline::test {

using detail::Kernels;

/// The best comes first, and the scalar references last.
inline std::vector<Kernels> every_path() {
  std::vector<Kernels> paths;
#ifdef PLUMBLINE_HIGHWAY
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    const Kernels chosen = detail::choose_kernels();
    if (chosen.path == hwy::TargetName(target)) paths.push_back(chosen);
  }
  hwy::SetSupportedTargetsForTest(0);
#endif
  paths.push_back(detail::scalar_kernels);
  return paths;
}

/// Sends the library's public functions down a path, for as long as it lives.
class ScopedPath {
 public:
  explicit ScopedPath(const Kernels& path) : before_(detail::active_kernels.exchange(&path)) {}
  ScopedPath(const ScopedPath&) = delete;
  ScopedPath& operator=(const ScopedPath&) = delete;
  ~ScopedPath() { detail::active_kernels = before_; }

 private:
  const Kernels* before_;
};

/// Sets flush-to-zero and denormals-are-zero while it lives, where this test knows how.
class ScopedFlush {
#ifdef __SSE2__
 public:
  explicit ScopedFlush(bool flush) { _mm_setcsr(before_ | (flush ? 0x8040U : 0U)); }
  ~ScopedFlush() { _mm_setcsr(before_); }

 private:
  unsigned before_ = _mm_getcsr();
#else
 public:
  explicit ScopedFlush(bool) {}
#endif
};

}  // namespace plumbline::test
