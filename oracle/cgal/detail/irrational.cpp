#include "oracle/cgal/detail/irrational.hpp"

#include <CGAL/Gmpfr.h>
#include <mpfr.h>

namespace plumbline::oracle::cgal {
namespace {

/// In bits. A root's error can be magnified by the ratio of two lengths, which in binary32 is below
/// 2²⁷⁸, and what is left must still be far finer than a double.
constexpr mpfr_prec_t root_precision = 384;

/// In bits. An angle is at most 2²⁰, and nothing magnifies the error of a sine or of π.
constexpr mpfr_prec_t angle_precision = 128;

CGAL::Gmpfr rounded(const Number& value, mpfr_prec_t precision) {
  CGAL::Gmpfr result(0, precision);
  mpfr_set_q(result.fr(), value.mpq(), MPFR_RNDN);
  return result;
}

Number to_rational(const CGAL::Gmpfr& value) {
  Number result;
  mpfr_get_q(result.mpq(), value.fr());
  return result;
}

/// `function` is one of MPFR's.
template <class Function>
Number evaluate(Function function, const Number& argument, mpfr_prec_t precision) {
  CGAL::Gmpfr value = rounded(argument, precision);
  function(value.fr(), value.fr(), MPFR_RNDN);
  return to_rational(value);
}

}  // namespace

Number square_root(const Number& value) { return evaluate(mpfr_sqrt, value, root_precision); }

Vector3 unit_vector(const Vector3& v) { return v / square_root(v.squared_length()); }

Plane3 unit_plane(const Plane3& plane) {
  const Number length = square_root(plane.orthogonal_vector().squared_length());
  return {plane.a() / length, plane.b() / length, plane.c() / length, plane.d() / length};
}

Number gap(const Number& squared_distance, const Number& radius) {
  const Number excess = squared_distance - CGAL::square(radius);
  if (CGAL::is_zero(excess)) return 0;
  return excess / (square_root(squared_distance) + radius);
}

Point3 entry_into_sphere(const Line3& line, const Point3& center, const Number& squared_radius) {
  const Point3 middle_of_chord = line.projection(center);
  const Number half_chord =
      square_root(squared_radius - CGAL::squared_distance(center, middle_of_chord));
  return middle_of_chord - unit_vector(line.to_vector()) * half_chord;
}

Number pi() { return evaluate(mpfr_acos, -1, angle_precision); }

CosineAndSine cosine_and_sine(const Number& radians) {
  return {evaluate(mpfr_cos, radians, angle_precision),
          evaluate(mpfr_sin, radians, angle_precision)};
}

Number arc_tangent(const Number& y, const Number& x) {
  CGAL::Gmpfr angle = rounded(y, angle_precision);
  mpfr_atan2(angle.fr(), angle.fr(), rounded(x, angle_precision).fr(), MPFR_RNDN);
  return to_rational(angle);
}

}  // namespace plumbline::oracle::cgal
