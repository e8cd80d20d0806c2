// A mesh's answers against a loop over its triangles (MESH-12), and against the same triangles
// moved by hand (MESH-14).

#include <gmpxx.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <variant>

#include "plumbline/collision.hpp"
#include "plumbline/mesh.hpp"
#include "plumbline/vector.hpp"
#include "test_support/floats.hpp"
#include "test_support/meshes.hpp"

namespace plumbline::test::mesh_scan_test {
namespace {

/// Triangles on a small grid, so that many touch, lie in one plane, repeat or have no area.
class Scene {
 public:
  Scene(std::uint32_t seed, float unit, const Vec3& origin)
      : random_(seed), unit_(unit), origin_(origin) {
    for (int i = 0; i < 120; ++i) {
      const Vec3 a = point();
      model.add({a, a + step(1), a + step(1)});
    }
    mesh = model.mesh();
  }

  Vec3 step(int most) {
    const auto steps = [&] { return static_cast<float>(random_.between(-most, most)); };
    return Vec3{steps(), steps(), steps()} * unit_;
  }

  Vec3 point() { return origin_ + step(3); }

  /// On the grid, a step beside it, or anywhere.
  Vec3 start() {
    const Vec3 p = point();
    const int kind = random_.between(0, 3);
    if (kind == 0) return {step_up(p.x), p.y, p.z};
    return kind == 1 ? p + random_.vector(0, 0) * unit_ : p;
  }

  Vec3 direction() {
    const int kind = random_.between(0, 5);
    if (kind == 0) return random_.vector(-149, 127);
    return kind == 1 ? step(2) + Vec3{0, least, 0} : step(2);
  }

  std::variant<Sphere, Capsule, Box> shape() {
    const Vec3 p = start();
    const float radius = unit_ * static_cast<float>(random_.between(0, 2)) / 2;
    const int kind = random_.between(0, 3);
    if (kind == 0) return Sphere{p, radius};
    if (kind == 1) return Capsule{p, p + step(1), radius};
    return Box{p, {radius, unit_, 0}, kind == 2 ? Quat{} : Quat{1, 2, 0, 2}};
  }

  Model model;
  Mesh mesh;

 private:
  RandomFloats random_;
  float unit_;
  Vec3 origin_;
};

class MeshScan : public testing::TestWithParam<std::pair<float, float>> {
 protected:
  Scene scene{1, GetParam().first, Vec3{1, -1, 0} * GetParam().second};
  const Mesh& mesh = scene.mesh;

  void for_each_triangle(auto visit) const {
    for (std::uint32_t i = 0; i < mesh.triangle_count(); ++i) visit(mesh.triangle(i), i);
  }
};

INSTANTIATE_TEST_SUITE_P(Scales, MeshScan,
                         testing::Values(std::pair(1.0F, 0.0F), std::pair(0.1F, 5000.0F),
                                         std::pair(0x1p-148F, 0.0F), std::pair(0x1p-70F, 0.0F),
                                         std::pair(0x1.8p125F, 0.0F)));

/// The exact t of a ray that crosses the triangle's plane.
mpq_class crossing_time(const Vec3& from, const Vec3& dir, const Triangle& triangle) {
  mpq_class depth, rate;
  for (std::size_t i = 0; i < 3; ++i) {
    const auto edge = [&](const Vec3& end, std::size_t k) -> mpq_class {
      return mpq_class(end[(i + k) % 3]) - triangle.a[(i + k) % 3];
    };
    const mpq_class normal = edge(triangle.b, 1) * edge(triangle.c, 2) -  //
                             edge(triangle.b, 2) * edge(triangle.c, 1);
    depth -= normal * edge(from, 0);
    rate += normal * dir[i];
  }
  return depth / rate;
}

/// Whether the ray meets the triangle by the time `t`, which is not negative.
bool is_met_by(const Vec3& from, const Vec3& dir, const Triangle& triangle, float t) {
  return raycast(from, dir, triangle, t).has_value();
}

TEST_P(MeshScan, Rays) {  // MESH-13
  std::size_t hit_count = 0;
  for (int trial = 0; trial < 6000; ++trial) {
    const Vec3 from = scene.start(), dir = scene.direction();
    const float max_t = trial % 2 == 0 ? infinity : static_cast<float>(trial % 3);
    const auto cull = static_cast<Cull>(trial % 7 % 3);
    const auto filter = [&](std::uint32_t i) { return trial % 5 != 0 || i % 2 == 0; };
    std::vector<MeshHit> expected;
    for_each_triangle([&](const Triangle& triangle, std::uint32_t i) {
      const auto hit = raycast(from, dir, triangle, max_t);
      const auto culled = cull == Cull::back_faces ? TriangleSide::back : TriangleSide::front;
      if (hit && filter(i) && (cull == Cull::none || hit->side != culled)) {
        expected.push_back({*hit, i});
      }
    });
    std::vector<MeshHit> room(mesh.triangle_count());
    const MeshHits all = mesh.all_hits(from, dir, room, max_t, cull, filter);
    ASSERT_TRUE(std::is_permutation(all.begin(), all.end(), expected.begin(), expected.end()));
    ASSERT_EQ(mesh.any_hit(from, dir, max_t, cull, filter), !expected.empty());
    const auto first = mesh.raycast(from, dir, max_t, cull, filter);
    ASSERT_EQ(first, expected.empty() ? std::nullopt : std::optional(room[0])) << trial;

    std::array<MeshHit, 2> few;
    const MeshHits nearest = mesh.all_hits(from, dir, few, max_t, cull, filter);
    ASSERT_EQ(nearest.total, all.total);
    ASSERT_TRUE(std::equal(nearest.begin(), nearest.end(), all.begin()));

    for (std::size_t i = 1; i < all.total; ++i) {
      const Triangle& earlier = mesh.triangle(room[i - 1].triangle);
      const Triangle& later = mesh.triangle(room[i].triangle);
      if (room[i - 1].side != TriangleSide::edge_on && room[i].side != TriangleSide::edge_on) {
        ASSERT_LT(std::pair(crossing_time(from, dir, earlier), room[i - 1].triangle),
                  std::pair(crossing_time(from, dir, later), room[i].triangle));
      }
      for (const float t : {std::max(step_down(room[i].t), 0.0F), room[i].t, step_up(room[i].t)}) {
        ASSERT_GE(is_met_by(from, dir, earlier, t), is_met_by(from, dir, later, t)) << trial;
      }
    }
    hit_count += all.total;
  }
  EXPECT_GT(hit_count, 3000);
}

TEST_P(MeshScan, Segments) {
  int clear = 0;
  for (int trial = 0; trial < 3000; ++trial) {
    const Capsule path{scene.start(), scene.start(), 0};
    bool is_blocked = false;
    for_each_triangle(
        [&](const Triangle& triangle, auto) { is_blocked |= overlaps(path, triangle); });
    ASSERT_EQ(mesh.is_clear(path.a, path.b), !is_blocked) << trial;
    clear += !is_blocked;
  }
  EXPECT_TRUE(clear > 100 && clear < 2900) << clear;
}

TEST_P(MeshScan, ClosestPoints) {
  for (int trial = 0; trial < 1000; ++trial) {
    const Vec3 point = scene.start();
    const MeshPoint found = mesh.closest_point(point).value();
    const Triangle& nearest = mesh.triangle(found.triangle);
    ASSERT_EQ(found.position, closest_point(nearest, point));
    ASSERT_EQ(found.distance == 0, contains(nearest, point));
    for (const float radius :
         {step_down(found.distance), found.distance, step_up(found.distance)}) {
      const Sphere ball{point, radius};
      const bool reaches = overlaps(ball, nearest);
      ASSERT_TRUE(radius <= found.distance || reaches);
      ASSERT_EQ(mesh.closest_point(point, radius).has_value(), reaches);
      ASSERT_EQ(mesh.overlaps(ball), reaches) << trial;
    }
    for_each_triangle([&](const Triangle&, std::uint32_t rival) {
      const auto these_two = [&](std::uint32_t i) { return i == rival || i == found.triangle; };
      if (rival % 8 == 0) {
        EXPECT_EQ(mesh.closest_point(point, infinity, these_two), found);
      }
    });
  }
}

TEST_P(MeshScan, OverlapsAndCasts) {
  int later_hits = 0;
  for (int trial = 0; trial < 1000; ++trial) {
    const auto shape = scene.shape();
    const Vec3 motion = scene.step(3);
    const OnTouch on_touch = trial % 2 == 0 ? OnTouch::hit : OnTouch::ignore;
    // A flat shape only touches itself (CAST-6).
    const bool has_volume = cast(shape, Vec3::zero, shape, OnTouch::ignore).has_value();
    const auto filter = [&](std::uint32_t i) { return trial % 3 == 0 || i % 4 == 0; };
    std::vector<std::uint32_t> touched;
    std::optional<MeshCastHit> first;
    for_each_triangle([&](const Triangle& triangle, std::uint32_t i) {
      if (!filter(i)) return;
      if (overlaps(shape, triangle)) touched.push_back(i);
      const auto hit = cast(shape, motion, triangle, has_volume ? on_touch : OnTouch::hit);
      if (hit && (!first || hit->t < first->t)) first = {*hit, i};
    });
    std::array<std::uint32_t, 3> room{};
    const BatchHits found = mesh.all_overlaps(shape, room, filter);
    ASSERT_EQ(found.total, touched.size());
    ASSERT_TRUE(std::equal(found.begin(), found.end(), touched.begin()));
    ASSERT_EQ(mesh.overlaps(shape, filter), !touched.empty());
    ASSERT_EQ(mesh.cast(shape, motion, on_touch, filter), first) << trial;
    later_hits += first && first->t > 0;
  }
  EXPECT_GT(later_hits, 100);
}

// The nearest point of such a triangle is the corner of its box, whose distance the tree rounds.
TEST(MeshReach, KeepsACornerThatIsOnlyJustWithinTheDistance) {
  RandomFloats random(1);
  for (int trial = 0; trial < 1000; ++trial) {
    const Vec3 corner = random.vector(-2, 2), point = random.vector(-2, 2);
    // More triangles than a leaf holds.
    const Mesh mesh(std::vector(30, corner), IndexBuffer::in_order(30));
    const float radius = mesh.closest_point(point).value().distance;
    ASSERT_EQ(mesh.closest_point(point, radius).has_value(),
              contains(Sphere{point, radius}, corner));
  }
}

/// With |q|² = 9, multiples of 9 turn into whole numbers, though the matrix has ninths.
TEST(MeshPose, IsExact) {
  const Quat q{1, 2, 0, 2};
  const Vec3 place{18, -9, 4500};
  const auto turned_back = [&](const Vec3& v) {
    const Vec3 p = (v - place) / 9;
    return Vec3{dot(p, {1, 4, -8}), dot(p, {4, 7, 4}), dot(p, {8, -4, -1})};
  };
  Scene scene(2, 9, place);
  const Mesh& plain = scene.mesh;
  const Mesh posed = scene.model.mapped(turned_back).mesh().placed(place, q);
  const auto is_near = [](const Vec3& a, const Vec3& b) { return distance(a, b) <= 0x1p-10F; };
  for (int trial = 0; trial < 6000; ++trial) {
    const Vec3 from = scene.start(), dir = scene.direction(), to = scene.start();
    std::array<MeshHit, 8> expected{}, found{};
    ASSERT_EQ(posed.all_hits(from, dir, found).total, plain.all_hits(from, dir, expected).total);
    for (std::size_t i = 0; i < found.size(); ++i) {
      ASSERT_EQ(found[i].triangle, expected[i].triangle) << trial;
      ASSERT_EQ(found[i].side, expected[i].side);
      ASSERT_TRUE(is_near(found[i].position, expected[i].position));
      ASSERT_TRUE(found[i].side == TriangleSide::edge_on ||
                  is_near(found[i].normal, expected[i].normal));
    }
    ASSERT_EQ(posed.is_clear(from, to), plain.is_clear(from, to));

    const MeshPoint nearest = plain.closest_point(from).value();
    ASSERT_EQ(posed.closest_point(from)->triangle, nearest.triangle);
    ASSERT_TRUE(is_near(posed.closest_point(from)->position, nearest.position));
    ASSERT_TRUE(is_close(posed.closest_point(from)->distance, nearest.distance, 0));

    const auto shape = scene.shape();
    ASSERT_EQ(posed.all_overlaps(shape, {}).total, plain.all_overlaps(shape, {}).total);
    const Vec3 motion = scene.step(3);
    const auto hit = plain.cast(shape, motion, OnTouch::ignore);
    const auto posed_hit = posed.cast(shape, motion, OnTouch::ignore);
    ASSERT_EQ(posed_hit.has_value(), hit.has_value());
    ASSERT_TRUE(!hit || std::abs(posed_hit->t - hit->t) <= 0x1p-21F);
  }
}

TEST(MeshPose, ContainsEachPointOfAGridCube) {  // MESH-6, MESH-7
  const Model cube = grid_cube(3).mapped([](const Vec3& v) { return v * 18; });
  const Mesh plain = cube.mesh();
  const Mesh posed = plain.placed({5000, 0, 0}, {1, 2, 0, 2});
  for (int i = 0; i < 9 * 9 * 9; ++i) {
    const auto steps = [i](int every) { return static_cast<float>(i / every % 9 - 1); };
    const Vec3 p{steps(1), steps(9), steps(81)};
    const bool inside = Bounds{{}, Vec3::one * 6}.contains(p);
    const Vec3 turned{dot(p, {1, 4, 8}), dot(p, {4, 7, -4}), dot(p, {-8, 4, -1})};
    ASSERT_EQ(plain.contains(p * 9), inside) << p.to_string();
    ASSERT_EQ(posed.contains(turned + posed.position), inside) << p.to_string();
  }
}

}  // namespace
}  // namespace plumbline::test::mesh_scan_test
