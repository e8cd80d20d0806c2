#include "plumbline/aabb.hpp"

#include "conform/catalog/subjects.hpp"
#include "conform/generators/aabb.hpp"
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
  const auto point = arg<Vec3>("point");
  return {
      formula<Point>("aabb.end", box)
          .library(&Aabb::end)
          .oracle(exact::end)
          .cases(generate::signed_aabb),
      formula<BoxAnswer>("aabb.set_end", box, arg<Vec3>("end"))
          .library(with_end)
          .oracle(exact::set_end, exact::measure_box)
          .cases(generate::signed_aabb_and_point),
      formula<double>("aabb.volume", box)
          .library(&Aabb::volume)
          .oracle(exact::volume, exact::measure_volume)
          .cases(generate::signed_aabb),
      formula<BoxAnswer>("aabb.abs", box)
          .library(&Aabb::abs)
          .oracle(exact::abs, exact::measure_box)
          .cases(generate::inside_out_aabb),
      formula<bool>("aabb.encloses", box, with)
          .library(&Aabb::encloses)
          .oracle(exact::encloses)
          .cases(generate::two_aabbs),
      formula<bool>("aabb.equals", box, other)
          .library(&Aabb::equals)
          .oracle(exact::equals)
          .cases(generate::two_similar_aabbs)
          .taking_non_finite(),
      formula<BoxAnswer>("aabb.expand", box, point)
          .library(&Aabb::expand)
          .oracle(exact::expand, exact::measure_expand)
          .cases(generate::aabb_and_point),
      formula<Point>("aabb.get_center", box)
          .library(&Aabb::get_center)
          .oracle(exact::get_center)
          .cases(generate::signed_aabb),
      formula<Point>("aabb.get_endpoint", box, arg<int>("idx"))
          .library(&Aabb::get_endpoint)
          .oracle(exact::get_endpoint)
          .cases(generate::aabb_and_corner_index),
      formula<Point>("aabb.get_longest_axis", box)
          .library(&Aabb::get_longest_axis)
          .oracle(exact::longest_axis, exact::measure_axis)
          .cases(generate::signed_aabb),
      formula<Axis>("aabb.get_longest_axis_index", box)
          .library(&Aabb::get_longest_axis_index)
          .oracle(exact::longest_axis_index, exact::measure_axis_index)
          .cases(generate::signed_aabb),
      formula<double>("aabb.get_longest_axis_size", box)
          .library(&Aabb::get_longest_axis_size)
          .oracle(exact::longest_axis_size)
          .cases(generate::signed_aabb),
      formula<Point>("aabb.get_shortest_axis", box)
          .library(&Aabb::get_shortest_axis)
          .oracle(exact::shortest_axis, exact::measure_axis)
          .cases(generate::signed_aabb),
      formula<Axis>("aabb.get_shortest_axis_index", box)
          .library(&Aabb::get_shortest_axis_index)
          .oracle(exact::shortest_axis_index, exact::measure_axis_index)
          .cases(generate::signed_aabb),
      formula<double>("aabb.get_shortest_axis_size", box)
          .library(&Aabb::get_shortest_axis_size)
          .oracle(exact::shortest_axis_size)
          .cases(generate::signed_aabb),
      formula<Point>("aabb.get_support", box, arg<Vec3>("dir"))
          .library(&Aabb::get_support)
          .oracle(exact::get_support)
          .cases(generate::aabb_and_direction),
      formula<BoxAnswer>("aabb.grow", box, arg<float>("by"))
          .library(&Aabb::grow)
          .oracle(exact::grow, exact::measure_box)
          .cases(generate::aabb_and_growth),
      formula<bool>("aabb.has_point", box, point)
          .library(&Aabb::has_point)
          .oracle(exact::has_point)
          .cases(generate::signed_aabb_and_point)
          .taking_non_finite(),
      formula<bool>("aabb.has_surface", box)
          .library(&Aabb::has_surface)
          .oracle(exact::has_surface)
          .cases(generate::signed_aabb),
      formula<bool>("aabb.has_volume", box)
          .library(&Aabb::has_volume)
          .oracle(exact::has_volume)
          .cases(generate::signed_aabb),
      formula<BoxAnswer>("aabb.intersection", box, with)
          .library(&Aabb::intersection)
          .oracle(exact::intersection, exact::measure_intersection)
          .cases(generate::two_aabbs),
      formula<bool>("aabb.intersects", box, with)
          .library(&Aabb::intersects)
          .oracle(exact::intersects)
          .cases(generate::two_signed_aabbs),
      geometric<bool>("aabb.intersects_plane", box, arg<Plane>("plane"))
          .library(&Aabb::intersects_plane)
          .oracle(exact::intersects_plane)
          .cases(generate::aabb_and_plane),
      geometric<bool>("aabb.intersects_segment", box, arg<Vec3>("from"), arg<Vec3>("to"))
          .library(&Aabb::intersects_segment)
          .oracle(exact::intersects_segment)
          .cases(generate::segment_at_aabb),
      formula<bool>("aabb.is_equal_approx", box, other)
          .library(&Aabb::is_equal_approx)
          .oracle(exact::is_equal_approx)
          .cases(generate::two_similar_aabbs_finite_or_not)
          .taking_non_finite(),
      formula<bool>("aabb.is_finite", box)
          .library(&Aabb::is_finite)
          .oracle(exact::is_finite)
          .cases(generate::finite_or_not_aabb)
          .taking_non_finite(),
      formula<BoxAnswer>("aabb.merge", box, with)
          .library(&Aabb::merge)
          .oracle(exact::merge, exact::measure_merge)
          .cases(generate::two_aabbs),
      formula<std::string>("aabb.to_string", box, arg<Format>("format"))
          .library(in_format)
          .oracle(exact::to_string, exact::measure_text)
          .cases(generate::aabb_and_format)
          .taking_non_finite(),
  };
}

}  // namespace plumbline::conform
