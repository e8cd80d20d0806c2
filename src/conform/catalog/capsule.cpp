#include "plumbline/capsule.hpp"

#include "conform/catalog/subjects.hpp"
#include "conform/generators/capsule.hpp"
#include "conform/generators/edition_1.hpp"
#include "conform/operations/declare.hpp"
#include "conform/operations/subject_types.hpp"
#include "oracle/capsule.hpp"

namespace plumbline::conform {

std::vector<Operation> catalog::capsule() {
  namespace exact = oracle::capsule;
  const auto capsule = arg<Capsule>("capsule");
  const auto other = arg<Capsule>("other");
  const auto point = argument::position("point");
  return {
      geometric<Point>({33, "capsule.axis"}, capsule)
          .giving(Meaning::direction)
          .library(&Capsule::axis)
          .oracle(exact::axis, exact::measure_axis)
          .cases(Edition{1}, generate::one_capsule)
          .keeping(edition_1::proper_shapes),
      geometric<Point>({34, "capsule.center"}, capsule)
          .library(&Capsule::center)
          .oracle(exact::center)
          .cases(Edition{1}, generate::one_capsule)
          .keeping(edition_1::proper_shapes),
      geometric<double>({40, "capsule.height"}, capsule)
          .library(&Capsule::height)
          .oracle(exact::height)
          .cases(Edition{1}, generate::one_capsule)
          .keeping(edition_1::proper_shapes),
      geometric<double>({45, "capsule.volume"}, capsule)
          .library(&Capsule::volume)
          .oracle(exact::volume)
          .cases(Edition{1}, generate::one_capsule)
          .keeping(edition_1::proper_shapes),
      geometric<Point>({35, "capsule.closest_point"}, capsule, point)
          .library(&Capsule::closest_point)
          .oracle(exact::closest_point, exact::measure_closest_point)
          .cases(Edition{1}, generate::capsule_and_point)
          .keeping(edition_1::proper_shapes),
      geometric<bool>({36, "capsule.contains"}, capsule, point)
          .library(&Capsule::contains)
          .oracle(exact::contains)
          .cases(Edition{1}, generate::capsule_and_point)
          .keeping(edition_1::proper_shapes),
      geometric<oracle::Distance>({37, "capsule.distance"}, capsule, point)
          .library(&Capsule::distance)
          .oracle(exact::distance, exact::measure_distance)
          .cases(Edition{1}, generate::capsule_and_point)
          .keeping(edition_1::proper_shapes),
      formula<bool>({38, "capsule.equals"}, capsule, other)
          .library(&Capsule::equals)
          .oracle(exact::equals)
          .cases(Edition{1}, generate::two_similar_capsules)
          .keeping(edition_1::proper_shapes),
      geometric<exact::Answer>({39, "capsule.from_axis_aligned"}, argument::position("center"),
                               argument::direction("axis"), argument::length("height"),
                               argument::length("radius"))
          .library(Capsule::from_axis_aligned)
          .oracle(exact::from_axis_aligned)
          .cases(Edition{1}, generate::capsule_settings)
          .keeping(edition_1::proper_radius),
      geometric<bool>({41, "capsule.intersects_capsule"}, capsule, other)
          .library(&Capsule::intersects_capsule)
          .oracle(exact::intersects_capsule)
          .cases(Edition{1}, generate::two_capsules)
          .keeping(edition_1::proper_shapes),
      geometric<bool>({42, "capsule.intersects_sphere"}, capsule, arg<Sphere>("sphere"))
          .library(&Capsule::intersects_sphere)
          .oracle(exact::intersects_sphere)
          .cases(Edition{1}, generate::capsule_and_sphere)
          .keeping(edition_1::proper_shapes),
      formula<oracle::CornerBox>({43, "capsule.to_bounds"}, capsule)
          .library(&Capsule::to_bounds)
          .oracle(exact::to_bounds, exact::measure_bounds)
          .cases(Edition{1}, generate::one_capsule)
          .keeping(edition_1::proper_shapes),
      formula<std::string>({44, "capsule.to_string"}, capsule)
          .library(&Capsule::to_string)
          .oracle(exact::to_string)
          .cases(Edition{1}, generate::one_capsule, 5)
          .keeping(edition_1::proper_shapes),
  };
}

}  // namespace plumbline::conform
