// Frusta: cameras, refusals, and hard cases with known answers.

#include <gmock/gmock.h>

#include <numbers>
#include <vector>

#include "plumbline/plumbline.hpp"
#include "refusals.hpp"
#include "test_support/floats.hpp"

namespace plumbline::test::frustum_test {
namespace {

/// |x| <= -z and |y| <= -z, from z = -1 to z = -8.
constexpr Frustum pyramid{{{{Vec3::forward, -1},
                            {Vec3::back, 8},
                            {{1, 0, -1}, 0},
                            {{0, -1, -1}, 0},
                            {{-1, 0, -1}, 0},
                            {{0, 1, -1}, 0}}}};

constexpr Perspective lens{.fov_y = 1, .aspect = 2, .z_near = 0.5F, .z_far = 100};
constexpr Orthographic slab{.height = 4, .aspect = 2, .z_near = -1, .z_far = 10};

TEST(Frustum, APerspectiveCameraHasUnitInwardPlanes) {  // FRUSTUM-9
  for (const float fov_y : {1e-30F, 0.01F, 1.0F, step_down(std::numbers::pi_v<float>)}) {
    const double up = std::tan(0.5 * fov_y);
    const double across = 2 * up;
    const std::array<std::array<double, 4>, 6> expected{{{0, 0, -1, -0.5},
                                                         {0, 0, 1, 100},
                                                         {1, 0, -across, 0},
                                                         {0, -1, -up, 0},
                                                         {-1, 0, -across, 0},
                                                         {0, 1, -up, 0}}};
    const Frustum frustum = Frustum::from_perspective({}, {fov_y, 2, 0.5F, 100});
    for (std::size_t i = 0; i < expected.size(); ++i) {
      const auto [x, y, z, w] = expected.at(i);
      for (std::size_t axis = 0; axis < 3; ++axis) {
        const double unit = expected.at(i).at(axis) / std::hypot(x, y, z);
        EXPECT_TRUE(is_close(frustum.planes.at(i).normal[axis], unit, 0));
      }
      EXPECT_EQ(frustum.planes.at(i).w, w);
    }
  }
}

TEST(Frustum, AnOrthographicCameraSeesABox) {  // FRUSTUM-9
  // Turned to look along -X, and with a doubled Y.
  const Transform camera{{{Vec3::forward, Vec3::up * 2, Vec3::right}}, {100, 20, 0}};
  const Frustum expected{{{{Vec3::left, 101},
                           {Vec3::right, -90},
                           {Vec3::forward, 4},
                           {Vec3::down, 24},
                           {Vec3::back, 4},
                           {Vec3::up, -16}}}};
  EXPECT_EQ(Frustum::from_orthographic(camera, slab), expected);
  EXPECT_EQ(Frustum::try_from_orthographic(camera, slab), expected);
}

TEST(Frustum, TheViewMovesWithAnyBasis) {  // FRUSTUM-9
  RandomFloats random(9);
  const Frustum local = Frustum::from_perspective({}, lens);
  int seen = 0;
  for (int i = 0; i < 2000; ++i) {
    // Half of these mirror, and all shear.
    const Transform camera{{{random.vector(0, 1), random.vector(0, 1), random.vector(0, 1)}},
                           random.vector(0, 3)};
    const Vec3 point = random.vector(0, 3) + Vec3::forward;
    const Vec3 global = camera.to_global(point);
    const bool is_seen = local.intersects({point, point});
    EXPECT_EQ(Frustum::from_perspective(camera, lens).intersects({global, global}), is_seen);
    seen += is_seen ? 1 : 0;
  }
  EXPECT_GT(seen, 200);
}

TEST(Frustum, ACameraRefusesBadSettingsByName) {  // FRUSTUM-9, ACCURACY-12
  const auto expect_refused = [](const Transform& camera, Perspective settings, const char* name) {
    EXPECT_EQ(Frustum::try_from_perspective(camera, settings), std::nullopt) << name;
    EXPECT_THAT([&] { Frustum::from_perspective(camera, settings); }, is_refused_with(name));
  };
  for (const float bad : {0.0F, -1.0F, infinity, not_a_number}) {
    expect_refused({}, {bad, 1, 1, 2}, ": fov_y");
    expect_refused({}, {1, bad, 1, 2}, ": aspect");
    expect_refused({}, {1, 1, bad, 2}, ": z_near");
    expect_refused({}, {1, 1, 1, bad}, ": z_far");
    EXPECT_EQ(Frustum::try_from_orthographic({}, {bad, 1, 1, 2}), std::nullopt);
    EXPECT_THAT([&] { Frustum::from_orthographic({}, {bad, 1, 1, 2}); }, is_refused_with("height"));
  }
  expect_refused({}, {std::numbers::pi_v<float>, 1, 1, 2}, ": fov_y");
  expect_refused({{{Vec3::up, Vec3::down, Vec3::back}}, {}}, lens, "singular");
  expect_refused({{}, {0, infinity, 0}}, lens, ": camera");
}

TEST(Frustum, FromCameraRefusesBadPlanes) {  // FRUSTUM-2, FRUSTUM-3, ACCURACY-12
  const std::vector<Plane> cube{{0, 0, 1, 1}, {0, 0, 1, -1}, {1, 0, 0, -1},
                                {0, 1, 0, 1}, {1, 0, 0, 1},  {0, 1, 0, -1}};
  EXPECT_EQ(Frustum::try_from_camera(cube), Frustum::from_camera(cube));
  const auto expect_refused = [&](const std::vector<Plane>& last, const char* reason) {
    std::vector<Plane> planes(cube.begin(), cube.end() - 1);
    for (const Plane& plane : last) planes.push_back(plane);
    EXPECT_EQ(Frustum::try_from_camera(planes), std::nullopt) << reason;
    EXPECT_THAT([&] { Frustum::from_camera(planes); }, is_refused_with(reason));
  };
  expect_refused({}, "planes must hold exactly six");
  expect_refused({cube[5], cube[5]}, "planes must hold exactly six");
  expect_refused({{0, 1, 0, not_a_number}}, "planes must be finite");
  expect_refused({cube[0]}, "planes must meet in eight corners");
  expect_refused({cube[3]}, "planes must have a clear inside");
}

TEST(Frustum, A2dCameraTakesAZoomFloor) {  // FRUSTUM-5
  const auto half_width = [](float zoom, float floor) {
    return Frustum::from_camera_2d({}, {zoom, 1}, {8, 8}, {.zoom_floor = floor}).planes[0].w;
  };
  EXPECT_EQ(half_width(-0.5F, 0.5F), 8);
  EXPECT_EQ(half_width(-0.5F, step_up(0.5F)), 4);
  EXPECT_EQ(half_width(0, 0), 4);
  EXPECT_EQ(half_width(least, 0), infinity);
}

TEST(Frustum, ABoxAtAnEdgeIsDecidedAtEveryScale) {  // FRUSTUM-6, FRUSTUM-7
  for (const float unit : {0x1p-140F, 0x1p-60F, 1.0F, 0x1p120F}) {
    for (const float weight : {0x1p-4F, 1.0F, 16.0F}) {
      Frustum frustum = pyramid;
      for (HalfSpace& half : frustum.planes) half = {half.normal * weight, half.w * unit * weight};
      Bounds box{Vec3{8, -1, -16} * unit, Vec3{16, 1, -4} * unit};
      EXPECT_TRUE(frustum.overlaps(box));
      box.min.x = step_up(box.min.x);
      EXPECT_FALSE(frustum.overlaps(box));
      EXPECT_TRUE(frustum.intersects(box));
      box.min.z = -box.min.x;
      EXPECT_TRUE(frustum.intersects(box));
      box.min.z = step_up(box.min.z);
      EXPECT_FALSE(frustum.intersects(box));
    }
  }
}

TEST(Frustum, MayBeEverythingOrAPlaneOrEmpty) {  // FRUSTUM-7
  const Bounds space = Bounds::from_center_radius({}, greatest);
  EXPECT_TRUE(Frustum{}.overlaps(space));
  Frustum frustum{{{{{1, 2, 3}, -1}, {{-1, -2, -3}, 1}}}};
  EXPECT_TRUE(frustum.overlaps(space));
  frustum.planes[1].w = step_down(1);
  EXPECT_TRUE(frustum.intersects(space));
  EXPECT_FALSE(frustum.overlaps(space));
}

TEST(Frustum, MissesOutsideTheDomain) {  // ACCURACY-11
  const Bounds box{{-1, -1, -4}, {1, 1, -2}};
  EXPECT_TRUE(pyramid.overlaps(box));
  const auto expect_misses = [](const Frustum& frustum, const Bounds& bounds) {
    EXPECT_FALSE(frustum.intersects(bounds));
    EXPECT_FALSE(frustum.overlaps(bounds));
  };
  for (const float bad : {not_a_number, infinity, -infinity}) {
    expect_misses(pyramid, {{bad, -1, -4}, box.max});
    expect_misses(pyramid, {box.min, {1, 1, bad}});
    for (std::size_t i = 0; i < pyramid.planes.size(); ++i) {
      for (const HalfSpace& half : {HalfSpace{{0, bad, 0}, 1}, HalfSpace{Vec3::up, bad}}) {
        Frustum frustum = pyramid;
        frustum.planes.at(i) = half;
        expect_misses(frustum, box);
      }
    }
  }
}

}  // namespace
}  // namespace plumbline::test::frustum_test
