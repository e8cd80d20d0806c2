// Calls ODE on a table of cases: ode_direct < CASES

#include <ode/ode.h>

#include <algorithm>
#include <cfloat>

#include "tools/direct/faces.hpp"
#include "tools/direct/requests.hpp"

namespace direct {
namespace {

/// A geom, with the arrays that it points into.
class Body {
 public:
  dGeomID geom = nullptr;

  explicit Body(const Shape& given) {
    const Triple sides = scaled(given.half_size, 2);
    if (given.kind == "sphere") geom = dCreateSphere(nullptr, given.radius);
    if (given.kind == "capsule") geom = dCreateCapsule(nullptr, given.radius, given.length);
    if (given.kind == "box") geom = dCreateBox(nullptr, sides[0], sides[1], sides[2]);
    if (given.kind == "triangle") make_mesh(given.points);
    if (given.kind == "hull") make_convex(given.points);

    const dQuaternion turn{given.turn[3], given.turn[0], given.turn[1], given.turn[2]};
    dGeomSetQuaternion(geom, turn);
    if (given.length > 0) {
      const Triple span = minus(given.points[1], given.points[0]);
      dMatrix3 along;
      dRFromZAxis(along, span[0], span[1], span[2]);
      dGeomSetRotation(geom, along);
    }
    dVector3 shift;
    dGeomVectorToWorld(geom, middle_[0], middle_[1], middle_[2], shift);
    const auto [x, y, z] = plus(given.origin, {shift[0], shift[1], shift[2]});
    dGeomSetPosition(geom, x, y, z);
    // As a space would, before it reported a pair.
    std::array<dReal, 6> bounds{};
    dGeomGetAABB(geom, bounds.data());
  }

  Body(const Body&) = delete;
  Body& operator=(const Body&) = delete;

  ~Body() {
    dGeomDestroy(geom);
    dGeomTriMeshDataDestroy(mesh_);
  }

 private:
  /// The triangle is in it twice, since a mesh of one crashes ODE.
  void make_mesh(const std::vector<Triple>& corners) {
    static constexpr std::array<dTriIndex, 6> indices{0, 1, 2, 0, 1, 2};
    for (const Triple& corner : corners) {
      for (const double each : corner) corners_.push_back(static_cast<float>(each));
    }
    dGeomTriMeshDataBuildSingle(mesh_, corners_.data(), 3 * sizeof(float), 3, indices.data(), 6,
                                3 * sizeof(dTriIndex));
    dGeomTriMeshDataPreprocess2(mesh_, 1U << dTRIDATAPREPROCESS_BUILD_FACE_ANGLES, nullptr);
    geom = dCreateTriMesh(nullptr, mesh_, nullptr, nullptr, nullptr);
  }

  /// About a point inside it, as ODE asks.
  void make_convex(std::vector<Triple> points) {
    const std::vector<Face> faces = faces_of(points);
    for (const Triple& point : points) middle_ = plus(middle_, point);
    for (double& each : middle_) each /= static_cast<double>(points.size());
    for (const Triple& point : points) {
      for (const double each : minus(point, middle_)) points_.push_back(each);
    }
    for (const Face& face : faces) {
      planes_.insert(planes_.end(), face.normal.begin(), face.normal.end());
      planes_.push_back(dot(face.normal, minus(points[face.corners[0]], middle_)));
      polygons_.push_back(static_cast<unsigned>(face.corners.size()));
      polygons_.insert(polygons_.end(), face.corners.begin(), face.corners.end());
    }
    geom = dCreateConvex(nullptr, planes_.data(), static_cast<unsigned>(faces.size()),
                         points_.data(), static_cast<unsigned>(points.size()), polygons_.data());
  }

  dTriMeshDataID mesh_ = dGeomTriMeshDataCreate();
  std::vector<float> corners_;
  Triple middle_{};
  std::vector<dReal> points_;
  std::vector<dReal> planes_;
  std::vector<unsigned> polygons_;
};

std::string ray(const Request& request, const Body& body) {
  const Triple from = request.vec("from");
  const Triple dir = request.vec("dir");
  dGeomID path = dCreateRay(nullptr, std::min<double>(request.max_t() * norm(dir), FLT_MAX));
  dGeomRaySet(path, from[0], from[1], from[2], dir[0], dir[1], dir[2]);
  dGeomRaySetBackfaceCull(path, 1);
  dContactGeom hit{};
  const int count = dCollide(path, body.geom, 1, &hit, sizeof hit);
  dGeomDestroy(path);
  if (count == 0) return "null";
  return object({{"t", text(hit.depth / norm(dir))},
                 {"position", vec_text(hit.pos)},
                 {"normal", vec_text(hit.normal)}});
}

std::string answer_as_wound(const Request& request) {
  const Body a(request.shapes[0]);
  if (request.query == "ray") return ray(request, a);
  const Body b(request.shapes[1]);
  std::array<dContactGeom, 8> contacts{};
  const int wanted = request.query == "overlap" ? 1 : static_cast<int>(contacts.size());
  const int count = dCollide(a.geom, b.geom, wanted, contacts.data(), sizeof(dContactGeom));
  if (request.query == "overlap") return count > 0 ? "true" : "false";
  if (count == 0) return object({{"hit", "false"}});
  const dContactGeom& deepest = *std::ranges::max_element(
      contacts.begin(), contacts.begin() + count, {}, &dContactGeom::depth);
  return object(
      {{"hit", "true"}, {"normal", vec_text(deepest.normal)}, {"depth", text(deepest.depth)}});
}

/// A mesh has one side, so a miss is tried again with each triangle turned over.
std::string answer(Request request) {
  std::string result = answer_as_wound(request);
  for (const std::size_t i : {std::size_t{0}, request.shapes.size() - 1, std::size_t{0}}) {
    Shape& shape = request.shapes[i];
    if (shape.kind != "triangle" || (result != "false" && result != "null")) continue;
    std::swap(shape.points[1], shape.points[2]);
    result = answer_as_wound(request);
  }
  return result;
}

}  // namespace
}  // namespace direct

int main() {
  if (dInitODE2(0) == 0 || dAllocateODEDataForThread(dAllocateFlagCollisionData) == 0) return 2;
  return direct::answer_each(direct::answer);
}
