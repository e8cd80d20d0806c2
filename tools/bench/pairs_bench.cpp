// Times the queries of two convex shapes beside Jolt, Bullet and FCL. The names are
// PAIR/LAYOUT/QUERY/ENGINE, and tools/reports/performance_pairs.py reads them and their counters.

#include "tools/bench/dice.hpp"
#include "tools/bench/pairs.hpp"
#include "tools/bench/race.hpp"

namespace plumbline::bench {
namespace {

template <class Value>
struct Named {
  const char* name;
  Value value;
};

Answers ours(const PairCases& cases, PairQuery query) {
  struct Viewed {
    ShapeView a;
    ShapeView b;
    Vec3 motion;
    float speed;
  };
  std::vector<Viewed> all;
  for (const auto& [a, b, motion] : cases) all.push_back({a, b, motion, length(motion)});
  return [all, query](std::size_t i) -> Answer {
    const auto& [a, b, motion, speed] = all[i];
    if (query == PairQuery::overlap) return {overlaps(a, b)};
    if (query == PairQuery::distance) {
      const std::optional<Separation> apart = closest_points(a, b);
      return {false, apart ? apart->distance : 0};
    }
    if (query == PairQuery::penetration) {
      const Penetration found = penetration(a, b);
      return {found.hit, found.depth};
    }
    const std::optional<CastHit> hit = cast(a, motion, b);
    return hit ? Answer{true, hit->t * speed} : Answer{};
  };
}

void add_race(const std::string& name, PairKind kind, PairQuery query, Layout layout) {
  const auto cases = lazy([=] { return pairs_of(kind, query, layout); });
  const auto exact = lazy([=] { return ours(cases(), query); });
  const auto add = [&](const char* engine, Answers (*prepare)(const PairCases&, PairQuery)) {
    add_racer(name + engine, pair_count, lazy([=] { return prepare(cases(), query); }), exact);
  };
  add("Plumbline", ours);
#ifdef BENCH_JOLT
  add("Jolt", jolt_shapes);
  add("Jolt's bare solver", jolt_gjk);
#endif
  if (layout != Layout::ordinary) return;
  add("Bullet", bullet_pairs);
  // FCL's solvers take no single triangle.
  if (kind != PairKind::capsule_triangle) add("FCL", fcl_pairs);
}

void add_all() {
  for (const auto& kind : {Named<PairKind>{"box_box", PairKind::box_box},
                           {"capsule_box", PairKind::capsule_box},
                           {"capsule_triangle", PairKind::capsule_triangle},
                           {"hull16", PairKind::hull16},
                           {"hull64", PairKind::hull64}}) {
    for (const auto& layout : {Named<Layout>{"ordinary", Layout::ordinary},
                               {"resting", Layout::resting},
                               {"ramp", Layout::ramp},
                               {"landing", Layout::landing}}) {
      for (const auto& query : {Named<PairQuery>{"overlap", PairQuery::overlap},
                                {"distance", PairQuery::distance},
                                {"penetration", PairQuery::penetration},
                                {"cast", PairQuery::cast}}) {
        if (layout.value == Layout::landing && query.value != PairQuery::cast) continue;
        add_race(std::string(kind.name) + '/' + layout.name + '/' + query.name + '/', kind.value,
                 query.value, layout.value);
      }
    }
  }
  benchmark::AddCustomContext("peers", BENCH_PEERS);
}

}  // namespace
}  // namespace plumbline::bench

int main(int argc, char** argv) {
  return plumbline::bench::run_interleaved(argc, argv, plumbline::bench::add_all);
}
