#include "test_support/plain/meshes.hpp"

#include <string>

#include "test_support/plain/hull_build.hpp"
#include "test_support/plain/layouts.hpp"
#include "test_support/plain/mesh_ray.hpp"
#include "test_support/plain/mesh_shape.hpp"
#include "test_support/plain/mutation.hpp"

namespace plumbline::conform {

template <class R>
struct Layout<plain::mesh::Mesh<R>> {
  using T = plain::mesh::Mesh<R>;
  static constexpr std::string_view name = "mesh";
  static constexpr std::tuple members{member("vertices", &T::vertices),
                                      member("triangles", &T::triangles)};
};

template <class R>
struct Wire<plain::mesh::Ray<R>> {
  static WireType type() { return Wire<MeshRay>::type(); }
  static plain::mesh::Ray<R> unpack(const Value& value) {
    const auto [from, dir, max_t] = Wire<MeshRay>::unpack(value);
    return {{from.x, from.y, from.z}, {dir.x, dir.y, dir.z}, max_t.value};
  }
};

template <class R>
struct Layout<plain::mesh::RayHit<R>> {
  using T = plain::mesh::RayHit<R>;
  static constexpr std::string_view name = "mesh_hit";
  static constexpr std::tuple members{member("t", &T::t), member("position", &T::position),
                                      member("triangle", &T::triangle)};
};

template <class R>
struct Layout<plain::mesh::CastHit<R>> {
  using T = plain::mesh::CastHit<R>;
  static constexpr std::string_view name = "mesh_impact";
  static constexpr std::tuple members{member("t", &T::t), member("position", &T::position),
                                      member("normal", &T::normal),
                                      member("triangle", &T::triangle)};
};

template <>
struct Layout<plain::hull_build::Surface> {
  using T = plain::hull_build::Surface;
  static constexpr std::string_view name = "hull_mesh";
  static constexpr std::tuple members{member("vertices", &T::vertices),
                                      member("triangles", &T::triangles)};
};

}  // namespace plumbline::conform

namespace plumbline::plain {
namespace {

template <class R, class M, class Shape>
void bind_shape_on_mesh(binding::Engine& engine) {
  const std::string name(conform::Layout<Shape>::name);
  engine.bind("mesh.overlap_" + name, mesh::overlap_shapes<R, M, Shape>);
  engine.bind("mesh.cast_" + name, mesh::cast_shapes<R, M, Shape>);
}

}  // namespace

template <class R, class M>
void bind_meshes(binding::Engine& engine) {
  engine.bind("hull.build", hull_build::build<R, M>);
  engine.bind("mesh.rays", mesh::rays<R, M>);
  engine.bind("mesh.closest", mesh::closest_points<R, M>);
  engine.bind("mesh.contains", mesh::contains_points<R, M>);
  bind_shape_on_mesh<R, M, Sphere<R>>(engine);
  bind_shape_on_mesh<R, M, Capsule<R>>(engine);
  bind_shape_on_mesh<R, M, Box<R>>(engine);
}

template void bind_meshes<float, Unmutated>(binding::Engine&);
template void bind_meshes<double, Unmutated>(binding::Engine&);
template void bind_meshes<float, Mutated>(binding::Engine&);

}  // namespace plumbline::plain
