#pragma once

// spec/mesh.md. Each function is about one query, and tries every triangle.

#include "oracle/cgal/objection.hpp"
#include "oracle/cgal/polytopes.hpp"
#include "oracle/mesh.hpp"

namespace plumbline::oracle::cgal::mesh {

using oracle::mesh::CastAnswer;
using oracle::mesh::RayAnswer;

Objection first_hit(const MeshData& mesh, const Vec3& from, const Vec3& dir, float max_t,
                    const RayAnswer& answer);
Objection closest(const MeshData& mesh, const Vec3& point, const Point& answer);
bool contains(const MeshData& mesh, const Vec3& point);
bool overlap(const Polytopes& polytopes, const MeshData& mesh, const Shape& shape);
Objection first_impact(const Polytopes& polytopes, const MeshData& mesh, const Shape& shape,
                       const Vec3& motion, const CastAnswer& answer);

}  // namespace plumbline::oracle::cgal::mesh
