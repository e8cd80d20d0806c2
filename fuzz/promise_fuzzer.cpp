// The library against the oracle, for every operation.

#include <cstdint>
#include <cstdlib>
#include <iostream>

#include "conform/catalog/catalog.hpp"
#include "conform/generators/steered.hpp"
#include "conform/judge/judge.hpp"
#include "conform/wire/codec.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace plumbline::conform;
  static const std::vector<const Operation*> all = [] {
    std::vector<const Operation*> pointers;
    for (const Operation& operation : operations()) pointers.push_back(&operation);
    return pointers;
  }();

  for (const Case& request : steered_cases({data, size}, all, all_families())) {
    const Reply reply = ask_library(request);
    const Judgement judgement = judge(request, reply);
    if (judgement.verdict == Verdict::exact) continue;

    std::string record;
    write_record(record, request, reply);
    std::cerr << "The library is not exact (" << name_of(judgement.verdict) << ", "
              << judgement.clause << judgement.reason << ") on this record:\n"
              << record;
    std::abort();
  }
  return 0;
}
