// The player clicks on a floor. A capsule walks there, sliding along a wall that is in its way,
// and a guard sees it once it has passed the wall's end.

#include <cstdio>
#include <plumbline/plumbline.hpp>
#include <vector>

#include "walker.hpp"

using namespace plumbline;

namespace {

Mesh make_level() {
  const std::vector<Vec3> vertices{
      {-10, 0, -10}, {-10, 0, 10}, {10, 0, 10}, {10, 0, -10},  // The floor.
      {-8, 0, 0},    {2, 0, 0},    {2, 3, 0},   {-8, 3, 0},    // The wall.
  };
  const std::vector<std::uint32_t> indices{0, 1, 2, 0, 2, 3, 4, 5, 6, 4, 6, 7};
  return {vertices, indices};
}

/// What a camera above the level shows at one pixel.
std::optional<MeshHit> pick(const Mesh& level, const Vec2& pixel) {
  const Transform camera = Transform::from_trs({0, 20, 0}, {-1.5707964F, 0, 0}, Vec3::one);
  const Perspective lens{.fov_y = 1, .z_near = 0.1F, .z_far = 100};
  const PickingRay ray = picking_ray(camera, lens, {pixel, {800, 800}});
  return level.raycast(ray.from, ray.dir, ray.max_t, Cull::back_faces);
}

void report(const char* event, const Vec3& place) {
  std::printf("%-8s(%.1f, %.1f, %.1f)\n", event, place.x, place.y, place.z);
}

}  // namespace

int main() {
  const Mesh level = make_level();
  const std::optional<MeshHit> click = pick(level, {583, 254});
  if (!click) return 1;
  report("clicked", click->position);

  constexpr float stride = 0.05F;  // In each frame.
  constexpr Vec3 fall{0, -0.1F, 0};
  constexpr Vec3 guard{0, 1.7F, -6};
  example::Walker player({-6, 1, 3});
  bool is_seen = false;
  for (int frame = 0; frame < 600; ++frame) {
    Vec3 way = click->position - player.middle();
    way.y = 0;
    if (length_sq(way) < stride * stride) break;
    player.move_and_slide(level, normalize_safe(way) * stride + fall);

    if (!is_seen && level.is_clear(guard, player.middle())) {
      is_seen = true;
      report("seen", player.middle());
    }
  }
  report("stopped", player.middle());
}
