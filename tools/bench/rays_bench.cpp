// Times `raycast` beside float tests that are inlined into the caller's loop. The names are
// inlined/WORK/MIX/ENGINE, and tools/reports/performance_queries.py reads them and their counters.

#include <algorithm>
#include <initializer_list>

#include "tools/bench/cases.hpp"
#include "tools/bench/race.hpp"
#include "tools/bench/rays.hpp"

namespace plumbline::bench {
namespace {

constexpr float no_hit = -1;

template <class Shape>
void ours(std::span<const Shot<Shape>> shots, float* times) {
  shoot_all(shots, times, [](const Shot<Shape>& shot, float& t) {
    const auto hit = raycast(shot.from, shot.dir, shot.shape);
    if (hit) t = hit->t;
    return hit.has_value();
  });
}

Triangle triangle_about(Dice& dice, const Vec3& center) {
  return {center + dice.vector(1), center + dice.vector(1), center + dice.vector(1)};
}

Sphere sphere_about(Dice& dice, const Vec3& center) { return {center, dice.radius()}; }

/// No ray starts in its shape, since engines differ there.
template <class Shape>
std::vector<Shot<Shape>> shots_of(Mix mix, Shape (*about)(Dice&, const Vec3&)) {
  Dice dice(mix);
  std::vector<Shot<Shape>> shots;
  while (shots.size() < case_count) {
    const bool should_hit = dice.below(mix == Mix::half_hit ? 2 : 20) == 0;
    for (const std::size_t before = shots.size(); shots.size() == before;) {
      const Vec3 from = dice.vector(world);
      const Vec3 dir = dice.direction();
      const Vec3 ahead = from + dir * (3 + dice.number(4));
      const Shape shape = about(dice, ahead + dice.vector(1.5F));
      const auto hit = raycast(from, dir, shape);
      if (hit ? should_hit && hit->t > 0 : !should_hit) shots.push_back({from, dir, shape});
    }
  }
  return shots;
}

template <class Shape>
struct Shooter {
  const char* name;
  Shoot<Shape> shoot;
};

template <class Shape>
void add_work(const std::string& work, Shape (*about)(Dice&, const Vec3&),
              std::initializer_list<Shooter<Shape>> engines) {
  for (const Mix mix : {Mix::mostly_miss, Mix::half_hit}) {
    const auto shots = lazy([=] { return shots_of(mix, about); });
    for (const Shooter<Shape>& engine : engines) {
      const auto run = [shots, shoot = engine.shoot](benchmark::State& state) {
        std::vector<float> right(case_count, no_hit), found = right;
        ours<Shape>(shots(), right.data());
        for ([[maybe_unused]] auto pass : state) {
          shoot(shots(), found.data());
          benchmark::ClobberMemory();
        }
        double wrong = 0;
        for (std::size_t i = 0; i < case_count; ++i) {
          wrong += !(std::abs(found[i] - right[i]) <= wrong_by);
        }
        state.counters = {{"items", case_count}, {"wrong", wrong}};
      };
      add_timed("inlined/" + work + '/' + name_of(mix) + '/' + engine.name, run);
    }
  }
}

void add_all() {
  add_work<Triangle>("ray_triangle", triangle_about,
                     {{"plumbline", ours}, {"GLM", glm_triangles}, {"cglm", cglm_triangles}});
  add_work<Sphere>("ray_sphere", sphere_about,
                   {{"plumbline", ours}, {"GLM", glm_spheres}, {"Imath", imath_spheres}});
  add_work<Bounds>("ray_bounds", box_about,
                   {{"plumbline", ours}, {"Bullet", bullet_bounds}, {"Imath", imath_bounds}});
#ifdef BENCH_JOLT
  add_work<Triangle>("ray_triangle", triangle_about, {{"Jolt", jolt_triangles}});
  add_work<Sphere>("ray_sphere", sphere_about, {{"Jolt", jolt_spheres}});
  add_work<Bounds>("ray_bounds", box_about, {{"Jolt", jolt_bounds}});
#endif
}

}  // namespace
}  // namespace plumbline::bench

int main(int argc, char** argv) {
  return plumbline::bench::run_interleaved(argc, argv, plumbline::bench::add_all);
}
