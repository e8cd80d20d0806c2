// Times a mesh's queries and its build beside Embree, Jolt and CGAL. The names are
// MODEL/QUERY/ENGINE, and tools/reports/performance_meshes.py reads them and their counters.

#include <exception>
#include <iostream>

#include "conform/model/model_file.hpp"
#include "plumbline/plumbline.hpp"
#include "tools/bench/dice.hpp"
#include "tools/bench/memory.hpp"
#include "tools/bench/meshes.hpp"
#include "tools/bench/race.hpp"

namespace plumbline::bench {
namespace {

/// `./run bench` unpacks it there, from CGAL's data. It is about 1 long.
constexpr auto model_file = ".cache/meshes/refined_elephant.off";

/// In metres. At that size its triangles are as large as a level's, with edges of about 0.4.
constexpr float model_size = 100;

constexpr std::size_t ray_count = 65536;
constexpr std::size_t slow_query_count = 4096;

/// Each copy after the first is turned at random, and stands in its own place on a floor.
Model copies_of_model(int copies) {
  static const oracle::MeshData one = conform::read_model(model_file).mesh;
  Dice dice(Mix::half_hit);
  Model model;
  for (int copy = 0; copy < copies; ++copy) {
    const Quat turn = copy == 0 ? Quat{} : Quat::from_axis_angle(dice.direction(), 2);
    const int row = copy / 4;
    const Vec3 place{static_cast<float>(copy % 4), 0, static_cast<float>(row)};
    const auto first = static_cast<std::uint32_t>(model.vertices.size());
    const auto index = [first](int corner) { return first + static_cast<std::uint32_t>(corner); };
    for (const Vec3& v : one.vertices) {
      model.vertices.push_back((turn.rotate(v) + place * 0.75F) * model_size);
    }
    for (const auto& [a, b, c] : one.triangles) {
      model.triangles.push_back({index(a), index(b), index(c)});
    }
  }
  return model;
}

class Aims {
 public:
  explicit Aims(const Mesh& mesh) : mesh_(mesh), bounds_(mesh.local_bounds()) {}

  Probe point() {
    const Vec3 half = (bounds_.max - bounds_.min) / 2;
    const Vec3 share = dice_.vector(1) + Vec3::one;
    return {{bounds_.min + Vec3{half.x * share.x, half.y * share.y, half.z * share.z}, {}, 0}, {}};
  }

  /// Within two metres of the surface on each axis, as a character is.
  Probe near_point() {
    const Vec3 on_surface = on_edge();
    return {{on_surface + dice_.vector(2), {}, 0}, {}};
  }

  Probe ray() { return ray_at(point().shape.a); }
  Probe ray_at_edge() { return ray_at(on_edge()); }

  /// An upright character who starts clear of the mesh and near it, and moves up to three metres
  /// on each axis.
  Probe capsule() {
    for (;;) {
      const Vec3 foot = near_point().shape.a;
      const Capsule body{foot, foot + Vec3::up, 0.4F};
      if (!mesh_.overlaps(body)) return {body, dice_.vector(3)};
    }
  }

 private:
  Vec3 on_edge() {
    const Triangle t = mesh_.triangle(dice_.below(static_cast<unsigned>(mesh_.triangle_count())));
    return t.a + (t.b - t.a) * (0.5F + dice_.number(0.5F));
  }

  /// From anywhere in the bounds. So no two rays are alike, and some start inside the surface.
  Probe ray_at(const Vec3& target) {
    const Vec3 from = point().shape.a;
    return {{from, {}, 0}, (target - from) / length(target - from)};
  }

  const Mesh& mesh_;
  Bounds bounds_;
  Dice dice_{Mix::half_hit};
};

Answer nearest_hit(const Mesh& mesh, const Probe& ray) {
  const auto hit = mesh.raycast(ray.shape.a, ray.motion);
  return hit ? Answer{true, hit->t} : Answer{};
}

Answer any_hit(const Mesh& mesh, const Probe& ray) {
  return {mesh.any_hit(ray.shape.a, ray.motion)};
}

Answer swept(const Mesh& mesh, const Probe& capsule) {
  const auto hit = mesh.cast(capsule.shape, capsule.motion);
  return hit ? Answer{true, hit->t * length(capsule.motion)} : Answer{};
}

Answer closest(const Mesh& mesh, const Probe& point) {
  const auto found = mesh.closest_point(point.shape.a);
  return found ? Answer{true, found->distance} : Answer{};
}

template <class Build>
void add_build(const std::string& name, const auto& model, Build build) {
  add_timed(name, [=](benchmark::State& state) {
    state.counters["items"] = static_cast<double>(model().triangles.size());
    while (state.KeepRunning()) {
      state.PauseTiming();
      {
        const MemoryGrowth memory;
        state.ResumeTiming();
        [[maybe_unused]] const auto built = build(model());
        state.PauseTiming();
        state.counters["peak_bytes"] = memory.peak_bytes();
        state.counters["kept_bytes"] = memory.kept_bytes();
      }
      state.ResumeTiming();
    }
  });
}

void add_model(const std::string& name, int copies) {
  const auto model = lazy([=] { return copies_of_model(copies); });
  const auto our_mesh = [](const Model& m) { return Mesh(m.vertices, m.triangles); };
  const auto mesh = lazy([=] { return our_mesh(model()); });
  const auto embree = lazy([=] { return EmbreeScene(model()); });
  add_build(name + "/build/Plumbline", model, our_mesh);
  add_build(name + "/build/Embree", model, [](const Model& m) { return EmbreeScene(m); });

  const auto add = [&](const char* query, std::size_t count, Probe (Aims::*aim)(),
                       Answer (*ours)(const Mesh&, const Probe&), const char* peer, auto theirs) {
    const auto probes = lazy([=] {
      Aims aims(mesh());
      Probes all;
      while (all.size() < count) all.push_back((aims.*aim)());
      return all;
    });
    const auto exact = lazy([=]() -> Answers {
      return [ours, &m = mesh(), &all = probes()](std::size_t i) { return ours(m, all[i]); };
    });
    const std::string prefix = name + '/' + query + '/';
    add_racer(prefix + "Plumbline", count, exact, exact);
    add_racer(prefix + peer, count, lazy([=] { return theirs(probes()); }), exact);
  };
  const auto embree_nearest = [=](const Probes& rays) { return embree().nearest_hits(rays); };
  const auto embree_any = [=](const Probes& rays) { return embree().any_hits(rays); };
  const auto cgal = [=](const Probes& points) { return cgal_closest(model(), points); };
  add("nearest", ray_count, &Aims::ray, nearest_hit, "Embree", embree_nearest);
  add("any", ray_count, &Aims::ray, any_hit, "Embree", embree_any);
  add("nearest_at_edges", ray_count, &Aims::ray_at_edge, nearest_hit, "Embree", embree_nearest);
  add("any_at_edges", ray_count, &Aims::ray_at_edge, any_hit, "Embree", embree_any);
  add("closest", slow_query_count, &Aims::point, closest, "CGAL", cgal);
  add("closest_nearby", slow_query_count, &Aims::near_point, closest, "CGAL", cgal);
#ifdef BENCH_JOLT
  add("cast", slow_query_count, &Aims::capsule, swept, "Jolt",
      [=](const Probes& capsules) { return jolt_casts(model(), capsules); });
#else
  static_cast<void>(swept);
#endif
}

void add_all() {
  add_model("one", 1);
  add_model("ten", 10);
  benchmark::AddCustomContext("embree", EmbreeScene::version());
}

}  // namespace
}  // namespace plumbline::bench

int main(int argc, char** argv) try {
  return plumbline::bench::run_interleaved(argc, argv, plumbline::bench::add_all);
} catch (const std::exception& error) {
  std::cerr << "meshes_bench: " << error.what() << '\n';
  return 2;
}
