#include "oracle/cgal/delaunay.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "oracle/cgal/detail/checks.hpp"

namespace plumbline::oracle::cgal::delaunay {
namespace {

using Points = std::vector<Point3>;
using Tetrahedron = std::array<std::size_t, 4>;

/// Three corners with the lowest index first, in the order that has the tetrahedron on their
/// positive side.
using Face = std::array<std::size_t, 3>;

bool spans_space(const Points& points) {
  if (points.empty()) return false;
  const Point3& a = points.front();
  const auto b = std::ranges::find_if(points, [&](const Point3& p) { return p != a; });
  if (b == points.end()) return false;
  const auto c =
      std::ranges::find_if(points, [&](const Point3& p) { return !CGAL::collinear(a, *b, p); });
  return c != points.end() && std::ranges::any_of(points, [&](const Point3& p) {
           return !CGAL::coplanar(a, *b, *c, p);
         });
}

/// DELAUNAY-5 and DELAUNAY-6. This also keeps every index in range.
Objection check_corners(const Points& points, const std::vector<int>& indices) {
  std::map<Point3, int> first_index;
  for (std::size_t i = 0; i < points.size(); ++i) first_index.emplace(points[i], i);
  std::set<int> distinct;
  for (const auto& [point, index] : first_index) distinct.insert(index);
  if (std::set(indices.begin(), indices.end()) == distinct) return std::nullopt;
  return "the corners are not the first index of each distinct point";
}

std::vector<Tetrahedron> in_fours(const std::vector<int>& indices) {
  std::vector<Tetrahedron> tetrahedra(indices.size() / 4);
  for (std::size_t i = 0; i < indices.size(); ++i) {
    tetrahedra[i / 4][i % 4] = static_cast<std::size_t>(indices[i]);
  }
  return tetrahedra;
}

Kernel::Tetrahedron_3 solid_of(const Points& points, const Tetrahedron& t) {
  return {points[t[0]], points[t[1]], points[t[2]], points[t[3]]};
}

/// DELAUNAY-2, and that the centroid of the first tetrahedron is in no other.
Objection check_solids(const Points& points, const std::vector<Tetrahedron>& tetrahedra) {
  const Point3 probe = CGAL::centroid(solid_of(points, tetrahedra.front()));
  std::size_t covers = 0;
  for (const Tetrahedron& tetrahedron : tetrahedra) {
    const auto solid = solid_of(points, tetrahedron);
    if (solid.orientation() != CGAL::POSITIVE) return "a tetrahedron is flat, or inside out";
    if (!solid.has_on_unbounded_side(probe)) ++covers;
  }
  return check_count("tetrahedra over one point", covers, 1);
}

Face face_opposite(const Tetrahedron& t, std::size_t corner) {
  constexpr std::array<Face, 4> others{{{1, 3, 2}, {0, 2, 3}, {0, 3, 1}, {0, 1, 2}}};
  Face face{t[others[corner][0]], t[others[corner][1]], t[others[corner][2]]};
  std::rotate(face.begin(), std::ranges::min_element(face), face.end());
  return face;
}

bool is_on_hull(const Points& points, const Face& face) {
  const Plane3 plane(points[face[0]], points[face[1]], points[face[2]]);
  return std::ranges::none_of(points,
                              [&](const Point3& p) { return plane.has_on_negative_side(p); });
}

/// If each face is on the hull or has one tetrahedron on each side, all of the hull is covered
/// equally often, which check_solids shows to be once (DELAUNAY-4). By Delaunay's lemma every
/// circumsphere is then empty if none holds a corner of a neighbour (DELAUNAY-3).
Objection check_faces(const Points& points, const std::vector<Tetrahedron>& tetrahedra) {
  std::map<Face, std::size_t> apexes;
  for (const Tetrahedron& tetrahedron : tetrahedra) {
    for (std::size_t i = 0; i < 4; ++i) {
      if (!apexes.emplace(face_opposite(tetrahedron, i), tetrahedron[i]).second) {
        return "two tetrahedra are on the same side of a face";
      }
    }
  }
  for (const auto& [face, apex] : apexes) {
    const auto behind = apexes.find({face[0], face[2], face[1]});
    if (behind == apexes.end()) {
      if (!is_on_hull(points, face)) return "a face inside the hull has nothing behind it";
    } else if (CGAL::side_of_oriented_sphere(points[face[0]], points[face[1]], points[face[2]],
                                             points[apex],
                                             points[behind->second]) == CGAL::ON_POSITIVE_SIDE) {
      return "point " + std::to_string(behind->second) + " is inside a circumsphere";
    }
  }
  return std::nullopt;
}

}  // namespace

Objection tetrahedralize(const std::vector<Vec3>& points, const OrError<std::vector<int>>& answer) {
  const bool is_error = !std::ranges::all_of(points, all_finite);
  if (!answer || is_error) return check_decision("error", !answer, is_error);
  Points exact(points.size());
  std::ranges::transform(points, exact.begin(), to_point);
  if (!spans_space(exact)) return check_count("indices", answer->size(), 0);
  if (answer->size() % 4 != 0) return "the indices are not in groups of four";
  if (Objection objection = check_corners(exact, *answer)) return objection;
  const std::vector<Tetrahedron> tetrahedra = in_fours(*answer);
  if (Objection objection = check_solids(exact, tetrahedra)) return objection;
  return check_faces(exact, tetrahedra);
}

}  // namespace plumbline::oracle::cgal::delaunay
