#pragma once

#include "plumbline/tolerances.hpp"

namespace plumbline::oracle {

enum class Touching { apart, overlap };
enum class Boundary { included, excluded };
enum class Outcome { miss, hit };
enum class Enclosure { closed, open_at_end, open };
enum class DisjointBoxes { zero, inverted };
enum class PlaneContact { positive_side, negative_side, both_sides, neither_side };
enum class BadIndex { error, zero };
enum class TextLayout { spec, own };
enum class BoxInterior { solid, hollow };
enum class BoxRounding { outward, any };
enum class Winding { clockwise, counterclockwise };
enum class DegeneratePlane { zero, not_finite, any };
enum class InPlane { miss, start };
enum class Direction { as_given, unit };
enum class Corners { as_given, quantized };
enum class Weights { from_products, from_unit_edges };
enum class InsideStart { miss, start, exit };
enum class ExitNormal { outward, inward };
enum class RimNormal { side, cap, any };
enum class StartNormal { outward, any };
enum class NormalLength { as_given, unit };
enum class TouchingVertices { kept, dropped };
enum class OnPlane { on, inside };
enum class Closing { open, repeated };
enum class InvertedBounds { empty, unchecked };
enum class ContactNormal { b_to_a, a_to_b };
enum class Coincident { positive_x, any_unit, zero };
enum class FrustumTest { p_vertex, overlap };
enum class ShortVector { zero, positive_x, not_finite, error };
enum class SingularBasis { none, any_point, not_finite, error };
enum class CastStart { start, miss, miss_if_leaving };
enum class Sides { both, front, back };
enum class SideTouching { crossing, front, back, own_side };
enum class Culling { plane_by_plane, exact };
enum class FrustumNormals { unit, any_length };
enum class MeshSurface { included, excluded, either };
enum class MeshInside { even_odd, winding };

/// JUDGE-16: how many times as large as the smallest a bounding volume may be, unless a profile
/// says otherwise. The usual quick methods stay within 2.
inline constexpr float usual_looseness = 4;

/// The rules that an answer is held to. The defaults are the spec's; a profile describes another
/// engine's. spec/profiles.md defines each one.
struct Conventions {
  Tolerances tolerances;

  Touching aabb_touching = Touching::apart;
  Boundary aabb_end_face = Boundary::included;
  Enclosure aabb_enclosure = Enclosure::closed;
  DisjointBoxes aabb_disjoint = DisjointBoxes::zero;
  PlaneContact aabb_plane_contact = PlaneContact::positive_side;
  float aabb_plane_reach = 0;
  BadIndex aabb_bad_index = BadIndex::error;
  TextLayout aabb_text = TextLayout::spec;
  float aabb_reach = 0;
  BoxInterior aabb_interior = BoxInterior::solid;
  BoxRounding aabb_rounding = BoxRounding::outward;

  Winding plane_winding = Winding::clockwise;
  DegeneratePlane plane_degenerate = DegeneratePlane::zero;
  InPlane plane_lying_in = InPlane::miss;
  Outcome plane_start_on = Outcome::hit;
  float plane_denominator = 0;
  float plane_reach = 0;

  Outcome triangle_start_on = Outcome::miss;
  Outcome triangle_end_on = Outcome::hit;
  Outcome ray_behind = Outcome::miss;
  float triangle_determinant = 0;
  Direction triangle_direction = Direction::as_given;
  float triangle_edge = 0;
  Corners triangle_corners = Corners::as_given;
  Weights triangle_weights = Weights::from_products;

  InsideStart sphere_inside_start = InsideStart::miss;
  Outcome sphere_tangent = Outcome::miss;
  ExitNormal exit_normal = ExitNormal::outward;

  InsideStart cylinder_inside_start = InsideStart::start;
  Outcome cylinder_start_on = Outcome::hit;
  StartNormal cylinder_start_normal = StartNormal::outward;
  RimNormal cylinder_rim = RimNormal::side;
  Outcome cylinder_tangent = Outcome::miss;
  float cylinder_parallel = 0;

  InsideStart convex_inside_start = InsideStart::miss;
  NormalLength convex_normal = NormalLength::as_given;
  Outcome convex_tangent = Outcome::miss;
  float convex_parallel = 0;
  StartNormal start_normal = StartNormal::outward;

  float segment_convergence = 0;

  TouchingVertices polygon_touching = TouchingVertices::kept;
  OnPlane polygon_on_plane = OnPlane::on;
  Closing polygon_closing = Closing::open;

  Touching bounds_touching = Touching::overlap;
  InvertedBounds bounds_inverted = InvertedBounds::empty;
  Touching capsule_touching = Touching::overlap;
  Touching capsule_surface = Touching::overlap;
  Touching contact_touching = Touching::overlap;
  ContactNormal contact_normal = ContactNormal::b_to_a;
  Coincident contact_coincident = Coincident::positive_x;
  float contact_convergence = 0;
  FrustumTest frustum_intersects = FrustumTest::p_vertex;
  Touching frustum_touching = Touching::overlap;
  ShortVector vector_short = ShortVector::zero;
  SingularBasis transform_singular = SingularBasis::none;
  Outcome transform_normal_overflow = Outcome::miss;

  BoxInterior shape_interior = BoxInterior::solid;
  Outcome cast_touching = Outcome::hit;
  CastStart cast_inside_start = CastStart::start;
  Outcome ray_touching = Outcome::hit;
  InsideStart ray_inside_start = InsideStart::start;
  Outcome triangle_edge_on = Outcome::hit;
  Sides triangle_sides = Sides::both;
  float solver_margin = 0;
  float solver_tolerance = 0;
  float solver_relative_tolerance = 0;

  Touching classify_touching = Touching::overlap;
  Boundary classify_enclosure = Boundary::included;
  SideTouching side_touching = SideTouching::crossing;
  Culling frustum_test = Culling::plane_by_plane;
  FrustumNormals frustum_normals = FrustumNormals::unit;
  float looseness = usual_looseness;
  BoxRounding sphere_rounding = BoxRounding::outward;

  MeshSurface mesh_surface = MeshSurface::included;
  MeshInside mesh_inside = MeshInside::even_odd;

  float approximate_length = 0;
  float approximate_angle = 0;  ///< In radians.

  friend bool operator==(const Conventions&, const Conventions&) = default;
};

/// `conventions` without the spec's cutoffs, each of which gives up on an answer that exists, and
/// without its arbitrary normal for coincident centres (JUDGE-9).
inline Conventions without_cutoffs(Conventions conventions) {
  Tolerances& tolerances = conventions.tolerances;
  tolerances.ray_parallel = 0;
  tolerances.plane_parallel = 0;
  tolerances.triangle_start = 0;
  tolerances.short_segment = 0;
  tolerances.point_segment = 0;
  tolerances.hull_triple = 0;
  tolerances.normalize_floor = 0;
  tolerances.normal_floor = 0;
  tolerances.zoom_floor = 0;
  conventions.transform_normal_overflow = Outcome::hit;
  if (conventions.contact_coincident == Coincident::positive_x) {
    conventions.contact_coincident = Coincident::any_unit;
  }
  return conventions;
}

}  // namespace plumbline::oracle
