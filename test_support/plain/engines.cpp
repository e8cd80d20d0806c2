#include "test_support/plain/engines.hpp"

#include "test_support/plain/aabb.hpp"
#include "test_support/plain/bounding.hpp"
#include "test_support/plain/bounds.hpp"
#include "test_support/plain/capsule.hpp"
#include "test_support/plain/contact.hpp"
#include "test_support/plain/convex.hpp"
#include "test_support/plain/cylinder.hpp"
#include "test_support/plain/delaunay.hpp"
#include "test_support/plain/frustum.hpp"
#include "test_support/plain/layouts.hpp"
#include "test_support/plain/meshes.hpp"
#include "test_support/plain/motion.hpp"
#include "test_support/plain/mutation.hpp"
#include "test_support/plain/other_formulas.hpp"
#include "test_support/plain/plane.hpp"
#include "test_support/plain/polygon.hpp"
#include "test_support/plain/segment.hpp"
#include "test_support/plain/solvers.hpp"
#include "test_support/plain/sphere.hpp"
#include "test_support/plain/transform.hpp"
#include "test_support/plain/triangle.hpp"
#include "test_support/plain/vector.hpp"

namespace plumbline::plain {
namespace {

template <class R, class M>
const binding::Engine& bound() {
  static const binding::Engine bound_once = [] {
    binding::Engine engine("plain");
    engine.bind("aabb.abs", aabb::abs<R, M>);
    engine.bind("aabb.encloses", aabb::encloses<R, M>);
    engine.bind("aabb.end", aabb::end<R, M>);
    engine.bind("aabb.equals", aabb::equals<R, M>);
    engine.bind("aabb.expand", aabb::expand<R, M>);
    engine.bind("aabb.get_center", aabb::get_center<R, M>);
    engine.bind("aabb.get_endpoint", aabb::get_endpoint<R, M>);
    engine.bind("aabb.get_longest_axis", aabb::extreme_axis<R, M, 1>);
    engine.bind("aabb.get_longest_axis_index", aabb::extreme_axis_index<R, M, 1>);
    engine.bind("aabb.get_longest_axis_size", aabb::extreme_axis_size<R, M, 1>);
    engine.bind("aabb.get_shortest_axis", aabb::extreme_axis<R, M, -1>);
    engine.bind("aabb.get_shortest_axis_index", aabb::extreme_axis_index<R, M, -1>);
    engine.bind("aabb.get_shortest_axis_size", aabb::extreme_axis_size<R, M, -1>);
    engine.bind("aabb.get_support", aabb::get_support<R, M>);
    engine.bind("aabb.grow", aabb::grow<R, M>);
    engine.bind("aabb.has_point", aabb::has_point<R, M>);
    engine.bind("aabb.has_surface", aabb::has_surface<R, M>);
    engine.bind("aabb.has_volume", aabb::has_volume<R, M>);
    engine.bind("aabb.intersection", aabb::intersection<R, M>);
    engine.bind("aabb.intersects", aabb::intersects<R, M>);
    engine.bind("aabb.intersects_plane", aabb::intersects_plane<R, M>);
    engine.bind("aabb.intersects_segment", aabb::intersects_segment<R, M>);
    engine.bind("aabb.is_equal_approx", aabb::is_equal_approx<R, M>);
    engine.bind("aabb.is_finite", aabb::is_finite<R, M>);
    engine.bind("aabb.merge", aabb::merge<R, M>);
    engine.bind("aabb.set_end", aabb::set_end<R, M>);
    engine.bind("aabb.to_string", aabb::to_string<R, M>);
    engine.bind("aabb.volume", aabb::volume<R, M>);
    engine.bind("bounds.closest_point", bounds::closest_point<R, M>);
    engine.bind("bounds.contains", bounds::contains<R, M>);
    engine.bind("bounds.from_center_radius", bounds::from_center_radius<R, M>);
    engine.bind("bounds.merge", bounds::merge<R, M>);
    engine.bind("bounds.overlaps", bounds::overlaps<R, M>);
    engine.bind("capsule.axis", capsule::axis<R, M>);
    engine.bind("capsule.center", capsule::center<R, M>);
    engine.bind("capsule.closest_point", capsule::closest_point<R, M>);
    engine.bind("capsule.contains", capsule::contains<R, M>);
    engine.bind("capsule.distance", capsule::distance<R, M>);
    engine.bind("capsule.equals", capsule::equals<R, M>);
    engine.bind("capsule.from_axis_aligned", capsule::from_axis_aligned<R, M>);
    engine.bind("capsule.height", capsule::height<R, M>);
    engine.bind("capsule.intersects_capsule", capsule::intersects_capsule<R, M>);
    engine.bind("capsule.intersects_sphere", capsule::intersects_sphere<R, M>);
    engine.bind("capsule.to_bounds", capsule::to_bounds<R, M>);
    engine.bind("capsule.to_string", capsule::to_string<R, M>);
    engine.bind("capsule.volume", capsule::volume<R, M>);
    engine.bind("contact.sphere_vs_box", contact::sphere_vs_box<R, M>);
    engine.bind("contact.sphere_vs_sphere", contact::sphere_vs_sphere<R, M>);
    engine.bind("frustum.from_camera", frustum::from_camera<R, M>);
    engine.bind("frustum.from_camera_2d", frustum::from_camera_2d<R, M>);
    engine.bind("frustum.intersects", frustum::intersects<R, M>);
    engine.bind("frustum.overlaps", frustum::overlaps<R, M>);
    engine.bind("geometry3d.build_box_planes", convex::box_planes<R, M>);
    engine.bind("geometry3d.build_capsule_planes", convex::capsule_planes<R, M>);
    engine.bind("geometry3d.build_cylinder_planes", convex::cylinder_planes<R, M>);
    engine.bind("geometry3d.clip_polygon", polygon::clip<R, M>);
    engine.bind("geometry3d.compute_convex_mesh_points", convex::mesh_points<R, M>);
    engine.bind("geometry3d.get_closest_point_to_segment", segment::closest_point<R, M>);
    engine.bind("geometry3d.get_closest_point_to_segment_uncapped",
                segment::closest_point_uncapped<R, M>);
    engine.bind("geometry3d.get_closest_points_between_segments", segment::closest_points<R, M>);
    engine.bind("geometry3d.get_triangle_barycentric_coords", triangle::barycentric_coords<R, M>);
    engine.bind("geometry3d.ray_intersects_triangle", triangle::ray_intersects<R, M>);
    engine.bind("geometry3d.segment_intersects_convex", convex::segment_intersects<R, M>);
    engine.bind("geometry3d.segment_intersects_cylinder", cylinder::segment_intersects<R, M>);
    engine.bind("geometry3d.segment_intersects_sphere", sphere::segment_intersects<R, M>);
    engine.bind("geometry3d.segment_intersects_triangle", triangle::segment_intersects<R, M>);
    engine.bind("geometry3d.tetrahedralize_delaunay", delaunay::tetrahedralize<R, M>);
    engine.bind("motion.integrate", motion::integrate<R, M>);
    engine.bind("plane.distance_to", plane::distance_to<R, M>);
    engine.bind("plane.from_points", plane::from_points<R, M>);
    engine.bind("plane.intersects_ray", plane::intersects_ray<R, M>);
    engine.bind("plane.intersects_segment", plane::intersects_segment<R, M>);
    engine.bind("plane.negated", plane::negated<R, M>);
    engine.bind("plane.normalized", plane::normalized<R, M>);
    engine.bind("plane.project", plane::project<R, M>);
    engine.bind("transform.from_trs", transform::from_trs<R, M>);
    engine.bind("transform.to_global", transform::to_global<R, M>);
    engine.bind("transform.to_local", transform::to_local<R, M>);
    engine.bind("transform.try_transform_normal", transform::try_transform_normal<R, M>);
    engine.bind("vector.cross", vector::cross_product<R, M>);
    engine.bind("vector.dot", vector::dot_product<R, M>);
    engine.bind("vector.length_sq", vector::length_sq<R, M>);
    engine.bind("vector.lerp", vector::lerp<R, M>);
    engine.bind("vector.normalize_safe", vector::normalize_safe<R, M>);
    bind_solvers<R, M>(engine, {});
    bind_bounding<R, M>(engine);
    bind_meshes<R, M>(engine);
    return engine;
  }();
  return bound_once;
}

template <class InFloats, class InDoubles>
OtherFormula formula(std::string_view operation, std::string_view name, InFloats in_floats,
                     InDoubles in_doubles) {
  OtherFormula both{operation, name, binding::Engine("plain"), binding::Engine("plain")};
  both.in_floats.bind(operation, in_floats);
  both.in_doubles.bind(operation, in_doubles);
  return both;
}

}  // namespace

const binding::Engine& in_floats() { return bound<float, Unmutated>(); }
const binding::Engine& in_doubles() { return bound<double, Unmutated>(); }
const binding::Engine& mutable_floats() { return bound<float, Mutated>(); }

const std::vector<OtherFormula>& other_formulas() {
  using namespace other;
  static const std::vector<OtherFormula> all{
      formula("aabb.intersects_plane", "the projected radius", plane_by_projected_radius<float>,
              plane_by_projected_radius<double>),
      formula("aabb.intersects_segment", "slabs with a reciprocal", slabs_by_reciprocal<float>,
              slabs_by_reciprocal<double>),
      formula("aabb.intersects_segment", "separating axes", segment_by_separating_axes<float>,
              segment_by_separating_axes<double>),
      formula("capsule.intersects_sphere", "a difference of squares", within_by_pythagoras<float>,
              within_by_pythagoras<double>),
      formula("geometry3d.get_closest_point_to_segment", "a unit direction",
              closest_by_unit_direction<float>, closest_by_unit_direction<double>),
      formula("geometry3d.get_closest_points_between_segments", "Ericson's dot products",
              pair_by_dots<float>, pair_by_dots<double>),
      formula("geometry3d.get_triangle_barycentric_coords", "Ericson's dot products",
              weights_by_dots<float>, weights_by_dots<double>),
      formula("geometry3d.ray_intersects_triangle", "Möller and Trumbore's, as published",
              moller_trumbore<float, true>, moller_trumbore<double, true>),
      formula("geometry3d.ray_intersects_triangle", "the plane, then each edge",
              plane_then_edges<float, true>, plane_then_edges<double, true>),
      formula("geometry3d.segment_intersects_cylinder", "the schoolbook quadratic",
              schoolbook_cylinder<float>, schoolbook_cylinder<double>),
      formula("geometry3d.segment_intersects_sphere", "the schoolbook quadratic",
              schoolbook_sphere<float>, schoolbook_sphere<double>),
      formula("geometry3d.segment_intersects_triangle", "Möller and Trumbore's, as published",
              moller_trumbore<float, false>, moller_trumbore<double, false>),
      formula("geometry3d.segment_intersects_triangle", "the plane, then each edge",
              plane_then_edges<float, false>, plane_then_edges<double, false>),
      formula("plane.from_points", "Newell's sums", newell_plane<float>, newell_plane<double>),
      formula("plane.intersects_segment", "the heights of the ends", crossing_by_heights<float>,
              crossing_by_heights<double>),
      formula("transform.from_trs", "a quaternion", trs_by_quaternion<float>,
              trs_by_quaternion<double>),
      formula("transform.to_local", "the inverse transform", local_by_inverse<float>,
              local_by_inverse<double>),
      formula("vector.lerp", "a weighted sum", weighted_lerp<float>, weighted_lerp<double>),
  };
  return all;
}

}  // namespace plumbline::plain
