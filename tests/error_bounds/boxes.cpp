// A box against a segment, and against a frustum.

#include <algorithm>

#include "plumbline/detail/axes.hpp"
#include "plumbline/detail/quick_frustum.hpp"
#include "plumbline/detail/quick_slabs.hpp"
#include "tests/error_bounds/measurement.hpp"
#include "tests/error_bounds/simd_paths.hpp"

namespace plumbline::error_bounds {
namespace {

using namespace detail;

/// The input is one axis of a box and a segment: the position, the size, `from` and `to`. An entry
/// and an exit share the bound, so each t is held to half of it.
Sample slab(const Input& input) {
  const float lo = input.numbers[0], size = std::abs(input.numbers[1]);
  const float from = input.numbers[2], to = input.numbers[3];
  const auto on_x = [](float x) { return Vec3{x, 0, 0}; };
  const SlabTimes times =
      input.run([&] { return slab_times(on_x(lo), on_x(size), on_x(from), on_x(to)); });
  if (times.is_usable[0] == 0 || from == to) return {};
  const float hi = input.run([&] { return lo + size; });

  const auto time_at = [&](float t, float side) {
    const Quad magnitude = Quad{} + std::abs(t);
    const auto [earliest, latest] = input.run([&] {
      return std::array<double, 2>{SlabTimes::earliest(magnitude)[0],
                                   SlabTimes::latest(magnitude)[0]};
    });
    const double allowed = std::min(magnitude[0] - earliest, latest - magnitude[0]);
    return compare(t, (Big(side) - from) / (Big(to) - from), allowed / 2);
  };
  return worse(time_at(times.entries[0], from < to ? lo : hi),
               time_at(times.exits[0], from < to ? hi : lo));
}

/// A side just beyond a tiny start, so that their difference underflows, and a short segment.
void start_near_side(Input& input, float share) {
  input.numbers[0] = (1 + share) * 0x1p-126F;
  input.numbers[2] = 0x1p-126F;
}

/// The input is two opposite corners of a box, and a plane's normal and w.
struct BoxAndPlane {
  static constexpr std::size_t numbers = 10;

  Bounds box;
  HalfSpace half;

  explicit BoxAndPlane(const Input& input)
      : box{lower(input.point(0), input.point(1)), upper(input.point(0), input.point(1))},
        half{input.point(2), input.numbers[9]} {}

  Vec3 p_vertex() const {
    return per_axis([&](Axis i) { return half.normal[i] > 0 ? box.max[i] : box.min[i]; });
  }

  Big height() const { return dot(exact(half.normal), exact(p_vertex())) + half.w; }
};

/// A plane nearly through the p-vertex; or one near the origin, whose w hides no underflow.
void place_plane(Input& input, float share) {
  const BoxAndPlane scene(input);
  const double through = -dot(widened(scene.half.normal), widened(scene.p_vertex()));
  input.numbers[9] = static_cast<float>(share < 0.5F ? through : through * (share - 0.75));
}

/// With the same plane in all six places, since each lane has its own route through the sums.
Sample heights(const Input& input) {
  const BoxAndPlane scene(input);
  Frustum frustum;
  frustum.planes.fill(scene.half);
  const FrustumHeights found = input.run(
      [&] { return heights_over(frustum, quad_of(scene.box.min, 1), quad_of(scene.box.max, 1)); });
  const Big truth = scene.height();
  Sample worst;
  for (const Bounded<Quad>& four : {found.first, found.last}) {
    for (int i = 0; i < 4; ++i) worst = worse(worst, compare(four.value[i], truth, four.error[i]));
  }
  return worst;
}

Sample simd_height(const SimdPath& path, const Input& input) {
  const BoxAndPlane scene(input);
  const auto [value, error] = input.run([&] { return path.height(scene.half, scene.box); });
  return compare(value, scene.height(), error);
}

/// The input is a ray's start, a wall beyond it, and its speed. An entry is compared with an exit,
/// and one rounding is left for that, so each may use under half of the bound.
Sample ray_entry(const Input& input) {
  const auto [start, wall] = std::minmax(input.numbers[0], input.numbers[1]);
  const float speed = std::abs(input.numbers[2]);
  if (speed == 0 || start == wall) return {};
  const SlabStay stay({start, 0, 0}, {speed, 0, 0}, {{wall, -1, -1}, {wall, 1, 1}}, 1);
  return compare(stay.entry, (Big(wall) - start) / speed,
                 (SlabStay::stay_error - unit_roundoff) / 2 * stay.entry);
}

}  // namespace

void add_boxes(Measurements& list) {
  const std::string slabs = "detail/quick_slabs.hpp";
  const Input starts_on_flat_box{{0, 0, 0, 1}};
  list.add_in_both_modes({slabs, "relative_error"}, {"slab times", 4, slab}, 2);
  list.add_absolute({slabs, "tiny"}, {"slab times", 4, slab, start_near_side}, 64,
                    {-58, starts_on_flat_box});

  list.add({slabs, "stay_error"}, {"entry of a ray", 3, ray_entry}, 2);

  const std::string frustum = "detail/quick_frustum.hpp";
  const Claim quick{"plane height", BoxAndPlane::numbers, heights, place_plane};
  list.add_in_both_modes({frustum, "error_per_magnitude"}, quick, 2);
  list.add_absolute({frustum, "underflow"}, quick, 8, {-63});
  for (const SimdPath& path : simd_paths()) {
    const Claim height{"plane height", BoxAndPlane::numbers, std::bind_front(simd_height, path),
                       place_plane, path.name};
    list.add_in_both_modes({simd_estimates, "error_per_magnitude"}, height, 4);
    list.add_absolute({simd_estimates, "height_underflow"}, height, 8, {-63});
  }
}

}  // namespace plumbline::error_bounds
