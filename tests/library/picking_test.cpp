// Picking rays, against the camera's definition and against a matrix inverted in rationals.

#include <gmock/gmock.h>
#include <gmpxx.h>

#include <array>

#include "refusals.hpp"
#include "scenes.hpp"

namespace plumbline::test::picking_test {
namespace {

using Exact4 = std::array<mpq_class, 4>;

constexpr Vec2 viewport{1920, 1080};
constexpr ScreenPoint middle{{960, 540}, viewport};
constexpr Perspective wide{.fov_y = 1, .aspect = 2, .z_near = 0.5F, .z_far = 100};

/// ACCURACY-7, for an `exact` value in doubles that is itself far nearer than that.
void expect_close(float actual, double exact, double scale) {
  const auto magnitude = static_cast<float>(std::abs(exact));
  EXPECT_NEAR(actual, exact, double{step_up(magnitude)} - magnitude + 0x1p-40 * scale);
}

void expect_close(const Vec3& actual, const Point& exact, double scale) {
  expect_close(actual.x, exact.x, scale);
  expect_close(actual.y, exact.y, scale);
  expect_close(actual.z, exact.z, scale);
}

/// The four numbers that the matrix takes to `clip`, by Gauss-Jordan elimination.
Exact4 solved(const Matrix4& matrix, Exact4 clip) {
  std::array<Exact4, 4> rows;
  for (std::size_t i = 0; i < 16; ++i) rows[i % 4][i / 4] = matrix.columns[i / 4][i % 4];
  for (std::size_t k = 0; k < 4; ++k) {
    std::size_t pivot = k;
    while (rows.at(pivot)[k] == 0) ++pivot;
    std::swap(rows[k], rows[pivot]);
    std::swap(clip[k], clip[pivot]);
    for (std::size_t i = 0; i < 4; ++i) {
      if (i == k) continue;
      const mpq_class factor = rows[i][k] / rows[k][k];
      for (std::size_t j = 0; j < 4; ++j) rows[i][j] -= factor * rows[k][j];
      clip[i] -= factor * clip[k];
    }
  }
  for (std::size_t k = 0; k < 4; ++k) clip[k] /= rows[k][k];
  return clip;
}

/// A perspective projection that puts z = -1 at the depth `start` and z = -1 / `nearness` at `end`,
/// after a turn and a move.
Matrix4 projection(const Transform& view, float start, float end, float nearness) {
  const float offset = (start - end) / (1 - nearness);
  const auto clip = [&](const Vec3& v, float w) {
    return std::array{v.x * 0.5F, v.y * 1.5F, (offset - start) * v.z + offset * w, -v.z};
  };
  const auto& [x, y, z] = view.basis.columns;
  return {{clip(x, 0), clip(y, 0), clip(z, 0), clip(view.origin, 1)}};
}

ScreenPoint any_point(Scene& scene) {
  return {{static_cast<float>(960 + 1200 * scene.number()),
           static_cast<float>(540 + 700 * scene.number())},
          viewport};
}

TEST(Picking, FollowsTheCamera) {  // FRUSTUM-13
  for (std::uint32_t seed = 0; seed < 500 && !HasFailure(); ++seed) {
    Scene scene(seed, true);
    const auto any = [&] { return detail::narrowed(scene.vector()); };
    const Transform camera{{{any(), any(), any()}}, any() * 5000};
    const ScreenPoint screen = any_point(scene);
    const double x = 2.0 * screen.point.x / viewport.x - 1;
    const double y = 1 - 2.0 * screen.point.y / viewport.y;
    const auto check = [&](const PickingRay& ray, double near_half, double far_half) {
      const auto at = [&](double half, double distance) {
        const auto& [right, up, back] = camera.basis.columns;
        return widened(right) * (x * 2 * half) + widened(up) * (y * half) -
               widened(back) * distance;
      };
      const Point along = at(far_half, 100) - at(near_half, 0.5);
      expect_close(ray.from, widened(camera.origin) + at(near_half, 0.5), 1);
      expect_close(ray.dir, along / length_of(along), 1);
      expect_close(ray.max_t, length_of(along), 1);
    };
    check(picking_ray(camera, wide, screen), 0.5 * std::tan(0.5), 100 * std::tan(0.5));
    check(picking_ray(camera, Orthographic{6, 2, 0.5F, 100}, screen), 3, 3);
  }
}

TEST(Picking, InvertsAMatrixInEachDepthRange) {  // FRUSTUM-13
  struct Range {
    DepthRange depth;
    float start;
    float end;
  };
  constexpr std::array<Range, 3> ranges{{{DepthRange::minus_one_to_one, -1, 1},
                                         {DepthRange::zero_to_one, 0, 1},
                                         {DepthRange::one_to_zero, 1, 0}}};
  for (std::uint32_t seed = 0; seed < 600 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Scene scene(seed, true);
    const Range& range = ranges.at(seed % 3);
    const float nearness = seed % 4 == 0 ? 0 : 1e-4F;
    const Transform view = Transform::from_trs(detail::narrowed(scene.vector() * 5000.0),
                                               detail::narrowed(scene.vector() * 3.0),
                                               {seed % 5 == 0 ? -1.F : 1, 1, 1});
    const Matrix4 matrix = projection(view, range.start, range.end, nearness);
    const ScreenPoint screen = any_point(scene);
    const auto at = [&](float depth) {
      return solved(matrix, {2 * mpq_class(screen.point.x) / viewport.x - 1,
                             1 - 2 * mpq_class(screen.point.y) / viewport.y, depth, 1});
    };
    const Exact4 start = at(range.start);
    const Exact4 end = at(range.end);
    const auto point = [](auto coordinate) {
      return Point{coordinate(0U).get_d(), coordinate(1U).get_d(), coordinate(2U).get_d()};
    };
    const Point from = point([&](std::size_t i) { return mpq_class(start[i] / start[3]); });
    const Point along =
        point([&](std::size_t i) { return mpq_class(end[i] - start[i] / start[3] * end[3]); });

    const PickingRay ray = picking_ray(matrix, range.depth, screen);
    expect_close(ray.from, from, 1);
    expect_close(ray.dir, along / length_of(along), 1);
    if (nearness == 0) {
      EXPECT_EQ(ray.max_t, infinity);
    } else {
      expect_close(ray.max_t, length_of(along) / end[3].get_d(), 1);
    }
  }
}

TEST(Picking, TheTopLeftOfTheScreenIsUpAndLeft) {  // FRUSTUM-13
  const PickingRay expected{{-1, 1, 0}, Vec3::back, 1};
  EXPECT_EQ(try_picking_ray({}, DepthRange::zero_to_one, {{0, 0}, viewport}), expected);
  EXPECT_EQ(try_picking_ray({}, Orthographic{2, 2, -1, 3}, {{0, 0}, viewport}),
            (PickingRay{{-2, 1, 1}, Vec3::forward, 4}));
  EXPECT_EQ(try_picking_ray({}, wide, middle), (PickingRay{{0, 0, -0.5F}, Vec3::forward, 99.5F}));
}

TEST(Picking, SaysWhyThereIsNoRay) {  // FRUSTUM-13
  const auto by_camera = [](const Perspective& settings, const ScreenPoint& screen) {
    EXPECT_FALSE(try_picking_ray({}, settings, screen));
    return [=] { picking_ray({}, settings, screen); };
  };
  EXPECT_THAT(by_camera({0, 1, 1, 2}, middle), is_refused_with("picking_ray: fov_y"));
  EXPECT_THAT(by_camera(wide, {{not_a_number, 0}, viewport}), is_refused_with("point"));
  for (const Vec2& bad : {Vec2{0, 1}, Vec2{1, -1}, Vec2{infinity, 1}}) {
    EXPECT_THAT(by_camera(wide, {{}, bad}), is_refused_with("viewport"));
  }
  const auto by_matrix = [](float last, const ScreenPoint& screen) {
    const Matrix4 matrix =
        Matrix4::from(std::array<float, 16>{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, last});
    EXPECT_FALSE(try_picking_ray(matrix, DepthRange::zero_to_one, screen));
    return [=] { picking_ray(matrix, DepthRange::zero_to_one, screen); };
  };
  EXPECT_THAT(by_matrix(infinity, middle), is_refused_with("matrix must be finite"));
  EXPECT_THAT(by_matrix(0, middle), is_refused_with("singular"));
  EXPECT_THAT(by_matrix(-1, middle), is_refused_with("in front of the camera"));
  EXPECT_THAT(by_matrix(1, {}), is_refused_with("viewport"));
}

}  // namespace
}  // namespace plumbline::test::picking_test
