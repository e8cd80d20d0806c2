#include "conform/report/picture/convex.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>

#include "conform/operations/shape_types.hpp"

namespace plumbline::conform::picture {
namespace {

using Kind = Figure::Kind;

/// SHAPE-2. NaN for a quaternion of zeros, which the pen then leaves out.
Point turned_by(const Quat& q, const Point& v) {
  const Point u(q.x, q.y, q.z);
  const double w = q.w;
  return (v * (w * w - dot(u, u)) + u * (2 * dot(u, v)) + cross(u, v) * (2 * w)) /
         (dot(u, u) + w * w);
}

/// A box is drawn as the hull of its corners.
oracle::HullPoints posed_points(const Value& shape, const WireType& type) {
  if (type.name == "hull") return Wire<oracle::HullPoints>::unpack(shape);
  const Box box = Wire<Box>::unpack(shape);
  oracle::HullPoints hull{{}, box.center, box.rotation};
  for (const float x : {-box.half_size.x, box.half_size.x}) {
    for (const float y : {-box.half_size.y, box.half_size.y}) {
      hull.points.insert(hull.points.end(), {{x, y, -box.half_size.z}, {x, y, box.half_size.z}});
    }
  }
  return hull;
}

bool has_pose(const WireType& type) { return type.name == "box" || type.name == "hull"; }

/// The points of the shape's core, where they are in the world.
std::vector<Point> core_of(const Value& shape, const WireType& type) {
  std::vector<Point> core;
  if (has_pose(type)) {
    const oracle::HullPoints hull = posed_points(shape, type);
    for (const Vec3& point : hull.points) {
      core.push_back(turned_by(hull.rotation, point) + hull.position);
    }
    return core;
  }
  for (const Value& part : shape.items()) {
    if (const auto* point = std::get_if<Point>(&part.data)) core.push_back(*point);
  }
  return core;
}

Point first_middle(const Case& request) {
  return middle_of(core_of(request.args.items().front(), request.operation->arguments.item(0)));
}

void draw_first_moved(Pen& pen, const Case& request, const Point& shift) {
  draw_convex_shape(pen, request.args.items().front(), request.operation->arguments.item(0), "",
                    shift);
}

void draw_pair_of_points(Pen& pen, const std::optional<Point>& a, const std::optional<Point>& b) {
  if (a && b) pen.shape(Kind::line, {*a, *b});
  for (const std::optional<Point>& point : {a, b}) {
    if (point) pen.dots({*point});
  }
}

/// A point that the other answer leaves out is no difference between the two.
void draw_point(Pen& pen, const std::optional<Point>& own, const std::optional<Point>& others) {
  if (own) others ? pen.dots({*own}) : pen.mark(*own);
}

void draw_separation(Pen& pen, const Case& request, const Value& answer, const Value& other) {
  using Answer = oracle::collision::DistanceAnswer;
  const Answer own = Wire<Answer>::unpack(answer);
  draw_pair_of_points(pen, own.point_a, own.point_b);
  if (own.point_a || own.point_b || other.is_null()) return;
  const Answer lent = Wire<Answer>::unpack(other);
  if (lent.point_a && lent.point_b) {
    const Point step = unit(*lent.point_a - *lent.point_b) * own.distance.value;
    draw_pair_of_points(pen, *lent.point_b + step, lent.point_b);
  } else if (own.distance.value > 0) {
    // The shapes meet, so the gap that the engine claims has no place and no direction.
    pen.shape(Kind::ball, {first_middle(request)}, {}, own.distance.value / 2);
  }
}

void draw_penetration(Pen& pen, const Case& request, const Value& answer, const Value& other) {
  using Answer = oracle::collision::PenetrationAnswer;
  const Answer own = Wire<Answer>::unpack(answer);
  if (!own.hit) return;
  const Answer lent = other.is_null() ? Answer{} : Wire<Answer>::unpack(other);
  const Point normal = own.normal.value_or(lent.normal.value_or(Point{}));
  const Point shift = normal * own.depth.value_or(0).value;
  if (own.depth) draw_first_moved(pen, request, shift);
  draw_point(pen, own.point_a, lent.point_a);
  draw_point(pen, own.point_b, lent.point_b);
  if (own.normal) pen.arrow(own.point_b.value_or(first_middle(request) + shift), normal);
}

void draw_impact(Pen& pen, const Case& request, const Value& answer, const Value& other) {
  const auto own = Wire<oracle::cast::Impact>::unpack(answer);
  const Value::Items& args = request.args.items();
  const bool is_ray = request.operation->arguments.fields.front().starts == LooseShape::ray;
  const Point shift = std::get<Point>(args[is_ray ? 1 : 2].data) * own.t.value;
  const Point at = (is_ray ? std::get<Point>(args[0].data) : first_middle(request)) + shift;
  is_ray ? pen.dots({at}) : draw_first_moved(pen, request, shift);
  draw_point(pen, own.position,
             other.is_null() ? std::nullopt : Wire<oracle::cast::Impact>::unpack(other).position);
  if (own.normal) pen.arrow(own.position.value_or(at), *own.normal);
}

}  // namespace

bool is_convex_shape(const WireType& type) {
  return has_pose(type) || type.name == "sphere" || type.name == "capsule" ||
         type.name == "triangle";
}

void draw_convex_shape(Pen& pen, const Value& shape, const WireType& type, const std::string& label,
                       const Point& shift) {
  std::vector<Point> core = core_of(shape, type);
  for (Point& point : core) point = point + shift;
  if (type.name == "triangle") return pen.solid({core}, label);
  if (!has_pose(type)) {
    return pen.shape(Kind::ball, core, {label}, std::get<double>(shape.items().back().data));
  }
  const oracle::HullPoints hull = posed_points(shape, type);
  if (hull.points.size() > most_drawn_points) {
    pen.note(fmt::format("A hull is drawn by at most {} of its points.", most_drawn_points));
  }
  std::vector<std::vector<Point>> faces = hull_faces(drawn_points(hull.points));
  for (std::vector<Point>& face : faces) {
    for (Point& corner : face) corner = turned_by(hull.rotation, corner) + hull.position + shift;
  }
  pen.solid(faces, label);
}

void draw_motion(Pen& pen, const Case& request, const Point& motion, const std::string& label) {
  const Point start = first_middle(request);
  pen.shape(Kind::vector, {start, start + motion}, {"", label});
}

bool is_convex_answer(const WireType& type) {
  return type.name == "separation" || type.name == "penetration" || type.name == "impact";
}

void draw_convex_answer(Pen& pen, const Case& request, const Value& answer, const Value& other) {
  if (answer.is_null()) return;
  const std::string_view type = request.operation->result.name;
  if (type == "separation") return draw_separation(pen, request, answer, other);
  if (type == "penetration") return draw_penetration(pen, request, answer, other);
  draw_impact(pen, request, answer, other);
}

}  // namespace plumbline::conform::picture
