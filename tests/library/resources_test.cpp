// A query of convex shapes, bounding volumes or meshes does not allocate, and fits the stack that
// the manual states, even when it needs exact arithmetic at the ends of the range.

#include <gtest/gtest.h>
#include <pthread.h>

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <new>
#include <variant>
#include <vector>

#include "plumbline/plumbline.hpp"
#include "test_support/floats.hpp"
#include "test_support/meshes.hpp"

namespace {

std::atomic<std::size_t> allocations = 0;

}  // namespace

// Not inlined, or g++ takes free() for a mismatch with new.
[[gnu::noinline]] void* operator new(std::size_t size) {
  ++allocations;
  if (void* block = std::malloc(std::max<std::size_t>(size, 1))) return block;
  throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* block) noexcept { std::free(block); }
[[gnu::noinline]] void operator delete(void* block, std::size_t) noexcept { std::free(block); }

namespace plumbline::test {
namespace {

/// Shapes that all touch the origin, or nearly do.
struct Workload {
  std::vector<std::variant<Sphere, Capsule, Box, Triangle, Hull>> shapes;
  std::vector<std::variant<Sphere, Bounds, Box, Frustum>> volumes;
  std::vector<Mesh> meshes;
  std::vector<Vec3> points{Vec3::zero};
  std::size_t hits = 0;

  Workload() {
    RandomFloats random(1);
    while (points.size() < 200) points.push_back(random.vector(0, 0) + Vec3::right * 2);
    for (const float size : {1.0F, 0x1p120F}) {
      shapes.insert(shapes.end(), {Sphere{{0, size, 0}, size},
                                   Capsule{{least, -size, 0}, {size, -size, least}, size},
                                   Box{{0, 0, size}, Vec3::one * size, {least, 0, size, size}},
                                   Box{{0, -size, 0}, Vec3::one * size},
                                   Triangle{{-size, 0, 0}, {size, 0, 0}, {least, 0, size}},
                                   Hull(points).placed({}, {size, least, 3, 1})});
      const Transform camera{{{Vec3{1, least, 0}, Vec3{0, 1, least}, Vec3::back}}, Vec3::zero};
      volumes.insert(volumes.end(), {Sphere{{0, size, 0}, size}, Bounds{{}, {size, least, size}},
                                     Box{{0, 0, size}, Vec3::one * size, {least, 0, size, size}},
                                     Frustum::from_perspective(camera, {1, 1, least, size})});
      const Mesh cube = grid_cube(2).mapped([size](const Vec3& v) { return v * size; }).mesh();
      meshes.insert(meshes.end(), {cube, cube.placed({least, 0, 0}, {least, 0, size, size})});
    }
  }

  void run() {
    for (const auto& a : shapes) {
      for (const auto& b : shapes) {
        hits += overlaps(a, b) && penetration(a, b) && !closest_points(a, b);
        hits += cast(a, Vec3::left, b, OnTouch::ignore).has_value();
      }
      hits += raycast({-4, 0, 0}, Vec3::right, a).has_value();
      hits += contains(a, closest_point(a, -Vec3::one));
    }
    for (const auto& a : volumes) {
      for (const auto& b : volumes) hits += classify(a, b) != Containment::outside;
      hits += side({Vec3::back, 0}, a) == PlaneSide::crossing;
    }
    hits += Bounds::from_points(points).contains(Sphere::from_points(points).center);
    for (const Mesh& mesh : meshes) ask(mesh.placed(mesh.position));
  }

  void ask(const Mesh& mesh) {
    const Vec3 from{0, 0, -1};
    std::array<MeshHit, 4> room;
    std::array<std::uint32_t, 4> indices{};
    hits += mesh.all_hits(from, Vec3::back, room).total + mesh.any_hit(from, Vec3::back);
    if (const auto hit = mesh.raycast(from, Vec3::back)) {
      hits += mesh.restart_point(from, *hit).has_value();
    }
    hits += mesh.contains(Vec3::one) + mesh.closest_point(Vec3::one).has_value();
    for (const auto& shape : shapes) {
      hits += mesh.all_overlaps(shape, indices).total;
      hits += mesh.cast(shape, Vec3::left, OnTouch::ignore).has_value();
    }
  }
};

TEST(Resources, NoQueryAllocates) {
  const std::size_t at_first = allocations;
  Workload workload;
  const std::size_t prepared = allocations;
  ASSERT_GT(prepared, at_first);
  workload.run();
  EXPECT_EQ(allocations, prepared);
  EXPECT_GT(workload.hits, 100);
}

TEST(Resources, AQueryFitsItsStack) {
#ifdef __OPTIMIZE__
  constexpr std::size_t stated = 64 << 10;
#else
  constexpr std::size_t stated = 128 << 10;
#endif
  constexpr char unused = 0x5a;
  std::vector<char> stack(1 << 20, unused);
  Workload workload;
  pthread_attr_t attributes;
  pthread_t thread;
  ASSERT_EQ(pthread_attr_init(&attributes), 0);
  ASSERT_EQ(pthread_attr_setstack(&attributes, stack.data(), stack.size()), 0);
  const auto run = [](void* work) {
    static_cast<Workload*>(work)->run();
    return work;
  };
  ASSERT_EQ(pthread_create(&thread, &attributes, run, &workload), 0);
  ASSERT_EQ(pthread_join(thread, nullptr), 0);
  pthread_attr_destroy(&attributes);
  const auto deepest = std::find_if(stack.begin(), stack.end(), [](char c) { return c != unused; });
  const auto used = static_cast<std::size_t>(stack.end() - deepest);
  RecordProperty("bytes", static_cast<int>(used));
  EXPECT_LE(used, stated);
  EXPECT_GT(used, stated / 4) << "The workload did not reach exact arithmetic.";
}

}  // namespace
}  // namespace plumbline::test
