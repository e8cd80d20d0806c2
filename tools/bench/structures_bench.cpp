#include <benchmark/benchmark.h>

#include <exception>
#include <iostream>

#include "tools/bench/structures.hpp"

int main(int argc, char** argv) try {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  plumbline::bench::register_kit();
  plumbline::bench::register_mesh_points();
  plumbline::bench::register_delaunay();
  plumbline::bench::register_hulls();
  benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();
  return 0;
} catch (const std::exception& error) {
  std::cerr << "structures_bench: " << error.what() << '\n';
  return 2;
}
