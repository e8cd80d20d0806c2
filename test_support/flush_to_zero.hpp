#pragma once

#include <cfenv>

#ifdef __x86_64__
#include <xmmintrin.h>
#endif

namespace plumbline::assurance {

/// While it lives, this thread takes subnormal operands and results for zero, as many games do.
/// It does nothing on processors other than x86-64 and AArch64: ask is_flushing().
class FlushToZero {
 public:
  explicit FlushToZero(bool wanted = true) {
    std::fegetenv(&before_);
    if (!wanted) return;
#if defined(__x86_64__)
    constexpr unsigned flush_results = 0x8000;
    constexpr unsigned flush_operands = 0x40;
    _mm_setcsr(_mm_getcsr() | flush_results | flush_operands);
#elif defined(__aarch64__)
    constexpr unsigned long flush = 1UL << 24;
    unsigned long control = 0;
    asm volatile("mrs %0, fpcr" : "=r"(control));
    asm volatile("msr fpcr, %0" : : "r"(control | flush));
#endif
  }

  FlushToZero(const FlushToZero&) = delete;
  FlushToZero& operator=(const FlushToZero&) = delete;
  ~FlushToZero() { std::fesetenv(&before_); }

 private:
  std::fenv_t before_{};
};

}  // namespace plumbline::assurance
