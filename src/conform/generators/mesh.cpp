#include "conform/generators/mesh.hpp"

#include <algorithm>
#include <type_traits>

#include "conform/generators/mesh_aim.hpp"
#include "conform/generators/model.hpp"
#include "conform/generators/shape.hpp"

namespace plumbline::conform::generate {
namespace {

template <class Part>
constexpr ShapeKind kind_of_part = std::is_same_v<Part, Sphere>    ? ShapeKind::sphere
                                   : std::is_same_v<Part, Capsule> ? ShapeKind::capsule
                                   : std::is_same_v<Part, Box>     ? ShapeKind::box
                                                                   : ShapeKind::point;

Point place_of_part(const Vec3& point) { return point; }
Point place_of_part(const MeshRay& ray) { return ray.from; }
Point place_of_part(const Sphere& sphere) { return sphere.center; }
Point place_of_part(const Capsule& capsule) { return capsule.a; }
Point place_of_part(const Box& box) { return box.center; }

bool is_proper_part(const Vec3& /*vector*/) { return true; }
bool is_proper_part(const MeshRay& ray) { return generate::is_in_domain(ray.max_t.value); }
bool is_proper_part(const Shape& shape) { return generate::is_in_domain(shape); }

/// What differs between the operations: how one query is drawn.
template <MeshQuery query, class First, class... Rest>
struct OneQuery {
  using Parts = std::tuple<First, Rest...>;
  static constexpr Recipe recipe{kind_of_part<First>};
  static constexpr bool needs_closed = query == MeshQuery::contains;

  static ShapeDraw draw_for(Draw& draw) { return {draw, recipe, {ShapeKind::triangle}, false}; }

  static Parts in(const MeshAim& aim) {
    if constexpr (query == MeshQuery::ray) {
      return aim.ray();
    } else if constexpr (query == MeshQuery::overlap) {
      return std::get<First>(aim.shape(recipe));
    } else if constexpr (query == MeshQuery::cast) {
      const auto [shape, motion] = aim.moving_shape(recipe);
      return {std::get<First>(shape), motion};
    } else {
      return needs_closed ? aim.point_in_or_out() : aim.point_near();
    }
  }

  static std::pair<Parts, Triangle> with_triangle(Draw& draw) {
    constexpr Recipe triangle{ShapeKind::triangle};
    if constexpr (query == MeshQuery::ray) {
      const auto [from, dir, target, max_t] = ray_at_shape(draw, triangle).args;
      return {MeshRay{from, dir, max_t}, std::get<Triangle>(target)};
    } else if constexpr (query == MeshQuery::overlap) {
      const auto [shape, target] = two_shapes(draw, recipe, triangle, Lean::even);
      return {std::get<First>(shape), std::get<Triangle>(target)};
    } else if constexpr (query == MeshQuery::cast) {
      const auto [shape, target, motion] = moving_shapes(draw, recipe, triangle);
      return {{std::get<First>(shape), motion}, std::get<Triangle>(target)};
    } else {
      const auto [point, target] = point_and_shape(draw, triangle);
      return {point, std::get<Triangle>(target)};
    }
  }
};

template <class... Parts>
void add_query(std::tuple<oracle::MeshData, std::vector<Parts>...>& arguments,
               const std::tuple<Parts...>& query) {
  (std::get<std::vector<Parts>>(arguments).push_back(std::get<Parts>(query)), ...);
}

}  // namespace

template <MeshQuery query, class... Parts>
auto MeshCases<query, Parts...>::in_scene(Draw& draw) -> Arguments {
  const bool may_be_empty = draw.style() == Style::degenerate;
  if (may_be_empty && draw.random.one_in(16)) return many(draw, 0);
  Arguments arguments = many(draw, draw.random.pick<std::size_t>({1, 2, 4, 5}));
  if (may_be_empty && query != MeshQuery::closest && draw.random.one_in(16)) {
    std::get<0>(arguments).triangles.clear();
  }
  return arguments;
}

template <MeshQuery query, class... Parts>
auto MeshCases<query, Parts...>::at_triangle(Draw& draw) -> Arguments {
  using One = OneQuery<query, Parts...>;
  const auto [parts, triangle] = One::with_triangle(draw);
  ShapeDraw shapes = One::draw_for(draw);
  const Point seen_from = place_of_part(std::get<0>(parts));
  Arguments arguments;
  std::get<0>(arguments) =
      mesh_of(shapes, model_around(shapes, triangle, seen_from, One::needs_closed));
  add_query(arguments, parts);
  return arguments;
}

template <MeshQuery query, class... Parts>
auto MeshCases<query, Parts...>::on_many_triangles(Draw& draw, std::size_t count) -> Arguments {
  using One = OneQuery<query, Parts...>;
  ShapeDraw shapes(draw, {ShapeKind::hull, count}, One::recipe, false);
  const Model model = long_model(shapes, count);
  Arguments arguments;
  std::get<0>(arguments) = mesh_in_order(model);
  add_query(arguments, One::in(MeshAim::at_last_triangle(shapes, model)));
  return arguments;
}

template <MeshQuery query, class... Parts>
auto MeshCases<query, Parts...>::many(Draw& draw, std::size_t count) -> Arguments {
  using One = OneQuery<query, Parts...>;
  ShapeDraw shapes = One::draw_for(draw);
  const Model model = any_model(shapes, One::needs_closed);
  Arguments arguments;
  std::get<0>(arguments) = mesh_of(shapes, model);
  const bool is_long = draw.family() == Family::many;
  for (; count > 0; --count) {
    add_query(arguments, One::in(is_long && count == 1 ? MeshAim::at_last_triangle(shapes, model)
                                                       : MeshAim::anywhere(shapes, model)));
  }
  return arguments;
}

template <MeshQuery query, class... Parts>
bool MeshCases<query, Parts...>::is_in_domain(const oracle::MeshData& mesh,
                                              const std::vector<Parts>&... lists) {
  const auto is_proper = [](const auto& part) { return is_proper_part(part); };
  return (std::ranges::all_of(lists, is_proper) && ...) &&
         (query != MeshQuery::contains || is_closed(mesh));
}

template struct MeshCases<MeshQuery::ray, MeshRay>;
template struct MeshCases<MeshQuery::closest, Vec3>;
template struct MeshCases<MeshQuery::contains, Vec3>;
template struct MeshCases<MeshQuery::overlap, Sphere>;
template struct MeshCases<MeshQuery::overlap, Capsule>;
template struct MeshCases<MeshQuery::overlap, Box>;
template struct MeshCases<MeshQuery::cast, Sphere, Vec3>;
template struct MeshCases<MeshQuery::cast, Capsule, Vec3>;
template struct MeshCases<MeshQuery::cast, Box, Vec3>;

}  // namespace plumbline::conform::generate
