#include "test_support/second_opinion.hpp"

#include <functional>
#include <map>
#include <stdexcept>
#include <tuple>
#include <type_traits>
#include <utility>

#include "conform/catalog/catalog.hpp"
#include "conform/catalog/shape_family.hpp"
#include "conform/findings/mesh_parts.hpp"
#include "conform/operations/queries.hpp"
#include "conform/operations/shape_types.hpp"
#include "conform/operations/volume_types.hpp"
#include "oracle/cgal/aabb.hpp"
#include "oracle/cgal/bounds.hpp"
#include "oracle/cgal/capsule.hpp"
#include "oracle/cgal/cast.hpp"
#include "oracle/cgal/classify.hpp"
#include "oracle/cgal/collision.hpp"
#include "oracle/cgal/contact.hpp"
#include "oracle/cgal/convex.hpp"
#include "oracle/cgal/cylinder.hpp"
#include "oracle/cgal/delaunay.hpp"
#include "oracle/cgal/enclosure.hpp"
#include "oracle/cgal/frustum.hpp"
#include "oracle/cgal/hull_build.hpp"
#include "oracle/cgal/mesh.hpp"
#include "oracle/cgal/plane.hpp"
#include "oracle/cgal/polygon.hpp"
#include "oracle/cgal/ray.hpp"
#include "oracle/cgal/segment.hpp"
#include "oracle/cgal/shape.hpp"
#include "oracle/cgal/side.hpp"
#include "oracle/cgal/sphere.hpp"
#include "oracle/cgal/transform.hpp"
#include "oracle/cgal/triangle.hpp"
#include "oracle/cgal/vector.hpp"
#include "test_support/cgal_polytopes.hpp"

namespace plumbline::peers {
namespace {

namespace cgal = oracle::cgal;
using cgal::Objection;
using conform::Reply;
using conform::Value;

/// Calls `function` with each of `values` unpacked as its parameter's type.
template <class Result, class... Parameters>
Result call_unpacked(const std::function<Result(Parameters...)>& function,
                     const Value::Items& values) {
  if (values.size() != sizeof...(Parameters)) {
    throw std::logic_error("the function does not have the operation's signature");
  }
  auto value = values.begin();
  // The braces make the order of unpacking left to right.
  return std::apply(function, std::tuple<std::decay_t<Parameters>...>{
                                  conform::Wire<std::decay_t<Parameters>>::unpack(*value++)...});
}

/// How one operation gets its opinion, or else why it has none.
struct Method {
  std::function<Objection(const Value& args, const Value& answer)> object_to{};
  bool expects_errors = false;
  std::string_view reason{};
  bool is_slow = false;
};

Objection check_bool(const Value& answer, bool decision) {
  if (decision == conform::Wire<bool>::unpack(answer)) return std::nullopt;
  return decision ? "the answer is false, and CGAL has true"
                  : "the answer is true, and CGAL has false";
}

/// `decide` takes the arguments, and returns the bool.
template <class Decide>
Method decides(Decide decide) {
  return {[typed = std::function(decide)](const Value& args, const Value& answer) {
    return check_bool(answer, call_unpacked(typed, args.items()));
  }};
}

/// `check` takes the arguments and then the answer, and returns an Objection.
template <class Check>
Method checks(Check check) {
  return {[typed = std::function(check)](const Value& args, const Value& answer) {
    Value::Items values = args.items();
    values.push_back(answer);
    return call_unpacked(typed, values);
  }};
}

/// The same, where the answer is an OrError.
template <class Check>
Method checks_with_errors(Check check) {
  return {checks(check).object_to, true};
}

Method no_opinion(std::string_view reason) { return {.reason = reason}; }

class Methods {
 public:
  void add(std::string_view name, Method method) {
    const conform::Operation* operation = conform::find_operation(name);
    if (operation == nullptr || !methods_.emplace(operation->name, std::move(method)).second) {
      throw std::logic_error(std::string(name) + " is no operation, or comes twice");
    }
  }

  const Method& of(const conform::Operation& operation) const {
    static const Method unlisted;
    const auto found = methods_.find(operation.name);
    return found == methods_.end() ? unlisted : found->second;
  }

 private:
  std::map<std::string_view, Method> methods_;
};

void add_boxes(Methods& all) {
  all.add("aabb.encloses", decides(cgal::aabb::encloses));
  all.add("aabb.intersects", decides(cgal::aabb::intersects));
  all.add("aabb.intersects_plane", decides(cgal::aabb::intersects_plane));
  all.add("aabb.intersects_segment", decides(cgal::aabb::intersects_segment));
  all.add("aabb.has_point", no_opinion("Its domain includes NaN, which no exact number is."));
  all.add("aabb.is_equal_approx", no_opinion("Its decision is defined by binary32 roundings."));
  all.add("bounds.closest_point", checks(cgal::bounds::closest_point));
  all.add("bounds.contains", decides(cgal::bounds::contains));
  all.add("bounds.overlaps", decides(cgal::bounds::overlaps));
}

void add_capsules_and_contacts(Methods& all) {
  all.add("capsule.axis", checks(cgal::capsule::axis));
  all.add("capsule.center", checks(cgal::capsule::center));
  all.add("capsule.closest_point", checks(cgal::capsule::closest_point));
  all.add("capsule.contains", decides(cgal::capsule::contains));
  all.add("capsule.distance", checks(cgal::capsule::distance));
  all.add("capsule.equals", decides(cgal::capsule::equals));
  all.add("capsule.from_axis_aligned", checks(cgal::capsule::from_axis_aligned));
  all.add("capsule.height", checks(cgal::capsule::height));
  all.add("capsule.intersects_capsule", decides(cgal::capsule::intersects_capsule));
  all.add("capsule.intersects_sphere", decides(cgal::capsule::intersects_sphere));
  all.add("capsule.volume", checks(cgal::capsule::volume));
  all.add("contact.sphere_vs_box", checks(cgal::contact::sphere_vs_box));
  all.add("contact.sphere_vs_sphere", checks(cgal::contact::sphere_vs_sphere));
}

void add_geometry3d(Methods& all) {
  all.add("geometry3d.build_capsule_planes", checks_with_errors(cgal::convex::capsule_planes));
  all.add("geometry3d.build_cylinder_planes", checks_with_errors(cgal::convex::cylinder_planes));
  all.add("geometry3d.clip_polygon", checks(cgal::polygon::clip));
  all.add("geometry3d.compute_convex_mesh_points", checks_with_errors(cgal::convex::mesh_points));
  all.add("geometry3d.get_closest_point_to_segment", checks(cgal::segment::closest_point));
  all.add("geometry3d.get_closest_point_to_segment_uncapped",
          checks(cgal::segment::closest_point_uncapped));
  all.add("geometry3d.get_closest_points_between_segments", checks(cgal::segment::closest_points));
  all.add("geometry3d.get_triangle_barycentric_coords", checks(cgal::triangle::barycentric_coords));
  all.add("geometry3d.ray_intersects_triangle", checks(cgal::triangle::ray_intersects));
  all.add("geometry3d.segment_intersects_convex", checks(cgal::convex::segment_intersects));
  all.add("geometry3d.segment_intersects_cylinder", checks(cgal::cylinder::segment_intersects));
  all.add("geometry3d.segment_intersects_sphere", checks(cgal::sphere::segment_intersects));
  all.add("geometry3d.segment_intersects_triangle", checks(cgal::triangle::segment_intersects));
  all.add("geometry3d.tetrahedralize_delaunay", checks_with_errors(cgal::delaunay::tetrahedralize));
}

void add_planes_and_frusta(Methods& all) {
  all.add("frustum.from_camera", checks_with_errors(cgal::frustum::from_camera));
  all.add("frustum.from_camera_2d", checks(cgal::frustum::from_camera_2d));
  all.add("frustum.from_matrix", checks(cgal::frustum::from_matrix));
  all.add("frustum.intersects", decides(cgal::frustum::intersects));
  all.add("frustum.overlaps", decides(cgal::frustum::overlaps));
  all.add("plane.distance_to", checks(cgal::plane::distance_to));
  all.add("plane.from_points", checks(cgal::plane::from_points));
  all.add("plane.intersects_ray", checks(cgal::plane::intersects_ray));
  all.add("plane.intersects_segment", checks(cgal::plane::intersects_segment));
  all.add("plane.normalized", checks(cgal::plane::normalized));
  all.add("plane.project", checks(cgal::plane::project));
}

void add_algebra(Methods& all) {
  all.add("quat.rotate", checks(cgal::vector::rotate));
  all.add("transform.from_trs", checks(cgal::transform::from_trs));
  all.add("transform.to_global", checks(cgal::transform::to_global));
  all.add("transform.to_local", checks(cgal::transform::to_local));
  all.add("transform.try_transform_normal", checks(cgal::transform::try_transform_normal));
  all.add("vector.angle", checks(cgal::vector::angle));
  all.add("vector.cross", checks(cgal::vector::cross_product));
  all.add("vector.dot", checks(cgal::vector::dot_product));
  all.add("vector.length_sq", checks(cgal::vector::length_sq));
  all.add("vector.lerp", checks(cgal::vector::lerp));
  all.add("vector.normalize_safe", checks(cgal::vector::normalize_safe));
  all.add("vector.project", checks(cgal::vector::project));
  all.add("vector.reflect", checks(cgal::vector::reflect));
}

template <class T>
T as(const Value& value) {
  return conform::Wire<T>::unpack(value);
}

template <class Variant>
Variant as(const conform::Alternative<Variant>& shape, const Value& value) {
  return conform::ArgumentWire<Variant>::unpack(value, shape.index);
}

/// `check` takes CGAL's algorithms on polytopes, the values of the arguments, and the answer.
template <class Check>
Method solves(Check check) {
  const auto object_to = [check](const Value& args, const Value& answer) {
    return check(cgal_polytopes(), args.items(), answer);
  };
  return {.object_to = object_to, .is_slow = true};
}

void add_pair(Methods& all, const conform::Alternative<oracle::Shape>& a,
              const conform::Alternative<oracle::Shape>& b) {
  const auto add = [&](std::string_view query, auto check) {
    all.add(conform::catalog::name_for(query, a, b), solves(check));
  };
  add("overlap", [=](const auto& polytopes, const auto& args, const Value& answer) {
    return check_bool(answer, cgal::collision::overlap(polytopes, as(a, args[0]), as(b, args[1])));
  });
  add("distance", [=](const auto& polytopes, const auto& args, const Value& answer) {
    return cgal::collision::distance(polytopes, as(a, args[0]), as(b, args[1]),
                                     as<cgal::collision::DistanceAnswer>(answer));
  });
  add("penetration", [=](const auto& polytopes, const auto& args, const Value& answer) {
    return cgal::collision::penetration(polytopes, as(a, args[0]), as(b, args[1]),
                                        as<cgal::collision::PenetrationAnswer>(answer));
  });
  add("cast", [=](const auto& polytopes, const auto& args, const Value& answer) {
    return cgal::cast::first_impact(polytopes, as(a, args[0]), as(b, args[1]), as<Vec3>(args[2]),
                                    as<cgal::cast::Answer>(answer));
  });
}

void add_convex_shapes(Methods& all) {
  for (const auto& [a, b] : conform::pairs_of<oracle::Shape>()) add_pair(all, a, b);
  for (const auto& shape : conform::alternatives<oracle::Shape>()) {
    all.add(conform::catalog::name_for("closest", shape),
            solves([=](const auto& polytopes, const auto& args, const Value& answer) {
              return cgal::shape::closest(polytopes, as<Vec3>(args[0]), as(shape, args[1]),
                                          as<oracle::Point>(answer));
            }));
  }
  for (const auto& shape : conform::alternatives<cgal::ray::Target>()) {
    all.add(conform::catalog::name_for("ray", shape),
            solves([=](const auto& polytopes, const auto& args, const Value& answer) {
              return cgal::ray::first_point(polytopes, as<Vec3>(args[0]), as<Vec3>(args[1]),
                                            as(shape, args[2]), as<conform::Limit>(args[3]),
                                            as<cgal::ray::Answer>(answer));
            }));
  }
}

/// The oracle gives a word, and never the bool that another engine may.
template <class Word>
Objection check_word(const Value& answer, Word word) {
  using Answer = std::variant<Word, bool>;
  if (as<Answer>(answer) == Answer(word)) return std::nullopt;
  return "CGAL has " + std::get<std::string>(conform::Wire<Word>::pack(word).data);
}

void add_classifications(Methods& all) {
  for (const auto& a : conform::alternatives<cgal::classify::Volume>()) {
    for (const auto& b : conform::alternatives<cgal::classify::Subject>()) {
      all.add(conform::catalog::name_for("classify", a, b),
              solves([=](const auto& polytopes, const auto& args, const Value& answer) {
                return check_word(
                    answer, cgal::classify::containment(polytopes, as(a, args[0]), as(b, args[1])));
              }));
    }
  }
  for (const auto& shape : conform::alternatives<cgal::side::Subject>()) {
    const auto object_to = [=](const Value& args, const Value& answer) {
      const Value::Items& items = args.items();
      return check_word(answer, cgal::side::of_plane(as<Plane>(items[0]), as(shape, items[1])));
    };
    all.add(conform::catalog::name_for("side", shape),
            {.object_to = object_to, .is_slow = shape.type.name == "frustum"});
  }
}

void add_enclosures(Methods& all) {
  all.add("bounds.from_points", checks_with_errors(cgal::enclosure::bounds_from_points));
  all.add("bounds.transformed", checks(cgal::enclosure::bounds_transformed));
  all.add("sphere.merge", checks(cgal::enclosure::merge));
  all.add("sphere.transformed", checks(cgal::enclosure::sphere_transformed));
  Method smallest_sphere = checks_with_errors(
      [](const std::vector<Vec3>& points, const cgal::OrError<oracle::SphereAnswer>& answer) {
        return cgal::enclosure::sphere_from_points(cgal_polytopes(), points, answer);
      });
  smallest_sphere.is_slow = true;
  all.add("sphere.from_points", std::move(smallest_sphere));
}

/// `check` takes the mesh, the parts of one query, and its entry of the result.
template <class Check>
Method checks_each(Check check) {
  const auto object_to = [check](const Value& args, const Value& answer) -> Objection {
    const auto mesh = as<oracle::MeshData>(args.items().front());
    const std::size_t count = conform::query_count(args);
    const bool is_refused = !conform::all_finite(args.items().front()) ||
                            !conform::has_valid_indices(mesh) ||
                            args.items().at(1).items().size() != args.items().back().items().size();
    if (answer.is_null() != is_refused) return "only one of the two is an error";
    if (is_refused) return std::nullopt;
    if (answer.items().size() != count) return "the answer has the wrong length";
    for (std::size_t i = 0; i < count; ++i) {
      if (auto objection = check(mesh, conform::query_at(args, i).items(), answer.items()[i])) {
        return "query " + std::to_string(i) + ": " + *objection;
      }
    }
    return std::nullopt;
  };
  return {.object_to = object_to, .expects_errors = true, .is_slow = true};
}

template <class Solid>
void add_mesh_and(Methods& all) {
  const std::string name(conform::Layout<Solid>::name);
  all.add("mesh.overlap_" + name,
          checks_each([](const auto& mesh, const auto& query, const Value& entry) {
            return check_bool(entry,
                              cgal::mesh::overlap(cgal_polytopes(), mesh, as<Solid>(query[0])));
          }));
  all.add("mesh.cast_" + name,
          checks_each([](const auto& mesh, const auto& query, const Value& entry) {
            return cgal::mesh::first_impact(cgal_polytopes(), mesh, as<Solid>(query[0]),
                                            as<Vec3>(query[1]), as<cgal::mesh::CastAnswer>(entry));
          }));
}

void add_meshes(Methods& all) {
  all.add("mesh.rays", checks_each([](const auto& mesh, const auto& query, const Value& entry) {
            const auto [from, dir, max_t] = as<conform::MeshRay>(query[0]);
            return cgal::mesh::first_hit(mesh, from, dir, max_t, as<cgal::mesh::RayAnswer>(entry));
          }));
  all.add("mesh.closest", checks_each([](const auto& mesh, const auto& query, const Value& entry) {
            return cgal::mesh::closest(mesh, as<Vec3>(query[0]), as<oracle::Point>(entry));
          }));
  all.add("mesh.contains", checks_each([](const auto& mesh, const auto& query, const Value& entry) {
            return check_bool(entry, cgal::mesh::contains(mesh, as<Vec3>(query[0])));
          }));
  add_mesh_and<Sphere>(all);
  add_mesh_and<Capsule>(all);
  add_mesh_and<Box>(all);
  const auto object_to_hull = [](const Value& args, const Value& answer) -> Objection {
    if (answer.is_null() == conform::all_finite(args)) return "only one of the two is an error";
    if (answer.is_null()) return std::nullopt;
    return cgal::hull_build::build(cgal_polytopes(), as<std::vector<Vec3>>(args.items().front()),
                                   as<cgal::hull_build::Answer>(answer));
  };
  all.add("hull.build", {.object_to = object_to_hull, .expects_errors = true, .is_slow = true});
}

const Method& method_of(const conform::Operation& operation) {
  static const Methods methods = [] {
    Methods all;
    add_boxes(all);
    add_capsules_and_contacts(all);
    add_geometry3d(all);
    add_planes_and_frusta(all);
    add_algebra(all);
    add_convex_shapes(all);
    add_classifications(all);
    add_enclosures(all);
    add_meshes(all);
    return all;
  }();
  return methods.of(operation);
}

Objection objection_to(const Method& method, const Value& args, const Reply& reply) {
  const bool is_error = reply.status == Reply::Status::error;
  if (is_error && !method.expects_errors) return "the answer is an error, and CGAL has a result";
  try {
    return method.object_to(args, is_error ? Value{} : reply.result);
  } catch (const std::exception& failure) {
    // Such as a precondition of CGAL's. It is a finding, and the caller can show its case.
    return std::string("the second opinion failed: ") + failure.what();
  }
}

}  // namespace

Opinion second_opinion(const conform::Case& request) {
  // The oracle is not asked for an answer that nothing would check.
  return second_opinion(
      request, has_second_opinion(*request.operation) ? conform::ask_oracle(request) : Reply{});
}

Opinion second_opinion(const conform::Case& request, const Reply& reply) {
  const Method& method = method_of(*request.operation);
  if (!method.object_to) return {Opinion::Kind::none, std::string(method.reason)};
  if (reply.status != Reply::Status::result && reply.status != Reply::Status::error) {
    return {Opinion::Kind::none, reply.message};
  }
  const Objection objection = objection_to(method, request.args, reply);
  if (objection) return {Opinion::Kind::disagrees, *objection};
  return {Opinion::Kind::agrees};
}

bool has_second_opinion(const conform::Operation& operation) {
  return static_cast<bool>(method_of(operation).object_to);
}

bool has_slow_opinion(const conform::Operation& operation) { return method_of(operation).is_slow; }

std::string_view reason_for_no_opinion(const conform::Operation& operation) {
  return method_of(operation).reason;
}

}  // namespace plumbline::peers
