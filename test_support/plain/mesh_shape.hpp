#pragma once

// A convex shape against a mesh: the solvers' overlap and cast, on each triangle that is near.

#include "test_support/plain/cast.hpp"
#include "test_support/plain/mesh_point.hpp"

namespace plumbline::plain::mesh {

template <class R>
struct CastHit {
  R t = 0;
  std::optional<Vec<R>> position{};
  std::optional<Vec<R>> normal{};
  std::optional<int> triangle{};
};

template <class R, class M>
Bounds<R> bounds_of(const Solid<R>& solid) {
  Bounds<R> box = no_bounds<R>;
  for (const Vec<R> point : solid.core) box = including(box, point);
  if (solid.core.size() > 2 && mutant<M, "a shape's box has only its first and last points">())
    box = including(Bounds<R>{solid.core[0], solid.core[0]}, solid.core.back());
  return solid.radius > 0 && mutant<M, "a shape's box forgets its radius">()
             ? box
             : grown(box, solid.radius);
}

/// Visits the faces whose nodes the shape's box reaches by the time `limit`.
template <class R, class M, class Visit>
void sweep(const Tree<R, M>& tree, const Solid<R>& solid, Vec<R> motion, const R& limit,
           const Visit& visit) {
  const R noise = tree.noise(std::max(solid.size(), largest_part(motion)));
  const Bounds<R> own = grown(bounds_of<R, M>(solid), 2 * noise);
  const auto key_of = [&](const Bounds<R>& box) {
    return time_to_enter<R, M>({box.min - own.max, box.max - own.min}, {}, motion);
  };
  tree.search(key_of, limit, [&](const Face<R>& face) {
    if (square(face.area_normal()) == 0 && mutant<M, "a shape misses a triangle with no area">())
      return;
    if (mutant<M, "a shape behind a triangle misses it">() &&
        dot(solid.middle() - face.triangle.a, face.area_normal()) < 0) {
      return;
    }
    visit(face);
  });
}

/// The parts of a triangle that a shape is tested against.
template <class R, class M>
std::vector<Solid<R>> parts_of(const Face<R>& face) {
  const auto [a, b, c] = face.triangle;
  if (mutant<M, "a shape is tested against vertices only">()) return {{{a}}, {{b}}, {{c}}};
  if (mutant<M, "a shape is tested against edges only">()) return {{{a, b}}, {{b, c}}, {{c, a}}};
  Tuning tuning;
  if (mutant<M, "each triangle is padded by 0.01">()) tuning.padding = 0.01;
  return {solid_of<R, Unmutated>(face.triangle, tuning)};
}

/// The parts of a shape that are tested against a triangle.
template <class R, class M>
std::vector<Solid<R>> parts_of(const Solid<R>& solid) {
  if (solid.core.size() == 1 || !mutant<M, "only a shape's ends or corners are tested">())
    return {solid};
  std::vector<Solid<R>> parts;
  parts.reserve(solid.core.size());
  for (const Vec<R> point : solid.core) parts.push_back({{point}, solid.radius});
  return parts;
}

/// Whether a point is straight over the triangle, and not beside it.
template <class R>
bool is_over(const Face<R>& face, Vec<R> point) {
  const Vec<R> normal = face.area_normal();
  return square(normal) > 0 && watertight::Seen<R>({point, normal}, face.triangle).is_met();
}

template <class R, class M>
bool overlaps(const Tree<R, M>& tree, const Solid<R>& solid) {
  const auto is_solid_at = [&](Vec<R> point) {
    return is_odd(tree, point, {1, 0, 0}) && is_odd(tree, point, {-1, 0, 0});
  };
  if (mutant<M, "a mesh is taken to be solid">() && is_solid_at(solid.middle())) return true;
  const auto is_swallowed = [&](const Face<R>& face) {
    return std::ranges::all_of(face.corners(), [&](Vec<R> corner) {
      return collision::overlap<R>(solid, {{corner}}, {});
    });
  };
  bool found = false;
  R limit = 0;
  sweep(tree, solid, {}, limit, [&](const Face<R>& face) {
    if (mutant<M, "a triangle that is wholly in the shape is missed">() && is_swallowed(face))
      return;
    if (mutant<M, "a shape beside a triangle misses it">() && !is_over(face, solid.middle()))
      return;
    if (mutant<M, "a leaf that is reached is an overlap">()) found = true;
    if (mutant<M, "the last triangle of a leaf decides">()) found = false;
    for (const Solid<R>& a : parts_of<R, M>(solid)) {
      for (const Solid<R>& b : parts_of<R, M>(face)) {
        if (mutant<M, "a shape that only touches the mesh is apart">() &&
            collision::penetration<R>(a, b, {}).depth <= noise_of(a, b)) {
          continue;
        }
        found = found || collision::overlap<R, M>(a, b, {});
      }
    }
    if (found) limit = -1;
  });
  return found;
}

template <class R, class M>
std::optional<Impact<R>> cast_at(const Face<R>& face, const Solid<R>& solid, Vec<R> motion) {
  if (mutant<M, "a cast passes through a triangle's back">() && dot(face.area_normal(), motion) > 0)
    return {};
  if (mutant<M, "a cast along a triangle's plane misses it">() && square(motion) > 0 &&
      dot(face.area_normal(), motion) == 0) {
    return {};
  }
  std::optional<Impact<R>> first;
  for (const Solid<R>& a : parts_of<R, M>(solid)) {
    for (const Solid<R>& b : parts_of<R, M>(face)) {
      const std::optional<Impact<R>> own = cast<R, M>(a, b, motion, {});
      if (own && (!first || own->t < first->t)) first = own;
    }
  }
  if (!first || first->t == 0) return first;
  const Vec<R> normal = normal_of(face.triangle);
  const R alignment = dot(first->normal, normal);
  if (mutant<M, "a cast misses edges and vertices">() && std::abs(alignment) < R(0.999)) return {};
  if (mutant<M, "a cast's normal is the triangle's">())
    first->normal = alignment < 0 ? -normal : normal;
  if (mutant<M, "a cast's normal is on the triangle's front">() && alignment < 0)
    first->normal = -first->normal;
  return first;
}

template <class R, class M>
std::optional<CastHit<R>> first_impact(const Tree<R, M>& tree, const Solid<R>& solid,
                                       Vec<R> motion) {
  R limit = mutant<M, "only the nodes at a cast's start are searched">()
                ? 0
                : (mutant<M, "the end of the motion is ignored">() ? infinity<R> : 1);
  std::optional<Impact<R>> best;
  const Face<R>* best_face = nullptr;
  Impact<R> first_found;
  int tried = 0;
  sweep(tree, solid, motion, limit, [&](const Face<R>& face) {
    if (++tried > 16 && mutant<M, "a cast tries at most 16 triangles">()) return;
    const std::optional<Impact<R>> own = cast_at<R, M>(face, solid, motion);
    if (!own) return;
    if (!best) {
      first_found = *own;
    } else {
      if (mutant<M, "the first hit that is found wins">()) return;
      if (mutant<M, "a cast must be earlier by 0.01 to win">() && own->t > best->t - R(0.01))
        return;
      const bool wins_tie = (face.index < best_face->index) !=
                            mutant<M, "the highest index wins a tie", any_triangle>();
      if (!(own->t < best->t || (own->t == best->t && wins_tie) ||
            mutant<M, "the last hit that is found wins">())) {
        return;
      }
    }
    best = own;
    best_face = &face;
    limit = own->t;
  });
  if (!best) return {};
  if (mutant<M, "a hit has only its t", optional_field>()) return CastHit<R>{best->t};
  if (mutant<M, "the normal is that of the first hit found">()) best->normal = first_found.normal;
  if (mutant<M, "the position is that of the first hit found">())
    best->position = first_found.position;
  const int name = best->t == 0 && mutant<M, "a cast that starts inside names triangle 0">()
                       ? 0
                       : tree.name_of(*best_face);
  return CastHit<R>{best->t, best->position, best->normal, name};
}

template <class R, class M, class Shape>
std::vector<bool> overlap_shapes(const Mesh<R>& mesh, const std::vector<Shape>& shapes) {
  return answer_each<R, M>(mesh, shapes.size(), [&](const Tree<R, M>& tree, std::size_t i) {
    return overlaps(tree, solid_of<R, M>(shapes[i]));
  });
}

template <class R, class M, class Shape>
std::vector<std::optional<CastHit<R>>> cast_shapes(const Mesh<R>& mesh,
                                                   const std::vector<Shape>& shapes,
                                                   const std::vector<Vec<R>>& motions) {
  require(shapes.size() == motions.size(), "each shape needs one motion");
  return answer_each<R, M>(mesh, shapes.size(), [&](const Tree<R, M>& tree, std::size_t i) {
    return first_impact(tree, solid_of<R, M>(shapes[i]),
                        motions[mutant<M, "every shape has the first motion">() ? 0 : i]);
  });
}

}  // namespace plumbline::plain::mesh
