// The convex hull of many points, beside Qhull and CGAL.

#include <benchmark/benchmark.h>

#include <algorithm>
#include <iterator>
#include <string>

#include "plumbline/hull.hpp"
#include "tools/bench/dice.hpp"
#include "tools/bench/structures.hpp"
#include "tools/bench/structures_peers.hpp"

namespace plumbline::bench {
namespace {

HullCorners our_hull(std::span<const Vec3> points) {
  return [hull = build_hull(points)] { return hull.vertices; };
}

void time_hull(benchmark::State& state, bool on_sphere, std::size_t count,
               HullCorners (*build)(std::span<const Vec3>)) {
  Dice dice(Mix::half_hit);
  std::vector<Vec3> points(count);
  for (Vec3& point : points) point = on_sphere ? dice.direction() : dice.vector(1);
  HullCorners result;
  while (state.KeepRunning()) result = build(points);
  std::vector<std::uint32_t> found = result();
  std::sort(found.begin(), found.end());
  const std::vector<std::uint32_t> right = build_hull(points).vertices;
  std::vector<std::uint32_t> wrong;
  std::set_symmetric_difference(found.begin(), found.end(), right.begin(), right.end(),
                                std::back_inserter(wrong));
  state.counters["corners"] = static_cast<double>(right.size());
  state.counters["wrong"] = static_cast<double>(wrong.size());
}

}  // namespace

void register_hulls() {
  for (const bool on_sphere : {false, true}) {
    for (const std::size_t count : {100'000U, 1'000'000U}) {
      for (const auto& [engine, build] :
           {std::pair{"Plumbline", &our_hull}, {"Qhull", qhull_hull}, {"CGAL", cgal_hull}}) {
        const std::string name = std::string(on_sphere ? "hull/sphere/" : "hull/cube/") +
                                 std::to_string(count) + '/' + engine;
        benchmark::RegisterBenchmark(name.c_str(), time_hull, on_sphere, count, build)
            ->Iterations(1)
            ->Repetitions(on_sphere && count > 100'000 ? 1 : 5)
            ->Unit(benchmark::kMillisecond);
      }
    }
  }
}

}  // namespace plumbline::bench
