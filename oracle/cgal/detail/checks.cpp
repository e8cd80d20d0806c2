#include "oracle/cgal/detail/checks.hpp"

#include <cmath>
#include <iomanip>
#include <limits>
#include <sstream>
#include <string>

#include "oracle/cgal/detail/irrational.hpp"

namespace plumbline::oracle::cgal {
namespace {

/// A share of the scale S. The oracle finishes an answer with a few roundings of doubles, each
/// 2⁻⁵³ of S or so. This allows 32 of them, and is 1/256 of what ACCURACY-7 allows the library.
constexpr double allowed_error = 0x1p-48;

template <class Part>
std::string objection_to(std::string_view what, const Part& given, const Part& exact) {
  std::ostringstream words;
  words << std::boolalpha << std::setprecision(std::numeric_limits<double>::max_digits10) << what
        << " is " << given << ", and CGAL has " << exact;
  return words.str();
}

double size_with(double size, const Number& result) {
  return size == no_error ? no_error : std::max(size, std::abs(CGAL::to_double(result)));
}

bool is_close(double given, const Number& exact, double scale) {
  if (!std::isfinite(given)) return false;
  if (scale == no_error) return Number(given) == exact;
  return CGAL::abs(Number(given) - exact) <= Number(scale) * Number(allowed_error);
}

}  // namespace

double size_of(float length) { return std::abs(length); }

double size_of(const Vec3& position) { return size_of(position.x, position.y, position.z); }

double size_of(const Plane& plane) {
  const Vec3& n = plane.normal;
  const double length = std::hypot(double{n.x}, double{n.y}, double{n.z});
  return length == 0 ? 0 : size_of(plane.d) / length;
}

Objection first_of(std::initializer_list<Objection> objections) {
  for (const Objection& objection : objections) {
    if (objection) return objection;
  }
  return std::nullopt;
}

Objection check_decision(std::string_view what, bool given, bool exact) {
  if (given == exact) return std::nullopt;
  return objection_to(what, given, exact);
}

Objection check_count(std::string_view what, std::size_t given, std::size_t exact) {
  if (given == exact) return std::nullopt;
  return objection_to("the number of " + std::string(what), given, exact);
}

Objection check_real(std::string_view what, double given, const Number& exact, double size) {
  if (is_close(given, exact, size_with(size, exact))) return std::nullopt;
  return objection_to(what, given, CGAL::to_double(exact));
}

Objection check_vector(std::string_view what, const Point& given, const Vector3& exact,
                       double size) {
  const double scale = size_with(size_with(size_with(size, exact.x()), exact.y()), exact.z());
  const std::string name(what);
  return first_of({check_real(name + ".x", given.x, exact.x(), scale),
                   check_real(name + ".y", given.y, exact.y(), scale),
                   check_real(name + ".z", given.z, exact.z(), scale)});
}

Objection check_point(std::string_view what, const Point& given, const Point3& exact, double size) {
  return check_vector(what, given, exact - CGAL::ORIGIN, size);
}

Objection check_distance(std::string_view what, Distance given, const Number& exact, double size) {
  if (Objection objection = check_real(what, given.value, exact, size)) return objection;
  if (CGAL::sign(given.value) == CGAL::sign(exact)) return std::nullopt;
  return objection_to(what, given.value, CGAL::to_double(exact));
}

Objection check_unit(std::string_view what, const Point& given, const Vector3& direction) {
  if (direction == CGAL::NULL_VECTOR) return check_vector(what, given, direction, no_error);
  return check_vector(what, given, unit_vector(direction), 1);
}

Objection check_unit_plane(const PlaneAnswer& given, const Plane3& exact, double size) {
  return first_of({check_unit("normal", given.normal, exact.orthogonal_vector()),
                   exact.is_degenerate() ? check_real("d", given.d, 0, no_error)
                                         : check_real("d", given.d, -unit_plane(exact).d(), size)});
}

Objection check_crossing(const std::optional<Crossing>& given, const std::optional<Point3>& exact,
                         double size) {
  if (!given || !exact) return check_decision("hit", given.has_value(), exact.has_value());
  const auto* position = std::get_if<Point>(&*given);
  if (position == nullptr) return "the hit has no position";
  return check_point("position", *position, *exact, size);
}

Objection check_entry(const std::optional<Entry>& given, const std::optional<ExactEntry>& exact,
                      double size) {
  if (!given || !exact) return check_decision("hit", given.has_value(), exact.has_value());
  const auto* hit = std::get_if<EntryAt>(&*given);
  if (hit == nullptr || !hit->normal) return "the hit has no position, or no normal";
  return first_of({check_point("position", hit->position, exact->position,
                               exact->copies_position ? no_error : size),
                   exact->copies_normal
                       ? check_vector("normal", *hit->normal, exact->normal, no_error)
                       : check_unit("normal", *hit->normal, exact->normal)});
}

}  // namespace plumbline::oracle::cgal
