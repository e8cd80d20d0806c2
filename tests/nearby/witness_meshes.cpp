// A query on a mesh is the query on one triangle, asked of all of them (spec/mesh.md). So its
// conditions are those of that operation, at the query's own S.

#include <algorithm>
#include <string>

#include "conform/catalog/catalog.hpp"
#include "conform/operations/queries.hpp"
#include "tests/nearby/neighbours.hpp"
#include "tests/nearby/witness.hpp"

namespace plumbline::conform::nearby {
namespace {

/// One query of a request, and its entry of the answer.
class MeshTrial {
 public:
  MeshTrial(const Trial& whole, std::size_t index)
      : request(with_only_query(whole.request, index)),
        query(query_at(request.args, 0).items()),
        entry(whole.part(index)),
        share_(whole.share) {
    const Value::Items& mesh = whole.arg(0).items();
    for (const Value& indices : mesh[1].items()) {
      Value::Items corners;
      for (const Value& corner : indices.items()) {
        corners.push_back(mesh[0].items().at(static_cast<std::size_t>(integer(corner))));
      }
      count(largest_real(triangles.emplace_back(Value{std::move(corners)})));
    }
  }

  /// Makes S at least `size` (MESH-1).
  void count(Real size) { scale_ = std::max(scale_, size); }

  Real scale() const { return scale_; }
  Real step() const { return share_ * scale_; }

  /// Whether `answer` meets the conditions of another operation, at this S or its own if that is
  /// more.
  bool holds(std::string_view operation, Value::Items args, const Value& answer) const {
    const Case single{.operation = find_operation(operation), .args = {std::move(args)}};
    return meets_conditions({single, answer, share_, step(), scale_});
  }

  /// The operation of `group` on this query's shape and a triangle.
  std::string with_triangle(const std::string& group) const {
    const std::string& name = request.operation->name;
    return group + "." + name.substr(name.find('_') + 1) + "_triangle";
  }

  /// Whether `test` holds for the triangle that the entry names, or for any if it names none.
  bool holds_where_named(const auto& test) const {
    const Value& name = entry.items().back();
    if (name.is_null()) return std::ranges::any_of(triangles, test);
    return is_index(name, triangles.size()) &&
           test(triangles[static_cast<std::size_t>(integer(name))]);
  }

  Real distance_from(Vec point) const {
    Real nearest = plain::infinity<Real>;
    for (const Value& triangle : triangles) {
      const std::vector<Vec> corners = vecs(triangle);
      nearest = std::min(nearest, distance_to_triangle(point, corners[0], corners[1], corners[2]));
    }
    return nearest;
  }

  const Case request;
  const Value::Items query;
  const Value& entry;
  Value::Items triangles;

 private:
  Real share_;
  Real scale_ = 0x1p-126;  // A unit is never less than 2^-150 (JUDGE-1).
};

// The hit is one on its triangle, and the ray misses every triangle up to there.
bool mesh_ray_holds(MeshTrial& trial) {
  const Value::Items& ray = trial.query[0].items();
  const auto holds = [&](const Value& triangle, const Value& max_t, const Value& answer) {
    return trial.holds("ray.triangle", {ray[0], ray[1], triangle, max_t}, answer);
  };
  Value free_until = ray[2];
  if (!trial.entry.is_null()) {
    const Value::Items& hit = trial.entry.items();
    const Value impact{Value::Items{hit[0], hit[1], {}}};
    if (!trial.holds_where_named([&](const Value& each) { return holds(each, ray[2], impact); })) {
      return false;
    }
    if (free_until.is_null() || real(hit[0]) < real(free_until)) {
      free_until = {std::max(std::get<double>(hit[0].data), 0.0)};
    }
  }
  return std::ranges::all_of(trial.triangles,
                             [&](const Value& each) { return holds(each, free_until, {}); });
}

bool mesh_closest_holds(MeshTrial& trial) {
  const Vec point = vec(trial.query[0]);
  const Vec given = vec(trial.entry);
  trial.count(std::max(largest(point), largest(given)));
  return length(given - point) <= trial.distance_from(point) + trial.step() &&
         std::ranges::any_of(trial.triangles, [&](const Value& each) {
           return trial.holds("closest.triangle", {trial.query[0], each}, trial.entry);
         });
}

// The answer changes only at the surface.
bool mesh_contains_holds(MeshTrial& trial) {
  const Vec point = vec(trial.query[0]);
  trial.count(largest(point));
  return same(trial.entry, ask_library(trial.request).result.items().at(0)) ||
         trial.distance_from(point) <= trial.step();
}

bool mesh_overlap_holds(MeshTrial& trial) {
  const std::string operation = trial.with_triangle("overlap");
  const auto holds = [&](const Value& triangle) {
    return trial.holds(operation, {trial.query[0], triangle}, trial.entry);
  };
  return std::get<bool>(trial.entry.data) ? std::ranges::any_of(trial.triangles, holds)
                                          : std::ranges::all_of(trial.triangles, holds);
}

// As for a ray, but a shape may start deep in any number of triangles.
bool mesh_cast_holds(MeshTrial& trial) {
  const std::string operation = trial.with_triangle("cast");
  const auto holds = [&](const Value& triangle, const Point& motion, const Value& answer) {
    return trial.holds(operation, {trial.query[0], triangle, {motion}}, answer);
  };
  const Point motion = std::get<Point>(trial.query[1].data);
  trial.count(magnitude(motion));
  double t = 1;
  if (!trial.entry.is_null()) {
    const Value::Items& hit = trial.entry.items();
    const Value impact{Value::Items{hit[0], hit[1], hit[2]}};
    if (!trial.holds_where_named([&](const Value& each) { return holds(each, motion, impact); })) {
      return false;
    }
    t = std::clamp(std::get<double>(hit[0].data), 0.0, 1.0);
    Case shape_alone = trial.request;
    shape_alone.args.items().front() = {};
    trial.count(input_scale(shape_alone));
    if (t * (motion == Point{} ? trial.scale() : length(motion)) <= trial.step()) return true;
  }
  return std::ranges::all_of(trial.triangles,
                             [&](const Value& each) { return holds(each, motion * t, {}); });
}

template <bool (*holds)(MeshTrial&)>
bool each_query(const Trial& whole) {
  if (whole.answer.items().size() != query_count(whole.request.args)) return false;
  for (std::size_t i = 0; i < whole.answer.items().size(); ++i) {
    MeshTrial trial(whole, i);
    if (!holds(trial)) return false;
  }
  return true;
}

}  // namespace

Conditions conditions_of_meshes() {
  return {{"mesh.rays", each_query<mesh_ray_holds>},
          {"mesh.closest", each_query<mesh_closest_holds>},
          {"mesh.contains", each_query<mesh_contains_holds>},
          {"mesh.overlap_sphere", each_query<mesh_overlap_holds>},
          {"mesh.overlap_capsule", each_query<mesh_overlap_holds>},
          {"mesh.overlap_box", each_query<mesh_overlap_holds>},
          {"mesh.cast_sphere", each_query<mesh_cast_holds>},
          {"mesh.cast_capsule", each_query<mesh_cast_holds>},
          {"mesh.cast_box", each_query<mesh_cast_holds>}};
}

}  // namespace plumbline::conform::nearby
