// Times the single queries, the batch queries and integration beside their peers. The names are
// KIND/WORK/MIX/ENGINE, and tools/reports/performance_queries.py reads them and their counters.

#include <benchmark/benchmark.h>

#include <map>

#include "tools/bench/cases.hpp"
#include "tools/bench/peers.hpp"

namespace plumbline::bench {
namespace {

/// Drawn at first use, and then the same for every engine.
template <class Input, class Key, class... Args>
Input& shared(Key key, Args... args) {
  static std::map<Key, Input> made;
  return made.try_emplace(key, key, args...).first->second;
}

/// Many short repetitions, in random order among the others', so that a busy moment spoils few.
template <class Run>
void add(const std::string& name, Run run, double seconds = 0.005) {
  benchmark::RegisterBenchmark(name.c_str(), run)
      ->MinTime(seconds)
      ->Repetitions(11)
      ->Unit(benchmark::kNanosecond);
}

template <class Work, auto answer>
using Result = decltype(answer(typename Work::Query{}, typename Work::Item{}));

/// How many of the cases hit, and on how many `answer` decides otherwise than we do.
template <class Work, auto answer>
benchmark::UserCounters tally(const Cases<Work>& cases) {
  double hit_count = 0;
  double wrong = 0;
  constexpr bool decides = !std::is_same_v<Work, SegmentSegment>;
  for (std::size_t i = 0; i < case_count; ++i) {
    const auto& query = cases.queries[i / cases.run];
    const bool hit = hits<Work>(query, cases.items[i]);
    hit_count += hit;
    if constexpr (decides) wrong += is_hit(answer(query, cases.items[i])) != hit;
  }
  constexpr bool does_less = !std::is_same_v<Result<Work, answer>, Result<Work, Work::ours>>;
  benchmark::UserCounters counters{
      {"items", case_count}, {"hits", hit_count}, {"decision_only", does_less}};
  if (decides) counters["wrong"] = wrong;
  return counters;
}

template <class Work>
std::string name_of(const char* kind, Mix mix, const char* engine) {
  return std::string(kind) + '/' + Work::name + '/' + name_of(mix) + '/' + engine;
}

template <class Work, auto answer>
void add_single(const char* engine) {
  for (const Mix mix : mixes) {
    add(name_of<Work>("single", mix, engine),
        [mix, counters = benchmark::UserCounters{}](benchmark::State& state) mutable {
          const auto& cases = shared<Cases<Work>>(mix, std::size_t{1});
          if (counters.empty()) counters = tally<Work, answer>(cases);
          const auto* queries = cases.queries.data();
          const auto* items = cases.items.data();
          for ([[maybe_unused]] auto pass : state) {
            for (std::size_t i = 0; i < case_count; ++i) {
              auto result = answer(queries[i], items[i]);
              benchmark::DoNotOptimize(result);
            }
          }
          state.counters = counters;
        });
  }
}

/// `each(batches, k, room)` answers batch k. `answer` is the single query that it stands for.
template <class Work, auto answer, class Each>
void add_batches(const char* kind, const char* engine, Each each) {
  for (const Mix mix : mixes) {
    add(name_of<Work>(kind, mix, engine),
        [=, counters = benchmark::UserCounters{}](benchmark::State& state) mutable {
          const auto& batches = shared<Batches<Work>>(mix);
          if (counters.empty()) counters = tally<Work, answer>(batches);
          std::vector<std::uint32_t> room(batch_size);
          for ([[maybe_unused]] auto pass : state) {
            for (std::size_t k = 0; k < batches.views.size(); ++k) {
              auto result = each(batches, k, room);
              benchmark::DoNotOptimize(result);
              benchmark::ClobberMemory();
            }
          }
          state.counters = counters;
        });
  }
}

/// A loop that lists the hits with no branch of its own.
template <class Work, auto answer>
void add_loop(const char* engine) {
  add_batches<Work, answer>("batch", engine, [](const auto& batches, std::size_t k, Room room) {
    const auto& query = batches.queries[k];
    std::uint32_t index = 0;
    std::size_t count = 0;
    for (const auto& item : batches.batch(k)) {
      room[count] = index++;
      count += is_hit(answer(query, item)) ? 1 : 0;
    }
    return count;
  });
}

template <class Work>
void add_our_batch() {
  add_batches<Work, Work::ours>("batch", "plumbline",
                                [](const auto& batches, std::size_t k, Room room) {
                                  return our_batch(batches.queries[k], batches.views[k], room);
                                });
}

template <class Work, auto answer>
void add_both(const char* engine) {
  add_single<Work, answer>(engine);
  add_loop<Work, answer>(engine);
}

template <class Work>
void add_ours() {
  add_single<Work, Work::ours>("plumbline");
  if constexpr (requires(Arrays arrays, std::span<const typename Work::Item> all) {
                  arrays.view(all);
                }) {
    add_our_batch<Work>();
  }
}

void add_queries() {
  add_ours<RayTriangle>();
  add_batches<RayTriangle, RayTriangle::ours>(
      "nearest", "plumbline", [](const auto& batches, std::size_t k, Room) {
        const Line& ray = batches.queries[k];
        return ray_nearest_triangle(ray.from, ray.second, batches.views[k]);
      });
  add_both<RayTriangle, by_glm::ray_triangle>("GLM");
  add_both<RayTriangle, by_cglm::ray_triangle>("cglm");
  add_both<RayTriangle, by_imath::ray_triangle>("Imath");
  add_both<RayTriangle, by_bullet::ray_triangle>("Bullet");
  add_both<RayTriangle, by_plain::ray_triangle>("plain");
  add_single<RayTriangle, by_cgal::ray_triangle>("CGAL");

  add_ours<SegmentSphere>();
  add_single<SegmentSphere, by_glm::segment_sphere>("GLM");
  add_single<SegmentSphere, by_imath::segment_sphere>("Imath");
  add_single<SegmentSphere, by_plain::segment_sphere>("plain");
  add_single<SegmentSphere, by_cgal::segment_sphere>("CGAL");

  add_ours<SegmentBox>();
  add_single<SegmentBox, by_imath::segment_box>("Imath");
  add_single<SegmentBox, by_bullet::segment_box>("Bullet");
  add_single<SegmentBox, by_plain::segment_box>("plain");
  add_single<SegmentBox, by_cgal::segment_box>("CGAL");

  add_ours<SegmentSegment>();
  add_single<SegmentSegment, by_bullet::segment_segment>("Bullet");
  add_single<SegmentSegment, by_plain::segment_segment>("plain");

  add_ours<CapsuleCapsule>();
  add_both<CapsuleCapsule, by_bullet::capsule_capsule>("Bullet");
  add_both<CapsuleCapsule, by_plain::capsule_capsule>("plain");

  add_our_batch<SphereSphere>();
  add_loop<SphereSphere, by_cglm::sphere_sphere>("cglm");
  add_loop<SphereSphere, by_plain::sphere_sphere>("plain");

  add_ours<SphereBox>();
  add_both<SphereBox, by_cglm::sphere_box>("cglm");
  add_both<SphereBox, by_imath::sphere_box>("Imath");
  add_both<SphereBox, by_plain::sphere_box>("plain");
  add_single<SphereBox, by_cgal::sphere_box>("CGAL");

  add_our_batch<BoxBox>();
  add_loop<BoxBox, by_cglm::box_box>("cglm");
  add_loop<BoxBox, by_imath::box_box>("Imath");
  add_loop<BoxBox, by_bullet::box_box>("Bullet");

  add_ours<FrustumBox>();
  add_both<FrustumBox, by_cglm::frustum_box>("cglm");
  add_both<FrustumBox, by_plain::frustum_box>("plain");
}

struct Bodies {
  std::array<std::vector<float>, 6> arrays;

  explicit Bodies(std::size_t count) { arrays.fill(std::vector<float>(count, 1)); }
};

void add_integration(const char* engine, decltype(&integrate) step) {
  for (const std::size_t count : {batch_size, std::size_t{10'000'000}}) {
    const auto run = [=](benchmark::State& state) {
      auto& [px, py, pz, vx, vy, vz] = shared<Bodies>(count).arrays;
      for ([[maybe_unused]] auto pass : state) {
        step(px, py, pz, vx, vy, vz, 1.0F / 60);
        benchmark::ClobberMemory();
      }
      state.counters["items"] = static_cast<double>(count);
    };
    add("motion/integrate/" + std::to_string(count) + '/' + engine, run, 0.03);
  }
}

}  // namespace
}  // namespace plumbline::bench

int main(int argc, char** argv) {
  using namespace plumbline::bench;
  std::string interleave = "--benchmark_enable_random_interleaving=true";
  std::vector<char*> arguments(argv, argv + argc);
  arguments.insert(arguments.begin() + 1, interleave.data());
  int count = argc + 1;
  benchmark::Initialize(&count, arguments.data());
  if (benchmark::ReportUnrecognizedArguments(count, arguments.data())) return 2;
  benchmark::AddCustomContext("simd_path", std::string(plumbline::simd_path()));
  benchmark::AddCustomContext("compiler", BENCH_COMPILER);
  benchmark::AddCustomContext("peers", BENCH_PEERS);
  add_queries();
  add_integration("plumbline", plumbline::integrate);
  add_integration("one_loop", by_native::one_loop);
  add_integration("three_loops", by_native::three_loops);
  benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();
}
