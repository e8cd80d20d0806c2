#include "plumbline/aabb.hpp"

#include "conform/catalog/subjects.hpp"
#include "conform/generators/aabb.hpp"
#include "conform/generators/edition_1.hpp"
#include "conform/operations/declare.hpp"
#include "oracle/aabb.hpp"

namespace plumbline::conform {
namespace {

using Format = std::optional<std::string>;

Aabb with_end(Aabb box, const Vec3& end) {
  box.set_end(end);
  return box;
}

std::string in_format(const Aabb& box, const Format& format) {
  return box.to_string(format.value_or(""));
}

}  // namespace

std::vector<Operation> catalog::aabb() {
  namespace exact = oracle::aabb;
  using oracle::BoxAnswer;
  const auto box = arg<Aabb>("box");
  const auto with = arg<Aabb>("with");
  const auto other = arg<Aabb>("other");
  const auto point = argument::position("point");
  return {
      formula<Point>({2, "aabb.end"}, box)
          .library(&Aabb::end)
          .oracle(exact::end)
          .cases(Edition{1}, generate::signed_aabb),
      formula<BoxAnswer>({25, "aabb.set_end"}, box, argument::position("end"))
          .library(with_end)
          .oracle(exact::set_end, exact::measure_box)
          .cases(Edition{1}, generate::signed_aabb_and_point),
      formula<double>({27, "aabb.volume"}, box)
          .library(&Aabb::volume)
          .oracle(exact::volume, exact::measure_volume)
          .cases(Edition{1}, generate::signed_aabb),
      formula<BoxAnswer>({0, "aabb.abs"}, box)
          .library(&Aabb::abs)
          .oracle(exact::abs, exact::measure_box)
          .cases(Edition{1}, generate::inside_out_aabb),
      formula<bool>({1, "aabb.encloses"}, box, with)
          .library(&Aabb::encloses)
          .oracle(exact::encloses)
          .cases(Edition{1}, generate::two_aabbs)
          .keeping(edition_1::proper_shapes),
      formula<bool>({3, "aabb.equals"}, box, other)
          .library(&Aabb::equals)
          .oracle(exact::equals)
          .cases(Edition{1}, generate::two_similar_aabbs)
          .taking_non_finite(),
      formula<BoxAnswer>({4, "aabb.expand"}, box, point)
          .library(&Aabb::expand)
          .oracle(exact::expand, exact::measure_expand)
          .cases(Edition{1}, generate::aabb_and_point)
          .keeping(edition_1::proper_shapes),
      formula<Point>({5, "aabb.get_center"}, box)
          .library(&Aabb::get_center)
          .oracle(exact::get_center)
          .cases(Edition{1}, generate::signed_aabb),
      formula<Point>({6, "aabb.get_endpoint"}, box, argument::index("idx"))
          .library(&Aabb::get_endpoint)
          .oracle(exact::get_endpoint)
          .cases(Edition{1}, generate::aabb_and_corner_index),
      formula<Point>({7, "aabb.get_longest_axis"}, box)
          .giving(Meaning::direction)
          .library(&Aabb::get_longest_axis)
          .oracle(exact::longest_axis, exact::measure_axis)
          .cases(Edition{1}, generate::signed_aabb),
      formula<Axis>({8, "aabb.get_longest_axis_index"}, box)
          .library(&Aabb::get_longest_axis_index)
          .oracle(exact::longest_axis_index, exact::measure_axis_index)
          .cases(Edition{1}, generate::signed_aabb),
      formula<double>({9, "aabb.get_longest_axis_size"}, box)
          .library(&Aabb::get_longest_axis_size)
          .oracle(exact::longest_axis_size)
          .cases(Edition{1}, generate::signed_aabb),
      formula<Point>({10, "aabb.get_shortest_axis"}, box)
          .giving(Meaning::direction)
          .library(&Aabb::get_shortest_axis)
          .oracle(exact::shortest_axis, exact::measure_axis)
          .cases(Edition{1}, generate::signed_aabb),
      formula<Axis>({11, "aabb.get_shortest_axis_index"}, box)
          .library(&Aabb::get_shortest_axis_index)
          .oracle(exact::shortest_axis_index, exact::measure_axis_index)
          .cases(Edition{1}, generate::signed_aabb),
      formula<double>({12, "aabb.get_shortest_axis_size"}, box)
          .library(&Aabb::get_shortest_axis_size)
          .oracle(exact::shortest_axis_size)
          .cases(Edition{1}, generate::signed_aabb),
      formula<Point>({13, "aabb.get_support"}, box, argument::direction("dir"))
          .library(&Aabb::get_support)
          .oracle(exact::get_support)
          .cases(Edition{1}, generate::aabb_and_direction)
          .keeping(edition_1::proper_shapes),
      formula<BoxAnswer>({14, "aabb.grow"}, box, argument::length("by"))
          .library(&Aabb::grow)
          .oracle(exact::grow, exact::measure_box)
          .cases(Edition{1}, generate::aabb_and_growth),
      formula<bool>({15, "aabb.has_point"}, box, point)
          .library(&Aabb::has_point)
          .oracle(exact::has_point)
          .cases(Edition{1}, generate::signed_aabb_and_point)
          .taking_non_finite(),
      formula<bool>({16, "aabb.has_surface"}, box)
          .library(&Aabb::has_surface)
          .oracle(exact::has_surface)
          .cases(Edition{1}, generate::signed_aabb),
      formula<bool>({17, "aabb.has_volume"}, box)
          .library(&Aabb::has_volume)
          .oracle(exact::has_volume)
          .cases(Edition{1}, generate::signed_aabb),
      formula<BoxAnswer>({18, "aabb.intersection"}, box, with)
          .library(&Aabb::intersection)
          .oracle(exact::intersection, exact::measure_intersection)
          .cases(Edition{1}, generate::two_aabbs)
          .keeping(edition_1::proper_shapes),
      formula<bool>({19, "aabb.intersects"}, box, with)
          .library(&Aabb::intersects)
          .oracle(exact::intersects)
          .cases(Edition{1}, generate::two_signed_aabbs),
      geometric<bool>({20, "aabb.intersects_plane"}, box, arg<Plane>("plane"))
          .library(&Aabb::intersects_plane)
          .oracle(exact::intersects_plane)
          .cases(Edition{1}, generate::aabb_and_plane)
          .keeping(edition_1::finite_end),
      geometric<bool>({21, "aabb.intersects_segment"}, box, argument::segment("from", "to"))
          .library(&Aabb::intersects_segment)
          .oracle(exact::intersects_segment)
          .cases(Edition{1}, generate::segment_at_aabb)
          .keeping(edition_1::proper_finite_end),
      formula<bool>({22, "aabb.is_equal_approx"}, box, other)
          .library(&Aabb::is_equal_approx)
          .oracle(exact::is_equal_approx)
          .cases(Edition{1}, generate::two_similar_aabbs_finite_or_not)
          .taking_non_finite(),
      formula<bool>({23, "aabb.is_finite"}, box)
          .library(&Aabb::is_finite)
          .oracle(exact::is_finite)
          .cases(Edition{1}, generate::finite_or_not_aabb)
          .taking_non_finite(),
      formula<BoxAnswer>({24, "aabb.merge"}, box, with)
          .library(&Aabb::merge)
          .oracle(exact::merge, exact::measure_merge)
          .cases(Edition{1}, generate::two_aabbs)
          .keeping(edition_1::proper_shapes),
      formula<std::string>({26, "aabb.to_string"}, box, arg<Format>("format"))
          .library(in_format)
          .oracle(exact::to_string, exact::measure_text)
          .cases(Edition{1}, generate::aabb_and_format)
          .taking_non_finite(),
  };
}

}  // namespace plumbline::conform
