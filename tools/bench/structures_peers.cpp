// CGAL's triangulations are under the GPL and TetGen under the AGPL. They are linked into this
// benchmark, and into nothing that is installed.

#include "tools/bench/structures_peers.hpp"

#include <CGAL/Delaunay_triangulation_3.h>
#include <CGAL/Delaunay_triangulation_cell_base_3.h>
#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/Triangulation_vertex_base_with_info_3.h>
#include <LinearMath/btGeometryUtil.h>
#include <tetgen.h>

#include <array>
#include <map>
#include <memory>
#include <string>

namespace plumbline::bench {
namespace {

using Kernel = CGAL::Exact_predicates_inexact_constructions_kernel;
using Triangulation = CGAL::Delaunay_triangulation_3<
    Kernel,
    CGAL::Triangulation_data_structure_3<CGAL::Triangulation_vertex_base_with_info_3<int, Kernel>,
                                         CGAL::Delaunay_triangulation_cell_base_3<Kernel>>>;

/// Inserting bare points is CGAL's fastest way, so their indices are looked up afterwards.
std::vector<int> list_cells(const Triangulation& triangulation, std::span<const Vec3> points) {
  std::map<std::array<double, 3>, int> indices;
  for (int index = 0; const Vec3& p : points) indices.insert({{p.x, p.y, p.z}, index++});
  for (const auto vertex : triangulation.finite_vertex_handles()) {
    const Kernel::Point_3& p = vertex->point();
    vertex->info() = indices.at({p.x(), p.y(), p.z()});
  }
  std::vector<int> corners;
  for (const auto cell : triangulation.finite_cell_handles()) {
    for (int k = 0; k < 4; ++k) corners.push_back(cell->vertex(k)->info());
  }
  return corners;
}

}  // namespace

Tetrahedra cgal_delaunay(std::span<const Vec3> points) {
  std::vector<Kernel::Point_3> converted;
  converted.reserve(points.size());
  for (const Vec3& p : points) converted.emplace_back(p.x, p.y, p.z);
  const auto triangulation = std::make_shared<Triangulation>(converted.begin(), converted.end());
  return [triangulation, points] { return list_cells(*triangulation, points); };
}

Tetrahedra tetgen_delaunay(std::span<const Vec3> points) {
  tetgenio in;
  in.numberofpoints = static_cast<int>(points.size());
  in.pointlist = new double[3 * points.size()];  // `in` owns it.
  for (std::size_t i = 0; i < 3 * points.size(); ++i) in.pointlist[i] = points[i / 3][i % 3];

  // Quiet, with no list of points or of faces, and with the points numbered as they came.
  std::string switches = "QNFJ";
  const auto out = std::make_shared<tetgenio>();
  tetrahedralize(switches.data(), &in, out.get());
  return [out] {
    const std::span corners(out->tetrahedronlist,
                            4 * static_cast<std::size_t>(out->numberoftetrahedra));
    return std::vector<int>(corners.begin(), corners.end());
  };
}

std::vector<Vec3> bullet_mesh_points(std::span<const Plane> planes) {
  btAlignedObjectArray<btVector3> equations;
  for (const auto& [normal, d] : planes) {
    equations.push_back(btVector4(normal.x, normal.y, normal.z, -d));
  }
  btAlignedObjectArray<btVector3> vertices;
  btGeometryUtil::getVerticesFromPlaneEquations(equations, vertices);
  std::vector<Vec3> points;
  points.reserve(static_cast<std::size_t>(vertices.size()));
  for (int i = 0; i < vertices.size(); ++i) {
    points.push_back({vertices[i].x(), vertices[i].y(), vertices[i].z()});
  }
  return points;
}

}  // namespace plumbline::bench
