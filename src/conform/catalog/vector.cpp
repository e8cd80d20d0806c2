#include "plumbline/vector.hpp"

#include "conform/catalog/subjects.hpp"
#include "conform/generators/vector.hpp"
#include "conform/operations/declare.hpp"
#include "oracle/vector.hpp"

namespace plumbline::conform {

std::vector<Operation> catalog::vector() {
  namespace exact = oracle::vector;
  const auto a = arg<Vec3>("a");
  const auto b = arg<Vec3>("b");
  const auto v = arg<Vec3>("v");
  return {
      geometric<double>("vector.dot", a, b)
          .library(plumbline::dot)
          .oracle(exact::dot_product)
          .cases(generate::vectors_to_dot),
      geometric<Point>("vector.cross", a, b)
          .library(plumbline::cross)
          .oracle(exact::cross_product)
          .cases(generate::vectors_to_cross),
      geometric<double>("vector.length_sq", v)
          .library(length_sq)
          .oracle(exact::length_sq)
          .cases(generate::one_vector),
      geometric<Point>("vector.normalize_safe", v)
          .library(normalize_safe)
          .oracle(exact::normalize_safe, exact::measure_normalize)
          .cases(generate::one_vector),
      geometric<Point>("vector.lerp", a, b, arg<float>("t"))
          .library(plumbline::lerp)
          .oracle(exact::lerp, exact::measure_lerp)
          .cases(generate::ends_and_parameter),
  };
}

}  // namespace plumbline::conform
