// Making a mesh, and whether it is closed.

#include "plumbline/mesh.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <cstddef>
#include <stdexcept>

#include "plumbline/detail/mesh/probes.hpp"
#include "test_support/floats.hpp"
#include "test_support/flush_to_zero.hpp"
#include "test_support/meshes.hpp"

namespace plumbline::test::mesh_test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

const std::vector<Vec3> square{{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {0, 1, 0}};
const std::vector<std::uint32_t> halves{0, 1, 2, 2, 3, 0};

template <class Error>
void expect_refusal(const VertexBuffer& vertices, const IndexBuffer& indices, const char* message) {
  EXPECT_THAT([&] { return Mesh(vertices, indices); }, ThrowsMessage<Error>(HasSubstr(message)));
  EXPECT_FALSE(Mesh::try_from(vertices, indices));
}

TEST(Mesh, RefusesBadBuffersByName) {  // MESH-11
  using Indices = std::vector<std::uint32_t>;
  std::vector<Vec3> broken = square;
  broken[3].y = infinity;
  expect_refusal<std::invalid_argument>(
      square, Indices{0, 1, 2, 2, 4, 0},
      "triangle 1 uses vertex 4, but the number of vertices is 4");
  expect_refusal<std::invalid_argument>(broken, halves,
                                        "triangle 1 uses vertex 3, which must be finite");
  expect_refusal<std::invalid_argument>(broken, Indices{0, 1, 2}, "vertex 3, which no triangle");
  expect_refusal<std::invalid_argument>(square, Indices{0, 1, 2, 2}, "triangle 1 has only 1 of");
  expect_refusal<std::length_error>(square, IndexBuffer::in_order(3 * max_mesh_triangles + 3),
                                    "at most 268435456 triangles");
  EXPECT_TRUE(Mesh::try_from(square, halves));
}

TEST(Mesh, TakesTheTrianglesOfAHull) {
  const std::vector<Vec3> points{{1, 1, 1}, {0, 0, 0}, {4, 0, 0}, {0, 4, 0}, {0, 0, 4}};
  const Mesh mesh(points, build_hull(points).triangles);
  EXPECT_EQ(mesh.triangle_count(), 4);
  EXPECT_TRUE(mesh.contains(points[0]));
}

TEST(Mesh, AFlatShapeDoesNotSlideBetweenTwoTriangles) {  // MESH-15
  const Mesh mesh(square, halves);
  const Vec3 low{0.25F, 0.25F, 1}, high{0.25F, 0.25F, 2}, side{0.5F, 0.5F, 1};
  const auto time_of = [&](ShapeView shape) {
    return mesh.cast(shape, {0, 0, -4}, OnTouch::ignore).value_or(MeshCastHit{}).t;
  };
  EXPECT_EQ(time_of(low), 0.25F);
  EXPECT_EQ(time_of(Sphere{low, 0}), 0.25F);
  EXPECT_EQ(time_of(Capsule{low, high, 0}), 0.25F);
  EXPECT_EQ(time_of(Bounds{low, high}), 0.25F);
  EXPECT_EQ(time_of(Bounds{low, {0.5F, 0.25F, 2}}), 0.25F);
  EXPECT_EQ(time_of(Bounds{low, side}), 0.25F);
  EXPECT_EQ(time_of(Box{high, {0, 0, 1}}), 0.25F);
  EXPECT_EQ(time_of(Triangle{low, high, side}), 0.25F);
  EXPECT_EQ(time_of(Hull(std::vector{low, high, side})), 0.25F);
  EXPECT_FALSE(mesh.cast(Sphere{low, 1}, {4, 0, 0}, OnTouch::ignore));
  EXPECT_FALSE(mesh.cast(Bounds{{}, Vec3::one}, {4, 0, 0}, OnTouch::ignore));
}

TEST(Mesh, HasNoClosestPointWhereTheFilterLeavesNone) {
  const auto none = [](std::uint32_t) { return false; };
  EXPECT_FALSE(Mesh(square, halves).closest_point(Vec3::one, infinity, none));
}

TEST(Mesh, AStartComesBeforeAHitWhoseTimeIsFlushedToZero) {  // ACCURACY-9
  constexpr float gap = 1e-30F;
  const std::vector<Vec3> walls{{0, 0, gap}, {1, 0, gap}, {0, 1, gap},
                                {0, 0, 0},   {1, 0, 0},   {0, 1, 0}};
  const Mesh mesh(walls, IndexBuffer::in_order(6));
  const assurance::FlushToZero flushing;
  EXPECT_EQ(mesh.raycast({0.25F, 0.25F, 0}, {0, 0, 1e30F}).value().triangle, 1);
}

TEST(Mesh, ReadsInterleavedVerticesAndShortIndices) {
  // An odd stride and offset, and a last vertex that ends with its position.
  constexpr std::size_t stride = 23, offset = 5;
  std::vector<std::byte> bytes(3 * stride + offset + sizeof(Vec3), std::byte{0xff});
  for (std::size_t i = 0; i < 4; ++i) std::memcpy(&bytes[i * stride + offset], &square[i], 12);
  const Mesh mesh(VertexBuffer(bytes, stride, offset), std::array<std::uint16_t, 3>{2, 3, 0});
  EXPECT_EQ(mesh.triangle(0), (Triangle{square[2], square[3], square[0]}));
  EXPECT_EQ(VertexBuffer(bytes, stride, offset + 1).size(), 3);
  EXPECT_EQ(VertexBuffer(bytes, stride, 1000).size(), 0);
  EXPECT_THAT([&] { return VertexBuffer(bytes, 11); },
              ThrowsMessage<std::invalid_argument>(HasSubstr("stride must be at least 12")));
  EXPECT_FALSE(VertexBuffer::try_from(bytes, 0));
  EXPECT_TRUE(VertexBuffer::try_from(bytes, 12));
  EXPECT_EQ(Mesh(square, IndexBuffer::in_order(3)).local_bounds(), (Bounds{{}, {1, 1, 0}}));
}

TEST(Mesh, EveryQueryMissesOutsideTheDomain) {  // ACCURACY-11
  const Mesh cube = grid_cube(2).mesh();
  const auto misses = [](const Mesh& mesh, const Vec3& point) {
    const Sphere ball{point, 5};
    return !mesh.raycast(point, Vec3::up) && !mesh.any_hit(point, Vec3::up) &&
           mesh.all_hits(point, Vec3::up, {}).total == 0 && mesh.is_clear(point, {1, 9, 1}) &&
           !mesh.closest_point(point) && !mesh.contains(point) && !mesh.overlaps(ball) &&
           !mesh.cast(ball, Vec3::up);
  };
  EXPECT_FALSE(misses(cube, Vec3::one));
  EXPECT_TRUE(misses(cube, {1, not_a_number, 1}));
  EXPECT_TRUE(misses(cube.placed({infinity, 0, 0}), Vec3::one));
  EXPECT_TRUE(misses(cube.placed({}, {0, 0, 0, 0}), Vec3::one));
  EXPECT_TRUE(misses(cube.placed({}, {0, 0, 0, not_a_number}), Vec3::one));
  EXPECT_TRUE(misses(Mesh(), Vec3::one) &&
              misses(Mesh(square, IndexBuffer::in_order(0)), Vec3::one));
  EXPECT_FALSE(cube.raycast(Vec3::one, Vec3::up, -1) || cube.closest_point(Vec3::one, -1));
  EXPECT_FALSE(cube.overlaps(Sphere{{}, -1}) || cube.cast(Vec3::one, {infinity, 0, 0}));
  EXPECT_FALSE(cube.restart_point({not_a_number, 0, 0}, {1, {}, Vec3::up}));
  EXPECT_TRUE(Mesh().is_closed() && Mesh().local_bounds().is_empty());
  EXPECT_EQ(Mesh().triangle_count(), 0);
}

TEST(Mesh, SaysWhereItIsOpen) {  // MESH-2
  EXPECT_THAT(Mesh(square, halves).open_edges(),
              ElementsAre(MeshEdge{0, 0}, MeshEdge{0, 1}, MeshEdge{1, 0}, MeshEdge{1, 1}));

  Model cube = grid_cube(3);
  cube.vertices[0].x = -0.0F;
  cube.add({Vec3::one, Vec3::one, Vec3::up});
  EXPECT_TRUE(cube.mesh().is_closed());

  cube.vertices[0].x = least;
  const Mesh cracked = cube.mesh();
  EXPECT_EQ(cracked.open_edges().size(), 4);
  EXPECT_TRUE(cracked.contains({0, 1, 1}));
  EXPECT_FALSE(cracked.contains(Vec3::one * 2));
}

// On that axis, its time of leaving is NaN. That must not hide the other two.
TEST(Mesh, ARayInThePlaneOfAFlatBoxIsDismissedBesideIt) {
  for (std::size_t flat = 0; flat < 3; ++flat) {
    for (const std::size_t aside : {(flat + 1) % 3, (flat + 2) % 3}) {
      detail::mesh::Boxes boxes;
      boxes.fill({detail::spread(1), detail::spread(2)});
      boxes.at(flat)[1] = detail::spread(1);
      Vec3 from = Vec3::one;
      from[aside] = 5;
      const Vec3 dir = Vec3::unit(static_cast<Axis>(3 - flat - aside));
      const detail::mesh::SweptBox probe({from, from}, detail::widened(dir));
      EXPECT_EQ(detail::bits_of(probe.test(boxes, infinity).is_within), 0U) << flat << aside;
    }
  }
}

TEST(Mesh, FlushingADifferenceLosesNoTriangle) {  // ACCURACY-9
  const std::array<Vec3, 3> corners{{{0x1.8p-125F, -0x1p-125F, 0x1.8p-125F},
                                     {0x1.6p-125F, -0x1.cp-126F, 0x1.7p-125F},
                                     {0x1.ap-125F, -0x1p-125F, 0x1.ap-125F}}};
  const Mesh speck(corners, IndexBuffer::in_order(3));
  const assurance::FlushToZero mode(true);
  EXPECT_FALSE(speck.is_clear({0x1.8p-125F, 0x1p-126F, -0x1.8p-125F},
                              {0x1.7p-125F, -0x1.ep-126F, 0x1.78p-125F}));
}

// Each would make a naive tree as deep as it has triangles.
TEST(Mesh, NoInputMakesItsTreeDeep) {  // MESH-11
  constexpr int count = 200'000;
  Model coincident, needles, nested;
  RandomFloats random(1);
  for (int i = 0; i < count; ++i) {
    coincident.add({Vec3::right, Vec3::up, Vec3::back});
    const Vec3 tip = random.vector(20, 20);
    needles.add({tip, -tip, {1, 0, 0}});
    const auto [round, exponent] = std::div(i, 270);
    const float size = std::ldexp(1 + static_cast<float>(round) / 1024, exponent - 144);
    nested.add({Vec3::right * size, Vec3::up * size, Vec3::back * size});
  }
  EXPECT_EQ(coincident.mesh().all_hits({}, Vec3::one, {}).total, count);
  EXPECT_EQ(coincident.mesh().raycast({}, Vec3::one)->triangle, 0);
  EXPECT_EQ(needles.mesh().all_hits({}, Vec3::one, {}).total, count);
  EXPECT_EQ(nested.mesh().all_hits({}, Vec3::one, {}).total, count);
  EXPECT_EQ(nested.mesh().raycast({}, Vec3::one)->triangle, 0);
}

}  // namespace
}  // namespace plumbline::test::mesh_test
