#include "conform/report/picture/enclosure.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "conform/boxes/stored_box.hpp"
#include "conform/operations/subject_types.hpp"

namespace plumbline::conform::picture {
namespace {

using Polygons = std::vector<std::vector<Point>>;

// An ellipsoid is drawn as its equator and some meridians.
constexpr int meridians = 4;
constexpr int points_in_a_ring = 48;

Polygons rings_of(const Sphere& sphere) {
  using std::numbers::pi;
  Polygons rings;
  for (int ring = 0; ring <= meridians; ++ring) {
    const Point first(std::cos(pi * ring / meridians), 0, std::sin(pi * ring / meridians));
    const Point second = ring < meridians ? Point(0, 1, 0) : Point(0, 0, 1);
    std::vector<Point>& points = rings.emplace_back();
    for (int i = 0; i < points_in_a_ring; ++i) {
      const double angle = 2 * pi * i / points_in_a_ring;
      points.push_back((first * std::cos(angle) + second * std::sin(angle)) * sphere.radius +
                       sphere.center);
    }
  }
  return rings;
}

Polygons faces_of(const StoredBox& stored) {
  const StoredBox box = stored.in(BoxForm::min_max);
  Polygons faces;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    for (const Point& side : {box.first, box.second}) {
      std::vector<Point>& face = faces.emplace_back(4, side);
      for (std::size_t i = 0; i < face.size(); ++i) {
        const std::size_t u = (axis + 1) % 3;
        const std::size_t v = (axis + 2) % 3;
        face[i][u] = (i == 1 || i == 2 ? box.second : box.first)[u];
        face[i][v] = (i >= 2 ? box.second : box.first)[v];
      }
    }
  }
  return faces;
}

}  // namespace

void draw_image(Pen& pen, const Value& shape, const WireType& type, const Value& transform,
                const std::string& label) {
  const Value::Items& parts = shape.items();
  Polygons polygons = is_box(type) ? faces_of({first_form_of(type), std::get<Point>(parts[0].data),
                                               std::get<Point>(parts[1].data)})
                                   : rings_of(Wire<Sphere>::unpack(shape));
  const auto [basis, origin] = Wire<Transform>::unpack(transform);
  const auto& [x, y, z] = basis.columns;
  for (std::vector<Point>& polygon : polygons) {
    for (Point& p : polygon) p = Point(x) * p.x + Point(y) * p.y + Point(z) * p.z + origin;
  }
  pen.solid(polygons, label, !is_box(type));
  pen.note("The input is drawn as the transform leaves it.");
}

Gap gap_between_spheres(const Scene& scene) {
  const auto right = std::ranges::find(scene.bodies, Role::right, &Body::role);
  const auto given = std::ranges::find(scene.bodies, Role::engine, &Body::role);
  if (right == scene.bodies.end() || given == scene.bodies.end()) return std::nullopt;
  const Point step = given->corners.front() - right->corners.front();
  const Point outward =
      (step == Point{} ? Point(1, 0, 0) : unit(step)) * (given->radius < right->radius ? -1 : 1);
  return Gap({right->corners.front() + outward * right->radius,
              given->corners.front() + outward * given->radius});
}

}  // namespace plumbline::conform::picture
