// Calls FCL on a table of cases: fcl_direct < CASES

#include <fcl/narrowphase/collision.h>
#include <fcl/narrowphase/continuous_collision.h>
#include <fcl/narrowphase/distance.h>

#include <memory>

#include "tools/direct/faces.hpp"
#include "tools/direct/requests.hpp"

namespace direct {
namespace {

fcl::Vector3d eigen(const Triple& v) { return {v[0], v[1], v[2]}; }

std::shared_ptr<fcl::CollisionGeometryd> geometry(Shape given) {
  if (given.kind == "sphere") return std::make_shared<fcl::Sphered>(given.radius);
  if (given.kind == "capsule") return std::make_shared<fcl::Capsuled>(given.radius, given.length);
  if (given.kind == "box") return std::make_shared<fcl::Boxd>(eigen(scaled(given.half_size, 2)));
  if (given.kind == "triangle") {
    auto mesh = std::make_shared<fcl::BVHModel<fcl::OBBRSSd>>();
    mesh->beginModel(1, 3);
    mesh->addTriangle(eigen(given.points[0]), eigen(given.points[1]), eigen(given.points[2]));
    mesh->endModel();
    return mesh;
  }
  const std::vector<Face> faces = faces_of(given.points);
  const auto vertices = std::make_shared<std::vector<fcl::Vector3d>>();
  for (const Triple& point : given.points) vertices->push_back(eigen(point));
  const auto indices = std::make_shared<std::vector<int>>();
  for (const Face& face : faces) {
    indices->push_back(static_cast<int>(face.corners.size()));
    indices->insert(indices->end(), face.corners.begin(), face.corners.end());
  }
  return std::make_shared<fcl::Convexd>(vertices, static_cast<int>(faces.size()), indices);
}

fcl::CollisionObjectd body(const Shape& given) {
  const auto [x, y, z, w] = given.turn;
  fcl::Matrix3d basis = fcl::Quaterniond(w, x, y, z).toRotationMatrix();
  if (given.kind == "capsule") {
    const auto rows = given.rows();
    basis << eigen(rows[0]).transpose(), eigen(rows[1]).transpose(), eigen(rows[2]).transpose();
  }
  return {geometry(given), basis, eigen(given.origin)};
}

std::string cast(const fcl::CollisionObjectd& a, const fcl::CollisionObjectd& b,
                 const Triple& motion) {
  fcl::Transform3d end = a.getTransform();
  end.translation() += eigen(motion);
  fcl::ContinuousCollisionRequestd request;
  request.ccd_solver_type = fcl::CCDC_CONSERVATIVE_ADVANCEMENT;
  fcl::ContinuousCollisionResultd out;
  fcl::continuousCollide(&a, end, &b, b.getTransform(), request, out);
  return out.is_collide ? object({{"t", text(out.time_of_contact)}}) : "null";
}

std::string answer(const Request& request) {
  const fcl::CollisionObjectd a = body(request.shapes[0]);
  const fcl::CollisionObjectd b = body(request.shapes[1]);
  if (request.query == "cast") return cast(a, b, request.vec("motion"));
  if (request.query == "overlap") {
    fcl::CollisionResultd out;
    return fcl::collide(&a, &b, fcl::CollisionRequestd(), out) > 0 ? "true" : "false";
  }
  const bool with_sign = request.query == "penetration";
  if (with_sign && request.shapes[0].kind == "sphere") {
    fcl::CollisionResultd out;
    if (fcl::collide(&a, &b, fcl::CollisionRequestd(1, true), out) == 0) {
      return object({{"hit", "false"}});
    }
    return object({{"hit", "true"},
                   {"normal", vec_text(out.getContact(0).normal)},
                   {"depth", text(out.getContact(0).penetration_depth)}});
  }
  fcl::DistanceResultd out;
  fcl::distance(&a, &b, fcl::DistanceRequestd(true, with_sign), out);
  const double gap = out.min_distance;
  const bool swapped = out.o1 == b.collisionGeometry().get();
  const std::string on_a = vec_text(out.nearest_points[swapped ? 1 : 0]);
  const std::string on_b = vec_text(out.nearest_points[swapped ? 0 : 1]);
  if (with_sign) {
    if (gap > 0) return object({{"hit", "false"}});
    return object({{"hit", "true"}, {"depth", text(-gap)}, {"point_a", on_a}, {"point_b", on_b}});
  }
  if (gap <= 0) return object({{"distance", "0"}});
  return object({{"distance", text(gap)}, {"point_a", on_a}, {"point_b", on_b}});
}

}  // namespace
}  // namespace direct

int main() { return direct::answer_each(direct::answer); }
