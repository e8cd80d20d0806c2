#include "plumbline/vector.hpp"

#include "conform/catalog/subjects.hpp"
#include "conform/catalog/volume_family.hpp"
#include "conform/generators/directions.hpp"
#include "conform/generators/vector.hpp"
#include "conform/operations/declare.hpp"
#include "conform/operations/shape_types.hpp"
#include "oracle/vector.hpp"

namespace plumbline::conform {

std::vector<Operation> catalog::vector() {
  namespace exact = oracle::vector;
  const auto a = argument::displacement("a");
  const auto b = argument::displacement("b");
  const auto v = argument::displacement("v");
  return {
      geometric<double>({80, "vector.dot"}, a, b)
          .library(plumbline::dot)
          .oracle(exact::dot_product)
          .cases(Edition{1}, generate::vectors_to_dot),
      geometric<Point>({79, "vector.cross"}, a, b)
          .giving(Meaning::vector)
          .library(plumbline::cross)
          .oracle(exact::cross_product)
          .cases(Edition{1}, generate::vectors_to_cross),
      geometric<double>({81, "vector.length_sq"}, v)
          .library(length_sq)
          .oracle(exact::length_sq)
          .cases(Edition{1}, generate::one_vector),
      geometric<Point>({83, "vector.normalize_safe"}, v)
          .giving(Meaning::direction)
          .library(normalize_safe)
          .oracle(exact::normalize_safe, exact::measure_normalize)
          .cases(Edition{1}, generate::one_vector),
      geometric<Point>({82, "vector.lerp"}, a, b, argument::ratio("t"))
          .giving(Meaning::vector)
          .library(plumbline::lerp)
          .oracle(exact::lerp, exact::measure_lerp)
          .cases(Edition{1}, generate::ends_and_parameter),
      geometric<double>({191, "vector.angle"}, a, b)
          .giving(Meaning::rotation)
          .library(angle_between)
          .oracle(exact::angle, exact::measure_angle)
          .promising(exact::angle_promise)
          .cases(Edition{2}, generate::vectors_at_an_angle, simple_cost)
          .keeping(
              [](const Vec3& one, const Vec3& other) { return one != Vec3{} && other != Vec3{}; }),
      geometric<Point>({192, "vector.project"}, v, argument::direction("onto"))
          .giving(Meaning::vector)
          .library(projected)
          .oracle(exact::project, exact::measure_projection)
          .cases(Edition{2}, generate::vector_and_direction, simple_cost),
      geometric<Point>({193, "vector.reflect"}, v, argument::direction("normal"))
          .giving(Meaning::vector)
          .library(reflected)
          .oracle(exact::reflect, exact::measure_projection)
          .cases(Edition{2}, generate::vector_and_normal, simple_cost),
      geometric<Point>({194, "quat.rotate"}, arg<Quat>("q"), v)
          .giving(Meaning::vector)
          .library(&Quat::rotate)
          .oracle(exact::rotate)
          .cases(Edition{2}, generate::rotation_and_vector, simple_cost)
          .keeping([](const Quat& q, const Vec3& /*any*/) {
            return q != Quat{0, 0, 0, 0};
          }),
  };
}

}  // namespace plumbline::conform
