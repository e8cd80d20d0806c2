// The batch queries against loops over the single ones, on every SIMD path that this CPU has.

#include <gmock/gmock.h>
#include <gmpxx.h>

#include <bit>
#include <deque>
#include <functional>
#include <stdexcept>

#include "scenes.hpp"
#include "test_support/flush_to_zero.hpp"
#include "test_support/simd_paths.hpp"

namespace plumbline::test::batch_test {
namespace {

using Indices = std::vector<std::uint32_t>;
using testing::ElementsAre;

constexpr std::uint32_t scene_count = 2000;

/// One scene, and the arrays that its views look at.
struct Trial : Scene {
  bool flush;
  std::size_t size;
  std::deque<std::vector<float>> arrays;

  /// Every length up to 150 comes up, and now and then several blocks.
  explicit Trial(std::uint32_t seed)
      : Scene(seed, seed % 4 != 0),
        flush(seed % 4 == 0),
        size(seed % 199 == 0 ? 2040 + seed % 23 : seed % 151) {}

  template <class Make>
  auto many(Make make) {
    std::vector<decltype(make())> shapes(size);
    std::generate(shapes.begin(), shapes.end(), make);
    return shapes;
  }

  /// At any alignment, and ending where its allocation does, so that a sanitizer sees an overrun.
  template <class Shape, class Get>
  std::span<const float> floats(const std::vector<Shape>& shapes, Get get) {
    const auto skipped = static_cast<std::size_t>(between(0, 15));
    const auto column = std::span(arrays.emplace_back(skipped + size)).subspan(skipped);
    for (std::size_t i = 0; i < size; ++i) column[i] = std::invoke(get, shapes[i]);
    return column;
  }

  template <class Shape>
  Vec3Span points(const std::vector<Shape>& shapes, Vec3 Shape::*member) {
    return {floats(shapes, [&](const Shape& shape) { return (shape.*member).x; }),
            floats(shapes, [&](const Shape& shape) { return (shape.*member).y; }),
            floats(shapes, [&](const Shape& shape) { return (shape.*member).z; })};
  }

  BoundsSpan view(const std::vector<Bounds>& boxes) {
    return {points(boxes, &Bounds::min), points(boxes, &Bounds::max)};
  }
};

class Batch : public testing::Test {
 protected:
  void for_each_trial(const std::function<void(Trial&)>& check) {
    for (std::uint32_t seed = 0; seed < scene_count && !HasFailure(); ++seed) {
      SCOPED_TRACE(testing::Message() << "seed " << seed);
      Trial trial(seed);
      check(trial);
    }
    EXPECT_GT(hits_, shapes_ / 10);
    EXPECT_LT(hits_, shapes_ - shapes_ / 10);
  }

  template <class Query, class Result>
  void expect_on_every_path(const Trial& trial, Query query, const Result& expected) {
    for (const Kernels& path : paths_) {
      const ScopedPath chosen(path);
      const Result actual = (assurance::FlushToZero(trial.flush), query());
      EXPECT_EQ(actual, expected) << "on " << path.path;
    }
  }

  /// Returns the hits.
  template <class Shape, class Single, class Many>
  Indices compare(const Trial& trial, const std::vector<Shape>& shapes, Single single, Many many) {
    Indices expected;
    for (std::uint32_t i = 0; i < shapes.size(); ++i) {
      if (single(shapes[i])) expected.push_back(i);
    }
    hits_ += expected.size();
    shapes_ += shapes.size();
    const auto found = [&] {
      Indices room(shapes.size());
      room.resize(many(room).total);
      return room;
    };
    expect_on_every_path(trial, found, expected);
    return expected;
  }

  void check_triangles(Trial& trial, bool is_ray);

 private:
  std::vector<Kernels> paths_ = every_path();
  std::size_t hits_ = 0;
  std::size_t shapes_ = 0;
};

/// The t of the spec, in rationals.
mpq_class exact_parameter(const Vec3& from, const Vec3& second, bool is_ray, const Triangle& at) {
  mpq_class depth;
  mpq_class facing;
  for (std::size_t i = 0; i < 3; ++i) {
    const std::size_t j = (i + 1) % 3;
    const std::size_t k = (i + 2) % 3;
    const mpq_class normal = (mpq_class(at.b[j]) - at.a[j]) * (mpq_class(at.c[k]) - at.a[k]) -
                             (mpq_class(at.b[k]) - at.a[k]) * (mpq_class(at.c[j]) - at.a[j]);
    depth += normal * (mpq_class(at.a[i]) - from[i]);
    facing += normal * (mpq_class(second[i]) - (is_ray ? 0 : from[i]));
  }
  return depth / facing;
}

void Batch::check_triangles(Trial& trial, bool is_ray) {
  const std::array<Tolerances, 3> choices{{{},
                                           {.ray_parallel = 0, .triangle_start = 0},
                                           {.ray_parallel = 0.25F, .triangle_start = 0.125F}}};
  const Tolerances& limits = choices.at(static_cast<std::size_t>(trial.between(0, 2)));
  const Point start = trial.vector();
  const Point dir = trial.vector();
  const Vec3 from = trial.position(start);
  const Vec3 second = is_ray ? trial.direction(dir) : trial.position(start + dir);
  auto shapes = trial.many([&] { return trial.triangle(start, dir, limits); });
  // The same triangle twice is an exact tie.
  for (std::size_t i = 9; i < shapes.size(); i += 9) shapes[i] = shapes[i / 2];
  const TriangleSpan view{trial.points(shapes, &Triangle::a), trial.points(shapes, &Triangle::b),
                          trial.points(shapes, &Triangle::c)};

  const auto single = [&](const Triangle& t) {
    return (is_ray ? ray_intersects_triangle : segment_intersects_triangle)(from, second, t.a, t.b,
                                                                            t.c, limits);
  };
  const Indices hits = compare(trial, shapes, single, [&](Indices& room) {
    return (is_ray ? ray_intersects_triangles : segment_intersects_triangles)(from, second, view,
                                                                              room, limits);
  });

  // Under flush-to-zero a position may be flushed too, so only the index is compared.
  using Bits = std::optional<std::array<std::uint32_t, 4>>;
  const auto bits_of = [&](const NearestTriangle& hit) -> Bits {
    return std::bit_cast<Bits::value_type>(trial.flush ? NearestTriangle{hit.index, {}} : hit);
  };
  Bits expected;
  mpq_class least_t;
  for (const std::uint32_t i : hits) {
    const mpq_class t = exact_parameter(from, second, is_ray, shapes[i]);
    if (expected && t >= least_t) continue;
    least_t = t;
    expected = bits_of({i, single(shapes[i]).value()});
  }
  const auto nearest = [&] {
    const auto hit =
        (is_ray ? ray_nearest_triangle : segment_nearest_triangle)(from, second, view, limits);
    return hit ? bits_of(*hit) : std::nullopt;
  };
  expect_on_every_path(trial, nearest, expected);
}

// ACCURACY-13, here and below.
TEST_F(Batch, ARayAgainstTriangles) {
  for_each_trial([&](Trial& trial) { check_triangles(trial, true); });
}

TEST_F(Batch, ASegmentAgainstTriangles) {
  for_each_trial([&](Trial& trial) { check_triangles(trial, false); });
}

TEST_F(Batch, ASphereAgainstSpheres) {
  for_each_trial([&](Trial& trial) {
    const Point center = trial.vector();
    const double radius = trial.positive();
    const Sphere sphere{trial.position(center), trial.length(radius)};
    const auto shapes = trial.many([&] { return trial.sphere_touching(center, radius); });
    const SphereSpan view{trial.points(shapes, &Sphere::center),
                          trial.floats(shapes, &Sphere::radius)};
    compare(
        trial, shapes, [&](const Sphere& other) { return sphere_vs_sphere(sphere, other).hit; },
        [&](Indices& room) { return sphere_vs_spheres(sphere, view, room); });
  });
}

TEST_F(Batch, ASphereAgainstBoxes) {
  for_each_trial([&](Trial& trial) {
    const Point center = trial.vector();
    const double radius = trial.between(0, 15) == 0 ? 0 : trial.positive();
    const Sphere sphere{trial.position(center), trial.length(radius)};
    const auto shapes = trial.many([&] {
      const Point outward = trial.unit();
      return trial.box_beyond(center + outward * (radius * trial.nearly_one()),
                              trial.between(0, 7) == 0 ? trial.vector() : outward);
    });
    const BoundsSpan view = trial.view(shapes);
    compare(
        trial, shapes, [&](const Bounds& box) { return sphere_vs_box(sphere, box).hit; },
        [&](Indices& room) { return sphere_vs_boxes(sphere, view, room); });
  });
}

TEST_F(Batch, ABoxAgainstBoxes) {
  for_each_trial([&](Trial& trial) {
    const Point corner = trial.vector();
    const Bounds box = trial.box_beyond(corner, trial.vector());
    const auto shapes =
        trial.many([&] { return trial.box_beyond(corner * trial.nearly_one(), trial.vector()); });
    const BoundsSpan view = trial.view(shapes);
    compare(
        trial, shapes, [&](const Bounds& other) { return box.overlaps(other); },
        [&](Indices& room) { return box_overlaps_boxes(box, view, room); });
  });
}

TEST_F(Batch, AFrustumAgainstBoxes) {
  for_each_trial([&](Trial& trial) {
    const Frustum frustum = trial.frustum();
    const auto shapes = trial.many([&] { return trial.box_by_frustum(); });
    const BoundsSpan view = trial.view(shapes);
    compare(
        trial, shapes, [&](const Bounds& box) { return frustum.intersects(box); },
        [&](Indices& room) { return frustum_intersects_boxes(frustum, view, room); });
  });
}

TEST_F(Batch, AFrustumAgainstSpheres) {
  for_each_trial([&](Trial& trial) {
    const Frustum frustum = trial.frustum();
    const auto shapes = trial.many([&] { return trial.sphere_by_frustum(); });
    const SphereSpan view{trial.points(shapes, &Sphere::center),
                          trial.floats(shapes, &Sphere::radius)};
    compare(
        trial, shapes, [&](const Sphere& sphere) { return frustum.intersects_sphere(sphere); },
        [&](Indices& room) { return frustum_intersects_spheres(frustum, view, room); });
  });
}

TEST_F(Batch, ACapsuleAgainstCapsules) {
  for_each_trial([&](Trial& trial) {
    const Point start = trial.vector();
    const Point axis = trial.vector();
    const double radius = trial.positive();
    const Capsule capsule{trial.position(start), trial.position(start + axis),
                          trial.length(radius)};
    const auto shapes = trial.many([&] { return trial.capsule_touching(start, axis, radius); });
    const CapsuleSpan view{trial.points(shapes, &Capsule::a), trial.points(shapes, &Capsule::b),
                           trial.floats(shapes, &Capsule::radius)};
    compare(
        trial, shapes, [&](const Capsule& other) { return capsule.intersects_capsule(other); },
        [&](Indices& room) { return capsule_intersects_capsules(capsule, view, room); });
  });
}

TEST(BatchHits, KeepsTheLowestWhenRoomRunsOutAndCountsThemAll) {
  std::vector<float> x(200);
  for (std::size_t i = 0; i < x.size(); i += 2) x[i] = 9;
  const std::vector<float> zeros(x.size());
  const SphereSpan spheres{{x, zeros, zeros}, zeros};
  const Sphere ball{Vec3::zero, 1};

  Indices room(4, 0);
  const BatchHits some = sphere_vs_spheres(ball, spheres, std::span(room).first(3));
  EXPECT_THAT(room, ElementsAre(1, 3, 5, 0));
  EXPECT_EQ(Indices(some.begin(), some.end()), (Indices{1, 3, 5}));
  EXPECT_EQ(some.total, 100U);
  EXPECT_FALSE(some.is_complete());
  EXPECT_EQ(sphere_vs_spheres(ball, spheres, {}).total, 100U);

  room.assign(101, 0);
  EXPECT_TRUE(sphere_vs_spheres(ball, spheres, room).is_complete());
  EXPECT_EQ(room[99], 199U);
  EXPECT_EQ(room[100], 0U);
  EXPECT_EQ(sphere_vs_spheres(ball, {}, room).total, 0U);
}

TEST(Spans, RefuseArraysOfDifferentLengths) {
  const std::array<float, 2> two{};
  const std::array<float, 1> one{};
  const Vec3Span pair{two, two, two};
  const Vec3Span single{one, one, one};
  const auto refusal = [](const char* words) {
    return testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr(words));
  };
  EXPECT_THAT([&] { Vec3Span(two, one, two); }, refusal("x has 2 and y has 1"));
  EXPECT_THAT([&] { Vec3Span(two, two, one); }, refusal("x has 2 and z has 1"));
  EXPECT_THAT([&] { TriangleSpan(pair, pair, single); }, refusal("a has 2 and c has 1"));
  EXPECT_THAT([&] { SphereSpan(single, two); }, refusal("center has 1 and radius has 2"));
  EXPECT_THAT([&] { BoundsSpan(pair, single); }, refusal("min has 2 and max has 1"));
  EXPECT_THAT([&] { CapsuleSpan(pair, pair, one); }, refusal("a has 2 and radius has 1"));

  EXPECT_FALSE(Vec3Span::try_from(two, one, two) || Vec3Span::try_from(two, two, one));
  EXPECT_FALSE(TriangleSpan::try_from(pair, single, pair) ||
               TriangleSpan::try_from(pair, pair, single));
  EXPECT_FALSE(SphereSpan::try_from(pair, one) || BoundsSpan::try_from(pair, single));
  EXPECT_FALSE(CapsuleSpan::try_from(pair, single, two) || CapsuleSpan::try_from(pair, pair, one));
  EXPECT_TRUE(Vec3Span::try_from(two, two, two) && TriangleSpan::try_from(pair, pair, pair) &&
              SphereSpan::try_from(pair, two) && BoundsSpan::try_from(pair, pair) &&
              CapsuleSpan::try_from(pair, pair, two));
}

}  // namespace
}  // namespace plumbline::test::batch_test
