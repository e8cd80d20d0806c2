#pragma once

// The SIMD paths that this CPU has.

#include <cstdint>
#include <vector>

#include "plumbline/detail/kernels.hpp"

#ifdef PLUMBLINE_HIGHWAY
#include <hwy/targets.h>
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

}  // namespace plumbline::test
