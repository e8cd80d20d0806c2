#include "conform/shrink/cameras.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "conform/boxes/stored_box.hpp"
#include "conform/generators/draw.hpp"
#include "conform/operations/digits.hpp"
#include "conform/operations/frustum_matrix.hpp"
#include "conform/operations/subject_types.hpp"
#include "conform/shrink/reframe.hpp"
#include "conform/shrink/rotations.hpp"

namespace plumbline::conform {
namespace {

using generate::Turn;

/// As a share of the numbers beside it: what is left of a zero after a turn or a move in binary32.
constexpr double leftover_share = 0x1p-16;

void collect_frusta(const Value& value, const WireType& type, std::vector<Frustum>& frusta) {
  if (is_frustum(type)) {
    frusta.push_back(Wire<Frustum>::unpack(value));
  } else if (type.name == frustum_matrix_type().name) {
    frusta.push_back(planes_of(Wire<FrustumMatrix>::unpack(value)));
  } else if (type.name.empty() && type.fields.size() == 2 && type.item(0).name == "matrix") {
    collect_frusta(value, frustum_matrix_type(), frusta);  // Those of `frustum.from_matrix`.
  } else if (type.kind != WireType::Kind::list && !value.is_null()) {
    for (std::size_t i = 0; i < type.fields.size(); ++i) {
      collect_frusta(value.items()[i], type.item(i), frusta);
    }
  }
}

/// The least turn that takes a unit vector to a coordinate axis, in whichever sense is nearer.
Turn onto_axis(const Point& unit, std::size_t axis) {
  Point target;
  target[axis] = std::copysign(1.0, unit[axis]);
  const Point across = cross(unit, target);
  return Turn({across.x, across.y, across.z, 1 + dot(unit, target)});
}

// The planes are near, far, left, top, right and bottom. FRUSTUM-1.

Turn turn_to_camera(const Frustum& frustum) {
  const Turn facing = onto_axis(normalized(frustum.planes[0].normal), 2);
  Point sideways = facing(frustum.planes[2].normal);
  sideways.z = 0;
  return onto_axis(normalized(sideways), 0) * facing;
}

Point meeting_point(const HalfSpace& first, const HalfSpace& second, const HalfSpace& third) {
  const Point a = first.normal;
  const Point b = second.normal;
  const Point c = third.normal;
  return (cross(b, c) * first.w + cross(c, a) * second.w + cross(a, b) * third.w) /
         -dot(a, cross(b, c));
}

/// Where the sides meet. If they are parallel, it is the middle of the near face.
Point eye_of(const Frustum& frustum) {
  const auto& [near, far, left, top, right, bottom] = frustum.planes;
  if (length(cross(normalized(left.normal), normalized(right.normal))) > leftover_share) {
    return meeting_point(left, right, top);
  }
  return (meeting_point(near, left, top) + meeting_point(near, right, bottom)) / 2;
}

void clear_leftovers(const std::vector<Anatomy::Equation>& equations, double distance) {
  for (const auto& [x, y, z, w] : equations) {
    const double least = leftover_share * magnitude(Point{*x, *y, *z});
    for (double* number : {x, y, z}) *number = std::abs(*number) < least ? 0 : *number;
    if (std::abs(*w) < least * distance) *w = 0;
  }
}

Value seen_from(Value args, const WireType& type, const Frustum& camera) {
  // As a centre and a half size, a box is a position and a length, which turn as they should.
  const WireType centered = with_box_type(type, record_of(BoxForm::center_half_size));
  const BoxChange in_wanted_form = [](const StoredBox& box, const WireType& wanted) {
    return box.in(first_form_of(wanted));
  };
  args = with_boxes(std::move(args), type, centered, in_wanted_form);
  const Point eye = eye_of(camera);
  const Anatomy parts(args, centered);
  move_to(parts, eye);
  turn_parts(parts, turn_to_camera(camera));
  clear_leftovers(parts.half_spaces, length(eye));
  clear_leftovers(parts.matrix_rows, length(eye));
  args = with_boxes(std::move(args), centered, type, in_wanted_form);
  for_each_real(args, [](double& real) { real = to_binary32(real); });
  return args;
}

}  // namespace

std::vector<Value> camera_views(const Value& args, const WireType& type) {
  std::vector<Frustum> frusta;
  collect_frusta(args, type, frusta);
  std::vector<Value> views;
  for (const Frustum& frustum : frusta) {
    if (is_finite(eye_of(frustum))) views.push_back(seen_from(args, type, frustum));
  }
  return views;
}

}  // namespace plumbline::conform
