// Times the single queries, the batch queries and integration beside their peers. The names are
// KIND/WORK/MIX/ENGINE, and tools/reports/performance_queries.py reads them and their counters.

#include <benchmark/benchmark.h>

#include <map>

#include "test_support/simd_paths.hpp"
#include "tools/bench/cases.hpp"
#include "tools/bench/peers.hpp"
#include "tools/bench/timing.hpp"

namespace plumbline::bench {
namespace {

/// Drawn at first use, and then the same for every engine.
template <class Input, class Key, class... Args>
Input& shared(Key key, Args... args) {
  static std::map<Key, Input> made;
  return made.try_emplace(key, key, args...).first->second;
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
std::string name_of(const char* kind, Mix mix, const std::string& engine) {
  return std::string(kind) + '/' + Work::name + '/' + name_of(mix) + '/' + engine;
}

template <class Work, auto answer>
void add_single(const std::string& engine) {
  for (const Mix mix : mixes) {
    add_timed(name_of<Work>("single", mix, engine),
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
void add_batches(const char* kind, const std::string& engine, Each each) {
  for (const Mix mix : mixes) {
    add_timed(name_of<Work>(kind, mix, engine),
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
void add_loop(const std::string& engine) {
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

/// Once for each SIMD path that the CPU has, as the engine "plumbline PATH".
template <class Work, class Each>
void add_on_every_path(const char* kind, Each each) {
  for (const test::Kernels& path : test::every_path()) {
    add_batches<Work, Work::ours>(kind, "plumbline " + std::string(path.path),
                                  [=](const auto& batches, std::size_t k, Room room) {
                                    const test::ScopedPath chosen(path);
                                    return each(batches.queries[k], batches.views[k], room);
                                  });
  }
}

template <class Work>
void add_our_batch() {
  add_on_every_path<Work>("batch", [](const auto& query, const auto& all, Room room) {
    return our_batch(Work{}, query, all, room);
  });
}

/// A peer's loop is that of the batch: to keep the nearest hit would only cost it more.
template <class Work, auto nearest>
void add_our_nearest() {
  add_on_every_path<Work>("nearest", [](const Line& line, const TriangleSpan& all, Room) {
    return nearest(line.from, line.second, all, Tolerances{});
  });
}

template <class Work, auto answer>
void add_both(const std::string& engine) {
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
  add_our_nearest<RayTriangle, ray_nearest_triangle>();
  add_both<RayTriangle, by_glm::ray_triangle>("GLM");
  add_both<RayTriangle, by_cglm::ray_triangle>("cglm");
  add_both<RayTriangle, by_imath::ray_triangle>("Imath");
  add_both<RayTriangle, by_bullet::ray_triangle>("Bullet");
  add_both<RayTriangle, by_plain::ray_triangle>("plain");
  add_single<RayTriangle, by_cgal::ray_triangle>("CGAL");

  add_our_batch<SegmentTriangle>();
  add_our_nearest<SegmentTriangle, segment_nearest_triangle>();
  add_loop<SegmentTriangle, by_plain::segment_triangle>("plain");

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

  add_our_batch<FrustumSphere>();
  add_loop<FrustumSphere, by_plain::frustum_sphere>("plain");
}

struct Bodies {
  std::array<std::vector<float>, 6> arrays;

  explicit Bodies(std::size_t count) { arrays.fill(std::vector<float>(count, 1)); }
};

void add_integration(const std::string& engine, decltype(&integrate) step) {
  for (const std::size_t count : {batch_size, std::size_t{10'000'000}}) {
    const auto run = [=](benchmark::State& state) {
      auto& [px, py, pz, vx, vy, vz] = shared<Bodies>(count).arrays;
      for ([[maybe_unused]] auto pass : state) {
        step(px, py, pz, vx, vy, vz, 1.0F / 60);
        benchmark::ClobberMemory();
      }
      state.counters["items"] = static_cast<double>(count);
    };
    add_timed("motion/integrate/" + std::to_string(count) + '/' + engine, run, 0.03);
  }
}

void add_all() {
  benchmark::AddCustomContext("simd_path", std::string(simd_path()));
  benchmark::AddCustomContext("compiler", BENCH_COMPILER);
  benchmark::AddCustomContext("peers", BENCH_PEERS);
  add_queries();
  add_integration("plumbline", integrate);
  add_integration("one_loop", by_native::one_loop);
  add_integration("three_loops", by_native::three_loops);
}

}  // namespace
}  // namespace plumbline::bench

int main(int argc, char** argv) {
  return plumbline::bench::run_interleaved(argc, argv, plumbline::bench::add_all);
}
