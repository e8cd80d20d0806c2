// libFuzzer's entry points for the harness that HARNESS names.

#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "fuzz/harnesses.hpp"

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
  for (const char* word : std::span(*argv, static_cast<std::size_t>(*argc))) {
    // libFuzzer leaves alone what starts with two dashes.
    if (std::strcmp(word, "--requests") == 0) plumbline::fuzz::shows_requests = true;
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    plumbline::fuzz::HARNESS({data, size});
  } catch (const plumbline::fuzz::Finding& finding) {
    std::fprintf(stderr, "Finding: %s\n", finding.what());
    std::abort();
  }
  return 0;
}
