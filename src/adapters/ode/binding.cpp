// ODE answers through geoms: a capsule lies along its own Z, and a ray has a unit direction and a
// length. Making those is arithmetic, so much here is adapted.

#include <ode/ode.h>

#include <algorithm>
#include <array>

#include "adapters/cpp/volumes.hpp"
#include "adapters/ode/geoms.hpp"

namespace plumbline::binding {
namespace {

using namespace ode;

using Vector = std::array<dReal, 4>;

Vector vec(const Point& v) { return {v.x, v.y, v.z, 0}; }

std::optional<dContactGeom> collide(const Geom& a, const Geom& b) {
  dContactGeom contact{};
  const int count = dCollide(a.get(), b.get(), 1, &contact, sizeof contact);
  return hit_if(count > 0, contact);
}

template <class Other>
bool meet(Capsule capsule, Other other) {
  return collide(geom_of(capsule), geom_of(other)).has_value();
}

template <class Other>
ContactAnswer contact(Sphere sphere, Other other) {
  const auto found = collide(geom_of(sphere), geom_of(other));
  const dContactGeom point = found.value_or(dContactGeom{});
  return {found.has_value(), point_of(point.normal), point.depth};
}

CornerBox bounds_of(const Geom& geom) {
  std::array<dReal, 6> limits{};
  dGeomGetAABB(geom.get(), limits.data());
  return {{limits[0], limits[2], limits[4]}, {limits[1], limits[3], limits[5]}};
}

template <class AnyBox>
bool contains(AnyBox box, Point point) {
  return dGeomBoxPointDepth(geom_of(box).get(), point.x, point.y, point.z) >= 0;
}

/// Three rows of four, of which the last is padding.
std::array<dReal, 12> matrix_of(const Quat& rotation) {
  const auto [x, y, z, w] = unit_quaternion(rotation);
  const dQuaternion turn{w, x, y, z};
  std::array<dReal, 12> matrix{};
  dRfromQ(matrix.data(), turn);
  return matrix;
}

template <class A = CenteredBox, class B = CenteredBox>
bool overlap(A first, B second) {
  const Box a = as_box(first);
  const Box b = as_box(second);
  return dBoxTouchesBox(vec(a.center).data(), matrix_of(a.rotation).data(),
                        vec(sides_of({a.center, a.half_size})).data(), vec(b.center).data(),
                        matrix_of(b.rotation).data(),
                        vec(sides_of({b.center, b.half_size})).data()) != 0;
}

double depth_in(const Capsule& capsule, const Point& point) {
  return dGeomCapsulePointDepth(geom_of(capsule).get(), point.x, point.y, point.z);
}

void bind_solids(Engine& engine) {
  engine.bind("aabb.has_point", "dGeomBoxPointDepth", contains<CenteredBox>);
  engine.bind("aabb.intersects", "dBoxTouchesBox", overlap<>);
  engine.bind("bounds.contains", "dGeomBoxPointDepth", contains<CenteredBox>);
  engine.bind("bounds.from_center_radius", "dGeomGetAABB", [](Vec3 center, float radius) {
    return bounds_of(geom_of(Sphere{center, radius}));
  });
  engine.bind("bounds.overlaps", "dBoxTouchesBox", overlap<>);

  engine.bind_adapted("capsule.contains", "dGeomCapsulePointDepth",
                      [](Capsule capsule, Point point) { return depth_in(capsule, point) >= 0; });
  engine.bind_adapted(
      "capsule.distance", "dGeomCapsulePointDepth",
      [](Capsule capsule, Point point) { return std::max(-depth_in(capsule, point), 0.0); });
  engine.bind_adapted("capsule.intersects_capsule", "dCollide", meet<Capsule>);
  engine.bind_adapted("capsule.intersects_sphere", "dCollide", meet<Sphere>);
  engine.bind_adapted("capsule.to_bounds", "dGeomGetAABB",
                      [](Capsule capsule) { return bounds_of(geom_of(capsule)); });

  engine.bind("contact.sphere_vs_box", "dCollide", contact<CenteredBox>);
  engine.bind("contact.sphere_vs_sphere", "dCollide", contact<Sphere>);
}

Geom segment(const Point& from, const Point& to) { return ray(from, to - from, length(to - from)); }

std::optional<EntryAt> entry(const Geom& path, const Geom& solid) {
  const auto hit = collide(path, solid);
  if (!hit) return std::nullopt;
  return EntryAt{point_of(hit->pos), point_of(hit->normal)};
}

std::optional<Point> crossing(const Geom& path, const Geom& flat) {
  const auto hit = collide(path, flat);
  if (!hit) return std::nullopt;
  return point_of(hit->pos);
}

std::optional<Point> cross_triangle(const Geom& path, const Triangle& triangle) {
  dGeomRaySetBackfaceCull(path.get(), 0);
  return crossing(path, mesh_of(triangle, 1));
}

/// ODE's manual asks for a plane's normal to be of length 1.
Geom unit_plane(const Plane& plane) {
  require_unit(plane.normal);
  return geom_of(plane);
}

void bind_paths(Engine& engine) {
  engine.bind("geometry3d.get_closest_points_between_segments", "dClosestLineSegmentPoints",
              [](Point p1, Point p2, Point q1, Point q2) {
                Vector on_p{};
                Vector on_q{};
                dClosestLineSegmentPoints(vec(p1).data(), vec(p2).data(), vec(q1).data(),
                                          vec(q2).data(), on_p.data(), on_q.data());
                return PointPair{point_of(on_p), point_of(on_q)};
              });
  engine.bind("geometry3d.ray_intersects_triangle", "dCollide",
              [](Point from, Point dir, Vec3 a, Vec3 b, Vec3 c) {
                return cross_triangle(ray(from, dir), {a, b, c});
              });
  engine.bind_adapted("geometry3d.segment_intersects_triangle", "dCollide",
                      [](Point from, Point to, Vec3 a, Vec3 b, Vec3 c) {
                        return cross_triangle(segment(from, to), {a, b, c});
                      });
  engine.bind_adapted("geometry3d.segment_intersects_sphere", "dCollide",
                      [](Point from, Point to, Vec3 center, float radius) {
                        return entry(segment(from, to), geom_of(Sphere{center, radius}));
                      });
  engine.bind_adapted("geometry3d.segment_intersects_cylinder", "dCollide",
                      [](Point from, Point to, double height, double radius) {
                        return entry(segment(from, to),
                                     Geom(dCreateCylinder(nullptr, radius, height)));
                      });

  engine.bind("plane.distance_to", "dGeomPlanePointDepth", [](Plane plane, Point point) {
    return -dGeomPlanePointDepth(unit_plane(plane).get(), point.x, point.y, point.z);
  });
  engine.bind("plane.intersects_ray", "dCollide", [](Plane plane, Point from, Point dir) {
    return crossing(ray(from, dir), unit_plane(plane));
  });
  engine.bind_adapted("plane.intersects_segment", "dCollide",
                      [](Plane plane, Point begin, Point end) {
                        return crossing(segment(begin, end), unit_plane(plane));
                      });
}

/// A plane is the solid half-space behind it, so a shape that does not meet it is in front.
template <class Shape>
PlaneSide side_of_shape(Plane plane, Shape shape) {
  const Geom solid = geom_of(shape);
  return side_of(!collide(solid, unit_plane(plane)),
                 !collide(solid, unit_plane({-plane.normal, -plane.d})));
}

void bind_volumes(Engine& engine) {
  engine.bind("classify.bounds_bounds", "dBoxTouchesBox", overlap<>);
  engine.bind_adapted("classify.bounds_box", "dBoxTouchesBox", overlap<CenteredBox, Box>);
  engine.bind_adapted("classify.box_bounds", "dBoxTouchesBox", overlap<Box, CenteredBox>);
  engine.bind_adapted("classify.box_box", "dBoxTouchesBox", overlap<Box, Box>);
  engine.bind("classify.bounds_point", "dGeomBoxPointDepth", contains<CenteredBox>);
  engine.bind_adapted("classify.box_point", "dGeomBoxPointDepth", contains<Box>);
  engine.bind("classify.sphere_point", "dGeomSpherePointDepth", [](Sphere a, Point b) {
    return dGeomSpherePointDepth(geom_of(a).get(), b.x, b.y, b.z) >= 0;
  });
  engine.bind("side.bounds", "dCollide", side_of_shape<CenteredBox>);
  engine.bind_adapted("side.box", "dCollide", side_of_shape<Box>);
  engine.bind("side.sphere", "dCollide", side_of_shape<Sphere>);
  engine.bind("side.triangle", "dCollide", side_of_shape<Triangle>);
}

/// Two boxes have several contacts, and the deepest has the depth of the pair. A contact has one
/// point, which ODE does not say is on either shape.
PenetrationAnswer deepest_contact(const Geom& a, const Geom& b) {
  constexpr int most_of_two_boxes = 8;
  std::array<dContactGeom, most_of_two_boxes> contacts{};
  const int count =
      dCollide(a.get(), b.get(), most_of_two_boxes, contacts.data(), sizeof(dContactGeom));
  if (count == 0) return {};
  const dContactGeom& deepest = *std::ranges::max_element(
      contacts.begin(), contacts.begin() + count, {}, &dContactGeom::depth);
  return {true, point_of(deepest.normal), deepest.depth};
}

/// A ray's contact has the distance from its start as its depth.
std::optional<Impact> shoot(const Point& from, const Point& dir, const std::vector<Geom>& sides,
                            double max_t) {
  const Geom path = ray(from, dir, std::min(max_t * length(dir), endless));
  // Of a triangle's two windings, it then meets the one that faces it.
  dGeomRaySetBackfaceCull(path.get(), 1);
  for (const Geom& side : sides) {
    if (const auto hit = collide(path, side)) {
      return Impact{hit->depth / length(dir), point_of(hit->pos), point_of(hit->normal)};
    }
  }
  return std::nullopt;
}

bool any_meet(const std::vector<Geom>& a, const std::vector<Geom>& b) {
  return std::ranges::any_of(a, [&b](const Geom& one) {
    return std::ranges::any_of(
        b, [&one](const Geom& other) { return collide(one, other).has_value(); });
  });
}

void bind_convex(Engine& engine) {
  bind_pairs_as_overlaps(engine, "dCollide", [](const auto& a, const auto& b) {
    return any_meet(geoms_of(a), geoms_of(b));
  });
  AllShapes::each_pair([&engine]<class A, class B>() {
    engine.bind_adapted(operation_name<A, B>("overlap"), "dCollide",
                        [](const A& a, const B& b) { return any_meet(geoms_of(a), geoms_of(b)); });
  });
  // A mesh pushes out of its front, and a hull along the line of the centres (MPR). Neither looks
  // for the shortest way out.
  ShapeList<Sphere, Capsule, Box>::each_pair([&engine]<class A, class B>() {
    engine.bind_adapted(
        operation_name<A, B>("penetration"), "dCollide",
        [](const A& a, const B& b) { return deepest_contact(geom_of(a), geom_of(b)); });
  });
  AllShapes::each([&engine]<class Shape>() {
    engine.bind_adapted(operation_name<Shape>("ray"), "dCollide",
                        [](Point from, Point dir, const Shape& shape, float max_t) {
                          return shoot(from, dir, geoms_of(shape), max_t);
                        });
  });
}

void bind_vectors(Engine& engine) {
  engine.bind_adapted("quat.rotate", "dRfromQ", [](Quat q, Point v) {
    Vector turned{};
    dMultiply0_331(turned.data(), matrix_of(q).data(), vec(v).data());
    return point_of(turned);
  });
  engine.bind("vector.cross", "dCalcVectorCross3", [](Point a, Point b) {
    Vector product{};
    dCalcVectorCross3(product.data(), vec(a).data(), vec(b).data());
    return point_of(product);
  });
  engine.bind("vector.dot", "dCalcVectorDot3",
              [](Point a, Point b) { return dCalcVectorDot3(vec(a).data(), vec(b).data()); });
  engine.bind("vector.length_sq", "dCalcVectorLengthSquare3",
              [](Point v) { return dCalcVectorLengthSquare3(vec(v).data()); });
  // ODE says that there is no direction by returning 0, and the wire by a zero vector.
  engine.bind("vector.normalize_safe", "dSafeNormalize3", [](Point v) {
    Vector unit = vec(v);
    return dSafeNormalize3(unit.data()) != 0 ? point_of(unit) : Point{};
  });
}

}  // namespace

Engine bound_engine() {
  if (dInitODE2(0) == 0 || dAllocateODEDataForThread(dAllocateFlagCollisionData) == 0) {
    throw std::runtime_error("ODE did not start");
  }
  Engine engine("ode", ENGINE_VERSION);
  bind_solids(engine);
  bind_paths(engine);
  bind_volumes(engine);
  bind_convex(engine);
  bind_vectors(engine);
  return engine;
}

}  // namespace plumbline::binding
