// Plays a game in a real, closed mesh, and counts what goes wrong. It prints one JSON object.
//
//   mesh_trials FILE DISTANCE

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <functional>
#include <tuple>

#include "conform/catalog/prepared.hpp"
#include "conform/findings/document.hpp"
#include "conform/generators/random.hpp"
#include "conform/model/aims.hpp"
#include "conform/model/model_file.hpp"
#include "conform/runner/parallel.hpp"
#include "docs/examples/walker.hpp"

namespace plumbline::conform {
namespace {

using example::Walker;

/// The least that a level is across, in metres. A walker then has room in a statue's legs.
constexpr float level_size = 32;

/// The model, scaled by a power of two, and then moved by `distance` along each axis.
oracle::MeshData level_of(const std::string& file, float distance) {
  oracle::MeshData level = read_model(file).mesh;
  const Bounds bounds = Bounds::from_points(level.vertices);
  const Vec3 size = bounds.max - bounds.min;
  const float scale = std::ldexp(level_size, -std::ilogb(std::max({size.x, size.y, size.z})));
  for (Vec3& vertex : level.vertices) vertex = vertex * scale + Vec3::one * distance;
  return level;
}

float any_real(Random& random, float low, float high) {
  return static_cast<float>(random.real(low, high));
}

Vec3 any_point(Random& random, const Bounds& box) {
  return {any_real(random, box.min.x, box.max.x), any_real(random, box.min.y, box.max.y),
          any_real(random, box.min.z, box.max.z)};
}

Vec3 any_heading(Random& random) {
  return normalize_safe(any_point(random, {-Vec3::one, Vec3::one}));
}

Vec3 any_corner(Random& random, const Mesh& mesh) {
  return mesh.triangle(random.index(mesh.triangle_count())).a;
}

/// Where a walker is inside the mesh, and clear of it.
Vec3 any_start(Random& random, const Mesh& mesh) {
  for (int tries = 0; tries < 100'000; ++tries) {
    const Vec3 middle = any_point(random, mesh.local_bounds());
    if (mesh.contains(middle) && !mesh.overlaps(Walker(middle).capsule())) return middle;
  }
  throw std::runtime_error("the mesh is not closed, or has no room for a walker");
}

/// Every other ray is aimed at a vertex, and the rest are mirrored.
bool path_escapes(Random& random, const Mesh& mesh) {
  constexpr int bounces = 100;
  Vec3 from = any_start(random, mesh);
  Vec3 dir = any_heading(random);
  for (int bounce = 0; bounce < bounces; ++bounce) {
    const std::optional<MeshHit> hit = mesh.raycast(from, dir);
    const std::optional<Vec3> next = hit ? mesh.restart_point(from, *hit) : std::nullopt;
    if (!hit || !next || !mesh.contains(*next)) return true;
    from = *next;
    const Vec3 corner = mesh.triangle(hit->triangle).b;
    const Vec3 target = random.one_in(4) ? corner : any_corner(random, mesh);
    dir = bounce % 2 == 0 ? target - from : reflected(dir, hit->normal);
  }
  return false;
}

/// Whether it touches the mesh, or none of many headings moves it by a tenth of a metre.
bool is_stuck(Random& random, const Mesh& mesh, const Walker& walker) {
  if (mesh.overlaps(walker.capsule())) return true;
  for (int tries = 0; tries < 1000; ++tries) {
    Walker trial = walker;
    trial.move_and_slide(mesh, any_heading(random));
    if (distance(trial.middle(), walker.middle()) >= 0.1F) return false;
  }
  return true;
}

/// Ten seconds at 60 frames a second, and a metre in each. It presses on for half a second at a
/// time, and so into each corner that it finds.
bool walker_fails(Random& random, const Mesh& mesh) {
  constexpr int frames = 600;
  Walker walker(any_start(random, mesh));
  Vec3 motion = any_heading(random);
  for (int frame = 0; frame < frames; ++frame) {
    if (random.one_in(30)) motion = any_heading(random);
    walker.move_and_slide(mesh, motion);
    if (!mesh.contains(walker.middle()) || is_stuck(random, mesh, walker)) return true;
  }
  return false;
}

/// What `ask` gives for each triangle, with its index, where it gives anything.
template <class Answer>
std::vector<Answer> scan(const Mesh& mesh, auto ask) {
  std::vector<Answer> found;
  for (std::uint32_t i = 0; i < mesh.triangle_count(); ++i) {
    if (const auto answer = ask(mesh.triangle(i))) found.push_back({*answer, i});
  }
  return found;
}

bool ray_differs(const MeshRay& ray, const Mesh& mesh) {
  const auto all = scan<MeshHit>(
      mesh, [&](const Triangle& triangle) { return raycast(ray.from, ray.dir, triangle); });
  std::vector<MeshHit> room(all.size());
  const MeshHits listed = mesh.all_hits(ray.from, ray.dir, room);
  const std::optional<MeshHit> first = mesh.raycast(ray.from, ray.dir);
  return listed.total != all.size() || !std::ranges::is_permutation(room, all) ||
         !std::ranges::is_sorted(room, {}, &MeshHit::t) ||
         first != (all.empty() ? std::nullopt : std::optional(room.front())) ||
         mesh.any_hit(ray.from, ray.dir) == all.empty();
}

bool point_differs(Random& random, const Mesh& mesh) {
  const Vec3 point = any_corner(random, mesh) + any_heading(random) * any_real(random, 0, 2);
  const Vec3 dir = any_heading(random);
  float least = std::numeric_limits<float>::infinity();
  bool is_inside = false;
  for (std::size_t i = 0; i < mesh.triangle_count(); ++i) {
    least = std::min(least, distance(point, mesh.triangle(i)));
    is_inside ^= raycast(point, dir, mesh.triangle(i)).has_value();
  }
  const std::optional<MeshPoint> nearest = mesh.closest_point(point);
  // Each distance is within a step of the exact one.
  return !nearest || !(std::abs(nearest->distance - least) <= 0x1p-22F * least + 0x1p-26F) ||
         mesh.contains(point) != (is_inside || least == 0);
}

bool shape_differs(Random& random, const Mesh& mesh) {
  const Vec3 motion = any_heading(random) * 4;
  const Capsule capsule =
      Walker(any_corner(random, mesh) - motion * any_real(random, 0, 1)).capsule();
  const auto all = scan<MeshCastHit>(
      mesh, [&](const Triangle& triangle) { return cast(capsule, motion, triangle); });
  const auto first = std::ranges::min_element(all, {}, &MeshCastHit::t);
  const auto touches = [&](const MeshCastHit& hit) {
    return overlaps(capsule, mesh.triangle(hit.triangle));
  };
  return mesh.cast(capsule, motion) != (all.empty() ? std::nullopt : std::optional(*first)) ||
         mesh.all_overlaps(capsule, {}).total !=
             static_cast<std::size_t>(std::ranges::count_if(all, touches));
}

/// Each trial has its own seed, so the count does not depend on the threads.
Document count_of(std::size_t trials, const std::function<bool(Random&)>& fails) {
  std::atomic<std::size_t> failures = 0;
  parallel_for(trials, [&](std::size_t i) {
    Random random(i + 1);
    if (fails(random)) ++failures;
  });
  return {{"trials", trials}, {"failures", failures.load()}};
}

Document play(const oracle::MeshData& level) {
  const Mesh mesh = prepared(level);
  const Aimer aimer(level);
  const auto on_mesh = [&](auto trial) {
    return [&mesh, trial](Random& random) { return trial(random, mesh); };
  };
  const auto aimed_ray_differs = [&](Random& random) {
    const auto spot = static_cast<WeakSpot>(random.index(weak_spot_names.size()));
    return ray_differs(aimer.ray_at(spot, random), mesh);
  };
  return {{"paths", count_of(1000, on_mesh(path_escapes))},
          {"walkers", count_of(100, on_mesh(walker_fails))},
          {"scanned_rays", count_of(2000, aimed_ray_differs)},
          {"scanned_points", count_of(100, on_mesh(point_differs))},
          {"scanned_shapes", count_of(100, on_mesh(shape_differs))}};
}

}  // namespace
}  // namespace plumbline::conform

int main(int argc, char** argv) {
  using namespace plumbline::conform;
  try {
    if (argc != 3) throw std::invalid_argument("usage: mesh_trials FILE DISTANCE");
    fmt::print("{}\n", play(level_of(argv[1], std::stof(argv[2]))).dump());
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "mesh_trials: %s\n", error.what());
    return 2;
  }
}
