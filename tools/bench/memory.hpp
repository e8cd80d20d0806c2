#pragma once

#include <malloc.h>

#include <fstream>
#include <stdexcept>
#include <string>

namespace plumbline::bench {

/// How the process's resident memory has grown, as Linux counts it. That sees every allocator, in
/// a prebuilt library too.
class MemoryGrowth {
 public:
  /// Hands free memory back first, so that every run also pays for its own page faults.
  MemoryGrowth() {
    malloc_trim(0);
    if (!(std::ofstream("/proc/self/clear_refs") << "5" << std::flush)) {
      throw std::runtime_error("cannot reset the peak of memory in /proc/self/clear_refs");
    }
    start_ = bytes_of("VmHWM:");
  }

  double peak_bytes() const { return bytes_of("VmHWM:") - start_; }

  double kept_bytes() const {
    malloc_trim(0);
    return bytes_of("VmRSS:") - start_;
  }

 private:
  static double bytes_of(const std::string& field) {
    std::ifstream status("/proc/self/status");
    double kibibytes = 0;
    for (std::string word; status >> word;) {
      if (word == field && status >> kibibytes) return 1024 * kibibytes;
    }
    throw std::runtime_error("/proc/self/status has no " + field);
  }

  double start_ = 0;
};

}  // namespace plumbline::bench
