#include "test_support/cgal_polytopes.hpp"

#include <CGAL/Gmpz.h>
#include <CGAL/Min_sphere_annulus_d_traits_3.h>
#include <CGAL/Min_sphere_d.h>
#include <CGAL/QP_functions.h>
#include <CGAL/QP_models.h>
#include <CGAL/convex_hull_3.h>

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <stdexcept>
#include <vector>

#include "oracle/cgal/detail/polytopes.hpp"

namespace plumbline::peers {
namespace {

using oracle::cgal::Number;
using oracle::cgal::Points;
using oracle::cgal::Vector3;

// Both algorithms need only whole numbers. Rationals would spend most of their time on reducing.
using Integer = CGAL::Gmpz;
using Lattice = CGAL::Simple_cartesian<Integer>;
using LatticePoints = std::vector<Lattice::Point_3>;

Integer common_denominator(const Points& a, const Points& b) {
  Integer common = 1;
  for (const Points* points : {&a, &b}) {
    for (const auto& point : *points) {
      for (int i = 0; i < 3; ++i) mpz_lcm(common.mpz(), common.mpz(), mpq_denref(point[i].mpq()));
    }
  }
  return common;
}

LatticePoints without_repeats(LatticePoints points) {
  std::sort(points.begin(), points.end());
  points.erase(std::unique(points.begin(), points.end()), points.end());
  return points;
}

LatticePoints times(const Points& points, const Integer& denominator) {
  const auto whole = [&](const Number& x) {
    return x.numerator() * (denominator / x.denominator());
  };
  LatticePoints scaled;
  for (const auto& p : points) scaled.emplace_back(whole(p.x()), whole(p.y()), whole(p.z()));
  return without_repeats(scaled);
}

/// `points` has no repeats.
bool has_volume(const LatticePoints& points) {
  if (points.size() < 4) return false;
  const auto third = std::ranges::find_if(
      points, [&](const auto& p) { return !CGAL::collinear(points[0], points[1], p); });
  return third != points.end() && std::ranges::any_of(points, [&](const auto& p) {
           return !CGAL::coplanar(points[0], points[1], *third, p);
         });
}

struct TriangleMesh {
  LatticePoints vertices;
  std::vector<std::array<std::size_t, 3>> triangles;
};

/// `points` has a volume.
TriangleMesh convex_hull(const LatticePoints& points) {
  TriangleMesh mesh;
  CGAL::convex_hull_3(points.begin(), points.end(), mesh.vertices, mesh.triangles);
  return mesh;
}

/// Bland's rule takes the first point that helps, so it needs far fewer steps if those nearest to
/// the other shape come first. The answer does not depend on the order.
LatticePoints nearest_first(const LatticePoints& points, const LatticePoints& other) {
  Lattice::Vector_3 sum = CGAL::NULL_VECTOR;
  for (const auto& p : other) sum = sum + (p - CGAL::ORIGIN);
  std::multimap<Integer, Lattice::Point_3> by_distance;
  for (const auto& p : points) {
    by_distance.emplace(((p - CGAL::ORIGIN) * Integer(other.size()) - sum).squared_length(), p);
  }
  LatticePoints sorted;
  for (const auto& entry : by_distance) sorted.push_back(entry.second);
  return sorted;
}

/// The quadratic program of CGAL's Polytope_distance_d: the least |u − v|², where u − v is a convex
/// combination of `to` less one of `from`, and no variable is negative. That class fixes a pivot
/// rule that can cycle for ever on degenerate input, so this gives the solver Bland's.
Vector3 solve_distance(const LatticePoints& from, const LatticePoints& to) {
  // The variables are u, v, and a weight for each point. Three rows define u − v, and two more make
  // each shape's weights add up to 1.
  using Column = std::array<Integer, 5>;
  constexpr std::size_t first_weight = 6;
  std::vector<Column> columns(first_weight);
  for (const auto& p : nearest_first(from, to)) columns.push_back({p.x(), p.y(), p.z(), 1, 0});
  for (const auto& q : nearest_first(to, from)) columns.push_back({-q.x(), -q.y(), -q.z(), 0, 1});
  const Column right_side{0, 0, 0, 1, 1};

  // The solver takes twice the objective's matrix, and reads its lower triangle.
  const std::vector<Integer> zeros(columns.size());
  std::array<std::array<Integer, first_weight>, first_weight> objective;
  for (std::size_t i = 0; i < 3; ++i) {
    columns[i][i] = 1;
    columns[i + 3][i] = -1;
    objective[i][i] = objective[i + 3][i + 3] = 2;
    objective[i + 3][i] = -2;
  }
  std::vector<const Integer*> column_starts;
  std::vector<const Integer*> row_starts;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    column_starts.push_back(columns[i].data());
    row_starts.push_back(i < first_weight ? objective[i].data() : zeros.data());
  }

  CGAL::Quadratic_program_options options;
  options.set_pricing_strategy(CGAL::QP_BLAND);
  const auto solution = CGAL::solve_nonnegative_quadratic_program(
      CGAL::make_nonnegative_quadratic_program_from_iterators(
          static_cast<int>(columns.size()), static_cast<int>(right_side.size()),
          column_starts.data(), right_side.data(),
          CGAL::Const_oneset_iterator<CGAL::Comparison_result>(CGAL::EQUAL), row_starts.data(),
          zeros.data(), Integer(0)),
      Integer(), options);
  if (!solution.is_optimal()) throw std::logic_error("a distance has no optimum");
  const auto values = solution.variable_numerators_begin();
  const auto along = [&](int i) {
    return Number(*(values + i) - *(values + i + 3), solution.variables_common_denominator());
  };
  return {along(0), along(1), along(2)};
}

class CgalPolytopes final : public oracle::cgal::Polytopes {
 public:
  Vector3 shortest_vector(const Points& from, const Points& to) const override {
    // The kernel projects a point on a segment in less time than it takes to set up a program.
    if (from.size() == 1 && to.size() <= 2) {
      return oracle::cgal::closest_point_on({to.front(), to.back()}, from[0]) - from[0];
    }
    const Integer denominator = common_denominator(from, to);
    return solve_distance(times(from, denominator), times(to, denominator)) / Number(denominator);
  }

  Number squared_depth(const Points& a, const Points& b) const override {
    const Integer denominator = common_denominator(a, b);
    const LatticePoints subtracted = times(a, denominator);
    LatticePoints differences;
    for (const auto& q : times(b, denominator)) {
      for (const auto& p : subtracted) differences.push_back(CGAL::ORIGIN + (q - p));
    }
    differences = without_repeats(differences);
    if (!has_volume(differences)) return 0;

    const auto [vertices, triangles] = convex_hull(differences);
    std::optional<Number> least;
    for (const auto& [i, j, k] : triangles) {
      const auto normal = CGAL::cross_product(vertices[j] - vertices[i], vertices[k] - vertices[i]);
      const Number squared(CGAL::square(normal * (vertices[i] - CGAL::ORIGIN)), normal * normal);
      if (!least || squared < *least) least = squared;
    }
    return least.value() / Number(denominator * denominator);
  }

  std::vector<oracle::cgal::Triangle3> surface(const Points& points) const override {
    const Integer denominator = common_denominator(points, {});
    const LatticePoints whole = times(points, denominator);
    if (!has_volume(whole)) return {};
    const TriangleMesh hull = convex_hull(whole);
    const auto corner = [&](std::size_t i) {
      const Lattice::Point_3& p = hull.vertices[i];
      return oracle::cgal::Point3(Number(p.x(), denominator), Number(p.y(), denominator),
                                  Number(p.z(), denominator));
    };
    // CGAL 5 gives the hull of exactly four points inside out.
    const bool is_inside_out = std::ranges::any_of(whole, [&](const Lattice::Point_3& p) {
      const auto [i, j, k] = hull.triangles.front();
      return CGAL::orientation(hull.vertices[i], hull.vertices[j], hull.vertices[k], p) ==
             CGAL::POSITIVE;
    });
    std::vector<oracle::cgal::Triangle3> triangles;
    triangles.reserve(hull.triangles.size());
    for (const auto& [i, j, k] : hull.triangles) {
      triangles.emplace_back(corner(i), corner(is_inside_out ? k : j),
                             corner(is_inside_out ? j : k));
    }
    return triangles;
  }

  oracle::cgal::Sphere3 smallest_sphere(const Points& points) const override {
    using Traits = CGAL::Min_sphere_annulus_d_traits_3<oracle::cgal::Kernel>;
    const CGAL::Min_sphere_d<Traits> sphere(points.begin(), points.end());
    return {sphere.center(), sphere.squared_radius()};
  }
};

}  // namespace

const oracle::cgal::Polytopes& cgal_polytopes() {
  static const CgalPolytopes polytopes;
  return polytopes;
}

}  // namespace plumbline::peers
