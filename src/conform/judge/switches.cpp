#include <fmt/format.h>

#include <algorithm>

#include "conform/judge/profile.hpp"

namespace plumbline::conform {
namespace {

using oracle::Conventions;
using Names = std::vector<std::string_view>;

/// `choices` name the enumerators, in their order.
template <class Enum>
Switch choice(std::string_view name, Enum Conventions::*field, Names choices,
              Names operations = {}) {
  return {name, std::move(choices),
          [field](const Conventions& all) { return static_cast<double>(all.*field); },
          [field](Conventions& all, double index) {
            all.*field = static_cast<Enum>(static_cast<int>(index));
          },
          std::move(operations)};
}

Switch outcome(std::string_view name, oracle::Outcome Conventions::*field, Names operations) {
  return choice(name, field, {"miss", "hit"}, std::move(operations));
}

Switch cutoff(std::string_view name, float Conventions::*field, Names operations = {}) {
  return {name,
          {},
          [field](const Conventions& all) { return all.*field; },
          [field](Conventions& all, double value) { all.*field = static_cast<float>(value); },
          std::move(operations)};
}

Switch tolerance(std::string_view name, float Tolerances::*field, Names operations) {
  return {name,
          {},
          [field](const Conventions& all) { return all.tolerances.*field; },
          [field](Conventions& all, double value) {
            all.tolerances.*field = static_cast<float>(value);
          },
          std::move(operations)};
}

Switch with_role(Switch::Role role, Switch which) {
  which.role = role;
  if (which.is_claim()) which.usual = 0;
  return which;
}

Switch waiving(std::string_view word, Switch which) {
  which.waiver = word;
  return which;
}

/// For a cutoff on a length, or on a product of lengths.
Switch absolute(Switch which) {
  which.ceiling = greatest_length;
  return which;
}

/// For a number that is compared with a squared length.
Switch on_a_square(Switch which) {
  which.usual *= which.usual;
  return absolute(std::move(which));
}

/// JUDGE-16.
Switch looseness(Names operations) {
  Switch which = with_role(Switch::Role::caution,
                           cutoff("looseness", &Conventions::looseness, std::move(operations)));
  which.least = 1;
  which.usual = oracle::usual_looseness;
  which.ceiling = greatest_looseness;
  return which;
}

}  // namespace

std::span<const Switch> switches() {
  using Role = Switch::Role;
  constexpr std::string_view ray_triangle = "geometry3d.ray_intersects_triangle";
  constexpr std::string_view segment_triangle = "geometry3d.segment_intersects_triangle";
  constexpr std::string_view sphere = "geometry3d.segment_intersects_sphere";
  constexpr std::string_view cylinder = "geometry3d.segment_intersects_cylinder";
  constexpr std::string_view convex = "geometry3d.segment_intersects_convex";
  constexpr std::string_view corners = "geometry3d.compute_convex_mesh_points";
  constexpr std::string_view clip = "geometry3d.clip_polygon";
  constexpr std::string_view mesh_rays = "mesh.rays";
  constexpr std::string_view mesh_overlaps = "mesh.overlap_*";
  constexpr std::string_view mesh_casts = "mesh.cast_*";
  static const Names casts{"cast.*", mesh_casts};
  static const Names triangles{ray_triangle, segment_triangle};
  static const Names planes{"plane.intersects_ray", "plane.intersects_segment"};
  static const Names solids{sphere, cylinder, convex};
  static const Names solved{"overlap.*", "distance.*", "penetration.*", "cast.*",
                            "ray.*",     "closest.*",  mesh_overlaps,   mesh_casts};
  static const Names iterated = [] {
    Names names = solved;
    names.emplace_back("hull.build");
    return names;
  }();
  static const Names culled{"classify.sphere_frustum",  "classify.bounds_frustum",
                            "classify.box_frustum",     "classify.frustum_sphere",
                            "classify.frustum_bounds",  "classify.frustum_box",
                            "classify.frustum_frustum", "classify.frustum_triangle"};

  static const std::vector<Switch> all{
      tolerance("ray_parallel", &Tolerances::ray_parallel, {ray_triangle}),
      tolerance("plane_parallel", &Tolerances::plane_parallel, planes),
      tolerance("triangle_start", &Tolerances::triangle_start, triangles),
      absolute(tolerance("short_segment", &Tolerances::short_segment, solids)),
      on_a_square(tolerance("point_segment", &Tolerances::point_segment,
                            {"geometry3d.get_closest_point_to_segment",
                             "geometry3d.get_closest_point_to_segment_uncapped"})),
      absolute(tolerance("clip_band", &Tolerances::clip_band, {clip})),
      absolute(tolerance("hull_band", &Tolerances::hull_band, {corners})),
      tolerance("hull_triple", &Tolerances::hull_triple, {corners}),
      tolerance("aabb_approx", &Tolerances::aabb_approx, {"aabb.is_equal_approx"}),
      absolute(tolerance("capsule_approx", &Tolerances::capsule_approx, {"capsule.equals"})),
      on_a_square(
          tolerance("normalize_floor", &Tolerances::normalize_floor, {"vector.normalize_safe"})),
      on_a_square(
          tolerance("normal_floor", &Tolerances::normal_floor, {"transform.try_transform_normal"})),
      tolerance("zoom_floor", &Tolerances::zoom_floor, {"frustum.from_camera_2d"}),

      choice("aabb_touching", &Conventions::aabb_touching, {"apart", "overlap"},
             {"aabb.intersects"}),
      choice("aabb_end_face", &Conventions::aabb_end_face, {"included", "excluded"},
             {"aabb.has_point"}),
      choice("aabb_enclosure", &Conventions::aabb_enclosure, {"closed", "open at end", "open"},
             {"aabb.encloses"}),
      choice("aabb_disjoint", &Conventions::aabb_disjoint, {"zero", "inverted"},
             {"aabb.intersection"}),
      choice("aabb_plane_contact", &Conventions::aabb_plane_contact,
             {"positive side", "negative side", "both sides", "neither side"},
             {"aabb.intersects_plane"}),
      absolute(
          cutoff("aabb_plane_reach", &Conventions::aabb_plane_reach, {"aabb.intersects_plane"})),
      choice("aabb_bad_index", &Conventions::aabb_bad_index, {"error", "zero"},
             {"aabb.get_endpoint"}),
      choice("aabb_text", &Conventions::aabb_text, {"spec", "own"}, {"aabb.to_string"}),
      absolute(
          cutoff("aabb_reach", &Conventions::aabb_reach, {"aabb.has_point", "bounds.contains"})),
      choice("aabb_interior", &Conventions::aabb_interior, {"solid", "hollow"},
             {"aabb.intersects_segment", "bounds.closest_point", "contact.sphere_vs_box"}),
      waiving("any", choice("aabb_rounding", &Conventions::aabb_rounding, {"outward", "any"},
                            {"aabb.expand", "aabb.merge", "bounds.merge", "capsule.to_bounds",
                             "bounds.from_points", "bounds.transformed"})),

      with_role(Role::direction, choice("plane_winding", &Conventions::plane_winding,
                                        {"clockwise", "counterclockwise"}, {"plane.from_points"})),
      waiving("any", choice("plane_degenerate", &Conventions::plane_degenerate,
                            {"zero", "not finite", "any"},
                            {"plane.from_points", "plane.normalized", "plane.distance_to",
                             "plane.project", "plane.intersects_ray", "plane.intersects_segment",
                             "aabb.intersects_plane", clip, "frustum.from_matrix"})),
      choice("plane_lying_in", &Conventions::plane_lying_in, {"miss", "start"}, planes),
      outcome("plane_start_on", &Conventions::plane_start_on, planes),
      absolute(cutoff("plane_denominator", &Conventions::plane_denominator, planes)),
      cutoff("plane_reach", &Conventions::plane_reach, planes),

      outcome("triangle_start_on", &Conventions::triangle_start_on, triangles),
      outcome("triangle_end_on", &Conventions::triangle_end_on, {segment_triangle}),
      outcome("ray_behind", &Conventions::ray_behind,
              {ray_triangle, "plane.intersects_ray", "ray.triangle"}),
      absolute(cutoff("triangle_determinant", &Conventions::triangle_determinant, triangles)),
      choice("triangle_direction", &Conventions::triangle_direction, {"as given", "unit"},
             triangles),
      cutoff("triangle_edge", &Conventions::triangle_edge, triangles),
      with_role(Role::claim,
                waiving("quantized", choice("triangle_corners", &Conventions::triangle_corners,
                                            {"as given", "quantized"}, triangles))),
      waiving("from unit edges", choice("triangle_weights", &Conventions::triangle_weights,
                                        {"from products", "from unit edges"}, triangles)),

      choice("sphere_inside_start", &Conventions::sphere_inside_start, {"miss", "start", "exit"},
             {sphere}),
      outcome("sphere_tangent", &Conventions::sphere_tangent, {sphere}),
      with_role(Role::direction, choice("exit_normal", &Conventions::exit_normal,
                                        {"outward", "inward"}, {sphere, cylinder, "ray.*"})),

      choice("cylinder_inside_start", &Conventions::cylinder_inside_start,
             {"miss", "start", "exit"}, {cylinder}),
      // These two differ only with another cylinder_inside_start. On a tie, probe takes the first.
      waiving("any", choice("cylinder_start_normal", &Conventions::cylinder_start_normal,
                            {"outward", "any"}, {cylinder})),
      outcome("cylinder_start_on", &Conventions::cylinder_start_on, {cylinder}),
      choice("cylinder_rim", &Conventions::cylinder_rim, {"side", "cap", "any"}, {cylinder}),
      outcome("cylinder_tangent", &Conventions::cylinder_tangent, {cylinder}),
      cutoff("cylinder_parallel", &Conventions::cylinder_parallel, {cylinder}),

      choice("convex_inside_start", &Conventions::convex_inside_start, {"miss", "start", "exit"},
             {convex}),
      choice("convex_normal", &Conventions::convex_normal, {"as given", "unit"}, {convex}),
      outcome("convex_tangent", &Conventions::convex_tangent, {convex}),
      cutoff("convex_parallel", &Conventions::convex_parallel, {convex}),
      waiving("any", choice("start_normal", &Conventions::start_normal, {"outward", "any"},
                            {sphere, cylinder, convex, "cast.*", "ray.*", mesh_casts})),

      with_role(Role::claim, cutoff("segment_convergence", &Conventions::segment_convergence,
                                    {"geometry3d.get_closest_points_between_segments"})),

      choice("polygon_touching", &Conventions::polygon_touching, {"kept", "dropped"}, {clip}),
      choice("polygon_on_plane", &Conventions::polygon_on_plane, {"on", "inside"}, {clip}),
      choice("polygon_closing", &Conventions::polygon_closing, {"open", "repeated"}, {clip}),

      choice("bounds_touching", &Conventions::bounds_touching, {"apart", "overlap"},
             {"bounds.overlaps"}),
      choice("bounds_inverted", &Conventions::bounds_inverted, {"empty", "unchecked"},
             {"bounds.merge", "bounds.overlaps", "contact.sphere_vs_box", "frustum.intersects"}),
      choice("capsule_surface", &Conventions::capsule_surface, {"excluded", "included"},
             {"capsule.contains"}),
      choice("capsule_touching", &Conventions::capsule_touching, {"apart", "overlap"},
             {"capsule.intersects_capsule", "capsule.intersects_sphere"}),
      choice("contact_touching", &Conventions::contact_touching, {"apart", "overlap"},
             {"contact.*", "overlap.*", "penetration.*", mesh_overlaps}),
      with_role(Role::direction,
                choice("contact_normal", &Conventions::contact_normal, {"b to a", "a to b"},
                       {"contact.*", "penetration.*", "cast.*", mesh_casts})),
      choice("contact_coincident", &Conventions::contact_coincident,
             {"positive x", "any unit", "zero"}, {"contact.sphere_vs_sphere"}),
      with_role(Role::claim, cutoff("contact_convergence", &Conventions::contact_convergence,
                                    {"contact.sphere_vs_box"})),
      choice("frustum_touching", &Conventions::frustum_touching, {"apart", "overlap"},
             {"frustum.intersects"}),
      choice("frustum_intersects", &Conventions::frustum_intersects, {"p-vertex", "overlap"},
             {"frustum.intersects"}),
      choice("vector_short", &Conventions::vector_short,
             {"zero", "positive x", "not finite", "error"},
             {"vector.normalize_safe", "vector.project", "vector.reflect"}),
      waiving("any point", choice("transform_singular", &Conventions::transform_singular,
                                  {"none", "any point", "not finite", "error"},
                                  {"transform.to_local", "transform.try_transform_normal"})),
      outcome("transform_normal_overflow", &Conventions::transform_normal_overflow,
              {"transform.try_transform_normal"}),

      choice("shape_interior", &Conventions::shape_interior, {"solid", "hollow"}, {"closest.*"}),
      outcome("cast_touching", &Conventions::cast_touching, casts),
      choice("cast_inside_start", &Conventions::cast_inside_start,
             {"start", "miss", "miss if leaving"}, casts),
      // The first excuses only some of the misses that the second does. On a tie, probe takes it.
      outcome("triangle_edge_on", &Conventions::triangle_edge_on, {"ray.triangle", mesh_rays}),
      outcome("ray_touching", &Conventions::ray_touching, {"ray.*", mesh_rays}),
      choice("ray_inside_start", &Conventions::ray_inside_start, {"miss", "start", "exit"},
             {"ray.*", mesh_rays}),
      choice("triangle_sides", &Conventions::triangle_sides, {"both", "front", "back"},
             {"ray.triangle", mesh_rays}),
      with_role(Role::solver, cutoff("solver_margin", &Conventions::solver_margin, solved)),
      with_role(Role::solver, cutoff("solver_tolerance", &Conventions::solver_tolerance, iterated)),
      with_role(Role::solver,
                cutoff("solver_relative_tolerance", &Conventions::solver_relative_tolerance,
                       {"distance.*", "penetration.*", "closest.*"})),

      choice("classify_touching", &Conventions::classify_touching, {"apart", "overlap"},
             {"classify.*"}),
      choice("classify_enclosure", &Conventions::classify_enclosure, {"closed", "open"},
             {"classify.*"}),
      choice("side_touching", &Conventions::side_touching,
             {"crossing", "front", "back", "own side"}, {"side.*"}),
      with_role(Role::caution, choice("frustum_test", &Conventions::frustum_test,
                                      {"plane by plane", "exact"}, culled)),
      choice("frustum_normals", &Conventions::frustum_normals, {"unit", "any length"},
             {"frustum.from_matrix"}),
      looseness({"sphere.*", "bounds.from_points", "bounds.transformed"}),
      waiving("any", choice("sphere_rounding", &Conventions::sphere_rounding, {"outward", "any"},
                            {"sphere.*"})),

      waiving("either", choice("mesh_surface", &Conventions::mesh_surface,
                               {"included", "excluded", "either"}, {"mesh.contains"})),
      choice("mesh_inside", &Conventions::mesh_inside, {"even-odd", "winding"}, {"mesh.contains"}),

      with_role(Role::approximation,
                cutoff("approximate_length", &Conventions::approximate_length)),
      with_role(Role::approximation, cutoff("approximate_angle", &Conventions::approximate_angle)),
  };
  return all;
}

bool is_named_by(std::string_view name, const Operation& operation) {
  if (!name.ends_with(".*") && !name.ends_with("_*")) return operation.name == name;
  return operation.name.starts_with(name.substr(0, name.size() - 1));
}

bool Switch::bears_on(const Operation& operation) const {
  return operations.empty() || std::ranges::any_of(operations, [&](std::string_view each) {
           return is_named_by(each, operation);
         });
}

Conventions Switch::with(Conventions conventions, double value) const {
  set(conventions, value);
  return conventions;
}

std::string Switch::setting(double value) const {
  if (choices.empty()) return fmt::format("{} = {}", name, static_cast<float>(value));
  return fmt::format("{} = \"{}\"", name, choices.at(static_cast<std::size_t>(value)));
}

Conventions honoured(Conventions conventions) {
  for (const Switch& each : switches()) {
    if (each.choices.empty() && each.get(conventions) > each.ceiling) {
      each.set(conventions, each.ceiling);
    }
  }
  return conventions;
}

Conventions directions_of(const Operation& operation, const Conventions& own) {
  Conventions directions;
  for (const Switch& each : switches()) {
    if (each.binds() && each.bears_on(operation)) {
      each.set(directions, each.get(own));
    }
  }
  return directions;
}

}  // namespace plumbline::conform
