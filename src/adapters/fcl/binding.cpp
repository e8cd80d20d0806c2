// FCL's three queries on pairs of shapes, in doubles, with its default solver and tolerances.

#include <fcl/geometry/bvh/BVH_model.h>
#include <fcl/geometry/shape/box.h>
#include <fcl/geometry/shape/capsule.h>
#include <fcl/geometry/shape/convex.h>
#include <fcl/geometry/shape/plane.h>
#include <fcl/geometry/shape/sphere.h>
#include <fcl/narrowphase/collision.h>
#include <fcl/narrowphase/continuous_collision.h>
#include <fcl/narrowphase/distance.h>

#include <memory>
#include <vector>

#include "adapters/cpp/polyhedron.hpp"
#include "adapters/cpp/shapes.hpp"
#include "adapters/fcl/volumes.hpp"

namespace plumbline::binding {
namespace {

using fcl_volumes::placed_at;
using fcl_volumes::vec;

struct Solid {
  std::unique_ptr<fcl::CollisionGeometryd> shape;
  fcl::Transform3d pose;
};

Solid solid_of(const Sphere& sphere) {
  return {std::make_unique<fcl::Sphered>(sphere.radius), placed_at(sphere.center)};
}

Solid solid_of(const Capsule& capsule) {
  const CapsulePose along(capsule);
  fcl::Transform3d pose = placed_at(along.center);
  pose.linear() << vec(along.columns[0]), vec(along.columns[1]), vec(along.columns[2]);
  return {std::make_unique<fcl::Capsuled>(capsule.radius, along.length), pose};
}

Solid solid_of(const Box& box) {
  return {std::make_unique<fcl::Boxd>(vec(Point(box.half_size) * 2)),
          placed_at(box.center, box.rotation)};
}

/// None of the queries takes a TriangleP, so a triangle is a mesh of one.
Solid solid_of(const Triangle& triangle) {
  auto mesh = std::make_unique<fcl::BVHModel<fcl::OBBRSSd>>();
  mesh->beginModel(1, 3);
  mesh->addTriangle(vec(triangle.a), vec(triangle.b), vec(triangle.c));
  mesh->endModel();
  return {std::move(mesh), fcl::Transform3d::Identity()};
}

Solid solid_of(const HullPoints& hull) {
  const Polyhedron solid = polyhedron_of(hull.points);
  const auto vertices = std::make_shared<std::vector<fcl::Vector3d>>();
  for (const Point& vertex : solid.vertices) vertices->push_back(vec(vertex));
  const auto faces = std::make_shared<std::vector<int>>();
  for (const Polyhedron::Face& face : solid.faces) {
    faces->push_back(static_cast<int>(face.corners.size()));
    faces->insert(faces->end(), face.corners.begin(), face.corners.end());
  }
  constexpr bool throw_if_invalid = true;
  return {std::make_unique<fcl::Convexd>(vertices, static_cast<int>(solid.faces.size()), faces,
                                         throw_if_invalid),
          placed_at(hull.position, hull.rotation)};
}

/// FCL scales the normal and d alike, to a unit normal.
Solid solid_of(const Plane& plane) {
  return {std::make_unique<fcl::Planed>(vec(plane.normal), plane.d), fcl::Transform3d::Identity()};
}

bool meet(const Solid& a, const Solid& b) {
  fcl::CollisionResultd found;
  fcl::collide(a.shape.get(), a.pose, b.shape.get(), b.pose, fcl::CollisionRequestd(), found);
  return found.isCollision();
}

struct Nearest {
  double distance;
  Point on_a;
  Point on_b;
};

Nearest nearest(const Solid& a, const Solid& b, fcl::DistanceRequestd request) {
  request.enable_nearest_points = true;
  fcl::DistanceResultd found;
  fcl::distance(a.shape.get(), a.pose, b.shape.get(), b.pose, request, found);
  // FCL puts a mesh first, and says so in o1.
  const std::size_t first = found.o1 == b.shape.get() ? 1 : 0;
  return {found.min_distance, point_of(found.nearest_points[first]),
          point_of(found.nearest_points[1 - first])};
}

DistanceAnswer distance_of(const Solid& a, const Solid& b) {
  const auto [gap, on_a, on_b] = nearest(a, b, fcl::DistanceRequestd());
  if (gap <= 0) return {0.0};
  return {gap, on_a, on_b};
}

/// FCL gives no normal here. One made from the points would have the adapter's error.
PenetrationAnswer penetration_of(const Solid& a, const Solid& b) {
  fcl::DistanceRequestd request;
  request.enable_signed_distance = true;
  const auto [gap, on_a, on_b] = nearest(a, b, request);
  if (gap > 0) return {};
  return {true, std::nullopt, -gap, on_a, on_b};
}

/// A contact has one point, which is on neither shape.
PenetrationAnswer contact_of(const Solid& a, const Solid& b) {
  fcl::CollisionRequestd request;
  request.enable_contact = true;
  fcl::CollisionResultd found;
  if (fcl::collide(a.shape.get(), a.pose, b.shape.get(), b.pose, request, found) == 0) return {};
  return {true, point_of(found.getContact(0).normal), found.getContact(0).penetration_depth};
}

/// The default solver only samples ten times along the motion.
std::optional<Impact> sweep(const Solid& a, const Solid& b, const Vec3& motion) {
  fcl::Transform3d end = a.pose;
  end.translation() += vec(motion);
  fcl::ContinuousCollisionRequestd request;
  request.ccd_solver_type = fcl::CCDC_CONSERVATIVE_ADVANCEMENT;
  fcl::ContinuousCollisionResultd found;
  fcl::continuousCollide(a.shape.get(), a.pose, end, b.shape.get(), b.pose, b.pose, request, found);
  return hit_if(found.is_collide, Impact{found.time_of_contact});
}

}  // namespace

Engine bound_engine() {
  Engine engine("fcl", ENGINE_VERSION);
  AllShapes::each_pair([&engine]<class A, class B>() {
    engine.bind_adapted(operation_name<A, B>("overlap"), "fcl::collide",
                        [](const A& a, const B& b) { return meet(solid_of(a), solid_of(b)); });
    // Where these two meet, FCL's answer differs from run to run.
    if constexpr (!std::is_same_v<A, Sphere> || !std::is_same_v<B, Triangle>) {
      engine.bind_adapted(
          operation_name<A, B>("distance"), "fcl::distance",
          [](const A& a, const B& b) { return distance_of(solid_of(a), solid_of(b)); });
    }
    engine.bind_adapted(operation_name<A, B>("cast"), "fcl::continuousCollide",
                        [](const A& a, const B& b, Vec3 motion) {
                          return sweep(solid_of(a), solid_of(b), motion);
                        });
  });
  // The depths of the other pairs are left out: see README.md.
  ShapeList<Box, HullPoints>::each_pair([&engine]<class A, class B>() {
    engine.bind_adapted(
        operation_name<A, B>("penetration"), "fcl::distance",
        [](const A& a, const B& b) { return penetration_of(solid_of(a), solid_of(b)); });
  });
  ShapeList<Sphere, Capsule, Box>::each([&engine]<class B>() {
    engine.bind_adapted(operation_name<Sphere, B>("penetration"), "fcl::collide",
                        [](Sphere a, const B& b) { return contact_of(solid_of(a), solid_of(b)); });
  });
  ShapeList<Sphere, Box, Triangle>::each([&engine]<class Shape>() {
    engine.bind_adapted(
        operation_name<Shape>("side"), "fcl::collide",
        [](Plane plane, Shape shape) { return meet(solid_of(shape), solid_of(plane)); });
  });
  // It can loop for ever on a triangle and a box that is a segment.
  const auto collide = [](const auto& a, const auto& b) { return meet(solid_of(a), solid_of(b)); };
  bind_pairs_as_overlaps(engine, "fcl::collide", collide,
                         {"classify.bounds_triangle", "classify.box_triangle"});
  fcl_volumes::bind_volumes(engine);
  return engine;
}

}  // namespace plumbline::binding
