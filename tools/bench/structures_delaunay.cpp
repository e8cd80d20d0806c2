// Delaunay tetrahedralization, beside CGAL and TetGen.

#include <benchmark/benchmark.h>
#include <malloc.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <ctime>
#include <string>

#include "conform/generators/random.hpp"
#include "oracle/delaunay.hpp"
#include "plumbline/delaunay.hpp"
#include "tools/bench/memory.hpp"
#include "tools/bench/structures.hpp"
#include "tools/bench/structures_peers.hpp"

namespace plumbline::bench {
namespace {

using Points = std::vector<Vec3>;

constexpr std::size_t small_count = 100'000;
constexpr std::size_t large_count = 1'000'000;

Points uniform(std::size_t count) {
  conform::Random random(1);
  const auto coordinate = [&] { return static_cast<float>(random.real(-1, 1)); };
  Points points(count);
  for (Vec3& p : points) p = {coordinate(), coordinate(), coordinate()};
  return points;
}

/// A hundred bell-shaped clusters, whose widths span a factor of 64.
Points clustered(std::size_t count) {
  constexpr std::size_t clusters = 100;
  const Points offsets = uniform(clusters + 3 * count);
  Points points(count);
  for (std::size_t i = 0; i < count; ++i) {
    const std::size_t cluster = i % clusters;
    const Vec3* three = &offsets[clusters + 3 * i];
    const float width = std::ldexp(1.0F, -3 - static_cast<int>(cluster % 7));
    points[i] = offsets[cluster] + (three[0] + three[1] + three[2]) * width;
  }
  return points;
}

/// Whole numbers, in square layers. Every cube's eight corners lie on one sphere.
Points grid(std::size_t count) {
  const std::size_t side = count == small_count ? 50 : 100;
  Points points(count);
  for (std::size_t i = 0; i < count; ++i) {
    const std::size_t row = i / side;
    const std::size_t layer = row / side;
    points[i] = {static_cast<float>(i % side), static_cast<float>(row % side),
                 static_cast<float>(layer)};
  }
  return points;
}

Tetrahedra plumbline_delaunay(std::span<const Vec3> points) {
  return [corners = tetrahedralize_delaunay(points)] { return corners; };
}

/// The same for the same tetrahedra, in any order. It is short enough for a counter's double.
std::uint32_t digest_of(const std::vector<int>& corners) {
  std::uint64_t sum = 0;
  for (std::size_t i = 0; i < corners.size(); i += 4) {
    std::array cell{corners[i], corners[i + 1], corners[i + 2], corners[i + 3]};
    std::ranges::sort(cell);
    std::uint64_t hash = 0;
    for (const int corner : cell) hash = conform::mix(hash, static_cast<std::uint64_t>(corner));
    sum += hash;
  }
  return static_cast<std::uint32_t>(sum);
}

struct Input {
  const char* name;
  Points (*make)(std::size_t);
};

struct Contender {
  const char* name;
  Tetrahedra (*build)(std::span<const Vec3>);
};

void time_delaunay(benchmark::State& state, Input input, std::size_t count, Contender contender) {
  const Points points = input.make(count);
  Tetrahedra result;
  double peak = 0;
  while (state.KeepRunning()) {
    state.PauseTiming();
    result = nullptr;
    const MemoryGrowth memory;
    state.ResumeTiming();
    result = contender.build(points);
    peak = std::max(peak, memory.peak_bytes());
  }
  const std::vector<int> corners = result();
  state.counters["bytes_per_point"] = peak / static_cast<double>(count);
  state.counters["cells"] = static_cast<double>(corners.size()) / 4;
  state.counters["digest"] = digest_of(corners);
  if (count == small_count) {  // The audit of a large one takes longer than any contender.
    state.counters["right"] = oracle::delaunay::audit(points, corners).deviations.empty() ? 1 : 0;
  }
}

/// A machine's speed drifts, so the sizes take turns: each large run comes amid ten small ones.
void time_growth(benchmark::State& state, Input input) {
  const auto seconds_for = [](const Points& points) {
    malloc_trim(0);
    const std::clock_t start = std::clock();
    benchmark::DoNotOptimize(tetrahedralize_delaunay(points));
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  };
  constexpr int small_runs = large_count / small_count;
  const Points small = input.make(small_count);
  const Points large = input.make(large_count);
  double small_seconds = 0;
  double large_seconds = 0;
  while (state.KeepRunning()) {
    for (int run = 0; run < small_runs; ++run) {
      if (run == small_runs / 2) large_seconds += seconds_for(large);
      small_seconds += seconds_for(small) / small_runs;
    }
  }
  state.counters["growth"] = large_seconds / small_seconds;
}

}  // namespace

void register_delaunay() {
  for (const Input input : {Input{"uniform", uniform}, {"clustered", clustered}, {"grid", grid}}) {
    benchmark::RegisterBenchmark((std::string("growth/") + input.name).c_str(), time_growth, input)
        ->Iterations(2)
        ->Repetitions(1)
        ->Unit(benchmark::kMillisecond);
    for (const Contender contender : {Contender{"Plumbline", plumbline_delaunay},
                                      {"CGAL", cgal_delaunay},
                                      {"TetGen", tetgen_delaunay}}) {
      for (const std::size_t count : {small_count, large_count}) {
        const std::string name = std::string("delaunay/") + input.name + "/" +
                                 std::to_string(count) + "/" + contender.name;
        benchmark::RegisterBenchmark(name.c_str(), time_delaunay, input, count, contender)
            ->Iterations(count == small_count ? 3 : 1)
            ->Repetitions(1)
            ->Unit(benchmark::kMillisecond);
      }
    }
  }
}

}  // namespace plumbline::bench
