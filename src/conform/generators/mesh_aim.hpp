#pragma once

#include <utility>

#include "conform/generators/body.hpp"
#include "conform/generators/model.hpp"
#include "conform/operations/mesh_types.hpp"

namespace plumbline::conform::generate {

/// A spot on a model, and the queries that are aimed at it. Nothing here solves a query, so another
/// part of the model may be in the way.
class MeshAim {
 public:
  /// Within a face or an edge, or at a vertex.
  static MeshAim anywhere(ShapeDraw& draw, const Model& model);

  /// At the middle of the last triangle, which each query then meets before any other.
  static MeshAim at_last_triangle(ShapeDraw& draw, const Model& model);

  MeshRay ray() const;
  Vec3 point_near() const;
  Vec3 point_in_or_out() const;  ///< Of a closed model.
  Shape shape(Recipe recipe) const;
  std::pair<Shape, Vec3> moving_shape(Recipe recipe) const;

 private:
  MeshAim(ShapeDraw& draw, const Model& model, std::size_t triangle, const Point& weights);

  Point way_out() const;
  Point way_along() const;
  Point start_of_ray() const;
  Body body_at_spot(Recipe recipe) const;
  double gap() const;

  ShapeDraw& draw_;
  Random& random_;
  const Model& model_;
  std::array<Point, 3> corners_;
  Point spot_;
  Point normal_;  ///< Of the triangle, at any length. It is not zero.
  double size_;   ///< About that of the triangle.
  bool is_sure_ = false;
};

}  // namespace plumbline::conform::generate
