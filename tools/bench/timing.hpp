#pragma once

// How the programs that compare many short times take them.

#include <benchmark/benchmark.h>

#include <string>
#include <vector>

namespace plumbline::bench {

/// Many short repetitions, in random order among the others', so that a busy moment spoils few.
template <class Run>
void add_timed(const std::string& name, Run run, double seconds = 0.005) {
  benchmark::RegisterBenchmark(name.c_str(), run)
      ->MinTime(seconds)
      ->Repetitions(21)
      ->Unit(benchmark::kNanosecond);
}

/// The body of `main`. `add_all` registers the benchmarks.
inline int run_interleaved(int argc, char** argv, void (*add_all)()) {
  std::string interleave = "--benchmark_enable_random_interleaving=true";
  std::vector<char*> arguments(argv, argv + argc);
  arguments.insert(arguments.begin() + 1, interleave.data());
  int count = argc + 1;
  benchmark::Initialize(&count, arguments.data());
  if (benchmark::ReportUnrecognizedArguments(count, arguments.data())) return 2;
  add_all();
  benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();
  return 0;
}

}  // namespace plumbline::bench
