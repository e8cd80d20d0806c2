// Counts how often each fallback runs, on the inputs of queries_bench. It links a second build of
// the library, which has the counters. Its times mean nothing.

#include <benchmark/benchmark.h>

#include "plumbline/detail/fallbacks.hpp"
#include "tools/bench/cases.hpp"

namespace plumbline::bench {
namespace {

using detail::Fallback;
using detail::fallback_count;

template <class Work, class Count>
void add(const char* kind, Count count) {
  for (const Mix mix : mixes) {
    const std::string name = std::string(kind) + '/' + Work::name + '/' + name_of(mix) + "/counted";
    benchmark::RegisterBenchmark(name.c_str(), [=](benchmark::State& state) {
      for ([[maybe_unused]] auto pass : state) state.counters = count(mix);
      state.counters["items"] = case_count;
    })->Iterations(1);
  }
}

/// The calls in which each fallback ran at least once.
template <class Work>
void add_single() {
  add<Work>("single", [](Mix mix) {
    const Cases<Work> cases(mix, 1);
    benchmark::UserCounters calls;
    for (std::size_t i = 0; i < case_count; ++i) {
      detail::fallback_counts = {};
      benchmark::DoNotOptimize(Work::ours(cases.queries[i], cases.items[i]));
      calls["general"].value += fallback_count(Fallback::general) > 0;
      calls["residues"].value += fallback_count(Fallback::residues) > 0;
      calls["limbs"].value += fallback_count(Fallback::limbs) > 0;
    }
    return calls;
  });
}

/// The shapes that the SIMD filter was unsure of.
template <class Work>
void add_batch() {
  add<Work>("batch", [](Mix mix) {
    const Batches<Work> batches(mix);
    detail::fallback_counts = {};
    for (std::size_t k = 0; k < batches.views.size(); ++k) {
      our_batch(Work{}, batches.queries[k], batches.views[k], {});
    }
    return benchmark::UserCounters{
        {"single", static_cast<double>(fallback_count(Fallback::single_query))}};
  });
}

}  // namespace
}  // namespace plumbline::bench

int main(int argc, char** argv) {
  using namespace plumbline::bench;
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  add_single<RayTriangle>();
  add_single<SegmentSphere>();
  add_single<SegmentBox>();
  add_single<SegmentSegment>();
  add_single<CapsuleCapsule>();
  add_single<SphereBox>();
  add_single<FrustumBox>();
  add_batch<RayTriangle>();
  add_batch<SegmentTriangle>();
  add_batch<CapsuleCapsule>();
  add_batch<SphereSphere>();
  add_batch<SphereBox>();
  add_batch<BoxBox>();
  add_batch<FrustumBox>();
  add_batch<FrustumSphere>();
  benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();
}
