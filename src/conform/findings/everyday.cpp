#include "conform/findings/everyday.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>
#include <vector>

#include "conform/findings/mesh_parts.hpp"
#include "conform/generators/family.hpp"
#include "conform/operations/anatomy.hpp"
#include "conform/operations/frustum_matrix.hpp"
#include "conform/operations/subject_types.hpp"

namespace plumbline::conform {
namespace {

/// In metres, as engines take a unit: from a hand to a playing field, and no angle under 6°.
constexpr Proportions everyday_proportions{.reach = 100, .size = 0.1, .sine = 0.1};

/// A cast's motion may be this many times shorter than an everyday size: one frame of a slow walk.
constexpr double frames_per_size = 25;

/// A length. A camera's far plane may be this distant, though nothing else in the case is.
constexpr double everyday_far_plane = 1e4;

/// How far a quaternion's length may be from 1. One that is typed in three digits is within it.
constexpr double everyday_drift = 1e-3;

/// As a share of a shape's largest number: thinner than this, it is flat but for rounding.
constexpr double flat_share = 0x1p-22;

std::vector<Point> points_in(std::span<const Value> values) {
  std::vector<Point> points;
  for (const Value& value : values) {
    if (const auto* point = std::get_if<Point>(&value.data)) points.push_back(*point);
  }
  return points;
}

/// About the least extent of some points in so many dimensions: each step takes the point that is
/// farthest from the span of those before it.
double thickness(std::vector<Point> points, std::size_t dimensions) {
  if (points.size() <= dimensions) return 0;
  const Point first = points.front();
  for (Point& point : points) point = point - first;
  double least = oracle::unbounded;
  for (std::size_t step = 0; step < dimensions && least > 0; ++step) {
    const Point farthest = std::ranges::max(points, {}, [](const Point& p) { return dot(p, p); });
    least = length(farthest);
    for (Point& point : points) point = point - farthest * (dot(point, farthest) / (least * least));
  }
  return least;
}

/// Of a triangle or a hull, and nothing for any other type.
std::optional<double> thickness_of_shape(const Value::Items& items, const WireType& type) {
  if (type.name == "triangle") return thickness(points_in(items), 2);
  if (type.name == "hull") return thickness(points_in(items.front().items()), 3);
  return std::nullopt;
}

/// None if an index is out of range.
std::vector<Triangle> triangles_in(const Value& value) {
  const auto mesh = Wire<oracle::MeshData>::unpack(value);
  std::vector<Triangle> triangles(has_valid_indices(mesh) ? mesh.triangles.size() : 0);
  for (std::size_t i = 0; i < triangles.size(); ++i) triangles[i] = triangle_of(mesh, i);
  return triangles;
}

/// Of a ray's angle to a triangle that it meets or just misses, and otherwise 1. Any ray is nearly
/// parallel to some triangle of a mesh, and that matters only if it comes near.
double sine_if_met(const MeshRay& ray, const Triangle& triangle) {
  constexpr double least_weight = -0.1;
  const Point dir = ray.dir;
  const Point a = Point(triangle.a) - ray.from;
  const Point b = Point(triangle.b) - ray.from;
  const Point c = Point(triangle.c) - ray.from;
  const Point normal = cross(b - a, c - a);
  const double height = dot(dir, normal);
  if (height == 0) return 1;
  const auto is_within = [&](const Point& p, const Point& q) {
    return dot(dir, cross(p, q)) / height >= least_weight;
  };
  const bool is_met = is_within(a, b) && is_within(b, c) && is_within(c, a);
  return is_met ? std::abs(height) / (length(dir) * length(normal)) : 1;
}

/// The points where three of its planes meet, and that the others let in.
std::vector<Point> corners_of_frustum(const Frustum& frustum) {
  // As a share of the terms of a plane's equation: more than their rounding to binary32.
  constexpr double on_plane = 0x1p-20;
  const auto& planes = frustum.planes;
  std::vector<Point> corners;
  for (std::size_t i = 0; i < planes.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      for (std::size_t k = 0; k < j; ++k) {
        const Point a = planes.at(i).normal;
        const Point b = planes.at(j).normal;
        const Point c = planes.at(k).normal;
        const Point corner = (cross(b, c) * planes.at(i).w + cross(c, a) * planes.at(j).w +
                              cross(a, b) * planes.at(k).w) /
                             -dot(a, cross(b, c));
        const auto lets_in = [&](const HalfSpace& side) {
          const Point normal = side.normal;
          return dot(normal, corner) + side.w >= -on_plane * length(normal) * length(corner);
        };
        if (is_finite(corner) && std::ranges::all_of(planes, lets_in)) corners.push_back(corner);
      }
    }
  }
  return corners;
}

/// The second plane of a camera's frustum. FRUSTUM-10.
double& far_offset_of(Value& frustum) {
  return std::get<double>(frustum.items().at(1).items().back().data);
}

double reach_of(Value argument) {
  if (matrix_of(argument) && std::abs(far_offset_of(argument)) <= everyday_far_plane) {
    far_offset_of(argument) = 0;
  }
  return largest_real(argument);
}

/// A factor for each axis, as a transform's scale or a camera's zoom is.
bool is_scaling(const WireType& type) {
  return type.name == "vec2" ? type.item(0).meaning == Meaning::ratio
                             : type.kind == WireType::Kind::vec && type.meaning == Meaning::ratio;
}

/// Gathers the proportions of the shapes among some arguments.
class Gauge {
 public:
  explicit Gauge(const Case& request) : has_solid_frusta_(request.operation->edition() > 1) {
    Value args = request.args;
    const Anatomy parts(args, request.operation->arguments);
    for (const double* size : parts.lengths) take_size(*size);
    const bool is_cast = request.operation->arguments.fields.back().name.starts_with("motion");
    const double stretch = is_cast ? frames_per_size : 1;
    for (const Point* direction : parts.directions) take_size(length(*direction) * stretch);
    for (const Anatomy::Quaternion& q : parts.quaternions) {
      if (std::abs(q.norm() - 1) > everyday_drift) take_size(0);
    }
    const std::vector<Field>& fields = request.operation->arguments.fields;
    if (request.operation->on_mesh) add_mesh(args.items(), fields[1].type.item(0).name == "ray");
    for (std::size_t i = 0; i < fields.size() && !request.operation->on_mesh; ++i) {
      add_shape(fields[i], std::span<const Value>(args.items()).subspan(i));
    }
    for (const Value& argument : args.items()) {
      found_.reach = std::max(found_.reach, reach_of(argument));
    }
    take_angles();
  }

  const Proportions& found() const { return found_; }

 private:
  void take_size(double size) {
    found_.size = std::min(found_.size, std::abs(size));
    if (size < 0) found_.inside_out = true;
  }

  /// `values` starts with the field's own, since a loose shape goes on into the next.
  void add_shape(const Field& field, std::span<const Value> values) {
    if (field.starts == LooseShape::segment || field.starts == LooseShape::ray) {
      const std::vector<Point> ends = points_in(values.first(2));
      paths_.push_back(field.starts == LooseShape::ray ? ends[1] : ends[1] - ends[0]);
      take_size(length(paths_.back()));
    } else if (field.starts == LooseShape::triangle) {
      const std::vector<Point> corners = points_in(values.first(3));
      normals_.push_back(cross(corners[1] - corners[0], corners[2] - corners[0]));
      take_size(thickness(corners, 2));
    } else if (is_scaling(field.type)) {
      for_each_real(values.front(), [this](double factor) { take_size(std::abs(factor)); });
    } else if (is_frustum(field.type)) {
      add_frustum(values.front());
    } else if (const auto* items = std::get_if<Value::Items>(&values.front().data)) {
      add_record(field, *items);
    }
  }

  void add_mesh(const Value::Items& args, bool has_rays) {
    const std::vector<Triangle> triangles = triangles_in(args[0]);
    for (const auto& [a, b, c] : triangles) take_size(thickness({a, b, c}, 2));
    if (!has_rays) return;
    for (const MeshRay& ray : Wire<std::vector<MeshRay>>::unpack(args[1])) {
      for (const Triangle& triangle : triangles) {
        found_.sine = std::min(found_.sine, sine_if_met(ray, triangle));
      }
    }
  }

  void add_frustum(const Value& value) {
    const Frustum frustum = Wire<Frustum>::unpack(value);
    const HalfSpace& far = frustum.planes[1];
    const bool is_endless = far == HalfSpace{{}, 1} && matrix_of(value);
    for (const HalfSpace& side : frustum.planes) {
      if (&side != &far || !is_endless) take_size(oracle::length(side.normal));
    }
    if (has_solid_frusta_ && !is_endless) take_size(thickness(corners_of_frustum(frustum), 3));
  }

  void add_record(const Field& field, const Value::Items& items) {
    const WireType& type = field.type;
    std::vector<Point> points = points_in(items);
    if (const std::optional<double> least = thickness_of_shape(items, type)) {
      take_size(*least);
      if (points.size() == 3)
        normals_.push_back(cross(points[1] - points[0], points[2] - points[0]));
    } else if (type.name == "plane") {
      normals_.push_back(points.front());
    } else if (type.name == "bounds") {
      for (std::size_t axis = 0; axis < 3; ++axis) take_size(points[1][axis] - points[0][axis]);
    } else if (type.name == "basis") {
      points.insert(points.begin(), Point{});
      take_size(thickness(points, 3));
    } else if (type.kind != WireType::Kind::list) {
      for (std::size_t i = 0; i < items.size(); ++i) {
        add_shape(type.fields[i], std::span(items).subspan(i));
      }
    } else if (field.starts == LooseShape::polygon) {
      take_size(thickness(points, 2));
    } else if (type.item(0).meaning == Meaning::position && points.size() > 3) {
      take_size(thickness(points, 3));
    }
  }

  void take_angles() {
    for (std::size_t i = 0; i < paths_.size(); ++i) {
      const Point along = paths_[i] / length(paths_[i]);
      for (const Point& normal : normals_) {
        found_.sine = std::min(found_.sine, std::abs(dot(along, normal)) / length(normal));
      }
      for (const Point& other : std::span(paths_).first(i)) {
        found_.sine = std::min(found_.sine, length(cross(along, other)) / length(other));
      }
    }
  }

  bool has_solid_frusta_;  ///< To the culling queries of edition 1, a frustum is only six planes.
  Proportions found_;
  std::vector<Point> paths_;
  std::vector<Point> normals_;
};

}  // namespace

Proportions proportions_of(const Case& request) {
  if (!all_finite(request.args)) return {.reach = oracle::unbounded, .size = 0, .sine = 0};
  return Gauge(request).found();
}

std::ptrdiff_t count_flat_shapes(const Value& value, const WireType& type) {
  const auto* items = std::get_if<Value::Items>(&value.data);
  if (items == nullptr) return 0;
  if (is_mesh(type)) {
    return std::ranges::count_if(triangles_in(value), [](const Triangle& triangle) {
      return count_flat_shapes(Wire<Triangle>::pack(triangle), Wire<Triangle>::type()) > 0;
    });
  }
  if (const std::optional<double> least = thickness_of_shape(*items, type)) {
    return *least > flat_share * largest_real(type.name == "hull" ? items->front() : value) ? 0 : 1;
  }
  std::ptrdiff_t count = 0;
  for (std::size_t i = 0; i < items->size(); ++i)
    count += count_flat_shapes((*items)[i], type.item(i));
  return count;
}

bool has_everyday_shapes(const Case& request) {
  Proportions found = proportions_of(request);
  // Things often stand exactly parallel. It is the nearly parallel that is rare, and hard.
  if (found.sine == 0) found.sine = 1;
  // `ordinary` has a negative length only for an operation that is meant to take one.
  if (request.family == name_of(Family::ordinary)) found.inside_out = false;
  return found.within(everyday_proportions);
}

bool grazes(const Point& dir, const Triangle& triangle) {
  const Point normal = cross(Point(triangle.b) - triangle.a, Point(triangle.c) - triangle.a);
  return std::abs(dot(dir, normal)) < everyday_proportions.sine * length(dir) * length(normal);
}

bool is_hard_family(std::string_view family) {
  return family != name_of(Family::ordinary) &&
         std::ranges::count(family_facts, family, &FamilyFacts::name) > 0;
}

bool is_everyday(const Case& request) {
  return !is_hard_family(request.family) && has_everyday_shapes(request);
}

}  // namespace plumbline::conform
