#pragma once

// The wire's shapes as ODE's geoms.

#include <ode/ode.h>

#include <array>
#include <limits>
#include <memory>
#include <type_traits>
#include <vector>

#include "adapters/cpp/polyhedron.hpp"
#include "adapters/cpp/shapes.hpp"

namespace plumbline::binding::ode {

static_assert(std::is_same_v<dReal, double>, "this adapter is for ODE's double build");

/// A mesh or a convex geom points into its arrays, so they live as long as it does.
struct DestroyGeom {
  std::shared_ptr<void> arrays{};

  void operator()(dGeomID geom) const { dGeomDestroy(geom); }
};

using Geom = std::unique_ptr<dxGeom, DestroyGeom>;

/// What OPCODE, which tests ODE's triangles, takes for a ray without an end.
inline constexpr double endless = std::numeric_limits<float>::max();

inline Geom placed(dGeomID geom, const Point& center) {
  dGeomSetPosition(geom, center.x, center.y, center.z);
  return Geom(geom);
}

inline Geom turned(Geom geom, const Quat& rotation) {
  const auto [x, y, z, w] = unit_quaternion(rotation);
  const dQuaternion turn{w, x, y, z};
  dGeomSetQuaternion(geom.get(), turn);
  return geom;
}

inline Geom geom_of(const Sphere& sphere) {
  return placed(dCreateSphere(nullptr, sphere.radius), sphere.center);
}

inline Point sides_of(const CenteredBox& box) { return half_size_of(box) * 2; }

inline Geom geom_of(const CenteredBox& box) {
  const Point sides = sides_of(box);
  return placed(dCreateBox(nullptr, sides.x, sides.y, sides.z), box.center);
}

inline Geom geom_of(const Box& box) {
  return turned(geom_of(CenteredBox{box.center, box.half_size}), box.rotation);
}

inline Geom geom_of(const Plane& plane) {
  return Geom(dCreatePlane(nullptr, plane.normal.x, plane.normal.y, plane.normal.z, plane.d));
}

inline Geom geom_of(const Capsule& capsule) {
  if (capsule.radius < 0) throw Declined("a radius cannot be negative");
  const Point span = Point(capsule.b) - Point(capsule.a);
  Geom geom =
      placed(dCreateCapsule(nullptr, capsule.radius, length(span)), Point(capsule.a) + span / 2);
  if (span != Point{}) {
    dMatrix3 turn;
    dRFromZAxis(turn, span.x, span.y, span.z);
    dGeomSetRotation(geom.get(), turn);
  }
  return geom;
}

/// A mesh that has the triangle once or twice.
inline Geom mesh_of(const Triangle& triangle, int copies) {
  static constexpr std::array<dTriIndex, 6> indices{0, 1, 2, 0, 1, 2};
  struct Arrays {
    std::array<Vec3, 3> vertices;
    std::unique_ptr<dxTriMeshData, decltype(&dGeomTriMeshDataDestroy)> data{
        dGeomTriMeshDataCreate(), dGeomTriMeshDataDestroy};
  };
  const auto mesh = std::make_shared<Arrays>(Arrays{{triangle.a, triangle.b, triangle.c}});
  dGeomTriMeshDataBuildSingle(mesh->data.get(), mesh->vertices.data(), sizeof(Vec3), 3,
                              indices.data(), 3 * copies, 3 * sizeof(dTriIndex));
  // Without these, ODE aborts when a convex geom meets it.
  dGeomTriMeshDataPreprocess2(mesh->data.get(), 1U << dTRIDATAPREPROCESS_BUILD_FACE_ANGLES,
                              nullptr);
  return {dCreateTriMesh(nullptr, mesh->data.get(), nullptr, nullptr, nullptr), {mesh}};
}

/// ODE crashes when a mesh of only one triangle meets a mesh or a convex geom.
inline Geom geom_of(const Triangle& triangle) { return mesh_of(triangle, 2); }

/// ODE wants a convex geom's origin inside it, so the mean of the vertices becomes the origin.
inline Geom geom_of(const HullPoints& hull) {
  const Polyhedron solid = polyhedron_of(hull.points);
  Point mean;
  for (const Point& vertex : solid.vertices) mean = mean + vertex;
  mean = mean / static_cast<double>(solid.vertices.size());

  struct Arrays {
    std::vector<dReal> points;
    std::vector<dReal> planes;
    std::vector<unsigned> polygons;
  };
  const auto arrays = std::make_shared<Arrays>();
  auto& [points, planes, polygons] = *arrays;
  for (const Point& vertex : solid.vertices) {
    points.insert(points.end(), {vertex.x - mean.x, vertex.y - mean.y, vertex.z - mean.z});
  }
  for (const auto& [normal, corners] : solid.faces) {
    const double offset = dot(normal, solid.vertices[corners.front()] - mean);
    planes.insert(planes.end(), {normal.x, normal.y, normal.z, offset});
    polygons.push_back(static_cast<unsigned>(corners.size()));
    polygons.insert(polygons.end(), corners.begin(), corners.end());
  }
  Geom geom = turned(
      {dCreateConvex(nullptr, planes.data(), static_cast<unsigned>(solid.faces.size()),
                     points.data(), static_cast<unsigned>(solid.vertices.size()), polygons.data()),
       {arrays}},
      hull.rotation);
  dVector3 shift;
  dGeomVectorToWorld(geom.get(), mean.x, mean.y, mean.z, shift);
  const Point origin = hull.position + point_of(shift);
  dGeomSetPosition(geom.get(), origin.x, origin.y, origin.z);
  // Against a mesh ODE reads its bounds, which a space would have computed.
  std::array<dReal, 6> bounds{};
  dGeomGetAABB(geom.get(), bounds.data());
  return geom;
}

/// A mesh meets solids from the front only, so a triangle is a geom for each winding. In one mesh,
/// their contacts could cancel.
template <class Shape>
std::vector<Geom> geoms_of(const Shape& shape) {
  std::vector<Geom> geoms;
  geoms.push_back(geom_of(shape));
  if constexpr (std::is_same_v<Shape, Triangle>) {
    geoms.push_back(geom_of(Triangle{shape.a, shape.c, shape.b}));
  }
  return geoms;
}

inline Geom ray(const Point& from, const Point& dir, double reach = endless) {
  if (dir == Point{}) throw Declined("a ray needs a direction that is not zero");
  Geom geom(dCreateRay(nullptr, reach));
  dGeomRaySet(geom.get(), from.x, from.y, from.z, dir.x, dir.y, dir.z);
  return geom;
}

}  // namespace plumbline::binding::ode
