// The library against the oracle, for every operation.
//
// Random bytes almost never land on a boundary, so the input is not read as numbers. It makes the
// generators' choices: the operation, the family, and then each draw.

#include <cstdint>
#include <cstdlib>
#include <iostream>

#include "conform/catalog/catalog.hpp"
#include "conform/generators/suite.hpp"
#include "conform/judge/judge.hpp"
#include "conform/wire/codec.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace plumbline::conform;
  Random random(0, {data, size});
  const Operation& operation = operations()[random.index(operations().size())];
  const Family family = all_families().at(random.index(family_names.size()));
  if (quota(operation, family, Level::quick) == 0) return 0;

  for (Value& args : draw_arguments(operation, family, random)) {
    Case request;
    request.id = "fuzz";
    request.operation = &operation;
    request.args = std::move(args);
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
