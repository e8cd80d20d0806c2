#include "plumbline/vector.hpp"

#include "conform/catalog/subjects.hpp"
#include "conform/generators/vector.hpp"
#include "conform/operations/declare.hpp"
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
  };
}

}  // namespace plumbline::conform
